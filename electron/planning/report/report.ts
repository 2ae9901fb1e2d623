import { spokenLanguage, spokenLocale, t } from '../../../shared/language.ts';
import type { Block, Report } from '../../../shared/plan/report.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { isDrawing } from '../../../shared/plan/tables.ts';
import { adviceOf } from './advice.ts';
import { debtsOf } from './debts.ts';
import { heading, notice, paragraph } from './document.ts';
import { diagnosisOf, householdOf } from './household.ts';
import { assumptionsOf, goalsOf, mixOf, retirementOf } from './investing.ts';
import { rulingOf } from './ruling.ts';
import { taxOf } from './tax.ts';

/** The whole plan, from which every format is made: the advice, and then its working. It works out no figure. */
export function reportOf(state: DesignedState): Report {
  const { mode, inputs, parts } = state;
  const { name } = inputs.household;
  const title = name === '' ? t`Financial plan` : t`Financial plan for ${name}`;
  const footer = t`FinPilot · Education, not registered investment advice`;
  const subjects = isDrawing(parts.projections.retirement)
    ? [retirementOf, goalsOf, debtsOf, mixOf]
    : [goalsOf, debtsOf, mixOf, retirementOf];
  const sections = [openingOf, adviceOf, ...subjects, assumptionsOf, taxOf, householdOf, diagnosisOf, rulingOf];
  return {
    language: spokenLanguage(),
    title,
    footer: mode === 'practice' ? `${t`Practice plan`} · ${footer}` : footer,
    blocks: [heading(1, title), ...sections.flatMap((blocksOf) => blocksOf(state)), notice(parts.summary.notice)],
  };
}

function openingOf({ mode, sample, asOf, outdated }: DesignedState): Block[] {
  const day = new Intl.DateTimeFormat(spokenLocale(), { dateStyle: 'long', timeZone: 'UTC' }).format(new Date(asOf));
  const marking = sample
    ? notice(t`It starts from an invented household, and moves no real money.`, t`Practice plan, from a sample.`)
    : notice(t`It goes with the practice books, and moves no real money.`, t`Practice plan.`);
  return [
    paragraph(t`Made with FinPilot, from figures as of ${day}.`),
    ...(mode === 'practice' ? [marking] : []),
    ...(outdated
      ? [notice(t`An earlier version of FinPilot worked this plan out. Its figures are as they were.`)]
      : []),
  ];
}
