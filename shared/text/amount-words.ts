import { spokenLanguage, type Language } from '../language.ts';
import type { Currency, Money } from '../money.ts';
import { capitalised } from '../text.ts';

/** Each word stands at the index of its value. */
export const ONES = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
/** From twenty upwards. */
export const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];

/** Hindi has a word of its own for each number below a hundred. */
const HINDI_NUMBERS = `शून्य एक दो तीन चार पाँच छह सात आठ नौ
  दस ग्यारह बारह तेरह चौदह पंद्रह सोलह सत्रह अठारह उन्नीस
  बीस इक्कीस बाईस तेईस चौबीस पच्चीस छब्बीस सत्ताईस अट्ठाईस उनतीस
  तीस इकतीस बत्तीस तैंतीस चौंतीस पैंतीस छत्तीस सैंतीस अड़तीस उनतालीस
  चालीस इकतालीस बयालीस तैंतालीस चौवालीस पैंतालीस छियालीस सैंतालीस अड़तालीस उनचास
  पचास इक्यावन बावन तिरपन चौवन पचपन छप्पन सत्तावन अट्ठावन उनसठ
  साठ इकसठ बासठ तिरसठ चौंसठ पैंसठ छियासठ सड़सठ अड़सठ उनहत्तर
  सत्तर इकहत्तर बहत्तर तिहत्तर चौहत्तर पचहत्तर छिहत्तर सतहत्तर अठहत्तर उन्यासी
  अस्सी इक्यासी बयासी तिरासी चौरासी पचासी छियासी सत्तासी अट्ठासी नवासी
  नब्बे इक्यानवे बानवे तिरानवे चौरानवे पचानवे छियानवे सत्तानवे अट्ठानवे निन्यानवे`.split(/\s+/);

/** Largest first. */
type Scales = Record<string, number>;
type Noun = [one: string, many: string];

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
    nouns: {
      INR: { major: ['rupee', 'rupees'], minor: ['paisa', 'paise'] },
      USD: { major: ['dollar', 'dollars'], minor: ['cent', 'cents'] },
      EUR: { major: ['euro', 'euros'], minor: ['cent', 'cents'] },
      GBP: { major: ['pound', 'pounds'], minor: ['penny', 'pence'] },
      AED: { major: ['dirham', 'dirhams'], minor: ['fils', 'fils'] },
      AUD: { major: ['Australian dollar', 'Australian dollars'], minor: ['cent', 'cents'] },
      CAD: { major: ['Canadian dollar', 'Canadian dollars'], minor: ['cent', 'cents'] },
      SGD: { major: ['Singapore dollar', 'Singapore dollars'], minor: ['cent', 'cents'] },
    },
    and: 'and',
    minus: 'minus',
  },
  hi: {
    belowHundred: (value) => HINDI_NUMBERS[value] ?? '',
    indian: { करोड़: 1e7, लाख: 1e5, हज़ार: 1e3, सौ: 100 },
    western: { ट्रिलियन: 1e12, बिलियन: 1e9, मिलियन: 1e6, हज़ार: 1e3, सौ: 100 },
    nouns: {
      INR: { major: ['रुपया', 'रुपये'], minor: ['पैसा', 'पैसे'] },
      USD: { major: ['डॉलर', 'डॉलर'], minor: ['सेंट', 'सेंट'] },
      EUR: { major: ['यूरो', 'यूरो'], minor: ['सेंट', 'सेंट'] },
      GBP: { major: ['पाउंड', 'पाउंड'], minor: ['पेनी', 'पेंस'] },
      AED: { major: ['दिरहम', 'दिरहम'], minor: ['फ़िल्स', 'फ़िल्स'] },
      AUD: { major: ['ऑस्ट्रेलियाई डॉलर', 'ऑस्ट्रेलियाई डॉलर'], minor: ['सेंट', 'सेंट'] },
      CAD: { major: ['कनाडाई डॉलर', 'कनाडाई डॉलर'], minor: ['सेंट', 'सेंट'] },
      SGD: { major: ['सिंगापुर डॉलर', 'सिंगापुर डॉलर'], minor: ['सेंट', 'सेंट'] },
    },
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
  const count = (value: number, [one, many]: Noun): string => `${spell(value)} ${value === 1 ? one : many}`;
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
