import { t } from '../../../shared/language.ts';
import { leadingName } from '../../../shared/text/names.ts';
import { amountText, paymentSentence } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'CARD_PAY',
  description: "a credit card's bill",
  takes: ['payee', 'amount'],
  required: ['amount'],
  title: ({ amount }) => (amount ? t`Pay ${amountText(amount) ?? ''} to the credit card` : t`Pay the credit card`),
  nodes: {
    records: { do: 'records-before', next: 'open' },
    open: { do: 'reach', page: 'cardPay', next: 'card' },
    card: {
      do: 'choose',
      slot: 'payee',
      ask: () => t`Which card shall I pay?`,
      otherwise: 'credit card',
      next: 'source',
    },
    source: { do: 'choose', slot: 'source', ask: () => t`Which account shall I pay from?`, next: 'rest' },
    rest: { do: 'complete', again: 'card', next: 'amount' },
    amount: { do: 'amount', next: 'commit' },
    commit: { do: 'commit' },
  },
  change: {
    risk: 'medium',
    proof: 'debit',
    limit: 'cardMinor',
    labels: () => ({ payee: t`Card`, consumer: t`Card number` }),
    sentence: (figures) => paymentSentence((sum) => t`Pay ${sum}`, figures),
    done: ({ payee }) => (payee === undefined ? t`Paid the card` : t`Paid ${leadingName(payee)}`),
  },
} satisfies Workflow;
