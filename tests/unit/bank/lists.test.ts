import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SiteKnowledge } from '../../../electron/bank/profiles/knowledge.ts';
import { holdingsElsewhere, isBelowMenu } from '../../../electron/bank/read/accounts.ts';
import { historyLists } from '../../../electron/bank/read/history/history-list.ts';
import { readAccounts, readBills, readPayees } from '../../../electron/bank/read/listings.ts';
import { pageCurrency, unknownCurrency } from '../../../electron/bank/read/text/currency.ts';
import { lastBalance } from '../../../electron/bank/read/history/pager.ts';
import { limitIn } from '../../../electron/bank/read/history/period.ts';
import { statedDetail } from '../../../electron/bank/read/profile.ts';
import { formatButton, offersFile } from '../../../electron/bank/read/history/statement-file.ts';
import { addDays, localDate } from '../../../shared/dates.ts';
import { money } from '../../../shared/money.ts';
import { control, page } from './pages.ts';

/** Cells are set apart by bars. */
const table = (title: string, headings: string, ...rows: string[]) => ({
  title,
  headings: headings === '' ? [] : headings.split('|'),
  rows: rows.map((row) => row.split('|')),
});
const showing = (...tables: ReturnType<typeof table>[]) => page([], { tables });
const historyIn = (...tables: ReturnType<typeof table>[]) =>
  historyLists({ tables }, 'INR')[0]?.entries.map(({ row }) => row);
const balancesOn = (state: ReturnType<typeof page>, meant?: string) =>
  readAccounts(state, 'INR', meant)?.accounts.map(({ name, balance }) => `${name}: ${balance.minor / 100}`);

describe('a history', () => {
  test.each([
    ['Txn Date|Narration|Withdrawal Amt|Deposit Amt|Balance', '10/06/26|To Priya|500.00|0.00|9,000.00'],
    ['Date|Particulars|Amount|Dr/Cr', '10-Jun-2026|To Priya|500.00|DR'],
    ['Value Date|Txn Date|Remarks|Cr/Dr|Amount (INR)', '11/06/2026|10/06/2026|To Priya|Dr.|500.00'],
    ['Ref ID|Type|Amount|Description|Date', 'A1|Debit|- ₹500.00|To Priya|10 Jun 2026, 10:20 am'],
    ['When|Details|Type|Sum', 'Jun 10, 2026|To Priya|Transfer sent|₹500'],
    ['', '10 June 2026|To Priya|−₹500.00'],
  ])('has a debit under “%s”', (headings, row) => {
    expect(historyIn(table('Statement', headings, row))).toMatchObject([
      { date: '2026-06-10', description: 'To Priya', amount: money(500_00), direction: 'debit', status: 'done' },
    ]);
  });

  test('keeps what an unknown column says of a row as its remark', () => {
    const listed = table('', 'Date|Narration|Amount|Switch response', '10/06/26|To Priya|500.00 Dr|Not honoured');
    expect(historyIn(listed)).toMatchObject([{ description: 'To Priya', remark: 'Not honoured' }]);
  });

  test('runs by the balance after a row, not the one before it', () => {
    const listed = table('', 'Date|Details|Previous Balance|Amount|Balance', '10/06/26|Shop|900.00|-100.00|800.00');
    expect(historyIn(listed)).toMatchObject([{ balance: money(800_00) }]);
  });

  test('takes the order of day and month from any date that shows it', () => {
    const listed = table('', 'Date|Details|Amount', '05/14/2026|Shop|-5.00', '05/03/2026|Shop|-5.00');
    expect(historyIn(listed)?.map(({ date }) => date)).toEqual(['2026-05-14', '2026-05-03']);
  });

  const soon = addDays(localDate(new Date()), 9);
  const feed = ['Asha Rao paid Ravi Nair', 'Meena Das paid John Paul', 'Arun Roy paid Asha Rao'];
  test.each([
    ['summary tiles', table('Activity', '', 'Income|+₹45,250', 'Spent|-₹12,345', 'Saved|+₹9,000')],
    ['other people’s payments', table('Activity', '', ...feed.map((line) => `${line}|3 Jun 2026|-₹500`))],
    ['payments still to come', table('Transfers', 'Date|Payee|Amount', `${soon}|Priya|₹500`)],
    ['bills', table('Coming up', 'Biller|Amount due|Due date', 'Adani Power|₹500|15 Jun 2026')],
    ['deposits', table('', 'Date|Amount|Maturity date', '01/01/2026|₹5,000|01/01/2027')],
    ['accounts with the day they were opened', table('My accounts', '', 'Savings|12345678|₹500|Opened|15-01-2020')],
  ])('is not a list of %s', (_, list) => expect(historyIn(list)).toBeUndefined());

  test('ends at its newest row’s balance, whichever way one day’s rows run', () => {
    const amounts = fc.uniqueArray(fc.integer({ min: 1, max: 5000 }), { minLength: 3, maxLength: 9 });
    const ends = fc.property(amounts, fc.boolean(), (debits, newestFirst) => {
      let balance = 90_000;
      const rows = debits.map((debit) => `10/06/2026|Shop|${debit}.00|${(balance -= debit)}.00`);
      const listed = table('', 'Date|Details|Debit|Balance', ...(newestFirst ? rows.toReversed() : rows));
      expect(lastBalance(historyLists({ tables: [listed] }, 'INR')[0].entries)).toBe(balance * 100);
    });
    fc.assert(ends, { seed: 4 });
  });
});

describe('accounts', () => {
  test.each([
    'Account|Previous Balance|Current Balance',
    'Account|Ledger Balance|Available Balance',
    'Account|Lien Amount|Balance',
    'Account|Minimum Balance|Balance (INR)',
  ])('under “%s” have the second figure as their balance', (headings) => {
    expect(balancesOn(showing(table('', headings, 'Savings 1234|900.00|500.00')))).toEqual(['Savings 1234: 500']);
  });

  test('keep an overdrawn balance’s sign, and a total is not one', () => {
    const listed = table('Accounts', 'Account|Balance', 'Current|500.00 Dr', 'Total|500.00 Dr');
    expect(balancesOn(showing(listed))).toEqual(['Current: -500']);
  });

  test('are read from every table and tile, and summaries are passed over', () => {
    const state = showing(
      table('', '', 'Total balance|₹9,000', 'Income|₹4,000', 'Savings|₹700'),
      table('', '', 'Savings Account|**** **** **26 18|Available Balance|₹500.50|IFSC|SBIN0001234|Opened|15-01-2020'),
      table('', '', 'Salary Account|XXXX4821|₹800|Available'),
      table('Loans', 'Account Number|Account Type|Outstanding (INR)', '99887766|Home Loan|2,000.00'),
    );
    expect(balancesOn(state)).toEqual([
      'Savings Account **** **** **26 18: 500.5',
      'Salary Account XXXX4821: 800',
      'Home Loan 99887766: -2000',
    ]);
  });

  test('with two figures of equal claim are in doubt, until one is known to be meant', () => {
    const state = showing(table('Accounts', '', 'Savings 1234|₹900|₹500', 'Salary 5678|₹80|₹70'));
    expect(readAccounts(state, 'INR')?.accounts.map(({ candidates }) => candidates?.length)).toEqual([2, 2]);
    expect(balancesOn(state, '#2')).toEqual(['Savings 1234: 500', 'Salary 5678: 70']);
  });

  test.each([
    [['Total balance', '₹9,000', 'Available balance', '₹500'], ['Account: 500']],
    [['▸ Balance (INR): 84,310/-'], ['Account: 84310']],
    [['₹500', 'Current balance', 'Minimum balance', '₹1,000'], ['Account: 500']],
    [
      ['Savings 1234', 'Balance', '₹500', 'Current 5678', 'Balance', '-₹70'],
      ['Savings 1234: 500', 'Current 5678: -70'],
    ],
    [['Keep a minimum balance of ₹500'], undefined],
  ])('are read from the text %j', (lines, balances) => expect(balancesOn(page(lines))).toEqual(balances));

  test.each([
    ['Accounts', 'Account|Number|Type|Balance', 'Credit Card|••6042|Outstanding|₹500.00', -500_00],
    ['Cards and Loans', 'A/c No.|Type|Outstanding (Rs.)', 'XXXX6042|Credit Card|500.00', -500_00],
    ['Credit cards', 'Card|Due on|Limit|Total outstanding', 'Regalia 6042|5 Jan 2027|9,000.00|500.00', -500_00],
    ['Credit', 'Name|Number|Available Balance|Current Balance', 'Credit|xx6042|₹9,000|₹500', -500_00],
    ['Accounts', 'Account|Balance', 'Visa Card 6042|₹500.00 Cr', 500_00],
    ['Accounts', 'Account|Balance', 'Visa Card 6042|₹0.00', 0],
    ['Accounts', 'Account|Available balance', 'Visa Card 6042|₹500.00', undefined],
    ['Accounts', 'Account|Type|Balance', 'Visa Card 6042|Available|₹500.00', undefined],
    ['Accounts', 'Account|Balance', 'Forex Card 6042|₹500.00', undefined],
    ['Cards and Loans', 'Account|Outstanding', 'Car Loan 6042|₹500.00', undefined],
    ['Recent transactions', 'Details|Balance', 'Card payment 6042|₹500.00', undefined],
  ])('under “%s” and %s have %s as a card’s balance of %s', (title, headings, row, balanceMinor) => {
    const { accounts = [] } = readAccounts(showing(table(title, headings, row)), 'INR') ?? {};
    expect(accounts.filter(({ kind }) => kind === 'card')).toEqual(
      balanceMinor === undefined
        ? []
        : [{ name: expect.stringContaining('6042'), kind: 'card', balance: money(balanceMinor) }],
    );
  });

  test('name a card that shows only its limit as unread', () => {
    const listed = table('', 'Account|Available', 'Savings 1234|₹500', 'Visa Card 6042|₹9,000');
    expect(readAccounts(showing(listed), 'INR')?.unread).toEqual(['Visa Card 6042']);
  });
});

test('bills are read with their names apart, and are no accounts', () => {
  const bills = showing(
    table(
      'Coming up',
      'Operator|Nickname|Pay By|Outstanding Dues|Auto Pay|',
      'Adani Power|Home|15 Jun 2026|500.00|No|Pay',
    ),
  );
  expect(readBills(bills, 'INR')).toMatchObject([
    { biller: 'Adani Power · Home', amount: money(500_00), due: '2026-06-15', autopay: false },
  ]);
  expect(readAccounts(bills, 'INR')).toBeUndefined();
});

test.each(['EMI', 'Interest', 'Rewards'])('a bill whose nickname is “%s” is still a bill', (nickname) => {
  const bills = table(
    'Bills due',
    'Biller|Nickname|Amount due|Due date',
    `Bajaj Finance|${nickname}|₹4,250.00|12 Jan 2027`,
  );
  expect(readBills(showing(bills), 'INR')).toMatchObject([{ amount: money(4250_00), due: '2027-01-12' }]);
});

test('a table of payees is read without what may change', () => {
  const listed = table(
    '',
    'Nickname|Beneficiary Name|IFSC|Account Number|Status',
    'Pri|Priya Rao|SBIN0001234|11112222|New',
  );
  expect(readPayees(showing(listed), 'INR')).toEqual(['Priya Rao · 11112222']);
  expect(readPayees(showing(table('', 'Account|Balance', 'Savings 1234|₹500')), 'INR')).toBeUndefined();
});

test('an advertisement does not set the currency', () => {
  const knowledge = new SiteKnowledge(() => 'https://bank.test/');
  expect(knowledge.currency(page(['Open an account and get $200 today']))).toBe('INR');
  expect(knowledge.currency(page(['Balance', '€900', 'Win $5,000 or $1,000']))).toBe('EUR');
  expect(knowledge.currency(page(['Annual fee', '$0']))).toBe('EUR');
});

test.each([
  ['You can search at most 6 months at a time.', 6],
  ['The period cannot exceed three months', 3],
  ['Maximum 1 year', 12],
  ['Last 6 months', undefined],
])('“%s” allows %s months', (text, months) => expect(limitIn([text])).toBe(months));

test('a currency that is given by its code is read as that currency, and one that is not handled is named', () => {
  expect(pageCurrency(page(['Balance', 'SGD 1,205.11']))?.currency).toBe('SGD');
  expect(readAccounts(page(['Balance', 'SGD 1,205.11']), 'INR')?.accounts[0].balance).toEqual(money(1_205_11, 'SGD'));
  expect(['R18420.5', 'ZAR 58.35', '¥1,200'].map((sum) => unknownCurrency(page([sum])))).toEqual(['R', 'ZAR', '¥']);
  for (const lines of [['R1234'], ['REF 58.35'], ['¥1,200', '₹500']])
    expect(unknownCurrency(page(lines))).toBeUndefined();
});

test('numbered cards under “Accounts” are accounts, though nothing calls their figures balances', () => {
  const cards = table(
    'Accounts',
    '',
    'Account 1|₹3,184.62|Account no. 40718826',
    'Account 2|₹90.00|Account no. 40719931',
  );
  expect(balancesOn(showing(cards))).toEqual(['Account 1 40718826: 3184.62', 'Account 2 40719931: 90']);
});

test('two numbers that are printed in halves are two accounts, though they begin alike', () => {
  const [first, second] = ['Account 1|₹300.00|Account no. 5512 1111', 'Account 2|₹90.00|Account no. 5512 2222'];
  const state = showing(table('Accounts', '', first), table('Accounts', '', second));
  expect(balancesOn(state)).toEqual(['Account 1 55121111: 300', 'Account 2 55122222: 90']);
});

test('offers, and the payees beside a balance, are no accounts', () => {
  const offers = table('', '', 'Savings Account|3.5%|on more than ₹1 lakh', 'Car Loan|9%|borrow up to ₹40 lakh');
  expect(balancesOn(showing(offers))).toBeUndefined();
  const form = table('Send', '', 'Available Balance|₹500|Priya Rao|11112222|Dev Shah|33334444|Ali Khan|55556666');
  expect(balancesOn(page(['Available Balance', '₹500'], { tables: [form] }))).toEqual(['Account: 500']);
});

test.each([
  ['My Term Deposits', 'Number|Principal Amount|Tenure|Maturity Amount', 'TD556677|₹5,000|24 months|₹5,800', 5000],
  ['Your loans', 'Number|Loan Amount|Outstanding', '556677|₹5,000|₹1,200', -1200],
  ['Your loans', 'Number|Amount|Purpose', '556677|₹5,000|Scooter', undefined],
  ['Fixed Deposits', 'Tenure|Amount|Rate', '24 months|₹5,000|7%', undefined],
])('under “%s” and %s, %s has a balance of %s', (title, headings, row, balance) => {
  expect(balancesOn(showing(table(title, headings, row)))).toEqual(
    balance && [expect.stringMatching(new RegExp(`^(Term Deposit|loan) \\w*556677: ${balance}$`))],
  );
});

test('the menu’s pages of loans and deposits are found, unless such an account has been read', () => {
  const menu = ['Deposit', 'Fixed Deposits', 'Apply for loans', 'My Loans'];
  const state = page([], { elements: menu.map((name) => control('link', name, { inMenu: true })) });
  const titles = (...accounts: Parameters<typeof holdingsElsewhere>[0]['accounts']) =>
    holdingsElsewhere({ accounts, state, unread: [], method: '' }).map(({ title }) => title);
  expect(titles()).toEqual(['Fixed Deposits', 'My Loans']);
  expect(titles({ name: 'Car Loan', kind: 'loan', balance: money(-5) })).toEqual(['Fixed Deposits']);
});

test('a column of ids is the reference, and the kind of transaction its description', () => {
  const id = 'fadebead-cafe-4bad-beef-decade0facade';
  const listed = table('', 'Type|Amount|ID|Date', `Transfer out|₹58.35|${id}|10 Jun 2026`);
  expect(historyIn(listed)).toMatchObject([{ description: 'Transfer out', reference: id, direction: 'debit' }]);
});

test('a list of terms, which look like dates with no year, is no history', () => {
  expect(historyIn(table('', 'Plan|Term', 'Short|3 Months', 'Long|2 Years'))).toBeUndefined();
});

test('payees under no heading are known by their shape, on a page that speaks of them', () => {
  const payees = table('Some Bank', '', '1.|Priya Rao|A/c : 11112222', '2.|Dev Shah|A/c : 33334444');
  const header = table('', '', 'Asha Nair|Customer ID: 50010');
  const read = (line: string, ...tables: (typeof payees)[]) => readPayees(page([line], { tables }), 'INR');
  expect(read('Your beneficiaries', header, payees)).toEqual([
    'Priya Rao · A/c : 11112222',
    'Dev Shah · A/c : 33334444',
  ]);
  expect(read('Joint holders', payees)).toBeUndefined();
  expect(read('# Select a beneficiary', header)).toBeUndefined();
});

test.each([
  ['email', ['Email: asha@example.org'], 'asha@example.org'],
  ['email', ['Email Address', 'asha@example.org Verified'], 'asha@example.org'],
  ['email', ['Email Notifications', 'Enabled', 'Current email', 'asha@example.org'], 'asha@example.org'],
  ['email', ['Email: a***@example.org'], undefined],
  ['email', ['New email: asha@example.org'], undefined],
  ['email', ['! Email: asha@example.org'], undefined],
  ['email', ['Email us: care@bank.test'], undefined],
  ['email', ['Email: asha@example.org', 'Email: care@bank.test'], undefined],
  ['phone', ['Mobile', '+91 98765 43210 Verified'], '+91 98765 43210'],
  ['phone', ['Mobile: XXXXXX3210'], undefined],
  ['address', ['Email address', 'a1@example.org', 'Address:', '27, Lake Road, Kochi'], '27, Lake Road, Kochi'],
] as const)('the %s in the text %j is %s', (detail, lines, value) => {
  expect(statedDetail(page([...lines]), detail)).toBe(value);
});

describe('a bare OK', () => {
  const list = (...labels: string[]) =>
    control('select', 'As', {
      form: 'f',
      options: labels.map((label) => ({ id: label, label, value: label, selected: false })),
    });
  const ok = control('button', 'OK', { form: 'f', submits: true });
  const formats = list('Select', 'PDF', 'CSV');

  test('asks for the file when it follows a list of formats', () => {
    const state = page([], { elements: [formats, ok] });
    expect([formatButton(state), offersFile(state)]).toEqual([ok, true]);
  });

  test.each([
    ['another list', [list('CSV Traders', 'Priya Rao'), ok]],
    ['another field', [formats, control('textbox', 'Remarks', { form: 'f' }), ok]],
    ['an amount', [control('textbox', 'Amount', { form: 'f', value: '500' }), formats, ok]],
    ['a password', [control('textbox', 'Password', { form: 'f', secret: 'password' }), formats, ok]],
  ])('is left alone after %s', (_, elements) => expect(offersFile(page([], { elements }))).toBe(false));
});

test('a greeting is no part of an account’s name', () => {
  const lines = ['Good morning, Asha', 'Branch: Kochi · Account 7001', 'Balance', '₹500'];
  expect(balancesOn(showing(table('', '', lines.join('|'))))).toEqual(['Account 7001: 500']);
});

test('a history that the menu has no link to is one account’s page, and not the list of accounts', () => {
  const home = control('link', 'Home', { inMenu: true, href: 'https://bank.test/home' });
  const tables = [table('', 'Date|Details|Amount', '10/06/26|Shop|-5.00')];
  const at = (url: string) => isBelowMenu(page([], { url, tables, elements: [home] }), 'INR');
  expect([at('https://bank.test/account/2'), at(home.href)]).toEqual([true, false]);
});
