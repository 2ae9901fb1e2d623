import { LOOK_UP_TYPES, PAYMENT_TYPES, typesThat, type RequestType } from '../../shared/tasks/requests.ts';
import type { TaskQuery, TaskState } from '../../shared/tasks/tasks.ts';

export const OUTCOMES: Record<string, TaskState[] | undefined> = {
  'Any outcome': undefined,
  Done: ['COMPLETED'],
  Unconfirmed: ['UNCONFIRMED'],
  Failed: ['FAILED'],
  Cancelled: ['CANCELLED'],
  'In progress': ['PENDING', 'PLANNING', 'EXECUTING', 'NEEDS_USER', 'AWAITING_APPROVAL', 'COMMITTING'],
};

const CHANGING = [...PAYMENT_TYPES, ...typesThat('changes')];
const NAMED_KINDS: Record<string, RequestType[]> = {
  Bills: ['BILL_PAY'],
  'Credit card': ['CARD_PAY'],
  Gold: ['GOLD_BUY', 'GOLD_SELL'],
  Transfers: ['TRANSFER'],
  Rollovers: ['ROLLOVER'],
  'New payees': ['PAYEE_ADD'],
  'Profile changes': ['PROFILE_UPDATE'],
};

/** A new workflow falls under Errands or Look-ups until it is given a kind of its own. */
export const KINDS: Record<string, RequestType[] | undefined> = {
  'Payments and changes': CHANGING,
  'Any kind': undefined,
  ...NAMED_KINDS,
  Errands: CHANGING.filter((type) => !Object.values(NAMED_KINDS).flat().includes(type)),
  'Look-ups': LOOK_UP_TYPES,
};

export interface Filters {
  text: string;
  outcome: string;
  kind: string;
}

export const NO_FILTERS: Filters = { text: '', outcome: 'Any outcome', kind: 'Any kind' };

/** What History opens with. */
export const PAYMENTS: Filters = { ...NO_FILTERS, kind: 'Payments and changes' };

export function queryFor({ text, outcome, kind }: Filters): TaskQuery {
  const states = OUTCOMES[outcome];
  const types = KINDS[kind];
  return { ...(text.trim() !== '' && { text: text.trim() }), ...(states && { states }), ...(types && { types }) };
}
