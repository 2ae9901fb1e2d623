import { errandTitle, onlyLooks } from '../errands/model/goal.ts';
import type { Workflow } from '../workflow.ts';
import { change } from './errand.ts';

export default {
  type: 'ERRAND',
  serves: (request) => !onlyLooks(request) && request.amount !== undefined,
  title: errandTitle,
  nodes: { records: { do: 'records-before', next: 'errand' }, errand: { do: 'errand' } },
  change: { ...change, proof: 'debit', labels: undefined },
} satisfies Workflow;
