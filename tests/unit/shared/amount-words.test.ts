import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { amountInWords } from '../../../shared/text/amount-words.ts';
import { money, type Currency } from '../../../shared/money.ts';

const inHindi = (minor: number, currency?: Currency) => amountInWords(money(minor, currency), 'hi');

/** Written by their last digit, so that a word dropped from or swapped in the product's list cannot be here too. */
const BY_UNITS = [
  'शून्य दस बीस तीस चालीस पचास साठ सत्तर अस्सी नब्बे',
  'एक ग्यारह इक्कीस इकतीस इकतालीस इक्यावन इकसठ इकहत्तर इक्यासी इक्यानवे',
  'दो बारह बाईस बत्तीस बयालीस बावन बासठ बहत्तर बयासी बानवे',
  'तीन तेरह तेईस तैंतीस तैंतालीस तिरपन तिरसठ तिहत्तर तिरासी तिरानवे',
  'चार चौदह चौबीस चौंतीस चौवालीस चौवन चौंसठ चौहत्तर चौरासी चौरानवे',
  'पाँच पंद्रह पच्चीस पैंतीस पैंतालीस पचपन पैंसठ पचहत्तर पचासी पचानवे',
  'छह सोलह छब्बीस छत्तीस छियालीस छप्पन छियासठ छिहत्तर छियासी छियानवे',
  'सात सत्रह सत्ताईस सैंतीस सैंतालीस सत्तावन सड़सठ सतहत्तर सत्तासी सत्तानवे',
  'आठ अठारह अट्ठाईस अड़तीस अड़तालीस अट्ठावन अड़सठ अठहत्तर अट्ठासी अट्ठानवे',
  'नौ उन्नीस उनतीस उनतालीस उनचास उनसठ उनहत्तर उन्यासी नवासी निन्यानवे',
];
const NUMBERS = new Map(
  BY_UNITS.flatMap((row, units) => row.split(' ').map((word, tens) => [word, tens * 10 + units])),
);
const SCALES = { ट्रिलियन: 1e12, बिलियन: 1e9, करोड़: 1e7, मिलियन: 1e6, लाख: 1e5, हज़ार: 1e3, सौ: 100 };

function numberIn(words: string[]): number {
  const [name, size] = Object.entries(SCALES).find(([name]) => words.includes(name)) ?? [];
  if (!name) return words.length === 0 ? 0 : (NUMBERS.get(words.join(' ')) ?? NaN);
  const at = words.lastIndexOf(name);
  return numberIn(words.slice(0, at)) * size + numberIn(words.slice(at + 1));
}

function readBack(text: string) {
  const parts = text.replace(/^माइनस /, '').split(' और ');
  const sum = parts.reduce((minor, part) => {
    const words = part.split(' ');
    return minor + numberIn(words.slice(0, -1)) * (/^(पैसा|पैसे|सेंट|पेनी|पेंस)$/.test(words.at(-1)) ? 1 : 100);
  }, 0);
  return text.startsWith('माइनस') ? -sum : sum;
}

test.each([
  [0, 'INR', 'शून्य रुपये'],
  [1, 'INR', 'एक पैसा'],
  [100, 'INR', 'एक रुपया'],
  [500_00, 'INR', 'पाँच सौ रुपये'],
  [1_25_000_50, 'INR', 'एक लाख पच्चीस हज़ार रुपये और पचास पैसे'],
  [100_00_00_079_00, 'INR', 'एक सौ करोड़ उन्यासी रुपये'],
  [1_250_040_99, 'USD', 'एक मिलियन दो सौ पचास हज़ार चालीस डॉलर और निन्यानवे सेंट'],
])('%i minor units of %s in Hindi', (minor, currency, words) => {
  expect(inHindi(minor, currency)).toBe(words);
});

test('each number below a hundred has its own Hindi word', () => {
  expect(NUMBERS.size).toBe(100);
  for (const [word, value] of NUMBERS) expect(inHindi(value * 100).split(' ')[0]).toBe(word);
});

test('any amount in Hindi reads back as itself', async () => {
  const minor = fc.oneof(fc.nat(1e5), fc.nat(2e9), fc.maxSafeInteger());
  await fc.assert(
    fc.property(minor, fc.constantFrom('INR', 'USD', 'EUR', 'GBP'), (value, currency) => {
      expect(readBack(inHindi(value, currency))).toBe(value);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
