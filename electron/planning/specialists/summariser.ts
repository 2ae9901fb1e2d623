import { rupees } from '../../../shared/money.ts';
import type { Inputs } from '../../../shared/plan/inputs.ts';
import type { Parts, Point, Summary } from '../../../shared/plan/parts.ts';
import { NORMS, NOTICE } from '../../../shared/plan/rules.ts';
import { duration, listed, monthName } from '../../../shared/plan/wording.ts';
import { FROM_SAVINGS } from './budgeting.ts';
import { spareOf } from './goals.ts';

/** The summariser alone sees everything. */
interface Whole {
  inputs: Inputs;
  parts: Omit<Parts, 'summary'>;
}

export function summarise(whole: Whole): Summary {
  return { narrative: narrate(whole), opportunities: opportunitiesIn(whole).slice(0, 5), notice: NOTICE };
}

function livesOnSavings({ cuts }: Parts['budget']): boolean {
  return cuts.length === 1 && cuts[0]?.name === FROM_SAVINGS;
}

function narrate({ inputs, parts: { budget, ruling, outlook, goals, projections } }: Whole): string {
  const { name } = inputs.household;
  const you = name === '' ? 'You' : `${name}, you`;
  if (livesOnSavings(budget)) {
    return `${you} spend ${rupees(budget.shortfallMinor)} a month more than your pension brings in, and that is what you saved for. By the ${NORMS.withdrawalPercent}% rule your savings and investments can pay it. That is a rule of thumb, so look again when prices or your health change.`;
  }
  if (budget.poolMinor === 0) {
    const gap =
      budget.shortfallMinor > 0
        ? `${rupees(budget.shortfallMinor)} more goes out each month than comes in`
        : 'all that comes in goes out';
    return `${you} have done the hard part, which is to look. At the moment ${gap}, so the first job is to make some room, starting with lifestyle spending. Even a small surplus gives the rest of this plan something to work with.`;
  }
  const { bufferMinor, debtMinor, investMinor } = ruling.allocation;
  const uses = [
    bufferMinor > 0 && `${rupees(bufferMinor)} builds your buffer`,
    debtMinor > 0 && `${rupees(debtMinor)} goes to debt`,
    investMinor > 0 && `${rupees(investMinor)} is invested`,
  ].filter((use) => use !== false);
  const nearest = goals.findIndex((goal) => goal.nearest);
  const [goal, onTrack] = [goals[nearest], projections.goals[nearest]?.onTrack];
  const standing =
    onTrack === null
      ? 'needs a target'
      : onTrack
        ? 'is within reach on these assumptions'
        : 'needs more time or more money';
  return [
    `${you} have ${rupees(budget.poolMinor)} a month to work with, and that is a real start.`,
    `For now, ${listed(uses)}.`,
    outlook.text,
    goal && `Your nearest goal, ${goal.name} by ${monthName(goal.by)}, ${standing}.`,
    outlook.payoff?.months === null
      ? 'Finding more for that debt each month is the change that matters most.'
      : 'Small, steady months are what get you there.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** The most valuable first. The last three apply to everyone. */
function opportunitiesIn({ inputs, parts }: Whole): Point[] {
  const { costlyDebt, emergencyFund, cashFlow, lifeCover, healthCover } = parts.diagnosis;
  const { estimated, comparison } = parts.tax;
  const { retirement } = parts.projections;
  // The other allowances take a loan, a parent or a sale that the household may not have.
  const open = comparison.room.filter(({ id }) => ['80C', 'NPS', '80D'].includes(id));
  const [room] = open.toSorted((a, b) => b.savesMinor - a.savesMinor);
  const { expectedMinor } = retirement.growth;
  const builds =
    expectedMinor > 0
      ? `this plan could build ${rupees(expectedMinor)} by then, if its assumptions hold`
      : 'even a small amount has that long to grow once there is room for it';
  const hasSpare = spareOf(inputs.household.savingsMinor, parts.goals) > 0;
  const fromSavings = hasSpare ? ' Savings that your goals do not need could go towards that today.' : '';
  const found: (Point | false | undefined)[] = [
    parts.budget.shortfallMinor > 0 &&
      !livesOnSavings(parts.budget) && {
        title: 'Get back to level',
        text: `Finding ${rupees(parts.budget.shortfallMinor)} a month stops savings from running down.`,
      },
    costlyDebt.balanceMinor > 0 && {
      title: 'Stop paying costly interest',
      text: `Clearing ${rupees(costlyDebt.balanceMinor)} of costly debt ends ${rupees(costlyDebt.monthlyInterestMinor)} a month of interest.${fromSavings}`,
    },
    emergencyFund.gapMinor > 0 && {
      title: 'Sleep easier with a full buffer',
      text: `Another ${rupees(emergencyFund.gapMinor)} would cover ${NORMS.fullBufferMonths} months of expenses.${costlyDebt.balanceMinor > 0 ? '' : fromSavings}`,
    },
    healthCover.haveMinor === 0 && { title: 'Get health cover', text: healthCover.text },
    lifeCover.gapMinor > 0 &&
      inputs.temperament.dependants > 0 && { title: 'Protect those who rely on you', text: lifeCover.text },
    cashFlow.wants.amountMinor > cashFlow.wants.guideMinor && {
      title: 'Trim lifestyle spending',
      text: `It is ${rupees(cashFlow.wants.amountMinor)} a month, against a guide of ${rupees(cashFlow.wants.guideMinor)}.`,
    },
    !estimated &&
      room &&
      room.savesMinor > 0 && {
        title: 'Use your unused tax room',
        text: `Filling ${rupees(room.unusedMinor)} of unused room could lower your tax by ${rupees(room.savesMinor)} a year.`,
      },
    retirement.months > 0
      ? {
          title: 'Let time work for you',
          text: `Retirement is ${duration(retirement.months)} away, and ${builds}.`,
        }
      : { title: 'Draw on savings at a pace that lasts', text: retirement.text },
    {
      title: 'Pay no more tax than you owe',
      text:
        estimated || comparison.savingMinor === 0
          ? 'Compare the two regimes each year, with your full figures.'
          : `The ${comparison.better} regime costs you ${rupees(comparison.savingMinor)} a year less.`,
    },
    { title: 'Save each rise', text: 'When income goes up, give the plan its share before spending catches up.' },
  ];
  return found.filter((point) => typeof point === 'object');
}
