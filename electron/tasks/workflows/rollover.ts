import { t } from '../../../shared/language.ts';
import { leadingName } from '../../../shared/text/names.ts';
import { payable } from '../../payment/figures.ts';
import { sumText } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

function rollOver(what: string, payee: string | undefined): string {
  return payee ? t`Roll over ${what} to ${leadingName(payee)}` : t`Roll over ${what}`;
}

export default {
  type: 'ROLLOVER',
  description: 'a retirement plan',
  takes: ['payee'],
  title: ({ source, payee }) => rollOver(source ?? t`an old 401(k)`, payee),
  nodes: {
    records: { do: 'records-before', next: 'open' },
    open: { do: 'reach', page: 'rollover', next: 'plan' },
    plan: { do: 'choose', slot: 'source', ask: () => t`Which plan shall I roll over?`, next: 'destination' },
    destination: { do: 'choose', slot: 'payee', ask: () => t`Which account should it go to?`, next: 'consent' },
    consent: { do: 'complete', next: 'commit' },
    commit: { do: 'commit' },
  },
  change: {
    risk: 'high',
    proof: 'debit',
    labels: () => ({ payee: t`Into`, source: t`From plan`, amount: t`Its balance` }),
    sentence: (figures) => {
      const sum = sumText(payable(figures)) ?? t`everything`;
      return rollOver(figures.source ? t`${sum} from ${figures.source}` : sum, figures.payee);
    },
    done: ({ payee }) => t`Rolled over to ${payee === undefined ? t`the new account` : leadingName(payee)}`,
  },
} satisfies Workflow;
