// The user shows the way to something that FinPilot only reads: a balance, a history, the bills or a statement's file.
import { setTimeout as pause } from 'node:timers/promises';
import { addDays, localDate } from '../../../../shared/dates.ts';
import { inEnglish, t } from '../../../../shared/language.ts';
import { countText } from '../../../../shared/text.ts';
import { signInForm } from '../../../bank/find/page-kinds.ts';
import { pageNames } from '../../../bank/find/titles.ts';
import { takeDownload } from '../../../bank/page/downloads.ts';
import type { PageState } from '../../../bank/page/page-state.ts';
import { unknownCurrency } from '../../../bank/read/text/currency.ts';
import { historyLists } from '../../../bank/read/history/history-list.ts';
import { readAccounts, readBills } from '../../../bank/read/listings.ts';
import { doubtfulColumns } from '../../../bank/read/taught/pointed-list.ts';
import { workflowFor } from '../../catalogue.ts';
import type { TaskContext } from '../../runner/context.ts';
import { DeadEnd, Impossible } from '../../runner/interruptions.ts';
import type { Recipe, RecipeStep } from '../recipes/recipe.ts';
import { readListing } from '../../steps/reporting/report.ts';
import { downloadFor } from '../../sync/taught-download.ts';
import { askWhich, describeList, pointAtBalances, pointAtList } from './reading-marks.ts';
import { READING_JOBS, readerFor, readingOf } from './reading-replay.ts';
import { readingSteps } from './reading-steps.ts';
import { stepsShown, type Demonstration, type ShownStep } from './shown-steps.ts';
import { keep } from './teach.ts';
import { watch } from './watch.ts';

const TRIAL_DAYS = 60;
const FILE_POLL_MS = 50;

type Listing = keyof typeof READING_JOBS;

function recipeOf(type: (typeof READING_JOBS)[Listing] | 'SYNC', steps: RecipeStep[]): Recipe {
  const workflow = workflowFor({ type });
  const [node = ''] = Object.keys(workflow.nodes);
  const goal = inEnglish(() => workflow.title({ type }));
  return { goal, on: localDate(new Date()), plan: [], steps, by: 'user', serves: { job: type, node, page: 0 } };
}

async function pointOut(context: TaskContext, listing: Listing): Promise<RecipeStep[]> {
  if (listing === 'history') return [{ do: 'read', mark: { role: 'list' }, list: await pointAtList(context) }];
  return [{ do: 'read', mark: { role: 'figure' }, figures: await pointAtBalances(context) }];
}

/** The steps that say what to read, where the page leaves no doubt of that. */
async function withoutPointing(
  context: TaskContext,
  listing: Listing,
  state: PageState,
): Promise<RecipeStep[] | undefined> {
  const currency = context.page.knowledge.currency(state);
  const whole: RecipeStep[] = [{ do: 'read', mark: { role: 'page' } }];
  if (listing === 'bills') {
    if (!readBills(state, currency)) throw new DeadEnd(t`I cannot read a list of bills on that page.`);
    return whole;
  }
  if (listing === 'accounts') {
    const list = readAccounts(state, currency);
    return list?.unread.length === 0 && !list.accounts.some(({ candidates }) => candidates) ? whole : undefined;
  }
  const [list, rival] = historyLists(state, currency);
  if (!list || rival) return undefined;
  const isPlain = doubtfulColumns(list.table).length === 0 && list.entries.every(({ row }) => row.direction);
  return isPlain
    ? whole
    : [{ do: 'read', mark: { role: 'list' }, list: await describeList(context, list.table, state) }];
}

/** Remembers a harmless menu link, which also serves to leave a form at a bank whose wording is not understood. */
function noteMenu({ page }: TaskContext, listing: Listing, shown: ShownStep[], [first]: RecipeStep[]): void {
  const link = shown.find(({ element }) => first?.menu && element.name === first.mark.name)?.element;
  if (link) page.knowledge.noteRoute(listing, [link], 'user');
}

/**
 * Goes back to where the user started, to try the steps. A window that they opened stays open if they signed in there.
 */
function backToStart({ gestures }: Demonstration, closeTabs: () => void): void {
  if (!gestures.some(({ state }) => signInForm(state))) closeTabs();
}

/** Tries the steps, and keeps them only if the user finds what they read to be right. */
async function learnPage(
  context: TaskContext,
  listing: Listing,
  demonstration: Demonstration,
  closeTabs: () => void,
): Promise<void> {
  const { parts, page, record } = context;
  const { end } = demonstration;
  const mark = unknownCurrency(end);
  if (mark) throw new Impossible(t`This bank’s amounts are in ${mark}, a currency that I do not handle.`);
  const shown = stepsShown(demonstration);
  const way = await readingSteps(context, shown, end);
  for (let reads = await withoutPointing(context, listing, end); ; reads = undefined) {
    const recipe = recipeOf(READING_JOBS[listing], [...way, ...(reads ?? (await pointOut(context, listing)))]);
    const reading = readingOf(readerFor(context), recipe);
    const follow: typeof reading.follow = async (account) => {
      const followed = await reading.follow(account);
      if (!followed) throw new DeadEnd(t`I could not take your steps again by myself, so I have kept nothing.`);
      return followed;
    };
    page.taught = { ...page.taught, [listing]: { ...reading, follow } };
    backToStart(demonstration, closeTabs);
    const { text, table } = await readListing(context, listing);
    parts.chat.say(record.task, { text: t`I tried your steps. ${text}`, card: table && { kind: 'table', table } });
    const pointing: [string, string][] = listing === 'bills' ? [] : [[t`No, let me point at it`, 'point']];
    const answer = await askWhich(context, t`Is that what the bank shows?`, [
      [t`Yes`, 'yes'],
      ...pointing,
      [t`No, forget it`, 'no'],
    ]);
    if (answer === 'yes') {
      noteMenu(context, listing, shown, way);
      keep(context, recipe);
      return;
    }
    if (answer !== 'point') throw new Impossible(t`I have kept nothing.`);
    await follow();
  }
}

/** Watches until the user has finished. What they do after a file has begun to come is left out. */
async function watchForFile(
  context: TaskContext,
): Promise<{ demonstration: Demonstration; file: Uint8Array | undefined }> {
  using expected = context.parts.bank.expectDownload('reading');
  let [beganAt, watching] = [Infinity, true];
  const isWaiting = (): boolean => watching && expected.state.kind === 'none';
  const noting = (async (): Promise<void> => {
    while (isWaiting()) await pause(FILE_POLL_MS);
    beganAt = Date.now();
  })();
  const invitation = t`Download a statement in the bank view, starting from its menu. Choose the account, both dates, and CSV or Excel if you can. If the bank has no download, go to the list of transactions.`;
  const seen = await watch(context, { invitation })
    .catch((error: unknown) => {
      void takeDownload(expected).catch(() => undefined);
      throw error;
    })
    .finally(() => (watching = false));
  await noting;
  const gestures = seen.gestures.filter(({ at }) => at <= beganAt);
  return { demonstration: { ...seen, gestures }, file: await takeDownload(expected) };
}

async function learnDownload(context: TaskContext, closeTabs: () => void): Promise<void> {
  const { parts, page, record } = context;
  const { demonstration, file } = await watchForFile(context);
  if (!file) return learnPage(context, 'history', demonstration, closeTabs);
  if (!(await parts.bookkeeper.read(file, page.signal)))
    throw new DeadEnd(
      t`I cannot read that file without asking about it. Show me another format, or first import one such file on the Money screen.`,
    );
  const way = await readingSteps(context, stepsShown(demonstration), demonstration.end);
  const recipe = recipeOf('SYNC', [...way, { do: 'read', mark: { role: 'file' } }]);
  const today = localDate(new Date());
  backToStart(demonstration, closeTabs);
  const trial = await downloadFor(
    context,
    recipe,
    undefined,
    { from: addDays(today, -TRIAL_DAYS), to: today },
    { onTrial: true },
  );
  if (!trial) throw new DeadEnd(t`I could not take your steps again by myself, so I have kept nothing.`);
  parts.chat.say(record.task, {
    text: t`I tried your steps, and the bank gave me a statement that I can read. Transactions in it: ${countText(trial.stretches.entries.length)}.`,
  });
  keep(context, recipe);
}

export async function learnReading(context: TaskContext): Promise<void> {
  const { type } = context.request;
  const closeTabs = context.parts.bank.noteTabs();
  if (type === 'SYNC') return learnDownload(context, closeTabs);
  const listing = type === 'BALANCE' || type === 'PLAN' ? 'accounts' : type === 'TRANSACTIONS' ? 'history' : 'bills';
  const invitation = t`Go to ${pageNames()[listing]} in the bank view, starting from its menu.`;
  await learnPage(context, listing, await watch(context, { invitation }), closeTabs);
}
