import { Household } from '../tasks/household.ts';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tokenize } from '../../../electron/assistant/reading/tokens.ts';
import { understand } from '../../../electron/assistant/reading/understand.ts';
import { readSought } from '../../../electron/assistant/reading/values/sought.ts';
import { readGold } from '../../../electron/bank/read/gold.ts';
import { answerFromRows } from '../../../electron/tasks/answers/from-rows.ts';
import { receiptCopy, receiptHtml, receiptText } from '../../../electron/tasks/paying/receipt-copy.ts';
import { storyOf } from '../../../renderer/history/story.ts';
import { maskAccounts } from '../../../shared/privacy/masking.ts';
import { money } from '../../../shared/money.ts';
import { page } from '../bank/pages.ts';

const TODAY = '2026-06-20';
const last = (home: Household) => home.assistant.state.messages.at(-1);
async function pay(home: Household, words: string) {
  await home.say(words);
  await home.answer('approve');
}
async function ask(home: Household, words: string) {
  await home.say(words);
  await home.pass(8000);
  return last(home);
}

describe('reading', () => {
  test.each([
    ['has my salary come?', { income: 'salary' }],
    ['पेंशन आई या नहीं', { income: 'pension' }],
    ['has Priya’s 4000 arrived?', { party: 'Priya', minor: 4000_00 }],
    ['Priya ke 4000 aaye kya', { party: 'Priya', minor: 4000_00 }],
    ['did I get the refund from Amazon', { party: 'Amazon', income: 'refund' }],
  ])('%s', (text, values) => {
    expect(understand(text, TODAY).requests).toEqual([
      { type: 'TRANSACTIONS', sought: { asks: 'arrived', ...values } },
    ]);
  });

  test.each([
    ['my payees', 'PAYEES'],
    ['my gold', 'GOLD_HELD'],
    ['gold rate today', 'GOLD_RATE'],
  ])('%s', (text, type) => expect(understand(text).requests).toEqual([{ type }]));

  test('a reference is never a sum, nor a sum a reference', async () => {
    const read = (text: string) => readSought(tokenize(text), 'went', TODAY);
    await fc.assert(
      fc.property(
        fc.stringMatching(/^([A-Z]{4}\d{8,14}|[1-9]\d{11})$/),
        fc.integer({ min: 100, max: 9e6 }),
        (reference, sum) => {
          expect(read(`status of ${reference}`)).toEqual({ asks: 'went', reference });
          expect(read(`did Rs${sum} go through`)).toEqual({ asks: 'went', minor: sum * 100 });
        },
      ),
      { seed: 18, numRuns: 60 },
    );
  });
});

describe('an answer from rows', () => {
  const row = (date, description, rupees, more = {}) => ({
    ...{ date, description, amount: money(Math.abs(rupees) * 100), status: 'done', account: 'Savings 50100234564821' },
    ...{ direction: rupees < 0 ? 'debit' : 'credit', ...more },
  });
  const told = (sought, ...rows) => answerFromRows(sought, { rows, from: '2026-03-12', to: TODAY, today: TODAY });
  const salary = { asks: 'arrived', income: 'salary' };
  const priya = { asks: 'arrived', party: 'Priya', minor: 4000_00 };

  test('a list has every row of the party, either way, and adds them up', () => {
    const rows = [
      row('2026-06-09', 'SWIGGY', -400),
      row('2026-06-05', 'RENT', -9000),
      row('2026-06-02', 'SWIGGY', 150),
    ];
    const { text, card } = told({ asks: 'listed', party: 'Swiggy' }, ...rows);
    expect(text).toMatch(/: 2\. ₹400 went out\. ₹150 came in/);
    expect(card.table.rows).toHaveLength(2);
  });

  test.each([
    [salary, row('2026-06-01', 'NEFT/ACME/SALARY', 90_000), /^Yes\. ₹90,000 came in on 1 Jun/],
    [salary, row('2026-05-01', 'NEFT/ACME/SALARY', 90_000), /^Not yet this month.*1 May/],
    [salary, row('2026-06-19', 'TRF FROM/Salary Account/XX4821', 5000), /I found nothing/],
    [salary, row('2026-06-19', 'IMPS/MAID SALARY', -5000), /I found nothing/],
    [priya, row('2026-06-19', 'UPI/PRIYA SHARMA', 4000), /^Yes/],
    [{ ...priya, party: 'प्रिया' }, row('2026-06-19', 'UPI/PRIYA SHARMA', 4000), /^Yes/],
    [priya, row('2026-05-19', 'UPI/PRIYA SHARMA', 4000), /^Not in the last 7 days.*19 May/],
    [priya, row('2026-06-19', 'UPI/PRIYA SHARMA', -4000), /I found nothing/],
    [priya, row('2026-06-19', 'UPI/PRIYA SHARMA', 400), /I found nothing.*other amounts/],
    [priya, row('2026-06-19', 'UPI/9876', 4000), /I found nothing.*do not carry that name/],
    [priya, row('2026-06-19', 'UPI/PRIYA', 4000, { status: 'pending' }), /^Not yet\./],
    [priya, row('2026-06-19', 'UPI/PRIYA', 4000, { status: 'reversed' }), /^No\./],
    [priya, row('2026-06-19', 'UPI/PRIYA', 4000, { direction: undefined }), /could not tell money in/],
    [{ asks: 'arrived' }, row('2026-06-19', 'INTEREST', 12), /^The latest money in/],
    [{ asks: 'went', reference: '612345678901' }, row('2026-06-19', 'UPI/9612345678901', -5), /I found nothing/],
    [{ asks: 'pending' }, row('2026-06-19', 'NEFT', -5, { status: 'pending' }), /1 pending, and 0 failed/],
  ])('%j in %j', (sought, only, words) => expect(told(sought, only).text).toMatch(words));

  test('a complaint has the reference whole and the account masked', () => {
    const debit = row('2026-06-18', 'IMPS/Priya Sharma/99887766554433', -4000, { reference: '612345678901' });
    const { card } = told({ ...priya, asks: 'not-received' }, debit);
    expect(card.text).toMatch(/₹4,000[^]*18 Jun 2026[^]*••4433[^]*Savings ••4821\nReference: 612345678901/);
  });

  test('a debit that came back gets no complaint', () => {
    const rows = [4000, -4000].map((sum) => row('2026-06-18', 'IMPS/Priya', sum, { reference: 'AB123456' }));
    expect(told({ asks: 'not-received', reference: 'AB123456' }, ...rows).card.kind).toBe('table');
    expect(told({ ...priya, asks: 'not-received' }, ...rows).card.kind).toBe('table');
  });
});

test('a gold page gives a gram’s rates, and no rate of another unit', () => {
  const read = (...lines: string[]) => readGold(page(lines), 'INR');
  expect(
    read('Gold Balance', '1.5000 gms', 'Buy price: ₹12,450.00 + 3% GST', 'Sale Rate per gm', 'Rs. 12,100.00'),
  ).toEqual({
    held: 15_000,
    buy: money(12_450_00),
    beforeTax: true,
    sell: money(12_100_00),
  });
  expect(read('Rate per 10 g', '₹1,24,500', 'Balance', '5,000.00', 'Price: ₹1,45,000 per tola')).toBeUndefined();
});

describe('in the chat', () => {
  test('a payment’s buttons lead to its receipt and to a complaint', async () => {
    using home = new Household();
    await pay(home, 'Send 500 to Priya');
    await pay(home, 'Send 900 to Rahul');
    const { reference } = home.bank.ledger[0];
    const [receipt, complaint] = (await ask(home, `status of ${reference}`)).card.suggestions;
    expect((await ask(home, receipt.says)).card).toMatchObject({ receipt: { reference }, taskId: home.tasks[0].id });
    expect((await ask(home, complaint.says)).card.text).toMatch(
      RegExp(`has not received it[^]*Reference: ${reference}`),
    );
    expect((await ask(home, 'he says he never got the money')).card.text).toContain('Rahul Mehta');
    expect(home.bank.ledger).toHaveLength(2);
  });

  test('what was paid elsewhere is found at the bank', async () => {
    using home = new Household();
    home.bank.ledger.push({
      payee: 'Anil Rao',
      rupees: 750,
      reference: 'UTR4455667',
      date: '2026-06-09',
      task: undefined,
    });
    expect((await ask(home, 'status of UTR4455667')).text).toMatch(/^₹750 left your account on 9 Jun/);
    expect((await ask(home, 'Anil never got the 750 I sent')).card.text).toContain('Reference: UTR4455667');
  });

  test('an unconfirmed payment is listed, and has no receipt', async () => {
    using home = new Household();
    await pay(home, 'Send 100 to Priya');
    home.bank.fault = 'false-success';
    await pay(home, 'Send 500 to Priya');
    expect((await ask(home, 'give me the receipt')).text).toContain('has no receipt yet');
    expect((await ask(home, 'did it go through?')).card.kind).toBe('unconfirmed');
    expect((await ask(home, 'anything pending or failed?')).text).toMatch(/₹500 to Priya Sharma”.*not confirmed/);
  });

  test('a payment that was rejected gets no complaint', async () => {
    using home = new Household();
    await home.say('Send 900 to Rahul');
    await home.answer('reject');
    expect((await ask(home, 'Rahul never got the 900 I sent')).text).toContain('No money moved');
  });

  test('one message’s payments are told together, and History tells each in plain words', async () => {
    using home = new Household();
    await pay(home, 'Send 500 to Priya and send 900 to Rahul');
    await home.answer('reject');
    expect((await ask(home, 'did it go through?')).text).toBe('1 of those 2 payments went through.');
    const [task] = home.tasks;
    expect(storyOf(task, home.store.audit.forTask(task.id)).map(({ text }) => text)).toEqual(
      [/^You said/, /^You approved: Send ₹500/, /^FinPilot began/, /Sent to Priya Sharma: ₹500/].map((words) =>
        expect.stringMatching(words),
      ),
    );
  });
});

describe('a receipt for others', () => {
  const task = (lines: [string, string][], more = {}) => ({
    ...{ state: 'COMPLETED', siteName: 'Bank', request: { type: 'TRANSFER' }, ...more },
    receipt: {
      ...{ title: 'Sent to <b>Priya</b>', mode: 'practice', at: '2026-06-10T09:00:00Z', amount: money(500_00) },
      ...{ reference: '612345678901', evidence: 'history', lines: lines.map(([label, value]) => ({ label, value })) },
    },
  });

  test.each([
    ['Savings 50100234564821 (₹2,41,300.50)', 'Savings ••4821'],
    ['50100234564821 - Avl Bal 2,41,300.50', '••4821'],
    ['Savings — ₹2,41,300', 'Savings'],
    ['4375 5512 3456 9012', '••9012'],
    ['9876543210@ybl', '••3210@ybl'],
    ['₹12,450.50', '₹12,450.50'],
    ['HDFC0001234', 'HDFC0001234'],
  ])('%s', (value, shown) => expect(receiptText(receiptCopy(task([['From', value]])))).toContain(`From: ${shown}\n`));

  test('says that it is practice, keeps the reference, and keeps a name as text', async () => {
    const copy = receiptCopy(task([]));
    expect(receiptText(copy)).toMatch(/^Practice only[^]*Reference: 612345678901/);
    expect(await receiptHtml(copy)).not.toContain('<b>');
  });

  test('is refused once the payment is reversed', () => {
    expect(() => receiptCopy(task([], { state: 'FAILED' }))).toThrow('no receipt now');
  });

  test('no account number is left, wherever it stands', async () => {
    const words = fc.stringMatching(/^[a-z/(:. -]{0,8}$/).filter((text) => !/rs\.? ?$/i.test(text));
    await fc.assert(
      fc.property(words, fc.stringMatching(/^\d{5,18}$/), words, (before, number, after) => {
        expect(maskAccounts(before + number + after)).toBe(`${before}••${number.slice(-4)}${after}`);
      }),
      { seed: 18 },
    );
  });
});
