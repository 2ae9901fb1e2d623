import type { Workflow } from '../workflow.ts';

export default {
  type: 'TRANSACTIONS',
  title: () => 'Show recent transactions',
  nodes: { report: { do: 'report', listing: 'history' } },
} satisfies Workflow;
