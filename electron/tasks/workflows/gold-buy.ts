import { amountText, goldText, phrase, withoutBalance } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'GOLD_BUY',
  title: ({ amount }) => phrase('Buy', amount && `${amountText(amount) ?? ''} of`, 'gold'),
  needs: ['amount'],
  nodes: {
    witness: { do: 'witness', next: 'open' },
    open: { do: 'reach', page: 'gold', next: 'side' },
    side: { do: 'switch', to: 'buy', next: 'source' },
    source: { do: 'choose', slot: 'source', ask: 'Which account shall I pay from?', next: 'rest' },
    rest: { do: 'complete', again: 'source', next: 'amount' },
    amount: { do: 'amount', next: 'commit' },
    commit: { do: 'commit' },
  },
  change: {
    risk: 'medium',
    proof: 'debit',
    limit: 'goldMinor',
    counterparty: 'gold',
    sentence: (figures) => phrase('Buy', goldText(figures), figures.source && `from ${withoutBalance(figures.source)}`),
    done: () => 'Bought gold',
  },
} satisfies Workflow;
