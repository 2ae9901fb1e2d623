// A file's narration may be spread over several columns, and its status or account may stand under other headings.
import { textOf, wordsOf, type Cell } from '../../../../../shared/text/cells.ts';
import { byLetters, MOSTLY, share, type Columns } from '../../../../../shared/text/columns.ts';
import { meaningOf } from '../../../../../shared/text/headings.ts';

export const NOT_BOOKED = /^(?:failed|failure|declined|rejected|cancell?ed|reverted|pending|processing|в обработке)$/;
const MOST_NARRATION_COLUMNS = 4;
/** The rank of headings such as Narration and Remarks. */
const PLAIN_NARRATION = 3;

function isWords(cell: Cell): boolean {
  const text = textOf(cell);
  return /\p{L}{3}|\p{Script=Han}/u.test(text) && !/^(?:[A-Z]{3}|\S*[\d@]\S*)$/.test(text);
}

/**
 * The payee may be in any column of words. So each one that changes from row to row is part of the narration, or beside
 * a column that is plainly the narration, each that changes more. The others stand in for a narration that is empty.
 */
export function withTextColumns(columns: Columns, headings: string[], sample: Cell[][]): Columns {
  const taken = new Set(Object.values(columns).flat());
  const headed = (column: number): string | undefined => meaningOf(headings[column])?.heading;
  const width = Math.max(headings.length, ...sample.map((cells) => cells.length));
  const free = [...Array(width).keys()].filter((column) => !taken.has(column) && headed(column) !== 'other');
  const status =
    columns.status ?? free.find((column) => sample.some((cells) => NOT_BOOKED.test(wordsOf(cells[column]))));
  const notes = free.filter((column) => headed(column) === 'description');
  const worded = byLetters(sample, free).filter(
    (column) => column !== status && share(sample, column, isWords) >= MOSTLY,
  );
  const variety = (column = -1): number => new Set(sample.map((cells) => textOf(cells[column])).filter(Boolean)).size;

  const accountName = headings.findIndex((heading) => wordsOf(heading) === 'account name');
  const [first = -1] = columns.description;
  const named = headed(first) === 'description';
  const isPlain = named && (meaningOf(headings[first])?.rank ?? 0) >= PLAIN_NARRATION;
  const isContinued = (column: number): boolean => notes.includes(column) && /\d$/.test(headings[column] ?? '');
  const telling = (isPlain ? [...notes, ...worded] : worded.filter((column) => !notes.includes(column))).filter(
    (column) => headed(column) !== 'kind' && (variety(column) > (isPlain ? variety(first) : 1) || isContinued(column)),
  );
  // The same words on every row, such as the account's name, tell nothing.
  const own = columns.description.filter((column) => telling.length === 0 || variety(column) > 1);
  const description = [...new Set([...own, ...telling])].slice(0, MOST_NARRATION_COLUMNS);
  return {
    ...columns,
    status,
    account: columns.account ?? (accountName < 0 ? undefined : accountName),
    description: named ? description : description.sort((a, b) => a - b),
    notes: [...new Set([...notes, ...worded])].filter((column) => !description.includes(column)),
  };
}
