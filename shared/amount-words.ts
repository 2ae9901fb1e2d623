import type { Currency, Money } from './money.ts';

/** Each word stands at the index of its value. */
export const ONES = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
/** From twenty upwards. */
export const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];

type Scales = Record<string, number>;
type Noun = [one: string, many: string];

const INDIAN: Scales = { crore: 1e7, lakh: 1e5, thousand: 1e3, hundred: 100 };
const WESTERN: Scales = { trillion: 1e12, billion: 1e9, million: 1e6, thousand: 1e3, hundred: 100 };

const CURRENCIES: Record<Currency, { scales: Scales; major: Noun; minor: Noun }> = {
  INR: { scales: INDIAN, major: ['rupee', 'rupees'], minor: ['paisa', 'paise'] },
  USD: { scales: WESTERN, major: ['dollar', 'dollars'], minor: ['cent', 'cents'] },
  EUR: { scales: WESTERN, major: ['euro', 'euros'], minor: ['cent', 'cents'] },
  GBP: { scales: WESTERN, major: ['pound', 'pounds'], minor: ['penny', 'pence'] },
};

function spell(value: number, scales: Scales): string {
  const scale = Object.entries(scales).find(([, size]) => value >= size);
  if (!scale) return ONES[value] ?? [TENS[Math.floor(value / 10) - 2], ONES[value % 10]].join('-').replace('-zero', '');
  const [name, size] = scale;
  const rest = value % size;
  return `${spell((value - rest) / size, scales)} ${name}${rest > 0 ? ` ${spell(rest, scales)}` : ''}`;
}

/** "One lakh twenty-five thousand rupees and fifty paise": lakhs and crores for rupees, millions for the others. */
export function amountInWords({ minor, currency }: Money): string {
  const nouns = CURRENCIES[currency];
  const count = (value: number, [one, many]: Noun): string =>
    `${spell(value, nouns.scales)} ${value === 1 ? one : many}`;
  const fraction = Math.abs(minor) % 100;
  const whole = (Math.abs(minor) - fraction) / 100;
  const parts = [
    ...(whole > 0 || fraction === 0 ? [count(whole, nouns.major)] : []),
    ...(fraction > 0 ? [count(fraction, nouns.minor)] : []),
  ];
  const words = `${minor < 0 ? 'minus ' : ''}${parts.join(' and ')}`;
  return words.charAt(0).toUpperCase() + words.slice(1);
}
