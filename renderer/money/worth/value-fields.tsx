// The fields for one dated value, shared by the form that adds an item and the one that updates it.
import type { ReactNode } from 'react';
import { partsOf } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { minor, type Currency } from '../../../shared/money.ts';
import { MAX_FIGURE_MINOR } from '../../../shared/books/statements.ts';
import { WORTH_LIMITS } from '../../../shared/books/worth-fields.ts';
import { emiFor, isDebt, type LoanTerms, type TypedValue, type WorthKind } from '../../../shared/books/worth.ts';
import { Field } from '../../components/forms/field.tsx';
import { dateText } from '../../wording/calendar.ts';
import { kindLooks, unitLabels } from './kinds.ts';
import { amountText, today, type FieldReader, type TypedForm } from './use-typed-form.ts';
import { symbolOf } from './wording.ts';

export type ValueField = 'amount' | 'date' | 'units' | 'price' | 'rate' | 'emi' | 'months' | 'emiDay';

/** What the fields start with. The amount is as it is typed, so a debt's is positive. */
export interface KnownValue {
  date?: string;
  amountMinor?: number;
  units?: number;
  terms?: Partial<LoanTerms>;
}

export function valueTexts({ date = today(), amountMinor, units, terms }: KnownValue): Record<ValueField, string> {
  return {
    amount: amountText(amountMinor),
    date: dateText(date),
    units: units === undefined ? '' : String(Number(units.toFixed(4))),
    price: '',
    rate: String(terms?.ratePercent ?? ''),
    emi: amountText(terms?.emiMinor),
    months: '',
    emiDay: String(terms?.emiDay ?? ''),
  };
}

export function readValue(read: FieldReader<ValueField>, kind: WorthKind): TypedValue {
  const date = read.date('date');
  const { unit } = kindLooks()[kind];
  const byPrice = unit !== undefined && read.has('price');
  const units =
    unit !== undefined && (byPrice || read.has('units'))
      ? read.number('units', { from: 0.0001, to: 1e9, places: 4 })
      : undefined;
  if (byPrice && units !== undefined) {
    const value = Math.round(units * read.number('price', { from: 0.0001, to: 1e7, places: 4 }) * 100);
    if (read.has('amount')) read.refuse('amount', t`Give the value or the price, not both.`);
    if (value >= MAX_FIGURE_MINOR) read.refuse('price', t`That makes too large a value.`);
    return { date, units, valueMinor: minor(Math.min(value, MAX_FIGURE_MINOR)) };
  }
  const size = read.amount('amount', kind === 'bank' || kind === 'card' ? 'any' : 'zero');
  const valueMinor = minor(isDebt(kind) ? 0 - size : size);
  return { date, valueMinor, units, terms: kind === 'loan' ? readTerms(read, size, date) : undefined };
}

/** A loan may be typed with no terms, and then stays at its balance. */
function readTerms(read: FieldReader<ValueField>, owedMinor: number, date: string): LoanTerms | undefined {
  if (!read.has('rate') && !read.has('emi') && !read.has('months')) return undefined;
  const ratePercent = read.number('rate', { from: 0, to: 100, places: 4 });
  const emiDay = read.has('emiDay') ? read.number('emiDay', { from: 1, to: 31, places: 0 }) : partsOf(date)[2];
  if (read.has('emi') && read.has('months')) read.refuse('months', t`Give the EMI or the months, not both.`);
  if (!read.has('months')) return { ratePercent, emiDay, emiMinor: read.amount('emi', 'above-zero') };
  const months = read.number('months', { from: 1, to: WORTH_LIMITS.months, places: 0 });
  return { ratePercent, emiDay, emiMinor: minor(Math.max(1, emiFor(owedMinor, ratePercent, months))) };
}

interface Props {
  form: Pick<TypedForm<ValueField>, 'field'>;
  kind: WorthKind;
  currency: Currency;
}

export function ValueFields({ form, kind, currency }: Props): ReactNode {
  const { value, unit } = kindLooks()[kind];
  const symbol = symbolOf(currency);
  return (
    <>
      <div className="worth-fields">
        <Field label={value} before={symbol} {...form.field('amount')} />
        <Field label={t`On|date`} {...form.field('date')} />
      </div>
      {unit && (
        <div className="worth-fields">
          <Field label={unitLabels(kind).orNumber} {...form.field('units')} />
          <Field label={unitLabels(kind).price} before={symbol} {...form.field('price')} />
        </div>
      )}
      {kind === 'loan' && (
        <div className="worth-fields">
          <Field label={t`Interest rate`} after={t`% a year`} {...form.field('rate')} />
          <Field label={t`Day of the month it is paid`} {...form.field('emiDay')} />
          <Field label="EMI" before={symbol} {...form.field('emi')} />
          <Field label={t`Or the months left`} {...form.field('months')} />
        </div>
      )}
    </>
  );
}
