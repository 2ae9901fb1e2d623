import { expect } from '../fixtures/app.ts';
import { OTP } from '../fixtures/awkward-bank.ts';
import { expectPaidOnce, sendAndApprove, test, wordings } from '../fixtures/awkward-scene.ts';
import { LONG } from '../fixtures/depth.ts';

for (const name of wordings(
  'token-then-pay, one encrypted endpoint',
  'click-tracker',
  'token-then-pay',
  'check-then-pay',
  'check-then-pay, encrypted',
  'token-then-pay, encrypted',
  'check-then-pay, one encrypted endpoint',
  'check-then-pay, one endpoint',
  'token-then-pay, one endpoint',
)) {
  test(`a press that sends more than the payment pays once: ${name}`, async ({ scene, meet }) => {
    await meet(name);
    await expectPaidOnce(scene, await sendAndApprove(scene));
  });
}

test.runIf(LONG)(
  'a keep-alive that runs while the user fetches an OTP is not taken for the OTP',
  async ({ scene, meet }) => {
    await meet('keep-alive-otp');
    const payment = await sendAndApprove(scene);
    await scene.asked(/wants an OTP/);
    const page = await scene.app.bankPage();
    const keepAlives = () => page.evaluate(() => window.keepAlives);
    const before = await keepAlives();
    await expect.poll(keepAlives, { intervals: [50] }).toBeGreaterThan(before + 3);
    await scene.enterOtp(/wants an OTP/, OTP);
    await expectPaidOnce(scene, payment);
  },
);

for (const name of wordings('encrypted-resend', 'offers-to-resend')) {
  test(`a payment whose reply is lost, and which the page would send again, pays once: ${name}`, async ({
    scene,
    meet,
  }) => {
    await meet(name);
    await expectPaidOnce(scene, await sendAndApprove(scene));
  });
}

test.runIf(LONG)('a hand-over to a site that is not allowed is blamed on the lock', async ({ scene, meet }) => {
  await meet('gateway');
  await sendAndApprove(scene);
  await scene.hears(/I blocked a hand-over to http:\/\/localhost/);
  expect(scene.bank.requests).not.toContain('/gateway');
});
