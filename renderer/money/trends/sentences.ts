// What changed, in plain words.
import { nameText } from '../../../shared/books/made-names.ts';
import { t } from '../../../shared/language.ts';
import type { Currency } from '../../../shared/money.ts';
import type { Change, Drift, WhatChanged } from '../../../shared/books/trends.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { formatWhole } from '../../wording/amounts.ts';
import { formatMonth } from '../../wording/calendar.ts';

/** Within this share of the usual, a month is about the same. */
const SAME = 0.03;

/** "42%" or "−8%". */
export function formatRate(rate: number | null): string {
  return rate === null ? '–' : `${Math.round(100 * rate) + 0}%`.replace('-', '−');
}

export function headline({ totals, usual }: WhatChanged, currency: Currency): string {
  const sum = (amount: number): string => formatWhole(Math.abs(amount), currency);
  const { spentMinor, incomeMinor, savingsRate, whole, month } = totals;
  const [amount, name] = [formatWhole(spentMinor, currency), formatMonth(month)];
  const more = spentMinor - (usual?.spentMinor ?? spentMinor);
  const isSame = usual !== null && Math.abs(more) <= SAME * usual.spentMinor;
  if (!whole)
    return more > 0 && !isSame
      ? t`You spent ${amount} in the known part of ${name}, already ${sum(more)} more than a usual month.`
      : t`You spent ${amount} in the known part of ${name}.`;
  let spent = t`You spent ${amount} in ${name}`;
  if (isSame) spent = t`You spent ${amount} in ${name}, about as much as usual`;
  else if (usual)
    spent =
      more > 0
        ? t`You spent ${amount} in ${name}, ${sum(more)} more than usual`
        : t`You spent ${amount} in ${name}, ${sum(more)} less than usual`;
  if (savingsRate === null) return t`${spent}. No income is in the books for it.`;
  if (savingsRate < 0) return t`${spent}. That is ${sum(spentMinor - incomeMinor)} more than your income.`;
  return t`${spent}, and kept ${formatRate(savingsRate)} of your income.`;
}

/** What follows the category's name. */
export function changeText({ sumMinor, usualMinor, causes }: Change, currency: Currency): string {
  const sum = (amount: number): string => formatWhole(amount, currency);
  const by = sum(Math.abs(sumMinor - usualMinor));
  let text =
    sumMinor > usualMinor
      ? t`was ${sum(sumMinor)}, ${by} more than usual.`
      : t`was ${sum(sumMinor)}, ${by} less than usual.`;
  if (sumMinor === 0) text = t`had nothing, against a usual ${sum(usualMinor)}.`;
  else if (usualMinor === 0) text = t`was ${sum(sumMinor)}. Most months have none.`;
  const [only] = causes;
  if (!only) return text;
  if (only.sumMinor === sumMinor) return t`${text} All of it was ${nameText(only.merchant)}.`;
  return t`${text} It includes ${listed(causes.map((cause) => `${nameText(cause.merchant)} (${sum(cause.sumMinor)})`))}.`;
}

export function driftText({ since, nowMinor, beforeMinor }: Drift, currency: Currency): string {
  const [now, before] = [formatWhole(nowMinor, currency), formatWhole(beforeMinor, currency)];
  return nowMinor > beforeMinor
    ? t`has stayed higher for three months, since ${formatMonth(since)}: about ${now} a month, against ${before} before.`
    : t`has stayed lower for three months, since ${formatMonth(since)}: about ${now} a month, against ${before} before.`;
}
