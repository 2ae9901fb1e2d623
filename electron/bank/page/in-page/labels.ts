import { closest, drawnParent, holds, isDrawn, squeeze } from './dom.ts';
import { textIn, type SurveyedText, type SurveyedControl, type PageSurvey } from './survey.ts';

const MAX_LABEL_LENGTH = 200;
const MAX_DISTANCE = 260;

function boxOf(block: SurveyedText): DOMRect {
  const range = document.createRange();
  range.selectNodeContents(block.nodes[0] ?? document.body);
  return range.getBoundingClientRect();
}

/** Labels usually stand to the left of a field or above it, and to the right of a tick box. */
function distance(field: DOMRect, text: DOMRect, tickBox: boolean): number {
  const middle = text.y + text.height / 2;
  if (middle >= field.top - 2 && middle <= field.bottom + 2) {
    if (text.right <= field.left + 2) return (field.left - text.right) * 0.2 + (tickBox ? 20 : 0);
    if (text.left >= field.right - 2) return (text.left - field.right) * 0.5 + (tickBox ? 0 : 60);
    return 0; // a floating label, drawn inside the field
  }
  if (text.right < field.left || text.left > field.right) return Infinity;
  return middle < field.top ? Math.max(0, field.top - text.bottom) + 4 : Math.max(0, text.top - field.bottom) * 2 + 16;
}

/** How many other fields share the smallest container of both: text across such a border labels something else. */
function crowding(page: PageSurvey, control: SurveyedControl, block: SurveyedText): number {
  const holder = block.nodes[0] ? drawnParent(block.nodes[0]) : null;
  const shared = closest(control.element, (at) => holds(at, holder));
  const others = page.controls.filter((other) => other !== control && other.role !== 'link' && other.role !== 'button');
  return shared ? others.filter((other) => holds(shared, other.element)).length : others.length;
}

/** Whether another field stands between the text and this one, on their line. */
function acrossAnother(page: PageSurvey, field: DOMRect, text: DOMRect): boolean {
  return page.controls.some(({ role, face }) => {
    const { left, right, top, bottom } = face.getBoundingClientRect();
    const onLine = top < field.bottom && bottom > field.top && top < text.bottom && bottom > text.top;
    return role !== 'link' && role !== 'button' && onLine && left >= text.right - 2 && right <= field.left + 2;
  });
}

/** What a field shows while it is empty. A select's first option serves, if it has no value. */
export function placeholderOf(element: Element): string {
  const [first, second] = element instanceof HTMLSelectElement ? element.options : [];
  return first?.value === '' && second?.value ? squeeze(first.label) : (element.getAttribute('placeholder') ?? '');
}

function nearestText(page: PageSurvey, control: SurveyedControl): string {
  const field = control.face.getBoundingClientRect();
  const tickBox = control.role === 'radio' || control.role === 'checkbox';
  const namesItself = /\p{L}{2}/u.test(placeholderOf(control.element).replace(/please|select|choose/gi, ''));
  let best = { text: '', cost: MAX_DISTANCE };
  for (const block of page.blocks.slice(Math.max(0, control.position - 6), control.position + 6)) {
    const label = closest(block.nodes[0]?.parentElement ?? null, (at) => at instanceof HTMLLabelElement);
    const taken = label instanceof HTMLLabelElement && label.control !== null && isDrawn(label.control);
    if (taken || block.pressable || block.inMenu || block.text.length > MAX_LABEL_LENGTH) continue;
    if (!/\p{L}{2}/u.test(block.text) || /^(rs|inr|usd)\W*$/i.test(block.text)) continue;
    // A box that names itself has no need of the message or the heading that happens to stand above it.
    const isProse = block.kind !== 'text' || /[.!]$/.test(block.text) || block.text.split(' ').length > 6;
    const isBelow = boxOf(block).top >= field.bottom;
    if (namesItself && ((isProse && !label) || isBelow || acrossAnother(page, field, boxOf(block)))) continue;
    const cost =
      distance(field, boxOf(block), tickBox) +
      Math.min(3, crowding(page, control, block)) * 12 +
      (label ? 0 : 20) +
      (block.kind === 'text' ? 0 : 50);
    if (cost < best.cost) best = { text: block.text, cost };
  }
  return best.text;
}

function tiedLabel(page: PageSurvey, element: Element): string {
  const labels = 'labels' in element && element.labels instanceof NodeList ? Array.from(element.labels) : [];
  // Forms that were copied share ids, and the browser then gives all of their labels to the first field.
  const own = element.id ? element.closest('form')?.querySelector(`label[for="${CSS.escape(element.id)}"]`) : undefined;
  const label = [own, ...labels].find((candidate) => candidate instanceof Element && isDrawn(candidate));
  if (!(label instanceof Element)) return '';
  // A label that wraps its field often holds a hint as well; its first words are the label.
  const [first = 0, end = 0] = page.spans.get(label) ?? [];
  const worded = page.blocks.slice(first, end).find((block) => /\p{L}{2}/u.test(block.text));
  const whole = element.matches('[type=radio], [type=checkbox]');
  return (whole ? textIn(page, label) : worded?.text) ?? squeeze(label.textContent);
}

function previousCell(page: PageSurvey, control: SurveyedControl): string {
  const cell = closest(control.element, (at) => at instanceof HTMLTableCellElement);
  const sharing = page.controls.filter(
    (other) => cell && other.role !== 'link' && other.role !== 'button' && holds(cell, other.element),
  );
  if (!cell || sharing.length > 1 || control.role === 'radio' || control.role === 'checkbox') return '';
  for (let before = cell.previousElementSibling; before; before = before.previousElementSibling) {
    if (before.querySelector('input, select, textarea')) break;
    const text = textIn(page, before);
    if (/\p{L}{2}/u.test(text)) return text.length <= MAX_LABEL_LENGTH ? text : '';
  }
  return '';
}

/** For a radio button that picks a row of a table: the row's worded cells, and the heading of the first of them. */
export function pickedRow(
  page: PageSurvey,
  { element, role }: SurveyedControl,
): { label: string; title: string } | undefined {
  const row = role === 'radio' ? element.closest('tr') : null;
  if (!row || row.querySelectorAll('input:not([type=hidden]), select').length > 1) return undefined;
  const cells = Array.from(row.cells).filter((cell) => /\p{L}{2}|\d{4}/u.test(textIn(page, cell)));
  const named = cells.find((cell) => /\p{L}{2}/u.test(textIn(page, cell).replace(/x{2,}/gi, ''))) ?? cells[0];
  const head = row.closest('table')?.rows[0];
  if (!named || !head || head.querySelector('input') || head.cells.length !== row.cells.length) return undefined;
  const label = [named, ...cells.filter((cell) => cell !== named)].map((cell) => textIn(page, cell)).join(' - ');
  return { label, title: squeeze(head.cells[named.cellIndex]?.textContent ?? '') };
}

/** The text that a person would take for a field's label, whatever the markup says. */
export function visibleLabel(page: PageSurvey, control: SurveyedControl): string {
  return tiedLabel(page, control.element) || previousCell(page, control) || nearestText(page, control);
}
