// Fills a built-in workflow's form by the steps that the user showed. The request's values go in as they always do, and
// the form is proposed as any other, so the dialog, the limits and the warnings are the workflow's own.
import { t } from '../../../../shared/language.ts';
import { withoutBalance, leadingName } from '../../../../shared/text/names.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { formFor, sameGroup, fieldsWith } from '../../../bank/find/matching.ts';
import type { ControlMeaning, FieldMeaning } from '../../../bank/find/vocabulary.ts';
import { titleOf, optionsOf } from '../../../bank/page/chooser.ts';
import { captionOf, type PageElement } from '../../../bank/page/page-state.ts';
import { locate, markOf } from '../../../bank/profiles/site-profile.ts';
import { wantsTicked } from '../../errands/model/filling.ts';
import { heldIn } from '../../errands/model/form.ts';
import { FormContext } from '../../runner/form-context.ts';
import { userEntersSecrets } from '../../runner/hand-over.ts';
import { ControlNotFound, DeadEnd } from '../../runner/interruptions.ts';
import { shownLine } from '../../paying/lines.ts';
import { questionFor } from '../../runner/missing-values.ts';
import { ENDED, type Ended, type PassEnd } from '../../runner/step-result.ts';
import { itemsFor, exactly, traitsOf } from '../../errands/recipes/finding.ts';
import { confirmUnproven, pressUnlessItSends } from '../../errands/recipes/pressing.ts';
import type { RecipeStep, StepSlot } from '../../errands/recipes/recipe.ts';
import { methodOf, Replay, isChoosing, type FoundStep } from '../../errands/recipes/replay.ts';
import { itemFor, answerFor } from '../../errands/recipes/values.ts';
import { formAsks } from '../../wording.ts';
import { takesAmount, type WorkflowNode } from '../../workflow.ts';
import { enterAmount } from './amount.ts';
import { openBill, takeWholeBill } from '../choosing/bill-rows.ts';
import { holdsChoice, namings } from '../choosing/choose.ts';
import { payAdded } from '../choosing/new-payee.ts';
import { commit } from '../proposing/commit.ts';
import { fillExtras, fillField } from './extras.ts';
import { fill } from './fill.ts';
import { objectionFor, controlName } from '../reaching/find-control.ts';
import { fillValue } from './form-nodes.ts';
import { fixedSum } from './onward.ts';

const SEARCH_MS = 3000;

function nodeFor({ workflow, request }: FormContext, slot: StepSlot): WorkflowNode | undefined {
  const field = slot === 'value' ? request.field : slot;
  return Object.values(workflow.nodes).find((node) =>
    node.do === 'enter' ? node.field === field : node.do === 'choose' && node.slot === slot,
  );
}

/** Makes the control that was found the form's control for this meaning. */
function pin(context: FormContext, meaning: ControlMeaning, { step, element, state, healedBy }: FoundStep): void {
  const objection =
    step.unproven || healedBy === 'meaning' ? objectionFor(context, state, meaning)(element) : undefined;
  if (objection) throw new DeadEnd(t`“${captionOf(element)}” cannot be ${controlName(meaning)}.`);
  const now: RecipeStep = { do: step.do, ...traitsOf(element, state) };
  context.form.taught.set(meaning, (page) => {
    const same = page.elements.find(({ id }) => id === element.id);
    return same ? { ...same, point: element.point } : exactly(now, page);
  });
}

/** Where the money goes, on a form that takes a number or an id and has no step for one. It is remembered for the payee. */
async function enterNumber(context: FormContext, meaning: FieldMeaning, field: PageElement): Promise<void> {
  const { request, form } = context;
  const title = titleOf(field);
  const number = /[\d@]/.test(request.payee ?? '') ? request.payee : context.wholeOwnNumber(request.payee);
  const again = meaning === 'accountNumberAgain' ? form.entries.get('accountNumber')?.text : undefined;
  const stated = meaning === 'ifsc' ? request.ifsc : (again ?? request.accountNumber ?? number);
  const saved = context.approach.reusesAnswers ? context.savedAnswer(title) : undefined;
  const text =
    stated ??
    request.extras?.[title] ??
    saved ??
    (await context.askForForm(title, { text: formAsks(title, false), choices: [] }));
  form.answers[title] = text;
  await fill(context, meaning, text);
}

/** The next step picks the payee from what the search finds. */
async function searchPayee(context: FormContext, { element }: FoundStep): Promise<void> {
  const { page } = context;
  while (context.request.payee === undefined) await context.ask(questionFor('payee', context.request));
  const payee = leadingName(context.request.payee);
  const isFound = ({ name, row, id }: PageElement): boolean =>
    id !== element.id && matchChoice(payee, [{ label: `${name} ${row}` }]).kind === 'one';
  await page.type(element, payee, 'suggest');
  await page.waitFor(({ elements }) => elements.find(isFound), SEARCH_MS);
  context.did(`Searched for “${payee}”`, 'what it learned');
}

async function fillStep(context: FormContext, { recipe }: Replay, found: FoundStep): Promise<PassEnd | undefined> {
  const { step, element, state } = found;
  const { slot } = step;
  const answer = answerFor(context, recipe, step, titleOf(element));
  const node = slot && nodeFor(context, slot);
  if (step.do === 'secret') {
    await context.page.conceal(element);
  } else if (slot === 'search') {
    await searchPayee(context, found);
  } else if (element.role === 'checkbox') {
    const isShown = step.do === 'tick' || step.do === 'untick';
    const wanted = isShown ? step.do === 'tick' : await wantsTicked(context, titleOf(element));
    if (wanted !== element.checked) await (wanted ? fillField(context, state, element) : context.page.press(element));
  } else if (node?.do === 'choose' || node?.do === 'enter') {
    pin(context, node.do === 'enter' ? node.field : node.slot, found);
    const isSettled = step.do === 'ask' || step.text !== undefined || (slot === 'note' && element.required);
    if ((slot === 'source' || slot === 'note') && context.request[slot] === undefined && isSettled) {
      const picks = element.role === 'combobox' ? [] : optionsOf(element, state);
      context.record.amend({ [slot]: withoutBalance(await answer(picks)) });
    }
    // A note may be chosen from a list, which the workflow's own step does not do.
    if (node.do === 'enter' && element.role !== 'textbox') await fillField(context, state, element, answer);
    else return fillValue(context, node);
  } else if (slot === 'accountNumber' || slot === 'accountNumberAgain' || slot === 'ifsc') {
    pin(context, slot, found);
    await enterNumber(context, slot, element);
  } else await fillField(context, state, element, answer);
  return undefined;
}

/** Marks values whose fields have left the page as `passed`. They were read back while they were visible. */
async function notePassed(context: FormContext): Promise<void> {
  const { form, page } = context;
  const state = await page.look();
  for (const [meaning, entry] of form.entries)
    if (entry.choice?.listed === undefined && !entry.stated && !context.control(state, meaning)) entry.passed = true;
  for (const extra of form.extras) if (!locate(extra.mark, state.elements)) extra.passed = true;
}

/** Presses the step's control, unless that is the press that sends the form. */
async function press(
  context: FormContext,
  { recipe, left, taken }: Replay,
  found: FoundStep,
): Promise<{ kind: 'sends'; element: PageElement } | Ended | undefined> {
  const { form, parts, record } = context;
  const { step, state } = found;
  const item = isChoosing(step) ? await itemFor(context, recipe, found) : undefined;
  const element = item?.control ?? found.element;
  // If an amount is showing, or a typed figure may be one, the form could pay.
  const hasFigure = !left.some(({ amount }) => amount) && form.extras.some(({ value }) => /^[\d,.]+$/.test(value));
  const isPriced =
    element.submits && (hasFigure || (form.entries.has('payee') && fixedSum(context, state) !== undefined));
  if (step.sends && item && step.slot === 'payee') takeWholeBill(context, state, item);
  if (step.do === 'key' || isPriced) return { kind: 'sends', element };
  if (!(await pressUnlessItSends(context, { ...found, element }))) {
    if (step.sends === true || parts.payments.armed) return { kind: 'sends', element };
    if (!item) throw new DeadEnd(t`I may not press “${captionOf(element)}” without your approval.`);
    if (step.unproven) await confirmUnproven(context, element);
    if (await openBill(context, state, item)) return ENDED;
  }
  await notePassed(context);
  if (item && (step.slot === 'payee' || step.slot === 'source' || step.slot === 'connection')) {
    const others = itemsFor(step, state).filter(({ id }) => id !== item.id);
    const choice = { value: item.value, others, listed: namings(state, item.label) };
    form.entries.set(step.slot, { text: item.label, choice });
    // What a search found may leave no lasting sign of being chosen, so it is read back now.
    const wasSearched = taken.at(-1)?.slot === 'search';
    if (wasSearched && holdsChoice(context, await context.page.look(), step.slot))
      form.entries.set(step.slot, { text: item.label, choice, passed: true });
    if (step.slot === 'payee')
      record.amend({ payee: wasSearched ? leadingName(item.label) : withoutBalance(item.label) });
  }
  context.did(item ? `Chose “${withoutBalance(item.label)}”` : `Pressed “${captionOf(element)}”`, methodOf(found));
  return undefined;
}

/** Fills in the request's values that no taught step covered, so that none is silently dropped. */
async function fillTheRest(context: FormContext): Promise<PassEnd | undefined> {
  const { workflow, form, request } = context;
  for (const node of Object.values(workflow.nodes)) {
    if (node.do !== 'choose' && node.do !== 'enter') continue;
    const meaning = node.do === 'enter' ? node.field : node.slot;
    const isOtherDetail = node.slot === 'value' && meaning !== request.field;
    const isByNumber = meaning === 'payee' && node.do === 'choose' && form.entries.has('accountNumber');
    if (form.entries.has(meaning) || isOtherDetail || isByNumber) continue;
    const isWanted = request[node.slot] !== undefined || meaning === 'payee';
    if (node.do === 'enter' && !isWanted) continue;
    const end = await fillValue(context, node).catch((error: unknown) => {
      if (isWanted || !(error instanceof ControlNotFound)) throw error;
      return undefined;
    });
    if (end) return end;
  }
  return undefined;
}

/** Adds the bank's own preset values to the dialog, even on a form whose wording is not understood. */
function notePresets(context: FormContext, { element: button, state }: FoundStep): void {
  const { form } = context;
  const known = [
    ...(formFor(form.page, state)?.elements ?? []),
    ...[...form.entries.keys()].flatMap((meaning) => context.control(state, meaning)?.element ?? []),
    ...form.extras.flatMap(({ mark }) => locate(mark, state.elements)?.element ?? []),
  ];
  for (const { field, label, value } of heldIn(fieldsWith(button, state), state)) {
    if (!known.some((other) => other.id === field.id || sameGroup(other, field)))
      form.extras.push({ label: shownLine({ label, value }).label, value, mark: markOf(field) });
  }
}

/** One pass through a form by a recipe. It can be taken up again after a control has been pointed at. */
export class TaughtForm {
  readonly #context: FormContext;
  readonly #replay: Replay;
  /** The amount goes in as late as it can, whenever the user typed it: from then on the page could pay. */
  #amount: 'not-met' | 'waiting' | 'entered' = 'not-met';

  constructor(context: FormContext, replay: Replay) {
    this.#context = context;
    this.#replay = replay;
  }

  /** Undefined if the taught steps stop short of sending the form, and the workflow must do the rest. */
  async fill(): Promise<PassEnd | undefined> {
    const [context, replay] = [this.#context, this.#replay];
    for (let [step] = replay.left; step; [step] = replay.left) {
      if (this.#amount === 'waiting' && (step.sends ?? !replay.onShow(await context.page.look()))) {
        const end = await this.#enterAmount();
        if (end) return end;
      }
      const found = (await replay.find(context)) ?? (await replay.askFor(context));
      if (found.step.amount === true || found.step.slot === 'grams') {
        pin(context, found.step.amount ? 'amount' : 'grams', found);
        this.#amount = 'waiting';
      } else if (found.step.do !== 'click' && found.step.do !== 'key') {
        const end = await fillStep(context, replay, found);
        if (end) return end;
      } else {
        const pressed = await press(context, replay, found);
        if (pressed) return pressed.kind === 'sends' ? this.#send({ ...found, element: pressed.element }) : pressed;
      }
      replay.take(found);
    }
    return undefined;
  }

  async #enterAmount(): Promise<PassEnd | undefined> {
    const { form, page } = this.#context;
    const { only } = this.#replay.recipe;
    if (only !== undefined && !this.#context.control(await page.look(), 'payee'))
      form.entries.set('payee', { text: only, passed: true });
    let end = await fillTheRest(this.#context);
    if (takesAmount(this.#context.workflow)) end ??= await enterAmount(this.#context);
    if (!end) this.#amount = 'entered';
    return end;
  }

  async #send(found: FoundStep): Promise<PassEnd> {
    const [context, replay] = [this.#context, this.#replay];
    const { page, form, approach } = context;
    if (found.step.do === 'click') pin(context, 'submit', found);
    if (this.#amount !== 'entered' && !form.amount) {
      const end = await this.#enterAmount();
      if (end) return end;
    }
    const { element, state } = await context.needControl('submit');
    const fields = fieldsWith(element, state);
    const lacksOne = fields.some(
      ({ required, role, value, secret }) => required && role === 'textbox' && !secret && value === '',
    );
    if (lacksOne || approach.fillsEveryField) await fillExtras(context);
    else
      await userEntersSecrets(
        context,
        fields.filter(({ required }) => required || form.page !== 'profile'),
      );
    notePresets(context, { ...found, element, state: await page.look() });
    replay.take(found);
    const end = await commit(context, replay.reviews);
    if (end) return end;
    replay.passReviews(context.record.attempt);
    payAdded(context);
    return ENDED;
  }
}
