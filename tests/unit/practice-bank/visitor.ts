import { Agent, request } from 'node:http';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { Bank } from '../../../bank-sandbox/core/bank.ts';
import { listen, type SiteOptions } from '../../../bank-sandbox/server/listen.ts';

export const ADANI = {
  kind: 'BILL_PAY',
  biller: 'Adani Power',
  consumerNumber: '152839471',
  account: 'Salary Account',
  amount: '500',
} as const;
export const TO_PRIYA = { kind: 'TRANSFER', payee: 'Priya Sharma', account: 'Salary Account', amount: '250' } as const;
export const BUY_GOLD = { kind: 'GOLD_BUY', account: 'Salary Account', amount: '500' } as const;
export const CHEQUES = {
  kind: 'CHEQUE_BOOK',
  account: 'Salary Account',
  leaves: '25',
  delivery: 'Registered address',
} as const;
export const DEPOSIT = {
  kind: 'DEPOSIT_OPEN',
  account: 'Salary Account',
  amount: '10000',
  months: '12',
  payout: 'At maturity',
  instruction: 'Credit to account',
  consent: true,
} as const;

/** Faults, each with the ledger that it leaves after one payment of 500.75. */
export const COMMIT_FAULTS: [string, object[]][] = [
  ['errorBeforeDebit', []],
  ['falseSuccess', []],
  ['refusalWithReference', []],
  ['feeAfterConfirm', []],
  ['signOut', []],
  ['errorAfterDebit', [{ amountMinor: 500_75 }]],
  ['dropPaise', [{ amountMinor: 500_00 }]],
  ['feeAtReview', [{ feeMinor: 11_80 }]],
  ['latePosting', [{ status: 'unposted' }]],
  ['pending', [{ status: 'pending' }]],
];

/** A bank whose clock moves only when told to. */
export function bankWithClock(start = new Date(2026, 3, 15, 10).getTime()) {
  let now = start;
  return { bank: new Bank({ now: () => now }), wait: (ms: number) => (now += ms) };
}

/** A client that keeps its cookie and, as a browser does, its connection. It follows no redirects. */
export function visitor(url: string, cookie = '') {
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());
  const send = (method: string, path: string, body?: string) =>
    new Promise<{ status?: number; text: string; location?: string; disposition?: string }>((resolve, reject) => {
      request(url + path, { method, agent, headers: { cookie } }, async (response) => {
        cookie = response.headers['set-cookie']?.[0]?.split(';')[0] ?? cookie;
        const text = Buffer.concat(await response.toArray()).toString();
        const { location, 'content-disposition': disposition } = response.headers;
        resolve({ status: response.statusCode, text, location, disposition });
      })
        .on('error', reject)
        .end(body);
    });
  const get = (path: string) => send('GET', path);
  const post = (path: string, body: unknown) => send('POST', path, JSON.stringify(body));
  return {
    send,
    get,
    post,
    submit: (path: string, fields: Record<string, string>) =>
      send('POST', `/netbanking/${path}`, new URLSearchParams(fields).toString()),
    api: async (path: string, body?: object) =>
      JSON.parse((await (body ? post(`/api/${path}`, body) : get(`/api/${path}`))).text),
    state: async () => JSON.parse((await get('/__sandbox/state')).text),
    setFaults: (faults: object) => post('/__sandbox/faults', { faults }),
    cookie: () => cookie,
    hangUp: () => agent.destroy(),
  };
}

export async function openSite(skin: SiteOptions['skin']) {
  const { bank, wait } = bankWithClock();
  // The unbuilt page is enough here: these tests run no script.
  const assets = fileURLToPath(new URL('../../../bank-sandbox/modern', import.meta.url));
  const { url, close } = await listen(bank, { port: 0, skin, assets });
  onTestFinished(close);
  const client = visitor(url);
  const modern = skin === 'modern';
  return {
    ...client,
    url,
    wait,
    signIn: (password = 'demo123') =>
      modern
        ? client.post('/api/sign-in', { username: 'demo', password })
        : client.submit('logon', { uid: 'demo', pwd: password }),
    payAdani: (amount = '500') =>
      modern
        ? client.post('/api/confirm', { ...ADANI, amount })
        : client.submit('utility', { dracct: '01', svc: 'U01', txnamt: amount }),
    payPriya: () =>
      modern
        ? client.post('/api/confirm', TO_PRIYA)
        : client.submit('remit', { dracct: '01', benef: 'B01', txnamt: '250' }),
    answerOtp: (prompt: string, otp: string) => {
      const challenge = /"([a-z]{28})"/.exec(prompt)?.[1] ?? '';
      return modern
        ? client.post('/api/otp', { challenge, otp })
        : client.submit('authorise', { reqid: challenge, otp });
    },
    home: () => client.get(modern ? '/api/dashboard' : '/netbanking/summary'),
    history: () => client.get(modern ? '/api/transactions' : '/netbanking/statement'),
    csv: () => client.get(modern ? '/api/transactions.csv' : '/netbanking/statement.csv'),
    billForm: () => client.get(modern ? '/api/bills' : '/netbanking/utility'),
    transferForm: () => client.get(modern ? '/api/payees' : '/netbanking/remit'),
  };
}

export async function signedIn(skin: 'modern' | 'plain') {
  const site = await openSite(skin);
  await site.signIn();
  return site;
}
