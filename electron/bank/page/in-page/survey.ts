import type { ElementRole, TextBlock } from '../page-state.ts';
import { isAdopted } from './adoption.ts';
import { drawnChildren, squeeze } from './dom.ts';
import { foldOf, isPutAway } from './folds.ts';
import { findOverlay, floatsAbove, isLayerMoving } from './overlay.ts';
import { declaredRole, faceOf, isAlert, isMenu, isMenuFrame, isScriptTarget, showsBusy } from './roles.ts';
import { awaitsCodeUnder } from './secrets.ts';
import { markTiles } from './tiles.ts';

/** A page larger than this is read only this far. */
const MAX_ELEMENTS = 40_000;
const FIRST_DRAW_MS = 5000;
const UNSEEN = 'script, style, noscript, template, head, svg, iframe, frame, datalist';
/** A custom drop-down keeps its value in one of these. */
const STAND_IN = 'input[aria-hidden=true][tabindex="-1"]';

export interface SurveyedText extends TextBlock {
  nodes: Text[];
  inMenu: boolean;
  /** Inside a button or link, so not a label for anything else. */
  pressable: boolean;
}

export interface SurveyedControl {
  element: Element;
  face: Element;
  role: ElementRole;
  inMenu: boolean;
  /** How many blocks of text come before it. */
  position: number;
  /** The folded menu that it opens. */
  fold?: Element;
  /** For a tile that serves as a radio button, the first of its row. */
  firstTile?: SurveyedControl;
}

/** One pass over what is drawn: its text in reading order, and its controls. */
export interface PageSurvey {
  blocks: SurveyedText[];
  controls: SurveyedControl[];
  /** The blocks that each block-level element holds, as [first, past the last]. */
  spans: Map<Element, [number, number]>;
  busy: boolean;
  covered: boolean;
}

interface Context {
  kind: TextBlock['kind'];
  inMenu: boolean;
  pressable: boolean;
  /** False beneath an overlay. */
  inView: boolean;
  visible: boolean;
  cursor: string;
}

function kindOf(element: Element, role: ElementRole | undefined, inherited: TextBlock['kind']): TextBlock['kind'] {
  if (role === 'button' || role === 'tab' || role === 'option' || role === 'combobox') return 'control';
  if (inherited !== 'text') return inherited;
  if (element instanceof HTMLLabelElement && element.control) return 'control';
  if (isAlert(element)) return 'alert';
  return element.matches('h1, h2, h3, h4, h5, h6, legend, caption, [role=heading]') ? 'heading' : 'text';
}

/** An application's page is empty until its script has run, and nothing says how long that will take. */
function mayStillDraw(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isFresh =
    load !== undefined && (load.loadEventEnd === 0 || performance.now() - load.loadEventEnd < FIRST_DRAW_MS);
  return isFresh && window === top && document.scripts.length > 0 && !document.querySelector('iframe, frame');
}

export function survey(): PageSurvey {
  const overlay = findOverlay();
  const result: PageSurvey = {
    blocks: [],
    controls: [],
    spans: new Map(),
    // A page that a script has written, and never closed, is loading for ever.
    busy:
      document.readyState === 'loading' &&
      performance.getEntriesByType('navigation').some(({ name }) => name !== 'about:blank'),
    covered: overlay !== undefined,
  };
  let open: { nodes: Text[]; context: Context } | undefined;
  let seen = 0;

  function flush(): void {
    const text = squeeze(open?.nodes.map((node) => node.data).join('') ?? '');
    if (open && text) {
      const { kind, inMenu, pressable } = open.context;
      result.blocks.push({ text, kind, inMenu, pressable, nodes: open.nodes });
    }
    open = undefined;
  }

  function visit(node: Node, outer: Context): void {
    if (node instanceof Text && outer.inView && outer.visible) {
      if (open) open.nodes.push(node);
      else if (node.data.trim()) open = { nodes: [node], context: outer };
    }
    if (
      !(node instanceof Element) ||
      (node.matches(UNSEEN) && !(node instanceof SVGElement && isAdopted(node))) ||
      ++seen > MAX_ELEMENTS
    )
      return;
    const style = getComputedStyle(node);
    const declared = declaredRole(node);
    // A field may be see-through so as to be drawn by other means.
    const faded = style.opacity === '0' && !node.matches('input, select') && node.getAnimations().length === 0;
    const hidden = style.display === 'none' || faded || isPutAway(node, style) || node.matches(STAND_IN);
    if (hidden && declared !== 'radio' && declared !== 'checkbox') return;

    const inView = outer.inView || node === overlay || floatsAbove(node, style);
    const fold = outer.pressable || !outer.visible ? undefined : foldOf(node, outer.inMenu);
    const inert = fold !== undefined || (outer.inMenu && node.matches('a'));
    // A backdrop listens for a click that closes its box. That does not make it a button.
    const scripted =
      !declared && !outer.pressable && node !== overlay && (inert || isScriptTarget(node, style, outer.cursor));
    // An item of a menu that holds a menu of its own is a title, and what is in it is listed apart.
    const isTitle = !declared && node.matches('li') && node.querySelector('ul') !== null;
    const role = declared ?? (scripted && (fold ?? !isTitle) ? 'button' : undefined);
    const context: Context = {
      kind: kindOf(node, declared, outer.kind),
      inMenu: outer.inMenu || isMenu(node) || (node === document.body && isMenuFrame()),
      pressable: outer.pressable || role !== undefined,
      inView,
      visible: style.visibility === 'visible',
      cursor: isTitle ? '' : style.cursor,
    };
    const inline = style.display === 'inline' || style.display === 'contents';
    const apart =
      !inline || context.kind !== outer.kind || node.matches('br, small') || (role !== undefined && role !== 'link');
    if (apart || context.inMenu) flush();

    const first = result.blocks.length;
    const face = role && (inView || (overlay && awaitsCodeUnder(overlay, node))) ? faceOf(node) : undefined;
    if (role && face)
      result.controls.push({ element: node, face, role, inMenu: context.inMenu, position: first, fold });
    if (inView && !hidden && showsBusy(node)) result.busy = true;
    const folded = node instanceof HTMLDetailsElement && !node.open;
    if (!hidden && !node.matches('select, textarea, canvas, svg')) {
      for (const child of folded ? node.querySelectorAll(':scope > summary') : drawnChildren(node))
        visit(child, context);
    }
    if (apart) {
      flush();
      result.spans.set(node, [first, result.blocks.length]);
    }
  }

  const page = { kind: 'text', inMenu: false, pressable: false, inView: !overlay, visible: true, cursor: '' } as const;
  visit(document.documentElement, page);
  markTiles(result.controls);
  // A backdrop with nothing on it is waiting for its box.
  const isEmpty = result.blocks.length + result.controls.length === 0;
  result.busy ||=
    isLayerMoving() ||
    (result.covered && isEmpty) ||
    (result.controls.length === 0 && result.blocks.length < 3 && mayStillDraw());
  return result;
}

/** For each block, how many elements hold both it and the block before. */
export function nestingOf({ blocks, spans }: PageSurvey): number[] {
  const changes = new Map<number, number>();
  for (const [first, end] of spans.values()) {
    if (end - first < 2) continue;
    changes.set(first + 1, (changes.get(first + 1) ?? 0) + 1);
    changes.set(end, (changes.get(end) ?? 0) - 1);
  }
  let depth = 0;
  return blocks.map((_, at) => (depth += changes.get(at) ?? 0));
}

export function blocksIn(page: PageSurvey, element: Element): SurveyedText[] {
  const span = page.spans.get(element);
  return span ? page.blocks.slice(...span) : [];
}

export function textIn(page: PageSurvey, element: Element): string {
  return blocksIn(page, element)
    .map((block) => block.text)
    .join(' ');
}

export function headingBefore(page: PageSurvey, position: number): string {
  return page.blocks.slice(0, position).findLast((block) => block.kind === 'heading')?.text ?? '';
}
