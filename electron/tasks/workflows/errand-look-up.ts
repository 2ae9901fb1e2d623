import { errandTitle, onlyLooks } from '../errands/model/goal.ts';
import type { Workflow } from '../workflow.ts';

export default {
  type: 'ERRAND',
  serves: onlyLooks,
  title: errandTitle,
  nodes: { errand: { do: 'errand' } },
} satisfies Workflow;
