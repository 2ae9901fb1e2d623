import { randomBytes } from 'node:crypto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { money } from '../../../shared/money.ts';
import { PAYMENT, Rig, TERMS } from './rig.ts';

afterEach(() => vi.useRealTimers());

const sealed = (bytes: number) => `d=${encodeURIComponent(randomBytes(bytes).toString('base64'))}`;
const json = JSON.stringify;
const WAITS = { status: null };

describe('outside a step', () => {
  test.each([
    ['GET', '/confirm', '', 'navigation'],
    ['POST', '/confirm', 'token=abc', 'data'],
    ['GET', '/do?t=k7Qx', '', 'data'],
    ['GET', '/do?x=500.00', '', 'data'],
    ['GET', '/pay/500', '', 'data'],
    ['GET', '/set?p=9876543210', '', 'asset'],
    ['POST', '/log', PAYMENT, 'beacon'],
    ['POST', '/graphql', '{"query":"mutation { pay }"}', 'data'],
    ['POST', '/api', '{"query":"query","amount":500}', 'data'],
    ['POST', '/api', json({ query: '{"amount":500}' }), 'data'],
  ])('an armed page may not send %s %s %s as %s, however often it tries', (method, path, body, kind) => {
    const rig = new Rig().armed();
    expect([rig.sends(method, path, body, { kind }), rig.sends(method, path, body, { kind })]).toEqual([false, false]);
  });

  test('an armed page may send known reads', () => {
    const rig = new Rig();
    rig.sends('POST', '/alive', 'at=1790000000000');
    rig.locks.pageRead({ reads: ['POST https://bank.test/quote'] });
    rig.armed();
    const sent = [
      rig.sends('POST', '/alive', 'at=1790000009999'),
      rig.sends('GET', '/rates'),
      rig.sends('POST', '/quote', PAYMENT),
      rig.sends('POST', '/graphql', '{"query":"{ balance }"}'),
    ];
    expect(sent).not.toContain(false);
  });

  test('no amount leaves before the task has entered one', () => {
    const rig = new Rig();
    expect([rig.sends('POST', '/bill', 'biller=7'), rig.sends('POST', '/pay', 'amount=12')]).toEqual([true, false]);
  });

  test('after a restart a spent payment is refused, short of a new approval, and all else is the user’s', async () => {
    const disk = new Set();
    const first = new Rig(disk);
    await first.inStep(() => [first.sends('POST', '/token', 'for=ft'), first.sends('POST', '/pay', PAYMENT)]);
    const rig = new Rig(disk);
    rig.payments.release();
    const sent = [
      rig.sends('POST', '/pay', PAYMENT),
      rig.sends('POST', '/pay', 'amount=900'),
      rig.sends('POST', '/token', 'for=ft'),
    ];
    expect(sent).toEqual([false, true, true]);
    rig.payments.take();
    expect(await rig.inStep(() => rig.sends('POST', '/pay', PAYMENT))).toBe(true);
  });

  test('a payment that was lost is not resent by a timer after the task, though encrypted afresh', async () => {
    const rig = new Rig();
    await rig.inStep(() => rig.sends('POST', '/api', sealed(200), { status: 'lost' }));
    rig.locks.abandon();
    rig.locks.formLeft({ controls: [] });
    rig.payments.release();
    expect([rig.sends('POST', '/api', sealed(200)), rig.sends('POST', '/api', sealed(60))]).toEqual([false, true]);
  });
});

describe('within a step', () => {
  const TRACKER = ['POST', 'https://stats.test/e', 'event=click', { thirdParty: true, status: 'lost' }];
  test.each([
    ['analytics, then the payment', ['POST', '/track', 'event=click', WAITS], ['POST', '/pay', PAYMENT]],
    ['analytics that fail, then the payment', TRACKER, ['POST', '/pay', PAYMENT]],
    ['a token, then the payment', ['POST', '/token', 'for=ft'], ['POST', '/pay', PAYMENT]],
    ['a check, then the payment', ['POST', '/check', PAYMENT], ['POST', '/pay', PAYMENT]],
    ['both to one endpoint', ['POST', '/api', `op=check&${PAYMENT}`], ['POST', '/api', `op=pay&${PAYMENT}`]],
    ['a dry run', ['POST', '/api', json({ amount: 500, dryRun: true })], ['POST', '/api', json({ amount: 500 })]],
    [
      'all encrypted, to one endpoint',
      ['POST', '/api', sealed(60), WAITS],
      ['POST', '/api', sealed(66)],
      ['POST', '/api', sealed(200)],
    ],
    ['the payment, then polls', ['POST', '/pay', PAYMENT], ['GET', '/status?job=7'], ['GET', '/status?job=7']],
  ])('the page may send %s', async (_, ...requests) => {
    const rig = new Rig();
    expect(await rig.inStep(() => requests.map((request) => rig.sends(...request)))).toEqual(requests.map(() => true));
  });

  test.each([
    ['the same content', ['POST', '/pay', 'token=abc'], ['POST', '/pay', 'token=abc']],
    ['the same GET', ['GET', '/do?t=k7'], ['GET', '/do?t=k7']],
    [
      'the figures again',
      ['POST', '/pay', `${PAYMENT}&nonce=abc`],
      ['POST', '/pay', `${PAYMENT}&nonce=xyz&retry=true`],
    ],
    ['a twin of an unanswered request', ['POST', '/api', sealed(200), WAITS], ['POST', '/api', sealed(200)]],
    [
      'anything to an endpoint that failed',
      ['POST', '/api', sealed(200), { status: 502 }],
      ['POST', '/api', sealed(90)],
    ],
    [
      'a lost request to another host',
      ['POST', '/pay', sealed(200), { status: 'lost' }],
      ['POST', 'https://b.bank.test/p', sealed(200)],
    ],
    [
      'the figures elsewhere after a failure',
      ['POST', '/pay', PAYMENT, { status: 500 }],
      ['POST', '/v1/pay', json({ amount: 500 })],
    ],
  ])('the page may not follow up with %s', async (_, ...requests) => {
    const rig = new Rig();
    expect(await rig.inStep(() => requests.map((request) => rig.sends(...request)))).toEqual([true, false]);
  });

  test('a request that has long been unanswered is not followed by a longer one', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const rig = new Rig();
    const resent = await rig.inStep(() => {
      rig.sends('POST', '/api', sealed(90), WAITS);
      vi.advanceTimersByTime(2000);
      return rig.sends('POST', '/api', sealed(130));
    });
    expect(resent).toBe(false);
  });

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
  ])('%j is not what was approved', async (body) => {
    const rig = new Rig();
    expect(await rig.inStep(() => rig.sends('POST', '/pay', body))).toBe(false);
  });

  test.each([
    ['amount=₹500.00', {}, true],
    ['{"amount":{"minor":50000}}', {}, true],
    ['amount=500&minAmount=10&payee=PRIYA SHARMA', {}, true],
    ['token=abc', {}, true],
    ['payee=x9f2', {}, true],
    ['grams=500', { tenThousandthsOfGram: 390 }, false],
    ['grams=0.039', { tenThousandthsOfGram: 390 }, true],
    ['amt=1240&paise=50', { amounts: [money(1240_50)], split: true }, true],
    ['amt=1240&paise=00', { amounts: [money(1240_50)], split: true }, false],
    ['amt=1240&ps=50', { amounts: [money(1240_50)] }, false],
    ['leaves=25', { amounts: [], noAmount: true }, true],
    ['leaves=25&amount=9000', { amounts: [], noAmount: true }, false],
  ])('%j under %j may leave: %s', async (body, terms, leaves) => {
    const rig = new Rig();
    expect(await rig.inStep(() => rig.sends('POST', '/pay', body), { terms: { ...TERMS, ...terms } })).toBe(leaves);
  });
});

describe('from one step to the next', () => {
  test.each([
    ['submit', PAYMENT, 'review', `${PAYMENT}&confirmed=1`, true],
    ['submit', `${PAYMENT}&view=a1`, 'review', `${PAYMENT}&view=b2`, false],
    ['submit', `${PAYMENT}&resendOtp=false`, 'otp', `${PAYMENT}&resendOtp=false`, false],
    ['submit', PAYMENT, 'otp', `${PAYMENT}&code=123456`, true],
    ['otp', `${PAYMENT}&code=000000`, 'otp', `${PAYMENT}&code=123456`, true],
    ['otp', 'action=resend', 'otp', 'action=resend', true],
    ['fill', 'amount=500', 'submit', PAYMENT, false],
  ])('after a %s of %s, a %s of %s to the same endpoint may leave: %s', async (first, sent, second, body, leaves) => {
    const rig = new Rig();
    const post = (text) => () => rig.sends('POST', '/ft', text);
    expect(
      await rig.inSteps([
        [first, post(sent)],
        [second, post(body)],
      ]),
    ).toEqual([true, leaves]);
  });

  test('each step may fetch the same token', async () => {
    const rig = new Rig();
    const press = (path) => () => rig.sends('POST', '/token', 'for=ft') && rig.sends('POST', path, PAYMENT);
    expect(
      await rig.inSteps([
        ['submit', press('/review')],
        ['review', press('/pay')],
      ]),
    ).toEqual([true, true]);
  });
});
