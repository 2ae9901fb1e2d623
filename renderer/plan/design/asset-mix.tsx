import type { ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import type { Parts } from '../../../shared/plan/parts.ts';
import { ChartPanel } from '../../components/chart-panel.tsx';
import { FigureTable } from '../../components/figure-table.tsx';
import { Section } from '../../components/section.tsx';
import { ShareBar } from '../../components/share-bar.tsx';
import { Figures } from './figures.tsx';

const CATEGORIES = [
  { category: 'equity', name: 'Equity', colour: 'green' },
  { category: 'debt', name: 'Fixed income', colour: 'blue' },
  { category: 'gold', name: 'Gold', colour: 'orange' },
] as const;

export function AssetMix({ parts: { investing, ruling } }: { parts: Parts }): ReactNode {
  const { longTermMinor, nearGoalsMinor } = ruling.investing;
  const categories = CATEGORIES.map(({ category, ...look }) => ({
    ...look,
    percent: investing.mix[`${category}Percent`],
    amount: rupees(ruling.investing[`${category}Minor`]),
  }));
  const table = (
    <FigureTable
      label="Asset mix"
      columns={[{ title: 'Category' }, { title: 'Share', numeric: true }, { title: 'Each month', numeric: true }]}
      rows={categories.map(({ name, percent, amount }) => [name, `${percent}%`, amount])}
    />
  );
  const note =
    longTermMinor > 0
      ? `For the ${rupees(longTermMinor)} a month that is invested for the long term`
      : 'Nothing is invested for the long term this month. This is the mix for when it is.';
  return (
    <>
      <ChartPanel title="Asset mix" note={note} table={table}>
        <div className="stack">
          <ShareBar parts={categories} />
          {longTermMinor > 0 && (
            <Figures figures={categories.map(({ name, amount }) => [`${name} each month`, amount])} />
          )}
          {nearGoalsMinor > 0 && (
            <p className="soft small">
              {rupees(nearGoalsMinor)} a month stays outside this mix, in deposits for goals that are close.
            </p>
          )}
        </div>
      </ChartPanel>
      <Section title="How the mix was reached">
        <FigureTable
          label="Steps to the mix"
          columns={[{ title: 'Step' }, { title: 'Equity after it', numeric: true }]}
          rows={investing.working.map(({ text, toPercent }) => [text, `${toPercent}%`])}
        />
      </Section>
    </>
  );
}
