import { parseArgs } from 'node:util';
import { currencySchema, formatMoney, type Minor } from '../../shared/money.ts';
import {
  columnMeaningSchema,
  MAX_STATEMENT_BYTES,
  StatementError,
  type AccountKind,
  type Doubt,
  type ReadingChoices,
  type Statement,
} from '../../shared/books/statements.ts';
import { plainText } from '../../shared/text.ts';
import { readStatement, tooLarge } from '../books/formats/read.ts';
import { categorisedRow } from '../books/importing/categorised.ts';
import { readInput } from './input-file.ts';

const SIZE_LIMIT = { bytes: MAX_STATEMENT_BYTES, refusal: tooLarge() };
const OF_HOLDINGS =
  'This is a statement of investments, and this command reads bank and card statements only. Import it in the app, on the Money screen.';
const PLACES_NAMED = 5;
const KIND_NAMES: Record<AccountKind, string> = {
  bank: 'Account',
  card: 'Credit card',
  'upi-app': 'UPI payments',
  ppf: 'PPF account',
  deposit: 'Deposit',
  loan: 'Loan',
};

const OPTIONS = {
  json: { type: 'boolean' },
  password: { type: 'string' },
  columns: { type: 'string' },
  'date-order': { type: 'string' },
  positive: { type: 'string' },
  decimal: { type: 'string' },
  currency: { type: 'string' },
  'accept-gap': { type: 'boolean' },
} as const;

function oneOf<Value extends string>(
  flag: string,
  value: string | undefined,
  allowed: readonly Value[],
): Value | undefined {
  const found = allowed.find((each) => each === value);
  if (value !== undefined && !found)
    throw new StatementError(`--${flag} takes ${allowed.join(' or ')}, not “${value}”.`);
  return found;
}

interface Arguments {
  file: string;
  json: boolean;
  acceptGap: boolean;
  password: string | undefined;
  choices: ReadingChoices;
}

function parse(args: string[]): Arguments {
  let parsed;
  try {
    parsed = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (cause) {
    throw new StatementError((cause as Error).message, { cause });
  }
  const { values, positionals } = parsed;
  const [file] = positionals;
  if (file === undefined || positionals.length > 1)
    throw new StatementError('statement needs one file, or - for standard input.');
  const decimal = oneOf('decimal', values.decimal, ['point', 'comma']);
  const choices: ReadingChoices = {
    columns: values.columns
      ?.split(',')
      .map((name) => oneOf('columns', name.trim() || 'ignore', columnMeaningSchema.options) ?? 'ignore'),
    dateOrder: oneOf('date-order', values['date-order'], ['day-first', 'month-first']),
    positiveIs: oneOf('positive', values.positive, ['in', 'out']),
    decimalMark: decimal && (decimal === 'point' ? '.' : ','),
    currency: oneOf('currency', values.currency?.toUpperCase(), currencySchema.options),
  };
  return {
    file,
    json: values.json ?? false,
    acceptGap: values['accept-gap'] ?? false,
    password: values.password,
    choices,
  };
}

function flagsFor({ dateOrder, positiveIs, decimalMark }: ReadingChoices): string {
  const decimal = decimalMark && (decimalMark === '.' ? 'point' : 'comma');
  return Object.entries({ 'date-order': dateOrder, positive: positiveIs, decimal })
    .flatMap(([flag, value]) => (value ? [`--${flag} ${value}`] : []))
    .join(' ');
}

function howToSettle(doubt: Doubt): string {
  switch (doubt.kind) {
    case 'password':
      return doubt.wrong
        ? 'That password does not open this file.'
        : 'This file needs a password. Give it with --password.';
    case 'choice':
      return `${doubt.question} Add ${doubt.options.map(({ label, choices }) => `${flagsFor(choices)} (${label})`).join(' or ')}.`;
    case 'columns': {
      const columns = doubt.headings
        .map((heading, index) => `${heading} (“${doubt.sample[0]?.[index] ?? ''}”)`)
        .join(', ');
      return `${doubt.question} They are ${columns}. Name each with --columns, such as --columns ${doubt.guess.join(',')}, choosing from ${columnMeaningSchema.options.join(', ')}.`;
    }
  }
}

function gapRefusal(statements: Statement[]): string {
  const found = statements.flatMap(({ mismatch }) => mismatch ?? []);
  const places = found.flatMap(({ lines }) => lines.filter(({ doubtful }) => doubtful).map(({ where }) => where));
  return [
    'The rows do not add up to the statement’s own figures.',
    ...found.map(({ message }) => message),
    ...(places.length > 0 ? [`Check ${places.slice(0, PLACES_NAMED).join('; ')}.`] : []),
    'Add --accept-gap to take the rows as they were read.',
  ].join(' ');
}

function asJson(statements: Statement[], warnings: string[]): string {
  const transactions = statements
    .flatMap(({ account, rows }, index) =>
      rows.map((row) => ({
        ...categorisedRow(row, account.kind),
        ...(statements.length > 1 && { account: index }),
      })),
    )
    .sort((a, b) => (a.date < b.date ? -1 : Number(a.date > b.date)));
  const accounts = statements.map(({ account, period, closing, due }) => ({ ...account, period, closing, due }));
  return JSON.stringify({ transactions, warnings, accounts });
}

function statementAsText({ account, period, closing, due, rows }: Statement): string {
  const { currency } = account;
  const shown = (value: Minor | undefined): string =>
    value === undefined ? '' : formatMoney({ minor: value, currency });
  const title = [
    account.bank,
    KIND_NAMES[account.kind],
    account.number,
    account.holder,
    period && `${period.from} to ${period.to}`,
  ];
  const lines = rows.map((row) => {
    const { category, description } = categorisedRow(row, account.kind);
    return `${row.date}  ${shown(row.amountMinor).padStart(15)}  ${shown(row.balanceMinor).padStart(15)}  ${category.padEnd(14)}  ${description}`;
  });
  const summary = [
    `${rows.length} ${rows.length === 1 ? 'transaction' : 'transactions'}`,
    closing && `balance ${shown(closing.balanceMinor)} on ${closing.asOf}`,
    due && `${shown(due.totalMinor)} due by ${due.date}`,
  ];
  return [plainText(title.filter(Boolean).join(' · ')), ...lines, summary.filter(Boolean).join(' · ')].join('\n');
}

/** What `finpilot statement` prints, or why the input was refused. */
export async function statementCommand(args: string[]): Promise<{ output: string } | { refusal: string }> {
  try {
    const { file, json, acceptGap, password, choices } = parse(args);
    const reading = await readStatement(await readInput(file, SIZE_LIMIT, StatementError), {
      password,
      choicesFor: () => ({ ...choices, forThisFile: true, assumeRupees: true }),
    });
    if (reading.kind === 'holdings') return { refusal: OF_HOLDINGS };
    if (reading.kind !== 'read') return { refusal: howToSettle(reading) };
    const { statements } = reading;
    const gaps = statements.flatMap(({ mismatch }) => mismatch?.message ?? []);
    if (gaps.length > 0 && !acceptGap) return { refusal: gapRefusal(statements) };
    const warnings = [...gaps, ...reading.warnings];
    if (json) return { output: asJson(statements, warnings) };
    return {
      output: [
        statements.map(statementAsText).join('\n\n'),
        ...warnings.map((warning) => `Warning: ${plainText(warning)}`),
      ].join('\n'),
    };
  } catch (error) {
    if (error instanceof StatementError) return { refusal: error.message };
    throw error;
  }
}
