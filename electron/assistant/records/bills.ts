import { t } from '../../../shared/language.ts';
import { isBankOrCard, type BillsThisMonth, type Overview, type Transaction } from '../../../shared/books/books.ts';
import { addDays, localDate } from '../../../shared/dates.ts';
import { minor, money } from '../../../shared/money.ts';
import { sum } from '../../../shared/sums.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Mode, Site } from '../../../shared/banks/sites.ts';
import type { Books } from '../../books/books.ts';
import { eachInSlices } from '../../books/slices.ts';
import type { Store } from '../../store/store.ts';
import { keptMarks, markBill, type BillMark } from '../../tasks/memory/bill-marks.ts';
import { listedBills } from '../../tasks/memory/listed-bills.ts';
import { checklist, STALE_DAYS, type ChecklistItem } from './checklist.ts';
import { Coverage } from './coverage.ts';
import { bookedPayments, oncePerPayment, ownPayments, type RecordedPayment } from './payments.ts';

const PAGE = 500;
/** Far more than a household makes in the weeks that are looked at. */
const MAX_ROWS = 5000;

interface Parts {
  books: Books;
  store: Store;
  sites: Site[];
  open: Site;
}

/** One mode's bills this month, from the banks' lists, card statements and past payments. */
export class Bills {
  readonly #parts: Parts;
  readonly #mode: Mode;
  readonly #sites: Site[];

  constructor(parts: Parts, mode: Mode) {
    this.#parts = parts;
    this.#mode = mode;
    this.#sites = parts.sites.filter((site) => site.mode === mode);
  }

  async list(): Promise<BillsThisMonth> {
    const { books, store } = this.#parts;
    const overview = await books.overview(this.#mode);
    const items = await this.#items(overview);
    const balances = overview.accounts.flatMap(({ inPlan, kind, currency, balance }) =>
      inPlan && kind === 'bank' && currency === overview.currency && balance ? [balance.minor] : [],
    );
    return {
      bills: items.map((item) => {
        const { name, amountMinor, due, status, from } = item;
        return { name, amountMinor, due, status, from, payable: this.#obstacle(item) === undefined };
      }),
      toPayMinor: minor(sum(items.filter(({ status }) => status !== 'paid').map(({ amountMinor }) => amountMinor))),
      balanceMinor: balances.length > 0 ? minor(sum(balances)) : null,
      readAt:
        this.#sites
          .flatMap((site) => listedBills(store, site)?.readAt ?? [])
          .sort()
          .at(-1) ?? null,
    };
  }

  /** What to ask of the open bank. Throws, with the reason, if it cannot be asked. */
  async toPay(names: string[]): Promise<{ name: string; request: Request }[]> {
    return (await this.#named([...new Set(names)])).map((item) => {
      const obstacle = this.#obstacle(item);
      if (obstacle !== undefined || !item.request) throw new Error(obstacle);
      return { name: item.name, request: item.request };
    });
  }

  async mark(name: string, mark: BillMark['mark'] | 'none'): Promise<void> {
    const { store, open } = this.#parts;
    const siteId = (await this.#named([name]))[0]?.siteId ?? open.id;
    const holder = this.#sites.find(({ id }) => id === siteId) ?? this.#noBank;
    store.transaction(() => {
      for (const site of [...this.#sites, this.#noBank])
        markBill(store, site, name, site.id === holder.id ? mark : 'none');
    });
  }

  /** Holds the marks of someone who has statements and no bank. */
  get #noBank(): Pick<Site, 'id' | 'mode'> {
    return { id: `books:${this.#mode}`, mode: this.#mode };
  }

  #obstacle({ name, status, unconfirmed, siteId, request }: ChecklistItem): string | undefined {
    const { open } = this.#parts;
    const lister = this.#sites.find(({ id }) => id === siteId);
    if (status === 'paid') return t`${name} is already paid.`;
    if (status === 'autopay') return t`${name} is on autopay.`;
    if (unconfirmed) return t`An earlier payment of ${name} is not confirmed yet. Settle that one first.`;
    if (!request) return t`FinPilot cannot pay ${name} from here.`;
    if (lister && lister.id !== open.id) return t`That bill is at ${lister.name}. Open that bank in Settings first.`;
    if (open.mode !== this.#mode) {
      return this.#mode === 'real'
        ? t`That is a real bill. Open a real bank in Settings first.`
        : t`That is a practice bill. Open a practice bank in Settings first.`;
    }
    return open.paymentsOn ? undefined : t`${open.name} is read-only. You can turn payments on for it in Settings.`;
  }

  async #named(names: string[]): Promise<ChecklistItem[]> {
    const items = await this.#items(await this.#parts.books.overview(this.#mode));
    const named = items.filter(({ name }) => names.includes(name));
    if (named.length < names.length) throw new Error(t`That is no longer among this month’s bills.`);
    return named;
  }

  async #rowsSince(from: string): Promise<Transaction[]> {
    const all: Transaction[] = [];
    while (all.length < MAX_ROWS) {
      const { rows } = await this.#parts.books.transactions({ mode: this.#mode, from }, all.length, PAGE);
      all.push(...rows);
      if (rows.length < PAGE) break;
    }
    return all;
  }

  async #items(overview: Overview): Promise<ChecklistItem[]> {
    const { store } = this.#parts;
    const today = localDate(new Date());
    const since = addDays(today, -STALE_DAYS - 31);
    const inPlan = overview.accounts.filter((account) => account.inPlan);
    const booked = bookedPayments(await this.#rowsSince(since), overview.accounts);
    const own: RecordedPayment[] = [];
    await eachInSlices(ownPayments(store, this.#mode, since), (payment) => own.push(payment));
    const payments = oncePerPayment(booked, own);
    return checklist({
      today,
      currency: overview.currency,
      listed: this.#sites.flatMap(
        (site) => listedBills(store, site)?.bills.map((bill) => ({ ...bill, siteId: site.id })) ?? [],
      ),
      cards: inPlan.flatMap(({ name, currency, due }) =>
        due ? [{ name, amount: money(due.totalMinor, currency), due: due.date }] : [],
      ),
      recurring: overview.recurring,
      // What a plan pays to a debt is on top of its bill.
      payments: payments.filter(({ taskId }) => taskId === undefined || !store.planMonths.paymentBy(taskId)),
      marks: [...this.#sites, this.#noBank].flatMap((site) => keptMarks(store, site)),
      knownUntil: new Coverage(inPlan.filter(isBankOrCard)).span?.to,
    });
  }
}
