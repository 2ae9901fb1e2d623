import type { PlacedLine, Table } from './pdf-cells.ts';
import { MONTH, type Span, wordsOf } from './pdf-lines.ts';

/** A table's row: the line with its amounts, and the lines that its other cells wrap onto. */
export interface Entry {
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
/** Lines inside a table that belong to no row. */
const CAPTION =
  /^\W*(?:transactions? (?:for|of)\b|(?:domestic|international) transactions|end of statement|(?:statement|account) summary|continued\b|card (?:no|number)\b|\d{4}[ \dX*]{4,}[X*]{2}[ \dX*]{4,}\d{2}(?:$| [a-z]))/i;

function cellsHolding(line: PlacedLine, table: Table, ...kinds: string[]): Span[] {
  return line.cells.flatMap((cell, index) => (cell && kinds.includes(table.columns[index]?.holds ?? '') ? [cell] : []));
}

export function hasMoney(line: PlacedLine, table: Table): boolean {
  return cellsHolding(line, table, 'money', 'mark').some((cell) => wordsOf(cell).some(({ kind }) => kind === 'number'));
}

export function hasDate(line: PlacedLine, table: Table): boolean {
  return cellsHolding(line, table, 'date').some(
    (cell) => wordsOf(cell)[0]?.kind === 'date' || /^\d\d?[-/.]\d\d?\b/.test(cell.text),
  );
}

export function areClose(a: PlacedLine, b: PlacedLine): boolean {
  return a.line.page === b.line.page && Math.abs(b.line.y - a.line.y) <= WIDEST_LEADING * a.line.size;
}

/** Whether a line could be the rest of some row's cells: it keeps to the columns, and lines up with the rows' text. */
export function couldWrap(line: PlacedLine, table: Table, narrations: Span[]): boolean {
  const slack = 1.5 * line.line.size;
  const linesUp = (cell: Span): boolean =>
    narrations.length === 0 ||
    narrations.some(
      ({ left, right }) =>
        Math.abs(left - cell.left) < slack || Math.abs(left + right - cell.left - cell.right) < slack,
    );
  return (
    cellsHolding(line, table, 'date').every(({ text }) => PART_OF_DATE.test(text)) &&
    cellsHolding(line, table, 'money', 'mark').every((cell) => wordsOf(cell).every(({ kind }) => kind !== 'text')) &&
    narrationsOf(line, table).every((cell) => linesUp(cell) && !CAPTION.test(cell.text))
  );
}

export function narrationsOf(line: PlacedLine, table: Table): Span[] {
  return cellsHolding(line, table, 'narration').slice(0, 1);
}

/**
 * Shares out the wrapped lines in an unbroken run of a table's lines. Where rows are padded, the widest gap parts them.
 * Where all gaps are alike, text hangs below its amounts, unless the rows show that it is centred on them or sits above.
 * What belongs to no row here is left over: `before` may be the end of the last page's last row.
 */
export function entriesOf(run: PlacedLine[], table: Table): { before: PlacedLine[]; entries: Entry[] } {
  const between: PlacedLine[][] = [[]];
  const entries: Entry[] = [];
  for (const line of run) {
    if (hasMoney(line, table)) {
      entries.push({ anchor: line, above: [], below: [] });
      between.push([]);
    } else between.at(-1)?.push(line);
  }
  const [first] = entries;
  let before = between[0] ?? [];
  if (!first) return { before, entries };

  const hang = hangOf(entries, between, table);
  if (hang !== 'below' || !hasDate(first.anchor, table)) {
    const cut = widestGap([...before, first.anchor]);
    const dated = before.findLastIndex((line) => hasDate(line, table));
    const from = hang === 'below' ? (dated < 0 ? before.length : dated) : cut === undefined ? 0 : cut + 1;
    [before, first.above] = [before.slice(0, from), before.slice(from)];
  }
  entries.forEach((entry, index) => {
    const lines = between[index + 1] ?? [];
    const next = entries[index + 1];
    const kept = next ? share(entry, lines, next, hang, table) : lines.length;
    entry.below = lines.slice(0, kept);
    if (next) next.above = lines.slice(kept);
  });
  return { before, entries };
}

type Hang = 'below' | 'around' | 'above';

function hangOf(entries: Entry[], between: PlacedLine[][], table: Table): Hang {
  const halfALineOff = entries.some(({ anchor }, index) => {
    const over = between[index]?.at(-1);
    return over && anchor.line.y - over.line.y < TIGHTEST_LEADING * anchor.line.size;
  });
  const counts = between.map((lines) => lines.length);
  const [top = 0, ...others] = counts;
  if (halfALineOff) return 'around';
  let above = top;
  const symmetric = others.every((count) => (above = count - above) >= 0) && above === 0;
  const wrapped = others.filter((count) => count > 0).length;
  if (symmetric && (top > 0 || wrapped > 2)) return 'around';
  const dated = entries.some(({ anchor }) => hasDate(anchor, table));
  return dated && top > 0 && others.at(-1) === 0 && topBelongsToFirst(entries, between) ? 'above' : 'below';
}

/** Whether the lines over the first amounts lie closer to them than rows lie to each other. */
function topBelongsToFirst(entries: Entry[], between: PlacedLine[][]): boolean {
  const [top = []] = between;
  const lines = [...top, ...entries.slice(0, 1).map(({ anchor }) => anchor)];
  const rowGap = Math.max(
    ...entries.map(({ anchor }, index) => gapTo(anchor, between[index + 1]?.[0] ?? entries[index + 1]?.anchor)),
  );
  return lines.every((line, index) => gapTo(line, lines[index + 1]) * CLEARLY_WIDER < rowGap);
}

/** How many of the lines between two rows' amounts belong to the upper row. */
function share(entry: Entry, lines: PlacedLine[], next: Entry, hang: Hang, table: Table): number {
  const dated = hasDate(next.anchor, table) ? -1 : lines.findLastIndex((line) => hasDate(line, table));
  const cut = widestGap([entry.anchor, ...lines, next.anchor]);
  const byHang = hang === 'around' ? Math.min(entry.above.length, lines.length) : hang === 'above' ? 0 : lines.length;
  const kept = cut ?? byHang;
  return dated < 0 ? kept : Math.min(kept, dated);
}

/** The place of the line that the one clearly widest gap follows. */
function widestGap(lines: PlacedLine[]): number | undefined {
  const gaps = lines.slice(0, -1).map((line, index) => gapTo(line, lines[index + 1]));
  const [widest = 0, second] = gaps.toSorted((a, b) => b - a);
  return second !== undefined && widest > second * CLEARLY_WIDER ? gaps.indexOf(widest) : undefined;
}

function gapTo(line: PlacedLine, next: PlacedLine | undefined): number {
  return next ? next.line.y - line.line.y : 0;
}
