import { t } from '../../../shared/language.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'GOLD_HELD',
  title: () => t`Show my gold`,
  nodes: { answer: { do: 'answer', from: 'gold' } },
} satisfies Workflow;
