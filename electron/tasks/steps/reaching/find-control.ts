// Finds a control that matching by words could not: by an imported profile, the model, or the user's pointing at it.
import { z } from 'zod';
import { inEnglish, t } from '../../../../shared/language.ts';
import { ModelError } from '../../../../shared/models/model-error.ts';
import { findControls } from '../../../bank/find/controls.ts';
import { meaningOf } from '../../../bank/find/matching.ts';
import { isMenuLink, leavesSite, signsOut } from '../../../bank/find/menu-links.ts';
import { CONTROL_NAMES, PAGE_NAMES, controlNames } from '../../../bank/find/titles.ts';
import { STRONG_FIT, type ControlMeaning, type PageMeaning } from '../../../bank/find/vocabulary.ts';
import { captionOf, isField, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { locate } from '../../../bank/profiles/site-profile.ts';
import { sumsIn } from '../../../bank/read/text/figures-in-text.ts';
import { POINTING, askModel, pointerFields, ShownPage, UNTRUSTED } from '../../runner/consulting.ts';
import type { TaskContext } from '../../runner/context.ts';
import { FormContext } from '../../runner/form-context.ts';
import { type ControlNotFound, Cancelled } from '../../runner/interruptions.ts';
import { askToChoose } from '../../runner/link-guide.ts';

const FINDING = `You find one control on a bank's web page. The PAGE lists its elements by number. Give the number of the one that is WANTED in "element". If it is not there, or you cannot tell which, "element" is null. "reason" is a few words.
${POINTING}
${UNTRUSTED}`;

const answerSchema = z.object({ reason: z.string(), ...pointerFields });

type Objection = (element: PageElement) => string | undefined;

/** Undefined if there is no model, it cannot say, or what it says will not do. The user is asked then. */
async function modelPoints(
  context: TaskContext,
  state: PageState,
  wanted: string,
  objection: Objection,
): Promise<PageElement | undefined> {
  const { parts, record, allowance } = context;
  if (!parts.model.available || allowance.failed) return undefined;
  const shown = await ShownPage.of(context, state, false);
  try {
    const answer = await askModel(context, {
      agent: 'finder',
      instructions: FINDING,
      input: `WANTED: ${wanted}\nPAGE:\n${shown.text}`,
      picture: shown.picture,
      schema: answerSchema,
      objection: (pointer) => {
        const listed = shown.listed(pointer);
        if (pointer.element === null && pointer.box === null) return undefined;
        return shown.objection(pointer) ?? (listed && objection(listed));
      },
    });
    const element = await shown.resolve(answer);
    if (element && objection(element) === undefined) return element;
  } catch (error) {
    if (!(error instanceof ModelError)) throw error;
    allowance.failed = error.problem !== 'malformed';
    if (allowance.failed) parts.chat.say(record.task, { text: error.message, tone: 'warning' });
  }
  context.did('The model could not find it', 'the model', 'find');
  return undefined;
}

/** Why an element that a model or a stranger's recipe has named cannot be the form's control, if it cannot. */
export function objectionFor(
  context: FormContext,
  state: PageState,
  meaning: ControlMeaning,
  before?: PageState,
): Objection {
  const { form, page } = context;
  const others = [...form.entries.keys()]
    .filter((other) => other !== meaning)
    .flatMap((other) => findControls(page.knowledge, state, form.page, other).map(({ element }) => element));
  const [sibling] = others;
  const hasOwnButton = state.elements.some(({ form, submits }) => submits && form === sibling?.form);
  return (element) => {
    if (element.inMenu || element.secret || isField(element) === isButton(meaning))
      return `That cannot be the ${CONTROL_NAMES[meaning]}.`;
    if (others.some(({ id }) => id === element.id)) return 'That field is already used for something else.';
    if (!isButton(meaning)) {
      const reading = meaningOf(form.page, element);
      const isOther = reading && reading.meaning !== meaning && reading.score >= STRONG_FIT;
      if (isOther) return `That is the ${CONTROL_NAMES[reading.meaning]} field.`;
      // If another field is the real amount, the sum in it would be sent, and not the one that the dialog shows.
      const isAmount = (field: PageElement): boolean => {
        const read = field.role === 'textbox' && !field.disabled ? meaningOf(form.page, field) : undefined;
        return read?.meaning === 'amount' && read.score >= STRONG_FIT;
      };
      const hasRival = meaning === 'amount' && !isAmount(element) && state.elements.some(isAmount);
      return hasRival ? 'Another field is the amount.' : undefined;
    }
    // The approval covers only this form. Another button on the page could pay anyone.
    if (sumsIn(captionOf(element)).some(({ minor }) => minor !== form.amount?.minor)) return 'That names another sum.';
    if (meaning === 'confirm') {
      const isNew = before !== undefined && !before.elements.some(({ id }) => id === element.id);
      return isNew && (element.role === 'canvas' || element.name === '') ? undefined : 'That is not on the review.';
    }
    const loose = element.form === '' && element.href === '' && !hasOwnButton;
    const belongs = !sibling || (element.frame === sibling.frame && (element.form === sibling.form || loose));
    return belongs && element.href === '' ? undefined : 'That is not part of the form.';
  };
}

/** Asks the user to confirm the control that an imported profile names. Returns whether they did. */
async function confirmImported(context: FormContext, meaning: ControlMeaning): Promise<boolean> {
  const { form, page, parts, record } = context;
  const key = `${form.page}.${meaning}`;
  const mark = page.knowledge.importedControl(key);
  if (!mark) return false;
  const state = await page.look();
  const element = locate(mark, state.elements)?.element;
  if (!element || objectionFor(context, state, meaning)(element)) return false;
  const label = captionOf(element);
  const text = t`The imported profile says that “${label}” is ${controlName(meaning)}. Choose it if that is right.`;
  await page.highlight([element]);
  const answer = await askToChoose(parts.chat, record, { text, labels: [label], teachable: true }, page.signal).finally(
    () => page.highlight([]).catch(() => undefined),
  );
  if (answer === label) page.knowledge.noteControl(key, element, 'import');
  return answer === label;
}

/**
 * Finds a control that matching could not settle: by an imported profile or the model, once, and else by the user. `before` is the page from
 * which a review was reached.
 */
export async function findControl(
  context: FormContext,
  { meaning, several }: ControlNotFound,
  before?: PageState,
): Promise<void> {
  const { form, page, allowance } = context;
  const key = `${form.page}.${meaning}`;
  if (await confirmImported(context, meaning)) return;
  if (context.parts.model.available && allowance.mayLookFor(key)) {
    const state = await page.settled();
    const name = inEnglish(() => controlName(meaning));
    const wanted = `${name} on ${PAGE_NAMES[form.page]}`;
    const element = await modelPoints(context, state, wanted, objectionFor(context, state, meaning, before));
    if (element) {
      page.knowledge.noteControl(key, element, 'model');
      context.did(`Took “${captionOf(element)}” for ${name}`, 'the model', 'find');
      return;
    }
  }
  await showControl(context, meaning, several);
}

/** A menu link that may lead to the page, or a field of its form if this is that page. */
export async function findWay(
  context: TaskContext,
  meaning: PageMeaning,
  tried: PageElement[],
): Promise<PageElement | undefined> {
  const state = await context.page.look();
  const origins = [URL.parse(state.url)?.origin ?? ''];
  const wanted = `the menu link that leads to ${PAGE_NAMES[meaning]}; or, if this is that page already, the first field of its form`;
  return modelPoints(context, state, wanted, (element) => {
    if (isField(element)) return tried.length > 0 && !element.secret ? undefined : 'Give a menu link.';
    if (!isMenuLink(element, state) || signsOut(element) || leavesSite(element, origins))
      return 'That is no menu link.';
    const again = tried.some((old) => old.href === element.href && captionOf(old) === captionOf(element));
    return again ? 'That link has been tried.' : undefined;
  });
}

const WAIT_MS = 10 * 60_000;
const BUTTONS: ControlMeaning[] = ['submit', 'next', 'confirm'];

function isButton(meaning: ControlMeaning): boolean {
  return BUTTONS.includes(meaning);
}

export function controlName(meaning: ControlMeaning): string {
  const name = controlNames()[meaning];
  return isButton(meaning) ? t`the ${name}` : t`the ${name} field`;
}

/** Asks the user to click something in the bank view. The click is intercepted, so the page does not receive it. */
export async function askToPoint(context: TaskContext, text: string, { teachable = true } = {}): Promise<PageElement> {
  const { parts, record, page } = context;
  using turn = new DisposableStack();
  const element = await page.awaitPointing(WAIT_MS, () => {
    record.waitForUser(text);
    turn.use(parts.chat.handOver(record.task, text, teachable && !record.sent));
  });
  if (!element) throw new Cancelled(t`You did not show me.`, { offerAgain: true });
  record.together(() => {
    record.log('answer', `You pointed at “${captionOf(element)}”`);
    record.move(record.sent ? 'COMMITTING' : 'EXECUTING');
  });
  return element;
}

/** Has the user point at a control that FinPilot cannot find or cannot choose between, and remembers it. */
async function showControl(context: FormContext, meaning: ControlMeaning, several: boolean): Promise<void> {
  const what = controlName(meaning);
  let lead = several ? t`More than one thing on this page could be ${what}.` : t`I cannot find ${what} on this page.`;
  for (;;) {
    const element = await askToPoint(
      context,
      t`${lead} Show me: click it in the bank view. Your click only points, and sends nothing.`,
    );
    if (isField(element) !== isButton(meaning) && !element.secret) {
      context.page.knowledge.noteControl(`${context.form.page}.${meaning}`, element, 'user');
      return;
    }
    lead = t`“${captionOf(element)}” cannot be ${what}.`;
  }
}
