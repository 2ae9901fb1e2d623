import { expect } from '../fixtures/app.ts';
import { testOn } from '../fixtures/scene.ts';
import { LONG } from '../fixtures/depth.ts';

// The tests share a bank, and each pays what the one before it left.
const test = testOn('modern');
const billers = async (scene) => (await scene.paid()).map(({ payee, amountMinor }) => [payee, amountMinor / 100]);

test.runIf(LONG)('a question about dues gives what only the form shows, and presses nothing', async ({ scene }) => {
  await scene.app.say('What is the minimum due on my card?');
  await scene.hears(/₹18,450\. Its minimum is ₹925/);
  await scene.app.say('How much is my car loan EMI?');
  await scene.hears(/One bill is due, for ₹14,250/);
  expect([scene.dialogs, await scene.commitRequests()]).toEqual([0, 0]);
});

test('a rejected list pays nothing, and leaves out what is seen to', async ({ scene }) => {
  await scene.app.say('I paid Airtel elsewhere');
  await scene.app.say('Pay all my bills');
  const dialog = await scene.app.reject();
  expect(dialog).toMatch(/Adani Power · Flat\s+152839471 · due \d+ \w+\s+₹1,840/);
  expect(dialog).not.toMatch(/Airtel|ACT Fibernet/);
  await expect(scene.app.conversation).toContainText(/Airtel.*You paid it elsewhere/);
  await scene.ends(['CANCELLED']);
  expect(await scene.commitRequests()).toBe(0);
});

test('a fee on one bill asks again for that bill alone', async ({ scene }) => {
  await scene.app.say('Pay only the Tata Power bills');
  await scene.app.approvalDialog();
  await scene.faults({ feeAtReview: { times: 1 } });
  await scene.app.approve();
  expect(await scene.app.approve()).toMatch(/₹2,326.80[^]*not just as the list/);
  await scene.hears(/All 2 are done/);
  expect(scene.dialogs).toBe(2);
  expect((await scene.paid()).map(({ feeMinor }) => feeMinor)).toEqual([11_80, 0]);
});

test('one message and one dialog pay the ticked bills, less two exceptions, each once', async ({ scene }) => {
  await scene.app.say('Pay everything due except Jio and the credit card');
  const dialog = await scene.app.approvalDialog();
  await dialog.getByRole('checkbox', { name: /LIC/ }).uncheck();
  await scene.app.approve();
  await scene.hears(/All 5 are done/);
  expect(scene.dialogs).toBe(1);
  expect(await billers(scene)).toEqual([
    ['Adani Power', 1840],
    ['Car Loan', 14250],
    ['Mahanagar Gas', 862.5],
    ['Tata Play', 450],
    ['BMC Water', 540],
  ]);
});

test.runIf(LONG)('Stop between two payments leaves the rest unpaid', async ({ scene }) => {
  await scene.app.say('Pay all my bills');
  await scene.app.approvalDialog();
  await scene.faults({ slowCommit: { ms: 2500 } });
  await scene.app.approve();
  await expect.poll(() => scene.commitRequests(), { intervals: [50] }).toBe(1);
  await expect(scene.app.main.getByText('1 of 3')).toBeVisible();
  await scene.app.main.getByRole('button', { name: 'Stop', exact: true }).click();
  await scene.hears(/Done: 1 of 3/);
  expect(await scene.paid()).toHaveLength(1);
});

test.runIf(LONG)('of several named bills, those that are already paid are left out', async ({ scene }) => {
  await scene.app.say('Pay the gas, Jio and Tata Play bills');
  await scene.hears(/nothing due for “Mahanagar Gas[^”]*” and “Tata Play/);
  await scene.app.approve();
  await expect.poll(() => scene.paid()).toMatchObject([{ payee: 'Jio' }]);
  expect(scene.dialogs).toBe(1);
});
