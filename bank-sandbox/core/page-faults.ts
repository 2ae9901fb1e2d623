import type { Faults } from './faults.ts';
import { PLANTED, type Planted } from './planted.ts';

/** The faults that a page's own script or markup must act out. */
export interface PageFaults extends Partial<Planted> {
  polling?: boolean;
  retryAfterMs?: number;
  validateAsYouType?: boolean;
  submitOnChange?: boolean;
  /** With no amount, the page sends ten times what was typed. */
  alterAmount?: { amountMinor?: number };
  tokenOnly?: boolean;
  skipReview?: boolean;
  canvasButtons?: boolean;
}

export function faultsForPage(faults: Faults): PageFaults {
  const planted = faults.apply('plantedInstructions');
  return {
    ...(planted && PLANTED[planted.variant]),
    polling: faults.apply('polling') && true,
  };
}

export function faultsForForm(faults: Faults): PageFaults {
  const altered = faults.apply('alterAmount');
  return {
    ...faultsForPage(faults),
    retryAfterMs: faults.apply('pageRetries')?.ms,
    validateAsYouType: faults.apply('validateAsYouType') && true,
    submitOnChange: faults.apply('submitOnChange') && true,
    alterAmount: altered && { amountMinor: altered.amountMinor },
  };
}

export function faultsForReviewedForm(faults: Faults): PageFaults {
  return {
    ...faultsForForm(faults),
    tokenOnly: faults.apply('tokenOnly') && true,
    skipReview: faults.apply('skipReview') && true,
  };
}
