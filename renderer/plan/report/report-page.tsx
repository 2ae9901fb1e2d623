import type { ReactNode } from 'react';
import type { Block, PlanChart, Passage, ReportTable } from '../../../shared/plan/report.ts';
import { plainText } from '../../../shared/text.ts';
import { DebtBars } from '../charts/debt-bars.tsx';
import { Figures } from '../charts/figures.tsx';
import { GrowthChart, RetirementChart } from '../charts/growth-chart.tsx';
import { PayoffChart } from '../charts/payoff-chart.tsx';
import { MixBar, SplitBar } from '../charts/share-bars.tsx';

export function ReportPage({ blocks }: { blocks: Block[] }): ReactNode {
  return (
    <main>
      {blocks.map((block, at) => (
        <PrintedBlock key={at} block={block} />
      ))}
    </main>
  );
}

function PrintedBlock({ block }: { block: Block }): ReactNode {
  switch (block.kind) {
    case 'heading': {
      const Heading = `h${block.level}` as const;
      return <Heading>{plainText(block.text)}</Heading>;
    }
    case 'paragraph':
    case 'notice':
    case 'warning':
      return <p className={block.kind}>{passageOf(block)}</p>;
    case 'list': {
      const List = block.ordered ? 'ol' : 'ul';
      const items = block.items.map((item, at) => <li key={at}>{passageOf(item)}</li>);
      return items.length > 0 && <List>{items}</List>;
    }
    case 'figures':
      return <Figures leading figures={block.figures.map(([name, figure]) => [plainText(name), plainText(figure)])} />;
    case 'table':
      return <PrintedTable table={block} />;
    case 'figure':
      return (
        <div className="figure">
          <div className="picture" role="img" aria-label={block.description}>
            {chartOf(block.chart, block.description)}
          </div>
          <PrintedTable table={block.table} />
        </div>
      );
  }
}

function passageOf({ lead, text }: Passage): ReactNode {
  return (
    <>
      {lead && <strong>{plainText(lead)}</strong>} {plainText(text)}
    </>
  );
}

function PrintedTable({ table: { columns, rows } }: { table: ReportTable }): ReactNode {
  const lookOf = (column: number): string | undefined => (columns[column]?.numeric ? 'numeric' : undefined);
  return (
    <table>
      <thead>
        <tr>
          {columns.map(({ title }, column) => (
            <th key={column} scope="col" className={lookOf(column)}>
              {plainText(title)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ cells: [name = '', ...cells], total }, row) => (
          <tr key={row} className={total ? 'total' : undefined}>
            <th scope="row">{plainText(name)}</th>
            {cells.map((cell, at) => (
              <td key={at} className={lookOf(at + 1)}>
                {plainText(cell)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function chartOf(chart: PlanChart, label: string): ReactNode {
  switch (chart.kind) {
    case 'split':
      return <SplitBar {...chart} />;
    case 'mix':
      return <MixBar {...chart} />;
    case 'debts':
      return <DebtBars {...chart} />;
    case 'payoff':
      return <PayoffChart label={label} {...chart} />;
    case 'growth':
      return <GrowthChart label={label} {...chart} />;
    case 'retirement':
      return <RetirementChart label={label} {...chart} />;
  }
}
