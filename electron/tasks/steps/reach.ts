import { t } from '../../../shared/language.ts';
import { chooseOption, findSwitch, itemLists, openSwitch } from '../../bank/page/chooser.ts';
import { matchChoice } from '../../bank/find/choices.ts';
import { sumsIn } from '../../bank/read/figures-in-text.ts';
import { formFor, isHeaded } from '../../bank/find/matching.ts';
import { PAGE_NAMES, pageNames } from '../../bank/find/titles.ts';
import type { PageMeaning, SwitchMeaning } from '../../bank/find/vocabulary.ts';
import { arrive, NoSuchPage, reach, type Arrival, type Destination } from '../../bank/find/navigation.ts';
import { isField, type PageElement, type PageState } from '../../bank/page/page-state.ts';
import { PageTrouble } from '../../bank/page/trouble.ts';
import { FilledForm } from '../filled-form.ts';
import { Impossible } from '../interruptions.ts';
import type { Walk } from '../walk.ts';
import { withFullStop } from '../wording.ts';
import { findWay } from './find-control.ts';
import { askToPoint } from './show-me.ts';

const MAX_SHOWN = 4;

/** The model points at each link. It gets one search for each page in a task. */
async function beLed(walk: Walk, to: Destination<true>): Promise<Arrival<true> | undefined> {
  const { page, lessons, parts } = walk;
  if (!parts.model.available || lessons.askedModel.has(to.meaning)) return undefined;
  lessons.askedModel.add(to.meaning);
  const route: PageElement[] = [];
  for (let link; route.length < MAX_SHOWN && (link = await findWay(walk, to.meaning, route));) {
    const state = await page.look();
    if (!isField(link)) {
      using _strict = page.gate.underModel(state);
      await page.press(link, 'leave');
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

/** The model may lead to a form that pays, but not the one that was asked for. */
function isAnothersForm(meaning: PageMeaning, state: PageState): boolean {
  const worded = state.text.some(({ kind, text }) => kind === 'heading' && /\b(deposit|loan|cheque)/i.test(text));
  const rivals: PageMeaning[] = ['billPay', 'transfer', 'gold', 'addPayee', 'profile'];
  return !formFor(meaning, state)?.titled && (worded || rivals.some((rival) => formFor(rival, state)?.titled));
}

/** The user points at each link, and FinPilot presses it, through the gate like any other. */
async function beShown(walk: Walk, to: Destination<true>, missing: NoSuchPage): Promise<Arrival<true>> {
  const { page } = walk;
  const route: PageElement[] = [];
  while (route.length < MAX_SHOWN) {
    const lead = route.length === 0 ? withFullStop(missing.message) : t`That is not ${pageNames()[to.meaning]} yet.`;
    const link = await askToPoint(
      walk,
      t`${lead} Show me: click the link that leads there. If this bank has none, press Stop.`,
    );
    // A field is no link: the user means that this is the form.
    if (!isField(link)) {
      await page.press(link);
      route.push(link);
    }
    const arrival = isField(link)
      ? { found: true as const, state: await page.look(), method: 'shown by you' }
      : await arrive(page, to, 'shown by you');
    if (arrival) {
      page.knowledge.noteRoute(to.meaning, route, 'user');
      return arrival;
    }
  }
  throw missing;
}

function formAt(walk: Walk, meaning: PageMeaning): Destination<true> {
  const { page } = walk;
  const { payee } = walk.request;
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
  return {
    meaning,
    wouldDo: (seen) => formFor(meaning, seen) !== undefined,
    // A form that nothing names could be any form, unless a link to this very page led here.
    recognise: (seen, led) => {
      const form = formFor(meaning, seen);
      const chooseFirst =
        led && !page.failed && meaning !== 'profile' && meaning !== 'addPayee' && isHeaded(meaning, seen);
      return (
        (form
          ? form.titled || led || listsPayee(seen)
          : chooseFirst || listsPayee(seen) || page.knowledge.knowsForm(seen, meaning)) || undefined
      );
    },
  };
}

function begin(walk: Walk, meaning: PageMeaning, { method, state }: Arrival<true>): void {
  walk.page.knowledge.currency(state);
  walk.form = new FilledForm(meaning);
  walk.did(`Opened ${PAGE_NAMES[meaning]}`, method);
}

export async function reachForm(walk: Walk, meaning: PageMeaning): Promise<void> {
  const to = formAt(walk, meaning);
  const arrival = await reach(walk.page, to).catch(async (error: unknown) => {
    if (error instanceof NoSuchPage) return (await beLed(walk, to)) ?? beShown(walk, to, error);
    throw error;
  });
  begin(walk, meaning, arrival);
}

/** For a form that the bank may well not have: it throws `NoSuchPage`, and asks nobody the way. */
export async function reachKnownForm(walk: Walk, meaning: PageMeaning): Promise<void> {
  begin(walk, meaning, await reach(walk.page, formAt(walk, meaning)));
}

/** Returns whether the form has that mode. */
export async function switchTo(walk: Walk, meaning: SwitchMeaning, required = false): Promise<boolean> {
  const { page } = walk;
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
  walk.did(`Switched to “${pick.label}”`, 'its label');
  return true;
}
