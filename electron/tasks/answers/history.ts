// Reads the bank's history as far back as a question needs, and answers it.
import { localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import type { Sought } from '../../../shared/tasks/requests.ts';
import { phrase } from '../../../shared/text.ts';
import { leadingName, nameWords } from '../../../shared/text/names.ts';
import { NoSuchPage } from '../../bank/find/navigation.ts';
import { PAGE_NAMES } from '../../bank/find/titles.ts';
import { everyHistory, type Visit } from '../../bank/read/history/every-history.ts';
import type { HistoryEntry } from '../../bank/read/history/history-list.ts';
import { joinPages, readPages, runsBackwards } from '../../bank/read/history/pager.ts';
import type { Saying } from '../chat.ts';
import type { TaskContext } from '../runner/context.ts';
import { withListChosen } from '../steps/reporting/balances.ts';
import { accountOf } from '../sync/accounts.ts';
import { withDirections } from '../sync/sifting.ts';
import { readStretches, type Stretches } from '../sync/stretches.ts';
import { usersWords } from '../memory/users-words.ts';
import { dayText, daysText, quotedList } from '../wording.ts';
import { answerFromRows } from './from-rows.ts';
import { firstDayFor, isSought, namesOne, type AccountRow } from './matching.ts';
import { ownTrouble } from './own-payments.ts';

const EVER = '1970-01-01';

interface Read {
  /** Newest first. */
  rows: AccountRow[];
  /** Where the bank's list stopped, if that was short of what was wanted. */
  stopsAt?: string | undefined;
}

async function readBack(context: TaskContext, visit: Visit, sought: Sought, from: string): Promise<Read> {
  const { label } = visit;
  const history = await withListChosen(context, visit.history);
  const account = accountOf(context, label, visit.account);
  const rowsOf = (entries: HistoryEntry[]): AccountRow[] =>
    withDirections(entries, account.kind)
      .map(({ row }) => ({ ...row, account: label, onCard: account.kind === 'card' }))
      .toReversed();
  const reachesBack = (entries: HistoryEntry[]): boolean => entries.some(({ row }) => (row.date ?? from) < from);

  const newest = runsBackwards(history.entries) === true ? joinPages([history.entries]) : [];
  const wantsOne = sought.asks !== 'pending' && sought.asks !== 'listed' && !sought.period;
  const isAnswered = wantsOne && rowsOf(newest).some((row) => isSought(row, sought));
  // A statement file leaves out what is pending or has failed, so those are looked for on the pages.
  const { entries, cut, searched }: Stretches = isAnswered
    ? { entries: newest }
    : sought.asks === 'pending'
      ? await readPages(context.page, history, reachesBack, { newestWillDo: true })
      : await readStretches(context, { ...visit, history }, account, from);
  context.did(label ? `Read the history of ${label}` : `Read ${PAGE_NAMES.history}`, history.method);
  const isCut = cut ? cut.why !== 'enough' : history.short && sought.asks === 'pending';
  const isShort = !isAnswered && isCut && !reachesBack(entries);
  return { rows: rowsOf(entries), stopsAt: isShort ? (searched ?? entries[0]?.row.date) : undefined };
}

/** "Mom" is whoever was paid under that word before. */
function withKnownParty({ parts: { store, bank } }: TaskContext, sought: Sought): Sought {
  const said = nameWords(sought.party ?? '').join();
  const known = usersWords(store, bank.site()).nicknames.find(({ words }) => nameWords(words).join() === said);
  return said && known?.party.payee ? { ...sought, party: leadingName(known.party.payee) } : sought;
}

/** A reference may be of another bank's, or older than this bank will list. */
async function fromBooks({ parts, record }: TaskContext, sought: Sought, today: string): Promise<Saying | undefined> {
  const rows = (await parts.bookkeeper.rowsSince(record.task.mode, EVER)).filter((row) => isSought(row, sought));
  if (rows.length === 0) return undefined;
  const found = answerFromRows({ ...sought, period: undefined }, { rows, from: EVER, to: today, today });
  return { ...found, text: phrase(found.text, t`This is from your books.`) };
}

export async function answerFromHistory(context: TaskContext): Promise<Saying> {
  const { page, request, parts, record } = context;
  const sought = withKnownParty(context, request.sought ?? { asks: 'arrived' });
  const today = localDate(new Date());
  const from = firstDayFor(sought, today);
  const { results, unread, accounts } = await everyHistory(page, request.source, (visit) =>
    readBack(context, visit, sought, from),
  );
  if (results.length === 0) throw new NoSuchPage(t`I could not read the transactions of ${quotedList(unread)}`);
  const rows = results.flatMap((read) => read.rows).sort((a, b) => (b.date ?? '').localeCompare(a.date ?? ''));
  const isFound = namesOne(sought) && rows.some((row) => isSought(row, sought));
  const booked = sought.reference !== undefined && !isFound ? await fromBooks(context, sought, today) : undefined;
  if (booked) return booked;

  const found = answerFromRows(sought, { rows, from, to: today, today });
  const stopsAt = results
    .flatMap((read) => read.stopsAt ?? [])
    .toSorted()
    .at(-1);
  const own = sought.asks === 'pending' ? ownTrouble(parts.store, record.task, from, sought.period?.to ?? today) : [];
  // A card that could not be read matters only if the row was not found, and could be on a card.
  const isOfCards = sought.asks !== 'arrived' || sought.income === 'refund' || sought.income === 'cashback';
  const missed = unread.filter(
    (label) => (isOfCards && !isFound) || !accounts.some(({ name, kind }) => name === label && kind === 'card'),
  );
  const gaps = phrase(
    !isFound && stopsAt && t`The bank’s list went back only to ${daysText({ from: stopsAt, to: stopsAt })}.`,
    missed.length > 0 && t`I could not read the transactions of ${quotedList(missed)}.`,
  );
  const lines = own.map(({ task, date }) =>
    task.state === 'UNCONFIRMED'
      ? t`“${task.title}”, of ${dayText(date)}, is not confirmed. Do not pay it again yet.`
      : t`“${task.title}”, of ${dayText(date)}, failed. No money moved.`,
  );
  const clear = sought.asks === 'pending' && own.length === 0 && t`None of my own payments is unconfirmed or failed.`;
  return { ...found, text: [...lines, phrase(clear, found.text, gaps)].join('\n') };
}
