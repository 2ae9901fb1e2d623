import { MAX_FIGURE_MINOR } from '../../../../../shared/books/statements.ts';
import { textOf, wordsOf, type Cell } from '../../../../../shared/text/cells.ts';
import type { Columns } from '../../../../../shared/text/columns.ts';
import { readDate } from '../../../../../shared/text/dates.ts';
import { readFigure, signedValue, type DecimalMark, type Figure } from '../../../../../shared/text/figures.ts';
import { lineOf, type GridRow } from '../../grid.ts';

const LABELS = {
  opening:
    /^(?:(?:opening|previous|beginning|start(?:ing)?|last|old) (?:statement |month s )?(?:bal(?:ance)?|(?:amount )?dues?)|(?:bal(?:ance)? )?(?:b f|bf|b fwd|brought forward)|balance forward|(?:saldo|solde) (?:ini[ctz]iale?|anterior|precedente?)|(?:anfangs|begin)saldo)$/,
  closing: /^(?:(?:closing|end(?:ing)?|new) bal(?:ance)?(?: total)?|(?:saldo|solde) finale?|ei?ndsaldo)$/,
  carried: /^(?:bal(?:ance)? )?(?:c f|c fwd|carried forward)$/,
  debits: /^(?:total (?:debits?|withdrawals?)(?: amount| amt)?|debits|withdrawals|sent|total money (?:paid|out))$/,
  credits: /^(?:total (?:credits?|deposits?)(?: amount| amt)?|credits|deposits|received|total money (?:received|in))$/,
  debitCount: /^(?:dr|debits?|withdrawals?) count$/,
  creditCount: /^(?:cr|credits?|deposits?) count$/,
  due: /^(?:your )?total (?:amount |amt |payment )?dues?$/,
  minimum: /^min(?:imum)? (?:amount |amt |payment )?dues?$/,
};

export type TotalKind = keyof typeof LABELS;

/** A figure that a statement gives about itself, above or below its transactions. */
interface Total {
  kind: TotalKind;
  figure: Figure;
  where: string;
  /** It is printed with its paise, as money is and reward points are not. */
  exact: boolean;
}

export interface StatedTotal {
  kind: TotalKind;
  /** In minor units, as a bank account would show it: what a card owes is negative. */
  value: number;
  where: string;
}

const POINTS = /\b(?:points|(?<!interest )earned|rewards? summary|cashback summary)\b/i;
const KINDS = Object.keys(LABELS) as TotalKind[];

function kindOf(cell: Cell | undefined): TotalKind | undefined {
  const words = wordsOf(cell).replace(/ (?:as (?:on|of|at)|on|\d).*$| (?:in )?(?:inr|rs)$/, '');
  return words === '' ? undefined : KINDS.find((kind) => LABELS[kind].test(words));
}

/** Whether a cell makes its row a statement of the balance, and no transaction. */
export function balanceLabel(cell: Cell | undefined): TotalKind | undefined {
  if (typeof cell !== 'string' || !/bal|s[ao]ld|forward|[bc]\W?f/i.test(cell)) return undefined;
  const kind = kindOf(cell);
  return kind === 'opening' || kind === 'closing' || kind === 'carried' ? kind : undefined;
}

/** The value of the label in a row's `column`: after its colon, in the next filled cell, or under it. */
export function labelledValue<Value>(
  row: GridRow,
  below: GridRow | undefined,
  column: number,
  read: (cell: Cell | undefined) => Value | undefined,
): Value | undefined {
  const label = textOf(row.cells[column]);
  const inline = label.includes(':')
    ? label.slice(label.indexOf(':') + 1).replace(/^-\s/, '')
    : /\s(\S*\d\S*(?: [cd]r)?)$/i.exec(label)?.[1];
  const own = label.includes(':') || !/\b(?:on|of|at)\b/i.test(label) ? read(inline?.trim()) : undefined;
  const [next, after] = row.cells
    .slice(column + 1)
    .filter((cell) => /[\p{L}\d]/u.test(textOf(cell)) && !/^(?:as on .*|inr|rs\.?)$/i.test(textOf(cell)));
  // A count of rows may stand between a label and its sum.
  const counted = row.loose && /^\d{1,4}$/.test(textOf(next)) && /\d[.,]\d\d$/.test(textOf(after));
  const beside = counted ? after : next;
  return own ?? read(beside) ?? read(below?.cells[column]);
}

/** An unquoted 1,23,456.78 in a comma-separated line arrives in pieces. */
function withWholeFigures(row: GridRow): GridRow {
  const cells: Cell[] = [];
  for (const [index, cell] of row.cells.entries()) {
    const ahead = row.cells
      .slice(index, index + 4)
      .map(textOf)
      .join();
    const last = cells.at(-1);
    if (
      typeof last === 'string' &&
      /(?:^|[\s:])-?\d{1,3}(?:,\d{2,3})*$/.test(last) &&
      /^(?:\d{2,3},)*\d{3}\.\d\d/.test(ahead) &&
      /^\d/.test(textOf(cell))
    ) {
      cells[cells.length - 1] = `${last},${textOf(cell)}`;
    } else cells.push(cell);
  }
  return { where: row.where, cells };
}

/** The balances, totals, counts and dues among rows that are no transactions. */
function findTotals(rows: (GridRow & { table?: { columns: Columns } })[], separator: string | undefined): Total[] {
  const totals: Total[] = [];
  for (const [index, original] of rows.entries()) {
    const columns = original.table?.columns;
    const labels = original.cells.map(kindOf);
    // Reward points have an opening and a closing balance too.
    if ([original, rows[index - 1] ?? original].some((near) => POINTS.test(lineOf(near))) && !labels.includes('due'))
      continue;
    const count = labels.filter(Boolean).length;
    const row = separator === ',' && count === 1 && labels[0] ? withWholeFigures(original) : original;
    const add = (kind: TotalKind, figure: Figure | undefined): void => {
      const exact = /[.,]\d\d(?!\d)|[₹$€£]/.test(lineOf(row) + (count > 1 ? lineOf(rows[index + 1] ?? row) : ''));
      if (figure) totals.push({ kind, figure, where: row.where, exact });
    };
    const inColumn = (column: number | undefined): Figure | undefined => readFigure(row.cells[column ?? -1]);
    for (const [column, kind] of labels.entries()) {
      if (!kind) continue;
      const ownColumn = count === 1 && balanceLabel(row.cells[column]) ? inColumn(columns?.balance) : undefined;
      if (ownColumn && columns?.balanceMark !== undefined && /^d/i.test(textOf(row.cells[columns.balanceMark])))
        ownColumn.mark = -1;
      add(
        kind,
        ownColumn ??
          labelledValue(row, rows[index + 1], column, (cell) => (readDate(cell) ? undefined : readFigure(cell))),
      );
    }
    if (count === 0 && row.cells.some((cell) => /^(?:grand |transaction )?totals?$/.test(wordsOf(cell)))) {
      add('debits', inColumn(columns?.debit));
      add('credits', inColumn(columns?.credit));
    }
  }
  return totals;
}

/** What the notes state. A card prints what is owed as a positive figure, and what is overpaid with Cr or a minus. */
export function statedFigures(
  notes: (GridRow & { table?: { columns: Columns } })[],
  { separator, mark, card }: { separator: string | undefined; mark: DecimalMark; card: boolean },
): StatedTotal[] {
  const isBalance = (kind: TotalKind): boolean => ['opening', 'closing', 'due', 'minimum'].includes(kind);
  const totals = findTotals(notes, separator);
  const printsPaise = card && totals.some(({ kind, exact }) => exact && isBalance(kind));
  return totals
    .filter(({ kind, exact }) => exact || !printsPaise || (kind !== 'opening' && kind !== 'closing'))
    .map(({ kind, figure, where }) => {
      const owed = card && figure.mark === undefined && isBalance(kind);
      return { kind, where, value: signedValue(figure, mark) * (owed ? -1 : 1) };
    })
    .filter(({ kind, value }) => Math.abs(value) < MAX_FIGURE_MINOR && (card || kind !== 'due'));
}
