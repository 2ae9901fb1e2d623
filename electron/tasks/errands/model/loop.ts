import { localDate } from '../../../../shared/dates.ts';
import { inEnglish, t } from '../../../../shared/language.ts';
import { ModelError } from '../../../../shared/models/model-error.ts';
import { isMenuLink } from '../../../bank/find/menu-links.ts';
import { uncover } from '../../../bank/page/notices.ts';
import { captionOf, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { locate, markOf } from '../../../bank/profiles/site-profile.ts';
import { slotAtFault } from '../../../bank/read/responses/sentences.ts';
import type { TaskContext } from '../../runner/context.ts';
import { DeadEnd, Impossible } from '../../runner/interruptions.ts';
import { offerLinks } from '../../runner/link-guide.ts';
import { leaveAcknowledged, leaveUnconfirmed } from '../../paying/settlement.ts';
import type { PassProgress } from '../../runner/progress.ts';
import { formWasSubmitted, type StartOver } from '../../runner/step-result.ts';
import { inWords } from '../recipes/in-words.ts';
import { pressUnlessItSends, confirmUnproven } from '../recipes/pressing.ts';
import { isUntried, recipeFor, replaceRecipe, type Recipe, type RecipeStep } from '../recipes/recipe.ts';
import { Replay, isChoosing, type FoundStep } from '../recipes/replay.ts';
import { itemFor } from '../recipes/values.ts';
import { UNFINISHED } from '../../queue/states.ts';
import { bankSays, quotedList } from '../../wording.ts';
import { Errand } from './errand.ts';
import { passageWith, proves, wordingOf, passageWorded } from './evidence.ts';
import { askForField, askFreely, selectIn, tick, typeForErrand, type MoveResult } from './filling.ts';
import { onlyLooks, hasStrangeWords } from './goal.ts';
import { openLikeliestPage } from './likeliest-page.ts';
import type { ErrandMove, ProposedMove } from './moves.ts';
import { draftPlan, propose } from './planner.ts';
import { pressWithApproval } from './pressing.ts';
import { stepFor, moveFor, fillAsTaught, mayBeFree, chooseWhatWasSaid } from './recipe-moves.ts';
import { effectOf, objectionTo } from './rules.ts';

/** Moves that were refused, made no sense or did nothing. */
const MAX_MISSTEPS = 4;
const MAX_REFUSALS = 2;
const DRAW_MS = 1200;
const WAIT_MS = 3000;

/** Two pages are the same if they offer and hold the same, whatever ids their elements have. */
function outline({ url, elements, text }: PageState): string {
  const controls = elements.map((element) => [element.role, element.name, element.value, element.checked]);
  return JSON.stringify([url, controls, text.filter(({ kind }) => kind === 'heading' || kind === 'alert')]);
}

function identity(move: ErrandMove, state: PageState): string {
  const element = 'element' in move && move.element ? [markOf(move.element), move.element.row] : undefined;
  return JSON.stringify([{ ...move, element, found: undefined, replay: undefined }, outline(state)]);
}

/** Observe, propose, judge, act: until the page shows that the errand is done, or there is no way on. */
class Loop {
  readonly #context: TaskContext;
  readonly #errand: Errand;
  /** What the model is told of the steps so far. */
  readonly #steps: string[] = [];
  readonly #tried = new Set<string>();
  /** The steps so far, to be kept. */
  readonly #recipe: RecipeStep[];
  #ending: string | undefined;
  #replay: Replay | undefined;
  #missteps = 0;
  #refusals = 0;
  #struggling = false;
  /**
   * The page as it was before the latest approved press. Set only while the current page is the bank's answer to that.
   */
  #beforePress: PageState | undefined;

  constructor(context: TaskContext, { groundwork, replay, steps }: PassProgress) {
    this.#context = context;
    this.#errand = new Errand(context, groundwork?.before);
    this.#recipe = steps;
    this.#replay = replay;
  }

  async run(): Promise<Pick<Recipe, 'steps' | 'ending'> | StartOver> {
    const { page, allowance, record } = this.#context;
    while (UNFINISHED.includes(record.task.state)) {
      const limit = this.#replay?.recipe.by ? undefined : allowance.move();
      if (limit) throw new Impossible(t`I stopped after ${limit} steps without finishing.`);
      const proposal = await this.#next(await page.look());
      if (proposal === undefined) break;
      // The page may have changed while the model was thinking.
      const state = await page.look();
      const move = typeof proposal === 'string' ? proposal : this.#onPage(proposal.move, state);
      const objection = typeof move === 'string' ? move : this.#objection(move, state);
      if (objection === undefined && typeof proposal !== 'string' && typeof move !== 'string') {
        const again = await this.#make({ ...proposal, move }, state);
        if (again) return again;
      } else this.#misstep(`Refused a step. ${objection ?? ''}`);
    }
    return { steps: this.#recipe, ending: this.#ending };
  }

  /** Undefined once the steps that the user showed have run out, and the task has ended. */
  async #next(state: PageState): Promise<ProposedMove | string | undefined> {
    const context = this.#context;
    const known = this.#replay && (await this.#recalled(this.#replay));
    if (known) return { move: known, reason: undefined, by: 'profile' };
    if (this.#replay?.recipe.by && this.#endTaught()) return undefined;
    this.#replay = undefined;
    if (!context.parts.model.available) throw new DeadEnd(t`The steps that worked last time are not enough now.`);
    const objection = (move: ErrandMove): string | undefined => this.#objection(move, state);
    return propose(context, { state, steps: this.#steps, struggling: this.#struggling, objection }).catch(
      (error: unknown) => {
        throw error instanceof ModelError ? new Impossible(error.message) : error;
      },
    );
  }

  /**
   * The recipe's next move. If its control cannot be found, the model takes over a recipe that a model made; otherwise
   * the user is asked to point.
   */
  async #recalled(replay: Replay): Promise<ErrandMove | undefined> {
    const { page, parts, request } = this.#context;
    const { recipe, left } = replay;
    if (left.length === 0) {
      const evidence = recipe.ending && (await page.waitFor((now) => passageWorded(recipe.ending ?? '', now), DRAW_MS));
      return evidence ? { do: 'done', evidence } : undefined;
    }
    const asks = recipe.by !== undefined || !parts.model.available;
    const found = (await replay.find(this.#context)) ?? (asks ? await replay.askFor(this.#context) : undefined);
    if (found && !recipe.by) replay.take(found);
    return found && moveFor(found, replay, request);
  }

  /** False if the steps only led to a page, and the errand is still to be done. */
  #endTaught(): boolean {
    const { record, parts, request } = this.#context;
    const { attempt } = record;
    if (attempt?.passed?.length) {
      const what = t`I pressed ${quotedList(attempt.passed)} with your approval, and cannot read the bank’s answer.`;
      leaveUnconfirmed(record, parts.chat, { ...attempt, status: 'open' }, what);
    } else if (onlyLooks(request)) {
      const outcome = t`It is open in the bank view.`;
      record.together(() => {
        record.move('COMPLETED', { outcome });
        parts.chat.say(record.task, { text: outcome });
      });
    }
    return !UNFINISHED.includes(record.task.state);
  }

  async #takeTaught(replay: Replay, found: FoundStep): Promise<MoveResult | StartOver> {
    const [errand, context] = [this.#errand, this.#context];
    const { step, state } = found;
    if (step.do !== 'click' && step.do !== 'key') {
      const result = await fillAsTaught(errand, replay.recipe, found);
      if (!('kind' in result) && result.worked) replay.take(found);
      return result;
    }
    const element = isChoosing(step) ? (await itemFor(context, replay.recipe, found)).control : found.element;
    if (context.parts.payments.armed && step.menu && isMenuLink(element, state)) {
      if (step.unproven) await confirmUnproven(context, element);
      replay.take(found);
      return this.#follow(element, state, true);
    }
    const press = { ...found, element };
    if (!step.sends) errand.aboutToTurnPage(state);
    const isFree =
      (mayBeFree(press) || (context.parts.payments.armed && step.do === 'click')) &&
      (await pressUnlessItSends(context, press));
    if (!isFree && !context.workflow.change)
      throw new DeadEnd(t`I may not press “${captionOf(element)}” without your approval.`);
    if (!isFree) await chooseWhatWasSaid(errand, replay.recipe, press);
    replay.take(found);
    if (isFree) return { worked: true, text: `Pressed “${captionOf(element)}”` };
    errand.isVouchedFor = !step.unproven && found.healedBy !== 'meaning';
    const move =
      step.do === 'key' ? ({ do: 'key', element, key: 'Enter' } as const) : ({ do: 'click', element } as const);
    const result = await this.#commit(move, await context.page.look(), replay.reviews);
    if (!('kind' in result)) replay.passReviews(context.record.attempt);
    return result;
  }

  #onPage(move: ErrandMove, state: PageState): ErrandMove | string {
    if (!('element' in move) || !move.element) return move;
    const { id, point } = move.element;
    const same = state.elements.find((element) => element.id === id);
    const element = same ? { ...same, point } : locate(markOf(move.element), state.elements)?.element;
    if (element && move.do === 'taught') return { ...move, element, found: { ...move.found, element, state } };
    return element ? { ...move, element } : 'That element is no longer on the page.';
  }

  #objection(move: ErrandMove, state: PageState): string | undefined {
    if (move.do === 'done') return this.#doubt(move.evidence, state);
    if (this.#tried.has(identity(move, state))) return 'That has been tried on this very page. Do something else.';
    return objectionTo(move, this.#errand.situation(state));
  }

  /** Why the model's claim that the errand is done is rejected. Undefined if it is accepted. */
  #doubt(evidence: string | undefined, state: PageState): string | undefined {
    if (evidence === undefined) return this.#steps.length === 0 ? 'Look through the menu before giving up.' : undefined;
    const passage = passageWith(evidence, state);
    if (passage === undefined) return 'Those words are not on the page.';
    if (onlyLooks(this.#context.request)) return undefined;
    if (!this.#beforePress) return 'It is not done: the form has not been sent.';
    return proves(passage, this.#beforePress, this.#errand.earlier)
      ? undefined
      : 'Those words prove nothing. Quote the reference number, or the new value.';
  }

  #misstep(text: string): void {
    if (this.#replay?.recipe.by) {
      this.#context.record.log('blocked', text);
      throw new DeadEnd(t`The steps that worked last time are not enough now.`);
    }
    this.#replay = undefined;
    this.#struggling = true;
    this.#steps.push(text);
    this.#context.record.log('blocked', text);
    if (++this.#missteps >= MAX_MISSTEPS) throw new Impossible(t`The model could not find its way on this site.`);
  }

  async #make({ move, reason, by }: ProposedMove, state: PageState): Promise<StartOver | undefined> {
    const context = this.#context;
    if (move.do === 'done') {
      this.#finish(move.evidence, state);
      return undefined;
    }
    this.#tried.add(identity(move, state));
    const menu = move.do === 'click' && effectOf(move, state) === 'go';
    const step = stepFor(move, state, context.request, menu);
    const outcome = await this.#act(move, state, { reason, by });
    if ('kind' in outcome) return outcome;
    if (!outcome.worked) {
      this.#misstep(outcome.text);
      return undefined;
    }
    if (step) this.#recipe.push(step);
    this.#struggling = false;
    this.#steps.push(outcome.text);
    const ended = !UNFINISHED.includes(context.record.task.state) && 'element' in move && move.element;
    const text = ended ? `Pressed “${captionOf(ended)}” with approval` : outcome.text;
    context.did(reason && !ended ? `${text} (“${reason}”)` : text, by, move.do);
    return undefined;
  }

  async #act(
    move: Exclude<ErrandMove, { do: 'done' }>,
    state: PageState,
    { reason, by }: Omit<ProposedMove, 'move'>,
  ): Promise<MoveResult | StartOver> {
    const errand = this.#errand;
    const { page, record } = this.#context;
    if (move.do === 'taught') return this.#takeTaught(move.replay, move.found);
    if ((move.do === 'click' || move.do === 'key') && effectOf(move, state) === 'commit') {
      if (reason) record.log('step', `Next is “${captionOf(move.element)}” (“${reason}”)`, { method: 'the model' });
      return this.#commit(move, state);
    }
    using _strict = page.underModel(state);
    switch (move.do) {
      case 'type':
        return await typeForErrand(errand, state, move.element, move.text);
      case 'select':
        return await selectIn(errand, state, move.element, move.text);
      case 'ask':
        return await (move.element ? askForField(errand, state, move.element) : askFreely(errand, move.text));
      case 'scroll':
        await page.scroll(move.direction);
        return { worked: true, text: `Scrolled ${move.direction}` };
      case 'wait':
        await page.waitFor((now) => outline(now) !== outline(state), WAIT_MS);
        return { worked: true, text: 'Waited' };
      case 'key':
        errand.aboutToFill(move.element, state, { typed: undefined, byUser: false });
        await page.key(move.element, move.key);
        return { worked: true, text: `Pressed ${move.key} on “${captionOf(move.element)}”` };
      case 'click': {
        const effect = effectOf(move, state);
        if (effect === 'fill') return await tick(errand, state, move.element);
        if (effect === 'go') return await this.#follow(move.element, state, by === 'profile');
        await uncover(page);
        return { worked: true, text: `Closed a notice with “${captionOf(move.element)}”` };
      }
    }
  }

  /**
   * Opens a link. The user is asked first unless it was learned, or has only words that are usual in a menu or are in
   * the errand's goal.
   */
  async #follow(link: PageElement, state: PageState, learned: boolean): Promise<MoveResult> {
    const { parts, page, record, request } = this.#context;
    const caption = captionOf(link);
    if (!learned && hasStrangeWords(link, request)) {
      const text = t`The model wants to open “${caption}”. A link can pay just by being opened, and I am unsure of this one. Shall I open it?`;
      await page.highlight([link]);
      const chosen = await offerLinks(parts.chat, record, { text, links: [link] }, page.signal);
      await page.highlight([]);
      if (!chosen) return { worked: false, text: `The customer said not to open “${caption}”` };
    }
    const changed = (now: PageState): boolean => outline(now) !== outline(state);
    const arrived = async (): Promise<PageState> =>
      (await page.waitFor((now) => changed(now) && now, DRAW_MS)) ?? state;
    const now = await parts.bank.follow(page, link, arrived);
    this.#errand.movedTo(now);
    this.#beforePress = undefined;
    return { worked: true, text: `Opened “${caption}”${changed(now) ? '' : ', which was already on show'}` };
  }

  async #commit(
    move: ErrandMove & { do: 'click' | 'key' },
    state: PageState,
    reviews: RecipeStep[] = [],
  ): Promise<MoveResult | StartOver> {
    const { parts, record, page } = this.#context;
    const caption = captionOf(move.element);
    const reported = await pressWithApproval(this.#errand, state, move.element, {
      key: move.do === 'key' ? move.key : undefined,
      reviews,
    });
    if (reported.kind === 'objection') throw new Impossible(reported.message);
    if (reported.kind === 'start-over') return reported;
    if (reported.kind === 'submitted') return formWasSubmitted();
    if (reported.kind !== 'refused') {
      this.#beforePress = state;
      return { worked: true, text: `Pressed “${caption}” with approval, and the bank answered with this page` };
    }
    const { message } = reported;
    // After a refusal the model may correct a field, but never the amount. Refusals are limited, since each costs the
    // user a dialog.
    if (
      slotAtFault(message) === 'amount' ||
      ++this.#refusals >= MAX_REFUSALS ||
      !parts.model.available ||
      this.#replay?.recipe.by
    )
      throw new Impossible(bankSays(message));
    parts.chat.say(record.task, { text: bankSays(message), tone: 'warning' });
    this.#errand.movedTo(await page.look());
    return { worked: false, text: `Pressed “${caption}”. ${inEnglish(() => bankSays(message))}` };
  }

  #finish(evidence: string | undefined, state: PageState): void {
    const { parts, record, request } = this.#context;
    const passage = evidence && passageWith(evidence, state);
    if (!passage) throw new Impossible(t`The model found no way to do that on this site.`);
    this.#ending = wordingOf(passage);
    const { attempt } = record;
    // The page's words are not proof, so the task is left as acknowledged and not as completed.
    if (!onlyLooks(request) && attempt) {
      leaveAcknowledged(record, parts.chat, { ...attempt, status: 'open' }, passage);
      return;
    }
    const outcome = t`The bank’s page says: “${passage}” The model picked that passage; the whole page is in the bank view.`;
    record.together(() => {
      record.move('COMPLETED', { outcome });
      parts.chat.say(record.task, { text: outcome });
    });
  }
}

async function showPlan(context: TaskContext, recipe: Recipe | undefined): Promise<string[]> {
  const known = recipe?.by ? inWords(recipe) : recipe?.plan;
  const { parts, page, record, workflow } = context;
  const steps =
    known ??
    (await draftPlan(context, await page.look()).catch((error: unknown) => {
      throw error instanceof ModelError ? new Impossible(error.message) : error;
    }));
  const source =
    recipe && isUntried(recipe)
      ? t`These steps were imported, and have not been tried here.`
      : known
        ? t`This worked here before, so I will do it the same way.`
        : t`This is the model’s plan.`;
  const promise = workflow.change
    ? t`I follow the menu and fill in forms by myself, and ask you before any other press.`
    : t`I will only look.`;
  record.together(() => {
    record.log('workflow', `Plan: ${steps.join(' ')}`, { steps });
    parts.chat.say(record.task, { text: `${source} ${promise}`, card: { kind: 'plan', steps } });
  });
  return steps;
}

/** Shows the plan, carries it out, and remembers how. */
export async function runErrand(context: TaskContext, progress: PassProgress): Promise<StartOver | undefined> {
  const { parts, request, allowance, record } = context;
  const site = parts.bank.site();
  const recipe = recipeFor(parts.store, site, request);
  if (!recipe && !parts.model.available) await openLikeliestPage(context, progress.steps);
  const replay = (progress.replay = recipe && new Replay(recipe));
  if (recipe?.by && replay) progress.steps = replay.taken;
  const plan = (allowance.plan ??= await showPlan(context, recipe));
  const learned = await new Loop(context, progress).run();
  if ('kind' in learned) return learned;
  const { state, acknowledged } = record.task;
  if (state !== 'COMPLETED' && !acknowledged) return undefined;
  const found = { goal: request.goal ?? '', on: localDate(new Date()), plan, ...learned };
  replaceRecipe(parts.store, site, recipe, recipe?.by && replay ? replay.proven : found);
  return undefined;
}
