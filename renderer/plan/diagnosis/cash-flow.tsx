import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { Diagnosis } from '../../../shared/plan/parts.ts';
import { ChartPanel } from '../../components/charts/chart-panel.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { bucketSeries } from '../../money/buckets.ts';
import { Meter } from './meter.tsx';

function partNames(): Record<'needs' | 'wants' | 'savings', string> {
  return { needs: t`Essentials, yearly bills and minimums`, wants: t`Lifestyle`, savings: t`What is left` };
}

/** The guide is for those who are still saving, so a retired household is not measured against it. */
export function CashFlow({ flow, retired }: { flow: Diagnosis['cashFlow']; retired: boolean }): ReactNode {
  const parts = (['needs', 'wants', 'savings'] as const).map((part) => ({
    ...bucketSeries()[part],
    ...flow[part],
    holds: partNames()[part],
  }));
  const title = retired
    ? t`Cash flow`
    : t`Cash flow against ${parts.map(({ guidePercent }) => guidePercent).join('/')}`;
  const incomeMinor = parts.reduce((sum, { guideMinor }) => sum + guideMinor, 0);
  const longest = Math.max(incomeMinor, ...parts.map(({ amountMinor }) => amountMinor));
  const columns = [t`Each month`, t`Share of income`, ...(retired ? [] : [t`Guide`, t`Guide’s share`])];
  const table = (
    <FigureTable
      label={title}
      columns={[{ title: t`Part` }, ...columns.map((name) => ({ title: name, numeric: true }))]}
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
              {!retired && <span className="soft">{t`guide ${guidePercent}%`}</span>}
            </p>
          </li>
        ))}
      </ul>
      {!retired && <p className="soft small diagnosis-key">{t`The upright line on each bar is the guide.`}</p>}
    </ChartPanel>
  );
}
