import { t } from '../../../shared/language.ts';
import { withoutBalance } from '../../../shared/text/names.ts';
import { goldAsked, goldText } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'GOLD_SELL',
  takes: ['amount'],
  title: ({ amount }) => t`Sell ${goldAsked(amount)}`,
  needs: ['amount'],
  nodes: {
    records: { do: 'records-before', next: 'open' },
    open: { do: 'reach', page: 'gold', next: 'side' },
    // A form that cannot be switched to selling would buy.
    side: { do: 'switch', to: 'sell', required: true, next: 'account' },
    account: { do: 'choose', slot: 'source', ask: () => t`Which account should the money go to?`, next: 'rest' },
    rest: { do: 'complete', again: 'account', next: 'amount' },
    amount: { do: 'amount', next: 'commit' },
    commit: { do: 'commit' },
  },
  change: {
    risk: 'medium',
    proof: 'credit',
    limit: 'goldMinor',
    counterparty: 'gold',
    labels: () => ({ source: t`Credit to` }),
    sentence: (figures) =>
      figures.source
        ? t`Sell ${goldText(figures)} into ${withoutBalance(figures.source)}`
        : t`Sell ${goldText(figures)}`,
    done: () => t`Sold gold`,
  },
} satisfies Workflow;
