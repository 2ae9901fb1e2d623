import * as fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { readWithModel } from '../../../electron/assistant/model/reading.ts';
import { QuestionTalk } from '../../../electron/assistant/questions/talk.ts';
import { readQuestion } from '../../../electron/assistant/reading/questions/question.ts';
import { understand } from '../../../electron/assistant/reading/understand.ts';
import { Books } from '../../../electron/books/books.ts';
import { Budget } from '../../../electron/books/budget/budget.ts';
import { WorthEdits } from '../../../electron/books/worth/worth-edits.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { cardSchema } from '../../../shared/app/conversation.ts';
import { speakIn } from '../../../shared/language.ts';
import { siteAt } from '../../../shared/banks/sites.ts';
import { paidByFinPilot } from './attempts.ts';

const TODAY = '2026-12-10';
const MONTHS = ['08', '09', '10', '11'];
let store, books, talk, messages, turn;

beforeEach(() => {
  vi.useFakeTimers({ now: new Date(2026, 11, 10, 12), toFake: ['Date'] });
  store = openThrowawayStore();
  books = new Books(store);
  messages = [];
  turn = Promise.resolve();
  const say = (_task, { text, card }) =>
    messages.push({ role: 'assistant', text: text.replace(/\s/g, ' '), card: card && cardSchema.parse(card) });
  talk = new QuestionTalk({
    books,
    store,
    planner: { mode: 'real', current: undefined },
    conversation: { messages, say },
    bankMode: 'real',
    inTurn: (work) => (turn = turn.then(work)),
    onError: (error) => {
      throw error;
    },
  });
});
afterEach(async () => {
  await books[Symbol.asyncDispose]();
  store[Symbol.dispose]();
  vi.useRealTimers();
  await speakIn('en');
});

async function book(
  account,
  rows,
  { owner = '', from = '2026-08-01', to = TODAY, balance = undefined, due = undefined } = {},
) {
  const statement = {
    account: { kind: 'bank', currency: 'INR', ...account },
    period: { from, to },
    due,
    closing: balance === undefined ? undefined : { balanceMinor: balance * 100, asOf: to },
    rows: rows
      .map(([date, description, rupees, reference]) => ({
        date,
        description,
        amountMinor: Math.round(rupees * 100),
        reference,
      }))
      .sort((a, b) => a.date.localeCompare(b.date)),
  };
  await books.add('real', 'file', statement, new AbortController().signal);
  await books.changeAccount((await books.overview('real')).accounts.at(-1).id, { owner });
}

const monthly = (day, description, rupees) => MONTHS.map((month) => [`2026-${month}-${day}`, description, rupees]);

/** Spending is 20,000 in each of August, September and November, less a refund of 300 in September, and 61,180 in October. */
async function household() {
  await book(
    { bank: 'HDFC', number: '1111' },
    [
      ...monthly('01', 'NEFT CR/ACME PVT LTD/SALARY', 100_000),
      ...monthly('03', 'UPI/GOPAL IYER/gopal@okaxis/amma', -10_000),
      ...monthly('05', 'ACH D- AXIS MUTUAL FUND', -5000),
      ...monthly('08', 'UPI/BESCOM/bescom@ybl', -1500),
      ...monthly('09', 'UPI/INDIAN OIL/iocl@ybl', -2000),
      ...monthly('11', 'UPI/UBER INDIA/uber@axisbank', -500),
      ['2026-12-02', 'UPI/SWIGGY/swiggy@icici', -250],
    ],
    { owner: 'Arjun', balance: 300_000 },
  );
  await book(
    { bank: 'SBI', number: '2222' },
    [...monthly('01', 'NEFT CR/GLOBEX LTD/SALARY', 60_000), ...monthly('14', 'UPI/BIGBASKET/bb@axisbank', -5000)],
    { owner: 'Meera', balance: 100_000 },
  );
  await book(
    { kind: 'card', bank: 'ICICI', number: '3333' },
    [
      ...monthly('15', 'SWIGGY BANGALORE IN', -400),
      ...monthly('16', 'ZOMATO LTD GURGAON IN', -600),
      ['2026-09-20', 'ZOMATO LTD GURGAON IN', 300],
      ['2026-10-18', 'CROMA MUMBAI IN', -40_000],
      ['2026-10-30', 'Interest Charges', -1000],
      ['2026-10-30', 'IGST-CI@18%', -180],
    ],
    { owner: 'Arjun', balance: -20_000 },
  );
}

async function ask(...texts) {
  for (const text of texts) {
    const understood = understand(text);
    if (!talk.take(text, understood)) for (const request of understood.requests) await talk.answer(request);
    await turn;
  }
  return messages.at(-1);
}

const labels = ({ card }) => card.suggestions.map(({ label }) => label);
const rupeesIn = (cell) => Number(cell.replace('−', '-').replace(/[^\d.-]/g, ''));

test('each kind of question gets the right figure, with its days', async () => {
  await household();
  for (const [question, answer] of [
    [
      'How much did we spend on Swiggy and Zomato?',
      /₹3,950 on Swiggy and Zomato \(1 Aug ?– ?10 Dec 2026\).*Zomato ₹2,100; Swiggy ₹1,850/,
    ],
    ['how much on petrol in November', /₹2,000 on Fuel \(November 2026\).*Indian Oil/],
    ['how much did we spend on electricity in October and November', /₹3,000 on Electricity/],
    ['average monthly spending', /₹30,220 a month \(4 whole months/],
    ['how many times did we order from Zomato in September', /one transaction \(September 2026\)/],
    ['what was our biggest purchase', /largest was ₹40,000 \(Croma, 18 Oct 2026\)/],
    ['which month did we spend the most', /^The most was October 2026: ₹61,180/],
    ['how much did we spend in October without shopping', /₹21,180.*I left out Shopping/],
    ['how much did Meera spend in November', /₹5,000 \(November 2026\).*for Meera/],
    ['how much did we spend from SBI in November', /₹5,000 \(November 2026\)/],
    ['how much did we spend on the card in November', /₹1,000 \(November 2026\)/],
    ['how much came in last month', /^Income came to ₹1,60,000.*Arjun ₹1,00,000; Meera ₹60,000/],
    ['what is Meera’s salary', /^Salary came to ₹60,000 \(November 2026\)/],
    ['how much have we put into SIPs so far', /₹20,000/],
    ['how much interest have I paid on my card', /₹1,180.*₹1,000 is interest and ₹180 is GST/],
    ['what was our savings rate in November', /₹1,40,000 saved.*87.5%/],
    ['what percent of our spending in November was on groceries', /^25%/],
    ['why was October so high', /₹61,180.*average of ₹19,900.*Shopping \+₹40,000, with ₹40,000 \(Croma/],
    ['compare this month with last', /₹250 .*against ₹20,000 .*only part.*10 Nov 2026\) it was ₹13,500/],
    [
      'what is our net worth',
      /₹4,00,000, which is ₹4,20,000 owned less ₹20,000 owed.*what your books show was paid in/,
    ],
    ['how much debt do we have', /^You owe ₹20,000/],
    ['can we afford a 1 lakh sofa', /^Not yet: you are paying costly interest on ICICI/],
    ['Meera ne November me kitna kharch kiya', /₹5,000 \(November 2026\)/],
    ['how much did we save in mutual funds', /Mutual funds came to ₹20,000/],
    ['how much did we save on groceries', /^I cannot narrow that[^₹]*$/],
    ['is Meera within budget', /^I cannot narrow that[^₹]*$/],
    ['how much did we spend on Myntra', /Myntra: the books have none/],
    ['how much did we spend in March', /^I cannot tell, because your books have nothing for March 2026/],
  ]) {
    messages.length = 0;
    expect.soft((await ask(question)).text, question).toMatch(answer);
  }
});

test('with no plan, the real books say what is affordable, whichever books are open', async () => {
  const rows = [...monthly('01', 'NEFT CR/ACME PVT LTD/SALARY', 100_000), ...monthly('08', 'UPI/BESCOM', -30_000)];
  await book({ bank: 'HDFC', number: '1111' }, rows, { balance: 300_000 });
  expect((await ask('can we afford a 1 lakh sofa')).text).toMatch(/^Yes: .* ₹20,000 more/);
  expect((await ask('can I afford an EMI of 80k')).text).toMatch(/^No: ₹80,000 a month is more than the ₹70,000/);
  books.setMode('practice');
  const last = await ask('can I afford a 12 lakh car');
  expect(last.text).toMatch(/^Not from savings today.*₹10,80,000 more/);
  expect(labels(last)).toEqual(['Make my plan']);
});

test('a follow-up changes only what it names', async () => {
  await household();
  expect((await ask('how much did we spend on Swiggy in November', 'and September?')).text).toMatch(
    /₹400 on Swiggy \(Sep/,
  );
  expect((await ask('what about Zomato')).text).toMatch(/₹300 on Zomato \(September/);
  expect((await ask('by month')).card.chart.points.map(({ minor }) => minor / 100)).toEqual([600, 300, 600, 600, 0]);
  for (const order of ['pay Airtel 500', 'send 500 to Rahul', 'and pay the gas bill', 'what is my balance?'])
    expect(talk.take(order, understand(order)), order).toBeUndefined();
});

describe('a word that the books do not know', () => {
  beforeEach(household);

  test('is asked about once, and can be changed', async () => {
    const asked = await ask('how much did we send my parents in November');
    expect(asked.text).toMatch(/^I do not know which transactions “parents” means/);
    expect(labels(asked)[0]).toBe('Gopal Iyer');
    expect((await ask('Gopal Iyer')).text).toMatch(/₹10,000 \(November 2026\)/);
    expect((await ask('how much did we send my parents in all')).text).toContain('₹40,000');
    await ask('Forget what “parents” means');
    expect((await ask('Uber and BESCOM')).text).toContain('₹8,000');
  });

  test('may be a person or a time', async () => {
    expect(labels(await ask('how much did my wife spend during Diwali', 'October 2026'))).toEqual(['Arjun', 'Meera']);
    expect((await ask('Meera')).text).toMatch(/₹5,000 \(October 2026\)/);
    expect((await ask('and me?')).text).toMatch(/₹56,180 \(October 2026\)/);
  });

  test.each([
    'how much did we spend on zorblax',
    'how much did we spend on daycare',
    'how much did we spend on organic groceries',
    'how much did we spend on Meera',
    'how much did we spend from the Kotak account',
    'how much did we spend on food since the wedding',
  ])('in “%s” gets no figure', async (question) => {
    const { text, card } = await ask(question);
    expect(text).not.toContain('₹');
    expect(card.waiting).toBeDefined();
  });
});

test('no reading loses a word that it does not know', () => {
  const questions = [
    'how much did we spend on food in May',
    'average monthly spending by person',
    'why was October so high',
    'what is our net worth',
    'set a budget of 5000 for groceries',
    'pichhle mahine kitna kharch hua',
  ];
  const kept = fc.property(fc.constantFrom(...questions), fc.nat(), (question, place) => {
    const words = question.split(' ');
    const text = words.toSpliced(place % (words.length + 1), 0, 'zorblax').join(' ');
    expect(JSON.stringify(readQuestion(text, { today: TODAY })), text).toContain('zorblax');
  });
  fc.assert(kept, { seed: 5, numRuns: 150 });
});

test('any grouping adds up to the total, and so do the transactions that it opens', async () => {
  const shops = 'SWIGGY,DMART,UBER,NETFLIX,AMAZON,AIRTEL,TATA POWER,BOOKMYSHOW,APOLLO PHARMACY,IRCTC'.split(',');
  const row = fc.tuple(fc.constantFrom(...MONTHS), fc.constantFrom(...shops), fc.integer({ min: 1, max: 900_000 }));
  const rows = (await fc.sample(row, { seed: 9, numRuns: 120 })).map(([month, shop, paise]) => [
    `2026-${month}-12`,
    `UPI/${shop}`,
    -paise / 100,
  ]);
  await book({ bank: 'HDFC', number: '1111' }, rows);
  const total = -rows.reduce((sum, each) => sum + each[2], 0);
  for (const by of ['category', 'merchant']) {
    const { card } = await ask(`how much did we spend in 2026 by ${by}`);
    expect(card.table.rows.reduce((sum, cells) => sum + rupeesIn(cells[2]), 0)).toBeCloseTo(total);
    expect((await books.spending(card.filter)).totalMinor / 100).toBeCloseTo(total);
  }
  const { points } = (await ask('by month')).card.chart;
  expect(points.reduce((sum, { minor }) => sum + minor / 100, 0)).toBeCloseTo(total);
  const compared = (await ask('compare our spending in October and November')).card.table.rows;
  const october = -rows.reduce((sum, [date, , rupees]) => sum + (date.startsWith('2026-10') ? rupees : 0), 0);
  expect(compared.reduce((sum, cells) => sum + rupeesIn(cells[1]), 0)).toBeCloseTo(october);
});

test('a budget is set for one category, checked and undone', async () => {
  await household();
  const limit = async () =>
    (await new Budget(store, books).month('real')).lines.find(({ id }) => id === 'dining').limitMinor;
  expect(labels(await ask('set a budget of 2000 for food'))).toEqual([
    'Set Groceries to ₹2,000',
    'Set Eating out to ₹2,000',
  ]);
  expect(await limit()).toBeNull();
  await ask(messages.at(-1).card.suggestions[1].says);
  expect((await ask('am I within my eating out budget?')).text).toContain('₹250 of ₹2,000, so ₹1,750 is left');
  const { card } = await ask('increase the eating out budget by 500');
  expect(await limit()).toBe(2500_00);
  await ask(card.suggestions[0].says);
  expect(await limit()).toBe(2000_00);
});

test('empty books offer a sync, and the question is answered after it', async () => {
  const empty = await ask('How much did I spend on food in November?');
  expect(empty.text).toMatch(/^I cannot tell[^₹]*$/);
  expect(labels(empty)).toEqual(['Sync my transactions']);
  await household();
  talk.booksSaved();
  talk.resume();
  talk.resume();
  await turn;
  expect(messages.slice(1).map(({ text }) => text)).toEqual([expect.stringContaining('₹6,000 on Food')]);
});

test('days that the books lack are named, and a month that they have not reached gives way to the last', async () => {
  await book({ bank: 'HDFC', number: '1111' }, [['2026-11-03', 'UPI/SWIGGY/swiggy@icici', -400]], {
    from: '2026-11-01',
    to: '2026-11-15',
  });
  expect((await ask('How much did I spend on food in November?')).text).toMatch(
    /₹400.*do not cover all of November 2026.*only 1 ?– ?15 Nov/,
  );
  expect((await ask('How much did I spend this month?')).text).toMatch(
    /^Your books have nothing yet for 1 ?– ?10 Dec 2026, so this is for November/,
  );
});

test('a comparison that is cut to where the books begin starts on a day that exists', async () => {
  const rows = ['2026-01-31', '2026-04-30'].map((date) => [date, 'UPI/SWIGGY/swiggy@icici', -400]);
  await book({ bank: 'HDFC', number: '1111' }, rows, { from: '2026-01-31' });
  const { text } = await ask('Compare my spending in April 2026 with January 2026');
  expect(text).toMatch(/₹400 \(30 Apr[^)]*\)/);
});

test('a card’s bill in another currency is not given as rupees', async () => {
  await household();
  const due = { date: '2026-12-20', totalMinor: 777_00 };
  await book({ kind: 'card', currency: 'USD', number: '4444' }, [['2026-11-20', 'COSTCO', -777]], { due });
  await talk.answer({ type: 'SPENDING', query: { asks: 'upcoming' } });
  expect(JSON.stringify(messages.at(-1))).not.toContain('₹777');
  expect(messages.at(-1).text).toContain('That leaves out what was in USD.');
});

test('an app and a loan leave no gap, and a loan’s statement gives its interest', async () => {
  await book({ bank: 'HDFC', number: '1111' }, [['2026-11-03', 'UPI/SWIGGY/swiggy@icici', -400]]);
  await book({ kind: 'upi-app', bank: 'PhonePe' }, [['2026-11-21', 'Paid to Zomato', -100]], {
    from: '2026-11-20',
    to: '2026-11-22',
  });
  await book({ kind: 'loan', bank: 'SBI' }, [['2026-11-30', 'INTEREST', -34_000]], {
    from: '2026-11-25',
    to: '2026-11-30',
    balance: -4_800_000,
  });
  const spent = await ask('How much did I spend in November?');
  expect(spent.text).toMatch(/^You spent ₹500 /);
  expect(spent.text).not.toContain('do not cover');
  expect((await ask('how much interest did we pay on the loan in November')).text).toContain('₹34,000');
});

test('a Hindi answer has no English in it', async () => {
  await household();
  await speakIn('hi');
  expect((await ask('हमने नवंबर में खाने पर कितना खर्च किया')).text).toMatch(/^[^a-z]*भोजन पर ₹6,000[^a-z]*$/i);
});

describe('whether something was paid', () => {
  const site = siteAt('https://bank.example');
  const account = { bank: 'HDFC', number: '1111' };

  test('FinPilot’s own payments count with no statement, and once with one', async () => {
    paidByFinPilot(store, site, 'Airtel', 700, 'happened', 'GB1');
    paidByFinPilot(store, site, 'Airtel', 99, 'not-happened');
    paidByFinPilot(store, site, 'Jio', 399, 'open');
    paidByFinPilot(store, site, 'Kavya Rao', 50, 'happened');
    expect((await ask('did I pay Airtel this month?')).text).toMatch(/^Yes: ₹700 to Airtel.*books are empty/);
    expect((await ask('did I pay Jio this month?')).text).toMatch(/^I cannot tell yet.*₹399.*not confirmed/);
    await book(account, [
      [TODAY, 'BBPS/Airtel/9867054321', -700, 'GB1'],
      [TODAY, 'BBPS/Jio/7021098765', -399],
    ]);
    expect((await ask('did I pay Airtel this month?')).text).toMatch(/^Yes: ₹700 .*the only such payment/);
    expect((await ask('did I pay Jio this month?')).text).toMatch(/^Yes: ₹399 .*the only such payment/);
    expect((await ask('did I pay Kavya this month?')).text).toMatch(/^Yes: ₹50 /);
  });

  test('a payment that was given back is none, and a no comes with the last one', async () => {
    await book(account, [
      ['2026-11-28', 'UPI/AIRTEL/airtel@icici', -650],
      ['2026-12-02', 'BBPS/Airtel/9867054321', -700, 'GB7000001'],
      ['2026-12-03', 'REVERSAL/GB7000001/Airtel', 700],
    ]);
    expect((await ask('did I pay Airtel this month?')).text).toMatch(
      /^I found no payment to Airtel.*was ₹650 to Airtel, on 28 Nov/,
    );
  });
});

test('a model may fill the query, but only with the user’s own words', async () => {
  await household();
  const text = 'tot up the dosh that vanished on Swiggy and Uber in November';
  const question = {
    asks: 'total',
    measure: null,
    subjects: ['Swiggy', 'Croma'],
    except: [],
    people: [],
    accounts: [],
    against: null,
    by: null,
  };
  const read = { type: 'SPENDING', payee: null, amount: null, when: 'in November', field: null, question };
  const model = { ask: () => Promise.resolve({ requests: [read], generalQuestion: false }) };
  const message = { text, own: { kind: 'reply', topic: 'unknown' }, mode: 'real' };
  await talk.answer((await readWithModel(model, message, new AbortController().signal)).requests[0]);
  expect(messages.at(-1).text).toMatch(
    /^You spent ₹900 on Swiggy and Uber \(November 2026\).*I passed over “tot, dosh”/,
  );
});

describe('questions as people type them', () => {
  const read = (text) => readQuestion(text, { today: TODAY });
  const typeOf = (text) => understand(text).requests?.[0].type;

  test('words about the past start no payment, and an order still does', () => {
    for (const text of ['water bills paid in 2025', 'LIC premium 2025', 'broadband bill in September'])
      expect(typeOf(text), text).toBe('SPENDING');
    for (const text of ["pay last month's electricity bill", 'clear the gas bill for November', 'LIC premium 2000'])
      expect(typeOf(text), text).toBe('BILL_PAY');
  });

  test('a follow-up keeps the days and the subject, and asks when there are none', async () => {
    await household();
    expect((await ask('which one was the largest?')).text).toContain('Which transactions do you mean?');
    const { text } = await ask('how many Uber rides in October?', 'what did that come to altogether?');
    expect(text).toMatch(/₹500 .*October 2026/);
  });

  test('a remark is passed over, but never widens a total', () => {
    expect(read('we are moving house soon, what did we spend on fuel?').subject).toBe('fuel');
    expect(read('October seems steep, why?').subject).toBeUndefined();
    expect(read('Bruno is costing a lot, how much did we spend in May?').subject).toBe('Bruno');
  });

  test('a name in the narrations is a subject', async () => {
    await book({ bank: 'HDFC', number: '1111' }, monthly('03', 'UPI/GOPAL IYER/gopal@okaxis/chinnu paati', -700));
    expect((await ask('how much did we send to Chinnu Paati?')).text).toContain('₹2,800');
  });

  test('a slip in a known word is read through', async () => {
    await household();
    expect((await ask('electrcity montly averge')).text).toContain('₹1,500 a month');
  });

  test('months with a dash are a range, which can be set against another year', () => {
    expect(read('compare fuel in Jan-Feb 2026 with the same period of 2024')).toMatchObject({
      subject: 'fuel',
      period: { from: '2026-01-01', to: '2026-02-28' },
      against: { from: '2024-01-01', to: '2024-02-29' },
    });
  });

  test('a loan to a friend, and months that fell short', async () => {
    expect(read('has Kiran repaid what I lent him?')).toMatchObject({ asks: 'owed', subject: 'Kiran' });
    await book({ bank: 'HDFC', number: '1111' }, [
      ...monthly('01', 'NEFT CR/ACME PVT LTD/SALARY', 30_000),
      ['2026-10-18', 'CROMA MUMBAI IN', -40_000],
    ]);
    expect((await ask('was there a month when our expenses exceeded our income?')).text).toMatch(
      /^Spending was more than income in October 2026 \(₹10,000\)\./,
    );
  });

  test('take-home is salary, and investments at cost say so first', async () => {
    expect(read('how much do we take home?').subject).toBe('salary');
    await household();
    expect((await ask('what is the value of our mutual funds?')).text).toMatch(/^I know only what was paid in/);
  });
});

describe('a subject among other words', () => {
  const subjectOf = (text) => readQuestion(text, { today: TODAY, owners: ['Meera'] }).subject;

  test.each([
    ['is saal bahar ke khane par kitna gaya', 'eating out'],
    ['नवंबर में बाहर खाने पर कितना खर्च हुआ', 'eating out'],
    ['daal pe kitna kharcha hua', 'daal'],
    ['bhai ke liye kitna kharch kiya', 'bhai'],
    ['what did we spend on a present in May', 'present'],
    ['what did we spend on him in May', 'him'],
    ['want the rent total for my HRA claim', 'rent'],
    ['what did Meera put in her NPS', 'NPS'],
    ['how much did we pay for tax filing', 'tax filing'],
  ])('%s', (text, subject) => expect(subjectOf(text)).toBe(subject));

  test('known names with a total or a comparison are a question', async () => {
    await household();
    expect((await ask('swiggy, zomato and uber combined for all of the month of November')).text).toContain('₹1,500');
    expect((await ask('Are we buying more from Swiggy or Zomato?')).text).toContain('₹2,100');
  });

  test('an unknown word before "wise" groups by merchant', () => {
    expect(readQuestion('fuel pump wise', { today: TODAY })).toMatchObject({ by: 'merchant' });
  });

  test('a return is the XIRR of what has a value', async () => {
    await new WorthEdits(store, books).save('real', {
      ...{ kind: 'fund', name: 'Index fund', owner: '', currency: 'INR', counted: true, isNew: false, payees: [] },
      values: [{ date: TODAY, valueMinor: 11_000_00 }],
      flows: [{ date: '2025-12-10', amountMinor: -10_000_00 }],
    });
    expect((await ask('what returns did our investments give?')).text).toMatch(
      /10% a year.*₹10,000 put in is worth ₹11,000/,
    );
  });

  test('a return is not guessed from what was paid in', async () => {
    await household();
    expect((await ask('how much profit have my mutual funds made?')).text).toMatch(/^I cannot tell the return/);
  });
});

test('a second sentence keeps the subject of the question before it', () => {
  const queries = (text) => understand(text, '2027-01-02').requests.map(({ query }) => query);
  expect(queries('what did we pay the dentist? how much')).toMatchObject([{ subject: 'dentist' }]);
  expect(queries('is fuel costing us more than last year? compare june 2026 with june 2025').at(-1)).toMatchObject({
    asks: 'compare',
    subject: 'fuel',
  });
});
