// Who owes what: the sums of the rows that are lent, borrowed or to be reimbursed.
import type { Transaction } from '../../../shared/books/books.ts';
import type { Owing, OwingWithSuggestions } from '../../../shared/books/edits.ts';
import { minor } from '../../../shared/money.ts';
import { sameName } from '../../../shared/text/names.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';
import { eachInSlices } from '../slices.ts';
import { LOAN, REIMBURSEMENT, RETURN } from './loan-words.ts';
import { isWithDebtor } from './people.ts';

const MOST_SUGGESTED = 3;
/** A payment that does not say "repaid" is suggested only if it is at least this share of the debt. */
const LEAST_PART = 0.1;

const keyOf = ({ person = '', currency }: Pick<Transaction, 'person' | 'currency'>): string =>
  `${currency} ${person.toLowerCase()}`;

interface Dealings extends Owing {
  /** Since it was last settled, oldest first. */
  open: Transaction[];
}

async function dealingsIn(snapshot: BookSnapshot, asOf = '9999-12-31'): Promise<Dealings[]> {
  const people = new Map<string, Dealings>();
  const inPlan = new Set(snapshot.book.filter(({ account }) => account.inPlan).map(({ account }) => account.id));
  await eachInSlices(snapshot.overlay.owed, (row) => {
    if (row.date > asOf || !inPlan.has(row.accountId)) return;
    const { person = '', currency, category, date } = row;
    const before = people.get(keyOf(row));
    const dealings: Dealings =
      before && before.owedMinor !== 0
        ? before
        : {
            person,
            currency,
            category,
            since: date,
            last: date,
            owedMinor: minor(0),
            count: before?.count ?? 0,
            open: [],
          };
    dealings.owedMinor = minor(dealings.owedMinor - row.amountMinor);
    dealings.last = date;
    dealings.count += 1;
    dealings.open.push(row);
    people.set(keyOf(row), dealings);
  });
  return [...people.values()].sort(
    (a, b) => Math.abs(b.owedMinor) - Math.abs(a.owedMinor) || b.last.localeCompare(a.last),
  );
}

function owingOf({ person, currency, owedMinor, category, since, last, count }: Dealings): Owing {
  return { person, currency, owedMinor, category, since, last, count };
}

/**
 * In the plan's accounts, at the end of a day or as things stand. The largest sum is first, and those who have settled
 * are last.
 */
export async function whoOwesWhat(snapshot: BookSnapshot, asOf?: string): Promise<Owing[]> {
  return (await dealingsIn(snapshot, asOf)).map(owingOf);
}

const suggested = new WeakMap<BookSnapshot, Promise<OwingWithSuggestions[]>>();

export function owedWithSuggestions(snapshot: BookSnapshot): Promise<OwingWithSuggestions[]> {
  const owed = suggested.get(snapshot) ?? suggest(snapshot);
  suggested.set(snapshot, owed);
  return owed;
}

async function suggest(snapshot: BookSnapshot): Promise<OwingWithSuggestions[]> {
  const all: OwingWithSuggestions[] = [];
  for (const dealings of await dealingsIn(snapshot))
    all.push({
      ...owingOf(dealings),
      suggestions: dealings.owedMinor === 0 ? [] : await repaymentsOf(snapshot, dealings),
    });
  return all;
}

async function repaymentsOf(snapshot: BookSnapshot, dealings: Dealings): Promise<Transaction[]> {
  const { person, currency, owedMinor, category, since, open } = dealings;
  const sums = new Set([owedMinor, ...open.map(({ amountMinor }) => 0 - amountMinor)]);
  const parties = new Set(open.filter((row) => isWithDebtor(row) && !row.split).map(({ merchant }) => merchant));
  const isTheirs = new Map<string, boolean>();
  const scoreOf = (row: Transaction): number => {
    const { merchant, description, amountMinor } = row;
    if (!isTheirs.has(merchant))
      isTheirs.set(merchant, parties.has(merchant) || (person !== '' && sameName(person, merchant)));
    const isEqual = sums.has(amountMinor);
    const saysSo =
      category === 'reimbursable'
        ? REIMBURSEMENT.test(description)
        : RETURN.test(description) || LOAN.test(description);
    // An equal sum from someone else may be theirs, sent by a spouse or paid in as cash.
    if (!isTheirs.get(merchant))
      return (
        Number(isEqual && ['people', 'other', 'other-income', 'cash'].includes(row.category)) +
        Number(saysSo && category === 'reimbursable')
      );
    if (row.category === 'salary' && !isEqual) return 0;
    return isEqual || saysSo || amountMinor / owedMinor >= LEAST_PART ? 3 + 2 * Number(isEqual) + Number(saysSo) : 0;
  };

  const found: { row: Transaction; score: number }[] = [];
  const rows = await snapshot.find({});
  const earlier = rows.findIndex(({ date }) => date < since);
  await eachInSlices(earlier < 0 ? rows : rows.slice(0, earlier), (row) => {
    const part = row.amountMinor / owedMinor;
    if (
      part <= 0 ||
      part > 1 ||
      row.currency !== currency ||
      row.bucket === 'transfer' ||
      row.cash ||
      row.itemisedMinor
    )
      return;
    const score = snapshot.overlay.detailsOf(row.split?.id ?? row.id)?.notRepayment ? 0 : scoreOf(row);
    if (score > 0) found.push({ row, score });
  });
  return found
    .reverse()
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_SUGGESTED)
    .map(({ row }) => row);
}
