import { z } from 'zod';

/** Meta adds fields and kinds of event without notice, so an item that is not understood costs only itself. */
function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(z.unknown())
    .catch([])
    .transform((items) => items.flatMap((each) => item.safeParse(each).data ?? []));
}

const name = z.string().min(1).max(256);

const messageSchema = z.object({
  id: name,
  from: name.optional().catch(undefined),
  from_user_id: name.optional().catch(undefined),
  group_id: z.string().optional(),
  timestamp: z.coerce.number().int().positive(),
  type: z.string(),
  text: z.object({ body: z.string() }).optional(),
  context: z.object({ forwarded: z.boolean().optional(), frequently_forwarded: z.boolean().optional() }).optional(),
});

const changeSchema = z.object({
  field: z.literal('messages'),
  value: z.object({
    metadata: z.object({ phone_number_id: z.string() }),
    messages: listOf(messageSchema),
    statuses: listOf(z.object({ status: z.string(), errors: listOf(z.object({ code: z.number() })) })),
  }),
});

const payloadSchema = z.object({ entry: listOf(z.object({ changes: listOf(changeSchema) })) }).catch({ entry: [] });

export interface Incoming {
  id: string;
  phone: string | undefined;
  userId: string | undefined;
  sentAt: number;
  /** Absent for a picture, a voice note and the like. */
  text: string | undefined;
  forwarded: boolean;
}

export interface WhatsAppDelivery {
  /** Oldest first. */
  messages: Incoming[];
  /** Meta's codes for replies that it took and then could not deliver. */
  failures: (number | undefined)[];
}

/** What a webhook's body holds for this business number. Reactions and the like are no messages to FinPilot. */
export function readDelivery(body: unknown, phoneNumberId: string): WhatsAppDelivery {
  const values = payloadSchema
    .parse(body)
    .entry.flatMap(({ changes }) => changes.map(({ value }) => value))
    .filter(({ metadata }) => metadata.phone_number_id === phoneNumberId);
  return {
    messages: values
      .flatMap(({ messages }) => messages)
      .filter(({ type, group_id: group }) => group === undefined && type !== 'reaction' && type !== 'system')
      .map(({ id, from, from_user_id: userId, timestamp, type, text, context }) => ({
        id,
        phone: from,
        userId,
        sentAt: timestamp * 1000,
        text: type === 'text' ? text?.body : undefined,
        forwarded: context?.forwarded === true || context?.frequently_forwarded === true,
      }))
      .sort((a, b) => a.sentAt - b.sentAt),
    failures: values
      .flatMap(({ statuses }) => statuses)
      .filter(({ status }) => status === 'failed')
      .map(({ errors }) => errors[0]?.code),
  };
}
