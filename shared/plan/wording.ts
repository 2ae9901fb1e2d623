// How a plan writes its figures. The guardrails read the English back in the same forms.
import { spokenLocale, t } from '../language.ts';
import { rupees } from '../money.ts';
import type { Diagnosis, Ruling } from './parts.ts';

const LAKH_MINOR = 1_00_000_00;
const CRORE_MINOR = 100 * LAKH_MINOR;

export function monthsText(months: number): string {
  return months === 1 ? t`1 month` : t`${months} months`;
}

/** "18 months", "5 years", "2 years 3 months". */
export function duration(months: number): string {
  if (months < 24) return monthsText(months);
  const years = t`${Math.floor(months / 12)} years`;
  return months % 12 === 0 ? years : `${years} ${monthsText(months % 12)}`;
}

/** To three digits, and to whole rupees. */
export function rounded(minor: number): number {
  return 100 * Math.round(Number((minor / 100).toPrecision(3)));
}

/** An estimate: "₹4,820", "₹4.82 lakh", "₹1.7 crore". What is to be paid or was given is written in full instead. */
export function roughly(minor: number): string {
  const near = rounded(minor);
  const inUnits = (unit: number): string => (near / unit).toLocaleString('en-IN');
  if (near >= CRORE_MINOR) return t`₹${inUnits(CRORE_MINOR)} crore`;
  return near >= LAKH_MINOR ? t`₹${inUnits(LAKH_MINOR)} lakh` : rupees(near);
}

const formats = new Map<string, { month: Intl.DateTimeFormat; list: Intl.ListFormat }>();

function spoken(): { month: Intl.DateTimeFormat; list: Intl.ListFormat } {
  const locale = spokenLocale();
  const made = formats.get(locale) ?? {
    month: new Intl.DateTimeFormat(locale, { month: 'long', year: 'numeric', timeZone: 'UTC' }),
    // The long style puts a comma before Hindi's "and". In Indian English the two styles are the same.
    list: new Intl.ListFormat(locale, { style: 'short' }),
  };
  formats.set(locale, made);
  return made;
}

/** "2027-06" as "June 2027". */
export function monthName(month: string): string {
  return spoken().month.format(new Date(month));
}

export function listed(items: readonly string[]): string {
  return spoken().list.format(items);
}

export function profileName(profile: Diagnosis['risk']['profile']): string {
  return { conservative: t`conservative`, moderate: t`moderate`, aggressive: t`aggressive` }[profile];
}

export function speakerName(speaker: Ruling['ledger'][number]['speaker']): string {
  return { Budgeting: t`Budgeting`, Debt: t`Debt`, Investing: t`Investing`, Coordinator: t`Coordinator` }[speaker];
}
