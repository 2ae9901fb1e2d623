// Which currency a table's amounts are in.
import { t } from '../../../../../shared/language.ts';
import { currencySchema, type Currency } from '../../../../../shared/money.ts';
import { StatementError } from '../../../../../shared/books/statements.ts';
import { isBlank, textOf } from '../../../../../shared/text/cells.ts';
import { moneyColumns } from '../../../../../shared/text/columns.ts';
import { meaningOf } from '../../../../../shared/text/headings.ts';
import { at, lineOf } from '../../grid.ts';
import { OpenQuestion } from '../doubts.ts';
import type { Note, PrintedEntry } from '../layout/entries.ts';
import type { StatementTable } from '../layout/tables.ts';

const SAMPLE_ENTRIES = 200;
const SIGNS: [Currency, RegExp][] = [
  ['INR', /₹|(?<![a-z])(?:inr|rs|rupees)(?![a-z])/i],
  ['EUR', /€|(?<![a-z])euros?(?![a-z])|(?<![a-z])eur(?![a-z])/i],
  ['GBP', /£|(?<![a-z])gbp(?![a-z])/i],
  ['BRL', /\bR\$/],
  ['SGD', /\bS\$|singapore dollar/i],
  ['USD', /\$|(?<![a-z])usd(?![a-z])/i],
];
/** In running text only these are taken for currencies, since ALL, TOP and others are also words. */
const CODE_IN_TEXT = new RegExp(`\\b(?:${currencySchema.options.join('|')}|JPY|KWD|OMR|BHD|KRW)\\b`);
const NAME_LANGUAGES = ['en', 'zh'];
/** Each currency's code, by that code and by its names. Some Russian banks still write RUR. */
const CODES = new Map([
  ...Intl.supportedValuesOf('currency').map((code) => [code, code] as const),
  ['RUR', 'RUB'],
  ...NAME_LANGUAGES.flatMap((language) => {
    const names = new Intl.DisplayNames(language, { type: 'currency' });
    return currencySchema.options.map((code) => [(names.of(code) ?? code).toUpperCase(), code] as const);
  }),
]);
const LIKELY: Currency[] = ['INR', 'USD', 'EUR', 'GBP', 'AED', 'AUD', 'CAD', 'SGD', 'CHF'];

/** The code of the first currency that these texts name, which may be one that FinPilot does not keep. */
function currencyIn(texts: string[]): string | undefined {
  for (const text of texts) {
    const code = CODE_IN_TEXT.exec(text)?.[0] ?? SIGNS.find(([, sign]) => sign.test(text))?.[0];
    if (code) return code;
  }
  return undefined;
}

/** The column that gives each amount's currency, under any heading or none, unless the amounts' own heading does. */
export function currencyColumn({ columns, headings, sample }: StatementTable): number | undefined {
  const money = moneyColumns(columns);
  if (currencyIn(money.map((column) => headings[column] ?? ''))) return undefined;
  const distance = (column: number): number => Math.min(...money.map((own) => Math.abs(column - own - 0.1)));
  return (
    (sample[0] ?? [])
      .map((_, column) => column)
      .filter((column) => meaningOf(headings[column])?.heading !== 'other' && !columns.description.includes(column))
      .filter((column) => sample.every((cells) => CODES.has(textOf(cells[column]))))
      .sort((a, b) => distance(a) - distance(b))[0] ?? columns.currency
  );
}

/** What the figures' own cells and headings say comes before what the letterhead mentions. */
export function namedCurrency(table: StatementTable, entries: PrintedEntry[], above: Note[]): string | undefined {
  const { columns, headings } = table;
  const figures = [...moneyColumns(columns), columns.balance ?? -1];
  const sample = entries.slice(0, SAMPLE_ENTRIES);
  const column = currencyColumn(table) ?? -1;
  const codes = sample.map(({ cells }) => cells[column]);
  const code = codes.some(isBlank) ? '' : textOf(codes[0]).toUpperCase();
  if (CODES.has(code) || /^[A-Z]{3}$/.test(code)) return CODES.get(code) ?? code;
  const lines = above.map(lineOf);
  const labels = lines.filter((line) => /currency|币\s*种/i.test(line) && line.length < 120);
  const words = labels.flatMap((line) => line.toUpperCase().split(/ {2}|[:：] */));
  const labelled = currencyIn(labels) ?? words.map((word) => CODES.get(word.trim())).find(Boolean);
  const printed = currencyIn([
    ...figures.map((place) => headings[place] ?? ''),
    ...sample.flatMap(({ cells }) => figures.map((place) => textOf(cells[place]))),
    code,
  ]);
  // Many countries write their dollars with a bare $.
  if (printed === 'USD' && labelled?.endsWith('D')) return labelled;
  return printed ?? labelled ?? currencyIn(lines);
}

/** A file that names no currency is in rupees, unless it looks `foreign`. Then the user is asked, where they can be. */
export function settleCurrency(
  named: string | undefined,
  foreign: boolean,
  { where, layout, choices }: StatementTable,
  warnings: string[],
): Currency {
  if (named !== undefined) {
    const { data: kept } = currencySchema.safeParse(named);
    if (kept) return kept;
    throw new StatementError(at(where, t`the amounts are in ${named}, a currency that FinPilot does not keep.`));
  }
  // An answer remembered for these headings must not reach an Indian bank's file that has the same.
  if (choices.currency && (foreign || choices.forThisFile)) return choices.currency;
  if (!foreign) return 'INR';
  const finding = at(where, namesNoCurrency());
  if (choices.assumeRupees) {
    warnings.push(t`${finding} Its amounts are shown as rupees; --currency names another.`);
    return 'INR';
  }
  throw new OpenQuestion({
    kind: 'choice',
    layout,
    question: t`${finding} Which currency is it in?`,
    options: LIKELY.map((currency) => ({ label: currency, choices: { ...choices, currency } })),
  });
}

export function namesNoCurrency(): string {
  return t`this file names no currency, and is not written like an Indian bank’s.`;
}
