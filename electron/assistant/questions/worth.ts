// Balances, debts and net worth.
import { nameText } from '../../../shared/books/made-names.ts';
import { tableOf } from '../../../shared/app/conversation.ts';
import { t } from '../../../shared/language.ts';
import { phrase } from '../../../shared/text.ts';
import {
  isDebt,
  totalValue,
  WORTH_KINDS,
  type NetWorth,
  type WorthItem,
  type WorthKind,
} from '../../../shared/books/worth.ts';
import { keyOf } from '../../books/categories/subjects/subject-names.ts';
import { whoOwesWhat } from '../../books/edits/owed.ts';
import { counted, grouped, totalOf } from '../../books/queries/measures.ts';
import { Worth } from '../../books/worth/net-worth.ts';
import { addDays, lastDayOf } from '../../../shared/dates.ts';
import { monthsOf } from './days.ts';
import holdingWords from './holding-words.json' with { type: 'json' };
import type { Finding, Inquiry } from './inquiry.ts';
import { chartOf } from './tally.ts';
import { changeText, dateText, listText, moneyButton, percentText, sumText } from './wording.ts';

const CHARTED_MONTHS = 24;
/** A loan whose EMI has not been paid for this long is taken to be over. */
const EMI_DAYS = 100;

/** What the words pick out, by its kind or by its name. Undefined if any of them fits nothing. */
function pickedBy(said: string | undefined, items: WorthItem[]): ((item: WorthItem) => boolean) | undefined {
  const tests = (said?.split(' and ') ?? []).map((words) => {
    const key = keyOf(words);
    const [kinds] =
      Object.entries(holdingWords).find(([, list]) => list.split(', ').some((each) => keyOf(each) === key)) ?? [];
    const isNamed = ({ name }: WorthItem): boolean =>
      words.split(' ').every((word) => keyOf(name).includes(keyOf(word)));
    const isOfKind = ({ kind }: WorthItem): boolean => kinds?.split(' ').includes(kind) === true;
    // "Car loan" is the loan of that name, where there is one, and never the home loan.
    const isOther = ({ name }: WorthItem): boolean =>
      /^\w+ loan/i.test(words) && /\b(?:home|housing|car|vehicle|personal|education|gold)\b/i.test(name);
    if (items.some((item) => isNamed(item) && (kinds === undefined || (isOfKind(item) && words.includes(' ')))))
      return isNamed;
    return kinds === undefined ? undefined : (item: WorthItem) => isOfKind(item) && !isOther(item);
  });
  return tests.includes(undefined) ? undefined : (item) => tests.some((test) => test?.(item));
}

/** The items that the question is about, on a day. `usual` picks them where it names none. */
async function itemsOn(
  inquiry: Inquiry,
  date: string,
  usual: (item: WorthItem) => boolean,
): Promise<{ worth: NetWorth; items: WorthItem[] | undefined }> {
  const { store, books, mode, query, people, accounts } = inquiry;
  const worth = await new Worth(store, books).on(mode, date);
  const all = [
    ...worth.items,
    ...(query.accounts ? worth.leftOut.filter(({ currency }) => currency === inquiry.currency) : []),
  ];
  const [isNamed, isExcepted] = [pickedBy(query.subject, all), pickedBy(query.except, all)];
  if (!isNamed || !isExcepted) return { worth, items: undefined };
  const isAccount = ({ accountId }: WorthItem): boolean =>
    query.accounts !== undefined && accounts.some(({ id }) => id === accountId);
  const isAsked = (item: WorthItem): boolean =>
    (query.subject ?? query.accounts) ? isNamed(item) || isAccount(item) : usual(item);
  return {
    worth,
    items: all.filter(
      (item) => isAsked(item) && !isExcepted(item) && (people.length === 0 || people.includes(item.owner)),
    ),
  };
}

function itemsTable(inquiry: Inquiry, items: WorthItem[], sign = 1): Finding['table'] {
  const rows = items.flatMap(({ name, owner, asOf, valueMinor }) =>
    valueMinor === null
      ? []
      : [
          [
            owner ? `${nameText(name)} (${owner})` : nameText(name),
            asOf ? dateText(asOf) : '',
            sumText(inquiry, sign * valueMinor || 0),
          ],
        ],
  );
  return rows.length > 0 ? tableOf([t`What`, t`As of`, t`Amount`], rows) : undefined;
}

function caveats(inquiry: Inquiry, items: WorthItem[], isCostTold = false): string {
  const named = (some: WorthItem[]): string[] => [...new Set(some.map(({ name }) => nameText(name)))];
  const unknown = named(items.filter(({ valueMinor }) => valueMinor === null));
  const old = named(items.filter((item) => item.old || item.basis === 'assumed'));
  return phrase(
    unknown.length > 0 &&
      t`No statement gives a balance for ${listText(unknown)}. Type it once under Money, Accounts, and I will keep it up from there.`,
    !isCostTold &&
      items.some(({ from }) => from === 'payments') &&
      t`Investments with no statement count at what your books show was paid in, not at their value.`,
    old.length > 0 && t`The value of ${listText(old)} is from another date.`,
    inquiry.query.except !== undefined && t`I left out ${inquiry.query.except}.`,
    inquiry.people.length > 0 && t`That is for ${listText(inquiry.people)} alone.`,
  );
}

function notFound({ query }: Inquiry, worth: NetWorth): Finding {
  const said = [query.subject, query.except].filter((words) => words !== undefined);
  return {
    text: phrase(
      t`Your books have no balance or value for “${said.join(', ')}”. You can add it under Money, Net worth.`,
      worth.items.length > 0 && t`They have ${listText([...new Set(worth.items.map(({ name }) => nameText(name)))])}.`,
    ),
    suggestions: [moneyButton()],
  };
}

function dayAsked({ query, today }: Inquiry): string {
  return query.period && query.period.to < today ? query.period.to : today;
}

/** EMIs that go to a lender whose loan is not among the debts. */
export async function unlistedLoansText(inquiry: Inquiry, items: WorthItem[]): Promise<string | false> {
  const since = addDays(inquiry.coverage.span?.to ?? inquiry.today, -EMI_DAYS);
  const emis = await counted(inquiry.rows, ({ category, date, amountMinor }) =>
    category === 'loans' && date >= since ? 0 - amountMinor : undefined,
  );
  const lenders = grouped(emis, ({ merchant }) => merchant).map(({ key }) => key);
  if (!emis[0] || items.some(({ kind }) => kind === 'loan')) return false;
  return t`You pay EMIs to ${listText(lenders)}, lately ${sumText(inquiry, emis[0].minor)}, but that loan is not in your books, so it is not counted. Add it under Money, Net worth, or import its statement.`;
}

async function history(
  inquiry: Inquiry,
  title: string,
  usual: (item: WorthItem) => boolean,
  sign: number,
): Promise<Pick<Finding, 'chart' | 'text'>> {
  const { query, coverage, today } = inquiry;
  const until = dayAsked(inquiry);
  const isChange = query.by === 'month' || query.period?.to === today || query.against !== undefined;
  const start = [query.period?.from ?? '', coverage.span?.from ?? until].sort()[1] ?? until;
  const months = monthsOf({ from: isChange || !query.period ? start : until, to: until }).slice(-CHARTED_MONTHS);
  const on = async (date: string): Promise<number> =>
    sign * totalValue((await itemsOn(inquiry, date, usual)).items ?? []);
  const series = [];
  for (const month of months) {
    const date = lastDayOf(month) < until ? lastDayOf(month) : until;
    series.push({ from: date, to: date, key: dateText(date), minor: await on(date) });
  }
  const isKnownBefore = query.period && query.period.from > (coverage.span?.from ?? until);
  const before = query.against?.to ?? (isKnownBefore ? addDays(start, -1) : lastDayOf(start));
  const [was, now] = [await on(before), await on(until)];
  return {
    text:
      isChange && before !== until
        ? t`On ${dateText(before)} it was ${sumText(inquiry, was)}, so the change is ${changeText(inquiry, now - was)}.`
        : '',
    chart: isChange || query.asks === 'net-worth' ? chartOf(title, inquiry, series, 'month') : undefined,
  };
}

function ownersText(inquiry: Inquiry, items: WorthItem[], sign = 1): string | false {
  const owners = [...Map.groupBy(items, ({ owner }) => owner || t`No owner`)];
  const parts = owners.map(([owner, own]) => `${owner} ${sumText(inquiry, sign * totalValue(own) || 0)}`);
  return (
    owners.length > 1 &&
    (inquiry.query.by === 'person' || inquiry.people.length > 1) &&
    t`By whose account: ${`${parts.join('; ')}.`}`
  );
}

export async function netWorth(inquiry: Inquiry): Promise<Finding> {
  const date = dayAsked(inquiry);
  const { worth, items } = await itemsOn(inquiry, date, () => true);
  if (!items) return notFound(inquiry, worth);
  const debts = -totalValue(items.filter(({ valueMinor, from }) => (valueMinor ?? 0) < 0 && from !== 'payments')) || 0;
  const asMoney = (minor: number): string => sumText(inquiry, minor);
  const { text, chart } = await history(inquiry, t`Net worth`, () => true, 1);
  return {
    text: phrase(
      t`Net worth on ${dateText(date)}: ${asMoney(totalValue(items))}, which is ${asMoney(totalValue(items) + debts)} owned less ${asMoney(debts)} owed.`,
      text,
      ownersText(inquiry, items),
      caveats(inquiry, items),
      await unlistedLoansText(inquiry, worth.items),
    ),
    chart,
    table: itemsTable(inquiry, items),
    suggestions: [moneyButton()],
  };
}

export async function balance(inquiry: Inquiry): Promise<Finding> {
  const date = dayAsked(inquiry);
  const isReady = ({ kind }: WorthItem): boolean => kind === 'bank' || kind === 'cash';
  const { worth, items } = await itemsOn(inquiry, date, isReady);
  if (!items?.length)
    return inquiry.query.subject === undefined
      ? { text: t`Your books have no balance for that.`, gap: '' }
      : notFound(inquiry, worth);
  if (items.every(({ kind }) => isDebt(kind))) return owed(inquiry);
  const known = items.filter(({ valueMinor }) => valueMinor !== null);
  const { text, chart } = await history(inquiry, t`Balance`, isReady, 1);
  const isAtCost = known.length > 0 && known.every(({ from }) => from === 'payments');
  const names = listText([...new Set(known.map(({ name }) => nameText(name)))]);
  const asOf =
    known
      .flatMap((item) => item.asOf ?? [])
      .sort()
      .at(-1) ?? date;
  return {
    text: phrase(
      isAtCost && t`I know only what was paid in, not what it is worth now.`,
      known.length > 0 &&
        t`${sumText(inquiry, totalValue(items))}, as of ${dateText(date < inquiry.today ? date : asOf)}: ${names}.`,
      text,
      ownersText(inquiry, items),
      caveats(inquiry, items, isAtCost),
    ),
    chart,
    table: known.length > 1 ? itemsTable(inquiry, items) : undefined,
    gap:
      date === inquiry.today && known.some(({ kind }) => kind === 'bank') ? t`It may have changed since.` : undefined,
  };
}

export async function returns(inquiry: Inquiry): Promise<Finding> {
  const { store, books, mode, today } = inquiry;
  const isInvestment = ({ kind }: WorthItem): boolean => WORTH_KINDS[kind].group === 'investments' || kind === 'nps';
  const { worth, items } = await itemsOn(inquiry, today, isInvestment);
  if (!items) return notFound(inquiry, worth);
  const valued = items.filter(({ from, basis }) => from !== 'payments' && basis !== 'cost').map(({ key }) => key);
  const { keys, investedMinor, gainMinor, xirr } = await new Worth(store, books).returns(mode, valued, today);
  const known = items.filter(({ key }) => keys.includes(key));
  const names = (some: WorthItem[]): string => listText([...new Set(some.map(({ name }) => nameText(name)))]);
  const needed = t`A return needs the fund’s or the broker’s statement. Drop it on the Money screen.`;
  if (known.length === 0) return { text: phrase(t`I cannot tell the return.`, needed), suggestions: [moneyButton()] };
  const others = items.filter((item) => !known.includes(item));
  return {
    text: phrase(
      xirr !== null && t`The return is ${percentText(xirr, 1)} a year (XIRR).`,
      t`${sumText(inquiry, investedMinor)} put in is worth ${sumText(inquiry, investedMinor + gainMinor)} (${changeText(inquiry, gainMinor)}): ${names(known)}.`,
      xirr === null && t`A yearly rate needs the dates of the payments, over at least 30 days.`,
      others.length > 0 && phrase(t`I left out ${names(others)}.`, needed),
      caveats(inquiry, known),
    ),
    table: itemsTable(inquiry, known),
    suggestions: [moneyButton()],
  };
}

async function owedByPeople(inquiry: Inquiry): Promise<Finding | undefined> {
  const { query, snapshot, mode } = inquiry;
  const words = query.subject?.split(' and ') ?? [];
  const isNamed = (name: string): boolean =>
    words.some((each) =>
      each.split(' ').every((word) => ` ${name.toLowerCase()} `.includes(` ${word.toLowerCase()} `)),
    );
  const everyone = await whoOwesWhat(snapshot, dayAsked(inquiry));
  const isOfWork = /^(?:office|company|employer|work|reimbursements?)$/i.test(query.subject ?? '');
  const asked = everyone.filter(({ person, category }) =>
    isOfWork ? category === 'reimbursable' : words.length === 0 || isNamed(person),
  );
  const isPerson =
    isOfWork || asked.length > 0 || (inquiry.subjects.merchants.some(isNamed) && !pickedBy(query.subject, []));
  if (words.length > 0 ? !isPerson : query.measure !== 'lent') return undefined;
  const open = asked.filter(({ owedMinor }) => (words.length > 0 ? owedMinor !== 0 : owedMinor > 0));
  const name = (person: string): string => person || t`Whoever reimburses you`;
  const told = open.map(({ person, owedMinor, currency, since }) =>
    owedMinor > 0
      ? t`${name(person)} owes you ${sumText({ currency }, owedMinor)}, since ${dateText(since)}.`
      : t`You owe ${name(person)} ${sumText({ currency }, 0 - owedMinor)}, since ${dateText(since)}.`,
  );
  const settledUp = asked.filter(({ owedMinor }) => owedMinor === 0).slice(0, 3);
  const past = await Promise.all(
    settledUp.map(async ({ person, last, currency }) => {
      const out = await counted(snapshot.rows, (row) =>
        (row.person ?? '') === person &&
        row.bucket === 'transfer' &&
        /^(?:lent|borrowed|reimbursable)$/.test(row.category) &&
        row.amountMinor < 0
          ? 0 - row.amountMinor
          : undefined,
      );
      return t`${name(person)}: ${sumText({ currency }, totalOf(out))} was paid back in full by ${dateText(last)}.`;
    }),
  );
  return {
    text: phrase(
      ...told,
      open.length === 0 && t`Nothing is owed, going by what your books mark as lent, borrowed or to be reimbursed.`,
      ...past,
    ),
    rows:
      asked.length > 0
        ? {
            mode,
            categories: ['lent', 'borrowed', 'reimbursable'],
            ...(asked.length === 1 && { person: asked[0]?.person }),
          }
        : undefined,
  };
}

/** What a card with no balance can still tell. */
async function movementText(inquiry: Inquiry, { accountId, name }: WorthItem): Promise<string | false> {
  const own = await counted(inquiry.snapshot.rows, (row) =>
    row.accountId === accountId ? row.amountMinor : undefined,
  );
  const [first, paid] = [own.at(-1), totalOf(own.filter(({ minor }) => minor > 0))];
  if (!first) return false;
  return t`Since ${dateText(first.row.date)}, ${name} has had ${sumText(inquiry, paid - totalOf(own))} of charges and ${sumText(inquiry, paid)} of payments and refunds, but I do not know what was owed before.`;
}

export async function owed(inquiry: Inquiry): Promise<Finding> {
  const byPeople = inquiry.query.accounts ? undefined : await owedByPeople(inquiry);
  if (byPeople) return byPeople;
  const { query, accounts } = inquiry;
  const isOwed = ({ kind }: WorthItem): boolean => isDebt(kind);
  const { worth, items: all } = await itemsOn(inquiry, dayAsked(inquiry), isOwed);
  if (!all) return notFound(inquiry, worth);
  const items = all.filter(isOwed);
  const known = items.filter(({ valueMinor }) => valueMinor !== null);
  const loan: WorthKind = 'loan';
  const isOfLoans =
    query.subject === undefined
      ? !query.accounts
      : pickedBy(query.subject, [])?.({ kind: loan, name: '' } as WorthItem);
  const loans = isOfLoans && (await unlistedLoansText(inquiry, worth.items));
  const asMoney = (minor: number): string => sumText(inquiry, minor || 0);
  const bills = accounts.flatMap(({ id, name, due }) =>
    due && items.some(({ accountId }) => accountId === id)
      ? t`The last bill of ${name} was ${asMoney(due.totalMinor)}, due on ${dateText(due.date)}.`
      : [],
  );
  const ends = known.flatMap(({ name, endsOn }) => (endsOn ? t`${name} ends on ${dateText(endsOn)}.` : []));
  const asOf =
    known
      .flatMap((item) => item.asOf ?? [])
      .sort()
      .at(-1) ?? inquiry.today;
  const isUnknown = items.length > known.length || Boolean(loans);
  return {
    text: phrase(
      known.length > 0
        ? t`You owe ${asMoney(-totalValue(known))}, as of ${dateText(known.some(({ basis }) => basis === 'calculated') ? dayAsked(inquiry) : asOf)}: ${listText(known.map(({ name }) => nameText(name)))}.`
        : isUnknown
          ? t`I cannot tell how much is owed.`
          : t`Your books show nothing owed.`,
      known.length > 0 && (await history(inquiry, t`Owed`, isOwed, -1)).text,
      ...(await Promise.all(
        items.filter(({ valueMinor }) => valueMinor === null).map((item) => movementText(inquiry, item)),
      )),
      ...bills,
      ...ends,
      caveats(inquiry, items),
      loans,
    ),
    table: known.length > 1 ? itemsTable(inquiry, known, -1) : undefined,
    suggestions: isUnknown ? [moneyButton()] : undefined,
  };
}
