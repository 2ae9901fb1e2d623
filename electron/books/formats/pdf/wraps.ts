import { isSectionTitle } from '../table/layout/sections.ts';
import type { PlacedLine, PdfTable } from './cells.ts';
import { MONTH, type PdfSpan, wordsOf } from './lines.ts';

/** A table's row: the line with its amounts, and the lines that its other cells wrap onto. */
export interface WrappedRow {
  anchor: PlacedLine;
  above: PlacedLine[];
  below: PlacedLine[];
}

/** In type sizes: the most that two lines of a cell lie apart, and the least. */
const WIDEST_LEADING = 2.6;
const TIGHTEST_LEADING = 0.9;
/** How much wider than the others a gap must be to be the one between two rows. */
const CLEARLY_WIDER = 1.12;
const PART_OF_DATE = new RegExp(`^(?:[\\d\\s/.,:|'()-]|${MONTH}|[ap]m)+$`, 'i');

function cellsHolding(line: PlacedLine, table: PdfTable, ...kinds: string[]): PdfSpan[] {
  return line.cells.flatMap((cell, index) => (cell && kinds.includes(table.columns[index]?.holds ?? '') ? [cell] : []));
}

export function hasMoney(line: PlacedLine, table: PdfTable): boolean {
  return cellsHolding(line, table, 'money', 'mark').some((cell) => wordsOf(cell).some(({ kind }) => kind === 'number'));
}

export function hasDate(line: PlacedLine, table: PdfTable): boolean {
  return cellsHolding(line, table, 'date').some(
    (cell) => wordsOf(cell)[0]?.kind === 'date' || /^(?:\d\d?[-/.]\d\d?|\d{6})\b/.test(cell.text),
  );
}

/** A date spelled in a way that is not known here may still be known to the table reader. */
export function hasFiguresForDate(line: PlacedLine, table: PdfTable): boolean {
  return cellsHolding(line, table, 'date').some(
    ({ text }) => /\d.*\d\d/.test(text) && text.length <= 32 && !/\.\d\d$/.test(text),
  );
}

export function areClose(a: PlacedLine, b: PlacedLine): boolean {
  return a.line.page === b.line.page && Math.abs(b.line.y - a.line.y) <= WIDEST_LEADING * a.line.size;
}

/** Whether a line could be the rest of some row's cells: it keeps to the columns, and lines up with the rows' text. */
export function couldWrap(line: PlacedLine, table: PdfTable, narrations: PdfSpan[]): boolean {
  const slack = 1.5 * line.line.size;
  const linesUp = (cell: PdfSpan): boolean =>
    narrations.length === 0 ||
    narrations.some(
      ({ left, right }) =>
        Math.abs(left - cell.left) < slack || Math.abs(left + right - cell.left - cell.right) < slack,
    );
  return (
    cellsHolding(line, table, 'date').every(({ text }) => PART_OF_DATE.test(text)) &&
    cellsHolding(line, table, 'money', 'mark').every((cell) => wordsOf(cell).every(({ kind }) => kind !== 'text')) &&
    narrationsOf(line, table).every(linesUp) &&
    !isSectionTitle(line.cells.flatMap((cell) => cell?.text ?? []).join(' '))
  );
}

export function narrationsOf(line: PlacedLine, table: PdfTable): PdfSpan[] {
  return cellsHolding(line, table, 'narration').slice(0, 1);
}

export interface SharedRun {
  /** Lines over the first row that are not its own. They may be the end of the last page's last row. */
  before: PlacedLine[];
  entries: WrappedRow[];
  /** The least gap seen so far between two rows. */
  rowGap: number | undefined;
}

/**
 * Shares out the wrapped lines in an unbroken run of a table's lines. Where rows are padded, the widest gap parts them.
 * Where all gaps are alike, text hangs below its amounts, unless the rows show that it is centred on them.
 */
export function entriesOf(run: PlacedLine[], table: PdfTable, earlierRowGap: number | undefined): SharedRun {
  const between: PlacedLine[][] = [[]];
  const entries: WrappedRow[] = [];
  for (const line of run) {
    if (hasMoney(line, table)) {
      entries.push({ anchor: line, above: [], below: [] });
      between.push([]);
    } else between.at(-1)?.push(line);
  }
  const [first] = entries;
  const [top = []] = between;
  if (!first) return { before: top, entries, rowGap: earlierRowGap };

  const gaps = entries.slice(1).flatMap((next, index) => {
    const lines = [entries[index]?.anchor ?? [], between[index + 1] ?? [], next.anchor].flat();
    const cut = lines.length === 2 ? 0 : widestGap(lines);
    return cut === undefined ? [] : [gapAfter(lines, cut)];
  });
  const rowGap = gaps.length > 0 ? Math.min(...gaps, earlierRowGap ?? Infinity) : earlierRowGap;
  const isInsideRow = (gap: number): boolean => rowGap !== undefined && gap * CLEARLY_WIDER < rowGap;
  const padded = run.some(({ line }, index) => {
    const gap = gapAfter(run, index);
    return gap >= TIGHTEST_LEADING * line.size && isInsideRow(gap);
  });
  const centred = !padded && isCentred(entries, between);

  const byGap = centred ? 0 : top.findLastIndex((_, index) => !isInsideRow(gapAfter(run, index))) + 1;
  const from = notPastDate(byGap, top, first, table);
  first.above = top.slice(from);
  entries.forEach((entry, index) => {
    const lines = between[index + 1] ?? [];
    const next = entries[index + 1];
    entry.below = lines;
    if (!next) return;
    const cut = widestGap([entry.anchor, ...lines, next.anchor]) ?? (centred ? entry.above.length : lines.length);
    const kept = notPastDate(cut, lines, next, table);
    [entry.below, next.above] = [lines.slice(0, kept), lines.slice(kept)];
  });
  return { before: top.slice(0, from), entries, rowGap };
}

/** Centred text of an even number of lines lies half a line from its amounts; of an odd number, as much above as below. */
function isCentred(entries: WrappedRow[], between: PlacedLine[][]): boolean {
  const halfALineOff = entries.some(({ anchor }, index) => {
    const over = between[index]?.at(-1);
    return over && anchor.line.y - over.line.y < TIGHTEST_LEADING * anchor.line.size;
  });
  const [top = 0, ...others] = between.map((lines) => lines.length);
  let above = top;
  const symmetric = others.every((count) => (above = count - above) >= 0) && above === 0;
  return halfALineOff || (symmetric && top > 0);
}

/** A row whose amounts have no date beside them starts no later than the date above them. */
function notPastDate(start: number, lines: PlacedLine[], next: WrappedRow, table: PdfTable): number {
  const dated = hasDate(next.anchor, table) ? -1 : lines.findLastIndex((line) => hasDate(line, table));
  return dated < 0 ? start : Math.min(start, dated);
}

/** The place of the line that the one clearly widest gap follows. */
function widestGap(lines: PlacedLine[]): number | undefined {
  const gaps = lines.slice(1).map((_, index) => gapAfter(lines, index));
  const [widest = 0, second] = gaps.toSorted((a, b) => b - a);
  return second !== undefined && widest > second * CLEARLY_WIDER ? gaps.indexOf(widest) : undefined;
}

function gapAfter(lines: PlacedLine[], index: number): number {
  const [line, next] = [lines[index], lines[index + 1]];
  return line && next ? next.line.y - line.line.y : 0;
}
