/** The tree as it is drawn: through open shadow roots, and with slotted content in its slot. */
export function drawnChildren(node: Element): Node[] {
  if (node instanceof HTMLSlotElement && node.assignedNodes().length > 0) return node.assignedNodes();
  return Array.from((node.shadowRoot ?? node).childNodes);
}

export function drawnParent(node: Node): Element | null {
  if ((node instanceof Element || node instanceof Text) && node.assignedSlot) return node.assignedSlot;
  return node.parentNode instanceof ShadowRoot ? node.parentNode.host : node.parentElement;
}

function* ancestry(element: Element | null): Generator<Element> {
  for (let at = element; at; at = drawnParent(at)) yield at;
}

export function closest(element: Element | null, test: (candidate: Element) => boolean): Element | undefined {
  for (const at of ancestry(element)) if (test(at)) return at;
  return undefined;
}

export function holds(outer: Element, inner: Element | null): boolean {
  return closest(inner, (at) => at === outer) !== undefined;
}

export function isDrawn(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width > 1 && height > 1 && element.checkVisibility({ visibilityProperty: true });
}

export function squeeze(text: string | null): string {
  return (text ?? '').replace(/\s+/g, ' ').trim();
}

/** The element's id and classes as separate lower-case words: `leftNavPanel` gives "left nav panel". */
export function styleWords(element: Element): string {
  return `${element.getAttribute('id') ?? ''} ${element.getAttribute('class') ?? ''}`
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z]+/gi, ' ')
    .toLowerCase();
}

export function elementAt(x: number, y: number): Element | null {
  let hit = document.elementFromPoint(x, y);
  for (let inner = hit?.shadowRoot?.elementFromPoint(x, y); inner && inner !== hit;) {
    hit = inner;
    inner = hit.shadowRoot?.elementFromPoint(x, y);
  }
  return hit;
}
