import { t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import { leadingName } from '../../../shared/text/names.ts';
import { isUpiId, upiIdIn } from '../../../shared/text/upi-ids.ts';
import { amountText, paymentSentence, withPayee } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

export const toOwnAccount = ({ payee = '' }: Request): boolean =>
  !upiIdIn(payee) && /\b(savings?|salary|current|checking|own|other account)\b/i.test(payee);

export const toUpiId = ({ type, payee }: Request): boolean => type === 'TRANSFER' && isUpiId(payee);

export default {
  type: 'TRANSFER',
  description: 'money to a person or an account',
  takes: ['payee', 'amount'],
  required: ['payee', 'amount'],
  title: ({ amount, payee }) => withPayee(t`Send ${amountText(amount) ?? t`money`}`, payee),
  nodes: {
    records: { do: 'records-before', next: [{ when: toUpiId, to: 'upi' }, { to: 'open' }] },
    upi: { do: 'reach-upi', next: 'payee' },
    open: { do: 'reach', page: 'transfer', next: [{ when: toOwnAccount, to: 'own' }, { to: 'other' }] },
    own: { do: 'switch', to: 'ownAccount', next: 'payee' },
    other: { do: 'switch', to: 'otherPerson', next: 'payee' },
    payee: { do: 'choose', slot: 'payee', ask: () => t`Who shall I send it to?`, next: 'source' },
    source: { do: 'choose', slot: 'source', ask: () => t`Which account shall I send it from?`, next: 'note' },
    note: { do: 'enter', slot: 'note', field: 'note', optional: true, next: 'rest' },
    rest: { do: 'complete', again: 'payee', next: 'amount' },
    amount: { do: 'amount', next: 'commit' },
    commit: { do: 'commit' },
  },
  change: {
    risk: 'medium',
    proof: 'debit',
    limit: 'transferMinor',
    labels: () => ({ accountNumber: t`Payee’s account` }),
    sentence: (figures) => paymentSentence((sum) => t`Send ${sum}`, figures),
    done: ({ payee }) => t`Sent to ${payee === undefined ? t`the payee` : leadingName(payee)}`,
  },
} satisfies Workflow;
