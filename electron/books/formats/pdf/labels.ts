import { withRupeeSign } from './cells.ts';
import { type PdfLine, overlap, type PdfSpan, wordsOf } from './lines.ts';

const LABEL =
  /\b(?:dues?|balance|bal|date|limit|total|debits?|credits?|count|forward|number|no|period|deposits?|withdrawals?|payments?|purchases?|charges|paid|sent|received)\b/i;
const MASKED_NUMBER = /^[\dX*]{4}[\dX* -]{6,}$/i;
/** In type sizes: how far under its label a value may be, and a label's line under the one before. */
const VALUE_REACH = 3.5;
const LABEL_LEADING = 1.5;

/** Where a line stands, and its text as cells. */
export interface LooseRow {
  line: PdfLine;
  cells: string[];
}

function isValue(phrase: PdfSpan): boolean {
  const words = wordsOf(phrase);
  return MASKED_NUMBER.test(phrase.text) || (/\d/.test(phrase.text) && words.every(({ kind }) => kind !== 'text'));
}

/** Whether a line is only values, with labels over them: a summary, which must not pass for a row of the table. */
export function isUnderLabels(line: PdfLine, over: PdfLine | undefined): boolean {
  const labelled = (value: PdfSpan): boolean =>
    !!over?.phrases.some((label) => overlap(label, value) > 0 && !isValue(label));
  return (
    !!over?.phrases.some(({ text }) => LABEL.test(text)) &&
    line.phrases.every((value) => isValue(value) && labelled(value))
  );
}

/**
 * Text outside a table, as rows. A grid cannot say that a value stands under its label, as a card's amount due does, so
 * each such pair becomes a row of its own.
 */
export function looseRows(printed: PdfLine[]): LooseRow[] {
  const lines = printed.map((line) => ({ ...line, phrases: line.phrases.flatMap(termsOf) }));
  const used = new Set<PdfSpan>();
  const pairs = lines.map((line, index) =>
    line.phrases.flatMap((value, place) => {
      const before = line.phrases[place - 1];
      if (!isValue(value) || (before && !isValue(before) && (LABEL.test(before.text) || before.text.endsWith(':'))))
        return [];
      const label = labelOver(value, line, lines.slice(Math.max(0, index - 12), index), used);
      const text = label.map((part) => part.text.replaceAll('`', '₹')).join(' ');
      if (!LABEL.test(text)) return [];
      for (const part of [...label, value]) used.add(part);
      return [{ line, cells: [text, withRupeeSign(value.text)] }];
    }),
  );
  return lines.flatMap((line, index) => {
    const cells = line.phrases.filter((phrase) => !used.has(phrase)).map(({ text }) => withRupeeSign(text));
    return [...(cells.length > 0 ? [{ line, cells }] : []), ...(pairs[index] ?? [])];
  });
}

/** A summary may be headed by a formula, "Previous Balance - Payments + Purchases", with a figure under each term. */
function termsOf(phrase: PdfSpan): PdfSpan[] {
  if (/\d/.test(phrase.text) || (phrase.text.match(/ [-+=] ?/g)?.length ?? 0) < 3) return [phrase];
  const terms: PdfSpan[] = [];
  let fresh = true;
  for (const word of wordsOf(phrase)) {
    const last = terms.at(-1);
    if (/^[-+=]$/.test(word.text)) fresh = true;
    else if (last && !fresh) Object.assign(last, { text: `${last.text} ${word.text}`, right: word.right });
    else {
      terms.push({ text: word.text, left: word.left, right: word.right });
      fresh = false;
    }
  }
  return terms;
}

function labelOver(value: PdfSpan, own: PdfLine, earlier: PdfLine[], used: Set<PdfSpan>): PdfSpan[] {
  const label: PdfSpan[] = [];
  let [y, reach] = [own.y, VALUE_REACH];
  for (const line of earlier.toReversed()) {
    if (line.page !== own.page || y - line.y > reach * Math.max(own.size, line.size)) break;
    const place = line.phrases.findIndex(
      (phrase) => overlap(phrase, label[0] ?? value) > 0 && !/^[-+=]$/.test(phrase.text),
    );
    const phrase = line.phrases[place];
    if (!phrase) continue;
    const next = line.phrases[place + 1];
    if (
      used.has(phrase) ||
      /\d/.test(phrase.text) ||
      phrase.text.length > 45 ||
      (next && isValue(next) && next.left > phrase.right)
    )
      break;
    label.unshift(phrase);
    [y, reach] = [line.y, LABEL_LEADING];
  }
  return label;
}
