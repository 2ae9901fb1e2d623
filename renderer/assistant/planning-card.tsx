import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlanningCard } from '../../shared/conversation.ts';
import { t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { showPlan } from '../plan/plan-view.ts';
import { localeOf } from '../wording/language.ts';
import { Suggestions } from './suggestions.tsx';
import { TableCard } from './table-card.tsx';

export function PlanningCardView({ card, live }: { card: PlanningCard; live: boolean }): ReactNode {
  const { step, table, points = [], note, suggestions } = card;
  return (
    <>
      {table && <TableCard table={table} />}
      {points.length > 0 && (
        <dl className="panel plan-points">
          {points.map(({ title, figure, text = '' }, index) => (
            <div key={index}>
              <dt>
                <bdi lang={localeOf(title)}>{title}</bdi> {figure && <span className="plan-figure">{figure}</span>}
              </dt>
              <dd lang={localeOf(text)}>{text}</dd>
            </div>
          ))}
        </dl>
      )}
      {note && (
        <p className="small" lang={localeOf(note)}>
          {note}
        </p>
      )}
      {live && (step !== undefined || suggestions.length > 0) && (
        <Suggestions suggestions={suggestions}>
          {step && (
            <Button compact icon={ArrowUpRight} onClick={() => showPlan(step)}>
              {t`See it in Plan`}
            </Button>
          )}
        </Suggestions>
      )}
    </>
  );
}
