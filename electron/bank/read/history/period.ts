// Asks a history for the days between two dates. The dates may be behind a folded panel, a radio button or a list.
import { looksLikeCommit } from '../../find/commits.ts';
import { unfold } from '../../find/unfolding.ts';
import type { BankPage } from '../../page/bank-page.ts';
import { enterDate, isDateField } from '../../page/calendar.ts';
import { chooseOption, openOptions, type Pick } from '../../page/chooser.ts';
import { uncover } from '../../page/notices.ts';
import { captionOf, isPressable, type PageElement, type PageState } from '../../page/page-state.ts';
import { DOWNLOADS } from '../account-choice.ts';

export interface HistoryDates {
  from: string;
  to: string;
}

const OPEN_MS = 1000;
const MAX_MOVES = 5;
const BY_DATES =
  /\b(date range|custom|customi[sz]ed?|(select|choose|specify|specific|by|between) (a |your )?(dates?|period|range|duration)|^period$|^from( date)?$)\b/i;
const PANEL =
  /^\W*(search|filters?|advanced|modify|refine|detailed|(change|select|statement) (period|dates?|duration))\b/i;
const PERIOD_LIST = /\b(period|duration|range|last \d+|(this|last|current) (month|year)|recent)\b/i;
const SEARCHES = /^\W*(search|view|show|go|get|display|fetch|apply|submit|proceed|filter|ok)\b/i;
const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'];
const SPAN = new RegExp(String.raw`\b(\d{1,3}|an?|${NUMBERS.join('|')})[ -]?(day|month|year)s?\b`, 'i');
const LIMIT = /\b(at a time|at most|max(imum)?|up ?to|exceeds?|more than|longer than|greater than|limited to)\b/i;
const PROBLEM = /\b(cannot|can.t|must|should|exceeds?|invalid|only|at most|maximum|not allowed|available from)\b/i;

/** "6 months", as a number of months. */
function monthsIn(text: string): number | undefined {
  const [, count, unit = ''] = SPAN.exec(text.toLowerCase()) ?? [];
  if (count === undefined) return undefined;
  const number = Number(count) || NUMBERS.indexOf(count) + 1 || 1;
  return unit === 'day' ? number / 30.5 : unit === 'year' ? number * 12 : number;
}

/** The most months that the words allow in one search. */
export function limitIn(texts: string[]): number | undefined {
  const limits = texts.flatMap((text) => (LIMIT.test(text) && text.length < 200 ? (monthsIn(text) ?? []) : []));
  return limits.length > 0 ? Math.min(...limits) : undefined;
}

/** The two fields, if they are on show and can be filled. */
export function periodFields({ elements }: PageState): [PageElement, PageElement] | undefined {
  const fields = elements.filter((field) => isDateField(field) && !field.inMenu && (field.readOnly ?? !field.disabled));
  // A box that has opened over the page has its fields last.
  const [from, to] = fields.slice(-2);
  return from && to && [from, to];
}

/** Every radio button, tab and option on the page, as something to choose. */
export function picksOn({ elements }: PageState): Pick[] {
  return elements.flatMap((control): Pick[] => {
    if (control.disabled || (control.inMenu && control.role !== 'tab')) return [];
    if (control.role === 'select') return control.options.map((option) => ({ ...option, control }));
    const isChoice = control.role === 'radio' || control.role === 'tab' || control.role === 'option';
    const label = captionOf(control);
    return isChoice ? [{ id: control.id, label, value: control.value, selected: control.checked, control }] : [];
  });
}

function isSafe(element: PageElement): boolean {
  return isPressable(element) && !element.inMenu && !element.disabled && !looksLikeCommit(element);
}

/** A drop-down of periods, which may be built as a menu. */
function periodList({ elements }: PageState): PageElement | undefined {
  return elements.find((element) =>
    element.role === 'combobox'
      ? !isDateField(element) && PERIOD_LIST.test(`${element.label} ${element.value}`)
      : isSafe(element) && element.holds?.some((item) => BY_DATES.test(item) || monthsIn(item) !== undefined),
  );
}

async function periodsIn(page: BankPage, state: PageState, list: PageElement): Promise<Pick[]> {
  if (list.role === 'combobox') return openOptions(page, state, list);
  const known = new Set(state.elements.map(({ id }) => id));
  const items = (await unfold(page, state, list))?.elements.filter(({ id }) => !known.has(id)) ?? [];
  return items.map((control) => ({ id: control.id, label: control.name, value: '', selected: false, control }));
}

function panelOpeners({ elements }: PageState): PageElement[] {
  return elements.filter(
    (element) =>
      isSafe(element) &&
      !element.submits &&
      !element.expanded &&
      element.href === '' &&
      (PANEL.test(element.name) || BY_DATES.test(element.name)),
  );
}

export function offersPeriod(state: PageState): boolean {
  return (
    (periodFields(state) ?? periodList(state) ?? panelOpeners(state)[0]) !== undefined ||
    picksOn(state).some(({ label }) => BY_DATES.test(label))
  );
}

/** Brings the two date fields on show. Undefined if the page has none. */
export async function openPeriod(page: BankPage): Promise<PageState | undefined> {
  const tried = new Set<string>();
  const untried = (words: string): boolean => !tried.has(words);
  const drawn = ({ elements }: PageState): string => elements.map(({ id, disabled }) => id + String(disabled)).join();
  let state = await page.look();
  while (tried.size < MAX_MOVES) {
    const byDates = picksOn(state).find(({ label, selected }) => !selected && BY_DATES.test(label) && untried(label));
    const list = periodList(state);
    const panel = panelOpeners(state).find(({ name }) => untried(name));
    if (byDates) {
      tried.add(byDates.label);
      await chooseOption(page, byDates);
    } else if (periodFields(state)) {
      return state;
    } else if (list && untried(list.id)) {
      tried.add(list.id);
      const picks = await periodsIn(page, state, list);
      const pick = picks.find(({ label }) => BY_DATES.test(label)) ?? longest(picks) ?? picks[0];
      if (pick) await chooseOption(page, pick);
    } else if (panel) {
      tried.add(panel.name);
      await page.press(panel);
    } else break;
    const before = drawn(state);
    state =
      (await page.waitFor((now) => (periodFields(now) ?? drawn(now) !== before) && now, OPEN_MS)) ??
      (await page.look());
  }
  return undefined;
}

function longest(picks: Pick[]): Pick | undefined {
  const spans = picks.filter(({ label }) => monthsIn(label) !== undefined);
  return spans.toSorted((a, b) => (monthsIn(b.label) ?? 0) - (monthsIn(a.label) ?? 0))[0];
}

/** The button that sends the fields before it. It may be one that the action lock will not have pressed. */
function searchButton(after: PageElement, { elements }: PageState): PageElement | undefined {
  return elements
    .slice(elements.findIndex(({ id }) => id === after.id) + 1)
    .find(
      (element) =>
        isPressable(element) &&
        !element.inMenu &&
        element.frame === after.frame &&
        SEARCHES.test(element.name) &&
        !DOWNLOADS.test(element.name) &&
        !/\b(more|details|all)\b/i.test(element.name),
    );
}

/** For a history that takes no dates: chooses the longest of its fixed periods, and closes any box left open. */
export async function showLongestPeriod(page: BankPage): Promise<void> {
  const state = await page.look();
  const pick = longest(picksOn(state));
  if (pick && !pick.selected) await chooseOption(page, pick);
  const field = pick?.control ?? periodList(state);
  const button = field && searchButton(field, await page.look());
  if (button && isSafe(button)) await page.press(button);
  if ((await page.look()).covered) await uncover(page);
}

/** False if a date would not go in. */
export async function enterPeriod(page: BankPage, { from, to }: HistoryDates): Promise<boolean> {
  const enter = async (end: 0 | 1): Promise<boolean> => {
    const field = periodFields(await page.look())?.[end];
    return field !== undefined && enterDate(page, field, end === 0 ? from : to);
  };
  // A calendar may not offer a first day that is after the last day of the search before, or the other way round.
  const began = await enter(0);
  return (await enter(1)) && (began || enter(0));
}

export type PeriodSearch = { kind: 'sent' } | { kind: 'refused'; message: string } | { kind: 'impossible' };

/** Enters the dates and presses Search. The caller checks that the list is of those days. */
export async function searchPeriod(page: BankPage, period: HistoryDates): Promise<PeriodSearch> {
  const buttonOn = (state: PageState): PageElement | undefined => {
    const last = periodFields(state)?.[1];
    return last && searchButton(last, state);
  };
  const form = await openPeriod(page);
  const known = form && buttonOn(form);
  if (!form || (known && looksLikeCommit(known))) return { kind: 'impossible' };
  if (!(await enterPeriod(page, period))) return { kind: 'refused', message: '' };
  const button = buttonOn(await page.look());
  if (button && !button.disabled) await page.press(button);
  const { dialog, text } = await page.settled();
  const complaint = text.find(
    (block) =>
      block.kind !== 'cell' &&
      (block.kind === 'alert' || SPAN.test(block.text)) &&
      PROBLEM.test(block.text) &&
      !form.text.some((old) => old.text === block.text),
  );
  const message = dialog?.message ?? complaint?.text;
  return message === undefined ? { kind: 'sent' } : { kind: 'refused', message };
}
