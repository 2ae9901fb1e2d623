// What a review says, in the chat and on the month's page alike.
import { t } from '../language.ts';
import { rupees } from '../money.ts';
import { wholeRupees } from '../sums.ts';
import { itemName } from './month.ts';
import type { Fall, MonthReview, Standing } from './review.ts';
import { monthName } from './wording.ts';

/** One thing as the plan had it before the month's statements, and as it has it now. */
export interface Shift {
  name: string;
  before: string;
  after: string;
}

/** To whole rupees. */
export function whole(minor: number): string {
  return rupees(wholeRupees(Math.abs(minor)));
}

export function againstPlan({ plannedMinor, actualMinor }: MonthReview['income']): string {
  const overMinor = actualMinor - plannedMinor;
  if (Math.abs(overMinor) < 100) return t`as planned`;
  return overMinor > 0 ? t`${whole(overMinor)} more than planned` : t`${whole(overMinor)} less than planned`;
}

export function fallText({ name, paidMinor, fellMinor, estimated }: Fall & { name: string }): string {
  if (estimated && paidMinor === 0) return t`The statements show no payment to ${name}.`;
  const sum = estimated ? t`about ${whole(fellMinor)}` : whole(fellMinor);
  return fellMinor < 0 ? t`${name} grew by ${sum}, after new charges.` : t`${name} fell by ${sum}, after new charges.`;
}

function dateName({ kind, name }: Standing['dates'][number]): string {
  if (kind === 'buffer') return t`The buffer is full`;
  return kind === 'debt' ? t`${name} is paid off` : t`Goal met: ${name}`;
}

function dateText(month: string | null): string {
  if (month === null) return t`Not within 50 years`;
  return month === 'now' ? t`Now` : monthName(month);
}

export function datesMoved(before: Standing, after: Standing): Shift[] {
  return after.dates.flatMap((date) => {
    const was = before.dates.find(({ key }) => key === date.key);
    return !was || was.month === date.month
      ? []
      : { name: dateName(date), before: dateText(was.month), after: dateText(date.month) };
  });
}

/** Every item of either ruling, whether or not its amount changed. */
export function newAmounts(before: Standing, after: Standing): Shift[] {
  const gone = before.amounts.filter(({ key }) => !after.amounts.some((item) => item.key === key));
  const amountIn = ({ amounts }: Standing, key: string): string => {
    const { amountMinor = 0, kind } = amounts.find((item) => item.key === key) ?? {};
    if (kind === undefined) return '–';
    return kind === 'sip' && amountMinor === 0 ? t`Paused` : rupees(amountMinor);
  };
  return [...after.amounts, ...gone].map(({ key, kind, name }) => ({
    name: itemName(kind === 'debt' ? { kind, debt: { name } } : kind === 'sip' ? { kind, sip: { name } } : { kind }),
    before: amountIn(before, key),
    after: amountIn(after, key),
  }));
}

/** The buffer, and each other figure that changed. */
export function newFigures(before: Standing, after: Standing): Shift[] {
  const shift = (name: string, was: number, is: number): Shift => ({ name, before: whole(was), after: whole(is) });
  const others = [
    shift(t`Savings beyond the buffer`, before.savingsMinor, after.savingsMinor),
    ...after.debts.map(({ key, name, balanceMinor }) =>
      shift(t`Owed on ${name}`, before.debts.find((debt) => debt.key === key)?.balanceMinor ?? 0, balanceMinor),
    ),
    shift(t`Income a month`, before.incomeMinor, after.incomeMinor),
    shift(t`Spending a month`, before.spendingMinor, after.spendingMinor),
    shift(t`Set aside for yearly bills`, before.setAsideMinor, after.setAsideMinor),
    shift(t`Left to put to work`, before.poolMinor, after.poolMinor),
  ];
  return [
    shift(t`Buffer`, before.bufferMinor, after.bufferMinor),
    ...others.filter((each) => each.before !== each.after),
  ];
}
