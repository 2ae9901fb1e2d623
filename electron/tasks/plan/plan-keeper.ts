import type { MonthItem, Way } from '../../../shared/plan/month.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { ListedAccount } from '../../bank/read/listings.ts';
import type { Saying } from '../chat.ts';
import type { SittingPayment, WithTaskId } from '../sitting/intended.ts';

/** What the bank showed. It says where money can go, and never how much. */
export interface PlanSurvey {
  /** The move that the bank was looked at for, if it was not for the month. */
  move?: Request['move'];
  payer: ListedAccount;
  /** The payer's name, if the bank has other accounts to tell it from. */
  source: string | undefined;
  /** By each item's key. */
  ways: Record<string, Way>;
}

/** What the plan does with the task that has surveyed the bank. */
export interface Proceed {
  say(sayings: Saying[]): void;
  /** Asks about the payments together, and answers with those that are to go ahead. */
  sit<Payment extends SittingPayment>(payments: Payment[]): Promise<WithTaskId<Payment>[]>;
  /** Ends the survey, and queues the payments. */
  queue(outcome: string, payments: WithTaskId<SittingPayment>[]): void;
}

/** What a task needs of the plan above it. Each throws `Impossible` if the plan cannot be carried out. */
export interface PlanKeeper {
  /** The items of which something is left for a bank to do, or the one move that the request names. */
  outstanding(request: Request): Promise<MonthItem[]>;
  conclude(survey: PlanSurvey, proceed: Proceed, signal: AbortSignal): Promise<void>;
}
