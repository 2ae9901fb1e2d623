// What is the same however a PDF's tables are rebuilt: page numbers, repeated letterheads and the text around a table.
import type { GridRow } from '../grid.ts';
import { looksLikeTransaction } from './headings.ts';
import { looseRows } from './labels.ts';
import type { PdfLine } from './lines.ts';

/** Text outside a table, or a heading or a row with its cells. */
export type PagePart = { loose: PdfLine } | { line: PdfLine; cells: string[] };

const PAGE_NUMBER = /^(?:page(?: no)?\W*\d+(?: ?(?:of|\/) ?\d+)?|\d+ of \d+|\W*(?:continued?|contd)\W*)$/i;

export function withoutPageNumbers(lines: PdfLine[]): PdfLine[] {
  return lines
    .map((line) => ({
      ...line,
      phrases: line.phrases.filter(({ text }) => !PAGE_NUMBER.test(text) || line.phrases.length > 4),
    }))
    .filter(({ phrases }) => phrases.length > 0);
}

/** A letterhead or a footer is kept where it first appears, and dropped where later pages repeat it. */
function withoutFurniture(parts: PagePart[]): PagePart[] {
  const firstPage = new Map<string, number>();
  return parts.filter((part) => {
    if (!('loose' in part) || looksLikeTransaction(part.loose)) return true;
    const { y, page, phrases } = part.loose;
    const key = [Math.round(y), ...phrases.map(({ text }) => text)].join('\n');
    if (!firstPage.has(key)) firstPage.set(key, page);
    return firstPage.get(key) === page;
  });
}

export function gridRowsOf(parts: PagePart[]): GridRow[] {
  const rows: GridRow[] = [];
  const add = ({ page, number }: PdfLine, row: Omit<GridRow, 'where'>): void => {
    rows.push({ where: `page ${String(page)}, line ${String(number)}`, ...row });
  };
  const loose: PdfLine[] = [];
  const addLoose = (): void => {
    for (const { line, cells } of looseRows(loose.splice(0))) add(line, { cells, loose: true });
  };
  for (const part of withoutFurniture(parts)) {
    if ('loose' in part) {
      loose.push(part.loose);
      continue;
    }
    addLoose();
    add(part.line, { cells: part.cells });
  }
  addLoose();
  return rows;
}
