// Two courses side by side: the plan's, and a scenario's.
import { monthAfter } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import type { Effect } from '../../../shared/plan/state.ts';
import { duration, monthName, roughly } from '../../../shared/plan/wording.ts';
import { shortfallOf } from '../arithmetic/cash.ts';
import { loansOf } from '../arithmetic/loans.ts';
import type { Foresight } from '../foresight.ts';

/** A value, of which less is better, and how it reads. */
type Reading = [value: number, text: string];

export function clearedIn({ course, household }: Foresight, at: number): number | null {
  if (household.debts[at]?.balanceMinor === 0) return 0;
  return course.cleared.find(({ debt }) => debt === at)?.months ?? null;
}

export function dateIn(months: number | null, { asOf }: Foresight): string {
  if (months === null) return t`Not within ${duration(NORMS.longestMonths)}`;
  return months === 0 ? t`Today` : monthName(monthAfter(asOf, months));
}

function effect(name: string, read: (side: Foresight) => Reading, sides: [Foresight, Foresight]): Effect {
  const [[was, now], [is, then]] = [read(sides[0]), read(sides[1])];
  return { name, now, then, change: now === then || was === is ? 'same' : is < was ? 'better' : 'worse' };
}

const dated =
  (monthsIn: (side: Foresight) => number | null) =>
  (side: Foresight): Reading => [monthsIn(side) ?? Infinity, dateIn(monthsIn(side), side)];

/** The debts, the buffer and the goals. A scenario adds its own goal at the end, so the others keep their places. */
export function datesOf(...sides: [Foresight, Foresight]): Effect[] {
  const [{ household, goals, projections }] = sides;
  return [
    ...loansOf(household.debts).map(({ name, debt }) =>
      effect(
        t`${name} is paid off`,
        dated((side) => clearedIn(side, debt)),
        sides,
      ),
    ),
    effect(
      t`The emergency fund is full`,
      dated(({ course }) => course.bufferMonths),
      sides,
    ),
    ...goals.flatMap(({ name, kind }, at) =>
      kind === 'retirement' || projections.goals[at]?.onTrack === null
        ? []
        : effect(
            t`Goal met: ${name}`,
            dated((side) => side.projections.goals[at]?.metMonths ?? null),
            sides,
          ),
    ),
  ];
}

function surplus({ course, position, detour }: Foresight): Reading {
  const { poolMinor } = course.first.claims;
  const isUsual = detour.cost === undefined && detour.unpaid === undefined;
  const shortMinor = isUsual ? shortfallOf(position.cash) : 0;
  return shortMinor > 0 ? [shortMinor, t`${rupees(shortMinor)} short`] : [-poolMinor, rupees(poolMinor)];
}

export function effectsOf(...sides: [Foresight, Foresight]): Effect[] {
  const ofRetirement = (name: string, read: (of: Foresight['projections']['retirement']) => Reading): Effect =>
    effect(name, ({ projections }) => read(projections.retirement), sides);
  return [
    effect(t`Left to share this month`, surplus, sides),
    ...datesOf(...sides),
    ofRetirement(t`Retirement takes`, ({ neededMinor }) => [neededMinor, roughly(neededMinor)]),
    ofRetirement(t`The plan has for it`, ({ growth }) => [-growth.expectedMinor, roughly(growth.expectedMinor)]),
    ofRetirement(t`Chance that the money lasts`, ({ simulation }) => {
      const percent = simulation?.chancePercent ?? 0;
      return [-percent, `${percent}%`];
    }),
  ];
}
