import { t } from '../../shared/language.ts';
import type { ChartSeries } from '../components/charts/column-chart.tsx';
import type { FlowTotals } from './periods.ts';

/** Each keeps its colour in every chart. */
export function bucketSeries(): Record<'income' | 'needs' | 'wants' | 'savings', ChartSeries<FlowTotals>> {
  return {
    income: { name: t`Income`, colour: 'green', minorOf: (flow) => flow.incomeMinor },
    needs: { name: t`Needs`, colour: 'blue', minorOf: (flow) => flow.needsMinor },
    wants: { name: t`Wants`, colour: 'orange', minorOf: (flow) => flow.wantsMinor },
    savings: { name: t`Savings`, colour: 'purple', minorOf: (flow) => flow.savingsMinor },
  };
}

export function outgoings(): ChartSeries<FlowTotals>[] {
  const { needs, wants, savings } = bucketSeries();
  return [needs, wants, savings];
}

export function outgoing(flow: FlowTotals): number {
  return flow.needsMinor + flow.wantsMinor + flow.savingsMinor;
}
