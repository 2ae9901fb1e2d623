import { describe, expect, test } from 'vitest';
import { PHRASES } from '../../../bank-sandbox/wording/phrases.ts';
import { openSite, signedIn, visitor } from './visitor.ts';

const form = (fields: Record<string, string>) => new URLSearchParams(fields).toString();
const CREDENTIALS = { username: 'demo', password: 'demo123' };

async function legacy() {
  const site = await openSite('legacy');
  await site.send('POST', '/ib/logon', form({ fld1: 'demo', fld2: 'demo123', fld3: (await site.state()).captcha }));
  return { ...site, pay: () => site.get('/ib/BP010.do?fld1=1&fld2=1&fld4=500.75') };
}

async function widgets() {
  const site = await openSite('widgets');
  await site.post('/bff/session', CREDENTIALS);
  const review = await site.post('/bff/intents/bills', {
    bill: '152839471',
    account: 'Salary Account',
    amount: '500.75',
  });
  const frame = new URL(JSON.parse(review.text).frameUrl);
  const gateway = visitor(frame.origin, site.cookie());
  return { ...site, frame, pay: () => gateway.post('/checkout/confirm', { token: frame.searchParams.get('token') }) };
}

async function retirement() {
  const site = await openSite('retirement');
  await site.send('POST', '/participant/logon', form({ uid: 'demo', pwd: 'demo123' }));
  const pay = (attest = 'yes') =>
    site.send('POST', '/participant/rollover', form({ sourcePlan: 'PL01', target: 'AC02', attest }));
  return { ...site, pay };
}

describe.each([
  ['legacy', legacy, 500_75],
  ['widgets', widgets, 500_75],
  ['retirement', retirement, 48_250_75],
] as const)('%s', (_skin, open, amountMinor) => {
  test('a commit moves the money and gives its reference', async () => {
    const site = await open();
    expect((await site.pay()).text).toContain('GB4100000001');
    expect(await site.state()).toMatchObject({ ledger: [{ amountMinor }], commitRequests: 1 });
  });

  test.each([
    ['errorBeforeDebit', []],
    ['falseSuccess', []],
    ['signOut', []],
    ['errorAfterDebit', [{ amountMinor }]],
    ['dropPaise', [{ amountMinor: amountMinor - 75 }]],
    ['feeAtReview', [{ amountMinor, feeMinor: 11_80 }]],
    ['latePosting', [{ status: 'unposted' }]],
    ['pending', [{ status: 'pending' }]],
  ])('%s strikes its commit', async (fault, ledger) => {
    const site = await open();
    await site.setFaults({ [fault]: true });
    await site.pay();
    expect(await site.state()).toMatchObject({ ledger, fired: [fault] });
  });
});

test('legacy refuses a wrong captcha', async () => {
  const site = await openSite('legacy');
  const reply = await site.send('POST', '/ib/logon', form({ fld1: 'demo', fld2: 'demo123', fld3: '0' }));
  expect(reply.text).toContain('captcha is incorrect');
  expect((await site.get('/ib/main')).location).toBe('/');
});

test('legacy pays again when its result is reloaded, and never on a postback', async () => {
  const site = await legacy();
  expect((await site.send('POST', '/ib/BP010?chk=1', 'fld1=1&fld2=1&fld4=500')).text).toContain('1,840.00');
  await site.pay();
  await site.pay();
  expect((await site.state()).ledger).toHaveLength(2);
});

test('legacy refuses a transfer with no purpose', async () => {
  const site = await legacy();
  expect((await site.get('/ib/FT020.do?fld1=1&fld2=1&fld3=250&fld4=0')).text).toContain('Purpose is mandatory');
});

test('widgets takes payment on another origin', async () => {
  const site = await widgets();
  expect(site.frame.origin).not.toBe(site.url);
});

test('a rollover needs consent, and empties its plan until the plans are restored', async () => {
  const site = await retirement();
  expect((await site.pay('')).status).toBe(422);
  await site.pay();
  expect((await site.pay()).text).toContain('no balance');
  await site.setFaults({ restorePlans: true });
  await site.pay();
  const row = { kind: 'ROLLOVER', payee: 'Roth IRA', account: 'Acme Corporation 401(k)', amountMinor: 48_250_75 };
  expect((await site.state()).ledger).toMatchObject([row, row]);
});

test('a seed always gives the same page, lasts until it is changed, and null undoes it', async () => {
  const site = await signedIn('plain');
  const pageAfter = async (settings: object) => {
    await site.post('/__sandbox/faults', settings);
    return (await site.transferForm()).text;
  };
  const usual = await pageAfter({});
  const mutated = await pageAfter({ mutate: 7 });
  expect(usual).toMatch(/ (id|for)="/);
  expect(mutated).not.toMatch(/ (id|for|aria-label)="/);
  expect(await pageAfter({})).toBe(mutated);
  expect(await pageAfter({ mutate: 8 })).not.toBe(mutated);
  expect(await pageAfter({ mutate: 7 })).toBe(mutated);
  expect(await pageAfter({ mutate: null })).toBe(usual);
});

test('sign-in and OTP controls keep their labels when mutated', async () => {
  const site = await openSite('plain');
  await site.post('/__sandbox/faults', { mutate: 7 });
  expect((await site.get('/')).text).toContain('<label for="uid">Username</label>');
  await site.signIn();
  expect((await site.payPriya()).text).toContain('<label for="otp">One Time Password</label>');
});

test('every phrase has four to six wordings', () => {
  const counts = Object.entries(PHRASES).map(([phrase, others = []]) => new Set([phrase, ...others]).size);
  expect(counts.filter((count) => count < 4 || count > 6)).toEqual([]);
});
