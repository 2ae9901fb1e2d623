import { expect } from '../fixtures/app.ts';
import { PAY_BILL } from '../fixtures/actions.ts';
import { showScreen } from '../fixtures/screens.ts';
import { changeSettings, whenReady } from '../fixtures/bridge.ts';
import { LONG } from '../fixtures/depth.ts';
import { Scene, testOn } from '../fixtures/scene.ts';

const test = testOn('modern');

test('a change voids the waiting approval, and only the new amount is paid', async ({ scene }) => {
  await scene.app.say(PAY_BILL);
  const first = await scene.app.approvalDialog();
  await scene.app.say('Make it 700 instead');
  await expect.poll(() => first.isClosed()).toBe(true);
  expect(await scene.app.approve()).toMatch(/Pay ₹700 to Adani Power[^]*Seven hundred rupees/);
  await scene.ends(['COMPLETED']);
  expect(await scene.paid()).toMatchObject([{ payee: 'Adani Power', amountMinor: 700_00 }]);

  const kinds = new Set((await scene.timeline()).map(({ kind }) => kind));
  expect([...kinds]).toEqual(
    expect.arrayContaining([
      'command',
      'request',
      'workflow',
      'step',
      'armed',
      'dialog',
      'decision',
      'attempt',
      'outcome',
    ]),
  );
});

test('Stop ends a task on its way, at a question and at the dialog, with those queued behind it', async ({ scene }) => {
  const stop = scene.app.main.getByRole('button', { name: 'Stop', exact: true });
  await scene.faults({}, { latencyMs: 400 });
  await scene.app.say(PAY_BILL);
  await stop.click();
  expect((await scene.ends()).state).toBe('CANCELLED');
  await scene.faults({});

  await scene.app.say('Send 300 to Rahul');
  expect((await scene.asked(/Who shall I send/)).card.choices.map(({ label }) => label)).toEqual([
    'Rahul Verma',
    'Rahul Mehta',
  ]);
  await scene.app.main.keyboard.press('Escape');
  expect((await scene.ends()).state).toBe('CANCELLED');

  await scene.app.say(`${PAY_BILL} and buy gold worth 900 rupees`);
  const dialog = await scene.app.approvalDialog();
  await stop.click();
  await expect.poll(() => dialog.isClosed()).toBe(true);
  await scene.ends();
  expect(await scene.assistant()).toMatchObject({ current: null, queued: [] });
  await expect((await scene.app.bankPage()).getByRole('button', { name: 'Confirm' })).toHaveCount(0);
  expect(await scene.commitRequests()).toBe(0);
  expect(scene.dialogs).toBe(1);
});

test.runIf(LONG)('amounts must be positive and within the user’s limits', async ({ scene }) => {
  await scene.app.say('Buy gold worth 100000 rupees');
  await scene.asked(/not under your limit of ₹1,00,000 for gold/);
  await scene.app.say('0');
  await scene.asked(/more than zero/);
  await scene.app.say('9 grams');
  await scene.asked(/limit of ₹1,00,000/);
  await changeSettings(scene.app, { limits: { dailyMinor: 200_00 } });
  await scene.app.say('300');
  await scene.asked(/daily limit of ₹200/);
  await changeSettings(scene.app, { limits: { dailyMinor: 5_00_000_00 } });
  await scene.app.say('stop');
  await scene.ends();
  expect(scene.dialogs).toBe(0);
});

test.runIf(LONG)(
  'the dialog warns of a repeat, of autopay, of a first payment and of an unusual amount',
  async ({ scene }) => {
    const shown = async (command: string) => {
      await scene.app.say(command);
      const text = await scene.app.reject();
      await scene.ends();
      return text;
    };
    await scene.app.say('Pay my Jio bill of 399');
    expect(await scene.app.approve()).not.toMatch(/second payment/);
    await scene.ends();
    expect(await shown('Pay my Jio bill of 399')).toMatch(/You already paid ₹399 to Jio today/);
    await scene.faults({ autopay: { payee: 'Tata Play', amountMinor: 450_00 } });
    expect(await shown('Pay Tata Play 9000')).toMatch(
      /Autopay already paid ₹450 to Tata Play today[^]*far above what you usually pay/,
    );
    expect(await shown('Send 100 to Rahul Mehta')).toMatch(/first payment to Rahul Mehta/);
  },
);

test('saying that a caller asked for a new phone number cancels, and gives the helpline', async ({ scene }) => {
  await scene.app.say('Change my phone number to 9000011111');
  await (await scene.app.approvalDialog()).getByRole('button', { name: 'Yes, someone told me to' }).click();
  expect(await scene.ends()).toMatchObject({ state: 'CANCELLED', outcome: expect.stringContaining('1930') });
  expect(await scene.commitRequests()).toBe(0);
});

test('a task goes on while another screen hides the bank view', async ({ scene }) => {
  await scene.faults({}, { latencyMs: 100 });
  await scene.app.say('Pay my gas bill of 111');
  await showScreen(scene.app, 'History');
  await scene.app.approve();
  await scene.ends(['COMPLETED']);
  await showScreen(scene.app, 'Assistant');
  expect(await scene.paid()).toMatchObject([{ payee: 'Mahanagar Gas', amountMinor: 111_00 }]);
});

test.runIf(LONG)(
  'the user signs in when asked; an approval that is left waiting expires and pays nothing',
  async ({ launch, bank }) => {
    const app = await launch({ args: ['--site', bank.url], env: { FINPILOT_APPROVAL_SECONDS: '2' } });
    await whenReady(app);
    const scene = await Scene.begin(app, bank);
    await app.say(PAY_BILL);
    await scene.asked(/sign in to the bank yourself/);
    await app.signIn();
    expect(await scene.ends()).toMatchObject({
      state: 'CANCELLED',
      outcome: expect.stringMatching(/time to approve ran out/),
    });
    expect(scene.dialogs).toBe(1);
    expect(await scene.commitRequests()).toBe(0);
    expect(JSON.stringify(await scene.timeline())).not.toContain('demo123');
  },
);
