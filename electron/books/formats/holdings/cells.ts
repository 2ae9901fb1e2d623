// Reads a table's cells by their columns' meanings, once its decimal mark and its order of day and month are settled.
import { spokenLocale, t } from '../../../../shared/language.ts';
import { StatementError } from '../../../../shared/books/statements.ts';
import { isBlank, textOf, type Cell } from '../../../../shared/text/cells.ts';
import { readColumnDate, type DateReadings } from '../../../../shared/text/dates.ts';
import { readFigure, type DecimalMark } from '../../../../shared/text/figures.ts';
import { at, quoted, type GridRow } from '../grid.ts';
import type { Checks } from './checks.ts';
import { numberIn, sumOf } from './figures.ts';
import type { HoldingsTable } from './tables.ts';
import type { HoldingsColumn } from './vocabulary.ts';

const FIGURES: HoldingsColumn[] = [
  ...(['units', 'allUnits', 'moreUnits', 'balance', 'price', 'averagePrice', 'lastPrice'] as const),
  ...(['amount', 'netAmount', 'cost', 'value', 'charge', 'allCharges'] as const),
];
const DATES: HoldingsColumn[] = ['date', 'boughtOn', 'valuedOn'];
const FOREIGN = /[$€£]|\b(?:usd|eur|gbp|aed|aud|cad|chf|sgd)\b/i;
const ISIN = /^[A-Z]{2}[\dA-Z]{9}\d$/;

const spelled = (date: string): string =>
  new Date(date).toLocaleDateString(spokenLocale(), { dateStyle: 'long', timeZone: 'UTC' });

/** Text without the guards that keep a spreadsheet from changing it. */
export function labelOf(cell: Cell | undefined): string {
  return isBlank(cell) ? '' : textOf(cell).replace(/^(?:="(.*)"|'(.*))$/, '$1$2');
}

export class TableCells {
  readonly #table: HoldingsTable;
  readonly #checks: Checks;
  readonly #mark: DecimalMark;
  readonly #order: keyof DateReadings;
  /** A spreadsheet set to the other order turned 03/04 into 4 March, and left 13/04 as text. */
  readonly #exchanged: boolean;

  constructor(table: HoldingsTable, checks: Checks) {
    this.#table = table;
    this.#checks = checks;
    this.#refuseForeign();
    this.#mark = this.#decimalMark();
    this.#order = this.#dateOrder();
    this.#exchanged = this.#wasExchanged();
  }

  /** The first that has anything in it. */
  cell(row: GridRow, ...meanings: HoldingsColumn[]): Cell | undefined {
    return this.#cells(row, meanings)[0];
  }

  text(row: GridRow, ...meanings: HoldingsColumn[]): string {
    return labelOf(this.cell(row, ...meanings));
  }

  isin(row: GridRow): string | undefined {
    const text = this.text(row, 'isin').replaceAll(' ', '').toUpperCase();
    return ISIN.test(text) ? text : undefined;
  }

  /** A spreadsheet may have taken it for a number, and grouped its digits. */
  folio(row: GridRow): string {
    const text = this.text(row, 'folio');
    return /^[\d,. ]+$/.test(text) ? text.replace(/[.,]00?$|\D/g, '') : text;
  }

  number(row: GridRow, ...meanings: HoldingsColumn[]): number | undefined {
    return numberIn(this.cell(row, ...meanings), this.#mark);
  }

  sum(row: GridRow, meaning: HoldingsColumn): number {
    return sumOf(this.#cells(row, [meaning]).map((cell) => numberIn(cell, this.#mark)));
  }

  date(row: GridRow, ...meanings: HoldingsColumn[]): string | undefined {
    const cell = this.cell(row, ...meanings);
    const date = readColumnDate(cell)?.[this.#order];
    const isTurned = date && this.#exchanged && typeof cell === 'object';
    return isTurned ? `${date.slice(0, 5)}${date.slice(8)}-${date.slice(5, 7)}` : date;
  }

  /** Why a row cannot be trusted, if it cannot. */
  fault(row: GridRow): string | undefined {
    if (row.cells.slice(this.#table.headings.length).some((cell) => readFigure(cell))) {
      return t`it has more cells than there are headings`;
    }
    const unread = this.#cells(row, FIGURES).find((cell) => readFigure(cell)?.[this.#mark] === undefined);
    if (unread === undefined) return undefined;
    return readFigure(unread)
      ? t`${quoted(unread)} is not written like the other numbers`
      : t`${quoted(unread)} is not a number`;
  }

  #cells({ cells }: GridRow, meanings: HoldingsColumn[]): Cell[] {
    return meanings
      .flatMap((meaning) => this.#table.columns[meaning] ?? [])
      .map((index) => cells[index] ?? '')
      .filter((cell) => !isBlank(cell));
  }

  #all(meanings: HoldingsColumn[]): { where: string; cell: Cell }[] {
    return this.#table.rows.flatMap((row) => this.#cells(row, meanings).map((cell) => ({ where: row.where, cell })));
  }

  #refuseForeign(): void {
    const { where, headings } = this.#table;
    const found =
      [...headings.map((cell) => ({ where, cell })), ...this.#all(FIGURES)].find(({ cell }) =>
        FOREIGN.test(textOf(cell)),
      ) ??
      this.#all(['currency']).find(({ cell }) => !/^(?:inr|rs\.?|₹|rupees?)$/i.test(textOf(cell))) ??
      this.#all(['isin']).find(({ cell }) => ISIN.test(textOf(cell)) && !textOf(cell).startsWith('IN'));
    if (!found) return;
    throw new StatementError(
      at(
        found.where,
        t`${quoted(found.cell)} shows holdings that are not in rupees, which cannot be imported. Add their value under Net worth.`,
      ),
    );
  }

  #decimalMark(): DecimalMark {
    const figures = this.#all(FIGURES).flatMap(({ cell }) => readFigure(cell) ?? []);
    const against = (mark: DecimalMark): number => figures.filter((figure) => figure[mark] === undefined).length;
    return against('.') > against(',') ? ',' : '.';
  }

  #dateOrder(): keyof DateReadings {
    const dates = this.#all(DATES).flatMap((found) => {
      const readings = readColumnDate(found.cell);
      return readings ? [{ ...found, ...readings }] : [];
    });
    const count = (order: keyof DateReadings): number => dates.filter((date) => date[order]).length;
    if (count('dayFirst') !== count('monthFirst'))
      return count('dayFirst') > count('monthFirst') ? 'dayFirst' : 'monthFirst';
    const open = dates.find(({ dayFirst, monthFirst }) => dayFirst !== monthFirst);
    if (open?.dayFirst) {
      this.#checks.warn(
        open.where,
        t`${quoted(open.cell)} was read day first, as ${spelled(open.dayFirst)}. Check the dates.`,
      );
    }
    return 'dayFirst';
  }

  #wasExchanged(): boolean {
    const dates = this.#all(['date', 'boughtOn']).flatMap(({ where, cell }) => {
      const day = readColumnDate(cell)?.[this.#order]?.slice(8);
      return day ? [{ where, converted: typeof cell === 'object', early: Number(day) <= 12, cell }] : [];
    });
    const first = dates.find(({ converted }) => converted);
    const left = dates.filter(({ converted }) => !converted);
    if (!first || left.length === 0 || dates.some(({ converted, early }) => converted !== early)) return false;
    if (!left.every(({ cell }) => /^\d\d?[-/.]\d\d?[-/.]/.test(textOf(cell)))) return false;
    this.#checks.warn(
      first.where,
      t`a spreadsheet had exchanged the day and the month in the dates up to the 12th. They were changed back.`,
    );
    return true;
  }
}
