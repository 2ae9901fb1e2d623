import type { Currency } from '../../../shared/money.ts';
import { readFigure } from '../../../shared/text/figures.ts';
import { labelOf, meaningOf } from '../../../shared/text/headings.ts';
import { isField, type PageState } from '../page/page-state.ts';
import { statedBalances } from './facts.ts';
import { currencyOf } from './figures-in-text.ts';

function commonest(texts: string[]): Currency | undefined {
  const marks = texts.join(' ').match(/₹|\b(?:rs|inr|usd|eur|gbp)\b|[$€£]/gi) ?? [];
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
