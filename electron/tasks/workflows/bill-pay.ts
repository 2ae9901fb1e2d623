import { leadingName } from '../../browser/meaning/names.ts';
import { amountText, paymentSentence, phrase, toPayee } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'BILL_PAY',
  title: ({ amount, payee }) =>
    amount
      ? phrase('Pay', amountText(amount), toPayee(payee))
      : `Pay ${payee ? `the ${leadingName(payee)}` : 'a'} bill`,
  nodes: {
    witness: { do: 'witness', next: 'open' },
    open: { do: 'reach', page: 'billPay', next: 'biller' },
    biller: { do: 'choose', slot: 'payee', ask: 'Which bill shall I pay?', next: 'connection' },
    connection: { do: 'choose', slot: 'connection', ask: 'Which connection is it for?', next: 'source' },
    source: { do: 'choose', slot: 'source', ask: 'Which account shall I pay from?', next: 'rest' },
    rest: { do: 'complete', again: 'biller', next: 'amount' },
    amount: { do: 'amount', next: 'commit' },
    commit: { do: 'commit' },
  },
  change: {
    risk: 'medium',
    proof: 'debit',
    limit: 'billMinor',
    labels: { payee: 'Biller' },
    sentence: (figures) => paymentSentence('Pay', figures),
    done: ({ payee }) => `Paid ${leadingName(payee ?? 'the bill')}`,
  },
} satisfies Workflow;
