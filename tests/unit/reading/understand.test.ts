import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { understand } from '../../../electron/assistant/reading/understand.ts';
import { MAX_MESSAGE_LENGTH } from '../../../shared/app/conversation.ts';
import { requestSchema } from '../../../shared/tasks/requests.ts';

const plain = (rupees: number) => ({ kind: 'exact', minor: rupees * 100 });
const inr = (rupees: number) => ({ ...plain(rupees), currency: 'INR' });
const of = (type: string) => (payee?: string, amount?: object, more?: object) => ({ type, payee, amount, ...more });
const [bill, card, transfer] = [of('BILL_PAY'), of('CARD_PAY'), of('TRANSFER')];
const profile = (field: string, value?: string) => ({ type: 'PROFILE_UPDATE', field, value });
const due = { kind: 'due' };

function reads(cases: [text: string, ...requests: object[]][]) {
  test.each(cases)('reads “%s”', (text, ...requests) => {
    expect({ ...understand(text), unsure: undefined }).toEqual({ kind: 'requests', requests });
  });
}

describe('a bill', () => {
  reads([
    ['Pay my Adani Power bill of 500 rupees', bill('Adani Power', inr(500))],
    ['PLS PAY ADANI POWER RS.500/- ASAP', bill('Adani Power', inr(500))],
    ['Hi, could you please pay ₹1,200 towards my tata power bill? Thanks!', bill('Tata Power', inr(1200))],
    ['pya my adnai power bil 500', bill('Adani Power', plain(500))],
    ['pay airtle 499', bill('Airtel', plain(499))],
    ['pay my electrcity bill', bill('electricity')],
    ['clear the light bill in full', bill('electricity', due)],
    ['pay the amount due on my BESCOM electricity bill', bill('BESCOM', due)],
    ['pay mahavitaran 2k from my savings account', bill('MSEDCL', plain(2000), { source: 'savings' })],
    ['use my savings account to pay the gas bill', bill('gas', undefined, { source: 'savings' })],
    ['pay my water bill with my credit card', bill('water', undefined, { source: 'credit card' })],
    ['pay my Foo Energy bill', bill('Foo Energy')],
    ['pay my Rao and Sons bill', bill('Rao and Sons')],
    ['pay airtel broadband 999', bill('Airtel broadband', plain(999))],
    ['pay my broadband bill to Airtel', bill('Airtel broadband')],
    ['pay 500 to Adani Power for electricity', bill('Adani Power', plain(500))],
    ['pay 500 for electricity', bill('electricity', plain(500))],
    ['pay Tata Power for the shop', bill('Tata Power', undefined, { connection: 'shop' })],
    ['pay tata power home connection 800', bill('Tata Power', plain(800), { connection: 'home' })],
    ['pay my shop electricity bill', bill('electricity', undefined, { connection: 'shop' })],
    ['pay BESCOM consumer number 1234567', bill('BESCOM', undefined, { connection: '1234567' })],
    ['pay BESCOM consumer no. 1234567 amount 640', bill('BESCOM', plain(640), { connection: '1234567' })],
    ['recharge 98765 43210 with 299', bill('mobile', plain(299), { connection: '9876543210' })],
    ['recharge my jio for 239', bill('Jio', plain(239))],
    ['pay my loan EMI', bill('loan')],
    ['pay my home loan', bill('home loan')],
    ['pay my LIC premium', bill('LIC')],
    ['pay my monthly gas bill', bill('gas')],
    ['pay my March 2026 electricity bill', bill('electricity')],
    ['pay my gas bill, it is due tomorrow', bill('gas')],
    ['pay my gas bill, last month it was 900', bill('gas')],
    ['pay my gas bill. The amount is 640', bill('gas', plain(640))],
    ['my gas bill is due, pay it', bill('gas')],
    ["don't forget to pay the water bill", bill('water')],
    ['I need my water bill paid', bill('water')],
    ['make a payment of 500 to Adani Power', bill('Adani Power', plain(500))],
    ['Adani Power 500', bill('Adani Power', plain(500))],
    ['pay Airtel 500, not Jio', bill('Airtel', plain(500))],
    ['pay Airtel or Jio 500', bill(undefined, plain(500))],
    ['pay 500 to Airtel, sorry, Jio', bill(undefined, plain(500))],
    ['pay my HESCOM bill', bill('HESCOM')],
    ['pay my BASCOM bill', bill('BASCOM')],
    ['pay a bill', bill()],
    ['pay Adani Total Gas', bill('Adani Total Gas')],
    ['Tata Play recharge 400', bill('Tata Play', plain(400))],
    ['pay Jio 299. Yes, pay it', bill('Jio', plain(299))],
  ]);
});

describe('a card', () => {
  reads([
    ['pay my credit card bill', card()],
    ['pay off my credit card', card()],
    ['pay the total amount due on my credit card', card(undefined, due)],
    ['pay the minimum amount due on my HDFC credit card', card('HDFC', { kind: 'minimum' })],
    ['pay my card in full, not the minimum', card(undefined, due)],
    ['pay more than the minimum on my card', card()],
    ['pay 5000 to my card ending 4321', card('4321', plain(5000))],
    ['pay my credit card 4321', card()],
  ]);
});

describe('gold', () => {
  const grams = (tenThousandths: number) => ({ kind: 'grams', tenThousandths });
  reads([
    ['buy gold worth ₹500', { type: 'GOLD_BUY', amount: inr(500) }],
    ['invest 2k in digital gold', { type: 'GOLD_BUY', amount: plain(2000) }],
    ['buy 24k gold for 1000', { type: 'GOLD_BUY', amount: plain(1000) }],
    ['buy 24k gold', { type: 'GOLD_BUY' }],
    ['get me half a gram of gold', { type: 'GOLD_BUY', amount: grams(5000) }],
    ['sell 1.25g of my gold', { type: 'GOLD_SELL', amount: grams(12500) }],
    ['sell all my gold', { type: 'GOLD_SELL' }],
    ['buy 1 tola gold', { type: 'GOLD_BUY' }],
  ]);
});

describe('a transfer', () => {
  reads([
    ['send Priya 500', transfer('Priya', plain(500))],
    ['pay Rahul 2k', transfer('Rahul', plain(2000))],
    ['send 500 to Advani', transfer('Advani', plain(500))],
    ['tranfer Rs 15,000 to Mr. A K Sharma for rent', transfer('Mr. A K Sharma', inr(15000), { note: 'rent' })],
    ['pay rent 15000 to Ramesh', transfer('Ramesh', plain(15000), { note: 'rent' })],
    ['send Priya 500 for the electricity bill', transfer('Priya', plain(500), { note: 'electricity bill' })],
    ['send 500 to Priya with note flat 302', transfer('Priya', plain(500), { note: 'flat 302' })],
    ['send my friend Rahul 500 via IMPS', transfer('Rahul', plain(500))],
    ["transfer 500 to Priya's account", transfer('Priya', plain(500))],
    ['move 10k from salary to savings', transfer('savings', plain(10000), { source: 'salary' })],
    ['transfer 5000 to my savings account from my salary a/c', transfer('savings', plain(5000), { source: 'salary' })],
    ['transfer 500 between savings and salary', transfer(undefined, plain(500))],
    ['send 500 to 9876543210', transfer('9876543210', plain(500))],
    ['send 500 to priya@okbank', transfer('priya@okbank', plain(500))],
    ['send money to Priya', transfer('Priya')],
    ['send 500 to Priya or Rahul', transfer(undefined, plain(500))],
    ['send 500 to Priya, sorry, Rahul', transfer(undefined, plain(500))],
    ['send 500 to Priya because I owe Rahul', transfer('Priya', plain(500))],
    ['I want to make a transfer', transfer()],
  ]);
});

describe('a new payee or a profile change', () => {
  const priya = { type: 'PAYEE_ADD', payee: 'Priya Sharma', accountNumber: '123456789012', ifsc: 'HDFC0001234' };
  reads([
    ['add payee Priya Sharma account number 123456789012 IFSC HDFC0001234', priya],
    ['Add Priya Sharma as a beneficiary, ifsc: hdfc0001234, a/c 1234 5678 9012', priya],
    ['add a new payee', { type: 'PAYEE_ADD' }],
    ['add payee Priya, IFSC HDFC123', { type: 'PAYEE_ADD', payee: 'Priya', ifsc: 'HDFC123' }],
    ['update my phone number to +91 98765-43210', profile('phone', '9876543210')],
    ['change my mobile from 9876543210 to 9123456780', profile('phone', '9123456780')],
    ['my new number is 09876543210', profile('phone', '9876543210')],
    ['change my phone to 12345', profile('phone', '12345')],
    ['change my email address to Asha.Rao+bank@example.com please', profile('email', 'Asha.Rao+bank@example.com')],
    ["change my email to o'neil@example.com.", profile('email', "o'neil@example.com")],
    ['update my email to asha@', profile('email', 'asha@')],
    ['update my address', profile('address')],
    ['my phone number has changed to 9876543210', profile('phone', '9876543210')],
    ['change my address to 12 Church St, Check Post, Pune', profile('address', '12 Church St, Check Post, Pune')],
    [
      'Change my address to Flat 4-B, Rose and Lily Apts, next to Friday Market, Pune 411001.',
      profile('address', 'Flat 4-B, Rose and Lily Apts, next to Friday Market, Pune 411001'),
    ],
    ['change my address from 1 Old Road to 2 New Road, Pune', profile('address', '2 New Road, Pune')],
  ]);
});

describe('an enquiry', () => {
  reads([
    ["what's my current balance?", { type: 'BALANCE' }],
    ['how much do I have in savings', { type: 'BALANCE', source: 'savings' }],
    ['show my last 5 transactions', { type: 'TRANSACTIONS' }],
    ['when is my water bill due', { type: 'BILLS_DUE', payee: 'water' }],
    ['mini statement', { type: 'TRANSACTIONS' }],
    ['which bills are due this week?', { type: 'BILLS_DUE', dueBy: 'week' }],
    ['what bills do I have to pay', { type: 'BILLS_DUE' }],
    ['how much is my electricity bill', { type: 'BILLS_DUE', payee: 'electricity' }],
  ]);
});

describe('every bill that is due', () => {
  const all = (dueBy: string, more?: object) => ({ type: 'BILL_PAY', dueBy, ...more });
  reads([
    ['pay all bills due this week', all('week')],
    ['pay all bills due in the next 3 days', all('week')],
    ['pay whatever is overdue', all('today')],
    ['clear everything due this month', all('month')],
    ['pay my bills from savings', all('any', { source: 'savings' })],
    ['pay all bills except Jio and the gas', all('any', { except: ['Jio', 'gas'] })],
    ['credit card chhod ke baaki sab bill bhar do', all('any', { except: ['card'] })],
    ['pay all my bills under 1000', all('any', { underMinor: 1000_00 })],
    ['Please pay all my pending bills, but leave the LIC, as the agent is coming.', all('any', { except: ['LIC'] })],
    ['Pay all my bills. Do not pay LIC.', all('any', { except: ['LIC'] })],
    ['I have already paid Jio. Pay all the other bills.', all('any', { except: ['Jio'] })],
    ['sab bill bhar do, gas rehne do', all('any', { except: ['gas'] })],
    ['pay all my Airtel bills', all('any', { only: ['Airtel'] })],
    ['pay the amount due', bill(undefined, due)],
    ['what is overdue?', { type: 'BILLS_DUE', dueBy: 'today' }],
  ]);
});

describe('doubt', () => {
  test('a time with no date, and a clause that may ask for more, are reported', () => {
    expect(understand('how much did I spend since Diwali')).toMatchObject({ kind: 'requests', unsure: true });
    expect(understand('Send Priya 500. Remind me about it.')).toMatchObject({
      requests: [transfer('Priya', plain(500))].map(({ type, payee }) => ({ type, payee })),
      unread: ['Remind me about it.'],
    });
  });

  test.each([
    'Hi, could you please pay ₹1,200 towards my tata power bill? Thanks!',
    'pya my adnai power bil 500 from my savings account',
    'send 500 to account number 1234567890, IFSC HDFC0001234 for rent',
    'buy 24k digital gold for 1000',
    'pay all bills due this week',
    'send 500 to Priya or Rahul',
    'pay Airtel 500 or 600',
    'show my last 5 transactions',
  ])('“%s” leaves none', (text) => {
    expect(understand(text)).not.toHaveProperty('unsure');
  });
});

describe('several requests', () => {
  reads([
    ['pay Adani Power 500 and Airtel 300', bill('Adani Power', plain(500)), bill('Airtel', plain(300))],
    ['pay my gas and water bills', bill('gas'), bill('water')],
    ['send 500 to Priya and 300 to Rahul', transfer('Priya', plain(500)), transfer('Rahul', plain(300))],
    ['send 500 to Priya and Rahul', transfer('Priya'), transfer('Rahul')],
    ['check my balance, then pay Jio 299', { type: 'BALANCE' }, bill('Jio', plain(299))],
    ['pay Jio 299 and buy gold for 100', bill('Jio', plain(299)), { type: 'GOLD_BUY', amount: plain(100) }],
    ["don't pay Airtel, pay Jio", bill('Jio')],
    ['send 500 to Priya, no wait, send 700 to Priya', transfer('Priya', plain(700))],
    ['my last payment failed. Pay Jio 299', bill('Jio', plain(299))],
    [
      'update my phone to 9876543210 and email to a@example.com',
      profile('phone', '9876543210'),
      profile('email', 'a@example.com'),
    ],
    ['add Priya as a payee and send her 500', { type: 'PAYEE_ADD', payee: 'Priya' }, transfer('Priya', plain(500))],
  ]);
});

describe('background', () => {
  reads([
    ['My daughter told me to use this. Kindly pay the LIC premium.', bill('LIC')],
    ['My LIC policy must not lapse. Kindly pay whatever is due.', bill('LIC', due)],
    ['My son has already paid the Jio bill. Only Airtel is left, so please pay that.', bill('Airtel')],
    ['I do not like to keep any debt. Please clear my credit card in full.', card(undefined, due)],
    ['Send 3,000 to Kiran. Sorry, it should be 3,500.', transfer('Kiran', plain(3500))],
    [
      'For the festival, send 1,001 each to Kiran and Asha',
      transfer('Kiran', plain(1001)),
      transfer('Asha', plain(1001)),
    ],
    ['send 5000 to Kiran for this month', transfer('Kiran', plain(5000))],
    ['gas rehne do, sirf adani ka bhar do', bill('Adani')],
    ['I am travelling tomorrow. Pay the gas bill.', bill('gas')],
    ['Last month I paid Airtel 700. Pay Jio.', bill('Jio')],
    ['The water bill came, it is 640. Pay it from savings.', bill('water', undefined, { source: 'savings' })],
    ['Rahul sent me 2000 last week. Send money to Priya.', transfer('Priya')],
    ['My son Rahul Verma is in Pune. Kindly send him 15000.', transfer('Rahul Verma', plain(15000))],
    ['I owe Meena 325 for the taxi. Send it to her.', transfer('Meena', plain(325), { note: 'taxi' })],
    [
      'His account number is 50100234567891. Send 900 to Kiran.',
      transfer('Kiran', plain(900), { accountNumber: '50100234567891' }),
    ],
    ['My cheque leaves are finished. Issue a new cheque book.', { type: 'ERRAND', goal: 'issue a new cheque book' }],
  ]);
});

test('a payee is never a word that was left over, unless the user has paid someone of that name', () => {
  for (const text of [
    'I want to make a payment',
    'send 500 to something',
    'pay half my credit card',
    'move 500 rand into cheque',
  ])
    expect(understand(text).requests?.[0]?.payee, text).toBeUndefined();
  expect(understand('send 500 to hope').requests[0].payee).toBeUndefined();
  expect(understand('send 500 to hope', undefined, { names: ['Hope Dsouza'] }).requests[0].payee).toBe('hope');
});

test('money that is to come in starts nothing', () => {
  for (const text of [
    'get 1500 from priya',
    'priya se 500 lene hain',
    'I want to request a payment',
    'priya owes me 3000',
  ])
    expect(understand(text).kind, text).toBe('reply');
});

test('a condition holds the payment back, and its figure is not the amount', () => {
  const onCondition = [{ type: 'TRANSFER', payee: 'Priya', amount: plain(2000) }];
  for (const text of [
    'transfer 2000 to Priya if the balance is above 50000',
    'Send Priya 2000. Only if my salary has come.',
  ])
    expect(understand(text), text).toMatchObject({ kind: 'reply', onCondition });
});

test('what the user chose for a clause is what it means, but it still cannot undo a refusal', () => {
  const chosen = { chosen: () => 'transfer' };
  expect(understand('should I send Kiran 40?')).toMatchObject({ kind: 'reply' });
  expect(understand('should I send Kiran 40?', undefined, chosen).requests).toEqual([transfer('Kiran', plain(40))]);
  expect(understand('do not send Kiran 40', undefined, chosen).topic).toBe('negated');
});

describe('a message that starts nothing', () => {
  const topics = {
    negated: [
      "don't pay Airtel",
      'do not send 500 to Priya',
      'no need to pay the gas bill',
      "I don't want to buy gold",
      "don't pay Airtel and send 500 to Priya",
      "pay Airtel 500. Actually, don't",
      'send Priya 500... never mind',
      "don't change my phone to 9876543210",
    ],
    'past-payment': ['I paid Airtel 500 yesterday', 'I already paid Rahul'],
    complaint: ['why did my transfer fail?', 'transfer of 500 to Priya failed', 'Jio charged me twice'],
    'money-question': [
      'what is the repo rate?',
      'is PPF better than an FD?',
      'should I buy gold?',
      'what is digital gold',
      'what is the minimum balance for a savings account',
      'what if I send 500 to Priya',
      'do I have to pay fees on my card',
      'how can I improve my credit score',
    ],
    recurring: [
      'pay Airtel 500 tomorrow',
      'Tomorrow, pay Airtel 500',
      'pay Airtel 500. Send it tomorrow',
      'pay Airtel 500 in January',
      'send Priya 500 every month',
      'pay Jio 299 on the 5th',
      'pay Jio and send Priya 500 on Monday',
      'buy gold for 500 monthly',
      'set up autopay for my gas bill',
    ],
    unsupported: [
      'if my balance is above 5000, pay Airtel 500',
      'buy gold when the price drops',
      'remind me to pay Airtel',
      'buy gold ETF for 5000',
      'buy silver for 500',
    ],
    help: ['how do I pay my electricity bill?', 'what can you do', 'help'],
    approval: ['approve', 'yes go ahead', 'ok, confirm the payment'],
    fraud: ["I've been cheated", 'someone called and asked for my OTP'],
    greeting: ['hello', 'Good morning!'],
    thanks: ['thanks a lot', 'ok thank you'],
    unknown: [
      '',
      'I will pay Airtel 500',
      'someone told me to send 500 to Priya',
      'In my day the gas bill was 40 rupees. Now we pay 900.',
      'pay attention',
      'paying rent builds credit',
      'move my meeting to 3',
      '20 dollars to pesos',
      'send a text to mom',
      'send 20 photos to Priya',
      'change my phone plan',
    ],
  };
  test.each(Object.entries(topics).flatMap(([topic, texts]) => texts.map((text) => [text, topic])))(
    '“%s” gets the %s reply',
    (text, topic) => {
      expect(understand(text)).toMatchObject({ kind: 'reply', topic });
    },
  );

  test.each([
    ['pay Airtel 500 tomorrow', 'BILL_PAY'],
    ['buy gold when the price drops', 'GOLD_BUY'],
    ['someone told me to send 500 to Priya', undefined],
    ['book a cab', undefined],
  ])('the nearest thing to “%s” is %s', (text, nearest) => {
    expect(understand(text).nearest).toBe(nearest);
  });

  test.each(['stop', 'Cancel!', 'never mind', 'no, cancel that payment please'])('“%s” is a stop', (text) => {
    expect(understand(text)).toEqual({ kind: 'stop' });
  });

  test('an over-long message is not read at all', () => {
    expect(understand('pay Jio 299'.padEnd(MAX_MESSAGE_LENGTH + 1)).kind).toBe('reply');
  });
});

test('any text gives a reply or well-formed requests', async () => {
  const pieces = `pay send buy gold to from for and not , . - ₹ 500 1.5 lakh two half Priya Airtel bill card my change
    phone address payee add note @ instead account spent since between last 31 March 2026 months compare all due same`.split(
    /\s+/,
  );
  const words = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'grapheme', maxLength: 3 })));
  await fc.assert(
    fc.property(words, (parts) => {
      const result = understand(parts.join(' '));
      if (result.kind === 'requests')
        expect(result.requests.map((one) => requestSchema.parse(one))).toEqual(result.requests);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
