import { t } from '../../../shared/language.ts';
import { leadingName } from '../../../shared/text/names.ts';
import { amountText, paymentSentence, withPayee } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'BILL_PAY',
  description: 'a utility or other bill',
  takes: ['payee', 'amount'],
  required: ['payee', 'amount'],
  serves: ({ dueBy }) => dueBy === undefined,
  title: ({ amount, payee }) => {
    if (amount) return withPayee(t`Pay ${amountText(amount) ?? ''}`, payee);
    return payee ? t`Pay the ${leadingName(payee)} bill` : t`Pay a bill`;
  },
  nodes: {
    records: { do: 'records-before', next: 'open' },
    open: { do: 'reach', page: 'billPay', next: 'biller' },
    biller: { do: 'choose', slot: 'payee', ask: () => t`Which bill shall I pay?`, next: 'connection' },
    connection: { do: 'choose', slot: 'connection', ask: () => t`Which connection is it for?`, next: 'source' },
    source: { do: 'choose', slot: 'source', ask: () => t`Which account shall I pay from?`, next: 'rest' },
    rest: { do: 'complete', again: 'biller', next: 'amount' },
    amount: { do: 'amount', next: 'commit' },
    commit: { do: 'commit' },
  },
  change: {
    risk: 'medium',
    proof: 'debit',
    limit: 'billMinor',
    labels: () => ({ payee: t`Biller` }),
    sentence: (figures) => paymentSentence((sum) => t`Pay ${sum}`, figures),
    done: ({ payee }) => (payee === undefined ? t`Paid the bill` : t`Paid ${leadingName(payee)}`),
  },
} satisfies Workflow;
