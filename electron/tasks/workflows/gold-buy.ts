import { t } from '../../../shared/language.ts';
import { goldAsked, goldText, withSource } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'GOLD_BUY',
  takes: ['amount'],
  title: ({ amount }) => t`Buy ${goldAsked(amount)}`,
  needs: ['amount'],
  nodes: {
    records: { do: 'records-before', next: 'open' },
    open: { do: 'reach', page: 'gold', next: 'side' },
    side: { do: 'switch', to: 'buy', next: 'source' },
    source: { do: 'choose', slot: 'source', ask: () => t`Which account shall I pay from?`, next: 'rest' },
    rest: { do: 'complete', again: 'source', next: 'amount' },
    amount: { do: 'amount', next: 'commit' },
    commit: { do: 'commit' },
  },
  change: {
    risk: 'medium',
    proof: 'debit',
    limit: 'goldMinor',
    counterparty: 'gold',
    sentence: (figures) => withSource(t`Buy ${goldText(figures)}`, figures.source),
    done: () => t`Bought gold`,
  },
} satisfies Workflow;
