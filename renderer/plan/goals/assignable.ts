// What is left of the household's savings and investments to assign to a goal.
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { GoalAsset, Inputs } from '../../../shared/plan/inputs.ts';
import { WORTH_KINDS, type WorthGroup, type WorthItem } from '../../../shared/books/worth.ts';

export type AssetSource = GoalAsset['from'];

export function sourceNames(): Record<AssetSource, string> {
  return { savings: t`Savings`, investments: t`Investments` };
}

/** As it reads inside a sentence. */
export function sourceText(source: AssetSource): string {
  return source === 'savings' ? t`savings` : t`investments`;
}

const GROUP_SOURCES: Partial<Record<WorthGroup, AssetSource>> = {
  cash: 'savings',
  deposits: 'savings',
  investments: 'investments',
};

const LONGEST_NAME = 80;

function assignedMinor({ goals }: Inputs, counts: (asset: GoalAsset) => boolean): number {
  return goals
    .flatMap(({ assets = [] }) => assets.filter(counts))
    .reduce((sum, { amountMinor }) => sum + amountMinor, 0);
}

/** Negative if the household's total has been lowered since. */
export function unassignedMinor(inputs: Inputs, source: AssetSource): number {
  return inputs.household[`${source}Minor`] - assignedMinor(inputs, ({ from }) => from === source);
}

/** The most that an asset may be. One that is being changed gives back what it holds, and may always be lowered. */
export function roomMinor(inputs: Inputs, source: AssetSource, replacing?: GoalAsset): number {
  return Math.max(0, unassignedMinor(inputs, source)) + (replacing?.from === source ? replacing.amountMinor : 0);
}

/** Why an asset cannot be assigned, or null if it can. */
export function refusalOf(inputs: Inputs, { from, amountMinor }: GoalAsset, replacing?: GoalAsset): string | null {
  const room = roomMinor(inputs, from, replacing);
  if (amountMinor <= room) return null;
  if (inputs.household[`${from}Minor`] === 0)
    return t`Your household has no ${sourceText(from)}. Give them in Household first.`;
  return room === 0
    ? t`All of your ${sourceText(from)} are assigned already.`
    : t`Only ${rupees(room)} of your ${sourceText(from)} is left to assign.`;
}

/** Net worth's cash, deposits and investments in rupees, each with what no goal has of it yet. */
export function assignableIn(items: WorthItem[], inputs: Inputs): GoalAsset[] {
  const held = new Map<string, GoalAsset>();
  for (const { name: own, owner, kind, currency, valueMinor } of items) {
    const from = GROUP_SOURCES[WORTH_KINDS[kind].group];
    if (!from || currency !== 'INR' || valueMinor === null || valueMinor <= 0) continue;
    const shared = owner !== '' && items.some((other) => other.name === own && other.owner !== owner);
    const name = (shared ? `${own} (${owner})` : own).slice(0, LONGEST_NAME).trim();
    // An asset is known again by its name, so two folios of one fund are offered as one.
    const key = `${from} ${name}`;
    held.set(key, { name, from, amountMinor: (held.get(key)?.amountMinor ?? 0) + valueMinor });
  }
  return [...held.values()]
    .map((item) => ({
      ...item,
      amountMinor:
        item.amountMinor - assignedMinor(inputs, ({ name, from }) => name === item.name && from === item.from),
    }))
    .filter(({ amountMinor }) => amountMinor > 0);
}
