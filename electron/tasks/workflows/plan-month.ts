import { t } from '../../../shared/language.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'PLAN',
  description: 'a financial plan',
  title: ({ move }) => (move ? t`Check the bank for today’s move` : t`Check the bank for this month’s plan`),
  nodes: { survey: { do: 'plan-month' } },
} satisfies Workflow;
