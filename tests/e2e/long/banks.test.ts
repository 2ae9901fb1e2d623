import { startBank } from '../../../build/driver/bank.ts';
import { PAY_BILL } from '../../fixtures/actions.ts';
import { showScreen } from '../../fixtures/screens.ts';
import { expect, test } from '../../fixtures/app.ts';
import { ask } from '../../fixtures/bridge.ts';

test('a bill goes to the bank that is named or was chosen for it, until that is forgotten', async ({
  app,
  bank: north,
}) => {
  await using south = await startBank();
  const receipts = app.conversation.getByRole('article', { name: 'Receipt' });
  const opened = (bank) => expect.poll(() => app.bankUrl()).toBe(bank.url);
  const paid = async (bank) => (await bank.state()).ledger.map(({ amountMinor }) => amountMinor);
  const [northBefore, southBefore] = [await paid(north), await paid(south)];

  await showScreen(app, 'Settings');
  for (const [name, { url }] of Object.entries({ North: north, South: south })) {
    await app.main.getByLabel('Bank address').fill(url);
    await app.main.getByLabel('Name (optional)').fill(name);
    await app.main.getByRole('button', { name: 'Add bank' }).click();
    await expect(app.main.getByLabel('Bank address')).toHaveValue('');
  }
  await showScreen(app, 'Assistant');

  await app.say(`${PAY_BILL} from SBI`);
  await expect(app.conversation).toContainText('SBI is not one of your banks');
  expect((await ask(app, 'history:search', {})).tasks).toEqual([]);

  await app.say('Pay Adani Power 300 from North');
  await opened(north);
  await app.signIn();
  await app.approve();
  await expect(receipts).toHaveCount(1);

  await app.say(PAY_BILL);
  await app.choose(/^South/);
  await opened(south);
  await app.signIn();
  await app.approve();
  await expect(receipts).toHaveCount(2);

  await app.say('Pay Adani Power 700');
  expect(await app.reject()).toContain('South');
  expect(await paid(north)).toEqual([...northBefore, 300_00]);
  expect(await paid(south)).toEqual([...southBefore, 500_00]);

  await expect.poll(async () => (await ask(app, 'app:state')).assistant.current).toBeNull();
  await showScreen(app, 'Settings');
  const row = app.main.getByRole('listitem').filter({ hasText: south.url });
  await row.getByRole('button', { name: 'What FinPilot has learned' }).click();
  await expect(row).toContainText('Paying the Adani Power bill');
  await row.getByRole('button', { name: 'Forget all', exact: true }).click();
  await app.main.getByRole('button', { name: 'Forget all of it' }).click();
  await expect(row).toContainText('Nothing yet');

  await showScreen(app, 'Assistant');
  await expect(app.activity).toContainText('Forgot what was learned about South');
  await app.say(PAY_BILL);
  await expect(app.conversation.getByRole('group', { name: 'Choices' })).toContainText('North');
  await app.say('stop');
  await expect(app.conversation).toContainText('I did not start');
}, 180_000);
