import { drawnChildren, drawnParent, squeeze } from './dom.ts';

const adopted = new WeakSet<Element>();
const PASSING_STATE = /active|hover|focus|selected|current|pressed|open/i;

/** Has an element listed as a button from now on, though nothing in the page says that it is one. */
export function adopt(element: Element): void {
  adopted.add(element);
}

export function isAdopted(element: Element): boolean {
  return adopted.has(element);
}

function outline(element: Element | null): string {
  const classes = Array.from(element?.classList ?? []).filter((name) => !PASSING_STATE.test(name));
  return [element?.localName, ...classes].join('.');
}

/** For what is stored, and may hold an address or a word that is private. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

function drawing(element: Element): string {
  const parts = [element, ...Array.from(element.querySelectorAll('*')).slice(0, 8)].map((part) => {
    const source = (part.getAttribute('src') ?? '').split(/[?;]/)[0];
    return [
      outline(part),
      source,
      ...['d', 'href', 'xlink:href'].map((name) => (part instanceof SVGElement ? part.getAttribute(name) : '')),
    ];
  });
  const traits = [outline(drawnParent(element)), squeeze(element.textContent).slice(0, 60), parts].join();
  return `${element.localName} ${digest(traits)}`;
}

/** How an element is drawn, and which it is of the neighbours that are drawn alike. It holds from visit to visit. */
export function lookOf(element: Element): string {
  const own = drawing(element);
  const twins = Array.from(element.parentNode?.children ?? []).filter(
    (other) => outline(other) === outline(element) && drawing(other) === own,
  );
  return `${own} ${String(twins.indexOf(element))}/${String(twins.length)}`;
}

/** Adopts again what was adopted on an earlier visit. */
export function adoptByLook(looks: string[], from: Element = document.documentElement): void {
  if (looks.length === 0) return;
  const own = looks.some((look) => look.startsWith(`${from.localName} `)) ? drawing(from) : undefined;
  if (own && looks.some((look) => look.startsWith(`${own} `)) && looks.includes(lookOf(from))) adopt(from);
  for (const child of drawnChildren(from)) if (child instanceof Element) adoptByLook(looks, child);
}
