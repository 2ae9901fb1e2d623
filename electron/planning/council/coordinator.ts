import { rupees } from '../../../shared/money.ts';
import type { Budget, DebtCase, GoalPlan, InvestingCase, Mix, Ruling, Split } from '../../../shared/plan/parts.ts';
import { apportion, percentOf } from '../arithmetic/shares.ts';
import { allocate } from './allocation.ts';
import { arithmeticOf, callOf, conflictOf, judgementOf, reasonsFor, type Hearing } from './grounds.ts';
import { ruleGapOf } from './rule-gap.ts';

interface Slice {
  budget: Budget;
  debt: Pick<DebtCase, 'debts' | 'askMinor' | 'method' | 'argument'>;
  investing: InvestingCase;
  nearGoals: GoalPlan[];
}

/** Hears the three specialists, and rules by R1 to R4. It never splits the difference. */
export function coordinate({ budget, debt, investing, nearGoals }: Slice): Ruling {
  const asks = { bufferMinor: budget.proposal.bufferMinor, debtMinor: debt.askMinor, investMinor: investing.askMinor };
  const ruled = allocate({ ...budget, asks, loans: debt.debts, method: debt.method });
  const { allocation, payments, scaling } = ruled;
  const kept = divideInvesting(allocation.investMinor, investing.nearGoalsMinor, investing.mix);
  const askedMinor = asks.bufferMinor + asks.debtMinor + asks.investMinor;
  const hearing: Hearing = { ...ruled, budget, asks, askedMinor, loans: debt.debts, investing, kept };

  const rules = ruled.rules.map((rule) => ({ ...rule, arithmetic: arithmeticOf(rule, hearing) }));
  const conflict = conflictOf(hearing);
  const judgement = judgementOf(hearing);
  const ruleGap = ruleGapOf(nearGoals, hearing);
  const concessions = [
    concession('Budgeting', asks.bufferMinor, allocation.bufferMinor),
    concession('Debt', asks.debtMinor, allocation.debtMinor),
    concession('Investing', asks.investMinor, allocation.investMinor),
  ];
  const rulings = [
    conflict,
    ...rules.map(({ id, arithmetic }) => `${id}: ${arithmetic}`),
    ...(judgement === null ? [] : [judgement]),
    ...(ruleGap ? [`Rule gap: ${ruleGap.conflict} ${ruleGap.decision}`] : []),
  ];
  const ledger: Ruling['ledger'] = [
    { speaker: 'Budgeting', text: budget.argument },
    { speaker: 'Debt', text: debt.argument },
    { speaker: 'Investing', text: investing.argument },
    ...rulings.map((text) => ({ speaker: 'Coordinator' as const, text })),
    ...concessions.map(({ speaker, text }) => ({ speaker, text })),
    {
      speaker: 'Coordinator',
      text: `Ruled: ${rupees(allocation.bufferMinor)} to the buffer, ${rupees(allocation.debtMinor)} to debt and ${rupees(allocation.investMinor)} to investing, of ${rupees(budget.poolMinor)}.`,
    },
  ];
  return {
    allocation,
    shares: budget.poolMinor === 0 ? null : sharesOf(allocation),
    reasons: reasonsFor(hearing),
    payments,
    investing: kept,
    call: ruleGap ? `No rule covers this. ${ruleGap.conflict} ${ruleGap.decision}` : callOf(hearing),
    conflict,
    askedMinor,
    rules,
    scaling,
    judgement,
    ruleGap,
    concessions,
    ledger,
  };
}

function sharesOf({ bufferMinor, debtMinor, investMinor }: Split): Ruling['shares'] {
  const [bufferPercent, debtPercent, investPercent] = apportion(100, [bufferMinor, debtMinor, investMinor]);
  return { bufferPercent, debtPercent, investPercent };
}

function divideInvesting(investMinor: number, neededSoonMinor: number, mix: Mix): Ruling['investing'] {
  const nearGoalsMinor = Math.min(investMinor, neededSoonMinor);
  const longTermMinor = investMinor - nearGoalsMinor;
  const [equityMinor, goldMinor] = [
    percentOf(longTermMinor, mix.equityPercent),
    percentOf(longTermMinor, mix.goldPercent),
  ];
  return { nearGoalsMinor, longTermMinor, equityMinor, goldMinor, debtMinor: longTermMinor - equityMinor - goldMinor };
}

function concession(
  speaker: 'Budgeting' | 'Debt' | 'Investing',
  askedMinor: number,
  gotMinor: number,
): Ruling['concessions'][number] {
  const differenceMinor = Math.abs(askedMinor - gotMinor);
  const asked = `I asked for ${rupees(askedMinor)}`;
  const text =
    gotMinor < askedMinor
      ? `${asked}, and give up ${gotMinor === 0 ? 'all of it' : rupees(differenceMinor)} for now.`
      : askedMinor + gotMinor === 0
        ? 'I asked for nothing, and give up nothing.'
        : `${asked} and get ${gotMinor === askedMinor ? 'it' : rupees(gotMinor)}, so I give up nothing.`;
  return { speaker, askedMinor, gotMinor, differenceMinor, text };
}
