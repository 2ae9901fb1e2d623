import type { Currency } from '../../../../shared/money.ts';
import { readFigure } from '../../../../shared/text/figures.ts';
import { labelOf, meaningOf } from '../../../../shared/text/headings.ts';
import { isField, type PageState } from '../../page/page-state.ts';
import { statedBalances } from './facts.ts';
import { CURRENCY_CODES, currencyOf } from './figures-in-text.ts';

const KNOWN_MARK = new RegExp(String.raw`[₹$€£]|\b(?:rs|${CURRENCY_CODES})\b`, 'gi');
/** A sum that stands alone after some mark: "¥1,200", "ZAR 58.35", "-R583.50". */
const MARKED_SUM = /^[-−+]? ?(\p{Sc}|[A-Z]{3}|R) ?-?\d[\d, ]*(\.\d\d?)?$/u;
const ISO_CODES = new Set(Intl.supportedValuesOf('currency'));

function commonest(texts: string[]): Currency | undefined {
  const marks = texts.join(' ').match(KNOWN_MARK) ?? [];
  return Array.from(Map.groupBy(marks, currencyOf)).sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

function namesMoney(label: string): boolean {
  const { heading = '' } = meaningOf(label) ?? {};
  const { label: kind = 'other' } = labelOf(label) ?? {};
  return ['debit', 'credit'].includes(heading) || (kind !== 'other' && kind !== 'dueDate');
}

/**
 * The currency that a page shows. It is the account's `own` where it marks a balance, an amount or a field for one.
 * A sum that stands alone may be an advertisement's, and one in a sentence is not counted at all.
 */
export function pageCurrency({ text, tables, elements }: PageState): { currency: Currency; own: boolean } | undefined {
  const inTables = tables.flatMap(({ headings, rows }) =>
    headings.flatMap((heading, at) => (namesMoney(heading) ? [heading, ...rows.map((row) => row[at] ?? '')] : [])),
  );
  const inFields = elements
    .filter(isField)
    .flatMap(({ label, options }) => [namesMoney(label) ? label : '', ...options.map((option) => option.label)]);
  const own = commonest([...inTables, ...inFields, ...statedBalances(text, 'INR').map(({ printed }) => printed)]);
  const currency = own ?? commonest(text.map((block) => block.text).filter((words) => readFigure(words)));
  return currency && { currency, own: own !== undefined };
}

/** The symbol on the page's sums, if FinPilot does not handle that currency. They would otherwise be read as rupees. */
export function unknownCurrency({ text }: PageState): string | undefined {
  const marks = text.flatMap((block) => {
    const [, mark = '', decimals] = MARKED_SUM.exec(block.text) ?? [];
    // A letter or three before bare digits may be a reference.
    return /\p{Sc}/u.test(mark) || (decimals && (mark === 'R' || ISO_CODES.has(mark))) ? [mark] : [];
  });
  const isKnown = text.some((block) => block.text.match(KNOWN_MARK));
  return isKnown ? undefined : marks[0];
}
