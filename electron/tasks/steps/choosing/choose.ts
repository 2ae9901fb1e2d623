import { kindNamed } from '../../../../shared/banks/billers.ts';
import { mobileDigits } from '../../../../shared/tasks/identifiers.ts';
import { t } from '../../../../shared/language.ts';
import { phrase } from '../../../../shared/text.ts';
import {
  afterName,
  leadingName,
  mentions,
  numbersIn,
  sameName,
  sameNumber,
  sameParty,
  withoutBalance,
} from '../../../../shared/text/names.ts';
import { upiIdIn } from '../../../../shared/text/upi-ids.ts';
import { matchChoice, type Match } from '../../../bank/find/choices.ts';
import { FIELD_NAMES, fieldNames } from '../../../bank/find/titles.ts';
import { chooseOption, chosenIn, titleOf, type Pick } from '../../../bank/page/chooser.ts';
import { captionOf, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { PageTrouble } from '../../../bank/page/trouble.ts';
import { sumOf } from '../../../bank/read/text/figures-in-text.ts';
import type { SlotQuestion } from '../../chat.ts';
import { FormContext } from '../../runner/form-context.ts';
import { Impossible } from '../../runner/interruptions.ts';
import { questionFor } from '../../runner/missing-values.ts';
import { ENDED, startOver, type PassEnd, type StartOver } from '../../runner/step-result.ts';
import { formAsks } from '../../wording.ts';
import { takesAmount, type ChosenSlot, type WorkflowStep } from '../../workflow.ts';
import { toUpiId } from '../../workflows/transfer.ts';
import { fill } from '../filling/fill.ts';
import { billerByNickname } from '../bills/listed-bill.ts';
import { closeLookUp, pickFromLookUp } from './look-up.ts';
import { menuFor, type Menu } from './menu.ts';
import { addIfChosen, addThenPay, isJustAdded, typedAccount, waitIfJustAdded } from './new-payee.ts';
import { chooseRail } from '../filling/rail.ts';
import { isOnlyFor, keepStated, takeRow, wordsFor } from './stated-payee.ts';

type Choose = WorkflowStep & { do: 'choose' };

const MAX_CHOICES = 12;
const READ_BACK_MS = 1500;
/** The key in a request's `extras` for which of several identical options is meant, counted from 0. */
const TWIN = 'Place in the list';

/** Matches the user's words against the options. */
function match(context: FormContext, { slot, otherwise }: Choose, options: Pick[]): Match<Pick> | StartOver {
  const { request } = context;
  const said = wordsFor(request, slot, options) ?? otherwise;
  if (slot === 'payee' && toUpiId(request)) {
    const choice = options.find(({ label }) => upiIdIn(label) === request.payee?.toLowerCase());
    return choice ? { kind: 'one', choice } : { kind: 'none' };
  }
  if (said === undefined) {
    // A payee is never chosen by default. The bank's default source account is accepted, and the dialog shows it.
    const proposed =
      slot === 'source' && takesAmount(context.workflow) ? options.find((option) => option.selected) : undefined;
    const choice = proposed ?? (slot !== 'payee' && options.length === 1 ? options[0] : undefined);
    return choice ? { kind: 'one', choice } : { kind: 'unsure', choices: options };
  }
  // A list may give accounts by their numbers alone.
  const byName = matchChoice(said, options);
  const number = byName.kind === 'none' ? context.ownNumber(said) : undefined;
  const found = number === undefined ? byName : matchChoice(number, options);
  const twin = options.filter(({ label }) => withoutBalance(label) === said)[
    Number(request.extras?.[`${TWIN}: ${said}`])
  ];
  if (twin) return { kind: 'one', choice: twin };
  // One list may hold each of a biller's connections.
  const narrowed =
    slot === 'payee' && found.kind === 'unsure' && request.connection
      ? matchChoice(request.connection, found.choices)
      : undefined;
  const exactly = narrowed?.kind === 'one' && matchChoice(said, [narrowed.choice]).kind === 'one';
  if (exactly) return narrowed;
  const nicknamed = slot === 'payee' && found.kind === 'unsure' ? billerByNickname(context, found.choices) : undefined;
  if (nicknamed === 'list-unread')
    return startOver('several billers could be meant, so I will read the bank’s list of bills', { readsBills: true });
  return nicknamed ? { kind: 'one', choice: nicknamed } : found;
}

/** The account number that the user typed for the payee, if this option does not confirm it. */
function unmatchedNumber(context: FormContext, slot: ChosenSlot, { label, value }: Pick): string | undefined {
  const { type, payee = '', accountNumber } = context.request;
  const typed = accountNumber ?? mobileDigits(payee) ?? typedAccount(context.request);
  if (slot !== 'payee' || type !== 'TRANSFER' || typed === undefined) return undefined;
  // A phone number must match in full, since its last digits could be those of anyone's account.
  const agrees = (shown: string): boolean =>
    accountNumber || typedAccount(context.request) ? sameNumber(shown, typed) : shown.endsWith(typed);
  return numbersIn(`${label} ${value}`).some(agrees) || isJustAdded(context, label) ? undefined : typed;
}

/** Why the user is asked, where they had named someone. */
function whyAsked(context: FormContext, step: Choose, found: Match<Pick>, options: Pick[]): string | undefined {
  const said = context.request[step.slot] ?? step.otherwise;
  const numbers = options.map((pick) => unmatchedNumber(context, step.slot, pick));
  const unlisted = numbers.includes(undefined) ? undefined : numbers[0];
  if (unlisted !== undefined && typedAccount(context.request) === undefined)
    return t`This bank’s form takes no phone number, and its list of payees does not show ${unlisted}. Type their UPI id, or choose someone who is on the list.`;
  if (unlisted !== undefined)
    return t`The bank’s list of payees does not show the account ${unlisted}. If you choose a saved payee, it goes to the account that the bank has for them. If a message gave you new details for someone you know, ring them first.`;
  if (said === undefined || (found.kind === 'unsure' && found.choices.length > 1)) return undefined;
  return found.kind === 'none'
    ? t`The bank does not list “${said}”.`
    : t`The bank does not list “${said}” by that name.`;
}

function question(context: FormContext, step: Choose, found: Match<Pick>, options: Pick[]): SlotQuestion {
  const account = step.slot === 'payee' ? typedAccount(context.request) : undefined;
  const adding = account === undefined ? [] : [addThenPay(account)];
  const near = found.kind === 'unsure' ? found.choices : undefined;
  // A payee who matches only by last digits may be a stranger, so they are offered and never chosen automatically.
  const offered =
    account === undefined
      ? (near ?? options)
      : options.filter((pick) => near?.includes(pick) === true || !unmatchedNumber(context, step.slot, pick));
  if (account !== undefined && offered.length === 0) {
    const text = t`The bank’s list of payees does not show the account ${account}. Shall I add it as a payee, and then pay? Some banks make a new payee wait before the first payment.`;
    return { slot: step.slot, text, choices: adding };
  }
  const lead = whyAsked(context, step, found, options);
  const { type, accountNumber } = context.request;
  const dropsNumber = step.slot === 'payee' && type === 'TRANSFER' && accountNumber !== undefined;
  const more =
    offered.length > MAX_CHOICES &&
    t`These are the first ${MAX_CHOICES} of ${offered.length}; you can also type a name.`;
  const choices = offered.slice(0, MAX_CHOICES).map((pick) => {
    const name = withoutBalance(pick.label);
    const twins = options.filter(({ label }) => withoutBalance(label) === name);
    const choice = {
      label: leadingName(pick.label),
      detail: afterName(pick.label) || undefined,
      change: { [step.slot]: name, ...(dropsNumber && { accountNumber: undefined, ifsc: undefined }) },
    };
    if (twins.length < 2) return choice;
    const [number] = numbersIn(pick.value);
    const apart = number ? `••${number.slice(-4)}` : t`number ${options.indexOf(pick) + 1} in the bank’s list`;
    const extras = { ...context.request.extras, [`${TWIN}: ${name}`]: String(twins.indexOf(pick)) };
    return { ...choice, detail: phrase(choice.detail, apart), change: { ...choice.change, extras } };
  });
  // A payee who shares only the last digits of the typed account is likelier a stranger.
  const all = near?.length ? [...choices, ...adding] : [...adding, ...choices];
  return { slot: step.slot, text: phrase(lead, step.ask(), more), choices: all };
}

function isPayee(context: FormContext, label: string): boolean {
  const payee = context.form.entries.get('payee')?.text;
  return payee !== undefined && leadingName(label) === leadingName(payee) && sameParty(label, payee);
}

/** Arms the page if the form fills in its own amount or has none, since it could then pay. */
function armIfPriced(context: FormContext, state: PageState): void {
  const shown = sumOf(context.control(state, 'amount')?.element.value ?? '', context.page.knowledge.currency());
  if ((shown && shown.minor > 0) || !takesAmount(context.workflow)) context.arm();
}

/** Returns whether the field is filled; if not, the user has been asked for what it needs. */
async function typeIn(context: FormContext, step: Choose, field: PageElement): Promise<boolean> {
  const { slot } = step;
  const { request } = context;
  const title = titleOf(field);
  // A box for a phone number or an id takes no name.
  if (slot === 'payee' && /\b(phone|mobile|upi|e-?mail)\b/i.test(title) && !/\b(name|account)\b/i.test(title)) {
    const given = /[\d@]/.test(request.payee ?? '')
      ? request.payee
      : (mobileDigits(request.accountNumber ?? '') ?? request.extras?.[title]);
    await fill(
      context,
      slot,
      given ?? (await context.askForForm(title, { text: formAsks(title, false), choices: [] })),
    );
    return true;
  }
  const wantsNumber =
    slot !== 'payee' || (/\b(account|a\/c|acct)\b/i.test(captionOf(field)) && !/\bname\b/i.test(captionOf(field)));
  const value =
    slot === 'payee' && wantsNumber
      ? (request.accountNumber ?? context.wholeOwnNumber(request.payee) ?? request.payee)
      : (request[slot] ?? context.savedAnswer(FIELD_NAMES[slot]));
  if (value !== undefined && (wantsNumber ? /\d{4}/.test(value) : !kindNamed(value))) {
    await fill(context, slot, value);
    if (slot === 'connection') context.form.answers[FIELD_NAMES[slot]] = value;
    return true;
  }
  if (slot !== 'payee' && field.value !== '' && request[slot] === undefined) {
    context.form.entries.set(slot, { text: field.value });
    return true;
  }
  const named = slot === 'payee' && !wantsNumber;
  await context.ask(
    named
      ? { slot, text: phrase(step.ask(), t`Type the name.`) }
      : questionFor(slot === 'payee' ? 'accountNumber' : slot, request),
  );
  return false;
}

/** The history that was read beforehand must be the paying account's, or the payment could not be confirmed from it. */
function checkNotedAccount(context: FormContext, source: string): StartOver | undefined {
  const noted = context.before?.account;
  if (noted === undefined || sameParty(noted, source) || context.approach.historyOf === source) return undefined;
  context.record.amend({ source });
  return startOver('the history that I noted is of another account', { historyOf: source });
}

/**
 * Counts the payee's mentions on the page. In a plain list, the only sign of a choice is that the name appears once
 * more, or alone.
 */
export function namings(state: PageState, label: string): number {
  const texts = [...state.text.map(({ text }) => text), ...state.elements.map(({ value }) => value)];
  return texts.filter((text) => mentions(text, label)).length;
}

/** Reads a choice back. */
export function holdsChoice(context: FormContext, state: PageState, slot: ChosenSlot): boolean {
  const entry = context.form.entries.get(slot);
  const text = entry?.text ?? '';
  if (entry?.choice?.listed !== undefined) {
    const items = state.elements.filter((element) => element.name === text || element.row === text);
    // A search closes its list, and may leave only the payee's number in its box.
    const isInBox =
      items.length === 0 &&
      state.elements.some(({ role, value }) => role === 'textbox' && numbersIn(text).includes(value));
    return (
      isInBox ||
      items.some((item) => item.checked) ||
      namings(state, text) > (items.length > 0 ? entry.choice.listed : 0)
    );
  }
  const control = context.control(state, slot)?.element;
  const chosen = control && chosenIn(control, state);
  if (chosen === undefined) return false;
  const native = control?.role === 'select' || control?.role === 'radio';
  return native
    ? withoutBalance(chosen) === withoutBalance(text)
    : sameParty(chosen, text) && (sameName(chosen, text) || !/\p{L}/u.test(text));
}

/** A label of two lines, "Freya Shah" over "Monzo", reads as one long name, which no history would show. */
function withNameApart(label: string, said: string | undefined, { text }: PageState): string | undefined {
  const name = text.find(
    (line, at) =>
      line.text.length < leadingName(label).length &&
      label.startsWith(`${line.text} ${text[at + 1]?.text ?? '\n'}`) &&
      sameName(said ?? '', line.text),
  )?.text;
  return name && `${name} ·${label.slice(name.length)}`;
}

async function take(
  context: FormContext,
  slot: ChosenSlot,
  { control, picks, state, lookUp }: Menu,
  pick: Pick,
): Promise<void> {
  const { label, value } = pick;
  const open = control?.element.role === 'combobox' || control?.element.role === 'textbox';
  const kept = pick.selected && !open;
  const inFull = slot === 'payee' ? withNameApart(label, context.request.payee, state) : undefined;
  if (slot === 'payee') context.record.amend({ payee: withoutBalance(inFull ?? label) });
  const listed = control ? undefined : namings(state, label) - (pick.control.role === 'select' ? 1 : 0);
  context.form.entries.set(slot, {
    text: label,
    inFull,
    choice: { value, others: picks.filter((other) => other !== pick), listed },
  });
  if (lookUp) await pickFromLookUp(context.page, pick);
  else if (control) armIfPriced(context, state);
  if (!kept && !lookUp) await chooseOption(context.page, pick);
  const after = await context.page.waitFor((now) => holdsChoice(context, now, slot) && now, READ_BACK_MS);
  if (!after) throw new PageTrouble(t`the page did not keep “${label}” as the ${fieldNames()[slot]}`);
  armIfPriced(context, after);
  context.did(`${kept ? 'Kept' : 'Chose'} “${withoutBalance(label)}”`, control?.method ?? 'its label');
}

/** The paying account that a custom drop-down already shows, if it will do. The drop-down then need not be opened. */
function presetSource(
  context: FormContext,
  state: PageState,
): { shown: string; method: string | undefined } | undefined {
  const control = context.control(state, 'source');
  const shown = control?.element.role === 'combobox' ? chosenIn(control.element, state) : undefined;
  const { source } = context.request;
  if (shown === undefined || isPayee(context, shown) || (source !== undefined && source !== withoutBalance(shown)))
    return undefined;
  return { shown, method: control?.method };
}

function keepSource(context: FormContext, shown: string, method: string | undefined): StartOver | undefined {
  const again = checkNotedAccount(context, withoutBalance(shown));
  if (again) return again;
  context.form.entries.set('source', { text: shown, choice: { value: '', others: [] } });
  context.did(`Kept “${withoutBalance(shown)}”`, method);
  return undefined;
}

export async function choose(context: FormContext, step: Choose): Promise<PassEnd | undefined> {
  const { slot } = step;
  if (context.form.entries.get(slot)?.passed) return undefined;
  if (slot === 'payee' && context.form.page === 'upi') {
    await fill(context, slot, context.request.payee ?? '');
    return undefined;
  }
  // Some banks list the payees only after IMPS, NEFT or RTGS has been chosen.
  if (slot === 'payee') await chooseRail(context);
  const preset = slot === 'source' && presetSource(context, await context.page.look());
  if (preset) return keepSource(context, preset.shown, preset.method);
  for (;;) {
    const menu = await menuFor(context, slot, context.request[slot] ?? step.otherwise);
    const { control, picks, state } = menu;
    if (!control && picks.length === 0) {
      // Who is paid may be said by an account number alone, or on a later page of the form.
      if (
        slot !== 'payee' ||
        context.control(state, 'accountNumber') ||
        (!context.control(state, 'amount') && context.control(state, 'next'))
      )
        return undefined;
      if (keepStated(context, state) || (step.otherwise !== undefined && isOnlyFor(context, state))) return undefined;
      await context.needControl(slot);
      continue;
    }
    if (control?.element.disabled && !menu.lookUp) {
      if (control.element.role === 'textbox' && control.element.value !== '')
        context.form.entries.set(slot, { text: control.element.value });
      return undefined;
    }
    if (control?.element.role === 'textbox' && picks.length === 0 && !control.element.disabled) {
      if (menu.lookUp) await closeLookUp(context.page);
      if (await typeIn(context, step, control.element)) return undefined;
      continue;
    }

    const options = slot === 'source' ? picks.filter(({ label }) => !isPayee(context, label)) : picks;
    const typeAhead = control?.element.role === 'combobox' && control.element.attributes.type !== '';
    if (options.length === 0 && !typeAhead && !menu.lookUp) {
      // A list may be filled in a moment after the page is drawn.
      const filled = await context.page.waitFor(
        (now) => (context.control(now, slot)?.element.options.length ?? 0) > (control?.element.options.length ?? 0),
        READ_BACK_MS,
      );
      if (filled) continue;
      if (slot === 'connection') return undefined;
      if (slot !== 'payee' || !typedAccount(context.request))
        throw new Impossible(t`The bank offers no ${fieldNames()[slot]} to choose.`);
    }
    const matched = menu.categories ? ({ kind: 'none' } as const) : match(context, step, options);
    if (matched.kind === 'start-over') return matched;
    // A form with a box for the number takes it there.
    const isInDoubt =
      matched.kind === 'one' &&
      unmatchedNumber(context, slot, matched.choice) &&
      !context.control(state, 'accountNumber');
    const found: Match<Pick> = isInDoubt ? { kind: 'unsure', choices: [matched.choice] } : matched;
    if (found.kind === 'one' && menu.rows) {
      if (await takeRow(context, state, found.choice)) return ENDED;
      if (context.form.entries.has(slot)) return undefined;
      continue;
    }
    if (found.kind === 'one') {
      const again = slot === 'source' && checkNotedAccount(context, withoutBalance(found.choice.label));
      if (again) return again;
      const { payee } = context.request;
      try {
        await take(context, slot, menu, found.choice);
        return undefined;
      } catch (error) {
        if (!(error instanceof PageTrouble) || !menu.beside) throw error;
        context.form.entries.delete(slot);
        context.record.amend({ payee });
        if (await typeIn(context, step, menu.beside)) return undefined;
        continue;
      }
    }
    if (menu.lookUp) await closeLookUp(context.page);
    const saved = options.map(({ label }) => label);
    const alike = options.filter((pick) => !unmatchedNumber(context, slot, pick)).map(({ label }) => label);
    if (slot === 'payee' && waitIfJustAdded(context, alike)) return ENDED;
    addIfChosen(context, saved);
    await context.ask(question(context, step, found, options));
    addIfChosen(context, saved);
    if (slot === 'payee' && toUpiId(context.request)) {
      context.record.amend({ accountNumber: undefined, ifsc: undefined });
      return startOver('you gave a UPI id', { byUser: true });
    }
  }
}
