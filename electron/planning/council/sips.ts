// The long-term part of a month, shared between the SIPs that are running and new money.
import type { Sip } from '../../../shared/plan/inputs.ts';
import type { Mix, Ruling } from '../../../shared/plan/parts.ts';
import { sum } from '../../../shared/sums.ts';
import { apportion } from '../arithmetic/shares.ts';
import { byCategory } from '../specialists/investing.ts';

/** SIPs are changed in steps of this, and few can be less. */
export const SIP_STEP_MINOR = 500_00;

const inSteps = (minor: number): number => SIP_STEP_MINOR * Math.floor(minor / SIP_STEP_MINOR);

type LongTerm = Pick<Ruling, 'sips'> &
  Pick<Ruling['investing'], 'sipsMinor' | 'equityMinor' | 'debtMinor' | 'goldMinor'>;

/** With too little, fixed ones are kept first and then the largest. With more, the others rise to the mix's equity. */
export function shareLongTerm(longTermMinor: number, sips: Sip[], mix: Mix): LongTerm {
  const then = new Map<Sip, number>();
  let leftMinor = longTermMinor;
  const give = (sip: Sip, minor: number): void => {
    then.set(sip, (then.get(sip) ?? 0) + minor);
    leftMinor -= minor;
  };
  const running = sips.filter(({ monthlyMinor }) => monthlyMinor > 0);
  const ordered = running.toSorted((a, b) => Number(b.fixed) - Number(a.fixed) || b.monthlyMinor - a.monthlyMinor);
  for (const sip of ordered) give(sip, sip.monthlyMinor <= leftMinor ? sip.monthlyMinor : inSteps(leftMinor));

  const wanted = byCategory(longTermMinor, mix);
  const heldIn = (fixed: boolean): number => sum(running.map((sip) => (sip.fixed === fixed && then.get(sip)) || 0));
  const flexible = running.filter(({ fixed }) => !fixed);
  const steps = inSteps(Math.min(leftMinor, Math.max(0, wanted.equityMinor - heldIn(false)))) / SIP_STEP_MINOR;
  if (flexible.length > 0 && steps > 0) {
    const raises = apportion(
      steps,
      flexible.map(({ monthlyMinor }) => monthlyMinor),
    );
    flexible.forEach((sip, at) => give(sip, SIP_STEP_MINOR * (raises[at] ?? 0)));
  }

  // New money goes where the SIPs leave the mix short. Beside SIPs, a small remainder is not split three ways.
  const take = (minor: number): number => {
    const takenMinor = Math.max(0, Math.min(leftMinor, minor));
    const worthMinor = running.length > 0 ? inSteps(takenMinor) : takenMinor;
    leftMinor -= worthMinor;
    return worthMinor;
  };
  const equityMinor = take(wanted.equityMinor - heldIn(false));
  const fixedMinor = take(wanted.debtMinor - heldIn(true));
  const goldMinor = take(wanted.goldMinor);
  return {
    sips: running.map((sip) => {
      const [nowMinor, thenMinor] = [sip.monthlyMinor, then.get(sip) ?? 0];
      const changed = thenMinor === 0 ? 'pause' : thenMinor < nowMinor ? 'lower' : 'raise';
      return { name: sip.name, action: thenMinor === nowMinor ? 'keep' : changed, nowMinor, thenMinor };
    }),
    sipsMinor: sum([...then.values()]),
    equityMinor,
    debtMinor: fixedMinor + leftMinor,
    goldMinor,
  };
}
