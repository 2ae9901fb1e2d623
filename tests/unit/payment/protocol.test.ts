import { afterEach, describe, expect, test, vi } from 'vitest';
import { settle } from '../../../electron/payment/outcome.ts';
import { attempt, NOW, rupees } from '../tasks/attempts.ts';
import { PAYMENT, Rig, UNCHANGED } from './rig.ts';

afterEach(() => vi.useRealTimers());

describe('the outcome table', () => {
  const WAIT = 1000;
  const read = (finding, more = {}) => ({ ...UNCHANGED, at: NOW + WAIT, waitMs: WAIT, finding, ...more });
  const same = (more = {}) => read(UNCHANGED.finding, more);
  const shownBefore = (shown, more = {}) =>
    same({ earlier: [attempt({ shown: { in: 'history', afterMs: 10, ...shown }, ...more })] });
  const accepted = { acknowledged: true };

  test.each([
    [
      'the records show it, whatever the page said',
      'paid',
      {},
      read({ kind: 'shown', in: 'history' }),
      { refused: true },
    ],
    ['a shipped profile knows its receipt', 'paid', accepted, undefined, { ownReceipt: true }],
    [
      'it is accepted, and proven records are silent',
      'unconfirmed',
      accepted,
      same({ shipped: true }),
      { refused: true },
    ],
    ['the records show it as pending', 'unconfirmed', {}, read({ kind: 'pending' }), { refused: true }],
    ['nothing left', 'not-paid', {}, undefined, { nothingLeft: true }],
    ['the page refuses and the records are unchanged', 'not-paid', {}, same(), { refused: true }],
    [
      'the page refuses and the records cannot be read',
      'unconfirmed',
      {},
      read({ kind: 'unclear' }),
      { refused: true },
    ],
    ['it is reversed', 'not-paid', accepted, read({ kind: 'reversed' }), {}],
    ['a shipped profile’s records stay silent', 'not-paid', {}, same({ shipped: true }), {}],
    ['they have been silent for less than the wait', 'unconfirmed', {}, same({ shipped: true, at: NOW + 1 }), {}],
    ['records that have shown a payment stay silent', 'not-paid', {}, shownBefore({}), {}],
    ['they have never shown one', 'unconfirmed', {}, same(), {}],
    ['they showed one only after the wait', 'unconfirmed', {}, shownBefore({ afterMs: WAIT + 1 }), {}],
    ['another record showed one', 'unconfirmed', {}, shownBefore({ in: 'balance' }), {}],
    ['another account’s showed one', 'unconfirmed', {}, shownBefore({}, { figures: { source: 'Savings ••7733' } }), {}],
    ['the page gave a reference in unknown words', 'unconfirmed', { reference: 'N1' }, shownBefore({}), {}],
    ['the page said something that was not understood', 'unconfirmed', { unread: true }, shownBefore({}), {}],
    ['a sign-in page came, and the records are unproven', 'unconfirmed', {}, same(), { sentToSignIn: true }],
  ])('when %s, it is %s', (_, kind, ours, records, facts) => {
    expect(settle(attempt(ours), records, facts).kind).toBe(kind);
  });
});

const pays = (rig, says = 'done') => rig.offer('Pay', () => (rig.sends('POST', '/pay', PAYMENT), { says }));

test.each(['reject', 'coached'])('after "%s" nothing is pressed or journalled', async (answer) => {
  const rig = new Rig();
  const act = vi.fn();
  rig.answers = [answer];
  expect(await rig.execute(rig.offer('Pay', act))).toMatchObject({ kind: 'not-sent' });
  expect([act.mock.calls, rig.saved, rig.presses('Pay')]).toEqual([[], [], false]);
});

test('nothing opens if the attempt cannot be journalled', async () => {
  const rig = new Rig();
  const act = vi.fn();
  const journal = { asked() {}, decided() {}, save: () => JSON.parse('') };
  await expect(rig.execute(rig.offer('Pay', act), { journal })).rejects.toThrow(SyntaxError);
  expect([act.mock.calls, rig.presses('Pay'), rig.sends('POST', '/pay', PAYMENT)]).toEqual([[], false, false]);
});

test('a page that reads differently after the approval is not pressed', async () => {
  const rig = new Rig();
  const other = rig.offer('Pay', vi.fn(), { figures: { amount: rupees(900) } });
  expect(await rig.execute(rig.offer('Pay', vi.fn(), { reread: async () => other }))).toMatchObject({
    kind: 'not-sent',
    cause: 'changed',
  });
});

test('a form that is submitted during the dialog voids it', async () => {
  const rig = new Rig();
  rig.answers = [() => (rig.sends('POST', '/pay', PAYMENT), 'approve')];
  expect(await rig.execute(pays(rig))).toMatchObject({ kind: 'not-sent', cause: 'submitted' });
});

test.each([
  ['the same task', 'task', 0, 1],
  ['another task', 'another', 0, 2],
  ['the same task after ten minutes', 'task', 600_000, 2],
])('an approval that a sign-out left unused is offered to %s', async (_, key, ms, dialogs) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const rig = new Rig();
  await rig.execute(rig.offer('Pay', vi.fn(), { reread: async () => 'signed-out' }));
  vi.advanceTimersByTime(ms);
  await rig.execute(pays(rig), { key });
  expect(rig.dialogs).toHaveLength(dialogs);
});

test('only a shipped profile moves the dialog after the submit, and the wire stays closed for that press', async () => {
  for (const name of ['Continue', 'Another']) {
    const rig = new Rig();
    rig.locks.pageRead({ reads: [], reviewSubmit: { role: 'button', name } });
    let seen;
    await rig.execute(
      rig.offer('Continue', () => void (seen = [rig.dialogs.length, rig.sends('POST', '/pay', PAYMENT)])),
    );
    expect(seen).toEqual(name === 'Continue' ? [0, false] : [1, true]);
  }
});

test('a review with other figures asks again, and rejecting it is “not paid” only by the records', async () => {
  for (const [finding, kind] of [
    [UNCHANGED.finding, 'not-paid'],
    [{ kind: 'shown', in: 'history' }, 'paid'],
    [{ kind: 'unclear' }, 'unconfirmed'],
  ]) {
    const rig = new Rig();
    const confirm = vi.fn();
    Object.assign(rig, { answers: ['approve', 'reject'], records: { ...UNCHANGED, finding } });
    const next = rig.offer('Confirm', confirm, { step: 'review', figures: { fee: rupees(9) } });
    const outcome = await rig.execute(rig.offer('Pay', () => (rig.sends('POST', '/quote', PAYMENT), { next })));
    expect([outcome.kind, rig.dialogs[1].again, confirm.mock.calls]).toEqual([kind, 'other-figures', []]);
  }
});

test('an approval that runs out between steps is asked for again', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  const rig = new Rig();
  await rig.inSteps([
    ['submit', () => vi.advanceTimersByTime(600_000)],
    ['review', () => 0],
  ]);
  expect(rig.dialogs.map(({ again }) => again)).toEqual([undefined, 'expired']);
});

test('when the lock stopped the payment, the outcome says so', async () => {
  const rig = new Rig();
  const outcome = await rig.execute(
    rig.offer('Pay', () => (rig.sends('POST', '/pay', 'amount=5000'), { says: 'error' })),
  );
  expect(outcome).toMatchObject({ kind: 'not-paid', cause: 'blocked', blocked: { difference: { value: '5000' } } });
});

test('a refusal that follows a blocked resend is not believed', async () => {
  const rig = new Rig();
  const twice = () => (rig.sends('POST', '/pay', PAYMENT), rig.sends('POST', '/pay', PAYMENT), { says: 'refused' });
  expect((await rig.execute(rig.offer('Pay', twice))).kind).toBe('unconfirmed');
});

test('where a WebSocket is open, a quiet wire does not mean that nothing left', async () => {
  const rig = new Rig();
  rig.sends('GET', 'wss://bank.test/live', '', { kind: 'socket' });
  expect((await rig.execute(rig.offer('Pay', () => ({ formStands: true })))).kind).toBe('unconfirmed');
});

describe('a review that may be a receipt', () => {
  const leadsToOne = (rig, sends) =>
    rig.offer('Pay', () => {
      if (sends) rig.sends('POST', '/pay', PAYMENT);
      const confirms = () => (rig.sends('POST', '/more', 'id=1'), { says: 'done' });
      return { next: rig.offer('Confirm', confirms, { step: 'review', doubtful: true }) };
    });

  test('is asked about again, and a Reject does not mean that nothing moved', async () => {
    const rig = new Rig();
    rig.answers = ['approve', 'reject'];
    expect(await rig.execute(leadsToOne(rig, true))).toMatchObject({ kind: 'unconfirmed', cause: 'rejected' });
  });

  test('is covered by the one approval if nothing has left the computer', async () => {
    const rig = new Rig();
    rig.answers = ['approve', 'reject'];
    expect(await rig.execute(leadsToOne(rig, false))).toMatchObject({ cause: 'done' });
  });
});
