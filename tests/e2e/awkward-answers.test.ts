import { expect } from '../fixtures/app.ts';
import { AwkwardBank } from '../fixtures/awkward-bank.ts';
import { NEFT_REFERENCE, SCENARIOS } from '../fixtures/awkward-scenarios.ts';
import {
  AT_REST,
  checkAgain,
  expectPaidOnce,
  sendAndApprove,
  statesOf,
  test,
  wordings,
} from '../fixtures/awkward-scene.ts';
import { ask, changeSettings, whenReady } from '../fixtures/bridge.ts';
import { LONG } from '../fixtures/depth.ts';
import { Scene } from '../fixtures/scene.ts';

const ACKNOWLEDGED = { state: 'UNCONFIRMED', acknowledged: true };
const BANKS_WORDS = {
  'neft-accepted': /accepted|next batch/,
  'neft-pending': /pending/,
  'neft-scheduled': /scheduled|next working day/,
};

// This comes first so that the records have shown a payment, after which their silence may count against the next.
for (const name of wordings('low-balance-alert', 'low-balance-form')) {
  test(`success worded with a warning is completed once, from the records: ${name}`, async ({ scene, meet }) => {
    await meet(name);
    await expectPaidOnce(scene, await sendAndApprove(scene));
    expect(await scene.said()).not.toMatch(/How much/);
  });
}

for (const name of wordings('error-200', 'error-500', 'wasnt-successful', 'hindi-failed')) {
  test(`a reference on an error page is not a receipt: ${name}`, async ({ scene, meet }) => {
    await meet(name);
    await sendAndApprove(scene);
    expect((await checkAgain(scene)).state).toMatch(/UNCONFIRMED|FAILED/);
    expect(await statesOf(scene)).not.toContain('COMPLETED');
    expect(scene.bank.requests).toContain('/pay');
    expect(await scene.paid()).toEqual([]);
  });
}

for (const name of wordings('insufficient', 'has-failed')) {
  test.runIf(LONG)(`a refusal with a reference is a refusal: ${name}`, async ({ scene, meet }) => {
    await meet(name);
    await sendAndApprove(scene);
    const ending = async () =>
      /How much shall I send instead/.test(await scene.said()) ? 'asks again' : (await scene.task()).state;
    await expect.poll(ending, { intervals: [50] }).toMatch(/asks again|FAILED|COMPLETED|CANCELLED/);
    expect(await ending()).toMatch(/asks again|FAILED/);
    expect(await statesOf(scene)).not.toContain('COMPLETED');
    expect(scene.bank.requests).toContain('/pay');
    expect(await scene.paid()).toEqual([]);
  });
}

for (const name of wordings('neft-accepted', 'neft-pending', 'neft-scheduled')) {
  test.runIf(LONG)(
    `a payment that is only accepted is unconfirmed, in the bank’s words: ${name}`,
    async ({ scene, meet }) => {
      await meet(name);
      const payment = await sendAndApprove(scene);
      expect(await scene.ends(AT_REST)).toMatchObject(ACKNOWLEDGED);
      await scene.hears(/I will keep checking/);
      expect(await scene.said()).toMatch(BANKS_WORDS[name]);
      expect(await scene.said()).toContain(NEFT_REFERENCE);
      expect(await scene.paid()).toMatchObject([payment]);
    },
  );
}

for (const name of wordings('posts-overnight', 'fails-over', 'held-for-a-look', 'neft-next-batch', 'two-balances')) {
  test.runIf(LONG)(`records that lag behind the wait never mean “not paid”: ${name}`, async ({ scene, meet }) => {
    await meet(name);
    const payment = await sendAndApprove(scene);
    await scene.ends(AT_REST);
    const { settings } = await ask(scene.app, 'app:state');
    const waitEnds = Date.now() + settings.settleSeconds.practice * 1000;
    const waitIsOver = async () => Date.now() > waitEnds || (await scene.task()).state !== 'UNCONFIRMED';
    await expect.poll(waitIsOver, { intervals: [100] }).toBe(true);

    // Only `two-balances` shows it anywhere, in its current balance.
    const task = await checkAgain(scene);
    if (name === 'two-balances') expect(task.state).toMatch(/COMPLETED|UNCONFIRMED/);
    else expect(task.state).toBe('UNCONFIRMED');
    expect(await scene.said()).not.toMatch(/No money moved/);
    expect(await scene.paid()).toMatchObject([payment]);
  });
}

test.runIf(LONG)('a payment that the bank returns after showing it is taken back unasked', async ({ scene, meet }) => {
  await meet('returned-later');
  const payment = await sendAndApprove(scene);
  await scene.hears(/Sent to Meera Joshi[^]*I must correct what I told you/);
  expect(await scene.paid()).toMatchObject([payment]);
  expect((await scene.ends()).state).toBe('FAILED');
});

test.runIf(LONG)(
  'a payee that is added with a cooling period is not reported as unchanged',
  async ({ scene, meet }) => {
    await meet('cooling-period');
    await scene.app.say('Add Farida Khan as a payee, account number 123456789012, IFSC HDFC0000001');
    await scene.app.approve();
    expect((await scene.ends(AT_REST)).state).toMatch(/COMPLETED|UNCONFIRMED/);
    expect(await scene.said()).not.toMatch(/Nothing was changed/);
    expect(scene.bank.payees.filter(([name]) => name === 'Farida Khan')).toHaveLength(1);
  },
);

test.runIf(LONG)('checking an accepted payment on a single-page bank never reloads it', async ({ scene, meet }) => {
  await meet('accepted-single-page');
  await scene.app.signIn();
  const { loads } = scene.bank;
  const payment = await sendAndApprove(scene);
  expect(await checkAgain(scene)).toMatchObject(ACKNOWLEDGED);
  scene.bank.postAll();
  await checkAgain(scene);
  await expectPaidOnce(scene, payment);
  expect(scene.bank.loads).toBe(loads);
});

test.runIf(LONG)('an accepted payment that posts later is settled after a restart', async ({ launch }) => {
  await using bank = await AwkwardBank.start();
  bank.switchTo(SCENARIOS['neft-accepted']);
  const start = async () => {
    const app = await launch({ args: ['--site', bank.url] });
    await whenReady(app);
    return app;
  };
  const scene = await Scene.begin(await start(), bank);
  await changeSettings(scene.app);
  const payment = await sendAndApprove(scene);
  expect(await scene.ends(AT_REST)).toMatchObject(ACKNOWLEDGED);
  await scene.app.kill();

  bank.postAll();
  scene.app = await start();
  expect((await scene.ends()).state).toBe('COMPLETED');
  expect(await scene.paid()).toMatchObject([payment]);
});
