import { expect } from '../../fixtures/app.ts';
import { test } from '../../fixtures/awkward-scene.ts';

test('with no UPI form, a QR is shown until the statement has the payment', async ({ scene, meet }) => {
  await meet('cooling-period');
  await scene.app.say('upi://pay?pa=freshmart@ybl&pn=Fresh%20Mart&am=310&tn=Order%2017');
  await scene.asked(/first payment/); //SHOT warn
  await scene.app.choose('Show the QR');
  const qr = scene.app.conversation.getByRole('img', { name: /QR code/ });
  await expect(qr).toBeVisible(); //SHOT qr
  await scene.ends(['UNCONFIRMED']);
  expect(scene.bank.requests).not.toContain('/pay');
  scene.bank.debit('UPI/freshmart@ybl', 310_00);
  await scene.ends(['COMPLETED']);
  await expect(qr).toBeHidden(); //SHOT paid
});

test('a UPI box that a transfer form shows on request is used', async ({ scene, meet }) => {
  await meet('upi-in-transfers');
  await scene.app.say('tea@ybl 35');
  expect(await scene.app.approve()).toContain('tea@ybl');
  await scene.ends(['COMPLETED']);
  expect(await scene.paid()).toMatchObject([{ payee: 'tea@ybl', amountMinor: 35_00 }]);
});

test('a form that takes only a name does not drop a typed account number', async ({ scene, meet }) => {
  await meet('payee-by-name');
  await scene.app.say('Send 900 to Farida Khan, account 123456789012, IFSC HDFC0000001');
  await scene.asked(/does not show or take the number 123456789012/);
  await scene.app.choose(/Add, then pay/);
  await scene.app.approve();
  await scene.hears(/Send ₹900 to Farida Khan” is not paid.*can be paid from/);
  expect([await scene.paid(), scene.dialogs]).toEqual([[], 1]);
});
