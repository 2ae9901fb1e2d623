import { fold } from './spelling.ts';
import zeroToNinetyNine from './number-words.json' with { type: 'json' };

function table<Value>(rows: [spellings: string, value: Value][]): ReadonlyMap<string, Value> {
  return new Map(
    rows.flatMap(([spellings, value]) =>
      spellings
        .trim()
        .split(/\s+/)
        .map((spelling) => [fold(spelling), value]),
    ),
  );
}

export const COUNTS = table([
  // Spellings that `fold` makes equal are listed only once.
  ...Object.entries(zeroToNinetyNine).map(([value, spellings]): [string, number] => [spellings, Number(value)]),
  ...`वन:1 थ्री:3 फ़ोर:4 फ़ाइव:5 सिक्स:6 सेवन:7 एट:8 नाइन:9 टेन:10 फ़िफ़्टीन:15 ट्वेंटी:20 थर्टी:30 फ़ोर्टी:40 फ़िफ़्टी:50`
    .split(' ')
    .map((entry): [string, number] => [entry.split(':')[0] ?? '', Number(entry.split(':')[1])]),
  ['डेढ़ डेड़ dedh ded derh dhedh dhed', 1.5],
  ['ढाई अढ़ाई dhai dhayi dhaai adhai', 2.5],
  ['आधा आधे आधी aadha aadhe aadhi', 0.5],
]);

/** What each adds to the number after it. With none after it, that number is one: "sawa lakh". */
export const FRACTIONS = table([
  ['सवा sawa', 0.25],
  ['साढ़े साड़े saadhe saade sarhe', 0.5],
  ['पौने पौन पौना paune pone paun pauna', -0.25],
]);

export const SCALES = table([
  ['सौ sau sou हंड्रेड hundred', 'hundred'],
  ['हज़ार हज्जार hazaar hzar hazr hjr थाउज़ेंड thousand k', 'thousand'],
  ['लाख lakh lac lakhs lacs', 'lakh'],
  ['करोड़ karod karor crore cr', 'crore'],
]);

export const UNITS = table([
  [
    `₹ rs inr rupee rupees rupaye rupay rupaya rupaiya rupaiye rupye rupya rupiya rupiye rupe rupae rp rps rpy
    रुपये रुपया रुपयों रुपय रुपे रुपैया रुपीस रुपीज़ रु`,
    'rupees',
  ],
  ['$ dollar dollars डॉलर', 'dollars'],
  ['€ euro euros यूरो', 'euros'],
  ['£ pound pounds पाउंड', 'pounds'],
  ['paise paisa पैसे पैसा', 'paise'],
  ['g gm gms gram grams ग्राम', 'grams'],
  ['mg milligram मिलीग्राम', 'mg'],
  ['kg kilo किलो', 'kg'],
  ['tola tole तोला तोले', 'tola'],
]);
