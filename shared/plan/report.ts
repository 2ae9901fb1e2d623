// A report with no format yet. Every string in it is plain text, which each format escapes for itself.
import type { Language } from '../language.ts';
import type { DebtCase, Growth, Mix, Payoff, Retirement, Ruling } from './parts.ts';

export interface Column {
  title: string;
  numeric?: boolean;
}

export type NamedFigure = [name: string, figure: string];

export interface ReportTable {
  kind: 'table';
  columns: Column[];
  /** The first cell names its row. */
  rows: { cells: string[]; total?: boolean }[];
}

/** What a picture is drawn from, on the screen and on paper. */
export type PlanChart =
  | { kind: 'split'; shares: NonNullable<Ruling['shares']> }
  | { kind: 'mix'; mix: Mix }
  | { kind: 'debts'; debts: DebtCase['debts'] }
  | { kind: 'payoff'; ruled: Payoff; others: NonNullable<DebtCase['payoffs']> }
  | { kind: 'growth'; growth: Growth; targetMinor: number | null }
  | { kind: 'retirement'; retirement: Retirement };

/** `lead` is set in bold before the text. */
export interface Passage {
  lead?: string;
  text: string;
}

export type Block =
  | { kind: 'heading'; level: 1 | 2 | 3; text: string }
  | ({ kind: 'paragraph' | 'notice' | 'warning' } & Passage)
  | { kind: 'list'; ordered: boolean; items: Passage[] }
  | { kind: 'figures'; figures: NamedFigure[] }
  | ReportTable
  /** The table gives the chart's figures, and stands alone in a format that cannot draw. */
  | { kind: 'figure'; description: string; chart: PlanChart; table: ReportTable };

export interface Report {
  language: Language;
  /** For the file's properties. */
  title: string;
  /** At the foot of each printed page. */
  footer: string;
  blocks: Block[];
}
