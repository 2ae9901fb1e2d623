// Checks on the finished plan. They trust no specialist, and work each total out again from the user's figures.
import { inEnglish, t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { Inputs } from '../../../shared/plan/inputs.ts';
import { partsSchema, type Parts, type Payoff } from '../../../shared/plan/parts.ts';
import type { GuardrailId } from '../../../shared/plan/rules.ts';
import type { GuardrailResult } from '../../../shared/plan/state.ts';
import { duration } from '../../../shared/plan/wording.ts';
import { sum, sumAmounts } from '../../../shared/sums.ts';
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

/** What is owed on each debt after today's moves. */
function balancesOf({ inputs, parts }: Case): number[] {
  return inputs.household.debts.map(
    ({ balanceMinor }, at) => (balanceMinor ?? 0) - sumAmounts(parts.today.moves.filter(({ debt }) => debt === at)),
  );
}

/** Before minimums. It is negative if living costs alone exceed income. */
function spareOf({ household: { incomeMinor, essentialsMinor, lifestyleMinor, yearly } }: Inputs): number {
  return (incomeMinor ?? 0) - (essentialsMinor ?? 0) - (lifestyleMinor ?? 0) - sumAmounts(yearly) / 12;
}

function withinPool(whole: Case): Finding {
  const { budget, ruling, today, goals } = whole.parts;
  const { bufferMinor, debtMinor, investMinor } = ruling.allocation;
  const { longTermMinor, ...invested } = ruling.investing;
  const totalMinor = bufferMinor + debtMinor + investMinor;
  const working = t`${rupees(bufferMinor)} + ${rupees(debtMinor)} + ${rupees(investMinor)} = ${rupees(totalMinor)}, of a pool of ${rupees(budget.poolMinor)}.`;
  if (totalMinor > budget.poolMinor) return finding(working, '');
  const overspent =
    sumAmounts(ruling.payments) > debtMinor ||
    Math.max(sum(Object.values(invested)), invested.nearGoalsMinor + longTermMinor, sumAmounts(ruling.goals)) >
      investMinor ||
    sum(ruling.sips.map(({ thenMinor }) => thenMinor)) > invested.sipsMinor;
  if (overspent) return finding(t`A part’s pieces come to more than the part.`, '');
  const { savingsMinor, investmentsMinor } = whole.inputs.household;
  const usedMinor = sumAmounts(today.moves) + today.keptMinor + sum(goals.map(({ assigned }) => assigned.savingsMinor));
  const uses = t`${rupees(usedMinor)} of ${rupees(savingsMinor)} in savings is moved, kept or assigned.`;
  const twice =
    usedMinor > savingsMinor || sum(goals.map(({ assigned }) => assigned.investmentsMinor)) > investmentsMinor;
  return finding(twice && uses, savingsMinor > 0 ? `${working} ${uses}` : working);
}

function wholePercentages({ parts: { ruling, investing } }: Case): Finding {
  const totals = [investing.mix, ...(ruling.shares ? [ruling.shares] : [])].map((shares) => sum(Object.values(shares)));
  const wrong = totals.find((total) => total !== 100);
  const checked = ruling.shares ? t`The split and the asset mix each total 100%.` : t`The asset mix totals 100%.`;
  return finding(wrong !== undefined && t`A set of percentages totals ${wrong}.`, checked);
}

function reservedAndPositive(whole: Case): Finding {
  const { inputs, parts } = whole;
  const balances = balancesOf(whole);
  // A tax computation takes deductions off as negative lines.
  const figures = fieldsOf({ ...parts, tax: null, balanceMinor: balances }).numbers;
  const negative = figures.find(([, value]) => value < 0);
  const minimumsMinor = sum(inputs.household.debts.map(({ minimumMinor }, at) => (balances[at] && minimumMinor) || 0));
  const reserved = sum(Object.values(parts.ruling.allocation)) <= Math.max(0, spareOf(inputs) - minimumsMinor);
  const fault = negative
    ? t`A figure is negative: ${negative[0]}.`
    : !reserved && t`The plan spends money that the minimums or the yearly bills need.`;
  return finding(fault, t`${rupees(minimumsMinor)} of minimums is taken out before anything is shared.`);
}

function plainProse(whole: Case): Finding {
  const prose = fieldsOf({ ...whole.parts, tax: null }).sentences.join('\n');
  const fault = inEnglish(() => faultInProse(prose, whole));
  return finding(fault, t`Every figure in the text is in the plan, and only categories are named.`);
}

/** A simulation leaves a balance for every month, and its time is where they reach nothing. */
function isSimulated({ months, curve, cleared }: Payoff): boolean {
  const end = curve.indexOf(0);
  return months === null ? end < 0 : end === months && end === curve.length - 1 && cleared.at(-1)?.months === months;
}

function simulatedPayoffs({ parts: { debt, outlook } }: Case): Finding {
  const [asked, ruled] = [debt.payoffs?.[debt.method], outlook.payoff];
  if (!asked && !ruled) return finding(false, t`There is no debt to pay off early.`);
  if (!asked || !ruled || asked.curve[0] !== ruled.curve[0])
    return finding(t`The two payoffs are not of the same debts.`, '');
  const time = ({ months }: Payoff): string => (months === null ? t`never` : duration(months));
  const invented = ![...Object.values(debt.payoffs ?? {}), ruled].every(isSimulated);
  return finding(
    invented && t`A payoff time does not match its month-by-month balances.`,
    t`The debt specialist’s way: ${time(asked)}. The ruling’s: ${time(ruled)}.`,
  );
}

function fitsSchemas({ parts }: Case): Finding {
  const [issue] = partsSchema.safeParse(parts).error?.issues ?? [];
  return finding(
    issue && t`${issue.path.join('.')} does not fit: ${issue.message}.`,
    t`Every part has the shape that is asked of it.`,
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
      return { id, pass: false, detail: t`It could not be checked.` };
    }
  });
}
