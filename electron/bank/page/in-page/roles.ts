import type { ElementRole } from '../page-state.ts';
import { isAdopted } from './adoption.ts';
import { isDrawn, squeeze, styleWords } from './dom.ts';

const ARIA_ROLES: Record<string, ElementRole> = {
  button: 'button',
  link: 'link',
  menuitem: 'link',
  treeitem: 'link',
  tab: 'tab',
  option: 'option',
  menuitemradio: 'option',
  radio: 'radio',
  checkbox: 'checkbox',
  switch: 'checkbox',
  combobox: 'combobox',
};

function inputRole(input: HTMLInputElement): ElementRole | undefined {
  if (input.type === 'radio' || input.type === 'checkbox') return input.type;
  if (['submit', 'button', 'image', 'reset'].includes(input.type)) return 'button';
  if (['hidden', 'file', 'color', 'range'].includes(input.type)) return undefined;
  return input.matches('[role=combobox], [aria-autocomplete=list], [aria-autocomplete=both]') ? 'combobox' : 'textbox';
}

/** A button among a form's fields that drops down a list serves as a select, though it is built as a menu. */
function isPicker(element: Element | null): boolean {
  return (
    element?.matches('form :is([data-bs-toggle=dropdown], [data-toggle=dropdown]):not(:is(nav, header, tr) *)') ===
      true && /\p{L}{2}/u.test(element.textContent)
  );
}

function isPickersList(element: Element | null): boolean {
  return isPicker(element?.previousElementSibling ?? null);
}

/** The role of an element that says what it is, by its tag or by ARIA. */
export function declaredRole(element: Element): ElementRole | undefined {
  if (element instanceof HTMLInputElement) return inputRole(element);
  if (element instanceof HTMLSelectElement) return 'select';
  if (element instanceof HTMLTextAreaElement) return 'textbox';
  if (element.getAttribute('aria-haspopup') === 'listbox' || isPicker(element)) return 'combobox';
  if (element.matches('a, button') && isPickersList(element.closest('ul, .dropdown-menu'))) return 'option';
  const aria = ARIA_ROLES[element.getAttribute('role') ?? ''];
  if (aria) return aria;
  if (element.matches('button') && isToggle(element)) return 'tab';
  if (element.matches('button, summary')) return 'button';
  if (element.matches('a[href], area[href]')) return 'link';
  return element instanceof HTMLCanvasElement ? 'canvas' : undefined;
}

/** Set on an element that has a click listener, which only the debugger can see. */
const LISTENS = Symbol.for('finpilot.listens');

export function isHandled(element: Element | null): boolean {
  return (
    element !== null &&
    (LISTENS in element ||
      isAdopted(element) ||
      (element instanceof HTMLElement && (element.onclick ?? element.onmousedown) !== null))
  );
}

/** A list may listen for all of its items. */
function isList(element: Element | null): boolean {
  return element?.matches('ul, ol, tbody, [role=list]') ?? false;
}

/** Whether only a script makes this element clickable. */
export function isScriptTarget(element: Element, style: CSSStyleDeclaration, parentCursor: string): boolean {
  if (element instanceof HTMLLabelElement && element.control) return false;
  if (
    element.matches('html, body, form, main, iframe, [role=listbox]') ||
    isList(element) ||
    element.shadowRoot?.querySelector('input, select, button, [role]')
  )
    return false;
  const pointed = style.cursor === 'pointer' && parentCursor !== 'pointer';
  if (!pointed && !isHandled(element) && !(isList(element.parentElement) && isHandled(element.parentElement)))
    return false;
  // A handler on a whole panel is delegation, not a control.
  const inner = pointed
    ? 'input, select, textarea'
    : 'input, select, textarea, button, a[href], iframe, h1, h2, li, [role]';
  return squeeze(element.textContent).length <= 200 && !element.querySelector(inner);
}

/** One of a pair or row of buttons of which one is lit, such as Buy and Sell. */
function isToggle(button: Element): boolean {
  const row = Array.from(button.parentElement?.children ?? []);
  const lit = row.filter((other) => /\b(active|selected|current)\b/.test(styleWords(other)));
  const submits = button instanceof HTMLButtonElement && button.form !== null && button.type === 'submit';
  return (
    !submits &&
    (button.hasAttribute('aria-pressed') ||
      (row.length >= 2 && lit.length === 1 && row.every((other) => other.matches('button'))))
  );
}

/** What a person clicks to use the element: itself, its content, or the label of a box that is hidden to be restyled. */
export function faceOf(element: Element): Element | undefined {
  const box = element instanceof HTMLInputElement && ['radio', 'checkbox'].includes(element.type);
  const label = box ? Array.from(element.labels ?? []).find(isDrawn) : undefined;
  if (label && (!isDrawn(element) || getComputedStyle(element).pointerEvents === 'none')) return label;
  if (isDrawn(element)) return element;
  // A link has no size of its own when all that it holds is floated or positioned.
  const wraps = ['inline', 'contents'].includes(getComputedStyle(element).display);
  return wraps && element.matches('a, button') ? Array.from(element.querySelectorAll('*')).find(isDrawn) : undefined;
}

export function isMenu(element: Element): boolean {
  if (isPickersList(element)) return false;
  if (element.matches('nav, [role=navigation], [role=menubar], [role=menu]:has([role=menuitem])')) return true;
  if (
    element.matches('html, body') ||
    !/\b(nav|navbar|navigation|menu|menubar|sidebar|sidenav|breadcrumbs?)\b/.test(styleWords(element))
  ) {
    return false;
  }
  // A page's wrapper is often styled after its menu ("with-sidebar").
  return (
    !element.matches('[role=listbox]') &&
    !element.querySelector('main, form, [role=listbox]') &&
    element.querySelector('a, button, li') !== null &&
    squeeze(element.textContent).length < 600
  );
}

/** A frameset gives its menu a narrow frame of its own, with nothing in it to fill in. */
export function isMenuFrame(): boolean {
  const framed = window.frameElement?.tagName === 'FRAME';
  return (
    framed && (innerWidth < 280 || innerHeight < 130) && !document.querySelector('input:not([type=hidden]), select')
  );
}

export function isAlert(element: Element): boolean {
  if (element.matches('[role=alert], [role=alertdialog]')) return true;
  const styled = /\b(error|err|invalid|alert|danger|toast|snackbar|flash)\b/.test(styleWords(element));
  return styled && !element.matches('html, body, label') && !element.querySelector('input, select, textarea, table');
}

export function showsBusy(element: Element): boolean {
  if (element.matches('[aria-busy=true], [role=progressbar]:not([aria-valuenow])')) return true;
  return (
    /\b(spinner|loader|skeleton)\b/.test(styleWords(element)) &&
    isDrawn(element) &&
    element.checkVisibility({ opacityProperty: true })
  );
}
