import { t } from '../../../shared/language.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'PAYEES',
  title: () => t`Show my payees`,
  nodes: { answer: { do: 'answer', from: 'payees' } },
} satisfies Workflow;
