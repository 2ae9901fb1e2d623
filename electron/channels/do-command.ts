import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { MAX_MESSAGE_LENGTH } from '../../shared/app/conversation.ts';
import type { TaskState } from '../../shared/tasks/tasks.ts';
import { plainText } from '../../shared/text.ts';
import { ApiClient, ApiRefusal, findAccess } from './api/client.ts';
import { Following, type Terminal } from './api/following.ts';

const DONE = 0;
const NOT_DONE = 1;
const UNCONFIRMED = 3;

export interface Surroundings {
  env: NodeJS.ProcessEnv;
  out: (line: string) => void;
  /** Where progress goes when standard output is for JSON. */
  aside: (line: string) => void;
  ask: Terminal['ask'];
  /** Ctrl-C. */
  interrupted: AbortSignal;
}

type Ending = { status: number } | { refusal: string };

/** A task that was not seen to end may yet move money, so a script must not take it for "not done". */
function statusFor(states: TaskState[]): number {
  if (states.length > 0 && states.every((state) => state === 'COMPLETED')) return DONE;
  return states.every((state) => ['COMPLETED', 'CANCELLED', 'FAILED'].includes(state)) ? NOT_DONE : UNCONFIRMED;
}

async function standardInput(): Promise<string> {
  let text = '';
  for await (const chunk of process.stdin.setEncoding('utf8')) {
    text += String(chunk);
    if (text.length > MAX_MESSAGE_LENGTH) break;
  }
  return text;
}

async function readArguments(args: string[]): Promise<{ text: string; json: boolean }> {
  const { values, positionals } = parseArgs({ args, options: { json: { type: 'boolean' } }, allowPositionals: true });
  const text = positionals.join(' ') === '-' ? await standardInput() : positionals.join(' ');
  if (plainText(text) === '') throw new Error('do needs a request, as in: finpilot do "Pay my electricity bill".');
  if (text.length > MAX_MESSAGE_LENGTH) throw new Error(`The request is over ${MAX_MESSAGE_LENGTH} characters.`);
  return { text, json: values.json === true };
}

/** `finpilot do`. It speaks only to the local API, and never opens the store. */
export async function runDo(args: string[], { env, out, aside, ask, interrupted }: Surroundings): Promise<Ending> {
  let sent = false;
  let events: { close: () => void } | undefined;
  try {
    const { text, json } = await readArguments(args);
    const client = new ApiClient(findAccess(env));
    const print = json ? aside : out;
    const following = new Following(client, { print, ask });
    events = await client.listen(
      (event) => following.hear(event),
      () => following.lose(),
    );
    if (interrupted.aborted) return { status: NOT_DONE };
    sent = true;
    const reply = await client.command(text);
    following.adopt(reply);
    onAbort(interrupted, () => void following.reject());

    const tasks = await following.end();
    const status = reply.result === 'stopped' ? DONE : statusFor(following.states);
    if (reply.result === 'stopped') print('Stopped.');
    if (status === UNCONFIRMED)
      print('How this ends is not yet known. Look at FinPilot’s History before you ask for it again.');
    if (json) out(JSON.stringify({ status, said: reply.said, tasks: tasks ?? null }));
    return { status };
  } catch (error) {
    if (!sent || error instanceof ApiRefusal) return { refusal: (error as Error).message };
    aside('FinPilot did not answer, and may have taken the request. Look at its History before you ask again.');
    return { status: UNCONFIRMED };
  } finally {
    events?.close();
  }
}

function onAbort(signal: AbortSignal, listener: () => void): void {
  if (signal.aborted) listener();
  else signal.addEventListener('abort', listener);
}

/** The terminal stays in its usual mode, so that Ctrl-C is a signal here too. */
function askAtTerminal(signal: AbortSignal): Promise<string | undefined> {
  process.stderr.write('> ');
  const lines = createInterface({ input: process.stdin, terminal: false, signal });
  return new Promise((resolve) => {
    lines.on('close', () => resolve(undefined));
    lines.on('line', (line) => {
      resolve(line);
      lines.close();
    });
  });
}

export function doCommand(args: string[]): Promise<Ending> {
  const interruption = new AbortController();
  // If the output is closed early, the process ends with this, and not with "done".
  process.exitCode = UNCONFIRMED;
  // Once only: a second Ctrl-C ends the command as usual, and leaves the task to the desktop.
  process.once('SIGINT', () => interruption.abort());
  return runDo(args, {
    env: process.env,
    out: (line) => void process.stdout.write(`${line}\n`),
    aside: (line) => void process.stderr.write(`${line}\n`),
    ask: process.stdin.isTTY ? askAtTerminal : undefined,
    interrupted: interruption.signal,
  });
}
