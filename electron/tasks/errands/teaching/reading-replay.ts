// Takes the steps to a page or a file again. It types nothing but dates, and leaves any press that may send to the user.
import { addDays, localDate } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { numbersIn, withoutBalance } from '../../../../shared/text/names.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { signsOut } from '../../../bank/find/menu-links.ts';
import { isMidPayment } from '../../../bank/find/page-kinds.ts';
import { isOwnAccount } from '../../../bank/find/shapes.ts';
import type { BankPage } from '../../../bank/page/bank-page.ts';
import { enterDate } from '../../../bank/page/calendar.ts';
import {
  chooseOption,
  openOptions,
  optionsOf,
  pickOf,
  titleOf,
  type Pick as Choice,
} from '../../../bank/page/chooser.ts';
import { captionOf, isField, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { until } from '../../../bank/page/waiting.ts';
import { namedBy } from '../../../bank/read/account-choice.ts';
import { RECENT_DAYS } from '../../../bank/read/history/history.ts';
import { namesAccount } from '../../../bank/read/listings.ts';
import type { HistoryDates } from '../../../bank/read/history/period.ts';
import type { Followed, TaughtReading, TaughtReadings } from '../../../bank/read/taught/taught.ts';
import type { TaskContext, TaskParts } from '../../runner/context.ts';
import { isAmountField } from '../model/form.ts';
import { Cancelled } from '../../runner/interruptions.ts';
import { itemsFor } from '../recipes/finding.ts';
import { namesMonth } from '../recipes/months.ts';
import { pressAndWait } from '../recipes/pressing.ts';
import { recipesAt, replaceRecipe, type Recipe, type RecipeStep } from '../recipes/recipe.ts';
import { isChoosing, Replay, type FoundStep } from '../recipes/replay.ts';
import { answerFor } from '../recipes/values.ts';
import { bareTraits, mayCommit } from './reading-steps.ts';

const ITEMS_MS = 1500;
const USER_MS = 10 * 60_000;

/** The job of the recipe that leads to each page. */
export const READING_JOBS = { accounts: 'BALANCE', history: 'TRANSACTIONS', bills: 'BILLS_DUE' } as const;

export interface ReplayContext {
  parts: Pick<TaskParts, 'store' | 'bank' | 'payments'>;
  page: BankPage;
  /**
   * Absent when nobody can be asked, and when reading a payment's records, which must be read the same way before and
   * after.
   */
  asker: TaskContext | undefined;
}

export function readerFor(context: TaskContext): ReplayContext {
  const { parts, page, workflow, record } = context;
  return { parts, page, asker: workflow.change || record.task.outside ? undefined : context };
}

/** "Savings XXXX1234", from a card or a row that goes on to say more. */
function accountLabel(text: string): string {
  const plain = withoutBalance(text)
    .replace(/\s*[\d,]+\.\d\d\b/g, '')
    .trim();
  const [number = ''] = numbersIn(plain);
  const head = new RegExp(String.raw`^.*?[^\P{L}x].*?${number}\)?`, 'iu').exec(plain)?.[0];
  return number !== '' && head ? head : plain;
}

/** One pass through a recipe's steps. */
export class ReadingReplay {
  /** The page before the last press. */
  beforeLastPress: PageState | undefined;
  readonly #reader: ReplayContext;
  readonly #recipe: Recipe;
  readonly #replay: Replay;
  readonly #period: HistoryDates;
  readonly #isDone: () => boolean;
  #account: string | undefined;
  #offered: string[] = [];

  /** The steps end early once `isDone`. */
  constructor(reader: ReplayContext, recipe: Recipe, period?: HistoryDates, isDone = (): boolean => false) {
    const today = localDate(new Date());
    this.#reader = reader;
    this.#isDone = isDone;
    this.#recipe = recipe;
    this.#replay = new Replay({ ...recipe, steps: recipe.steps.filter((step) => step.do !== 'read') });
    this.#period = period ?? { from: addDays(today, -RECENT_DAYS), to: today };
  }

  /** Undefined if a step could not be taken. */
  async follow(account: string | undefined): Promise<Followed | undefined> {
    const { page, asker } = this.#reader;
    const replay = this.#replay;
    if (!asker && this.#recipe.steps.some((step) => step.byUser ?? step.do === 'ask')) return undefined;
    page.closePopUps();
    const healed = new Map<RecipeStep, FoundStep>();
    while (replay.left.length > 0 && !this.#isDone()) {
      const isOwnJob = asker?.request.type === this.#recipe.serves?.job && replay.left[0]?.slot === undefined;
      const found = (await replay.find(this.#reader)) ?? (asker && isOwnJob ? await replay.askFor(asker) : undefined);
      if (!found || !(await this.#take(found, account))) return undefined;
      replay.take(found);
      if (found.healedBy && !found.step.slot) healed.set(found.step, found);
    }
    if (healed.size > 0) this.#mend(healed);
    return { state: await page.look(), account: this.#account, offered: this.#offered };
  }

  /**
   * Updates the steps whose controls have changed, in memory too, so that the next account's pass need not search
   * again.
   */
  #mend(healed: Map<RecipeStep, FoundStep>): void {
    const { store, bank } = this.#reader.parts;
    const was = { ...this.#recipe };
    this.#recipe.steps = was.steps.map((step) => {
      const found = healed.get(step);
      return found ? { ...step, row: undefined, nth: undefined, ...bareTraits(found.element, found.state) } : step;
    });
    replaceRecipe(store, bank.site(), was, this.#recipe);
  }

  async #take(found: FoundStep, account: string | undefined): Promise<boolean> {
    const { page } = this.#reader;
    const { step, element, state } = found;
    if (isChoosing(step)) {
      const item = await page.waitFor((now) => this.#pick(step, itemsFor(step, now), account), ITEMS_MS);
      return item !== undefined && this.#press(step, item.control, await page.look());
    }
    if (step.do === 'click') return this.#press(step, element, state);
    if (!isField(element) || element.secret || isAmountField(element)) return false;
    if (step.slot === 'from' || step.slot === 'to')
      return enterDate(page, { ...element, value: step.dateLike ?? element.value }, this.#period[step.slot]);
    if (element.role === 'checkbox') {
      const yesOrNo = [t`Yes`, t`No`].map((label) => ({ ...pickOf(element), label }));
      const wanted = step.do === 'ask' ? (await this.#ask(step, element, yesOrNo)) === yesOrNo[0] : step.do === 'tick';
      if (element.checked !== wanted) await page.press(element);
      return true;
    }
    if (element.role === 'textbox') return false;
    const picks = element.role === 'combobox' ? await openOptions(page, state, element) : optionsOf(element, state);
    const pick = step.do === 'ask' ? await this.#ask(step, element, picks) : this.#pick(step, picks, account);
    if (pick && (!pick.selected || element.role === 'combobox')) await chooseOption(page, pick);
    return pick !== undefined;
  }

  /** For a choice that the user has since changed to "ask each time". */
  async #ask(step: RecipeStep, field: PageElement, picks: Choice[]): Promise<Choice | undefined> {
    const { asker } = this.#reader;
    const answer = asker && (await answerFor(asker, this.#recipe, step, titleOf(field))(picks));
    return picks.find(({ label }) => label === answer);
  }

  #pick({ slot, text = '' }: RecipeStep, picks: Choice[], account: string | undefined): Choice | undefined {
    if (slot === 'month') return picks.find(({ label }) => namesMonth(label, this.#period.to));
    if (slot !== 'source') {
      const match = matchChoice(text, picks);
      return match.kind === 'one' ? match.choice : undefined;
    }
    const accounts = picks.filter(
      ({ label, control }) => namesAccount(label) || (isField(control) && isOwnAccount(label)),
    );
    const [wanted, rival] = account === undefined ? [] : namedBy(account, accounts, ({ label }) => accountLabel(label));
    const pick = (rival ? undefined : wanted) ?? accounts[0];
    this.#offered = [...new Set(accounts.map(({ label }) => accountLabel(label)))];
    this.#account = pick && accountLabel(pick.label);
    return pick;
  }

  async #press(step: RecipeStep, element: PageElement, state: PageState): Promise<boolean> {
    const { page, asker } = this.#reader;
    if (signsOut(element) || element.elsewhere) return false;
    this.beforeLastPress = state;
    if (step.byUser || mayCommit(element, state) || (!step.menu && isMidPayment(state))) {
      if (asker) await userPresses(asker, element, state, this.#isDone);
      return asker !== undefined;
    }
    // `mayCommit` has already checked that its words cannot mean a payment.
    await pressAndWait(page, element, state, { knownHarmless: true });
    return true;
  }
}

async function userPresses(
  { parts, page, record }: TaskContext,
  element: PageElement,
  before: PageState,
  isDone: () => boolean,
): Promise<void> {
  const text = t`“${captionOf(element)}” could pay or change something, so I will not press it. If it only shows or fetches things, press it yourself in the bank view.`;
  const outline = ({ elements, text: blocks }: PageState): string =>
    `${elements.map(({ id }) => id).join()} ${String(blocks.length)}`;
  const pressed = async (): Promise<boolean> => isDone() || outline(await page.read()) !== outline(before);
  await page.highlight([element]);
  record.waitForUser(text);
  {
    using _turn = parts.chat.handOver(record.task, text);
    const turn = parts.payments.handOver();
    const done = await until(pressed, { timeoutMs: USER_MS, everyMs: 150, signal: page.signal }).finally(() =>
      turn.back(),
    );
    if (!done) throw new Cancelled(t`I did not open “${captionOf(element)}”.`, { offerAgain: true });
  }
  await page.highlight([]);
  record.move('EXECUTING');
}

export function readingOf(reader: ReplayContext, recipe: Recipe): TaughtReading {
  return {
    figures: recipe.steps.flatMap(({ figures = [] }) => figures),
    list: recipe.steps.find(({ list }) => list)?.list,
    follow: (account) => new ReadingReplay(reader, recipe).follow(account),
  };
}

/**
 * Only a recipe that this user taught. An imported one must not decide which figure is the balance, or what is safe to
 * press.
 */
export function taughtRecipe({ store, bank }: ReplayContext['parts'], job: string): Recipe | undefined {
  return recipesAt(store, bank.site()).find(({ serves, by }) => serves?.job === job && by === 'user');
}

export function taughtReadings(reader: ReplayContext): TaughtReadings {
  return Object.fromEntries(
    Object.entries(READING_JOBS).flatMap(([page, job]) => {
      const recipe = taughtRecipe(reader.parts, job);
      return recipe ? [[page, readingOf(reader, recipe)]] : [];
    }),
  );
}
