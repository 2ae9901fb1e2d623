import type { Request } from '../../../../shared/tasks/requests.ts';
import { fieldsWith } from '../../../bank/find/matching.ts';
import { captionOf, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { concerns } from './goal.ts';

/** A row longer than this belongs to a layout table, and holds the whole page's text. */
const MAX_ROW_LENGTH = 120;
/** Words that any form's or row's button might have, and that say nothing of what it does. */
const NEUTRAL =
  /^\W*(submit|continue|next|proceed|confirm|ok(ay)?|yes|go|done|finish|save|apply|request|create|generate|download|export|get|view|show|open|select|choose|search|review|details|more|pdf|csv|excel)\b/i;

/**
 * Whether a button belongs to the errand. It does if its own words match the goal, if it sends the form on the errand's
 * page, or if it has neutral words or none and is on that page or in a row about the goal. Other nearby text does not
 * count, since a stranger may have written it.
 */
export function servesGoal(button: PageElement, state: PageState, request: Request): boolean {
  const caption = captionOf(button);
  if (concerns(caption, request)) return true;
  const onTopic = state.text.some(({ kind, text }) => kind === 'heading' && concerns(text, request));
  const fields = fieldsWith(button, state);
  const rivals = state.elements.filter(({ id, submits, form }) => id !== button.id && submits && form === button.form);
  const sendsForm = button.submits && rivals.length === 0 && fields.some(({ form }) => form === button.form);
  const inRowAboutIt = button.row.length <= MAX_ROW_LENGTH && concerns(button.row, request);
  const neutral = NEUTRAL.test(caption) || !/\p{L}/u.test(button.name);
  return (onTopic && sendsForm) || (neutral && ((onTopic && fields.length > 0) || inRowAboutIt));
}
