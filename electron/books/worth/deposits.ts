// Fixed and recurring deposits, compounded each quarter as Indian banks do it. Tax is not taken off.
import { addMonths, daysBetween, monthsBetween } from '../../../shared/dates.ts';
import { minor } from '../../../shared/money.ts';
import type { DepositTerms, TypedFlow } from '../../../shared/books/worth.ts';

/** A shorter FD earns simple interest. */
const COMPOUNDS_FROM_MONTHS = 6;

function wholeMonths(from: string, to: string): number {
  const months = monthsBetween(from, to);
  return addMonths(from, months) > to ? months - 1 : months;
}

/** Whole quarters compound, and the days after them earn simple interest. */
function fixedValue({ amountMinor, ratePercent, openedOn, maturesOn, paysOut }: DepositTerms, date: string): number {
  if (paysOut) return amountMinor;
  const compounds = wholeMonths(openedOn, maturesOn) >= COMPOUNDS_FROM_MONTHS;
  const quarters = compounds ? Math.floor(wholeMonths(openedOn, date) / 3) : 0;
  const days = daysBetween(addMonths(openedOn, 3 * quarters), date);
  return amountMinor * (1 + ratePercent / 400) ** quarters * (1 + (ratePercent * days) / 36_500);
}

/** Each instalment grows by a third of a quarter each month, which is the Indian Banks' Association's formula. */
function recurringValue(terms: DepositTerms, date: string): number {
  const { amountMinor, ratePercent, openedOn } = terms;
  const whole = wholeMonths(openedOn, date);
  const [last, next] = [addMonths(openedOn, whole), addMonths(openedOn, whole + 1)];
  const months = whole + daysBetween(last, date) / daysBetween(last, next);
  let value = 0;
  for (let paid = Math.min(instalmentCount(terms), whole + 1) - 1; paid >= 0; paid--)
    value += amountMinor * (1 + ratePercent / 400) ** ((months - paid) / 3);
  return value;
}

function instalmentCount({ openedOn, maturesOn }: DepositTerms): number {
  return Math.max(1, wholeMonths(openedOn, maturesOn));
}

/** With the interest earned so far. It stops growing at maturity. */
export function depositValue(kind: 'fd' | 'rd', terms: DepositTerms, date: string): number {
  if (date < terms.openedOn) return 0;
  const upTo = date < terms.maturesOn ? date : terms.maturesOn;
  return Math.round(kind === 'fd' ? fixedValue(terms, upTo) : recurringValue(terms, upTo));
}

export function depositPayments(kind: 'fd' | 'rd', terms: DepositTerms): TypedFlow[] {
  return Array.from({ length: kind === 'fd' ? 1 : instalmentCount(terms) }, (_, months) => ({
    date: addMonths(terms.openedOn, months),
    amountMinor: minor(0 - terms.amountMinor),
  }));
}
