// Finds the transaction that a correction or an edit describes, in whichever files now hold it.
import type { Category } from '../../../shared/books/categories.ts';
import { addDays } from '../../../shared/dates.ts';
import type { CategoryAnchor, Correction } from '../../store/tables/categorising.ts';
import type { Holding } from './book.ts';
import type { LedgerEntry } from './entry.ts';
import { dayAndAmount, haveOtherUpiReferences, likeness, proofsOf, type Marks } from './likeness.ts';
import { MAX_SHIFT_DAYS } from './shifted-dates.ts';
import { eachInSlices, groupInSlices, rest, tired } from '../slices.ts';

type DayAndAmount = Pick<CategoryAnchor, 'date' | 'amountMinor'>;

/** The correction that each transaction has, by the transaction's id. A later one wins. */
export async function placeCorrections(holding: Holding, all: Correction[]): Promise<Map<number, Correction>> {
  const latest = new Map<number, Correction>();
  for (const [id, own] of await placeAnchors(holding, all))
    for (const correction of own) if (correction.id > (latest.get(id)?.id ?? 0)) latest.set(id, correction);
  return latest;
}

/** The records that describe each of an account's transactions, by the transaction's id. */
export async function placeAnchors<T extends CategoryAnchor>(
  holding: Holding,
  all: readonly T[],
): Promise<Map<number, T[]>> {
  const own = all.filter(({ accountId }) => accountId === holding.account.id);
  const placed = new Map<number, T[]>();
  if (own.length === 0) return placed;
  const place = ({ row }: LedgerEntry, anchor: T): unknown =>
    placed.set(row.id, [...(placed.get(row.id) ?? []), anchor]);
  const groups = await entriesLike(holding, own);
  const strays: T[] = [];
  for (const anchor of own) {
    const sameDay = groups.get(dayAndAmount(anchor)) ?? [];
    const alike = await likest(sameDay, anchor);
    const entry = alike.length > 0 ? alike[anchor.twin] : await reworded(sameDay, anchor);
    if (entry) place(entry, anchor);
    else if (alike.length === 0) strays.push(anchor);
    if (tired()) await rest();
  }
  if (strays.length === 0) return placed;

  // The file that was corrected may have been undone, leaving one that dates the transaction differently.
  const near = await entriesLike(holding, strays.flatMap(onNearDays));
  for (const anchor of strays) {
    const nearby = onNearDays(anchor).flatMap((moved) => near.get(dayAndAmount(moved)) ?? []);
    const [entry, another] = await likest(nearby, anchor);
    if (entry && !another && isRedated(anchor, entry)) place(entry, anchor);
    if (tired()) await rest();
  }
  return placed;
}

/**
 * Another format may word, number and order a day differently. A file that has the whole day must still hold the
 * transaction, so it is that day's only one of its amount, or else the only one that is at all like it.
 */
async function reworded(sameDay: LedgerEntry[], anchor: CategoryAnchor): Promise<LedgerEntry | undefined> {
  const possible = sameDay.filter(({ marks }) => !haveOtherUpiReferences(anchor, marks));
  const [entry, another] = possible.length > 1 ? await likest(possible, anchor, true) : possible;
  if (!entry || another || anchor.twin > 0) return undefined;
  return (entry.earlier && entry.later) || entry.source.period ? entry : undefined;
}

function onNearDays({ date, amountMinor }: CategoryAnchor): DayAndAmount[] {
  return Array.from({ length: 2 * MAX_SHIFT_DAYS + 1 }, (_, at) => ({
    amountMinor,
    date: addDays(date, at - MAX_SHIFT_DAYS),
  }));
}

/** They share a reference or a balance, or the entry's file would have a second payment on the anchor's day. */
function isRedated(anchor: CategoryAnchor, { marks, source }: LedgerEntry): boolean {
  if (haveOtherUpiReferences(anchor, marks)) return false;
  const { from, to } = source.period ?? { from: source.first, to: source.last };
  return !proofsOf(anchor).isDisjointFrom(proofsOf(marks)) || (from < anchor.date && anchor.date < to);
}

export async function correctionOf(
  holding: Holding,
  entry: LedgerEntry,
  category: Category,
): Promise<Omit<Correction, 'id'>> {
  const [group = []] = (await entriesLike(holding, [entry.row])).values();
  return { ...(await anchorOf(holding, entry, group)), category };
}

/** The description of each of the account's transactions that is among `ids`, by its id. */
export async function anchorsOf(
  holding: Holding,
  ids: ReadonlySet<number>,
): Promise<Map<number, Omit<CategoryAnchor, 'id'>>> {
  const entries: LedgerEntry[] = [];
  await eachInSlices(holding.ledger.entries, (entry) => ids.has(entry.row.id) && entries.push(entry));
  const anchors = new Map<number, Omit<CategoryAnchor, 'id'>>();
  if (entries.length === 0) return anchors;
  const groups = await entriesLike(
    holding,
    entries.map(({ row }) => row),
  );
  for (const entry of entries)
    anchors.set(entry.row.id, await anchorOf(holding, entry, groups.get(dayAndAmount(entry.row)) ?? []));
  return anchors;
}

async function anchorOf(
  holding: Holding,
  entry: LedgerEntry,
  sameDay: LedgerEntry[],
): Promise<Omit<CategoryAnchor, 'id'>> {
  const { date, amountMinor, merchant } = entry.row;
  const { description, balanceMinor, reference } = entry.marks;
  const described = { date, amountMinor, description, balanceMinor, reference, merchant };
  return { ...described, accountId: holding.account.id, twin: (await likest(sameDay, described)).indexOf(entry) };
}

function entriesLike({ ledger }: Holding, rows: DayAndAmount[]): Promise<Map<string, LedgerEntry[]>> {
  const amounts = new Set(rows.map(({ amountMinor }) => amountMinor));
  const keys = new Set(rows.map(dayAndAmount));
  return groupInSlices(ledger.entries, ({ row }) =>
    amounts.has(row.amountMinor) && keys.has(dayAndAmount(row)) ? dayAndAmount(row) : undefined,
  );
}

async function likest(entries: LedgerEntry[], marks: Marks, overlapping = false): Promise<LedgerEntry[]> {
  let best = { score: 1, entries: [] as LedgerEntry[] };
  await eachInSlices(entries, (entry) => {
    const score = likeness(marks, entry.marks, overlapping);
    if (score > best.score) best = { score, entries: [] };
    if (score === best.score) best.entries.push(entry);
  });
  return best.entries;
}
