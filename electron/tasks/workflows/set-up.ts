import { t } from '../../../shared/language.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'SET_UP',
  title: () => t`Set up the bank`,
  nodes: {
    accounts: { do: 'set-up', part: 'accounts', next: 'history' },
    history: { do: 'set-up', part: 'history', next: 'bills' },
    bills: { do: 'set-up', part: 'billPay', next: 'transfers' },
    transfers: { do: 'set-up', part: 'transfer', next: 'summary' },
    summary: { do: 'finish-set-up' },
  },
} satisfies Workflow;
