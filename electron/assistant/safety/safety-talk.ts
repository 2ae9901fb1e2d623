import type { Suggestion } from '../../../shared/app/conversation.ts';
import { t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Scam } from '../../../shared/privacy/scams.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import type { Task } from '../../../shared/tasks/tasks.ts';
import { phrase } from '../../../shared/text.ts';
import { attemptSchema } from '../../payment/attempt.ts';
import type { Store } from '../../store/store.ts';
import { workflowFor } from '../../tasks/catalogue.ts';
import { recipesAt } from '../../tasks/errands/recipes/recipe.ts';
import type { Conversation } from '../conversation.ts';
import { needsNoBank } from '../from-records.ts';
import type { Meaning } from '../reading/meanings.ts';
import { scamIn, underWarning } from '../reading/scams.ts';
import type { Understanding } from '../reading/understanding.ts';
import { looksLike, onFraud, onLostCard, onScam, onWrongPerson, type SafetyAdvice } from './advice.ts';

/** What the two buttons say. From outside the desktop the first is typed. */
const GO_ON = 'I have checked, go on';
const DO_NOT_PAY = 'Do not pay';
const HELD_MS = 30 * 60_000;

interface Parts {
  store: Store;
  site: () => Site;
  conversation: Conversation;
}

/** Whoever sent a message: the user at the desktop, or one outside caller. */
export interface Speaker<Result> {
  id: string;
  hasButtons: boolean;
  maySee: (task: Task) => boolean;
  /** Whether a task of theirs is under way or asking, which their words may answer or change. */
  busy: boolean;
  stop: () => void;
  /** Acts on this reading of their message, with no model. Absent when the message is not to be kept. */
  act: ((understood: Understanding) => Result) | undefined;
}

function says(text: string, words: string): boolean {
  const letters = (each: string): string => each.toLowerCase().replace(/\P{L}/gu, '');
  return letters(text) === letters(words);
}

function requestsIn(understood: Understanding): Request[] {
  if (understood.kind === 'requests') return understood.requests;
  return understood.kind === 'reply' && understood.schedule ? [understood.schedule.request] : [];
}

function mayPay(understood: Understanding): boolean {
  const changes = (request: Request): boolean =>
    request.type === 'PLAN' || request.dueBy !== undefined
      ? request.type !== 'BILLS_DUE'
      : !needsNoBank(request) && workflowFor(request).change !== undefined;
  return understood.kind === 'follow-up' || requestsIn(understood).some(changes);
}

/** Hears every message first. It gives the steps for an emergency, and holds back a message that looks like a scam. */
export class SafetyTalk<Result> {
  readonly #parts: Parts;
  /** By speaker. Only their very next message can let it go on. */
  readonly #held = new Map<string, { at: number; goOn: () => Result }>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Undefined if the message is still to be dealt with. `result` is that of a held message which has now gone on. */
  take(text: string, understood: Understanding, speaker: Speaker<Result>): { result?: Result } | undefined {
    const found = this.#held.get(speaker.id);
    const held = found && Date.now() - found.at < HELD_MS ? found : undefined;
    this.#held.delete(speaker.id);
    const scam = scamIn(text);
    const carriesOn = !scam && understood.kind === 'follow-up' && understood.asks === 'carry-on';
    const topic = understood.kind === 'reply' ? understood.topic : undefined;
    const refuses = understood.kind === 'stop' || topic === 'negated';

    if (held && (carriesOn || says(text, GO_ON))) return { result: held.goOn() };
    if (says(text, GO_ON)) this.#say(t`I am holding nothing back. Tell me again what you would like.`);
    else if (held && !scam && (refuses || says(text, DO_NOT_PAY))) {
      if (speaker.busy) speaker.stop();
      this.#say(
        t`All right, I have dropped that. If they press you, hang up: anyone honest will wait while you check.`,
      );
    } else if (understood.kind === 'reply' && topic === 'fraud')
      this.#guide(understood.meaning, understood.meaning === 'wrong-person' ? undefined : scam, speaker);
    else if (scam && refuses) {
      // Nothing may stand between the user and a stop.
      this.#advise(onScam(scam), scam);
      return undefined;
    } else if (scam) this.#warn(underWarning(understood, scam), scam, speaker);
    else return undefined;
    return {};
  }

  #warn(understood: Understanding, scam: Scam, { id, act, busy, hasButtons }: Speaker<Result>): void {
    const advice = onScam(scam, busy ? t`I have not acted on that message.` : t`I have not started anything.`);
    if (!act || !(busy || understood.kind !== 'reply' || understood.schedule)) {
      this.#advise(advice, scam);
      return;
    }
    this.#held.set(id, { at: Date.now(), goOn: () => act(understood) });
    const goOn: Suggestion = { label: t`I have checked, go on`, says: GO_ON };
    const suggestions =
      busy || mayPay(understood) ? [{ label: t`Do not pay`, says: DO_NOT_PAY }, goOn] : [...advice.suggestions, goOn];
    const how = hasButtons ? [] : [t`If you have checked and still want this, send “${GO_ON}”.`];
    this.#advise({ ...advice, steps: [...advice.steps, ...how], suggestions }, scam);
  }

  #guide(meaning: Meaning | undefined, scam: Scam | undefined, { maySee, busy }: Speaker<Result>): void {
    const { store, site } = this.#parts;
    const advice =
      meaning === 'lost-card'
        ? onLostCard(recipesAt(store, site()))
        : meaning === 'wrong-person'
          ? onWrongPerson(this.#lastPayment(maySee))
          : onFraud();
    const stop = busy ? [{ label: t`Stop what is under way`, says: 'Stop' }] : [];
    const text = phrase(scam && looksLike(scam), advice.text);
    this.#advise({ ...advice, text, suggestions: [...stop, ...advice.suggestions] }, scam);
  }

  #lastPayment(maySee: (task: Task) => boolean): Parameters<typeof onWrongPerson>[0] {
    const { store, site } = this.#parts;
    const task = store.tasks
      .search(site().mode, { states: ['COMPLETED', 'UNCONFIRMED'], types: ['TRANSFER', 'BILL_PAY', 'CARD_PAY'] })
      .tasks.find((each) => maySee(each) && store.attempts.get(each.id) !== undefined);
    return task && { task, attempt: attemptSchema.parse(store.attempts.get(task.id)?.body) };
  }

  #advise({ text, ...card }: SafetyAdvice, scam: Scam | undefined): void {
    this.#parts.conversation.say(undefined, { text, tone: 'warning', card: { kind: 'advice', ...card, scam } });
  }

  #say(text: string): void {
    this.#parts.conversation.say(undefined, { text });
  }
}
