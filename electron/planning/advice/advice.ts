// What the plan opens with. It quotes the specialists' figures, and works out none.
import { monthAfter } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { Temperament } from '../../../shared/plan/inputs.ts';
import type { Advice, Point, TaxPart } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { cheaperRegime } from '../../../shared/plan/tax-wording.ts';
import { duration, listed, monthName, roughly } from '../../../shared/plan/wording.ts';
import { phrase } from '../../../shared/text.ts';
import { headStartFor } from '../arithmetic/bills.ts';
import type { Foresight } from '../foresight.ts';
import { monthlyOf, sipsWith, type Ruled } from './monthly.ts';
import { stuckIn, timelineOf } from './timeline.ts';

const some = (points: (Point | false)[]): Point[] => points.filter((point) => point !== false);

function sipChanges({ ruling, budget }: Ruled, { course, asOf }: Foresight): (Point | false)[] {
  const [paused, lowered, raised] = [sipsWith(ruling, 'pause'), sipsWith(ruling, 'lower'), sipsWith(ruling, 'raise')];
  const change = (sips: typeof paused): string =>
    listed(sips.map(({ name, nowMinor, thenMinor }) => t`${name} from ${rupees(nowMinor)} to ${rupees(thenMinor)}`));
  const why = phrase(
    budget.poolMinor === 0
      ? t`The month has no surplus to pay for it.`
      : t`The money is needed first for what the plan lists under each month.`,
    t`What is already invested stays invested.`,
    course.sipsMonths !== null &&
      t`Your SIPs can run in full again from ${monthName(monthAfter(asOf, course.sipsMonths))}.`,
    t`Check first that a missed payment brings no penalty, as it can with a deposit or a policy.`,
  );
  return [
    paused.length > 0 && { title: t`Pause ${listed(paused.map(({ name }) => name))}`, text: why },
    lowered.length > 0 && {
      title: t`Lower ${change(lowered)}`,
      text: paused.length > 0 ? t`That is as much as the month can spare.` : why,
    },
    raised.length > 0 && {
      title: t`Raise ${change(raised)}`,
      text: t`The month has room for it. This takes them to be equity funds, and is no view on the funds themselves.`,
    },
  ];
}

function lifeCover({ diagnosis }: Ruled, { people }: Foresight): Point[] {
  return diagnosis.lifeCover
    .filter(({ gapMinor, targetMinor }) => gapMinor > targetMinor / 10)
    .map(({ name, gapMinor, text }) => ({
      title:
        people.length > 1
          ? t`Get quotes for about ${roughly(gapMinor)} of term life cover for ${name}`
          : t`Get quotes for about ${roughly(gapMinor)} of term life cover`,
      text: phrase(text, t`Buy plain term cover, and add the premium to your yearly bills.`),
    }));
}

function billAhead({ today: { billShort }, budget }: Ruled): Point | false {
  if (!billShort) return false;
  const bills = listed(billShort.bills.map(({ name, month }) => t`${name} in ${monthName(month)}`));
  return {
    title: t`Be ready with ${rupees(billShort.shortMinor)} more for ${bills}`,
    text: phrase(
      t`The twelfths that you set aside will be that much short the first time.`,
      budget.poolMinor > 0 &&
        t`Hold it back from this plan’s extra payments and saving until then, which puts the dates back a little.`,
      t`If need be, take it from your emergency fund and put it back afterwards, or ask to pay in parts. Do not borrow for it.`,
    ),
  };
}

function todayBeyondMoves(ruled: Ruled, foresight: Foresight, dependants: number): Point[] {
  const { today, debt, diagnosis, budget } = ruled;
  const forBills = headStartFor(foresight.position.bills) > 0;
  const cards = debt.debts.filter(({ kind, aprPercent }) => kind === 'card' && aprPercent > 0);
  return some([
    today.keptMinor > 0 && {
      title: t`Leave ${rupees(today.keptMinor)} of your savings in the bank`,
      text: phrase(
        forBills && t`It is for bills that fall due before your monthly savings have caught up with them.`,
        (budget.shortfallMinor > 0 || !forBills) && t`It goes towards the coming year’s spending beyond your income.`,
      ),
    },
    billAhead(ruled),
    ...foresight.goals.map(
      ({ name, by, inDeposits, assigned }) =>
        inDeposits &&
        assigned.investmentsMinor > 0 && {
          title: t`Take the ${rupees(assigned.investmentsMinor)} of investments for ${name} out of equity`,
          text: t`It is needed by ${monthName(by)}, too soon to recover from a fall, and the plan counts it as deposits. Selling may bring tax on the gain.`,
        },
    ),
    cards.length > 0 && {
      title: t`Put no new spending on ${listed(cards.map(({ name }) => name))} if you can help it`,
      text: t`While a card carries a balance, each purchase bears interest from its first day.`,
    },
    ...sipChanges(ruled, foresight),
    diagnosis.healthCover.haveMinor === 0 && {
      title: t`Make sure that you have health cover`,
      text: diagnosis.healthCover.text,
    },
    ...(dependants > 0 ? lifeCover(ruled, foresight) : []),
  ]);
}

function shortfallsOf({ budget, debt }: Ruled, foresight: Foresight): Point[] {
  const { goals, projections, people } = foresight;
  const { retirement } = projections;
  const { chancePercent = 0, drawMinor = 0, safeDrawMinor = 0 } = retirement.simulation ?? {};
  const retired = retirement.months === 0;
  const stuck = debt.debts.filter((each) => stuckIn(foresight).some((loan) => loan.debt === each.debt));
  const tight = chancePercent < (retired ? NORMS.safeChancePercent : NORMS.tightChancePercent);
  const ahead = listed(
    [...foresight.course.pots].flatMap(([at, { goal }]) => (foresight.waiting.includes(at) ? [] : goal.name)),
  );
  const retirementTitle = retired
    ? drawMinor > safeDrawMinor
      ? t`You are drawing more than is safe`
      : t`Rising prices will outrun your pension and savings`
    : retirement.onTrack
      ? t`Retirement is within reach, with little margin`
      : t`Retirement is short`;
  return some([
    !retired &&
      budget.shortfallMinor > 0 && {
        title: t`You are ${rupees(budget.shortfallMinor)} short each month`,
        text: phrase(
          budget.cashMonths
            ? t`Your cash covers that for ${duration(budget.cashMonths)}.`
            : t`Your cash does not cover a month of that.`,
          people.some((person) => person.retired)
            ? t`The plan takes it from your long-term savings.`
            : t`Every date in this plan assumes that you close the gap without borrowing.`,
        ),
      },
    ...stuck.map(({ name, monthlyInterestMinor }) => ({
      title: t`This plan does not clear ${name}`,
      text: t`Its interest alone is ${rupees(monthlyInterestMinor)} a month, and only what you pay beyond that brings it down. Borrow no more, ask the lender for a lower rate, and talk to a CA.`,
    })),
    ...projections.goals.map(
      ({ name, onTrack, text }, at) =>
        onTrack === false && goals[at]?.kind !== 'retirement' && { title: t`${name} is not met on time`, text },
    ),
    (tight || !retirement.onTrack) && {
      title: retirementTitle,
      text: phrase(
        retirement.text,
        ahead !== '' &&
          t`The plan pays for ${ahead} first. Making a goal smaller, or giving it low priority, leaves more for this.`,
      ),
    },
  ]);
}

function taxAdvice({ name, estimated, comparison }: TaxPart, several: boolean): Point | false {
  if (comparison.new.totalMinor === 0 && comparison.old.totalMinor === 0) return false;
  const regime = comparison.better === 'new' ? t`Use the new tax regime` : t`Consider the old tax regime`;
  const title = estimated ? t`Compare the tax regimes with the yearly figures` : regime;
  return {
    title: several ? `${name}: ${title}` : title,
    text: estimated
      ? t`So far the tax is only an estimate from take-home pay. Rent, a home loan and deductions can change which is cheaper.`
      : phrase(
          cheaperRegime(comparison),
          t`That is on the deductions that you have given. Confirm it with a CA before you file.`,
        ),
  };
}

function laterOf(ruled: Ruled, foresight: Foresight, dependants: number): Point[] {
  const { tax, people } = foresight;
  const { wants } = ruled.diagnosis.cashFlow;
  const working = people.some(({ retired }) => !retired);
  return some([
    dependants === 0 &&
      lifeCover(ruled, foresight).length > 0 && {
        title: t`Take term life cover if anyone comes to rely on your pay`,
        text: t`You have listed no dependants. A partner who could not pay a shared loan alone counts as one.`,
      },
    working &&
      ruled.budget.shortfallMinor === 0 &&
      wants.amountMinor > wants.guideMinor && {
        title: t`Trim lifestyle spending`,
        text: t`It is ${rupees(wants.amountMinor)} a month, against a guide of ${rupees(wants.guideMinor)}.`,
      },
    ...tax.map((part) => taxAdvice(part, tax.length > 1)),
    {
      title: t`Name a nominee on every account, and make a will`,
      text: t`Keep one list of your accounts and policies where your family can find it.`,
    },
  ]);
}

export function advise(ruled: Ruled, foresight: Foresight, { dependants }: Temperament): Advice {
  const reviewIn = monthAfter(foresight.asOf, NORMS.reviewMonths);
  return {
    today: todayBeyondMoves(ruled, foresight, dependants),
    monthly: monthlyOf(ruled, foresight),
    timeline: timelineOf(foresight),
    shortfalls: shortfallsOf(ruled, foresight),
    later: laterOf(ruled, foresight, dependants),
    reviewIn,
    review: t`Review this plan in ${monthName(reviewIn)}, or sooner if your income, your health or your family changes.`,
  };
}
