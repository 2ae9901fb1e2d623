// Tiles that a form offers after its amount, such as IMPS, NEFT and RTGS. They are radio buttons in all but their markup.
import { closest, holds, squeeze } from './dom.ts';
import type { ElementRole } from '../page-state.ts';

interface Control {
  element: Element;
  role: ElementRole;
  inMenu: boolean;
}

const MAX_TILES = 6;
/** A row of these is the form's buttons, and a row of sums only fills in the amount. */
const NO_CHOICE = /^\W*(pay|send|transfer|submit|confirm|continue|proceed|next|ok|cancel|back|reset|(rs\W*)?\d)/i;

function takesSum({ element, role }: Control): boolean {
  const labels = element instanceof HTMLInputElement ? Array.from(element.labels ?? []) : [];
  const names = ['name', 'id', 'placeholder', 'aria-label'].map((name) => element.getAttribute(name));
  const words = [...names, ...labels.map((label) => label.textContent)].join(' ');
  return role === 'textbox' && (element.matches('[inputmode=decimal]') || /amount|amt/i.test(words));
}

function mayBeTile({ element, role, inMenu }: Control): boolean {
  return !inMenu && (role === 'tab' || (role === 'button' && !element.matches('button, input, summary, a')));
}

/** Each tile may have a column to itself. */
function rowOf({ element }: Control): Element | null {
  const { parentElement } = element;
  return parentElement?.childElementCount === 1 ? parentElement.parentElement : parentElement;
}

/** Lists as radio buttons each row of tiles that stands between an amount and its form's button. */
export function markTiles(controls: Control[]): void {
  const amount = controls.find(takesSum);
  const later = amount ? controls.slice(controls.indexOf(amount) + 1) : [];
  for (const tiles of Map.groupBy(later.filter(mayBeTile), rowOf).values()) {
    const [first, last] = [tiles[0], tiles.at(-1)];
    if (!amount || !first || !last || tiles.length < 2 || tiles.length > MAX_TILES) continue;
    const button = later.slice(later.indexOf(last) + 1).find(({ element }) => element.matches('button, [type=submit]'));
    const form = closest(amount.element, (at) => holds(at, button?.element ?? null));
    const worded = tiles.every(({ element }) => /\p{L}{2}/u.test(element.textContent));
    if (!form || form.matches('html, body') || !worded) continue;
    if (tiles.some(({ element }) => NO_CHOICE.test(squeeze(element.textContent)))) continue;
    for (const tile of tiles) Object.assign(tile, { role: 'radio', firstTile: first });
  }
}
