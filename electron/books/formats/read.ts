import type { HoldingsReading } from '../../../shared/books/holdings-files.ts';
import { MAX_STATEMENT_BYTES, StatementError, type Doubt, type FileReading } from '../../../shared/books/statements.ts';
import { t } from '../../../shared/language.ts';
import { fileText } from './file-text.ts';
import { delimitedGrid } from './delimited/delimited.ts';
import type { Grid } from './grid.ts';
import { readBrokerFile } from './holdings/broker-file.ts';
import { OtherStatement } from './table/other-statements.ts';
import { readGrid } from './table/read-grid.ts';
import type { ChoicesFor } from './table/layout/tables.ts';

interface ReadOptions {
  password?: string | undefined;
  /** What the user has already said of a layout. */
  choicesFor?: ChoicesFor | undefined;
  onProgress?: ((fraction: number) => void) | undefined;
}

export const tooLarge = (): string => t`This file is over the limit of 50 MB. Download a shorter period.`;
const MAX_WARNINGS = 1000;
/** The share of the work that is done once a file has become rows and cells. */
const PARSED = 0.6;

const PICTURE = /^(?:\x89PNG|\xff\xd8\xff|GIF8|II\*\0|MM\0\*|RIFF.{4}WEBP|.{4}ftyp(?:heic|avif))/s;

async function parse(bytes: Uint8Array, options: ReadOptions): Promise<Grid[] | FileReading | HoldingsReading> {
  const { password, onProgress, choicesFor = () => undefined } = options;
  const head = Buffer.from(bytes.subarray(0, 1024)).toString('latin1');
  const workbook = async (): Promise<Grid[] | Doubt> =>
    (await import('./workbook/workbook.ts')).workbookGrids(bytes, password);
  if (head.startsWith('PK\x03\x04') || head.startsWith('\xd0\xcf\x11\xe0')) return workbook();
  if (/(?:^|[\r\n\xbf])\s*%PDF-/.test(head)) {
    const { pdfGrid } = await import('./pdf/pdf.ts');
    const grid = await pdfGrid(bytes, password, (fraction) => onProgress?.(fraction * PARSED));
    return 'kind' in grid ? grid : [grid];
  }
  if (PICTURE.test(head))
    throw new StatementError(
      t`This is a picture, which has no text to read. Download the statement as CSV, Excel or PDF.`,
    );

  const text = fileText(bytes);
  if (text.trim() === '') throw new StatementError(t`This file is empty.`);
  const { isOfx, readOfx } = await import('./ofx/ofx.ts');
  if (isOfx(text)) return readOfx(text);
  const { isQif, readQif } = await import('./qif/qif.ts');
  if (isQif(text)) return readQif(text, choicesFor);
  const { isCamt, readCamt } = await import('./camt/camt.ts');
  if (isCamt(text)) return readCamt(text);
  const { isMt940, readMt940 } = await import('./mt940/mt940.ts');
  if (isMt940(text)) return readMt940(text);
  const start = text.slice(0, 65_536);
  if (/<(?:\w+:)?Workbook\b/.test(start) && !/<html\b/i.test(start)) return workbook();
  if (/^\s*<|^MIME-Version:/i.test(start) ? /<t[dh][\s>]/i.test(text) : /<table\b[^]{0,2000}<tr\b/i.test(start)) {
    return [(await import('./html/html.ts')).htmlGrid(text)];
  }
  return [delimitedGrid(text)];
}

function readGrids(grids: Grid[], { choicesFor = () => undefined }: ReadOptions): FileReading {
  const others: OtherStatement[] = [];
  const readings = grids.flatMap((grid) => {
    try {
      return readGrid(grid, choicesFor) ?? [];
    } catch (error) {
      if (!(error instanceof OtherStatement)) throw error;
      others.push(error);
      return [];
    }
  });
  const read = readings.filter((reading) => reading.kind === 'read');
  const filled = read.filter(({ statements }) => statements.some(({ rows }) => rows.length > 0));
  // Beside a sheet of transactions, one that is not recognisably another is more likely the user's own workings.
  const doubt = readings.find(
    (reading) => reading.kind === 'choice' || (reading.kind !== 'read' && filled.length === 0),
  );
  if (others[0] && filled.length === 0 && doubt?.kind !== 'choice') throw others[0];
  if (doubt) return doubt;
  if (read.length === 0)
    throw new StatementError(t`No transactions were found: this file has no table with dates and amounts.`);
  const kept = filled.length > 0 ? filled : read.slice(0, 1);
  const skipped = readings.flatMap((reading) =>
    reading.kind === 'columns'
      ? [reading.question.replace(t`What does each column hold?`, t`This sheet was left out.`)]
      : [],
  );
  return {
    kind: 'read',
    statements: kept.flatMap(({ statements }) => statements),
    warnings: [...kept.flatMap(({ warnings }) => warnings), ...skipped, ...others.map((other) => other.sheetWarning)],
  };
}

/** Reads an account's statement or one of holdings, going by its content. Throws `StatementError` for a file that cannot be read. */
export async function readStatement(
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<FileReading | HoldingsReading> {
  if (bytes.length > MAX_STATEMENT_BYTES) throw new StatementError(tooLarge());
  const parsed = await parse(bytes, options);
  options.onProgress?.(PARSED);
  const reading = Array.isArray(parsed) ? (readBrokerFile(parsed) ?? readGrids(parsed, options)) : parsed;
  options.onProgress?.(1);
  if (reading.kind !== 'read' || reading.warnings.length <= MAX_WARNINGS) return reading;
  const more = t`There are ${reading.warnings.length - MAX_WARNINGS} more warnings like these.`;
  return { ...reading, warnings: [...reading.warnings.slice(0, MAX_WARNINGS), more] };
}
