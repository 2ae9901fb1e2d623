// Planned against done for one month. Each payment counts once, and towards one item at most.
import type { Evidence, ItemProgress, MonthItem, MonthProgress } from '../../../shared/plan/month.ts';
import { mentions, numbersIn, sameParty } from '../../../shared/text/names.ts';
import { sum } from '../../planning/arithmetic/shares.ts';
import type { KeptMonth, PlanPayment } from '../../store/tables/plan-months.ts';
import type { Payment } from '../records/payments.ts';

/** A task that was started for the plan, and has paid or yet may. */
export interface Started extends PlanPayment {
  evidence: Evidence;
}

/** A payment that the plan did not start. `to` is what kind of item it could be for. */
export interface Outside extends Payment {
  to: 'debt' | 'savings' | 'gold';
}

const MASKED_NUMBER = /[x*•]{2,}[ -]?\d{4}\b/i;

const counted = (evidence: Evidence[]): number => sum(evidence.map(({ countedMinor }) => countedMinor));
const isHeld = ({ from }: Evidence): boolean => from === 'running' || from === 'unconfirmed';

function payeeOf({ ways }: KeptMonth, { key }: MonthItem): string | undefined {
  const way = ways[key];
  return way && 'payee' in way ? way.payee : undefined;
}

/** A debt that was renamed is still the bank's same payee. */
function itemOfTask(kept: KeptMonth, { item: { key }, payee }: Started): MonthItem | undefined {
  return (
    kept.items.find((item) => item.key === key) ??
    kept.items.find((item) => payee !== undefined && payeeOf(kept, item) === payee)
  );
}

function itemOfPayment(kept: KeptMonth, payment: Outside, onlyCard: boolean): MonthItem | undefined {
  const { to, description, payee, isCardBill } = payment;
  return kept.items.find((item) => {
    const { kind, debt } = item;
    if (kind !== to || !debt) return kind === to;
    if (isCardBill && debt.kind !== 'card') return false;
    const names = [debt.name, debt.payee, payeeOf(kept, item)].filter((name) => name !== undefined);
    const numbered = names.flatMap(numbersIn).some((number) => description.includes(number));
    const another = names.flatMap(numbersIn).length > 0 && MASKED_NUMBER.test(description);
    if (debt.kind === 'card') return numbered || (isCardBill && onlyCard && !another);
    return numbered || names.some((name) => mentions(description, name) || sameParty(name, payee));
  });
}

/** The earliest payments to a debt are its minimum, and only what goes beyond that is extra. */
function beyond(minimumMinor: number, payments: Outside[]): Evidence[] {
  let owed = minimumMinor;
  return payments
    .toSorted((a, b) => a.date.localeCompare(b.date))
    .map(({ date, payee, amount, net = amount, known, taskId }) => {
      const towardsMinimum = Math.min(owed, net.minor);
      owed -= towardsMinimum;
      const from = known !== 'books' ? known : taskId === undefined ? 'statement' : 'both';
      return { from, date, payee, taskId, amountMinor: net.minor, countedMinor: net.minor - towardsMinimum };
    });
}

/** `onlyCard` says that the household has just one card, so that any card bill is that one's. */
export function tally(kept: KeptMonth, started: Started[], outside: Outside[], onlyCard: boolean): MonthProgress {
  const own = Map.groupBy(started, (task) => itemOfTask(kept, task));
  const paid = Map.groupBy(outside, (payment) => itemOfPayment(kept, payment, onlyCard));
  const byPlan = (item?: MonthItem): Evidence[] => own.get(item)?.map(({ evidence }) => evidence) ?? [];
  const dropped = Object.entries(kept.ticks).filter(([key]) => !kept.items.some((item) => item.key === key));
  // A month has one surplus. What an earlier ruling spent of it elsewhere cannot be spent again.
  let spentElsewhere = sum([
    counted(byPlan()),
    ...dropped.map(([, tickedMinor]) => tickedMinor),
    ...kept.items.map((item) =>
      Math.max(0, Math.max(counted(byPlan(item)), kept.ticks[item.key] ?? 0) - item.plannedMinor),
    ),
  ]);

  const items = kept.items.map((item): ItemProgress => {
    const evidence = [...byPlan(item), ...beyond(item.debt?.minimumMinor ?? 0, paid.get(item) ?? [])];
    const tickedMinor = kept.ticks[item.key] ?? 0;
    const heldMinor = counted(evidence.filter(isHeld));
    // What was ticked may turn up in a statement later.
    const doneMinor = Math.max(counted(evidence) - heldMinor, tickedMinor);
    const open = Math.max(0, item.plannedMinor - doneMinor - heldMinor);
    const divertedMinor = Math.min(open, spentElsewhere);
    spentElsewhere -= divertedMinor;
    return {
      ...item,
      ...{ doneMinor, heldMinor, divertedMinor, leftMinor: open - divertedMinor },
      ticked: tickedMinor >= item.plannedMinor,
      way: kept.ways[item.key],
      evidence: evidence.toSorted((a, b) => a.date.localeCompare(b.date)),
    };
  });
  return { month: kept.month, items, others: byPlan() };
}
