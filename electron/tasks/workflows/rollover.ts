import { leadingName } from '../../browser/meaning/names.ts';
import { payable } from '../figures.ts';
import { phrase, sumText, toPayee } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'ROLLOVER',
  title: ({ source, payee }) => phrase('Roll over', source ?? 'an old 401(k)', toPayee(payee)),
  nodes: {
    witness: { do: 'witness', next: 'open' },
    open: { do: 'reach', page: 'rollover', next: 'plan' },
    plan: { do: 'choose', slot: 'source', ask: 'Which plan shall I roll over?', next: 'destination' },
    destination: { do: 'choose', slot: 'payee', ask: 'Which account should it go to?', next: 'consent' },
    consent: { do: 'complete', next: 'commit' },
    commit: { do: 'commit' },
  },
  change: {
    risk: 'high',
    proof: 'debit',
    labels: { payee: 'Into', source: 'From plan', amount: 'Its balance' },
    sentence: (figures) =>
      phrase(
        'Roll over',
        sumText(payable(figures)) ?? 'everything',
        figures.source && `from ${figures.source}`,
        toPayee(figures.payee),
      ),
    done: ({ payee }) => `Rolled over to ${leadingName(payee ?? 'the new account')}`,
  },
} satisfies Workflow;
