// Two workflows and their example sentences, which exist only for new-workflow.test.ts.
import type { Workflow } from '../../../electron/tasks/workflow.ts';
import type { RequestType } from '../../../shared/tasks/requests.ts';

export const countAccounts: Workflow = {
  type: 'ACCOUNT_COUNT' as RequestType,
  examples: 'count-accounts',
  title: () => 'Count my accounts',
  nodes: {
    answer: { do: 'answer', from: 'accounts', say: (all) => ({ text: `Accounts found: ${String(all.length)}.` }) },
  },
};

export const gift: Workflow = {
  type: 'GIFT' as RequestType,
  examples: 'gift',
  takes: ['payee', 'amount'],
  needs: ['amount'],
  title: ({ payee = 'someone' }) => `A gift for ${payee}`,
  nodes: {
    records: { do: 'records-before', next: 'open' },
    open: { do: 'reach', page: 'transfer', next: 'payee' },
    payee: { do: 'choose', slot: 'payee', ask: () => 'Who is it for?', next: 'amount' },
    amount: { do: 'amount', next: 'commit' },
    commit: { do: 'commit' },
  },
  change: {
    risk: 'medium',
    proof: 'debit',
    limit: 'transferMinor',
    sentence: ({ payee = '' }) => `Send a gift to ${payee}`,
    done: () => 'Sent the gift',
  },
};

export const SENTENCES = {
  'count-accounts': [
    'count my accounts',
    'how many accounts do I have',
    'how many accounts are there',
    'number of accounts that I hold',
    'tell me the count of my accounts',
  ],
  gift: [
    'gift {sum} to {person}',
    'gift {person} {sum}',
    'please gift {sum} to {person}',
    'I want to gift {person} {sum}',
    'make a gift to {person}',
  ],
};
