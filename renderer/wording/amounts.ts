import { t } from '../../shared/language.ts';
import { plainDecimal, type Currency } from '../../shared/money.ts';
import { countText } from '../../shared/text.ts';

function inStyle(style: Intl.NumberFormatOptions): (minor: number, currency: Currency) => string {
  const formats = new Map<Currency, Intl.NumberFormat>();
  return (minor, currency) => {
    const format =
      formats.get(currency) ??
      new Intl.NumberFormat(currency === 'INR' ? 'en-IN' : 'en-US', { style: 'currency', currency, ...style });
    formats.set(currency, format);
    return format.format(plainDecimal(Math.round(minor), 2) as Intl.StringNumericLiteral).replace('-', '−');
  };
}

/** "₹1,25,000.00", so that a column lines up on its decimal points. */
export const formatExact = inStyle({});

/** "+₹500.00" or "−₹500.00". */
export const formatSigned = inStyle({ signDisplay: 'exceptZero' });

/** "₹1,25,000", for a simulated figure, whose paise mean nothing. */
export const formatWhole = inStyle({ maximumFractionDigits: 0 });

/** "₹1.25L", for an axis. */
export const formatShort = inStyle({ notation: 'compact', maximumSignificantDigits: 3 });

/** "42%". A part that is there at all never reads as none. */
export function formatShare(part: number, whole: number): string {
  if (whole <= 0 || part < 0) return '–';
  const percent = Math.round((100 * part) / whole);
  return percent === 0 && part > 0 ? '<1%' : `${percent}%`;
}

/** "1,00,000 transactions". */
export function formatCount(count: number, noun: 'transaction' | 'payment' | 'holding' | 'warning'): string {
  const many = countText(count);
  switch (noun) {
    case 'transaction':
      return count === 1 ? t`1 transaction` : t`${many} transactions`;
    case 'payment':
      return count === 1 ? t`1 payment` : t`${many} payments`;
    case 'holding':
      return count === 1 ? t`1 holding` : t`${many} holdings`;
    case 'warning':
      return count === 1 ? t`1 warning` : t`${many} warnings`;
  }
}
