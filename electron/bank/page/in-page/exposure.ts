import type { ElementBox } from '../page-state.ts';
import { closest, drawnChildren, drawnParent, squeeze, styleWords } from './dom.ts';
import { insideOf, isFrame } from './frames.ts';
import { visibleLabel } from './labels.ts';
import { declaredRole, isHandled } from './roles.ts';
import { maskCodes, secretKind } from './secrets.ts';
import { survey } from './survey.ts';

/** A word, or a field's whole value, and where it is drawn. */
export interface DrawnWord {
  text: string;
  boxes: ElementBox[];
  /** No white space and no block's edge lies between it and the word before. */
  joined: boolean;
  /** It is the first in its block. */
  opens: boolean;
  /** For a number, what may head its column. */
  headings?: string[];
  /** Not a word but a small drawing, which is shown unless the words before it say that it is private. */
  drawing?: boolean;
}

/** All that a picture of one frame would give away. */
export interface Exposure {
  width: number;
  height: number;
  /** In reading order. */
  words: DrawnWord[];
  /** Secrets, and what cannot be read. */
  hidden: ElementBox[];
  frames: { id: string; box: ElementBox; inside: ElementBox | undefined }[];
}

const MAX_NODES = 200_000;
const MAX_WORDS = 30_000;
/** Text this far out of view is still read, since it may name or begin a number that is in view. */
const MARGIN = 200;
/** How deep in its cell a number may be. */
const CELL_DEPTH = 4;
/** Too small to spell a number. */
const ICON = 48;
/** Buttons and labels are strips; a card, a cheque or a QR code that can be read is taller. */
const STRIP = { image: 64, canvas: 160 };
const TELLING =
  /\b(qr|qrcode|barcode|captcha|signature|cvv|aadhaar|pan|passbook|(debit|credit|virtual) card|card (face|front|back|image|number))\b/;

function boxOf({ x, y, width, height }: DOMRect): ElementBox {
  return { x, y, width, height };
}

function isNear({ top, bottom, left, right, width, height }: DOMRect): boolean {
  return (
    width > 0 &&
    height > 0 &&
    bottom > -MARGIN &&
    top < innerHeight + MARGIN &&
    right > -MARGIN &&
    left < innerWidth + MARGIN
  );
}

function isDrawing(element: Element): boolean {
  if (element.matches('img, canvas, svg, video, embed, object, fencedframe, input[type=image]')) return true;
  // Such an element most likely draws a closed shadow root.
  return customElements.get(element.localName) !== undefined && !element.shadowRoot && !element.hasChildNodes();
}

function isUsed(element: Element): boolean {
  const acts = (at: Element): boolean =>
    at.matches('form, label') ||
    (!at.matches('canvas') && declaredRole(at) !== undefined) ||
    getComputedStyle(at).cursor === 'pointer';
  return isHandled(element) || closest(element, acts) !== undefined;
}

function tells(element: Element, more = ''): boolean {
  const said = ['alt', 'aria-label', 'title'].map((name) => element.getAttribute(name) ?? '').join(' ');
  return (
    /\d{4}/.test(said) || TELLING.test(`${styleWords(element)} ${said} ${more.replace(/[^a-z]+/gi, ' ')}`.toLowerCase())
  );
}

function shownValue(element: Element): string {
  if (element instanceof HTMLSelectElement) {
    const open = element.multiple || element.size > 1;
    return Array.from(open ? element.options : element.selectedOptions, (option) => option.label).join('\n');
  }
  if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)) return '';
  return element.matches('[type=radio], [type=checkbox]') ? '' : element.value || element.placeholder;
}

/** What stands at the same place in the first rows of a table or grid, however far out of view they are. */
function headingsOver(node: Text): string[] {
  const headings: string[] = [];
  for (let cell = drawnParent(node), depth = 0; cell && depth < CELL_DEPTH; cell = drawnParent(cell), depth++) {
    const row = cell.parentElement;
    const column = Array.from(row?.children ?? []).indexOf(cell);
    const { firstElementChild: first, previousElementSibling: above } = row?.parentElement ?? {};
    for (const head of [first, first?.nextElementSibling, above, above?.lastElementChild]) {
      if (head && head !== row && head.childElementCount === row?.childElementCount && head.childElementCount > 1)
        headings.push(squeeze(head.children[column]?.textContent.slice(0, 200) ?? ''));
    }
  }
  return headings;
}

/** The text nodes that print a code, and the fields that take one, by the rules that keep them out of a page's state. */
function secretsOnPage(): Set<Node> {
  const page = survey();
  const printed = page.blocks.map((block) => block.text);
  maskCodes(page.blocks);
  const fields = page.controls.filter(
    (control) => control.role === 'textbox' && secretKind(control.element, visibleLabel(page, control)),
  );
  return new Set<Node>([
    ...page.blocks.filter((block, index) => block.text !== printed[index]).flatMap((block) => block.nodes),
    ...fields.map(({ element }) => element),
  ]);
}

/** Unlike a survey, this takes in what lies under an overlay and what is in an SVG. It throws rather than stop short. */
export function exposure(identify: (element: Element) => string): Exposure {
  if ((visualViewport?.scale ?? 1) !== 1) throw new Error('The page is magnified.');
  const result: Exposure = { width: innerWidth, height: innerHeight, words: [], hidden: [], frames: [] };
  const secrets = secretsOnPage();
  const range = document.createRange();
  let joined = false;
  let opens = true;
  let seen = 0;

  function say(text: string, boxes: ElementBox[], more: Partial<DrawnWord> = {}): void {
    if (result.words.push({ text, boxes, joined, opens, ...more }) > MAX_WORDS)
      throw new Error('The page has too many words.');
    opens = false;
  }

  function visitText(node: Text): void {
    range.selectNodeContents(node);
    if (!isNear(range.getBoundingClientRect())) {
      joined &&= !/\s/.test(node.data);
      return;
    }
    for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const boxes = Array.from(range.getClientRects()).filter(isNear).map(boxOf);
      joined &&= index === 0;
      if (secrets.has(node) && /\d/.test(word)) result.hidden.push(...boxes);
      if (boxes.length > 0) say(word, boxes, /\p{Nd}{5}/u.test(word) ? { headings: headingsOver(node) } : {});
    }
    joined = /\S$/.test(node.data);
  }

  function visitField(field: Element, box: ElementBox): void {
    const name = ['aria-label', 'placeholder', 'name'].map((key) => field.getAttribute(key) ?? '').filter(Boolean);
    const naming = name.join(' ').replaceAll('_', ' ');
    if (secrets.has(field) || field.matches('[type=password]') || secretKind(field, naming)) result.hidden.push(box);
    else if (shownValue(field)) say(shownValue(field), [box]);
  }

  function visitDrawing(element: Element, box: ElementBox): void {
    if (box.width <= ICON && box.height <= ICON) return;
    const strip = box.height <= (element instanceof HTMLCanvasElement ? STRIP.canvas : STRIP.image);
    if (strip && isUsed(element) && !tells(element, element.getAttribute('src')?.slice(0, 200)))
      say('', [box], { drawing: true });
    else result.hidden.push(box);
  }

  function visitBox(element: Element, style: CSSStyleDeclaration, box: ElementBox): void {
    if (isFrame(element)) result.frames.push({ id: identify(element), box, inside: insideOf(element) });
    else if (isDrawing(element)) visitDrawing(element, box);
    else if (element.matches('input, select, textarea')) visitField(element, box);
    // A background is decoration, unless it says otherwise or was made for this visit.
    const background = /url\("(.{0,200})/.exec(style.backgroundImage)?.[1];
    const made = /^(blob:|data:image\/(?!svg))/.test(background ?? '') && style.backgroundRepeat === 'no-repeat';
    if (background && Math.min(box.width, box.height) > ICON && (made || tells(element, background)))
      result.hidden.push(box);
  }

  function visitGenerated(element: Element, pseudo: '::before' | '::after', box: ElementBox): void {
    const { content } = getComputedStyle(element, pseudo);
    if (/^".*[\p{L}\p{Nd}@]/u.test(content)) say(content.replaceAll('"', ''), [box]);
  }

  function visit(node: Node, visible: boolean): void {
    if (++seen > MAX_NODES) throw new Error('The page is too large.');
    if (node instanceof Text && visible) visitText(node);
    if (!(node instanceof Element)) return;
    const style = getComputedStyle(node);
    if (style.display === 'none') return;
    const shows = style.visibility === 'visible';
    const inline = style.display === 'contents' || (style.display === 'inline' && !node.matches('br'));
    const rect = node.getBoundingClientRect();
    const box = shows && isNear(rect) ? boxOf(rect) : undefined;
    if (!inline) [joined, opens] = [false, true];
    if (box) visitBox(node, style, box);
    if (box) visitGenerated(node, '::before', box);
    if (!node.matches('select, textarea')) for (const child of drawnChildren(node)) visit(child, shows);
    if (box) visitGenerated(node, '::after', box);
    if (!inline) [joined, opens] = [false, true];
  }

  visit(document.documentElement, true);
  return result;
}
