// Turns the user's gestures into steps: one for each press that mattered, and one for each field, however it was filled.
import { isDeepStrictEqual } from 'node:util';
import type { Request } from '../../../../shared/tasks/requests.ts';
import { boxesOf, valueHeld, wholeFields } from '../../../bank/find/boxes.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { looksLikeCommit } from '../../../bank/find/commits.ts';
import { sameGroup } from '../../../bank/find/matching.ts';
import { signInForm } from '../../../bank/find/page-kinds.ts';
import { isDateField } from '../../../bank/page/calendar.ts';
import { chosenIn } from '../../../bank/page/chooser.ts';
import { isPressable, isField, type PageState, type PageElement } from '../../../bank/page/page-state.ts';
import type { Gesture } from '../../../bank/page/recorder.ts';
import { markOf } from '../../../bank/profiles/site-profile.ts';

/** Enter in a field makes the browser click the form's button within this time. */
const IMPLICIT_MS = 200;
/** In pixels, from a field's edge to the icon that opens its calendar. */
const BESIDE = 60;
const MAX_OPENERS = 4;

export interface ShownStep {
  /** `open` is a press on a field that has not led to a value so far. */
  kind: 'press' | 'enter' | 'fill' | 'open';
  element: PageElement;
  /** The element's frame at the time. For a field, when its value was last seen. */
  state: PageState;
  /** What the user saw next. */
  after: PageState;
  openers: PageElement[];
  at: number;
  /** The page answered by sending the bank something other than a GET. */
  writes: boolean;
}

export interface Demonstration {
  gestures: Gesture[];
  /** When the page sent the bank something other than a GET. */
  writtenAt: number[];
  end: PageState;
  /** The last press, which the user pointed at and did not make. */
  pointed: PageElement | undefined;
}

/** What a field holds, in the words that a person would give. */
export function valueOf({ element, state }: Pick<ShownStep, 'element' | 'state'>): string {
  return element.role === 'textbox' ? valueHeld(element, state) : (chosenIn(element, state) ?? '');
}

export function maySend({ kind, element, writes }: Pick<ShownStep, 'kind' | 'element' | 'writes'>): boolean {
  return (
    kind === 'enter' ||
    (kind === 'press' && (element.submits || looksLikeCommit(element) || (writes && !element.inMenu)))
  );
}

function sameField(a: PageElement, b: PageElement): boolean {
  if (a.id === b.id || (a.role === 'radio' && sameGroup(a, b))) return true;
  // A bank that refuses a form draws it again, so the same field comes back in a new frame.
  return a.frame !== b.frame && a.attributes.name !== '' && isDeepStrictEqual(markOf(a), markOf(b));
}

/** A box for one digit of a code is not marked as secret, so it is recognised by its shape. */
export function isSecret({ secret, role, attributes }: PageElement): boolean {
  return secret !== null || (role === 'textbox' && attributes.maxLength === '1');
}

/** A key of a keyboard that the page draws for a PIN. */
function isDrawnKey(element: PageElement, { elements }: PageState): boolean {
  return (
    isPressable(element) && !element.submits && element.name.length <= 1 && !element.inMenu && elements.some(isSecret)
  );
}

/** The field that the press is for: itself, or the date field whose icon it is. */
function fieldOpened(pressed: PageElement, { elements }: PageState): PageElement | undefined {
  // A box that cannot be typed in may open a window to pick from, and is pressed like any button.
  if (isField(pressed))
    return pressed.readOnly && !isDateField(pressed) && pressed.role === 'textbox' ? undefined : pressed;
  const { x, y, height } = pressed.box;
  const isBeside = ({ box }: PageElement): boolean =>
    y < box.y + box.height && y + height > box.y && x > box.x + box.width / 2 && x < box.x + box.width + BESIDE;
  return pressed.submits ? undefined : elements.find((field) => isDateField(field) && isBeside(field));
}

function pageShape({ elements, text }: PageState): string {
  return JSON.stringify([
    elements.map(({ id, checked, value }) => [id, checked, value]),
    text.map((block) => block.text),
  ]);
}

class Gatherer {
  steps: ShownStep[] = [];

  /** Turns presses in a calendar or an open list into one `fill` step, once they have given their field a value. */
  settle(now: PageState): void {
    const at = this.steps.findLastIndex(({ kind }) => kind === 'open' || kind === 'fill');
    const [opened, ...presses] = at < 0 ? [] : this.steps.slice(at);
    const last = presses.at(-1);
    const field = now.elements.find(({ id }) => id === opened?.element.id);
    if (!opened || !field || field.role === 'select' || field.role === 'radio' || field.role === 'checkbox') return;
    const before = last?.state.elements.find(({ id }) => id === field.id) ?? opened.element;
    const isNew = last && !opened.state.elements.some(({ id }) => id === last.element.id);
    const chose = last?.element.role === 'option' && !now.elements.some(({ id }) => id === last.element.id);
    const picked = last ? chose || (isNew === true && field.value !== before.value) : field.value !== before.value;
    const sends = presses.some(
      (step) => step.kind === 'press' && step.element.submits && step.element.role !== 'option',
    );
    if (picked && !sends)
      this.steps = [...this.steps.slice(0, at), { ...opened, kind: 'fill', element: field, state: now }];
  }

  /** Takes each field's value as it now stands, unless its form has been sent since. */
  refresh(now: PageState): void {
    const from = this.steps.findLastIndex(maySend) + 1;
    for (const step of this.steps.slice(from).filter(({ kind }) => kind === 'fill')) {
      const element = now.elements.find(({ id }) => id === step.element.id);
      if (element) Object.assign(step, { element, state: now });
    }
  }

  fill(step: ShownStep): void {
    const { state } = step;
    const fields = state.elements.filter(isField);
    const element = wholeFields(fields).find((head) => boxesOf(head, state).some(({ id }) => id === step.element.id));
    if (!element) return;
    const at = this.steps.findIndex((old) => old.kind === 'fill' && sameField(old.element, element));
    const filled = { ...step, kind: 'fill', element } as const;
    // Filling a field again undoes a try at sending it.
    if (at >= 0) this.steps = this.steps.with(at, filled).filter((old, place) => place < at || !maySend(old));
    else if (this.steps.at(-1)?.kind === 'open' && this.steps.at(-1)?.element.id === element.id)
      this.steps = this.steps.with(-1, { ...filled, state: this.steps.at(-1)?.state ?? state });
    else this.steps.push(filled);
  }

  press(step: ShownStep): void {
    const { element, state, after, at } = step;
    const last = this.steps.at(-1);
    if (last?.kind === 'enter' && at - last.at < IMPLICIT_MS) this.steps.pop();
    if (element.role === 'radio' || element.role === 'checkbox') {
      this.fill(step);
      return;
    }
    const field = fieldOpened(element, state);
    const isText = element.look !== undefined && element.attributes.type === '' && element.href === '';
    const didNothing = isText && !step.writes && pageShape(state) === pageShape(after);
    const isRepeat =
      last?.kind === 'press' && last.element.id === element.id && pageShape(last.state) === pageShape(state);
    if (field) this.steps.push({ ...step, kind: 'open', element: field });
    else if (!didNothing && !isRepeat && !isDrawnKey(element, state)) this.steps.push(step);
  }
}

export function stepsShown({ gestures, writtenAt, end, pointed }: Demonstration): ShownStep[] {
  const gatherer = new Gatherer();
  const inOrder = gestures.toSorted((a, b) => a.at - b.at);
  for (const [place, { kind, element, touched, openers, state, at }] of inOrder.entries()) {
    const signIn = signInForm(state);
    // The way to a sign-in is no part of the errand, and nothing that is typed there is kept.
    if (signIn?.username) gatherer.steps = [];
    if (signIn) continue;
    // A field's change is reported between the press that leaves it and that press's click.
    const next = inOrder.slice(place + 1).find((later) => later.kind !== 'change' || later.at - at > IMPLICIT_MS);
    const writes = writtenAt.some((time) => time >= at && time < (next?.at ?? Infinity));
    const seen = { state, after: next?.state ?? end, openers: openers.slice(-MAX_OPENERS), at, writes };
    gatherer.settle(state);
    for (const field of touched) {
      const isKnown =
        kind === 'change' && gatherer.steps.some((step) => step.kind === 'fill' && step.element.id === field.id);
      const isLate = isKnown && field.role === 'textbox' && at - (inOrder[place - 1]?.at ?? 0) < IMPLICIT_MS;
      if (!isLate) gatherer.fill({ ...seen, kind: 'fill', element: field });
    }
    gatherer.refresh(state);
    if (element && kind === 'press') gatherer.press({ ...seen, kind, element });
    if (element && kind === 'enter' && element.role === 'textbox') gatherer.steps.push({ ...seen, kind, element });
  }
  gatherer.settle(end);
  gatherer.refresh(end);
  const last = pointed && {
    kind: 'press',
    element: pointed,
    state: end,
    after: end,
    openers: [],
    at: Infinity,
    writes: false,
  };
  const isFilled = (step: ShownStep): boolean =>
    step.element.role === 'checkbox' || isSecret(step.element) || valueOf(step) !== '';
  const steps = gatherer.steps.filter((step) => step.kind !== 'open' && (step.kind !== 'fill' || isFilled(step)));
  return last ? [...steps, last as ShownStep] : steps;
}

/** The steps, and one more for each list that already showed the request's payee or account, and so was left alone. */
export function withChoicesLeft(steps: ShownStep[], { payee, source }: Request): ShownStep[] {
  const fills = steps.filter(({ kind }) => kind === 'fill');
  const [first] = fills;
  const names = (said: string | undefined, label: string): boolean =>
    said !== undefined && label !== '' && matchChoice(said, [{ label }]).kind === 'one';
  const open = [payee, source].filter((said) => !fills.some((step) => names(said, valueOf(step))));
  if (!first) return steps;
  const { state } = first;
  const left = state.elements
    .filter(({ role, checked }) => role === 'select' || role === 'combobox' || (role === 'radio' && checked))
    .filter((list) => list.form === first.element.form && !fills.some(({ element }) => sameField(element, list)))
    .filter((element) => open.some((said) => names(said, valueOf({ element, state }))));
  return steps.toSpliced(steps.indexOf(first), 0, ...left.map((element) => ({ ...first, element })));
}
