import { afterEach, expect, test } from 'vitest';
import { readStatement } from '../../../electron/books/formats/read.ts';
import { nameText } from '../../../shared/books/made-names.ts';
import { placeText } from '../../../shared/books/places.ts';
import { speakIn } from '../../../shared/language.ts';

afterEach(() => speakIn('en'));

const FILES = {
  'a bad row and a gap': `Date,Narration,Withdrawal,Deposit,Balance
Opening balance,,,,1000.00
13/04/2026,ATM WDL,100.00,,900.00
14/04/2026,SWIGGY,abc,,850.00
15/04/2026,MYNTRA,50.005,,800.00
Closing balance,,,,700.00`,
  'a QIF': '!Type:Bank\nD13/04/2026\nT-100.00\nPSWIGGY\n^\nD14/04/2026\nT-50.00\nPMYNTRA\n',
};

const read = (text: string) => readStatement(Buffer.from(text));
const saidOf = ({ warnings, statements }) => [
  ...warnings,
  ...statements.flatMap(({ mismatch }) => mismatch?.message ?? []),
];

test.each(Object.entries(FILES))('%s gives the same rows in Hindi, and is warned of in Hindi', async (_, text) => {
  const english = await read(text);
  await speakIn('hi');
  const hindi = await read(text);
  expect(hindi.statements.map(({ rows }) => rows)).toEqual(english.statements.map(({ rows }) => rows));
  const said = saidOf(hindi);
  expect(said).toHaveLength(saidOf(english).length);
  expect(said.length).toBeGreaterThan(1);
  expect(said.filter((sentence) => /[a-z]{2}/.test(sentence.replace(/“[^”]*”/g, '')))).toEqual([]);
});

test.each([
  ['page 2, line 7', 'पन्ना 2, लाइन 7'],
  ['sheet “page 1, row 2”, row 9', 'शीट “page 1, row 2”, पंक्ति 9'],
])('the place %s', async (where, hindi) => {
  expect(placeText(where)).toBe(where);
  await speakIn('hi');
  expect(placeText(where)).toBe(hindi);
});

test.each([
  ['Cash withdrawal', 'नकद निकासी'],
  ['Owed by Priya', 'Priya से लेना है'],
  ['Paid into gold', 'सोने में लगाया'],
  ['Cash Converters', 'Cash Converters'],
])('the name %s', async (name, hindi) => {
  expect(nameText(name)).toBe(name);
  await speakIn('hi');
  expect(nameText(name)).toBe(hindi);
});
