import { t } from '../../../../../shared/language.ts';
import { plainDecimal } from '../../../../../shared/money.ts';
import { MAX_FIGURE_MINOR, StatementError } from '../../../../../shared/books/statements.ts';
import { isBlank, textOf } from '../../../../../shared/text/cells.ts';
import {
  isZero,
  readFigure,
  readMark,
  sizeOf,
  type DecimalMark,
  type Direction,
  type Figure,
} from '../../../../../shared/text/figures.ts';
import { followBalance } from '../../../../../shared/text/running-balance.ts';
import { OpenQuestion } from '../doubts.ts';
import type { PrintedEntry } from '../layout/entries.ts';
import { at, quoted } from '../../grid.ts';

/** An entry with its figures in minor units. */
export interface Movement {
  entry: PrintedEntry;
  date: string;
  amount: number;
  balance: number | undefined;
  /** Nothing on the row says which way the money went, so `amount` is only its size. */
  bare: boolean;
}

const FIGURES = ['debit', 'credit', 'amount', 'balance'] as const;
type FigureName = (typeof FIGURES)[number];

const printed = (entry: PrintedEntry, name: FigureName): string => quoted(entry.cells[entry.table.columns[name] ?? -1]);

/** The decimal mark that the figures show. Money has two decimals, so a comma before three digits groups them. */
export function decimalMarkOf(entries: PrintedEntry[]): DecimalMark {
  const votes = { '.': 0, ',': 0 };
  let open: { entry: PrintedEntry; name: FigureName } | undefined;
  for (const entry of entries) {
    for (const name of FIGURES) {
      const figure = entry[name];
      if (!figure || figure['.'] === figure[',']) continue;
      if (figure[','] === undefined) votes['.']++;
      else if (figure['.'] === undefined) votes[',']++;
      else if (figure['.'] < figure[',']) open ??= { entry, name };
    }
  }
  if (votes['.'] !== votes[',']) return votes['.'] > votes[','] ? '.' : ',';
  const chosen = entries[0]?.table.choices.decimalMark;
  if (chosen ?? !open) return chosen ?? '.';
  const { entry, name } = open;
  const { layout, choices } = entry.table;
  throw new OpenQuestion({
    kind: 'choice',
    layout,
    question: at(
      entry.where,
      t`the amount ${printed(entry, name)} is ambiguous: its point may mark decimals or thousands. Which is it?`,
    ),
    options: (['.', ','] as const).map((decimalMark) => ({
      label: plainDecimal(Math.round(entry[name]?.[decimalMark] ?? 0), 2),
      choices: { ...choices, decimalMark },
    })),
  });
}

/** More than a float's error, less than any real fraction of a paisa. */
const FLOAT_NOISE = 0.01;

function sizeIn(entry: PrintedEntry, name: FigureName, mark: DecimalMark, warnings: string[]): number {
  const figure = entry[name];
  if (!figure) return 0;
  const exact = sizeOf(figure, mark);
  if (!(exact < MAX_FIGURE_MINOR)) {
    throw new StatementError(
      at(
        entry.where,
        t`${printed(entry, name)} is too large to be a real ${name === 'balance' ? t`balance|account` : t`amount`}.`,
      ),
    );
  }
  const size = Math.round(exact);
  if (Math.abs(size - exact) > FLOAT_NOISE) {
    warnings.push(
      at(
        entry.where,
        t`${printed(entry, name)} has more than two decimals, and was rounded to ${plainDecimal(size, 2)}.`,
      ),
    );
  } else if (figure[mark] === undefined || figure.misgrouped) {
    warnings.push(
      at(
        entry.where,
        t`${printed(entry, name)} is not written like the other figures, and was read as ${plainDecimal(size, 2)}.`,
      ),
    );
  }
  return size;
}

/** Some banks print every debit with a minus. Elsewhere a minus in the column is a reversal. */
function usualSign(figures: (Figure | undefined)[]): Direction {
  const used = figures.filter((figure) => !isZero(figure));
  return used.filter((figure) => figure?.sign === -1).length > used.length / 2 ? -1 : 1;
}

export function movementsOf(entries: PrintedEntry[], mark: DecimalMark, warnings: string[]): Movement[] {
  const debitSign = usualSign(entries.map((entry) => entry.debit));
  return entries.map((entry) => {
    const { debit, credit, amount, balance, table, cells } = entry;
    const size = (name: FigureName): number => sizeIn(entry, name, mark, warnings);
    const markCell = cells[table.columns.balanceMark ?? -1];
    const overdrawn =
      balance?.sign === -1 ||
      balance?.mark === -1 ||
      (textOf(markCell).length > 0 && markCell !== '-' && readMark(markCell) === -1);
    const movement = {
      entry,
      date: '',
      amount: 0,
      balance: balance && size('balance') * (overdrawn ? -1 : 1),
      bare: false,
    };
    if (amount) {
      const marked = amount.mark ?? entry.mark;
      movement.amount = size('amount') * (marked ?? amount.sign ?? 1);
      movement.bare = marked === undefined && amount.sign === undefined;
      const directionCell = cells[table.columns.direction ?? -1];
      if (movement.bare && !isBlank(directionCell)) {
        entry.unsure = at(
          entry.where,
          t`${quoted(directionCell)} is no debit or credit mark. Check which way this amount went.`,
        );
      }
      if (marked === 1 && amount.sign === -1)
        entry.unsure = at(
          entry.where,
          t`${printed(entry, 'amount')} has a minus but is marked as a credit, and was read as money in.`,
        );
      return movement;
    }
    movement.amount =
      size('credit') * (credit?.sign ?? 1) -
      size('debit') * (debit?.sign ?? 1) * (debit?.sign === undefined ? 1 : debitSign);
    if (!isZero(debit) && !isZero(credit))
      warnings.push(at(entry.where, t`it has both a debit and a credit, and was read as their difference.`));
    return movement;
  });
}

/** A fee in a column of its own is taken from the account too, unless the balances show that the amount includes it. */
export function withFees(movements: Movement[], mark: DecimalMark, warnings: string[]): Movement[] {
  if (movements.every(({ entry }) => entry.table.columns.fee === undefined)) return movements;
  const charged = movements.map((movement) => {
    const { cells, table } = movement.entry;
    const fee = readFigure(cells[table.columns.fee ?? -1]);
    return fee && !isZero(fee) ? { ...movement, amount: movement.amount - Math.round(sizeOf(fee, mark)) } : movement;
  });
  const first = charged.find((movement, index) => movement !== movements[index]);
  const lead = followBalance(charged, undefined).held - followBalance(movements, undefined).held;
  if (!first || lead < 0) return movements;
  if (lead === 0) {
    warnings.push(
      at(first.entry.where, t`no balance shows whether the amounts include the fees, so each fee was taken as well.`),
    );
  }
  return charged;
}

/** Some banks give each row the balance from before it. Read as usual, that looks like reversed rows with reversed signs. */
export function withBalancesAfter(movements: Movement[]): Movement[] {
  const [first, last] = [movements[0], movements.at(-1)].map(
    (row) => row?.entry.date.dayFirst ?? row?.entry.date.monthFirst,
  );
  if (!first || !last || first === last || movements.length < 3) return movements;
  const oldestFirst = first < last ? movements : movements.toReversed();
  const follows = oldestFirst.every(({ balance }, index) => {
    const before = oldestFirst[index - 1];
    return !before || balance === (before.balance ?? NaN) + before.amount;
  });
  if (!follows || followBalance(oldestFirst, undefined).breaks.length === 0) return movements;
  const signed = movements.some(({ amount }) => amount < 0) && movements.every(({ entry }) => entry.amount);
  return signed ? movements.map((row) => ({ ...row, balance: (row.balance ?? 0) + row.amount })) : movements;
}
