import type { RemoteEvent, RemoteMessage, RemoteReply, RemoteTask } from '../../../shared/app/channels.ts';
import type { TaskState } from '../../../shared/tasks/tasks.ts';
import { plainText } from '../../../shared/text.ts';
import { UNFINISHED } from '../../tasks/queue/states.ts';
import { messageText } from '../message-text.ts';
import { ApiRefusal, type ApiClient } from './client.ts';

/** FinPilot looks at the bank's history as soon as a payment is in doubt, which often settles it. */
const FIRST_LOOK_MS = 15_000;

export interface Terminal {
  print: (line: string) => void;
  /** Absent where nobody is there to answer. Gives nothing if the input ends or the signal aborts. */
  ask?: (signal: AbortSignal) => Promise<string | undefined>;
}

/** Follows the tasks of one command, and those that they lead to, until nothing more will happen soon. */
export class Following {
  readonly #client: ApiClient;
  readonly #terminal: Terminal;
  readonly #commandIds = new Set<string>();
  readonly #states = new Map<string, TaskState>();
  readonly #printed = new Set<number>();
  /** Events can overtake the reply that says whose they are. */
  #early: RemoteEvent[] | undefined = [];
  #asking: AbortController | undefined;
  #rejecting = false;
  #grace: NodeJS.Timeout | undefined;
  #finish: () => void = () => undefined;
  readonly #over = new Promise<void>((resolve) => (this.#finish = resolve));

  constructor(client: ApiClient, terminal: Terminal) {
    this.#client = client;
    this.#terminal = terminal;
  }

  /** As last heard. */
  get states(): TaskState[] {
    return [...this.#states.values()];
  }

  hear(event: RemoteEvent): void {
    if (this.#early) this.#early.push(event);
    else if (this.#commandIds.has(event.commandId)) this.#take(event);
  }

  lose(): void {
    this.#finish();
  }

  adopt({ commandId, taskIds, said, result }: RemoteReply): void {
    const early = this.#early ?? [];
    this.#early = undefined;
    this.#commandIds.add(commandId);
    for (const id of taskIds) if (!this.#states.has(id)) this.#states.set(id, 'PENDING');
    if (result === 'nothing') for (const text of said) this.#terminal.print(plainText(text));
    for (const event of early) this.hear(event);
    this.#judge();
  }

  /** The last first, so that none begins because the one before it has ended. */
  async reject(): Promise<void> {
    this.#rejecting = true;
    for (const [id, state] of [...this.#states].reverse()) if (UNFINISHED.includes(state)) await this.#reject(id);
  }

  /** How each task stands at the end, or nothing if FinPilot can no longer be asked. */
  async end(): Promise<RemoteTask[] | undefined> {
    await this.#over;
    clearTimeout(this.#grace);
    this.#asking?.abort();
    const tasks = await Promise.all([...this.#states.keys()].map((id) => this.#client.task(id))).catch(() => undefined);
    for (const { id, state, messages } of tasks ?? []) {
      this.#states.set(id, state);
      for (const message of messages) this.#show(message);
    }
    return tasks;
  }

  #take(event: RemoteEvent): void {
    const { print } = this.#terminal;
    if (event.type === 'step') print(`  ${plainText(event.summary)}`);
    else if (event.type === 'message') {
      this.#show(event.message);
      if (event.answerAt === 'anywhere' && this.#terminal.ask) void this.#answer(event.taskId, event.message.id);
      else if (event.answerAt) print('Waiting for you on your desktop.');
    } else {
      this.#states.set(event.taskId, event.state);
      if (event.state !== 'NEEDS_USER' && event.state !== 'PENDING') this.#asking?.abort();
      if (event.state === 'PENDING' && this.#rejecting) void this.#reject(event.taskId);
      if (event.state === 'PENDING') print(`Received: ${plainText(event.title)}`);
      if (event.state === 'COMMITTING') print('Approved. Sending it to the bank.');
      if (event.state === 'AWAITING_APPROVAL')
        print(`${plainText(event.title)}: approve on your desktop, or press Ctrl-C to reject.`);
      this.#judge();
    }
  }

  #judge(): void {
    const { states } = this;
    const open = states.filter((state) => UNFINISHED.includes(state));
    clearTimeout(this.#grace);
    if (this.#early) return;
    // Tasks behind an unconfirmed one are held back, perhaps for hours.
    if (states.includes('UNCONFIRMED') && open.every((state) => state === 'PENDING'))
      this.#grace = setTimeout(this.#finish, FIRST_LOOK_MS);
    else if (open.length === 0) this.#finish();
  }

  #show(message: RemoteMessage): void {
    if (this.#printed.has(message.id)) return;
    this.#printed.add(message.id);
    const { body, reference } = messageText(message);
    for (const text of [body, reference]) if (text) this.#terminal.print(text);
  }

  async #answer(taskId: string, questionId: number): Promise<void> {
    this.#asking?.abort();
    const { signal } = (this.#asking = new AbortController());
    const text = await this.#terminal.ask?.(signal);
    if (signal.aborted) return;
    if (text === undefined) {
      this.#terminal.print('Waiting for you on your desktop.');
      return;
    }
    this.#early = [];
    const reply = await this.#client.answer(taskId, questionId, text).catch((error: unknown) => ({
      result: 'nothing' as const,
      commandId: '',
      taskIds: [],
      said: [(error as Error).message],
    }));
    this.adopt(reply);
    const now = reply.result === 'nothing' ? await this.#client.task(taskId).catch(() => undefined) : undefined;
    if (now?.question?.id === questionId) await this.#answer(taskId, questionId);
  }

  async #reject(taskId: string): Promise<void> {
    await this.#client.reject(taskId).catch((error: unknown) => {
      if (error instanceof ApiRefusal) this.#terminal.print(plainText(error.message));
    });
  }
}
