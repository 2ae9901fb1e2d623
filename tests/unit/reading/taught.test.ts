import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../bank-sandbox/core/random.ts';
import { choosing, understandAt } from '../../../electron/assistant/reading/taught.ts';
import { understand } from '../../../electron/assistant/reading/understand.ts';

const mark = { role: 'textbox', name: '', label: '' };
const taught = (goal: string, ...steps: object[]) => ({
  goal,
  on: '2026-05-01',
  plan: [],
  by: 'user',
  steps: steps.map((step) => ({ do: 'type', mark, ...step })),
});
const FD = 'open a fixed deposit for 2 years';
const STATEMENT = 'download last month’s statement';
const BOOK = 'order a cheque book';
const CARD = 'block my card';
const LOCKER = 'renew the locker';
const FASTAG = 'fastag top-up';
const POINTS = 'redeem my reward points';
const NOMINEE = 'add nominee Asha Rao';
const AUTOPAY = 'cancel autopay';
const PPF = 'top up my public provident fund';
const ALERTS = 'turn on SMS alerts';
const FORM = 'download form 16A';
const RECIPES = [
  taught(FD, { amount: true }, { options: ['Monthly payout', 'At maturity'] }, { options: ['Savings Account ••7733'] }),
  taught(STATEMENT, { slot: 'from' }, { slot: 'to' }, { options: ['PDF', 'Excel'] }),
  taught(BOOK, { options: ['25 leaves', '50 leaves'] }),
  taught(CARD),
  taught(LOCKER),
  taught(FASTAG, { amount: true }),
  taught(POINTS),
  taught(NOMINEE, { slot: 'said', between: ['nominee', ''] }),
  taught(AUTOPAY),
  taught(PPF, { amount: true }),
  taught(ALERTS),
  taught(FORM),
];

const TODAY = '2026-06-10';
const untaught = (text: string) => understand(text, TODAY);
const read = (text: string, recipes = RECIPES) =>
  understandAt(text, { recipes, untaught, withoutBank: (words) => words }, TODAY);
const started = (text: string, recipes = RECIPES) => read(text, recipes).requests?.[0];
const rupees = (whole: number) => ({ kind: 'exact', minor: whole * 100 });

describe('a taught errand', () => {
  test.each([
    ['open an FD of 20000 for 1 year', FD, 'open an FD for 1 year', 20_000],
    ['book a fixed deposit', FD, 'book a fixed deposit'],
    ['Please start a term deposit of Rs 1.5 lakh', FD, 'start a term deposit', 150_000],
    ['put 5000 in an FD with monthly payout', FD, 'put in an FD with monthly payout', 5000],
    ['Put 40,000 rupees in an FD for 400 days', FD, 'put in an FD for 400 days', 40_000],
    ['I want a new FD from my savings account', FD, 'get a new FD from my savings account'],
    ['mujhe 5000 ki FD karni hai', FD, 'get FD', 5000],
    ['2 saal ke liye 5000 ki fd kholo', FD, 'open for 2 year fd', 5000],
    ['एफ़डी खोलो', FD, 'open FD'],
    ['get my October statement', STATEMENT, 'get my October statement'],
    ['export my bank statement in Excel', STATEMENT, 'export my bank statement in Excel'],
    ['download the statement from 1 March to 15 March', STATEMENT, 'download the statement from 1 March to 15 March'],
    ['I need my e-statement for May', STATEMENT, 'get my e-statement for May'],
    ['pichle mahine ka statement download karo', STATEMENT, 'download last month statement'],
    ['अक्टूबर का स्टेटमेंट डाउनलोड करो', STATEMENT, 'download october statement'],
    ['I need 50 cheque leaves', BOOK, 'get 50 cheque leaves'],
    ['Can you request a new chequebook?', BOOK, 'request a new chequebook'],
    ['apply for a check book of 25 leaves', BOOK, 'apply for a check book of 25 leaves'],
    ['cheque book mangwao', BOOK, 'order cheque book'],
    ['चेक बुक मंगवाओ', BOOK, 'order cheque book'],
    ['freeze my card', CARD, 'freeze my card'],
    ['mera card block karo', CARD, 'block my card'],
    ['Renew the locker.', LOCKER, 'renew the locker'],
    ['extend my locker for 2 years', LOCKER, 'extend my locker for 2 years'],
    ['locker renewal', LOCKER, 'locker renewal'],
    ['locker renew karo', LOCKER, 'renew locker'],
    ['fastag top-up 500', FASTAG, 'fastag top-up', 500],
    ['recharge my FASTag with ₹1,000', FASTAG, 'recharge my FASTag', 1000],
    ['redeem 2000 reward points', POINTS, 'redeem 2000 reward points'],
    ['register nominee Vikram Shah', NOMINEE, 'register nominee Vikram Shah'],
    ['cancel my autopay', AUTOPAY, 'cancel my autopay'],
    ['top up my PPF with 12000', PPF, 'top up my PPF', 12_000],
    ['enable SMS alerts', ALERTS, 'enable SMS alerts'],
    ['get form 16A', FORM, 'get form 16A'],
  ])('is started by “%s”', (text, name, goal, whole?: number) => {
    const { amount, ...request } = started(text);
    expect(request).toEqual({ type: 'ERRAND', taught: name, goal });
    expect(amount?.minor).toBe(whole && whole * 100);
  });

  test('is started for another choice of the list that its name came from', () => {
    const recipes = [taught('request a cheque book', { slot: 'said', options: ['ATM', 'Cheque Book'] })];
    expect(started('Request an ATM card for me', recipes)?.taught).toBe('request a cheque book');
    expect(started('request a locker', recipes)?.taught).toBeUndefined();
  });

  test.each([
    'close my FD',
    'break my fixed deposit',
    'show my FDs',
    'renew my FD',
    'meri FD band karo',
    'open an RD of 500',
    'open a savings account',
    'what is the FD rate?',
    'how do I open an FD',
    'FD mat kholo',
    'open an FD if my salary has come',
    'my brother said to open an FD',
    'stop a cheque',
    'don’t order a cheque book',
    'order a cheque book, actually no',
    'cancel my cheque book order',
    'did I order a cheque book?',
    'check my cheque book request status',
    'unblock my card',
    'card unblock karo',
    'never block my card',
    'I need a new card',
    'pay my card',
    'surrender the locker',
    'renew my insurance',
    'show my statement',
    'get my mini statement',
    'remove nominee Asha Rao',
    'add nominee Vikram later',
    'turn off SMS alerts',
    'recharge Jio 299',
    'pay my fastag bill',
    'send 500 to fastag',
    'stop',
  ])('leaves “%s” alone', (text) => {
    expect(read(text)).toEqual(untaught(text));
  });

  test.each([
    ['FD of 5000', FD],
    ['open an FD for my mother', FD],
    ['pledge my FD', FD],
    ['get my FD', FD],
    ['download my credit card statement', STATEMENT],
    ['block my credit card', CARD],
    ['my reward points', POINTS],
    ['download form 26AS', FORM],
  ])('is only offered for “%s”, and starts once it is chosen', (text, name) => {
    expect(read(text)).toEqual({ kind: 'reply', topic: 'unknown', errands: [name] });
    expect(started(choosing(name, text))?.taught).toBe(name);
    expect(read(choosing(undefined, text))).toEqual(untaught(text));
  });

  test.each([
    ['pay my electricity bill', 'pay my electricity bill'],
    ['recharge Jio', 'recharge Jio 299'],
    ['pay Adani Power', 'pay Adani Power 500'],
    ['send money to Priya', 'send 500 to Priya'],
    ['send money', 'send money'],
    ['pay my credit card', 'pay my credit card'],
    ['I have been cheated', 'I have been cheated'],
    ['yes', 'yes'],
    ['buy gold', 'buy gold for 500'],
    ['show my balance', 'show my balance'],
    ['pay Airtel', 'pay Airtel every month'],
  ])('that is named “%s” does not take over “%s”', (name, text) => {
    expect(read(text, [taught(name, { amount: true })])).toEqual(untaught(text));
  });

  test('is one of two that fit, so both are offered, and either answers to its own name', () => {
    const names = ['open an FD for 1 year', 'open an FD for 5 years'];
    const recipes = names.map((name) => taught(name));
    expect(read('book a fixed deposit', recipes).errands).toEqual(names);
    expect(started('open an FD for 5 years', recipes)?.taught).toBe(names[1]);
  });

  test('may have a name in Hindi', () => {
    expect(started('book a fixed deposit', [taught('एफ़डी खोलो')])?.taught).toBe('एफ़डी खोलो');
    expect(started('लॉकर रिन्यू करो', [taught('लॉकर रिन्यू')])?.taught).toBe('लॉकर रिन्यू');
  });

  test('that only looks is asked for as one that only looks', () => {
    expect(started('my FD list', [taught('show my fixed deposits')])?.goal).toBe('show my FD list');
  });

  test('is not a model’s recipe, nor one that serves a workflow', () => {
    const recipes = [
      { ...taught(LOCKER), by: undefined },
      { ...taught(POINTS), serves: { job: 'TRANSFER' } },
    ];
    for (const text of ['extend my locker', POINTS]) expect(read(text, recipes)).toEqual(untaught(text));
  });
});

describe('a schedule', () => {
  test.each([
    ["download last month's statement on the 2nd of every month", STATEMENT, "download last month's statement", 2],
    ['har mahine 2 tarikh ko pichle mahine ka statement download karo', STATEMENT, 'download last month statement', 2],
    ['fastag top-up 500 every month on the 7th', FASTAG, 'fastag top-up', 7],
    ['open an FD of 5000 on the 5th of every month', FD, 'open an FD', 5],
  ])('is made by “%s”', (text, name, goal, day) => {
    expect(read(text).schedule).toMatchObject({ request: { taught: name, goal }, timing: { kind: 'months', day } });
  });

  test('may be for one day, or only a reminder', () => {
    expect(read('remind me to renew the locker tomorrow').schedule).toMatchObject({
      request: { taught: LOCKER },
      timing: { kind: 'once', date: '2026-06-11' },
      remindOnly: true,
    });
  });

  test.each([
    ['download last month’s statement on the 2nd of every month', []],
    ['renew the locker next month', RECIPES],
    ['cancel autopay next month', RECIPES],
    ['renew the locker 3 days before it is due', RECIPES],
    ['don’t renew the locker tomorrow', RECIPES],
  ])('is not made by “%s”, which starts nothing either', (text, recipes) => {
    expect(read(text, recipes).kind).toBe('reply');
    expect(read(text, recipes).schedule).toBeUndefined();
  });
});

test('whatever its name and its values, an errand is started by its own action and by no other', () => {
  const random = seededRandom(16);
  const pick = <T>(list: T[]) => list[Math.floor(random() * list.length)];
  const actions = [
    ['open', 'book', 'order'],
    ['close', 'surrender'],
    ['block', 'freeze'],
    ['unblock', 'unlock'],
    ['enable', 'activate'],
    ['disable', 'deactivate'],
  ];
  const word = () => Array.from({ length: 3 }, () => pick(['zor', 'qui', 'vex', 'plu', 'dra', 'kno'])).join('');
  for (let round = 0; round < 60; round++) {
    const [verbs, thing, whole] = [pick(actions), `${word()} ${word()}`, 100 * (1 + Math.floor(random() * 900))];
    const name = `${pick(verbs)} a ${thing} for 2 years`;
    const recipes = [pick(RECIPES), taught(name, { amount: true })];
    const rest = `${pick(['a', 'my', 'the'])} ${thing} ${pick(['of', 'for'])} ${whole}${pick(['', ' for 18 months'])}`;
    const lead = pick(['', 'please ', 'can you ', 'I want to ']);
    const asked = `${lead}${pick(verbs)} ${rest}`;
    expect(started(asked, recipes), asked).toMatchObject({ taught: name, amount: rupees(whole) });
    const otherVerb = pick(pick(actions.filter((each) => each !== verbs)));
    const refusal = pick(['don’t', 'never', 'did I', 'how do I', 'if I say so,']);
    for (const text of [`${lead}${otherVerb} ${rest}`, `${refusal} ${pick(verbs)} ${rest}`, `${asked} next month`])
      expect(started(text, recipes)?.taught, text).toBeUndefined();
  }
});
