import { t } from '../../../shared/language.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'SYNC',
  title: () => t`Sync transactions`,
  nodes: { sync: { do: 'sync' } },
} satisfies Workflow;
