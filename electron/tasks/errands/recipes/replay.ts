// Replays a recipe: waits for each control, looks for a similar one if it has changed, and otherwise asks the user.
import { t } from '../../../../shared/language.ts';
import { phrase } from '../../../../shared/text.ts';
import { sameParty } from '../../../../shared/text/names.ts';
import { leaveByMenu } from '../../../bank/find/navigation.ts';
import { hoverOpen, unfold } from '../../../bank/find/unfolding.ts';
import { BankPage } from '../../../bank/page/bank-page.ts';
import { uncover } from '../../../bank/page/notices.ts';
import { isField, captionOf, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { bankError } from '../../../bank/page/trouble.ts';
import { locate } from '../../../bank/profiles/site-profile.ts';
import type { Attempt } from '../../../payment/attempt.ts';
import { TaskContext } from '../../runner/context.ts';
import { DeadEnd } from '../../runner/interruptions.ts';
import { askToPoint } from '../../steps/reaching/find-control.ts';
import { bankSays } from '../../wording.ts';
import { itemsFor, exactly, relinked, traitsOf, healed } from './finding.ts';
import { markText } from './in-words.ts';
import { stepToday, namesDate } from './months.ts';
import type { RecipeStep, Recipe } from './recipe.ts';

const DRAW_MS = 1200;
/** For a page that draws itself on a timer, with no request or spinner to wait for. */
const LATE_MS = 2500;

export interface FoundStep {
  step: RecipeStep;
  /** For a step that chooses from a list, any one of its items. */
  element: PageElement;
  state: PageState;
  /** How it was found, if it did not match the step exactly. */
  healedBy?: string;
}

export class Replay {
  readonly recipe: Recipe;
  /** The steps so far, with their controls as they are now. */
  readonly taken: RecipeStep[] = [];
  #left: RecipeStep[];
  /** The ids of the fields that were filled, in order. */
  readonly #filled: string[] = [];
  readonly #used = new Set<RecipeStep>();

  constructor(recipe: Recipe) {
    this.recipe = recipe;
    this.#left = recipe.steps;
  }

  get left(): readonly RecipeStep[] {
    return this.#left;
  }

  /** The presses that came straight after the one just taken, each of which was on a review or a further page. */
  get reviews(): RecipeStep[] {
    const end = this.#left.findIndex((step) => step.do !== 'click' || step.menu === true);
    return this.#left.slice(0, end < 0 ? undefined : end);
  }

  /**
   * The recipe to store after a success. Only the steps that were taken count as proven, not those skipped or never
   * reached.
   */
  get proven(): Recipe {
    const steps = [...this.taken, ...this.#left].map((step) =>
      this.#used.has(step) ? { ...step, unproven: undefined } : step,
    );
    return { ...this.recipe, steps };
  }

  /**
   * The next step, if its control is on the page. In a run of menu steps, it skips ahead to the last one that is
   * visible.
   */
  onShow(state: PageState): FoundStep | undefined {
    const menus = this.#left.findIndex(({ menu }) => !menu);
    const ahead = this.#left.slice(0, menus === 0 ? 1 : menus < 0 ? undefined : menus);
    const shown = ahead.flatMap((step) => this.#locate(step, state) ?? []);
    return shown.findLast(({ element }, at) => shown.findIndex((other) => other.element.id === element.id) === at);
  }

  /** Marks the step as done, along with any that were skipped to reach it. */
  take({ step, element, state, healedBy }: FoundStep): void {
    const at = this.#left.indexOf(step);
    const traits = { row: undefined, nth: undefined, ...traitsOf(element, state) };
    const now = (healedBy ?? step.unproven) && !isChoosing(step) ? { ...step, ...traits } : step;
    this.taken.push(...this.#left.slice(0, at), now);
    this.#used.add(now);
    this.#left = this.#left.slice(at + 1);
    if (isField(element)) this.#filled.push(element.id);
  }

  /**
   * Marks as done the review steps that the kernel pressed. An imported one never becomes proven: it may really be a
   * receipt's offer of a second payment, and one careless approval would then add it to every later run.
   */
  passReviews(attempt: Attempt | undefined): void {
    const passed = this.#left.slice(0, attempt?.steps.filter((taken) => taken === 'review').length ?? 0);
    this.taken.push(...passed);
    this.#left = this.#left.slice(passed.length);
    if (this.recipe.by !== 'import') for (const step of passed) this.#used.add(step);
  }

  /** Undefined if the next step's control is not to be found. */
  async find({
    page,
    parts,
  }: {
    page: BankPage;
    parts: Pick<TaskContext['parts'], 'payments'>;
  }): Promise<FoundStep | undefined> {
    const [step] = this.#left;
    if (!step) return undefined;
    page.recall(this.#left.flatMap(({ mark, via = [] }) => [mark, ...via]));
    const shown = (ms: number): Promise<FoundStep | undefined> => page.waitFor((now) => this.onShow(now), ms);
    const look = async (): Promise<FoundStep | undefined> =>
      (await shown(0)) ?? (parts.payments.armed ? undefined : await this.#unfold(page, step));

    let found = (await look()) ?? (await shown(DRAW_MS));
    if (page.failed && !found) throw bankError();
    if (!found && !parts.payments.armed && (await page.look()).covered) {
      found = this.#guess(step, await page.look());
      if (!found && !(await uncover(page)).covered) found = await look();
    }
    // On a site with no standing menu, the way starts from its home page.
    if (
      !found &&
      this.taken.length === 0 &&
      !step.sends &&
      (this.recipe.serves?.page ?? 0) === 0 &&
      step.do === 'click'
    ) {
      found = this.#guess(step, await page.look());
      if (!found && (await leaveByMenu(page, await page.look()))) found = (await look()) ?? (await shown(DRAW_MS));
    }
    return found ?? this.#guess(step, await page.look()) ?? (await shown(LATE_MS)) ?? look();
  }

  /** Has the user point at the next step's control. */
  async askFor(context: TaskContext): Promise<FoundStep> {
    const [step] = this.#left;
    if (!step || context.record.task.outside) throw new DeadEnd(t`The steps that worked last time are not enough now.`);
    const name = markText(step.mark);
    // The likeliest cause is a refusal that FinPilot did not recognise, so quote the page's alert.
    const alert = (await context.page.look()).text.find(({ kind }) => kind === 'alert')?.text;
    const wantsField = step.do !== 'click';
    for (
      let lead = step.unproven
        ? t`I cannot find ${name}, which the imported steps use next.`
        : t`I cannot find ${name}, which was here last time.`;
      ;
    ) {
      const text = t`${lead} Show me: click it in the bank view. Your click only points, and sends nothing.`;
      const element = await askToPoint(context, phrase(alert && bankSays(alert), text));
      if (isField(element) === wantsField)
        return { step, element, state: await context.page.look(), healedBy: 'shown by you' };
      lead = t`“${captionOf(element)}” cannot be ${name}.`;
    }
  }

  #locate(step: RecipeStep, state: PageState): FoundStep | undefined {
    if (isChoosing(step)) {
      // The item that was chosen last time tells this list from others that are built alike.
      const items = itemsFor(step, state);
      const isKnown =
        step.slot === 'month'
          ? items.some(({ label }) => namesDate(label))
          : step.text === undefined || items.some(({ label }) => sameParty(label, step.text ?? ''));
      return items[0] && isKnown ? { step, element: items[0].control, state } : undefined;
    }
    const today = stepToday(step, this.recipe);
    const element = today && exactly(today, state);
    if (element) return { step, element, state };
    const link = today && !namesDate(step.mark.name ?? '') ? relinked(today, state) : undefined;
    return link && { step, element: link, state, healedBy: 'its address' };
  }

  /** A control that is like the step's, or the next step's if this one is a press that is no longer needed. */
  #guess(step: RecipeStep, state: PageState): FoundStep | undefined {
    const [, next] = this.#left;
    const isOptional =
      step.do === 'click' && !step.sends && !step.slot && (step.menu ? next?.do === 'click' : !step.writes);
    const element = stepToday(step, this.recipe) && healed(step, state, this.#filled);
    if (element) return { step, element, state, healedBy: 'meaning' };
    return isOptional && next && !next.sends && this.recipe.by ? this.#locate(next, state) : undefined;
  }

  /** Opens the menus that the pointer passed through, or else one that is known to hold the control. */
  async #unfold(page: BankPage, { via = [], mark }: RecipeStep): Promise<FoundStep | undefined> {
    for (const each of via) {
      const state = await page.look();
      const opener = locate(each, state.elements)?.element;
      const opened = opener && (await hoverOpen(page, state, opener));
      const found = opened && this.onShow(opened);
      if (found) return found;
    }
    const state = await page.look();
    const holder = state.elements.find(({ holds }) => mark.name && holds?.includes(mark.name));
    const opened = holder && (await unfold(page, state, holder));
    return opened && this.onShow(opened);
  }
}

/** A press that chose one item of a list, by a value of the request. */
export function isChoosing(step: RecipeStep): boolean {
  return step.do === 'click' && step.slot !== undefined;
}

/** For the log. */
export function methodOf({ healedBy }: FoundStep): string {
  return healedBy ? `what it learned; found again by ${healedBy}` : 'what it learned';
}
