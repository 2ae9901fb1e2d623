// Checks on the finished plan. They trust no specialist, and work each total out again from the user's figures.
import { rupees } from '../../../shared/money.ts';
import type { Inputs } from '../../../shared/plan/inputs.ts';
import { partsSchema, type Parts, type Payoff } from '../../../shared/plan/parts.ts';
import type { GuardrailId } from '../../../shared/plan/rules.ts';
import type { GuardrailResult } from '../../../shared/plan/state.ts';
import { duration } from '../../../shared/plan/wording.ts';
import { sum } from '../arithmetic/shares.ts';
import { faultInProse } from './prose.ts';
import { fieldsOf } from './fields.ts';

interface Case {
  inputs: Inputs;
  parts: Parts;
}

type Finding = Omit<GuardrailResult, 'id'>;

function finding(fault: string | false | undefined, otherwise: string): Finding {
  return fault ? { pass: false, detail: fault } : { pass: true, detail: otherwise };
}

function minimumsOf({ household }: Inputs): number {
  return sum(household.debts.map(({ balanceMinor, minimumMinor }) => (balanceMinor && minimumMinor) || 0));
}

/** Before minimums. It is negative if living costs alone exceed income. */
function spareOf({ household }: Inputs): number {
  return (household.incomeMinor ?? 0) - (household.essentialsMinor ?? 0) - (household.lifestyleMinor ?? 0);
}

function withinPool({ parts: { budget, ruling } }: Case): Finding {
  const { bufferMinor, debtMinor, investMinor } = ruling.allocation;
  const { longTermMinor, ...invested } = ruling.investing;
  const totalMinor = bufferMinor + debtMinor + investMinor;
  const working = `${rupees(bufferMinor)} + ${rupees(debtMinor)} + ${rupees(investMinor)} = ${rupees(totalMinor)}, of a pool of ${rupees(budget.poolMinor)}.`;
  const overspent =
    sum(ruling.payments.map(({ amountMinor }) => amountMinor)) > debtMinor ||
    Math.max(sum(Object.values(invested)), invested.nearGoalsMinor + longTermMinor) > investMinor;
  return finding(
    totalMinor > budget.poolMinor ? working : overspent && 'A part’s pieces come to more than the part.',
    working,
  );
}

function wholePercentages({ parts: { ruling, investing } }: Case): Finding {
  const totals = [investing.mix, ...(ruling.shares ? [ruling.shares] : [])].map((shares) => sum(Object.values(shares)));
  const wrong = totals.find((total) => total !== 100);
  const checked = ruling.shares ? 'The split and the asset mix each total 100%.' : 'The asset mix totals 100%.';
  return finding(wrong !== undefined && `A set of percentages totals ${wrong}.`, checked);
}

function reservedAndPositive({ inputs, parts }: Case): Finding {
  // A tax computation takes deductions off as negative lines.
  const negative = fieldsOf({ ...parts, tax: null }).numbers.find(([, value]) => value < 0);
  const minimumsMinor = minimumsOf(inputs);
  const reserved = sum(Object.values(parts.ruling.allocation)) <= Math.max(0, spareOf(inputs) - minimumsMinor);
  const fault = negative
    ? `A figure is negative: ${negative[0]}.`
    : !reserved && 'The plan spends money that the minimums need.';
  return finding(fault, `${rupees(minimumsMinor)} of minimums is taken out before anything is shared.`);
}

function plainProse(whole: Case): Finding {
  const prose = fieldsOf({ ...whole.parts, tax: null }).sentences.join('\n');
  return finding(faultInProse(prose, whole), 'Every figure in the text is in the plan, and only categories are named.');
}

/** A simulation leaves a balance for every month, and its time is where they reach nothing. */
function isSimulated({ months, curve, cleared }: Payoff): boolean {
  const end = curve.indexOf(0);
  return months === null ? end < 0 : end === months && end === curve.length - 1 && cleared.at(-1)?.months === months;
}

function simulatedPayoffs({ parts: { debt, outlook } }: Case): Finding {
  const [asked, ruled] = [debt.payoffs?.[debt.method], outlook.payoff];
  if (!asked && !ruled) return finding(false, 'There is no debt to pay off early.');
  if (!asked || !ruled || asked.curve[0] !== ruled.curve[0])
    return finding('The two payoffs are not of the same debts.', '');
  const time = ({ months }: Payoff): string => (months === null ? 'never' : duration(months));
  const invented = ![...Object.values(debt.payoffs ?? {}), ruled].every(isSimulated);
  return finding(
    invented && 'A payoff time does not match its month-by-month balances.',
    `The debt specialist’s way: ${time(asked)}. The ruling’s: ${time(ruled)}.`,
  );
}

function fitsSchemas({ parts }: Case): Finding {
  const [issue] = partsSchema.safeParse(parts).error?.issues ?? [];
  return finding(
    issue && `${issue.path.join('.')} does not fit: ${issue.message}.`,
    'Every part has the shape that is asked of it.',
  );
}

const CHECKS: Record<GuardrailId, (whole: Case) => Finding> = {
  G1: withinPool,
  G2: wholePercentages,
  G3: reservedAndPositive,
  G4: plainProse,
  G5: simulatedPayoffs,
  G6: fitsSchemas,
};

export function judge(whole: Case): GuardrailResult[] {
  return (Object.keys(CHECKS) as GuardrailId[]).map((id) => {
    try {
      return { id, ...CHECKS[id](whole) };
    } catch {
      // Only a part of the wrong shape can do this, and G6 says which.
      return { id, pass: false, detail: 'It could not be checked.' };
    }
  });
}
