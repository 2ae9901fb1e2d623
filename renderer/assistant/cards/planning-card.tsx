import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PlanningCard } from '../../../shared/app/conversation.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Effects, Reasons } from '../../components/effects.tsx';
import { showPlan, showTax } from '../../plan/plan-view.ts';
import { localeOf } from '../../wording/language.ts';
import { Suggestions } from '../suggestions.tsx';
import { TableCard } from './table-card.tsx';

type Point = NonNullable<PlanningCard['points']>[number];

/** Each heading begins a group. */
function groupsOf(points: Point[]): Point[][] {
  const starts = points.flatMap(({ heading }, at) => (at === 0 || heading !== undefined ? [at] : []));
  return starts.map((from, at) => points.slice(from, starts[at + 1]));
}

function Points({ points }: { points: Point[] }): ReactNode {
  const heading = points[0]?.heading;
  return (
    <>
      {heading && (
        <p className="plan-heading" lang={localeOf(heading)}>
          {heading}
        </p>
      )}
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
    </>
  );
}

export function PlanningCardView({ card, live }: { card: PlanningCard; live: boolean }): ReactNode {
  const { step, tax, table, points = [], details = [], effects = [], note, suggestions } = card;
  return (
    <>
      {table && <TableCard table={table} />}
      {groupsOf(points).map((group, index) => (
        <Points key={index} points={group} />
      ))}
      <Reasons details={details} />
      {effects.length > 0 && (
        <div className="panel plan-effects">
          <Effects effects={effects} />
        </div>
      )}
      {note && (
        <p className="small" lang={localeOf(note)}>
          {note}
        </p>
      )}
      {live && (step !== undefined || tax !== undefined || suggestions.length > 0) && (
        <Suggestions suggestions={suggestions}>
          {step && (
            <Button compact icon={ArrowUpRight} onClick={() => showPlan(step)}>
              {t`See it in Plan`}
            </Button>
          )}
          {tax && (
            <Button compact icon={ArrowUpRight} onClick={() => showTax({ name: tax.name, fy: tax.fy })}>
              {t`Open the Tax page`}
            </Button>
          )}
        </Suggestions>
      )}
    </>
  );
}
