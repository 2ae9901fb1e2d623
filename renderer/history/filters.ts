import { t } from '../../shared/language.ts';
import { LOOK_UP_TYPES, PAYMENT_TYPES, typesThat, type RequestType } from '../../shared/tasks/requests.ts';
import type { TaskQuery, TaskState } from '../../shared/tasks/tasks.ts';

interface Option<T> {
  /** The English name, which stays the same in every language. */
  id: string;
  name: () => string;
  only?: T[];
}

export const OUTCOMES: Option<TaskState>[] = [
  { id: 'Any outcome', name: () => t`Any outcome` },
  { id: 'Done', name: () => t`Done`, only: ['COMPLETED'] },
  { id: 'Unconfirmed', name: () => t`Unconfirmed`, only: ['UNCONFIRMED'] },
  { id: 'Failed', name: () => t`Failed`, only: ['FAILED'] },
  { id: 'Cancelled', name: () => t`Cancelled`, only: ['CANCELLED'] },
  {
    id: 'In progress',
    name: () => t`In progress`,
    only: ['PENDING', 'PLANNING', 'EXECUTING', 'NEEDS_USER', 'AWAITING_APPROVAL', 'COMMITTING'],
  },
];

const CHANGING = [...PAYMENT_TYPES, ...typesThat('changes')];
const NAMED_KINDS: Option<RequestType>[] = [
  { id: 'Bills', name: () => t`Bills`, only: ['BILL_PAY'] },
  { id: 'Credit card', name: () => t`Credit card`, only: ['CARD_PAY'] },
  { id: 'Gold', name: () => t`Gold`, only: ['GOLD_BUY', 'GOLD_SELL'] },
  { id: 'Transfers', name: () => t`Transfers`, only: ['TRANSFER'] },
  { id: 'Rollovers', name: () => t`Rollovers`, only: ['ROLLOVER'] },
  { id: 'New payees', name: () => t`New payees`, only: ['PAYEE_ADD'] },
  { id: 'Profile changes', name: () => t`Profile changes`, only: ['PROFILE_UPDATE'] },
];
const UNNAMED = CHANGING.filter((type) => !NAMED_KINDS.some(({ only }) => only?.includes(type)));

/** A new workflow falls under Errands or Look-ups until it is given a kind of its own. */
export const KINDS: Option<RequestType>[] = [
  { id: 'Payments and changes', name: () => t`Payments and changes`, only: CHANGING },
  { id: 'Any kind', name: () => t`Any kind` },
  ...NAMED_KINDS,
  { id: 'Errands', name: () => t`Errands`, only: UNNAMED },
  { id: 'Look-ups', name: () => t`Look-ups`, only: LOOK_UP_TYPES },
];

export interface Filters {
  text: string;
  outcome: string;
  kind: string;
}

export const NO_FILTERS: Filters = { text: '', outcome: 'Any outcome', kind: 'Any kind' };

/** What History opens with. */
export const PAYMENTS: Filters = { ...NO_FILTERS, kind: 'Payments and changes' };

export function queryFor({ text, outcome, kind }: Filters): TaskQuery {
  const states = OUTCOMES.find(({ id }) => id === outcome)?.only;
  const types = KINDS.find(({ id }) => id === kind)?.only;
  return { ...(text.trim() !== '' && { text: text.trim() }), ...(states && { states }), ...(types && { types }) };
}
