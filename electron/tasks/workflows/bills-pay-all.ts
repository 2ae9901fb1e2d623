import { t } from '../../../shared/language.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'BILL_PAY',
  serves: ({ dueBy }) => dueBy !== undefined,
  title: () => t`List the bills to pay`,
  nodes: { list: { do: 'pay-all' } },
} satisfies Workflow;
