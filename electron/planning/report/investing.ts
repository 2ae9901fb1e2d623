// Where the invested money goes, and where it is likely to take the goals and retirement.
import { t } from '../../../shared/language.ts';
import { HEADINGS } from '../../../shared/plan/advice.ts';
import type { Block } from '../../../shared/plan/report.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import {
  goalStandings,
  goalsTable,
  grows,
  growthTable,
  isDrawing,
  mixNote,
  mixStepsTable,
  mixTable,
  retirementFigures,
  retirementNote,
  sipsTable,
  yearsTable,
} from '../../../shared/plan/tables.ts';
import { figure, figuresOf, heading, paragraph, section, tableOf } from './document.ts';

/** With more, the charts would run to pages. The others still have their figures. */
const MOST_GOAL_CHARTS = 4;

export function goalsOf(state: DesignedState): Block[] {
  const standings = goalStandings(state);
  const drawn = standings
    .filter(({ goal, projected }) => goal.kind !== 'retirement' && grows(projected.growth))
    .slice(0, MOST_GOAL_CHARTS);
  return section(2, t`Goals`, [
    tableOf(goalsTable(state)),
    ...standings.flatMap((standing) => {
      const { goal, projected, targetMinor } = standing;
      const { growth } = projected;
      const told = [heading(3, goal.name), paragraph(`${goal.statement} ${projected.text}`)];
      if (goal.kind === 'retirement' || !grows(growth)) return told;
      const end = growthTable(goal.name, growth.curve.slice(-1));
      const chart = { kind: 'growth', growth, targetMinor } as const;
      return [...told, drawn.includes(standing) ? figure(end.label, chart, tableOf(end)) : tableOf(end)];
    }),
  ]);
}

export function mixOf({ parts }: DesignedState): Block[] {
  const [mix, sips, steps] = [mixTable(parts), sipsTable(parts), mixStepsTable(parts)];
  return [
    heading(2, mix.label),
    paragraph(mixNote(parts)),
    figure(mix.label, { kind: 'mix', mix: parts.investing.mix }, tableOf(mix)),
    ...section(3, sips.label, [tableOf(sips)]),
    ...section(3, steps.label, [tableOf(steps)]),
  ];
}

export function retirementOf(state: DesignedState): Block[] {
  const { retirement } = state.parts.projections;
  const { simulation, growth, text } = retirement;
  const figures = simulation ? yearsTable(simulation) : growthTable(t`Retirement`, growth.curve.slice(-1));
  const chart = { kind: 'retirement', retirement } as const;
  return [
    heading(2, t`Retirement`),
    // A retiree's report has opened with these.
    ...(isDrawing(retirement) ? [] : [figuresOf(retirementFigures(state)), paragraph(retirementNote(retirement))]),
    paragraph(text),
    ...(simulation ? [paragraph(simulation.comparison)] : []),
    ...(grows(growth) ? [figure(t`The money for retirement, projected`, chart, tableOf(figures))] : []),
  ];
}

export function assumptionsOf({ parts }: DesignedState): Block[] {
  return [heading(2, HEADINGS.assumptions()), paragraph(parts.projections.basis)];
}
