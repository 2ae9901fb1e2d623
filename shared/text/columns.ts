import type { ColumnMeaning } from '../books/statements.ts';
import { sumBy } from '../sums.ts';
import { isBlank, textOf, type Cell } from './cells.ts';
import { readColumnDate, readDate } from './dates.ts';
import { isZero, readFigure, readMark, signedValue, type DecimalMark } from './figures.ts';
import { meaningOf, type Heading } from './headings.ts';

/** Where each meaning is, by column index. */
export interface Columns {
  date?: number | undefined;
  /** Such as the value date. */
  otherDates: number[];
  description: number[];
  /** Read where the description is empty. */
  notes?: number[];
  debit?: number | undefined;
  credit?: number | undefined;
  amount?: number | undefined;
  fee?: number | undefined;
  direction?: number | undefined;
  balance?: number | undefined;
  /** A Dr/Cr column that belongs to the balance. */
  balanceMark?: number | undefined;
  reference?: number | undefined;
  status?: number | undefined;
  currency?: number | undefined;
  account?: number | undefined;
}

/** The share of a column's filled cells that must agree for it to be taken as of one kind. */
export const MOSTLY = 0.7;
const MAX_FIGURE_COLUMNS = 8;

export function share(sample: Cell[][], column: number, test: (cell: Cell) => unknown): number {
  const filled = sample.map((cells) => cells[column] ?? '').filter((cell) => !isBlank(cell));
  return filled.length === 0 ? 0 : filled.filter((cell) => test(cell)).length / filled.length;
}

/** The columns that have any letters, those with the most first. */
export function byLetters(sample: Cell[][], columns: number[]): number[] {
  const letters = (column: number): number =>
    sumBy(sample, (cells) => textOf(cells[column]).match(/\p{L}/gu)?.length ?? 0);
  return columns.filter(letters).sort((a, b) => letters(b) - letters(a));
}

function isEmpty(sample: Cell[][], column: number): boolean {
  return sample.every((cells) => isBlank(cells[column]) || /^0[.,]00$/.test(textOf(cells[column])));
}

function byWords(headings: Cell[], sample: Cell[][]): Columns {
  const meanings = headings.map(meaningOf);
  const named = (heading: Heading): number[] =>
    meanings
      .flatMap((meaning, index) => (meaning?.heading === heading ? [index] : []))
      .sort(
        (a, b) =>
          Number(isEmpty(sample, a)) - Number(isEmpty(sample, b)) ||
          (meanings[b]?.rank ?? 0) - (meanings[a]?.rank ?? 0),
      );
  const holdsFigures = (column: number): boolean => share(sample, column, readFigure) >= MOSTLY;
  const holdsMarks = (column: number): boolean => share(sample, column, readMark) >= MOSTLY;
  const [date, ...otherDates] = named('date');
  const worded = named('description').filter((column) => !holdsMarks(column));
  const texts = worded.length > 0 ? worded : named('description').filter((column) => meanings[column]?.rank === 4);
  // An amount whose currency changes from row to row is what the shop asked for, and not what the account was charged.
  const isOriginal = (column: number): boolean =>
    new Set(sample.map((cells) => textOf(cells[column + 1])).filter((text) => /^[A-Z]{3}$/.test(text))).size > 1;
  const [debit, credit, amount] = [
    named('debit')[0],
    named('credit')[0],
    named('amount').find((column) => !isOriginal(column)) ?? named('amount')[0] ?? named('either').find(holdsFigures),
  ];
  // Beside a column of credits alone, an amount that is only on the other rows is the debit, and the other way round.
  const side = debit === undefined ? credit : credit === undefined ? debit : undefined;
  const isOtherSide =
    side !== undefined &&
    amount !== undefined &&
    !isEmpty(sample, side) &&
    sample.every((cells) => isZero(readFigure(cells[side])) || isZero(readFigure(cells[amount])));
  const paired = (debit !== undefined && credit !== undefined) || amount === undefined;
  // A payee and a memo are two halves of one description.
  const description = texts.filter(
    (column, place) => place === 0 || [column, texts[0] ?? 0].every((index) => meanings[index]?.rank === 2),
  );
  return {
    date,
    otherDates,
    description,
    fee: /\bnet\b/i.test(textOf(headings[amount ?? -1])) ? undefined : named('fee').find(holdsFigures),
    ...(isOtherSide ? { debit: debit ?? amount, credit: credit ?? amount } : paired ? { debit, credit } : { amount }),
    direction: named('either').find((column) => column !== amount && isEmpty(sample, column)),
    balance: named('balance').find((column) => !holdsMarks(column)),
    reference: named('reference')[0],
    status: named('status')[0],
    currency: named('currency')[0],
    account: named('account')[0],
  };
}

/** The share of neighbouring rows, read downwards or upwards, whose balances differ by the amount between them. */
function chainShare(amounts: number[], balances: (number | undefined)[], signed: boolean): number {
  const holds = (change: number, amount = 0): boolean =>
    amount !== 0 && (signed ? change === amount : Math.abs(change) === Math.abs(amount));
  let [down, up] = [0, 0];
  for (let index = 1; index < amounts.length; index++) {
    const change = (balances[index] ?? NaN) - (balances[index - 1] ?? NaN);
    if (holds(change, amounts[index])) down++;
    if (holds(-change, amounts[index - 1])) up++;
  }
  return Math.max(down, up) / Math.max(amounts.length - 1, 1);
}

/** The columns of figures that make a running balance work. */
function byArithmetic(sample: Cell[][], candidates: number[]): Partial<Columns> | undefined {
  let best: { columns: Partial<Columns>; share: number } | undefined;
  const offer = (columns: Partial<Columns>, found: number): void => {
    if (found >= MOSTLY && found > (best?.share ?? 0)) best = { columns, share: found };
  };
  for (const mark of ['.', ','] satisfies DecimalMark[]) {
    const values = candidates.map((column) => {
      const figures = sample.map((cells) => readFigure(cells[column]));
      return { column, values: figures.map((figure) => figure && signedValue(figure, mark)) };
    });
    for (const balance of values) {
      const others = values.filter((other) => other !== balance);
      for (const first of others) {
        for (const second of others.filter((other) => other !== first)) {
          if (first.values.some((value, row) => value && second.values[row])) continue;
          const net = first.values.map((value, row) => Math.abs(second.values[row] ?? 0) - Math.abs(value ?? 0));
          offer(
            { debit: first.column, credit: second.column, balance: balance.column },
            chainShare(net, balance.values, true),
          );
        }
      }
      for (const only of others.filter((other) => other.values.filter(Boolean).length >= sample.length - 1)) {
        const amounts = only.values.map((value) => value ?? 0);
        offer({ amount: only.column, balance: balance.column }, chainShare(amounts, balance.values, false));
      }
    }
  }
  return best?.columns;
}

/** Of two Dr/Cr columns, the one that makes the running balance work as its sign, if only one does. */
function balanceMarkOf(
  { amount = -1, balance = -1 }: Columns,
  [first, second]: number[],
  sample: Cell[][],
): number | undefined {
  if (first === undefined || second === undefined) return undefined;
  const marked = (column: number, marks: number): number[] =>
    sample.map((cells) => {
      const figure = readFigure(cells[column]);
      return figure ? Math.abs(signedValue(figure, '.')) * (readMark(cells[marks]) ?? 1) : NaN;
    });
  const lead =
    chainShare(marked(amount, first), marked(balance, second), true) -
    chainShare(marked(amount, second), marked(balance, first), true);
  if (lead === 0) return undefined;
  return lead > 0 ? second : first;
}

/** Kotak has Dr/Cr twice, or once and for the balance. The balance's own usually follows it. */
function placeMarks(columns: Columns, marks: number[], sample: Cell[][]): void {
  const { amount, balance } = columns;
  const following =
    balanceMarkOf(columns, marks, sample) ?? marks.find((column) => balance !== undefined && column === balance + 1);
  const alwaysCredit = following !== undefined && share(sample, following, (cell) => readMark(cell) === 1) === 1;
  if (amount === undefined || marks.length > 1 || alwaysCredit) columns.balanceMark = following;
  if (amount === undefined) columns.direction = undefined;
  else columns.direction = marks.find((column) => column !== columns.balanceMark) ?? columns.direction;
}

/**
 * The columns' meanings, by the heading's words and, where those fail, by what `sample` rows hold. `sure` is false
 * when the result is only a guess to show to the user.
 */
export function findColumns(headings: Cell[], sample: Cell[][]): { columns: Columns; sure: boolean } {
  const columns = byWords(headings, sample);
  const width = Math.max(headings.length, ...sample.map((cells) => cells.length));
  const all = Array.from({ length: width }, (_, index) => index);
  const unnamed = (): number[] => {
    const taken = new Set(Object.values(columns).flat());
    return all.filter((column) => !taken.has(column) && meaningOf(headings[column])?.heading !== 'other');
  };

  if (columns.date === undefined) {
    [columns.date, ...columns.otherDates] = all.filter((column) => share(sample, column, readDate) >= MOSTLY);
  }
  const dated = sample.filter((cells) => columns.date !== undefined && readColumnDate(cells[columns.date]));
  const moneyNamed = columns.amount !== undefined || (columns.debit !== undefined && columns.credit !== undefined);
  const figures = unnamed().filter((column) => share(dated, column, readFigure) >= MOSTLY);
  const named = [columns.debit, columns.credit, columns.amount, columns.balance].filter(
    (column) => column !== undefined,
  );
  let sure = moneyNamed;
  if (!moneyNamed || columns.balance === undefined) {
    const worked = byArithmetic(dated, [...named, ...figures].slice(0, MAX_FIGURE_COLUMNS));
    const money = figures.filter((column) =>
      dated.some((cells) => /[.,]\d\d?\b|^[-+(]/.test(textOf(cells[column])) && !isZero(readFigure(cells[column]))),
    );
    if (moneyNamed) {
      if (dated.length > 2 && figures.includes(worked?.balance ?? -1)) columns.balance = worked?.balance;
    } else if (worked) {
      Object.assign(columns, { debit: undefined, credit: undefined }, worked);
      sure = true;
    } else if ((columns.debit ?? columns.credit) !== undefined) {
      sure = figures.every((column) => dated.every((cells) => !isBlank(cells[column])) && !money.includes(column));
    } else {
      const likely = money.length > 0 ? money : figures;
      columns.amount = likely[0];
      // Of two columns, one mostly with a minus and the next with none, the second is a balance whose rows are apart.
      const minus = (column = -1): number => share(dated, column, (cell) => readFigure(cell)?.sign === -1);
      const signed = money.length === 2 && minus(money[0]) >= 0.5 && minus(money[1]) === 0;
      const filled = dated.every((cells) => !isBlank(cells[likely[0] ?? 0]));
      sure = figures.length === 1 || ((money.length === 1 || signed) && filled);
    }
  }

  const isWorded = (column: number): number => Number(meaningOf(headings[column])?.heading === 'either');
  // Under a heading such as Dr/Cr, the marks that are known count even if most are not.
  const marks = unnamed().filter((column) => {
    const known = share(dated, column, readMark);
    return known >= MOSTLY || (isWorded(column) && known > 0) || share(dated, column, (cell) => cell === '+') === 1;
  });
  // One letter over and over in some unnamed column is a code of the bank's, not a direction.
  const telling = marks.filter(
    (column) => isWorded(column) || dated.some((cells) => /^(?:[cd]|[-+]|.{2,})$/i.test(textOf(cells[column]))),
  );
  placeMarks(
    columns,
    telling.sort((a, b) => isWorded(b) - isWorded(a)),
    dated,
  );

  if (columns.description.length === 0) {
    const [wordiest] = byLetters(dated, [...unnamed(), columns.reference ?? -1]);
    if (wordiest !== undefined) columns.description = [wordiest];
    if (wordiest === columns.reference) columns.reference = undefined;
  }
  return { columns, sure: sure && columns.date !== undefined };
}

const SINGLE = ['date', 'debit', 'credit', 'amount', 'direction', 'balance', 'reference'] as const;

/** The columns as the user has named them. */
export function chosenColumns(meanings: ColumnMeaning[], sample: Cell[][]): Columns {
  const named = (meaning: ColumnMeaning): number[] =>
    meanings.flatMap((each, index) => (each === meaning ? [index] : []));
  const columns: Columns = { otherDates: named('date').slice(1), description: named('description') };
  for (const meaning of SINGLE) columns[meaning] = named(meaning)[0];
  if (columns.amount !== undefined) columns.debit = columns.credit = undefined;
  placeMarks(columns, named('direction'), sample);
  return columns;
}

export function meaningsOf(columns: Columns, width: number): ColumnMeaning[] {
  return Array.from({ length: width }, (_, index) => {
    if (columns.description.includes(index)) return 'description';
    if (columns.balanceMark === index) return 'direction';
    return SINGLE.find((meaning) => columns[meaning] === index) ?? 'ignore';
  });
}

export function moneyColumns({ debit, credit, amount }: Columns): number[] {
  return [debit, credit, amount].filter((column) => column !== undefined);
}
