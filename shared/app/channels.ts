import { z } from 'zod';
import { cardSchema, messageSchema } from './conversation.ts';
import { t } from '../language.ts';
import { taskSchema, type Via } from '../tasks/tasks.ts';

const PORT_RANGE = { error: () => t`A port is a number from 1024 to 65535.` };
export const portSchema = z.number().int(PORT_RANGE).min(1024, PORT_RANGE).max(65_535, PORT_RANGE);

export const listenerSchema = z.object({ on: z.boolean(), port: portSchema });
export type Listener = z.infer<typeof listenerSchema>;

const credential = z
  .string()
  .trim()
  .regex(/^[!-~]{8,1024}$/, { error: () => t`Each secret needs at least 8 characters, with no spaces.` });

export const whatsAppAccountSchema = z.object({
  phoneNumberId: z
    .string()
    .trim()
    .regex(/^\d{5,30}$/, {
      error: () => t`The phone number ID is a row of digits from Meta’s dashboard, not the phone number.`,
    }),
  accessToken: credential,
  appSecret: credential,
  verifyToken: credential,
});
export type WhatsAppAccount = z.infer<typeof whatsAppAccountSchema>;

export const channelSettingsSchema = z.object({ api: listenerSchema, whatsapp: listenerSchema });
export type ChannelSettings = z.infer<typeof channelSettingsSchema>;

export const DEFAULT_CHANNEL_SETTINGS: ChannelSettings = {
  api: { on: false, port: 7391 },
  whatsapp: { on: false, port: 7392 },
};

/** The one WhatsApp user who is listened to. Meta may name them by a phone number, a business-scoped id, or both. */
export const pairedSenderSchema = z.object({
  /** New with each pairing, so that a later sender inherits no tasks. */
  pairingId: z.string(),
  phone: z.string().optional(),
  userId: z.string().optional(),
  /** Meta's time for their latest message, in milliseconds. It orders messages, and opens the 24-hour window. */
  lastWroteAt: z.number(),
});
export type PairedSender = z.infer<typeof pairedSenderSchema>;

export interface ListenerState extends Listener {
  listening: boolean;
  /** Why it is on and yet not working. */
  problem: string | null;
}

/** What Settings shows. It holds no secret. */
export interface ChannelsState {
  api: ListenerState & { accessFile: string };
  whatsapp: ListenerState & {
    phoneNumberId: string | null;
    /** The last characters of the paired number or id. */
    senderEnding: string | null;
    pairing: { code: string } | 'expired' | 'too-many-tries' | null;
  };
}

export const remoteMessageSchema = messageSchema
  .pick({ id: true, at: true, taskId: true, text: true, tone: true })
  .extend({ card: cardSchema.optional() });
export type RemoteMessage = z.infer<typeof remoteMessageSchema>;

/** A task as the one who started it from outside may see it. */
export const remoteTaskSchema = taskSchema.omit({ outside: true, siteId: true, request: true }).extend({
  /** Shared by all the tasks that one command led to. */
  commandId: z.string(),
  /** `id` is that of the message that asks it. One that is `desktopOnly` cannot be answered from outside. */
  question: z.object({ id: z.number().int(), desktopOnly: z.boolean() }).optional(),
  messages: z.array(remoteMessageSchema),
});
export type RemoteTask = z.infer<typeof remoteTaskSchema>;

export const remoteReplySchema = z.object({
  result: z.enum(['started', 'answered', 'stopped', 'nothing']),
  commandId: z.string(),
  taskIds: z.array(z.string()),
  /** What FinPilot said at once. */
  said: z.array(z.string()),
});
export type RemoteReply = z.infer<typeof remoteReplySchema>;

const aboutTask = { taskId: z.string(), commandId: z.string() };

export const remoteEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('state'), ...aboutTask, title: z.string(), state: taskSchema.shape.state }),
  z.object({ type: z.literal('step'), ...aboutTask, summary: z.string() }),
  z.object({
    type: z.literal('message'),
    ...aboutTask,
    message: remoteMessageSchema,
    /** Set while this message waits for the user: where they can answer it. */
    answerAt: z.enum(['anywhere', 'desktop']).optional(),
  }),
]);
export type RemoteEvent = z.infer<typeof remoteEventSchema>;

/** The label on a message that was not typed at the desktop. */
export function viaLabel(via: Via): string {
  return via === 'api' ? t`From the local API` : t`From WhatsApp`;
}

/** For the audit trail, which is in English. */
export const THROUGH: Record<Via, string> = { api: 'through the local API', whatsapp: 'through WhatsApp' };
