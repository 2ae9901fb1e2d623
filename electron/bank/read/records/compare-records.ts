// Compares the bank's records with what they showed before an attempt. The kernel decides the outcome from the finding
// (payment/outcome.ts).
import { daysBetween, localDate } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { money } from '../../../../shared/money.ts';
import { mentions, numbersIn, sameName, sameNumber, sameParty } from '../../../../shared/text/names.ts';
import type { HistoryRow, Attempt, Snapshot } from '../../../payment/attempt.ts';
import { sameValue, payable } from '../../../payment/figures.ts';
import type { RecordsFinding } from '../../../payment/outcome.ts';
import {
  areTwins,
  hasAmountOf,
  hasReference,
  isCharge,
  isReversal,
  isReversalOf,
  newRows,
  resembles,
  withoutStockWords,
} from './rows.ts';

export interface Case {
  attempt: Attempt;
  after: Snapshot;
  /** FinPilot's other attempts at this bank around that time, which may account for rows. */
  others: Attempt[];
  /** How long a payment may take to show. */
  settleMs: number;
}

function unclear(why: string): RecordsFinding {
  return { kind: 'unclear', why };
}

/** Whether a later row gave this one's money back. `perhaps` if that row could be the reversal of another. */
function givenBack(
  row: HistoryRow,
  fresh: HistoryRow[],
  { attempt, after }: Case,
  alone: boolean,
): 'yes' | 'no' | 'perhaps' {
  const rows = after.rows ?? [];
  const opposite = (each: HistoryRow): boolean =>
    each.amount.minor === row.amount.minor && (each.direction ?? attempt.proof) !== attempt.proof;
  const undoes = (each: HistoryRow, reference: string | undefined): boolean =>
    (opposite(each) || (isReversalOf(each, attempt) && each.amount.minor === row.amount.minor)) &&
    hasReference(each, reference);
  if (alone && rows.some((each) => undoes(each, row.reference))) return 'yes';
  if (rows.some((each) => undoes(each, attempt.reference))) return 'yes';
  const twins = rows.filter(
    (each) => each !== row && each.amount.minor === row.amount.minor && resembles(each, attempt),
  );
  // A refund need not name the payee, if it could not belong to any other payment.
  const isSoleOfItsSum = rows.every((each) => each === row || opposite(each) || each.amount.minor !== row.amount.minor);
  const reversals = fresh.filter(
    (each) =>
      (isReversalOf(each, attempt) || (isSoleOfItsSum && opposite(each) && isReversal(each))) &&
      each.amount.minor === row.amount.minor &&
      !twins.some((twin) => hasReference(each, twin.reference) && !fresh.includes(twin)),
  );
  if (reversals.length === 0) return 'no';
  return alone && twins.length === 0 ? 'yes' : 'perhaps';
}

/**
 * Whether the row records a failed payment, as some histories do: its remark hints at failure, and the running balance
 * did not change.
 */
function tookNothing({ remark, balance }: HistoryRow, theCase: Case): boolean {
  const { before } = theCase.attempt;
  const changes = balanceChanges(theCase, true);
  if (changes.some((change) => change !== 0)) return false;
  const isStrange = remark !== undefined && !before?.rows?.some((old) => old.remark === remark);
  const isNote = remark !== undefined && remark === theCase.attempt.figures.note;
  return (isStrange && !isNote) || (balance !== undefined && balance.minor === before?.balance?.minor);
}

function fromRow(row: HistoryRow, fresh: HistoryRow[], theCase: Case, sure: boolean): RecordsFinding {
  const { attempt, others } = theCase;
  const reference = attempt.reference ?? (sure ? row.reference : undefined);
  const alone = !others.some((other) => sameName(other.counterparty, attempt.counterparty));
  const returned = row.status === 'reversed' ? 'yes' : givenBack(row, fresh, theCase, alone && sure);
  if (returned === 'yes') return { kind: 'reversed' };
  if (returned === 'perhaps') return unclear(t`the bank has reversed a payment like this one, which may be another`);
  if (row.status === 'pending') return { kind: 'pending', reference };
  if (fresh.length === 1 && tookNothing(row, theCase))
    return unclear(t`the history lists it, but the balance has not moved`);
  const charges = fresh.filter((other) => isCharge(other, attempt) && other.direction !== 'credit');
  // A fee's row often names nobody. It belongs to this payment if it has the same reference, or if no other new row
  // could have caused it.
  const only = fresh.every((other) => other === row || charges.includes(other) || other.direction === 'credit');
  const digits = (text: string | undefined): string | undefined => /\d{6,}/.exec(text ?? '')?.[0];
  const own = charges.filter(
    (charge) =>
      only ||
      hasReference(charge, row.reference) ||
      (digits(row.reference) !== undefined && digits(charge.reference) === digits(row.reference)) ||
      (alone && mentions(charge.description, attempt.counterparty)),
  );
  const fee =
    own.length > 0
      ? money(
          own.reduce((sum, charge) => sum + charge.amount.minor, 0),
          row.amount.currency,
        )
      : undefined;
  return { kind: 'shown', in: 'history', reference, amount: row.amount, fee };
}

/**
 * Other attempts that could have produced one of the rows that look like this attempt's. Each row that was there before
 * explains only one attempt.
 */
function rivalsFor(
  candidates: HistoryRow[],
  before: HistoryRow[],
  { attempt, after, others, settleMs }: Case,
): Attempt[] {
  const rows = after.rows ?? [];
  const isFree = (row: HistoryRow): boolean =>
    row.status !== 'reversed' && !others.some((other) => hasReference(row, other.reference));
  const taken = new Set<HistoryRow>();
  return others
    .toSorted((a, b) => b.at - a.at)
    .filter((other) => {
      if (rows.some((row) => hasReference(row, other.reference))) return false;
      const theirs = other.before?.rows;
      const open = (theirs ? newRows(theirs, rows) : rows).filter(
        (row) => candidates.includes(row) && resembles(row, other),
      );
      // One that did not happen may still have left a row, which the bank then reversed.
      if (other.status === 'not-happened') return open.some((row) => row.status === 'reversed');
      if (open.length === 0) return false;
      const since = theirs && other.at < attempt.at ? newRows(theirs, before) : [];
      // It was settled long before, with a full page of rows since. So its row has scrolled off the list, and is not
      // still to come.
      const longSettled = other.status === 'happened' && (attempt.before?.at ?? 0) - other.at >= settleMs;
      if (longSettled && before.length > 0 && since.length === before.length) return false;
      const own = since.find(
        (row) => isFree(row) && hasAmountOf(row, other) && resembles(row, other) && !taken.has(row),
      );
      if (!own || since.some((row) => isReversalOf(row, other))) return true;
      taken.add(own);
      return false;
    });
}

/**
 * Whether another attempt's row must be among the new rows: it was paid, was not listed before, and has had time to
 * post.
 */
function mustBeListed(rival: Attempt, before: HistoryRow[], { attempt, after, settleMs }: Case): boolean {
  const theirs = rival.before?.rows;
  if (rival.status !== 'happened' || !theirs || after.at - rival.at < settleMs) return false;
  if (rival.at > attempt.at) return true;
  const since = newRows(theirs, before);
  return since.length < Math.max(1, before.length) && !since.some((row) => resembles(row, rival));
}

/**
 * Whether the row predates the earlier snapshot: a longer page may show old rows that the snapshot lacked. A day is
 * allowed for time zones.
 */
function isOlderThan(before: Snapshot, { date }: HistoryRow): boolean {
  const precedes = (day: string | undefined): boolean =>
    date !== undefined && day !== undefined && daysBetween(date, day) > 1;
  return precedes(localDate(new Date(before.at))) && (before.rows ?? []).some((row) => precedes(row.date));
}

function signed(row: HistoryRow): number {
  return row.amount.minor * (row.direction === 'credit' ? 1 : -1);
}

/** The change in the paying account's balance. If several accounts could have paid, the change in each. */
function balanceChanges({ attempt: { before, figures }, after }: Case, sameHistory: boolean): number[] {
  const shown = sameHistory && before?.balance && after.balance ? [after.balance.minor - before.balance.minor] : [];
  // A form with no choice of account need not have used the one whose history is on show.
  if (shown.some((change) => change !== 0 || figures.source !== undefined)) return shown;
  const { balances = [], names = [] } = before ?? {};
  if (balances.length === 0 || balances.length !== after.balances?.length) return shown;
  if (names.some((name, at) => name !== after.names?.[at])) return shown;
  const changes = balances.map(({ minor }, at) => (after.balances?.[at]?.minor ?? 0) - minor);
  const { source } = figures;
  const own = changes.filter((_, at) => source !== undefined && sameParty(names[at] ?? '', source));
  return own.length === 1 ? own : changes;
}

/** `fresh` are the new rows, none of which is the attempt's; undefined if the history could not be compared. */
function fromBalance(theCase: Case, fresh: HistoryRow[] | undefined): RecordsFinding | undefined {
  const { attempt, others, settleMs } = theCase;
  const changes = balanceChanges(theCase, fresh !== undefined);
  const listed = (fresh ?? []).reduce((sum, row) => sum + signed(row), 0);
  if (changes.length === 0) return undefined;
  const [change = 0, another] = changes.filter((each) => each !== 0);
  if (another === undefined && change === listed)
    return { kind: 'unchanged', in: fresh ? ['history', 'balance'] : ['balance'] };

  const total = payable(attempt.figures);
  const since = attempt.before?.at ?? 0;
  const mayAccountForIt = (other: Attempt): boolean =>
    !(other.local && other.status === 'not-happened') &&
    payable(other.figures)?.minor === total?.minor &&
    (other.status === 'open' || other.at > since || (other.at > since - settleMs && other.shown?.in !== 'balance'));
  const byJustThat =
    total && another === undefined && change - listed === total.minor * (attempt.proof === 'credit' ? 1 : -1);
  return byJustThat && !others.some(mayAccountForIt)
    ? { kind: 'shown', in: 'balance', reference: attempt.reference }
    : unclear(t`the history does not show it, but the balance has changed`);
}

function compareMoney(theCase: Case): RecordsFinding {
  const { attempt, after, others } = theCase;
  const { before } = attempt;
  const byBalanceAlone = (why: string): RecordsFinding => fromBalance(theCase, undefined) ?? unclear(why);
  if (!after.rows) return byBalanceAlone(t`I could not read the bank’s history`);
  const fresh = before?.rows ? newRows(before.rows, after.rows) : [];
  const referenced = after.rows.find(
    (row) =>
      hasReference(row, attempt.reference) &&
      (row.direction ?? attempt.proof) === attempt.proof &&
      !isCharge(row, attempt) &&
      !isReversalOf(row, attempt),
  );
  if (referenced) return fromRow(referenced, fresh, theCase, true);
  if (!before?.rows)
    return byBalanceAlone(t`I could not read the bank’s history beforehand, so I have nothing to compare it with`);
  const accounts = [before.account, after.account, attempt.figures.source].filter((account) => account !== undefined);
  if (!accounts.every((account) => sameParty(account, accounts[0] ?? '')))
    return byBalanceAlone(t`I could not read the history of the right account`);

  const unclaimed = fresh.filter((row) => !others.some((other) => hasReference(row, other.reference)));
  const earlier = before.rows;
  const bare = withoutStockWords(earlier);
  const isLike = (row: HistoryRow): boolean =>
    resembles(row, attempt) ||
    (others.every(({ status, at }) => status !== 'open' && at < before.at) && resembles(bare(row), attempt));
  const candidates = unclaimed.filter((row) => isLike(row) && !isOlderThan(before, row));
  const rivals = rivalsFor(candidates, earlier, theCase);
  // A row that was pending may come back with another date, wording or reference.
  const reposted = newRows(after.rows, earlier).filter((row) => row.status === 'pending' && resembles(row, attempt));
  const [row] = candidates;
  // An earlier, identical row may be the one whose status changed, and not this attempt's.
  const mayHaveChanged = (each: HistoryRow): boolean =>
    earlier.some((old) => old.status !== 'reversed' && areTwins(old, each));
  const twins = after.rows.filter((each) => row && areTwins(row, each) && mayHaveChanged(each));
  const alike = [...candidates, ...twins].every(
    (other) => other.status === row?.status && other.amount.minor === row.amount.minor,
  );
  if (row && alike && candidates.length > rivals.length + reposted.length)
    return fromRow(row, fresh, theCase, candidates.length === 1);
  const owners = rivals.filter((rival) => mustBeListed(rival, earlier, theCase));
  const contested = unclaimed.filter(
    (each) => candidates.includes(each) || owners.some((owner) => resembles(each, owner)),
  );
  if (row && (!alike || contested.length > owners.length))
    return unclear(t`the history has a payment like this one, but it may be another`);

  const couldBeOurs = (each: HistoryRow): boolean =>
    hasAmountOf(each, attempt) && (each.direction ?? attempt.proof) === attempt.proof && each.status !== 'reversed';
  const theirs = (each: HistoryRow): boolean =>
    others.some(
      (other) =>
        resembles(each, other) ||
        ((isCharge(each, other) || isReversalOf(each, other) || each.status === 'reversed') &&
          mentions(each.description, other.counterparty) &&
          !couldBeOurs(each)),
    );
  const balance = fromBalance(theCase, fresh);
  if (balance?.kind === 'shown') return balance;
  if (!unclaimed.every(theirs)) return unclear(t`the history has new entries, though none that looks like this one`);
  if (before.rows.length > 0 && fresh.length === after.rows.length)
    return unclear(t`the history no longer reaches back to the attempt`);
  return balance ?? { kind: 'unchanged', in: ['history'] };
}

function compareDetail(theCase: Case): RecordsFinding {
  const { attempt, after } = theCase;
  if (after.value === undefined) return unclear(t`I could not read your profile`);
  if (sameValue(after.value, attempt.figures.newValue ?? ''))
    return { kind: 'shown', in: 'reread', reference: attempt.reference };
  return after.value === attempt.before?.value
    ? { kind: 'unchanged', in: ['reread'] }
    : unclear(t`your profile does not show the new value`);
}

function comparePayees(theCase: Case): RecordsFinding {
  const { attempt, after } = theCase;
  const before = attempt.before?.payees;
  if (!before || !after.payees) return unclear(t`I could not read your list of payees`);
  const count = (labels: string[], label: string): number => labels.filter((other) => other === label).length;
  const added = after.payees.filter((label, _, all) => count(all, label) > count(before, label));
  const { accountNumber } = attempt.figures;
  const hasOtherNumber = (label: string): boolean =>
    accountNumber !== undefined &&
    numbersIn(label).length > 0 &&
    !numbersIn(label).some((number) => sameNumber(number, accountNumber));
  if (added.some((label) => sameName(label, attempt.counterparty) && !hasOtherNumber(label)))
    return { kind: 'shown', in: 'reread', reference: attempt.reference };
  return added.length === 0
    ? { kind: 'unchanged', in: ['reread'] }
    : unclear(t`your list of payees has changed in another way`);
}

/** Anything short of proof is `unclear`. Its `why` completes "I cannot tell: …". */
export function compareRecords(theCase: Case): RecordsFinding {
  const { attempt, others } = theCase;
  if (attempt.proof === 'page') return unclear(t`the bank keeps no record of it that I can read`);
  if (attempt.proof === 'detail') return compareDetail(theCase);
  if (attempt.proof === 'payee') return comparePayees(theCase);
  // What was paid from another account is in another history, and accounts for nothing in this one.
  const { source } = attempt.figures;
  const isHere = ({ figures }: Attempt): boolean => !source || !figures.source || sameParty(source, figures.source);
  return compareMoney({ ...theCase, others: others.filter(isHere) });
}
