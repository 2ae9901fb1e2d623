// Turns what the user did on the way to a page or a file into steps that hold for any account and any dates.
import { localDate } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { looksLikeCommit } from '../../../bank/find/commits.ts';
import { isMenuLink } from '../../../bank/find/menu-links.ts';
import { isOwnAccount } from '../../../bank/find/shapes.ts';
import { isDateField } from '../../../bank/page/calendar.ts';
import { optionsOf, titleOf } from '../../../bank/page/chooser.ts';
import { captionOf, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { markOf } from '../../../bank/profiles/site-profile.ts';
import { DOWNLOADS, SHOWS } from '../../../bank/read/account-choice.ts';
import { dateIn } from '../../../bank/read/text/dates.ts';
import { sumsIn } from '../../../bank/read/text/figures-in-text.ts';
import { namesAccount } from '../../../bank/read/listings.ts';
import { collectsFile, formatButton } from '../../../bank/read/history/statement-file.ts';
import type { TaskContext } from '../../runner/context.ts';
import { DeadEnd } from '../../runner/interruptions.ts';
import { exactly, kinOf, traitsOf } from '../recipes/finding.ts';
import { namesDate } from '../recipes/months.ts';
import { MAX_STEPS, type RecipeStep } from '../recipes/recipe.ts';
import { askWhich } from './reading-marks.ts';
import { isSecret, valueOf, type ShownStep } from './shown-steps.ts';

/** Room is left for the steps that say what to read. */
const MAX_WAY = MAX_STEPS - 20;

function isMenuStep({ kind, element, state }: ShownStep): boolean {
  return kind === 'press' && isMenuLink(element, state);
}

/** The steps from the last time that the user started again from the main menu. The earlier ones were false starts. */
function lastTry(shown: ShownStep[]): ShownStep[] {
  const standing = shown[0]?.state.elements.filter(({ inMenu, role }) => inMenu && role !== 'tab') ?? [];
  const begins = (step: ShownStep, at: number): boolean =>
    isMenuStep(step) &&
    !shown.slice(at - 1, at).some(isMenuStep) &&
    [step.element, ...step.openers.slice(-1)].some(({ name }) => standing.some((link) => link.name === name));
  return shown.slice(Math.max(0, shown.findLastIndex(begins)));
}

/** How to find the control, less any heading, row or address that it can be found without. Those may be private. */
export function bareTraits(element: PageElement, state: PageState): ReturnType<typeof traitsOf> {
  const { mark, path, ...rest } = traitsOf(element, state);
  const traits = { ...rest, options: undefined, path: /\d{3}/.test(path ?? '') ? undefined : path };
  const bare = {
    ...traits,
    mark: { ...mark, section: undefined, label: /\d{3}/.test(mark.label ?? '') ? '' : mark.label },
  };
  const found = exactly({ do: 'click', ...bare }, state);
  const isSame = found?.id === element.id || (element.href !== '' && found?.href === element.href);
  return isSame ? bare : { ...traits, mark };
}

/** The 25th of December 2001, written as the user wrote their date. */
function dateLike(value: string): string {
  const [first = '', second = ''] = value.match(/\d+|[a-z]+/gi) ?? [];
  const order = first.length === 4 ? 'ymd' : Number(second) > 12 || /\D/.test(first) ? 'mdy' : 'dmy';
  let place = 0;
  return value.replace(/\d+|[a-z]+/gi, (part) => {
    const which = order[place++];
    if (which === 'm') return /\d/.test(part) ? '12' : part.length > 3 ? 'December' : 'Dec';
    return which === 'd' ? '25' : which === 'y' ? '2001'.slice(-part.length) : '';
  });
}

function dayOf(step: ShownStep): string {
  return dateIn(valueOf(step), false) ?? '';
}

function fillStep(step: ShownStep, dates: ShownStep[]): RecipeStep {
  const { element, state } = step;
  const traits = bareTraits(element, state);
  const value = valueOf(step);
  if (element.role === 'checkbox') return { do: element.checked ? 'tick' : 'untick', ...traits };
  if (dates.includes(step)) {
    const isFirst = dates.length > 1 ? step === dates[0] : dayOf(step) < localDate(new Date());
    return { do: 'type', ...traits, slot: isFirst ? 'from' : 'to', dateLike: dateLike(value) };
  }
  if (element.role === 'textbox' || isSecret(element))
    throw new DeadEnd(t`You typed in “${titleOf(element)}”. On the way to reading something I type only dates.`);
  const labels = optionsOf(element, state).map(({ label }) => label);
  const isMonth = namesDate(value) && labels.every(namesDate);
  const slot = namesAccount(value) || isOwnAccount(value) ? 'source' : isMonth ? 'month' : undefined;
  if (!slot) return { do: 'select', ...traits, text: value };
  // A radio button's label would be the account's name, so it is not stored.
  const { role, nameAttribute } = traits.mark;
  return element.role === 'radio'
    ? { do: 'select', mark: { role, nameAttribute }, slot }
    : { do: 'select', ...traits, slot };
}

function pressStep(step: ShownStep): RecipeStep {
  const { element, state, openers, writes } = step;
  const { role, name, row } = element;
  const via = openers
    .filter((opener) => !namesAccount(opener.name))
    .map((opener) => ({ ...markOf(opener), section: undefined }));
  const common = { do: 'click', ...(via.length > 0 && { via }), writes } as const;
  const isInList = !element.inMenu && element.place !== undefined;
  const slotIn = (words: string): RecipeStep['slot'] =>
    namesAccount(words) ? 'source' : !element.inMenu && namesDate(words) ? 'month' : undefined;
  const [own, byRow] = [slotIn(name), isInList ? slotIn(row) : undefined];
  if (own) return { ...common, mark: { role }, kin: kinOf(element), slot: own };
  if (byRow) return { ...common, mark: { role, name: markOf(element).name }, row: '', slot: byRow };
  return { ...common, ...bareTraits(element, state), menu: isMenuStep(step) };
}

/**
 * Whether the control's words could mean a payment. An OK that follows a list of file formats cannot. A short Hindi
 * word must not be mistaken for an arrow symbol, though it has no two letters in a row.
 */
export function mayCommit(element: PageElement, state: PageState): boolean {
  const submits = element.submits && !/^[^a-z]*\p{L}\p{M}[^a-z]*$/iu.test(element.name);
  return looksLikeCommit({ ...element, submits }) && element.id !== formatButton(state)?.id;
}

/**
 * Whether the user must press it themselves each time. A button that sent something, and whose words are not
 * understood, could do anything.
 */
async function isUsersToPress(context: TaskContext, step: ShownStep): Promise<boolean> {
  const { element, state, writes } = step;
  if (mayCommit(element, state)) return true;
  const isPlain = SHOWS.test(element.name) || DOWNLOADS.test(element.name) || element.id === formatButton(state)?.id;
  if (isPlain || isMenuStep(step) || !(writes || element.submits)) return false;
  // Beside a sum that is no account's balance, it may be a bill's own Pay.
  if (sumsIn(element.row).length > 0 && !namesAccount(element.row)) return true;
  const text = t`“${captionOf(element)}” sends something to the bank. May I press it by myself, with no approval?`;
  return !(await askWhich(context, text, [
    [t`Yes, it only shows or fetches things`, true],
    [t`No, it may pay or change something`, false],
  ]));
}

/** Steps that lead to this page by its own menu link, for a lesson that began part of the way there. */
function wayBackTo(state: PageState): RecipeStep[] {
  const own = state.elements.find((element) => element.href === state.url && isMenuLink(element, state));
  return own ? [{ do: 'click', ...bareTraits(own, state), menu: true }] : [];
}

/** `end` is the page at which the user stopped. */
export async function readingSteps(context: TaskContext, all: ShownStep[], end: PageState): Promise<RecipeStep[]> {
  const tried = lastTry(all.filter(({ kind }) => kind !== 'enter'));
  // Waiting for a file that the bank has queued needs no steps.
  const queued = tried.findIndex(({ element, state }) => collectsFile(element, state));
  const shown = queued > 0 ? tried.slice(0, queued) : tried;
  if (shown.length > MAX_WAY) throw new DeadEnd(t`That is more steps than I can learn at once.`);
  const dates = shown
    .filter((step) => step.kind === 'fill' && isDateField(step.element) && dayOf(step) !== '')
    .toSorted((a, b) => dayOf(a).localeCompare(dayOf(b)));
  const steps = shown.map((step) => (step.kind === 'fill' ? fillStep(step, dates) : pressStep(step)));
  for (const [at, step] of shown.entries())
    if (step.kind === 'press' && (await isUsersToPress(context, step)))
      Object.assign(steps[at] ?? {}, { byUser: true });
  const [first] = shown;
  return first && isMenuStep(first) && first.element.role !== 'tab'
    ? steps
    : [...wayBackTo(first?.state ?? end), ...steps];
}
