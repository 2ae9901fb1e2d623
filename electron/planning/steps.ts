import { t } from '../../shared/language.ts';
import type { HouseholdDraft } from '../../shared/plan/inputs.ts';
import { stepNames, STEPS, type FinancialState, type Step, type StepStatus } from '../../shared/plan/state.ts';
import { listed } from '../../shared/plan/wording.ts';

type Progress = Pick<FinancialState, 'inputs' | 'cleared'>;

/** The names of the figures that are not given yet. */
function unknown(figures: [name: string, figure: number | null][]): string[] {
  return figures.flatMap(([name, figure]) => (figure === null ? name : []));
}

function missingFrom({ age, status, incomeMinor, essentialsMinor, lifestyleMinor, debts }: HouseholdDraft): string[] {
  const own = unknown([
    [t`your age`, age],
    [status === 'retired' ? t`your pension` : t`your income`, incomeMinor],
    [t`your essentials`, essentialsMinor],
    [t`your lifestyle spending`, lifestyleMinor],
  ]);
  const owed = debts.flatMap(({ name, balanceMinor, aprPercent, minimumMinor }) => {
    const figures = unknown([
      [t`balance`, balanceMinor],
      ['APR', aprPercent],
      [t`minimum`, minimumMinor],
    ]);
    return figures.length > 0 ? t`the ${listed(figures)} of ${name}` : [];
  });
  return [...own, ...owed];
}

/** Why a step cannot be cleared, whatever those before it say. */
function lackOf(step: Step, { household, goals }: Progress['inputs']): string | null {
  if (step === 'goals') return goals.length === 0 ? t`Choose at least one goal.` : null;
  const missing = step === 'household' ? missingFrom(household) : [];
  return missing.length > 0 ? t`Give ${listed(missing)}.` : null;
}

/** A step that was cleared opens again if a figure that it needs is taken away, and blocks those after it until that is back. */
export function stepsOf({ inputs, cleared }: Progress): StepStatus[] {
  let blocker: string | undefined;
  return STEPS.map((step, index) => {
    if (blocker !== undefined) return { step, status: 'blocked', because: blocker };
    const lack = lackOf(step, inputs);
    if (lack === null && index < cleared) return { step, status: 'cleared', because: null };
    blocker =
      step === 'diagnosis'
        ? t`Nothing further is worked out until you have read the diagnosis and said to proceed.`
        : t`Finish ${stepNames()[step]} first.` + (lack === null ? '' : ` ${lack}`);
    return { step, status: 'open', because: lack };
  });
}
