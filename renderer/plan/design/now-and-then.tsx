import type { ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import type { Trial, WhatIfAnswer } from '../../../shared/plan/state.ts';
import { FigureTable } from '../../components/figure-table.tsx';
import { SHARES } from './shares.ts';
import { timeTaken } from '../../../shared/plan/tables.ts';

/** A measure that a household does not have reads as undefined. */
const MEASURES: [name: string, read: (trial: Trial) => string | undefined][] = [
  [
    'Surplus a month',
    (trial) => (trial.shortfallMinor > 0 ? `${rupees(trial.shortfallMinor)} short` : rupees(trial.poolMinor)),
  ],
  ...SHARES.map(({ name, part }): (typeof MEASURES)[number] => [
    name,
    (trial) => rupees(trial.allocation[`${part}Minor`]),
  ]),
  ['Buffer is full', ({ bufferMonths }) => (bufferMonths === 0 ? 'Already' : timeTaken(bufferMonths))],
  ['Debt is paid off', ({ payoffMonths }) => (payoffMonths === undefined ? undefined : timeTaken(payoffMonths))],
  ['Investments at retirement', ({ retirementMinor }) => rupees(retirementMinor)],
  [
    'Goals on track',
    ({ goals }) => {
      const measured = goals.filter(({ onTrack }) => onTrack !== null);
      const met = measured.filter(({ onTrack }) => onTrack);
      return measured.length === 0 ? undefined : `${met.length} of ${measured.length}`;
    },
  ],
];

interface Props extends Pick<WhatIfAnswer, 'now' | 'then'> {
  homeLoanLeftOut: boolean;
}

export function NowAndThen({ now, then, homeLoanLeftOut }: Props): ReactNode {
  const rows = MEASURES.flatMap(([name, read]) => {
    const [before, after] = [read(now), read(then)];
    if (before === undefined) return [];
    return [[name, before, after === before ? <span className="soft">The same</span> : <strong>{after}</strong>]];
  });
  return (
    <div className="now-and-then" aria-live="polite">
      <FigureTable
        label="Now against then"
        columns={[{ title: 'Measure' }, { title: 'Now', numeric: true }, { title: 'Then', numeric: true }]}
        rows={rows}
      />
      {homeLoanLeftOut && now.payoffMonths !== undefined && (
        <p className="soft small">The payoff time leaves out a home loan under {NORMS.cheapAprPercent}%.</p>
      )}
    </div>
  );
}
