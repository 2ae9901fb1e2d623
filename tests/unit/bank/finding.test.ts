import { describe, expect, test } from 'vitest';
import { findControls } from '../../../electron/bank/find/controls.ts';
import { decliner, loneOk } from '../../../electron/bank/find/dismissal.ts';
import { strangeWords } from '../../../electron/bank/find/link-words.ts';
import { formFor } from '../../../electron/bank/find/matching.ts';
import { isMidPayment, signInForm } from '../../../electron/bank/find/page-kinds.ts';
import { SiteKnowledge } from '../../../electron/bank/profiles/knowledge.ts';
import { locate, markOf } from '../../../electron/bank/profiles/site-profile.ts';
import { statedBalances } from '../../../electron/bank/read/text/facts.ts';
import { sumsIn } from '../../../electron/bank/read/text/figures-in-text.ts';
import { dateIn } from '../../../electron/bank/read/text/dates.ts';
import { readAccounts } from '../../../electron/bank/read/listings.ts';
import { control, page } from './pages.ts';

const attributes = (more: object) => ({ name: '', id: '', placeholder: '', type: 'text', classes: '', ...more });
const select = (label: string, labels: string[]) =>
  control('select', label, {
    form: 'f',
    options: labels.map((each) => ({ id: each, label: each, value: each, selected: false })),
  });

describe('an element is known again', () => {
  const was = control('textbox', 'Sum', {
    label: 'How much',
    section: 'Pay',
    attributes: attributes({ name: 'a', id: 'x', placeholder: '0' }),
  });
  const other = control('textbox', 'Other', { box: { x: 0, y: 90, width: 80, height: 20 } });
  const stranger = (more: object) => control('textbox', 'New', { id: 'wanted', ...more });

  test.each([
    ['role and name', stranger({ name: 'Sum' })],
    ['label', stranger({ label: 'How much' })],
    ['name attribute', stranger({ attributes: attributes({ name: 'a' }) })],
    ['id attribute', stranger({ attributes: attributes({ id: 'x' }) })],
    ['placeholder', stranger({ attributes: attributes({ placeholder: '0' }) })],
    ['text', control('button', 'Sum', { id: 'wanted' })],
    ['coordinates', stranger({})],
  ])('by its %s', (by, now) => {
    expect(locate(markOf(was), [other, now], was.box)).toMatchObject({ by, element: { id: 'wanted' } });
  });

  test('not where two answer to it equally', () => {
    expect(
      locate(markOf(was), [
        { ...was, id: '1' },
        { ...was, id: '2' },
      ]),
    ).toBeUndefined();
  });
});

test('a learned name attribute that now belongs to another field is not trusted, and the profile heals', () => {
  const knowledge = new SiteKnowledge(() => 'https://bank.test/');
  knowledge.begin({
    routes: {},
    controls: { 'transfer.amount': { role: 'textbox', label: 'Sum', nameAttribute: 'f1' } },
  });
  const elements = [
    control('textbox', 'Remarks', { form: 'f', attributes: attributes({ name: 'f1' }) }),
    control('textbox', 'Amount', { form: 'f', attributes: attributes({ name: 'f2' }) }),
  ];
  expect(findControls(knowledge, page(['# Transfer'], { elements }), 'transfer', 'amount')).toMatchObject([
    { element: { id: 'Amount' }, method: 'meaning' },
  ]);
  expect(knowledge.profileAfter(false).controls['transfer.amount'].nameAttribute).toBe('f1');
  expect(knowledge.profileAfter(true).controls['transfer.amount'].nameAttribute).toBe('f2');
});

test('a form whose words are all unknown is told by what it holds', () => {
  const elements = [
    select('Kise', ['Adani Power', 'Airtel', 'Mahanagar Gas']),
    select('Khata', ['Savings 1234', 'Current 5678']),
    control('textbox', 'Rakam', { form: 'f', attributes: attributes({}) }),
  ];
  const state = page(['# Bhugtan'], { elements });
  const form = formFor('billPay', state);
  expect(form?.titled).toBe(true);
  expect(form?.readings.map(({ element, meaning }) => [element.id, meaning])).toEqual([
    ['Kise', 'payee'],
    ['Khata', 'source'],
    ['Rakam', 'amount'],
  ]);
  expect(formFor('transfer', state)).toBeUndefined();
});

test.each([
  [['OK'], undefined, 'OK'],
  [['Continue', 'Not interested'], 'Not interested', undefined],
  [['Avail now', 'I am not interested'], 'I am not interested', undefined],
  [['Confirm', 'Cancel', '×'], '×', undefined],
  [['OK', 'Apply now'], undefined, undefined],
  [['Close account'], undefined, undefined],
])('of %j on a layer, %s declines and %s is a lone OK', (buttons, declines, ok) => {
  const layer = page([], { elements: buttons.map((each) => control('button', each)), covered: true });
  expect([decliner(layer)?.name, loneOk(layer)?.name]).toEqual([declines, ok]);
});

test.each(['Payments & Transfers', 'Third Party Transfer', 'View Mini Statement', 'Pay bills · Due today'])(
  'the link “%s” only names a page',
  (name) => expect(strangeWords(name)).toEqual([]),
);

test.each(['Quick Pay', 'Pay again', 'Repeat last transaction', 'Express bill pay', 'तुरंत भुगतान'])(
  'the link “%s” is doubtful',
  (name) => expect(strangeWords(name)).not.toEqual([]),
);

test('a form counts as the user’s payment in progress only once it has an amount', () => {
  const form = (value: string) => page([], { elements: [control('textbox', 'Amount', { value })] });
  expect([form(''), form('0.00'), form('250')].map(isMidPayment)).toEqual([false, false, true]);
});

test.each([
  ['25 952,59 €', 25952_59],
  ['25\u202f000,00\u00a0€', 25000_00],
  ['₹500 120 points', 500_00],
])('%s is read whole', (text, minor) => {
  expect(sumsIn(text).map((sum) => sum.minor)).toEqual([minor]);
});

test('a balance is read from a sentence, and a recipient’s user name is a payee', () => {
  expect(statedBalances(page(['Your balance is $1,200.50 today.']).text, 'USD')[0]?.balance.minor).toBe(1200_50);
  const elements = ['Recipient Username', 'Amount'].map((label) => control('textbox', label, { form: 'f' }));
  expect(formFor('transfer', page(['# Transfer'], { elements }))?.readings.map(({ meaning }) => meaning)).toEqual([
    'payee',
    'amount',
  ]);
});

test('“Credit to” is the payee of a transfer, and the user’s own account in a sale of gold', () => {
  const meaningIn = (name: string, heading: string, options: string[]) => {
    const elements = [select('Credit to', options), control('textbox', 'Amount', { form: 'f' })];
    return formFor(name, page([heading], { elements }))?.readings[0].meaning;
  };
  expect(meaningIn('transfer', '# Transfer', ['Priya Sharma 7310', 'Savings 1234'])).toBe('payee');
  expect(meaningIn('gold', '# Gold', ['Savings 1234'])).toBe('source');
});

test('beside a box for the payee’s number, a list of bare numbers is of the accounts to pay from', () => {
  const list = {
    ...select('', ['1111222233 (850.00)', '4444555566 (27.35)']),
    label: 'Your name',
    form: '',
    name: '',
  };
  const number = control('textbox', 'Destination account number');
  const form = formFor('transfer', page(['# Transfer'], { elements: [list, number, control('textbox', 'Amount')] }));
  expect(form?.readings.map(({ meaning }) => meaning)).toEqual(['source', 'accountNumber', 'amount']);
});

test('a page with only a user name and a way on is the first stage of a sign-in', () => {
  const elements = [control('textbox', 'User ID'), control('button', 'Next', { submits: true })];
  expect(signInForm(page([], { elements }))?.username?.name).toBe('User ID');
  expect(signInForm(page([], { elements: [...elements, control('textbox', 'Amount')] }))).toBeUndefined();
});

test('a date with spaces around its marks is a date', () => {
  expect(dateIn('30 - 12 - 26', false)).toBe('2026-12-30');
});

test('a link that adds a payee is never taken for the button of a payment', () => {
  const elements = [
    select('Biller', ['Airtel', 'Jio', 'Tata Power']),
    control('button', '+ Add New Payee', { form: 'f' }),
    control('textbox', 'Amount', { form: 'f' }),
    control('link', 'Review Payment', { form: 'f', href: 'https://bank.test/review' }),
  ];
  const knowledge = new SiteKnowledge(() => 'https://bank.test/');
  const found = findControls(knowledge, page(['# Pay a bill'], { elements }), 'billPay', 'submit');
  expect(found.map(({ element }) => element.name)).toEqual(['Review Payment']);
});

test('a tile that calls itself an account is one, beside a numbered account, and a vaguer one is named as unread', () => {
  const rows = [
    ['Checking Account', '$12,450.80', 'Account •••• 4521'],
    ['Savings Account', '$28,750.00', 'High Yield'],
    ['Savings goal', '$500.00', 'This month'],
    ['Travel fund', '$4,000.00'],
  ];
  const list = readAccounts(page([], { tables: [{ title: 'Dashboard', headings: [], rows }] }), 'USD');
  expect(list?.accounts.map(({ balance }) => balance.minor)).toEqual([12_450_80, 28_750_00]);
  expect(list?.unread).toEqual(['Savings goal']);
});
