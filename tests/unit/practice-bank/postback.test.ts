import { expect, test } from 'vitest';
import { addressOf } from '../../../bank-sandbox/postback/layout.ts';
import { COMMIT_FAULTS, openSite } from './visitor.ts';

const TO_PRIYA = { INITIATOR_ACCOUNT: '01', BNF_ID: 'B01', ENTRY_AMT: '250', NETWORK: 'NEFT' };
const ADANI = { INITIATOR_ACCOUNT: '01', BILLER_ID: 'U01', ENTRY_AMT: '500.75' };
const range = (FROM_TXN_DATE: string, TO_TXN_DATE: string) => ({
  SELECTED_RADIO_INDEX: '0',
  FROM_TXN_DATE,
  TO_TXN_DATE,
});

async function openPostback(captcha?: string) {
  const site = await openSite('postback');
  const press = (group: string, action: string, fields = {}, path = '/corp/Controller') => {
    const named = Object.entries<string>(fields).map(([name, value]) => [`${group}.${name}`, value]);
    const body = new URLSearchParams([['FORMSGROUP_ID__', group], ...named, [`Action.${action}`, 'x']]);
    return site.send('POST', path, body.toString());
  };
  const VERIFICATION_CODE = captcha ?? (await site.state()).captcha;
  const credentials = { USER_PRINCIPAL: 'demo', ACCESS_CODE: 'demo123', VERIFICATION_CODE };
  await press('AuthenticationFG', 'VALIDATE_CREDENTIALS', credentials, '/corp/AuthenticationController');
  const authorise = async ({ text }: { text: string }) => {
    const answer = { REQUEST_ID: /"([a-z]{28})"/.exec(text)?.[1], ONE_TIME_PASSWORD: (await site.state()).lastOtp };
    return press('AuthorisationFG', 'VALIDATE_OTP', answer);
  };
  return { ...site, press, authorise, home: () => site.get(addressOf('AccountSummaryFG')) };
}

test('a wrong captcha keeps the visitor out', async () => {
  expect((await (await openPostback('0')).home()).location).toBe('/');
});

test('the pop-up follows the sign-in once, over a table with a deposit in it', async () => {
  const site = await openPostback();
  expect((await site.home()).text).toMatch(/6,84,250\.75[^]*Term Deposit[^]*class="popup"/);
  expect((await site.home()).text).not.toContain('class="popup"');
});

test('a transfer moves nothing until its OTP, and goes by the chosen mode', async () => {
  const site = await openPostback();
  expect((await site.press('FundsTransferFG', 'CONTINUE', TO_PRIYA)).text).toMatch(/Priya Sharma[^]*INR 250\.00/);
  const prompt = await site.press('FundsTransferFG', 'SUBMIT_TRANSACTION', TO_PRIYA);
  expect((await site.state()).ledger).toEqual([]);
  expect((await site.authorise(prompt)).text).toContain('GB4100000001');
  expect(await site.state()).toMatchObject({ ledger: [{ mode: 'NEFT' }], commitRequests: 1, otpRequests: 1 });
  expect((await site.press('AccountSummaryFG', 'VIEW_TRANSACTION_HISTORY[01]')).text).toContain('NEFT/Priya Sharma');
});

test.each([
  ['', 'Choose NEFT, IMPS or RTGS'],
  ['RTGS', 'RTGS is for ₹2,00,000.00 and above'],
])('a small transfer by “%s” is refused', async (NETWORK, reason) => {
  const site = await openPostback();
  expect((await site.press('FundsTransferFG', 'CONTINUE', { ...TO_PRIYA, NETWORK })).text).toContain(reason);
});

test('the card, an own account, a new payee and a phone number reach the core', async () => {
  const site = await openPostback();
  const submit = (group: string, fields: object) => site.press(group, 'SUBMIT_TRANSACTION', fields);
  await submit('CardPaymentFG', { INITIATOR_ACCOUNT: '01', ENTRY_AMT: '925' });
  await submit('OwnTransferFG', { INITIATOR_ACCOUNT: '02', DESTINATION_ACCOUNT: '01', ENTRY_AMT: '10' });
  const payee = { BNF_NAME: 'Meera Joshi', ACCOUNT_ID: '123456789', CONFIRM_ID: '123456789' };
  await site.authorise(await submit('AddCounterPartyFG', { ...payee, BANK_IDENTIFIER: 'GULM0000214' }));
  await submit('ContactDetailsFG', {
    MOBILE_NO: '9000000001',
    EMAIL_ID: 'a@example.com',
    ADDRESS: '1 Hill Road, Pune',
  });
  expect(await site.state()).toMatchObject({
    ledger: [{ kind: 'CARD_PAY' }, { account: 'Savings Account', payee: 'Salary Account' }],
    profile: { phone: '9000000001' },
  });
  expect((await site.get('/corp/LookUp')).text).toContain('Meera Joshi');
});

test('history comes six months at a time, in pages that hold what its download holds', async () => {
  const site = await openPostback();
  const history = (action: string, fields: object) => site.press('TransactionHistoryFG', action, fields);
  expect((await history('SEARCH', range('15/04/2025', '16/10/2025'))).text).toContain('more than 6 months');

  const half = range('15/04/2025', '15/10/2025');
  const references = (text: string) => text.match(/GB\d{10}/g) ?? [];
  let page = await history('SEARCH', half);
  const listed = references(page.text);
  for (let number = 1; page.text.includes('Action.GOTO_NEXT__'); number++) {
    page = await history('GOTO_NEXT__', { ...half, PAGE_NO: String(number) });
    listed.push(...references(page.text));
  }
  const file = await history('GENERATE_REPORT', { ...half, OUTFORMAT: 'csv' });
  expect(file.disposition).toContain('2025-04-15_to_2025-10-15.csv');
  expect(listed.length).toBeGreaterThan(100);
  expect(listed.reverse()).toEqual(references(file.text));
});

test.each(COMMIT_FAULTS)('%s strikes a commit', async (fault, ledger) => {
  const site = await openPostback();
  await site.setFaults({ [fault]: true });
  await site.press('BillPaymentFG', 'SUBMIT_TRANSACTION', ADANI);
  expect(await site.state()).toMatchObject({ ledger, fired: [fault], commitRequests: 1 });
});

test.each(['pageError', 'historyDown'])('%s strikes a search, though it is a POST', async (fault) => {
  const site = await openPostback();
  await site.setFaults({ [fault]: true });
  expect((await site.press('TransactionHistoryFG', 'SEARCH')).status).toBe(503);
});
