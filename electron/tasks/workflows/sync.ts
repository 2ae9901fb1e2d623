import { t } from '../../../shared/language.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'SYNC',
  description: "copy the bank's transactions into the assistant's own records",
  title: () => t`Sync transactions`,
  nodes: { sync: { do: 'sync' } },
} satisfies Workflow;
