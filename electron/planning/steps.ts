import type { Draft } from '../../shared/plan/inputs.ts';
import { STEPS, type FinancialState, type Step, type StepStatus } from '../../shared/plan/state.ts';
import { listed } from '../../shared/plan/wording.ts';

const ORDER = Object.keys(STEPS) as Step[];

type Progress = Pick<FinancialState, 'inputs' | 'cleared'>;

function unknown(figures: Record<string, number | null>): string[] {
  return Object.keys(figures).filter((what) => figures[what] === null);
}

function missingFrom({ age, status, incomeMinor, essentialsMinor, lifestyleMinor, debts }: Draft): string[] {
  const own = unknown({
    'your age': age,
    [status === 'retired' ? 'your pension' : 'your income']: incomeMinor,
    'your essentials': essentialsMinor,
    'your lifestyle spending': lifestyleMinor,
  });
  const owed = debts.flatMap(({ name, balanceMinor, aprPercent, minimumMinor }) => {
    const figures = unknown({ balance: balanceMinor, APR: aprPercent, minimum: minimumMinor });
    return figures.length > 0 ? `the ${listed(figures)} of ${name}` : [];
  });
  return [...own, ...owed];
}

/** Why a step cannot be cleared, whatever those before it say. */
function lackOf(step: Step, { household, goals }: Progress['inputs']): string | null {
  if (step === 'goals') return goals.length === 0 ? 'Choose at least one goal.' : null;
  const missing = step === 'household' ? missingFrom(household) : [];
  return missing.length > 0 ? `Give ${listed(missing)}.` : null;
}

/** A step that was cleared opens again if a figure that it needs is taken away, and blocks those after it until that is back. */
export function stepsOf({ inputs, cleared }: Progress): StepStatus[] {
  let blocker: string | undefined;
  return ORDER.map((step, index) => {
    if (blocker !== undefined) return { step, status: 'blocked', because: blocker };
    const lack = lackOf(step, inputs);
    if (lack === null && index < cleared) return { step, status: 'cleared', because: null };
    blocker =
      step === 'diagnosis'
        ? 'Nothing further is worked out until you have read the diagnosis and said to proceed.'
        : `Finish ${STEPS[step]} first.${lack === null ? '' : ` ${lack}`}`;
    return { step, status: 'open', because: lack };
  });
}
