import { upperMedian } from '../../../../shared/sums.ts';
import { type PdfColumn, looksLikeTransaction } from './headings.ts';
import { isAmount, type PdfLine, overlap, type PdfSpan, type Word, wordsOf } from './lines.ts';

export interface PdfTable {
  columns: PdfColumn[];
  /** Which edge its numbers line up on. A number may lie wholly to the other side of its heading. */
  numbers: 'left' | 'right';
  /** Where its last column ends, and a side panel may begin. */
  reach: number;
}

/** A line with its text sorted into a table's columns. */
export interface PlacedLine {
  line: PdfLine;
  cells: (PdfSpan | undefined)[];
  /** What lies to either side of the table. */
  beside: PdfSpan[];
}

/** Numbers of different widths share the edge that they are aligned on. */
export function alignmentOf(lines: PdfLine[]): PdfTable['numbers'] {
  const amounts = lines
    .filter(looksLikeTransaction)
    .flatMap((line) => line.phrases.filter((phrase) => wordsOf(phrase).slice(0, 1).some(isAmount)));
  const edges = (side: 'left' | 'right'): number => new Set(amounts.map((amount) => Math.round(amount[side]))).size;
  return edges('left') < edges('right') ? 'left' : 'right';
}

export function tableOf(columns: PdfColumn[], lines: PdfLine[], numbers: PdfTable['numbers']): PdfTable {
  const last = columns.at(-1);
  if (!last || last.holds === 'narration') return { columns, numbers, reach: Infinity };
  const ends = lines.flatMap((line) => {
    const dated = line.phrases.some((phrase) => wordsOf(phrase)[0]?.kind === 'date');
    return (dated && line.phrases.find(({ right }) => right > last.left)?.right) || [];
  });
  return { columns, numbers, reach: Math.max(last.right, upperMedian(ends)) };
}

export function place(line: PdfLine, table: PdfTable): PlacedLine {
  const placed: PlacedLine = { line, cells: table.columns.map(() => undefined), beside: [] };
  let previous: { word: Word; column: number } | undefined;
  for (const phrase of withLeadingMark(line.phrases, table).flatMap((each) => withYearApart(each, table))) {
    const words = wordsOf(phrase);
    if (isBeside(phrase, words, table, line.size)) {
      placed.beside.push(phrase);
      continue;
    }
    words.forEach((word, index) => {
      let column =
        previous && word.kind === 'mark' && isAmount(previous.word) && table.columns[previous.column]?.holds === 'money'
          ? columnOfMark(word, previous.column, table)
          : previous && index > 0
            ? columnOfNext(word, words.slice(index), previous.column, table)
            : columnOfFirst(word, words.some(({ kind }) => kind === 'text') ? 'text' : word.kind, table);
      // A narration may start far to the left of its centred heading, nearer to the date's.
      const afterDate = table.columns[column]?.holds === 'date' && placed.cells[column] && index === 0;
      if (afterDate && word.kind === 'text' && table.columns[column + 1]?.holds === 'narration') column++;
      const cell = placed.cells[column];
      const text = table.columns[column]?.holds === 'money' ? withRupeeSign(word.text) : word.text;
      placed.cells[column] = {
        left: cell?.left ?? word.left,
        right: word.right,
        text: cell ? `${cell.text} ${text}` : text,
      };
      previous = { word, column };
    });
  }
  return placed;
}

/** With one column of amounts, a Cr that stands alone before the last figure is that figure's. */
function withLeadingMark(phrases: PdfSpan[], { columns }: PdfTable): PdfSpan[] {
  const [mark, amount] = phrases.slice(-2);
  const single = columns.filter(({ holds }) => holds === 'money' || holds === 'mark').length === 1;
  if (!single || !mark || !amount || !/^[cd]r$/i.test(mark.text) || !wordsOf(amount).every(isAmount)) return phrases;
  return [...phrases.slice(0, -2), { ...amount, text: `${amount.text}${mark.text}` }];
}

/** A date's year that wraps to a second line may touch the narration beside it. */
function withYearApart(phrase: PdfSpan, { columns }: PdfTable): PdfSpan[] {
  const next = columns.findIndex(({ left }) => left > phrase.left);
  const [dates, narration] = [columns[next - 1], columns[next]];
  if (dates?.holds !== 'date' || narration?.holds !== 'narration' || !/^20\d\d\w/.test(phrase.text)) return [phrase];
  if (overlap(narration, phrase) <= 0) return [phrase];
  return [
    { ...dates, text: phrase.text.slice(0, 4) },
    { text: phrase.text.slice(4), left: narration.left, right: phrase.right },
  ];
}

function isBeside(phrase: PdfSpan, words: Word[], { columns, reach }: PdfTable, size: number): boolean {
  if (phrase.left > reach) return !(phrase.text.length <= 4 && phrase.left < reach + 3 * size);
  const short = (columns[0]?.left ?? 0) - phrase.right;
  const serial = /^\d+\.?$/.test(phrase.text) && short < 3 * size;
  return short > 0 && !serial && !(words[0]?.kind === 'date' && short < 3 * size);
}

function columnOfMark(mark: Word, amount: number, { columns }: PdfTable): number {
  const next = columns[amount + 1];
  const own = columns[amount];
  return next?.holds === 'mark' && own && next.left - mark.right < mark.left - own.right + (mark.right - mark.left) * 4
    ? amount + 1
    : amount;
}

/** The column of a phrase's first word: the heading that it stands under, or else the likelier of the two beside it. */
function columnOfFirst(word: Word, kind: Word['kind'], { columns, numbers }: PdfTable): number {
  const overlaps = columns.map((column) => overlap(column, word));
  const nearest = overlaps.indexOf(Math.max(...overlaps));
  const after = columns.findIndex((column) => column.left >= word.right);
  const [left, right] = [columns[after - 1], columns[after]];
  if ((overlaps[nearest] ?? 0) > 0 || !left || !right) return nearest;

  if (kind === 'time' && left.holds === 'date') return after - 1;
  if (kind === 'date' && columns[nearest]?.holds === 'date' && right.holds !== 'narration') return nearest;
  if (kind === 'mark' && right.holds === 'mark') return after;
  if (right.holds === 'narration') return left.holds === 'other' && kind === 'number' ? nearest : after;
  if (kind === 'number' || kind === 'blank') {
    if (left.holds === 'narration') return numbers === 'left' || right.holds !== 'money' ? nearest : after - 1;
    return numbers === 'left' || left.holds === 'date' || left.holds === 'mark' ? after : after - 1;
  }
  return left.holds === 'narration' && right.holds === 'money' ? after - 1 : nearest;
}

/** Words stay with their phrase, except in a table so tight that neighbouring cells came as one phrase. */
function columnOfNext(word: Word, rest: Word[], current: number, table: PdfTable): number {
  const { columns } = table;
  const holds = columns[current]?.holds;
  const own = columnOfFirst(word, word.kind, table);
  const target = columns[own];
  if (holds === 'date' && word.kind === 'time') return current;
  if (own <= current || !target) return current;
  if (target.holds === 'narration') return holds === 'narration' && overlap(target, word) <= 0 ? current : own;
  const figures = rest.every(({ kind }) => kind !== 'text');
  if (holds === 'money') return figures ? own : current;
  if (overlap(target, word) <= 0) return current;
  if (target.holds === 'money') return figures && isAmount(word) ? own : current;
  if (target.holds === 'date') return word.kind === 'date' ? own : current;
  return word.left >= target.left - (word.right - word.left) / 2 && /\d/.test(word.text) ? own : current;
}

/** The rupee sign of some banks' fonts comes out as a backtick or a C. */
export function withRupeeSign(amount: string): string {
  return amount.replace(/^([-+(]? ?)(?:`|C )\s*(?=\d)/, '$1₹');
}
