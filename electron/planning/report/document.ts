// A report with no format yet. Every string in it is plain text, which each format escapes for itself.

export interface ReportTable {
  kind: 'table';
  columns: { title: string; numeric?: boolean }[];
  /** The first cell names its row. */
  rows: { cells: string[]; total?: boolean }[];
}

export interface MonthlyAmount {
  month: number;
  minor: number;
}

export type Chart =
  | { kind: 'split'; parts: { name: string; minor: number }[] }
  | { kind: 'debts'; bars: { name: string; balanceMinor: number; aprPercent: number }[] }
  | { kind: 'curves'; curves: { name: string; points: MonthlyAmount[] }[] }
  | { kind: 'range'; points: { month: number; lowMinor: number; expectedMinor: number; highMinor: number }[] };

/** `lead` is set in bold before the text. */
export interface Passage {
  lead?: string;
  text: string;
}

export type Block =
  | { kind: 'heading'; level: 1 | 2 | 3; text: string }
  | ({ kind: 'paragraph' | 'notice' } & Passage)
  | { kind: 'list'; ordered: boolean; items: Passage[] }
  | ReportTable
  /** The table gives the chart's figures, and stands alone in a format that cannot draw. */
  | { kind: 'figure'; description: string; chart: Chart; table: ReportTable };

export interface Report {
  practice: boolean;
  blocks: Block[];
}

export function heading(level: 1 | 2 | 3, text: string): Block {
  return { kind: 'heading', level, text };
}

export function paragraph(text: string, lead?: string): Block {
  return { kind: 'paragraph', lead, text };
}

export function notice(text: string, lead?: string): Block {
  return { kind: 'notice', lead, text };
}

export function list(items: Passage[], ordered = false): Block {
  return { kind: 'list', ordered, items };
}

export function numeric(title: string): ReportTable['columns'][number] {
  return { title, numeric: true };
}

export function table(
  columns: (string | ReportTable['columns'][number])[],
  rows: (string[] | ReportTable['rows'][number])[],
): ReportTable {
  return {
    kind: 'table',
    columns: columns.map((column) => (typeof column === 'string' ? { title: column } : column)),
    rows: rows.map((row) => (Array.isArray(row) ? { cells: row } : row)),
  };
}

export function total(...cells: string[]): ReportTable['rows'][number] {
  return { cells, total: true };
}

export function figure(description: string, chart: Chart, figures: ReportTable): Block {
  return { kind: 'figure', description, chart, table: figures };
}
