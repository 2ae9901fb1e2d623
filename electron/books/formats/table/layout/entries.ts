import { t } from '../../../../../shared/language.ts';
import { isBlank, textOf, wordsOf, type Cell } from '../../../../../shared/text/cells.ts';
import { moneyColumns } from '../../../../../shared/text/columns.ts';
import { readColumnDate, type DateReadings } from '../../../../../shared/text/dates.ts';
import { isZero, readFigure, readMark, type Direction, type Figure } from '../../../../../shared/text/figures.ts';
import { at, filledCells, lineOf, quoted, type Grid, type GridRow } from '../../grid.ts';
import { realigner } from './realign.ts';
import { isSectionTitle, opensSection } from './sections.ts';
import type { StatementTable } from './tables.ts';
import { NOT_BOOKED } from './text-columns.ts';
import { balanceLabel } from '../checks/totals.ts';

/** A transaction as printed: its date, size and direction may each still be read in more than one way. */
export interface PrintedEntry {
  where: string;
  table: StatementTable;
  cells: Cell[];
  date: DateReadings;
  description: string;
  debit: Figure | undefined;
  credit: Figure | undefined;
  amount: Figure | undefined;
  mark: Direction | undefined;
  balance: Figure | undefined;
  /** Rows with nothing else printed between them share a number. They are transactions together, or not at all. */
  block: number;
  /** Where it is not in a column of its own. */
  reference?: string;
  /** The title that it stands under. */
  section: string | undefined;
  /** It has no date of its own, and was given that of the row above. */
  undated?: true;
  /** A warning to give unless the running balance or the totals bear this row out. */
  unsure?: string;
}

/** A row that is no transaction, and how many transactions came before it. */
export interface Note extends GridRow {
  after: number;
  table?: StatementTable;
  /** It looks like a transaction, but cannot be read as one. */
  leftOut?: true;
}

interface Sorted {
  entries: PrintedEntry[];
  notes: Note[];
  warnings: string[];
  /** A warning for each row that was left out. */
  leftOut: string[];
  /** The first row that should have been a transaction and could not be read, and how many there were. */
  unread: { count: number; first?: string };
}

const TOTAL =
  /^(?:(?:grand|page|sub|transaction|statement) ?)?totals?(?: (?:amount|debits?|credits?|withdrawals?|deposits?|for|of|dues?|transactions)\b.*)?$|^(?:sum|summe|gesamt|(?:debit |credit )?turnover)$/;
const FOOTER = /\b(?:summary|end of (?:the )?statement|legends?|(?:computer|system) generated)\b/;
const FURNITURE =
  /^(?:page (?:no )?\d+(?: of \d+)?|continued?|contd|transactions for .*|\d{4,6} ?[\dx ]*x{2,}[x ]*\d{2,4}(?: .*)?)$/;
const TIME_ONLY = /^\(?\d{1,2}:\d\d(?::\d\d)? ?(?:[ap]m)?\)?$/i;

export function isTotalLabel(cell: Cell): boolean {
  return balanceLabel(cell) !== undefined || TOTAL.test(wordsOf(cell));
}

/** Sorts the rows under each heading into transactions, the rest of their narrations, and everything else. */
export class RowSorter {
  readonly sorted: Sorted = { entries: [], notes: [], warnings: [], leftOut: [], unread: { count: 0 } };
  readonly #separator: string | undefined;
  readonly #paged: boolean;
  readonly #near: string | undefined;
  readonly #realigners = new Map<string, ReturnType<typeof realigner>>();
  /** Lines of narration that wait to learn whether they belong above or below, or are a footer. */
  #loose: { row: GridRow; text: string; apart: boolean }[] = [];
  /** The transaction that a line of narration would continue. */
  #open: PrintedEntry | undefined;
  #apart = false;
  #doubleSpaced = false;
  /** `aside` is another kind of table, with dates of its own. */
  #place: 'table' | 'footer' | 'aside' = 'table';
  #block = 0;
  #section: string | undefined;

  /** `near` is a day in the statement's period. */
  constructor({ separator, paged }: Grid, near: string | undefined) {
    this.#paged = paged === true;
    this.#separator = separator;
    this.#near = near;
  }

  /** `above` is the text over its heading. */
  add(table: StatementTable, above: GridRow[] = []): void {
    this.#section = above.map(lineOf).findLast(opensSection) ?? this.#section;
    this.#block++;
    const realign = this.#realigners.get(table.layout) ?? realigner(table, this.#separator);
    this.#realigners.set(table.layout, realign);
    this.#place = 'table';
    this.#apart = false;
    for (let index = 0; index < table.rows.length; index++) {
      let row = table.rows[index] as GridRow;
      if (row.cells.every((cell) => typeof cell === 'string' && !/[\p{L}\p{N}]/u.test(cell))) {
        this.#gap();
        continue;
      }
      if (row.loose) {
        this.#sortLoose(row, table);
        continue;
      }
      const joined = this.#joinedWith(row, table.rows[index + 1], table);
      if (joined) [row, index] = [joined, index + 1];
      const mended = realign(row.cells);
      this.#sort(mended ? { where: row.where, cells: mended.cells } : row, table, mended?.unsure ?? false);
      this.#apart = false;
    }
    this.#endNarration(false);
  }

  /** Text between a PDF's rows is never a transaction, but the user is told if it looks like one. */
  #sortLoose(row: GridRow, table: StatementTable): void {
    const [first, ...others] = row.cells;
    const priced = others.some((cell) => /[.,]\d\d\b/.test(textOf(cell)) && readFigure(cell));
    const stated = row.cells.some(isTotalLabel);
    if (priced && !stated && others.length > 1 && readColumnDate(first, this.#near)) {
      this.#leaveOut(row, table, t`${quoted(lineOf(row))} does not fit the columns`);
      return;
    }
    if (others.length === 0 && opensSection(lineOf(row))) this.#section = lineOf(row);
    this.#note(row, undefined);
  }

  #gap(): void {
    this.#apart = true;
    if (this.#place === 'aside') this.#place = 'footer';
  }

  /** Whether a row has a date and an amount where a table has them. */
  fits(row: GridRow, table: StatementTable): boolean {
    const amounts = moneyColumns(table.columns).map((column) => row.cells[column]);
    const worded = table.columns.description.every((column) => /\p{L}/u.test(textOf(row.cells[column])));
    return worded && amounts.some(readFigure) && this.#dateOf(row, table) !== undefined;
  }

  #dateOf({ cells }: GridRow, { columns }: StatementTable): DateReadings | undefined {
    const cell = cells[columns.date ?? -1];
    return readColumnDate(isBlank(cell) ? cells[columns.otherDates[0] ?? -1] : cell, this.#near);
  }

  /** A transaction whose date is on one line and whose figures are on the next. */
  #joinedWith(row: GridRow, next: GridRow | undefined, table: StatementTable): GridRow | undefined {
    const { columns, headings } = table;
    const money = moneyColumns(columns);
    if (!next || next.loose || ![...money, columns.balance ?? -1].every((column) => isBlank(row.cells[column])))
      return undefined;
    if (!this.#dateOf(row, table) || this.#dateOf(next, table)) return undefined;
    const last = row.cells.length - 1;
    if (columns.description.includes(last) && last + next.cells.length === headings.length) {
      const broken = `${textOf(row.cells[last])} ${textOf(next.cells[0])}`;
      return { where: row.where, cells: [...row.cells.slice(0, last), broken, ...next.cells.slice(1)] };
    }
    if (!money.some((column) => readFigure(next.cells[column])) || !isBlank(next.cells[columns.date ?? -1]))
      return undefined;
    if (next.cells.some(isTotalLabel)) return undefined;
    const cells = next.cells.map((cell, column) =>
      columns.description.includes(column)
        ? `${textOf(row.cells[column])} ${textOf(cell)}`
        : isBlank(row.cells[column])
          ? cell
          : (row.cells[column] ?? ''),
    );
    return { where: row.where, cells };
  }

  #sort(row: GridRow, table: StatementTable, unsure: boolean): void {
    const { cells, where } = row;
    const { columns } = table;
    const textIn = (places: number[] = []): string =>
      places
        .map((column) => textOf(cells[column]))
        .filter(Boolean)
        .join(' ');
    const description = textIn(columns.description) || textIn(columns.notes);
    const date = this.#dateOf(row, table);
    const entry = {
      where,
      table,
      cells,
      description,
      debit: readFigure(cells[columns.debit ?? -1]),
      credit: readFigure(cells[columns.credit ?? -1]),
      amount: readFigure(cells[columns.amount ?? -1]),
      mark: columns.direction === undefined ? undefined : readMark(cells[columns.direction]),
      balance: readFigure(cells[columns.balance ?? -1]),
      block: this.#block,
      section: this.#section,
    };
    const moves = !(isZero(entry.debit) && isZero(entry.credit) && isZero(entry.amount));
    if (!date) {
      this.#sortUndated(row, table, moves ? entry : undefined, description);
      return;
    }

    if (balanceLabel(description)) {
      this.#note(row, table);
      return;
    }
    const figures = [entry.debit, entry.credit, entry.amount];
    const garbled = [columns.debit, columns.credit, columns.amount].find(
      (column, index) => !figures[index] && !isBlank(cells[column ?? -1]),
    );
    if (this.#place === 'aside') {
      this.#leaveOut(row, table, t`it is in another table than the transactions`);
      return;
    }
    if (garbled !== undefined) {
      this.#unread(row, table, t`${quoted(cells[garbled])} is not an amount`);
      return;
    }
    if (columns.status !== undefined && NOT_BOOKED.test(wordsOf(cells[columns.status]))) {
      this.#leaveOut(row, table, t`its status is ${quoted(cells[columns.status])}`);
      return;
    }
    if (!moves) {
      if (this.sorted.entries.length === 0 && entry.balance) {
        this.sorted.notes.push({ where, cells: ['Opening balance', cells[columns.balance ?? -1] ?? ''], after: 0 });
      }
      if (description === '' && !figures.some(Boolean)) {
        this.#note(row, table);
        return;
      }
      this.#leaveOut(row, table, t`${quoted(description)} has no amount`);
      return;
    }
    if (!entry.balance && !isBlank(cells[columns.balance ?? -1])) {
      this.sorted.warnings.push(
        at(where, t`${quoted(cells[columns.balance ?? -1])} is not a balance, so the row was read without one.`),
      );
    }
    const doubt = t`it has more separators than the heading, and was read as ${quoted(description)}. Check its amount.`;
    this.#enter(unsure ? { ...entry, date, unsure: at(where, doubt) } : Object.assign(entry, { date }));
  }

  #sortUndated(
    row: GridRow,
    table: StatementTable,
    moving: Omit<PrintedEntry, 'date'> | undefined,
    description: string,
  ): void {
    const { columns } = table;
    const labels = row.cells.map(wordsOf).filter(Boolean);
    const dateCell = row.cells[columns.date ?? -1];
    const dateless = isBlank(dateCell) || TIME_ONLY.test(textOf(dateCell));
    if (labels.join() === table.headings.map(wordsOf).filter(Boolean).join()) return;
    const line = lineOf(row);
    const alone = filledCells(row).length === 1;
    if (
      !moving &&
      alone &&
      !FURNITURE.test(labels.join(' ')) &&
      (description === '' ? opensSection(line) : isSectionTitle(line))
    ) {
      this.#section = line;
      if (FOOTER.test(labels.join(' '))) this.#place = 'footer';
      this.#note(row, table);
      return;
    }
    if (FURNITURE.test(labels.join(' ')) && !moving) {
      this.sorted.notes.push({ ...row, after: this.sorted.entries.length });
      return;
    }
    const totals = row.cells.some(isTotalLabel);
    if (totals || (!moving && FOOTER.test(labels.join(' ')))) {
      if (!row.cells.some((cell) => balanceLabel(cell) === 'opening') || !row.cells.some(readFigure))
        this.#place = 'footer';
      this.#note(row, table);
      return;
    }
    if (moving) {
      const above = this.sorted.entries.at(-1);
      if (
        !dateless &&
        /\d/.test(textOf(dateCell)) &&
        !readFigure(dateCell) &&
        description !== '' &&
        !readFigure(description)
      ) {
        this.#unread(row, table, t`${quoted(dateCell)} is not a date`);
        return;
      }
      // Words under the date and figures under the narration make a row of some other table.
      const foreign = !dateless && !/\d/.test(textOf(dateCell)) && readFigure(description) !== undefined;
      if (foreign || this.#place !== 'table') {
        this.#note(row, table);
        return;
      }
      if (!dateless) {
        this.#unread(row, table, t`${quoted(dateCell)} is not a date`);
        return;
      }
      const cutOff = (this.#apart && !this.#doubleSpaced) || above?.section !== this.#section;
      if (!above || description === '' || (!moving.balance && cutOff)) {
        this.#leaveOut(row, table, t`${quoted(lineOf(row))} has no date`);
        return;
      }
      const unsure = at(row.where, t`it has no date, so it was given that of the row above.`);
      // Printed statements often give a day's date only once.
      if (!this.#paged) this.sorted.warnings.push(unsure);
      this.#enter({ ...moving, date: above.date, undated: true, ...(this.#paged && { unsure }) });
      return;
    }
    const figureless = [...moneyColumns(columns), columns.balance ?? -1].every(
      (column) => isBlank(row.cells[column]) || readFigure(row.cells[column]),
    );
    const before = row.cells
      .slice(0, columns.description[0] ?? 0)
      .every((cell) => isBlank(cell) || TIME_ONLY.test(textOf(cell)));
    if (this.#place === 'table' && dateless && figureless && before) {
      if (description !== '')
        this.#loose.push({ row, text: description, apart: this.#apart || this.#loose.at(-1)?.apart === true });
      return;
    }
    if (
      filledCells(row).length > 2 &&
      !/\d/.test(labels.join('')) &&
      labels.some((label) => /\bdate\b/.test(label)) &&
      this.#place === 'footer'
    ) {
      this.#place = 'aside';
    } else if (
      this.#place === 'table' &&
      filledCells(row).length > 2 &&
      row.cells.some((cell) => readColumnDate(cell)) &&
      row.cells.some((cell) => /\d[.,]\d\d$/.test(textOf(cell)) && readFigure(cell))
    ) {
      this.#unread(row, table, t`${quoted(lineOf(row))} does not fit the columns`);
      return;
    }
    this.#note(row, table);
  }

  #enter(entry: PrintedEntry): void {
    // A narration centred on its row starts on the line above, and leaves the row's own cell empty.
    if (entry.description === '') entry.description = this.#loose.pop()?.text ?? '';
    this.#endNarration(true);
    this.#doubleSpaced = this.#apart;
    this.#open = entry;
    this.#place = 'table';
    this.sorted.entries.push(entry);
  }

  /** After the last transaction, text that is set apart or outside the columns is a footer. */
  #endNarration(moreFollow: boolean): void {
    for (const { row, text, apart } of this.#loose) {
      const footer = !moreFollow && ((apart && !this.#doubleSpaced) || row.cells.length === 1);
      if (this.#open && !footer) this.#open.description = `${this.#open.description} ${text}`.trimStart();
      else this.sorted.notes.push({ ...row, after: this.sorted.entries.length });
    }
    this.#loose = [];
  }

  #note(row: Omit<Note, 'after'>, table: StatementTable | undefined): void {
    this.#endNarration(false);
    this.#block++;
    this.#open = undefined;
    this.sorted.notes.push({ ...row, table, after: this.sorted.entries.length });
  }

  #leaveOut(row: GridRow, table: StatementTable, reason: string): void {
    this.#note({ ...row, leftOut: true }, table);
    this.sorted.leftOut.push(at(row.where, t`${reason}, so the row was left out.`));
  }

  #unread(row: GridRow, table: StatementTable, reason: string): void {
    this.#leaveOut(row, table, reason);
    this.sorted.unread.count++;
    this.sorted.unread.first ??= at(row.where, `${reason}.`);
  }
}
