// Several payments that are approved in one dialog. Each line of it is a grant for one task, and is used once.
import type { Review } from '../../shared/tasks/approval.ts';
import { departures, payable, type Figures } from './figures.ts';
import type { Journal, Offer } from './proposal.ts';

/** What the dialog shows of one payment. */
export interface SittingLine {
  task: string;
  figures: Figures;
  /** The warnings, and the form's other values. */
  remarks: string[];
}

export interface Sitting {
  /** In the order of the review's payments. */
  lines: SittingLine[];
  review: Review;
  journal: Pick<Journal, 'asked' | 'decided'>;
}

export interface LineGrant extends SittingLine {
  expiresAt: number;
}

const PARTIES = ['payee', 'consumer', 'accountNumber', 'source'] as const;

/** Whether a dialog of the offer's own would tell the user nothing that its line did not. */
export function lineCovers({ figures, remarks }: SittingLine, offer: Offer): boolean {
  return (
    payable(figures) !== undefined &&
    payable(offer.figures) !== undefined &&
    departures(figures, offer.figures).length === 0 &&
    PARTIES.every((party) => figures[party] === undefined || offer.figures[party] !== undefined) &&
    !offer.unrelated &&
    !offer.doubtful &&
    offer.remarks?.every((remark) => remarks.includes(remark)) === true
  );
}
