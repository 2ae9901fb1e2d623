// Menus and panels that are folded away, and the controls that open them.
import { isDrawn, squeeze, styleWords } from './dom.ts';

const ITEM = 'a, button, [role=menuitem], [onclick]';
const MAX_ITEMS = 80;
const MAX_TITLE_LENGTH = 40;
const PANEL_WORDS = /\b(\w*menu|dropdown|flyout|drawer|side\w*|nav\w*|sub)\b/;
const OPENER_WORDS =
  /\b(menu|navigation|(ham)?burger|bars|toggler|ellipsis|dots|kebab|more (vert|horiz|\w*options|actions))\b/;
const OPENER_MARK = /^([☰≡⋮⋯…︙]|[•·.]{3})$/;
const SAYS_IT_OPENS = `[aria-haspopup=true], [aria-haspopup=menu], [aria-expanded=false], details:not([open]) > summary,
  :is([data-bs-toggle], [data-toggle]):is(.dropdown-toggle, .collapsed, .navbar-toggler)`;

/** Squeezed to a pixel, as a shut panel or a note for screen readers is; or slid off the side of the page. */
export function isPutAway(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.display === 'inline' || style.display === 'contents' || element.matches('html, body')) return false;
  if (style.overflowY !== 'visible' && (element.clientHeight <= 1 || element.clientWidth <= 1)) return true;
  if (style.position === 'static' && style.transform === 'none' && !style.marginLeft.startsWith('-')) return false;
  const { left, right, width } = element.getBoundingClientRect();
  return (
    width > 1 &&
    (right + scrollX <= 1 || (style.position === 'fixed' && left >= document.documentElement.clientWidth - 1))
  );
}

function isFolded(panel: Element): boolean {
  const style = getComputedStyle(panel);
  return !isDrawn(panel) || style.opacity === '0' || isPutAway(panel, style);
}

function isFoldedMenu(panel: Element | null | undefined, inMenu: boolean): panel is Element {
  return (
    panel?.firstElementChild != null &&
    (inMenu || panel.matches('ul, nav, aside, [role=menu]') || PANEL_WORDS.test(styleWords(panel))) &&
    !panel.matches('dialog, [role=dialog], .modal') &&
    panel.querySelector(ITEM) !== null &&
    !panel.querySelector('select, textarea, input:not([type=hidden], [type=search], [type=submit])') &&
    isFolded(panel)
  );
}

/** The folded menu that the element opens: one that it names by id, or else one that follows its title. */
export function foldOf(element: Element, inMenu: boolean): Element | undefined {
  const target = ['aria-controls', 'data-bs-target', 'data-target', 'href']
    .map((name) => /^#?([\w-]+)$/.exec(element.getAttribute(name) ?? '')?.[1])
    .find(Boolean);
  const named = target === undefined ? null : document.getElementById(target);
  if (isFoldedMenu(named, inMenu)) return named;
  const [next, last] = [element.nextElementSibling, element.lastElementChild];
  const ownWords = (): string =>
    squeeze(Array.from(element.childNodes, (node) => (node instanceof Text ? node.data : '')).join(' '));
  if (isFoldedMenu(next, inMenu) && squeeze(element.textContent).length <= MAX_TITLE_LENGTH)
    return element.querySelector(ITEM) ? undefined : next;
  return isFoldedMenu(last, inMenu) && ownWords() !== '' ? last : undefined;
}

export function itemsOf(panel: Element): string[] {
  const items = Array.from(panel.querySelectorAll(ITEM)).slice(0, MAX_ITEMS);
  return items.map((item) => squeeze(item.textContent || item.getAttribute('value')).slice(0, 80)).filter(Boolean);
}

/** Whether a control says, by its markup or its icon, that it opens something. What that holds may not be built yet. */
export function saysItUnfolds(element: Element, name: string): boolean {
  if (element.matches(SAYS_IT_OPENS) || OPENER_MARK.test(name)) return true;
  if (/\p{L}{2}/u.test(squeeze(element.textContent)) && !/^(menu|more[ _]\w+)$/i.test(name)) return false;
  const icon = element.querySelector('i, svg, img, span');
  const iconName = `${icon?.getAttribute('data-testid') ?? ''} ${icon?.getAttribute('src') ?? ''}`;
  const words = `${name} ${iconName}`.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[^a-z]+/gi, ' ');
  return OPENER_WORDS.test(`${words.toLowerCase()} ${styleWords(element)} ${icon ? styleWords(icon) : ''}`);
}
