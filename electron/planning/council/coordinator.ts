import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { Sip } from '../../../shared/plan/inputs.ts';
import type { GoalPlan, Move, Parts, Ruling, Split } from '../../../shared/plan/parts.ts';
import { sum } from '../../../shared/sums.ts';
import { phrase } from '../../../shared/text.ts';
import { apportion } from '../arithmetic/shares.ts';
import type { CouncilSitting } from './course.ts';
import { arithmeticOf, callOf, conflictOf, judgementOf, reasonsFor, type Hearing } from './grounds.ts';
import { ruleGapOf } from './rule-gap.ts';
import { shareLongTerm } from './sips.ts';

interface Slice extends Pick<Parts, 'budget' | 'debt' | 'investing'> {
  /** The simulation's first month, so that the ruling and the timeline cannot differ. */
  sitting: CouncilSitting;
  goals: GoalPlan[];
  sips: Sip[];
  moves: Move[];
  retired: boolean;
}

/** Hears the three specialists, and says how R1 to R4 ruled. It never splits the difference. */
export function coordinate({ sitting, budget, debt, investing, goals, moves, retired, ...slice }: Slice): Ruling {
  const { allocation, payments, scaling } = sitting;
  const asks = { bufferMinor: budget.proposal.bufferMinor, debtMinor: debt.askMinor, investMinor: investing.askMinor };
  const askedMinor = sum(Object.values(asks));
  const pots = sitting.pots.filter(({ amountMinor }) => amountMinor > 0);
  const nearGoalsMinor = sum(pots.map(({ goal, amountMinor }) => (goals[goal]?.inDeposits ? amountMinor : 0)));
  const longTermMinor = allocation.investMinor - nearGoalsMinor;
  const { sips, ...longTerm } = shareLongTerm(longTermMinor, slice.sips, investing.mix);
  const kept = { nearGoalsMinor, longTermMinor, ...longTerm };
  const hearing: Hearing = { ...sitting, budget, asks, askedMinor, loans: debt.debts, investing, kept, retired };

  const rules = sitting.rules.map((rule) => ({ ...rule, arithmetic: arithmeticOf(rule, hearing) }));
  const conflict = conflictOf(hearing);
  const judgement = judgementOf(hearing);
  const ruleGap = ruleGapOf(goals, sitting);
  const gap = ruleGap && phrase(t`No rule covers this.`, ruleGap.conflict, ruleGap.decision);
  const concessions = [
    concession('Budgeting', asks.bufferMinor, allocation.bufferMinor),
    concession('Debt', asks.debtMinor, allocation.debtMinor),
    concession('Investing', asks.investMinor, allocation.investMinor),
  ];
  const said = (...texts: (string | null | false)[]): Ruling['ledger'] =>
    texts.flatMap((text) => (text ? { speaker: 'Coordinator', text } : []));
  const ledger: Ruling['ledger'] = [
    ...said(
      moves.length > 0 &&
        phrase(
          t`The rules apply first to what you hold, and the month is ruled on as it stands after these moves.`,
          ...moves.map(({ title }) => t`${title}.`),
        ),
    ),
    { speaker: 'Budgeting', text: budget.argument },
    { speaker: 'Debt', text: debt.argument },
    { speaker: 'Investing', text: investing.argument },
    ...said(conflict, ...rules.map(({ id, arithmetic }) => `${id}: ${arithmetic}`), judgement, gap),
    ...concessions.map(({ speaker, text }) => ({ speaker, text })),
    ...said(
      t`Ruled: ${rupees(allocation.bufferMinor)} to the buffer, ${rupees(allocation.debtMinor)} to debt and ${rupees(allocation.investMinor)} to investing, of ${rupees(budget.poolMinor)}.`,
    ),
  ];
  return {
    allocation,
    shares: budget.poolMinor === 0 ? null : sharesOf(allocation),
    reasons: reasonsFor(hearing),
    payments,
    goals: pots.map(({ goal, amountMinor }) => ({ goal, name: goals[goal]?.name ?? '', amountMinor })),
    sips,
    investing: kept,
    call: gap ?? callOf(hearing),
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

function concession(
  speaker: 'Budgeting' | 'Debt' | 'Investing',
  askedMinor: number,
  gotMinor: number,
): Ruling['concessions'][number] {
  const differenceMinor = Math.abs(askedMinor - gotMinor);
  const text =
    gotMinor < askedMinor
      ? t`I asked for ${rupees(askedMinor)}, and give up ${rupees(differenceMinor)} of it for now.`
      : askedMinor + gotMinor === 0
        ? t`I asked for nothing, and give up nothing.`
        : t`I asked for ${rupees(askedMinor)} and get ${rupees(gotMinor)}, so I give up nothing.`;
  return { speaker, askedMinor, gotMinor, differenceMinor, text };
}
