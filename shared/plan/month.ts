// A plan's ruling as things to do in one calendar month, and what has come of each.
import { z } from 'zod';
import { t } from '../language.ts';
import { rupees } from '../money.ts';
import type { Site } from '../sites.ts';
import { debtSchema } from './inputs.ts';
import type { DesignedState } from './state.ts';

export const monthItemSchema = z.object({
  /** Stays the same when the plan's figures change. */
  key: z.string(),
  kind: z.enum(['debt', 'savings', 'gold', 'equity', 'fixed-income']),
  plannedMinor: z.int(),
  debt: debtSchema.pick({ name: true, kind: true, payee: true, minimumMinor: true }).optional(),
});
export type MonthItem = z.infer<typeof monthItemSchema>;

/** How the bank that was last asked can do an item, or why it cannot. */
export const waySchema = z.union([
  z.object({ type: z.enum(['BILL_PAY', 'CARD_PAY', 'TRANSFER', 'GOLD_BUY']), payee: z.string().optional() }),
  z.object({ lacks: z.enum(['payee', 'savings', 'gold']), near: z.array(z.string()) }),
]);
export type Way = z.infer<typeof waySchema>;

export interface Evidence {
  /** `both` is a receipt whose payment is in a statement too. */
  from: 'receipt' | 'statement' | 'both' | 'running' | 'unconfirmed';
  date: string;
  payee: string;
  amountMinor: number;
  /** Less than the amount where some of it was the debt's minimum. */
  countedMinor: number;
  taskId?: string;
}

export interface ItemProgress extends MonthItem {
  doneMinor: number;
  /** In payments that are under way or unconfirmed. */
  heldMinor: number;
  /** Its share of what went to other things before the plan changed. */
  divertedMinor: number;
  leftMinor: number;
  ticked: boolean;
  way: Way | undefined;
  evidence: Evidence[];
}

export interface MonthProgress {
  month: string;
  items: ItemProgress[];
  /** Payments for items that the plan no longer has. */
  others: Evidence[];
}

export function itemsOf({ inputs, parts: { ruling } }: DesignedState): MonthItem[] {
  const { debts } = inputs.household;
  const payments = ruling.payments.map(({ debt: at, name, amountMinor }): MonthItem => {
    const namesakes = debts.slice(0, at).filter((other) => other.name.toLowerCase() === name.toLowerCase()).length;
    const { kind = 'other', payee, minimumMinor } = debts[at] ?? {};
    const debt = { name, kind, payee, minimumMinor: minimumMinor ?? 0 };
    return { key: `debt:${namesakes}:${name.toLowerCase()}`, kind: 'debt', plannedMinor: amountMinor, debt };
  });
  const { nearGoalsMinor, goldMinor, equityMinor, debtMinor } = ruling.investing;
  const rest: [MonthItem['kind'], number][] = [
    ['savings', ruling.allocation.bufferMinor + nearGoalsMinor],
    ['gold', goldMinor],
    ['equity', equityMinor],
    ['fixed-income', debtMinor],
  ];
  return [...payments, ...rest.map(([kind, plannedMinor]) => ({ key: kind, kind, plannedMinor }))].filter(
    ({ plannedMinor }) => plannedMinor > 0,
  );
}

export function sumOf(
  items: ItemProgress[],
  figure: `${'planned' | 'done' | 'held' | 'diverted' | 'left'}Minor`,
): number {
  return items.reduce((sum, item) => sum + item[figure], 0);
}

export function itemName({ kind, debt }: MonthItem): string {
  if (debt) return t`Extra payment to ${debt.name}`;
  if (kind === 'savings') return t`Transfer to savings`;
  if (kind === 'gold') return t`Gold purchase`;
  return kind === 'equity' ? t`Invest in equity` : t`Invest in fixed income`;
}

/** FinPilot names no fund, so it buys none. */
export function isForBank({ kind }: MonthItem): boolean {
  return kind !== 'equity' && kind !== 'fixed-income';
}

/** Why the user has to do it themselves, if they have. */
export function whyToDo(item: ItemProgress): string | undefined {
  const { way } = item;
  if (!isForBank(item)) return t`FinPilot chooses no fund, so this one is yours to do.`;
  if (!way || !('lacks' in way)) return undefined;
  if (way.lacks === 'gold') return t`I found no gold for sale at the bank.`;
  if (way.lacks === 'savings') return t`I found no second account at the bank that is clearly for savings.`;
  return way.near.length === 0
    ? t`The bank lists no payee for it.`
    : t`The bank lists no payee that is clearly this debt. It has ${way.near.join(', ')}. If that is it, put it under “Name at the bank” in Household.`;
}

/** Why this plan cannot be carried out at this bank, if it cannot. */
export function obstacleTo({ mode, sample, guardrails, parts }: DesignedState, site: Site): string | undefined {
  const failed = guardrails.find(({ pass }) => !pass);
  const { poolMinor, shortfallMinor } = parts.budget;
  if (failed) return t`The plan fails guardrail ${failed.id}, so I will not act on it. ${failed.detail}`;
  if (shortfallMinor > 0)
    return t`The month is ${rupees(shortfallMinor)} short, so there is no surplus to put to work.`;
  if (poolMinor === 0) return t`There is no surplus to put to work this month.`;
  if (sample && site.mode !== 'practice')
    return t`A sample household’s plan runs only on a practice bank. Open one in Settings first.`;
  if (mode !== site.mode)
    return mode === 'practice'
      ? t`This is a practice plan, and ${site.name} is a real bank. Open a practice bank in Settings first.`
      : t`This is a real plan, and ${site.name} is a practice bank. Open your own bank in Settings first.`;
  return site.paymentsOn ? undefined : t`${site.name} is read-only. You can turn payments on for it in Settings.`;
}

export function goldNotice(): string {
  return t`Digital gold costs 3% GST to buy and sells for about 2 to 3% below the buying price, so selling at once loses about 5 to 6%. SEBI does not regulate it, and said in November 2025 that it has no investor protection. Gold ETFs and electronic gold receipts are regulated.`;
}
