import { z } from 'zod';
import { requestTypeSchema } from '../../../shared/tasks/requests.ts';
import { taskStateSchema, type AuditRecord } from '../../../shared/tasks/tasks.ts';

// No pattern can pick out a payee. So nothing is copied to a log because it looks harmless: it has to be a duration,
// or one of the words below.
const METHODS = ['profile', 'meaning', 'elimination', 'the model', 'its label', 'shown by you', 'saved sign-in'];
const TOOLS = ['click', 'type', 'select', 'key', 'scroll', 'wait', 'ask', 'find', 'done'];
const DECISIONS = ['approved', 'rejected', 'coached', 'expired', 'void', 'stands'];

const oneOf = (words: string[]): z.ZodType<string> =>
  z.string().transform((text) => words.find((word) => text.startsWith(word)) ?? 'other');
const orNothing = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> => schema.optional().catch(undefined);

const factsSchema = z.object({
  type: orNothing(requestTypeSchema),
  from: orNothing(taskStateSchema),
  to: orNothing(taskStateSchema),
  method: orNothing(oneOf(METHODS)),
  tool: orNothing(oneOf(TOOLS)),
  decision: orNothing(oneOf(DECISIONS)),
  ms: orNothing(z.number().transform(Math.round)),
});
export type SafeFacts = z.infer<typeof factsSchema>;

/** What may be said of an audit record outside the encrypted store. */
export function safeFacts({ detail }: AuditRecord): SafeFacts {
  return factsSchema.parse(detail);
}
