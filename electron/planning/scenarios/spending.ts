// "Can I afford it?" for a purchase, a new monthly cost or time off. The rules are not bent for any of them.
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { Goal, Scenario } from '../../../shared/plan/inputs.ts';
import { NORMS, tierOf } from '../../../shared/plan/rules.ts';
import { duration, listed, roughly } from '../../../shared/plan/wording.ts';
import { emiFor } from '../../../shared/books/worth.ts';
import { sum } from '../../../shared/sums.ts';
import { cashOf, expensesOf, shortfallOf } from '../arithmetic/cash.ts';
import { factor, toRupee } from '../arithmetic/growth.ts';
import { inTier, loansOf } from '../arithmetic/loans.ts';
import type { Detour } from '../council/course.ts';
import { named } from '../council/grounds.ts';
import type { Foresight } from '../foresight.ts';
import { clearedIn, dateIn, datesOf } from './effects.ts';
import type { ScenarioFinding, Trial } from './trial.ts';

type Of<Kind> = Extract<Scenario, { kind: Kind }>;

/** Why the rules would not let new spending start after so many months, if they would not. */
function objectionTo(inMonths: number, now: Foresight, then: Foresight): string | undefined {
  const { position, course, projections } = then;
  const costly = inTier(position.loans, 'costly').filter(({ debt }) => (clearedIn(then, debt) ?? Infinity) > inMonths);
  if (costly.length > 0) return t`${named(costly)} would still be owed then, and the plan clears that first.`;
  if (inMonths === 0 && course.first.claims.firstGapMinor > 0)
    return t`You have under a month of essentials put by, and the plan fills that first.`;
  if (course.worstShortfallMinor > now.course.worstShortfallMinor)
    return t`It would leave you up to ${roughly(course.worstShortfallMinor)} short each month.`;
  if (course.worstShortfallMinor > 0)
    return t`More goes out each month than comes in, and closing that gap comes first.`;
  const { months, onTrack, simulation } = projections.retirement;
  return months === 0 && !onTrack
    ? t`At the assumed return, your savings would run out at ${simulation?.runsOutAtAge ?? 0}.`
    : undefined;
}

/** What else gives way. */
function costsOf(inMonths: number, now: Foresight, then: Foresight): string[] {
  const later = datesOf(now, then).filter(({ change }) => change === 'worse');
  const { months, onTrack, simulation } = then.projections.retirement;
  const { chancePercent = 0, shortMinor = 0 } = simulation ?? {};
  const isTight = chancePercent < (months === 0 ? NORMS.safeChancePercent : NORMS.tightChancePercent);
  return [
    later.length > 0 &&
      t`These dates move: ${listed(later.map(({ name, now: was, then: is }) => `${name} (${was} → ${is})`))}.`,
    (then.course.bufferMonths ?? Infinity) > inMonths && t`Your emergency fund would not be full by then.`,
    !onTrack &&
      shortMinor > 0 &&
      (now.projections.retirement.onTrack
        ? t`Retirement would be ${roughly(shortMinor)} short.`
        : t`Retirement is short already, and would be ${roughly(shortMinor)} short.`),
    (onTrack || shortMinor === 0) &&
      isTight &&
      t`The money for retirement would last in ${chancePercent}% of simulated markets.`,
  ].filter((cost) => cost !== false);
}

function judged(then: Foresight, objection: string | undefined, costs: string[], details: string[]): ScenarioFinding {
  if (objection !== undefined)
    return { then, verdict: 'no', headline: t`No, not on this plan.`, details: [objection, ...details] };
  return costs.length > 0
    ? { then, verdict: 'at-a-cost', headline: t`You can, but at a cost.`, details: [...costs, ...details] }
    : { then, verdict: 'yes', headline: t`Yes. It fits the plan, and no goal is later for it.`, details };
}

/** Saves for a sum like any other goal, in place of one of that name. Investments make up the rest only if they can. */
function savingFor(
  trial: Trial,
  wanted: Pick<Goal, 'name' | 'targetMinor'>,
  inMonths: number,
  detour: Detour,
): ScenarioFinding {
  const { brief, now, run } = trial;
  const same = brief.goals.findIndex(
    ({ name, targetMinor }) => targetMinor && name.toLowerCase() === wanted.name.toLowerCase(),
  );
  const at = same < 0 ? brief.goals.length : same;
  const goal: Goal = {
    ...brief.goals[at],
    ...wanted,
    kind: 'custom',
    // Whether retirement can bear it is the question, so it must not wait behind retirement.
    priority: now.projections.retirement.months <= NORMS.closeRetirementMonths ? 'high' : 'normal',
    months: Math.max(1, inMonths),
    ...(inMonths === 0 && { inflationPercent: 0 }),
  };
  const withGoal = (each: Goal): Foresight => run({ ...brief, goals: brief.goals.toSpliced(at, 1, each) }, detour);
  const saved = withGoal(goal);
  const { onTrack, shortMinor = 0, metMonths = null, neededMinor = 0 } = saved.projections.goals[at] ?? {};
  const fromSavings = saved.position.moves.find((move) => move.goal === at)?.amountMinor ?? 0;
  const monthly = saved.course.first.pots.find((pot) => pot.goal === at)?.amountMinor ?? 0;
  const details = [
    same >= 0 && t`This takes the place of the goal of that name in your plan.`,
    inMonths > 0 && t`With prices rising, it takes about ${roughly(neededMinor ?? 0)} by ${dateIn(inMonths, saved)}.`,
    fromSavings > 0 &&
      t`${roughly(fromSavings)} would come from savings that your buffer and costly debts do not need.`,
    monthly > 0 && t`It would take ${rupees(monthly)} of this month’s surplus.`,
  ].filter((detail) => detail !== false);
  const objection = objectionTo(inMonths, now, saved);
  if (onTrack) return judged(saved, objection, costsOf(inMonths, now, saved), details);

  const late = [
    t`It would be ${roughly(shortMinor)} short on the day.`,
    metMonths === null
      ? t`At this pace it is not met within ${duration(NORMS.longestMonths)}.`
      : t`At this pace it is met in ${dateIn(metMonths, saved)}.`,
  ].join(' ');
  const amountMinor = toRupee(shortMinor / factor(saved.goals[at]?.returnPercent ?? 0, goal.months), Math.ceil) + 100;
  if (objection === undefined && amountMinor <= saved.position.freeInvestmentsMinor) {
    const sold = withGoal({
      ...goal,
      assets: [...(goal.assets ?? []), { name: goal.name, from: 'investments', amountMinor }],
    });
    const selling = t`Savings and the surplus are not enough. It takes selling about ${roughly(amountMinor)} of investments, with any tax on the gain.`;
    if (sold.projections.goals[at]?.onTrack && objectionTo(inMonths, now, sold) === undefined)
      return judged(sold, undefined, [selling, ...costsOf(inMonths, now, sold)], details);
  }
  return judged(saved, objection === undefined ? late : `${objection} ${late}`, [], details);
}

function bearing({ brief, now, run }: Trial, inMonths: number, detour: Detour, changed = brief): ScenarioFinding {
  const then = run(changed, detour);
  return judged(then, objectionTo(inMonths, now, then), costsOf(inMonths, now, then), []);
}

export function purchase(trial: Trial, { name, amountMinor, inMonths, loan }: Of<'purchase'>): ScenarioFinding {
  if (!loan || loan.downMinor >= amountMinor) return savingFor(trial, { name, targetMinor: amountMinor }, inMonths, {});
  const borrowedMinor = toRupee(
    (amountMinor - loan.downMinor) * factor(trial.brief.assumptions.inflationPercent, inMonths),
  );
  const monthlyMinor = toRupee(emiFor(borrowedMinor, loan.aprPercent, loan.months), Math.ceil);
  const detour = { cost: { inMonths, months: loan.months, monthlyMinor } };
  const found =
    loan.downMinor > 0
      ? savingFor(trial, { name, targetMinor: loan.downMinor }, inMonths, detour)
      : bearing(trial, inMonths, detour);
  const interestMinor = monthlyMinor * loan.months - borrowedMinor;
  const details = [
    ...found.details,
    t`Borrowing ${roughly(borrowedMinor)} at ${loan.aprPercent}% means an EMI of ${rupees(monthlyMinor)} for ${duration(loan.months)}, with about ${roughly(interestMinor)} of interest.`,
  ];
  if (tierOf(loan.aprPercent) !== 'costly') return { ...found, details };
  const costly = t`A loan at ${NORMS.costlyAprPercent}% or more is the kind of debt that the plan clears before anything else.`;
  return judged(found.then, costly, [], details);
}

export function expense(trial: Trial, { monthlyMinor, months }: Of<'expense'>): ScenarioFinding {
  if (months !== null) return bearing(trial, 0, { cost: { inMonths: 0, months, monthlyMinor } });
  const { household } = trial.brief;
  const forGood = {
    ...trial.brief,
    household: { ...household, lifestyleMinor: household.lifestyleMinor + monthlyMinor },
  };
  const found = bearing(trial, 0, {}, forGood);
  return { ...found, details: [...found.details, t`This counts it for life, rising with prices.`] };
}

/** Pay that stops today is what savings and the emergency fund are for, so no move is made first. */
function payStops(
  { brief, now, run }: Trial,
  gapMinor: number,
  unpaid: NonNullable<Detour['unpaid']>,
): ScenarioFinding {
  const { savingsMinor, emergencyFundMinor, investmentsMinor } = brief.household;
  const [cashMinor, costMinor] = [savingsMinor + emergencyFundMinor, gapMinor * unpaid.months];
  const left = (heldMinor: number, ...before: number[]): number =>
    Math.max(0, heldMinor - Math.max(0, costMinor - sum(before)));
  const household = {
    ...brief.household,
    savingsMinor: left(savingsMinor),
    emergencyFundMinor: left(emergencyFundMinor, savingsMinor),
    investmentsMinor: left(investmentsMinor, cashMinor),
  };
  const then = run({ ...brief, household }, { unpaid });
  const covered = costMinor <= cashMinor + investmentsMinor;
  const details = [
    t`Without that pay you are ${rupees(gapMinor)} short each month, which is ${roughly(costMinor)} in ${duration(unpaid.months)}.`,
    t`That is before today’s moves, and with SIPs paused.`,
    ...(costMinor > cashMinor && covered
      ? [t`The other ${roughly(costMinor - cashMinor)} would have to come from investments.`]
      : []),
  ];
  const headline = t`Your savings and emergency fund would last ${duration(Math.floor(cashMinor / gapMinor))} without that pay.`;
  if (covered) return { then, verdict: null, headline, details: [...details, ...costsOf(0, now, then)] };
  const short = t`Even with your investments, ${roughly(costMinor - cashMinor - investmentsMinor)} is missing. Cut spending at once, and talk to your lenders before you miss a payment.`;
  return { then, verdict: 'no', headline, details: [short, ...details] };
}

export function timeOff(trial: Trial, unpaid: Of<'break'>): ScenarioFinding {
  const { brief, now } = trial;
  const person = now.people[unpaid.earner];
  if (!person || person.retired) throw new Error(t`The plan has no such earner at work.`);
  const { inMonths, months } = unpaid;
  const owed = loansOf(brief.household.debts).filter(
    ({ debt }) => inMonths === 0 || (clearedIn(now, debt) ?? Infinity) > inMonths,
  );
  const usual = cashOf(brief.household, owed);
  const cash = { ...usual, incomeMinor: usual.incomeMinor - person.takeHomeMinor };
  const gapMinor = shortfallOf(cash);
  if (gapMinor === 0) {
    const found = bearing(trial, inMonths, { unpaid });
    return {
      ...found,
      details: [...found.details, t`The other income covers your expenses of ${rupees(expensesOf(cash))} a month.`],
    };
  }
  if (inMonths === 0) return payStops(trial, gapMinor, unpaid);
  const found = savingFor(trial, { name: t`Time off`, targetMinor: gapMinor * months }, inMonths, { unpaid });
  const gap = t`Without that pay you are ${rupees(gapMinor)} short each month, which is ${roughly(gapMinor * months)} in ${duration(months)}.`;
  return { ...found, details: [...found.details, gap] };
}
