// Google Pay, PhonePe and Paytm print each payment as a sentence, with its ids and the paying account beneath.
import { textOf } from '../../../../../shared/text/cells.ts';
import type { PrintedEntry } from '../layout/entries.ts';

const MONEY_OUT =
  /^(?:paid|sent|money sent|payment|(?:self )?transfer(?:red)?|top.?up) ?to|^(?:bill paid|recharge|purchase)/i;
const MONEY_IN = /^(?:(?:money |cashback |refund )?received|refund|cashback)/i;
const IDS =
  / ?\b(?:(?:upi ?)?transaction ?id|utr ?no|upi ?(?:id|ref)|order ?id|paid ?by|(?:debited ?from|credited ?to))\b.*/i;
const UPI_REFERENCE = /(?:utr|upi ?(?:transaction ?id|ref))[a-z .:]{0,12}(\d{12})(?!\d)/i;
/** Each app's name, and the label by which it alone gives the reference. */
const APPS: [string, RegExp][] = [
  ['Google Pay', /upi ?transaction ?id/i],
  ['Paytm', /upi ?ref/i],
  ['PhonePe', /utr ?no|transaction ?id/i],
];
/** An app leaves these out of its totals. */
export const BETWEEN_OWN_ACCOUNTS = /^(?:self ?transfer|transferred ?to ?self|top.?up|added ?to)/i;

/** The app whose statement these rows are, if they are one's. */
export function paymentAppOf(entries: PrintedEntry[]): string | undefined {
  const sample = entries.slice(0, 100);
  if (sample.some(({ balance }) => balance)) return undefined;
  const worded = sample.filter(({ description }) => MONEY_OUT.test(description) || MONEY_IN.test(description));
  const [app] =
    APPS.find(
      ([, label]) => worded.filter(({ cells }) => label.test(cells.map(textOf).join(' '))).length * 2 > sample.length,
    ) ?? [];
  if (app !== undefined || worded.length * 2 <= sample.length) return app;
  return /\butr\b/i.test(sample[0]?.table.headings.join(' ') ?? '') ? 'PhonePe' : undefined;
}

/** Leaves the sentence as the narration, and takes from it the direction, where the amount has none. */
export function readAppEntry(entry: PrintedEntry): PrintedEntry {
  const { description, amount } = entry;
  const worded = MONEY_IN.test(description) ? 1 : -1;
  const utr = entry.table.headings.findIndex((heading) => /\butr\b/i.test(heading));
  return {
    ...entry,
    description: description.replace(IDS, '') || description,
    reference: UPI_REFERENCE.exec(description)?.[1] ?? /\d{12}/.exec(textOf(entry.cells[utr]))?.[0] ?? '',
    mark: entry.mark ?? amount?.sign ?? worded,
  };
}
