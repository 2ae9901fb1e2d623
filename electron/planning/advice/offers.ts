// What the user has set aside or invested is theirs to use or not. Each use is offered with its cost.
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { PayoffOption } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { listed, roughly } from '../../../shared/plan/wording.ts';
import { sum } from '../../../shared/sums.ts';
import { phrase } from '../../../shared/text.ts';
import { expensesOf } from '../arithmetic/cash.ts';
import { factor, toRupee } from '../arithmetic/growth.ts';
import { inOrder, inTier, yearlyCostPercent, type PlannedLoan } from '../arithmetic/loans.ts';
import type { Foresight } from '../foresight.ts';

/** A new loan is worth its fees and trouble for a debt from this APR, that would otherwise take longer than this. */
const REPLACEABLE = { aprPercent: 20, months: 6 };
/** A buffer that pay would take longer than this to fill is offered help. */
const SLOW_BUFFER_MONTHS = 12;

const yearOf = (minor: number, percent: number): number => toRupee((minor * percent) / 100);
const owedOn = (loans: PlannedLoan[]): number => sum(loans.map(({ balanceMinor }) => balanceMinor));
const namesOf = (some: { name: string }[]): string => listed(some.map(({ name }) => name));

function costOfSelling(): string {
  return t`Selling may bring an exit load, and tax on the gain: for equity, up to ${NORMS.longGainsTaxPercent}% after a year and ${NORMS.shortGainsTaxPercent}% before.`;
}

/** Up to `heldMinor`, paid to the dearest debts first. */
function repaying(
  loans: PlannedLoan[],
  heldMinor: number,
): { amountMinor: number; savesMinor: number; freesMinor: number; names: string } {
  let leftMinor = heldMinor;
  const paid = loans.flatMap((loan) => {
    const minor = Math.min(leftMinor, loan.balanceMinor);
    leftMinor -= minor;
    const freesMinor = minor === loan.balanceMinor ? loan.minimumMinor : 0;
    const name = minor === loan.balanceMinor ? loan.name : t`part of ${loan.name}`;
    return minor > 0 ? { name, savesMinor: yearOf(minor, yearlyCostPercent(loan)), freesMinor } : [];
  });
  return {
    amountMinor: heldMinor - leftMinor,
    savesMinor: sum(paid.map((each) => each.savesMinor)),
    freesMinor: sum(paid.map((each) => each.freesMinor)),
    names: namesOf(paid),
  };
}

/** Alternatives, each as large as its source allows. */
function againstDebt(costly: PlannedLoan[], { position, goals, assumptions, course }: Foresight): PayoffOption[] {
  const offer = (
    from: PayoffOption['from'],
    [heldMinor, spareMinor = heldMinor]: [number, number?],
    earnsPercent: number,
    words: (amount: string, names: string, leftMinor: number) => [title: string, cost: string],
    loans = costly,
  ): PayoffOption[] => {
    const { amountMinor, savesMinor, freesMinor, names } = repaying(loans, Math.max(0, spareMinor));
    if (amountMinor === 0) return [];
    const [costsMinor, leftMinor] = [yearOf(amountMinor, earnsPercent), heldMinor - amountMinor];
    const [title, cost] = words(rupees(amountMinor), names, leftMinor);
    const weighed =
      from === 'loan'
        ? t`On today’s balance, a year’s interest would fall from about ${roughly(savesMinor)} to ${roughly(costsMinor)}.`
        : t`Over a year that sum costs about ${roughly(savesMinor)} as debt, and is assumed to earn ${roughly(costsMinor)}.`;
    const frees = from !== 'loan' && freesMinor > 0 && t`It would free ${rupees(freesMinor)} of minimums each month.`;
    return [
      { from, amountMinor, savesMinor, freesMinor, costsMinor, leftMinor, title, text: phrase(weighed, frees, cost) },
    ];
  };
  const assigned = goals.filter((goal) => goal.assigned.savingsMinor + goal.assigned.investmentsMinor > 0);
  const lingering = costly.filter(
    ({ debt, aprPercent }) =>
      aprPercent >= REPLACEABLE.aprPercent &&
      (course.cleared.find((each) => each.debt === debt)?.months ?? Infinity) > REPLACEABLE.months,
  );
  return [
    ...offer('investments', [position.freeInvestmentsMinor], assumptions.returnPercent, (amount, names) => [
      t`You could sell ${amount} of investments to pay off ${names}`,
      costOfSelling(),
    ]),
    ...offer(
      'fund',
      [position.fundMinor, position.fundMinor - position.lastCashMinor],
      NORMS.depositReturnPercent,
      (amount, names, leftMinor) => [
        t`You could use ${amount} of your emergency fund to pay off ${names}`,
        t`The fund would fall to ${rupees(leftMinor)} until it is rebuilt, so do it only if your income is secure.`,
      ],
    ),
    ...offer('assigned', [sum(position.pots)], assumptions.returnPercent, (amount, names) => [
      t`You could use ${amount} that is kept for ${namesOf(assigned)} to pay off ${names}`,
      t`It would have to be saved again, and the date may move.`,
    ]),
    ...offer(
      'loan',
      [owedOn(lingering)],
      NORMS.replacementAprPercent,
      (amount, names) => [
        t`You could ask for a cheaper loan of ${amount} to replace ${names}`,
        t`That takes a loan at about ${NORMS.replacementAprPercent}%. Count its fees, check that its EMI fits your month, and do not borrow again on what you have cleared.`,
      ],
      lingering,
    ),
  ];
}

/** Investments for a slow buffer and for late goals. No rupee is offered twice. */
function fromInvestments({ position, course, goals, waiting, projections, assumptions }: Foresight): PayoffOption[] {
  const offers: PayoffOption[] = [];
  let leftMinor = position.freeInvestmentsMinor;
  const offer = (wantedMinor: number, title: (amount: string) => string): void => {
    const amountMinor = Math.min(leftMinor, wantedMinor);
    if (amountMinor <= 0) return;
    leftMinor -= amountMinor;
    const costsMinor = yearOf(amountMinor, assumptions.returnPercent);
    const text = phrase(
      t`It would no longer count towards retirement, where it is assumed to earn ${roughly(costsMinor)} a year.`,
      costOfSelling(),
    );
    offers.push({
      from: 'investments',
      amountMinor,
      savesMinor: 0,
      costsMinor,
      leftMinor,
      title: title(rupees(amountMinor)),
      text,
    });
  };
  if ((course.bufferMonths ?? Infinity) > SLOW_BUFFER_MONTHS) {
    const gapMinor = position.bufferTargetMinor - position.fundMinor;
    offer(gapMinor, (amount) => t`You could move ${amount} of investments to your emergency fund`);
  }
  for (const at of course.pots.keys()) {
    const [goal, projected] = [goals[at], projections.goals[at]];
    if (!goal || !projected || waiting.includes(at)) continue;
    if (!projections.retirement.onTrack && goal.priority !== 'high') continue;
    const wantedMinor = toRupee(projected.shortMinor / factor(goal.returnPercent, goal.months), Math.ceil);
    offer(wantedMinor, (amount) => t`You could assign ${amount} of investments to ${goal.name}`);
  }
  return offers;
}

function fromLargeFund({ position: { fundMinor, bufferTargetMinor, cash } }: Foresight): PayoffOption[] {
  const amountMinor = fundMinor - bufferTargetMinor;
  if (amountMinor <= NORMS.fullBufferMonths * expensesOf(cash)) return [];
  const title = t`You could free ${rupees(amountMinor)} of your emergency fund`;
  const text = t`It would still hold ${rupees(bufferTargetMinor)}, though less than now for a long emergency. Enter the rest as savings, and the plan will put it to use.`;
  return [{ from: 'fund', amountMinor, savesMinor: 0, costsMinor: 0, leftMinor: bufferTargetMinor, title, text }];
}

export function offersFor(foresight: Foresight): PayoffOption[] {
  const costly = inOrder(inTier(foresight.position.loans, 'costly'), 'avalanche');
  return costly.length > 0
    ? againstDebt(costly, foresight)
    : [...fromLargeFund(foresight), ...fromInvestments(foresight)];
}
