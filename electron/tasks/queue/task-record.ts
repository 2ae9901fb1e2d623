import { randomUUID } from 'node:crypto';
import { t } from '../../../shared/language.ts';
import { THROUGH } from '../../../shared/app/channels.ts';
import { DAY_MS } from '../../../shared/dates.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import type { AuditKind, Receipt, Task, TaskState } from '../../../shared/tasks/tasks.ts';
import { attemptSchema, type Attempt } from '../../payment/attempt.ts';
import type { Store } from '../../store/store.ts';
import { workflowFor, taskTitle } from '../catalogue.ts';
import { mayMove } from './states.ts';

/** Where tasks are saved, and whom to tell of a change. */
export interface TaskStorage {
  store: Store;
  onChange: () => void;
}

interface Ending {
  outcome: string;
  receipt?: Receipt | undefined;
  acknowledged?: boolean | undefined;
}

const STATE_SUMMARIES: Record<TaskState, string> = {
  PENDING: 'Waiting its turn',
  PLANNING: 'Planning',
  EXECUTING: 'Working in the bank',
  NEEDS_USER: 'Waiting for you',
  AWAITING_APPROVAL: 'Waiting for your approval',
  COMMITTING: 'Sending to the bank',
  COMPLETED: 'Completed',
  CANCELLED: 'Cancelled',
  FAILED: 'Failed',
  UNCONFIRMED: 'Not confirmed',
};

/** One task's state, journal and audit trail. The store is the only copy: nothing is acted on or shown until saved. */
export class TaskRecord {
  readonly id: string;
  readonly #storage: TaskStorage;
  #stepBegan = performance.now();

  constructor(storage: TaskStorage, id: string) {
    this.#storage = storage;
    this.id = id;
  }

  static open(
    storage: TaskStorage,
    site: Site,
    command: string,
    request: Request,
    outside?: Task['outside'],
    id: string = randomUUID(),
  ): TaskRecord {
    const record = new TaskRecord(storage, id);
    const workflow = workflowFor(request);
    const title = taskTitle(request);
    const now = new Date().toISOString();
    const where = { mode: site.mode, siteId: site.id, siteName: site.name };
    record.together(() => {
      storage.store.tasks.save({
        id: record.id,
        ...where,
        command,
        outside,
        request,
        title,
        state: 'PENDING',
        createdAt: now,
        updatedAt: now,
      });
      const who = outside ? `Asked ${THROUGH[outside.via]}` : 'You said';
      record.log('command', `${who}: “${command}”`, { command, via: outside?.via });
      record.log('request', `Understood: ${title}`, { request });
      record.log('workflow', `Workflow: ${Object.keys(workflow.nodes).join(', ')}`, { type: workflow.type });
    });
    return record;
  }

  get task(): Task {
    const task = this.#storage.store.tasks.get(this.id);
    if (!task) throw new Error(t`That task is not in the history.`);
    return task;
  }

  get attempt(): Attempt | undefined {
    const stored = this.#storage.store.attempts.get(this.id);
    return stored && attemptSchema.parse(stored.body);
  }

  /** FinPilot has given the bank the form, and does not yet know what came of it. */
  get sent(): boolean {
    const { attempt } = this;
    return attempt?.status === 'open' && attempt.by === 'finpilot';
  }

  /** Which records would show its change. */
  get proof(): Attempt['proof'] | undefined {
    return workflowFor(this.task.request).change?.proof;
  }

  /** All of it is saved, or none. */
  together(work: () => void): void {
    this.#storage.store.transaction(work);
    this.#storage.onChange();
  }

  log(kind: AuditKind, summary: string, detail: Record<string, unknown> = {}): void {
    this.#storage.store.audit.append({ mode: this.task.mode, taskId: this.id, kind, summary, detail });
    this.#storage.onChange();
  }

  /** Logs a step with the time since the step or the change of state before it, so the user's own time is left out. */
  step(summary: string, detail: Record<string, unknown>): void {
    this.log('step', summary, { ...detail, ms: Math.round(performance.now() - this.#stepBegan) });
    this.#stepBegan = performance.now();
  }

  waitForUser(question: string): void {
    this.together(() => {
      this.move('NEEDS_USER');
      this.log('question', question);
    });
  }

  move(to: TaskState, ending?: Ending): void {
    const { task, attempt } = this;
    if (task.state === to && !ending) return;
    if (!mayMove(task.state, to, attempt) || (to === 'COMPLETED' && !this.#isProved(task, ending))) {
      throw new Error(`A task cannot go from ${task.state} to ${to}.`);
    }
    this.#stepBegan = performance.now();
    this.together(() => {
      this.#save({ ...task, acknowledged: undefined, ...ending, state: to });
      if (task.state !== to) this.log('state', STATE_SUMMARIES[to], { from: task.state, to });
      if (ending) this.log('outcome', ending.outcome, { receipt: ending.receipt });
    });
  }

  amend(change: Partial<Request>): void {
    const { task } = this;
    const request = { ...task.request, ...change, type: task.request.type };
    this.together(() => {
      this.#save({ ...task, request, title: taskTitle(request) });
    });
  }

  journal(attempt: Attempt, summary: string): void {
    const { mode, siteId } = this.task;
    this.together(() => {
      this.#storage.store.attempts.save({
        taskId: this.id,
        mode,
        siteId,
        at: new Date(attempt.at).toISOString(),
        body: attempt,
      });
      this.log('attempt', summary, {
        status: attempt.status,
        steps: attempt.steps,
        figures: attempt.figures,
        reference: attempt.reference,
        acknowledged: attempt.acknowledged,
        unchecked: attempt.unchecked,
      });
    });
  }

  #isProved(task: Task, ending: Ending | undefined): boolean {
    // A task that only learned claims no payment.
    if (task.request.teach && !ending?.receipt) return true;
    return !workflowFor(task.request).change || (this.attempt?.status === 'happened' && ending?.receipt !== undefined);
  }

  #save(task: Task): void {
    this.#storage.store.tasks.save({ ...task, updatedAt: new Date().toISOString() });
  }
}

/** A little over a year, so that a yearly payment is not taken for a first one. */
const REMEMBERED_MS = 400 * DAY_MS;

/** The attempts of other tasks in the same mode since a time, oldest first. */
export function otherAttempts(store: Store, task: Task, since: number): (Attempt & { siteId: string })[] {
  return ofOthers(task, store.attempts.since(task.mode, new Date(since).toISOString()));
}

/** Those of the last year or so, without what the bank showed before each. */
export function earlierAttempts(store: Store, task: Task): (Attempt & { siteId: string })[] {
  return ofOthers(task, store.attempts.outlinesSince(task.mode, new Date(Date.now() - REMEMBERED_MS).toISOString()));
}

function ofOthers(task: Task, entries: ReturnType<Store['attempts']['since']>): (Attempt & { siteId: string })[] {
  return entries
    .filter(({ taskId }) => taskId !== task.id)
    .map(({ siteId, body }) => ({ ...attemptSchema.parse(body), siteId }));
}
