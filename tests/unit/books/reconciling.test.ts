import * as fc from 'fast-check';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readStatement } from '../../../electron/books/formats/read.ts';
import { statementCommand } from '../../../electron/channels/statement-command.ts';
import { gapOf } from '../../../shared/books/statements.ts';
import { pdfOf } from '../../fixtures/statement-pdf.ts';

/** Text by where it starts across the page; a negative place is where it ends. `down` is the drop to the next line. */
type Line = Record<number, string> & { down?: number };

const page = (lines: Line[]) =>
  pdfOf((document) => {
    let y = 20;
    for (const { down = 13, ...cells } of lines) {
      for (const [place, text] of Object.entries(cells)) {
        const x = Number(place) < 0 ? -place - document.widthOfString(text) : Number(place);
        document.text(text, x, y, { lineBreak: false });
      }
      y += down;
    }
  });

async function read(file: string | Line[], choices = {}) {
  const bytes = typeof file === 'string' ? Buffer.from(file) : await page(file);
  const reading = await readStatement(bytes, { choicesFor: () => choices });
  if (reading.kind !== 'read') throw new Error(JSON.stringify(reading));
  const [statement] = reading.statements;
  const amounts = statement.rows.map((row) => row.amountMinor);
  return {
    ...reading,
    ...statement,
    amounts,
    said: statement.rows.map((row) => [row.date, row.description, row.amountMinor]),
  };
}

const CHARGES = [
  ['2025-12-21', 'BLUE TOKAI GURGAON', -64_000],
  ['2025-12-27', 'PAYMENT RECEIVED THANK YOU', 1_200_000],
  ['2026-01-02', 'CROMA THANE', -899_950],
  ['2026-01-14', 'METRO RAIL KOCHI', -6_000],
] as const;
const MONTHS = { '12': 'Dec', '01': 'Jan' };
const figure = (paise) => (Math.abs(paise) / 100).toLocaleString('en-IN', { minimumFractionDigits: 2 });
const marked = (paise) => `${figure(paise)}${paise > 0 ? ' Cr' : ''}`;
const slashed = (date) => date.split('-').reverse().join('/');
const TITLE: Line[] = [{ 30: 'Tern Bank Credit Card Statement' }, { 30: 'Statement Date: 18/01/2026' }];
const DUES: Line[] = [{ 30: 'Previous Balance: 12,000.00' }, { 30: 'Total Amount Due: 9,699.50', down: 30 }];
const HEADING: Line = { 30: 'Date', 110: 'Transaction Details', [-560]: 'Amount (Rs.)' };
const rows = (date = slashed): Line[] =>
  CHARGES.map(([day, text, paise]) => ({ 30: date(day), 110: text, [-560]: marked(paise) }));
const LOANS: Line[] = [
  { down: 20 },
  { 30: 'Transaction Type', 130: 'Creation Date', 230: 'Installments', 330: 'Loan Amount', 430: 'Outstanding Amount' },
  { 30: 'Phone on EMI', 130: '04/01/2026', 230: '9', 330: '54,000.00', 430: '48,000.00' },
];

describe.each<[string, Line[]]>([
  ['with their totals', DUES],
  ['with no totals', [{ down: 30 }]],
])('a card’s pages, %s,', (_, dues) => {
  test.each<[string, Line[]]>([
    ['a table of loans below', [HEADING, ...rows(), ...LOANS]],
    [
      'undated balances under a title',
      [HEADING, ...rows(), { 110: 'EMI BALANCES' }, { 110: 'TV SHOP', [-560]: '8,000.00' }],
    ],
    [
      'titles between the rows',
      [HEADING, ...rows().slice(0, 2), { 110: 'Add-on Card Transactions - 512345XXXXXX9876' }, ...rows().slice(2)],
    ],
    [
      'an example in the terms',
      [
        HEADING,
        ...rows(),
        { 30: 'How interest is worked out', down: 30 },
        HEADING,
        { 30: '10/04/2019', 110: 'Purchase', [-560]: '5,000.00' },
      ],
    ],
    ['dates of six digits', [HEADING, ...rows((day) => day.slice(2).split('-').reverse().join(''))]],
    ['dates with no year, across New Year', [HEADING, ...rows((day) => `${day.slice(8)}/${day.slice(5, 7)}`)]],
    [
      'no heading over the dates, and Cr on the line below',
      [
        { 30: 'Details', [-560]: 'Amount Rs' },
        ...CHARGES.flatMap(([day, text, paise]) => [
          { 30: `${MONTHS[day.slice(5, 7)]} ${day.slice(8)}`, 110: text, [-560]: figure(paise) },
          ...(paise > 0 ? [{ [-560]: 'CR' }] : []),
        ]),
      ],
    ],
    [
      'Cr before the amount',
      [
        HEADING,
        ...rows().map((line) => (line[-560].endsWith('Cr') ? { ...line, 470: 'CR', [-560]: '12,000.00' } : line)),
      ],
    ],
    ['single spaces between the cells', [HEADING, ...rows()].map((line) => ({ 30: Object.values(line).join(' ') }))],
    [
      'figures printed over the headings',
      [
        { 24: '12,000.00', 30: 'DATE', 200: 'TRANSACTION DETAILS', 230: '3,400.00', [-560]: 'AMOUNT (Rs.)' },
        ...CHARGES.map(([day, text, paise]) => ({ 30: slashed(day), 80: text, [-560]: marked(paise) })),
      ],
    ],
    [
      'a heading of two lines that crowds the amount’s',
      [
        { 440: 'International', down: 5 },
        { 30: 'Date', 110: 'Transaction Details', 495: 'Amount(in Rs)', down: 5 },
        { 450: 'amount' },
        ...rows().map((line) => ({ ...line, [-485]: '0.00' })),
      ],
    ],
  ])('give only the charges when they have %s', async (_, lines) => {
    const result = await read([...TITLE, ...dues, ...lines]);
    expect(result.said).toEqual(CHARGES);
    expect(result.mismatch).toBeUndefined();
  });
});

test('a table of unknown kind is left out when the totals agree without it, and the user is told', async () => {
  const unbilled = [{ 30: 'Not yet billed', down: 30 }, HEADING, { 30: '17/01/2026', 110: 'BAKERY', [-560]: '310.00' }];
  const result = await read([...TITLE, ...DUES, HEADING, ...rows(), ...unbilled]);
  expect(result).toMatchObject({ said: CHARGES, warnings: [expect.stringMatching(/“BAKERY” was left out/)] });
});

test('reward points are not money owed', async () => {
  const points = [
    { 30: 'Opening Balance', 150: 'Gained', 250: 'Closing Balance' },
    { 40: '410', 150: '20', 260: '430', down: 30 },
  ];
  const result = await read([...TITLE, ...DUES, ...points, HEADING, ...rows()]);
  expect(result).toMatchObject({ closing: { balanceMinor: -969_950 }, warnings: [] });
});

test('month-first dates with no year take it from the closing date, or from a range', async () => {
  for (const dates of ['Closing Date 01/18/2026', 'Opening/Closing Date 12/19/25 - 01/18/26']) {
    const lines = CHARGES.map(([day, text, paise]) => ({
      30: day.slice(5).replace('-', '/'),
      110: text,
      [-560]: `${paise > 0 ? '-' : ''}$${figure(paise)}`,
    }));
    const result = await read([
      { 30: 'Tern Rewards Credit Card' },
      { 30: dates, down: 30 },
      { ...HEADING, [-560]: 'Amount' },
      ...lines,
    ]);
    expect(result).toMatchObject({ said: CHARGES, account: { kind: 'card', currency: 'USD' } });
  }
});

test('unsigned amounts take their direction from the titles that they stand under', async () => {
  const heading = { 30: 'Date', 110: 'Description', [-560]: 'Amount' };
  const result = await read([
    { 30: 'Deposits and other additions' },
    heading,
    { 30: '2026-01-02', 110: 'ACME PAYROLL', [-560]: '$900.00' },
    { 30: 'Withdrawals and other subtractions' },
    heading,
    { 30: '2026-01-05', 110: 'CITY WATER', [-560]: '$40.00' },
  ]);
  expect(result.amounts).toEqual([90_000, -4_000]);
});

describe('rows that do not add up', () => {
  const card = (lines: string[]) =>
    [
      'Credit Card Statement',
      'Previous Balance,1000.00',
      'Total Amount Due,1750.00',
      'Date,Details,Amount',
      ...lines,
    ].join('\n');
  const LINES = ['14/01/2026,UPI GROCER,500.00', '15/01/2026,CHEMIST,250.00'];

  test('name the gap, and mark the row that would explain it', async () => {
    const { mismatch } = await read(card([...LINES, '16/01/2026,LOAN SUMMARY,9000.00']));
    expect(mismatch.message).toMatch(/^Line 3: .*₹750 out.*₹9,750 out. The gap is ₹9,000/);
    expect(mismatch.lines.filter((line) => line.doubtful)).toMatchObject([{ where: 'line 7', row: 2 }]);
  });

  test('offer a line that could not be read as the missing row', async () => {
    const { mismatch } = await read(card([LINES[0], '45/01/2026,CHEMIST,250.00']));
    expect(mismatch.lines.filter((line) => line.doubtful)).toMatchObject([
      { where: 'line 6', asRow: { description: 'CHEMIST', amountMinor: -25_000 } },
    ]);
  });

  test('are refused by the command, unless it is told to take them', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'statement-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'card.csv');
    writeFileSync(file, card([LINES[0]]));
    expect(await statementCommand([file])).toEqual({ refusal: expect.stringMatching(/gap is ₹250.*--accept-gap/) });
    const { output } = await statementCommand([file, '--json', '--accept-gap']);
    expect(JSON.parse(output)).toMatchObject({ transactions: [{}], warnings: [expect.stringMatching(/gap is ₹250/)] });
  });

  test.each([
    [',Total,4.00,0,', /total of debits.*₹4.*₹3/],
    ['Closing balance: 2.00', /closing balances.*gap is ₹5/],
  ])('are known by %s', async (line, message) => {
    const file = `Date,Narration,Debit,Credit,Balance\n2026-04-03,A,1.00,,9\n2026-04-04,B,2,,7\n${line}`;
    expect((await read(file)).mismatch.message).toMatch(message);
  });

  test('are always found out when one row is dropped, and never otherwise', async () => {
    const amounts = fc.array(fc.integer({ min: -5_000_000, max: 5_000_000 }).filter(Boolean), {
      minLength: 2,
      maxLength: 12,
    });
    await fc.assert(
      fc.asyncProperty(amounts, fc.nat(), async (all, pick) => {
        const plain = (paise) => (paise / 100).toFixed(2);
        const lines = all.map(
          (paise, day) => `2026-03-${10 + day},SHOP,${paise < 0 ? `${plain(-paise)},` : `,${plain(paise)}`}`,
        );
        const closing = plain(all.reduce((sum, paise) => sum + paise, 70_000));
        const file = (kept) =>
          ['Opening Balance,700.00', `Closing Balance,${closing}`, 'Date,Narration,Debit,Credit', ...kept].join('\n');
        expect((await read(file(lines))).mismatch).toBeUndefined();
        const short = await read(file(lines.toSpliced(pick % all.length, 1)));
        expect(gapOf(short.rows, short.mismatch.sums[0])).toBe(all[pick % all.length]);
      }),
      { seed: 19, numRuns: 40 },
    );
  });
});

test('a file that plainly has rows, none of which can be read, is an error that suggests no flag', async () => {
  await expect(read('Date,Details,Amount\nweek 3,TEA,10.00\nweek 4,MILK,20.00')).rejects.toThrow(
    /“week 3” is not a date\.$/,
  );
  await expect(read('Date,Details,Amount\n14/03/2026,TEA,10.00 units')).rejects.toThrow(/Line 2/);
});

describe('a payment app’s statement', () => {
  const PAYMENTS = [
    ['03', 'Paid to Lakshmi Stores', -21_000],
    ['11', 'Received from Dev Menon', 400_000],
  ] as const;
  const sum = (paise) => `Rs.${Math.abs(paise) / 100}`;
  const APPS: Record<string, (day: string, text: string, paise: number) => Line[]> = {
    'Google Pay': (day, text, paise) => [
      { 30: `${day} Jun, 2026`, 130: text, [-560]: sum(paise) },
      { 30: '09:10 AM', 130: `UPI Transaction ID: 7000000000${day}` },
      { 140: 'Paid by Tern Bank 8080', down: 26 },
    ],
    PhonePe: (day, text, paise) => [
      { 30: `Jun ${day}, 2026`, 130: text, 420: paise < 0 ? 'DEBIT' : 'CREDIT', [-560]: sum(paise) },
      { 30: '09:10 am', 130: 'Transaction ID T26060912345678901234' },
      { 130: `UTR No. 7000000000${day}`, down: 26 },
    ],
    Paytm: (day, text, paise) => [
      { 30: `${day} Jun`, 130: text, [-560]: `${paise < 0 ? '-' : '+'} ${sum(paise)}` },
      { 30: '9:10 AM', 130: 'UPI ID: someone@okbank' },
      { 130: `UPI Ref No: 7000000000${day}`, down: 26 },
    ],
  };

  test.each(Object.entries(APPS))('from %s gives names, directions and references', async (bank, draw) => {
    const result = await read([
      { 30: "1 JUN'26 - 30 JUN'26", down: 30 },
      { 30: 'Date & Time', 130: 'Transaction Details', 420: 'Type', [-560]: 'Amount', down: 26 },
      ...PAYMENTS.flatMap(([day, text, paise]) => draw(day, text, paise)),
    ]);
    expect(result.account).toEqual({ kind: 'upi-app', currency: 'INR', bank });
    expect(result.rows).toEqual(
      PAYMENTS.map(([day, description, amountMinor]) => ({
        date: `2026-06-${day}`,
        description,
        amountMinor,
        reference: `7000000000${day}`,
      })),
    );
  });
});

describe('further columns', () => {
  test('a fee is taken too, unless the balances show that the amount includes it', async () => {
    const file = (balance) =>
      `Date,Description,Amount,Fee,Balance\n2026-02-01,Load,100.00,0,100.00\n2026-02-02,Cash,-50.00,2.00,${balance}`;
    expect(await read(file('48.00'))).toMatchObject({ amounts: [10_000, -5_200], warnings: [] });
    expect(await read(file('50.00'))).toMatchObject({ amounts: [10_000, -5_000], warnings: [] });
  });

  test('a currency is known under any heading, and is never kept as rupees', async () => {
    const file = (code) => `Datum;Text;Betrag;Devise\n14.02.2026;Brot;-3,20;${code}\n15.02.2026;Milch;-1,10;${code}`;
    expect((await read(file('CHF'))).account.currency).toBe('CHF');
    await expect(read(file('JPY'))).rejects.toThrow(/in JPY/);
    await expect(read(file(''))).rejects.toThrow(/Which currency/);
    expect((await read(file(''), { currency: 'EUR' })).account.currency).toBe('EUR');
  });

  test('rows are sorted into the accounts that a column names', async () => {
    const { statements } = await read(
      'Date,Description,Amount,Type,Account Name\n2026-02-01,Tea,20,debit,Tern Card\n2026-02-02,Pay,900,credit,Joint\n2026-02-03,Bus,15,debit,Tern Card',
    );
    expect(statements).toMatchObject([
      { account: { kind: 'card', bank: 'Tern Card' }, rows: [{ amountMinor: -2_000 }, { amountMinor: -1_500 }] },
      { account: { kind: 'bank', bank: 'Joint' }, rows: [{ amountMinor: 90_000 }] },
    ]);
  });

  test('under unknown headings the narration is all the words that change, and a pending row is left out', async () => {
    const { said } = await read(
      'Datum,Stand,Art,Wer,Betrag\n2026-02-01,Booked,Karte,Corner Bakery,-9\n2026-02-02,Booked,Dauerauftrag,Ines Vogt,-70\n2026-02-03,Pending,Karte,Kiosk,-2',
    );
    expect(said.map((row) => row[1])).toEqual(['Karte Corner Bakery', 'Dauerauftrag Ines Vogt']);
  });

  test('the day of posting tells the day from the month', async () => {
    const { said } = await read('Date,Post Date,Description,Debit\n03/04/2026,04/04/2026,Tea,9.00');
    expect(said).toEqual([['2026-04-03', 'Tea', -900]]);
  });

  test('a narration that is the same on every row gives way to the columns that change', async () => {
    const { said } = await read(
      'Date,Description,Description 1,Description 2,Debit\n2026-02-01,Private account,Card,Corner Bakery,9.00\n2026-02-02,Private account,Order,Ines Vogt,70.00',
    );
    expect(said.map((row) => row[1])).toEqual(['Card Corner Bakery', 'Order Ines Vogt']);
  });

  test('of two amounts with their currencies, the billed one is read', async () => {
    const { statements } = await read(
      'Date,Details,Amount,Currency,Amount charged,Unit\n2026-02-01,Museum,-5.00,EUR,-480.00,INR\n2026-02-02,Tea,-20.00,INR,-20.00,INR',
    );
    expect(statements).toMatchObject([
      { account: { currency: 'INR' }, rows: [{ amountMinor: -48_000 }, { amountMinor: -2_000 }] },
    ]);
  });

  test('a note stands in for a missing payee', async () => {
    const { rows } = await read('Date,Payee,Notes,Amount\n2026-02-01,Ola,late,-90\n2026-02-02,,school trip,-700');
    expect(rows.map((row) => row.description)).toEqual(['Ola', 'school trip']);
  });
});

test('dated totals are not transactions, and a filling station called Total is one', async () => {
  const file = 'Date,Details,Amount,D/C\n2026-02-01,Tea,20.00,D\n2026-02-03,Bus,15.00,D\n2026-02-28,';
  expect((await read(`${file}Turnover,35.00,D`)).amounts).toEqual([-2_000, -1_500]);
  expect((await read(`${file}TOTAL,900.00,D`)).amounts).toEqual([-2_000, -1_500, -90_000]);
});

test('one pair of balances does not overrule clear headings', async () => {
  const file =
    'Date,Narration,Withdrawal,Deposit,Balance\n2026-02-01,CASH,70.00,,500.00\n2026-02-09,GIFT,,30.00,470.00';
  expect(await read(file)).toMatchObject({
    amounts: [-7_000, 3_000],
    warnings: [expect.stringMatching(/balance is ₹470/)],
  });
});

test.each([
  ['Account Type: PPF', 'ppf', 90_000],
  ['Recurring Deposit Account Statement', 'deposit', 90_000],
  ['Loan Account No: 77001234', 'loan', -90_000],
  ['Ask us about a home loan today', 'bank', 90_000],
])('under “%s” the account is of the kind %s', async (line, kind, balanceMinor) => {
  const before = kind === 'loan' ? '1000.00' : '800.00';
  const file = `${line}\nDate,Narration,Debit,Credit,Balance\n2026-02-01,PAID IN,,100.00,${before}\n2026-03-01,PAID IN,,100.00,900.00`;
  expect(await read(file)).toMatchObject({
    account: { kind },
    amounts: [10_000, 10_000],
    closing: { balanceMinor },
    warnings: [],
  });
});

test('a reversal under the wrong heading is turned when its balance and the closing balance both say so', async () => {
  const file =
    'Opening Balance,500.00\nClosing Balance,450.00\nDate,Narration,Withdrawal,Deposit,Balance\n2026-02-01,ATM,100.00,,400.00\n2026-02-01,ATM UNDONE,100.00,,500.00\n2026-02-02,TEA,50.00,,450.00';
  expect(await read(file)).toMatchObject({
    amounts: [-10_000, 10_000, -5_000],
    warnings: [expect.stringMatching(/“ATM UNDONE” is money in/)],
  });
});

test('unsigned amounts beside a card’s number are charges, and an opening line can settle the order of dates', async () => {
  const file = 'Date,Card #,Description,Amount\n10/31/2026,,Opening Balance,0.00\n11/02/2026,XX1234,CORNER SHOP,$4.00';
  expect(await read(file)).toMatchObject({ account: { kind: 'card' }, said: [['2026-11-02', 'CORNER SHOP', -400]] });
});

test('letters that a PDF has spaced out are closed up', async () => {
  const stretched = { 30: '14/01/2026', 110: 'I n t e r e s t C h a r g e d', [-560]: '500.00' };
  expect((await read([...TITLE, HEADING, stretched])).rows[0].description).toBe('Interest Charged');
});

test('a count beside a balance is not the balance, and a total beside a table is not a row', async () => {
  const result = await read([
    { 30: 'Beginning Balance', [-300]: '$50.00' },
    { 30: 'Ending Balance', 200: '2', [-300]: '$350.00', down: 30 },
    { 150: 'Date', 230: 'Description', [-560]: 'Amount' },
    { 150: '2026-01-02', 230: 'Deposit', [-560]: '$100.00' },
    { 150: '2026-01-05', 230: 'Deposit', [-560]: '$200.00' },
    { 30: 'Total paid in', [-560]: '$300.00' },
  ]);
  expect(result).toMatchObject({ warnings: [], closing: { balanceMinor: 35_000 }, amounts: [10_000, 20_000] });
  expect(result.rows[0].description).toBe('Deposit');
});

test('balances from before each row do not reverse the signs', async () => {
  const file =
    'Date,Details,Balance,Amount\n2026-02-01,Pay,100.00,50.00\n2026-02-02,Tea,150.00,-20.00\n2026-02-03,Bus,130.00,-5.00';
  expect(await read(file)).toMatchObject({
    amounts: [5_000, -2_000, -500],
    closing: { balanceMinor: 12_500 },
    warnings: [],
  });
});

test('a figure whose last digit wraps is whole, and its row keeps the rest of its narration', async () => {
  const { rows } = await read([
    { 30: 'Date', 110: 'Narration', [-400]: 'Deposit', [-480]: 'Withdrawal', [-560]: 'Balance' },
    { 30: '14/01/2026', 110: 'NEFT-', [-400]: '1,40,000.0', [-560]: '12,03,417.6', down: 9 },
    { 110: 'KITE TRADERS', [-400]: '0', [-560]: '2' },
  ]);
  expect(rows).toMatchObject([
    { description: 'NEFT- KITE TRADERS', amountMinor: 14_000_000, balanceMinor: 120_341_762 },
  ]);
});

test('a currency is known by its name, and an amount beside deposits alone is a withdrawal', async () => {
  const file = 'Currency: Qatari Riyal\nDate,Details,Deposit,Amount\n2026-02-01,Pay,50.00,\n2026-02-02,Tea,,2.00';
  expect(await read(file)).toMatchObject({ account: { currency: 'QAR' }, amounts: [5_000, -200] });
});
