import { ChartColumn, Table2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { Button } from '../button.tsx';
import { Section } from '../section.tsx';
import './chart-panel.css';

/** One of the --chart tokens. */
export type ChartColour = 'green' | 'blue' | 'orange' | 'purple';

export function paint(colour: ChartColour): string {
  return `var(--chart-${colour})`;
}

interface Props {
  title: string;
  note?: ReactNode;
  /** Further controls, beside the one that shows the table. */
  tools?: ReactNode;
  /** The same figures as the chart. */
  table: ReactNode;
  children: ReactNode;
}

export function ChartPanel({ title, note, tools, table, children }: Props): ReactNode {
  const [asTable, setAsTable] = useState(false);
  const other = asTable ? t`Chart` : t`Table`;
  const toggle = (
    <Button
      compact
      look="quiet"
      icon={asTable ? ChartColumn : Table2}
      aria-label={asTable ? t`Chart of ${title}` : t`Table of ${title}`}
      onClick={() => setAsTable(!asTable)}
    >
      {other}
    </Button>
  );
  return (
    <Section
      title={title}
      note={note}
      tools={
        tools ? (
          <div className="row chart-tools">
            {tools}
            {toggle}
          </div>
        ) : (
          toggle
        )
      }
    >
      <div className="chart">{asTable ? table : children}</div>
    </Section>
  );
}

function Swatch({ colour }: { colour: ChartColour }): ReactNode {
  return <span className="swatch" style={{ background: paint(colour) }} />;
}

/** Names a chart's colours, and may give each a figure. */
export function Legend({ items }: { items: { name: string; colour: ChartColour; figure?: ReactNode }[] }): ReactNode {
  return (
    <ul className="legend">
      {items.map(({ name, colour, figure }) => (
        <li key={name}>
          <Swatch colour={colour} />
          {name} {figure !== undefined && <span className="figures">{figure}</span>}
        </li>
      ))}
    </ul>
  );
}
