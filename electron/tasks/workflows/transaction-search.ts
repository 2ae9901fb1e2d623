import { t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import { phrase } from '../../../shared/text.ts';
import { soughtText } from '../answers/wording.ts';
import type { Workflow } from '../workflow.ts';

function title({ sought }: Request): string {
  if (sought?.asks === 'pending') return t`Look for anything pending or failed`;
  const what = sought && soughtText(sought);
  if (sought?.asks === 'listed') return t`List transactions: ${phrase(what, sought.period?.name)}`;
  if (!what) return t`Check what has come in`;
  return sought.asks === 'arrived' ? t`Check whether money came in: ${what}` : t`Look for a payment: ${what}`;
}

export default {
  type: 'TRANSACTIONS',
  serves: ({ sought }) => sought !== undefined,
  title,
  nodes: { search: { do: 'search-history' } },
} satisfies Workflow;
