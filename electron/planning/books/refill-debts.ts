// Updates the plan's debts from the books. A balance that only the user knows is carried forward by later payments.
import { daysBetween } from '../../../shared/dates.ts';
import { spokenLocale, t } from '../../../shared/language.ts';
import type { Filled, FilledItem, MoveEffects } from '../../../shared/plan/filled.ts';
import { MAX_DEBTS, type DraftDebt } from '../../../shared/plan/inputs.ts';
import type { FinancialState } from '../../../shared/plan/state.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { sum, sumAmounts } from '../../../shared/sums.ts';
import { phrase } from '../../../shared/text.ts';
import { numbersIn, sameParty } from '../../../shared/text/names.ts';
import type { Cards, FoundDebt } from './debts.ts';
import { mergeFields, refillList, type Refilled, type Sign } from './refill-lists.ts';

/** A loan whose EMIs stop with no more than this many left has been repaid. */
const LAST_EMIS = 2;
/** An EMI is rounded, so up to this share of one may seem to be left at the end. */
const LEFT_OVER = 0.05;
/** A card is charged interest once more after it is cleared. One that still is after this long is a debt again. */
const RETURN_DAYS = 75;
export const POSTING_DAYS = 4;
const UNKNOWN: Partial<DraftDebt> = { kind: 'other', balanceMinor: null, aprPercent: null, minimumMinor: null };

const isCard = ({ kind }: DraftDebt): boolean => kind === 'card';
const namedAlike: Sign<DraftDebt> = (own, found) =>
  [own.name, own.payee].some((name) => name !== undefined && sameParty(name, found.name));
const sameInstalment: Sign<DraftDebt> = (own, found) =>
  found.minimumMinor !== null && own.minimumMinor === found.minimumMinor;

/** The user may have given a debt a name of their own. */
const LIKENESSES: Sign<DraftDebt>[] = [
  (own, found) => namedAlike(own, found) && sameInstalment(own, found),
  namedAlike,
  sameInstalment,
  (own, found) => own.kind === found.kind && own.kind !== 'other' && numbersIn(own.payee ?? own.name).length === 0,
];
const SIGNS = LIKENESSES.map(
  (sign): Sign<DraftDebt> =>
    (own, found) =>
      isCard(own) === isCard(found) && sign(own, found),
);

/**
 * A typed balance, moved on by the rows after `since`. `paidMinor` is what the plan's moves have already taken off it.
 * Those rows show the same payments, so they must not count twice.
 */
function carried(own: DraftDebt, found: FoundDebt, since: string, paidMinor: number): number | null {
  if (own.balanceMinor === null) return null;
  const rows = found.rows.filter(({ date }) => date > since);
  if (isCard(own)) return own.balanceMinor + paidMinor - sumAmounts(rows);
  const prepaid = rows.filter((row) => found.prepayments.includes(row));
  let owedMinor = own.balanceMinor;
  for (const { amountMinor } of rows.filter((row) => !prepaid.includes(row)))
    owedMinor += Math.round((owedMinor * (own.aprPercent ?? 0)) / 1200) + amountMinor;
  owedMinor -= Math.max(0, 0 - sumAmounts(prepaid) - paidMinor);
  return rows.length > 0 && owedMinor <= LEFT_OVER * (own.minimumMinor ?? 0) ? 0 : owedMinor;
}

interface RefilledDebts extends Refilled<DraftDebt> {
  /** Names of the debts whose balances were carried forward, and of loans whose EMIs stopped with much still owed. */
  carried: string[];
  stopped: string[];
  until: Filled['debtsUntil'];
}

export function refillDebts(
  { inputs, origins, filled, asOf }: Pick<FinancialState, 'inputs' | 'origins' | 'filled' | 'asOf'>,
  found: FoundDebt[],
  moves: MoveEffects[],
): RefilledDebts {
  const current = inputs.household.debts;
  // A plan that an earlier release filled says by its origins alone that its debts came from the books.
  const unrecorded = origins.debts === undefined ? [] : current;
  const before: Pick<Filled, 'debts' | 'debtsUntil'> = filled ?? {
    debts: unrecorded.map((given) => ({ key: given.name, name: given.name, given })),
    debtsUntil: {},
  };
  const told: Pick<RefilledDebts, 'carried' | 'stopped'> = { carried: [], stopped: [] };
  const paidBy = (name: string, when: (move: MoveEffects) => boolean): number =>
    sum(moves.filter(when).flatMap(({ debts }) => debts.map((debt) => (debt.name === name ? debt.paidMinor : 0))));

  /**
   * Whether the statements up to `until` include a move. A card posts a payment late, so for a few days it needs a row.
   */
  function isShown({ date, debts }: MoveEffects, { given, rows }: FoundDebt, until: string): boolean {
    if (!isCard(given) || rows.length === 0 || daysBetween(date, until) >= POSTING_DAYS) return date <= until;
    return rows.some(
      (row) => row.date >= date && row.date <= until && debts.some(({ paidMinor }) => paidMinor === row.amountMinor),
    );
  }

  function balanceOf(own: DraftDebt, was: FilledItem<DraftDebt> | undefined, now: FoundDebt): number | null {
    const since = (was && before.debtsUntil[was.key]) ?? asOf;
    const stated = now.given.balanceMinor;
    if (stated === null) {
      if (own.balanceMinor !== null) told.carried.push(own.name);
      const shownMinor = paidBy(
        own.name,
        (move) => isShown(move, now, now.until) && !(was ? isShown(move, now, since) : move.date <= since),
      );
      return carried(own, now, since, shownMinor);
    }
    const isNews = was ? stated !== was.given.balanceMinor : now.until > asOf;
    if (!isNews && own.balanceMinor !== null) return own.balanceMinor;
    // A loan's balance is worked out to today from an earlier one, which lacks the moves since as well.
    return stated - paidBy(own.name, (move) => !isShown(move, now, now.until));
  }

  const refilled = refillList(current, before.debts, found, {
    signs: SIGNS,
    most: MAX_DEBTS,
    merge(own, was, now) {
      const balanceMinor = balanceOf(own, was, now);
      if (balanceMinor !== null && balanceMinor <= 0) return undefined;
      const merged = mergeFields(own, was?.given ?? UNKNOWN, now.given);
      // A new bill or a changed EMI replaces a typed minimum.
      const isNewMinimum = was && now.given.minimumMinor !== null && now.given.minimumMinor !== was.given.minimumMinor;
      return { ...merged, balanceMinor, minimumMinor: isNewMinimum ? now.given.minimumMinor : merged.minimumMinor };
    },
    keep(own, was) {
      const isOwing = !isCard(own) && (own.balanceMinor ?? 0) > LAST_EMIS * (own.minimumMinor ?? 0);
      if (!isOwing || !was.key.startsWith('emi:')) return undefined;
      told.stopped.push(own.name);
      return own;
    },
  });

  // A debt that is new to this plan may have had a move under an earlier one.
  const items = refilled.items.flatMap((debt) => {
    const now = found.find(({ given }) => given === debt);
    const paidMinor = now ? paidBy(debt.name, (move) => !isShown(move, now, now.until)) : 0;
    if (paidMinor === 0 || debt.balanceMinor === null) return debt;
    return debt.balanceMinor > paidMinor ? { ...debt, balanceMinor: debt.balanceMinor - paidMinor } : [];
  });
  const until: Filled['debtsUntil'] = {};
  for (const { key, given, until: shown } of found) {
    const isOut = !items.some(({ name }) => name === refilled.filled.find((each) => each.key === key)?.name);
    const outSince = isOut ? before.debtsUntil[key] : undefined;
    const isBack = outSince && isCard(given) && daysBetween(outSince, shown) > RETURN_DAYS && items.length < MAX_DEBTS;
    if (isBack) items.push(given);
    // When an import is undone, a balance that was carried through its rows still has them.
    const reached = given.balanceMinor === null ? (before.debtsUntil[key] ?? '') : '';
    until[key] = isBack ? shown : (outSince ?? (reached > shown ? reached : shown));
  }
  return { ...refilled, ...told, items, until };
}

export function debtsOrigin(debts: RefilledDebts, found: FoundDebt[], cards: Cards): string {
  const names = (some: { name: string }[]): string => listed(some.map(({ name }) => name));
  const dayText = (date: string): string =>
    new Date(date).toLocaleDateString(spokenLocale(), { dateStyle: 'long', timeZone: 'UTC' });
  const asked = found.flatMap(({ given, until }) => {
    const isAsked = debts.items.some(({ name, balanceMinor }) => name === given.name && balanceMinor === null);
    return isAsked && given.kind === 'card'
      ? t`${given.name} is being charged interest, and its statements show no balance. Give what was owed on ${dayText(until)}.`
      : [];
  });
  return phrase(
    ...asked,
    debts.carried.length > 0 && t`The balance that you gave for ${listed(debts.carried)} moves on with each statement.`,
    debts.stopped.length > 0 && t`The EMIs of ${listed(debts.stopped)} have stopped. Remove it if it is repaid.`,
    cards.paidInFull.length > 0 && t`Left out as paid in full, with no interest charged: ${names(cards.paidInFull)}.`,
  );
}
