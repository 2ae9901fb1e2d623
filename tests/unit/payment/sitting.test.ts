import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { money } from '../../../shared/money.ts';
import { PAYMENT, Rig } from './rig.ts';

const FIGURES = { payee: 'Priya Sharma', consumer: '900012345678', source: 'Salary', amount: money(500_00) };
const TASKS = ['a', 'b', 'c'];

afterEach(() => void vi.useRealTimers());

/** The user has answered one dialog of three equal lines, and rejects every later one. */
async function after(answer) {
  const rig = new Rig();
  rig.answers = [answer, ...Array(20).fill('reject')];
  const lines = TASKS.map((task) => ({ task, figures: FIGURES, remarks: ['Bill date: 3 June'] }));
  const journal = { asked() {}, decided() {} };
  await rig.payments.askTogether({ lines, review: {}, journal }, new AbortController().signal);
  let turn = 0;
  const pays = async (task, { figures = {}, ...more } = {}) => {
    let sent = false;
    const act = () => void (sent = rig.sends('POST', `/pay/${turn}`, `${PAYMENT}&turn=${turn++}`));
    const offer = rig.offer('Pay', act, { remarks: [], ...more, figures: { ...FIGURES, ...figures } });
    await rig.armed().execute(offer, { key: task, task });
    rig.locks.pageLost();
    rig.payments.release();
    rig.payments.take();
    return sent;
  };
  return { rig, pays };
}

test('only a ticked line pays unasked, and only once, in whatever order the tasks come', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.subarray([0, 1, 2], { minLength: 1 }),
      fc.array(fc.constantFrom(...TASKS, 'stranger'), { maxLength: 8 }),
      async (ticked, turns) => {
        const { pays } = await after({ approve: ticked });
        const paid = [];
        for (const task of turns) if (await pays(task)) paid.push(task);
        expect(paid).toEqual([...new Set(turns)].filter((task) => ticked.includes(TASKS.indexOf(task))));
      },
    ),
    { seed: 18, numRuns: 60 },
  );
});

test('a list that is rejected grants nothing', async () => {
  const { pays } = await after('reject');
  expect(await pays('a')).toBe(false);
});

test.each([
  ['another amount', { figures: { amount: money(501_00) } }],
  ['a fee', { figures: { fee: money(11_80), total: money(511_80) } }],
  ['another payee', { figures: { payee: 'Rahul Mehta' } }],
  ['another consumer number', { figures: { consumer: '900087654321' } }],
  ['no consumer number', { figures: { consumer: undefined } }],
  ['another account', { figures: { source: 'Savings' } }],
  ['a new warning', { remarks: ['You paid this today'] }],
  ['no account of its warnings', { remarks: undefined }],
  ['a doubtful button', { doubtful: true }],
])('a review with %s asks again, spends its line and leaves the others', async (_, change) => {
  const { rig, pays } = await after({ approve: [0, 1, 2] });
  expect(await pays('a', change)).toBe(false);
  expect(rig.dialogs.at(-1).again).toBe('unlike-its-line');
  expect([await pays('a'), await pays('b')]).toEqual([false, true]);
});

test('a line ends after ten minutes', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { rig, pays } = await after({ approve: [0, 1] });
  vi.setSystemTime(Date.now() + 9 * 60_000);
  expect(await pays('a')).toBe(true);
  vi.setSystemTime(Date.now() + 61_000);
  expect(await pays('b')).toBe(false);
  expect(rig.dialogs.at(-1).again).toBe('expired');
});

test('handing the page to the user ends every line', async () => {
  const { rig, pays } = await after({ approve: [0, 1] });
  rig.payments.handOver().back();
  expect(await pays('a')).toBe(false);
});
