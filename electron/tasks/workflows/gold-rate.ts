import { t } from '../../../shared/language.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'GOLD_RATE',
  title: () => t`Check the gold rate`,
  nodes: { answer: { do: 'answer', from: 'gold' } },
} satisfies Workflow;
