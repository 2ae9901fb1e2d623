// What a report opens with: what is wrong, what to do, and when things happen.
import { t } from '../../../shared/language.ts';
import { HEADINGS, monthlyNote, nothingToday, offerFigures, offersNote } from '../../../shared/plan/advice.ts';
import type { Milestone, Offer } from '../../../shared/plan/parts.ts';
import type { Block, Passage } from '../../../shared/plan/report.ts';
import { GUARDRAILS } from '../../../shared/plan/rules.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { isDrawing, retirementFigures, retirementNote } from '../../../shared/plan/tables.ts';
import { monthName } from '../../../shared/plan/wording.ts';
import { figuresOf, list, paragraph, passageOf, section, table, warning } from './document.ts';

export function adviceOf(state: DesignedState): Block[] {
  const { guardrails, parts, reworded } = state;
  const { today, advice, summary, projections } = parts;
  const idle = nothingToday(state);
  const drawing = [figuresOf(retirementFigures(state)), paragraph(retirementNote(projections.retirement))];
  return [
    ...guardrails.flatMap(({ id, pass, detail }) =>
      pass ? [] : warning(`${id} (${GUARDRAILS[id]()}): ${detail}`, HEADINGS.failed()),
    ),
    ...section(2, HEADINGS.drawing(), isDrawing(projections.retirement) ? drawing : []),
    ...section(2, HEADINGS.today(), [
      idle === null ? list([...today.moves, ...advice.today].map(passageOf), true) : paragraph(idle),
      ...section(3, HEADINGS.offers(), today.offers.length > 0 ? offersOf(today.offers) : []),
    ]),
    ...section(2, HEADINGS.monthly(), [paragraph(monthlyNote(parts)), list(advice.monthly.map(passageOf))]),
    ...section(
      2,
      HEADINGS.shortfalls(),
      advice.shortfalls.map(passageOf).map(({ lead, text }) => warning(text, lead)),
    ),
    ...section(2, HEADINGS.timeline(), [table([t`When`, t`What happens`], advice.timeline.map(milestoneOf))]),
    ...section(2, HEADINGS.later(), [list(advice.later.map(passageOf)), paragraph(advice.review)]),
    ...section(2, HEADINGS.narrative(), [
      reworded === null ? paragraph(summary.narrative) : paragraph(reworded, t`Worded by a language model.`),
    ]),
  ];
}

function offersOf(offers: Offer[]): Block[] {
  const withCost = (offer: Offer): Passage => {
    const costs = offerFigures(offer).map(([name, figure]) => t`${`${name}: ${figure}`}.`);
    return passageOf({ title: offer.title, text: [offer.text, ...costs].join(' ') });
  };
  return [paragraph(offersNote()), list(offers.map(withCost))];
}

function milestoneOf(milestone: Milestone): string[] {
  const title = milestone.late ? t`${milestone.title} (late)` : milestone.title;
  const { lead = '', text } = passageOf({ title, text: milestone.text });
  return [milestone.months === 0 ? t`Today` : monthName(milestone.month), `${lead} ${text}`.trim()];
}
