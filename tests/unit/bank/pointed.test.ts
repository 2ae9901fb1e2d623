import { describe, expect, test } from 'vitest';
import type { PageState, TextBlock } from '../../../electron/bank/page/page-state.ts';
import { dateIn } from '../../../electron/bank/read/text/dates.ts';
import { figuresPointedAt, readPointedFigures } from '../../../electron/bank/read/taught/pointed-figures.ts';
import { doubtfulColumns, listMarkOf, readList } from '../../../electron/bank/read/taught/pointed-list.ts';
import { page } from './pages.ts';

type Tree = string | Tree[];

/** Each array is an element. The text that begins with "→" is pointed at. */
function drawn(...trees: Tree[]): PageState {
  const text: TextBlock[] = [];
  let nesting = 0;
  const visit = (tree: Tree, depth: number): void => {
    if (typeof tree !== 'string')
      return tree.forEach((child, at) => ((nesting = at > 0 ? depth + 1 : nesting), visit(child, depth + 1)));
    const words = tree.replace(/^→/, '');
    text.push({ text: words, kind: 'text', nesting, pointed: tree === words ? undefined : words });
  };
  visit(trees, 0);
  return page([], { text });
}

function tabled(headings: string[], ...marked: string[][]): PageState {
  const { text } = drawn([headings, ...marked]);
  text.forEach((block, at) => {
    Object.assign(block, {
      kind: 'cell',
      place: { row: `r${Math.floor(at / headings.length)}`, column: at % headings.length },
    });
  });
  const rows = marked.map((row) => row.map((cell) => cell.replace(/^→/, '')));
  return page([], { text, tables: [{ title: '', headings, rows }] });
}

const marksOf = (state: PageState) => figuresPointedAt(state, 'INR').flatMap(({ mark }) => mark ?? []);

function later(taught: PageState, now: PageState) {
  expect(marksOf(taught)).toHaveLength(1);
  const list = readPointedFigures(marksOf(taught), now, 'INR');
  return (
    list && [
      ...list.accounts.map(({ name, balance }) => `${name}=${balance.minor / 100}`),
      ...list.unread.map((name) => `${name}?`),
    ]
  );
}

describe('a pointed figure', () => {
  test('is read by its caption, wherever that has moved', () => {
    const taught = drawn('नमस्ते रवि', [
      ['खर्च', '₹200'],
      ['जमा पूँजी', '→₹500'],
    ]);
    expect(
      later(
        taught,
        drawn('शुभ संध्या', [
          ['जमा पूँजी', '₹1,750.25'],
          ['ऑफ़र', '₹500'],
          ['खर्च', '₹90'],
        ]),
      ),
    ).toEqual(['Account=1750.25']);
  });

  test('keeps to a caption that follows it', () => {
    const taught = drawn([
      ['₹200', 'Spent'],
      ['→₹500', 'In hand'],
    ]);
    expect(
      later(
        taught,
        drawn([
          ['₹650', 'In hand'],
          ['₹50', 'Spent'],
          ['₹7', 'Cashback'],
        ]),
      ),
    ).toEqual(['Account=650']);
    expect(
      later(drawn('₹200', 'Spent', '→₹500', 'In hand'), drawn('₹650', 'In hand', '₹50', 'Spent', '₹7', 'Points')),
    ).toEqual(['Account=650']);
  });

  test('is not replaced by a neighbour when it has gone, or is hidden', () => {
    const taught = drawn('पूँजी', '→₹500', 'खर्च', '₹200');
    expect(later(taught, drawn('खर्च', '₹500'))).toBeUndefined();
    expect(later(taught, drawn('पूँजी', '₹ ••••', 'खर्च', '₹200'))).toBeUndefined();
    expect(later(taught, drawn('पूँजी', '48211', 'खर्च', '₹200'))).toBeUndefined();
    expect(later(taught, drawn('पूँजी', '₹1.2 लाख', 'खर्च', '₹200'))).toBeUndefined();
  });

  test('is not read where two different figures have its caption', () => {
    expect(later(drawn(['पूँजी', '→₹500']), drawn(['पूँजी', '₹500'], ['पूँजी', '₹900']))).toBeUndefined();
    expect(marksOf(drawn(['पूँजी', '→₹500'], ['पूँजी', '₹900']))).toEqual([]);
    expect(marksOf(drawn('→₹500'))).toEqual([]);
  });

  test('outlasts the date in its caption', () => {
    const taught = drawn(['Funds as on 31 Dec 2026, 10:15 PM', '→Rs. 500.00']);
    expect(later(taught, drawn(['Funds as on 2 Jan 2027, 9:05 AM', 'Rs. 12.00']))).toEqual(['Account=12']);
  });

  test.each([
    ['पूँजी: ₹1,23,456.78', 123456.78],
    ['पूँजी: रु. १,२३४.५०', 1234.5],
    ['पूँजी: 900 रुपये', 900],
    ['पूँजी - ₹40', 40],
    ['पूँजी: -₹40', -40],
    ['पूँजी: ₹-40.10', -40.1],
    ['पूँजी: ₹40.00 Dr', -40],
    ['पूँजी: ₹40.00 Cr', 40],
    ['पूँजी: ₹40/-', 40],
    ['पूँजी: ₹0', 0],
  ])('reads %s', (words, value) => {
    expect(later(drawn('→पूँजी: ₹5'), drawn(words))).toEqual([`Account=${value}`]);
  });

  test('goes with its own account, and the mark holds no name, number or amount', () => {
    const tile = (name: string, number: string, sum: string): Tree => [
      [name, number],
      ['निकालने योग्य', sum],
      ['रोकी गई', '₹10'],
    ];
    const taught = drawn('मेरे खाते', [tile('रवि बचत', 'XXXX4821', '→₹500'), tile('गृह ऋण', 'XXXX7733', '₹9,000')]);
    const now = drawn('मेरे खाते', [tile('गृह ऋण', 'XXXX7733', '₹8,000'), tile('रवि बचत', 'XXXX4821', '₹650')]);
    expect(later(taught, now)).toEqual(['रवि बचत XXXX4821=650', 'गृह ऋण XXXX7733?']);
    expect(JSON.stringify(marksOf(taught))).not.toMatch(/रवि|4821|500/);
  });

  test('does not take the number on the next tile for its own', () => {
    const tiles = drawn([
      ['Checking', '₹100', 'Account •••• 4521'],
      ['Savings', '→₹500', 'High yield'],
    ]);
    expect(later(tiles, tiles)).toEqual(['Account=500']);
  });

  test('in a table goes by its column, and a total is no account', () => {
    const taught = tabled(['खाता', 'बही', 'हाथ में'], ['बचत 4821', '700.00', '→500.00'], ['कुल', '700.00', '500.00']);
    const now = tabled(
      ['खाता', 'हाथ में', 'बही'],
      ['बचत 4821', '900', '1,100.00'],
      ['बचत 9054', '20.00', '20.00'],
      ['कुल', '920.00', '1,120.00'],
    );
    expect(later(taught, now)).toEqual(['बचत 4821=900', 'बचत 9054=20']);
  });

  test('cannot be a running balance', () => {
    expect(
      figuresPointedAt(
        tabled(['Date', 'Details', 'Debit', 'Balance'], ['02/01/2020', 'Cafe', '90.00', '→410.00']),
        'INR',
      ),
    ).toEqual([]);
  });
});

describe('a pointed list', () => {
  const headings = ['दिन', 'ब्योरा', 'गया', 'आया'];
  const state = tabled(headings, ['5 जनवरी 2020', 'चाय की दुकान', '90.00', ''], ['3 फ़रवरी 2020', 'वेतन', '', '900.00']);
  const mark = { ...listMarkOf(state.tables[0], state), columns: [null, null, 'debit', 'credit'] as const };

  test('is read by the columns that the user named', () => {
    expect(doubtfulColumns(state.tables[0])).toEqual([2, 3]);
    expect(readList(mark, state, 'INR')?.entries.map(({ row }) => [row.date, row.description, row.direction])).toEqual([
      ['2020-01-05', 'चाय की दुकान', 'debit'],
      ['2020-02-03', 'वेतन', 'credit'],
    ]);
  });

  test('is not read once its columns have changed places', () => {
    expect(
      readList(mark, tabled(['दिन', 'ब्योरा', 'आया', 'गया'], ['5 जनवरी 2020', 'चाय', '', '90.00']), 'INR'),
    ).toBeUndefined();
  });

  test('has Hindi months for dates, and no other words', () => {
    expect(['9 सितम्बर 2020', '9 अक्तूबर, 2020', '9 दिन 2020'].map((text) => dateIn(text, false))).toEqual([
      '2020-09-09',
      '2020-10-09',
      undefined,
    ]);
  });
});
