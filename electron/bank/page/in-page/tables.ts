import { MAX_TABLE_ROWS, type PageTable, type Place } from '../page-state.ts';
import { closest, drawnChildren } from './dom.ts';
import { joinSums } from './sums.ts';
import { blocksIn, headingBefore, textIn, type PageSurvey } from './survey.ts';

const ROW = 'tr, li, [role=row], [role=listitem]';
const CELL = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]';
const FIELD = 'select, textarea, input[type=text], input:not([type])';
/** A row has few pieces of text. A tile has more, and is read as a list's item but is no row of a form. */
const MAX_PIECES = { row: 12, tile: 18 };
/** Set beside a row's description, it says how that row stands. In brackets it is not taken for the bank's narration. */
const BADGE = /^(pending|reversed|failed)$/i;
/** A day that heads the rows beneath it: "Today", "Mon, 5 Dec 2026", "05/12/2026". */
const DAY =
  /^(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?(?:today|yesterday|\d{1,2}(?:st|nd|rd|th)? [a-z]{3,9}(?:,? \d{4})?|[a-z]{3,9} \d{1,2}(?:, \d{4})?|\d{1,4}[-/.]\w{1,3}[-/.]\d{2,4})$/i;

function titleOf(page: PageSurvey, element: Element): string {
  const [first = 0] = page.spans.get(element) ?? [];
  const own = page.blocks[first]?.kind === 'heading' ? page.blocks[first].text : '';
  return own || (element.getAttribute('aria-label') ?? headingBefore(page, first));
}

/** A table of data, as opposed to one that lays out a form or a list of labels and values. */
function dataTable(page: PageSurvey, table: Element): PageTable | undefined {
  if (table.querySelector('table')) return undefined;
  const rows = Array.from(table.querySelectorAll('tr, [role=row]'), (row) => Array.from(row.querySelectorAll(CELL)));
  const width = Math.max(0, ...rows.slice(0, 20).map((cells) => cells.length));
  const top = rows.findIndex((cells) => cells.length === width);
  const head = rows[top] ?? [];
  const headings = head.map((cell) => textIn(page, cell) || cell.textContent.trim());
  const marked = head.every((cell) => cell.matches('th, thead *, [role=columnheader]'));
  const wordsOnly = width >= 3 && headings.every((heading) => !/\d|:$/.test(heading));
  // A ledger may have a box for the page's number beneath it, and a list of accounts a choice of actions in each row.
  const fields = Array.from(table.querySelectorAll(FIELD));
  const isAside = (field: Element): boolean => {
    const cells = rows.find((row) => row.some((cell) => cell.contains(field))) ?? [];
    return (
      marked && width >= 4 && (cells.length < width || (field.matches('select') && !!cells.at(-1)?.contains(field)))
    );
  };
  if (width < 2 || !(marked || wordsOnly) || !fields.every(isAside)) return undefined;
  const title = titleOf(page, table);
  for (const block of blocksIn(page, table)) block.kind = 'cell';
  const body = rows.slice(top + 1, top + 1 + MAX_TABLE_ROWS).filter((cells) => cells.length === width);
  const cellText = (cell: Element): string => {
    // A column that a narrow window hides still says what it says.
    if (!page.spans.has(cell)) return cell.textContent.trim();
    const pieces = blocksIn(page, cell).map(({ text }) => text);
    return pieces.map((piece, at) => (at > 0 && BADGE.test(piece) ? `(${piece})` : piece)).join(' ');
  };
  return { title, headings, rows: body.map((cells) => cells.map(cellText)) };
}

function likeness(element: Element): string {
  return `${element.tagName} ${element.classList[0] ?? ''}`;
}

interface List extends PageTable {
  items: Element[];
}

/** Siblings of one kind that each hold a few pieces of text, one of them a figure: cards, or rows made of divs. */
function list(page: PageSurvey, parent: Element, found: Set<Element>): List | undefined {
  const items = drawnChildren(parent)
    .filter((child) => child instanceof Element)
    .filter((child) => {
      const blocks = blocksIn(page, child);
      const plain = blocks.every((block) => block.kind !== 'cell' && !block.inMenu);
      return (
        plain && blocks.length >= 2 && blocks.length <= MAX_PIECES.tile && blocks.some((block) => /\d/.test(block.text))
      );
    });
  const kinds = Map.groupBy(items, likeness);
  const [alike = []] = Array.from(kinds.values()).sort((a, b) => b.length - a.length);
  const [first] = alike;
  if (!first || (alike.length === 1 && !first.matches('li, [class*=item], [class*=row], [class*=card], [class*=tile]')))
    return undefined;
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
  const areRows = alike.length > 1 && alike.every((row) => pieces(row).length <= MAX_PIECES.row);
  if (areRows && !parent.querySelector('input, select, textarea')) {
    for (const row of alike) found.add(row);
    if (above && headings.length >= 2 && aligned(above)) found.add(above);
  }
  const title = headingBefore(page, page.spans.get(first)?.[0] ?? 0);
  return { title, headings: headed ? headings : [], rows, items: alike.slice(0, MAX_TABLE_ROWS) };
}

/** Rows that stand in groups, each under its day, become one list in which every row has its date. */
function withDays(page: PageSurvey, lists: List[]): List[] {
  const start = (item: Element | undefined): number => (item && page.spans.get(item)?.[0]) ?? 0;
  const isDay = (at: number): boolean => DAY.test(page.blocks[at]?.text ?? '');
  const grouped = lists.filter(({ items, headings, rows }) => {
    const isUndated = rows.every((row) => !row.some((piece) => DAY.test(piece)));
    const above = page.blocks[start(items[0]) - 1]?.nodes[0]?.parentElement ?? null;
    // A date in a row of its own, beside that row's other pieces, is no heading.
    const isBeside = above && above.getBoundingClientRect().bottom > (items[0]?.getBoundingClientRect().top ?? 0) + 2;
    return headings.length === 0 && isUndated && isDay(start(items[0]) - 1) && !isBeside;
  });
  const [groups = []] = Array.from(Map.groupBy(grouped, ({ items }) => likeness(items[0] as Element)).values()).sort(
    (a, b) => b.length - a.length,
  );
  const items = groups.flatMap((group) => group.items).sort((a, b) => start(a) - start(b));
  if (items.length < 2) return lists;
  let day = '';
  const rows = items.slice(0, MAX_TABLE_ROWS).map((item) => {
    if (isDay(start(item) - 1)) day = page.blocks[start(item) - 1]?.text ?? '';
    return [day, ...blocksIn(page, item).map((block) => block.text)];
  });
  const overlaps = (outer: Element): boolean => items.some((item) => outer.contains(item) || item.contains(outer));
  const title = headingBefore(page, start(items[0]) - 1);
  return [{ title, headings: [], rows, items }, ...lists.filter((other) => !other.items.some(overlaps))];
}

/** Gives the place of an element in its nearest row. A row that only lays out other rows or whole sections is none. */
export function placesIn(frame: string, listRows: Set<Element>): (element: Element | null) => Place | undefined {
  const rows = new Map<Element, { row: string; cells: Element[] } | undefined>();
  return (element) => {
    const holder = closest(element, (at) => listRows.has(at) || at.matches(ROW));
    if (!holder) return undefined;
    if (!rows.has(holder)) {
      const cells = Array.from(listRows.has(holder) ? holder.children : holder.querySelectorAll(CELL));
      const laysOut =
        holder.querySelector(`${ROW}, form :is(select, input:not([type=hidden], [type=submit]))`) !== null;
      rows.set(holder, laysOut ? undefined : { row: `${frame}r${String(rows.size)}`, cells });
    }
    const known = rows.get(holder);
    const column = known?.cells.findIndex((cell) => cell.contains(element)) ?? -1;
    return known && { row: known.row, column: column < 0 ? undefined : column };
  };
}

/** `listRows` are the elements that serve as rows without being marked up as such. */
export function readTables(page: PageSurvey): { tables: PageTable[]; listRows: Set<Element> } {
  joinSums(page);
  const listRows = new Set<Element>();
  const containers = Array.from(page.spans.keys());
  const tables = containers
    .filter((element) => element.matches('table, [role=table], [role=grid]'))
    .map((table) => dataTable(page, table));
  const lists = containers.flatMap((element) => list(page, element, listRows) ?? []);
  const plain = withDays(page, lists).map(({ title, headings, rows }) => ({ title, headings, rows }));
  return { tables: [...tables.filter((table) => table !== undefined), ...plain], listRows };
}
