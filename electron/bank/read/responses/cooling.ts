// A bank's wait before a new payee can be paid.
import { sumsIn } from '../text/figures-in-text.ts';

const COOLING =
  /\bcool(?:ing|[- ]off)|\bnot (?:yet )?(?:been )?activ(?:e|ated)\b|\bactiv(?:e|ated|ation)\b.{0,40}\b(?:after|in|within)\b|\b(?:can|may|able to)\b.{0,40}\b(?:pay|paid|transfer|send)\b.{0,60}\bafter\b/i;
const SPAN = /\b(\d{1,3}(?:\.\d)?|half an|an?|one|two|four)[ -]?(min(?:ute)?|h(?:ou)?r|day)s?\b/gi;
const COUNTS: Record<string, number> = { 'half an': 0.5, a: 1, an: 1, one: 1, two: 2, four: 4 };
const MINUTES: Record<string, number> = { m: 1, h: 60, d: 24 * 60 };

export interface Cooling {
  /** Absent where the bank does not say how long. */
  minutes: number | undefined;
}

/** What the bank's words say of such a wait. A sentence with a sum is about a lower limit, under which it does pay. */
export function coolingIn(message: string): Cooling | undefined {
  const said = message
    .split(/(?<=[.!।])(?<!\bRs\.)\s+/i)
    .filter((sentence) => sumsIn(sentence).length === 0)
    .join(' ');
  if (!COOLING.test(said)) return undefined;
  const minutes = Array.from(
    said.toLowerCase().matchAll(SPAN),
    ([, count = '', unit = '']) => (COUNTS[count] ?? Number(count)) * (MINUTES[unit.charAt(0)] ?? 1),
  );
  return { minutes: minutes.length > 0 ? Math.max(...minutes) : undefined };
}
