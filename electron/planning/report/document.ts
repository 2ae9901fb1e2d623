// Makes the blocks of a report.
import { t } from '../../../shared/language.ts';
import type { Point } from '../../../shared/plan/parts.ts';
import type { Block, PlanChart, Column, NamedFigure, Passage, ReportTable } from '../../../shared/plan/report.ts';
import type { PlanTable } from '../../../shared/plan/tables.ts';

export function heading(level: 1 | 2 | 3, text: string): Block {
  return { kind: 'heading', level, text };
}

export function paragraph(text: string, lead?: string): Block {
  return { kind: 'paragraph', lead, text };
}

export function notice(text: string, lead?: string): Block {
  return { kind: 'notice', lead, text };
}

export function warning(text: string, lead?: string): Block {
  return { kind: 'warning', lead, text };
}

export function list(items: Passage[], ordered = false): Block {
  return { kind: 'list', ordered, items };
}

export function passageOf({ title, text }: Point): Passage {
  return { lead: /[.?:।]$/.test(title) ? title : t`${title}.`, text };
}

/** A heading is left out if there is nothing under it. */
export function section(level: 2 | 3, title: string, blocks: Block[]): Block[] {
  const filled = blocks.filter(
    (block) => (block.kind !== 'list' || block.items.length > 0) && (block.kind !== 'table' || block.rows.length > 0),
  );
  return filled.length === 0 ? [] : [heading(level, title), ...filled];
}

export function numeric(title: string): Column {
  return { title, numeric: true };
}

export function table(columns: (string | Column)[], rows: (string[] | ReportTable['rows'][number])[]): ReportTable {
  return {
    kind: 'table',
    columns: columns.map((column) => (typeof column === 'string' ? { title: column } : column)),
    rows: rows.map((row) => (Array.isArray(row) ? { cells: row } : row)),
  };
}

/** One that the screen shows too. */
export function tableOf({ columns, rows }: PlanTable): ReportTable {
  return table(columns, rows);
}

export function total(...cells: string[]): ReportTable['rows'][number] {
  return { cells, total: true };
}

export function figure(description: string, chart: PlanChart, figures: ReportTable): Block {
  return { kind: 'figure', description, chart, table: figures };
}

/** A row of figures under their names. */
export function figuresOf(figures: NamedFigure[]): Block {
  return { kind: 'figures', figures };
}
