import { formatMoney, money } from '../../shared/money.ts';
import type { Settings } from '../../shared/settings.ts';

const LIMIT_NAMES: Record<keyof Settings['limits'], string> = {
  billMinor: 'the limit for a bill',
  cardMinor: 'the limit for a card payment',
  transferMinor: 'the limit for a transfer',
  goldMinor: 'the limit for gold',
  dailyMinor: 'the daily limit',
};

/** One sentence for the audit trail for each setting that differs. */
export function describeChanges(before: Settings, after: Settings): string[] {
  const former = inWords(before);
  return [...inWords(after)]
    .filter(([name, value]) => value !== former.get(name))
    .map(([name, value]) => `Changed ${name} from ${former.get(name) ?? ''} to ${value}.`);
}

function inWords({ theme, limits, settleSeconds }: Settings): Map<string, string> {
  return new Map([
    ['the theme', theme],
    ...(Object.keys(LIMIT_NAMES) as (keyof Settings['limits'])[]).map(
      (key) => [LIMIT_NAMES[key], formatMoney(money(limits[key]))] as const,
    ),
    ['the wait before “not paid” at practice banks', `${settleSeconds.practice} seconds`],
    ['the wait before “not paid” at real banks', `${settleSeconds.real} seconds`],
  ]);
}
