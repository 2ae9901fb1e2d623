// The ruling as things to do each month, the most pressing first.
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { Parts, Point, Ruling } from '../../../shared/plan/parts.ts';
import { listed, monthName, roughly } from '../../../shared/plan/wording.ts';
import { phrase } from '../../../shared/text.ts';
import { expensesOf } from '../arithmetic/cash.ts';
import { SIP_STEP_MINOR } from '../council/sips.ts';
import type { Foresight } from '../foresight.ts';

export type Ruled = Pick<Parts, 'diagnosis' | 'today' | 'budget' | 'debt' | 'investing' | 'ruling'>;

function shortfall({ budget }: Ruled): Point[] {
  const drawn = budget.cuts.find(({ from }) => from === 'savings');
  const cuts = budget.cuts.filter((cut) => cut !== drawn);
  const points = [
    drawn && {
      title: t`Draw ${rupees(drawn.amountMinor)} a month from your savings`,
      text: t`Take it from deposits and fixed income, and top those up from equity after good years. Raise your spending by no more than prices rise.`,
    },
    ...cuts.map(({ from, amountMinor, text }) => ({
      title:
        from === 'elsewhere'
          ? t`Find ${rupees(amountMinor)} more a month`
          : t`Spend ${rupees(amountMinor)} less a month`,
      text,
    })),
  ];
  return points.filter((point) => point !== undefined);
}

/** Closing today's gap is not enough where a level pension will fall behind prices. */
function spendingCeiling(
  { budget }: Ruled,
  { position: { cash }, projections: { retirement } }: Foresight,
): Point | false {
  const { safeSpendingMinor = 0, safeDrawMinor = 0 } = retirement.simulation ?? {};
  const afterCutsMinor = expensesOf(cash) - cash.minimumsMinor - budget.shortfallMinor;
  if (retirement.months > 0 || safeDrawMinor > 0 || afterCutsMinor <= safeSpendingMinor + 100_00) return false;
  return {
    title: t`For the long run, aim to live on ${rupees(safeSpendingMinor)} a month, and save the rest`,
    text: t`Prices will rise faster than your income. That is the spending which can keep up with them for life, yearly bills included.`,
  };
}

function debts({ debt: { debts: owed }, ruling }: Ruled): Point[] {
  const extraFor = (at: number): number => ruling.payments.find(({ debt }) => debt === at)?.amountMinor ?? 0;
  return owed
    .toSorted((a, b) => b.aprPercent - a.aprPercent)
    .map(({ debt, name, kind, minimumMinor, purchasesMinor, monthlyInterestMinor }) => {
      const extraMinor = extraFor(debt);
      const onCard = phrase(
        purchasesMinor
          ? t`Pay each month’s new purchases too, about ${rupees(purchasesMinor)}, which are already in your spending.`
          : t`Pay any new purchases too, on top of this.`,
        t`Interest with GST is ${rupees(monthlyInterestMinor)} this month. Hold the payment level even when the statement asks for less.`,
      );
      const onLoan =
        extraMinor > 0
          ? t`Ask the lender to put the extra against the principal, and whether there is a charge.`
          : t`With a bank or a finance company, a missed payment brings a fee and marks your credit record.`;
      return {
        title:
          extraMinor > 0
            ? t`Pay ${name} its ${rupees(minimumMinor)}, and ${rupees(extraMinor)} extra`
            : t`Pay ${name} its ${rupees(minimumMinor)} on time`,
        text: kind === 'card' ? onCard : onLoan,
      };
    });
}

export function sipsWith(ruling: Ruling, ...actions: Ruling['sips'][number]['action'][]): Ruling['sips'] {
  return ruling.sips.filter(({ action }) => actions.includes(action));
}

function investing({ ruling, investing: { mix } }: Ruled, { goals }: Foresight): (Point | false)[] {
  const { sipsMinor, equityMinor, debtMinor, goldMinor } = ruling.investing;
  const [soon, far] = [true, false].map((wanted) =>
    ruling.goals.filter(({ goal }) => goals[goal]?.inDeposits === wanted),
  );
  const each = (some: { name: string; amountMinor: number }[]): string =>
    listed(some.map(({ name, amountMinor }) => t`${rupees(amountMinor)} for ${name}`));
  const running = sipsWith(ruling, 'keep', 'raise', 'lower');
  const newMinor = equityMinor + debtMinor + goldMinor;
  const worthInvesting = running.length === 0 || newMinor >= SIP_STEP_MINOR;
  const categories = [
    equityMinor > 0 && t`${rupees(equityMinor)} in equity`,
    debtMinor > 0 && t`${rupees(debtMinor)} in fixed income`,
    goldMinor > 0 && t`${rupees(goldMinor)} in gold`,
  ].filter((part) => part !== false);
  const earmarked =
    far !== undefined &&
    far.length > 0 &&
    t`Of all that you invest for the long term, count ${each(far)}. Anything else is for retirement.`;
  return [
    ...(soon ?? []).map(({ goal, name, amountMinor }) => ({
      title: t`Set aside ${rupees(amountMinor)} for ${name}`,
      text: t`It is needed by ${monthName(goals[goal]?.by ?? '')}, so a recurring deposit keeps it clear of market falls.`,
    })),
    running.length > 0 && {
      title: t`Keep ${rupees(sipsMinor)} going to your SIPs`,
      text: phrase(
        t`That is ${each(running.map(({ name, thenMinor }) => ({ name, amountMinor: thenMinor })))}.`,
        t`Across all that you hold, aim for ${mix.equityPercent}% equity, ${mix.debtPercent}% fixed income and ${mix.goldPercent}% gold.`,
        !worthInvesting && earmarked,
        !worthInvesting && newMinor > 0 && t`The last ${rupees(newMinor)} can stay in the bank.`,
      ),
    },
    worthInvesting &&
      newMinor > 0 && {
        title: running.length > 0 ? t`Beside your SIPs, invest ${listed(categories)}` : t`Invest ${listed(categories)}`,
        text: phrase(t`Prefer low costs and a wide spread, and raise it with your income.`, earmarked),
      },
  ];
}

export function monthlyOf(ruled: Ruled, foresight: Foresight): Point[] {
  const { budget, ruling } = ruled;
  const { bufferMinor } = ruling.allocation;
  const bills = listed(foresight.household.yearly.map(({ name }) => name));
  const points: (Point | false)[] = [
    ...shortfall(ruled),
    spendingCeiling(ruled, foresight),
    ...debts(ruled),
    budget.setAsideMinor > 0 && {
      title: t`Set aside ${rupees(budget.setAsideMinor)} for yearly bills`,
      text: t`That is a twelfth of ${bills}. Keep it apart from the month’s spending.`,
    },
    bufferMinor > 0 && {
      title: t`Move ${rupees(bufferMinor)} to your emergency fund on payday`,
      text: ruling.reasons.buffer,
    },
    ...investing(ruled, foresight),
    ...foresight.tax.map(
      ({ name, bonusAfterTaxMinor }) =>
        bonusAfterTaxMinor > 0 && {
          title:
            foresight.tax.length > 1
              ? t`When ${name}’s bonus comes, give it to the plan`
              : t`When your bonus comes, give it to the plan`,
          text: t`It is about ${roughly(bonusAfterTaxMinor)} a year after tax. Enter it as savings, and the rules say where it goes. Only retirement counts on it.`,
        },
    ),
  ];
  const some = points.filter((point) => point !== false);
  return some.length > 0 ? some : [{ title: t`Spend a little less than comes in`, text: ruling.call }];
}
