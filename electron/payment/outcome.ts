// The outcome table: the only code that closes an attempt on the bank's evidence.
import type { Money } from '../../shared/money.ts';
import { sameParty } from '../../shared/text/names.ts';
import { isMoney, type Attempt, type RecordKind } from './attempt.ts';

/** What the bank's records show of one attempt, compared with what they showed before it. */
export type RecordsFinding =
  | { kind: 'shown'; in: RecordKind; reference?: string; amount?: Money; fee?: Money }
  | { kind: 'reversed' }
  | { kind: 'pending'; reference?: string }
  | { kind: 'unchanged'; in: RecordKind[] }
  /** They could not be read, or have changed in a way that settles nothing. `why` is for the user. */
  | { kind: 'unclear'; why: string };

/** One reading of the records. */
export interface RecordsReading {
  finding: RecordsFinding;
  at: number;
  /** How long a payment may take to show. */
  waitMs: number;
  /** A shipped profile knows this site's records. */
  shipped: boolean;
  /** FinPilot's other attempts at this bank. */
  earlier: Attempt[];
}

/** What is known from the press itself. None of it survives a restart. */
export interface PressFacts {
  /** A shipped profile recognised its own receipt. */
  ownReceipt?: boolean;
  /** Nothing left the computer, and the form still stands. */
  nothingLeft?: boolean;
  /** The bank refused, or came back with a question that was not answered yes. */
  refused?: boolean;
  /** The bank answered with its sign-in page, which it might also do just after paying. */
  sentToSignIn?: boolean;
}

export type Settlement = { attempt: Attempt } & (
  | { kind: 'paid'; shown: (RecordsFinding & { kind: 'shown' }) | undefined }
  | { kind: 'not-paid'; row: 'reversed' | 'nothing-left' | 'refused' | 'absent' }
  | { kind: 'unconfirmed' }
);

/**
 * Whether unchanged records mean "not paid". They do only if they have shown an earlier payment of ours within the
 * wait, or a shipped profile vouches for them: some banks post late.
 */
function provesAbsence({ proof, figures }: Attempt, { finding, shipped, earlier, waitMs }: RecordsReading): boolean {
  if (finding.kind !== 'unchanged') return false;
  const sameRecords = (other: Attempt): boolean =>
    isMoney(proof)
      ? isMoney(other.proof) && sameParty(other.figures.source ?? '', figures.source ?? '')
      : other.proof === proof;
  const proved = (other: Attempt): boolean =>
    other.shown !== undefined && other.shown.afterMs <= waitMs && finding.in.includes(other.shown.in);
  return shipped || earlier.some((other) => sameRecords(other) && proved(other));
}

/** The first row that applies decides. The attempt comes back as it is now to be journalled. */
export function settle(attempt: Attempt, records: RecordsReading | undefined, facts: PressFacts = {}): Settlement {
  const finding = records?.finding;
  const notPaid = (row: (Settlement & { kind: 'not-paid' })['row'], unchecked = false): Settlement => ({
    kind: 'not-paid',
    row,
    attempt: { ...attempt, status: 'not-happened', unchecked },
  });

  if (records && finding?.kind === 'shown') {
    const { pressedAt } = attempt;
    const shown = pressedAt === undefined ? undefined : { in: finding.in, afterMs: records.at - pressedAt };
    const reference = finding.reference ?? attempt.reference;
    // A balance can be a hold that the bank later lifts, and a row can be returned.
    const provisional = finding.in === 'balance' || (finding.in === 'history' && !records.shipped);
    const unchecked = attempt.status === 'open' ? provisional && attempt.before?.rows !== undefined : attempt.unchecked;
    const closed: Attempt = { ...attempt, status: 'happened', reference, shown: attempt.shown ?? shown, unchecked };
    return { kind: 'paid', shown: finding, attempt: closed };
  }
  if (finding?.kind === 'reversed') return notPaid('reversed');
  if (finding?.kind === 'pending') {
    const reference = finding.reference ?? attempt.reference;
    return { kind: 'unconfirmed', attempt: { ...attempt, acknowledged: true, reference } };
  }
  if (facts.ownReceipt) return { kind: 'paid', shown: undefined, attempt: { ...attempt, status: 'happened' } };
  if (attempt.acknowledged || attempt.status !== 'open') return { kind: 'unconfirmed', attempt };
  if (facts.nothingLeft) return notPaid('nothing-left');
  if (!records || finding?.kind !== 'unchanged') return { kind: 'unconfirmed', attempt };

  const proven = provesAbsence(attempt, records);
  if (facts.refused || (facts.sentToSignIn && proven)) return notPaid('refused', !records.shipped);
  // A reference, or a reply that was not understood, may mean that the bank will pay later. An errand may leave no row
  // at all.
  const mayLeaveNoTrace =
    attempt.reference !== undefined || attempt.topics !== undefined || (attempt.unread === true && !records.shipped);
  const waited = records.at - attempt.at >= records.waitMs;
  return proven && waited && !mayLeaveNoTrace ? notPaid('absent', !records.shipped) : { kind: 'unconfirmed', attempt };
}
