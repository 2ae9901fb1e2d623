// What the household gave, and where it stands.
import { spokenLocale, t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { peopleOf } from '../../../shared/plan/earners.ts';
import type { HouseholdDraft } from '../../../shared/plan/inputs.ts';
import type { Block } from '../../../shared/plan/report.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { profileName } from '../../../shared/plan/wording.ts';
import { heading, list, numeric, paragraph, passageOf, section, table, total } from './document.ts';

export function householdOf(state: DesignedState): Block[] {
  const { household, temperament } = state.inputs;
  const { age, status } = household;
  const originOf = (field: keyof HouseholdDraft): string => {
    if (state.sample) return t`The sample, or your change to it`;
    return household[field] ? t`Given by you` : t`None given`;
  };
  const row = (name: string, field: keyof HouseholdDraft, value: string): string[] => [
    name,
    value,
    state.origins[field] ?? originOf(field),
  ];
  const amount = (name: string, field: keyof HouseholdDraft & `${string}Minor`): string[] =>
    row(name, field, rupees(household[field] ?? 0));
  const reaction = { sell: t`sell`, wait: t`wait it out`, buy: t`buy more` }[temperament.reaction];
  return [
    heading(2, t`Your household, before today’s moves`),
    table(
      [t`Figure`, numeric(t`Value`), t`Where it came from`],
      [
        row(t`Age`, 'age', status === 'retired' ? t`${age ?? 0}, retired` : t`${age ?? 0}, working`),
        amount(status === 'retired' ? t`Pension a month` : t`Income a month`, 'incomeMinor'),
        amount(t`Essentials a month`, 'essentialsMinor'),
        amount(t`Lifestyle a month`, 'lifestyleMinor'),
        amount(t`Savings`, 'savingsMinor'),
        amount(t`Emergency fund`, 'emergencyFundMinor'),
        amount(t`Investments`, 'investmentsMinor'),
        amount(t`EPF, PPF and NPS`, 'retirementFundsMinor'),
        amount(t`Life cover`, 'lifeCoverMinor'),
        amount(t`Health cover`, 'healthCoverMinor'),
      ],
    ),
    paragraph(
      t`Income stability: ${temperament.stability} out of ${NORMS.topStability}. Dependants: ${temperament.dependants}. After a sharp fall: ${reaction}.`,
    ),
    ...listsOf(state),
  ];
}

function listsOf({ inputs, origins }: DesignedState): Block[] {
  const { earners, debts, yearly, oneOffs } = inputs.household;
  const dated = (options: Intl.DateTimeFormatOptions, date: string | number): string =>
    new Date(date).toLocaleDateString(spokenLocale(), { ...options, timeZone: 'UTC' });
  const listOf = (
    title: string,
    field: keyof HouseholdDraft,
    [name = '', ...figures]: string[],
    rows: string[][],
  ): Block[] => {
    const origin = rows.length > 0 && origins[field];
    return section(3, title, [...(origin ? [paragraph(origin)] : []), table([name, ...figures.map(numeric)], rows)]);
  };
  return [
    ...listOf(
      t`Earners`,
      'earners',
      [t`Name`, t`Age`, t`Stops work at`, t`Take-home pay`, t`Bonus a year`, t`EPF and NPS a month`, t`Life cover`],
      (earners.length > 0 ? peopleOf(inputs) : []).map((person) => [
        person.name,
        String(person.age),
        person.retired ? t`Retired` : String(person.retirementAge),
        rupees(person.takeHomeMinor),
        rupees(person.bonusMinor),
        rupees(person.epfMinor + person.npsMinor + person.employerMinor),
        rupees(person.lifeCoverMinor),
      ]),
    ),
    ...listOf(
      t`Debts`,
      'debts',
      [t`Debt`, t`Owed today`, t`APR`, t`Minimum`],
      debts.map(({ name, balanceMinor, aprPercent, minimumMinor }) => [
        name,
        rupees(balanceMinor ?? 0),
        `${aprPercent ?? 0}%`,
        rupees(minimumMinor ?? 0),
      ]),
    ),
    ...listOf(
      t`Yearly bills`,
      'yearly',
      [t`Name`, t`A year`, t`Falls due`, t`Years left`],
      yearly.map(({ name, amountMinor, month, years }) => [
        name,
        rupees(amountMinor),
        month === null ? t`In parts` : dated({ month: 'long' }, Date.UTC(2000, month - 1)),
        years === null ? t`For life` : String(years),
      ]),
    ),
    ...listOf(
      t`One-off spending, which the plan leaves out`,
      'oneOffs',
      [t`Name`, t`Amount`, t`When`],
      oneOffs.map(({ name, amountMinor, date }) => [name, rupees(amountMinor), dated({ dateStyle: 'medium' }, date)]),
    ),
  ];
}

export function diagnosisOf({ parts: { diagnosis } }: DesignedState): Block[] {
  const { risk, liquidity, cashFlow, emergencyFund, lifeCover, healthCover, costlyDebt } = diagnosis;
  const flows = [
    [t`Needs`, cashFlow.needs],
    [t`Wants`, cashFlow.wants],
    [t`Savings`, cashFlow.savings],
  ] as const;
  const level = { high: t`high`, medium: t`medium`, low: t`low` }[liquidity.risk];
  const gaps = [
    { title: t`Liquidity risk: ${level}`, text: liquidity.text },
    { title: t`Emergency fund`, text: emergencyFund.text },
    ...lifeCover.map(({ name, text }) => ({ title: name === '' ? t`Life cover` : t`Life cover for ${name}`, text })),
    { title: t`Health cover`, text: healthCover.text },
    { title: t`Costly debt`, text: costlyDebt.text },
  ];
  return [
    heading(2, t`Diagnosis`),
    heading(3, t`Risk profile: ${profileName(risk.profile)}`),
    table(
      [t`Factor`, numeric(t`Points`), t`Why`],
      [
        ...risk.factors.map(({ name, points, outOf, why }) => [name, `${points} / ${outOf}`, why]),
        total(t`Score`, `${risk.score} / ${NORMS.topScore}`, ''),
      ],
    ),
    heading(3, t`Cash flow`),
    paragraph(cashFlow.text),
    table(
      [t`Each month`, ...[t`Amount`, t`Of income`, t`Guide`, t`Guide’s share`].map(numeric)],
      flows.map(([name, { amountMinor, sharePercent, guideMinor, guidePercent }]) => [
        name,
        rupees(amountMinor),
        `${sharePercent}%`,
        rupees(guideMinor),
        `${guidePercent}%`,
      ]),
    ),
    heading(3, t`Gaps`),
    list(gaps.map(passageOf)),
  ];
}
