// A sum is often drawn in parts: its currency mark, its rupees, and its paise in smaller type. They are made one text.
import type { SurveyedText, PageSurvey } from './survey.ts';

const MARK = /^[-−+]?\s?(?:[₹$€£]|rs\.?|inr)$/i;
const ENDS_IN_RUPEES = /(?:^[-−+]?|[₹$€£]|\brs\.?|\binr)\s?[-−]?\d[\d,]*\.?$/i;

function boxOf(node: Text): DOMRect {
  const range = document.createRange();
  range.selectNodeContents(node);
  return range.getBoundingClientRect();
}

function worded({ nodes }: SurveyedText): Text[] {
  return nodes.filter((node) => node.data.trim() !== '');
}

/** On one line, in one cell, and less than a letter's height apart. */
function touches(left: Text, right: Text): boolean {
  const [a, b] = [boxOf(left), boxOf(right)];
  const cellOf = (node: Text): Element | null | undefined => node.parentElement?.closest('td, th, [role$=cell]');
  return (
    cellOf(left) === cellOf(right) && b.top < a.bottom && b.bottom > a.top && Math.abs(b.left - a.right) < a.height
  );
}

/** With no point between them, only their smaller type says that two digits are paise. */
function isSmaller(node: Text, than: Text): boolean {
  const size = ({ parentElement }: Text): number =>
    parseFloat(getComputedStyle(parentElement ?? document.body).fontSize);
  return size(node) < size(than) || node.parentElement?.closest('sup') != null;
}

/** The two as one sum, if that is what they are. */
function joined(before: SurveyedText, after: SurveyedText): string | undefined {
  const [left, right] = [worded(before).at(-1), worded(after)[0]];
  if (!left || !right) return undefined;
  if (MARK.test(before.text) && /^[-−]?\d/.test(after.text))
    return touches(left, right) ? `${before.text}${/\p{L}/u.test(before.text) ? ' ' : ''}${after.text}` : undefined;
  if (!ENDS_IN_RUPEES.test(before.text) || !/^\.?\d\d(?: ?[dc]r)?$/i.test(after.text) || !touches(left, right))
    return undefined;
  if (before.text.endsWith('.') || after.text.startsWith('.')) return before.text + after.text;
  return /\D/.test(before.text) && isSmaller(right, left) ? `${before.text}.${after.text}` : undefined;
}

/** Paise in a `<sup>` run straight on from the rupees, and ₹500 and 50 would be read as ₹50050. */
function mendInline(block: SurveyedText): void {
  const [rupees, paise] = worded(block).slice(-2);
  if (!rupees || !paise || !/^\.?\d\d$/.test(paise.data.trim()) || !/\d$/.test(rupees.data.trim())) return;
  const whole = block.text.slice(0, -paise.data.trim().length).trimEnd();
  if (!ENDS_IN_RUPEES.test(whole)) return;
  if (paise.data.includes('.') || (/\D/.test(whole) && isSmaller(paise, rupees)))
    block.text = `${whole}.${paise.data.trim().slice(-2)}`;
}

export function joinSums(page: PageSurvey): void {
  const kept: SurveyedText[] = [];
  /** For each block's old place, and for the end, how many blocks now come before it. */
  const places = page.blocks.map((block) => {
    const { length } = kept;
    const last = kept.at(-1);
    mendInline(block);
    const text = last && joined(last, block);
    if (last && text) Object.assign(last, { text, nodes: [...last.nodes, ...block.nodes] });
    else kept.push(block);
    return length;
  });
  if (kept.length === page.blocks.length) return;
  const moved = (place: number): number => places[place] ?? kept.length;
  for (const [element, [first, end]] of page.spans) page.spans.set(element, [moved(first), moved(end)]);
  for (const control of page.controls) control.position = moved(control.position);
  page.blocks = kept;
}
