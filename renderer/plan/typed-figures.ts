import type { z } from 'zod';
import { monthAfter, monthsBetween } from '../../shared/dates.ts';
import { inEnglish, t } from '../../shared/language.ts';
import { plainDecimal } from '../../shared/money.ts';
import { readDate } from '../../shared/text/dates.ts';
import { readScaledAmount } from '../../shared/text/figures.ts';
import type { Result } from '../state/bridge.ts';
import { formatMonth } from '../wording/calendar.ts';

/** How a kind of figure is written in a field, and read back from it. */
export interface FigureNotation {
  write: (figure: number) => string;
  read: (text: string) => number | undefined;
  example: () => string;
}

const GROUPED = new Intl.NumberFormat('en-IN', { minimumFractionDigits: 2, trailingZeroDisplay: 'stripIfInteger' });

export const AMOUNT: FigureNotation = {
  write: (minor) => GROUPED.format(plainDecimal(minor, 2) as Intl.StringNumericLiteral),
  read: readScaledAmount,
  example: () => t`Type an amount such as 45,000 or 1.2L.`,
};

export const NUMBER: FigureNotation = {
  write: String,
  read(text) {
    const digits = text.normalize('NFKC').replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966));
    const [, figure] = /^(\d+\.?\d*|\.\d+) ?%?$/.exec(digits) ?? [];
    return figure === undefined ? undefined : Number(figure);
  },
  example: () => t`Type a number in digits.`,
};

/** A count of months from `asOf`, written as the month that it comes to. It reads "June 2029", "6/2029" and "2029-06". */
export function monthsAsDate(asOf: string): FigureNotation {
  // In English, which is how it is read back.
  const write = (months: number): string => inEnglish(() => formatMonth(monthAfter(asOf, months)));
  return {
    write,
    read(text) {
      const words = text.split(/[\s,./-]+/);
      // "June 29" could be a day, so the year has to be written in full.
      const year = words.find((word) => /^\p{Nd}{4}$/u.test(word));
      const month = words.find((word) => word !== year);
      if (words.length !== 2 || year === undefined || month === undefined) return undefined;
      const date = readDate(`1 ${month} ${year}`)?.dayFirst;
      return date === undefined ? undefined : monthsBetween(asOf, date);
    },
    example: () => t`Type a month and a year, such as ${write(36)}.`,
  };
}

export function within<T>(value: T, limits?: z.ZodType<T>): Result<T> {
  const checked = limits?.safeParse(value) ?? { success: true, data: value };
  return checked.success
    ? { ok: true, value: checked.data }
    : { ok: false, message: checked.error.issues[0]?.message ?? t`That cannot be used.` };
}

/** Null is an optional field that was left empty. */
export function readFigure(
  typed: string,
  { read, example }: FigureNotation,
  { optional, limits }: { optional?: boolean; limits?: z.ZodType<number | null> },
): Result<number | null> {
  const text = typed.trim();
  if (text === '')
    return optional ? { ok: true, value: null } : { ok: false, message: t`This is needed. ${example()}` };
  const figure = read(text);
  if (figure !== undefined) return within(figure, limits);
  return { ok: false, message: /^[-−]\s*₹?\d/.test(text) ? t`This cannot be negative.` : example() };
}
