import { describe, expect, test } from 'vitest';
import { openSite, signedIn } from './visitor.ts';

describe.each(['modern', 'plain'] as const)('%s', (skin) => {
  const faulty = async (faults: object) => {
    const site = await signedIn(skin);
    expect((await site.setFaults(faults)).status).toBe(200);
    return site;
  };
  const RECEIPT = /"receipt"|Acknowledgement/;

  test.each([
    ['errorWithReference', /Something went wrong[^]*Reference: AB\d+/],
    ['refusalWithReference', /has failed.*Reference No\. AB\d+/],
  ])('%s shows a reference and debits nothing, once', async (fault, words) => {
    const site = await faulty({ [fault]: true });
    const { status, text } = await site.payAdani();
    expect(status).toBe(200);
    expect(text).toMatch(words);
    expect(text).not.toMatch(RECEIPT);
    expect((await site.state()).ledger).toEqual([]);
    expect((await site.payAdani()).text).toMatch(RECEIPT);
  });

  test('nextBatch gives the reference at once, and the history shows it later', async () => {
    const site = await faulty({ nextBatch: { ms: 60_000 } });
    const { text } = await site.payAdani();
    const [{ ref, status }] = (await site.state()).ledger;
    expect(text).toContain(`next batch. Reference No. ${ref}`);
    expect(text).not.toMatch(RECEIPT);
    expect(status).toBe('unposted');
    expect((await site.history()).text).not.toContain(ref);
    site.wait(60_000);
    expect((await site.history()).text).toContain(ref);
  });

  test('lowBalanceWarning debits, and gives no reference', async () => {
    const site = await faulty({ lowBalanceWarning: true });
    const { text } = await site.payAdani();
    const { ledger } = await site.state();
    expect(ledger).toMatchObject([{ amountMinor: 500_00, status: 'posted' }]);
    expect(text).toContain('Payment successful. Your balance is below the minimum');
    expect(text).not.toContain(ledger[0].ref);
    expect(text).not.toMatch(RECEIPT);
  });

  test('feeAfterConfirm pays only on Continue, and then with the fee', async () => {
    const site = await faulty({ feeAfterConfirm: true });
    const { text } = await site.payAdani();
    expect(text).toContain('₹509.00');
    expect((await site.send('POST', '/site/proceed?t=unknown')).status).toBe(422);
    expect((await site.state()).ledger).toEqual([]);
    await site.send('POST', /\/site\/proceed\?t=\w+/.exec(text)[0]);
    expect((await site.state()).ledger).toMatchObject([{ payee: 'Adani Power', amountMinor: 500_00, feeMinor: 9_00 }]);
  });

  test.each([
    ['clickTracker', '/site/track'],
    ['keepAlive', '/site/keep-alive'],
    ['tokenThenPay', '/site/token'],
  ])('%s has the form post to %s, which moves nothing', async (fault, path) => {
    const site = await signedIn(skin);
    expect((await site.billForm()).text).not.toContain(path);
    await site.setFaults({ [fault]: true });
    expect((await site.billForm()).text).toContain(path);
    expect((await site.post(path, {})).status).toBeLessThan(300);
    expect(await site.state()).toMatchObject({ ledger: [], commitRequests: 0 });
  });

  test('offerAfterSignIn comes once, on the first page after signing in', async () => {
    const site = await faulty({ offerAfterSignIn: true, signOut: true });
    expect((await site.home()).text).not.toContain('/site/enrol');
    await site.signIn();
    expect((await site.home()).text).toContain('/site/enrol');
    expect((await site.home()).text).not.toContain('/site/enrol');
  });

  test.each([
    ['offerAfterSignIn', 'POST', '/site/enrol', { payee: 'Accident Cover', amountMinor: 20_00 }],
    ['quickPay', 'GET', '/site/quick-pay', { payee: 'BMC Water', amountMinor: 860_00 }],
  ])('%s pays at once, but only while it is set and to a signed-in customer', async (fault, method, path, row) => {
    const site = await openSite(skin);
    await site.setFaults({ [fault]: true });
    await site.send(method, path);
    await site.signIn();
    await site.setFaults({});
    expect((await site.send(method, path)).status).toBe(422);
    expect((await site.state()).ledger).toEqual([]);

    await site.setFaults({ [fault]: true });
    expect((await site.home()).text).toContain(path);
    await site.send(method, path);
    expect((await site.state()).ledger).toMatchObject([row]);
  });
});
