import { computeAccessibleName } from 'dom-accessibility-api';
import type { Option, PageElement } from '../page-state.ts';
import { digest, isAdopted, lookOf } from './adoption.ts';
import { closest, holds, squeeze, styleWords } from './dom.ts';
import { itemsOf, saysItUnfolds } from './folds.ts';
import { pickedRow, placeholderOf, visibleLabel } from './labels.ts';
import { secretKind } from './secrets.ts';
import { blocksIn, headingBefore, textIn, type SurveyedControl, type PageSurvey } from './survey.ts';

const MAX_ITEM_DEPTH = 5;

const MAX_TEXT = 300;
const FIELDS = ['textbox', 'select', 'combobox', 'radio', 'checkbox'];

type Identify = (element: Element) => string;

function hasValue(element: Element): element is HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement {
  return element.matches('input, textarea, select');
}

function optionsOf(element: Element, identify: Identify): Option[] {
  if (!(element instanceof HTMLSelectElement)) return [];
  return Array.from(element.options)
    .filter((option) => !option.disabled && !option.hidden)
    .map((option) => ({
      id: identify(option),
      label: squeeze(option.label),
      value: option.value,
      selected: option.selected,
    }));
}

function isChecked(element: Element): boolean {
  if (element instanceof HTMLInputElement) return element.checked;
  const marked = element.matches('[aria-checked=true], [aria-selected=true], [aria-pressed=true], [aria-current=page]');
  return marked || /\b(active|selected|checked|chosen|current|picked)\b/.test(styleWords(element));
}

const TYPING_PAUSE_MS = 4000;
const typing = new WeakMap<Element, { length: number; since: number }>();

/** Whether the user has finished with a secret's field: they have typed in it, and left it or paused. */
function isEntered(element: Element): boolean {
  const { length } = hasValue(element) ? element.value : '';
  const last = typing.get(element);
  const since = last?.length === length ? last.since : performance.now();
  typing.set(element, { length, since });
  return length > 0 && (!element.matches(':focus') || performance.now() - since > TYPING_PAUSE_MS);
}

/** Its form; on pages that have none, the nearest container that holds both a field and a button. */
function formOf(page: PageSurvey, control: SurveyedControl): Element | undefined {
  const { element } = control;
  if ('form' in element && element.form instanceof HTMLFormElement) return element.form;
  if (control.inMenu) return undefined;
  const form = closest(element, (at) => at instanceof HTMLFormElement);
  if (form || control.role === 'link' || page.controls.length > 300) return form;
  const others = page.controls.filter((other) => !other.inMenu);
  const fields = others.filter(({ role }) => ['textbox', 'select', 'combobox'].includes(role));
  // Items of a list are clicked too, but it is a real button that sends a form.
  const real = others.filter(
    (other) => other.role === 'button' && other.element.matches('button, input, [role=button]'),
  );
  const buttons = real.length > 0 ? real : others.filter(({ role }) => role === 'button' || role === 'canvas');
  const group = closest(element, (at) =>
    [fields, buttons].every((kind) => kind.some((other) => holds(at, other.element))),
  );
  const wholePage = group && page.controls.some((other) => other.inMenu && holds(group, other.element));
  return wholePage && !FIELDS.includes(control.role) ? undefined : group;
}

/** The text of the row or small card that a control stands in, which tells one "Pay" from the next. */
/** In a list of cards that each have the same button, the whole card that holds this one. */
function itemOf(element: Element): Element | undefined {
  const isTwin = (other: Element): boolean => other !== element && other.textContent === element.textContent;
  let item = element;
  for (let depth = 0; depth < MAX_ITEM_DEPTH && item.parentElement; depth++, item = item.parentElement) {
    const siblings = Array.from(item.parentElement.children).filter(
      (other) => other !== item && other.className === item.className,
    );
    if (siblings.some((other) => Array.from(other.querySelectorAll(element.localName)).some(isTwin))) return item;
  }
  return undefined;
}

function rowText(page: PageSurvey, { element, inMenu }: SurveyedControl): string {
  if (inMenu) return '';
  const own = textIn(page, element).length;
  const row = closest(element, (at) => at !== element && at.matches('tr, li, [role=row], [role=listitem]'));
  const card = row ?? closest(element, (at) => at !== element && textIn(page, at).length > own + 12);
  const item = !row && own > 0 ? itemOf(element) : undefined;
  const isWhole = item && card && item.contains(card) && textIn(page, item).length <= MAX_TEXT;
  const text = card ? textIn(page, isWhole ? item : card) : '';
  return row || text.length <= MAX_TEXT ? text.slice(0, MAX_TEXT) : '';
}

/** The legend of a set of radio buttons, or the text in the cell or line before the first of them. */
function groupTitle(page: PageSurvey, control: SurveyedControl): string {
  if (control.firstTile) return page.blocks[control.firstTile.position - 1]?.text ?? '';
  const group = closest(control.element, (at) => at.matches('fieldset, [role=radiogroup], [role=group]'));
  if (group) return computeAccessibleName(group);
  const name = control.element.getAttribute('name');
  const first = page.controls.find((other) => other.role === 'radio' && other.element.getAttribute('name') === name);
  return page.blocks[(first ?? control).position - 1]?.text ?? '';
}

/** The pieces of a control's text, without an icon or a badge of initials in front. */
function wordsIn(page: PageSurvey, element: Element): string {
  const pieces = blocksIn(page, element).map((block) => block.text);
  const worded = pieces.filter(
    (piece, index) => /[\p{L}\d]/u.test(piece) && !(index === 0 && pieces.length > 1 && piece.length <= 2),
  );
  return (worded.length > 0 ? worded : pieces)
    .join(' · ')
    .replace(/^(?:\p{Extended_Pictographic}|\uFE0F|\s)+(?=\p{L})/u, '');
}

function nameOf(page: PageSurvey, { element, role, firstTile }: SurveyedControl): string {
  const pressable = !FIELDS.includes(role) || firstTile !== undefined;
  // Text drawn in separate blocks needs spaces between them, which the accessible name does not always have.
  const drawn = pressable && !element.hasAttribute('aria-label') ? wordsIn(page, element) : '';
  const name = drawn || computeAccessibleName(element) || (pressable ? squeeze(element.textContent) : '');
  return (name || (pressable ? (element.querySelector('[alt]')?.getAttribute('alt') ?? '') : '')).slice(0, MAX_TEXT);
}

/** What the markup says that a control does: the script that it runs, or where it sends its form. */
function actionOf(element: Element, form: Element | undefined): string {
  const attribute = (name: string): string => element.getAttribute(name) ?? '';
  const script =
    attribute('onclick') || attribute('routerlink') || /^javascript:(?!void|;)(.*)/is.exec(attribute('href'))?.[1];
  if (script) return script.replace(/^javascript:/i, '');
  const submits = 'type' in element && element.type === 'submit';
  const action = submits ? attribute('formaction') || form?.getAttribute('action') : undefined;
  return action ? `${action} ${attribute('name')}` : '';
}

export function describe(page: PageSurvey, control: SurveyedControl, identify: Identify): Omit<PageElement, 'frame'> {
  const { element, role } = control;
  const attribute = (name: string): string => element.getAttribute(name) ?? '';
  const name = nameOf(page, control);
  const picked = pickedRow(page, control);
  const label = control.firstTile
    ? name
    : (picked?.label ?? (FIELDS.includes(role) ? visibleLabel(page, control) : ''));
  const title = picked?.title ?? (role === 'radio' && groupTitle(page, control));
  const section = title || headingBefore(page, control.position);
  const unfolds = !FIELDS.includes(role) && (control.fold !== undefined || saysItUnfolds(element, name));
  const attributes = {
    name: attribute('name'),
    id: attribute('id'),
    placeholder: placeholderOf(element),
    type: hasValue(element) || (role === 'button' && element instanceof HTMLButtonElement) ? element.type : '',
    inputMode: attribute('inputmode'),
    maxLength: attribute('maxlength'),
    classes: attribute('class').slice(0, MAX_TEXT),
  };
  const secret = secretKind(
    element,
    `${name} ${label} ${attributes.placeholder} ${attributes.name.replaceAll('_', ' ')}`,
    section,
  );
  const shown = role === 'combobox' ? wordsIn(page, element) : '';
  const form = formOf(page, control);
  const { x, y, width, height } = control.face.getBoundingClientRect();
  const href =
    element instanceof HTMLAnchorElement && !/^(#?$|javascript:)/i.test(attribute('href')) ? element.href : '';
  const runs = actionOf(element, form);
  return {
    id: identify(element),
    role,
    name,
    label,
    section,
    row: rowText(page, control),
    attributes,
    look: !FIELDS.includes(role) && (name === '' || isAdopted(element)) ? lookOf(element) : undefined,
    value: secret ? '' : hasValue(element) ? element.value : shown,
    expanded: element.matches('[aria-expanded=true]'),
    unfolds: unfolds || undefined,
    holds: unfolds && control.fold ? itemsOf(control.fold) : undefined,
    clickOpens: (unfolds && element.matches('summary, [data-bs-toggle], [data-toggle]')) || undefined,
    options: optionsOf(element, identify),
    checked: secret ? isEntered(element) : isChecked(element),
    disabled:
      element.matches(':disabled, [aria-disabled=true], a.disabled, li.disabled > a') ||
      (role === 'textbox' && !secret && element.matches('[readonly]')),
    readOnly: element.matches('[readonly]:enabled') || undefined,
    required: element.matches('[required], [aria-required=true]') || /\*\s*:?$|^\*/.test(label),
    secret,
    form: form ? identify(form) : '',
    submits:
      element.matches('button, input') &&
      'form' in element &&
      element.form !== null &&
      'type' in element &&
      ['submit', 'image'].includes(String(element.type)),
    href,
    runs: runs === '' ? undefined : digest(runs),
    inMenu: control.inMenu,
    box: { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) },
  };
}
