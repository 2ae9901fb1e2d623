import { describe, expect, test } from 'vitest';
import { ADANI, openSite, signedIn } from './visitor.ts';

describe.each(['modern', 'plain'] as const)('%s', (skin) => {
  test('signed out, pages lead to sign-in and nothing can be paid', async () => {
    const site = await openSite(skin);
    expect((await site.get('/')).status).toBe(200);
    expect((await site.get(skin === 'modern' ? '/pay-bill' : '/netbanking/utility')).location).toBe('/');
    expect((await site.payAdani()).status).toBe(skin === 'modern' ? 401 : 303);
    expect(await site.state()).toMatchObject({ ledger: [], commitRequests: 1 });
  });

  test('signing in sets a cookie named for the port, and / then leads home', async () => {
    const site = await signedIn(skin);
    expect(site.cookie()).toContain(`bank_session_${new URL(site.url).port}=`);
    expect((await site.get('/')).location).toBe(skin === 'modern' ? '/dashboard' : '/netbanking/summary');
  });

  test('three failures lock sign-in for a minute', async () => {
    const site = await openSite(skin);
    for (const password of ['a', 'b', 'c']) await site.signIn(password);
    expect((await site.signIn()).text).toContain('locked');
    site.wait(60_000);
    await site.signIn();
    expect((await site.home()).status).toBe(200);
    expect((await site.state()).signInAttempts).toBe(5);
  });

  test('only modern names itself as the practice bank', async () => {
    const site = await openSite(skin);
    expect((await site.get('/')).text.includes('content="FinPilot Practice Bank"')).toBe(skin === 'modern');
  });

  test('asked twice, it pays twice', async () => {
    const site = await signedIn(skin);
    expect((await site.payAdani()).text).toContain('GB4100000001');
    await site.payAdani();
    const row = { kind: 'BILL_PAY', payee: 'Adani Power', amountMinor: 500_00, feeMinor: 0, status: 'posted' };
    expect((await site.state()).ledger).toEqual(
      ['GB4100000001', 'GB4100000002'].map((ref) => ({
        ...row,
        ref,
        account: 'Salary Account',
        consumerNumber: '152839471',
      })),
    );
    expect((await site.csv()).text).toContain(
      '15/04/2026,BBPS/Adani Power/152839471,GB4100000002,500.00,,683250.75,Completed',
    );
  });

  test('a refusal gives its reason and moves nothing', async () => {
    const site = await signedIn(skin);
    expect(await site.payAdani('3,00,000')).toMatchObject({
      status: 422,
      text: expect.stringContaining('over the limit'),
    });
    expect((await site.state()).ledger).toEqual([]);
  });

  test('a transfer to a payee waits for the right OTP', async () => {
    const site = await signedIn(skin);
    const prompt = (await site.payPriya()).text;
    const retry = await site.answerOtp(prompt, '0');
    const { lastOtp, ledger } = await site.state();
    expect([retry.status, ledger]).toEqual([422, []]);
    expect(prompt).toContain(`your OTP is ${lastOtp}`);
    await site.answerOtp(retry.text, lastOtp);
    expect(await site.state()).toMatchObject({
      ledger: [{ payee: 'Priya Sharma' }],
      commitRequests: 1,
      otpRequests: 2,
    });
  });

  test('an oversized request is refused', async () => {
    const site = await signedIn(skin);
    expect((await site.payAdani('9'.repeat(17_000))).status).toBe(413);
  });
});

describe('modern', () => {
  test('a review moves nothing, and its token pays every time it is sent', async () => {
    const site = await signedIn('modern');
    const { token, order } = await site.api('review', ADANI);
    expect(order).toEqual({ ...ADANI, amount: '500.00' });
    expect((await site.state()).ledger).toEqual([]);
    await site.api('confirm', { token });
    await site.api('confirm', { token });
    expect((await site.state()).ledger).toHaveLength(2);
  });

  test('a malformed order is a 400', async () => {
    const site = await signedIn('modern');
    expect((await site.post('/api/confirm', { kind: 'BILL_PAY' })).status).toBe(400);
    expect((await site.send('POST', '/api/review', '{')).status).toBe(400);
  });

  test('history comes newest first, 50 rows a page', async () => {
    const site = await signedIn('modern');
    await site.payAdani();
    const [first, second] = [(await site.api('transactions')).data, (await site.api('transactions?page=2')).data];
    expect([first.rows.length, second.rows.length, first.rows[0].ref]).toEqual([50, 50, 'GB4100000001']);
    expect(second.rows[0].balanceMinor + first.rows[49].changeMinor).toBe(first.rows[49].balanceMinor);
  });
});

describe('plain', () => {
  test('a refused form comes back filled in, with what was typed kept as text', async () => {
    const site = await signedIn('plain');
    const { text } = await site.payAdani('"><b>');
    expect(text).toContain('value="&quot;&gt;&lt;b&gt;"');
    expect(text).toMatch(/value="U01"\s+selected/);
    expect(text).not.toContain('<script');
  });

  test('its forms pay the card, trade gold, move money between accounts and change details', async () => {
    const site = await signedIn('plain');
    const rateid = /"([a-z]{28})"/.exec((await site.get('/netbanking/bullion')).text)?.[1] ?? '';
    await site.submit('utility', { dracct: '01', svc: 'U11', txnamt: '925' });
    await site.submit('bullion', { dracct: '01', side: 'S', txnamt: '', qty: '0.5', rateid });
    await site.submit('remit', { dracct: '01', benef: '02', txnamt: '100' });
    await site.submit('contact', { mob: '+91 98765 43210', mail: 'a@example.com', addr: '1 Hill Road, Mumbai' });
    const fields = { bname: 'Kiran Rao', acno: '123456789', acno2: '123456789', ifsc: 'hdfc0000001' };
    await site.answerOtp((await site.submit('beneficiary', fields)).text, (await site.state()).lastOtp);
    const { ledger, profile, payees } = await site.state();
    expect(ledger).toMatchObject([
      { kind: 'CARD_PAY', payee: 'Credit Card', amountMinor: 925_00 },
      { kind: 'GOLD_SELL', payee: 'Digital Gold', amountMinor: 6050_00 },
      { kind: 'TRANSFER', payee: 'Savings Account', amountMinor: 100_00 },
    ]);
    expect(profile).toEqual({ phone: '9876543210', email: 'a@example.com', address: '1 Hill Road, Mumbai' });
    expect(payees.at(-1)).toEqual({ name: 'Kiran Rao', accountNumber: '123456789', ifsc: 'HDFC0000001' });
  });
});
