// Reads the rows of one table, as trades or as what is held.
import { t } from '../../../../shared/language.ts';
import { StatementError } from '../../../../shared/books/statements.ts';
import { countText } from '../../../../shared/text.ts';
import { textOf, wordsOf } from '../../../../shared/text/cells.ts';
import { readFigure } from '../../../../shared/text/figures.ts';
import type { StatedHolding } from '../../../../shared/books/holdings-statement.ts';
import { at, filledCells, quoted, type GridRow } from '../grid.ts';
import { TableCells } from './cells.ts';
import { refuseAbsurd, type Checks } from './checks.ts';
import { roundingIn, sumOf, tidy } from './figures.ts';
import { eventOf, type PrintedTrade } from './flows.ts';
import { has } from './headings.ts';
import type { HoldingsTable } from './tables.ts';
import * as words from './vocabulary.ts';

export type Security = Pick<StatedHolding, 'name' | 'kind' | 'isin' | 'folio' | 'holder'>;

export interface HeldRow {
  where: string;
  security: Security;
  units?: number;
  price?: number;
  value?: number;
  cost?: number;
  valuedOn?: string;
  /** How far `value` may be off, where it is the product of rounded figures. */
  rounding: number;
}

export interface TradeRow extends PrintedTrade {
  security: Security;
  /** Its table writes units that leave with a minus. */
  signed: boolean;
  id: string;
  /** Today's price, which some lists of trades repeat on each row. */
  lastPrice?: number;
}

export interface TableRows {
  held: HeldRow[];
  trades: TradeRow[];
}

function refuseOtherReports({ where, columns, headings }: HoldingsTable): void {
  const reports: [words.HoldingsColumn, string][] = [
    ['shareOfFund', t`a list of what a fund holds`],
    ['soldOn', t`a report of gains on what was sold`],
    ['dividendRate', t`a report of dividends`],
  ];
  for (const [meaning, report] of reports) {
    const index = columns[meaning]?.[0];
    if (index === undefined) continue;
    throw new StatementError(
      at(
        where,
        t`the column ${quoted(headings[index])} belongs to ${report}. Import a file of your holdings or your trades.`,
      ),
    );
  }
}

function kindOf(name: string, isin: string | undefined, hints: string, table: HoldingsTable): StatedHolding['kind'] {
  const [own, all] = [wordsOf(name), wordsOf(`${name} ${hints}`)];
  if (words.PENSION.test(own)) return 'nps';
  if (words.GOLD_BOND.test(own)) return 'gold';
  const isOfFunds = table.headings.some((heading) => /\b(?:folio|nav|scheme)\b/.test(wordsOf(heading)));
  if (isin ? !isin.startsWith('INF') : !isOfFunds && !words.FUND.test(all)) return 'share';
  // A fund that is traded has a symbol of one word, or says that it is traded.
  const isTraded = words.TRADED_FUND.test(all) && !/\b(?:fof|funds? of funds?|growth)\b/.test(own);
  return isTraded || (!isOfFunds && !words.FUND.test(all)) ? 'share' : 'fund';
}

class RowReader {
  readonly #table: HoldingsTable;
  readonly #cells: TableCells;
  readonly #checks: Checks;
  /** The column that says what each row did. */
  readonly #side: number | undefined;
  readonly #signed: boolean;
  readonly #kinds = new Map<string, StatedHolding['kind']>();
  readonly #skipped = new Map<string, { where: string; count: number }>();
  readonly #read: TableRows = { held: [], trades: [] };
  /** How many of the holdings a total has already covered. */
  #totalled = 0;

  constructor(table: HoldingsTable, checks: Checks) {
    this.#table = table;
    this.#checks = checks;
    this.#cells = new TableCells(table, checks);
    const { columns, rows } = table;
    const sample = rows.slice(0, 200);
    const eventsIn = (index: number): unknown[] => sample.flatMap(({ cells }) => eventOf(textOf(cells[index])) ?? []);
    const candidates = [...(columns.side ?? []), ...(columns.maybeSide ?? [])];
    this.#side =
      candidates.find((index) => eventsIn(index).length > sample.length / 3) ??
      columns.side?.[0] ??
      candidates.find((index) => eventsIn(index).includes('sell'));
    this.#signed = rows.some((row) => (this.#units(row) ?? 0) < 0);
  }

  get #isOfTrades(): boolean {
    const { columns } = this.#table;
    if (!has(columns, 'date', 'boughtOn', 'time')) return false;
    if (this.#side !== undefined || has(columns, 'boughtOn')) return true;
    return has(columns, 'date') && !has(columns, 'value', 'lastPrice', 'averagePrice', 'cost');
  }

  read(): TableRows {
    const { where, rows, columns } = this.#table;
    if (!this.#isOfTrades && has(columns, 'side')) {
      throw new StatementError(at(where, t`these trades have no column of dates, so they cannot be imported.`));
    }
    for (const row of rows) {
      if (this.#isTotal(row)) this.#checkTotal(row);
      else if (!this.#isNote(row)) {
        const fault = this.#take(row);
        if (fault !== undefined) this.#checks.gap(row.where, t`${fault}, so the row was left out.`);
      }
    }
    for (const [what, { where: first, count }] of this.#skipped) {
      const others = countText(count - 1);
      this.#checks.warn(
        first,
        count > 1 ? t`${what} was left out, with ${others} more like it.` : t`${what} was left out.`,
      );
    }
    if (this.#read.trades.length > 0 && this.#side === undefined && !this.#signed && !has(columns, 'boughtOn')) {
      this.#checks.warn(
        where,
        t`no column says what was bought and what was sold, so every row was read as a purchase.`,
      );
    }
    const unpriced = this.#read.held.filter(({ units, value }) => units && value === undefined);
    if (unpriced[0]) {
      const { name } = unpriced[0].security;
      const names = unpriced.length > 1 ? t`${name} and ${countText(unpriced.length - 1)} more` : name;
      this.#checks.warn(unpriced[0].where, t`the file gives no market price for ${names}.`);
    }
    return this.#read;
  }

  #nameOf(row: GridRow): string {
    return this.#table.name ?? this.#cells.text(row, 'name', 'fund', 'symbol', 'isin');
  }

  /** A total may have no label, and a company's symbol may be TOTAL. */
  #isTotal(row: GridRow): boolean {
    const cells = this.#cells;
    if (cells.isin(row) ?? cells.date(row, 'date', 'boughtOn')) return false;
    const hasPrice = cells.cell(row, 'price', 'averagePrice', 'lastPrice') !== undefined;
    const isLast =
      row === this.#table.rows.at(-1) && !this.#isOfTrades && cells.cell(row, 'value', 'amount') !== undefined;
    const isLabelled = filledCells(row)
      .slice(0, 2)
      .some((cell) => words.TOTAL.test(wordsOf(cell)));
    if (this.#nameOf(row) === '') return isLabelled || !hasPrice || isLast;
    return isLabelled && (!hasPrice || (isLast && this.#addsUp(row)));
  }

  #addsUp(row: GridRow): boolean {
    const added = sumOf(this.#read.held.map(({ value }) => value));
    return Math.abs(added - (this.#cells.number(row, 'value', 'amount') ?? 0)) <= this.#read.held.length;
  }

  /** A remark, or a label and its figure, under the table. */
  #isNote(row: GridRow): boolean {
    const filled = filledCells(row);
    if (this.#cells.cell(row, 'units', 'allUnits') === undefined && filled.length < 3) return true;
    return !filled.some((cell) => readFigure(cell)) && !this.#cells.date(row, 'date');
  }

  /** Gives the reason, if the row cannot be read. */
  #take(row: GridRow): string | undefined {
    const name = this.#nameOf(row);
    const unwanted = this.#unwanted(row, name);
    if (unwanted) {
      const { where, count } = this.#skipped.get(unwanted) ?? { where: row.where, count: 0 };
      this.#skipped.set(unwanted, { where, count: count + 1 });
      return undefined;
    }
    const fault = name === '' ? t`it names no holding` : this.#cells.fault(row);
    if (fault) return fault;
    const security = this.#security(row, name);
    return this.#isOfTrades ? this.#takeTrade(row, security) : this.#takeHeld(row, security);
  }

  #unwanted(row: GridRow, name: string): string | undefined {
    const said = (meaning: words.HoldingsColumn): string => wordsOf(this.#cells.text(row, meaning));
    if (words.NOT_CARRIED_OUT.test(said('status'))) return t`an order that was not carried out`;
    const isDerivative = words.DERIVATIVE_SEGMENT.test(said('segment')) || words.DERIVATIVE_NAME.test(wordsOf(name));
    return isDerivative ? t`a future or an option` : undefined;
  }

  #security(row: GridRow, name: string): Security {
    const isin = this.#cells.isin(row);
    const key = `${name}|${isin ?? ''}`;
    const hints = `${this.#cells.text(row, 'assetClass')} ${this.#cells.text(row, 'segment')}`;
    const kind = this.#kinds.get(key) ?? kindOf(name, isin, hints, this.#table);
    this.#kinds.set(key, kind);
    const [folio, holder] = [this.#cells.folio(row), this.#cells.text(row, 'holder')];
    return { name, kind, isin, folio: folio || undefined, holder: holder || undefined };
  }

  /** Pledged shares are still owned, and a broker may list them beside those that are free. Discrepant ones are among them. */
  #units(row: GridRow): number | undefined {
    const cells = this.#cells;
    const free = cells.number(row, 'units');
    const heading = wordsOf(this.#table.headings[this.#table.columns.units?.[0] ?? -1]);
    const more = /\b(?:available|free)\b/.test(heading) ? cells.sum(row, 'moreUnits') : 0;
    const own =
      free === undefined ? undefined : tidy(Math.max(free + more, cells.number(row, 'uncostedUnits') ?? free + more));
    return this.#isOfTrades ? (own ?? cells.number(row, 'allUnits')) : (cells.number(row, 'allUnits') ?? own);
  }

  #takeTrade(row: GridRow, security: Security): string | undefined {
    const { where } = row;
    const cells = this.#cells;
    const isLot = this.#side === undefined && has(this.#table.columns, 'boughtOn');
    const date = cells.date(row, 'date', 'boughtOn', 'time');
    if (date === undefined) {
      const printed = cells.cell(row, 'date', 'boughtOn', 'time');
      return printed === undefined ? t`it has no date` : t`${quoted(printed)} is not a date like the others`;
    }
    const net = cells.number(row, 'netAmount');
    const charges = Math.abs(cells.number(row, 'allCharges') ?? cells.sum(row, 'charge'));
    const price = cells.number(row, 'price', 'averagePrice');
    const trade = {
      where,
      date,
      description: textOf(row.cells[this.#side ?? -1]),
      units: this.#units(row),
      price: price === undefined ? undefined : Math.abs(price),
      amount: net ?? cells.number(row, 'amount', 'cost'),
      charges: net === undefined ? charges : 0,
      balance: cells.number(row, 'balance'),
    };
    const isUnsaid = this.#side !== undefined && trade.description === '' && !this.#signed && trade.units;
    if (isUnsaid) return t`it does not say whether it is a purchase or a sale`;
    if (trade.units === undefined && !trade.amount && trade.price) return t`it has a price and no units`;
    const lastPrice = isLot ? undefined : cells.number(row, 'lastPrice');
    this.#read.trades.push({ ...trade, security, signed: this.#signed, id: cells.text(row, 'tradeId'), lastPrice });
    return isLot && has(this.#table.columns, 'value', 'lastPrice') ? this.#takeHeld(row, security, true) : undefined;
  }

  #takeHeld(row: GridRow, security: Security, isLot = false): string | undefined {
    const { where } = row;
    const cells = this.#cells;
    const units = this.#units(row);
    const price = cells.number(row, 'lastPrice') ?? (isLot ? undefined : cells.number(row, 'price'));
    const average = cells.number(row, 'averagePrice') ?? (isLot ? cells.number(row, 'price') : undefined);
    const [value, cost] = [
      cells.number(row, 'value') ?? (isLot ? undefined : cells.number(row, 'amount')),
      cells.number(row, 'cost'),
    ];
    refuseAbsurd(where, { units, price }, value, cost, (units ?? 0) * (average ?? 0));
    if (units === undefined ? value === undefined : units < 0 || (value ?? 0) < 0 || (price ?? 0) < 0) {
      return units === undefined ? t`${security.name} has no units` : t`${security.name} has a figure below zero`;
    }
    const times = (each: number | undefined): number | undefined =>
      units === undefined || !each ? undefined : units * each;
    const held = {
      where,
      security,
      units,
      price: price === 0 ? undefined : price,
      value: value ?? times(price),
      cost: cost ?? times(average),
      valuedOn: isLot ? cells.date(row, 'valuedOn') : cells.date(row, 'valuedOn', 'date'),
      rounding: value === undefined && units && price ? roundingIn(units, price) : 0.5,
    };
    if (units !== undefined && price && value !== undefined)
      this.#checks.product(where, security.name, units, price, value);
    this.#read.held.push(held);
    return undefined;
  }

  /** A total is of the rows since the last one, or of them all. */
  #checkTotal(row: GridRow): void {
    const { held } = this.#read;
    const stated = this.#cells.number(row, 'value', 'amount');
    if (this.#isOfTrades || stated === undefined || held.length === 0) return;
    refuseAbsurd(row.where, {}, stated);
    const [part, all] = [held.slice(this.#totalled), held].map((rows) => sumOf(rows.map(({ value }) => value)));
    const added = Math.abs((part ?? 0) - stated) < Math.abs((all ?? 0) - stated) ? part : all;
    this.#checks.total(row.where, added ?? 0, stated, sumOf(held.map(({ rounding }) => rounding)));
    this.#totalled = held.length;
  }
}

export function rowsOf(table: HoldingsTable, checks: Checks): TableRows {
  refuseOtherReports(table);
  return new RowReader(table, checks).read();
}
