import type { ComponentProps, ReactNode } from 'react';
import { MAX_BUDGET_MINOR } from '../../../shared/books/budget.ts';
import { t } from '../../../shared/language.ts';
import type { Currency } from '../../../shared/money.ts';
import { readScaledAmount } from '../../../shared/text/figures.ts';
import { Field } from '../../components/forms/field.tsx';
import type { Result } from '../../state/bridge.ts';

export function readSum(text: string, least: 0 | 1): Result<number> {
  const value = readScaledAmount(text.trim());
  if (value === undefined || value < 0) return { ok: false, message: t`Type an amount, such as 8,000 or 1.2L.` };
  if (value < least) return { ok: false, message: t`The amount must be more than zero.` };
  return value > MAX_BUDGET_MINOR ? { ok: false, message: t`That amount is too large.` } : { ok: true, value };
}

export function AmountField({ currency, ...field }: ComponentProps<typeof Field> & { currency: Currency }): ReactNode {
  return <Field before={currency === 'INR' ? '₹' : currency} inputMode="decimal" maxLength={30} {...field} />;
}
