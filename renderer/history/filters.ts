import { PAYMENT_TYPES, type RequestType } from '../../shared/tasks/requests.ts';
import type { TaskQuery, TaskState } from '../../shared/tasks/tasks.ts';

export const OUTCOMES: Record<string, TaskState[] | undefined> = {
  'Any outcome': undefined,
  Done: ['COMPLETED'],
  Unconfirmed: ['UNCONFIRMED'],
  Failed: ['FAILED'],
  Cancelled: ['CANCELLED'],
  'In progress': ['PENDING', 'PLANNING', 'EXECUTING', 'NEEDS_USER', 'AWAITING_APPROVAL', 'COMMITTING'],
};

export const KINDS: Record<string, RequestType[] | undefined> = {
  'Payments and changes': [...PAYMENT_TYPES, 'PAYEE_ADD', 'PROFILE_UPDATE'],
  'Any kind': undefined,
  Bills: ['BILL_PAY'],
  'Credit card': ['CARD_PAY'],
  Gold: ['GOLD_BUY', 'GOLD_SELL'],
  Transfers: ['TRANSFER'],
  Rollovers: ['ROLLOVER'],
  'New payees': ['PAYEE_ADD'],
  'Profile changes': ['PROFILE_UPDATE'],
  Errands: ['ERRAND'],
  'Look-ups': [
    'BALANCE',
    'TRANSACTIONS',
    'BILLS_DUE',
    'PAYEES',
    'GOLD_HELD',
    'GOLD_RATE',
    'SYNC',
    'SPENDING',
    'PLAN',
    'SET_UP',
  ],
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
