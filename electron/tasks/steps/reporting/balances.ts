// Reads balances and histories. If two figures or two lists could be the one meant, the history's running balance
// decides, or the user is asked once.
import { t } from '../../../../shared/language.ts';
import { formatMoney } from '../../../../shared/money.ts';
import { NoSuchPage } from '../../../bank/find/navigation.ts';
import { PAGE_NAMES } from '../../../bank/find/titles.ts';
import { BALANCE_MEANT, visitAccounts, withCards, type AccountsPage } from '../../../bank/read/accounts.ts';
import { sumOf } from '../../../bank/read/text/figures-in-text.ts';
import { LIST_MEANT, rivalLists, type HistoryPage } from '../../../bank/read/history/history-page.ts';
import { visitHistory } from '../../../bank/read/history/history.ts';
import { UNNAMED_ACCOUNT, type ListedAccount, type Candidate } from '../../../bank/read/listings.ts';
import { lastBalance } from '../../../bank/read/history/pager.ts';
import type { TaskContext } from '../../runner/context.ts';
import { Cancelled } from '../../runner/interruptions.ts';
import { askToChoose } from '../../runner/link-guide.ts';

/** Outlines the page's `shown` words, and asks. Undefined if the user says none. */
async function askWhich<T extends { label: string }>(
  { parts, page, record }: TaskContext,
  { text, options, shown }: { text: string; options: T[]; shown: string[] },
): Promise<T | undefined> {
  await page.highlight([], shown);
  const labels = options.map(({ label }) => label);
  const answer = await askToChoose(parts.chat, record, { text, labels }, page.signal).finally(() =>
    page.highlight([]).catch(() => undefined),
  );
  return options.find(({ label }) => label === answer);
}

/** The candidate at which the account's running balance ends. */
async function byTheRows(
  { page }: TaskContext,
  home: AccountsPage,
  { name, candidates }: ListedAccount,
): Promise<Candidate | undefined> {
  const history = await visitHistory(page, home, name === UNNAMED_ACCOUNT ? undefined : name).catch(
    (error: unknown) => {
      if (!(error instanceof NoSuchPage)) throw error;
    },
  );
  const left = history && lastBalance(history.entries);
  return candidates?.find(({ balance }) => balance.minor === left);
}

function byTheUser(
  context: TaskContext,
  { state }: AccountsPage,
  { name, candidates = [] }: ListedAccount,
): Promise<{ candidate: Candidate } | undefined> {
  const options = candidates.map((candidate) => {
    const sum = formatMoney(candidate.balance);
    return { candidate, label: candidate.label.startsWith('#') ? sum : `${candidate.label}: ${sum}` };
  });
  const text =
    name === UNNAMED_ACCOUNT
      ? t`The bank shows more than one figure. Which is your balance now? I will remember.`
      : t`The bank shows more than one figure for ${name}. Which is its balance now? I will remember.`;
  const isCandidate = (words: string): boolean =>
    candidates.some(({ balance }) => sumOf(words, balance.currency)?.minor === Math.abs(balance.minor));
  return askWhich(context, { text, options, shown: state.text.map((block) => block.text).filter(isCandidate) });
}

/** Every account with its balance now. One whose figure stays in doubt is among the unread. */
export async function readBalances(context: TaskContext, { cards = false } = {}): Promise<AccountsPage> {
  const { page } = context;
  let home = await visitAccounts(page, true);
  context.did(`Read ${PAGE_NAMES.accounts}`, home.method);
  const unsure = home.accounts.find(({ candidates }) => candidates);
  if (unsure) {
    const shown = await byTheRows(context, home, unsure);
    home = await visitAccounts(page);
    const meant = shown ?? (await byTheUser(context, home, unsure))?.candidate;
    if (meant) page.knowledge.noteReading(BALANCE_MEANT, meant.label, shown ? 'meaning' : 'user');
    if (meant) home = await visitAccounts(page);
  }
  if (cards) home = await withCards(page, home);
  const accounts = home.accounts.filter(({ candidates }) => !candidates);
  if (accounts.length === 0) throw new Cancelled(t`I cannot tell which of the bank’s figures is your balance.`);
  const unread = home.accounts.flatMap(({ name, candidates }) => (candidates ? [name] : []));
  return { ...home, accounts, unread: [...home.unread, ...unread] };
}

/** The history, once it is known which of the page's lists that is. */
export async function withListChosen(context: TaskContext, history: HistoryPage): Promise<HistoryPage> {
  const { page } = context;
  const { state } = history;
  const options = rivalLists(page, history).map(({ table }) => ({ label: table.title }));
  if (options.length === 0) return history;
  const text = t`The bank shows more than one list here. Which holds this account’s transactions? I will remember.`;
  const chosen = await askWhich(context, { text, options, shown: options.map(({ label }) => label) });
  if (!chosen) throw new NoSuchPage(t`I could not read the transaction history on this site`);
  page.knowledge.noteReading(LIST_MEANT, chosen.label, 'user');
  return { ...history, entries: history.read(state) ?? [] };
}
