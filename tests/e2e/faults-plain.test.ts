import { expect } from '../fixtures/app.ts';
import { whenReady } from '../fixtures/bridge.ts';
import { LONG } from '../fixtures/depth.ts';
import { Scene, testOn } from '../fixtures/scene.ts';

const test = testOn('plain');

test('a form post whose reply is lost is not resent by the browser', async ({ scene }) => {
  await scene.faults({ lostReply: true, polling: true });
  await scene.app.say('Pay my Airtel bill of 201');
  await scene.app.approve();
  expect((await scene.ends()).state).toBe('COMPLETED');
  expect(await scene.paid()).toMatchObject([{ amountMinor: 201_00 }]);
});

test.runIf(LONG)('paise that the bank drops are reported, though its receipt hides it', async ({ scene }) => {
  await scene.faults({ dropPaise: true });
  await scene.app.say('Pay my Airtel bill of 10.75');
  await scene.app.approve();
  expect((await scene.ends()).receipt).toMatchObject({
    amount: { minor: 10_00 },
    discrepancy: expect.stringMatching(/approved ₹10.75.*took ₹10\b/),
  });
  expect(await scene.paid()).toMatchObject([{ amountMinor: 10_00 }]);
});

test.runIf(LONG)('where typing needs the wire, the user is asked before the amount is typed', async ({ scene }) => {
  await scene.faults({ validateAsYouType: true });
  await scene.app.say('Pay my Airtel bill of 204');
  expect(await scene.app.approve()).toMatch(/type it only once you approve/);
  await scene.ends(['COMPLETED']);
  expect(await scene.paid()).toMatchObject([{ amountMinor: 204_00 }]);
  expect(scene.dialogs).toBe(1);
});

test('after a kill no approval survives, an attempt is settled, and its request stays refused', async ({
  launch,
  stage: { bank },
}) => {
  const start = async () => {
    const app = await launch({ args: ['--site', bank.url] });
    await whenReady(app);
    await app.signIn();
    return app;
  };
  const scene = await Scene.begin(await start(), bank);
  await scene.app.say('Pay my Airtel bill of 205');
  await scene.app.approvalDialog();
  await scene.app.kill();

  scene.app = await start();
  expect((await scene.task()).state).toBe('CANCELLED');
  await scene.faults({ hang: true });
  await scene.app.choose('Start again');
  await scene.app.approvalDialog();
  const formOf = (page) => page.locator('form', { hasText: 'Service Provider' });
  const sent = await formOf(await scene.app.bankPage()).evaluate((form) => ({
    url: form.action,
    fields: [...new FormData(form)],
  }));
  await scene.app.approve();
  await expect.poll(() => scene.commitRequests()).toBe(1);
  await scene.app.kill();

  scene.app = await start();
  expect(await scene.ends()).toMatchObject({ state: 'COMPLETED', receipt: { evidence: 'history' } });
  const replay = ({ url, fields }) =>
    fetch(url, { method: 'POST', body: new URLSearchParams(fields) }).then(
      () => 'sent',
      () => 'refused',
    );
  expect(await (await scene.app.bankPage()).evaluate(replay, sent)).toBe('refused');
  expect(await scene.paid()).toMatchObject([{ amountMinor: 205_00 }]);
});
