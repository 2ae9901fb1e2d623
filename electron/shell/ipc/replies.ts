import type { z } from 'zod';
import { t } from '../../../shared/language.ts';

type AnyReply = { ok: true; value: unknown } | { ok: false; message: string };

export function refusal(message: string): AnyReply {
  return { ok: false, message };
}

/** Checks the payload, runs the handler, and turns any failure into words. */
export async function reply(
  schema: z.ZodType,
  payload: unknown,
  handler: (payload: unknown) => unknown,
  onError: (error: unknown) => void,
): Promise<AnyReply> {
  const parsed = schema.safeParse(payload);
  if (!parsed.success) return refusal(t`FinPilot could not accept that. ${parsed.error.issues[0]?.message ?? ''}`);
  try {
    return { ok: true, value: await handler(parsed.data) };
  } catch (error) {
    if (isForPeople(error)) return refusal(error.message);
    onError(error);
    return refusal(t`Something went wrong inside FinPilot: ${error instanceof Error ? error.message : String(error)}`);
  }
}

/** A refusal is an ordinary Error, and may quote the user, so it is not logged. These others are faults. */
function isForPeople(error: unknown): error is Error {
  return error instanceof Error && !/^(Type|Range|Reference|Syntax|Zod|Sqlite)Error$/.test(error.name);
}
