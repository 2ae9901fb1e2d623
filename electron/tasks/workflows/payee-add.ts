import { t } from '../../../shared/language.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'PAYEE_ADD',
  takes: ['payee'],
  required: ['payee', 'accountNumber', 'ifsc'],
  title: ({ payee }) => (payee ? t`Add ${payee} as a payee` : t`Add a payee`),
  needs: ['payee', 'accountNumber'],
  nodes: {
    records: { do: 'records-before', next: 'open' },
    open: { do: 'reach', page: 'addPayee', next: 'name' },
    name: { do: 'enter', slot: 'payee', field: 'payee', next: 'ifsc' },
    ifsc: { do: 'enter', slot: 'ifsc', field: 'ifsc', optional: true, next: 'number' },
    number: { do: 'enter', slot: 'accountNumber', field: 'accountNumber', next: 'again' },
    again: { do: 'enter', slot: 'accountNumber', field: 'accountNumberAgain', optional: true, next: 'rest' },
    rest: { do: 'complete', next: 'commit' },
    commit: { do: 'commit', next: 'pay' },
    pay: { do: 'pay-added' },
  },
  change: {
    risk: 'high',
    proof: 'payee',
    askIfCoached: () => true,
    sentence: ({ payee = '', accountNumber }) =>
      accountNumber ? t`Add ${payee} as a payee, with account ${accountNumber}` : t`Add ${payee} as a payee`,
    done: ({ payee = '' }) => t`Added ${payee} as a payee`,
  },
} satisfies Workflow;
