import { captionOf, isField, isPressable, type PageElement, type PageState } from '../page/page-state.ts';
import { looksLikeCommit } from './commits.ts';

/** A menu's items name pages. These words promise that something is done. */
const ACTS = /\b(claim|redeem|activate|enable|disable|enrol+|opt[- ]?(in|out)|unsubscribe|cancel|stop|reset|verify)\b/i;
const SIGNS_OUT = /\b(log|sign) ?(out|off)\b|\b(exit|quit|end (my )?session)\b/i;

/** The names of what an address carries besides the name of a page: query fields, and path parts that are tokens. */
function cargo(href: string): string[] {
  const url = URL.parse(href);
  if (!url || !/^https?:$/.test(url.protocol)) return [];
  const tokens = `${url.pathname}/${url.hash}`.split(/[/;=]/).some((part) => /\d.*\d.*\d|^\w{24,}$/.test(part));
  return [...url.searchParams.keys(), ...(tokens ? ['/'] : [])];
}

export function signsOut(element: PageElement): boolean {
  return isPressable(element) && SIGNS_OUT.test(captionOf(element));
}

export function leavesSite({ href }: PageElement, origins: string[]): boolean {
  const url = URL.parse(href);
  return url !== null && url.protocol !== 'javascript:' && !origins.includes(url.origin);
}

/** Whether the address names a page and carries nothing. */
export function isBareLink({ href }: PageElement): boolean {
  return /^https?:/.test(href) && cargo(href).length === 0;
}

/** A page such as "Services" is a menu too: several like links, each to a page and carrying nothing. */
function inListOfPages(link: PageElement, { elements }: PageState): boolean {
  const isEntry = (other: PageElement): boolean =>
    isBareLink(other) &&
    !other.inMenu &&
    other.form === '' &&
    other.attributes.classes === link.attributes.classes &&
    URL.parse(other.href)?.pathname.replace(/[^/]*$/, '') === URL.parse(link.href)?.pathname.replace(/[^/]*$/, '');
  const entries = elements.filter(isEntry);
  return isEntry(link) && new Set(entries.map(({ href }) => href)).size >= 2 && !elements.some(isFormField);
}

function isFormField(element: PageElement): boolean {
  return isField(element) && !element.inMenu && element.attributes.type !== 'search';
}

/** A link can pay with nothing but a token in its address, so one that carries what most of the menu does not may act. */
export function mayAct(element: PageElement, page: PageState): boolean {
  const menu = page.elements.filter((other) => other.inMenu && other.href !== '').map(({ href }) => cargo(href));
  const isUsual = (name: string): boolean => {
    const carriers = menu.filter((names) => names.includes(name)).length;
    return carriers >= 3 && carriers > menu.length / 2;
  };
  return ACTS.test(captionOf(element)) || !cargo(element.href).every(isUsual);
}

/** Whether this is built as a link to another page of the site. Its words may still make it doubtful. */
export function isMenuLink(element: PageElement, page: PageState): boolean {
  const inMenu = element.inMenu || element.role === 'tab' || inListOfPages(element, page);
  return inMenu && isPressable(element) && !element.submits && !looksLikeCommit(element) && !mayAct(element, page);
}
