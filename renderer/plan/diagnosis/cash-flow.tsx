import type { ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import type { Diagnosis } from '../../../shared/plan/parts.ts';
import { ChartPanel } from '../../components/chart-panel.tsx';
import { FigureTable } from '../../components/figure-table.tsx';
import { BUCKETS } from '../../money/buckets.ts';
import { Meter } from './meter.tsx';

const PARTS = { needs: 'Essentials, yearly bills and minimums', wants: 'Lifestyle', savings: 'What is left' };

export function CashFlow({ flow }: { flow: Diagnosis['cashFlow'] }): ReactNode {
  const parts = (Object.keys(PARTS) as (keyof typeof PARTS)[]).map((part) => ({
    ...BUCKETS[part],
    ...flow[part],
    holds: PARTS[part],
  }));
  const title = `Cash flow against ${parts.map(({ guidePercent }) => guidePercent).join('/')}`;
  const incomeMinor = parts.reduce((sum, { guideMinor }) => sum + guideMinor, 0);
  const longest = Math.max(incomeMinor, ...parts.map(({ amountMinor }) => amountMinor));
  const table = (
    <FigureTable
      label={title}
      columns={[
        { title: 'Part' },
        ...['Each month', 'Share of income', 'Guide', 'Guide’s share'].map((name) => ({ title: name, numeric: true })),
      ]}
      rows={parts.map(({ name, amountMinor, sharePercent, guideMinor, guidePercent }) => [
        name,
        rupees(amountMinor),
        `${sharePercent}%`,
        rupees(guideMinor),
        `${guidePercent}%`,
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
            <Meter value={amountMinor} outOf={longest} colour={colour} mark={guideMinor} />
            <p className="figures">
              <strong>
                {rupees(amountMinor)} · {sharePercent}%
              </strong>{' '}
              <span className="soft">guide {guidePercent}%</span>
            </p>
          </li>
        ))}
      </ul>
      <p className="soft small diagnosis-key">The upright line on each bar is the guide.</p>
    </ChartPanel>
  );
}
