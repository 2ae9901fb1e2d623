// Works out which of the values that the user put in were the request's, and asks about the rest.
import { localDate } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { withoutBalance } from '../../../../shared/text/names.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { looksLikeCommit } from '../../../bank/find/commits.ts';
import { meaningOf } from '../../../bank/find/matching.ts';
import { fieldNames } from '../../../bank/find/titles.ts';
import type { PageMeaning } from '../../../bank/find/vocabulary.ts';
import { isDateField } from '../../../bank/page/calendar.ts';
import { titleOf, optionsOf } from '../../../bank/page/chooser.ts';
import { captionOf, type PageElement } from '../../../bank/page/page-state.ts';
import { dateIn } from '../../../bank/read/text/dates.ts';
import { sumOf, weightOf } from '../../../bank/read/text/figures-in-text.ts';
import { sameValue } from '../../../payment/figures.ts';
import { TaskContext } from '../../runner/context.ts';
import { isAmountField } from '../model/form.ts';
import { askToChoose } from '../../runner/link-guide.ts';
import { kinOf } from '../recipes/finding.ts';
import { namesMonth } from '../recipes/months.ts';
import type { RecipeStep, StepSlot } from '../recipes/recipe.ts';
import { optionSaid, wordsIn } from '../recipes/values.ts';
import { takesAmount } from '../../workflow.ts';
import { isSecret, valueOf, type ShownStep } from './shown-steps.ts';

/** What goes into a step on another day. */
export type StepValue = Pick<RecipeStep, 'amount' | 'slot' | 'text' | 'between'> & { do?: 'ask' | 'secret' };
export type StepValues = Map<ShownStep, StepValue>;

const NAMED = ['payee', 'connection', 'source'] as const;
const TYPED = ['value', 'accountNumber', 'ifsc', 'note'] as const;

/**
 * The value may be a code or a password that was not detected as one. It is never quoted, and is stored only if the
 * user agrees.
 */
function mayBeSecret(step: ShownStep): boolean {
  const value = valueOf(step);
  return step.element.role === 'textbox' && !/\s/.test(value) && /[^\p{L}\p{M}]|\p{Ll}\p{Lu}/u.test(value);
}

/** What a step chose: a field's value, or the words of the item that was pressed, or of its row. */
function chosenBy(step: ShownStep, inRow = false): string {
  const { name, row } = step.element;
  return step.kind === 'fill' ? valueOf(step) : inRow ? row.replace(name, '').trim() : name;
}

function mayChoose(step: ShownStep): boolean {
  const { kind, element } = step;
  if (kind === 'fill') return element.role !== 'checkbox' && !isSecret(element);
  return kind === 'press' && !element.inMenu && (step.at !== Infinity || hasTwin(step));
}

function isSum(step: ShownStep): boolean {
  return step.kind === 'fill' && step.element.role === 'textbox' && sumOf(valueOf(step), 'INR') !== undefined;
}

/** A box that took a number or an id cannot take the payee's name. */
function payeeIn(step: ShownStep, { workflow }: TaskContext): StepValue {
  const isNumber =
    step.element.role === 'textbox' && /\d{4}|@/.test(valueOf(step)) && !/\p{L} \p{L}/u.test(valueOf(step));
  return { slot: isNumber && workflow.type !== 'PAYEE_ADD' ? 'accountNumber' : 'payee' };
}

function isInRow(step: ShownStep, names: (label: string) => boolean): boolean {
  return step.kind === 'press' && !names(chosenBy(step)) && step.element.row !== '' && names(chosenBy(step, true));
}

/** What was typed in the box to bring up the item that was pressed. The page may since have put something else there. */
function searchFor({ element, state }: ShownStep, box: ShownStep): string | undefined {
  const typed = box.kind === 'fill' ? state.elements.find(({ id }) => id === box.element.id) : undefined;
  const text = typed?.role === 'textbox' ? typed.value.trim().toLowerCase() : '';
  return text.length > 1 && `${element.name} ${element.row}`.toLowerCase().includes(text) ? text : undefined;
}

function dayOf(step: ShownStep): string | undefined {
  return dateIn(valueOf(step), false) ?? dateIn(valueOf(step), true);
}

/** Whether the press is on one item of a list. */
function hasTwin({ kind, element, state }: ShownStep): boolean {
  const isLike = (other: PageElement): boolean =>
    other.id !== element.id &&
    other.role === element.role &&
    !other.inMenu &&
    other.submits === element.submits &&
    (other.name === element.name || !looksLikeCommit(element)) &&
    kinOf(other) === kinOf(element);
  return kind === 'press' && state.elements.some(isLike);
}

/** The request's values that this workflow has a place for. */
function slotsOf({ workflow }: TaskContext): StepSlot[] {
  const own = Object.values(workflow.nodes).flatMap((node): StepSlot[] =>
    node.do === 'choose' || node.do === 'enter' ? [node.slot] : node.do === 'amount' ? ['grams'] : [],
  );
  return own.includes('payee') ? [...own, 'accountNumber', 'accountNumberAgain', 'ifsc'] : own;
}

/** Whether the errand's own words gave the value and, for a typed one, the words on each side of it. */
function saidIn(goal: string, step: ShownStep): Pick<StepValue, 'between'> | undefined {
  const [said, { element, state }] = [wordsIn(goal), step];
  if (element.role !== 'textbox') {
    const options = element.role === 'combobox' ? [{ label: valueOf(step) }, { label: '' }] : optionsOf(element, state);
    return optionSaid(options, said)?.label === valueOf(step) ? {} : undefined;
  }
  const own = wordsIn(valueOf(step));
  const at = said.findIndex((_, from) => own.length > 0 && own.every((word, place) => said[from + place] === word));
  return at > 0 ? { between: [said[at - 1] ?? '', said[at + own.length] ?? ''] } : undefined;
}

export class MeaningReader {
  readonly meanings: StepValues = new Map();
  /** The presses whose choice is named by their row's text, not by the control's own label. */
  readonly inRow = new Set<ShownStep>();
  /** The presses on what a search had found. Another day's search will not find the same item. */
  readonly searched = new Set<ShownStep>();
  readonly #context: TaskContext;
  readonly #steps: ShownStep[];

  constructor(context: TaskContext, steps: ShownStep[]) {
    this.#context = context;
    this.#steps = steps.filter(mayChoose);
  }

  get #open(): ShownStep[] {
    return this.#steps.filter((step) => !this.meanings.has(step));
  }

  get #openFields(): ShownStep[] {
    return this.#open.filter(({ kind }) => kind === 'fill');
  }

  has(slot: StepSlot | 'amount'): boolean {
    return this.meanings
      .values()
      .some((each) => (slot === 'amount' ? (each.amount ?? each.slot === 'grams') : each.slot === slot));
  }

  #give(step: ShownStep | undefined, meaning: StepValue): void {
    if (step) this.meanings.set(step, meaning.slot === 'payee' ? payeeIn(step, this.#context) : meaning);
  }

  /**
   * Gives the slot to the step that names its value. A field is preferred to a press, which may only have led to the
   * form. If both name it, both get it.
   */
  #giveNamed(slot: StepSlot, names: (label: string) => boolean): void {
    const field = this.#openFields.find((step) => names(chosenBy(step)));
    this.#give(field, { slot });
    const press =
      this.#open.findLast(
        (step) =>
          step.kind === 'press' &&
          !step.element.submits &&
          (hasTwin(step) || !looksLikeCommit(step.element)) &&
          (names(chosenBy(step)) || (step.element.place && isInRow(step, names))),
      ) ?? (this.has(slot) ? undefined : this.#open.find((step) => isInRow(step, names) && hasTwin(step)));
    if (press && isInRow(press, names)) this.inRow.add(press);
    this.#give(press, { slot });
    const box = press && this.#steps[this.#steps.indexOf(press) - 1];
    const searched = press && box && slot === 'payee' ? searchFor(press, box) : undefined;
    if (!press || !searched) return;
    this.searched.add(press);
    if (/\p{L}/u.test(searched)) this.#give(box, { slot: 'search' });
  }

  /** The values that are just what the request says. */
  byRequest(): void {
    const { request, parts, record } = this.#context;
    const { amount, goal = '' } = request;
    const sums = this.#openFields.filter(isSum);
    if (amount?.kind === 'exact')
      this.#give(
        sums.find((step) => sumOf(valueOf(step), 'INR')?.minor === amount.minor),
        { amount: true },
      );
    if (amount?.kind === 'grams')
      this.#give(
        sums.find((step) => weightOf(valueOf(step)) === amount.tenThousandths),
        { slot: 'grams' },
      );
    for (const slot of TYPED)
      this.#give(
        this.#openFields.find((step) => request[slot] && sameValue(valueOf(step), request[slot])),
        { slot },
      );
    for (const slot of NAMED) {
      const said = request[slot];
      if (said !== undefined) this.#giveNamed(slot, (label) => matchChoice(said, [{ label }]).kind === 'one');
    }

    const dates = this.#openFields.filter(({ element }) => isDateField(element));
    const [first, second] = dates.toSorted((a, b) => (dayOf(a) ?? '').localeCompare(dayOf(b) ?? ''));
    const period = parts.periodIn(goal);
    if (second) this.#give(second, { slot: 'to' });
    if (first && (second ?? dayOf(first) === period?.from)) this.#give(first, { slot: 'from' });
    else if (first && dayOf(first) === localDate(new Date())) this.#give(first, { slot: 'today' });
    if (period) {
      for (const step of this.#openFields.filter((each) => namesMonth(valueOf(each), period.from)))
        this.#give(step, { slot: 'month' });
      if (!this.has('month') && !this.has('from')) this.#giveNamed('month', (label) => namesMonth(label, period.from));
    }
    // A workflow's sentences vary too much for a typed value to be known by the words beside it.
    for (const step of this.#openFields) {
      const said = saidIn(goal || (step.element.role === 'textbox' ? '' : record.task.command), step);
      if (said) this.#give(step, { slot: 'said', ...said });
    }
  }

  /** The user may have shown the form with other values than the request's, such as one rupee. */
  byWords(page: PageMeaning | undefined): void {
    const wanted = slotsOf(this.#context);
    for (const step of this.#openFields) {
      const reading = page ? meaningOf(page, step.element) : undefined;
      const meaning = page
        ? reading && reading.score >= 0.45 && reading.meaning
        : isSum(step) && isAmountField(step.element) && 'amount';
      const slot =
        meaning && meaning === this.#context.request.field ? 'value' : wanted.find((each) => each === meaning);
      const number = this.meanings.entries().find(([, each]) => each.slot === 'accountNumber')?.[0];
      if (number && valueOf(number) === valueOf(step)) this.#give(step, { slot: 'accountNumberAgain' });
      else if (meaning === 'amount' && isSum(step) && !this.has('amount')) this.#give(step, { amount: true });
      else if (slot && slot !== 'source' && slot !== 'note' && !this.has(slot)) this.#give(step, { slot });
    }
  }

  /** A payment cannot do without these, so the user says which step gave each. */
  async askForMissing(): Promise<void> {
    const context = this.#context;
    const { workflow, parts, record, page, request } = context;
    const nodes = Object.values(workflow.nodes);
    const lacksPayee = !this.has('payee') && (workflow.type === 'PAYEE_ADD' || !this.has('accountNumber'));
    const needs: [StepSlot | 'amount', boolean, () => ShownStep[]][] = [
      ['amount', takesAmount(workflow), () => this.#openFields.filter(isSum)],
      [
        'payee',
        lacksPayee && nodes.some((node) => 'slot' in node && node.slot === 'payee'),
        () => this.#open.filter((step) => step.kind === 'fill' || hasTwin(step)),
      ],
      [
        'accountNumber',
        workflow.type === 'PAYEE_ADD',
        () => this.#openFields.filter((step) => /\d{4}/.test(valueOf(step))),
      ],
      ['value', workflow.type === 'PROFILE_UPDATE', () => this.#openFields],
    ];
    for (const [slot, isNeeded, candidates] of needs) {
      const steps = isNeeded && !this.has(slot) ? candidates() : [];
      if (steps.length === 0) continue;
      const labels = steps.map(({ kind, element }) => (kind === 'fill' ? titleOf(element) : captionOf(element)));
      const name =
        fieldNames()[
          slot === 'value' ? (request.field ?? 'phone') : slot === 'amount' || slot === 'payee' ? slot : 'accountNumber'
        ];
      const text = t`Which of these gave the ${name}?`;
      const step = steps[labels.indexOf(await askToChoose(parts.chat, record, { text, labels }, page.signal))];
      if (
        step?.kind === 'press' &&
        hasTwin(step) &&
        step.state.elements.some((other) => other.id !== step.element.id && other.name === step.element.name)
      )
        this.inRow.add(step);
      this.#give(
        step,
        slot !== 'amount' ? { slot } : request.amount?.kind === 'grams' ? { slot: 'grams' } : { amount: true },
      );
    }
  }

  /** Asks of each remaining value whether to always use it or to ask each time. */
  async askAboutTheRest(steps: ShownStep[], page: PageMeaning | undefined): Promise<void> {
    const { parts, record, page: bank, workflow } = this.#context;
    for (const step of this.#openFields.filter((each) => steps.includes(each))) {
      const [title, value] = [titleOf(step.element), withoutBalance(valueOf(step))];
      const read = page && meaningOf(page, step.element)?.meaning;
      const slot =
        (read === 'source' || read === 'note') && slotsOf(this.#context).includes(read) && !this.has(read)
          ? read
          : undefined;
      const options: [string, StepValue][] = [
        [t`Always this`, { slot, text: value }],
        [t`Ask each time`, { slot, do: 'ask' }],
      ];
      if (workflow.type === 'ERRAND' && isSum(step) && !this.has('amount'))
        options.push([t`It is the amount`, { amount: true }]);
      if (mayBeSecret(step)) options.push([t`It is a secret, which I will type myself`, { do: 'secret' }]);
      const text = mayBeSecret(step)
        ? t`You typed something in “${title}”. What shall I do there next time?`
        : t`You gave “${value}” for “${title}”. What shall I do there next time?`;
      record.waitForUser(text);
      const answer = await parts.chat.askForForm(
        record.task,
        { text, choices: options.map(([label]) => ({ label })) },
        bank.signal,
      );
      record.move('EXECUTING');
      this.#give(step, options.find(([label]) => label === answer)?.[1] ?? { do: 'ask' });
    }
  }

  /** What the press chose, for knowing its list again. */
  itemOf(step: ShownStep): string {
    return withoutBalance(chosenBy(step, this.inRow.has(step)));
  }
}
