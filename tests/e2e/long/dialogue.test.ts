import { expect } from '../../fixtures/app.ts';
import { ask } from '../../fixtures/bridge.ts';
import { testOn, type Scene } from '../../fixtures/scene.ts';

const test = testOn('modern');
const press = ({ app }: Scene, name: string) => app.conversation.getByRole('button', { name, exact: true }).click();

test('a reading is offered as a button, and the choice holds for another amount', async ({ scene }) => {
  await scene.app.say('300 Priya, chai');
  await press(scene, 'Send ₹300 to Priya');
  expect(await scene.app.reject()).toContain('Send ₹300 to Priya Sharma');
  await scene.ends();
  await scene.app.say('450 Priya, chai');
  expect(await scene.app.reject()).toContain('Send ₹450 to Priya Sharma');
  await scene.ends();
});

test('“and the gas one” pays that bill, and not the last amount', async ({ scene }) => {
  await scene.app.say('Pay Adani Power 123');
  await scene.app.reject();
  await scene.ends();
  await scene.app.say('and the gas one');
  await scene.asked(/₹862.50 due/);
  expect((await scene.task()).request).toMatchObject({ payee: expect.stringContaining('Mahanagar Gas') });
  expect((await scene.task()).request.amount).toBeUndefined();
  await scene.app.say('stop');
  await scene.ends();
});

test('an exception is left out of all the bills, and one that names no bill is asked about', async ({ scene }) => {
  await scene.app.say('Pay all my bills under 5000 except Adani and Vodafone');
  await scene.asked(/leave out “.+”, and no bill that is due has that name/);
  await press(scene, 'None of these');
  await scene.hears(/As you asked, I have left out “Adani Power”/);
  expect(await scene.app.approvalDialog().then(() => scene.app.reject())).not.toContain('Adani');
  await scene.ends(['CANCELLED']);
});

test('an account number that is not the saved payee’s is asked about', async ({ scene }) => {
  await scene.app.say('send 3000 to Priya Sharma a/c 99887766554433 IFSC KKBK0000958');
  await scene.asked(/does not show the account/);
  await scene.app.say('stop');
  await scene.ends();
  expect(scene.dialogs).toBe(0);
});

test('the text size and the language change on request', async ({ scene }) => {
  const settings = async () => (await ask(scene.app, 'app:state')).settings;
  await scene.app.say('Larger text');
  await scene.hears(/now at 110%/);
  await press(scene, 'Smaller text');
  await scene.hears(/now at 100%/);
  await scene.app.say('hindi mein baat karo');
  await expect.poll(settings).toMatchObject({ language: 'hi' });
  await ask(scene.app, 'chat:send', { text: 'English' });
  await expect.poll(settings).toMatchObject({ language: 'en' });
});
