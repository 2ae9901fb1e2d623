import { describe, expect, test } from 'vitest';
import { control } from '../bank/pages.ts';
import { PAYMENT, Rig } from './rig.ts';

const GONE = { controls: [], asking: false, mayCommit: false };

test('an armed form may be filled, and nothing on it pressed', () => {
  const rig = new Rig().armed();
  expect(rig.locks.permit({ kind: 'type', text: '500' })).toBeUndefined();
  for (const role of ['select', 'option', 'checkbox']) expect(rig.presses('Payee', { role })).toBe(true);
  expect([
    rig.presses('Next'),
    rig.presses('Home', { inMenu: true }),
    rig.presses('Go', { role: 'option', submits: true }),
  ]).toEqual([false, false, false]);
  expect(rig.locks.permit({ kind: 'key', control: control('textbox', 'Amount'), key: 'Enter' })).toBe('needs-approval');
  expect(rig.locks.permit({ kind: 'dialog', accept: true })).toBe('needs-approval');
});

test.each(['500\n', '5\t', '5\u202e00'])('%j is never typed, even in a step', async (text) => {
  const rig = new Rig();
  expect(await rig.inStep(() => rig.locks.permit({ kind: 'type', text }))).toBe('control-character');
});

test('before arming, a reader’s doubt stops a press', () => {
  const rig = new Rig();
  expect([rig.presses('Next'), rig.presses('Pay now', {}, true)]).toEqual([true, false]);
});

test('a step allows one press, of the control that was approved', async () => {
  const rig = new Rig();
  const presses = () => [rig.presses('Another'), rig.presses('button 0'), rig.presses('button 0')];
  expect(await rig.inStep(presses)).toEqual([false, true, false]);
});

test('nothing that a task can call disarms the page', () => {
  const rig = new Rig().armed();
  rig.payments.release();
  rig.payments.take();
  const turn = rig.payments.handOver();
  rig.payments.take();
  expect(rig.presses('Next')).toBe(false);
  turn.back();
  expect([rig.presses('Next'), rig.sends('POST', '/pay', 'token=abc')]).toEqual([false, false]);
});

test('the user’s own turn is theirs, and says whether they sent anything', () => {
  const rig = new Rig().armed();
  expect(rig.payments.handOver().back()).toBe(false);
  const turn = rig.payments.handOver();
  expect(rig.sends('POST', '/pay', PAYMENT)).toBe(true);
  expect(turn.back()).toBe(true);
});

describe('leaving a form', () => {
  test('opens the menu, and nothing that submits', () => {
    const rig = new Rig().armed();
    rig.locks.abandon();
    expect([
      rig.presses('Home', { inMenu: true }),
      rig.presses('Home', { inMenu: true, submits: true }),
      rig.presses('Continue'),
    ]).toEqual([true, false, false]);
  });

  test.each([
    [GONE, false],
    [{ ...GONE, controls: [{ id: 'amount', value: '₹500.00' }] }, true],
    [{ ...GONE, asking: true }, true],
    [{ ...GONE, mayCommit: true }, true],
  ])('with %j leaves the page armed: %s', (facts, armed) => {
    const rig = new Rig().armed();
    rig.locks.abandon();
    rig.locks.formLeft(facts);
    expect(rig.payments.armed).toBe(armed);
  });

  test('does not disarm while a rejected review’s button is there, whatever it says', async () => {
    const rig = new Rig();
    rig.answers = ['reject'];
    await rig.execute(rig.offer('Onward', () => ({}), { step: 'review' }));
    rig.locks.abandon();
    rig.locks.formLeft({ ...GONE, controls: [{ id: 'Onward', value: '' }] });
    expect(rig.payments.armed).toBe(true);
  });
});

describe('getting rid of a layer', () => {
  test('shuts the wire for one press, and what that tried to send stays refused', () => {
    const rig = new Rig();
    rig.sends('GET', '/home', '', { kind: 'navigation' });
    {
      using _shut = rig.locks.shut('declining');
      expect([rig.presses('No thanks'), rig.sends('POST', '/enrol', 'plan=7'), rig.sends('GET', '/do?t=k7')]).toEqual([
        true,
        false,
        false,
      ]);
      expect([
        rig.sends('GET', '/do', '', { kind: 'navigation' }),
        rig.sends('GET', '/home', '', { kind: 'navigation' }),
      ]).toEqual([false, true]);
    }
    rig.payments.release();
    expect([rig.sends('POST', '/enrol', 'plan=7'), rig.sends('POST', '/enrol', 'plan=8')]).toEqual([false, true]);
  });

  test('takes a lone OK before arming and on the answer to an approved press, but not on a rejected form', async () => {
    expect(new Rig().locks.shut('ok')).toBeDefined();
    expect(new Rig().armed().locks.shut('ok')).toBeUndefined();
    const [paid, rejected] = [new Rig(), new Rig()];
    await paid.inStep(() => paid.sends('POST', '/pay', PAYMENT));
    rejected.answers = ['approve', 'reject'];
    await rejected.execute(
      rejected.offer('Pay', () => ({ next: rejected.offer('OK', () => ({}), { step: 'review', unrelated: true }) })),
    );
    expect([paid.locks.shut('ok') !== undefined, rejected.locks.shut('ok') !== undefined]).toEqual([true, false]);
  });

  test('takes no lone OK, and no press on a filled form, where a WebSocket could carry it', () => {
    const rig = new Rig();
    rig.sends('GET', 'wss://bank.test/live', '', { kind: 'socket' });
    expect(rig.locks.shut('ok')).toBeUndefined();
    expect(rig.armed().locks.shut('declining')).toBeUndefined();
  });
});
