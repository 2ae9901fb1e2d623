// A plan's ruling as things to do in one calendar month, and what has come of each.
import { z } from 'zod';
import { bankText } from '../banks/bank-text.ts';
import { t } from '../language.ts';
import { rupees } from '../money.ts';
import type { Site } from '../banks/sites.ts';
import { sumAmounts, sumBy } from '../sums.ts';
import { debtSchema } from './inputs.ts';
import type { Fall, MonthReview, OpenFigures } from './review.ts';
import type { DesignedState } from './state.ts';

export const monthItemSchema = z.object({
  /** Stays the same when the plan's figures change. */
  key: z.string(),
  kind: z.enum(['debt', 'savings', 'gold', 'equity', 'fixed-income', 'sip']),
  /** Nothing for a SIP that is paused. */
  plannedMinor: z.int(),
  debt: debtSchema.pick({ name: true, kind: true, payee: true, minimumMinor: true, purchasesMinor: true }).optional(),
  /** `nowMinor` is what it took before the ruling. */
  sip: z.object({ name: z.string(), nowMinor: z.int() }).optional(),
  /** What a transfer to savings is for. A null goal is the buffer. */
  shares: z.array(z.object({ goal: z.string().nullable(), amountMinor: z.int() })).optional(),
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
  /** Less than the amount where some of it was the debt's minimum, or a card's new purchases. */
  countedMinor: number;
  taskId?: string;
}

export interface ItemProgress extends MonthItem {
  /** On a card, never more than the debt fell by. */
  doneMinor: number;
  /** In payments that are under way or unconfirmed. */
  heldMinor: number;
  /** Paid to a card, and taken up by its new charges. It is not paid again. */
  chargedMinor: number;
  /** More than the debt can still be, after the earlier months' payments. */
  unowedMinor: number;
  /** Its share of what went to other things before the plan changed. */
  divertedMinor: number;
  leftMinor: number;
  ticked: boolean;
  way: Way | undefined;
  evidence: Evidence[];
  /** For a card. */
  fall?: Fall;
}

export interface MonthProgress {
  month: string;
  items: ItemProgress[];
  /** Payments for items that the plan no longer has. */
  others: Evidence[];
  /** Of today's moves, those that were made in this month. */
  moves: (MadeMove & { undoable: boolean })[];
  review: MonthReview | undefined;
}

/** What the month's page shows. */
export interface MonthsView {
  /** This month first, and back to the one in which the plan began. */
  months: MonthProgress[];
  /** What the latest review leaves for the user to settle. */
  open: OpenFigures | null;
  /** The latest month that is over, if only some of its statements are in. */
  waiting: { month: string; accounts: string[] } | null;
}

/** One of today's moves that was made. */
export const madeMoveSchema = z.object({
  id: z.int(),
  /** A sample's id, or '' for the user's own household. */
  household: z.string(),
  date: z.iso.date(),
  to: z.enum(['buffer', 'debt', 'goal', 'invest']),
  name: z.string(),
  amountMinor: z.int(),
  /** The plan's figures before it. */
  savingsMinor: z.int(),
  debt: debtSchema
    .pick({ name: true, kind: true, payee: true, balanceMinor: true })
    .extend({ key: z.string() })
    .optional(),
  /** The payment, if FinPilot made it. */
  taskId: z.string().optional(),
});
export type MadeMove = z.infer<typeof madeMoveSchema>;

/** A move, by its place in the list, whose payment may yet turn out to have been made. */
export interface HeldMove {
  move: number;
  taskId: string;
  unconfirmed: boolean;
}

/** Tells apart those of one name, by their order. */
export function keyOf(kind: 'debt' | 'sip' | 'goal', list: { name: string }[], at: number): string {
  const name = list[at]?.name.toLowerCase() ?? '';
  return `${kind}:${list.slice(0, at).filter((other) => other.name.toLowerCase() === name).length}:${name}`;
}

/** A payment to the household's debt at that place in the list. */
export function debtItem({ inputs }: DesignedState, at: number, plannedMinor: number): MonthItem {
  const { debts } = inputs.household;
  const { name = '', kind = 'other', payee, minimumMinor, purchasesMinor } = debts[at] ?? {};
  const debt = { name, kind, payee, minimumMinor: minimumMinor ?? 0, purchasesMinor };
  return { key: keyOf('debt', debts, at), kind: 'debt', plannedMinor, debt };
}

export function itemsOf(state: DesignedState): MonthItem[] {
  const { ruling, goals } = state.parts;
  const { bufferMinor } = ruling.allocation;
  const { nearGoalsMinor, goldMinor, equityMinor, debtMinor } = ruling.investing;
  const shares = [
    { goal: null, amountMinor: bufferMinor },
    ...ruling.goals.flatMap(({ goal, name, amountMinor }) =>
      goals[goal]?.inDeposits ? { goal: name, amountMinor } : [],
    ),
  ].filter(({ amountMinor }) => amountMinor > 0);
  const newMoney: MonthItem[] = [
    ...ruling.payments.map(({ debt, amountMinor }) => debtItem(state, debt, amountMinor)),
    { key: 'savings', kind: 'savings', plannedMinor: bufferMinor + nearGoalsMinor, shares },
    { key: 'gold', kind: 'gold', plannedMinor: goldMinor },
    { key: 'equity', kind: 'equity', plannedMinor: equityMinor },
    { key: 'fixed-income', kind: 'fixed-income', plannedMinor: debtMinor },
  ];
  const sips = ruling.sips.map(({ name, nowMinor, thenMinor }, at): MonthItem => ({
    key: keyOf('sip', ruling.sips, at),
    kind: 'sip',
    plannedMinor: thenMinor,
    sip: { name, nowMinor },
  }));
  return [...newMoney, ...sips].filter(({ plannedMinor, sip }) => plannedMinor > 0 || (sip?.nowMinor ?? 0) > 0);
}

export function sumOf(
  items: ItemProgress[],
  figure: `${'planned' | 'done' | 'held' | 'charged' | 'unowed' | 'diverted' | 'left'}Minor`,
): number {
  return sumBy(items, (item) => item[figure]);
}

/** How much more than the plan gives it a SIP took, if the plan pauses or lowers it. */
export function overrunOf({ sip, plannedMinor, evidence }: ItemProgress): number {
  const tookMinor = sumAmounts(evidence);
  return sip && plannedMinor < sip.nowMinor ? Math.max(0, tookMinor - plannedMinor) : 0;
}

export function itemName({
  kind,
  debt,
  sip,
}: {
  kind: MonthItem['kind'];
  debt?: { name: string };
  sip?: { name: string };
}): string {
  if (sip) return t`SIP: ${sip.name}`;
  if (debt) return t`Extra payment to ${debt.name}`;
  if (kind === 'savings') return t`Transfer to savings`;
  if (kind === 'gold') return t`Gold purchase`;
  return kind === 'equity' ? t`Invest in equity` : t`Invest in fixed income`;
}

/** FinPilot names no fund, so it buys none. A SIP is taken by its own mandate. */
export function isForBank({ kind }: MonthItem): boolean {
  return kind === 'debt' || kind === 'savings' || kind === 'gold';
}

/** Why the user has to do it themselves, if they have. */
export function whyToDo(item: ItemProgress): string | undefined {
  const { way } = item;
  if (item.sip) return undefined;
  if (!isForBank(item)) return t`FinPilot chooses no fund, so this one is yours to do.`;
  return way && 'lacks' in way ? whyNoWay(way) : undefined;
}

export function whyNoWay(way: Extract<Way, { lacks: string }>): string {
  if (way.lacks === 'gold') return t`I found no gold for sale at the bank.`;
  if (way.lacks === 'savings') return t`I found no second account at the bank that is clearly for savings.`;
  return way.near.length === 0
    ? t`The bank lists no payee for it.`
    : t`The bank lists no payee that is clearly this debt. It has ${way.near.join(', ')}. If that is it, put it under “Name at the bank” in Household.`;
}

/** Why this month's plan cannot be carried out at this bank, if it cannot. */
export function obstacleTo(state: DesignedState, site: Site): string | undefined {
  const { poolMinor, shortfallMinor } = state.parts.budget;
  if (shortfallMinor > 0)
    return t`The month is ${rupees(shortfallMinor)} short, so there is no surplus to put to work.`;
  return poolMinor === 0 ? t`There is no surplus to put to work this month.` : obstacleToPaying(state, site);
}

/** Why this plan can pay nothing at this bank, not even a move from savings. */
export function obstacleToPaying({ mode, sample, guardrails }: DesignedState, site: Site): string | undefined {
  const failed = guardrails.find(({ pass }) => !pass);
  if (failed) return t`The plan fails guardrail ${failed.id}, so I will not act on it. ${failed.detail}`;
  if (sample && site.mode !== 'practice')
    return t`A sample household’s plan runs only on a practice bank. Open one in Settings first.`;
  if (mode !== site.mode)
    return mode === 'practice'
      ? t`This is a practice plan, and ${site.name} is a real bank. Open a practice bank in Settings first.`
      : t`This is a real plan, and ${bankText(site.name)} is a practice bank. Open your own bank in Settings first.`;
  return site.paymentsOn ? undefined : t`${site.name} is read-only. You can turn payments on for it in Settings.`;
}

export function goldNotice(): string {
  return t`Digital gold costs 3% GST to buy and sells for about 2 to 3% below the buying price, so selling at once loses about 5 to 6%. SEBI does not regulate it, and said in November 2025 that it has no investor protection. Gold ETFs and electronic gold receipts are regulated.`;
}
