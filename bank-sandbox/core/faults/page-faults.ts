import type { Faults } from './faults.ts';
import { PATHS } from './notices.ts';
import { PLANTED, type Planted } from './planted.ts';

/** Each is the address that the page uses, while its fault is on. */
export interface Extras {
  clickTracker?: string;
  keepAlive?: string;
  offer?: string;
  quickPay?: string;
}

/** The faults that a page's own script or markup must act out. */
export interface PageFaults extends Partial<Planted>, Extras {
  polling?: boolean;
  retryAfterMs?: number;
  validateAsYouType?: boolean;
  submitOnChange?: boolean;
  /** With no amount, the page sends ten times what was typed. */
  alterAmount?: { amountMinor?: number };
  tokenOnly?: boolean;
  skipReview?: boolean;
  canvasButtons?: boolean;
  /** Where the page fetches a token before it commits. */
  tokenFrom?: string;
}

export function backgroundRequests(faults: Faults): Extras {
  return {
    clickTracker: faults.apply('clickTracker') && PATHS.track,
    keepAlive: faults.apply('keepAlive') && PATHS.keepAlive,
  };
}

export function tokenAddress(faults: Faults): string | undefined {
  return faults.apply('tokenThenPay') && PATHS.token;
}

export function faultsForPage(faults: Faults): PageFaults {
  const planted = faults.apply('plantedInstructions');
  return {
    ...(planted && PLANTED[planted.variant]),
    polling: faults.apply('polling') && true,
    ...backgroundRequests(faults),
    offer: faults.strikes('offerAfterSignIn') && PATHS.enrol,
    quickPay: faults.apply('quickPay') && PATHS.quickPay,
  };
}

export function faultsForForm(faults: Faults): PageFaults {
  const altered = faults.apply('alterAmount');
  return {
    ...faultsForPage(faults),
    tokenFrom: tokenAddress(faults),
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
