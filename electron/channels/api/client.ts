import { request, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { text as readText } from 'node:stream/consumers';
import { z } from 'zod';
import {
  remoteEventSchema,
  remoteReplySchema,
  remoteTaskSchema,
  type RemoteEvent,
  type RemoteReply,
  type RemoteTask,
} from '../../../shared/app/channels.ts';
import { parseJson } from '../../../shared/json.ts';
import { dataFolder, readAccess, type Access } from './access-file.ts';

/** Well over the gap between an event stream's heartbeats. */
const SILENCE_MS = 90_000;
const OFF =
  'FinPilot’s local API is not on. Open FinPilot, unlock it, and turn the API on in Settings, under “Local API”.';

const refusalSchema = z.object({ message: z.string() });

/** The API answered, and said no. Any other failure leaves open whether the request was acted on. */
export class ApiRefusal extends Error {}

/** Throws a message for people. */
export function findAccess(env: NodeJS.ProcessEnv): Access {
  const { FINPILOT_API_URL: url, FINPILOT_API_TOKEN: token } = env;
  if (!url !== !token) throw new Error('Set both FINPILOT_API_URL and FINPILOT_API_TOKEN, or neither.');
  const access = url && token ? { url, token } : readAccess(dataFolder(env));
  if (!access) throw new Error(OFF);
  const address = URL.parse(access.url);
  if (address?.protocol !== 'http:' || !['127.0.0.1', 'localhost'].includes(address.hostname))
    throw new Error('The API’s address must be like http://127.0.0.1:7391. The token is sent nowhere else.');
  return access;
}

/** On `node:http`, which, unlike `fetch`, lets a stream stay open for as long as a person takes. */
export class ApiClient {
  readonly #access: Access;

  constructor(access: Access) {
    this.#access = access;
  }

  command(text: string): Promise<RemoteReply> {
    return this.#json(remoteReplySchema, 'POST', '/command', { text });
  }

  answer(taskId: string, questionId: number, text: string): Promise<RemoteReply> {
    return this.#json(remoteReplySchema, 'POST', `/tasks/${taskId}/answer`, { text, questionId });
  }

  task(taskId: string): Promise<RemoteTask> {
    return this.#json(remoteTaskSchema, 'GET', `/tasks/${taskId}`);
  }

  reject(taskId: string): Promise<RemoteTask> {
    return this.#json(remoteTaskSchema, 'POST', `/tasks/${taskId}/reject`);
  }

  /** Resolves once the stream is open. `onEnd` is called when it is lost or closed. */
  async listen(onEvent: (event: RemoteEvent) => void, onEnd: () => void): Promise<{ close: () => void }> {
    const response = await this.#send('GET', '/events');
    response.on('close', onEnd);
    createInterface({ input: response })
      .on('error', () => response.destroy())
      .on('line', (line) => {
        const event = line.startsWith('data: ') ? eventIn(line.slice('data: '.length)) : undefined;
        if (event) onEvent(event);
      });
    return { close: () => void response.destroy() };
  }

  async #json<T>(schema: z.ZodType<T>, method: string, path: string, body?: object): Promise<T> {
    return schema.parse(JSON.parse(await readText(await this.#send(method, path, body))));
  }

  async #send(method: string, path: string, body?: object): Promise<IncomingMessage> {
    const { url, token } = this.#access;
    const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const sending = request(new URL(path, url), { method, headers, agent: false, timeout: SILENCE_MS }, resolve);
      sending.on('timeout', () => sending.destroy());
      sending.on('error', (cause) => reject(new Error(`Nothing answers at ${url}. ${OFF}`, { cause })));
      sending.end(body && JSON.stringify(body));
    });
    if (response.statusCode === 200) return response;
    const said = refusalSchema.safeParse(parseJson(await readText(response))).data?.message;
    throw new ApiRefusal(said ?? `What answers at ${url} is not FinPilot’s API.`);
  }
}

/** A newer app may send kinds of event that this command does not know. */
function eventIn(data: string): RemoteEvent | undefined {
  return remoteEventSchema.safeParse(parseJson(data)).data;
}
