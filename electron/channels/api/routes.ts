import { createHash } from 'node:crypto';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { z } from 'zod';
import { remoteReplySchema, type RemoteReply, type RemoteTask } from '../../../shared/app/channels.ts';
import { MAX_MESSAGE_LENGTH } from '../../../shared/app/conversation.ts';
import { RateLimit } from '../../../shared/rate-limit.ts';
import { plainText } from '../../../shared/text.ts';
import { mayHoldCode } from '../../../shared/privacy/stated-secrets.ts';
import { fold } from '../../../shared/text/spans.ts';
import { NoBankOpen, type RemoteLine } from '../../assistant/remote-line.ts';
import { maskSecrets } from '../../store/redact.ts';
import { StoreError, type Store } from '../../store/store.ts';
import { UNFINISHED } from '../../tasks/queue/states.ts';
import type { EventStreams } from './event-streams.ts';
import { admission, jsonBody, Refusal, withinRate } from './guards.ts';

/** Room for the longest message with every character escaped. */
const MAX_BODY_BYTES = 32 * 1024;
const COMMANDS_PER_MINUTE = 60;
const ENDING_MS = 5000;

const SHAPE = 'The body must be like {"text": "Pay my electricity bill"}.';
const words = z
  .string(SHAPE)
  .max(MAX_MESSAGE_LENGTH, `The text is over ${MAX_MESSAGE_LENGTH} characters.`)
  .refine((text) => plainText(text) !== '', 'The text is empty.');
const commandSchema = z
  .object({ text: words.optional(), command: words.optional() }, SHAPE)
  .transform(({ text, command }) => text ?? command)
  .pipe(z.string(SHAPE));
const answerSchema = z.object({ text: words, questionId: z.number().int().optional() }, SHAPE);
const rememberedSchema = z.object({ digest: z.string(), reply: remoteReplySchema });

interface Parts {
  port: number;
  token: string;
  store: Store;
  line: RemoteLine;
  streams: EventStreams;
  onError: (error: unknown) => void;
}

/** No route approves, settles or changes a setting, and `RemoteLine` has no way to. */
export function apiRoutes({ port, token, store, line, streams, onError }: Parts): Hono {
  const commands = new RateLimit(COMMANDS_PER_MINUTE);
  const taskAt = (id: string): RemoteTask => line.task(id) ?? noSuchTask();
  const tooLarge = (): never => {
    throw new Refusal(413, 'too_large', `The body is over ${MAX_BODY_BYTES} bytes.`);
  };

  const app = new Hono();
  app.use(admission(port, token), bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge }));

  app.post('/command', async (c) => {
    const text = await jsonBody(c, commandSchema);
    const key = c.req.header('idempotency-key');
    const earlier = key === undefined ? undefined : earlierReply(store, key, text);
    if (earlier) return c.json(earlier, 200, { 'Idempotent-Replayed': 'true' });
    withinRate(commands);
    line.checkReady();
    if (key !== undefined) store.channels.saveDelivery('api', key, null);
    const reply = line.send(text);
    if (key !== undefined)
      store.channels.saveDelivery('api', key, JSON.stringify({ digest: digestOf(text, reply), reply }));
    return c.json(reply);
  });

  app.get('/tasks', (c) => c.json({ tasks: line.tasks() }));
  app.get('/tasks/:id', (c) => c.json(taskAt(c.req.param('id'))));
  app.get('/tasks/:id/audit', (c) => c.json({ audit: line.audit(c.req.param('id')) ?? noSuchTask() }));

  app.post('/tasks/:id/answer', async (c) => {
    const { text, questionId } = await jsonBody(c, answerSchema);
    const { question } = taskAt(c.req.param('id'));
    if (!question || (questionId ?? question.id) !== question.id)
      throw new Refusal(409, 'no_question', 'That question is not open.');
    if (question.desktopOnly) throw new Refusal(409, 'desktop_only', 'That can be answered only on the desktop.');
    withinRate(commands);
    return c.json(line.send(text, { answering: true }));
  });

  app.post('/tasks/:id/reject', async (c) => {
    const { id, state } = taskAt(c.req.param('id'));
    if (state !== 'CANCELLED' && !(await cancel(line, id))) {
      const why = state === 'FAILED' || state === 'COMPLETED' ? 'The task has ended' : 'The bank may already have it';
      throw new Refusal(409, 'too_late', `${why}, so it is too late to reject it.`);
    }
    return c.json(taskAt(id));
  });

  app.get('/events', (c) =>
    // A HEAD request would take a stream's place and never let go of it.
    c.req.method === 'HEAD' ? c.body(null) : c.body(streams.open(), 200, { 'Content-Type': 'text/event-stream' }),
  );

  app.notFound((c) => {
    const message = 'There is no such route. Payments are approved only on the desktop.';
    return c.json({ error: 'no_such_route', message }, 404);
  });
  app.onError((error, c) => {
    const { status, code, message } = asRefusal(error, onError);
    return c.json({ error: code, message }, status, status === 429 ? { 'Retry-After': '60' } : {});
  });
  return app;
}

function noSuchTask(): never {
  throw new Refusal(404, 'no_such_task', 'This API has started no task with that id.');
}

function asRefusal(error: Error, onError: Parts['onError']): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof NoBankOpen) return new Refusal(503, 'not_ready', error.message);
  onError(error);
  return new Refusal(500, 'failed', error instanceof StoreError ? error.message : 'Something went wrong in FinPilot.');
}

/** Of the text without its secrets, since a short code could be worked out from its hash. */
function digestOf(text: string, { result }: RemoteReply): string {
  const masked = maskSecrets(text);
  // Words that did nothing may have been a code with no name beside it.
  const mayBeSecret = result === 'nothing' && (/^\S+$/.test(masked.trim()) || mayHoldCode(fold(masked).plain));
  return createHash('sha256')
    .update(mayBeSecret ? '' : masked)
    .digest('hex');
}

function earlierReply(store: Store, key: string, text: string): RemoteReply | undefined {
  if (!/^[ -~]{1,200}$/.test(key))
    throw new Refusal(400, 'bad_key', 'An Idempotency-Key is 1 to 200 printable ASCII characters.');
  const answer = store.channels.delivery('api', key)?.answer;
  if (answer === undefined) return undefined;
  if (answer === null)
    throw new Refusal(409, 'interrupted', 'That command was cut short. See GET /tasks before you send it anew.');
  const { digest, reply } = rememberedSchema.parse(JSON.parse(answer));
  if (digest !== digestOf(text, reply))
    throw new Refusal(422, 'key_reused', 'That Idempotency-Key was used for other text.');
  return reply;
}

/** Waits for the task to end, so that the answer shows how it did. False if it is too late. */
async function cancel(line: RemoteLine, taskId: string): Promise<boolean> {
  const ended = Promise.withResolvers<undefined>();
  using _watching = line.watch((event) => {
    if (event.type === 'state' && event.taskId === taskId && !UNFINISHED.includes(event.state))
      ended.resolve(undefined);
  });
  if (!line.cancel(taskId)) return false;
  const patience = setTimeout(ended.resolve, ENDING_MS, undefined);
  await ended.promise;
  clearTimeout(patience);
  return true;
}
