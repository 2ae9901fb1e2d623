// What the household gave, what it aims for, and where it stands.
import { rupees } from '../../../shared/money.ts';
import { REACTIONS, type Draft } from '../../../shared/plan/inputs.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { counted } from '../../../shared/plan/wording.ts';
import { heading, list, numeric, paragraph, table, total, type Block } from './document.ts';

export function householdOf({ inputs: { household, temperament }, origins, sample }: DesignedState): Block[] {
  const { age, status, debts } = household;
  const row = (name: string, field: keyof Draft, value: string): string[] => [
    name,
    value,
    origins[field] ?? (sample ? 'The sample, or your change to it' : 'Given by you'),
  ];
  const amount = (name: string, field: keyof Draft & `${string}Minor`): string[] =>
    row(name, field, rupees(household[field] ?? 0));
  return [
    heading(2, 'Household'),
    table(
      ['Figure', numeric('Value'), 'Where it came from'],
      [
        row('Age', 'age', `${String(age)}, ${status}`),
        amount(status === 'retired' ? 'Pension a month' : 'Income a month', 'incomeMinor'),
        amount('Essentials a month', 'essentialsMinor'),
        amount('Lifestyle a month', 'lifestyleMinor'),
        row('Debts', 'debts', debts.length === 0 ? 'None' : counted(debts.length, 'debt')),
        amount('Investments', 'investmentsMinor'),
        amount('Savings', 'savingsMinor'),
        amount('Emergency fund', 'emergencyFundMinor'),
        amount('Life cover', 'lifeCoverMinor'),
        amount('Health cover', 'healthCoverMinor'),
      ],
    ),
    paragraph(
      `Income stability: ${temperament.stability} out of ${NORMS.topStability}. Dependants: ${temperament.dependants}. ` +
        `After a sharp fall: ${REACTIONS[temperament.reaction].toLowerCase()}.`,
    ),
  ];
}

export function goalsOf({ parts: { goals } }: DesignedState): Block[] {
  return [
    heading(2, 'Goals'),
    ...goals.flatMap(({ name, nearest, statement, smart }) => [
      heading(3, nearest ? `${name} (nearest)` : name),
      list([
        { lead: 'Specific.', text: statement },
        { lead: 'Measurable.', text: smart.measurable },
        { lead: 'Achievable.', text: smart.achievable },
        { lead: 'Relevant.', text: smart.relevant },
        { lead: 'Time-bound.', text: smart.timeBound },
      ]),
    ]),
  ];
}

export function diagnosisOf({ parts: { diagnosis } }: DesignedState): Block[] {
  const { risk, liquidity, cashFlow, emergencyFund, lifeCover, healthCover, costlyDebt } = diagnosis;
  const flows = { Needs: cashFlow.needs, Wants: cashFlow.wants, Savings: cashFlow.savings };
  return [
    heading(2, 'Diagnosis'),
    heading(3, `Risk profile: ${risk.profile}`),
    table(
      ['Factor', numeric('Points'), 'Why'],
      [
        ...risk.factors.map(({ name, points, outOf, why }) => [name, `${points} of ${outOf}`, why]),
        total('Score', `${risk.score} of ${NORMS.topScore}`, ''),
      ],
    ),
    heading(3, 'Cash flow'),
    paragraph(cashFlow.text),
    table(
      ['Each month', numeric('Amount'), numeric('Of income'), numeric('Guide'), numeric('Guide’s share')],
      Object.entries(flows).map(([name, { amountMinor, sharePercent, guideMinor, guidePercent }]) => [
        name,
        rupees(amountMinor),
        `${sharePercent}%`,
        rupees(guideMinor),
        `${guidePercent}%`,
      ]),
    ),
    heading(3, 'Gaps'),
    list([
      { lead: `Liquidity risk: ${liquidity.risk}.`, text: liquidity.text },
      { lead: 'Emergency fund.', text: emergencyFund.text },
      { lead: 'Life cover.', text: lifeCover.text },
      { lead: 'Health cover.', text: healthCover.text },
      { lead: 'Costly debt.', text: costlyDebt.text },
    ]),
  ];
}
