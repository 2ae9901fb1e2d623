import type { MismatchView } from '../../../../shared/books/books.ts';
import { addDays, daysBetween } from '../../../../shared/dates.ts';
import { typedRowSchema, type TypedRow } from '../../../../shared/books/row-edits.ts';
import { t } from '../../../../shared/language.ts';
import { readDate } from '../../../../shared/text/dates.ts';
import { readFigure } from '../../../../shared/text/figures.ts';

/** A row as it stands in the editor's fields. */
export interface RowDraft {
  date: string;
  description: string;
  amount: string;
  direction: 'out' | 'in';
}

export type RowFaults = Partial<Record<keyof TypedRow, string>>;

/** The day comes first, and a date with no year takes the statement's. */
export function readDraft(draft: RowDraft, { from, to }: MismatchView['dates']): { row?: TypedRow; faults: RowFaults } {
  const date = readDate(draft.date, addDays(from, Math.floor(daysBetween(from, to) / 2)))?.dayFirst;
  const figure = readFigure(draft.amount);
  const size = figure?.misgrouped ? undefined : figure?.['.'];
  const sign = draft.direction === 'out' ? -1 : 1;
  const amountMinor = size !== undefined && Number.isInteger(size) ? sign * size : undefined;
  const { data, error } = typedRowSchema.safeParse({ date, description: draft.description.trim(), amountMinor });

  const faults: RowFaults = {};
  for (const { path, message } of error?.issues ?? []) faults[path[0] as keyof TypedRow] ??= message;
  if (date !== undefined && (date < from || date > to)) faults.date = t`Far outside this statement.`;
  if ((figure?.mark ?? figure?.sign ?? sign) !== sign) faults.amountMinor = t`Its sign is not the direction’s.`;
  return { row: Object.keys(faults).length === 0 ? data : undefined, faults };
}
