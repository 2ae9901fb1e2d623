// What a report opens with: what is wrong, what to do, and when things happen.
import { t } from '../../../shared/language.ts';
import { HEADINGS, milestoneWarning, monthlyNote, nothingToday, offersNote } from '../../../shared/plan/advice.ts';
import type { Milestone } from '../../../shared/plan/parts.ts';
import type { Block } from '../../../shared/plan/report.ts';
import { GUARDRAILS } from '../../../shared/plan/rules.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { isDrawing, retirementFigures, retirementNote } from '../../../shared/plan/tables.ts';
import { monthName } from '../../../shared/plan/wording.ts';
import { figuresOf, list, paragraph, passageOf, section, table, warning } from './document.ts';

/** The gravest come first. More would push what to do today off the first page. */
const LEADING_SHORTFALLS = 3;

export function adviceOf(state: DesignedState): Block[] {
  const { guardrails, parts, reworded } = state;
  const { today, advice, summary, projections } = parts;
  const idle = nothingToday(state);
  const shortfalls = advice.shortfalls.map(passageOf).map(({ lead, text }) => warning(text, lead));
  const offers = [paragraph(offersNote()), list(today.offers.map(passageOf))];
  const drawing = [figuresOf(retirementFigures(state)), paragraph(retirementNote(state))];
  return [
    ...guardrails.flatMap(({ id, pass, detail }) =>
      pass ? [] : warning(`${id} (${GUARDRAILS[id]()}): ${detail}`, HEADINGS.failed()),
    ),
    ...section(2, HEADINGS.drawing(), isDrawing(projections.retirement) ? drawing : []),
    ...section(2, HEADINGS.shortfalls(), shortfalls.slice(0, LEADING_SHORTFALLS)),
    ...section(2, HEADINGS.today(), [
      idle === null ? list([...today.moves, ...advice.today].map(passageOf), true) : paragraph(idle),
      ...section(3, HEADINGS.offers(), today.offers.length > 0 ? offers : []),
    ]),
    ...section(2, HEADINGS.monthly(), [paragraph(monthlyNote(parts)), list(advice.monthly.map(passageOf))]),
    ...section(2, t`Where else it falls short`, shortfalls.slice(LEADING_SHORTFALLS)),
    ...section(2, HEADINGS.timeline(), [table([t`When`, t`What happens`], advice.timeline.map(milestoneOf))]),
    ...section(2, HEADINGS.later(), [list(advice.later.map(passageOf)), paragraph(advice.review)]),
    ...section(2, HEADINGS.narrative(), [
      reworded === null ? paragraph(summary.narrative) : paragraph(reworded, t`Worded by a language model.`),
    ]),
  ];
}

function milestoneOf(milestone: Milestone): string[] {
  const marking = milestoneWarning(milestone);
  const title = marking ? `${milestone.title} (${marking.toLowerCase()})` : milestone.title;
  const { lead = '', text } = passageOf({ title, text: milestone.text });
  return [milestone.months === 0 ? t`Today` : monthName(milestone.month), `${lead} ${text}`.trim()];
}
