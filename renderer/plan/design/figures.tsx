import type { ReactNode } from 'react';

/** A row of named figures. */
export function Figures({ figures }: { figures: [name: string, figure: string][] }): ReactNode {
  return (
    <dl className="design-figures">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt className="soft small">{name}</dt>
          <dd className="figures">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
