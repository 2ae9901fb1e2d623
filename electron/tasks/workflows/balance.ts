import { t } from '../../../shared/language.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'BALANCE',
  title: () => t`Check the balance`,
  nodes: { report: { do: 'report', listing: 'accounts' } },
} satisfies Workflow;
