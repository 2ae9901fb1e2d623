// The sentences and groupings that the answers in this folder share.
import { nameText } from '../../../../shared/books/made-names.ts';
import type { Days } from '../../../../shared/books/books.ts';
import { t } from '../../../../shared/language.ts';
import type { Grouping } from '../../../../shared/books/questions.ts';
import { countText, phrase } from '../../../../shared/text.ts';
import { isTaxOnCharge, totalOf, type Counted, type Group } from '../../../books/queries/measures.ts';
import { daysText } from '../../../tasks/wording.ts';
import { headingOf, type Tally, type TimeUnit } from '../tally.ts';
import { dateText } from '../wording.ts';

export const LISTED = 5;
export const MOST_LISTED = 15;

export function nothing(tally: Tally, days: Days): string {
  const [last] = tally.all.filter(({ row }) => row.date < days.from);
  return phrase(
    t`${tally.what}: the books have none for ${daysText(days)}.`,
    last && t`The last before that was ${tally.asMoney(last.minor)}, on ${dateText(last.row.date)}.`,
  );
}

export function transactionsText(count: number): string {
  return count === 1 ? t`one transaction` : t`${countText(count)} transactions`;
}

/** The sentence says "you" only for the whole household's real books, not for practice books or one named person. */
export function totalText(tally: Tally, days: Days): string {
  const { mode, people } = tally.inquiry;
  const rows = tally.in(days);
  const [sum, when, { subject }] = [tally.asMoney(totalOf(rows)), daysText(days), tally];
  if (rows.length === 0) return nothing(tally, days);
  const back = -totalOf(rows.filter(({ minor }) => minor < 0));
  if (tally.measure === 'any')
    return rows[0] && rows.length === 1
      ? t`I found one transaction (${when}): ${rowText(tally, rows[0])}.`
      : t`${transactionsText(rows.length)} (${when}): ${tally.asMoney(totalOf(rows) + back)} came in, and ${tally.asMoney(back || 0)} went out.`;
  const tax = tally.measure === 'interest-paid' ? totalOf(rows.filter(({ row }) => isTaxOnCharge(row))) : 0;
  const isYours = tally.measure === 'spent' && mode === 'real' && people.length === 0 && totalOf(rows) > 0;
  const yours = subject ? t`You spent ${sum} on ${subject} (${when}).` : t`You spent ${sum} (${when}).`;
  return phrase(
    isYours ? yours : t`${tally.what} came to ${sum} (${when}).`,
    back > 0
      ? t`That is ${transactionsText(rows.length)}, after ${tally.asMoney(back)} that came back.`
      : t`That is ${transactionsText(rows.length)}.`,
    tax > 0 && t`Of that, ${tally.asMoney(totalOf(rows) - tax)} is interest and ${tally.asMoney(tax)} is GST on it.`,
  );
}

export function partsText(tally: Tally, groups: Group[]): string {
  return `${groups.map(({ key, minor }) => `${key} ${tally.asMoney(minor)}`).join('; ')}.`;
}

/** One for each thing or person or account that was named, where there are several. */
export function namedGroups(tally: Tally, rows: Counted[]): { groups: Group[]; heading: string } | undefined {
  const { named, people, query } = tally.inquiry;
  if (named.length > 1) {
    const groups = named.map(({ name, test }) => {
      const own = rows.filter(({ row }) => test(row));
      return { key: name, minor: totalOf(own), count: own.length };
    });
    return { groups: groups.sort((a, b) => b.minor - a.minor), heading: t`On` };
  }
  const by = people.length > 1 ? 'person' : (query.accounts?.length ?? 0) > 1 ? 'account' : undefined;
  if (!by) return undefined;
  const groups = tally.groups(rows, by);
  const absent = (by === 'person' ? people : []).filter((name) => !groups.some(({ key }) => key === name));
  return { groups: [...groups, ...absent.map((key) => ({ key, minor: 0, count: 0 }))], heading: headingOf(by) };
}

/** "I" may be one of two earners, so each owner's part is told. */
export function ownersText(tally: Tally, rows: Counted[]): string | false {
  const { people, named } = tally.inquiry;
  const owners = tally.groups(rows, 'person');
  const isPersonal = named.length === 0 || tally.measure === 'income';
  return people.length === 0 && owners.length > 1 && isPersonal && t`By whose account: ${partsText(tally, owners)}`;
}

export function plainGrouping(tally: Tally, rows: Counted[]): Exclude<Grouping, TimeUnit> {
  if (tally.measure?.startsWith('interest') || tally.measure === 'moved') return 'account';
  return tally.subject === undefined && tally.groups(rows, 'category').length > 1 ? 'category' : 'merchant';
}

export function rowText(tally: Tally, { row, minor }: Counted): string {
  return t`${tally.asMoney(minor)} (${nameText(row.merchant)}, ${dateText(row.date)})`;
}
