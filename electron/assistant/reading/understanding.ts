import type { Request } from '../../../shared/tasks/requests.ts';
import type { FollowUpAsked } from './follow-ups.ts';
import type { Reply } from './replies.ts';

/** What one message was read as. */
export type Understanding =
  | {
      kind: 'requests';
      requests: Request[];
      /** Some of the message was not read, so a model, if there is one, should have a look. */
      unsure?: true;
      /** The clauses that may ask for something more, and were not understood. */
      unread?: string[];
      /** A payment is to "him" or "her", or of "it", and the message does not say who that is. */
      toLastPayee?: true;
    }
  /** Means something only beside what went before: "same again but 700", "and the gas one", "carry on". */
  | ({ kind: 'follow-up' } & FollowUpAsked)
  /** Says that a bill is seen to in some other way, or no longer is. */
  | { kind: 'bill-mark'; payee: string; mark: 'paid' | 'autopay' | 'none' }
  | { kind: 'stop' }
  | Reply;
