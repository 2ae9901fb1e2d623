// Where the invested money goes, and where it is likely to take the goals and retirement.
import { t } from '../../../shared/language.ts';
import { HEADINGS } from '../../../shared/plan/advice.ts';
import type { Block } from '../../../shared/plan/report.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import {
  goalStandings,
  goalsNote,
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
  yearsNote,
  yearsTable,
} from '../../../shared/plan/tables.ts';
import { figure, figuresOf, heading, paragraph, section, tableOf } from './document.ts';

/** With more, the charts would run to pages. The others still have their figures. */
const MOST_GOAL_CHARTS = 4;

export function goalsOf(state: DesignedState): Block[] {
  // Retirement has a section of its own, though an outdated plan's goal has its own words too.
  const standings = goalStandings(state).filter(({ goal }) => state.outdated || goal.kind !== 'retirement');
  const drawn = standings.filter(({ projected }) => grows(projected.growth)).slice(0, MOST_GOAL_CHARTS);
  return section(2, t`Goals`, [
    paragraph(goalsNote()),
    tableOf(goalsTable(state)),
    ...standings.flatMap((standing) => {
      const { goal, projected, targetMinor } = standing;
      const { growth } = projected;
      const told = [heading(3, goal.name), paragraph([...new Set([goal.statement, projected.text])].join(' '))];
      if (!grows(growth)) return told;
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
  const { months, simulation, growth, text } = retirement;
  const ends = growth.curve.filter(
    ({ month }, at) => month > 0 && (month === months || at === growth.curve.length - 1),
  );
  const range = tableOf(growthTable(t`Retirement`, ends));
  const said = state.parts.advice.shortfalls.some((shortfall) => shortfall.text.includes(text));
  const years = simulation && grows(growth) && yearsTable(simulation);
  return [
    heading(2, t`Retirement`),
    // A retiree's report has opened with these.
    ...(isDrawing(retirement) ? [] : [figuresOf(retirementFigures(state)), paragraph(retirementNote(state))]),
    ...(said ? [] : [paragraph(text)]),
    ...(grows(growth)
      ? [figure(t`The money for retirement, projected`, { kind: 'retirement', retirement }, range)]
      : []),
    ...(simulation ? [paragraph(simulation.comparison)] : []),
    ...(years ? [heading(3, years.label), paragraph(yearsNote()), tableOf(years)] : []),
  ];
}

export function assumptionsOf({ parts }: DesignedState): Block[] {
  return [heading(2, HEADINGS.assumptions()), paragraph(parts.projections.basis)];
}
