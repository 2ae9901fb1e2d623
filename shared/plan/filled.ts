// What the books last gave a plan. Where the plan differs from this, the difference is the user's, and a refill keeps it.
import { z } from 'zod';
import { draftSchema } from './inputs.ts';

const { shape } = draftSchema;

function listOf<Item extends z.ZodType>(
  item: Item,
): z.ZodArray<z.ZodObject<{ key: z.ZodString; name: z.ZodString; given: Item }>> {
  return z.array(z.object({ key: z.string(), name: z.string(), given: item }));
}

/** `name` is what the plan called it. One that the user has removed stays here, so that it is not added again. */
export interface FilledItem<Item> {
  key: string;
  name: string;
  given: Item;
}

const totalSchema = z.object({
  booksMinor: z.int(),
  /** What the user has typed beyond the books' figure, or short of it. */
  ownMinor: z.int(),
  /** What the plan holds if nothing has been typed since. */
  planMinor: z.int(),
  /** The accounts and holdings behind the books' figure. */
  sources: z.array(z.string()),
});
export type FilledTotal = z.infer<typeof totalSchema>;

/** What a move changed. It is laid over the books' figures until their statements reach its date. */
const madeMoveSchema = z.object({
  date: z.iso.date(),
  cashMinor: z.int(),
  investmentsMinor: z.int(),
  debts: z.array(z.object({ name: z.string(), paidMinor: z.int() })),
});
export type MoveEffects = z.infer<typeof madeMoveSchema>;

export const filledSchema = z.object({
  figures: draftSchema.pick({ status: true, incomeMinor: true, essentialsMinor: true, lifestyleMinor: true }),
  /** Null if it was the user's own from the start. */
  stability: z.int().nullable(),
  earners: listOf(shape.earners.element),
  sips: listOf(shape.sips.element),
  yearly: listOf(shape.yearly.element),
  oneOffs: listOf(shape.oneOffs.element),
  debts: listOf(shape.debts.element),
  /** By a debt's key: the last day of the statements that show its payments. */
  debtsUntil: z.record(z.string(), z.string()),
  /** Savings and the emergency fund together. */
  cash: totalSchema,
  investments: totalSchema,
  retirementFunds: totalSchema,
  moves: z.array(madeMoveSchema),
});
export type Filled = z.infer<typeof filledSchema>;
