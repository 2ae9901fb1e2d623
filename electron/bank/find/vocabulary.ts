// Banking words, as patterns over lower-case text with its punctuation turned to spaces. Most are in vocabulary.json.
// No site's own wording belongs in either file unless any bank might use it.
import { entriesOf } from '../../../shared/text/word-lists.ts';
import type { PageElement } from '../page/page-state.ts';
import lists from './vocabulary.json' with { type: 'json' };

/** `strong` words name the thing, `weak` ones may, and `not` rules it out. */
export interface WordPatterns {
  strong: RegExp;
  weak?: RegExp;
  not?: RegExp;
}

const SHARED = new Map(Object.entries(lists.shared));

function oneOf(lines: readonly string[]): string {
  const pattern = entriesOf(lines)
    .join('|')
    .replace(/\{([a-z]+)\}/gi, (_, name: string) => {
      const shared = SHARED.get(name);
      if (!shared) throw new Error(`vocabulary.json has no shared list called ${name}.`);
      return oneOf(shared);
    });
  return `(?:${pattern})`;
}

function any(...lines: string[]): RegExp {
  return new RegExp(`\\b${oneOf(lines)}\\b`);
}

type WordLists = { [Strength in keyof WordPatterns]: string[] };
/** A row has a pattern for just those lists that it was given. */
type Compiled<Row> = { [Strength in keyof Row]: RegExp };

function compile<Row extends WordLists>(row: Row): Compiled<Row> {
  const patterns = Object.entries<string[]>(row).map(([strength, lines]) => [strength, any(...lines)]);
  return Object.fromEntries(patterns) as Compiled<Row>;
}

function compileEach<Table extends Record<string, WordLists>>(
  table: Table,
): { [Meaning in keyof Table]: Compiled<Table[Meaning]> } {
  const rows = Object.entries(table).map(([meaning, row]) => [meaning, compile(row)]);
  return Object.fromEntries(rows) as ReturnType<typeof compileEach<Table>>;
}

export const FIELDS = compileEach(lists.fields);
export type FieldMeaning = keyof typeof FIELDS;

/** The payee's box on a UPI form. */
export const UPI_ID_FIELD = compile(lists.upiIdField);

export type ControlMeaning = FieldMeaning | 'submit' | 'next' | 'confirm';

/** Tabs, radio buttons or options that put a form into one mode or another. */
export const SWITCHES = {
  buy: { strong: /^(?:i want to )?(?:buy|purchase)(?: (?:digital )?gold)?$/ },
  sell: { strong: /^(?:i want to )?(?:sell|sale|redeem)(?: (?:digital )?gold)?$/ },
  byMoney: { strong: /^(?:(?:buy |sell )?(?:in|by) )?(?:rupees|amount|value|inr|rs|money)\b/, not: any('grams?') },
  byWeight: { strong: /^(?:(?:buy |sell )?(?:in|by) )?(?:grams?|gms?|weight|quantity)\b/, not: any('rupees') },
  ownAccount: { strong: any('(?:own|my|your|between)(?: other)? {account}s?', 'self') },
  otherPerson: {
    strong: any('{payee}', 'someone else', 'third party', 'other(?: bank)? {account}s?'),
    not: any('add', 'new', 'my', 'own', 'manage'),
  },
  upi: {
    strong: /^(?:(?:pay |send |transfer )?(?:to|by|via|using) )?(?:bhim )?(?:upi|vpa)(?: id| transfer| payment)?$/,
  },
  phone: { strong: any('phone', 'mobile') },
  email: { strong: any('e ?mail') },
  address: { strong: any('address'), not: any('e ?mail') },
} satisfies Record<string, WordPatterns>;
export type SwitchMeaning = keyof typeof SWITCHES;

/** `next` goes on to the rest of a form, before any amount. `show` shows a list for the account just chosen. */
export const BUTTONS = compileEach(lists.buttons);
export type ButtonMeaning = keyof typeof BUTTONS;

/** Menu items that are never explored. */
export const OFF_LIMITS = compile(lists.offLimits);

/** `strong` words lead to the page or head it. `weak` ones are menus that it may be under. */
export const PAGES = compileEach(lists.pages);
export type PageMeaning = keyof typeof PAGES;

/** A route may name a page in two steps: first what it is about, and then what is done there. */
export const TWO_STEPS = {
  cardPay: [{ strong: any('cards?', '^credit$') }, { strong: any('pay', 'payment') }],
  addPayee: [{ strong: any('{payee}') }, { strong: any('add', 'new') }],
  profile: [PAGES.profile, { strong: any('edit', 'update', 'change') }],
} satisfies Partial<Record<PageMeaning, [subject: WordPatterns, action: WordPatterns]>>;

/** Lower case, with camelCase split and all punctuation turned to single spaces. */
export function normalise(text: string): string {
  return text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replaceAll('₹', ' rupees ')
    .replaceAll('#', ' number ')
    .replace(/[^\p{L}\p{M}\d]+/gu, ' ')
    .trim();
}

/** From 0 to 1. A strong word always beats a weak one; then the more of the text it covers, the better. */
export function fit(words: WordPatterns, text: string): number {
  const said = normalise(text);
  if (said === '' || said.length > 120 || words.not?.test(said)) return 0;
  const strong = words.strong.exec(said);
  const match = strong ?? words.weak?.exec(said);
  return match ? (strong ? 0.7 : 0.25) + (strong ? 0.3 : 0.2) * (match[0].length / said.length) : 0;
}

export const STRONG_FIT = 0.7;

/** How well the things that name a field fit the words. What a person sees counts for most. */
export function fieldFit(words: WordPatterns, element: PageElement): number {
  const { name, id, placeholder } = element.attributes;
  const seen = element.role === 'radio' ? element.section : element.label;
  if (words.not && seen !== '' && fit({ strong: words.not }, seen) > 0) return 0;
  const spoken = element.role === 'radio' ? '' : element.name;
  return Math.max(
    fit(words, seen),
    fit(words, spoken) * 0.9,
    fit(words, placeholder) * 0.8,
    fit(words, name) * 0.6,
    fit(words, id) * 0.55,
  );
}
