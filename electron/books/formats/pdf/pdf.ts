import { t } from '../../../../shared/language.ts';
import type { HoldingsReading } from '../../../../shared/books/holdings-files.ts';
import { StatementError, type Doubt } from '../../../../shared/books/statements.ts';
import type { Grid, GridRow } from '../grid.ts';
import { readConsolidated } from '../holdings/consolidated.ts';
import { headingsOf } from './headings.ts';
import { withoutPageNumbers } from './pages.ts';
import { plainRowsOfPages } from './plain-rows.ts';
import { rowsOfPages } from './rows.ts';
import { pdfText } from './text.ts';

/** A PDF's text as rows and columns, rebuilt from where it stands on the page. A statement of funds is read whole. */
export async function pdfGrid(
  bytes: Uint8Array,
  password?: string,
  onProgress?: (fraction: number) => void,
): Promise<Grid | Doubt | HoldingsReading> {
  const text = await pdfText(bytes, password, onProgress);
  if ('kind' in text) return text;
  const { pages, withoutText } = text;
  const remedy = t`Download the statement from your bank as CSV, Excel or a PDF with text.`;
  if (withoutText.length === pages.length) {
    throw new StatementError(t`This PDF is a scan or a picture, with no text to read. ${remedy}`);
  }
  if (!pages.some((lines) => lines.some(({ phrases }) => phrases.some((phrase) => /\d/.test(phrase.text))))) {
    throw new StatementError(t`This PDF has no figures that can be read as text. ${remedy}`);
  }
  const funds = readConsolidated(pages);
  if (funds) return funds;
  const unread = withoutText.length > 1 ? t`pages ${withoutText.join(', ')}` : t`page ${withoutText.join()}`;
  const warnings = withoutText.length > 0 ? [t`There is no text on ${unread}, so nothing was read from there.`] : [];
  const lines = pages.map(withoutPageNumbers);
  const gridOf = (rows: GridRow[] | undefined): Grid | undefined => rows && { rows, warnings, paged: true };
  const inColumns: Grid = { rows: rowsOfPages(lines), warnings, paged: true };
  const byLines = (): Grid | undefined => gridOf(plainRowsOfPages(lines));
  // With no headings to place the columns, whole lines are the better first guess.
  const first = lines.some((page) => headingsOf(page).length > 0) ? undefined : byLines();
  return first ? { ...first, otherReading: () => inColumns } : { ...inColumns, otherReading: byLines };
}
