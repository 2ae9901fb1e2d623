import { Wallet } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Filter } from '../../../shared/books/books.ts';
import type { AnswerCard } from '../../../shared/app/conversation.ts';
import { t } from '../../../shared/language.ts';
import type { QueryChart } from '../../../shared/books/questions.ts';
import { Button } from '../../components/button.tsx';
import { ChartPanel } from '../../components/charts/chart-panel.tsx';
import { ColumnChart } from '../../components/charts/column-chart.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { Problem } from '../../components/notice.tsx';
import { openRows } from '../../money/money-view.ts';
import { formatExact } from '../../wording/amounts.ts';
import { Suggestions } from '../suggestions.tsx';
import { TableCard } from './table-card.tsx';
import './answer-card.css';

/** An answer from the books. Its figures stay in the conversation, and its buttons only while it is the last word. */
export function Answer({ card, live }: { card: Partial<Omit<AnswerCard, 'kind'>>; live: boolean }): ReactNode {
  const { chart, table, filter, suggestions = [] } = card;
  const offered = live ? suggestions : [];
  return (
    <>
      {chart && <AnswerChart chart={chart} />}
      {table && <TableCard table={table} />}
      {(filter !== undefined || offered.length > 0) && (
        <Suggestions suggestions={offered}>{filter && <ShowRows filter={filter} />}</Suggestions>
      )}
    </>
  );
}

function AnswerChart({ chart: { title, currency, points } }: { chart: QueryChart }): ReactNode {
  const table = (
    <FigureTable
      label={title}
      columns={[{ title: t`When` }, { title: t`Amount`, numeric: true }]}
      rows={points.map(({ label, minor }) => [label, formatExact(minor, currency)])}
    />
  );
  return (
    <div className="answer-chart">
      <ChartPanel title={title} table={table}>
        <ColumnChart
          label={title}
          rows={points}
          stacks={[[{ name: title, colour: 'blue', minorOf: ({ minor }) => minor }]]}
          currency={currency}
          tickOf={({ tick }) => tick}
          titleOf={({ label }) => label}
        />
      </ChartPanel>
    </div>
  );
}

function ShowRows({ filter }: { filter: Filter }): ReactNode {
  const [problem, setProblem] = useState<string | null>(null);
  return (
    <>
      <Button compact icon={Wallet} onClick={() => void openRows(filter).then(setProblem)}>
        {t`Show these transactions`}
      </Button>
      <Problem text={problem} />
    </>
  );
}
