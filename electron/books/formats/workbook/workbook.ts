import { crc32 } from 'node:zlib';
import type * as SheetJs from '@e965/xlsx';
import { fromBufferPromise } from 'yauzl';
import { placeText } from '../../../../shared/books/places.ts';
import { StatementError, type Doubt } from '../../../../shared/books/statements.ts';
import { t } from '../../../../shared/language.ts';
import type { Cell } from '../../../../shared/text/cells.ts';
import { fileText } from '../file-text.ts';
import { unlockWorkbook } from './encrypted.ts';
import type { Grid, GridRow } from '../grid.ts';
import { checkRowCount, MAX_COLUMNS, MAX_UNPACKED_BYTES, unpacksTooFar } from '../limits.ts';
import { cellOf, type DateSystem } from './cells.ts';

const OFFICE_CONTAINER = 0xd0cf11e0;
/** Of a ZIP. It ends with the length of the comment that follows. */
const LAST_RECORD_BYTES = 22;
const WORKBOOK_PART = /^\/?(?:\[Content_Types\]\.xml$|_rels\/|xl\/)/i;
/** Dates stay as day counts beside their formats, because a `Date` would bring the time zone in. */
const OPTIONS: SheetJs.ParsingOptions = {
  dense: true,
  cellNF: true,
  cellDates: false,
  cellText: false,
  cellHTML: false,
  cellFormula: false,
};

/** The parts of SheetJS that its types leave out. */
interface Unpacked {
  parse_zip(files: object, options: SheetJs.ParsingOptions): SheetJs.WorkBook;
  CFB: {
    utils: { cfb_new(): object; cfb_add(files: object, name: string, content: Buffer, how: { unsafe: true }): void };
  };
}

/** Each sheet of an XLS, XLSX or XML spreadsheet that has anything in it. */
export async function workbookGrids(bytes: Uint8Array, password?: string): Promise<Grid[] | Doubt> {
  const sheetJs = await import('@e965/xlsx');
  try {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    const plain = file.readUInt32BE(0) === OFFICE_CONTAINER ? await unlockWorkbook(file, password) : file;
    return Buffer.isBuffer(plain) ? gridsOf(await open(sheetJs, plain)) : plain;
  } catch (error) {
    if (error instanceof StatementError) throw error;
    throw new StatementError(t`This workbook is damaged or incomplete. Download it again.`, { cause: error });
  }
}

async function open(sheetJs: typeof SheetJs, file: Buffer): Promise<SheetJs.WorkBook> {
  if (file.toString('latin1', 0, 2) === 'PK') return openZip(sheetJs as unknown as Unpacked, file);
  if (file.readUInt32BE(0) === OFFICE_CONTAINER) return sheetJs.read(file, { ...OPTIONS, type: 'buffer' });

  const text = fileText(file);
  // SheetJS reads what there is of a file that was cut short, and says nothing.
  if (!/<\/(?:\w+:)?Workbook\s*>/i.test(text.slice(-4096))) throw new Error('The XML has no end');
  return sheetJs.read(text.trimStart(), { ...OPTIONS, type: 'string' });
}

/**
 * SheetJS would inflate without a limit and skip the checksums, so it is handed the parts instead.
 * A size that the ZIP states can refuse it early, but only the bytes that come out are believed.
 */
async function unpackedParts(file: Buffer): Promise<[name: string, content: Buffer][]> {
  // Some banks' servers add a page of HTML after the ZIP's last record, and yauzl refuses any such bytes.
  const last = file.lastIndexOf('PK\x05\x06');
  const trimmed = file.subarray(0, last + LAST_RECORD_BYTES + file.readUInt16LE(last + LAST_RECORD_BYTES - 2));
  // With names left as bytes, yauzl lets one start with a slash, as some exporters' do. Nothing is written to disk.
  const zip = await fromBufferPromise(trimmed, { decodeStrings: false, validateEntrySizes: false });
  const parts: [string, Buffer][] = [];
  let room = MAX_UNPACKED_BYTES;
  for await (const entry of zip.eachEntry()) {
    if (entry.isEncrypted()) {
      throw new StatementError(t`This is a ZIP archive with a password. Unpack it, and import the statement inside.`);
    }
    const name = entry.fileNameRaw.toString().replaceAll('\\', '/');
    if (!WORKBOOK_PART.test(name)) continue;
    if (entry.uncompressedSize > room) throw unpacksTooFar();
    const chunks: Buffer[] = [];
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      room -= chunk.length;
      if (room < 0) throw unpacksTooFar();
      chunks.push(chunk);
    }
    const content = Buffer.concat(chunks);
    if (crc32(content) !== entry.crc32) throw new Error(`Wrong checksum for ${name}`);
    parts.push([name, content]);
  }
  return parts;
}

async function openZip(sheetJs: Unpacked, zip: Buffer): Promise<SheetJs.WorkBook> {
  const parts = await unpackedParts(zip);
  if (!parts.some(([name]) => /xl\//i.test(name))) {
    throw new StatementError(
      t`This is a ZIP archive or a document, not an Excel workbook. Unpack it, or save the statement as XLSX or CSV.`,
    );
  }
  const files = sheetJs.CFB.utils.cfb_new();
  for (const [name, content] of parts) sheetJs.CFB.utils.cfb_add(files, name, content, { unsafe: true });
  return sheetJs.parse_zip(files, { ...OPTIONS });
}

function gridsOf(book: SheetJs.WorkBook): Grid[] {
  if (book.SheetNames.length === 0) throw new Error('No sheets');
  const system = book.Workbook?.WBProps?.date1904 === true ? 1904 : 1900;
  const sheets = book.SheetNames.map((name) => {
    const sheet = book.Sheets[name];
    // SheetJS leaves out a sheet that it cannot parse.
    if (sheet === undefined) throw new Error(`Sheet ${name} cannot be read`);
    return { name, data: sheet['!data'] ?? [] };
  }).filter(({ data }) => data.length > 0);
  return sheets.map(({ name, data }) => gridOf(data, sheets.length > 1 ? `sheet “${name}”, ` : '', system));
}

type SheetData = ((SheetJs.CellObject | undefined)[] | undefined)[];

function gridOf(data: SheetData, sheet: string, system: DateSystem): Grid {
  const rows: GridRow[] = [];
  const warnings: string[] = [];
  let next = 0;
  // The array is sparse, and a run of empty rows says no more than one does.
  data.forEach((row = [], index) => {
    if (index > next) rows.push({ where: `${sheet}row ${String(index)}`, cells: [] });
    next = index + 1;
    const where = `${sheet}row ${String(index + 1)}`;
    if (row.length > MAX_COLUMNS && warnings.length === 0) {
      warnings.push(t`Cells beyond column ${MAX_COLUMNS} were left out, first in ${placeText(where)}.`);
    }
    const cells: Cell[] = Array.from(row.slice(0, MAX_COLUMNS), (cell) => cellOf(cell, system));
    rows.push({ where, cells });
  });
  checkRowCount(rows.length);
  return { rows, warnings };
}
