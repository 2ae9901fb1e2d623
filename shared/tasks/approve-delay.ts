// Apart from approval.ts, so that the dialog's page can have it without loading zod.

/** Approve does nothing for this long after the dialog appears, so that a stray Enter or click pays nothing. */
export const APPROVE_DELAY_MS = 800;
