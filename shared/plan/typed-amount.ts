import { parseDecimal } from '../money.ts';

/** Each unit's power of ten. */
const UNITS: [RegExp, number][] = [
  [/^$/, 0],
  [/^(k|thousand|hazaa?r|हज़ार|हजार)$/, 3],
  [/^(l|la(kh|c)s?|लाख)$/, 5],
  [/^(cr|crores?|करोड़)$/, 7],
];
const AMOUNT = /^(?:₹|rs\.?|inr)? ?([\d.,]+) ?([\p{L}\p{M}]*?) ?(?:rupees?|rs|\/-)?$/u;

/** "45,000", "₹1.2L", "2 crore" or "45k" in paise. Undefined for anything else, and for a fraction of a paisa. */
export function readAmount(typed: string): number | undefined {
  const text = typed
    .normalize('NFKC')
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
  const [, figure, unit = ''] = (text.length <= 40 && AMOUNT.exec(text)) || [];
  const power = UNITS.find(([name]) => name.test(unit))?.[1];
  return figure === undefined || power === undefined ? undefined : parseDecimal(figure, power + 2);
}
