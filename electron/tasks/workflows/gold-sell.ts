import { amountText, goldText, phrase, withoutBalance } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'GOLD_SELL',
  title: ({ amount }) => phrase('Sell', amount && `${amountText(amount) ?? ''} of`, 'gold'),
  needs: ['amount'],
  nodes: {
    witness: { do: 'witness', next: 'open' },
    open: { do: 'reach', page: 'gold', next: 'side' },
    // A form that cannot be switched to selling would buy.
    side: { do: 'switch', to: 'sell', required: true, next: 'account' },
    account: { do: 'choose', slot: 'source', ask: 'Which account should the money go to?', next: 'rest' },
    rest: { do: 'complete', again: 'account', next: 'amount' },
    amount: { do: 'amount', next: 'commit' },
    commit: { do: 'commit' },
  },
  change: {
    risk: 'medium',
    proof: 'credit',
    limit: 'goldMinor',
    counterparty: 'gold',
    labels: { source: 'Credit to' },
    sentence: (figures) =>
      phrase('Sell', goldText(figures), figures.source && `into ${withoutBalance(figures.source)}`),
    done: () => 'Sold gold',
  },
} satisfies Workflow;
