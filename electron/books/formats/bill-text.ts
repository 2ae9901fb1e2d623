// The words of a file that may be a bill, with each label beside its value.
import { fileText } from './file-text.ts';
import type { PdfLine } from './pdf/lines.ts';
import { pdfText } from './pdf/text.ts';

/** A bill says what is due on its first pages. */
const PAGES_READ = 2;
const MAX_LENGTH = 20_000;
/** How far beneath its label a value may stand, in lines of type. */
const LINES_APART = 3;
const OF_A_CARD = /credit limit|minimum (?:amount |amt\.? |payment )?due/i;
const OF_AN_ACCOUNT = /narration|withdrawal|statement of account|account statement|\bdebit\b.*\bcredit\b/i;
const ROW = /^\W*(?:\d+\W+)?\d{1,4}[-/. ](?:\d\d?|[a-z]{3,9})[-/. ,]+\d{2,4}\b.*\d\.\d\d/gim;

function hasDigit({ text }: { text: string }): boolean {
  return /\d/.test(text);
}

/** A row of headings takes its values from the row beneath. */
function pageText(lines: PdfLine[]): string[] {
  return lines.flatMap(({ phrases, y, size }, at) => {
    const below = lines[at + 1];
    const values = below && below.y - y <= LINES_APART * Math.max(size, below.size) ? below.phrases : [];
    const paired = phrases.flatMap((label, place) => {
      const beside = phrases[place + 1];
      const value = values.find(({ left, right }) => left < label.right && right > label.left);
      const isHeading =
        !hasDigit(label) &&
        !(beside && hasDigit(beside)) &&
        value &&
        /^\W*(?:rs\.?|inr)?\W*\d|^\w+ \d/i.test(value.text);
      return isHeading ? [`${label.text}: ${value.text}`] : [];
    });
    return [...paired, phrases.map(({ text }) => text).join('  ')];
  });
}

/** Undefined for a statement, which may state a sum that is due as well, and for a PDF that is locked. */
export async function billText(bytes: Uint8Array): Promise<string | undefined> {
  const isPdf = Buffer.from(bytes.subarray(0, 1024)).includes('%PDF-');
  const pdf = isPdf ? await pdfText(bytes) : undefined;
  if (pdf && 'kind' in pdf) return undefined;
  const whole = pdf ? pdf.pages.slice(0, PAGES_READ).flatMap(pageText).join('\n') : fileText(bytes);
  const text = whole.slice(0, MAX_LENGTH);
  const hasRows = (text.match(ROW)?.length ?? 0) > 0;
  return hasRows && (OF_A_CARD.test(text) || OF_AN_ACCOUNT.test(text)) ? undefined : text;
}
