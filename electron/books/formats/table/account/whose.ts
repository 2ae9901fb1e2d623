// What a table's headings and rows show of whose account it is, beside what its letterhead says.
import type { StatementAccount } from '../../../../../shared/books/statements.ts';
import { lineOf } from '../../grid.ts';
import type { Letterhead } from './letterhead.ts';
import type { Part } from '../parts.ts';
import { CARD_PAYMENT } from '../values/signs.ts';

const SAMPLE_ENTRIES = 200;
const CARD_HEADINGS =
  /reward ?point|billing ?amount|merchant category|cashback earned|addon|card ?member|intl\W*amount|\brewards\b/i;
const CARD_COLUMN = /^card ?(?:#|no\b|number|used)|卡末/i;
const INDIAN_HEADINGS =
  /narration|\bchq|cheque|particulars|\btxn\b|\btran date|withdrawal amt|transaction remarks|value dt|\bdr ?\/ ?cr\b|\bsl\.? no|billing ?amount ?sign|addon/i;
const INDIAN_ROW = /\b(?:upi|neft|imps|rtgs|nach|ifsc?|gstn?|micr)\b|\d,\d\d,\d{3}\b/i;

export function isCard({ table, entries, account = '' }: Part, letterhead: Letterhead): boolean {
  if (/(?<!debit )\bcard\b/i.test(account)) return true;
  if (table.columns.balance !== undefined)
    return letterhead.card && (letterhead.dueDate !== undefined || table.columns.amount !== undefined);
  if (letterhead.card || CARD_HEADINGS.test(table.headings.join('|'))) return true;
  // A debit card's export names the card too, but gives its purchases a minus.
  const unsigned = entries.filter(({ amount, mark }) => amount && (mark ?? amount.sign ?? amount.mark) === undefined);
  if (table.headings.some((heading) => CARD_COLUMN.test(heading)) && unsigned.length * 3 >= entries.length * 2)
    return true;
  return entries.some(({ description }) => CARD_PAYMENT.test(description) && /thank|bbps/i.test(description));
}

export function isIndian({ table, entries, above }: Part): boolean {
  return (
    INDIAN_HEADINGS.test(table.headings.join('|')) ||
    [...above, ...entries.slice(0, SAMPLE_ENTRIES)].some((row) => INDIAN_ROW.test(lineOf(row)))
  );
}

/** An IBAN, or headings or narrations in letters that no Indian bank prints. */
export function looksForeign({ table, entries, account = '' }: Part, { number = '' }: Letterhead): boolean {
  const texts = [table.headings.join(), ...entries.slice(0, SAMPLE_ENTRIES).map(({ description }) => description)];
  const lettered = texts.filter((text) => /[\u00c0-\u04ff\u3040-\u9fff]/.test(text));
  return [account, number].some((text) => /^[A-Z]{2}\d\d/.test(text)) || lettered.length * 2 > texts.length;
}

/** A column may give the account by its number, or by the name that the user knows it by. */
export function namesOf(
  { account = '' }: Part,
  letterhead: Letterhead,
): Pick<StatementAccount, 'bank' | 'number' | 'holder'> {
  const { holder } = letterhead;
  const numbered = /\d{3}/.test(account);
  const bank = (numbered ? '' : account) || letterhead.bank;
  const number = numbered ? account : letterhead.number;
  return { ...(bank && { bank }), ...(number && { number }), ...(holder && { holder }) };
}
