import { MAX_TABLE_ROWS, type PageTable, type Place } from '../page-state.ts';
import { closest, drawnChildren } from './dom.ts';
import { blocksIn, headingBefore, textIn, type Survey } from './survey.ts';

const ROW = 'tr, li, [role=row], [role=listitem]';
const CELL = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]';

function titleOf(page: Survey, element: Element): string {
  const [first = 0] = page.spans.get(element) ?? [];
  const own = page.blocks[first]?.kind === 'heading' ? page.blocks[first].text : '';
  return own || (element.getAttribute('aria-label') ?? headingBefore(page, first));
}

/** A table of data, as opposed to one that lays out a form or a list of labels and values. */
function dataTable(page: Survey, table: Element): PageTable | undefined {
  if (table.querySelector('table, select, textarea, input[type=text], input:not([type])')) return undefined;
  const rows = Array.from(table.querySelectorAll('tr, [role=row]'), (row) => Array.from(row.querySelectorAll(CELL)));
  const width = Math.max(0, ...rows.slice(0, 20).map((cells) => cells.length));
  const top = rows.findIndex((cells) => cells.length === width);
  const head = rows[top] ?? [];
  const headings = head.map((cell) => textIn(page, cell) || cell.textContent.trim());
  const marked = head.every((cell) => cell.matches('th, thead *, [role=columnheader]'));
  const wordsOnly = width >= 3 && headings.every((heading) => !/\d|:$/.test(heading));
  if (width < 2 || !(marked || wordsOnly)) return undefined;
  const title = titleOf(page, table);
  for (const block of blocksIn(page, table)) block.kind = 'cell';
  const body = rows.slice(top + 1, top + 1 + MAX_TABLE_ROWS).filter((cells) => cells.length === width);
  // A column that a narrow window hides still says what it says.
  const cellText = (cell: Element): string => (page.spans.has(cell) ? textIn(page, cell) : cell.textContent.trim());
  return { title, headings, rows: body.map((cells) => cells.map(cellText)) };
}

function likeness(element: Element): string {
  return `${element.tagName} ${element.classList[0] ?? ''}`;
}

/** Siblings of one kind that each hold a few pieces of text, one of them a figure: cards, or rows made of divs. */
function list(page: Survey, parent: Element, found: Set<Element>): PageTable | undefined {
  const items = drawnChildren(parent)
    .filter((child) => child instanceof Element)
    .filter((child) => {
      const blocks = blocksIn(page, child);
      const plain = blocks.every((block) => block.kind !== 'cell' && !block.inMenu);
      return plain && blocks.length >= 2 && blocks.length <= 12 && blocks.some((block) => /\d/.test(block.text));
    });
  const kinds = Map.groupBy(items, likeness);
  const [alike = []] = Array.from(kinds.values()).sort((a, b) => b.length - a.length);
  const [first] = alike;
  if (!first || (alike.length === 1 && !first.matches('li, [class*=item], [class*=row]'))) return undefined;
  const pieces = (row: Element): string[] => blocksIn(page, row).map((block) => block.text);
  // A grid of divs has its headings in a row of its own, just above.
  const above = first.previousElementSibling ?? parent.previousElementSibling;
  const headings = above ? pieces(above) : [];
  const worded = headings.length >= 2 && !headings.some((heading) => /\d/.test(heading));
  const aligned = (row: Element): boolean => row.childElementCount === first.childElementCount;
  // An empty cell has no piece of text, yet it keeps its column.
  const inColumns =
    worded &&
    above !== null &&
    likeness(above) === likeness(first) &&
    headings.length === first.childElementCount &&
    [above, ...alike].every(aligned);
  const cells = (row: Element): string[] => Array.from(row.children, (cell) => pieces(cell).join(' '));
  const rows = alike.slice(0, MAX_TABLE_ROWS).map(inColumns ? cells : pieces);
  const headed = worded && rows.every((row) => row.length === headings.length);
  if (alike.length > 1 && !parent.querySelector('input, select, textarea')) {
    for (const row of alike) found.add(row);
    if (above && headings.length >= 2 && aligned(above)) found.add(above);
  }
  return { title: headingBefore(page, page.spans.get(first)?.[0] ?? 0), headings: headed ? headings : [], rows };
}

/** Gives the place of an element in its nearest row. A row that only lays out other rows or whole sections is none. */
export function placesIn(frame: string, listRows: Set<Element>): (element: Element | null) => Place | undefined {
  const rows = new Map<Element, { row: string; cells: Element[] } | undefined>();
  return (element) => {
    const holder = closest(element, (at) => listRows.has(at) || at.matches(ROW));
    if (!holder) return undefined;
    if (!rows.has(holder)) {
      const cells = Array.from(listRows.has(holder) ? holder.children : holder.querySelectorAll(CELL));
      const laysOut = holder.querySelector(`${ROW}, form`) !== null;
      rows.set(holder, laysOut ? undefined : { row: `${frame}r${String(rows.size)}`, cells });
    }
    const known = rows.get(holder);
    const column = known?.cells.findIndex((cell) => cell.contains(element)) ?? -1;
    return known && { row: known.row, column: column < 0 ? undefined : column };
  };
}

/** `listRows` are the elements that serve as rows without being marked up as such. */
export function readTables(page: Survey): { tables: PageTable[]; listRows: Set<Element> } {
  const listRows = new Set<Element>();
  const containers = Array.from(page.spans.keys());
  const tables = containers
    .filter((element) => element.matches('table, [role=table], [role=grid]'))
    .map((table) => dataTable(page, table));
  const lists = containers.map((element) => list(page, element, listRows));
  return { tables: [...tables, ...lists].filter((table) => table !== undefined), listRows };
}
