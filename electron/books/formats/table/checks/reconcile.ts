// A statement carries its own proof: balances at both ends, totals, the amount due. It decides what the rows are.
import { t } from '../../../../../shared/language.ts';
import { minor } from '../../../../../shared/money.ts';
import { gapOf, type StatedSum } from '../../../../../shared/books/statements.ts';
import { sumOf } from '../values/directions.ts';
import type { Movement } from '../values/movements.ts';
import { BETWEEN_OWN_ACCOUNTS } from '../account/payment-apps.ts';
import type { StatedTotal, TotalKind } from './totals.ts';

/** A sum that the rows must reach, and the printed figure that a message about it names. */
export interface Target extends StatedSum {
  figure: StatedTotal;
}

export type Proof =
  | { kind: 'none' }
  | { kind: 'holds'; closing: StatedTotal | undefined; unmet: Target[] }
  | { kind: 'fails'; targets: Target[] };

/** A card's amount due is rounded to the rupee. */
const DUE_ROUNDING = 99;
/** More candidates than this would sooner or later agree by chance. */
const MOST_CANDIDATES = 4;

const isWhole = ({ value }: StatedTotal): boolean => value % 100 === 0;

export function gapIn(movements: Movement[], target: Target): number {
  return gapOf([{ amountMinor: sumOf(movements, -1) }, { amountMinor: sumOf(movements, 1) }], target);
}

/** A label may be printed more than once, as for reward points or in an example, so each of its figures is tried. */
function candidates(figures: StatedTotal[], ...kinds: TotalKind[]): StatedTotal[] {
  return kinds.flatMap((kind) => {
    const all = figures.filter((figure) => figure.kind === kind);
    const distinct = all.filter(({ value }, index) => all.findIndex((other) => other.value === value) === index);
    // A running statement closes each page, and its last figure is the one that counts.
    return kind === 'closing' ? distinct.slice(-MOST_CANDIDATES).reverse() : distinct.slice(0, MOST_CANDIDATES);
  });
}

function netTargets(movements: Movement[], figures: StatedTotal[], card: boolean): Target[] {
  const last = movements.at(-1)?.balance;
  const stated = candidates(figures, 'opening');
  const openings =
    stated.length === 0 && last !== undefined ? [last - sumOf(movements)] : stated.map(({ value }) => value);
  return openings.flatMap((opening) =>
    candidates(figures, 'due', 'closing').map((figure): Target => {
      const inCredit = figure.kind === 'due' && figure.value === 0 && opening + sumOf(movements) > 0;
      return {
        of: 'all',
        sumMinor: minor(inCredit ? sumOf(movements) : figure.value - opening),
        withinMinor: card && isWhole(figure) ? DUE_ROUNDING : 0,
        source:
          figure.kind === 'due' ? t`the previous balance and the amount due` : t`the opening and closing balances`,
        figure,
      };
    }),
  );
}

function totalTargets(movements: Movement[], figures: StatedTotal[], of: 'out' | 'in'): Target[] {
  const [kind, sign] = of === 'out' ? (['debits', -1] as const) : (['credits', 1] as const);
  const stated = figures.filter((figure) => figure.kind === kind);
  const [last, own] = [stated.at(-1), movements.filter(({ entry }) => BETWEEN_OWN_ACCOUNTS.test(entry.description))];
  if (!last) return [];
  const sizes = stated.map(({ value }) => Math.abs(value));
  // Each page may have a total of its own.
  const sums = [...sizes.toReversed(), sizes.reduce((a, b) => a + b)].map((size) => sign * size);
  const selfTransfers = own.filter(({ entry }) => !/^top|^added/i.test(entry.description));
  return [0, sumOf(own, sign), sumOf(selfTransfers, sign)].flatMap((apart) =>
    sums.map((sum) => ({
      of,
      sumMinor: minor(sum + apart),
      withinMinor: 0,
      source: of === 'out' ? t`the total of debits` : t`the total of credits`,
      figure: last,
    })),
  );
}

/** The balances at both ends prove the rows. So do the totals, where there are no such balances or they are of other days. */
export function proofOf(movements: Movement[], figures: StatedTotal[], card: boolean): Proof {
  const met = (targets: Target[]): Target | undefined => targets.find((target) => gapIn(movements, target) === 0);
  const net = netTargets(movements, figures, card);
  const totals = (['out', 'in'] as const)
    .map((of) => totalTargets(movements, figures, of))
    .filter(({ length }) => length);
  const closing = met(net)?.figure;
  // With no opening balance the last row's stands in, which shows only that nothing is missing after it.
  const fromRows = !figures.some(({ kind }) => kind === 'opening');
  const unmet = totals.filter((targets) => !met(targets)).flatMap((targets) => targets.slice(0, 1));
  // A payment and its refund that are both missing leave the balances right, and both totals short by as much.
  const [out, into] = unmet.map((target) => gapIn(movements, target));
  const cancel = out !== undefined && into === -out;
  if (closing && !cancel && !(fromRows && unmet.length > 0)) return { kind: 'holds', closing, unmet };
  if (unmet.length === 0 && totals.length >= (net.length > 0 ? 2 : 1))
    return { kind: 'holds', closing: undefined, unmet: net.slice(0, 1) };
  const targets = net[0] && !closing ? [net[0]] : unmet;
  return targets.length > 0 ? { kind: 'fails', targets } : { kind: 'none' };
}
