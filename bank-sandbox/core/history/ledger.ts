import { localDate } from '../calendar.ts';
import { ACCOUNTS, OPENING_GOLD_UNITS, type Account } from '../customer.ts';
import { narration, ownAccountNarration } from './narration.ts';
import type { Movement } from '../records.ts';
import type { SeededTransaction } from './seeded-history.ts';

export type MovementStatus = 'unposted' | 'pending' | 'posted' | 'reversed';
export type HistoryRow = SeededTransaction & { balanceMinor: number };

export function statusOf(movement: Movement, now: number): MovementStatus {
  if (now < movement.postsAt) return 'unposted';
  if (now < movement.settlesAt) return 'pending';
  return movement.reverses ? 'reversed' : 'posted';
}

/** The movements that have taken effect, whether or not the customer can see them yet. */
export function inForce(movements: Movement[], now: number): Movement[] {
  return movements.filter((movement) => statusOf(movement, now) !== 'reversed');
}

export function shown(movements: Movement[], now: number): Movement[] {
  return movements.filter((movement) => statusOf(movement, now) !== 'unposted');
}

type Leg = Pick<SeededTransaction, 'description' | 'ref' | 'changeMinor'>;

/** What a movement does to one account. */
function legsOf(movement: Movement, account: Account): Leg[] {
  const { ref, description, amountMinor, feeMinor } = movement;
  if (movement.account === account.name) {
    const main = { ref, description, changeMinor: movement.kind === 'GOLD_SELL' ? amountMinor : -amountMinor };
    const fee = { ref: ref.replace('GB', 'CH'), description: 'CHG/CONVENIENCE FEE', changeMinor: -feeMinor };
    return feeMinor > 0 ? [main, fee] : [main];
  }
  const source = ACCOUNTS.find(({ name }) => name === movement.account);
  if (!source || movement.kind !== 'TRANSFER' || movement.payee !== account.name) return [];
  return [{ ref, description: ownAccountNarration('FROM', source), changeMinor: amountMinor }];
}

function netChange(legs: Leg[]): number {
  return legs.reduce((sum, leg) => sum + leg.changeMinor, 0);
}

export function balanceAfter(movements: Movement[], account: Account): number {
  return account.openingMinor + netChange(movements.flatMap((movement) => legsOf(movement, account)));
}

export function goldAfter(movements: Movement[]): number {
  return movements.reduce(
    (units, { kind, goldUnits }) => units + (kind === 'GOLD_SELL' ? -goldUnits : goldUnits),
    OPENING_GOLD_UNITS,
  );
}

function entriesOf(movement: Movement, account: Account, now: number): (SeededTransaction & { at: number })[] {
  const legs = legsOf(movement, account);
  const state = statusOf(movement, now);
  const status = state === 'pending' ? 'Pending' : state === 'reversed' ? 'Reversed' : 'Completed';
  const entry = (leg: Leg, at: number): SeededTransaction & { at: number } => ({
    ...leg,
    account: account.name,
    date: localDate(at),
    status,
    at,
  });
  const entries = legs.map((leg) => entry(leg, movement.madeAt));
  if (state !== 'reversed' || legs.length === 0) return entries;
  const refund = {
    ref: movement.ref.replace('GB', 'RV'),
    description: narration('REVERSAL', movement.ref, movement.payee),
    changeMinor: -netChange(legs),
  };
  return [...entries, entry(refund, movement.settlesAt)];
}

/** One account's history as the customer sees it, oldest first. */
export function historyOf(
  account: Account,
  seeded: SeededTransaction[],
  movements: Movement[],
  now: number,
): HistoryRow[] {
  const past = seeded.filter((entry) => entry.account === account.name);
  const recent = shown(movements, now)
    .flatMap((movement) => entriesOf(movement, account, now))
    .sort((a, b) => a.at - b.at);
  let balanceMinor = account.openingMinor - netChange(past);
  return [...past, ...recent].map(({ date, description, ref, changeMinor, status }) => {
    balanceMinor += changeMinor;
    return { account: account.name, date, description, ref, changeMinor, status, balanceMinor };
  });
}
