import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ActionRefused, type Action } from '../../../electron/bank/gate/action-lock.ts';
import { Gate } from '../../../electron/bank/gate/gate.ts';
import { WireLock } from '../../../electron/bank/gate/wire-lock.ts';
import type { WireRequest } from '../../../electron/bank/gate/wire-request.ts';
import type { Grant, StepKind, Terms } from '../../../electron/bank/grant.ts';
import { money } from '../../../shared/money.ts';
import { control } from '../bank/pages.ts';

const TERMS: Terms = {
  amounts: [money(500_00)],
  values: ['9876543210'],
  bindings: [
    { meaning: 'payee', accepted: ['Priya Sharma', 'p1', '501001234821'], others: ['Rahul Mehta', 'p2'] },
    { meaning: 'source', accepted: ['salary'], others: ['savings'] },
    { meaning: 'connection', accepted: ['900012345678'], others: [] },
  ],
};
const PAYMENT = 'payee=p1&amount=500';
const grant = (more = {}) => ({ id: 'g', siteId: 'bank', terms: TERMS, expiresAt: Infinity, ...more }) as Grant;
const press = (name: string, more = {}): Action => ({ kind: 'press', element: control('button', name, more) });

/** An armed gate. `spent` stands for the disk. */
function locks(spent = new Set<string>()) {
  const wire = new WireLock();
  const gate = new Gate('bank', wire, () => undefined);
  wire.witness = {
    refused: () => undefined,
    spending: (print) => spent.add(print),
    wasSpent: (print) => spent.has(print),
  };
  gate.arm(TERMS);
  let id = 0;
  const send = (method: string, path: string, body = '', kind: WireRequest['kind'] = 'data') =>
    wire.judge({ id: ++id, method, url: `https://bank.test${path}`, body, kind });
  const given = grant();
  const open = (kind: StepKind, using = given) => gate.openStep(using, kind, () => undefined);
  const allows = (action: Action) => {
    try {
      gate.permit(action);
      return true;
    } catch (error) {
      if (error instanceof ActionRefused) return false;
      throw error;
    }
  };
  return { wire, gate, send, open, allows };
}

describe('the action lock', () => {
  const amount = control('textbox', 'Amount');

  test('lets an armed form be filled', () => {
    const { allows } = locks();
    expect(allows({ kind: 'type', element: amount, text: '500' })).toBe(true);
    for (const role of ['select', 'option', 'checkbox'] as const)
      expect(allows({ kind: 'choose', element: control(role, 'Payee') })).toBe(true);
  });

  test.each<[string, Action]>([
    ['a harmless-looking press', press('Next')],
    ['a button passed off as a choice', { kind: 'choose', element: control('button', 'Go') }],
    [
      'a submit passed off as a way out',
      { kind: 'leave', element: control('link', 'Home', { inMenu: true, submits: true }) },
    ],
    ['accepting a dialog', { kind: 'dialog', accept: true }],
  ])('once armed, refuses %s without a grant', (_, action) => {
    expect(locks().allows(action)).toBe(false);
  });

  test.each(['500\n', '5\t', '5\u202e00'])('never types %j, even with a grant', (text) => {
    const { allows, open } = locks();
    open('submit');
    expect(allows({ kind: 'type', element: amount, text })).toBe(false);
  });

  test('before arming, passes menus, "Next" and "Fetch bill" but nothing like a commit', () => {
    const { gate, allows } = locks();
    gate.watch();
    const actions = [
      press('Pay bills', { inMenu: true }),
      press('Next'),
      press('Fetch bill'),
      press('Pay now'),
      press('Pay ₹500'),
      press('Confirm'),
      press('→', { submits: true }),
    ];
    expect(actions.filter(allows)).toEqual(actions.slice(0, 3));
  });

  test('gives a step one press, and the hand-over for an OTP none', () => {
    const { allows, open } = locks();
    open('submit');
    expect([allows(press('Pay')), allows(press('Pay'))]).toEqual([true, false]);
    open('otp');
    expect(allows(press('Verify'))).toBe(false);
  });

  test('does nothing while the bank is the user’s', () => {
    const { gate, allows } = locks();
    gate.release();
    expect(allows(press('Next'))).toBe(false);
  });
});

describe('a grant', () => {
  test('covers its steps in order, and the submit once', () => {
    const { open } = locks();
    expect(() => open('review')).toThrow(ActionRefused);
    open('submit');
    expect(() => open('submit')).toThrow(ActionRefused);
    for (const kind of ['confirm', 'review', 'otp'] as const) open(kind);
    expect(() => open('review')).toThrow(ActionRefused);
  });

  test.each(['spendGrant', 'watch', 'release', 'allowLeaving'] as const)('is void after %s', (end) => {
    const { gate, open, send } = locks();
    open('submit');
    gate[end]();
    gate.arm(TERMS);
    expect(() => open('submit')).toThrow('has been used');
    expect(send('POST', '/pay', PAYMENT)).toBe('refuse');
  });

  test('is of no use at another site or after its time', () => {
    expect(() => locks().open('submit', grant({ siteId: 'other' }))).toThrow('another form');
    expect(() => locks().open('submit', grant({ expiresAt: Date.now() }))).toThrow('expired');
  });

  test('opens nothing if the journal cannot be written', () => {
    const { gate, send, allows } = locks();
    expect(() =>
      gate.openStep(grant(), 'submit', () => {
        throw new Error('full');
      }),
    ).toThrow('full');
    expect([allows(press('Pay')), send('POST', '/pay', PAYMENT)]).toEqual([false, 'refuse']);
  });
});

describe('the wire lock', () => {
  test.each([
    ['GET', '/confirm', '', 'navigation'],
    ['POST', '/confirm', 'token=abc', 'data'],
    ['GET', '/do?x=500.00', '', 'data'],
    ['GET', '/pay/500', '', 'data'],
    ['GET', '/set?p=9876543210', '', 'asset'],
    ['POST', '/log', PAYMENT, 'beacon'],
    ['POST', '/graphql', '{"query":"mutation { pay }"}', 'data'],
    ['POST', '/api', '{"query":"query","amount":500}', 'data'],
    ['POST', '/api', JSON.stringify({ query: '{"amount":500}' }), 'data'],
  ] as const)('once armed, refuses %s %s %s as %s', (method, path, body, kind) => {
    expect(locks().send(method, path, body, kind)).toBe('refuse');
  });

  test('once armed, passes reads', () => {
    const { wire, send } = locks();
    wire.knownReads = new Set(['POST https://bank.test/quote']);
    const verdicts = [
      send('GET', '/rates?page=500'),
      send('POST', '/quote', PAYMENT),
      send('POST', '/graphql', '{"query":"{ balance }"}'),
    ];
    expect(verdicts).toEqual(['pass', 'pass', 'pass']);
  });

  test('admits one request and its redirects, and refuses the page’s retry', () => {
    const { wire, send, open } = locks();
    open('submit');
    expect(send('POST', '/pay', PAYMENT)).toBe('commit');
    expect(wire.judge({ id: 1, method: 'GET', url: 'https://bank.test/done', body: '', kind: 'navigation' })).toBe(
      'commit',
    );
    wire.ended(1, undefined);
    expect(send('POST', '/pay', `${PAYMENT}&try=2`)).toBe('refuse');
  });

  test.each([PAYMENT, `${PAYMENT}&resendOtp=false`])('keeps %s from being replayed during the OTP', (body) => {
    const { send, open } = locks();
    open('submit');
    send('POST', '/pay', body);
    open('otp');
    expect([send('POST', '/pay', body), send('POST', '/otp', 'code=123456')]).toEqual(['refuse', 'commit']);
  });

  test('lets the user ask for a new OTP more than once', () => {
    const { send, open } = locks();
    open('submit');
    for (let times = 0; times < 2; times++) {
      open('otp');
      expect(send('POST', '/otp', 'action=resend')).toBe('commit');
    }
  });

  test('refuses a submit to where a field already went as it was typed', () => {
    const { send, open } = locks();
    open('fill');
    send('POST', '/pay', 'amount=500');
    open('submit');
    expect(send('POST', '/pay', PAYMENT)).toBe('refuse');
  });

  test('after a restart refuses a spent commit, short of a new approval, and leaves all else to the user', () => {
    const disk = new Set<string>();
    const first = locks(disk);
    first.open('submit');
    first.send('POST', '/pay', PAYMENT);
    const { gate, send, open } = locks(disk);
    gate.release();
    expect([send('POST', '/pay', PAYMENT, 'navigation'), send('POST', '/pay', 'amount=900')]).toEqual([
      'refuse',
      'pass',
    ]);
    gate.arm(TERMS);
    open('submit');
    expect(send('POST', '/pay', PAYMENT)).toBe('commit');
  });

  test('refuses an amount before the task has entered one', () => {
    const { gate, send } = locks();
    gate.watch();
    expect([send('POST', '/bill', 'biller=7'), send('POST', '/pay', 'amount=12')]).toEqual(['pass', 'refuse']);
  });

  function verdictOn(body: string, terms = TERMS) {
    const { send, open } = locks();
    open('submit', grant({ terms }));
    return send('POST', '/pay', body);
  }

  test.each([
    'amount=5000',
    'amount=-500',
    'amount=5e3',
    'amount=500&amount=900',
    'txnAmt=500.01',
    'amountToSend=5000',
    'amount=5,000.00 INR',
    'amountPaise=500',
    '{"amount":{"minor":500000}}',
    '{"amount":{"value":"900"}}',
    'data={"amount":900}',
    '<pay><amount>900</amount></pay>',
    '--b\r\nContent-Disposition: form-data; name="amount"\r\n\r\n900\r\n--b--',
    'payeeId=p2',
    'beneficiaryName=Anil Kumar',
    'payeeAccountNo=501009990000',
    'fromAccount=savings',
    'consumerNo=900087654321',
  ])('refuses %j, which is not what was approved', (body) => {
    expect(verdictOn(body)).toBe('refuse');
  });

  test.each([
    'amount=₹500.00',
    '{"amount":{"minor":50000}}',
    'amount=500&minAmount=10&payee=PRIYA SHARMA',
    'token=abc',
    'payee=x9f2',
  ])('admits %j, which agrees or says nothing', (body) => {
    expect(verdictOn(body)).toBe('commit');
  });

  test('does not take the approved rupees for a weight', () => {
    const gold = { ...TERMS, tenThousandthsOfGram: 390 };
    expect([verdictOn('grams=500', gold), verdictOn('grams=0.039', gold)]).toEqual(['refuse', 'commit']);
  });

  test('in any sequence, lets a payment out only as approved and as the one request of an open step', async () => {
    const payment = fc.record({
      rupees: fc.constantFrom(500, 500, 50, 5000),
      payee: fc.constantFrom('p1', 'p1', 'p2'),
      as: fc.constantFrom('json', 'form', 'query'),
      kind: fc.constantFrom('data', 'navigation', 'asset', 'beacon'),
      nonce: fc.nat(2),
    });
    const event = fc.oneof(
      payment,
      fc.constantFrom('approve', 'approve', 'review', 'spend', 'leave', 'answered', 'lost'),
    );
    let admitted = 0;
    await fc.assert(
      fc.property(fc.array(event, { maxLength: 30, size: 'max' }), (events) => {
        const { wire, gate, send, open } = locks();
        let using: Grant | undefined;
        let [room, sent, steps] = [0, 0, 0];
        for (const next of events) {
          if (typeof next === 'object') {
            const { rupees, payee, as, kind, nonce } = next;
            const form = `payee=${payee}&amount=${String(rupees)}&n=${String(nonce)}`;
            const body = as === 'json' ? JSON.stringify({ payee, amount: rupees, nonce }) : form;
            sent += 1;
            if (
              (as === 'query' ? send('GET', `/pay?${form}`, '', kind) : send('POST', '/pay', body, kind)) === 'refuse'
            )
              continue;
            expect({ room, rupees, payee }).toEqual({ room: 1, rupees: 500, payee: 'p1' });
            room = 0;
            admitted += 1;
          } else if (next === 'answered' || next === 'lost') wire.ended(sent, next === 'lost' ? undefined : 200);
          else if (next === 'approve') {
            using = grant();
            open('submit', using);
            [room, steps] = [1, 1];
          } else if (next !== 'review') {
            gate[next === 'spend' ? 'spendGrant' : 'allowLeaving']();
            [room, using] = [0, undefined];
          } else if (using && steps++ < 10) {
            open('review', using);
            room = 1;
          }
        }
      }),
      { seed: 1, numRuns: 200 },
    );
    expect(admitted).toBeGreaterThan(20);
  });
});
