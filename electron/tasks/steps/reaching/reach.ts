import { t } from '../../../../shared/language.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { wordsFit } from '../../../bank/find/leads.ts';
import { strangeWords } from '../../../bank/find/link-words.ts';
import { formFor, isHeaded } from '../../../bank/find/matching.ts';
import { arrive, NoSuchPage, reach, type PageReached, type PageSought } from '../../../bank/find/navigation.ts';
import { PAGE_NAMES } from '../../../bank/find/titles.ts';
import type { PageMeaning, SwitchMeaning } from '../../../bank/find/vocabulary.ts';
import type { LinkGuide } from '../../../bank/page/bank-page.ts';
import { chooseOption, findSwitch, itemLists, openSwitch } from '../../../bank/page/chooser.ts';
import { isField, type PageElement, type PageState } from '../../../bank/page/page-state.ts';
import { PageTrouble } from '../../../bank/page/trouble.ts';
import { sumsIn } from '../../../bank/read/text/figures-in-text.ts';
import type { TaskContext } from '../../runner/context.ts';
import { FilledForm } from '../../runner/filled-form.ts';
import { Impossible } from '../../runner/interruptions.ts';
import { toOwnAccount } from '../../workflows/transfer.ts';
import { billRows } from '../choosing/bill-rows.ts';
import { findWay } from './find-control.ts';

const MAX_LINKS = 4;

/** The model points at each link. It gets one search for each page in a task. */
async function beLed(context: TaskContext, to: PageSought<true>): Promise<PageReached<true> | undefined> {
  const { page, allowance, parts } = context;
  if (!parts.model.available || !allowance.mayLookFor(to.meaning)) return undefined;
  const route: PageElement[] = [];
  for (let link; route.length < MAX_LINKS && (link = await findWay(context, to.meaning, route));) {
    const state = await page.look();
    if (!isField(link)) {
      const doubtful = strangeWords(link.name).length > 0;
      if (doubtful && !(await page.guide?.(to.meaning, [link]))) return undefined;
      using _strict = page.underModel(state);
      await page.press(link);
      route.push(link);
    }
    const arrival = isField(link)
      ? { found: true as const, state, method: 'the model' }
      : await arrive(page, to, 'the model');
    if (arrival && !isAnothersForm(to.meaning, arrival.state)) {
      page.knowledge.noteRoute(to.meaning, route, 'model');
      return arrival;
    }
  }
  return undefined;
}

/** Whether the model has led to a different payment form from the one asked for. */
function isAnothersForm(meaning: PageMeaning, state: PageState): boolean {
  const worded = state.text.some(({ kind, text }) => kind === 'heading' && /\b(deposit|loan|cheque)/i.test(text));
  const rivals: PageMeaning[] = ['billPay', 'transfer', 'gold', 'addPayee', 'profile'];
  return !formFor(meaning, state)?.titled && (worded || rivals.some((rival) => formFor(rival, state)?.titled));
}

function formAt(context: TaskContext, meaning: PageMeaning): PageSought<true> {
  const { page } = context;
  const { payee } = context.request;
  // A transfer may begin with nothing but a list of people. One with sums in it is a list of past payments.
  const listsPayee = (state: PageState): boolean =>
    meaning === 'transfer' &&
    payee !== undefined &&
    itemLists(state).some(
      (list) =>
        list.length >= 2 &&
        !list.some(({ label }) => sumsIn(label).length > 0) &&
        matchChoice(payee, list).kind === 'one',
    );
  const listsBill = (state: PageState): boolean =>
    (meaning === 'billPay' || meaning === 'cardPay') &&
    state.text.some(({ kind, text }) => kind === 'heading' && wordsFit(meaning, text) > 0) &&
    matchChoice(payee ?? (meaning === 'cardPay' ? 'credit card' : ''), billRows(state)).kind !== 'none';
  return {
    meaning,
    about: payee,
    toOwnAccount: meaning === 'transfer' && toOwnAccount(context.request),
    // A form with no title could be any form, so it counts only if a link to this page led here.
    recognise: (seen, led) => {
      const form = formFor(meaning, seen);
      const chooseFirst =
        led && !page.failed && meaning !== 'profile' && meaning !== 'addPayee' && isHeaded(meaning, seen);
      return (
        (form
          ? form.titled || led || listsPayee(seen)
          : chooseFirst || listsPayee(seen) || listsBill(seen) || page.knowledge.knowsForm(seen, meaning, led)) ||
        undefined
      );
    },
  };
}

function begin(context: TaskContext, meaning: PageMeaning, { method, state }: PageReached<true>): FilledForm {
  context.page.knowledge.currency(state);
  context.did(`Opened ${PAGE_NAMES[meaning]}`, method);
  return new FilledForm(meaning);
}

/** `instead` looks for another form that would serve. It is tried once, before the user is asked for the way. */
export async function reachForm(
  context: TaskContext,
  meaning: PageMeaning,
  instead?: (context: TaskContext) => Promise<FilledForm | undefined>,
): Promise<FilledForm> {
  const { page, parts } = context;
  // A model can tell which link is likely, and so spares the user a list of them all.
  const to = { ...formAt(context, meaning), needed: !parts.model.available };
  let other: Promise<FilledForm | undefined> | undefined;
  const otherForm = async (): Promise<FilledForm | undefined> => (other ??= instead?.(context));
  const guide: LinkGuide = async (wanted, links, imported) => {
    const isNamed = imported ?? links.some(({ name }) => wordsFit(meaning, name) > 0);
    return !isNamed && (await otherForm()) ? undefined : page.guide?.(wanted, links, imported);
  };
  try {
    return begin(context, meaning, await reach(instead ? parts.bank.page(page.signal, guide) : page, to));
  } catch (error) {
    if (!(error instanceof NoSuchPage)) throw error;
    const form = await otherForm();
    if (form) return form;
    const led = await beLed(context, to);
    if (!led) throw error;
    return begin(context, meaning, led);
  }
}

/** For a form that the bank may well not have: neither the model nor the user is asked for the way. */
export async function reachKnownForm(context: TaskContext, meaning: PageMeaning): Promise<FilledForm> {
  return begin(context, meaning, await reach(context.page, formAt(context, meaning)));
}

/** Returns whether the form has that mode. */
export async function switchTo(context: TaskContext, meaning: SwitchMeaning, required = false): Promise<boolean> {
  const { page } = context;
  const pick = await openSwitch(page, meaning);
  if (!pick && required)
    throw new Impossible(
      meaning === 'sell'
        ? t`I could not find a way to sell on this site.`
        : t`I could not find a way to ${meaning} on this site.`,
    );
  if (!pick || pick.selected) return pick !== undefined;
  await chooseOption(page, pick);
  if (!(await page.waitFor((now) => findSwitch(now, meaning)?.selected, 1000)))
    throw new PageTrouble(t`the form would not switch to “${pick.label}”`);
  context.did(`Switched to “${pick.label}”`, 'its label');
  return true;
}
