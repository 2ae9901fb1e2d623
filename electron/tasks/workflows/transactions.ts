import { t } from '../../../shared/language.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'TRANSACTIONS',
  serves: ({ sought }) => sought === undefined,
  title: () => t`Show recent transactions`,
  nodes: { report: { do: 'report', listing: 'history' } },
} satisfies Workflow;
