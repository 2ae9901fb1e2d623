// The holding and the rates that a bank's gold page states.
import type { Currency, Money } from '../../../shared/money.ts';
import type { PageState } from '../page/page-state.ts';
import { sumOf, sumsIn, weightOf } from './text/figures-in-text.ts';

const MAX_TEXT = 120;
const HOLDING = /\b(holdings?|balance|you (own|hold|have)|(your|my|total) (\w+ )?gold|locker|vault)\b/i;
const RATE = /\b(rate|price)\b/i;
const BUYING = /\b(buy(ing)?|purchase)\b/i;
const SELLING = /\b(sell(ing)?|sale)\b/i;
/** A rate for ten grams, a tola or an ounce is not a gram's. */
const OTHER_UNIT = /(\bper|\bfor|\/) ?(([2-9]|\d{2,}) ?g|tola|oz|ounce|mg|kg)/i;
const PLUS_TAX = /(\+|\bplus\b|\bexcl\w*).{0,12}\b(gst|tax)/i;

export interface Gold {
  /** In ten-thousandths of a gram. */
  held?: number;
  buy?: Money;
  sell?: Money;
  /** A rate that is not labelled as buying or selling. */
  rate?: Money;
  beforeTax?: boolean;
}

/** A label with its value: in one block of text, in the next, or under it in a table. */
function labelled({ text, tables }: PageState): [string, string][] {
  const blocks = text.filter(({ kind }) => kind !== 'control').map((block) => block.text);
  const inText = blocks.flatMap((block, at): [string, string][] => {
    const [, label, value] = /^(\D{3,}?)((?:[₹$€£]|\bRs\.?|\bINR)? ?\d.*)$/.exec(block.slice(0, MAX_TEXT)) ?? [];
    return label && value ? [[label, value.trim()]] : [[block, blocks[at + 1] ?? '']];
  });
  const inTables = tables.flatMap(({ headings, rows: [row, another] }) =>
    row && !another ? headings.map((heading, at): [string, string] => [heading, row[at] ?? '']) : [],
  );
  return [...inText, ...inTables].filter((pair) => pair.every(({ length }) => length <= MAX_TEXT));
}

/** Undefined if the page states none of it. */
export function readGold(state: PageState, currency: Currency): Gold | undefined {
  const gold: Gold = {};
  for (const [label, value] of labelled(state)) {
    // Without its unit, a "balance" could be of money.
    const weight = HOLDING.test(label) && /^[\d,.]+ ?m?g/i.test(value) ? weightOf(value) : undefined;
    if (weight !== undefined) gold.held ??= weight;
    if (!RATE.test(label) || OTHER_UNIT.test(`${label} ${value}`) || /\b(valid|till|until|time)\b/i.test(label))
      continue;
    const sum = sumsIn(value)[0] ?? (/^[\d,]+\.\d\d$/.test(value) ? sumOf(value, currency) : undefined);
    const side = BUYING.test(label) ? 'buy' : SELLING.test(label) ? 'sell' : 'rate';
    if (!sum || gold[side]) continue;
    gold[side] = sum;
    if (side === 'buy') gold.beforeTax = PLUS_TAX.test(`${label} ${value}`);
  }
  return Object.keys(gold).length > 0 ? gold : undefined;
}
