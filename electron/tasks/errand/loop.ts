import { localDate } from '../../../shared/dates.ts';
import { inEnglish, t } from '../../../shared/language.ts';
import { ModelError } from '../../../shared/model-error.ts';
import { captionOf, type PageElement, type PageState } from '../../bank/page/page-state.ts';
import { locate, markOf } from '../../bank/profiles/site-profile.ts';
import { BankRefused, Impossible } from '../interruptions.ts';
import { settleDone } from '../proof/settlement.ts';
import type { Walk } from '../walk.ts';
import { bankSays } from '../wording.ts';
import { Errand } from './errand.ts';
import { passageWith, proves, wordingOf } from './evidence.ts';
import { askAbout, askFreely, selectIn, tick, typeInto, type Outcome } from './filling.ts';
import { onlyLooks } from './goal.ts';
import type { Move, Proposal } from './moves.ts';
import { draftPlan, propose } from './planner.ts';
import { pressWithApproval } from './pressing.ts';
import { recipeFor, Replay, saveRecipe, stepFor, type Recipe, type RecipeStep } from './recipe.ts';
import { effectOf, objectionTo } from './rules.ts';

/** For a whole task, however often it starts again. */
const MAX_MOVES = 30;
/** Moves that were refused, made no sense or did nothing. */
const MAX_MISSTEPS = 4;
const MAX_REFUSALS = 2;
const DRAW_MS = 1200;
const WAIT_MS = 3000;

function needsModel(): string {
  return t`That errand has no workflow of its own, so it needs a language model. You can choose one in Settings.`;
}

/** Two pages are the same if they offer and hold the same, whatever ids their elements have. */
function outline({ url, elements, text }: PageState): string {
  const controls = elements.map((element) => [element.role, element.name, element.value, element.checked]);
  return JSON.stringify([url, controls, text.filter(({ kind }) => kind === 'heading' || kind === 'alert')]);
}

function identity(move: Move, state: PageState): string {
  const element = 'element' in move && move.element ? [markOf(move.element), move.element.row] : undefined;
  return JSON.stringify([{ ...move, element }, outline(state)]);
}

/** Observe, propose, judge, act: until the page shows that the errand is done, or there is no way on. */
class Loop {
  readonly #walk: Walk;
  readonly #errand: Errand;
  /** What the model is told of the steps so far. */
  readonly #steps: string[] = [];
  readonly #tried = new Set<string>();
  readonly #recipe: RecipeStep[] = [];
  #ending: string | undefined;
  #replay: Replay | undefined;
  #missteps = 0;
  #refusals = 0;
  #struggling = false;
  /** The page before the latest approved press, while the one in hand is the bank's answer to it. */
  #beforePress: PageState | undefined;

  constructor(walk: Walk, replay: Replay | undefined) {
    this.#walk = walk;
    this.#errand = new Errand(walk);
    this.#replay = replay;
  }

  async run(): Promise<Pick<Recipe, 'steps' | 'ending'>> {
    const { page, lessons, record } = this.#walk;
    while (record.task.state !== 'COMPLETED') {
      if (++lessons.moves > MAX_MOVES) throw new Impossible(t`I stopped after ${MAX_MOVES} steps without finishing.`);
      const proposal = await this.#next(await page.look());
      // The page may have changed while the model was thinking.
      const state = await page.look();
      const move = typeof proposal === 'string' ? proposal : this.#onPage(proposal.move, state);
      const objection = typeof move === 'string' ? move : this.#objection(move, state);
      if (objection === undefined && typeof proposal !== 'string' && typeof move !== 'string')
        await this.#make({ ...proposal, move }, state);
      else this.#misstep(`Refused a step. ${objection ?? ''}`);
    }
    return { steps: this.#recipe, ending: this.#ending };
  }

  async #next(state: PageState): Promise<Proposal | string> {
    const walk = this.#walk;
    const replay = this.#replay;
    const known =
      replay && !replay.finished && (await walk.page.waitFor((now) => replay.next(now, walk.request), DRAW_MS));
    if (known) return { move: known, reason: undefined, by: 'profile' };
    this.#replay = undefined;
    if (!walk.parts.model.available)
      throw new Impossible(t`The steps that worked last time are not enough now. ${needsModel()}`);
    const objection = (move: Move): string | undefined => this.#objection(move, state);
    return propose(walk, { state, steps: this.#steps, struggling: this.#struggling, objection }).catch(
      (error: unknown) => {
        throw error instanceof ModelError ? new Impossible(error.message) : error;
      },
    );
  }

  #onPage(move: Move, state: PageState): Move | string {
    if (!('element' in move) || !move.element) return move;
    const { id, point } = move.element;
    const same = state.elements.find((element) => element.id === id);
    const element = same ? { ...same, point } : locate(markOf(move.element), state.elements)?.element;
    return element ? { ...move, element } : 'That element is no longer on the page.';
  }

  #objection(move: Move, state: PageState): string | undefined {
    if (move.do === 'done') return this.#doubt(move.evidence, state);
    if (this.#tried.has(identity(move, state))) return 'That has been tried on this very page. Do something else.';
    return objectionTo(move, this.#errand.situation(state));
  }

  /** Why "done" is not believed, if it is not. */
  #doubt(evidence: string | undefined, state: PageState): string | undefined {
    if (evidence === undefined) return this.#steps.length === 0 ? 'Look through the menu before giving up.' : undefined;
    const passage = passageWith(evidence, state);
    if (passage === undefined) return 'Those words are not on the page.';
    if (onlyLooks(this.#walk.request)) return undefined;
    if (!this.#beforePress) return 'It is not done: the form has not been sent.';
    return proves(passage, this.#beforePress, this.#errand.earlier)
      ? undefined
      : 'Those words prove nothing. Quote the reference number, or the new value.';
  }

  #misstep(text: string): void {
    this.#replay = undefined;
    this.#struggling = true;
    this.#steps.push(text);
    this.#walk.record.log('blocked', text);
    if (++this.#missteps >= MAX_MISSTEPS) throw new Impossible(t`The model could not find its way on this site.`);
  }

  async #make({ move, reason, by }: Proposal, state: PageState): Promise<void> {
    const walk = this.#walk;
    if (move.do === 'done') {
      this.#finish(move.evidence, state);
      return;
    }
    this.#tried.add(identity(move, state));
    const menu = move.do === 'click' && effectOf(move, state) === 'go';
    const step = stepFor(move, state, walk.request, menu);
    const outcome = await this.#act(move, state, reason);
    if (!outcome.worked) {
      this.#misstep(outcome.text);
      return;
    }
    if (step) this.#recipe.push(step);
    this.#struggling = false;
    this.#steps.push(outcome.text);
    const ended = walk.record.task.state === 'COMPLETED' && 'element' in move && move.element;
    const text = ended ? `Pressed “${captionOf(ended)}” with approval` : outcome.text;
    walk.did(reason && !ended ? `${text} (“${reason}”)` : text, by, move.do);
  }

  async #act(move: Exclude<Move, { do: 'done' }>, state: PageState, reason: string | undefined): Promise<Outcome> {
    const errand = this.#errand;
    const { page, record } = this.#walk;
    if ((move.do === 'click' || move.do === 'key') && effectOf(move, state) === 'commit') {
      if (reason) record.log('step', `Next is “${captionOf(move.element)}” (“${reason}”)`, { method: 'the model' });
      return this.#commit(move, state);
    }
    using _strict = page.gate.underModel(state);
    switch (move.do) {
      case 'type':
        return await typeInto(errand, state, move.element, move.text);
      case 'select':
        return await selectIn(errand, state, move.element, move.text);
      case 'ask':
        return await (move.element ? askAbout(errand, state, move.element) : askFreely(errand, move.text));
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
        if (effect === 'go') return await this.#follow(move.element, state);
        await page.uncovered();
        return { worked: true, text: `Closed a notice with “${captionOf(move.element)}”` };
      }
    }
  }

  async #follow(link: PageElement, state: PageState): Promise<Outcome> {
    const { page } = this.#walk;
    page.gate.allowLeaving();
    await page.press(link, 'leave');
    const changed = await page.waitFor((now) => outline(now) !== outline(state) && now, DRAW_MS);
    this.#errand.movedTo(changed ?? state);
    this.#beforePress = undefined;
    return { worked: true, text: `Opened “${captionOf(link)}”${changed ? '' : ', which was already on show'}` };
  }

  async #commit(move: Move & { do: 'click' | 'key' }, state: PageState): Promise<Outcome> {
    const caption = captionOf(move.element);
    try {
      const pressed = await pressWithApproval(
        this.#errand,
        state,
        move.element,
        move.do === 'key' ? move.key : undefined,
      );
      this.#beforePress = pressed.kind === 'onward' ? pressed.before : undefined;
      return { worked: true, text: `Pressed “${caption}” with approval, and the bank answered with this page` };
    } catch (error) {
      if (!(error instanceof BankRefused)) throw error;
      const said = bankSays(error.message);
      // The model may put a field right, but not the amount, and not at the price of dialog after dialog.
      if (error.slot === 'amount' || ++this.#refusals >= MAX_REFUSALS || !this.#walk.parts.model.available)
        throw new Impossible(said);
      this.#walk.parts.chat.say(this.#walk.record.task, { text: said, tone: 'warning' });
      return { worked: false, text: `Pressed “${caption}”. ${inEnglish(() => bankSays(error.message))}` };
    }
  }

  #finish(evidence: string | undefined, state: PageState): void {
    const { parts, record, request } = this.#walk;
    const passage = evidence && passageWith(evidence, state);
    if (!passage) throw new Impossible(t`The model found no way to do that on this site.`);
    this.#ending = wordingOf(passage);
    if (!onlyLooks(request)) {
      const lines = [{ label: t`The bank says`, value: passage }];
      const { figures } = this.#errand.earlier;
      settleDone(record, parts.chat, { evidence: 'reread', reference: undefined, figures, lines });
      return;
    }
    const outcome = t`The bank’s page says: “${passage}” The model picked that passage; the whole page is in the bank view.`;
    record.together(() => {
      record.move('COMPLETED', { outcome });
      parts.chat.say(record.task, { text: outcome });
    });
  }
}

async function showPlan(walk: Walk, known: string[] | undefined): Promise<string[]> {
  const { parts, page, record, workflow } = walk;
  if (!known && !parts.model.available) throw new Impossible(needsModel());
  const steps =
    known ??
    (await draftPlan(walk, await page.look()).catch((error: unknown) => {
      throw error instanceof ModelError ? new Impossible(error.message) : error;
    }));
  const source = known ? t`This worked here before, so I will do it the same way.` : t`This is the model’s plan.`;
  const promise = workflow.change
    ? t`I follow the menu and fill in forms by myself, and ask you before any other press.`
    : t`I will only look.`;
  record.together(() => {
    record.log('workflow', `Plan: ${steps.join(' ')}`, { steps });
    parts.chat.say(record.task, { text: `${source} ${promise}`, card: { kind: 'plan', steps } });
  });
  walk.resumeClock();
  return steps;
}

/** Shows the plan, carries it out, and remembers how. */
export async function runErrand(walk: Walk): Promise<void> {
  const { parts, request, lessons } = walk;
  const site = parts.bank.site();
  const recipe = recipeFor(parts.store, site, request);
  const plan = (lessons.plan ??= await showPlan(walk, recipe?.plan));
  const learned = await new Loop(walk, recipe && new Replay(recipe)).run();
  saveRecipe(parts.store, site, { goal: request.goal ?? '', on: localDate(new Date()), plan, ...learned });
}
