import { money, type Money } from '../../../shared/money.ts';
import type { HistoryRow } from '../../browser/meaning/listings.ts';
import { mentions, sameName, sameParty } from '../../browser/meaning/names.ts';
import { sameValue } from '../figures.ts';
import type { Attempt, Snapshot } from './attempt.ts';
import { hasReference, isCharge, isReversalOf, newRows, resembles } from './rows.ts';

/** `why` completes "I cannot tell: …" or "It did not go through: …". */
export type Verdict =
  | { kind: 'happened'; evidence: 'history' | 'reread'; reference?: string; amount?: Money; fee?: Money }
  | { kind: 'not-happened'; why: string }
  /** The bank has it and has not finished with it. */
  | { kind: 'pending'; reference?: string }
  | { kind: 'unknown'; why: string };

export interface Case {
  attempt: Attempt;
  after: Snapshot;
  /** FinPilot's other attempts at this bank around that time, which may account for rows. */
  others: Attempt[];
  /** How long after the attempt an unchanged record counts as proof. */
  settleMs: number;
}

function unknown(why: string): Verdict {
  return { kind: 'unknown', why };
}

function unchanged({ attempt, after, settleMs }: Case, what: string): Verdict {
  return after.at - attempt.at >= settleMs
    ? { kind: 'not-happened', why: `${what}, well after the attempt` }
    : unknown(`${what} so far`);
}

function judgeRow(row: HistoryRow, fresh: HistoryRow[], { attempt, others }: Case, sure: boolean): Verdict {
  const reference = attempt.reference ?? (sure ? row.reference : undefined);
  const alone = !others.some((other) => sameName(other.counterparty, attempt.counterparty));
  const credited =
    alone && fresh.some((other) => isReversalOf(other, attempt) && other.amount.minor === row.amount.minor);
  if (row.status === 'reversed' || credited)
    return { kind: 'not-happened', why: 'the bank reversed it, and the money is back in your account' };
  if (row.status === 'pending') return { kind: 'pending', reference };
  const charges = fresh.filter((other) => isCharge(other, attempt.counterparty) && other.direction !== 'credit');
  const own = charges.filter(
    (charge) => hasReference(charge, row.reference) || (alone && mentions(charge.description, attempt.counterparty)),
  );
  const fee =
    own.length > 0
      ? money(
          own.reduce((sum, charge) => sum + charge.amount.minor, 0),
          row.amount.currency,
        )
      : undefined;
  return { kind: 'happened', evidence: 'history', reference, amount: row.amount, fee };
}

/** Other attempts that may have made a row like ours, and whose own row is not accounted for elsewhere. */
function rivalsFor(candidates: HistoryRow[], before: HistoryRow[], after: HistoryRow[], others: Attempt[]): Attempt[] {
  return others.filter((other) => {
    if (other.status === 'not-happened' || after.some((row) => hasReference(row, other.reference))) return false;
    const theirs = other.before?.rows;
    const postedEarlier = theirs && newRows(theirs, before).some((row) => resembles(row, other));
    const open = theirs ? newRows(theirs, after) : after;
    return !postedEarlier && candidates.some((row) => resembles(row, other) && open.includes(row));
  });
}

function signed(row: HistoryRow): number {
  return row.direction === 'credit' ? row.amount.minor : -row.amount.minor;
}

function judgeMoney(theCase: Case): Verdict {
  const { attempt, after, others } = theCase;
  const { before } = attempt;
  if (!after.rows) return unknown('I could not read the bank’s history');
  const fresh = before?.rows ? newRows(before.rows, after.rows) : [];
  const referenced = after.rows.find(
    (row) =>
      hasReference(row, attempt.reference) &&
      (row.direction ?? attempt.proof) === attempt.proof &&
      !isCharge(row, attempt.counterparty),
  );
  if (referenced) return judgeRow(referenced, fresh, theCase, true);
  if (!before?.rows)
    return unknown('I could not read the bank’s history beforehand, so I have nothing to compare it with');
  const accounts = [before.account, after.account, attempt.figures.source].filter((account) => account !== undefined);
  if (!accounts.every((account) => sameParty(account, accounts[0] ?? '')))
    return unknown('I could not read the history of the right account');

  const unclaimed = fresh.filter((row) => !others.some((other) => hasReference(row, other.reference)));
  const candidates = unclaimed.filter((row) => resembles(row, attempt));
  const rivals = rivalsFor(candidates, before.rows, after.rows, others);
  const [row] = candidates;
  const alike = candidates.every((other) => other.status === row?.status && other.amount.minor === row.amount.minor);
  if (row && alike && candidates.length > rivals.length) return judgeRow(row, fresh, theCase, candidates.length === 1);
  if (row && (!alike || rivals.some((rival) => rival.status === 'open')))
    return unknown('the history has a payment like this one, but it may be another');
  if (attempt.reference !== undefined)
    return unknown(`the bank gave reference ${attempt.reference}, which its history does not show`);

  const theirs = (each: HistoryRow): boolean =>
    others.some(
      (other) =>
        resembles(each, other) ||
        ((isCharge(each, other.counterparty) || isReversalOf(each, other) || each.status === 'reversed') &&
          mentions(each.description, other.counterparty)),
    );
  if (!unclaimed.every(theirs)) return unknown('the history has new entries, though none that looks like this one');
  if (before.rows.length > 0 && fresh.length === after.rows.length)
    return unknown('the history no longer reaches back to the attempt');
  if (!before.balance || !after.balance)
    return unknown('the history does not show it, but I could not compare the balance');
  const expected = before.balance.minor + fresh.reduce((sum, each) => sum + signed(each), 0);
  if (after.balance.minor !== expected) return unknown('the history does not show it, but the balance has changed');
  return unchanged(theCase, 'the bank’s history and balance show no such payment');
}

function judgeDetail(theCase: Case): Verdict {
  const { attempt, after } = theCase;
  if (after.value === undefined) return unknown('I could not read your profile');
  if (sameValue(after.value, attempt.figures.newValue ?? ''))
    return { kind: 'happened', evidence: 'reread', reference: attempt.reference };
  return after.value === attempt.before?.value
    ? unchanged(theCase, 'your profile is as it was')
    : unknown('your profile does not show the new value');
}

function judgePayee(theCase: Case): Verdict {
  const { attempt, after } = theCase;
  const before = attempt.before?.payees;
  if (!before || !after.payees) return unknown('I could not read your list of payees');
  const added = after.payees.filter((label) => !before.includes(label));
  if (added.some((label) => sameName(label, attempt.counterparty)))
    return { kind: 'happened', evidence: 'reread', reference: attempt.reference };
  if (attempt.reference !== undefined)
    return unknown(`the bank gave reference ${attempt.reference}, but does not list the payee yet`);
  return added.length === 0
    ? unchanged(theCase, 'your list of payees is as it was')
    : unknown('your list of payees has changed in another way');
}

/** Compares what the bank shows now with what it showed before the attempt. Anything short of proof is `unknown`. */
export function judge(theCase: Case): Verdict {
  const { proof } = theCase.attempt;
  return proof === 'detail' ? judgeDetail(theCase) : proof === 'payee' ? judgePayee(theCase) : judgeMoney(theCase);
}
