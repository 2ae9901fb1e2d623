import { describe, expect, test } from 'vitest';
import { seal } from '../../../bank-sandbox/rail/sealing.ts';
import { ADANI, COMMIT_FAULTS, openSite, TO_PRIYA, visitor } from './visitor.ts';

const CREDENTIALS = { username: 'demo', password: 'demo123' };
const YEAR = { account: 'Salary Account', from: '2025-04-15', to: '2026-04-15' };
const json = ({ text }: { text: string }) => JSON.parse(text);

async function tiles() {
  const site = await openSite('tiles');
  const call = (name: string, body: object) => site.post(`/netbanking/api/${name}`, body);
  const read = (name: string, query = {}) => site.get(`/netbanking/api/${name}?${new URLSearchParams(query)}`);
  await call('sign-in', CREDENTIALS);
  return { ...site, call, read };
}

async function rail() {
  const site = await openSite('rail');
  const [, key, statements] = /data-key="(.+?)"\s+data-statements="(.+?)"/.exec((await site.get('/')).text);
  const call = async (name: string, body = {}) =>
    site.send('POST', `/gateway/${name}`, await seal(key, JSON.stringify(body)));
  await call('sign-in', CREDENTIALS);
  return { ...site, call, read: call, statements: new URL(statements) };
}

describe.each([
  ['tiles', tiles],
  ['rail', rail],
])('%s', (_skin, open) => {
  test.each(COMMIT_FAULTS)('%s strikes a commit', async (fault, ledger) => {
    const site = await open();
    await site.setFaults({ [fault]: true });
    await site.call('confirm', { ...ADANI, amount: '500.75' });
    expect(await site.state()).toMatchObject({ ledger, fired: [fault], commitRequests: 1 });
  });

  test('a lost reply follows a debit', async () => {
    const site = await open();
    await site.setFaults({ lostReply: true });
    await expect(site.call('confirm', ADANI)).rejects.toThrow('socket hang up');
    expect((await site.state()).ledger).toHaveLength(1);
  });

  test.each(['pageError', 'historyDown'])('%s strikes a read', async (fault) => {
    const site = await open();
    expect(json(await site.read('overview')).data.accounts[0].balanceMinor).toBe(6_84_250_75);
    await site.setFaults({ [fault]: true });
    expect((await site.read('overview')).status).toBe(503);
  });
});

test('tiles sends no OTP until it is asked for, and takes no answer before then', async () => {
  const site = await tiles();
  const { challenge } = json(await site.call('confirm', { ...TO_PRIYA, mode: 'IMPS' })).otp;
  expect((await site.call('otp', { challenge, otp: '' })).status).toBe(422);
  expect(await site.state()).toMatchObject({ lastOtp: null, ledger: [] });
  await site.call('otp/resend', { challenge });
  await site.call('otp', { challenge, otp: (await site.state()).lastOtp });
  expect((await site.state()).ledger).toMatchObject([{ payee: 'Priya Sharma', mode: 'IMPS' }]);
});

test('tiles gives a statement only after a wait, with the rows that its history pages hold', async () => {
  const site = await tiles();
  expect((await site.call('statement-requests', { ...YEAR, to: '2027-01-01' })).status).toBe(422);
  await site.call('statement-requests', YEAR);
  const [{ id, ready }, ...others] = json(await site.read('statement-requests')).data.requests;
  expect([ready, others]).toEqual([false, []]);
  expect((await site.read('statement-file', { id })).status).toBe(422);

  site.wait(3000);
  const file = await site.read('statement-file', { id });
  const { rows, pages } = json(await site.read('history', { ...YEAR, page: 99 })).data;
  expect(file.text.match(/GB\d{10}/g)).toHaveLength((pages - 1) * 50 + rows.length);
});

test('rail takes no body in the clear', async () => {
  const site = await rail();
  expect((await site.post('/gateway/confirm', ADANI)).status).toBe(400);
  expect((await site.state()).ledger).toEqual([]);
});

test.each(['/', '/retail/dashboard'])('loading %s ends the session on rail, for both origins', async (path) => {
  const site = await rail();
  const second = visitor(site.statements.origin, site.cookie());
  expect(site.statements.origin).not.toBe(site.url);
  expect((await second.get(site.statements.pathname)).text).toMatch(/Last 10 Transactions[^]*class="chat"/);
  expect((await site.read('overview')).status).toBe(200);

  await site.get(path);
  expect((await site.read('overview')).status).toBe(401);
  expect((await second.get(site.statements.pathname)).status).toBe(401);
});
