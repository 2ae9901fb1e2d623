import type { ReactNode } from 'react';
import { paint, type ChartColour } from './chart-panel.tsx';
import './share-bar.css';

/** A whole cut into parts, each named beneath its own length. A part that has no share is left out. */
export function ShareBar({ parts }: { parts: { name: string; colour: ChartColour; percent: number }[] }): ReactNode {
  const present = parts.filter(({ percent }) => percent > 0);
  return (
    <div className="share-bar">
      <div aria-hidden>
        {present.map(({ name, colour, percent }) => (
          <span key={name} style={{ flexGrow: percent, background: paint(colour) }} />
        ))}
      </div>
      <ul>
        {present.map(({ name, percent }) => (
          <li key={name} style={{ flexGrow: percent }}>
            {name} <strong className="figures">{percent}%</strong>
          </li>
        ))}
      </ul>
    </div>
  );
}
