import type { Card, MessageTable } from '../../../../shared/app/conversation.ts';
import { daysBetween, localDate } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { addUp, formatMoney, money } from '../../../../shared/money.ts';
import { PRACTICE_SITE_ID } from '../../../../shared/banks/sites.ts';
import { phrase } from '../../../../shared/text.ts';
import { leadingName, numbersIn } from '../../../../shared/text/names.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { NoSuchPage } from '../../../bank/find/navigation.ts';
import { PAGE_NAMES } from '../../../bank/find/titles.ts';
import { withHoldings } from '../../../bank/read/accounts.ts';
import { everyHistory, type Visit } from '../../../bank/read/history/every-history.ts';
import { historyLists } from '../../../bank/read/history/history-list.ts';
import { UNNAMED_ACCOUNT, type ListedAccount } from '../../../bank/read/listings.ts';
import { lastBalance, pageTurner, readPages } from '../../../bank/read/history/pager.ts';
import type { HistoryRow } from '../../../payment/attempt.ts';
import type { TaskContext } from '../../runner/context.ts';
import { withDirections } from '../../sync/sifting.ts';
import { daysText, dayText, quotedList } from '../../wording.ts';
import type { WorkflowStep } from '../../workflow.ts';
import { readBalances, withListChosen } from './balances.ts';
import { billsDue } from '../bills/checklist.ts';

const RECENT = 10;
/** A row older than this is listed with its year. */
const YEARLESS_DAYS = 180;

interface Report {
  text: string;
  table?: MessageTable;
  /** In place of a plain table. */
  card?: Card | undefined;
  /** The accounts whose balances it gives. */
  names?: string[];
  /** Some account could not be read. */
  partial?: boolean;
}

function tableOf(titles: string[], rows: string[][]): MessageTable {
  return { columns: titles.map((title, index) => ({ title, numeric: index === titles.length - 1 })), rows };
}

/** The entries that the words name; all of them, with a word of explanation, if they name none. */
function narrowed<T extends { label: string }>(said: string | undefined, all: T[]): { shown: T[]; miss?: string } {
  const found = said === undefined ? undefined : matchChoice(said, all);
  if (found?.kind === 'none') return { shown: all, miss: t`The bank lists nothing under “${said ?? ''}”.` };
  return { shown: found ? (found.kind === 'one' ? [found.choice] : found.choices) : all };
}

function isOwed({ kind, balance }: ListedAccount): boolean {
  return (kind === 'card' || kind === 'loan') && balance.minor <= 0;
}

function sizeText(account: ListedAccount): string {
  const { balance } = account;
  return formatMoney(isOwed(account) ? money(-1 * balance.minor, balance.currency) : balance);
}

/** A practice bank's money is not the user's `own`. */
function balanceSentence(account: ListedAccount, own: boolean): string {
  const [name, sum] = [account.name, sizeText(account)];
  if (isOwed(account)) return own ? t`You owe ${sum} on ${name}.` : t`${sum} is owed on ${name}.`;
  if (name !== UNNAMED_ACCOUNT) return t`The balance of ${name} is ${sum}.`;
  return own ? t`Your balance is ${sum}.` : t`The balance is ${sum}.`;
}

/** A note for when the history's last balance differs from the account's, as after a hold or when the list lags. */
function disagreement(account: ListedAccount | undefined, left: number | undefined): string | false {
  if (account?.kind !== 'cash' || account.candidates || left === undefined || left === account.balance.minor)
    return false;
  const [rows, now] = [money(left, account.balance.currency), account.balance].map(formatMoney);
  return t`The bank’s newest row ends at a balance of ${rows ?? ''}, though it gives the balance as ${now ?? ''}.`;
}

/** The total of the bank accounts, leaving out cards, loans and deposits. */
function cashInAll(accounts: ListedAccount[]): string | false {
  const cash = accounts.filter(({ kind }) => kind === 'cash');
  const sums = cash.map(({ balance }) => balance);
  const addsUp = cash.length > 1 && new Set(sums.map(({ currency }) => currency)).size === 1;
  return addsUp && t`The ${cash.length} bank accounts hold ${formatMoney(addUp(sums))} together.`;
}

async function balances(context: TaskContext): Promise<Report> {
  const own = context.parts.bank.site().mode === 'real';
  const home = await readBalances(context, { cards: true });
  const { source } = context.request;
  const labelled = (list: ListedAccount[]): (ListedAccount & { label: string })[] =>
    list.map((account) => ({ ...account, label: account.name }));
  const isInHand = source !== undefined && matchChoice(source, labelled(home.accounts)).kind !== 'none';
  const { unread, state, blank, ...all } = isInHand ? { ...home, blank: [] } : await withHoldings(context.page, home);
  const accounts = labelled(all.accounts);
  const { shown, miss } = narrowed(source, accounts);
  const missing = phrase(
    shown.length === accounts.length && unread.length > 0 && t`I could not read the balance of ${quotedList(unread)}.`,
    shown.length === accounts.length && blank.length > 0 && t`I read no balance under ${quotedList(blank)}.`,
  );
  const partial = shown.length === accounts.length && unread.length > 0;
  const names = shown.map(({ name }) => name);
  const [only] = shown;
  if (only && shown.length === 1) {
    const [list] = accounts.length === 1 && !pageTurner(state) ? historyLists(state, only.balance.currency) : [];
    return {
      names,
      text: phrase(miss, balanceSentence(only, own), disagreement(only, list && lastBalance(list.entries)), missing),
      partial,
    };
  }
  const rows = shown.map((account) => [isOwed(account) ? t`${account.name} (owed)` : account.name, sizeText(account)]);
  const lead = own
    ? t`These are your balances, as the bank shows them now.`
    : t`These are the balances, as the bank shows them now.`;
  return {
    names,
    text: phrase(miss, lead, !partial && cashInAll(shown), missing),
    table: tableOf([t`Account`, t`Balance`], rows),
    partial,
  };
}

export function historyCells({ date, description, amount, direction, status }: HistoryRow): string[] {
  const sign = direction === 'debit' ? '−' : direction === 'credit' ? '+' : '';
  const described = { done: description, pending: t`${description} (pending)`, reversed: t`${description} (reversed)` };
  const isOld = date !== undefined && daysBetween(date, localDate(new Date())) > YEARLESS_DAYS;
  return [isOld ? daysText({ from: date, to: date }) : dayText(date), described[status], sign + formatMoney(amount)];
}

interface Latest extends Pick<Visit, 'account' | 'label'> {
  /** Newest first. */
  rows: HistoryRow[];
  short: boolean;
}

async function latestOf(context: TaskContext, { history: found, ...visit }: Visit): Promise<Latest> {
  const history = await withListChosen(context, found);
  const { entries, cut } = await readPages(context.page, history, (read) => read.length >= RECENT, {
    newestWillDo: true,
  });
  context.did(visit.label ? `Read the history of ${visit.label}` : `Read ${PAGE_NAMES.history}`, history.method);
  const rows = withDirections(entries, visit.account?.kind === 'card' ? 'card' : 'bank').map(({ row }) => row);
  return {
    ...visit,
    rows: rows.toReversed(),
    short: (history.short || cut?.why === 'short') && rows.length < RECENT && rows.length > 0,
  };
}

/** "Salary Account 4821", to go beside a row. */
function briefName(label: string): string {
  const name = leadingName(label);
  return numbersIn(name).length > 0 ? name : phrase(name, numbersIn(label)[0]?.slice(-4));
}

async function recent(context: TaskContext): Promise<Report> {
  const { page, request } = context;
  const { results, unread, ownerless } = await everyHistory(page, request.source, (visit) => latestOf(context, visit));
  const [first] = results;
  if (!first) throw new NoSuchPage(t`I could not read the transactions of ${quotedList(unread)}`);
  const latest = results
    .flatMap(({ rows, label = '' }) => rows.map((row) => ({ row, label })))
    .sort((a, b) => (b.row.date ?? '').localeCompare(a.row.date ?? ''))
    .slice(0, RECENT);
  const labels = results.flatMap(({ label }) => label ?? []);
  const where = results.length > 1 ? quotedList(labels) : first.label;
  const notes = [
    ownerless && t`The bank’s list does not say which of your accounts they are of.`,
    latest.some(({ row }) => !row.direction) &&
      t`Where an amount has no sign, I could not tell money in from money out.`,
    results.some(({ short }) => short) && t`The bank offered only a short list.`,
    ...results.map(({ account, rows }) => rows[0]?.status === 'done' && disagreement(account, rows[0].balance?.minor)),
    unread.length > 0 && t`I could not read the transactions of ${quotedList(unread)}.`,
  ];
  if (latest.length === 0)
    return {
      text: phrase(
        where ? t`The bank shows no transactions in ${where}.` : t`The bank shows no transactions.`,
        ...notes,
      ),
    };
  const rows = latest.map(({ row, label }) => {
    const [date = '', description = '', amount = ''] = historyCells(row);
    return [date, results.length > 1 ? `${description} · ${briefName(label)}` : description, amount];
  });
  return {
    text: phrase(
      where ? t`These are the latest transactions in ${where}.` : t`These are the latest transactions.`,
      ...notes,
    ),
    table: tableOf([t`Date`, t`Description`, t`Amount`], rows),
    partial: unread.length > 0,
  };
}

/** Practice figures are named as such wherever they could be taken for the user's own. */
export function practiceNote({ parts: { bank, store } }: TaskContext): string | false {
  const { id, mode } = bank.site();
  const misleads = mode === 'practice' && (id === PRACTICE_SITE_ID || store.imports.hasAny('real'));
  return misleads && t`This is a practice bank, and not your own money.`;
}

export async function readListing(
  context: TaskContext,
  listing: (WorkflowStep & { do: 'report' })['listing'],
): Promise<Report> {
  const found = await { accounts: balances, bills: billsDue, history: recent }[listing](context);
  return { ...found, text: phrase(found.text, practiceNote(context)) };
}

export async function report(context: TaskContext, { listing }: WorkflowStep & { do: 'report' }): Promise<void> {
  const { text, table, card, partial } = await readListing(context, listing);
  const { record } = context;
  const says = `Let me show you how to check my ${listing === 'accounts' ? 'balance' : 'recent transactions'}`;
  const offer = partial && !record.task.outside ? { suggestions: [{ label: t`Let me show you`, says }] } : undefined;
  record.together(() => {
    record.move('COMPLETED', { outcome: text });
    context.parts.chat.say(record.task, {
      text,
      card: card ?? (table ? { kind: 'table', table, ...offer } : offer && { kind: 'suggestions', ...offer }),
    });
  });
}
