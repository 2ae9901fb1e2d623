// A question is answered by running the whole plan again, by the same rules, with one thing changed. Nothing is kept.
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { Household, Scenario } from '../../../shared/plan/inputs.ts';
import type { Mix } from '../../../shared/plan/parts.ts';
import { NORMS, tierOf } from '../../../shared/plan/rules.ts';
import type { ScenarioAnswer } from '../../../shared/plan/state.ts';
import { roughly } from '../../../shared/plan/wording.ts';
import { phrase } from '../../../shared/text.ts';
import { todayOf } from '../advice/today.ts';
import { shortfallOf } from '../arithmetic/cash.ts';
import { toRupee } from '../arithmetic/growth.ts';
import { inTier, loansOf, type PlannedLoan } from '../arithmetic/loans.ts';
import { named } from '../council/grounds.ts';
import { foresee, type Brief } from '../foresight.ts';
import { clearedIn, dateIn, datesOf, effectsOf } from './effects.ts';
import { expense, purchase, timeOff } from './spending.ts';
import type { ScenarioFinding, Trial } from './trial.ts';

type Of<Kind> = Extract<Scenario, { kind: Kind }>;

const changed = (brief: Brief, household: Partial<Household>): Brief => ({
  ...brief,
  household: { ...brief.household, ...household },
});

function lumpSum({ brief, now, run }: Trial, { amountMinor }: Of<'lump-sum'>, mix: Mix): ScenarioFinding {
  const then = run(changed(brief, { savingsMinor: brief.household.savingsMinor + amountMinor }));
  const { moves, keptMinor } = todayOf(then, mix);
  const headline =
    now.position.moves.length > 0
      ? t`With ${rupees(amountMinor)} added to the savings that you have, the plan’s moves become these.`
      : t`By the plan’s rules, this is where ${rupees(amountMinor)} goes.`;
  const titles = [
    ...moves.map(({ title }) => title),
    ...(keptMinor > 0 ? [t`Leave ${rupees(keptMinor)} of your savings in the bank`] : []),
  ];
  return {
    then,
    verdict: null,
    headline,
    details: [...titles.map((title) => t`${title}.`), t`Take off any tax on it first.`],
  };
}

/** What the ruling says of paying this loan early. */
function rulingOn(loan: PlannedLoan, { now }: Trial): Pick<ScenarioFinding, 'verdict' | 'headline'> {
  const { name, aprPercent } = loan;
  const costly = inTier(now.position.loans, 'costly');
  if (clearedIn(now, loan.debt) === 0)
    return { verdict: 'yes', headline: t`Prepay: the plan clears ${name} today, from your savings.` };
  if (now.course.first.claims.firstGapMinor > 0)
    return {
      verdict: 'no',
      headline: t`Neither yet. You have under a month of essentials put by, and the plan fills that first.`,
    };
  if (tierOf(aprPercent) === 'costly')
    return { verdict: 'yes', headline: t`Prepay: at ${aprPercent}%, ${name} comes before any investing.` };
  if (costly.length > 0)
    return { verdict: 'no', headline: t`Neither yet. ${named(costly)} costs more, and the plan clears that first.` };
  if (tierOf(aprPercent) === 'judgement')
    return { verdict: 'yes', headline: t`At ${aprPercent}%, the plan pays ${name} off early while it also saves.` };
  return {
    verdict: null,
    headline: t`The plan invests, and pays ${name} only its minimum, as it does any debt under ${NORMS.cheapAprPercent}%.`,
  };
}

function prepay(trial: Trial, { debt, amountMinor, once }: Of<'prepay'>): ScenarioFinding {
  const { brief, now, run } = trial;
  const { debts, savingsMinor } = brief.household;
  const loan = loansOf(debts).find((each) => each.debt === debt);
  if (!loan) throw new Error(t`Nothing is owed on that debt.`);
  const paidMinor = Math.min(amountMinor, loan.balanceMinor);
  const then = once
    ? run(
        changed(brief, {
          debts: debts.map((each, at) =>
            at === debt ? { ...each, balanceMinor: each.balanceMinor - paidMinor } : each,
          ),
          savingsMinor: savingsMinor + amountMinor - paidMinor,
        }),
      )
    : run(brief, { prepay: { debt, monthlyMinor: amountMinor } });
  const ruling = rulingOn(loan, trial);
  const [was, is] = [clearedIn(now, debt), clearedIn(then, debt)];
  const savedMinor = now.course.interestMinor - then.course.interestMinor;
  const breakEvenPercent = Math.round(1000 * ((1 + loan.aprPercent / 1200) ** 12 - 1)) / 10;
  const spareMinor = now.course.first.allocation.investMinor;
  const details = [
    was !== null &&
      is !== null &&
      savedMinor > 0 &&
      t`Prepaying would end it in ${dateIn(is, then)} instead of ${dateIn(was, now)}, and save about ${roughly(savedMinor)} of interest.`,
    !once &&
      amountMinor > spareMinor &&
      t`It could come only from what the plan invests, which is ${rupees(spareMinor)} this month.`,
    once && t`This takes it to be new money. Ask what to do with it, and the plan shares it by its rules.`,
    ruling.verdict === null &&
      t`Prepaying earns a certain ${breakEvenPercent}% a year, less any tax relief that you get on the interest. Investing has to beat that after tax, and the plan counts on only ${brief.assumptions.returnPercent}%.`,
    ruling.verdict === null &&
      t`The plan prefers investing because that money stays within reach for your goals and for a bad year, while a prepayment cannot be taken back. With those provided for, prepaying is a sound choice too.`,
  ].filter((detail) => detail !== false);
  return { then, ...ruling, details };
}

function retire({ brief, now, run }: Trial, { age, earner }: Of<'retire'>): ScenarioFinding {
  const person = now.people[earner ?? now.people.findIndex(({ retired }) => !retired)];
  if (!person || person.retired) throw new Error(t`The plan has no such earner at work.`);
  if (age <= person.age) throw new Error(t`Give an age above ${person.age}.`);
  const earners = now.people.map((each) =>
    earner === null || each === person ? { ...each, retirementAge: each.age + age - person.age } : each,
  );
  const then = run(changed(brief, { earners }));
  const { onTrack, text, simulation } = then.projections.retirement;
  const stopsIn = 12 * (age - person.age);
  const others =
    stopsIn < then.projections.retirement.months &&
    t`${person.name} would stop in ${dateIn(stopsIn, then)}. What follows is for the day that the last of you stops.`;
  const details = [phrase(others, text)];
  if (!onTrack) return { then, verdict: 'no', headline: t`No, not on this plan.`, details };
  const isLate = datesOf(now, then).some(({ change }) => change === 'worse');
  return isLate || (simulation?.chancePercent ?? 0) < NORMS.tightChancePercent
    ? { then, verdict: 'at-a-cost', headline: t`You can, but with little margin.`, details }
    : { then, verdict: 'yes', headline: t`Yes, on these assumptions.`, details };
}

function otherFigures({ brief, run }: Trial, change: Of<'change'>): ScenarioFinding {
  const moved = (minor: number, percent: number): number =>
    percent === 0 ? minor : toRupee(minor * (1 + percent / 100));
  const then = run({
    ...changed(brief, {
      incomeMinor: moved(brief.household.incomeMinor, change.incomeChangePercent),
      lifestyleMinor: moved(brief.household.lifestyleMinor, change.lifestyleChangePercent),
    }),
    assumptions: { ...brief.assumptions, returnPercent: change.returnPercent },
  });
  const shortMinor = shortfallOf(then.position.cash);
  const short =
    then.projections.retirement.months === 0
      ? t`You need ${rupees(shortMinor)} a month from your savings.`
      : t`That leaves the household ${rupees(shortMinor)} short each month.`;
  const headline =
    shortMinor > 0 ? short : t`That leaves ${rupees(then.course.first.claims.poolMinor)} a month to share.`;
  const assumes =
    then.course.worstShortfallMinor > 0
      ? [t`Every date in this plan assumes that you close the gap without borrowing.`]
      : [];
  return { then, verdict: null, headline, details: [...assumes, then.projections.retirement.text] };
}

function findingOn(trial: Trial, scenario: Scenario, mix: Mix): ScenarioFinding {
  switch (scenario.kind) {
    case 'purchase':
      return purchase(trial, scenario);
    case 'expense':
      return expense(trial, scenario);
    case 'break':
      return timeOff(trial, scenario);
    case 'lump-sum':
      return lumpSum(trial, scenario, mix);
    case 'prepay':
      return prepay(trial, scenario);
    case 'retire':
      return retire(trial, scenario);
    case 'change':
      return otherFigures(trial, scenario);
  }
}

/** Throws the reason if the scenario does not fit the household. */
export function answerScenario(brief: Brief, mix: Mix, scenario: Scenario): ScenarioAnswer {
  const run: Trial['run'] = (other, detour) => foresee(other, mix.equityPercent, detour);
  const now = run(brief);
  const { then, ...answer } = findingOn({ brief, now, run }, scenario, mix);
  return { ...answer, effects: effectsOf(now, then) };
}
