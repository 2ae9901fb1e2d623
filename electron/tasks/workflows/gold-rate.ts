import { t } from '../../../shared/language.ts';
import type { Workflow } from '../workflow.ts';
import { sayGold } from './gold-held.ts';

export default {
  type: 'GOLD_RATE',
  examples: 'gold-rate',
  title: () => t`Check the gold rate`,
  nodes: { answer: { do: 'answer', from: 'gold', say: sayGold } },
} satisfies Workflow;
