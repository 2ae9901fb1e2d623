import { randomUUID } from 'node:crypto';
import { THROUGH, type RemoteReply, type RemoteTask } from '../../shared/app/channels.ts';
import { MAX_MESSAGE_LENGTH, type AdviceCard } from '../../shared/app/conversation.ts';
import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/tasks/requests.ts';
import type { Site } from '../../shared/banks/sites.ts';
import type { Caller, Task } from '../../shared/tasks/tasks.ts';
import { plainText } from '../../shared/text.ts';
import { maskSecrets } from '../store/redact.ts';
import type { Store } from '../store/store.ts';
import { Cancelled } from '../tasks/runner/interruptions.ts';
import type { TaskQueue } from '../tasks/queue/queue.ts';
import type { TaskRun } from '../tasks/runner/run.ts';
import { UsualBanks } from '../tasks/queue/usual-banks.ts';
import { routeTyped } from './answering.ts';
import type { Conversation, OpenFormQuestion, OpenSlotQuestion } from './conversation.ts';
import { cannotWatch, readingsOf } from './dialogue/offers.ts';
import type { Reader } from './dialogue/reader.ts';
import { readFormAnswer } from './form-answers.ts';
import { needsNoBank } from './from-records.ts';
import { isMisplacedSecret, isUrgent, WITHHELD } from './misplaced-secret.ts';
import { readOffer } from './reading/lessons.ts';
import type { Reply } from './reading/replies.ts';
import type { Understanding } from './reading/understanding.ts';
import { takeBanks } from './reading/values/bank-mentions.ts';
import { answerTo, notActedOn, problemWithBanks, tooLate, tooLong } from './replies.ts';
import { SafetyTalk } from './safety/safety-talk.ts';

/** Half of the queue, so that no caller can crowd the desktop out. */
const MAX_UNFINISHED = 10;

interface Parts {
  store: Store;
  site: () => Site;
  sites: () => Site[];
  conversation: Conversation;
  queue: TaskQueue;
  reader: Reader;
}

interface Heard {
  caller: Caller;
  text: string;
  understood: Understanding;
  /** Whether something secret was taken out of the text. */
  masked: boolean;
}

type Outcome = Omit<RemoteReply, 'said'>;
type OpenQuestion = OpenSlotQuestion | OpenFormQuestion;

export function belongsTo({ via, id }: Caller, task: Task | undefined): task is Task & Required<Pick<Task, 'outside'>> {
  return task?.outside?.via === via && task.outside.id === id;
}

/** A form's free-text field could be asking for a code or a security answer under any name. */
function isDesktopOnly(open: OpenQuestion): boolean {
  return open.kind === 'form' && (open.question.open ?? open.question.choices.length === 0);
}

function adviceLines({ steps, facts }: AdviceCard): string[] {
  return [
    ...steps.map((step, at) => `${String(at + 1)}. ${step}`),
    ...(facts ? [facts.title, ...facts.lines.map(({ label, value }) => `${label}: ${value}`)] : []),
  ];
}

function nothing(): Outcome {
  return { result: 'nothing', commandId: randomUUID(), taskIds: [] };
}

/**
 * What a message from outside the desktop may do: start tasks at the open bank, and answer or cancel its caller's own.
 * It never reaches the `Router`, so whatever the chat learns to do is out of a caller's reach until it is added here.
 */
export class Remote {
  readonly #parts: Parts;
  readonly #safety: SafetyTalk<Outcome>;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#safety = new SafetyTalk(parts);
  }

  /** The open question, if it is this task's. */
  questionOf(taskId: string): RemoteTask['question'] {
    const open = this.#parts.conversation.question;
    return open?.task?.id === taskId ? { id: open.messageId, desktopOnly: isDesktopOnly(open) } : undefined;
  }

  /**
   * Words that ask for something start a task, unless they are given as `answering` the caller's open question.
   * Other words answer that question, if there is one. Words that were `forwarded` are only warned of.
   */
  send(caller: Caller, typed: string, { answering = false, forwarded = false } = {}): RemoteReply {
    if (typed.length > MAX_MESSAGE_LENGTH) throw new Error(tooLong());
    const said: string[] = [];
    using _listening = this.#parts.store.messages.added.listen(({ role, text, card }) => {
      if (role === 'assistant') said.push(text, ...(card?.kind === 'advice' ? adviceLines(card) : []));
    });
    return {
      ...this.#take(caller, typed.split('\n').map(plainText).filter(Boolean).join('\n'), { answering, forwarded }),
      said,
    };
  }

  /** False if it is too late. */
  cancel(caller: Caller, taskId: string): boolean {
    const { store, queue } = this.#parts;
    if (!belongsTo(caller, store.tasks.get(taskId))) return false;
    const why = caller.via === 'api' ? t`Rejected through the local API.` : t`Stopped from WhatsApp.`;
    return queue.cancel(taskId, new Cancelled(why));
  }

  #take(caller: Caller, words: string, { answering, forwarded }: { answering: boolean; forwarded: boolean }): Outcome {
    const { conversation, reader } = this.#parts;
    const open = this.#questionFor(caller);
    const text = maskSecrets(words);
    const understood = reader.understand(text);
    const masked = text !== words;
    const mayWantSecret = open ? isDesktopOnly(open) : conversation.handOverId !== undefined;
    const withheld = mayWantSecret ? isMisplacedSecret(text, understood) : !open && /^[\p{Nd} -]{4,}$/u.test(words);
    conversation.heard(withheld ? WITHHELD : text, caller.via);
    const misplaced =
      withheld || (mayWantSecret && masked && understood.kind !== 'stop' && understood.kind !== 'requests');
    const heard = { caller, text, understood, masked };
    const taken = this.#safety.take(text, understood, {
      id: `${caller.via} ${caller.id}`,
      hasButtons: false,
      maySee: (task) => belongsTo(caller, task),
      busy: this.#runsOf(caller).length > 0,
      stop: () => void this.#stop(caller),
      act: misplaced || forwarded ? undefined : (held) => this.#act({ ...heard, understood: held }, answering),
    });
    if (taken || forwarded) return taken?.result ?? nothing();
    if (misplaced && !isUrgent(understood))
      return this.#decline(
        t`Passwords and codes are typed only in the bank view, on your desktop. I have not kept that.`,
      );
    return this.#act(heard, answering);
  }

  #act(heard: Heard, answering: boolean): Outcome {
    const { caller, text, understood } = heard;
    const open = this.#questionFor(caller);
    if (understood.kind === 'stop') return this.#stop(caller);
    if (readOffer(text)) return this.#decline(t`You can show me only on your desktop, so I have started nothing.`);
    if (open && (answering || understood.kind !== 'requests')) return this.#answer(open, heard);
    if (understood.kind === 'requests') return this.#start(heard, understood.requests);
    if (understood.kind === 'reply') return this.#decline(this.#replyInWords(heard, understood));
    return this.#decline(t`That can be done only on your desktop. From here, give the whole request.`);
  }

  /** A caller has no buttons to press. */
  #replyInWords({ text, masked }: Heard, reply: Reply): string {
    if (reply.problem) return reply.problem;
    if (reply.errands) {
      const names = reply.errands.map((name) => `“${name}”`).join(', ');
      return t`I am not sure which errand you mean, so I have started nothing. Ask for it by name: ${names}.`;
    }
    if (reply.onCondition) return cannotWatch(text, []).text;
    if (reply.topic === 'app' || reply.meaning === 'remind') return t`That can be done only in FinPilot’s own window.`;
    const readings = masked ? [] : readingsOf(text, reply, this.#parts.reader).map(({ label }) => `“${label}”`);
    return readings.length > 0
      ? t`I am not sure what you mean, so I have started nothing. If it is one of these, say it in full: ${readings.join(', ')}.`
      : answerTo({ topic: reply.topic, meaning: reply.meaning }).text;
  }

  #start({ caller, text, understood }: Heard, requests: Request[]): Outcome {
    const problem = this.#problemWith(caller, text, requests);
    if (problem) return this.#decline(problem);
    if (understood.kind === 'requests' && understood.unread)
      this.#parts.conversation.say(undefined, notActedOn(understood.unread));
    const commandId = randomUUID();
    const taskIds = this.#parts.queue.addFromOutside(text, requests, { ...caller, commandId });
    return { result: taskIds.length > 0 ? 'started' : 'nothing', commandId, taskIds };
  }

  #problemWith(caller: Caller, text: string, requests: Request[]): string | undefined {
    const { store, site, sites, queue } = this.#parts;
    if (requests.some(needsNoBank))
      return t`Your books and your plan stay on your desktop, so I have started nothing. Ask me there.`;
    if (requests.length > Math.min(queue.room, MAX_UNFINISHED - this.#runsOf(caller).length))
      return t`Too many tasks are waiting, so I have started nothing. Let them finish first.`;

    const here = site();
    const named = takeBanks(text, sites()).banks;
    const usual = new UsualBanks(store);
    const sameMode = [here, ...sites().filter(({ mode }) => mode === here.mode)];
    const elsewhere = named[0]
      ? !named[0].sites.some(({ id }) => id === here.id)
      : requests.some((request) => (usual.among(sameMode, request) ?? here).id !== here.id);
    if (problemWithBanks(named) === undefined && !elsewhere) return undefined;
    return t`From here I work only at the bank that is open, ${here.name}, so I have started nothing. Ask on your desktop.`;
  }

  #answer(open: OpenQuestion, heard: Heard): Outcome {
    const { conversation, queue } = this.#parts;
    const { caller, text, understood, masked } = heard;
    const run = queue.current;
    const task = run?.record.task;
    if (!run || !belongsTo(caller, task) || isDesktopOnly(open))
      return this.#decline(t`That question can be answered only on your desktop.`);
    if (masked)
      return this.#decline(
        t`Passwords and codes are typed only in the bank view, on your desktop. I have not kept that.`,
      );

    const requests = understood.kind === 'requests' ? understood.requests : [];
    const log = (): void => run.record.log('answer', `Answered ${THROUGH[caller.via]}: “${text}”`, { via: caller.via });
    if (open.kind === 'form') {
      const read = readFormAnswer(text, open.question.choices, false);
      log();
      if ('answer' in read) open.answer(read.answer);
      else conversation.askAgain(open, read.problem);
    } else {
      const routing = routeTyped(text, requests, open.question, task.request);
      if (routing.kind === 'replace') {
        const started = this.#start(heard, routing.requests);
        if (started.result === 'started') this.cancel(caller, task.id);
        return started;
      }
      log();
      if (routing.kind === 'answer') open.answer(routing.change);
      else if (routing.kind === 'ask-again') conversation.askAgain(open, routing.problem);
      else if (!run.change(routing.change)) conversation.say(task, { text: tooLate() });
    }
    return { result: 'answered', commandId: task.outside.commandId, taskIds: [task.id] };
  }

  #stop(caller: Caller): Outcome {
    const ids = this.#runsOf(caller).map(({ record }) => record.id);
    if (ids.length === 0) return this.#decline(t`Nothing that was started from here is running.`);
    const stopped = ids.filter((id) => this.cancel(caller, id));
    if (stopped.length < ids.length) return this.#decline(tooLate());
    return { result: 'stopped', commandId: randomUUID(), taskIds: [] };
  }

  #questionFor(caller: Caller): OpenQuestion | undefined {
    const { question } = this.#parts.conversation;
    return belongsTo(caller, question?.task) ? question : undefined;
  }

  #runsOf(caller: Caller): TaskRun[] {
    const { current, queued } = this.#parts.queue;
    return [...queued, ...(current ? [current] : [])].filter(({ record }) => belongsTo(caller, record.task));
  }

  #decline(text: string): Outcome {
    this.#parts.conversation.say(undefined, { text });
    return nothing();
  }
}
