import type { Series } from '../components/charts/column-chart.tsx';
import type { Flow } from './periods.ts';

/** Each keeps its colour in every chart. */
export const BUCKETS = {
  income: { name: 'Income', colour: 'green', minorOf: (flow) => flow.incomeMinor },
  needs: { name: 'Needs', colour: 'blue', minorOf: (flow) => flow.needsMinor },
  wants: { name: 'Wants', colour: 'orange', minorOf: (flow) => flow.wantsMinor },
  savings: { name: 'Savings', colour: 'purple', minorOf: (flow) => flow.savingsMinor },
} satisfies Record<string, Series<Flow>>;

export const OUTGOINGS = [BUCKETS.needs, BUCKETS.wants, BUCKETS.savings];

export function outgoing(flow: Flow): number {
  return flow.needsMinor + flow.wantsMinor + flow.savingsMinor;
}
