import { t } from '../../../shared/language.ts';
import { sameParty } from '../../../shared/text/names.ts';
import { matchChoice } from '../../bank/find/choices.ts';
import { NoSuchPage } from '../../bank/find/navigation.ts';
import { accountsOnOffer, byWayOfHome, visitAccounts, visitHistory } from '../../bank/read/records.ts';
import type { TaskContext } from '../context.ts';
import { Impossible } from '../interruptions.ts';
import { visitBills } from '../steps/bills-to-pay.ts';
import { balanceOf, readAccount, type AccountReading } from './accounts.ts';
import { readCards } from './cards.ts';
import { file } from './filed-accounts.ts';
import { leftOutNotice, syncSummary } from './outcome.ts';
import { entriesOn } from './pages.ts';

const MAX_ACCOUNTS = 12;
const REDRAW_MS = 2500;
/** A loan's rows repeat the EMIs that left another account, and "all accounts" repeats every row. */
const NOT_FOR_BOOKS = /\b(loans?|mortgage)\b|^\W*all\b/i;

function orNothing(error: unknown): undefined {
  if (!(error instanceof NoSuchPage)) throw error;
}

/** Those that the request names, if it names any. */
function wanted(labels: string[], said: string | undefined): string[] {
  const choices = labels.map((label) => ({ label }));
  const found = said === undefined ? undefined : matchChoice(said, choices);
  if (found?.kind === 'none') throw new Impossible(t`The bank lists nothing under “${said ?? ''}”.`);
  return (found ? (found.kind === 'one' ? [found.choice] : found.choices) : choices).map(({ label }) => label);
}

async function readAccounts(context: TaskContext): Promise<{ readings: AccountReading[]; unread: string[] }> {
  const { page, request } = context;
  const home = await visitAccounts(page).catch(orNothing);
  const accounts = home?.accounts ?? [];
  const cards = home ? readCards(home.state, accounts, page.knowledge.currency(home.state)) : [];
  const cardsBeside = (labels: string[]): string[] =>
    cards.map(({ label }) => label).filter((card) => !labels.some((label) => sameParty(label, card)));
  const balances = (labels: string[]): AccountReading[] =>
    cards
      .filter((card) => labels.some((label) => sameParty(label, card.label)))
      .map((card) => balanceOf(context, card));
  const first = await visitHistory(page, undefined, true);
  const offered = await accountsOnOffer(page, first.state);
  if (first.account === undefined && offered.length === 0) {
    const reading = await readAccount(context, await page.look(), undefined, { accounts, cards });
    context.did('Read the transaction history', first.method);
    return { readings: [reading, ...balances(cardsBeside([reading.label]))], unread: [] };
  }

  const all = (offered.length > 0 ? offered : accounts.map(({ name }) => name)).filter(
    (label) => !NOT_FOR_BOOKS.test(label),
  );
  const withHistory = all.length > 0 ? all : [first.account ?? ''];
  const asked = wanted([...withHistory, ...cardsBeside(withHistory)], request.source);
  const labels = asked.filter((label) => withHistory.includes(label));
  const readings: AccountReading[] = [];
  const unread = labels.slice(MAX_ACCOUNTS);
  const firstPages = new Set<string>();
  for (const label of labels.slice(0, MAX_ACCOUNTS)) {
    const history = await byWayOfHome(page, () => visitHistory(page, label)).catch(orNothing);
    // One account's rows must never be filed under another, as they would be if the page had not changed.
    const state =
      history?.account !== undefined &&
      sameParty(history.account, label) &&
      (await page.waitFor((now) => !firstPages.has(JSON.stringify(entriesOn(page, now))) && now, REDRAW_MS));
    if (!state) {
      unread.push(label);
      continue;
    }
    const entries = entriesOn(page, state);
    if (entries.length > 0) firstPages.add(JSON.stringify(entries));
    readings.push(await readAccount(context, state, label, { accounts, cards }));
    context.did(`Read the history of ${label}`, history.method);
  }
  const owed = balances(asked.filter((label) => !labels.includes(label) || unread.includes(label)));
  return {
    readings: [...readings, ...owed],
    unread: unread.filter((label) => !owed.some((card) => sameParty(card.label, label))),
  };
}

/** Everything is read before anything is saved, so that a task that starts again, or is stopped, has added nothing. */
export async function sync(context: TaskContext): Promise<void> {
  const { parts, page, record } = context;
  const { readings, unread } = await readAccounts(context);
  if (readings.length === 0) throw new NoSuchPage(t`I could not read the transaction history on this site`);
  const bills = await visitBills(context).catch(orNothing);
  page.signal.throwIfAborted();

  const saved: (AccountReading & { added: number; known: number })[] = [];
  for (const reading of readings) saved.push({ ...reading, ...(await file(context, reading)) });
  const summary = syncSummary(saved, unread, bills?.filter(({ paid }) => !paid).length);
  const notice = leftOutNotice(readings.flatMap(({ leftOut }) => leftOut));
  record.together(() => {
    record.move('COMPLETED', { outcome: summary.text });
    if (notice) parts.chat.say(record.task, notice);
    parts.chat.say(record.task, summary);
  });
}
