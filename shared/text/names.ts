import { sameWord } from './sounds.ts';
import { isUpiId, showsUpiId, upiIdIn } from './upi-ids.ts';

const FILLER = new Set([
  'the',
  'my',
  'our',
  'a',
  'of',
  'and',
  'ltd',
  'limited',
  'pvt',
  'inc',
  'co',
  'mr',
  'mrs',
  'ms',
  'dr',
  'shri',
  'smt',
  'श्री',
  'श्रीमती',
  'जी',
  'account',
  'acct',
  'ac',
  'bill',
]);

/** The words that tell one name from another, in lower case. */
export function nameWords(text: string): string[] {
  const words =
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/['’]s\b|\ba\/c\b/g, '')
      .match(/[\p{L}\p{M}]+/gu) ?? [];
  return words.filter((word) => !FILLER.has(word) && !/^x{2,}$/.test(word));
}

/** The name at the start of an option's label, without the number, balance or bank that follows it. */
export function leadingName(label: string): string {
  const [name = ''] = label.split(
    /\s[-–—·|]\s|\s*[([,]|\s*[•*]{2,}|\s+[xX]{2,}|\s+(?:[₹$€£]|Rs\.?\s|INR\b)|\s+#?\d{4,}/u,
  );
  return name.trim() || label;
}

/** What follows the {@link leadingName}, without the marks that set it off. */
export function afterName(label: string): string {
  const name = leadingName(label);
  return label.slice(label.indexOf(name) + name.length).replace(/^[\s([·|,–—-]+|[)\]\s]+$/g, '');
}

/** Account and consumer numbers, whole or the visible end of a masked one. Figures of money are not among them. */
export function numbersIn(text: string): string[] {
  const numbers = text
    .replace(/(?:[₹$€£]|\brs\.?|\binr)\s*-?[\d,.]+|[\d,]+\.\d{2}\b/gi, ' ')
    // Groups of four may split the end that a mask leaves: **** **26 18.
    .replace(/(?<=[x•*]{2})(\d{1,3}) (\d{1,3})(?![,.]?\d)/gi, (split, head: string, tail: string) =>
      head.length + tail.length === 4 ? head + tail : split,
    )
    // The first digits of a card or an account are the bank's or the branch's, and tell nobody apart.
    .replace(/\b\d{4,6}(?=(?:[ -]?[x•*]{2,})+[ -]?\d{4})/gi, '')
    .replace(/\b\d{4}[ -]\d{4}(?:[ -]\d{2,4})+\b/g, (grouped) => grouped.replace(/\D/g, ''));
  return numbers.match(/\d{4,}/g) ?? [];
}

export function sameNumber(a: string, b: string): boolean {
  return a.endsWith(b) || b.endsWith(a);
}

/** Undefined unless UPI ids decide it. Anyone can put any name in an id, so an id is never compared with a name. */
function sameUpiId(a: string, b: string): boolean | undefined {
  const [ours, theirs] = [upiIdIn(a), upiIdIn(b)];
  return (ours && theirs) || isUpiId(a) || isUpiId(b) ? ours === theirs : undefined;
}

/** Whether two spellings can be of one party: one's words are all in the other, as "Priya" is in "Priya Sharma". */
export function sameName(a: string, b: string): boolean {
  const byId = sameUpiId(a, b);
  if (byId !== undefined) return byId;
  const [short = [], long = []] = [nameWords(leadingName(a)), nameWords(leadingName(b))].sort(
    (x, y) => x.length - y.length,
  );
  return short.length > 0 && short.every((word) => long.some((other) => sameWord(word, other)));
}

/** Whether two labels are of one party: by number where both show one, and by name where both show that. */
export function sameParty(a: string, b: string): boolean {
  const byId = sameUpiId(a, b);
  if (byId !== undefined) return byId;
  const [ours, theirs] = [numbersIn(a), numbersIn(b)];
  if (ours.length === 0 || theirs.length === 0) return a === b || sameName(a, b);
  return ours.some((number) => theirs.some((other) => sameNumber(number, other)));
}

/** Whether a statement's narration, which may run words together, names the party. */
export function mentions(narration: string, party: string): boolean {
  const id = upiIdIn(party);
  if (id !== undefined && (isUpiId(party) || upiIdIn(narration))) return showsUpiId(narration, id);
  const words = nameWords(leadingName(party));
  const said = nameWords(narration);
  if (words.length === 0) return numbersIn(party).some((number) => narration.includes(number));
  const joined = words.join('');
  // "Rahul Shah" is in "RAHULSHAH" and in "RAH UL SHAH", but not in "Rahul Shahane".
  const spelt = said.some(
    (word, from) => word.includes(joined) || said.some((_, to) => said.slice(from, to + 1).join('') === joined),
  );
  return words.every((word) => said.includes(word)) || (joined.length >= 7 && spelt);
}

const BALANCE =
  /\s*[-–—·|([,]?\s*(?:(?:avl|available)\.?\s*)?(?:bal(?:ance)?\.?:?\s*)?-?(?:[₹$€£]|\bRs\.?|\bINR)\s?-?[\d,.]+(?:\s+available\b)?(?:\s*[)\]])?/gi;

/** An account's label as a name for it: a balance in it would soon be untrue. */
export function withoutBalance(label: string): string {
  return label.replace(BALANCE, '').trim() || label;
}

/** What follows a sum is usually about that sum: "₹4,760 due by 8 Jan". */
export function beforeBalance(label: string): string {
  return label.split(BALANCE)[0] ?? label;
}
