/** A transaction in minor units, with the balance that it left. Money out is negative. */
interface Step {
  date: string;
  amount: number;
  balance: number | undefined;
}

interface Break<Movement> {
  movement: Movement;
  expected: number;
}

/** Follows the balance down the rows. A row with no balance of its own is checked with the next that has one. */
export function followBalance<Movement extends Step>(
  movements: Movement[],
  opening: number | undefined,
  sign = 1,
): { held: number; breaks: Break<Movement>[] } {
  const breaks: Break<Movement>[] = [];
  let held = 0;
  let running = opening;
  for (const movement of movements) {
    if (running !== undefined) running += sign * movement.amount;
    if (movement.balance === undefined) continue;
    if (running === movement.balance) held++;
    else if (running !== undefined) breaks.push({ movement, expected: running });
    running = movement.balance;
  }
  return { held, breaks };
}

/** How many balances differ from the one above by the size of their row's amount, whichever way it went. */
export function linkCount(movements: Step[]): number {
  return movements.filter(
    ({ balance, amount }, index) =>
      Math.abs((balance ?? NaN) - (movements[index - 1]?.balance ?? NaN)) === Math.abs(amount),
  ).length;
}

/** One day's rows in an order in which each starts from the balance that the last left, if there is one. */
function relinkDay<Movement extends Step>(day: Movement[], opening: number | undefined): Movement[] {
  if (day.some(({ balance }) => balance === undefined) || followBalance(day, opening).breaks.length === 0) return day;
  const before = ({ balance = 0, amount }: Movement): number => balance - amount;
  const leaving = Map.groupBy(day.toReversed(), before);
  const arriving = Map.groupBy(day, ({ balance }) => balance);
  const source = [...leaving].find(([balance, rows]) => rows.length > (arriving.get(balance)?.length ?? 0))?.[0];
  const start = source ?? opening ?? before(day[0] as Movement);
  // Hierholzer's walk, since a payment and its reversal come back to a balance that another row also leaves.
  const path: Movement[] = [];
  const walk: Movement[] = [];
  for (;;) {
    const next = leaving.get(walk.at(-1)?.balance ?? start)?.pop();
    if (next) walk.push(next);
    else if (walk.length > 0) path.push(walk.pop() as Movement);
    else break;
  }
  path.reverse();
  return path.length === day.length && followBalance(path, undefined).breaks.length === 0 ? path : day;
}

export function byDate<Movement extends Step>(movements: Movement[]): Movement[] {
  return movements.toSorted((a, b) => (a.date < b.date ? -1 : Number(a.date > b.date)));
}

/** By date, and within a day as the balances ran: a bank may print a reversal before its payment. */
export function relinked<Movement extends Step>(movements: Movement[], opening: number | undefined): Movement[] {
  let balance = opening;
  return [...Map.groupBy(byDate(movements), ({ date }) => date).values()].flatMap((day) => {
    const ordered = relinkDay(day, balance);
    balance = ordered.at(-1)?.balance;
    return ordered;
  });
}
