import { randomUUID } from 'node:crypto';
import type { Message } from '../../../shared/app/conversation.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { AuditRecord, TaskState } from '../../../shared/tasks/tasks.ts';
import type { ModelCall } from '../../models/ledger.ts';
import { openLog, type Logger } from '../log.ts';
import type { Store } from '../store.ts';
import { safeFacts, type SafeFacts } from './safe-facts.ts';
import { dollars, isFailure, LogTally } from './tally.ts';

const IDLE_MS = 2 * 60_000;

const WORKING = new Set<TaskState>(['PLANNING', 'EXECUTING', 'COMMITTING']);
const ENDED = new Set<TaskState>(['COMPLETED', 'CANCELLED', 'FAILED', 'UNCONFIRMED']);

/** Where something happened. A test of a connection has no mode. */
interface Scope {
  mode: Mode | null;
  taskId?: string | null;
}

/** A question to the model, from its asking to its end, with all the calls and waits that it took. */
export interface AgentTurn extends Scope {
  agent: string;
  ms: number;
  outcome: string;
}

interface Conversation {
  id: string;
  mode: Mode | null;
  startedAt: number;
  lastAt: number;
  counts: { messages: number; tasks: number; errors: number };
  tally: LogTally;
}

interface OpenTask {
  type: string;
  startedAt: number;
  state: TaskState;
  stateSince: number;
  workingMs: number;
  tally: LogTally;
}

/**
 * The main, cost, error and debug logs of one store. They are not encrypted, so they get ids, kinds, counts, sizes and
 * timings, and never words from the user, a page, a task or a model. A store that keeps nothing has no logs.
 */
export class ConversationLog implements Disposable {
  readonly #store: Store;
  readonly #streams: Record<'main' | 'cost' | 'error' | 'debug', Logger>;
  readonly #subscriptions = new DisposableStack();
  /** A task may wait for the user through several conversations. */
  readonly #tasks = new Map<string, OpenTask>();
  #conversation: Conversation | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(folder: string, store: Store) {
    this.#store = store;
    this.#streams = {
      main: openLog(folder, 'main'),
      cost: openLog(folder, 'cost'),
      error: openLog(folder, 'error'),
      debug: openLog(folder, 'debug'),
    };
    this.#streams.debug.level = 'debug';
    if (store.protectedBy === 'nothing') this.#silence();
    this.#subscriptions.use(store.messages.added.listen((message) => this.#message(message)));
    this.#subscriptions.use(store.audit.appended.listen((record) => this.#record(record)));
  }

  call(call: ModelCall): void {
    const { agent, provider, host, model, tokens, costUsdMicros, cautious, outcome, sent } = call;
    const ids = this.#touch(call);
    const line = { ...ids, agent, provider, model, outcome, ms: Math.round(call.latencyMs) };
    for (const tally of this.#tallies(call)) tally.addCall(call);
    this.#streams.main.info(line, 'model call');
    this.#streams.cost.info(
      {
        ...line,
        inputTokens: tokens?.input ?? null,
        outputTokens: tokens?.output ?? null,
        thinkingTokens: tokens?.thinking ?? null,
        cachedTokens: tokens?.cached ?? null,
        costUsd: dollars(costUsdMicros),
        cautious,
      },
      'model call',
    );
    if (isFailure(outcome)) this.#error(line, 'model call failed');
    const sizes = {
      instructionsLength: sent.instructions.length,
      inputLength: sent.input.length,
      pictureBytes: sent.picture?.png.length ?? 0,
      answerLength: call.answer?.length ?? 0,
    };
    this.#debug({ ...line, host, ...sizes }, 'model call');
  }

  agent(turn: AgentTurn): void {
    const { agent, ms, outcome } = turn;
    const line = { ...this.#touch(turn), agent, outcome, ms };
    for (const tally of this.#tallies(turn)) tally.addTime('agents', agent, ms);
    this.#streams.main.info(line, 'agent');
    if (isFailure(outcome)) this.#error(line, 'agent failed');
  }

  /** `outline` says of what kind it was and where, and has no message. */
  fault(outline: object): void {
    this.#error({ conversation: this.#conversation?.id, fault: outline }, 'fault');
  }

  [Symbol.dispose](): void {
    this.#subscriptions.dispose();
    this.#summarise('closed');
    this.#silence();
  }

  #message({ role, card, tone, text, ...scope }: Message): void {
    const line = { ...this.#touch(scope), role, card: card?.kind, tone };
    this.#count('messages');
    this.#streams.main.info(line, 'message');
    this.#debug({ ...line, length: text.length }, 'message');
  }

  #record(record: AuditRecord): void {
    const { kind, seq, mode, taskId } = record;
    const facts = safeFacts(record);
    // A change of a setting is no part of the chat.
    const ids = kind === 'setting' || kind === 'import' ? { mode } : this.#touch(record);
    this.#debug({ ...ids, seq, kind, ...facts }, 'audit record');
    if (taskId === undefined) return;
    if (kind === 'workflow') this.#taskStarted(taskId, ids, facts);
    if (kind === 'state') this.#taskMoved(taskId, ids, facts);
    if (kind === 'decision') this.#streams.main.info({ ...ids, decision: facts.decision }, 'decision');
    if (kind === 'blocked') this.#streams.main.warn(ids, 'blocked');
    if (kind === 'step' && facts.ms !== undefined) {
      const { tool = 'step', method, ms } = facts;
      for (const tally of this.#tallies(record)) tally.addTime('tools', tool, ms);
      this.#streams.main.info({ ...ids, tool, method, ms }, 'tool call');
    }
  }

  #taskStarted(taskId: string, ids: object, { type }: SafeFacts): void {
    if (this.#tasks.has(taskId)) return;
    const now = Date.now();
    const clock = { startedAt: now, stateSince: now, workingMs: 0 };
    this.#tasks.set(taskId, { type: type ?? 'other', state: 'PENDING', ...clock, tally: new LogTally() });
    this.#count('tasks');
    this.#streams.main.info({ ...ids, type }, 'task started');
  }

  #taskMoved(taskId: string, ids: object, { from, to }: SafeFacts): void {
    if (to === undefined) return;
    const task = this.#tasks.get(taskId);
    this.#streams.main.info({ ...ids, from, to }, 'task state');
    if (to === 'FAILED' || to === 'UNCONFIRMED') this.#error({ ...ids, type: task?.type, from, to }, 'task not done');
    // One that began in an earlier run, or is being settled, has no run to time.
    if (!task) return;

    const now = Date.now();
    if (WORKING.has(task.state)) task.workingMs += now - task.stateSince;
    task.state = to;
    task.stateSince = now;
    if (!ENDED.has(to)) return;

    const { type, workingMs, tally } = task;
    const ms = now - task.startedAt;
    this.#tasks.delete(taskId);
    this.#conversation?.tally.addTime('tasks', type, ms);
    this.#report({ ...ids, type, state: to, ms, workingMs, ...tally.fields }, 'task summary');
  }

  /** Keeps the conversation going, or starts one. Returns the ids that every line begins with. */
  #touch({ mode, taskId }: Scope): object {
    const now = Date.now();
    const present = this.#conversation?.mode;
    if (mode && present && mode !== present) this.#summarise('mode changed');
    const conversation = (this.#conversation ??= {
      id: randomUUID(),
      mode,
      startedAt: now,
      lastAt: now,
      counts: { messages: 0, tasks: 0, errors: 0 },
      tally: new LogTally(),
    });
    conversation.mode ??= mode;
    conversation.lastAt = now;
    this.#awaitIdle();
    return { conversation: conversation.id, mode, task: taskId ?? undefined };
  }

  #awaitIdle(): void {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => {
      // A slow bank or model is not idleness.
      if (this.#tasks.values().some(({ state }) => WORKING.has(state))) this.#awaitIdle();
      else this.#summarise('idle');
    }, IDLE_MS).unref();
  }

  #summarise(endedBy: string): void {
    clearTimeout(this.#idle);
    if (!this.#conversation) return;
    const { id, mode, startedAt, lastAt, counts, tally } = this.#conversation;
    this.#conversation = undefined;
    const line = { conversation: id, mode, endedBy, ms: lastAt - startedAt, ...counts, ...tally.fields };
    this.#report(line, 'conversation summary');
  }

  #tallies({ taskId }: Scope): LogTally[] {
    return [this.#conversation, this.#tasks.get(taskId ?? '')].flatMap((owner) => owner?.tally ?? []);
  }

  #count(what: keyof Conversation['counts']): void {
    if (this.#conversation) this.#conversation.counts[what] += 1;
  }

  #report(line: object, event: string): void {
    this.#streams.main.info(line, event);
    this.#streams.cost.info(line, event);
  }

  #error(line: object, event: string): void {
    this.#count('errors');
    this.#streams.error.error(line, event);
  }

  #debug(line: object, event: string): void {
    if (!this.#subscriptions.disposed && this.#store.modelSettings.get().debugLog)
      this.#streams.debug.debug(line, event);
  }

  #silence(): void {
    for (const stream of Object.values(this.#streams)) stream.level = 'silent';
  }
}
