// The dates that the plan leads to.
import { monthAfter } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { monthsToRetirement } from '../../../shared/plan/earners.ts';
import type { Milestone, Outlook } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { duration, listed, monthName, roughly } from '../../../shared/plan/wording.ts';
import { phrase } from '../../../shared/text.ts';
import { shortfallOf } from '../arithmetic/cash.ts';
import type { PlannedLoan } from '../arithmetic/loans.ts';
import type { Foresight } from '../foresight.ts';

type Undated = Omit<Milestone, 'month' | 'late' | 'text'> & Partial<Pick<Milestone, 'late' | 'text'>>;

/** The debts that the plan does not clear. */
export function stuckIn({ position, course }: Foresight): PlannedLoan[] {
  return position.loans.filter((loan) => !course.cleared.some(({ debt }) => debt === loan.debt));
}

function debts({ household, course }: Foresight): Undated[] {
  return course.cleared.map(({ debt, months }) => {
    const { name = '', minimumMinor = 0 } = household.debts[debt] ?? {};
    const text = minimumMinor > 0 ? t`That frees its ${rupees(minimumMinor)} a month.` : '';
    return { kind: 'debt', months, title: t`${name} is paid off`, text };
  });
}

function goalsMet({ goals, projections }: Foresight): Undated[] {
  return goals.flatMap(({ name, kind, by }, at) => {
    const { metMonths = null, onTrack, neededMinor } = projections.goals[at] ?? {};
    if (metMonths === null || (kind === 'retirement' && onTrack)) return [];
    const text = onTrack
      ? neededMinor
        ? t`About ${roughly(neededMinor)}, on time.`
        : t`On time.`
      : t`You wanted it by ${monthName(by)}.`;
    return {
      kind: 'goal',
      months: metMonths,
      title: kind === 'retirement' ? t`You could afford to retire` : t`Goal met: ${name}`,
      text,
      late: !onTrack,
    };
  });
}

function retirements({ people, projections: { retirement } }: Foresight): Undated[] {
  const { neededMinor, growth, onTrack } = retirement;
  return people
    .filter(({ retired }) => !retired)
    .map((person) => {
      const months = monthsToRetirement([person]);
      const title = people.length > 1 ? t`${person.name} retires` : t`You retire`;
      if (person !== people.findLast((each) => monthsToRetirement([each]) === retirement.months))
        return { kind: 'retirement', months, title };
      const text = t`It takes about ${roughly(neededMinor)}, and the plan has ${roughly(growth.expectedMinor)}.`;
      return { kind: 'retirement', months, title, text, late: !onTrack };
    });
}

export function timelineOf(foresight: Foresight): Milestone[] {
  const { asOf, household, position, course } = foresight;
  const { bufferMonths, sipsMonths } = course;
  const events: Undated[] = [...debts(foresight)];
  if (bufferMonths !== null && (bufferMonths > 0 || position.moves.some(({ to }) => to === 'buffer')))
    events.push({ kind: 'buffer', months: bufferMonths, title: t`The emergency fund is full` });
  if (sipsMonths !== null && sipsMonths > 1)
    events.push({ kind: 'sips', months: sipsMonths, title: t`Your SIPs can run in full again` });
  for (const { name, years, amountMinor } of household.yearly) {
    const text = t`That frees ${rupees(amountMinor)} a year, at today’s prices.`;
    if (years !== null) events.push({ kind: 'bill', months: 12 * years, title: t`No more to pay for ${name}`, text });
  }
  return [...events, ...goalsMet(foresight), ...retirements(foresight)]
    .sort((a, b) => a.months - b.months)
    .map((event) => ({ text: '', late: false, ...event, month: monthAfter(asOf, event.months) }));
}

export function outlookOf(foresight: Foresight): Outlook {
  const { household, position, course, people } = foresight;
  const { bufferMonths, payoff, cleared } = course;
  const events = cleared.flatMap(({ debt, months }) =>
    months === 0 ? [] : { months, text: t`${household.debts[debt]?.name ?? ''} is paid off in ${duration(months)}` },
  );
  if (bufferMonths) events.push({ months: bufferMonths, text: t`the buffer is full in ${duration(bufferMonths)}` });
  const ahead = listed(events.sort((a, b) => a.months - b.months).map(({ text }) => text));
  const stuck = listed(stuckIn(foresight).map(({ name }) => name));
  const inDeficit = shortfallOf(position.cash) > 0 && !people.some(({ retired }) => retired);
  const text = phrase(
    ahead !== '' &&
      (inDeficit ? t`If you close the gap without borrowing, ${ahead}.` : t`If you hold to it, ${ahead}.`),
    stuck !== '' && t`At this pace you would still owe on ${stuck} after ${duration(NORMS.longestMonths)}.`,
    bufferMonths === null && t`The monthly surplus does not fill the buffer.`,
  );
  return {
    bufferMonths,
    payoff,
    cleared,
    text: text || t`With the buffer full and no debt left, nothing else is waiting.`,
  };
}
