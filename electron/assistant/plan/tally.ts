// Planned against done for one month. Each payment counts once, and towards one item at most.
import type { Evidence, ItemProgress, MadeMove, MonthItem } from '../../../shared/plan/month.ts';
import type { Fall } from '../../../shared/plan/review.ts';
import { sum } from '../../../shared/sums.ts';
import type { KeptMonth, PlanPayment } from '../../store/tables/plan-months.ts';
import { byDebt, byItem, paidMinor, withoutMoves, type MonthDebt } from './matching.ts';
import type { Outside } from './month-books.ts';

/** A task that was started for the plan, and that has paid or may still pay. */
export interface Started extends PlanPayment {
  evidence: Evidence;
}

/** All that is known of one month. */
export interface Seen {
  kept: KeptMonth;
  debts: MonthDebt[];
  started: Started[];
  /** The payments that the plan did not start. */
  outside: Outside[];
  moves: MadeMove[];
}

/** What one debt got in a month. */
export interface DebtTally {
  /** Without today's moves. */
  evidence: Evidence[];
  tickedMinor: number;
  /** With today's moves included. */
  payments: Evidence[];
  /** The interest is only what its own rows show. */
  fall: Fall;
}

export const counted = (evidence: Evidence[]): number => sum(evidence.map(({ countedMinor }) => countedMinor));
const isHeld = ({ from }: Evidence): boolean => from === 'running' || from === 'unconfirmed';

export function payeeOf({ ways }: KeptMonth, key: string): string | undefined {
  const way = ways[key];
  return way && 'payee' in way ? way.payee : undefined;
}

/** A debt that was renamed is still the bank's same payee. */
function keyOfTask(kept: KeptMonth, keys: string[], { item: { key }, payee }: Started): string | undefined {
  return keys.includes(key) ? key : keys.find((each) => payee !== undefined && payeeOf(kept, each) === payee);
}

/** The earliest payments to a debt are its minimum and a card's new purchases, and only what goes beyond is extra. */
function beyond(usualMinor: number, payments: Outside[]): Evidence[] {
  let owed = usualMinor;
  return payments
    .toSorted((a, b) => a.date.localeCompare(b.date))
    .map((payment) => {
      const { date, payee, known, taskId } = payment;
      const amountMinor = paidMinor(payment);
      const usual = Math.min(owed, amountMinor);
      owed -= usual;
      const from = known !== 'books' ? known : taskId === undefined ? 'statement' : 'both';
      return { from, date, payee, taskId, amountMinor, countedMinor: amountMinor - usual };
    });
}

/** By each debt's key, whether or not the month gives it anything extra. */
export function tallyDebts({ kept, debts, started, outside, moves }: Seen): Map<string, DebtTally> {
  const keys = debts.map(({ key }) => key);
  const own = Map.groupBy(started, (task) => keyOfTask(kept, keys, task));
  const paid = byDebt(debts, outside);
  return new Map(
    debts.map(({ key, minimumMinor, purchasesMinor: usualMinor = 0, charges }) => {
      const [tasks, payments] = [own.get(key) ?? [], paid.get(key) ?? []];
      const { whole = false, purchasesMinor: seenMinor = 0, interestMinor = 0 } = charges ?? {};
      const purchasesMinor = whole ? seenMinor : Math.max(seenMinor, usualMinor);
      const monthly = withoutMoves(
        payments,
        moves.filter(({ debt }) => debt?.key === key),
      );
      const evidence = [
        ...tasks.filter(({ move }) => !move).map((task) => task.evidence),
        ...beyond(minimumMinor + Math.max(0, purchasesMinor), monthly),
      ];
      const made = [...tasks.map((task) => task.evidence), ...beyond(0, payments)].filter((each) => !isHeld(each));
      const fellMinor = counted(made) - purchasesMinor - interestMinor;
      const fall = { paidMinor: counted(made), purchasesMinor, interestMinor, fellMinor, estimated: !whole };
      return [key, { evidence, tickedMinor: kept.ticks[key] ?? 0, payments: made, fall }];
    }),
  );
}

/** `payable` is the most that each debt can still take beyond its minimum, where that is less than the plan knows. */
export function tally(seen: Seen, payable: Map<string, number>): { items: ItemProgress[]; others: Evidence[] } {
  const { kept, started, outside, moves } = seen;
  const keys = kept.items.map(({ key }) => key);
  const own = Map.groupBy(
    started.filter(({ move }) => !move),
    (task) => keyOfTask(kept, keys, task),
  );
  const debts = tallyDebts(seen);
  const paid = byItem(kept.items, outside, moves);
  const byPlan = (item?: MonthItem): Evidence[] => own.get(item?.key)?.map(({ evidence }) => evidence) ?? [];
  const dropped = Object.entries(kept.ticks).filter(([key]) => !keys.includes(key));
  // A month has one surplus. What an earlier ruling spent of it elsewhere cannot be spent again.
  let spentElsewhere = sum([
    counted(byPlan()),
    ...dropped.map(([, tickedMinor]) => tickedMinor),
    ...kept.items.map((item) =>
      Math.max(0, Math.max(counted(byPlan(item)), kept.ticks[item.key] ?? 0) - item.plannedMinor),
    ),
  ]);

  const items = kept.items.map((item): ItemProgress => {
    const { key, plannedMinor, sip } = item;
    const debt = debts.get(key);
    const evidence = debt?.evidence ?? [...byPlan(item), ...beyond(0, paid.get(key) ?? [])];
    const fall = item.debt?.kind === 'card' ? debt?.fall : undefined;
    const tickedMinor = kept.ticks[key] ?? 0;
    const heldMinor = counted(evidence.filter(isHeld));
    // What was ticked may turn up in a statement later.
    const givenMinor = Math.max(counted(evidence) - heldMinor, tickedMinor);
    // A tick is taken at its word until the card's own statement is in.
    const mostMinor = fall ? Math.max(fall.fellMinor, fall.estimated ? tickedMinor : 0) : sip ? plannedMinor : Infinity;
    const doneMinor = Math.min(givenMinor, mostMinor);
    const chargedMinor = Math.min(givenMinor, plannedMinor) - Math.min(doneMinor, plannedMinor);
    const unpaid = Math.max(0, plannedMinor - givenMinor - heldMinor);
    const open = Math.min(unpaid, Math.max(0, (payable.get(key) ?? Infinity) - givenMinor - heldMinor));
    // A SIP runs whatever else was spent.
    const divertedMinor = sip ? 0 : Math.min(open, spentElsewhere);
    spentElsewhere -= divertedMinor;
    return {
      ...item,
      ...{ doneMinor, heldMinor, chargedMinor, unowedMinor: unpaid - open, divertedMinor },
      leftMinor: open - divertedMinor,
      ticked: tickedMinor > 0 && tickedMinor >= plannedMinor,
      way: kept.ways[key],
      evidence: evidence.toSorted((a, b) => a.date.localeCompare(b.date)),
      fall,
    };
  });
  return { items, others: byPlan() };
}
