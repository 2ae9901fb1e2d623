// What changed, in plain words.
import type { Currency } from '../../../shared/money.ts';
import type { Change, Drift, WhatChanged } from '../../../shared/books/trends.ts';
import { formatWhole } from '../../wording/amounts.ts';
import { formatMonth } from '../../wording/calendar.ts';
import { listed } from '../month-cover.ts';

/** Within this share of the usual, a month is about the same. */
const SAME = 0.03;

/** "42%" or "−8%". */
export function formatRate(rate: number | null): string {
  return rate === null ? '–' : `${Math.round(100 * rate) + 0}%`.replace('-', '−');
}

export function headline({ totals, usual }: WhatChanged, currency: Currency): string {
  const sum = (amount: number): string => formatWhole(Math.abs(amount), currency);
  const { spentMinor, incomeMinor, savingsRate, whole, month } = totals;
  const spent = `You spent ${formatWhole(spentMinor, currency)} in ${whole ? '' : 'the known part of '}${formatMonth(month)}`;
  const more = spentMinor - (usual?.spentMinor ?? spentMinor);
  const isSame = usual !== null && Math.abs(more) <= SAME * usual.spentMinor;
  if (!whole) return more > 0 && !isSame ? `${spent}, already ${sum(more)} more than a usual month.` : `${spent}.`;
  const against = !usual
    ? ''
    : isSame
      ? ', about as much as usual'
      : `, ${sum(more)} ${more > 0 ? 'more' : 'less'} than usual`;
  if (savingsRate === null) return `${spent}${against}. No income is in the books for it.`;
  if (savingsRate < 0) return `${spent}${against}. That is ${sum(spentMinor - incomeMinor)} more than your income.`;
  return `${spent}${against}, and kept ${formatRate(savingsRate)} of your income.`;
}

/** What follows the category's name. */
export function changeText({ sumMinor, usualMinor, causes }: Change, currency: Currency): string {
  const sum = (amount: number): string => formatWhole(amount, currency);
  const by = `${sum(Math.abs(sumMinor - usualMinor))} ${sumMinor > usualMinor ? 'more' : 'less'} than usual`;
  let text = `was ${sum(sumMinor)}, ${by}.`;
  if (sumMinor === 0) text = `had nothing, against a usual ${sum(usualMinor)}.`;
  else if (usualMinor === 0) text = `was ${sum(sumMinor)}. Most months have none.`;
  const [only] = causes;
  if (!only) return text;
  if (only.sumMinor === sumMinor) return `${text} All of it was ${only.merchant}.`;
  return `${text} It includes ${listed(causes.map((cause) => `${cause.merchant} (${sum(cause.sumMinor)})`))}.`;
}

export function driftText({ since, nowMinor, beforeMinor }: Drift, currency: Currency): string {
  const [now, before] = [formatWhole(nowMinor, currency), formatWhole(beforeMinor, currency)];
  const side = nowMinor > beforeMinor ? 'higher' : 'lower';
  return `has stayed ${side} for three months, since ${formatMonth(since)}: about ${now} a month, against ${before} before.`;
}
