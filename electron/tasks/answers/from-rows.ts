// A direct answer from a list of transactions, whether the bank's or the books'.
import type { Card } from '../../../shared/app/conversation.ts';
import { daysBetween } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { addUp, formatMoney, money } from '../../../shared/money.ts';
import type { Sought } from '../../../shared/tasks/requests.ts';
import { phrase } from '../../../shared/text.ts';
import type { Saying } from '../chat.ts';
import { historyCells } from '../steps/reporting/report.ts';
import { daysText } from '../wording.ts';
import { complaintAbout } from './complaint.ts';
import { goesThatWay, hasReference, isOfParty, isSought, namesOne, type AccountRow } from './matching.ts';
import { soughtText } from './wording.ts';

const MAX_LISTED = 5;
const MAX_IN_FULL = 30;
/** An older transaction is seldom the one that someone is waiting for. */
const LATELY_DAYS = 7;
const MONTHLY: Sought['income'][] = ['salary', 'pension', 'rent'];

export interface Searched {
  /** Newest first. */
  rows: AccountRow[];
  /** The days that they cover. */
  from: string;
  to: string;
  today: string;
}

function tableOf(rows: AccountRow[], most = MAX_LISTED): Card | undefined {
  const columns = [t`Date`, t`Description`, t`Amount`].map((title, at) => ({ title, numeric: at === 2 }));
  return rows.length > 0
    ? { kind: 'table', table: { columns, rows: rows.slice(0, most).map(historyCells) } }
    : undefined;
}

/** One row as a sentence: how much, which way, when, and whether the bank has finished with it. */
function rowText({ amount, date, direction, status, remark, reference }: AccountRow): string {
  const [sum, day] = [formatMoney(amount), date ? daysText({ from: date, to: date }) : t`a day that is not given`];
  if (status === 'pending') return t`${sum}, of ${day}, is still pending at the bank.`;
  if (status === 'reversed') return t`${sum}, of ${day}, failed or was reversed.`;
  if (direction === undefined) return t`${sum} is listed on ${day}, but I cannot tell whether it came in or went out.`;
  return phrase(
    direction === 'credit' ? t`${sum} came in on ${day}.` : t`${sum} left your account on ${day}.`,
    reference && t`Reference ${reference}.`,
    remark && t`The bank marks it “${remark}”.`,
  );
}

/** With no period named, an old match is not a yes. */
function verdictOn(found: AccountRow, { period, reference, income, asks }: Sought, today: string): string | false {
  const { date, status, direction, remark } = found;
  if (status === 'pending') return t`Not yet.`;
  if (status === 'reversed') return t`No.`;
  if (reference !== undefined || date === undefined || direction === undefined || remark) return false;
  const isMonthly = MONTHLY.includes(income);
  const isFresh = daysBetween(date, today) <= LATELY_DAYS || (isMonthly && date.slice(0, 7) === today.slice(0, 7));
  if (period ?? isFresh) return t`Yes.`;
  if (isMonthly) return t`Not yet this month, as far as I can see. The last time:`;
  return asks === 'arrived'
    ? t`Not in the last ${LATELY_DAYS} days, as far as I can see. The last time:`
    : t`I see none in the last ${LATELY_DAYS} days. The last time:`;
}

/** What comes nearest is shown, since a narration may name neither the person nor the purpose. */
function notFound(sought: Sought, { rows, from, to }: Searched): Saying {
  const none = t`I found nothing for “${soughtText(sought)}” in ${daysText({ from, to })}.`;
  if (sought.reference !== undefined) return { text: none };
  const sameWay = rows.filter((row) => goesThatWay(row, sought));
  const isNamed = (sought.party ?? sought.income) !== undefined;
  const ofSum = sameWay.filter(({ amount }) => amount.minor === sought.minor);
  const ofParty = isNamed ? sameWay.filter((row) => isOfParty(row, sought)) : [];
  const unsigned = rows.some(({ direction }) => direction === undefined);
  const unsure = unsigned && t`For some rows I could not tell money in from money out.`;
  const [near, lead] =
    ofSum.length > 0
      ? [ofSum, t`These are of that amount, but do not carry that name.`]
      : ofParty.length > 0
        ? [ofParty, t`These carry that name, but are of other amounts.`]
        : [sought.asks === 'arrived' ? sameWay : [], t`This is what came in most recently.`];
  return {
    text: phrase(sought.asks === 'arrived' && t`Not that I can see.`, none, unsure, near.length > 0 && lead),
    card: tableOf(near),
  };
}

function latestCredits(sought: Sought, { rows, from, to }: Searched): Saying {
  const credits = rows.filter((row) => goesThatWay(row, sought));
  const [latest] = credits;
  if (!latest) return { text: t`I found no money coming in for ${daysText({ from, to })}.` };
  return { text: phrase(t`The latest money in:`, rowText(latest)), card: tableOf(credits) };
}

function troubled({ rows, from, to }: Searched): Saying {
  const found = rows.filter(({ status, remark }) => status !== 'done' || remark);
  const days = daysText({ from, to });
  if (found.length === 0) return { text: t`The bank marks nothing as pending, failed or reversed in ${days}.` };
  const count = (wanted: AccountRow['status']): number => found.filter(({ status }) => status === wanted).length;
  const noted = found.map((row) => (row.remark ? { ...row, description: `${row.description} (${row.remark})` } : row));
  return {
    text: phrase(
      t`At the bank, in ${days}: ${count('pending')} pending, and ${count('reversed')} failed or reversed.`,
      count('done') > 0 && t`I also list those with a remark that I do not understand.`,
    ),
    card: tableOf(noted, MAX_IN_FULL),
  };
}

function listed(sought: Sought, searched: Searched): Saying {
  const rows = searched.rows.filter((row) => isSought(row, sought));
  const days = daysText(searched);
  const [first] = rows;
  if (!first) return namesOne(sought) ? notFound(sought, searched) : { text: t`I found no transactions in ${days}.` };
  const { currency } = first.amount;
  const total = (way: AccountRow['direction']): string => {
    const counted = rows.filter((row) => row.direction === way && row.status !== 'reversed');
    return formatMoney(money(addUp(counted.map(({ amount }) => amount)).minor, currency));
  };
  const goes = (way: AccountRow['direction']): boolean => rows.some(({ direction }) => direction === way);
  const addsUp = rows.every(({ amount, direction }) => direction !== undefined && amount.currency === currency);
  return {
    text: phrase(
      t`Transactions found in ${days}: ${rows.length}.`,
      addsUp && goes('debit') && t`${total('debit')} went out.`,
      addsUp && goes('credit') && t`${total('credit')} came in.`,
      rows.length > MAX_IN_FULL && t`These are the latest ${MAX_IN_FULL}.`,
    ),
    card: tableOf(rows, MAX_IN_FULL),
  };
}

/** The row that undoes this one. A move between one's own accounts has one reference too, but in two accounts. */
function returnOf({ reference, amount, direction, account }: AccountRow, rows: AccountRow[]): AccountRow | undefined {
  if (reference === undefined || direction === undefined) return undefined;
  return rows.find(
    (row) =>
      row.account === account &&
      row.amount.minor === amount.minor &&
      row.direction === (direction === 'debit' ? 'credit' : 'debit') &&
      hasReference(`${row.reference ?? ''} ${row.description}`, reference),
  );
}

export function answerFromRows(sought: Sought, all: Searched): Saying {
  const { asks, period } = sought;
  const rows = all.rows.filter(({ date = all.to }) => date >= all.from && date <= (period?.to ?? date));
  const searched = { ...all, rows, to: period && period.to < all.to ? period.to : all.to };
  if (asks === 'pending') return troubled(searched);
  if (asks === 'listed') return listed(sought, searched);
  if (asks === 'arrived' && !namesOne(sought)) return latestCredits(sought, searched);
  const matches = rows.filter((row) => isSought(row, sought));
  // A fee may have the payment's reference, and so may the row that gave the money back.
  const [found] = sought.reference
    ? matches.toSorted(
        (a, b) => b.amount.minor - a.amount.minor || Number(b.direction === 'debit') - Number(a.direction === 'debit'),
      )
    : matches;
  if (!found) return notFound(sought, searched);

  const returned = returnOf(found, rows);
  if (returned && found.status === 'done') {
    const text = t`The same amount went out and came in under one reference, so it seems to have been reversed.`;
    return { text, card: tableOf([found, returned]) };
  }
  if ((asks === 'not-received' || asks === 'dispute') && found.direction === 'debit' && found.status !== 'reversed') {
    const { amount, date, description: to, account, reference = sought.reference, status } = found;
    const complaint = complaintAbout({ amount, date, to, account, reference, isConfirmed: status === 'done' }, asks);
    const among = matches.length > 1 && !sought.reference && t`It is the latest of ${matches.length} such debits.`;
    return { ...complaint, text: phrase(rowText(found), among, complaint.text) };
  }
  const isOut = found.direction === 'debit' && found.status === 'done';
  return {
    text: phrase(verdictOn(found, sought, all.today), rowText(found), isOut && t`I cannot see the payee’s account.`),
    card: tableOf((period ?? sought.reference) ? matches : [found]),
  };
}
