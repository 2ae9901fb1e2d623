import { expect } from '../../fixtures/app.ts';
import { ask } from '../../fixtures/bridge.ts';
import { testOn } from '../../fixtures/scene.ts';

const test = testOn('modern');

test('a link is paid on the bank’s UPI form, and its name is only shown', async ({ scene }) => {
  await scene.app.say('upi://pay?pa=priya@okhdfcbank&pn=%3Cb%3ETata%20Power&am=250.50&tn=Lunch');
  await scene.app.approvalDialog(); //SHOT dialog
  const dialog = await scene.app.approve();
  for (const shown of ['Priya Sharma (priya@okhdfcbank)', '<b>Tata Power', 'the link gives another name'])
    expect(dialog).toContain(shown);
  expect(dialog).not.toContain('You asked for');
  await scene.enterOtp();
  expect((await scene.ends()).receipt.discrepancy).toBeUndefined();
  expect(await scene.paid()).toMatchObject([{ payee: 'priya@okhdfcbank', amountMinor: 250_50, mode: 'UPI' }]);
});

test('an id that the bank refuses is asked for again, and a second payment is warned of', async ({ scene }) => {
  await scene.app.say('chai.7@invalid 40');
  await scene.asked(/Invalid UPI ID.*UPI id\?/);
  await scene.app.say('chai.7@ybl');
  expect(await scene.app.approve()).toContain('first payment to chai.7@ybl');
  await scene.enterOtp();
  await scene.ends(['COMPLETED']);
  await scene.app.say('chai.7@ybl 40');
  expect(await scene.app.reject()).toContain('second payment');
  await scene.ends(['CANCELLED']);
  expect(await scene.paid()).toMatchObject([{ payee: 'chai.7@ybl', amountMinor: 40_00 }]);
});

test('someone new is added and then paid, with two approvals', async ({ scene }) => {
  // Rahul Verma's account has the same last four digits.
  await scene.app.say('Send 1200 to Kiran Bedi, a/c 123456789012, IFSC HDFC0001234, from savings');
  await scene.asked(/does not list “Kiran Bedi”/); //SHOT offer
  await scene.app.choose(/Add, then pay/);
  expect(await scene.app.approve()).toContain('123456789012');
  await scene.enterOtp();
  expect(await scene.app.approve()).toContain('Kiran Bedi');
  await scene.enterOtp();
  await scene.ends(['COMPLETED']);
  expect(await scene.paid()).toMatchObject([{ payee: 'Kiran Bedi', amountMinor: 1200_00, account: 'Savings Account' }]);
  expect(scene.dialogs).toBe(2);
});

test('a namesake gets a name of their own, and a cooling period a schedule', async ({ scene }) => {
  await scene.faults({ coolingPeriod: {} });
  await scene.app.say('send 3000 to Priya Sharma a/c 99887766554433 IFSC KKBK0000958');
  await scene.app.choose(/Add, then pay/);
  await scene.asked(/payee’s name/);
  await scene.app.say('Priya Sharma Kotak');
  await scene.app.approve();
  await scene.enterOtp();
  await scene.hears(/cooling period[^]*can be paid from/); //SHOT cooling
  await scene.app.choose(/Schedule it for/);
  await scene.hears(/Scheduled at .*₹3,000 to Priya Sharma Kotak/);
  expect((await ask(scene.app, 'history:search', {})).tasks[0].state).toBe('FAILED');
  expect(await scene.paid()).toEqual([]);
});
