import { kindsOf } from '../../../shared/banks/billers.ts';
import type { Bill } from '../../../shared/books/books.ts';
import { addDays, daysBetween } from '../../../shared/dates.ts';
import type { Money } from '../../../shared/money.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Schedule, Terms } from '../../../shared/tasks/schedules.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { mentions } from '../../../shared/text/names.ts';
import { matchChoice } from '../../bank/find/choices.ts';
import type { Books } from '../../books/books.ts';
import type { Store } from '../../store/store.ts';
import { COVERS_DAYS, keptMarks, markOn } from '../../tasks/memory/bill-marks.ts';
import { hasAmountDue } from '../reading/values/requests.ts';
import { Bills } from '../records/bills.ts';
import { isTo } from '../questions/paid.ts';
import { bookedPayments, hasAmount, oncePerPayment, ownPayments, type RecordedPayment } from '../records/payments.ts';
import { dueFor, lastBefore } from './dates.ts';

const MAX_ROWS = 5000;
/** A bill that is paid longer than this before its date was the bill before. */
const BILLED_DAYS = 25;
/** A schedule that comes longer than this after a bill's date is for the next bill. */
const LATE_DAYS = 4;

export interface BillRecords {
  store: Store;
  books: Books;
  sites: () => Site[];
}

/** A sign that a scheduled payment is not needed. */
export interface BillSettlement {
  by: 'payment' | 'unconfirmed' | 'autopay';
  on: string;
}

type Party = Pick<RecordedPayment, 'payee' | 'description' | 'isCardBill'>;

function partyNamed(name: string): Party {
  return { payee: name, description: name, isCardBill: kindsOf(name).includes('card') };
}

function partyOf({ name, from }: Pick<Bill, 'name' | 'from'>): Party {
  return { ...partyNamed(name), ...(from === 'statement' && { isCardBill: true }) };
}

export function concerns({ type, payee }: Request, party: Party): boolean {
  if (type === 'GOLD_BUY') return /gold/i.test(party.description);
  if (type === 'CARD_PAY') return party.isCardBill && isTo(payee, party);
  return type !== 'GOLD_SELL' && payee !== undefined && isTo(payee, party);
}

function covers({ request, part }: Terms, payment: RecordedPayment, made: Request | undefined): boolean {
  const { type, amount, connection } = request;
  const sameTerms = made?.type === type && made.payee === request.payee && made.connection === connection;
  const sameConnection = connection === undefined || mentions(payment.description, connection);
  if (!sameTerms && !(concerns(request, payment) && sameConnection)) return false;
  if (amount?.kind === 'grams')
    return made?.amount?.kind === 'grams' && made.amount.tenThousandths === amount.tenThousandths;
  // A bill's amount varies. Other money sent to the same person is another matter.
  if (part && amount?.kind !== 'exact') return false;
  if ((hasAmountDue(request) && !part) || amount?.kind !== 'exact') return true;
  return hasAmount(payment, { minor: amount.minor, currency: amount.currency ?? payment.amount.currency });
}

export type OwedBill = Pick<Bill, 'name' | 'from' | 'due'> & { amount: Money };

/** Whether a schedule's payment on this date would be for that bill. */
export function isForBill(schedule: Schedule, date: string, bill: OwedBill): boolean {
  const early = daysBetween(dueFor(schedule.timing, date), bill.due ?? date);
  const payment: RecordedPayment = { ...partyOf(bill), amount: bill.amount, date, known: 'unconfirmed' };
  return early >= -LATE_DAYS && early <= BILLED_DAYS && covers(schedule, payment, undefined);
}

/** Those that the bank's list or a card statement has. */
export async function billsFor(records: BillRecords, site: Site, request: Request): Promise<Bill[]> {
  const { bills } = await new Bills({ ...records, sites: records.sites(), open: site }, site.mode).list();
  const found = bills.filter((bill) => bill.from !== 'expected' && concerns(request, partyOf(bill)));
  const { connection } = request;
  const own = found.filter(
    ({ name }) => connection !== undefined && matchChoice(connection, [{ label: name }]).kind === 'one',
  );
  return own.length > 0 ? own : found;
}

/** Where a schedule follows one bill's due date, the state of that bill says how far back its payment can be. */
async function billedFrom(records: BillRecords, schedule: Schedule, date: string): Promise<string | undefined> {
  const { timing, request, siteId, remindOnly } = schedule;
  const site = records.sites().find(({ id }) => id === siteId);
  if (timing.kind !== 'before-due' || timing.due === undefined || !site) return undefined;
  const bills = (await billsFor(records, site, request)).filter(({ due }) => due === dueFor(timing, date));
  if (bills.length === 0) return undefined;
  if (bills.every(({ status }) => status === 'paid')) return addDays(dueFor(timing, date), -BILLED_DAYS);
  // It is still owed, so an earlier payment was for the bill before. Only a reminder is safe to give on that alone.
  return remindOnly ? date : undefined;
}

/** The first day on which a payment counts towards this date, and not towards the one before. */
function periodStart(
  { timing, request, part, paidOtherwiseOn }: Schedule,
  date: string,
  billed: string | undefined,
): string {
  const previous = lastBefore(timing, date);
  const reach = timing.kind === 'days' ? timing.count - 1 : timing.kind === 'months' ? BILLED_DAYS : COVERS_DAYS;
  const bounds = [
    billed ?? addDays(date, -Math.min(reach, BILLED_DAYS)),
    previous && addDays(previous, 1),
    paidOtherwiseOn && addDays(paidOtherwiseOn, 1),
    // A single transfer has no period, so only the same one on the same day can stand for it.
    (part ?? (timing.kind === 'once' && !hasAmountDue(request))) && date,
  ];
  return bounds.reduce<string>((latest, bound) => (bound && bound > latest ? bound : latest), '');
}

/** Looks in FinPilot's receipts, the books and the user's marks for a payment that the schedule did not make. */
export async function settlementOf(
  records: BillRecords,
  schedule: Schedule,
  date: string,
): Promise<BillSettlement | undefined> {
  const { store, books, sites } = records;
  const { mode, request, part } = schedule;
  const taskIds = (part ? store.schedules.all() : [schedule]).flatMap((each) => each.taskIds);
  if (request.type === 'PLAN' || request.dueBy) return undefined; // these leave out what is paid by themselves
  if (request.type === 'ERRAND') return undefined; // no row in the books says which errand it came from
  const from = periodStart(schedule, date, await billedFrom(records, schedule, date));
  const { rows } = await books.transactions({ mode, from }, 0, MAX_ROWS);
  const booked = bookedPayments(rows, (await books.overview(mode)).accounts);
  // From further back, so that a row which the bank entered late is known for FinPilot's own.
  const payments = oncePerPayment(booked, ownPayments(store, mode, addDays(from, -COVERS_DAYS)).toArray()).filter(
    (payment) => {
      const { taskId = '' } = payment;
      const isOther = !taskIds.includes(taskId) && !store.planMonths.paymentBy(taskId);
      return payment.date >= from && isOther && covers(schedule, payment, store.tasks.get(taskId)?.request);
    },
  );
  const paid = payments.find(({ known }) => known !== 'unconfirmed');
  if (paid) return { by: 'payment', on: paid.date };

  const holders = [...sites().filter((site) => site.mode === mode), { id: `books:${mode}`, mode }];
  const mark = holders
    .flatMap((holder) => keptMarks(store, holder))
    .filter(({ mark, on }) => hasAmountDue(request) && (mark === 'autopay' || on >= from))
    .find((each) => concerns(request, partyNamed(each.payee)) || markOn(request.payee ?? '', [each]));
  if (mark) return { by: mark.mark === 'paid' ? 'payment' : 'autopay', on: mark.on };
  return payments[0] && { by: 'unconfirmed', on: payments[0].date };
}

/** When the bill is next due, by the bank's list or a card statement. An estimate is not used. */
export async function dueDateOf(
  records: BillRecords,
  site: Site,
  request: Request,
  today: string,
): Promise<string | undefined> {
  const bills = await billsFor(records, site, request);
  return bills.find(({ due, status }) => status !== 'paid' && (due ?? '') >= today)?.due ?? undefined;
}
