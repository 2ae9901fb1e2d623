// Asks the bank for its own statement as a file. Some banks queue the request, and have the file ready later.
import { setTimeout as pause } from 'node:timers/promises';
import { unlessAborted } from '../../../../shared/abort.ts';
import { datesIn } from '../../../../shared/text/dates.ts';
import { isPrompt } from '../../find/choices.ts';
import { looksLikeCommit } from '../../find/commits.ts';
import { isMidPayment, secretField } from '../../find/page-kinds.ts';
import type { BankPage } from '../../page/bank-page.ts';
import { chooseOption, openOptions, type Pick } from '../../page/chooser.ts';
import { takeDownload, type ExpectedDownload } from '../../page/downloads.ts';
import { isPressable, type PageElement, type PageState } from '../../page/page-state.ts';
import { until } from '../../page/waiting.ts';
import { enterPeriod, openPeriod, periodFields, picksOn, type HistoryDates } from './period.ts';

const MAX_PRESSES = 4;
const START_MS = 4000;
const QUEUE_MS = 5 * 60_000;
const CHECK_MS = { first: 500, most: 15_000 };

/** Best first. A PDF is left alone, since it often has a password or opens in a viewer. */
const FORMATS = [/\b(csv|delimited)\b/i, /\b[oq]fx\b/i, /\b(xlsx?|excel)\b/i, /\b(txt|text)\b/i];
const FETCHES = /\b(download|export)\b|^\W*(request|generate)( (a |new )?statement)?\W*$/i;
const NOT_WANTED = /\b(pdf|word|e-?mail|print|app|forms?|certificate|receipt)\b/i;
const STATEMENT_PAGE = /^\W*(get|download|request|export|account|e)?[ -]?statements?( download| requests?)?\W*$/i;
const CHECKS = /^\W*((check|refresh|update) status|refresh)\W*$/i;
const WAITING = /\b(in progress|processing|pending|queued|requested|submitted|generating|preparing)\b/i;

function formatRank(words: string): number {
  const rank = FORMATS.findIndex((format) => format.test(words));
  return rank < 0 ? FORMATS.length : rank;
}

function bestFormat(picks: Pick[]): Pick | undefined {
  const formats = picks.filter(({ label }) => label.length <= 30 && formatRank(label) < FORMATS.length);
  return formats.toSorted((a, b) => formatRank(a.label) - formatRank(b.label))[0];
}

function formatList({ elements }: PageState): PageElement | undefined {
  return elements.find(
    ({ role, label, value }) =>
      role === 'combobox' && /\b(format|file type|pdf|csv|excel)\b/i.test(`${label} ${value}`),
  );
}

async function chooseFormat(page: BankPage, state: PageState): Promise<void> {
  const list = formatList(state);
  const picks = list && formatRank(list.value) > 0 ? await openOptions(page, state, list) : [];
  const pick = bestFormat([...picks, ...picksOn(state)]) ?? picks[0];
  if (pick && (!pick.selected || picks.length > 0)) await chooseOption(page, pick);
}

interface QueuedRequest {
  text: string;
  download: PageElement | undefined;
  row: string | undefined;
}

/** The rows of a table of requests for statements. Each has the two dates of its period. */
function requestsOn({ text, elements }: PageState): QueuedRequest[] {
  const rows = Map.groupBy(
    text.filter(({ place }) => place),
    ({ place }) => place?.row,
  );
  return Array.from(rows, ([row, blocks]) => ({
    row,
    text: blocks.map((block) => block.text).join('  '),
    download: elements.find(
      (element) =>
        element.place?.row === row && isPressable(element) && !element.disabled && /download/i.test(element.name),
    ),
  })).filter(({ text, download }) => datesIn(text).length >= 2 && (download ?? WAITING.test(text)));
}

/**
 * The OK in "Download as [CSV] [OK]". A bare OK may pay, so it counts only directly after a list of nothing but file
 * formats, on a page with no amount filled in and no secret asked for.
 */
export function formatButton(state: PageState): PageElement | undefined {
  const isFormat = (label: string): boolean => formatRank(label) < FORMATS.length || /\b(pdf|html)\b/i.test(label);
  const follows = (button: PageElement, list: PageElement | undefined): boolean => {
    const labels = list?.options.map(({ label }) => label).filter((label) => !isPrompt(label)) ?? [];
    return list?.form === button.form && labels.length > 0 && labels.every(isFormat);
  };
  if (isMidPayment(state) || secretField(state)) return undefined;
  return state.elements.find(
    (element, at) =>
      element.role === 'button' && /^ok$/i.test(element.name) && follows(element, state.elements[at - 1]),
  );
}

/** The control that asks for a file, or opens the form or the menu that does. An earlier request's file is not it. */
function fetcher(state: PageState, before: PageState, pressed: Set<string>): PageElement | undefined {
  const earlier = requestsOn(state).map(({ download }) => download?.id);
  const format = bestFormat(picksOn(state))?.control;
  const besideFormat = state.elements[state.elements.findIndex(({ id }) => id === format?.id) + 1];
  const ok = formatButton(state);
  const isNew = ({ id }: PageElement): boolean => !before.elements.some((old) => old.id === id);
  const fetches = (element: PageElement): boolean =>
    FETCHES.test(element.name) ||
    (element.name.length <= 20 && formatRank(element.name) < FORMATS.length && element.role !== 'tab') ||
    (format?.role === 'select' && element === besideFormat);
  return state.elements
    .filter(
      (element) =>
        isPressable(element) &&
        (!element.inMenu || isNew(element)) &&
        !element.disabled &&
        !element.elsewhere &&
        !pressed.has(element.id) &&
        !earlier.includes(element.id) &&
        fetches(element) &&
        !NOT_WANTED.test(element.name) &&
        (element === ok || !looksLikeCommit(element)),
    )
    .sort((a, b) => formatRank(a.name) - formatRank(b.name))[0];
}

/** A link to a page of its own for statements. */
export function statementLink({ elements, url }: PageState): PageElement | undefined {
  return elements.find(
    (element) =>
      isPressable(element) &&
      STATEMENT_PAGE.test(element.name) &&
      (element.href === '' ? element.inMenu && !element.unfolds : element.href !== url && !element.elsewhere) &&
      !/\.\w{3,4}(\?|$)/.test(element.href.replace(/\.(html?|php|jsp|aspx?)\b/, '').replace(/^\w+:\/\/[^/]*/, '')),
  );
}

export function offersFile(state: PageState): boolean {
  return fetcher(state, state, new Set()) !== undefined;
}

/** Presses "Check Status" until the request that `before` lacked has its download, and presses that. */
async function collect(page: BankPage, before: QueuedRequest[], hasStarted: () => boolean): Promise<void> {
  const deadline = Date.now() + QUEUE_MS;
  for (let wait = CHECK_MS.first; Date.now() < deadline && !hasStarted(); wait = Math.min(wait * 1.5, CHECK_MS.most)) {
    const state = await page.look();
    const requests = requestsOn(state);
    const fresh = requests.filter(({ text }) => !before.some((old) => old.text === text));
    const ours = fresh.find(({ download }) => !download) ?? fresh[0] ?? requests[0];
    if (!ours) return;
    if (ours.download) return page.press(ours.download);
    const checks = state.elements.filter(
      (element) => isPressable(element) && CHECKS.test(element.name) && !element.disabled,
    );
    const check = checks.find(({ place }) => place?.row === ours.row) ?? checks[0];
    if (check) await page.press(check);
    if (!requestsOn(await page.look()).some(({ text }) => !requests.some((old) => old.text === text)))
      await unlessAborted(pause(wait), page.signal);
  }
}

/** Whether the control checks on, or fetches, a statement that was asked for earlier. */
export function collectsFile(element: PageElement, state: PageState): boolean {
  const requests = requestsOn(state);
  return (
    requests.some(({ download }) => download?.id === element.id) || (requests.length > 0 && CHECKS.test(element.name))
  );
}

/** Waits for the file that a press on `before` has asked for, and collects it if the bank has queued the request. */
export async function awaitFile(page: BankPage, expected: ExpectedDownload, before: PageState): Promise<void> {
  const hasStarted = (): boolean => expected.state.kind !== 'none';
  const requests = requestsOn(before);
  const isNew = ({ text }: QueuedRequest): boolean => !requests.some((old) => old.text === text);
  const came = await page.waitFor((now) => hasStarted() || requestsOn(now).some(isNew), START_MS);
  if (!came) return;
  await collect(page, requests, hasStarted);
  await until(hasStarted, { timeoutMs: START_MS, everyMs: 20, signal: page.signal });
}

async function askForFile(page: BankPage, expected: ExpectedDownload, period: HistoryDates): Promise<void> {
  const hasStarted = (): boolean => expected.state.kind !== 'none';
  const start = await page.look();
  const pressed = new Set<string>();
  for (let state = start; pressed.size < MAX_PRESSES && !hasStarted();) {
    // The download may have its own form, whose dates need entering too.
    if (state !== start && periodFields(state)?.[0].id !== periodFields(start)?.[0].id && (await openPeriod(page)))
      await enterPeriod(page, period);
    await chooseFormat(page, await page.look());
    const before = await page.look();
    const control = fetcher(before, start, pressed);
    if (!control || hasStarted()) break;
    pressed.add(control.id);
    await page.press(control, { knownHarmless: control === formatButton(before) });
    const requests = requestsOn(before);
    const isQueued = (now: PageState): boolean => requestsOn(now).length > requests.length && now.url === before.url;
    const opened = (now: PageState): boolean =>
      now.elements.some(({ id }) => !before.elements.some((old) => old.id === id));
    const now = await page.waitFor((seen) => (hasStarted() || isQueued(seen) || opened(seen)) && seen, START_MS);
    if (!now) return;
    if (isQueued(now)) {
      await collect(page, requests, hasStarted);
      break;
    }
    state = now;
  }
  if (pressed.size > 0) await until(hasStarted, { timeoutMs: START_MS, everyMs: 20, signal: page.signal });
}

/** The file for the history that is on show, if the bank gives one. Nothing of it stays on the disk. */
export async function fetchStatement(
  page: BankPage,
  expected: ExpectedDownload,
  period: HistoryDates,
): Promise<Uint8Array | undefined> {
  try {
    await askForFile(page, expected, period);
  } catch (error) {
    void takeDownload(expected).catch(() => undefined);
    throw error;
  }
  return takeDownload(expected);
}
