import { t } from '../../../shared/language.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'BILLS_DUE',
  takes: ['payee'],
  title: () => t`Check the bills due`,
  nodes: { report: { do: 'report', listing: 'bills' } },
} satisfies Workflow;
