import { ZodError } from 'zod';
import type { Message, PlanningCard } from '../../../../shared/app/conversation.ts';
import { localDate } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { isDesigned } from '../../../../shared/plan/state.ts';
import type { Mode } from '../../../../shared/banks/sites.ts';
import { phrase } from '../../../../shared/text.ts';
import { fillFromBooks } from '../../../planning/from-books.ts';
import type { Planner } from '../../../planning/planner.ts';
import type { Books } from '../../../books/books.ts';
import { StoreError } from '../../../store/store.ts';
import type { Conversation } from '../../conversation.ts';
import { type PlanAsk, readPlanAsk } from '../../reading/plan/asks.ts';
import { firstOf, wordsOf } from '../../reading/plan/figures.ts';
import { isOfSip } from '../../reading/plan/items.ts';
import { wonders } from '../../reading/plan/kinds.ts';
import { has, type Tokens } from '../../reading/phrases.ts';
import type { Understanding } from '../../reading/understanding.ts';
import * as words from '../../reading/vocabulary/plan.ts';
import { AS_A_GOAL } from '../../reading/vocabulary/scenarios.ts';
import { answer, isOnly } from './answers.ts';
import { isElsewhere, isForBank, namesAFigure } from './claims.ts';
import { isNeeded, onward, openStep } from './interview.ts';
import { question, startQuestion } from './questions.ts';
import { type Asked, continueButton, ledBy, ownPlanButton, type PlanReply, Unusable } from './reply.ts';
import { replyToAsk } from './requests.ts';
import { cardOf, householdCard } from './step-cards.ts';
import { goesOn, supposed } from './supposing.ts';
import { addedAsGoal, whatIf } from './what-if.ts';

/** Longer than this, a message is no choice of how to begin. */
const MAX_CHOICE_WORDS = 5;

interface Parts {
  planner: Planner;
  books: Books;
  conversation: Conversation;
  /** That of the open bank, and so of the conversation. */
  bankMode: Mode;
  carryOut: () => Promise<void>;
  tellProgress: () => Promise<void>;
  /** Runs work after the answers that are already on their way. */
  inTurn: (work: () => Promise<void>) => unknown;
}

function planningCard({ card }: Message): PlanningCard | undefined {
  return card?.kind === 'planning' ? card : undefined;
}

/** The plan in the chat. It keeps nothing: the figures are the planner's, and the open question is on the last card. */
export class PlanTalk {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /**
   * Deals with a message if it is the plan's, and says whether it was. No task may have a question open. `contested` is
   * whether it could also be a change to a task, and `idle` whether nothing is running or waiting to.
   */
  take(text: string, understood: Understanding, { contested, idle }: { contested: boolean; idle: boolean }): boolean {
    const tokens = wordsOf(text);
    const { asks: open, interrupted } = this.#open;
    // "Proceed" still answers the pause after the diagnosis, even if other things were discussed in between.
    const asks = idle && this.#at === 'proceed' && isOnly(tokens, words.PROCEED_ITSELF) ? ['proceed' as const] : open;
    const isPlan = understood.kind === 'requests' && understood.requests.every(({ type }) => type === 'PLAN');
    const ask = isPlan ? (readPlanAsk(tokens) ?? { kind: 'resume' }) : this.#takenFromBooks(tokens, understood);
    if (!contested && understood.kind !== 'stop' && this.#goOnSupposing(tokens)) return true;
    const { current } = this.#parts.planner;
    const isUnfinished = this.#at !== undefined && current !== undefined && openStep(current) !== undefined;
    // A bare "no" stops a task, and answers a question of the plan's.
    const skips =
      current && asks?.every((asked) => !isNeeded(asked, current.state.inputs)) && isOnly(tokens, words.SKIP);
    if (understood.kind === 'stop' && !(idle && asks?.length && (skips || isOnly(tokens, words.NONE)))) {
      if (!idle || !asks?.length) return false;
      this.#say({ text: t`Your plan is saved as it stands.`, asks: [], suggestions: [continueButton()] });
      return true;
    }
    if (asks && !(contested && interrupted && !namesAFigure(tokens)) && !isForBank(text, tokens, understood, asks)) {
      if (this.#follow(tokens, asks, understood, ask)) return true;
    }
    if (ask) this.#act(ask, tokens);
    else if (idle && isUnfinished && understood.kind === 'follow-up' && understood.asks === 'carry-on')
      this.#act({ kind: 'resume' }, tokens);
    else return false;
    return true;
  }

  /** For a request about the plan that came with others, or that a model recognised. It starts no payment. */
  request(text: string): void {
    const tokens = wordsOf(text);
    const ask = readPlanAsk(tokens) ?? { kind: 'resume' };
    this.#act(ask.kind === 'carry-out' ? { kind: 'preview' } : ask, tokens);
  }

  /**
   * Whether something is affordable, and how long a retiree's money lasts, are the plan's to say once it is past the
   * pause. They are never a practice plan's beside real books.
   */
  #takenFromBooks(tokens: Tokens, understood: Understanding): PlanAsk | undefined {
    const [request, another] = understood.kind === 'requests' ? understood.requests : [];
    const state = this.#parts.planner.current?.state;
    if (!request?.query || another || !state || !isDesigned(state) || this.#hidesRealBooks) return undefined;
    const { asks, per } = request.query;
    if (
      asks === 'runway' &&
      state.parts.projections.retirement.months === 0 &&
      !has(tokens, words.FIELDS.emergencyFundMinor)
    )
      return { kind: 'retirement' };
    if (asks !== 'afford') return undefined;
    const ask = readPlanAsk(tokens);
    return ask?.kind === 'what-if' ? ask : { kind: 'what-if', of: per ? 'expense' : 'purchase' };
  }

  get #hidesRealBooks(): boolean {
    return this.#parts.planner.mode === 'practice' && this.#parts.books.hasReal;
  }

  /** Takes a message that gives a figure which the last what-if lacked, changes one, or makes a goal of it. */
  #goOnSupposing(tokens: Tokens): boolean {
    const { planner, conversation } = this.#parts;
    const last = conversation.messages.findLast(({ role }) => role === 'assistant');
    const { supposed: before, planId, asks = [] } = (last && planningCard(last)) ?? {};
    const plan = planner.current;
    if (!before || !plan || plan.id !== planId || !isDesigned(plan.state)) return false;
    const [{ inputs }, today] = [plan.state, localDate(new Date())];
    const asGoal = has(tokens, AS_A_GOAL) && !has(tokens, words.NEGATION);
    if (!asGoal && !goesOn(tokens, before, inputs, today)) return false;
    const reply = (): PlanReply => {
      if (asGoal) return addedAsGoal(before, planner, today);
      const said = supposed(tokens, before, inputs, today);
      return (asks[0] === 'goal-date' && said.inMonths ? addedAsGoal : whatIf)(said, planner, today);
    };
    this.#say(this.#attempt(reply, (text) => ({ text, warns: true, supposed: before })));
    return true;
  }

  /** What the last word in the chat asked, if that was the plan's. News of a task may have come since. */
  get #open(): { asks: Asked[] | undefined; interrupted: boolean } {
    const said = this.#parts.conversation.messages.filter(({ role }) => role === 'assistant');
    const last = said.findLast(({ taskId }) => taskId === undefined);
    return { asks: last && this.#asksOn(planningCard(last)), interrupted: last !== said.at(-1) };
  }

  /** The question that the talk had got to, however long ago. */
  get #at(): Asked | undefined {
    const cards = this.#parts.conversation.messages.map(planningCard);
    return this.#asksOn(cards.findLast((card) => card?.asks.length))?.[0];
  }

  /** A question about another plan than the current one is void. */
  #asksOn(card: PlanningCard | undefined): Asked[] | undefined {
    if (!card) return undefined;
    return card.planId === this.#parts.planner.current?.id ? (card.asks as Asked[]) : [];
  }

  /** Reads the message in the light of the last card. */
  #follow(tokens: Tokens, asks: Asked[], understood: Understanding, ask: PlanAsk | undefined): boolean {
    const { planner } = this.#parts;
    const plan = planner.current;
    const implied = this.#implied(tokens, asks);
    if (implied) {
      this.#act(implied, tokens);
      return true;
    }
    const isQuestion = asks.length > 0 && !['start', 'proceed', 'next', 'goal-date'].includes(asks[0] ?? '');
    const mayAnswer =
      !ask ||
      ask.kind === 'resume' ||
      (isQuestion && ask.kind === 'what-if' && !wonders(tokens)) ||
      (ask.kind === 'figures' && asks.some((asked) => /Minor$|^age$/.test(asked))) ||
      (ask.kind === 'figures' && asks[0] === 'sips' && isOfSip(tokens)) ||
      (ask.kind === 'yearly' && asks[0] === 'yearly');
    if (!plan || !mayAnswer) return false;
    const free = understood.kind !== 'requests' || understood.requests.every(({ payee }) => payee === undefined);
    const isResume = ask?.kind === 'resume' && has(tokens, words.PLAN) && !has(tokens, words.PROCEED);
    if (isResume) return false;
    const again = (problem: string): PlanReply =>
      isQuestion
        ? { ...ledBy(problem, question(asks, plan.state.inputs)), warns: true }
        : { text: problem, warns: true };
    const reply = this.#attempt(() => answer({ tokens, asks, planner, state: plan.state, free }), again);
    if (!reply && (!isQuestion || ask || isElsewhere(understood))) return false;
    this.#say(reply ?? again(t`I could not read that as an answer.`));
    return true;
  }

  /** Words that ask something of the plan only because it is being talked about. */
  #implied(tokens: Tokens, asks: Asked[]): PlanAsk | undefined {
    const plan = this.#parts.planner.current;
    if (isOnly(tokens, words.WHY, words.ABOUT_THAT) && plan) return { kind: 'why' };
    if (asks[0] !== 'start' || has(tokens, words.NEGATION)) return undefined;
    const isShort = tokens.length <= MAX_CHOICE_WORDS;
    const sample = firstOf(tokens, words.SAMPLE_WORDS);
    const from = has(tokens, words.STATEMENTS) ? 'statements' : has(tokens, words.BLANK) ? 'blank' : sample;
    return isShort && from ? { kind: 'start', from } : undefined;
  }

  #act(ask: PlanAsk, tokens: Tokens): void {
    const { planner, books, carryOut, tellProgress } = this.#parts;
    const plan = planner.current;
    const ready = plan !== undefined && isDesigned(plan.state);
    if (ask.kind === 'start') this.#start(ask.from);
    else if (ask.kind === 'own') {
      books.setMode('real');
      this.#act({ kind: 'show', step: undefined }, tokens);
    } else if (ready && ask.kind === 'carry-out') this.#await(carryOut);
    else if (ready && ask.kind === 'progress') this.#await(tellProgress);
    else
      this.#say(
        this.#attempt(
          () => replyToAsk(ask, tokens, planner, this.#at),
          (text) => ({ text, warns: true }),
        ),
      );
  }

  #start(from: (PlanAsk & { kind: 'start' })['from']): void {
    const { planner, books } = this.#parts;
    if (from !== 'statements') {
      planner.start(from);
      const sample = from === 'blank' ? undefined : planner.current?.state;
      if (sample) this.#say({ ...householdCard(sample), asks: [], suggestions: [] });
      this.#say(onward(planner));
      return;
    }
    const anew = this.#open.asks?.[0] === 'start';
    this.#await(async () => {
      if ((await books.overview(planner.mode)).accounts.length === 0) {
        const none = t`Your books are empty. Drop a statement on the Money screen, or begin another way.`;
        this.#say({ ...startQuestion(), text: none });
        return;
      }
      await fillFromBooks(planner, books, { anew });
      const plan = planner.current;
      if (plan) this.#say({ ...cardOf('household', plan.state), asks: [], suggestions: [] });
      if (plan && openStep(plan)) this.#say(onward(planner));
    });
  }

  #await(work: () => Promise<void>): void {
    this.#parts.inTurn(() =>
      work().catch((error: unknown) => {
        if (!(error instanceof Error) || error instanceof StoreError) throw error;
        this.#say({ text: error.message, warns: true, asks: [], suggestions: [continueButton()] });
      }),
    );
  }

  #attempt<Result>(work: () => Result, refused: (problem: string) => PlanReply): Result | PlanReply {
    try {
      return work();
    } catch (error) {
      if (error instanceof Unusable) return refused(error.message);
      if (error instanceof ZodError) return refused(error.issues[0]?.message ?? error.message);
      throw error;
    }
  }

  #say({ text, warns, asks = this.#open.asks ?? [], suggestions = [], ...shown }: PlanReply): void {
    const { planner, conversation, bankMode } = this.#parts;
    const { mode, current } = planner;
    const hasFigures =
      [shown.step, shown.table, shown.points, shown.effects].some(Boolean) || (!warns && text.includes('₹'));
    const marked = phrase(
      text,
      current && mode === 'practice' && (hasFigures || bankMode !== mode) && t`This is a practice plan.`,
      mode === 'real' && bankMode !== mode && t`This is your real plan, not the practice bank’s.`,
    );
    // After an aside, the way back is one press.
    const waits = suggestions.length === 0 && asks.length > 0 && !warns && shown.step !== undefined;
    conversation.say(undefined, {
      text: marked,
      tone: warns ? 'warning' : undefined,
      card: {
        kind: 'planning',
        planId: current?.id,
        asks,
        suggestions: [
          ...(waits ? [continueButton()] : suggestions),
          ...(shown.effects && this.#hidesRealBooks ? [ownPlanButton()] : []),
        ],
        ...shown,
      },
    });
  }
}
