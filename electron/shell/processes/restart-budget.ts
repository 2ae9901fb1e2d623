import { RateLimit } from '../../../shared/rate-limit.ts';

const RESTARTS_PER_MINUTE = 5;

/** Tells a process that died once from one that cannot stay up, which must not be restarted for ever. */
export function restartBudget(): RateLimit {
  return new RateLimit(RESTARTS_PER_MINUTE);
}
