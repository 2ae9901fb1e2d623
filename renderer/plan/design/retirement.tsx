import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import {
  grows,
  growthTable,
  isDrawing,
  retirementFigures,
  retirementNote,
  yearsNote,
  yearsTable,
} from '../../../shared/plan/tables.ts';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { Section } from '../../components/section.tsx';
import { Figures } from '../charts/figures.tsx';
import { RetirementChart } from '../charts/growth-chart.tsx';
import { TrackBadge } from './track-badge.tsx';

export function Retirement({ state }: { state: DesignedState }): ReactNode {
  const { retirement } = state.parts.projections;
  const { growth, simulation, onTrack, text } = retirement;
  // A retiree's advice has opened with the figures.
  const drawing = isDrawing(retirement);
  const years = simulation ? yearsTable(simulation) : growthTable(t`Retirement`, growth.curve);
  return (
    <>
      <Section title={t`Retirement`} note={retirementNote(state)} tools={!drawing && <TrackBadge onTrack={onTrack} />}>
        {!drawing && <Figures leading figures={retirementFigures(state)} />}
        <p>{text}</p>
        {grows(growth) && <RetirementChart label={t`The money for retirement, projected`} retirement={retirement} />}
        {simulation && <p className="soft small">{simulation.comparison}</p>}
      </Section>
      {grows(growth) && (
        <Section title={years.label} note={simulation && yearsNote()}>
          <div className="retirement-years">
            <FigureTable {...years} />
          </div>
        </Section>
      )}
    </>
  );
}
