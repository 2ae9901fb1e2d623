import * as fc from 'fast-check';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { statementCommand } from '../../../electron/channels/statement-command.ts';
import type { Cell } from '../../../shared/text/cells.ts';
import { readGrid } from '../../../electron/books/formats/table/read-grid.ts';
import { readStatement } from '../../../electron/books/formats/read.ts';
import { MAX_STATEMENT_BYTES, type ReadingChoices } from '../../../shared/books/statements.ts';
import { ACCOUNTS, CARDS, CHARGES, csv, lakhs, LEDGER, plain, spell } from './layouts.ts';

type File = string | Uint8Array | Cell[][];

async function reading(file: File, choices?: ReadingChoices) {
  const choicesFor = () => choices;
  if (Array.isArray(file))
    return readGrid({ rows: file.map((cells, index) => ({ where: `row ${index + 1}`, cells })) }, choicesFor)!;
  return readStatement(typeof file === 'string' ? Buffer.from(file) : file, { choicesFor });
}

async function read(file: File, choices?: ReadingChoices) {
  const result = await reading(file, { currency: 'INR', ...choices });
  if (result.kind !== 'read') throw new Error(JSON.stringify(result));
  const statement = result.statements[0]!;
  const { rows } = statement;
  return { ...result, ...statement, amounts: rows.map((row) => row.amountMinor), dates: rows.map((row) => row.date) };
}

const html = (rows: (string | number)[][]) =>
  `<html><style>td{}</style><body><table>${rows.map((row) => `<tr>${row.map((cell) => `<td>${String(cell).replaceAll('&', '&amp;').replaceAll('<', '&lt;') || '&nbsp;'}`).join('')}`).join('\n')}</table>`;

describe.each([
  ['bank', ACCOUNTS, LEDGER],
  ['card', CARDS, CHARGES],
] as const)('%s layouts', (kind, layouts, rows) => {
  test.each(Object.entries(layouts))('%s is read to the paisa', async (_, file) => {
    for (const form of typeof file === 'string'
      ? [file, file.replaceAll('\n', '\r\n\r\n')]
      : [file, csv(file), html(file)]) {
      const result = await read(form);
      expect({ rows: result.rows, warnings: result.warnings, kind: result.account.kind }).toEqual({
        rows,
        warnings: [],
        kind,
      });
    }
  });
});

test('the letterhead gives the account, its period and a card’s bill', async () => {
  expect(await read(ACCOUNTS['Axis CSV']!)).toMatchObject({
    account: { bank: 'Axis Bank', number: '912010012345678', holder: 'ASHA RAO', currency: 'INR' },
    period: { from: '2026-04-01', to: '2026-04-30' },
    closing: { balanceMinor: 573_443, asOf: '2026-04-30' },
  });
  expect((await read(ACCOUNTS['SBI tab-separated']!)).account).toMatchObject({
    bank: 'State Bank of India',
    number: '00000012345678901',
  });
  expect((await read(ACCOUNTS['ICICI sheet']!)).account).toMatchObject({ number: '000401234567', holder: 'ASHA RAO' });
  expect(await read(CARDS['HDFC CSV']!)).toMatchObject({
    account: { number: '4375 46XX XXXX 1234' },
    closing: { balanceMinor: -15_426_600, asOf: '2026-04-17' },
    due: { date: '2026-05-07', totalMinor: 15_426_600, minimumMinor: 772_000 },
  });
});

const HEAD = 'Date,Description,Amount\n';
const FULL = 'Date,Description,Debit,Credit,Balance\n';

describe('text as people save it', () => {
  const text = `${HEAD}2026-04-03,Café – d’Or,-110.7\n`;
  const utf16 = Buffer.from(text, 'utf16le');
  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 with no mark', utf16],
    ['big-endian UTF-16 with no mark', Buffer.from(utf16).swap16()],
    ['Windows-1252', Buffer.from(text.replace('–', '\x96').replace('’', '\x92'), 'latin1')],
    ['a sep= line', `sep=;\n${text.replaceAll(',', ';')}`],
    ['whole lines in one column', text.replace(/.+/g, '"$&"')],
    ['columns of fixed width', 'Date        Description     Amount\n2026-04-03  Café – d’Or     -110.7'],
    ['a line break in quotes', text.replace('Café – d’Or', '"Café –\nd’Or"')],
    ['a line break without them', text.replace('– ', '–\n')],
  ])('%s', async (_, file) => {
    expect((await read(file)).rows).toEqual([{ date: '2026-04-03', description: 'Café – d’Or', amountMinor: -11_070 }]);
  });

  test('stray quotes swallow no rows', async () => {
    const { amounts } = await read(
      `${HEAD}2026-04-03,"A,-1.00\n2026-04-04,B,-2.00\n2026-04-05,TV 32",-3.00\n2026-04-06,"Best" Buns,"-1,004.00"`,
    );
    expect(amounts).toEqual([-100, -200, -300, -100_400]);
  });

  test('amounts and narrations with unquoted commas are put together again', async () => {
    const rows = LEDGER.map((row) =>
      [
        row.date,
        row.description,
        row.amountMinor < 0 ? lakhs(-row.amountMinor) : '',
        row.amountMinor > 0 ? lakhs(row.amountMinor) : '',
        lakhs(row.balanceMinor),
      ].join(),
    );
    expect(await read(FULL + rows.join('\n'))).toMatchObject({ rows: LEDGER, warnings: [] });
  });
});

describe('what the file settles', () => {
  test('the running balance exchanges mislabelled debits and credits, with a warning', async () => {
    const result = await read((ACCOUNTS['Axis CSV'] as string).replace('DR,CR', 'CR,DR'));
    expect(result).toMatchObject({ rows: LEDGER, warnings: [expect.stringMatching(/^Line 8: .*other way round/)] });
  });

  test('the running balance tells two Dr/Cr columns apart, wherever they stand', async () => {
    const file =
      'Dr/Cr,Balance,Dr/Cr,Amount,Details,Date\nCR,90,DR,10,A,2026-04-03\nCR,95,CR,5,B,2026-04-04\nDR,5,DR,100,C,2026-04-05';
    expect(await read(file)).toMatchObject({
      amounts: [-1000, 500, -10_000],
      closing: { balanceMinor: -500 },
      warnings: [],
    });
  });

  test('a mark that is neither Dr nor Cr is not passed over', async () => {
    const { warnings } = await read(
      'Date,Details,Amount,Dr/Cr\n2026-04-03,A,1,DR\n2026-04-04,B,2,DR\n2026-04-05,C,3,DR\n2026-04-06,D,4,??',
    );
    expect(warnings).toEqual([expect.stringMatching(/^Line 5: “\?\?” is no debit or credit mark/)]);
  });

  test('known marks count in a Dr/Cr column where most are unknown', async () => {
    const { amounts, warnings } = await read(
      'Date,Details,Amount,Dr/Cr\n2026-04-03,A,1,Sale\n2026-04-04,B,2,Sale\n2026-04-05,C,3,Cr',
    );
    expect([amounts, warnings.length]).toEqual([[-100, -200, 300], 2]);
  });

  test('a refund on a card that marks no credits is not read as a charge', async () => {
    expect(
      await read(`Credit card statement\n${HEAD}2026-04-03,SHOP,12.00\n2026-04-04,REFUND SHOP,5.00`),
    ).toMatchObject({
      amounts: [-1200, 500],
      warnings: [expect.stringMatching(/^Line 4: .*read as a refund/)],
    });
  });

  test('balances give unsigned amounts their direction', async () => {
    const file = 'Date,Details,Amount,Balance\n,Opening balance,,100\n2026-04-03,A,30,70\n2026-04-04,B,5,75';
    expect((await read(file)).amounts).toEqual([-3000, 500]);
  });

  test('the order of the balances tells the month from the day', async () => {
    const file = `${FULL}03/11/2026,A,1,,9\n03/12/2026,B,2,,7\n04/01/2026,C,3,,4`;
    expect((await read(file)).dates).toEqual(['2026-03-11', '2026-03-12', '2026-04-01']);
  });

  test('a reversal printed before its payment is put after it', async () => {
    const file = `${FULL}2026-04-02,A,1,,100\n2026-04-03,REVERSAL,,40,100\n2026-04-03,PAYMENT,40,,60\n2026-04-04,B,5,,95`;
    expect(await read(file)).toMatchObject({ amounts: [-100, -4000, 4000, -500], warnings: [] });
  });

  test('dates that a spreadsheet turned round are turned back', async () => {
    const result = await read([
      ['Date', 'Narration', 'Amount'],
      [{ date: '2026-03-04' }, 'A', -1],
      [{ date: '2026-11-04' }, 'B', -2],
      ['13/04/2026', 'C', -3],
    ]);
    expect(result).toMatchObject({
      dates: ['2026-04-03', '2026-04-11', '2026-04-13'],
      warnings: [expect.stringMatching(/^Row 2/)],
    });
  });

  test('a card whose charges have no sign is told by its payment', async () => {
    const result = await read(`${HEAD}2026-04-03,SHOP,12.00\n2026-04-04,PAYMENT - THANK YOU,-50.00`);
    expect(result).toMatchObject({ amounts: [-1200, 5000], account: { kind: 'card' } });
  });

  test('dates without a year take it from the period', async () => {
    const file = `Period: 15 Dec 2025 to 14 Jan 2026\n${HEAD}28 Dec,A,-1.00\n02 Jan,B,-2.00`;
    expect((await read(file)).dates).toEqual(['2025-12-28', '2026-01-02']);
  });

  test('two accounts in one file stay apart', async () => {
    const part = (number: string) => `Account No: ${number}\n${FULL}2026-04-03,A,1,,9\n2026-04-04,B,2,,7\n\n`;
    const { statements, warnings } = await read(part('11112222') + part('33334444'));
    expect([statements.map(({ account }) => account.number), warnings]).toEqual([['11112222', '33334444'], []]);
  });
});

describe('one column of signed amounts, and no word of a card', () => {
  const file = (...rows: string[]) => HEAD + rows.map((row, index) => `2026-04-1${index},${row}`).join('\n');
  const card = file('SWIGGY BANGALORE,110.70', 'RAO STORES,40.00', 'REFUND MYNTRA,-899.50', 'NETFLIX,649.00');
  const bank = file('ACME SALARY,900.00', 'A RAO,40.00', 'B RAO,5.00', 'SWIGGY,-110.70');
  const unclear = file('RAO STORES,40.00', 'KUMAR AND SONS,7.00', 'BILLPAY 8812,-500.00');

  test('shops with no sign and a refund with a minus make it a card’s, with a warning', async () => {
    expect(await read(card)).toMatchObject({
      amounts: [-11_070, -4000, 89_950, -64_900],
      account: { kind: 'card' },
      warnings: [expect.stringMatching(/^Line 1: .*read as a card’s/)],
    });
  });

  test('so they do beside a running balance, which is then what is owed', async () => {
    const owing = `Date,Details,Amount,Balance\n2026-04-03,SWIGGY,30,130\n2026-04-04,UBER,5,135\n2026-04-05,PAYMENT RECEIVED,-100,35`;
    expect(await read(owing)).toMatchObject({
      amounts: [-3000, -500, 10_000],
      account: { kind: 'card' },
      closing: { balanceMinor: -3500 },
    });
  });

  test.each([
    [bank, [90_000, 4000, 500, -11_070]],
    [file('A,-1.00', 'B,-2.00', 'C,3.00'), [-100, -200, 300]],
    [file('NEFT-AMAZON,9.00', 'NEFT-FLIPKART,8.00', 'ATM WDL,-3.00'), [900, 800, -300]],
  ])('an account’s rows are read as printed: %#', async (text, amounts) => {
    expect(await read(text)).toMatchObject({ amounts, account: { kind: 'bank' }, warnings: [] });
  });

  test('as many rows each way, with no telling word, are read as printed with a warning', async () => {
    expect(await read(file('A,1.00', 'B,-2.00'))).toMatchObject({
      amounts: [100, -200],
      warnings: [expect.stringMatching(/^Line 1: .*a minus was read as money out/)],
    });
  });

  test.each([
    unclear,
    file('RENT FLAT 1,1.00', 'RENT FLAT 2,2.00', 'PLUMBER,-3.00'),
    file('SWIGGY,1.00', 'UBER,2.00', 'NETFLIX,-3.00'),
    file('SWIGGY,1.00', 'UBER,2.00', 'SALARY,-3.00'),
  ])('rows that tell nothing, or disagree, are asked about: %#', async (text) => {
    expect(await reading(text)).toMatchObject({ kind: 'choice', question: expect.stringMatching(/^Line 2: /) });
  });

  test('the answer settles the signs and the kind of account', async () => {
    expect([await read(unclear, { positiveIs: 'out' }), await read(unclear, { positiveIs: 'in' })]).toMatchObject([
      { amounts: [-4000, -700, 50_000], account: { kind: 'card' }, warnings: [] },
      { amounts: [4000, 700, -50_000], account: { kind: 'bank' }, warnings: [] },
    ]);
  });

  test('an answer remembered for the same headings does not overrule the rows, but one for this file does', async () => {
    expect((await read(bank, { positiveIs: 'out' })).amounts[0]).toBe(90_000);
    expect((await read(card, { positiveIs: 'in' })).amounts[0]).toBe(-11_070);
    const told = await readStatement(Buffer.from(card), {
      choicesFor: () => ({ positiveIs: 'in', forThisFile: true }),
    });
    expect(told).toMatchObject({
      statements: [{ account: { kind: 'bank' }, rows: [{ amountMinor: 11_070 }, {}, {}, {}] }],
    });
  });
});

describe('statements of other things', () => {
  const FUND = 'Date,Scheme Name,Amount,NAV,Units\n2026-04-05,Index Fund,5000.00,125.0000,40.000';

  test.each([
    [
      'Date,Scheme Name,Units\n2026-04-05,Index Fund,40.000',
      /^Line 1: the columns “Units” and “Scheme Name” belong to a statement of investments/,
    ],
    ['Date,Particulars,Employee Share,Employer Share\n2026-04-03,March,1800.00,550.00', /provident fund/],
    ['Section,Date,Amount Paid,Tax Deducted\n192,2026-04-03,900.00,90.00', /statement of tax/],
  ])('are refused with the cause: %#', async (file, cause) => {
    await expect(reading(file)).rejects.toThrow(cause);
  });

  test.each([
    `${HEAD}2026-04-03,Contribution,-5.00\n\n${FUND}`,
    `${FUND}\n\nDate,Investor,Amount,Balance\n2026-04-03,A RAO,5.00,5.00`,
  ])('a fund’s other tables are not an account’s: %#', async (file) => {
    expect(await reading(file)).toMatchObject({
      kind: 'holdings',
      warnings: expect.arrayContaining([expect.stringMatching(/was left out/)]),
    });
  });

  test('a fund’s table beside an account’s is left out with a warning', async () => {
    expect(await read(`${FULL}2026-04-03,SIP 40 UNITS AT NAV 125,1,,9\n\n${FUND}`)).toMatchObject({
      amounts: [-100],
      warnings: [expect.stringMatching(/^Line 4: .*investments\. This table was left out/)],
    });
  });
});

describe('what stays open is asked', () => {
  test.each<[string, string, ReadingChoices, object]>([
    ['03/04/2026', `${HEAD}03/04/2026,A,-5.00`, { dateOrder: 'month-first' }, { date: '2026-03-04' }],
    ['-1.234', `${HEAD}2026-04-03,A,-1.234`, { decimalMark: ',' }, { amountMinor: -123_400 }],
    ['5.00', `${HEAD}2026-04-03,A,5.00`, { positiveIs: 'out' }, { amountMinor: -500 }],
  ])('%s', async (value, file, choices, row) => {
    expect(await reading(file)).toMatchObject({
      kind: 'choice',
      question: expect.stringMatching(new RegExp(`^Line 2: .*“${value}”`)),
      options: expect.arrayContaining([expect.objectContaining({ choices })]),
    });
    expect((await read(file, choices)).rows).toMatchObject([row]);
  });

  test('columns that neither words nor sums explain', async () => {
    const file = 'When,What,A,B\n2026-04-03,Tea,5.00,\n2026-04-04,Pay,,9.00';
    expect(await reading(file)).toMatchObject({ kind: 'columns', headings: ['When', 'What', 'A', 'B'] });
    expect((await read(file, { columns: ['date', 'description', 'debit', 'credit'] })).amounts).toEqual([-500, 900]);
  });
});

test.each([
  ['2026-04-05,C,abc,,4', /^Line 4: “abc” is not an amount/],
  ['31/02/2026,C,3,,4', /^Line 4: “31\/02\/2026” is not a date/],
  ['2026-04-05,C,3,,1', /^Line 4: the balance is ₹1, but .* ₹4/],
  ['2026-04-05,C,3.004,,4.00', /^Line 4: “3.004” has more than two decimals/],
  ['2026-04-05,C,"1,00.00",,-93', /^Line 4: “1,00.00” is not written like .* 100\./],
  ['2026-04-05,C,,,7', /^Line 4: “C” has no amount/],
  ['2026-04-05,C,3', /^Line 4: .*cut short/],
  [',C,3,,4', /^Line 4: it has no date/],
])('the row %s gets a warning that names its line', async (row, warning) => {
  expect((await read(`${FULL}2026-04-03,A,1.00,,9\n2026-04-04,B,2,,7\n${row}`)).warnings).toEqual([
    expect.stringMatching(warning),
  ]);
});

test('a file that cannot be read is refused with its cause', async () => {
  const files: [File, RegExp][] = [
    ['', /empty/],
    ['Dear customer, hello', /No transactions/],
    [`${HEAD}2026-04-03,A,-1e300`, /Line 2: .*too large/],
    [`${HEAD}2026-04-03,A,-${'9'.repeat(30)}`, /Line 2: .*too large/],
    [Buffer.from('\x89PNG\r\n', 'latin1'), /picture/],
    [Uint8Array.from({ length: 999 }, (_, index) => (index * 37) % 256), /damaged/],
    [new Uint8Array(MAX_STATEMENT_BYTES + 1), /50 MB/],
  ];
  for (const [file, cause] of files) await expect(reading(file)).rejects.toThrow(cause);
});

test('the command prints JSON, and names the flag that settles a doubt', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'statement-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'statement.xls');
  writeFileSync(file, `${HEAD}03/04/2026,SWIGGY,-110.7`);
  expect(await statementCommand([file])).toEqual({
    refusal: expect.stringMatching(/Line 2.*03\/04\/2026.*--date-order day-first/),
  });
  const { output } = (await statementCommand([file, '--json', '--date-order', 'day-first'])) as { output: string };
  expect(JSON.parse(output)).toMatchObject({
    transactions: [{ date: '2026-04-03', amountMinor: -11_070, merchant: 'Swiggy' }],
    warnings: [],
  });
  expect(await statementCommand([join(folder, 'none')])).toEqual({ refusal: expect.stringContaining('no such file') });
});

test('random ledgers in random layouts are read back exactly, or a question is asked', async () => {
  const word = fc.constantFrom(
    'UPI/1234/TEA',
    'Café',
    "D'Souza",
    'A, B',
    '"Best"',
    'rent; May',
    'M&S',
    '<b>',
    'TOTAL GAS',
    'किराया',
    'x|y',
    'Credit',
    'DATE PALM',
  );
  const entry = fc.record({
    gap: fc.nat(9),
    size: fc.oneof(fc.integer({ min: 1, max: 99_999 }), fc.integer({ min: 1, max: 999_999_999 })),
    out: fc.boolean(),
    words: fc.array(word, { minLength: 2, maxLength: 3 }),
  });
  const layout = fc.record({
    date: fc.constantFrom(
      'DD/MM/YYYY',
      'MM/DD/YYYY',
      'DD-MM-YY',
      'YYYY-MM-DD',
      'D Mon YYYY',
      'DD-Mon-YY',
      'Mon D, YYYY',
      'DD.MM.YYYY',
      'YYYY-MM-DDT23:30:00-08:00',
    ),
    number: fc.constantFrom<(minor: number) => string>(
      plain,
      lakhs,
      (minor) => String(minor / 100),
      (minor) => `₹ ${lakhs(minor)}`,
      (minor) => lakhs(minor).replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.')),
    ),
    style: fc.constantFrom('sides', 'minus', 'brackets', 'suffix', 'column'),
    separator: fc.constantFrom(',', ';', '\t', '|', '~|~', 'html'),
    order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
    headings: fc.constantFrom('known', 'upper', 'unknown'),
    balance: fc.boolean(),
    newestFirst: fc.boolean(),
    titled: fc.boolean(),
    page: fc.integer({ min: 2, max: 30 }),
    encoding: fc.constantFrom('utf8', 'utf16le'),
  });
  let [runs, asked] = [0, 0];
  const property = fc.asyncProperty(
    fc.array(entry, { minLength: 4, maxLength: 20 }),
    fc.integer({ min: -1e7, max: 1e9 }),
    fc.nat(700),
    layout,
    async (entries, opening, start, form) => {
      let [balanceMinor, day] = [opening, start];
      const hasBalance = form.balance || form.headings === 'unknown';
      const ledger = entries.map(({ gap, size, out, words }, index) => {
        const amountMinor = (index < 2 ? index === 0 : out) ? -size : size;
        balanceMinor += amountMinor;
        day += index === 1 ? gap + 1 : gap;
        const date = new Date(Date.UTC(2025, 0, 1 + day)).toISOString().slice(0, 10);
        return { date, description: words.join(' '), amountMinor, ...(hasBalance && { balanceMinor }) };
      });
      const signed = (value: number) => {
        const text = form.number(Math.abs(value));
        if (form.style === 'suffix') return `${text} ${value < 0 ? 'Dr' : 'Cr'}`;
        return value >= 0 ? text : form.style === 'brackets' ? `(${text})` : `-${text}`;
      };
      const amount = (value: number) => {
        const text = form.number(Math.abs(value));
        if (form.style === 'sides') return value < 0 ? [text, ''] : ['', text];
        return form.style === 'column' ? [text, value < 0 ? 'DR' : 'CR'] : [signed(value)];
      };
      const arrange = (groups: string[][]) =>
        form.order.flatMap((index) => (index === 3 && !hasBalance ? [] : groups[index]!));
      const money = { sides: ['Paid out', 'Paid in'], column: ['Amount', 'Type'] }[form.style as string] ?? ['Amount'];
      const headings = arrange([['Date'], ['Description'], money, ['Balance']]).map((heading, index) =>
        form.headings === 'unknown'
          ? `Sarake ${'abcdef'[index]}`
          : form.headings === 'upper'
            ? heading.toUpperCase()
            : heading,
      );
      const body = (form.newestFirst ? ledger.toReversed() : ledger).flatMap((row, index) => [
        ...(index % form.page === 0 ? [[], headings] : []),
        arrange([
          [spell(row.date, form.date)],
          [row.description],
          amount(row.amountMinor),
          [signed(row.balanceMinor ?? 0)],
        ]),
      ]);
      const rows = form.titled
        ? [['Some Bank'], ['Customer', 'A Rao'], ...body, [], ['Thank you for banking with us']]
        : body;
      const file = Buffer.from(form.separator === 'html' ? html(rows) : csv(rows, form.separator), form.encoding);
      // In rupees, an open date is taken day first, so a month-first file is only fair once a day is past the 12th.
      fc.pre(!form.date.startsWith('MM') || ledger.some(({ date }) => +date.slice(8) > 12));
      runs++;
      // These words tell nothing of direction, so bare signs with no balance may be a card's.
      const signs: ReadingChoices =
        !hasBalance && ['minus', 'brackets'].includes(form.style) ? { positiveIs: 'in' } : {};
      if ((await reading(file, signs)).kind === 'choice') asked++;
      const result = await read(file, {
        ...signs,
        dateOrder: form.date.startsWith('MM') ? 'month-first' : 'day-first',
      });
      expect({ rows: result.rows, warnings: result.warnings }).toEqual({ rows: ledger, warnings: [] });
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 100 });
  expect(asked).toBeLessThan(runs / 10);
});
