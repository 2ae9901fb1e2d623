import type { Currency, Money } from '../../../../shared/money.ts';
import { labelOf } from '../../../../shared/text/headings.ts';
import { upiIdIn } from '../../../../shared/text/upi-ids.ts';
import { figuresSchema, type Figures } from '../../../payment/figures.ts';
import { normalise } from '../../find/vocabulary.ts';
import type { PageState, TextBlock } from '../../page/page-state.ts';
import { looksLikeSum, signed, sumInCell, sumOf, weightOf } from './figures-in-text.ts';

const ACCOUNT = '(?:account|acct|a c)';
const NUMBER = '(?:number|no|id)';
const DETAIL =
  '(?:(?:mobile|phone)(?: number| no)?|e ?mail(?: address| id)?|(?:postal |mailing )?address|value|details?)';

function label(...phrases: string[]): RegExp {
  return new RegExp(`^(?:${phrases.join('|')})$`);
}

const TEXTS = {
  payee: label(
    '(?:biller|payee|beneficiary|recipient|provider|merchant|company|operator)(?: name)?',
    '(?:pay|paid|paying|sent|send|transfer|transferred|remitted)? ?to',
    `(?:to|destination) ${ACCOUNT}`,
    'destination',
    'name',
    'in favour of',
  ),
  consumer: label(`(?:consumer|connection|subscriber|meter|ca|policy|card|loan(?: ${ACCOUNT})?) ${NUMBER}`, 'consumer'),
  nickname: label('nick ?name', 'connection'),
  source: label(
    `(?:pay|paid|paying|debit|debited|transfer)? ?from(?: ${ACCOUNT})?`,
    `(?:source|debit|funding|settlement) ${ACCOUNT}`,
    `${ACCOUNT} debited`,
    'source',
  ),
  accountNumber: label(`(?:payee |beneficiary )?${ACCOUNT} ${NUMBER}`, `(?:payee|beneficiary) ${ACCOUNT}`),
  /** The payee of a transfer, or the user's own account in a sale. */
  creditTo: label('credit(?:ed)? to'),
  upiId: label('(?:(?:payee|beneficiary|recipient|to) )?(?:upi (?:id|address)|vpa|virtual (?:payment )?address)'),
  ifsc: label('ifsc?(?: code)?'),
  oldValue: label(`(?:old|current|previous|existing)(?: ${DETAIL})?`),
  newValue: label(`(?:new|updated|revised)(?: ${DETAIL})?`),
  status: label('(?:payment |transaction |txn |transfer )?status'),
  reference: label(
    `(?:(?:bank|payment|transaction|txn|your|our) )?(?:ref|reference|utr|rrn|confirmation|acknowledge?ment|receipt)(?: ${NUMBER}| code)?`,
    `(?:transaction|txn|order|payment|journal|voucher|tracking|(?:service )?request|sr|ticket|case) ${NUMBER}`,
  ),
};

const SUMS = {
  amount: label(
    '(?:payment |transfer |transaction |txn |principal )?(?:amount|amt|sum)(?: paid| to pay| sent| transferred| remitted)?',
    'paid',
  ),
  fee: label(
    '(?:(?:convenience|service|processing|bank|transaction|transfer|platform|handling) )?(?:fees?|charges?|surcharge|commission)',
  ),
  tax: label('(?:gst|tax(?:es)?|vat)(?: at)?(?: \\d+)?(?: included)?'),
  total: label(
    '(?:grand |net )?total(?: amount| sum)?(?: paid| payable| to pay| debit(?:ed)?| charged| credit(?:ed)?| to be (?:debited|credited)| cost)?',
    '(?:net |amount |sum )(?:payable|debit(?:ed)?|credited)',
    'you (?:will )?(?:pay|paid|receive|received|get)',
    '(?:net |sale )?proceeds',
  ),
  rate: label('(?:(?:gold|buy(?:ing)?|sell(?:ing)?|live|current|today s) )*(?:rate|price)(?: per (?:gram|gm|g))?'),
  due: label(
    '(?:total |bill )?(?:amount )?(?:due|outstanding|dues)(?: amount| now)?',
    'bill amount',
    '(?:statement|outstanding) balance',
    'emi(?: due| amount)?',
    'amount (?:owed|owing|billed)',
  ),
  minimum: label('min(?:imum)?(?: amount| payment)?(?: due| payable)?'),
};

const BALANCE = label(
  `(?:(?:your|my|available|avl|effective|clear|net|current|closing|total|savings?|${ACCOUNT}|ledger) )*bal(?:ance)?(?: as (?:of|on|at) .*)?`,
);

const WEIGHT = label('(?:gold )?(?:grams?|weight|quantity)(?: of gold| bought| sold)?', 'gold');

export type Facts = Partial<Record<keyof typeof TEXTS, string> & Record<keyof typeof SUMS, Money> & { grams: number }>;

function labelText(text: string): string {
  return normalise(text.replace(/\([^)]*\)/g, '')).replace(/ (?:in )?(?:rupees|rs|inr)$/, '');
}

function isLabel(text: string): boolean {
  const said = labelText(text);
  return [...Object.values(TEXTS), ...Object.values(SUMS), BALANCE].some((pattern) => pattern.test(said));
}

/** Every label and value that the text might hold: "Label: value", "Label ₹5", or one block and then the next. */
function* pairs(text: TextBlock[]): Generator<[string, string]> {
  const blocks = text.filter((block) => block.kind !== 'cell' && block.kind !== 'control' && block.text.length <= 300);
  for (const [index, block] of blocks.entries()) {
    const parts = block.text.split(/\s[·|•]\s|(?<=\d)[.,;]\s(?=\p{L})/u);
    for (const part of parts) {
      const inline =
        /^([^:]{2,40}):\s*(\S.*)$/.exec(part) ?? /^([\p{L} .#]{2,40}?)\s((?:[₹$€£]|Rs\.?|INR)?\s?\d.*)$/u.exec(part);
      if (inline?.[1] && inline[2]) yield [inline[1], inline[2]];
    }
    // Two labels in a row belong to a form, whose values are in its fields and not in the text.
    const next = text[text.indexOf(block) + 1];
    if (next && next === blocks[index + 1] && (!isLabel(next.text) || /\d/.test(next.text)))
      yield [block.text, next.text];
  }
}

/** A balance that the page's text gives, outside any table. */
export interface StatedBalance {
  label: string;
  /** Higher for a label that is surer to mean the balance now. */
  rank: number;
  balance: Money;
  /** The label and the figure, as the page has them. */
  printed: string;
  /** The place of its label among the blocks of text. */
  at: number;
}

/** "Your account has a balance of $50", unlike "you must keep a minimum balance of $50". */
const BALANCE_SENTENCE =
  /^your (?:account\b[^.,]{0,30} has an? )?((?:(?:available|current|account) )?balance) (?:of|is) (\S+(?: \S+)?)$/i;

export function statedBalances(text: TextBlock[], currency: Currency): StatedBalance[] {
  const taken = new Set<number>();
  return text.flatMap((block, at) => {
    if (block.kind === 'cell' || !/bal/i.test(block.text)) return [];
    const stating = (name: string, value: string | undefined): StatedBalance[] => {
      const sum = BALANCE.test(labelText(name)) && value !== undefined && sumInCell(value, currency);
      const rank = labelOf(name.replace(/ as (of|on|at) .*/i, ''))?.rank ?? 0;
      return sum
        ? [
            {
              label: name.replace(/^\P{L}+|[\s:]+$/gu, ''),
              rank,
              balance: signed(sum),
              printed: `${name} ${value}`,
              at,
            },
          ]
        : [];
    };
    const [, name, value] = BALANCE_SENTENCE.exec(block.text) ?? [];
    if (name) return stating(name, value);
    const inline = Array.from(pairs([{ ...block, kind: 'text' }])).flatMap((pair) => stating(...pair));
    if (inline.length > 0 || !BALANCE.test(labelText(block.text))) return inline;
    // A balance is often drawn large, with its label beneath it or a date in between.
    const between = labelOf(text[at + 1]?.text ?? '') === undefined && !looksLikeSum(text[at + 1]?.text ?? '');
    const figure = [at + 1, at - 1, between ? at + 2 : -1].find((place) => {
      const { text: words = '', kind = 'cell' } = text[place] ?? {};
      const isSum = looksLikeSum(words) || (place === at + 1 && /^-?\d{1,8}$/.test(words));
      return isSum && kind !== 'cell' && !taken.has(place) && !/\p{L}{4}/u.test(words);
    });
    if (figure === undefined) return [];
    taken.add(figure);
    return stating(block.text, text[figure]?.text);
  });
}

/** What the page states about a payment, by the labels beside the values. The first statement of each counts. */
export function readFacts(page: Pick<PageState, 'text' | 'tables'>, currency: Currency): Facts {
  const facts: Facts = {};
  const single = page.tables.filter(
    (table) => table.rows.length === 1 && !table.headings.some((heading) => /date/i.test(heading)),
  );
  const tabled = single.flatMap(({ headings, rows }) =>
    headings.map((heading, column): [string, string] => [heading, rows[0]?.[column] ?? '']),
  );
  for (const [name, value] of [...pairs(page.text), ...tabled]) {
    const said = labelText(name);
    for (const key of Object.keys(TEXTS) as (keyof typeof TEXTS)[]) {
      // "Acknowledgement" and "Receipt" also head a page, and what follows them is then no reference.
      if (TEXTS[key].test(said) && (key === 'reference' ? /\d/ : /./).test(value)) facts[key] ??= value;
    }
    for (const key of Object.keys(SUMS) as (keyof typeof SUMS)[]) {
      const sum = SUMS[key].test(said) ? sumOf(value, currency) : undefined;
      if (sum) facts[key] ??= sum;
    }
    const weight = WEIGHT.test(said) ? weightOf(value) : undefined;
    if (weight !== undefined) facts.grams ??= weight;
  }
  return facts;
}

/** A bank may name who holds a UPI id. The id stays beside the name, since it is what is paid. */
function upiPayee(base: Figures, { payee, upiId = '' }: Facts): Figures {
  const entered = upiIdIn(base.payee ?? '');
  if (entered === undefined || upiIdIn(payee ?? '')) return {};
  const id = upiIdIn(upiId) ?? entered;
  if (payee === undefined) return id === entered ? {} : { payee: id };
  return { payee: `${payee} (${id})` };
}

/** `base`, with whatever the page states in place of it. */
export function overlay(base: Figures, facts: Facts): Figures {
  const stated = Object.entries(figuresSchema.parse(facts)).filter(([, value]) => (value as unknown) !== undefined);
  const credited =
    facts.creditTo === undefined ? {} : { [base.payee === undefined ? 'source' : 'payee']: facts.creditTo };
  return { ...base, ...credited, ...Object.fromEntries(stated), ...upiPayee(base, facts) };
}
