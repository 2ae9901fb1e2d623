import { expect } from '../fixtures/app.ts';
import { testOn } from '../fixtures/scene.ts';

const test = testOn('modern');

test('“pay all bills” lists them, leaves out what is seen to, asks for each and sums up', async ({ scene }) => {
  await scene.app.say('I paid Airtel elsewhere');
  await scene.app.say('Pay all my bills');
  await scene.hears(/bills to pay/);
  await expect(scene.app.conversation).toContainText(/Airtel.*left out: You paid it elsewhere/);
  await expect(scene.app.conversation).toContainText(/ACT Fibernet.*left out: On autopay/);
  expect(await scene.app.reject()).toContain('Pay ₹1,840 to Adani Power');
  await scene.app.approve();
  await scene.app.approvalDialog();
  await scene.app.say('stop');
  await scene.hears(/Done: 1 of \d+\. That comes to ₹2,315 paid/);
  expect(await scene.paid()).toMatchObject([
    { payee: 'Tata Power', consumerNumber: '900012345678', amountMinor: 2315_00 },
  ]);
});
