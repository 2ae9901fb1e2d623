import { kindNamed } from '../../../shared/billers.ts';
import { t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/requests.ts';
import { phrase } from '../../../shared/text.ts';
import { chooseOption, chosenIn, type Pick } from '../../bank/page/chooser.ts';
import { matchChoice, type Match } from '../../bank/find/choices.ts';
import { sumOf } from '../../bank/read/figures-in-text.ts';
import { afterName, leadingName, mentions, numbersIn, sameName, sameParty } from '../../../shared/text/names.ts';
import { FIELD_NAMES, fieldNames } from '../../bank/find/titles.ts';
import { captionOf, type PageElement, type PageState } from '../../bank/page/page-state.ts';
import { PageTrouble } from '../../bank/page/trouble.ts';
import type { Question } from '../chat.ts';
import { Impossible, StartOver } from '../interruptions.ts';
import { questionFor } from '../planning.ts';
import type { Walk } from '../walk.ts';
import { withoutBalance } from '../wording.ts';
import { takesAmount, type ChosenSlot, type Step } from '../workflow.ts';
import { fill } from './fill.ts';
import { menuFor, type Menu } from './menu.ts';

type Choose = Step & { do: 'choose' };

const MAX_CHOICES = 12;
const READ_BACK_MS = 1500;

/** An account number that the user gave narrows a list that shows numbers, so that a namesake is not paid. */
function wordsFor(request: Request, slot: ChosenSlot, options: Pick[]): string | undefined {
  const numbered =
    slot === 'payee' &&
    options.some(({ label }) => numbersIn(label).length > 0) &&
    numbersIn(request.payee ?? '').length === 0;
  return numbered && request.accountNumber ? phrase(request.payee, request.accountNumber) : request[slot];
}

/** The user's words, against the options. */
function match(walk: Walk, { slot, otherwise }: Choose, options: Pick[]): Match<Pick> {
  const { request } = walk;
  const said = wordsFor(request, slot, options) ?? otherwise;
  if (said === undefined) {
    // Nobody is paid by default. The account that the bank itself proposes will do, and the dialog shows it.
    const proposed =
      slot === 'source' && takesAmount(walk.workflow) ? options.find((option) => option.selected) : undefined;
    const choice = proposed ?? (slot !== 'payee' && options.length === 1 ? options[0] : undefined);
    return choice ? { kind: 'one', choice } : { kind: 'unsure', choices: options };
  }
  const found = matchChoice(said, options);
  // One list may hold each of a biller's connections.
  const narrowed =
    slot === 'payee' && found.kind === 'unsure' && request.connection
      ? matchChoice(request.connection, found.choices)
      : undefined;
  const exactly = narrowed?.kind === 'one' && matchChoice(said, [narrowed.choice]).kind === 'one';
  return exactly ? narrowed : found;
}

function question(walk: Walk, step: Choose, found: Match<Pick>, options: Pick[]): Question {
  const said = walk.request[step.slot] ?? step.otherwise;
  const offered = found.kind === 'unsure' ? found.choices : options;
  const missed = said !== undefined && (found.kind === 'none' || offered.length === 1);
  const lead =
    missed &&
    (found.kind === 'none' ? t`The bank does not list “${said}”.` : t`The bank does not list “${said}” by that name.`);
  const more =
    offered.length > MAX_CHOICES &&
    t`These are the first ${MAX_CHOICES} of ${offered.length}; you can also type a name.`;
  const choices = offered.slice(0, MAX_CHOICES).map(({ label }) => {
    const change = { [step.slot]: withoutBalance(label) };
    return { label: leadingName(label), detail: afterName(label) || undefined, change };
  });
  return { slot: step.slot, text: phrase(lead, step.ask(), more), choices };
}

function isPayee(walk: Walk, label: string): boolean {
  const payee = walk.form.entries.get('payee')?.text;
  return payee !== undefined && leadingName(label) === leadingName(payee) && sameParty(label, payee);
}

/** A form that fills in the amount by itself, or has none to fill, is as good as filled. */
function armIfPriced(walk: Walk, state: PageState): void {
  const shown = sumOf(walk.control(state, 'amount')?.element.value ?? '', walk.page.knowledge.currency());
  if ((shown && shown.minor > 0) || !takesAmount(walk.workflow)) walk.arm();
}

/** Returns whether the field is filled; if not, the user has been asked for what it needs. */
async function typeIn(walk: Walk, step: Choose, field: PageElement): Promise<boolean> {
  const { slot } = step;
  const { request } = walk;
  const wantsNumber =
    slot !== 'payee' || (/\b(account|a\/c|acct)\b/i.test(captionOf(field)) && !/\bname\b/i.test(captionOf(field)));
  const value =
    slot === 'payee' && wantsNumber
      ? (request.accountNumber ?? request.payee)
      : (request[slot] ?? walk.savedAnswer(FIELD_NAMES[slot]));
  if (value !== undefined && (wantsNumber ? /\d{4}/.test(value) : !kindNamed(value))) {
    await fill(walk, slot, value);
    if (slot === 'connection') walk.answers[FIELD_NAMES[slot]] = value;
    return true;
  }
  if (slot !== 'payee' && field.value !== '' && request[slot] === undefined) {
    walk.form.entries.set(slot, { text: field.value });
    return true;
  }
  const named = slot === 'payee' && !wantsNumber;
  await walk.ask(
    named
      ? { slot, text: phrase(step.ask(), t`Type the name.`) }
      : questionFor(slot === 'payee' ? 'accountNumber' : slot, request),
  );
  return false;
}

/** The history that was noted must be that of the account that pays. */
function checkWitnessed(walk: Walk, source: string): void {
  const noted = walk.before?.account;
  if (noted === undefined || sameParty(noted, source) || walk.lessons.witnessed === source) return;
  walk.record.amend({ source });
  walk.lessons.witnessed = source;
  throw new StartOver('the history that I noted is of another account');
}

/** How often the page names the party. Choosing from a plain list shows only in its being named once more, or alone. */
function namings(state: PageState, label: string): number {
  const texts = [...state.text.map(({ text }) => text), ...state.elements.map(({ value }) => value)];
  return texts.filter((text) => mentions(text, label)).length;
}

/** Reads a choice back. */
export function holdsChoice(walk: Walk, state: PageState, slot: ChosenSlot): boolean {
  const entry = walk.form.entries.get(slot);
  const text = entry?.text ?? '';
  if (entry?.choice?.listed !== undefined) {
    const items = state.elements.filter((element) => element.name === text || element.row === text);
    return items.some((item) => item.checked) || namings(state, text) > (items.length > 0 ? entry.choice.listed : 0);
  }
  const control = walk.control(state, slot)?.element;
  const chosen = control && chosenIn(control, state);
  if (chosen === undefined) return false;
  const native = control?.role === 'select' || control?.role === 'radio';
  return native
    ? withoutBalance(chosen) === withoutBalance(text)
    : sameParty(chosen, text) && (sameName(chosen, text) || !/\p{L}/u.test(text));
}

async function take(walk: Walk, slot: ChosenSlot, { control, picks, state }: Menu, pick: Pick): Promise<void> {
  const { label, value } = pick;
  const open = control?.element.role === 'combobox' || control?.element.role === 'textbox';
  const kept = pick.selected && !open;
  if (slot === 'source') checkWitnessed(walk, withoutBalance(label));
  if (slot === 'payee') walk.record.amend({ payee: withoutBalance(label) });
  const listed = control ? undefined : namings(state, label) - (pick.control.role === 'select' ? 1 : 0);
  walk.form.entries.set(slot, {
    text: label,
    choice: { value, others: picks.filter((other) => other !== pick), listed },
  });
  if (control) armIfPriced(walk, state);
  if (!kept) await chooseOption(walk.page, pick);
  const after = await walk.page.waitFor((now) => holdsChoice(walk, now, slot) && now, READ_BACK_MS);
  if (!after) throw new PageTrouble(t`the page did not keep “${label}” as the ${fieldNames()[slot]}`);
  armIfPriced(walk, after);
  walk.did(`${kept ? 'Kept' : 'Chose'} “${withoutBalance(label)}”`, control?.method ?? 'its label');
}

/** A custom drop-down that already shows the bank's own proposal need not be opened. */
function keepProposal(walk: Walk, state: PageState): boolean {
  const control = walk.control(state, 'source');
  const shown = control?.element.role === 'combobox' ? chosenIn(control.element, state) : undefined;
  const { source } = walk.request;
  if (shown === undefined || isPayee(walk, shown) || (source !== undefined && source !== withoutBalance(shown)))
    return false;
  checkWitnessed(walk, withoutBalance(shown));
  walk.form.entries.set('source', { text: shown, choice: { value: '', others: [] } });
  walk.did(`Kept “${withoutBalance(shown)}”`, control?.method);
  return true;
}

export async function choose(walk: Walk, step: Choose): Promise<void> {
  const { slot } = step;
  if (walk.form.entries.get(slot)?.passed) return;
  if (slot === 'source' && keepProposal(walk, await walk.page.look())) return;
  for (;;) {
    const menu = await menuFor(walk, slot, walk.request[slot] ?? step.otherwise);
    const { control, picks, state } = menu;
    if (!control && picks.length === 0) {
      // Who is paid may be said by an account number alone, or on a later page of the form.
      if (
        slot !== 'payee' ||
        walk.control(state, 'accountNumber') ||
        (!walk.control(state, 'amount') && walk.control(state, 'next'))
      )
        return;
      await walk.needControl(slot);
      continue;
    }
    if (control?.element.disabled) {
      if (control.element.role === 'textbox' && control.element.value !== '')
        walk.form.entries.set(slot, { text: control.element.value });
      return;
    }
    if (control?.element.role === 'textbox' && picks.length === 0) {
      if (await typeIn(walk, step, control.element)) return;
      continue;
    }

    const options = slot === 'source' ? picks.filter(({ label }) => !isPayee(walk, label)) : picks;
    const typeAhead = control?.element.role === 'combobox' && control.element.attributes.type !== '';
    if (options.length === 0 && !typeAhead) {
      // A list may be filled in a moment after the page is drawn.
      const filled = await walk.page.waitFor(
        (now) => (walk.control(now, slot)?.element.options.length ?? 0) > (control?.element.options.length ?? 0),
        READ_BACK_MS,
      );
      if (filled) continue;
      if (slot === 'connection') return;
      throw new Impossible(t`The bank offers no ${fieldNames()[slot]} to choose.`);
    }
    const found: Match<Pick> = menu.categories ? { kind: 'none' } : match(walk, step, options);
    if (found.kind === 'one') return take(walk, slot, menu, found.choice);
    await walk.ask(question(walk, step, found, options));
  }
}
