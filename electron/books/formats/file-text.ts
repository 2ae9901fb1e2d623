import { StatementError } from '../../../shared/books/statements.ts';
import { t } from '../../../shared/language.ts';
import { decodeText } from '../../../shared/text/encoding.ts';

const CHECKED_LENGTH = 4096;

/** A file's text without its padding. Throws if the file is not text. */
export function fileText(bytes: Uint8Array): string {
  const text = decodeText(bytes);
  let end = text.length;
  // Old exporters pad with zeros or end with Ctrl-Z.
  while (end > 0 && (text[end - 1] === '\0' || text[end - 1] === '\u001a')) end--;
  const head = text.slice(0, Math.min(end, CHECKED_LENGTH));
  const controls = head.replace(/[\t-\r]/g, '').match(/\p{Cc}/gu)?.length ?? 0;
  if (controls > head.length / 12 && head.includes('\0')) {
    throw new StatementError(t`This file is damaged, or is not a statement: it is not text, a workbook or a PDF.`);
  }
  return text.slice(0, end);
}
