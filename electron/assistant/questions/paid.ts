import { tableOf } from '../../../shared/app/conversation.ts';
import type { Transaction } from '../../../shared/books/books.ts';
import { eachInSlices } from '../../books/slices.ts';
import { kindNamed, kindsOf } from '../../../shared/banks/billers.ts';
import { t } from '../../../shared/language.ts';
import { addUp, formatMoney } from '../../../shared/money.ts';
import type { Query } from '../../../shared/books/questions.ts';
import { countText, phrase } from '../../../shared/text.ts';
import { matchChoice } from '../../bank/find/choices.ts';
import { mentions } from '../../../shared/text/names.ts';
import { daysText } from '../../tasks/wording.ts';
import { overDays, settled } from './days.ts';
import { narrowingText, Tally } from './tally.ts';
import { dateText, listText } from './wording.ts';
import { bookedPayments, oncePerPayment, ownPayments, type RecordedPayment } from '../records/payments.ts';
import type { Finding, Inquiry, Records } from './inquiry.ts';

const MAX_LISTED = 10;
const EVER = '1970-01-02';

export function isTo(
  said: string | undefined,
  { payee, description, isCardBill }: Pick<RecordedPayment, 'payee' | 'description' | 'isCardBill'>,
): boolean {
  if (said === undefined) return true;
  const kind = kindNamed(said);
  if (kind) return kind === 'card' ? isCardBill : kindsOf(payee).includes(kind);
  return mentions(description, said) || matchChoice(said, [{ label: payee }]).kind === 'one';
}

function paidText(made: RecordedPayment[], when: string | undefined): string | undefined {
  const [last] = made;
  if (!last) return undefined;
  const [sum, day] = [formatMoney(last.amount), dateText(last.date)];
  if (when === undefined) return t`The last payment was ${sum} to ${last.payee}, on ${day}.`;
  if (made.length === 1) return t`Yes: ${sum} to ${last.payee} on ${day}, the only such payment for ${when}.`;
  const totals = [...Map.groupBy(made, ({ amount }) => amount.currency)].map(([, all]) =>
    formatMoney(addUp(all.map(({ amount }) => amount))),
  );
  return t`Yes: ${countText(made.length)} payments for ${when}, ${totals.join(' + ')} in all.`;
}

/** Whether it asks only if, or when last, something was paid. */
export function isOfPayments({
  asks,
  measure = 'sent',
  subject,
  people,
  accounts,
  by,
  except,
  weekdays,
}: Query): boolean {
  const isNarrowed = [people, accounts, by, except, weekdays].some(Boolean);
  return (asks === 'paid' || (asks === 'last' && subject !== undefined)) && measure === 'sent' && !isNarrowed;
}

export function hasReceiptFor({ store, mode }: Records, name: string): boolean {
  return ownPayments(store, mode, EVER).some((payment) => isTo(name, payment));
}

/** Each payment to the question's subjects once, newest first, from the books and from FinPilot's own receipts. */
async function paymentsIn({ store, mode, query, named, rows, overview }: Inquiry): Promise<RecordedPayment[]> {
  const { minMinor = 0, maxMinor = Infinity } = query;
  const theirs: Transaction[] = [];
  await eachInSlices(rows, (row) => (named.length === 0 || named.some(({ test }) => test(row))) && theirs.push(row));
  const said = query.subject?.split(' and ') ?? [undefined];
  const own: RecordedPayment[] = [];
  await eachInSlices(
    ownPayments(store, mode, EVER),
    (each) => said.some((words) => isTo(words, each)) && own.push(each),
  );
  return oncePerPayment(bookedPayments(theirs, overview.accounts), own).filter(({ amount, net = amount }) =>
    [amount, net].some(({ minor }) => minMinor <= minor && minor <= maxMinor),
  );
}

/** FinPilot's own receipts count as well as the books, so this has an answer with no statement at all. */
export async function paid(inquiry: Inquiry): Promise<Finding> {
  const { query, mode, named, coverage, today } = inquiry;
  // "Did I pay it this month?" is never answered for the month before.
  const asked = query.period && settled(inquiry, query.period);
  const period = asked?.note === undefined ? asked : query.period;
  const subject = named.length > 0 ? listText(named.map(({ name }) => name)) : undefined;
  const payments = await paymentsIn(inquiry);
  const all = payments.filter(({ date }) => (period?.from ?? EVER) <= date && date <= (period?.to ?? today));
  const made = all.filter(({ known }) => known !== 'unconfirmed');
  const unsure = all.filter(({ known }) => known === 'unconfirmed');

  const when = period && daysText(period);
  const whom = subject ?? t`anyone`;
  const notFound = when ? t`I found no payment to ${whom} for ${when}.` : t`I found no payment to ${whom}.`;
  const none = (period ? coverage.hasAnyOf(period) : coverage.span) ? notFound : t`I cannot tell yet.`;
  const { reference } = (made.length === 1 || !period ? made[0] : undefined) ?? {};
  const since = period ?? { from: made[0]?.date ?? coverage.span?.from ?? today, to: today };
  const sources = {
    books: mode === 'real' ? t`Your books` : t`Practice books`,
    receipt: t`My receipt`,
    unconfirmed: t`Not confirmed`,
  };
  const listed = all
    .slice(0, MAX_LISTED)
    .map(({ date, payee, known, amount }) => [dateText(date), payee, sources[known], formatMoney(amount)]);
  // After a no, the next question is when it was last paid.
  const ever = period && all.length === 0 ? payments : undefined;
  const finding = {
    text: phrase(
      paidText(made, when) ?? (unsure.length > 0 ? t`I cannot tell yet.` : none),
      reference !== undefined && t`Reference ${reference}.`,
      ever &&
        paidText(
          ever.filter(({ known }) => known !== 'unconfirmed'),
          undefined,
        ),
      narrowingText(inquiry),
      ...unsure.map(
        ({ amount, payee, date }) =>
          t`My payment of ${formatMoney(amount)} to ${payee} on ${dateText(date)} is not confirmed. Check with the bank before you pay again.`,
      ),
    ),
    rows: await (await Tally.of(inquiry)).filter((ever ? undefined : period) ?? coverage.span ?? since),
    table: listed.length > 0 ? tableOf([t`Date`, t`Paid to`, t`Known from`, t`Amount`], listed) : undefined,
  };
  return coverage.span
    ? overDays(inquiry, finding, { from: since.from, to: since.to })
    : { ...finding, gap: t`Your books are empty, so I know only of payments that I made.` };
}
