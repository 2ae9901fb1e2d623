// The short question for words that the books do not know, with the likeliest meanings as buttons.
import { isDepositOrLoan } from '../../../shared/books/books.ts';
import { isSpending } from '../../../shared/books/categories.ts';
import { addDays, lastDayOf, monthAfter } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import type { Term, UnknownWords } from '../../../shared/books/questions.ts';
import { isKnownSubject } from '../../books/categories/subjects/subject-names.ts';
import { marksTest, UNSORTED, type RowTest } from '../../books/categories/subjects/subjects.ts';
import { counted, grouped } from '../../books/queries/measures.ts';
import { daysText } from '../../tasks/wording.ts';
import { shift } from '../reading/values/calendar.ts';
import occasions from './occasions.json' with { type: 'json' };
import type { Records } from './inquiry.ts';
import { ownersOf, type Unknown } from './resolve.ts';
import { listText } from './wording.ts';

type Option = UnknownWords['options'][number];

const MAX_OPTIONS = 5;
const MAX_HINTED = 4;
const LEAST_MENTION = 3;

/** Those that were paid the most come first. */
async function merchantsWith({ snapshot }: Records, test: RowTest): Promise<Term[]> {
  const paid = await counted(snapshot.rows, (row) => (test(row) ? Math.abs(row.amountMinor) : undefined));
  return grouped(paid, ({ merchant }) => merchant).map(({ key }) => ({ kind: 'merchant', name: key }));
}

async function subjectOptions(records: Records, { words, near = [] }: Unknown): Promise<Term[][]> {
  const { subjects } = records;
  const isUsed = async (term: Term): Promise<boolean> =>
    (await merchantsWith(records, subjects.testOf(term))).length > 0;
  const used = async (terms: Term[]): Promise<Term[]> => {
    const kept = await Promise.all(terms.map(isUsed));
    return terms.filter((_, at) => kept[at]);
  };
  const hint = subjects.hintFor(words);
  const hinted = hint && [
    ...(await used(hint.categories.map((id) => ({ kind: 'category', id })))),
    ...(await merchantsWith(records, (row) => hint.test(row) && !hint.categories.includes(row.category))).slice(
      0,
      MAX_HINTED,
    ),
  ];
  const rare = words.split(' ').filter((word) => word.length >= LEAST_MENTION && !isKnownSubject(word));
  const mentions = await used(rare.map((word) => ({ kind: 'mention', words: word })));
  const wider = [...new Set(near.flatMap((term) => subjects.categoriesOf(term)))];
  const isUnsorted: RowTest = ({ category, bucket }) => isSpending(bucket) && UNSORTED.includes(category);
  const singles = [
    ...mentions,
    ...(await used(near)),
    ...(await used(wider.map((id) => ({ kind: 'category', id })))),
    ...(hinted ?? []),
    ...(rare.length > 0 ? await merchantsWith(records, marksTest(rare.join())) : []).slice(0, 2),
    ...(await merchantsWith(records, ({ category }) => wider.includes(category))).slice(0, 2),
    ...(await merchantsWith(records, isUnsorted)).slice(0, hint || near.length > 0 ? MAX_OPTIONS : 2),
  ];
  return [...(hinted?.length ? [hinted] : []), ...singles.map((term) => [term])];
}

/** The months in which it may have been, the latest first. */
function timeOptions({ today }: Records, words: string): Option[] {
  const option = (from: string, to: string): Option => {
    const days = { from, to: to < today ? to : today };
    return { label: daysText(days), terms: [{ kind: 'days', ...days }] };
  };
  const [, unit] = /(?:few|several) (day|week|month|year)/i.exec(words) ?? [];
  if (unit === 'day' || unit === 'week' || unit === 'month' || unit === 'year')
    return [3, 6].map((count) => option(addDays(shift(today, -count, unit), 1), today));
  const [year] = /\b20\d\d\b/.exec(words) ?? [];
  const known = Object.entries(occasions).find(([names]) => new RegExp(`\\b(?:${names})\\b`, 'i').test(words));
  if (!known)
    return [1, 2, 3].map((back) => monthAfter(today, -back)).map((month) => option(`${month}-01`, lastDayOf(month)));
  return known[1].flatMap(([first = 1, length = 1]) => {
    const inYear = (each: string): string => `${each}-${String(first).padStart(2, '0')}-01`;
    const thisYear = inYear(year ?? today.slice(0, 4));
    const from =
      year !== undefined || (/^this /i.test(words) ? thisYear : lastDayOf(monthAfter(thisYear, length - 1))) <= today
        ? thisYear
        : shift(thisYear, -1, 'year');
    return from > today ? [] : option(from, lastDayOf(monthAfter(from, length - 1)));
  });
}

export async function askBack(records: Records, unknown: Unknown): Promise<{ text: string; waiting: UnknownWords }> {
  const { role, words, near = [] } = unknown;
  const named = (terms: Term[]): Option => ({
    label: listText(terms.map((term) => records.subjects.nameOf(term))),
    terms,
  });
  const ask = (text: string, options: Option[]): { text: string; waiting: UnknownWords } => ({
    text,
    waiting: { role, words, options },
  });
  switch (role) {
    case 'time':
      return ask(
        t`Which days do you mean by “${words}”? Choose, or type them as in “10 to 25 October”.`,
        timeOptions(records, words),
      );
    case 'account': {
      const accounts = records.overview.accounts.filter((account) => !isDepositOrLoan(account));
      return ask(
        t`Which account is “${words}”? I will remember.`,
        accounts.map(({ id }) => named([{ kind: 'account', id }])),
      );
    }
    case 'person': {
      const owners = ownersOf(records).map((name) => named([{ kind: 'owner', name }]));
      if (owners.length === 0)
        return ask(
          t`I tell people apart by whose account it is, and no account has an owner yet. Name the owners under Money, Accounts.`,
          [],
        );
      return ask(
        words === 'me' ? t`Which of you is asking? I will remember.` : t`Who is your ${words}? I will remember.`,
        owners,
      );
    }
    case 'subject': {
      const all = (await subjectOptions(records, unknown)).map(named);
      const options = [...new Map(all.map((option) => [option.label, option])).values()].slice(0, MAX_OPTIONS);
      const without: Option = { label: t`Leave “${words}” out`, terms: [] };
      return ask(
        t`I do not know which transactions “${words}” means. Choose, or type the merchants or categories, and I will remember.`,
        near.length > 0 || records.subjects.hintFor(words) ? options : [...options, without],
      );
    }
  }
}
