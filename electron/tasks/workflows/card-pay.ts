import { leadingName } from '../../browser/meaning/names.ts';
import { amountText, paymentSentence, phrase } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'CARD_PAY',
  title: ({ amount }) => phrase('Pay', amount && `${amountText(amount) ?? ''} to`, 'the credit card'),
  nodes: {
    witness: { do: 'witness', next: 'open' },
    open: { do: 'reach', page: 'cardPay', next: 'card' },
    card: { do: 'choose', slot: 'payee', ask: 'Which card shall I pay?', otherwise: 'credit card', next: 'source' },
    source: { do: 'choose', slot: 'source', ask: 'Which account shall I pay from?', next: 'rest' },
    rest: { do: 'complete', again: 'card', next: 'amount' },
    amount: { do: 'amount', next: 'commit' },
    commit: { do: 'commit' },
  },
  change: {
    risk: 'medium',
    proof: 'debit',
    limit: 'cardMinor',
    labels: { payee: 'Card', consumer: 'Card number' },
    sentence: (figures) => paymentSentence('Pay', figures),
    done: ({ payee }) => `Paid ${leadingName(payee ?? 'the card')}`,
  },
} satisfies Workflow;
