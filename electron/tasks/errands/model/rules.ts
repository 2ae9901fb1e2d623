// What a model may not do. Each objection is worded for the model, which gets to try again.
import { sameMoney, type Currency } from '../../../../shared/money.ts';
import type { Request } from '../../../../shared/tasks/requests.ts';
import { hasHiddenCharacters } from '../../../../shared/text.ts';
import { leadingName } from '../../../../shared/text/names.ts';
import { decliner, loneOk } from '../../../bank/find/dismissal.ts';
import { formFor, isHeaded, fieldsWith } from '../../../bank/find/matching.ts';
import { isBareLink, isMenuLink, leavesSite, signsOut } from '../../../bank/find/menu-links.ts';
import type { PageMeaning } from '../../../bank/find/vocabulary.ts';
import { titleOf } from '../../../bank/page/chooser.ts';
import { captionOf, isField, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { dateIn } from '../../../bank/read/text/dates.ts';
import { sumOf } from '../../../bank/read/text/figures-in-text.ts';
import { heldIn, isAmountField, isOthersName, isPayeeField, sumHeld } from './form.ts';
import { concerns, onlyLooks, sumAsked, wasSaid } from './goal.ts';
import type { ErrandMove } from './moves.ts';
import { servesGoal } from './relevance.ts';

const MAX_TYPED = 300;
/** These pages have built-in workflows, whose limits, warnings and questions an errand must not bypass. */
const OWNED: PageMeaning[] = ['billPay', 'transfer', 'gold', 'addPayee', 'profile', 'rollover'];
const ASKS_SECRET = /\b(pass ?(word|code|phrase)|[mit]?pin|otp|one[- ]time|cvv|code|card (number|details))\b/i;
/**
 * Text on a page can steer what a model writes, so a model's words must never direct the user to a site or a contact.
 */
const SENDS_AWAY = /https?:|www\.|\.(com|in|net|org)\b|@|\d[\d -]{6,}\d|\b(call|dial|whatsapp|install|scan)\b/i;

export interface Situation {
  state: PageState;
  request: Request;
  currency: Currency;
  /** The origins of the bank's own site. */
  origins: string[];
}

/** Whether a model's own words are fit to be put before the user. */
export function isFitToShow(text: string): boolean {
  return !SENDS_AWAY.test(text);
}

/** Classifies a click or a key press. Only `commit` needs an approval, which the action lock enforces. */
export function effectOf(
  move: ErrandMove & { do: 'click' | 'key' },
  state: PageState,
): 'fill' | 'go' | 'dismiss' | 'commit' {
  const { element } = move;
  const fills = isField(element) || (element.role === 'option' && !element.submits);
  if (move.do === 'key') return fills && move.key !== 'Enter' && move.key !== 'Space' ? 'fill' : 'commit';
  if (fills) return 'fill';
  if (isMenuLink(element, state)) return 'go';
  return [decliner(state), loneOk(state)].some((way) => way?.id === element.id) ? 'dismiss' : 'commit';
}

function belongsToWorkflow(element: PageElement, { state, request }: Situation): boolean {
  const onTopic = state.text.some(({ kind, text }) => kind === 'heading' && concerns(text, request));
  const sent = isField(element) ? [element] : fieldsWith(element, state);
  return OWNED.some((page) => {
    const form = formFor(page, state);
    return form?.titled && (isHeaded(page, state) || !onTopic) && sent.some((field) => form.elements.includes(field));
  });
}

function isDateFor(field: PageElement, text: string): boolean {
  const wantsOne =
    /^(date|month)$/.test(field.attributes.type) ||
    /\b(date|from|to|period|start|end|dd)\b/i.test(`${titleOf(field)} ${field.attributes.placeholder}`);
  const isOne = /^\d{1,4}[-/. ](\d{1,2}|[a-z]{3,9})[-/. ]\d{1,4}$/i.test(text) && dateIn(text, false) !== undefined;
  return wantsOne && (isOne || /^\d{4}-\d\d$/.test(text));
}

function valueObjection(field: PageElement, text: string, typed: boolean, at: Situation): string | undefined {
  const { request, currency } = at;
  const asked = sumAsked(request);
  const sum = sumOf(text, asked?.currency ?? currency);
  if (isAmountField(field) && (typed || sum)) {
    if (!asked) return 'The user gave no amount, and you cannot supply one. Use "ask" on that field.';
    return sameMoney(sum, asked) ? undefined : 'That is not the amount that the user gave.';
  }
  if (isPayeeField(field) && isOthersName({ field, label: '', value: text }) && !wasSaid(leadingName(text), request))
    return 'The user did not name that payee, and you cannot supply one.';
  if (!typed || wasSaid(text, request) || isDateFor(field, text) || (asked && sameMoney(sum, asked))) return undefined;
  return 'You may type only the user’s own words, or a date. Use "ask" on that field.';
}

/** The page may have filled in a payee or a sum by itself, or a key may have changed one. */
function sendingObjection(button: PageElement, at: Situation): string | undefined {
  const { state, request, currency } = at;
  if (onlyLooks(request)) return 'The user asked only to look. Follow menu links, then quote the answer with "done".';
  const held = heldIn(fieldsWith(button, state), state);
  const asked = sumAsked(request);
  const sums = held.flatMap((each) => sumHeld(each, asked?.currency ?? currency) ?? []);
  if (sums.some((sum) => !sameMoney(sum, asked))) return 'The form holds an amount that the user did not give.';
  const stranger = held.some((each) => isOthersName(each) && !wasSaid(leadingName(each.value), request));
  if (stranger && (asked ?? sums[0])) return 'The form holds a payee that the user did not name.';
  // A form may be worded in a way that nobody foresaw, and a bare link may lead anywhere. The dialog warns of those.
  const sendsFilled = button.submits && held.some(({ field }) => field.form === button.form);
  return servesGoal(button, state, request) || sendsFilled || isBareLink(button)
    ? undefined
    : 'That has nothing to do with the user’s errand.';
}

function elementObjection(move: ErrandMove & { element: PageElement }, at: Situation): string | undefined {
  const { element } = move;
  if (element.disabled) return 'That element is disabled.';
  if (element.secret)
    return 'Passwords and codes are the user’s to type. Leave that field, and press the form’s button.';
  if (leavesSite(element, at.origins)) return 'That link leaves the bank’s site.';
  if (signsOut(element)) return 'That would sign the user out.';
  const effect = move.do === 'click' || move.do === 'key' ? effectOf(move, at.state) : 'fill';
  if (effect === 'go' || effect === 'dismiss') return undefined;
  if (belongsToWorkflow(element, at)) return 'That form is for a payment or a change of details, not for this errand.';
  if (effect === 'commit') return sendingObjection(element, at);

  if (move.do === 'type') {
    if (element.role !== 'textbox' && element.role !== 'combobox') return 'That element takes no typing.';
    const unfit = move.text.length > MAX_TYPED || /\p{Cc}/u.test(move.text) || hasHiddenCharacters(move.text);
    return unfit ? 'That text cannot be typed.' : valueObjection(element, move.text, true, at);
  }
  if (move.do === 'select' || move.do === 'ask') {
    if (!isField(element)) return 'That element is not a field.';
    return move.do === 'select' ? valueObjection(element, move.text, false, at) : undefined;
  }
  if (move.do === 'key') return undefined;
  if (element.role === 'select' || element.role === 'textbox') return 'Use "select" or "type" on that field.';
  return element.role === 'radio' ? valueObjection(element, captionOf(element), false, at) : undefined;
}

/**
 * A step that the user taught is checked only for its amount. An imported step also may not use a form that has a
 * built-in workflow.
 */
function taughtObjection(
  { element, found: { step } }: ErrandMove & { do: 'taught' },
  at: Situation,
): string | undefined {
  if (element.disabled && !element.readOnly) return 'That element is disabled.';
  if (step.unproven && !step.menu && belongsToWorkflow(element, at))
    return 'That form is for a payment or a change of details.';
  const held = step.sends ? heldIn(fieldsWith(element, at.state), at.state) : [];
  const asked = sumAsked(at.request);
  const sums = held.flatMap((each) => sumHeld(each, asked?.currency ?? at.currency) ?? []);
  return sums.length > 0 && !sums.some((sum) => sameMoney(sum, asked))
    ? 'The form holds an amount that you did not give.'
    : undefined;
}

/** Why the move may not be made; undefined if it may. */
export function objectionTo(move: ErrandMove, at: Situation): string | undefined {
  if (move.do === 'ask' && !move.element) {
    if (move.text.trim() === '') return 'Give the field to ask about, or a question.';
    return ASKS_SECRET.test(move.text) || !isFitToShow(move.text) ? 'That is not a question for the user.' : undefined;
  }
  if (move.do === 'taught') return taughtObjection(move, at);
  return 'element' in move && move.element ? elementObjection({ ...move, element: move.element }, at) : undefined;
}
