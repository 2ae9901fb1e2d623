import type { Workflow } from '../workflow.ts';

export default {
  type: 'BALANCE',
  title: () => 'Check the balance',
  nodes: { report: { do: 'report', listing: 'accounts' } },
} satisfies Workflow;
