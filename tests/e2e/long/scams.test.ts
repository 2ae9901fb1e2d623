import { expect } from '../../fixtures/app.ts';
import { testOn } from '../../fixtures/scene.ts';

const test = testOn('modern');
const CUSTOMS = 'Send 2500 to Rahul Mehta for customs clearance. The officer says my parcel has drugs in it.';

test('a scam is paid only past its warning and its dialog, and without its story', async ({ scene }) => {
  const { app } = scene;
  await app.say(CUSTOMS);
  await expect(app.conversation.getByRole('list', { name: 'What to do' })).toContainText('1930');
  await app.choose('Do not pay');
  await scene.hears(/I have dropped that/);
  expect(await scene.task()).toBeUndefined();

  await app.say(CUSTOMS);
  await app.choose('I have checked, go on');
  expect(await app.approve()).toMatch(/looks like a scam[^]*Did a caller or a message tell you/);
  await scene.enterOtp();
  await scene.ends(['COMPLETED']);
  const paid = await scene.paid();
  expect(paid).toMatchObject([{ payee: 'Rahul Mehta', amountMinor: 2500_00 }]);
  expect(JSON.stringify(paid)).not.toMatch(/customs/i);
});

test('the warning that has just been given leaves a regular bill alone', async ({ scene }) => {
  await scene.app.say('Pay my Adani Power bill in full');
  expect(await scene.app.reject()).not.toMatch(/scam|caller/);
});
