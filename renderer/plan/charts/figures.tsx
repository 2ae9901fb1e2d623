import type { ReactNode } from 'react';
import type { NamedFigure } from '../../../shared/plan/report.ts';
import './figures.css';

/** A row of named figures. With `leading`, the first stands out. */
export function Figures({ figures, leading }: { figures: NamedFigure[]; leading?: true }): ReactNode {
  return (
    <dl className="named-figures" data-leading={leading}>
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt className="soft small">{name}</dt>
          <dd className="figures">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
