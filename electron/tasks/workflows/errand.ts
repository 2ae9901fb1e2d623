import { t } from '../../../shared/language.ts';
import { errandTitle, onlyLooks } from '../errands/model/goal.ts';
import type { WorkflowChange, Workflow } from '../workflow.ts';

export const change: WorkflowChange = {
  risk: 'medium',
  proof: 'page',
  limit: 'transferMinor',
  labels: () => ({ source: t`Account` }),
  sentence: (_figures, request) => errandTitle(request),
  done: (_figures, { goal = '' }) => t`Finished “${goal}”`,
};

export default {
  type: 'ERRAND',
  description: "anything else that is done on the bank's website",
  takes: ['amount'],
  serves: (request) => !onlyLooks(request) && !request.amount,
  title: errandTitle,
  nodes: { errand: { do: 'errand' } },
  change,
} satisfies Workflow;
