// The transactions that a question counts, and the words, groups and filter that say which they were.
import { nameText } from '../../../shared/books/made-names.ts';
import { tableOf } from '../../../shared/app/conversation.ts';
import type { Days, Filter, Transaction } from '../../../shared/books/books.ts';
import { isSpending } from '../../../shared/books/categories.ts';
import { categoryInfoText } from '../../../shared/books/category-words.ts';
import { addDays, weekdayOf } from '../../../shared/dates.ts';
import { spokenLocale, t } from '../../../shared/language.ts';
import type { QueryChart, Grouping, Measure } from '../../../shared/books/questions.ts';
import { sumBy } from '../../../shared/sums.ts';
import { countText, phrase } from '../../../shared/text.ts';
import { arrivesIn, counted, grouped, totalOf, valuerOf, within } from '../../books/queries/measures.ts';
import type { Counted, Group, Valuer } from '../../books/queries/measures.ts';
import { daysText } from '../../tasks/wording.ts';
import { around, shift, type Unit } from '../reading/values/calendar.ts';
import type { Finding, Inquiry, Subject } from './inquiry.ts';
import { listText, percentText, sumText } from './wording.ts';

const MAX_SHARES = 8;
const MAX_COLUMNS = 62;
const MAX_TICKS = 6;
const MAX_FILTERED = 200;
const A_MONDAY = '2024-01-01';

type Plain = Exclude<Measure, 'interest'>;
export type TimeUnit = Extract<Grouping, Unit>;

export function isOfTime(by: Grouping | undefined): by is TimeUnit {
  return by === 'day' || by === 'week' || by === 'month' || by === 'quarter' || by === 'year';
}

/** "Paid for groceries" is spending, "paid to Amit" is all that went to him, and "spent on SIPs" is what was invested. */
function measureFor(asked: Measure | undefined, subject: Subject | undefined): Plain {
  if (asked === 'interest') return 'interest-paid';
  if (!subject) return asked === 'received' ? 'income' : (asked ?? 'spent');
  const isMerchant = subject.terms.some(({ kind }) => kind === 'merchant');
  const own = subject.measure === 'interest' ? 'spent' : subject.measure;
  if (asked === 'sent' && own === 'income') return asked;
  if (asked === undefined || (asked === 'sent' && (!isMerchant || own === 'invested'))) return own;
  if (asked === 'income' && own !== 'income') return 'received';
  return asked === 'invested' && own === 'spent' ? own : asked;
}

/** By locale. Grouping by weekday names every row's, and a formatter is slow to make. */
const weekdayNames = new Map<string, string[]>();

/** Monday is 0. */
function weekdayText(day: number): string {
  const locale = spokenLocale();
  const nameOf = (date: string): string => new Date(date).toLocaleString(locale, { weekday: 'long', timeZone: 'UTC' });
  const names = weekdayNames.get(locale) ?? Array.from({ length: 7 }, (_, at) => nameOf(addDays(A_MONDAY, at)));
  weekdayNames.set(locale, names);
  return names[day] ?? '';
}

export class Tally {
  readonly inquiry: Inquiry;
  /** Undefined when the subjects are of different kinds, such as groceries and SIPs. */
  readonly measure: Plain | undefined;
  /** Of every day in the books, newest first. */
  readonly all: Counted[];
  readonly #otherCurrencies: Counted[];

  private constructor(inquiry: Inquiry, measure: Plain | undefined, found: Counted[]) {
    this.inquiry = inquiry;
    this.measure = measure;
    this.all = found.filter(({ row }) => row.currency === inquiry.currency);
    this.#otherCurrencies = found.filter(({ row }) => row.currency !== inquiry.currency);
  }

  static async of(inquiry: Inquiry): Promise<Tally> {
    const { query, snapshot, named, except, to } = inquiry;
    const { minMinor = 0, maxMinor = Infinity } = query.ofGroups ? {} : query;
    const { weekdays } = query;
    const parts = await Promise.all(
      (named.length > 0 ? named : [undefined]).map(async (subject) => {
        const measure = measureFor(query.measure, subject);
        return { subject, measure, value: await valuerOf(snapshot, measure) };
      }),
    );
    const arrives =
      to &&
      (await arrivesIn(
        snapshot,
        to.map(({ id }) => id),
      ));
    const isToOthers = named.length === 0 && query.measure === 'sent';
    const value: Valuer = (row) => {
      const size = Math.abs(row.amountMinor);
      if (size < minMinor || size > maxMinor || (isToOthers && /^(?:transfer|card-bill)$/.test(row.category)))
        return undefined;
      if (weekdays?.includes(weekdayOf(row.date)) === false || arrives?.(row) === false) return undefined;
      if (except.some(({ test }) => test(row))) return undefined;
      return parts.find((part) => part.value(row) !== undefined && part.subject?.test(row) !== false)?.value(row);
    };
    const [measure, another] = new Set(parts.map((part) => part.measure));
    return new Tally(inquiry, another ? undefined : measure, await counted(inquiry.rows, value));
  }

  /** The same question, with other subjects, another measure or none of its narrowing. */
  with(changes: Partial<Inquiry>, query: Partial<Inquiry['query']> = {}): Promise<Tally> {
    return Tally.of({ ...this.inquiry, ...changes, query: { ...this.inquiry.query, ...query } });
  }

  in(days: Days): Counted[] {
    return within(this.all, days);
  }

  total(days: Days): number {
    return totalOf(this.in(days));
  }

  isOnItsDays(date: string): boolean {
    return this.inquiry.query.weekdays?.includes(weekdayOf(date)) !== false;
  }

  asMoney(minor: number): string {
    return sumText(this.inquiry, minor);
  }

  get subject(): string | undefined {
    return this.inquiry.named.length > 0 ? listText(this.inquiry.named.map(({ name }) => name)) : undefined;
  }

  /** What is being added up, to open a sentence with. */
  get what(): string {
    const { subject, measure } = this;
    const isFrom = this.inquiry.named.some(({ terms }) => terms.some(({ kind }) => kind === 'merchant'));
    if (subject === undefined) return this.#whole;
    if (measure === 'spent') return t`Spending on ${subject}`;
    if (measure === 'sent' && isFrom) return t`Payments to ${subject}`;
    if ((measure === 'income' || measure === 'received') && isFrom) return t`Money from ${subject}`;
    if (measure === 'invested') return t`Money put into ${subject}`;
    return measure === undefined || /^(?:income|received|sent)$/.test(measure)
      ? subject
      : `${this.#whole} (${subject})`;
  }

  get #whole(): string {
    const names: Record<Plain, string> = {
      spent: t`Spending`,
      bought: t`Purchases`,
      sent: t`Payments to others`,
      received: t`Income`,
      any: t`Transactions`,
      income: t`Income`,
      invested: t`Money put into savings and investments`,
      refunds: t`Refunds`,
      'interest-paid': t`Interest paid`,
      'interest-earned': t`Interest earned`,
      moved: t`Money moved between your own accounts`,
      lent: t`Money lent`,
      borrowed: t`Money borrowed`,
    };
    return names[this.measure ?? 'spent'];
  }

  /** Says what was counted, beyond what `what` does. */
  async scope(days: Days): Promise<string> {
    const { inquiry } = this;
    const { named, subjects } = inquiry;
    const rows = this.in(days);
    const terms = named.flatMap((subject) => subject.terms);
    const merchants = grouped(rows, ({ merchant }) => merchant).map(({ key }) => key);
    const categories = this.groups(rows, 'category').map(({ key }) => key);
    const isSaid = listText(merchants) === this.subject;
    const isNarrow = terms.some((term) => subjects.isNarrow(term) || term.kind === 'mention');
    const isOpen = terms.length > 0 && terms.every(({ kind }) => kind !== 'merchant');
    const isGroup = terms.some((term) => subjects.categoriesOf(term).length > 1);
    const others = new Set(within(this.#otherCurrencies, days).map(({ row }) => row.currency));
    return phrase(
      rows.length > 0 &&
        isOpen &&
        !isSaid &&
        (isNarrow || merchants.length === 1) &&
        t`I counted ${listText(merchants)}.`,
      rows.length > 0 && isGroup && !isNarrow && merchants.length > 1 && t`I counted ${listText(categories)}.`,
      named.length === 0 &&
        this.measure === 'spent' &&
        t`Investments, card bills and transfers between your accounts are not spending.`,
      this.measure === 'bought' && t`That leaves out EMIs, rent, bills, fees, cash and money sent to people.`,
      terms.some((term) => subjects.categoriesOf(term).includes('tax')) &&
        this.measure === 'spent' &&
        t`Tax that an employer takes from a salary is in no statement.`,
      await this.#besides(days),
      narrowingText(inquiry),
      others.size > 0 && t`That leaves out what was in ${[...others].join(', ')}.`,
    );
  }

  /** Money to or from the same merchants that the measure leaves out. */
  async #besides(days: Days): Promise<string | false> {
    const { named, snapshot } = this.inquiry;
    if (named.length === 0 || named.some(({ terms }) => terms.some(({ kind }) => kind === 'category'))) return false;
    if (this.measure === 'sent') {
      const back = (await this.with({}, { measure: 'received' })).total(days);
      return back > 0 && t`${this.asMoney(back)} came from them in that time.`;
    }
    if (this.measure !== 'spent') return false;
    const isAside = ({ row }: Counted): boolean => !isSpending(row.bucket);
    const sent = await counted(this.inquiry.rows, (row) =>
      row.amountMinor < 0 && row.currency === this.inquiry.currency && named.some(({ test }) => test(row))
        ? 0 - row.amountMinor
        : undefined,
    );
    const aside = within(sent, days).filter(isAside);
    const filed = grouped(aside, ({ category }) => categoryInfoText(snapshot.categoryOf(category))).map(
      ({ key }) => key,
    );
    return (
      aside.length > 0 &&
      t`Another ${this.asMoney(totalOf(aside))} is filed as ${listText(filed)}, which is not spending.`
    );
  }

  /** Largest first, each under the name to show. */
  groups(rows: Counted[], by: Exclude<Grouping, TimeUnit>): Group[] {
    const { snapshot, overview } = this.inquiry;
    const accounts = new Map(overview.accounts.map((account) => [account.id, account]));
    const keys: Record<typeof by, (row: Transaction) => string> = {
      category: ({ category }) => categoryInfoText(snapshot.categoryOf(category)),
      merchant: ({ merchant }) => nameText(merchant),
      account: ({ accountId }) => accounts.get(accountId)?.name ?? '',
      person: ({ accountId }) => [accounts.get(accountId)?.owner].find(Boolean) ?? t`No owner`,
      tag: ({ tags }) => tags?.join(', ') ?? t`No tag`,
      weekday: ({ date }) => weekdayText(weekdayOf(date)),
    };
    return grouped(rows, keys[by]);
  }

  /** Each day, week or month that the books know of, oldest first. */
  series(days: Days, unit: TimeUnit): (Group & Days)[] {
    const ofUnit = Map.groupBy(
      grouped(this.in(days), ({ date }) => date),
      ({ key }) => around(key, unit).from,
    );
    const series = [];
    const span = this.inquiry.coverage.span ?? days;
    const [first, last] = [days.from > span.from ? days.from : span.from, days.to < span.to ? days.to : span.to];
    for (let start = around(first, unit).from; start <= last; start = shift(start, 1, unit)) {
      const whole = around(start, unit);
      const own = { from: start < days.from ? days.from : start, to: whole.to > days.to ? days.to : whole.to };
      const each = ofUnit.get(start) ?? [];
      const [minor, count] = [totalOf(each), each.reduce((sum, day) => sum + day.count, 0)];
      if (this.inquiry.coverage.hasAnyOf(own)) series.push({ ...own, key: daysText(own), minor, count });
    }
    return series;
  }

  chart(days: Days, unit: TimeUnit): QueryChart | undefined {
    return chartOf(this.what, this.inquiry, this.series(days, unit), unit);
  }

  /** The rows always add up to the total. */
  table(groups: Group[], heading: string, shown = MAX_SHARES): Finding['table'] {
    const rest = groups.slice(shown);
    const others = {
      key: t`Everything else`,
      minor: totalOf(rest),
      count: sumBy(rest, ({ count }) => count),
    };
    const total = totalOf(groups);
    const rows = [...groups.slice(0, shown), ...(rest.length > 1 ? [others] : rest)].map(({ key, count, minor }) => [
      key,
      countText(count),
      this.asMoney(minor),
      percentText(minor, total),
    ]);
    return rows.length > 1 ? tableOf([heading, t`Transactions`, t`Amount`, t`Share`], rows, 1) : undefined;
  }

  /** A filter for the Transactions screen, if one finds exactly these rows. */
  async filter(days: Days, rows = this.in(days)): Promise<Filter | undefined> {
    const { mode, accounts, named, snapshot, query } = this.inquiry;
    const categories = [...new Set(rows.map(({ row }) => row.category))];
    const merchants = [...new Set(rows.map(({ row }) => row.merchant))];
    const [tag] = named.flatMap(({ terms }) => terms.flatMap((term) => (term.kind === 'tag' ? term.name : [])));
    const accountId = (query.accounts ?? query.people) && accounts.length === 1 ? accounts[0]?.id : undefined;
    const base = { from: days.from, to: days.to, ...(accountId !== undefined && { accountId }), ...(tag && { tag }) };
    const isFew = merchants.length <= MAX_FILTERED && merchants.every(({ length }) => length <= MAX_FILTERED);
    const wanted = new Set(rows.map(({ row }) => row));
    for (const narrowing of rows.length === 0
      ? []
      : [{ categories }, ...(isFew ? [{ merchants }, { categories, merchants }] : [])]) {
      const found = await snapshot.find({ ...base, ...narrowing });
      if (found.length === wanted.size && found.every((row) => wanted.has(row))) return { mode, ...base, ...narrowing };
    }
    return undefined;
  }
}

/** Whose accounts, and what was left out. */
export function narrowingText(inquiry: Inquiry): string {
  const { query, except, people, accounts, to } = inquiry;
  const { minMinor, maxMinor } = query.ofGroups ? {} : query;
  const { weekdays } = query;
  const names = listText(accounts.map(({ name }) => name));
  const isExact = minMinor !== undefined && minMinor === maxMinor;
  const asMoney = (minor: number): string => sumText(inquiry, minor);
  return phrase(
    people.length > 0
      ? t`That is for ${listText(people)}: ${names}.`
      : query.accounts && t`That is for ${names} alone.`,
    to && t`It went to ${listText(to.map(({ name }) => name))}.`,
    except.length > 0 && t`I left out ${listText(except.map(({ name }) => name))}.`,
    isExact && t`Only transactions of ${asMoney(minMinor)} count.`,
    !isExact &&
      minMinor !== undefined &&
      (minMinor % 100 === 1
        ? t`Only transactions over ${asMoney(minMinor - 1)} count.`
        : t`Only transactions of ${asMoney(minMinor)} or more count.`),
    !isExact &&
      maxMinor !== undefined &&
      (maxMinor % 100 === 99
        ? t`Only transactions under ${asMoney(maxMinor + 1)} count.`
        : t`Only transactions of ${asMoney(maxMinor)} or less count.`),
    weekdays && t`Only these days count: ${listText(weekdays.map(weekdayText))}.`,
  );
}

export function headingOf(by: Grouping): string {
  const headings: Partial<Record<Grouping, string>> = {
    category: t`Category`,
    merchant: t`Merchant`,
    person: t`Person`,
    account: t`Account`,
    tag: t`Tag`,
  };
  return headings[by] ?? t`When`;
}

export function chartOf(
  title: string,
  { currency }: Pick<Inquiry, 'currency'>,
  series: (Days & { key: string; minor: number })[],
  unit: TimeUnit,
): QueryChart | undefined {
  if (series.length < 2 || series.length > MAX_COLUMNS) return undefined;
  const style =
    unit === 'year'
      ? ({ year: 'numeric' } as const)
      : unit === 'day' || unit === 'week'
        ? ({ day: 'numeric', month: 'short' } as const)
        : ({ month: 'short' } as const);
  const format = new Intl.DateTimeFormat(spokenLocale(), { ...style, timeZone: 'UTC' });
  const every = Math.ceil(series.length / MAX_TICKS);
  const points = series.map(({ from, key, minor }, at) => ({
    label: key,
    tick: (series.length - 1 - at) % every === 0 ? format.format(new Date(from)) : '',
    minor,
  }));
  const days = { from: series[0]?.from ?? '', to: series.at(-1)?.to ?? '' };
  return { title: `${title}, ${daysText(days)}`, currency, points };
}
