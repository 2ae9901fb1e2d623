import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasHiddenCharacters, plainText } from '../../../shared/text.ts';

test.each(['\u202E', '\u200B', '\u200D', '\u0000', '\u001B', '\u00AD', '\u{E0041}'])(
  '%j cannot hide in a name',
  (hidden) => {
    expect(hasHiddenCharacters(`Pri${hidden}ya`)).toBe(true);
    expect(plainText(`Pri${hidden}ya`)).toBe('Priya');
  },
);

test('line breaks and runs of space become one space, and do not count as hidden', () => {
  expect(plainText(' Adani\r\n\tPower\u00A0Ltd ')).toBe('Adani Power Ltd');
  expect(hasHiddenCharacters('Adani\r\nPower')).toBe(false);
});

test('the joiners that shape Devanagari are kept', () => {
  expect(plainText('क्\u200Dष')).toBe('क्\u200Dष');
});

test('plain text is one line with nothing hidden, and cleaning it again changes nothing', async () => {
  const awkward = fc.constantFrom('\u200D', '\u200C', '\u202E', '\uFEFF', '\u2028', '\n', ' ', 'क', 'a');
  const text = fc.string({ unit: fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 1 })) });
  await fc.assert(
    fc.property(text, (input) => {
      const plain = plainText(input);
      expect(plain).not.toMatch(/[\n\r\u2028\u2029]/);
      expect(hasHiddenCharacters(plain)).toBe(false);
      expect(plainText(plain)).toBe(plain);
    }),
    { seed: 5, numRuns: 1000 },
  );
});
