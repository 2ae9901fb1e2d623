import type { MonthItem, Way } from '../../../shared/plan/month.ts';
import type { Request } from '../../../shared/requests.ts';
import type { Account } from '../../bank/read/listings.ts';
import type { Saying } from '../chat.ts';

/** What the bank showed. It says where money can go, and never how much. */
export interface Survey {
  payer: Account;
  /** The payer's name, if the bank has other accounts to tell it from. */
  source: string | undefined;
  /** By each item's key. */
  ways: Record<string, Way>;
}

/** Ends the survey with these words, and queues the payments. Answers with the ids of their tasks. */
export type Proceed = (sayings: Saying[], requests: Request[]) => string[];

/** What a task needs of the plan above it. Each throws `Impossible` if the plan cannot be carried out. */
export interface PlanKeeper {
  /** The items of which something is left for a bank to do. */
  outstanding(): Promise<MonthItem[]>;
  conclude(survey: Survey, proceed: Proceed, signal: AbortSignal): Promise<void>;
}
