import type { GridRow } from '../grid.ts';
import { alignmentOf, place, tableOf, type PlacedLine, type PdfTable } from './cells.ts';
import { columnsWithoutHeading, headingsOf, looksLikeTransaction, type PdfColumn } from './headings.ts';
import { isUnderLabels } from './labels.ts';
import { gridRowsOf, type PagePart } from './pages.ts';
import type { PdfLine } from './lines.ts';
import {
  areClose,
  couldWrap,
  entriesOf,
  hasDate,
  hasFiguresForDate,
  hasMoney,
  narrationsOf,
  type WrappedRow,
} from './wraps.ts';

/** The part of a page under one heading, or under none. */
interface Section {
  /** Carried over from an earlier page when the heading is not repeated. */
  columns: PdfColumn[] | undefined;
  heading?: PdfLine;
  lines: PdfLine[];
}

/** Text outside the table, or one of the table's rows. */
type Block = { loose: PdfLine } | WrappedRow;

/** What one section of a table passes on to the next. */
interface Carried {
  last?: WrappedRow;
  rowGap?: number;
}

/** The pages as one list of rows: each transaction on one row under its headings, and the text around them in order. */
export function rowsOfPages(pages: PdfLine[][]): GridRow[] {
  const numbers = alignmentOf(pages.flat());
  const blocks: (PagePart | WrappedRow)[] = [];
  const carried: Carried = {};
  for (const { columns, heading, lines } of sectionsOf(pages)) {
    const own = columns
      ? blocksOf(lines, tableOf(columns, lines, numbers), carried)
      : lines.map((loose) => ({ loose }));
    if (heading && columns) blocks.push({ line: heading, cells: columns.map(({ text }) => text) });
    blocks.push(...own);
    carried.last = own.findLast((block) => 'anchor' in block) ?? carried.last;
  }
  return gridRowsOf(
    blocks.map((block) => ('anchor' in block ? { line: block.anchor.line, cells: cellsOf(block) } : block)),
  );
}

function sectionsOf(pages: PdfLine[][]): Section[] {
  const sections: Section[] = [];
  let columns: PdfColumn[] | undefined;
  for (const lines of pages) {
    let from = 0;
    let heading: PdfLine | undefined;
    for (const found of headingsOf(lines)) {
      sections.push({ columns, heading, lines: lines.slice(from, found.first) });
      sections.push({ columns: undefined, lines: found.beside.filter(({ phrases }) => phrases.length > 0) });
      [columns, heading, from] = [found.columns, lines[found.first], found.last + 1];
    }
    sections.push({ columns, heading, lines: lines.slice(from) });
  }
  return columns ? sections : sectionsWithoutHeading(pages);
}

function sectionsWithoutHeading(pages: PdfLine[][]): Section[] {
  const all = pages.flat();
  const first = all.findIndex(looksLikeTransaction);
  if (first < 0) return [{ columns: undefined, lines: all }];
  const columns = columnsWithoutHeading(all);
  const byPage = Map.groupBy(all.slice(first), ({ page }) => page);
  return [
    { columns: undefined, lines: all.slice(0, first) },
    ...[...byPage.values()].map((lines) => ({ columns, lines })),
  ];
}

/** Stretches of lines that could all be the table's, parted by whatever could not. */
function runsOf(lines: PlacedLine[], table: PdfTable): PlacedLine[][] {
  const narrations = lines
    .filter((line) => hasMoney(line, table) || hasDate(line, table))
    .flatMap((line) => narrationsOf(line, table));
  const runs: PlacedLine[][] = [[]];
  lines.forEach((line, index) => {
    const run = runs.at(-1) ?? [];
    const previous = run.at(-1);
    const money = hasMoney(line, table);
    const totalled = line.beside.some(({ text }) => /^(?:sub|grand )?total\b/i.test(text));
    const summary =
      money && !hasDate(line, table) && (totalled || (!previous && isUnderLabels(line.line, lines[index - 1]?.line)));
    if (summary || (!money && !couldWrap(line, table, narrations))) runs.push([]);
    else if (!previous || areClose(previous, line) || (money && hasMoney(previous, table))) run.push(line);
    else runs.push([line]);
  });
  return runs.filter((run) => run.length > 0);
}

/** In a narrow column a figure's last digits wrap to the next line. */
function joinWrappedFigures(lines: PlacedLine[], { columns }: PdfTable): void {
  for (const [index, { cells }] of lines.entries()) {
    for (const [column, cell] of cells.entries()) {
      const above = lines[index - 1]?.cells[column];
      if (columns[column]?.holds !== 'money' || !above || !cell) continue;
      if (!/\d\.\d?$/.test(above.text) || !/^\d\d?$/.test(cell.text) || !/\.\d\d$/.test(above.text + cell.text))
        continue;
      above.text += cell.text;
      cells[column] = undefined;
    }
  }
}

function blocksOf(lines: PdfLine[], table: PdfTable, carried: Carried): Block[] {
  const placed = lines.map((line) => place(line, table));
  joinWrappedFigures(placed, table);
  const inside = placed.filter(({ cells }) => cells.some(Boolean));
  const entries = new Map<PlacedLine, WrappedRow>();
  const taken = new Set<PlacedLine>();
  const { last } = carried;
  const followsLast =
    last?.anchor.line.page === (lines[0]?.page ?? 0) - 1 && last.anchor.cells.length === table.columns.length;
  for (const run of runsOf(inside, table)) {
    // Figures with nothing like a date among them or before them, such as a schedule of fees, are not the table's.
    if (entries.size === 0 && !run.some((line) => hasDate(line, table) || hasFiguresForDate(line, table))) continue;
    const shared = entriesOf(run, table, carried.rowGap);
    carried.rowGap = shared.rowGap;
    if (followsLast && entries.size === 0 && shared.entries.length > 0) {
      const rest = shared.before.filter((line) => !hasDate(line, table));
      last.below.push(...rest);
      for (const line of rest) taken.add(line);
    }
    for (const entry of shared.entries.flatMap((each) => withoutOtherRows(each, table))) {
      entries.set(entry.anchor, entry);
      for (const line of [...entry.above, entry.anchor, ...entry.below]) taken.add(line);
    }
  }
  for (const anchor of inside) {
    if (taken.has(anchor) || !hasDate(anchor, table) || narrationsOf(anchor, table).length === 0) continue;
    if (!couldWrap(anchor, table, [])) continue;
    entries.set(anchor, { anchor, above: [], below: [] });
    taken.add(anchor);
  }

  if (entries.size === 0) return lines.map((loose) => ({ loose }));

  // A side panel is read after the table, so that it does not come between the rows.
  const panel = placed.filter((line) => line.beside.length > 0 && (taken.has(line) || !inside.includes(line)));
  return [
    ...inside.flatMap((line): Block[] => {
      const entry = entries.get(line);
      return entry ? [entry] : taken.has(line) ? [] : [{ loose: line.line }];
    }),
    ...panel.map(({ line, beside }) => ({ loose: { ...line, phrases: beside } })),
  ];
}

/** A second date in the same column starts a row that has no amount, which the table reader must get to see. */
function withoutOtherRows(entry: WrappedRow, table: PdfTable): WrappedRow[] {
  const column = table.columns.findIndex(({ holds }) => holds === 'date');
  const startsRow = (line: PlacedLine): boolean =>
    hasDate(line, table) && /^[^(].*\d.*[-/. ]\d\d/.test(line.cells[column]?.text ?? '');
  const other = entry.below.findIndex(startsRow);
  const anchor = entry.below[other];
  if (!anchor || ![...entry.above, entry.anchor].some((line) => hasDate(line, table))) return [entry];
  const rest = { anchor, above: [], below: entry.below.slice(other + 1) };
  return [{ ...entry, below: entry.below.slice(0, other) }, ...withoutOtherRows(rest, table)];
}

function cellsOf({ above, anchor, below }: WrappedRow): string[] {
  return anchor.cells.map(
    (_, column) =>
      [...above, anchor, ...below]
        .flatMap(({ cells }) => cells[column]?.text ?? [])
        .join(' ')
        .replace(/^(\d\d?[-/.](?:\w{1,3}[-/.])?) (?=\w)/, '$1'), // a date that was broken at its separator
  );
}
