import { phrase } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'PAYEE_ADD',
  title: ({ payee }) => (payee ? `Add ${payee} as a payee` : 'Add a payee'),
  needs: ['payee', 'accountNumber', 'ifsc'],
  nodes: {
    witness: { do: 'witness', next: 'open' },
    open: { do: 'reach', page: 'addPayee', next: 'name' },
    name: { do: 'enter', slot: 'payee', field: 'payee', next: 'ifsc' },
    ifsc: { do: 'enter', slot: 'ifsc', field: 'ifsc', optional: true, next: 'number' },
    number: { do: 'enter', slot: 'accountNumber', field: 'accountNumber', next: 'again' },
    again: { do: 'enter', slot: 'accountNumber', field: 'accountNumberAgain', optional: true, next: 'rest' },
    rest: { do: 'complete', next: 'commit' },
    commit: { do: 'commit' },
  },
  change: {
    risk: 'high',
    proof: 'payee',
    askIfCoached: () => true,
    sentence: ({ payee, accountNumber }) =>
      phrase('Add', payee, 'as a payee,', accountNumber && `with account ${accountNumber}`),
    done: ({ payee }) => phrase('Added', payee, 'as a payee'),
  },
} satisfies Workflow;
