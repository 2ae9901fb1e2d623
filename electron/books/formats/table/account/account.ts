import { addDays } from '../../../../../shared/dates.ts';
import { minor } from '../../../../../shared/money.ts';
import type { Statement, StatementRow } from '../../../../../shared/books/statements.ts';
import { isBlank, textOf, valueText } from '../../../../../shared/text/cells.ts';
import { readDate, type DateReadings } from '../../../../../shared/text/dates.ts';
import type { DecimalMark } from '../../../../../shared/text/figures.ts';
import { byDate, followBalance, linkCount, relinked } from '../../../../../shared/text/running-balance.ts';
import type { Grid } from '../../grid.ts';
import { disagreements } from '../checks/checks.ts';
import { chooseRows, withoutTotalRows } from '../checks/choose-rows.ts';
import { namedCurrency, settleCurrency } from '../values/currency.ts';
import { dateOrderOf, datesOf } from '../values/date-order.ts';
import { settleDirections } from '../values/directions.ts';
import { isIndianBank, readLetterhead, type Letterhead } from './letterhead.ts';
import { gapMessage, mismatchOf } from '../checks/mismatch.ts';
import { decimalMarkOf, movementsOf, withBalancesAfter, withFees, type Movement } from '../values/movements.ts';
import type { Part } from '../parts.ts';
import { paymentAppOf, readAppEntry } from './payment-apps.ts';
import { proofOf, type Proof } from '../checks/reconcile.ts';
import { isSigned, signsOf } from '../values/signs.ts';
import { statedFigures, type StatedTotal, type TotalKind } from '../checks/totals.ts';
import { isCard, isIndian, looksForeign, namesOf } from './whose.ts';

export interface AccountReading {
  statement: Statement;
  /** Its own totals, or a running balance with no gap, bear its rows out. */
  proven: boolean;
}

/** Oldest first, going by the running balance, or else by the dates. */
function oldestFirst(movements: Movement[], links: { down: number; up: number }): Movement[] {
  let trend = 0;
  for (let index = 1; index < movements.length; index++) {
    const [before = '', date = ''] = [movements[index - 1]?.date, movements[index]?.date];
    trend += date < before ? -1 : Number(date > before);
  }
  const reversed = movements.toReversed();
  const exact = (): number => followBalance(movements, undefined).held - followBalance(reversed, undefined).held;
  const linked = Math.max(links.down, links.up) * 2 >= movements.length - 1 ? links.down - links.up : 0;
  return (linked || trend || exact()) < 0 ? reversed : movements;
}

function rowOf({ entry, date, amount, balance }: Movement): StatementRow {
  const row: StatementRow = { date, description: entry.description, amountMinor: minor(amount) };
  if (balance !== undefined) row.balanceMinor = minor(balance);
  const reference = entry.reference ?? entry.cells[entry.table.columns.reference ?? -1];
  // All zeros means none, and 4.1E+11 is what a spreadsheet left of one.
  if (!isBlank(reference) && !/^0+$|^[\d.]+e\+\d+$/.test(valueText(reference)))
    row.reference = textOf(reference).replace(/^'|^="|"$/g, '');
  return row;
}

/** Puts the rows of a day in the order in which their balances ran, if that closes gaps. */
function inBalanceOrder(movements: Movement[], opening: number | undefined): Movement[] {
  const broken = followBalance(movements, opening).breaks.length;
  const mended = broken > 0 ? relinked(movements, opening) : movements;
  return broken > 0 && followBalance(mended, opening).breaks.length < broken ? mended : movements;
}

/** A lender may print what is owed with a minus or without one. */
function asOwed(figure: StatedTotal): StatedTotal {
  return ['opening', 'closing'].includes(figure.kind) ? { ...figure, value: -Math.abs(figure.value) } : figure;
}

/** The rows with their dates, oldest first. */
function dated(
  { entries, above, rest }: Part,
  clues: { letterhead: Letterhead; indian: boolean; mark: DecimalMark },
  warnings: string[],
): { movements: Movement[]; order: keyof DateReadings } {
  const movements = withBalancesAfter(withoutTotalRows(movementsOf(entries, clues.mark, warnings)));
  const links = { down: linkCount(movements), up: linkCount(movements.toReversed()) };
  const inSequence = Math.max(links.down, links.up) === movements.length - 1;
  const kept = movements.map(({ entry }) => entry);
  const around = [...above, ...rest].flatMap(({ cells, table }) => readDate(cells[table?.columns.date ?? -1]) ?? []);
  const order = dateOrderOf(kept, { ...clues, inSequence, around }, warnings);
  for (const [index, date] of datesOf(kept, order, warnings).entries()) (movements[index] as Movement).date = date;
  return { movements: oldestFirst(movements, links), order };
}

function valuesOf(figures: StatedTotal[], kind: TotalKind): number[] {
  return figures.filter((figure) => figure.kind === kind).map(({ value }) => value);
}

/** The rows with their directions and fees, whether they are a card's, and the figures that the statement gives. */
function directed(
  { above, rest }: Part,
  movements: Movement[],
  known: { card: boolean; loan: boolean; mark: DecimalMark; separator: string | undefined },
  warnings: string[],
): { movements: Movement[]; card: boolean; figures: StatedTotal[] } {
  const { loan, mark, separator } = known;
  const signs = !known.card && isSigned(movements) ? signsOf(withFees(movements, mark, [])) : undefined;
  const card = known.card || signs?.card === true;
  const notes = [...above, ...rest].filter(({ leftOut }) => !leftOut);
  const figures = statedFigures(notes, { separator, mark, card }).map((figure) => (loan ? asOwed(figure) : figure));
  const [opening] = valuesOf(figures, 'opening');
  const [closing, debits, credits] = (['closing', 'debits', 'credits'] as const).map((kind) =>
    valuesOf(figures, kind).at(-1),
  );
  const asPrinted = (card || loan) && opening !== undefined && (movements[0]?.balance ?? 0) > 0 ? -opening : opening;
  settleDirections(movements, { card, loan, signs, opening: asPrinted, closing, debits, credits }, warnings);
  return { movements: inBalanceOrder(withFees(movements, mark, warnings), opening), card, figures };
}

interface StatedDays {
  period: Statement['period'];
  /** A card's statement date. */
  billed: string | undefined;
  dueDate: string | undefined;
}

function statedDays(letterhead: Letterhead, order: keyof DateReadings, card: boolean): StatedDays {
  const day = (date: DateReadings | undefined): string | undefined =>
    date?.[order] ?? date?.dayFirst ?? date?.monthFirst;
  const [from, to] = [day(letterhead.period?.from), day(letterhead.period?.to)];
  return {
    period: from && to && from <= to ? { from, to } : undefined,
    billed: card ? day(letterhead.statementDate) : undefined,
    dueDate: day(letterhead.dueDate),
  };
}

/** What the account held or owed at the end, and a card's bill. A figure that the rows bear out is preferred. */
function standing(
  movements: Movement[],
  { figures, proof, card }: { figures: StatedTotal[]; proof: Proof; card: boolean },
  { period, billed, dueDate }: StatedDays,
): Pick<Statement, 'closing' | 'due'> {
  const closings = valuesOf(figures, 'closing');
  const proven = proof.kind === 'holds' ? proof.closing?.value : undefined;
  const due = valuesOf(figures, 'due')[0] ?? (card ? (proven ?? closings[0]) : undefined);
  const [minimum] = valuesOf(figures, 'minimum');
  const balance = movements.at(-1)?.balance ?? proven ?? due ?? closings.at(-1);
  const asOf = movements.reduce((last, { date }) => (date > last ? date : last), billed ?? period?.to ?? '');
  return {
    ...(balance !== undefined && asOf && { closing: { balanceMinor: minor(balance), asOf } }),
    ...(dueDate &&
      due !== undefined && {
        due: {
          date: dueDate,
          totalMinor: minor(Math.max(-due, 0)),
          ...(minimum !== undefined && { minimumMinor: minor(Math.abs(minimum)) }),
        },
      }),
  };
}

/** Settles what one account's rows leave open, and checks them against what the file states. */
export function readAccount(printed: Part, { separator, paged }: Grid, warnings: string[]): AccountReading {
  const app = paymentAppOf(printed.entries);
  const part = app ? { ...printed, entries: printed.entries.map(readAppEntry) } : printed;
  const { entries, above, rest, table } = part;
  const letterhead = readLetterhead(
    above,
    rest.filter(({ leftOut }) => !leftOut),
  );
  const named = namedCurrency(table, entries, above);
  const indian = named === 'INR' || (named === undefined && (isIndianBank(letterhead.bank) || isIndian(part)));
  const mark = decimalMarkOf(entries);
  const { movements: inOrder, order } = dated(part, { letterhead, indian, mark }, warnings);
  const foreign = !indian && (mark === ',' || order === 'monthFirst' || looksForeign(part, letterhead));
  const currency = settleCurrency(named, foreign, table, warnings);

  const known = { card: !app && isCard(part, letterhead), loan: letterhead.kind === 'loan', mark, separator };
  const { movements: all, card, figures } = directed(part, inOrder, known, warnings);
  const days = statedDays(letterhead, order, card);
  const { period, billed } = days;
  const span = period ?? (billed === undefined ? undefined : { from: addDays(billed, -31), to: billed });
  const prove = (rows: Movement[]): Proof => proofOf(rows, figures, card);
  const { movements, proof } = chooseRows(all, { prove, span: paged && span }, warnings);
  for (const warning of disagreements(movements, figures, currency, proof.kind === 'holds')) warnings.push(warning);
  // A card's summary divides its credits and debits in ways of its own.
  if (proof.kind === 'holds' && !card)
    warnings.push(...proof.unmet.map((target) => gapMessage(target, movements, currency)));

  const sorted = byDate(movements);
  const kind = card ? 'card' : (letterhead.kind ?? 'bank');
  const statement: Statement = {
    account: app ? { kind: 'upi-app', currency, bank: app } : { kind, currency, ...namesOf(part, letterhead) },
    ...(period && { period }),
    ...standing(movements, { figures, proof, card }, days),
    rows: sorted.map(rowOf),
    ...(proof.kind === 'fails' && {
      mismatch: mismatchOf(part, { movements: sorted, targets: proof.targets, currency, mark, order }),
    }),
  };
  const { held, breaks } = followBalance(movements, valuesOf(figures, 'opening')[0]);
  const unbroken = breaks.length === 0 && held > 0 && held * 2 >= movements.length;
  return { statement, proven: proof.kind === 'holds' || (proof.kind === 'none' && unbroken) };
}
