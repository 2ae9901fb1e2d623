import type { ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import type { Diagnosis } from '../../../shared/plan/parts.ts';
import { ChartPanel } from '../../components/charts/chart-panel.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { BUCKETS } from '../../money/buckets.ts';
import { Meter } from './meter.tsx';

const PARTS = { needs: 'Essentials, yearly bills and minimums', wants: 'Lifestyle', savings: 'What is left' };

/** The guide is for those who are still saving, so a retired household is not measured against it. */
export function CashFlow({ flow, retired }: { flow: Diagnosis['cashFlow']; retired: boolean }): ReactNode {
  const parts = (Object.keys(PARTS) as (keyof typeof PARTS)[]).map((part) => ({
    ...BUCKETS[part],
    ...flow[part],
    holds: PARTS[part],
  }));
  const title = retired ? 'Cash flow' : `Cash flow against ${parts.map(({ guidePercent }) => guidePercent).join('/')}`;
  const incomeMinor = parts.reduce((sum, { guideMinor }) => sum + guideMinor, 0);
  const longest = Math.max(incomeMinor, ...parts.map(({ amountMinor }) => amountMinor));
  const columns = ['Each month', 'Share of income', ...(retired ? [] : ['Guide', 'Guide’s share'])];
  const table = (
    <FigureTable
      label={title}
      columns={[{ title: 'Part' }, ...columns.map((name) => ({ title: name, numeric: true }))]}
      rows={parts.map(({ name, amountMinor, sharePercent, guideMinor, guidePercent }) => [
        name,
        rupees(amountMinor),
        `${sharePercent}%`,
        ...(retired ? [] : [rupees(guideMinor), `${guidePercent}%`]),
      ])}
    />
  );
  return (
    <ChartPanel title={title} note={flow.text} table={table}>
      <ul className="diagnosis-flow">
        {parts.map(({ name, holds, colour, amountMinor, sharePercent, guideMinor, guidePercent }) => (
          <li key={name}>
            <p>
              <strong>{name}</strong> <span className="soft">{holds}</span>
            </p>
            <Meter value={amountMinor} outOf={longest} colour={colour} mark={retired ? undefined : guideMinor} />
            <p className="figures">
              <strong>
                {rupees(amountMinor)} · {sharePercent}%
              </strong>{' '}
              {!retired && <span className="soft">guide {guidePercent}%</span>}
            </p>
          </li>
        ))}
      </ul>
      {!retired && <p className="soft small diagnosis-key">The upright line on each bar is the guide.</p>}
    </ChartPanel>
  );
}
