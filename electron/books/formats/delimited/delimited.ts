import Papa from 'papaparse';
import { t } from '../../../../shared/language.ts';
import { StatementError } from '../../../../shared/books/statements.ts';
import { readDate } from '../../../../shared/text/dates.ts';
import { readFigure } from '../../../../shared/text/figures.ts';
import { headingScore } from '../../../../shared/text/headings.ts';
import { fixedWidthSplitter, splitAtGaps } from './fixed-width.ts';
import { at, type Grid, type GridRow } from '../grid.ts';
import { holdingsHeadingScore } from '../holdings/headings.ts';
import { checkRowCount, MAX_COLUMNS, MAX_ROWS } from '../limits.ts';

/** Where two read a file equally well, the earlier is taken. */
const SEPARATORS = ['~|~', '\t', ';', '|', '~', ',', '||', '^', '¦', '\u001f', '\u0001', '#', ':', ' '];
const SNIFFED_LINES = 200;
const MAX_LINE_LENGTH = 100_000;
const MAX_CELLS = MAX_COLUMNS * 5;
/** How far a quoted cell may run on. */
const MAX_RECORD_LINES = 30;
/** Stands for a quote that encloses a cell. It is a noncharacter, so no file has it. */
const ENCLOSING = '\uffff';

interface Dialect {
  delimiter: string;
  quoteChar: string;
}

function looksLikeTransaction(cells: string[]): boolean {
  const date = cells.findIndex((cell) => readDate(cell));
  return date >= 0 && cells.some((cell, index) => index !== date && readFigure(cell));
}

function parse(text: string, dialect: Dialect): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { ...dialect, escapeChar: dialect.quoteChar, newline: '\n' });
}

/** Reads one line whose quotes are not by the book: padded, escaped with a backslash, or stray and so only text. */
function lenientReader({ delimiter, quoteChar: quote }: Dialect): (line: string) => string[] {
  const gap = RegExp.escape(delimiter);
  const escaped = String.raw`[\\${quote}]${quote}`;
  const content = `(?:${escaped}|(?!${escaped}|${gap} *${quote}).)*?`;
  const enclosed = new RegExp(`(?<=^|${gap}) *${quote}(${content})${quote} *(?=${gap}|$)`, 'g');
  const escapes = new RegExp(escaped, 'g');
  return (line) => {
    const marked = line.replace(enclosed, (_, cell: string) => ENCLOSING + cell.replace(escapes, quote) + ENCLOSING);
    return parse(marked, { delimiter, quoteChar: ENCLOSING }).data[0] ?? [''];
  };
}

/** Two stray quotes on different lines look like one quoted cell, with the rows between them inside it. */
function swallowsRows(record: string[], lines: string[][]): boolean {
  const isRow = (cells: string[]): boolean => looksLikeTransaction(cells) || headingScore(cells) > 0;
  return lines.slice(1, -1).some(isRow) || lines.filter(isRow).length > Number(isRow(record));
}

/** A record with faulty quotes is read again, a line at a time. `first` is the number of the first line. */
function split(lines: string[], first: number, dialect: Dialect): GridRow[] {
  const { data, errors } = parse(lines.join('\n'), dialect);
  const faulty = new Set(errors.map(({ row }) => row));
  const readLeniently = lenientReader(dialect);
  const isPadded = (cell: string): boolean => /^\s/.test(cell) && cell.trimStart().startsWith(dialect.quoteChar);
  const rows: GridRow[] = [];
  let next = 0;
  const add = (cells: string[], span = 1): void => {
    // A run of empty lines counts once.
    if (lines[next] !== '' || lines[next - 1] !== '') {
      rows.push({ where: `line ${first + next}`, cells: cells.length > MAX_CELLS ? cells.slice(0, MAX_CELLS) : cells });
    }
    next += span;
  };
  for (const [index, record] of data.entries()) {
    if (!lines[next]?.includes(dialect.quoteChar)) {
      add(record);
      continue;
    }
    const span = record.reduce((sum, cell) => sum + (cell.includes('\n') ? cell.split('\n').length - 1 : 0), 1);
    const sound = !faulty.has(index) && span <= MAX_RECORD_LINES && !record.some(isPadded);
    const apart = sound && span === 1 ? [] : lines.slice(next, next + span).map(readLeniently);
    if (sound && (span === 1 || !swallowsRows(record, apart))) add(record, span);
    else for (const cells of apart) add(cells);
  }
  return rows;
}

/** A separator is right when it brings out a heading, and rows with a date and a figure in cells of their own. */
function merit(rows: string[][]): number {
  const heading = Math.max(0, ...rows.map(headingScore), ...rows.map(holdingsHeadingScore));
  return heading * SNIFFED_LINES + rows.filter(looksLikeTransaction).length;
}

function dialectOf(sample: string[], delimiter: string): Dialect {
  const isUsed = (quote: string): boolean =>
    sample.some(
      (line) =>
        line.includes(`${delimiter}${quote}`) && (line.includes(`${quote}${delimiter}`) || line.endsWith(quote)),
    );
  return { delimiter, quoteChar: !isUsed('"') && isUsed("'") ? "'" : '"' };
}

function checkSize(lines: string[]): void {
  checkRowCount(lines.length);
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH);
  if (long >= 0) {
    throw new StatementError(
      at(`line ${long + 1}`, t`it is over 100,000 characters long, so this is not a statement.`),
    );
  }
}

/** Text with any separator, or in columns of fixed width. */
export function delimitedGrid(text: string): Grid {
  // One file may mix its line endings, and Papa Parse takes only one kind.
  const lines = text.split(/\r{0,2}\n|\r/, MAX_ROWS + 2);
  if (lines.length <= MAX_ROWS + 1 && lines.at(-1) === '') lines.pop();
  checkSize(lines);
  const stated = /^"?sep=(~\|~|\\t|.)/i.exec(lines[0] ?? '')?.[1]?.replace('\\t', '\t');
  if (stated) lines.shift();
  const first = stated ? 2 : 1;
  const sample = lines
    .values()
    .filter((line) => line !== '' && line.length < 2000)
    .take(SNIFFED_LINES)
    .toArray();
  let best = { separator: stated ?? ',', merit: 0 };
  for (const separator of stated ? [stated, ...SEPARATORS] : SEPARATORS) {
    if (!sample.some((line) => line.includes(separator))) continue;
    const rows = split(sample, first, dialectOf(sample, separator)).map((row) => row.cells as string[]);
    // Spaces separate cells only where that leaves the rows as wide as one another, as quoting the text would.
    if (
      separator === ' ' &&
      new Set(rows.filter((row) => looksLikeTransaction(row) || headingScore(row)).map((row) => row.length)).size > 1
    )
      continue;
    if (separator === ' ' && best.merit > 0) continue;
    const found = merit(rows);
    if (found > best.merit) best = { separator, merit: found };
  }
  if (best.merit < SNIFFED_LINES && merit(sample.map(splitAtGaps)) > SNIFFED_LINES) {
    const splitLine = fixedWidthSplitter(lines, (line) => looksLikeTransaction(splitAtGaps(line)));
    const rows = lines.map((line, index) => ({ where: `line ${first + index}`, cells: splitLine(line) }));
    return { rows: rows.filter((_, index) => lines[index] !== '' || lines[index - 1] !== '') };
  }
  return { rows: split(lines, first, dialectOf(sample, best.separator)), separator: best.separator };
}
