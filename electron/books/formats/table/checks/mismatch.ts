// What the user is shown of a statement whose rows do not add up.
import { t } from '../../../../../shared/language.ts';
import { phrase } from '../../../../../shared/text.ts';
import { formatMoney, minor, money, type Currency } from '../../../../../shared/money.ts';
import type { Mismatch, PrintedLine, StatementRow } from '../../../../../shared/books/statements.ts';
import { textOf } from '../../../../../shared/text/cells.ts';
import { readColumnDate } from '../../../../../shared/text/dates.ts';
import { isZero, readFigure, readMark, sizeOf, type DecimalMark } from '../../../../../shared/text/figures.ts';
import { followBalance } from '../../../../../shared/text/running-balance.ts';
import { at } from '../../grid.ts';
import type { Note } from '../layout/entries.ts';
import type { Movement } from '../values/movements.ts';
import type { Part } from '../parts.ts';
import { gapIn, type Target } from './reconcile.ts';

const MOST_LINES = 2000;
const LINES_AROUND = 5;

type Untaken = Pick<Note, 'where' | 'cells' | 'table'>;

interface Findings {
  /** In the order of the statement's rows. */
  movements: Movement[];
  targets: Target[];
  currency: Currency;
  mark: DecimalMark;
  order: 'dayFirst' | 'monthFirst' | 'yearFirst';
}

export function gapMessage(target: Target, movements: Movement[], currency: Currency): string {
  const { figure, of, sumMinor, source } = target;
  const gap = gapIn(movements, target);
  const shown = (value: number): string =>
    Number.isSafeInteger(value) ? formatMoney(money(value, currency)) : t`an impossible sum`;
  const flow = (value: number): string => {
    const size = shown(Math.abs(value));
    if (of !== 'all') return size;
    return value < 0 ? t`${size} out` : t`${size} in`;
  };
  return at(
    figure.where,
    phrase(
      t`by ${source}, the rows should come to ${flow(sumMinor)}, but they come to ${flow(sumMinor - gap)}.`,
      t`The gap is ${shown(Math.abs(gap))}.`,
    ),
  );
}

/** A line that was not taken, as the transaction that it would be. */
function asRow(
  { cells, table }: Untaken,
  near: string,
  gap: number,
  { mark, order }: Findings,
): StatementRow | undefined {
  const sizes = cells.flatMap((cell) => {
    const figure = typeof cell === 'number' || /[.,]\d\d\b/.test(textOf(cell)) ? readFigure(cell) : undefined;
    return figure && !readColumnDate(cell) ? Math.round(sizeOf(figure, mark)) || [] : [];
  });
  const size = sizes.find((each) => each === Math.abs(gap)) ?? sizes[0];
  const description = cells.map(textOf).find((text) => /\p{L}{3}/u.test(text) && !readColumnDate(text, near));
  if (size === undefined || description === undefined || !Number.isSafeInteger(size)) return undefined;
  const date = cells.map((cell) => readColumnDate(cell, near)?.[order]).find(Boolean) ?? near;
  const credited =
    !isZero(readFigure(cells[table?.columns.credit ?? -1])) ||
    cells.some((cell) => (readFigure(cell)?.mark ?? readMark(cell)) === 1);
  return { date, description, amountMinor: minor(size === Math.abs(gap) ? gap : credited ? size : -size) };
}

function linesOf({ entries, above, rest }: Part, findings: Findings, gap: number): PrintedLine[] {
  const { movements } = findings;
  const rows = new Map(movements.map((movement, row) => [movement.entry, { movement, row }]));
  const broken = new Set(followBalance(movements, undefined).breaks.map(({ movement }) => movement));
  const notes = Map.groupBy([...above, ...rest], ({ after }) => after);
  const stated = new Set(findings.targets.map(({ figure }) => figure.where));
  const lines: PrintedLine[] = [];
  let near = movements[0]?.date ?? '';
  const addUntaken = (line: Untaken, likely: boolean): void => {
    const { where, cells } = line;
    const row = near && !stated.has(where) ? asRow(line, near, gap, findings) : undefined;
    const dated = cells.some((cell) => readColumnDate(cell, near));
    const doubtful = likely || (dated && row?.amountMinor === gap);
    lines.push({ where, cells: cells.map(textOf), ...(doubtful && { doubtful, ...(row && { asRow: row }) }) });
  };
  for (let index = 0; index <= entries.length; index++) {
    for (const note of notes.get(index) ?? []) addUntaken(note, note.leftOut === true);
    const entry = entries[index];
    if (!entry) break;
    const { where, headings } = entry.table;
    if (entry.table !== entries[index - 1]?.table && headings.length > 0) lines.push({ where, cells: headings });
    const { movement, row } = rows.get(entry) ?? {};
    if (!movement) {
      addUntaken(entry, true);
      continue;
    }
    near = movement.date;
    // Leaving it out, or turning it round, would close the gap.
    const explains = [-gap, -gap / 2].includes(movement.amount);
    const doubtful = explains || broken.has(movement) || entry.unsure !== undefined;
    lines.push({ where: entry.where, cells: entry.cells.map(textOf), row, ...(doubtful && { doubtful }) });
  }
  return lines;
}

/** Pages of terms are left out, and of a very long file everything far from a doubt. */
function worthShowing(lines: PrintedLine[], targets: Target[]): PrintedLine[] {
  const pageOf = ({ where }: { where: string }): string | undefined => /^page \d+/.exec(where)?.[0];
  const pages = new Set(
    [...lines.filter(({ row, asRow }) => row !== undefined || asRow), ...targets.map(({ figure }) => figure)].map(
      pageOf,
    ),
  );
  const shown = lines.filter((line) => pages.has(pageOf(line)) && line.cells.some(Boolean));
  if (shown.length <= MOST_LINES) return shown;
  const nearDoubt = (index: number): boolean =>
    shown.slice(Math.max(0, index - LINES_AROUND), index + LINES_AROUND).some(({ doubtful }) => doubtful);
  return shown
    .filter((_, index) => index < 100 || index >= shown.length - 100 || nearDoubt(index))
    .slice(0, MOST_LINES);
}

export function mismatchOf(part: Part, findings: Findings): Mismatch {
  const { movements, targets, currency } = findings;
  return {
    message: targets.map((target) => gapMessage(target, movements, currency)).join(' '),
    sums: targets.map(({ of, sumMinor, withinMinor, source }) => ({ of, sumMinor, withinMinor, source })),
    lines: worthShowing(linesOf(part, findings, targets[0] ? gapIn(movements, targets[0]) : 0), targets),
  };
}
