import { z } from 'zod';
import { billerNamed, kindNamed } from '../../../shared/banks/billers.ts';
import { t } from '../../../shared/language.ts';
import type { Request, RequestType } from '../../../shared/tasks/requests.ts';
import type { LearnedItem, Site } from '../../../shared/banks/sites.ts';
import type { Store } from '../../store/store.ts';

const NOTE = 'usual-payments';
const MAX_REMEMBERED = 500;
const paymentsSchema = z.array(z.string()).catch([]);

const PAYMENTS: Partial<Record<RequestType, (payee: string | undefined) => string | undefined>> = {
  BILL_PAY: (payee) => payee && `Paying the ${billerNamed(payee)?.name ?? kindNamed(payee) ?? payee} bill`,
  CARD_PAY: (payee) => `Paying the ${payee ?? 'credit'} card`,
  TRANSFER: (payee) => payee && `Sending money to ${payee}`,
  GOLD_BUY: () => 'Buying gold',
  GOLD_SELL: () => 'Selling gold',
  ROLLOVER: (payee) => payee && `Rolling over to ${payee}`,
};

export function isPayment({ type }: Request): boolean {
  return type in PAYMENTS;
}

/** "Paying the Adani Power bill". A payment to nobody in particular has no name, and is never remembered. */
export function paymentName({ type, payee }: Request): string | undefined {
  return PAYMENTS[type]?.(payee);
}

/** The bank that the user chose for each bill or payee. */
export class UsualBanks {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  among(sites: Site[], request: Request): Site | undefined {
    const name = paymentName(request)?.toLowerCase();
    return sites.find((site) => this.#at(site).some((payment) => payment.toLowerCase() === name));
  }

  remember(site: Site, request: Request): void {
    const name = paymentName(request);
    if (name === undefined) return;
    this.#store.transaction(() => {
      this.#save(site, [...new Set([...this.#at(site), name])].slice(-MAX_REMEMBERED));
      const summary = `${name} is done at ${site.name} from now on.`;
      this.#store.audit.append({ mode: site.mode, kind: 'setting', summary, detail: { siteId: site.id } });
    });
  }

  lessons(site: Site): LearnedItem[] {
    return this.#at(site).map((subject) => ({ subject, detail: t`Done at this bank, as you chose` }));
  }

  forget(site: Site): void {
    this.#save(site, undefined);
  }

  #at(site: Site): string[] {
    return paymentsSchema.parse(this.#store.siteNotes.get(site.id, NOTE));
  }

  #save({ mode, id }: Site, payments: string[] | undefined): void {
    this.#store.siteNotes.set({ mode, siteId: id, key: NOTE, value: payments });
  }
}
