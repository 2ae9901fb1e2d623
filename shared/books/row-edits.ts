// What the user changes in a statement whose rows do not add up to its own figures.
import { z } from 'zod';
import { t } from '../language.ts';
import { minorSchema } from '../money.ts';
import { MAX_FIGURE_MINOR, MAX_NARRATION_LENGTH } from './statements.ts';
import { plainText } from '../text.ts';

/** Of each kind, in one account's part of a file. */
export const MAX_EDITS = 2000;

export const typedRowSchema = z.object({
  date: z.iso.date({ error: () => t`Not a date.` }),
  description: z
    .string()
    .max(MAX_NARRATION_LENGTH, { error: () => t`Use at most ${MAX_NARRATION_LENGTH} characters.` })
    .refine((text) => plainText(text) !== '', { error: () => t`Say what it was.` }),
  amountMinor: z
    .number({ error: () => t`Not an amount.` })
    .refine((amount) => amount !== 0, { error: () => t`It cannot be 0.` })
    .refine((amount) => Math.abs(amount) < MAX_FIGURE_MINOR, { error: () => t`Too large.` })
    .pipe(minorSchema),
});
export type TypedRow = z.infer<typeof typedRowSchema>;

const index = z.number().int().min(0);

/** `row` is an index in the statement's rows as they were read, and `line` one in its printed lines. */
export const rowEditsSchema = z.object({
  leftOut: z.array(index).max(MAX_EDITS),
  corrected: z.array(typedRowSchema.extend({ row: index })).max(MAX_EDITS),
  /** With no line, it was typed from nothing. */
  added: z.array(typedRowSchema.extend({ line: index.optional() })).max(MAX_EDITS),
});
export type RowEdits = z.infer<typeof rowEditsSchema>;

export const NO_EDITS: RowEdits = { leftOut: [], corrected: [], added: [] };

export function countEdits({ leftOut, corrected, added }: RowEdits): number {
  return leftOut.length + corrected.length + added.length;
}
