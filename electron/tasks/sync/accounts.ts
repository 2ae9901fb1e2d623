import { addDays, localDate } from '../../../shared/dates.ts';
import type { StatementAccount } from '../../../shared/books/statements.ts';
import { phrase } from '../../../shared/text.ts';
import { leadingName, numbersIn } from '../../../shared/text/names.ts';
import type { Visit } from '../../bank/read/history/every-history.ts';
import type { ListedAccount } from '../../bank/read/listings.ts';
import type { TaskContext } from '../runner/context.ts';
import { withListChosen } from '../steps/reporting/balances.ts';
import { knownUntil, type ToFile } from './filed-accounts.ts';
import { sift, type SkippedRow } from './sifting.ts';
import { readStretches, type Stretches } from './stretches.ts';

/** Each sync reads this far back before the last one, for rows that were pending then or were posted late. */
const OVERLAP_DAYS = 31;
const MAX_NAME = 75;
/** Names of everyday accounts, which count as such even if they also say "loan" or "FD". */
const SPENT_FROM = /\b(savings?|salary|current|overdraft)\b/i;

export interface SyncedAccount extends ToFile {
  /** As the bank shows it. */
  label: string;
  leftOut: SkippedRow[];
}

function kindOf(label: string, listed: ListedAccount | undefined): StatementAccount['kind'] {
  if (listed ? listed.kind === 'card' : /(?<!debit )\bcard\b/i.test(label)) return 'card';
  if (!listed || listed.kind === 'cash' || SPENT_FROM.test(listed.name)) return 'bank';
  return /\bppf\b/i.test(listed.name) ? 'ppf' : listed.kind;
}

export function accountOf(
  context: TaskContext,
  label: string | undefined,
  listed: ListedAccount | undefined,
): StatementAccount {
  const bank = context.parts.bank.site().name;
  const [number] = numbersIn(`${label ?? ''} ${listed?.name ?? ''}`).toSorted((a, b) => b.length - a.length);
  return {
    kind: kindOf(label ?? '', listed),
    currency: listed?.balance.currency ?? context.page.knowledge.currency(),
    bank,
    ...(number !== undefined && { number }),
  };
}

/** "HDFC Bank Salary Account 4821". A bank that is known only by its address is not named. */
function nameOf(context: TaskContext, label: string | undefined, { number }: StatementAccount): string {
  const { name, url } = context.parts.bank.site();
  const own =
    label === undefined ? '' : leadingName(label.replace(/[\s([·|–—-]*(?:[x•*]{2,}[\d x•*]*|\d{4,})\W*/gi, ' ').trim());
  return phrase(phrase((name !== new URL(url).host || own === '') && name, own).slice(0, MAX_NAME), number?.slice(-4));
}

/** For a card whose history the bank does not offer. */
export function balanceOf(context: TaskContext, card: ListedAccount): SyncedAccount {
  const { name: label, balance } = card;
  const account = accountOf(context, label, card);
  return {
    label,
    key: account.number?.slice(-4) ?? label,
    name: nameOf(context, label, account),
    statement: { account, closing: { balanceMinor: balance.minor, asOf: localDate(new Date()) }, rows: [] },
    leftOut: [],
    cut: undefined,
  };
}

function keyOf({ number }: StatementAccount, label: string | undefined): string {
  return number?.slice(-4) ?? label ?? '';
}

/** The day before which the books have all of the account's rows. */
export async function sinceFor(
  context: TaskContext,
  label: string | undefined,
  listed: ListedAccount | undefined,
): Promise<string | undefined> {
  const known = await knownUntil(context, keyOf(accountOf(context, label, listed), label));
  return known && addDays(known, -OVERLAP_DAYS);
}

/** Reads the history that is on show, as far back as the books lack it. */
export async function syncAccount(context: TaskContext, visit: Visit): Promise<SyncedAccount> {
  const { history, account: listed, label } = visit;
  const stretches = await readStretches(
    context,
    { ...visit, history: await withListChosen(context, history) },
    accountOf(context, label, listed),
    await sinceFor(context, label, listed),
  );
  const subject = label === undefined ? 'the transaction history' : `the history of ${label}`;
  context.did(stretches.downloaded ? `Downloaded and read ${subject}` : `Read ${subject}`, history.method);
  return readingOf(context, label, listed, stretches);
}

/** What is to go into the books, of the rows that were read. */
export function readingOf(
  context: TaskContext,
  label: string | undefined,
  listed: ListedAccount | undefined,
  { entries, cut, searched, until }: Stretches,
): SyncedAccount {
  const account = accountOf(context, label, listed);
  const key = keyOf(account, label);
  const { rows, leftOut } = sift(entries, account);

  const today = localDate(new Date());
  const [first = today, last = today] = [rows[0]?.date, rows.at(-1)?.date];
  // The day at which reading stopped may have more rows, so it does not count as covered.
  const from = searched ?? (cut?.end === 'oldest' && cut.why !== 'short' && first < last ? addDays(first, 1) : first);
  const to = cut?.end === 'newest' || last > (until ?? today) ? last : (until ?? today);
  const balanceMinor = listed?.candidates ? undefined : listed?.balance.minor;
  return {
    label: label ?? context.parts.bank.site().name,
    key,
    name: nameOf(context, label, account),
    statement: {
      account,
      // An empty list may show only the last few days, so it is not taken to cover any period.
      ...((rows.length > 0 || searched !== undefined) && { period: { from, to } }),
      ...(balanceMinor !== undefined && { closing: { balanceMinor, asOf: today } }),
      rows: rows.filter(({ date }) => date >= from),
    },
    leftOut,
    cut,
  };
}
