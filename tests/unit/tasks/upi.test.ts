import { Household } from './household.ts';
import { expect, test } from 'vitest';
import { bookkeeperOf } from '../../../electron/assistant/records/bookkeeper.ts';
import { localDate } from '../../../shared/dates.ts';

const last = (home: Household) => home.assistant.state.messages.at(-1);
const states = (home: Household) => home.tasks.map(({ state }) => state);

async function upTo(home: Household, text: string) {
  await home.say(text);
  await home.pass(20_000);
  return last(home).text;
}

async function showQr(home: Household, text: string) {
  const warnings = await upTo(home, text);
  await home.say('Show the QR');
  return warnings;
}

function paidByPhone(home: Household, payee: string, rupees: number) {
  const reference = `UTR${String(9000 + home.bank.ledger.length)}`;
  home.bank.ledger.push({ payee, rupees, reference, date: localDate(new Date()), task: undefined });
}

test('with no UPI form, a QR follows the warnings, and only a row with its id settles it', async () => {
  using home = new Household();
  await home.proveRecords();
  const warnings = await showQr(home, 'upi://pay?pa=shop@ybl&pn=Priya%20Sharma&am=250&url=https://example.com');
  expect(warnings).toMatch(/first payment to shop@ybl[^]*real money/);
  expect(last(home).card).toMatchObject({ link: 'upi://pay?pa=shop@ybl&pn=Priya%20Sharma&am=250.00&cu=INR' });

  await home.pass(300_000);
  for (const other of ['Priya Sharma', 'shop2@ybl', '']) paidByPhone(home, other, 250);
  await home.pass(600_000);
  expect([states(home), last(home).card.kind]).toEqual([['COMPLETED', 'UNCONFIRMED'], 'upi-qr']);
  expect(await upTo(home, 'shop@ybl 250')).toContain('still unconfirmed');
  await home.say('Do not pay');

  home.crash();
  paidByPhone(home, 'shop@ybl', 250);
  await home.pass(600_000);
  expect(states(home)).toEqual(['COMPLETED', 'COMPLETED', 'CANCELLED']);
  expect(await upTo(home, 'shop@ybl 250')).toContain('second payment');
  expect(home.errors).toEqual([]);
});

test('a statement of another account settles a QR', async () => {
  using home = new Household();
  await showQr(home, 'shop@ybl 250');
  const rows = [
    { date: localDate(new Date()), description: 'UPI-THE SHOP-shop@ybl-410512345678', amountMinor: -250_00 },
  ];
  const statement = { account: { kind: 'bank', currency: 'INR' }, rows, warnings: [] };
  const added = bookkeeperOf(home.books).add({
    mode: 'practice',
    source: 'other.csv',
    name: 'Other',
    others: [],
    statement,
  });
  await home.pass(2000);
  await added;
  expect(home.tasks).toMatchObject([{ state: 'COMPLETED', receipt: { evidence: 'statement' } }]);
});

test('a QR keeps to the limits, and carries a scam’s warning', async () => {
  using home = new Household();
  expect(await upTo(home, 'upi://pay?pa=shop@ybl&am=400000')).toContain('not under your limit');
  expect(await upTo(home, '150000')).toMatch(/link asks for ₹4,00,000[^]*UPI usually allows/);
  await home.say('stop');
  await home.say('Send 2500 to cbi@ybl for customs clearance. The officer says my parcel has drugs in it.');
  expect(await upTo(home, 'I have checked, go on')).toContain('looks like a scam');
});

test('a link answers no open question, and an id does', async () => {
  using home = new Household();
  await home.say('Send money to Priya');
  await home.say('upi://pay?am=900');
  expect(last(home).text).toContain('does not say who');
  await upTo(home, 'upi://pay?pa=shop@ybl&am=900');
  expect([home.dialog, states(home)]).toEqual([undefined, ['CANCELLED', 'NEEDS_USER']]);
  await home.say('stop');
  await home.say('send 300 to Priya on 9876501234');
  expect(await upTo(home, 'priya@okaxis')).toContain('₹300 to priya@okaxis');
});

test.each(['yes', 'add, then pay'])('“%s” takes up the offer to add someone new', async (answer) => {
  using home = new Household();
  await home.say('Send 5000 to Kiran Bedi, account 123456789012, IFSC HDFC0001234');
  expect(last(home).card.choices).toMatchObject([{ label: 'Add, then pay' }]);
  await upTo(home, answer);
  expect(home.tasks.map(({ request }) => request)).toMatchObject([
    { type: 'TRANSFER' },
    { type: 'PAYEE_ADD', payee: 'Kiran Bedi', accountNumber: '123456789012', thenPay: { amount: { minor: 5000_00 } } },
  ]);
});
