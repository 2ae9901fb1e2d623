import type { MonthItem } from '../../../shared/plan/month.ts';
import type { Request } from '../../../shared/tasks/requests.ts';

/** A payment that a sitting is to ask about. */
export interface SittingPayment {
  request: Request;
  /** Set for a payment of the plan's. */
  planned?: MonthItem;
}

/** A payment that is to go ahead, and the id that its task must have. */
export type WithTaskId<Payment extends SittingPayment> = Payment & { id: string };
