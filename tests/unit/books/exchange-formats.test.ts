import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readStatement } from '../../../electron/books/formats/read.ts';
import { gapOf, type ReadingChoices } from '../../../shared/books/statements.ts';

const reading = (text: string, choices?: ReadingChoices & { forThisFile?: true }) =>
  readStatement(Buffer.from(text), { choicesFor: () => choices });

async function read(text: string, choices?: ReadingChoices & { forThisFile?: true }) {
  const result = await reading(text, choices);
  if (result.kind !== 'read') throw new Error(JSON.stringify(result));
  const statement = result.statements[0]!;
  return { ...result, ...statement, amounts: statement.rows.map((row) => row.amountMinor) };
}

const decimal = (paise: number, mark = '.') => (Math.abs(paise) / 100).toFixed(2).replace('.', mark);
const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);

/** One account's transactions on one day of April 2026. */
interface Day {
  day: number;
  opening: number;
  amounts: number[];
  closing?: number;
  number?: string;
  currency?: string;
}

function mt940(days: Day[]): string {
  const signed = (paise: number, between: string) => `${paise < 0 ? 'D' : 'C'}${between}${decimal(paise, ',')}`;
  return days
    .flatMap(({ day, opening, amounts, closing = opening + total(amounts), number = '5501', currency = 'INR' }) => [
      ':20:STATEMENT',
      `:25:${number}`,
      ':28C:1/1',
      `:60F:${signed(opening, `2604${day}${currency}`)}`,
      ...amounts.flatMap((amount) => [`:61:2604${day}${signed(amount, '')}NTRFNONREF`, ':86:TEA']),
      `:62F:${signed(closing, `2604${day}${currency}`)}`,
      '-',
    ])
    .join('\r\n');
}

const camtAmount = (paise: number, currency = 'INR') =>
  `<Amt Ccy="${currency}">${decimal(paise)}</Amt><CdtDbtInd>${paise < 0 ? 'DBIT' : 'CRDT'}</CdtDbtInd>`;
const camtFile = (body: string, message = 'BkToCstmrStmt') =>
  `<?xml version="1.0"?>\n<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.02"><${message}>\n${body}</${message}></Document>`;

function camt(days: Day[]): string {
  const blocks = days.map(
    ({ day, opening, amounts, closing = opening + total(amounts), number = '5501', currency }) => {
      const date = `<Dt>2026-04-${day}</Dt>`;
      const balance = (type: string, paise: number) =>
        `<Bal><Tp><CdOrPrtry><Cd>${type}</Cd></CdOrPrtry></Tp>${camtAmount(paise, currency)}<Dt>${date}</Dt></Bal>\n`;
      const entries = amounts.map(
        (amount) =>
          `<Ntry>${camtAmount(amount, currency)}<Sts>BOOK</Sts><BookgDt>${date}</BookgDt><AddtlNtryInf>TEA</AddtlNtryInf></Ntry>\n`,
      );
      const balances = balance('OPBD', opening) + balance('CLBD', closing) + balance('CLAV', 1);
      return `<Stmt><Acct><Id><Othr><Id>${number}</Id></Othr></Id></Acct>\n${balances}${entries.join('')}</Stmt>\n`;
    },
  );
  return camtFile(blocks.join(''));
}

describe.each([
  ['MT940', mt940],
  ['CAMT', camt],
])('%s', (_, write) => {
  const FIRST = { day: 13, opening: 100_000, amounts: [-2000, -2000] };
  const SECOND = { day: 14, opening: 96_000, amounts: [45_050] };

  test('any ledger, split into any blocks, is one statement that adds up', async () => {
    const amounts = fc.array(fc.integer({ min: -2e9, max: 2e9 }), { maxLength: 5 });
    await fc.assert(
      fc.asyncProperty(fc.array(amounts, { minLength: 1, maxLength: 6 }), fc.boolean(), async (ledger, newestFirst) => {
        const days = ledger.map((own, at) => ({
          day: 10 + at,
          opening: total(ledger.slice(0, at).flat()),
          amounts: own,
        }));
        const result = await read(write(newestFirst ? days.toReversed() : days));
        expect(result.statements).toHaveLength(1);
        expect(result.rows).toEqual(
          days.flatMap(({ day, amounts }) =>
            amounts.map((amountMinor) => ({ date: `2026-04-${day}`, description: 'TEA', amountMinor })),
          ),
        );
        expect(result.closing).toEqual({ balanceMinor: total(ledger.flat()), asOf: `2026-04-${9 + ledger.length}` });
        expect([result.mismatch, result.warnings]).toEqual([undefined, []]);
      }),
      { seed: 7, numRuns: 40 },
    );
  });

  test('another number or another currency is another account', async () => {
    const { statements } = await read(write([FIRST, { ...FIRST, number: '7' }, { ...FIRST, currency: 'EUR' }, SECOND]));
    expect(statements.map(({ account, rows }) => [account.number, account.currency, rows.length])).toEqual([
      ['5501', 'INR', 3],
      ['7', 'INR', 2],
      ['5501', 'EUR', 2],
    ]);
  });

  test('rows that do not add up name the gap, and the row that would close it', async () => {
    const { mismatch, rows } = await read(write([FIRST, { ...SECOND, amounts: [45_050, -700], closing: 141_050 }]));
    expect(mismatch?.message).toMatch(/^Line \d+: .* ₹450\.50 in, but they come to ₹443\.50 in\. The gap is ₹7\.$/);
    expect(mismatch?.lines.filter(({ doubtful }) => doubtful)).toMatchObject([{ row: 3 }]);
    expect(mismatch?.sums.map((sum) => [gapOf(rows, sum), gapOf(rows.slice(0, 3), sum)])).toEqual([[700, 0]]);
  });

  test('a block that is missing between two others, or is there twice, gives a warning', async () => {
    expect(await read(write([FIRST, { ...SECOND, opening: 90_000 }]))).toMatchObject({
      amounts: [-2000, -2000, 45_050],
      warnings: [expect.stringMatching(/opens at ₹900, but closed at ₹960/)],
    });
    expect(await read(write([FIRST, SECOND, FIRST]))).toMatchObject({
      amounts: [-2000, -2000, 45_050],
      warnings: [expect.stringMatching(/repeats an earlier one/)],
    });
  });

  test('what cannot be read is named', async () => {
    const file = write([FIRST]);
    await expect(reading(write([{ ...FIRST, currency: 'JPY' }]))).rejects.toThrow(/in JPY/);
    await expect(reading(file.slice(0, file.lastIndexOf('TEA')))).rejects.toThrow(/cut short/);
    await expect(reading(write([{ ...FIRST, day: 31 }]))).rejects.toThrow(/^Line \d+: .* as the date/);
    await expect(reading(file.replace(/20[.,]00/, 'lots'))).rejects.toThrow(/^Line \d+: .*lots.* cannot be right/);
  });
});

describe('MT940 as banks write it', () => {
  const file = (...lines: string[]) =>
    [':20:1', ':25:5501 EUR', ':60F:C251230EUR100,', ...lines, ':62F:C260102EUR90,', ':86:Thank you'].join('\n');

  test.each([
    ['{1:F01BANKINBBXXXX}{2:O940BANKINBB}{4:\n', '\n-}{5:}'],
    ['BANKNL2A\n940\n', '\n-\n'],
    [':940:\n', ''],
  ])('an envelope is passed over (%#)', async (before, after) => {
    expect((await read(before + file(':61:251231D10,NTRFINV 7//B1', ':86:RENT') + after)).statements).toEqual([
      {
        account: { kind: 'bank', currency: 'EUR', number: '5501' },
        period: { from: '2025-12-31', to: '2026-01-02' },
        closing: { balanceMinor: 9000, asOf: '2026-01-02' },
        rows: [{ date: '2025-12-31', description: 'RENT', amountMinor: -1000, reference: 'B1' }],
      },
    ]);
  });

  test.each([
    ['booked after New Year', '2512310102DR10,00NTRFNONREF', '2026-01-02'],
    ['booked before New Year', '2601021231D10,00NTRFNONREF', '2025-12-31'],
    ['with spaces for its booking date', '251231    DD10,NMSCNONREF//', '2025-12-31'],
    ['on 30 February', '260230D10,NINTNONREF', '2026-02-28'],
    ['that reverses a credit', '251231RC10,00NTRFNONREF', '2025-12-31'],
    ['with a decimal point', '251231D10.00NTRFNONREF', '2025-12-31'],
  ])('a transaction %s', async (_, line, date) => {
    expect((await read(file(`:61:${line}`, ':86:RENT'))).rows).toEqual([
      { date, description: 'RENT', amountMinor: -1000 },
    ]);
  });

  test.each([
    ['166?00GUTSCHRIFT?20EREF+77?21SVWZ+Miete Ap\n?22ril?30BANKDEFF?32Anna Be\nrg', 'Anna Berg Miete April'],
    ['/EREF/77/BENM//NAME/JAN DE\n VRIES/REMI/Huur', 'JAN DE VRIES Huur'],
    ['/CNTP/NL01BANK01/BANKNL2A/Jan//REMI/USTD//Huur/', 'Jan Huur'],
    ['UPI/412345678901/SWIGGY\nAT 13\n:12:11', 'UPI/412345678901/SWIGGY AT 13 :12:11'],
    [`${'x'.repeat(61)} SWI\nGGY`, `${'x'.repeat(61)} SWIGGY`],
  ])('a narration gives the other party and the purpose (%#)', async (details, description) => {
    expect((await read(file(':61:251231D10,NTRFNONREF', `:86:${details}`))).rows[0]?.description).toBe(description);
  });

  test('a report on part of a day is refused as such', async () => {
    await expect(reading(':20:1\n:25:5501\n:34F:EUR0,\n:61:251231D10,NTRFNONREF')).rejects.toThrow(/MT942/);
  });
});

describe('CAMT as banks write it', () => {
  const entry = (paise: number, rest: string, status = 'BOOK') =>
    `<Ntry>${camtAmount(paise)}<Sts><Cd>${status}</Cd></Sts><BookgDt><DtTm>2026-04-03T23:30:00-08:00</DtTm></BookgDt>${rest}</Ntry>\n`;
  const details = (note: string) =>
    `<TxDtls><Amt Ccy="USD">1</Amt><RltdPties><Dbtr><Pty><Nm>Asha</Nm></Pty></Dbtr><Cdtr><Nm>M&amp;S</Nm></Cdtr></RltdPties><RmtInf><Ustrd>${note}</Ustrd></RmtInf></TxDtls>`;
  const body =
    '<FrToDt><FrDtTm>2026-04-01T00:00:00</FrDtTm><ToDtTm>2026-04-30T23:59:59</ToDtTm></FrToDt>' +
    '<Acct><Id><IBAN>XX01</IBAN></Id><Tp><Cd>LOAN</Cd></Tp><Ownr><Nm>Asha Rao</Nm></Ownr></Acct>\n' +
    entry(-500, `<AcctSvcrRef>B1</AcctSvcrRef><NtryDtls>${details('Socks')}</NtryDtls>`) +
    entry(700, `<NtryDtls>${details('Gift')}</NtryDtls>`) +
    entry(500, `<RvslInd>true</RvslInd><NtryDtls>${details('Socks')}</NtryDtls>`) +
    entry(-900, `<NtryDtls>${details('A')}${details('B')}</NtryDtls>`) +
    entry(-100, '', 'PDNG');

  test.each([
    ['a statement', camtFile(`<Stmt>${body}</Stmt>`)],
    ['a report', camtFile(`<Rpt>${body}</Rpt>`, 'BkToCstmrAcctRpt')],
    ['a notification', camtFile(`<Ntfctn>${body}</Ntfctn>`, 'BkToCstmrDbtCdtNtfctn')],
    ['tags with a prefix', camtFile(`<Stmt>${body}</Stmt>`).replace(/<(\/?)(?=[A-Z])/g, '<$1ns2:')],
  ])('%s', async (_, file) => {
    const date = '2026-04-03';
    expect(await reading(file)).toEqual({
      kind: 'read',
      warnings: ['Line 8: the transaction is not booked yet, so it was left out.'],
      statements: [
        {
          account: { kind: 'loan', currency: 'INR', number: 'XX01', holder: 'Asha Rao' },
          period: { from: '2026-04-01', to: '2026-04-30' },
          rows: [
            { date, description: 'M&S Socks', amountMinor: -500, reference: 'B1' },
            { date, description: 'Asha Gift', amountMinor: 700 },
            { date, description: 'M&S Socks', amountMinor: 500 },
            { date, description: 'Batch of 2 payments', amountMinor: -900 },
          ],
        },
      ],
    });
  });

  test('an entry in another currency is never kept in the account’s', async () => {
    const file = camtFile(`<Stmt><Acct><Ccy>EUR</Ccy></Acct>\n${entry(-500, '')}</Stmt>`);
    await expect(reading(file)).rejects.toThrow('Line 4: the amount is in INR, but the account is in EUR.');
  });
});

describe('QIF', () => {
  const qif = (...records: string[]) => records.map((record) => `${record.replaceAll('|', '\r\n')}\r\n^\r\n`).join('');

  test('any amount and any payee read back exactly', async () => {
    const payee = fc.constantFrom(
      'Total',
      'Closing Balance',
      'Pending',
      'SWIGGY',
      'PAYMENT RECEIVED, THANK YOU',
      'Date',
    );
    const row = fc.tuple(fc.integer({ min: -2e9, max: 2e9 }).filter(Boolean), payee);
    await fc.assert(
      fc.asyncProperty(
        fc.array(row, { minLength: 1 }),
        fc.constantFrom('en-IN', 'en-US', 'de'),
        async (rows, locale) => {
          const records = rows.map(
            ([paise, name]) =>
              `D13/04/2026|T${(paise / 100).toLocaleString(locale, { minimumFractionDigits: 2 })}|P${name}`,
          );
          expect((await read(`!Type:CCard\n${qif(...records)}`, { currency: 'INR' })).rows).toEqual(
            rows.map(([amountMinor, description]) => ({ date: '2026-04-13', description, amountMinor })),
          );
        },
      ),
      { seed: 7, numRuns: 40 },
    );
  });

  test('dates that could be either way round are asked about', async () => {
    const file = qif("!Type:Bank|D4/ 3' 6|T-1.00|PUPI-SWIGGY");
    expect(await reading(file)).toMatchObject({
      kind: 'choice',
      question: expect.stringMatching(/^Line 2: the date .* is ambiguous/),
      options: [{ label: '4 March 2006' }, { label: '3 April 2006' }],
    });
    expect((await read(file, { dateOrder: 'month-first', currency: 'USD' })).rows[0]?.date).toBe('2006-04-03');
  });

  test('an answer for one program’s files is not taken for another’s', async () => {
    const [first, alike, other] = await Promise.all(
      ['D04/03/2026|T-1|PA', 'D5/6/2026|T-2|PB', "D4/ 3'26|U-1|T-1|PA"].map(async (record) => {
        const doubt = await reading(qif(`!Type:Bank|${record}`));
        return 'layout' in doubt && doubt.layout;
      }),
    );
    expect([first === alike, first === other]).toEqual([true, false]);
  });

  test('each account has its kind, and one date settles the order for all', async () => {
    const { statements, warnings } = await read(
      qif(
        '!Option:AutoSwitch|!Account|NSavings|TBank',
        'NHome|TOth L',
        '!Clear:AutoSwitch|!Type:Cat|NFood|DMeals|E',
        '!Account|NSavings|TBank',
        '!Type:Bank|D13/04/2026|T-300.00|N1005|PGrocer|MWeekly|SFood|$-100.00|SHome|$-200.00',
        '!Account|NHome|TOth L',
        '!Type:Oth L|D01/04/2026|T-9,000.00|POpening Balance|L[Home]',
        'D05/04/2026|T500.00|L[Savings]',
        '!Account|NShares|TInvst',
        '!Type:Invst|D05/04/2026|NBuy|T10.00',
        '!Account|NSavings|TBank',
        '!Type:Bank|D02/04/2026|T40|PInterest',
        '!Account|NFD|TOth A',
        '!Type:Oth A|D02/04/2026|T40|PInterest',
      ),
      { currency: 'INR' },
    );
    const interest = { date: '2026-04-02', description: 'Interest', amountMinor: 4000 };
    expect(statements).toEqual([
      {
        account: { kind: 'bank', currency: 'INR', number: 'Savings' },
        rows: [interest, { date: '2026-04-13', description: 'Grocer Weekly', amountMinor: -30_000, reference: '1005' }],
      },
      {
        account: { kind: 'loan', currency: 'INR', number: 'Home' },
        closing: { balanceMinor: -850_000, asOf: '2026-04-05' },
        rows: [{ date: '2026-04-05', description: 'Transfer: Savings', amountMinor: 50_000 }],
      },
      { account: { kind: 'deposit', currency: 'INR', number: 'FD' }, rows: [interest] },
    ]);
    expect(warnings).toEqual([expect.stringMatching(/investment account/)]);
  });

  test('the file names no currency, so rupees are never taken in silence', async () => {
    const file = qif('!Type:Bank|D13/04/2026|T-12.00|PTea');
    expect(await read(file)).toMatchObject({
      account: { currency: 'INR' },
      warnings: [expect.stringMatching(/names no currency/)],
    });
    expect(await read(file, { currency: 'GBP', forThisFile: true })).toMatchObject({
      account: { currency: 'GBP' },
      warnings: [],
    });
  });

  test('a last transaction with no end is read, with a warning', async () => {
    expect(await read('!Type:Bank\nD13/04/2026\nT-12.00\nPTea', { currency: 'INR' })).toMatchObject({
      amounts: [-1200],
      warnings: [expect.stringMatching(/^Line 2: .* may be cut short/)],
    });
  });

  test.each([
    [qif('!Type:Bank|D31/31/2026|T-1'), /Line 2: “31\/31\/2026” cannot be right as the date/],
    [qif('!Type:Bank|D13/04/2026|PTea'), /Line 2: the amount is missing/],
    [qif('!Type:Bank|D13/04/2026|T-1|D14/04/2026|T-2'), /Line 4: two transactions run together/],
    ['!Type:Bank\nD13/04/2026\nT-12', /cut short/],
    [qif('!Type:Invst|D13/04/2026|NBuy|T1'), /investment statement/],
    [qif('!Type:Cat|NFood'), /no transactions/],
  ])('what cannot be read is named (%#)', async (file, message) => {
    await expect(reading(file)).rejects.toThrow(message);
  });
});

describe('OFX', () => {
  const HEADER = 'OFXHEADER:100\nDATA:OFXSGML\n\n';
  const row = (id: number, date: string, amount: string, rest = '') =>
    `<STMTTRN><TRNTYPE>OTHER<DTPOSTED>${date}<TRNAMT>${amount}<FITID>${id}<NAME>Grocer${rest}</STMTTRN>\n`;
  const block = (month: string, rows: string, balance: string, type = 'SAVINGS') =>
    `<STMTRS><CURDEF>INR<BANKACCTFROM><ACCTID>5501<ACCTTYPE>${type}</BANKACCTFROM>` +
    `<BANKTRANLIST><DTSTART>${month}01<DTEND>${month}28\n${rows}</BANKTRANLIST>` +
    `<LEDGERBAL><BALAMT>${balance}<DTASOF>${month}28</LEDGERBAL></STMTRS>`;
  const ofx = (...blocks: string[]) => `${HEADER}<OFX>${blocks.join('')}</OFX>`;

  test('a block for each month is one statement, and a transaction in two of them counts once', async () => {
    const late = row(2, '20260128', '-2');
    const result = await read(
      ofx(
        block('202602', late + row(3, '20260211', '-3'), '94'),
        block('202601', row(1, '20260128', '-2') + late, '97'),
      ),
    );
    expect(result.statements).toHaveLength(1);
    expect(result).toMatchObject({
      amounts: [-200, -200, -300],
      period: { from: '2026-01-01', to: '2026-02-28' },
      closing: { balanceMinor: 9400, asOf: '2026-02-28' },
    });
  });

  test('accounts of different types stay apart, though they have one number', async () => {
    const { statements } = await read(
      ofx(
        ...['SAVINGS', 'CHECKING', 'CD', 'CREDITLINE'].map((type) =>
          block('202601', row(1, '20260111', '-1'), '1', type),
        ),
      ),
    );
    expect(statements.map(({ account, rows }) => `${account.kind} ${rows.length}`)).toEqual([
      'bank 1',
      'bank 1',
      'deposit 1',
      'card 1',
    ]);
  });

  test('a list of transactions with no statement around it is read, unless it is cut short', async () => {
    const list = `${HEADER}<BANKTRANLIST><DTSTART>20260301<DTEND>20260331${row(1, '20260302', '-20')}${row(2, '20260309', '450')}`;
    expect(await read(`${list}</BANKTRANLIST>`)).toMatchObject({
      amounts: [-2000, 45_000],
      period: { from: '2026-03-01', to: '2026-03-31' },
      warnings: [expect.stringMatching(/names no currency/)],
    });
    await expect(reading(list)).rejects.toThrow(/cut short/);
  });

  test.each([
    ['500', '-80'],
    ['-500', '80'],
    ['500', '80'],
  ])('a loan’s payment of %s lowers what is owed, and interest of %s adds to it', async (payment, interest) => {
    const entry = (type: string, amount: string) =>
      `<LOANSTMTTRN><LOANTRNTYPE>${type}<DTPOSTED>20260305<TRNAMT>${amount}</LOANSTMTTRN>`;
    const loan =
      `<LOANSTMTRS><CURDEF>INR<LOANACCTFROM><LOANACCTID>77</LOANACCTFROM><LOANTRANLIST>${entry('PAYMENT', payment)}` +
      `${entry('INT', interest)}</LOANTRANLIST><PRINBAL><BALAMT>9000<DTASOF>20260331</PRINBAL></LOANSTMTRS>`;
    expect(await read(ofx(loan))).toMatchObject({
      account: { kind: 'loan', number: '77' },
      amounts: [50_000, -8000],
      closing: { balanceMinor: -900_000 },
    });
  });

  test('an amount in another currency is converted at the file’s rate, and refused without one', async () => {
    const dollars = (rate: string) =>
      ofx(block('202601', row(1, '20260111', '-2', `<CURRENCY>${rate}<CURSYM>USD</CURRENCY>`), '1'));
    expect(await read(dollars('<CURRATE>83.5'))).toMatchObject({
      amounts: [-16_700],
      warnings: [expect.stringMatching(/USD.*83\.5/)],
    });
    await expect(reading(dollars(''))).rejects.toThrow(/in USD, with no rate/);
  });
});
