// The words around a plan's advice, which the screen and the export share.
import { t } from '../language.ts';
import { rupees } from '../money.ts';
import type { Milestone, Parts } from './parts.ts';
import type { DesignedState } from './state.ts';

export const HEADINGS = {
  failed: () => t`This plan failed a check. Do not act on it.`,
  shortfalls: () => t`Where this plan falls short`,
  drawing: () => t`What you may safely draw`,
  today: () => t`What to do today`,
  offers: () => t`If you choose to`,
  monthly: () => t`What to do each month`,
  timeline: () => t`Your timeline`,
  later: () => t`Worth doing later`,
  narrative: () => t`Your plan in short`,
  council: () => t`How the council decided`,
  assumptions: () => t`What this assumes`,
};

export function offersNote(): string {
  return t`The plan does not count on these. Each has a cost.`;
}

export function milestoneWarning({ kind, late }: Milestone): string | null {
  if (!late) return null;
  return kind === 'retirement' ? t`Falls short` : t`Late`;
}

/** Null where there are steps to take. */
export function nothingToday({ outdated, parts: { today, advice } }: DesignedState): string | null {
  if (today.moves.length + advice.today.length > 0) return null;
  return outdated
    ? t`This plan was made before FinPilot advised on the savings that you already hold.`
    : t`Nothing needs moving today.`;
}

export function monthlyNote({ budget: { poolMinor, shortfallMinor } }: Parts): string {
  if (shortfallMinor > 0) return t`${rupees(shortfallMinor)} more goes out each month than comes in.`;
  return poolMinor > 0
    ? t`You have ${rupees(poolMinor)} a month to share out, after spending and minimum payments.`
    : t`All that comes in goes out, so there is no surplus to share.`;
}
