import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { z } from 'zod';
import { Refusal } from '../core/refusal.ts';
import { SERVER_ERROR, type Visit } from './counter.ts';

export function describeFailure(error: Error): { status: ContentfulStatusCode; message: string } {
  if (error instanceof Refusal) return { status: 422, message: error.message };
  if (error instanceof HTTPException) return { status: error.status, message: error.message };
  console.error(error);
  return { status: 500, message: SERVER_ERROR };
}

export async function readJson<Schema extends z.ZodType>(c: Visit, schema: Schema): Promise<z.output<Schema>> {
  const body = await c.req.json().catch((cause: unknown) => {
    throw new HTTPException(400, { message: 'The request body is not JSON.', cause });
  });
  const parsed = schema.safeParse(body);
  if (!parsed.success) throw new HTTPException(400, { message: z.prettifyError(parsed.error) });
  return parsed.data;
}
