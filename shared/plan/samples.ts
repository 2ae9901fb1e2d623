import { inEnglish, t } from '../language.ts';
import { GOALS, type GoalKind } from './goals.ts';
import { BLANK, type Goal, type Inputs } from './inputs.ts';

function goal(kind: GoalKind, months: number, targetMinor: number | null): Goal {
  return { kind, name: inEnglish(GOALS[kind].name), months, targetMinor };
}

/** Invented households. Their plans are always practice plans. */
export const SAMPLES = {
  'two-debts': {
    title: () => t`A costly card and a cheap loan`,
    about: () => t`A 41% credit card beside a 9.2% education loan.`,
    inputs: {
      ...BLANK,
      household: {
        ...BLANK.household,
        name: 'Ananya',
        age: 29,
        incomeMinor: 95_000_00,
        essentialsMinor: 38_000_00,
        lifestyleMinor: 22_000_00,
        debts: [
          { name: 'Credit card', kind: 'card', balanceMinor: 1_80_000_00, aprPercent: 41, minimumMinor: 9_000_00 },
          {
            name: 'Education loan',
            kind: 'education',
            balanceMinor: 4_50_000_00,
            aprPercent: 9.2,
            minimumMinor: 9_500_00,
          },
        ],
        investmentsMinor: 1_20_000_00,
        savingsMinor: 40_000_00,
        emergencyFundMinor: 60_000_00,
        healthCoverMinor: 5_00_000_00,
      },
      goals: [goal('clear-cards', 12, null), goal('home-deposit', 72, 10_00_000_00)],
      temperament: { stability: 4, reaction: 'wait', dependants: 1 },
    },
  },
  freelancer: {
    title: () => t`A freelancer with a thin buffer`,
    about: () => t`Uneven income, and under a month of essentials put by.`,
    inputs: {
      ...BLANK,
      household: {
        ...BLANK.household,
        name: 'Kabir',
        age: 34,
        incomeMinor: 78_000_00,
        essentialsMinor: 36_000_00,
        lifestyleMinor: 12_000_00,
        debts: [
          { name: 'Car loan', kind: 'vehicle', balanceMinor: 2_10_000_00, aprPercent: 11.5, minimumMinor: 7_000_00 },
        ],
        investmentsMinor: 2_40_000_00,
        emergencyFundMinor: 21_000_00,
      },
      goals: [goal('emergency-fund', 36, null), goal('retirement', 312, null)],
      temperament: { stability: 1, reaction: 'wait', dependants: 0 },
    },
  },
  wedding: {
    title: () => t`A couple with a wedding ahead`,
    about: () => t`No costly debt, and a wedding 18 months away.`,
    inputs: {
      ...BLANK,
      household: {
        ...BLANK.household,
        name: 'Meera and Rohan',
        age: 30,
        incomeMinor: 1_70_000_00,
        essentialsMinor: 58_000_00,
        lifestyleMinor: 32_000_00,
        debts: [
          { name: 'Home loan', kind: 'home', balanceMinor: 24_00_000_00, aprPercent: 8.4, minimumMinor: 22_000_00 },
        ],
        investmentsMinor: 9_00_000_00,
        savingsMinor: 4_00_000_00,
        emergencyFundMinor: 6_75_000_00,
        lifeCoverMinor: 1_00_00_000_00,
        healthCoverMinor: 10_00_000_00,
      },
      goals: [goal('wedding', 18, 10_00_000_00), goal('retirement', 360, null)],
      temperament: { stability: 5, reaction: 'buy', dependants: 0 },
    },
  },
} satisfies Record<string, { title: () => string; about: () => string; inputs: Inputs }>;
export type SampleId = keyof typeof SAMPLES;
