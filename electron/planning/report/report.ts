import type { Point } from '../../../shared/plan/parts.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { debtsOf } from './debts.ts';
import { heading, list, notice, paragraph, type Block, type Passage, type Report } from './document.ts';
import { diagnosisOf, goalsOf, householdOf } from './household.ts';
import { mixOf, projectionsOf } from './investing.ts';
import { rulingOf } from './ruling.ts';
import { taxOf } from './tax.ts';

const DAY = new Intl.DateTimeFormat('en-IN', { dateStyle: 'long', timeZone: 'UTC' });

/** The whole plan, from which every format is made. It quotes the state's figures and works out none. */
export function reportOf(state: DesignedState): Report {
  const { actions, summary } = state.parts;
  return {
    practice: state.mode === 'practice',
    blocks: [
      ...openingOf(state),
      ...householdOf(state),
      ...goalsOf(state),
      ...diagnosisOf(state),
      ...rulingOf(state),
      ...debtsOf(state),
      ...mixOf(state),
      ...projectionsOf(state),
      ...taxOf(state),
      heading(2, 'Actions'),
      list(actions.actions.map(passageOf), true),
      paragraph(actions.review),
      notice(summary.notice),
    ],
  };
}

function passageOf({ title, text }: Point): Passage {
  return { lead: `${title}.`, text };
}

function openingOf({ mode, sample, asOf, inputs, parts: { summary }, reworded }: DesignedState): Block[] {
  const { name } = inputs.household;
  const marking = sample
    ? notice('It starts from an invented household, and moves no real money.', 'Practice plan, from a sample.')
    : notice('It goes with the practice books, and moves no real money.', 'Practice plan.');
  return [
    heading(1, name === '' ? 'Financial plan' : `Financial plan for ${name}`),
    paragraph(`Made with FinPilot, from figures as of ${DAY.format(new Date(asOf))}. It is education, not advice.`),
    ...(mode === 'practice' ? [marking] : []),
    heading(2, 'Summary'),
    reworded === null ? paragraph(summary.narrative) : paragraph(reworded, 'Worded by a language model.'),
    heading(3, 'Opportunities'),
    list(summary.opportunities.map(passageOf)),
  ];
}
