// Loan schedules, examples in the terms and summaries also have dates and amounts. This tells them from transactions.
import { t } from '../../../../../shared/language.ts';
import { addDays } from '../../../../../shared/dates.ts';
import { wordsOf } from '../../../../../shared/text/cells.ts';
import { followBalance } from '../../../../../shared/text/running-balance.ts';
import { at, quoted } from '../../grid.ts';
import { sumOf } from '../values/directions.ts';
import type { Movement } from '../values/movements.ts';
import type { Proof } from './reconcile.ts';

/** Each further reading that is tried is another chance of agreeing by accident. */
const MOST_SUSPECTS = 5;
const MOST_ENDINGS = 6;
/** A card may bill a charge this long after it was made. */
const DAYS_LATE = 62;
const TOTAL_WORD = /\b(?:(?:sub)?totals?|turnovers?|sum|summe|gesamt)\b/;

interface Choosing {
  prove: (movements: Movement[]) => Proof;
  /** The days that a statement on pages says it covers. */
  span: { from: string; to: string } | undefined;
}

/** Without the last rows that are worded as totals, and are the totals of the rows above. */
export function withoutTotalRows(movements: Movement[]): Movement[] {
  const worded = new Set(
    [...movements.slice(0, 2), ...movements.slice(-2)].filter(({ entry }) =>
      TOTAL_WORD.test(wordsOf(entry.description)),
    ),
  );
  if (worded.size === 0) return movements;
  const rows = movements.filter((movement) => !worded.has(movement));
  const sums = [sumOf(rows), sumOf(rows, 1), sumOf(rows, -1)].map(Math.abs);
  return movements.filter((movement) => !worded.has(movement) || !sums.includes(Math.abs(movement.amount)));
}

function subsetsOf<Item>(items: Item[]): Item[][] {
  return items.reduce<Item[][]>((subsets, item) => [...subsets, ...subsets.map((subset) => [...subset, item])], [[]]);
}

/** The ways to leave rows out, the fewest rows first. A row that a running balance vouches for is never among them. */
function omissions(blocks: Movement[][], isOutside: (block: Movement[]) => boolean): Movement[][] {
  const rows = blocks.flat();
  const layouts = [...Map.groupBy(rows, ({ entry }) => entry.table.layout).values()];
  const suspects = [
    blocks.filter(isOutside).flat(),
    rows.filter(({ entry }) => entry.undated),
    ...(layouts.length > 1 ? layouts : []),
  ].filter(({ length }) => length > 0);
  const endings = blocks.slice(1).map((_, index) => blocks.slice(index + 1).flat());
  return [
    ...subsetsOf(suspects.slice(0, MOST_SUSPECTS)).map((subset) => [...new Set(subset.flat())]),
    ...endings.slice(-MOST_ENDINGS),
  ]
    .filter(
      (left) => left.length > 0 && left.length < rows.length && left.every(({ balance }) => balance === undefined),
    )
    .sort((a, b) => a.length - b.length);
}

function without(movements: Movement[], left: Movement[]): Movement[] {
  const gone = new Set(left);
  return movements.filter((movement) => !gone.has(movement));
}

function leftOutWarning([first, ...others]: Movement[], reason: string): string {
  const row = quoted(first?.entry.description);
  return at(
    first?.entry.where ?? '',
    others.length > 0
      ? t`${row} and ${others.length} more like it were left out, as ${reason}.`
      : t`${row} was left out, as ${reason}.`,
  );
}

/** The one row whose direction, turned round, makes the sums agree. It has no mark, or its balance says so too. */
function turnable(movements: Movement[], { prove }: Choosing): Movement | undefined {
  const { breaks } = followBalance(movements, undefined);
  const reversed = breaks.flatMap(({ movement, expected }) =>
    expected - 2 * movement.amount === movement.balance ? movement : [],
  );
  const unmarked = movements.length <= 500 && movements.every((row) => row.bare || row.amount < 0);
  const bare = unmarked ? movements.filter((row) => row.bare && row.balance === undefined) : [];
  const turned = (one: Movement): Movement[] =>
    movements.map((row) => (row === one ? { ...row, amount: -row.amount } : row));
  const [only, second] = [...reversed.slice(0, 1), ...bare].filter((row) => prove(turned(row)).kind === 'holds');
  return second ? undefined : only;
}

/** Of the readings of these rows, the one that the statement's own figures prove. Failing that, those of its own days. */
export function chooseRows(
  movements: Movement[],
  choosing: Choosing,
  warnings: string[],
): { movements: Movement[]; proof: Proof } {
  const { prove, span } = choosing;
  const whole = prove(movements);
  if (whole.kind === 'holds' || (whole.kind === 'none' && !span)) return { movements, proof: whole };

  const blocks = [...Map.groupBy(movements, ({ entry }) => entry.block)]
    .sort(([a], [b]) => a - b)
    .map(([, rows]) => rows);
  const [from, to] = span ? [addDays(span.from, -DAYS_LATE), addDays(span.to, DAYS_LATE)] : ['', '9'];
  const isOutside = (block: Movement[]): boolean =>
    block.every(({ date, balance }) => balance === undefined && (date < from || date > to));

  for (const left of whole.kind === 'fails' && blocks.length <= 200 ? omissions(blocks, isOutside) : []) {
    const kept = without(movements, left);
    const proof = prove(kept);
    if (proof.kind !== 'holds') continue;
    warnings.push(leftOutWarning(left, t`the statement’s own figures add up without that`));
    return { movements: kept, proof };
  }

  const outside = blocks.every(isOutside) ? [] : blocks.filter(isOutside).flat();
  const kept = without(movements, outside);
  if (outside.length > 0) warnings.push(leftOutWarning(outside, t`it is dated far from the statement’s period`));
  const wrongWay = whole.kind === 'fails' ? turnable(kept, choosing) : undefined;
  if (wrongWay) {
    wrongWay.amount = -wrongWay.amount;
    const { where, description } = wrongWay.entry;
    const way = wrongWay.amount > 0 ? t`money in` : t`money out`;
    warnings.push(at(where, t`the statement’s own figures show that ${quoted(description)} is ${way}.`));
  }
  return { movements: kept, proof: prove(kept) };
}
