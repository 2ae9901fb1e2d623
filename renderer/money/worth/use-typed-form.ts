import { useState } from 'react';
import { localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { minor, parseDecimal, plainDecimal, type Minor } from '../../../shared/money.ts';
import { MAX_FIGURE_MINOR } from '../../../shared/books/statements.ts';
import { readDate } from '../../../shared/text/dates.ts';
import { readScaledAmount } from '../../../shared/text/figures.ts';

export const today = (): string => localDate(new Date());
export const amountText = (sum?: number): string => (sum === undefined ? '' : plainDecimal(sum, 2));

/** Each method notes what is wrong with its field, and then answers with a value that will not be used. */
export interface FieldReader<Name extends string> {
  has(name: Name): boolean;
  text(name: Name, ifEmpty: string): string;
  amount(name: Name, least?: 'any' | 'zero' | 'above-zero'): Minor;
  number(name: Name, limits: { from: number; to: number; places: number }): number;
  date(name: Name, when?: 'past' | 'any'): string;
  refuse(name: Name, problem: string): void;
}

export interface TypedForm<Name extends string> {
  texts: Record<Name, string>;
  field(name: Name): { value: string; problem: string | undefined; onText: (text: string) => void };
  /** Undefined if any field was refused, in which case each shows why. */
  read<T>(build: (reader: FieldReader<Name>) => T): T | undefined;
}

/** A form of amounts, rates and dates as people type them: "12.5 lakh", "8.5", "5/3/2026". */
export function useTypedForm<Name extends string>(initial: Record<Name, string>): TypedForm<Name> {
  const [texts, setTexts] = useState(initial);
  const [problems, setProblems] = useState<Partial<Record<Name, string>>>({});
  return {
    texts,
    field: (name) => ({
      value: texts[name],
      problem: problems[name],
      onText: (text) => setTexts((before) => ({ ...before, [name]: text })),
    }),
    read(build) {
      const found: typeof problems = {};
      const built = build(readerOf(texts, (name, problem) => void (found[name] ??= problem)));
      setProblems(found);
      return Object.keys(found).length === 0 ? built : undefined;
    },
  };
}

function readerOf<Name extends string>(
  texts: Record<Name, string>,
  refuse: FieldReader<Name>['refuse'],
): FieldReader<Name> {
  const has = (name: Name): boolean => texts[name].trim() !== '';
  return {
    has,
    refuse,
    text(name, ifEmpty) {
      if (!has(name)) refuse(name, ifEmpty);
      return texts[name].trim();
    },
    amount(name, least = 'zero') {
      const unsigned = texts[name].trim().replace(/^[-−]/, '');
      const negative = unsigned !== texts[name].trim();
      const size = readScaledAmount(unsigned);
      if (size === undefined) refuse(name, t`Type an amount, such as 45,000.`);
      else if (size >= MAX_FIGURE_MINOR) refuse(name, t`That amount is too large.`);
      else if (negative && least !== 'any') refuse(name, t`Type it without a minus.`);
      else if (size === 0 && least === 'above-zero') refuse(name, t`Type an amount above zero.`);
      return minor((size ?? 0) * (negative ? -1 : 1));
    },
    number(name, { from, to, places }) {
      const value = (parseDecimal(texts[name].replace(/%\s*$/, ''), places) ?? NaN) / 10 ** places;
      if (value >= from && value <= to) return value;
      const [least, most] = [
        from.toLocaleString('en-IN', { maximumFractionDigits: places }),
        to.toLocaleString('en-IN'),
      ];
      refuse(
        name,
        places === 0 ? t`Type a whole number from ${least} to ${most}.` : t`Type a number from ${least} to ${most}.`,
      );
      return from;
    },
    date(name, when = 'past') {
      const date = readDate(texts[name].trim(), today())?.dayFirst;
      if (date === undefined) refuse(name, t`Type a date, day first, such as 5/3/2026.`);
      else if (when === 'past' && date > today()) refuse(name, t`That date has not come yet.`);
      return date ?? today();
    },
  };
}
