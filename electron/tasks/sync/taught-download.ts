// Syncs by the statement download that the user showed, for each account that it offers and the days that the books lack.
import { addDays, daysBetween } from '../../../shared/dates.ts';
import type { Statement } from '../../../shared/books/statements.ts';
import { numbersIn, sameNumber } from '../../../shared/text/names.ts';
import { takeDownload } from '../../bank/page/downloads.ts';
import { namedBy } from '../../bank/read/account-choice.ts';
import { accountsIfListed, MAX_ACCOUNTS } from '../../bank/read/accounts.ts';
import type { Visits } from '../../bank/read/history/every-history.ts';
import { UNNAMED_ACCOUNT, type ListedAccount } from '../../bank/read/listings.ts';
import { limitIn, type HistoryDates } from '../../bank/read/history/period.ts';
import { awaitFile } from '../../bank/read/history/statement-file.ts';
import { AS_TAUGHT, type Followed } from '../../bank/read/taught/taught.ts';
import type { TaskContext } from '../runner/context.ts';
import type { Recipe } from '../errands/recipes/recipe.ts';
import { readerFor, ReadingReplay } from '../errands/teaching/reading-replay.ts';
import { accountOf, readingOf, sinceFor, type SyncedAccount } from './accounts.ts';
import {
  addsUp,
  entriesOf,
  MAX_SEARCHES,
  ownStatement,
  periodSince,
  SLACK_DAYS,
  startOf,
  type Stretches,
} from './stretches.ts';

/** A bank may select rows by value date but list the transaction date, so rows may fall this far outside the period. */
const STRAY_DAYS = 5;
/** A list of monthly statements lacks this month's, and early in the month the last one's too. */
const MONTHS_LATE = 2;

interface Downloaded extends Pick<Followed, 'account' | 'offered'> {
  stretches: Stretches;
  /** The account's number, if its file gives one. */
  number: string | undefined;
  /** The longest stretch that the bank was found to give, if it refused a longer one. */
  months?: number | undefined;
}

async function fetchOne(
  context: TaskContext,
  recipe: Recipe,
  account: string | undefined,
  period: HistoryDates,
): Promise<{ followed: Followed | undefined; statement: Statement | undefined }> {
  const { parts, page } = context;
  using expected = parts.bank.expectDownload('reading');
  const replay = new ReadingReplay(readerFor(context), recipe, period, () => expected.state.kind !== 'none');
  const followed = await replay
    .follow(account)
    .then(async (end) => {
      if (end) await awaitFile(page, expected, replay.beforeLastPress ?? end.state);
      return end;
    })
    .catch((error: unknown) => {
      void takeDownload(expected).catch(() => undefined);
      throw error;
    });
  const file = await takeDownload(expected);
  const statements = followed && file && (await parts.bookkeeper.read(file, page.signal));
  const statement = statements && ownStatement(statements, accountOf(context, followed.account, undefined));
  return { followed, statement: statement && addsUp(statement) ? statement : undefined };
}

function isWithin({ rows }: Statement, { from, to }: HistoryDates): boolean {
  return rows.every(({ date }) => date >= addDays(from, -STRAY_DAYS) && date <= addDays(to, STRAY_DAYS));
}

/** For a download that takes no dates: whatever the bank puts in it. */
function asGiven(statement: Statement, whole: HistoryDates): Stretches {
  const first = statement.period?.from ?? statement.rows[0]?.date ?? whole.to;
  const cut = daysBetween(whole.from, first) > SLACK_DAYS ? ({ end: 'oldest', why: 'short' } as const) : undefined;
  return { entries: entriesOf(statement), cut, until: statement.period?.to ?? statement.rows.at(-1)?.date };
}

/** Newest stretch first, each half as long as the last that the bank refused. Undefined if no file was usable. */
export async function downloadFor(
  context: TaskContext,
  recipe: Recipe,
  account: string | undefined,
  whole: HistoryDates,
  { onTrial = false, months: allowed }: { onTrial?: boolean; months?: number | undefined } = {},
): Promise<Downloaded | undefined> {
  const takes = (slot: string): boolean => recipe.steps.some((step) => step.slot === slot);
  const read: { statement: Statement; period: HistoryDates; followed: Followed }[] = [];
  let months = allowed;
  for (let [{ to }, tries] = [whole, 0]; to >= whole.from && !(onTrial && read[0]) && tries < MAX_SEARCHES; tries++) {
    const start = months === undefined ? whole.from : startOf(to, months);
    const period = { from: takes('month') ? `${to.slice(0, 7)}-01` : start > whole.from ? start : whole.from, to };
    const { followed, statement } = await fetchOne(context, recipe, account, period);
    const isDated = takes('month') || takes('from');
    if (followed && statement && !isDated)
      return { ...followed, stretches: asGiven(statement, whole), number: statement.account.number };
    const length = (daysBetween(period.from, to) + 1) / 30.5;
    if (followed && statement && isWithin(statement, period)) {
      // The file may say that it holds less than was asked for.
      const from = statement.period && statement.period.from > period.from ? statement.period.from : period.from;
      read.push({ statement, followed, period: { from, to } });
      to = addDays(from, -1);
    } else if (read.length > 0 || !isDated) break;
    else if (takes('month') && tries < MONTHS_LATE) to = addDays(period.from, -1);
    else if (!followed || length <= 1.1) break;
    else {
      const stated = limitIn(followed.state.text.map(({ text }) => text));
      months =
        stated !== undefined && stated !== months && stated < length
          ? stated
          : Math.max(1, Math.floor(Math.round(length) / 2));
    }
  }
  const [newest, oldest] = [read[0], read.at(-1)];
  if (!newest || !oldest) return undefined;
  const fellShort = daysBetween(whole.from, oldest.period.from) > SLACK_DAYS;
  const stretches: Stretches = {
    entries: read.toReversed().flatMap(({ statement }) => entriesOf(statement)),
    cut: fellShort ? { end: 'oldest', why: 'refused' } : undefined,
    searched: oldest.period.from,
    until: newest.period.to,
  };
  return { ...newest.followed, stretches, months, number: newest.statement.account.number };
}

/** The listed account that the label or the file's number names, or else the only one that there is. */
function listedAs(
  accounts: ListedAccount[],
  label: string | undefined,
  number: string | undefined,
): ListedAccount | undefined {
  const [digits] = numbersIn(number ?? '').slice(-1);
  const byNumber = accounts.filter(({ name }) => digits && numbersIn(name).some((own) => sameNumber(own, digits)));
  const [found, rival] = label === undefined ? byNumber : namedBy(label, accounts, ({ name }) => name);
  const [sole, another] = accounts.filter(({ kind }) => kind === 'cash');
  const isSole = !another && label === undefined && (digits === undefined || numbersIn(sole?.name ?? '').length === 0);
  return found ? (rival ? undefined : found) : isSole ? sole : undefined;
}

export async function downloadAll(context: TaskContext, recipe: Recipe): Promise<Visits<SyncedAccount>> {
  const { page, request } = context;
  const accounts = (await accountsIfListed(page))?.accounts ?? [];
  const chooses = recipe.steps.findIndex(({ slot }) => slot === 'source');
  // The steps as far as the choice of account tell which accounts there are.
  const toChoice = { ...recipe, steps: recipe.steps.slice(0, chooses + 1) };
  const offered =
    chooses < 0 ? [] : ((await new ReadingReplay(readerFor(context), toChoice).follow(undefined))?.offered ?? []);
  const wanted = request.source === undefined ? offered : namedBy(request.source, offered, String);
  const results: SyncedAccount[] = [];
  const unread: string[] = wanted.slice(MAX_ACCOUNTS);
  const seen = new Set<string>();
  let months: number | undefined;
  for (const chosen of chooses < 0 ? [undefined] : wanted.slice(0, MAX_ACCOUNTS)) {
    const since = await sinceFor(context, chosen, listedAs(accounts, chosen, undefined));
    const file = await downloadFor(context, recipe, chosen, periodSince(since), { months });
    months = file?.months ?? months;
    const rows = JSON.stringify(file?.stretches.entries);
    // A choice that the page ignored would give one account's rows twice.
    if (!file || file.account !== chosen || (seen.has(rows) && file.stretches.entries.length > 0)) {
      if (chosen !== undefined) unread.push(chosen);
      continue;
    }
    seen.add(rows);
    const listed = listedAs(accounts, chosen, file.number);
    const label = chosen ?? (listed && listed.name !== UNNAMED_ACCOUNT ? listed.name : file.number);
    const known = since === undefined ? undefined : ({ end: 'oldest', why: 'enough' } as const);
    context.did(`Downloaded and read the history of ${label ?? 'the account'}`, AS_TAUGHT);
    results.push(readingOf(context, label, listed, { ...file.stretches, cut: file.stretches.cut ?? known }));
  }
  page.closePopUps();
  const labels = [...results.map(({ label }) => label), ...unread];
  const others = accounts.filter(({ name }) => name !== UNNAMED_ACCOUNT && namedBy(name, labels, String).length === 0);
  const inUse = ({ kind }: ListedAccount): boolean => kind === 'cash' || kind === 'card';
  const namesOf = (list: ListedAccount[]): string[] =>
    request.source === undefined ? list.map(({ name }) => name) : [];
  const ownerless = chooses < 0 && results[0]?.key === '' && accounts.length > 1;
  return {
    results,
    accounts,
    ownerless,
    unread: [...unread, ...(ownerless ? [] : namesOf(others.filter(inUse)))],
    passedOver: namesOf(others.filter((account) => !inUse(account))),
  };
}
