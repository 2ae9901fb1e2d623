import type { ReactNode } from 'react';

/** One headline figure, in a `dl`. */
export function Tile({ name, figure, note }: { name: string; figure: string; note?: string }): ReactNode {
  return (
    <div className="tile">
      <dt>{name}</dt>
      <dd className="figures tile-figure">{figure}</dd>
      {note && <dd className="soft small">{note}</dd>}
    </div>
  );
}
