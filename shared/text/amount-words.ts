// An amount in words, for the approval dialog. The `to-words` package counts in arab and kharab above 99 crore, so its
// words would not follow the figure's commas, and it has no millions in Hindi.
import { spokenLanguage, type Language } from '../language.ts';
import type { Currency, Money } from '../money.ts';
import { capitalised } from '../text.ts';
import lists from './amount-words.json' with { type: 'json' };

/** Each word stands at the index of its value. */
export const ONES = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
/** From twenty upwards. */
export const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];

/** Hindi has a word of its own for each number below a hundred. */
const HINDI_NUMBERS = lists.hindiNumbers.flatMap((ten) => ten.split(' '));

/** Largest first. */
type Scales = Record<string, number>;
/** The singular, then the plural. */
type Noun = string[];

interface Words {
  belowHundred: (value: number) => string;
  indian: Scales;
  western: Scales;
  nouns: Partial<Record<Currency, { major: Noun; minor: Noun }>>;
  and: string;
  minus: string;
}

const WORDS: Record<Language, Words> = {
  en: {
    belowHundred: (value) =>
      ONES[value] ?? [TENS[Math.floor(value / 10) - 2], ONES[value % 10]].join('-').replace('-zero', ''),
    indian: { crore: 1e7, lakh: 1e5, thousand: 1e3, hundred: 100 },
    western: { trillion: 1e12, billion: 1e9, million: 1e6, thousand: 1e3, hundred: 100 },
    nouns: lists.currencies.en,
    and: 'and',
    minus: 'minus',
  },
  hi: {
    belowHundred: (value) => HINDI_NUMBERS[value] ?? '',
    indian: { करोड़: 1e7, लाख: 1e5, हज़ार: 1e3, सौ: 100 },
    western: { ट्रिलियन: 1e12, बिलियन: 1e9, मिलियन: 1e6, हज़ार: 1e3, सौ: 100 },
    nouns: lists.currencies.hi,
    and: 'और',
    minus: 'माइनस',
  },
};

/**
 * "One lakh twenty-five thousand rupees and fifty paise". The words follow the figure's commas: lakhs and crores for
 * rupees, millions for the others.
 */
export function amountInWords({ minor, currency }: Money, language = spokenLanguage()): string {
  const { belowHundred, indian, western, nouns, and, minus } = WORDS[language];
  const scales = Object.entries(currency === 'INR' ? indian : western);
  const spell = (value: number): string => {
    const scale = scales.find(([, size]) => value >= size);
    if (!scale) return belowHundred(value);
    const [name, size] = scale;
    const rest = value % size;
    return `${spell((value - rest) / size)} ${name}${rest > 0 ? ` ${spell(rest)}` : ''}`;
  };
  const count = (value: number, [one = '', many = one]: Noun): string => `${spell(value)} ${value === 1 ? one : many}`;
  const names = nouns[currency] ?? { major: [currency, currency], minor: [`${currency}/100`, `${currency}/100`] };
  const fraction = Math.abs(minor) % 100;
  const whole = (Math.abs(minor) - fraction) / 100;
  const parts = [
    ...(whole > 0 || fraction === 0 ? [count(whole, names.major)] : []),
    ...(fraction > 0 ? [count(fraction, names.minor)] : []),
  ];
  const words = `${minor < 0 ? `${minus} ` : ''}${parts.join(` ${and} `)}`;
  return capitalised(words);
}
