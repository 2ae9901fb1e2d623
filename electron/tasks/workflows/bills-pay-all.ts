import { t } from '../../../shared/language.ts';
import { withBillLimits } from '../wording.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'BILL_PAY',
  serves: ({ dueBy }) => dueBy !== undefined,
  title: (request) => withBillLimits(request.picked ? t`Pay the chosen bills` : t`List the bills to pay`, request),
  nodes: { list: { do: 'pay-all' } },
} satisfies Workflow;
