import { t } from '../../../../../shared/language.ts';
import type { Direction } from '../../../../../shared/text/figures.ts';
import { followBalance } from '../../../../../shared/text/running-balance.ts';
import { OpenQuestion } from '../doubts.ts';
import { at, quoted } from '../../grid.ts';
import type { Movement } from './movements.ts';
import { directionUnder } from '../layout/sections.ts';
import { CARD_PAYMENT, isSigned, REFUND, type Signs } from './signs.ts';

/** What the statement says of itself, in minor units. */
interface Stated {
  card: boolean;
  loan: boolean;
  /** What signed amounts mean, where the file does not say that it is a card's and its rows or the user do. */
  signs: Signs | undefined;
  opening: number | undefined;
  closing: number | undefined;
  debits: number | undefined;
  credits: number | undefined;
}

export function sumOf(movements: Movement[], direction?: Direction): number {
  return movements.reduce(
    (sum, { amount }) => (direction === undefined || Math.sign(amount) === direction ? sum + amount : sum),
    0,
  );
}

function turn(movements: Movement[]): void {
  for (const movement of movements) movement.amount = -movement.amount;
}

function ask({ entry }: Movement): OpenQuestion {
  const { layout, choices, columns } = entry.table;
  return new OpenQuestion({
    kind: 'choice',
    layout,
    question: at(
      entry.where,
      t`nothing in the file shows whether ${quoted(entry.cells[columns.amount ?? -1])} for ${quoted(entry.description)} is a debit or a credit. Which is it?`,
    ),
    options: [
      { label: t`Money out`, choices: { ...choices, positiveIs: 'out' } },
      { label: t`Money in`, choices: { ...choices, positiveIs: 'in' } },
    ],
  });
}

function agreesWithTotals(
  movements: Movement[],
  { card, opening, closing, debits, credits }: Stated,
  sign: Direction,
): boolean {
  const [out, into] = [Math.abs(sumOf(movements, sign === 1 ? -1 : 1)), Math.abs(sumOf(movements, sign))];
  if (debits !== undefined && credits !== undefined) return debits === out && credits === into;
  return !card && opening !== undefined && closing !== undefined && opening + into - out === closing;
}

/** On a card, a payment is money in, and most rows are charges. */
function bareOnSignedCard(movements: Movement[], bare: Movement[]): Direction | undefined {
  const payment = movements.find(({ entry }) => CARD_PAYMENT.test(entry.description));
  if (payment) return payment.bare ? 1 : -1;
  if (bare.length >= movements.length * (2 / 3)) return -1;
  return bare.length <= movements.length / 3 ? 1 : undefined;
}

/** The minus says the opposite of no sign. */
function directSigned(movements: Movement[], stated: Stated, warnings: string[]): void {
  const bare = movements.filter((movement) => movement.bare);
  const first = bare[0] as Movement;
  const { where, choices } = first.entry.table;
  const { card, signs } = stated;
  const totalled = !card && ([1, -1] as const).some((sign) => agreesWithTotals(movements, stated, sign));
  if (totalled && signs?.by !== 'user') return;
  let direction = signs?.unsigned;
  if (card && !signs) {
    const chosen = choices.positiveIs && (choices.positiveIs === 'in' ? 1 : -1);
    direction = (choices.forThisFile && chosen) ?? bareOnSignedCard(movements, bare) ?? chosen;
    if (movements.filter(({ balance }) => balance !== undefined).length > 1) direction ??= 1;
  }
  if (direction === undefined) throw ask(first);
  if (direction === -1) turn(movements);
  if (signs?.card && signs.by === 'rows')
    warnings.push(at(where, t`the rows show that a minus is money in, so this was read as a card’s statement.`));
  if (signs?.by === 'custom')
    warnings.push(at(where, t`nothing shows whether this is a card’s statement, so a minus was read as money out.`));
}

/** Where unsigned rows stand under titles such as "Deposits" and "Withdrawals", the titles give their directions. */
function directBySection(movements: Movement[], card: boolean): void {
  const ways = movements.map(({ entry }) => {
    const way = entry.section === undefined ? undefined : directionUnder(entry.section);
    return way === 'payments' ? (card ? 1 : -1) : way;
  });
  if (!movements.every(({ bare }) => bare) || !ways.includes(1) || !(card || ways.includes(-1))) return;
  for (const [index, movement] of movements.entries()) {
    const way = ways[index];
    if (way && movement.balance === undefined) Object.assign(movement, { amount: movement.amount * way, bare: false });
  }
}

/** Gives a direction to the amounts that have neither a sign nor a mark. */
function directBare(movements: Movement[], stated: Stated, warnings: string[]): void {
  if (isSigned(movements)) {
    directSigned(movements, stated, warnings);
    return;
  }
  directBySection(movements, stated.card);
  const first = movements.find(({ bare }) => bare);
  if (!first) return;
  const positiveIs = first.entry.table.choices.positiveIs;
  const chosen = positiveIs && (positiveIs === 'in' ? 1 : -1);
  const told = movements.filter((movement) => !movement.bare);
  const [anyOut, anyIn] = [told.some(({ amount }) => amount < 0), told.some(({ amount }) => amount > 0)];

  const open: Movement[] = [];
  for (const [index, movement] of movements.entries()) {
    if (!movement.bare) continue;
    const before = index === 0 ? stated.opening : movements[index - 1]?.balance;
    const change = (movement.balance ?? NaN) - (before ?? NaN);
    // A card's balance is printed as what is owed, so it rises with a charge.
    if (Math.abs(change) === movement.amount)
      movement.amount = (stated.card || stated.loan) && (movement.balance ?? 0) > 0 ? -change : change;
    else open.push(movement);
  }
  if (open.length === 0) return;

  let direction: Direction | undefined = anyOut === anyIn ? undefined : anyOut ? 1 : -1;
  if (stated.card) direction ??= -1;
  if (direction === undefined) {
    const fits = (): boolean => agreesWithTotals(movements, stated, 1);
    if (fits()) return;
    turn(open);
    if (fits()) return;
    turn(open);
  }
  direction = chosen ?? direction;
  if (direction === undefined) throw ask(open[0] as Movement);
  if (direction === -1) turn(open);
  if (!stated.card || told.length > 0) return;
  for (const movement of direction === -1 ? open : []) {
    const { where, description } = movement.entry;
    const credit = CARD_PAYMENT.test(description) ? t`a payment to the card` : REFUND.test(description) && t`a refund`;
    if (!credit) continue;
    turn([movement]);
    warnings.push(at(where, t`${quoted(description)} has no credit mark, but was read as ${credit}.`));
  }
}

/** Settles which way each row's money went. `movements` are oldest first. A card's balance becomes negative. */
export function settleDirections(movements: Movement[], stated: Stated, warnings: string[]): void {
  const [first] = movements;
  if (!first) return;
  directBare(movements, stated, warnings);
  const [asRead, turned] = [followBalance(movements, stated.opening), followBalance(movements, stated.opening, -1)];
  const against = turned.held > asRead.held && turned.held > turned.breaks.length;
  if (stated.card || stated.loan) {
    const owed = against || (asRead.held === 0 && (first.balance ?? 0) > 0 && first.entry.balance?.mark === undefined);
    if (owed) for (const movement of movements) movement.balance &&= -movement.balance;
    return;
  }
  // One pair of balances may fit the other way by chance, so it cannot overrule what is printed.
  const clear = movements.every(({ bare, entry }) => !bare && (!entry.amount || (entry.mark ?? entry.amount.mark)));
  const byBalance = against && turned.held > 1;
  const totalled = !clear || (stated.debits !== undefined && stated.credits !== undefined);
  const byTotals =
    totalled && asRead.held === 0 && !agreesWithTotals(movements, stated, 1) && agreesWithTotals(movements, stated, -1);
  if (!byBalance && !byTotals) return;
  turn(movements);
  warnings.push(
    at(
      first.entry.table.where,
      byBalance
        ? t`the running balance shows that debits and credits are the other way round, so they were exchanged.`
        : t`the totals show that debits and credits are the other way round, so they were exchanged.`,
    ),
  );
}
