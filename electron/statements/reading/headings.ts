import { textOf, wordsOf } from './cells.ts';
import { readDate } from './dates.ts';
import type { Cell } from './grid.ts';

/** `either` is a heading such as "Debit/Credit", over marks at some banks and over figures at others. */
export type Heading =
  | 'date'
  | 'description'
  | 'debit'
  | 'credit'
  | 'amount'
  | 'either'
  | 'balance'
  | 'reference'
  | 'status'
  | 'currency'
  | 'account'
  | 'other';

/** Of two columns with one meaning, the higher rank is read. */
interface HeadingMeaning {
  heading: Heading;
  rank: number;
}

const anyWord = (words: string): RegExp => new RegExp(`(?:^| )(?:${words})(?: |$)`);

const DATE = 'date|dt|dat|datetime|timestamp|datum|fecha|data|buchungstag|दिनांक|तारीख|तिथि';
const DEBIT =
  'debits?|debited|dr|withdrawals?|withdrawls?|withdrawn|(?:paid|money|amount|cash) out|^out|outflow|spent|soll|cargos?|debito|addebiti|निकासी|नामे|आहरण';
const CREDIT =
  'credits?|credited|cr|deposits?|deposited|(?:paid|money|cash) in(?! [a-z])|^in$|inflow|received|haben|abonos?|credito|accrediti|जमा';
const AMOUNT = 'amount|amt|betrag|montant|importe|importo|bedrag|valor|राशि|रकम';

/** The first rule that matches decides. */
const RULES: [RegExp, Heading, number][] = [
  [
    anyWord(
      'due|limit|points?|rewards?|cashback|intl|foreign|forex|original|rate|opening|count|category|birth|maturity|generated',
    ),
    'other',
    0,
  ],
  [
    /^(?:statement|from|to|start|end|open|print|download|export) (?:date|period)|^account (?:name|type|description)/,
    'other',
    0,
  ],
  [anyWord(`(?:value|val) ?(?:${DATE})|valuta|wertstellung|(?:${DATE}) (?:de )?(?:valeur|valor)`), 'date', 1],
  [anyWord(`(?:post|posted|posting|settlement|completed|cleared) ?(?:${DATE}|on)|^posted`), 'date', 2],
  [anyWord(`(?:transaction|txn|tran|trans|trn) ?(?:${DATE}|time)`), 'date', 4],
  [anyWord(DATE), 'date', 3],
  [anyWord('balance|bal|(?:closing|running)balance|saldo|solde|kontostand|शेष'), 'balance', 1],
  [new RegExp(`(?=.*${anyWord(DEBIT).source})(?=.*${anyWord(CREDIT).source})`), 'either', 1],
  [anyWord('drcr|crdr|^d c$|^c d$|sign|billingamountsign|indicator|direction|^in out|af bij'), 'either', 1],
  [anyWord('(?:credit|debit) card|card (?:no|number)'), 'other', 0],
  [anyWord(`(?:${DEBIT})(?:amount|amt)?`), 'debit', 1],
  [anyWord(`(?:${CREDIT})(?:amount|amt)?`), 'credit', 1],
  [anyWord(`(?:${AMOUNT}) (?:in )?(?:inr|rs)|(?:billing|billed|net|inr) (?:${AMOUNT})`), 'amount', 3],
  [anyWord(`(?:transaction|txn)?(?:${AMOUNT})`), 'amount', 2],
  [/^(?:value|sum|inr|rs)$/, 'amount', 1],
  [
    anyWord(
      '(?:transaction)?(?:narration|narrative|description|particulars|details)|desc|transaction remarks?|transactionremarks|libelle|concepto|descripcion|descricao|descrizione|omschrijving|beschreibung|विवरण',
    ),
    'description',
    4,
  ],
  [anyWord('remarks?|^activity$|^transactions?$|^transaction reference$'), 'description', 3],
  [
    anyWord('payee|merchant|^name$|counter ?party|beneficiary|memo|purpose|verwendungszweck|empfanger|buchungstext'),
    'description',
    2,
  ],
  [anyWord('notes?|comments?|text'), 'description', 1],
  [anyWord('ref|reference|refno|utr|(?:transaction|txn|tran) id'), 'reference', 2],
  [anyWord('chq|cheque|check|chqno|instrument'), 'reference', 1],
  [/^(?:transaction )?(?:status|state)$/, 'status', 1],
  [/^(?:currency|ccy)$/, 'currency', 1],
  [/^(?:account|a c|acct)(?: no| number)?$/, 'account', 1],
];

export function meaningOf(cell: Cell | undefined): HeadingMeaning | undefined {
  const words = wordsOf(cell);
  // A sentence or a label with its value is no heading.
  if (words === '' || words.length > 50 || /\d\d/.test(words)) return undefined;
  const rule = RULES.find(([pattern]) => pattern.test(words));
  return rule && { heading: rule[1], rank: rule[2] };
}

const MONEY: Heading[] = ['debit', 'credit', 'amount', 'either'];

/** How many meanings a row names, if it can be the heading of a table of transactions; otherwise 0. */
export function headingScore(cells: Cell[]): number {
  if (
    cells.some(
      (cell) => typeof cell !== 'string' || readDate(cell) !== undefined || /^[^\p{L}\d]*\d+[.,]\d\P{L}*$/u.test(cell),
    )
  )
    return 0;
  if (cells.filter((cell) => cell !== '').length < 2) return 0;
  const named = new Set(cells.flatMap((cell) => meaningOf(cell)?.heading ?? []));
  named.delete('other');
  return named.has('date') && MONEY.some((heading) => named.has(heading)) ? named.size : 0;
}

/** Two rows read as one heading: "Withdrawal" above "Amt.". */
export function stacked(upper: Cell[], lower: Cell[]): string[] {
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, index) =>
    `${textOf(upper[index])} ${textOf(lower[index])}`.trim(),
  );
}
