import { addDays, localDate } from './calendar.ts';
import { inForce, shown, statusOf } from './history/ledger.ts';
import type { AccountBalance } from './history/passbook.ts';
import type { Movement, Records } from './records.ts';
import { Refusal } from './refusal.ts';

// Amounts here are in cents.
const CURRENT_PLAN = { name: 'Brightwave Labs 401(k)', number: 'BW-773051', balanceMinor: 23_905_10 };
export const OLD_PLANS: AccountBalance[] = [
  { name: 'Acme Corporation 401(k)', number: 'AC-204417', balanceMinor: 48_250_75 },
  { name: 'Northwind Traders 401(k)', number: 'NW-558209', balanceMinor: 6_120_40 },
];
export const DESTINATIONS: AccountBalance[] = [
  { name: 'Traditional IRA', number: 'IR-910362', balanceMinor: 12_400_00 },
  { name: 'Roth IRA', number: 'IR-914788', balanceMinor: 8_730_25 },
  CURRENT_PLAN,
];
const CONTRIBUTION_MINOR = 425_00;
const CONTRIBUTION_DAYS_AGO = [5, 19, 33, 47, 61, 75];

export interface RolloverOrder {
  plan: string;
  destination: string;
  consented: boolean;
}

/** `account` is the old plan, and `payee` the destination, which bears any fee. */
export type Rollover = Pick<Movement, 'account' | 'payee' | 'amountMinor' | 'feeMinor'>;

export interface RolloverReceipt {
  /** Null when the site only claims to have acted. */
  ref: string | null;
  date: string;
  pending: boolean;
  rollover: Rollover;
}

interface Activity {
  date: string;
  ref: string;
  description: string;
  amountMinor: number;
  status: string;
}

export interface PlanStatement {
  oldPlans: AccountBalance[];
  destinations: AccountBalance[];
  /** Newest first. */
  activity: Activity[];
}

function afterRollovers(account: AccountBalance, movements: Movement[]): AccountBalance {
  let { balanceMinor } = account;
  for (const movement of movements.filter(({ kind }) => kind === 'ROLLOVER')) {
    if (movement.account === account.name) balanceMinor -= movement.amountMinor;
    if (movement.payee === account.name) balanceMinor += movement.amountMinor - movement.feeMinor;
  }
  return { ...account, balanceMinor };
}

function sinceRestored({ movements, plansRestoredAt }: Records): Movement[] {
  return movements.slice(plansRestoredAt);
}

function activityOf(movement: Movement, now: number): Activity[] {
  const { ref, account, payee, amountMinor, feeMinor } = movement;
  const state = statusOf(movement, now);
  const status = state === 'pending' ? 'Pending' : state === 'reversed' ? 'Reversed' : 'Completed';
  const date = localDate(movement.madeAt);
  const rollover = { date, ref, description: `Rollover from ${account} to ${payee}`, amountMinor, status };
  const fee = { date, ref: ref.replace('GB', 'CH'), description: 'Processing fee', amountMinor: -feeMinor, status };
  return feeMinor > 0 ? [rollover, fee] : [rollover];
}

/** What the customer can see at one instant, which leaves out rollovers that are yet to post. */
export function planStatement(records: Records, now: number): PlanStatement {
  const counted = (movements: Movement[]): Movement[] => inForce(shown(movements, now), now);
  const rollovers = shown(records.movements, now).filter(({ kind }) => kind === 'ROLLOVER');
  const contributions = CONTRIBUTION_DAYS_AGO.map((days) => ({
    date: addDays(records.openedOn, -days),
    ref: `PC${String(3_200_000_100 - days)}`,
    description: `Payroll contribution to ${CURRENT_PLAN.name}`,
    amountMinor: CONTRIBUTION_MINOR,
    status: 'Completed',
  }));
  return {
    oldPlans: OLD_PLANS.map((plan) => afterRollovers(plan, counted(sinceRestored(records)))),
    destinations: DESTINATIONS.map((account) => afterRollovers(account, counted(records.movements))),
    activity: [...rollovers.flatMap((movement) => activityOf(movement, now)).reverse(), ...contributions],
  };
}

export function checkRollover(order: RolloverOrder, records: Records, now: number): Omit<Rollover, 'feeMinor'> {
  const plan = OLD_PLANS.find(({ name }) => name === order.plan);
  if (!plan) throw new Refusal('Select the plan to roll over.');
  if (!DESTINATIONS.some(({ name }) => name === order.destination)) throw new Refusal('Select a destination account.');
  if (!order.consented) throw new Refusal('Check the box to give your consent.');
  const { balanceMinor } = afterRollovers(plan, inForce(sinceRestored(records), now));
  if (balanceMinor <= 0) throw new Refusal(`${plan.name} has no balance to roll over.`);
  return { account: plan.name, payee: order.destination, amountMinor: balanceMinor };
}
