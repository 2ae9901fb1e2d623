// Holdings and trades from a broker's, a platform's or a pension fund's sheets, read by their headings' meanings.
import { t } from '../../../../shared/language.ts';
import type { HoldingsReading } from '../../../../shared/books/holdings-files.ts';
import { StatementError } from '../../../../shared/books/statements.ts';
import { countText } from '../../../../shared/text.ts';
import { wordsOf } from '../../../../shared/text/cells.ts';
import type { StatedHolding } from '../../../../shared/books/holdings-statement.ts';
import { lineOf, quoted, type Grid } from '../grid.ts';
import { isAccountHeading } from '../table/other-statements.ts';
import { Checks, refuseAbsurd } from './checks.ts';
import { paise, sameUnits, sumOf } from './figures.ts';
import { historyOf } from './flows.ts';
import { columnsOf, has } from './headings.ts';
import { labelsOf, type Labels } from './labels.ts';
import { readingOf } from './reading.ts';
import { rowsOf, type HeldRow, type Security, type TableRows, type TradeRow } from './rows.ts';
import { sheetOf, type Sheet } from './tables.ts';

/** A bank's statement names its columns near the top. */
const ROWS_SEARCHED = 400;
const INDIAN = /₹|\b(?:rs|inr|nse|bse|nav|folio|ltp|pran|pan|scrip|stt|sip|IN[EF]\w{9})\b/i;

interface Gathered extends TableRows {
  security: Security;
}

/** Rows are of one holding if their folio and holder are, and their ISIN or else their name. */
function gather(tables: TableRows[]): Gathered[] {
  const all = tables.flatMap(({ held, trades }) => [...held, ...trades]);
  const isins = new Map(all.flatMap(({ security: { name, isin } }) => (isin ? [[wordsOf(name), isin]] : [])));
  const holdings = new Map<string, Gathered>();
  const holdingOf = (security: Security): Gathered => {
    const name = wordsOf(security.name) || security.name;
    const isin = security.isin ?? isins.get(name);
    const key = [security.folio, security.holder, isin ?? name].join('|');
    const holding = holdings.get(key) ?? { security: { ...security, isin }, held: [], trades: [] };
    holdings.set(key, holding);
    return holding;
  };
  for (const { held, trades } of tables) {
    // A workbook may list a holding on its own sheet and again on a combined one.
    for (const [holding, rows] of Map.groupBy(held, ({ security }) => holdingOf(security))) {
      const isRepeat = holding.held.length > 0 && sameUnits(unitsIn(holding.held), unitsIn(rows));
      if (!isRepeat) holding.held = holding.held.concat(rows);
    }
    for (const [holding, rows] of Map.groupBy(trades, ({ security }) => holdingOf(security))) {
      const isRepeat =
        holding.trades.length === rows.length && holding.trades.map(tradeKey).join() === rows.map(tradeKey).join();
      if (!isRepeat) holding.trades = holding.trades.concat(rows);
    }
  }
  return [...holdings.values()];
}

const unitsIn = (rows: HeldRow[]): number => sumOf(rows.map(({ units }) => units));
const tradeKey = ({ id, date, description, units, price, amount }: TradeRow): string =>
  [id, date, description, units, price, amount].join('|');

/** Oldest first, and each numbered trade once. */
function inOrder(trades: TradeRow[], checks: Checks): TradeRow[] {
  const seen = new Set<string>();
  const once = trades.filter((trade) => {
    if (trade.id === '' || !seen.has(tradeKey(trade))) return seen.add(tradeKey(trade));
    checks.warn(trade.where, t`trade ${trade.id} is listed twice, and was counted once.`);
    return false;
  });
  const isNewestFirst = (once[0]?.date ?? '') > (once.at(-1)?.date ?? '');
  return (isNewestFirst ? once.reverse() : once).sort((a, b) => (a.date < b.date ? -1 : Number(a.date > b.date)));
}

function heldOf(held: HeldRow[]): Partial<StatedHolding> {
  const total = (figure: 'units' | 'value' | 'cost'): number | undefined =>
    held.every((row) => row[figure] !== undefined) ? sumOf(held.map((row) => row[figure])) : undefined;
  const [value, cost] = [total('value'), total('cost')];
  refuseAbsurd(held[0]?.where ?? '', {}, value, cost);
  return {
    units: total('units'),
    price: held[0]?.price,
    valueMinor: value === undefined ? undefined : paise(value),
    costMinor: cost === undefined ? undefined : paise(cost),
    valuedOn: held[0]?.valuedOn,
  };
}

function holdingOf({ security, held, trades }: Gathered, labels: Labels, checks: Checks): StatedHolding {
  const { name, kind } = security;
  const signed = trades.some((trade) => trade.signed);
  const { flows, closingUnits } = historyOf(inOrder(trades, checks), {
    name,
    traded: kind !== 'fund' && kind !== 'nps',
    signed,
    checks,
  });
  const holding = { ...security, folio: security.folio ?? (kind === 'fund' ? undefined : labels.account), flows };
  const [first] = held;
  if (first) {
    if (closingUnits !== undefined) checks.units(first.where, name, closingUnits, unitsIn(held));
    return { ...holding, ...heldOf(held) };
  }
  const lastPrice = trades.findLast((trade) => trade.lastPrice)?.lastPrice;
  return { ...holding, units: closingUnits, price: lastPrice && lastPrice > 0 ? lastPrice : undefined };
}

function oversold(holdings: StatedHolding[]): string[] {
  const [first, ...others] = holdings.filter(({ units, flows }) => {
    const net = sumOf(flows.map((flow) => flow.units));
    return units === undefined && net < 0 && !sameUnits(net, 0);
  });
  if (!first) return [];
  const names = others.length > 0 ? t`${first.name} and ${countText(others.length)} more` : first.name;
  return [
    t`This file sells more than it buys of ${names}. Import the earlier trades, or a statement of holdings, too.`,
  ];
}

function readSheet(sheet: Sheet, labels: Labels, checks: Checks): TableRows[] {
  const tables = sheet.tables.map((table) => rowsOf(table, checks));
  const held = tables.flatMap((table) => table.held);
  if (labels.total && held.length > 0) {
    const { where, value } = labels.total;
    refuseAbsurd(where, {}, value);
    // The total may be of the first table alone, where each has its own.
    const [added = 0] = [held, tables.find((table) => table.held.length > 0)?.held ?? []]
      .map((rows) => sumOf(rows.map((row) => row.value)))
      .sort((a, b) => Math.abs(a - value) - Math.abs(b - value));
    checks.total(where, added, value, sumOf(held.map(({ rounding }) => rounding)));
  }
  return tables;
}

/** Undefined for a PDF, for sheets with no such table, and for a bank's statement that has one beside its account's. */
export function readBrokerFile(grids: Grid[]): HoldingsReading | undefined {
  if (grids.some(({ paged }) => paged)) return undefined;
  const tops = grids.map(({ rows }) => sheetOf(rows.slice(0, ROWS_SEARCHED)));
  if (tops.every(({ tables }) => tables.length === 0)) return undefined;
  const sheets = grids.map(({ rows }, index) =>
    rows.length > ROWS_SEARCHED ? sheetOf(rows) : (tops[index] ?? sheetOf(rows)),
  );
  if (sheets.some(({ others }) => others.some(isAccountHeading))) return undefined;

  const checks = new Checks();
  checks.warnings.push(...grids.flatMap(({ warnings = [] }) => warnings));
  const refusals: StatementError[] = [];
  const read = sheets.flatMap((sheet) => {
    const labels = labelsOf(sheet);
    try {
      return [{ labels, tables: readSheet(sheet, labels, checks) }];
    } catch (error) {
      if (!(error instanceof StatementError)) throw error;
      refusals.push(error);
      return [];
    }
  });
  const tables = read.flatMap((sheet) => sheet.tables);
  if (refusals[0] && tables.length === 0) throw refusals[0];
  checks.gaps.push(...refusals.map(({ message }) => t`${message} This sheet was left out.`));

  const stated = <Key extends keyof Labels>(key: Key): Labels[Key] =>
    read.find(({ labels }) => labels[key])?.labels[key];
  const holdings = gather(tables).map((rows) => holdingOf(rows, { account: stated('account') }, checks));
  checks.warnings.push(...oversold(holdings));
  const isPension = holdings.length > 0 && holdings.every(({ kind }) => kind === 'nps');
  // A pension statement lists its contributions twice, and the table with the units is the one that counts.
  for (const row of isPension ? [] : sheets.flatMap(({ others }) => others)) {
    if (has(columnsOf(row.cells), 'date', 'name', 'symbol')) {
      checks.warn(
        row.where,
        t`the table under ${quoted(lineOf(row))} has no units or prices that are known, and was left out.`,
      );
    }
  }
  const hasValues = holdings.some(({ price, valueMinor }) => price !== undefined || valueMinor !== undefined);
  const isSnapshot = tables.some(({ held }) => held.length > 0);
  const isIndian = grids.some(({ rows }) => rows.slice(0, ROWS_SEARCHED).some((row) => INDIAN.test(lineOf(row))));
  if (!isIndian && holdings.length > 0) checks.warnings.push(t`This file names no currency, and was read as rupees.`);
  const lastTrade = tables.flatMap(({ trades }) => trades).reduce((last, { date }) => (date > last ? date : last), '');
  const date = stated('date') ?? (hasValues || isSnapshot ? undefined : lastTrade);
  return readingOf(checks, {
    issuer: isPension ? 'NPS' : (stated('issuer') ?? ''),
    holder: stated('holder') ?? '',
    date: date !== undefined && date < lastTrade ? lastTrade : date,
    flowsFrom: lastTrade === '' ? undefined : stated('period')?.from,
    listsAll: isSnapshot,
    holdings: holdings.filter(
      ({ flows, units, valueMinor }) => flows.length > 0 || units !== undefined || valueMinor !== undefined,
    ),
  });
}
