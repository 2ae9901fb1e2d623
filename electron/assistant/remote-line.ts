import type { RemoteEvent, RemoteMessage, RemoteReply, RemoteTask } from '../../shared/app/channels.ts';
import type { Message } from '../../shared/app/conversation.ts';
import { DAY_MS } from '../../shared/dates.ts';
import { modeSchema } from '../../shared/banks/mode.ts';
import { taskStateSchema, type AuditRecord, type Caller, type Task } from '../../shared/tasks/tasks.ts';
import type { Store } from '../store/store.ts';
import { UNFINISHED } from '../tasks/queue/states.ts';
import { scamIn } from './reading/scams.ts';
import { belongsTo, type Remote } from './remote.ts';

const RECENT_MS = DAY_MS;
const MAX_LISTED = 100;

export interface LineParts {
  store: Store;
  /** That of the open bank. There is none while a bank is opening, or has failed to. */
  remote: () => Remote | undefined;
  onError: (error: unknown) => void;
}

export class NoBankOpen extends Error {
  constructor() {
    super('No bank is open in FinPilot at the moment. Try again shortly, or look at the desktop.');
  }
}

function outward({ id, at, taskId, text, tone, card }: Message): RemoteMessage {
  return { id, at, taskId, text, tone, card };
}

/** All that one outside caller can do and see. Another's task looks the same as one that does not exist. */
export class RemoteLine {
  readonly #parts: LineParts;
  readonly #caller: Caller;

  constructor(parts: LineParts, caller: Caller) {
    this.#parts = parts;
    this.#caller = caller;
  }

  /** Throws `NoBankOpen` if a command could not be taken now. */
  checkReady(): void {
    this.#remote();
  }

  send(text: string, how?: { answering: boolean }): RemoteReply {
    return this.#remote().send(this.#caller, text, how);
  }

  /** The warning, if a stranger's words that the caller has passed on look like a scam. They are never acted on. */
  warnOf(text: string): string[] {
    return scamIn(text) ? this.#remote().send(this.#caller, text, { forwarded: true }).said : [];
  }

  /** False if it is too late. */
  cancel(taskId: string): boolean {
    return this.#remote().cancel(this.#caller, taskId);
  }

  task(taskId: string): RemoteTask | undefined {
    return this.#shown(this.#parts.store.tasks.get(taskId))[0];
  }

  /** Those of the last day, and any older that are still open. Oldest first. */
  tasks(): RemoteTask[] {
    const { tasks } = this.#parts.store;
    const since = new Date(Date.now() - RECENT_MS).toISOString();
    const found = [
      ...tasks.inStates([...UNFINISHED, 'UNCONFIRMED']),
      ...modeSchema.options.flatMap((mode) => tasks.since(mode, since)),
    ].filter((task) => belongsTo(this.#caller, task));
    return [...new Map(found.map((task) => [task.id, task])).values()]
      .sort((a, b) => a.createdAt.localeCompare(b.createdAt))
      .slice(-MAX_LISTED)
      .flatMap((task) => this.#shown(task));
  }

  audit(taskId: string): AuditRecord[] | undefined {
    const { tasks, audit } = this.#parts.store;
    return belongsTo(this.#caller, tasks.get(taskId)) ? audit.forTask(taskId) : undefined;
  }

  watch(listener: (event: RemoteEvent) => void): Disposable {
    const { store, remote, onError } = this.#parts;
    const watching = new DisposableStack();
    // Not at once: a question is stored a moment before it is open, and a listener must not run inside a task's step.
    const tell = (taskId: string | undefined, eventFor: (task: Task) => EventBody | undefined): void => {
      if (taskId === undefined) return;
      Promise.resolve()
        .then(() => {
          const task = watching.disposed ? undefined : store.tasks.get(taskId);
          if (!belongsTo(this.#caller, task)) return;
          const event = eventFor(task);
          if (event) listener({ ...event, taskId, commandId: task.outside.commandId });
        })
        .catch(onError);
    };
    watching.use(store.audit.appended.listen((record) => tell(record.taskId, (task) => progressIn(record, task))));
    watching.use(
      store.messages.added.listen((message) =>
        tell(message.taskId, ({ id }) => {
          const question = remote()?.questionOf(id);
          const asks = question?.id === message.id ? question : undefined;
          const atDesktop = asks?.desktopOnly ?? message.card?.kind === 'handover';
          return { type: 'message', message: outward(message), answerAt: atDesktop ? 'desktop' : asks && 'anywhere' };
        }),
      ),
    );
    return watching;
  }

  #remote(): Remote {
    const remote = this.#parts.remote();
    if (!remote) throw new NoBankOpen();
    return remote;
  }

  #shown(task: Task | undefined): RemoteTask[] {
    if (!belongsTo(this.#caller, task)) return [];
    const { outside, siteId, request, ...shown } = task;
    const question = this.#parts.remote()?.questionOf(task.id);
    const messages = this.#parts.store.messages.forTask(task.id).map(outward);
    return [{ ...shown, commandId: outside.commandId, question, messages }];
  }
}

type EventBody<Event = RemoteEvent> = Event extends RemoteEvent ? Omit<Event, 'taskId' | 'commandId'> : never;

function progressIn({ kind, summary, detail }: AuditRecord, { title }: Task): EventBody | undefined {
  if (kind === 'command') return { type: 'state', title, state: 'PENDING' };
  if (kind === 'state') return { type: 'state', title, state: taskStateSchema.parse(detail.to) };
  return kind === 'step' ? { type: 'step', summary } : undefined;
}
