// Hides account, card, consumer and phone numbers in text that is meant for other people.

/** Five digits or more, perhaps in groups. */
const NUMBER = /\d(?:[ -]?\d){4,}/;
/** These have as many digits, and identify no account: a sum, a date and an IFSC. */
const HARMLESS =
  /(?:[₹$€£]|\bRs\.? ?|\bINR ?)[\d,]+(?:\.\d+)?|(?<![\d-])(?:\d\d-\d\d-\d{4}|\d{4}-\d\d-\d\d)(?![\d-])|\b[A-Z]{4}0[A-Z\d]{6}\b/;
const EITHER = new RegExp(`(${HARMLESS.source})|${NUMBER.source}`, 'g');

/** Leaves each number's last four digits. `reference` stays whole. */
export function maskAccounts(text: string, reference?: string): string {
  const mask = (part: string): string =>
    part.replace(EITHER, (found, harmless?: string) => harmless ?? `••${found.replace(/\D/g, '').slice(-4)}`);
  return reference ? text.split(reference).map(mask).join(reference) : mask(text);
}
