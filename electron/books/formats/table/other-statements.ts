// Funds, brokers and the tax office also print dated amounts. Their headings name things that no account has.
import { t } from '../../../../shared/language.ts';
import { StatementError } from '../../../../shared/books/statements.ts';
import { wordsOf, type Cell } from '../../../../shared/text/cells.ts';
import { headingScore, meaningOf } from '../../../../shared/text/headings.ts';
import { at, filledCells, quoted, type GridRow } from '../grid.ts';
import { readLetterhead } from './account/letterhead.ts';

/** A grid that is a statement of something else. `sheetWarning` is for a workbook that has an account's sheet too. */
export class OtherStatement extends StatementError {
  readonly sheetWarning: string;

  constructor(finding: string) {
    super(
      t`${finding} FinPilot reads statements of banks and cards. The app also imports consolidated ones from CAMS or KFintech, and holdings or trades in a CSV or Excel file with names, units and prices.`,
    );
    this.sheetWarning = t`${finding} This sheet was left out.`;
  }
}

/** Each kind needs both of its patterns, in two columns, since a bank may use any one of these words. */
const KINDS: [() => string, RegExp, RegExp][] = [
  [
    () => t`investments`,
    /\b(?:units?|quantity|qty|shares|(?:market|current) value)\b/,
    /\b(?:nav|net asset value|folio|isin|scrip|symbol|ticker|scheme|fund|security|stock|instrument|ltp)\b/,
  ],
  [
    () => t`a pension or provident fund`,
    /\bemployee (?:s )?(?:share|contribution)/,
    /\bemployer (?:s )?(?:share|contribution)/,
  ],
  [() => t`tax`, /\b(?:tax|tds|tcs) (?:deducted|collected|deposited)\b/, /\b(?:deductor|collector|tan|section)\b/],
];
const LETTERHEAD_ROWS = 400;

const isValue = (cell: Cell): boolean => typeof cell !== 'string' || /^\P{L}*\d/u.test(cell);

/** What a row is the heading of, if of something other than an account. */
function findingIn(row: GridRow): string | undefined {
  const cells = filledCells(row);
  if (cells.length < 3) return undefined;
  const words = cells.map(wordsOf);
  for (const [kind, first, second] of KINDS) {
    const one = words.findIndex((heading) => first.test(heading));
    const other = words.findIndex((heading, index) => index !== one && second.test(heading));
    if (one < 0 || other < 0) continue;
    return at(
      row.where,
      t`the columns ${quoted(cells[one])} and ${quoted(cells[other])} belong to a statement of ${kind()}.`,
    );
  }
  return undefined;
}

/** A date and an amount are not enough here: a fund lists its contributions so, even with a balance. */
export function isAccountHeading({ cells }: GridRow): boolean {
  if (headingScore(cells) === 0) return false;
  const named = new Set(cells.map((cell) => meaningOf(cell)?.heading));
  if (!named.has('description')) return false;
  return named.has('balance') || named.has('either') || (named.has('debit') && named.has('credit'));
}

/**
 * The rows without any dated table of investments or tax that a bank has printed beside an account's. Throws
 * `OtherStatement` if there are such tables and no account's.
 */
export function accountRows(rows: GridRow[], warnings: string[]): GridRow[] {
  const headings = new Map(rows.filter(({ cells }) => !cells.some(isValue)).map((row) => [row, findingIn(row)]));
  const finding = [...headings.values()].find(Boolean);
  if (finding === undefined) return rows;
  const hasAccount =
    [...headings].some(([row, found]) => !found && isAccountHeading(row)) ||
    readLetterhead(rows.slice(0, LETTERHEAD_ROWS), []).card;
  if (!hasAccount) throw new OtherStatement(finding);

  let inOther = false;
  return rows.filter((row) => {
    if (headings.has(row) && headingScore(row.cells) > 0) {
      const found = headings.get(row);
      inOther = found !== undefined;
      if (found) warnings.push(t`${found} This table was left out.`);
    }
    return !inOther;
  });
}
