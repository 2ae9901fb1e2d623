import { localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { sameMoney } from '../../../shared/money.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Scam } from '../../../shared/privacy/scams.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { leadingName, nameWords, sameName } from '../../../shared/text/names.ts';
import type { Books } from '../../books/books.ts';
import type { Store } from '../../store/store.ts';
import { listedBills } from '../../tasks/memory/listed-bills.ts';
import { seenPayees } from '../../tasks/memory/seen-payees.ts';
import type { Conversation } from '../conversation.ts';
import type { StatedBill } from '../reading/stated-bill.ts';
import { Bills } from '../records/bills.ts';
import { isWorthReading } from '../schedules/due-dates.ts';
import { matchBill, senderOf } from './match.ts';
import { offerFor, type SavedBiller } from './offer.ts';

interface Parts {
  store: Store;
  books: Books;
  site: () => Site;
  sites: () => Site[];
  conversation: Conversation;
  /** Resolves with whether to go on. */
  readBills: (request: Request) => Promise<boolean>;
  onError: (error: unknown) => void;
}

/** A bank may list "Adani Electricity" as "Adani Power". The first word, the sum and the day together tell the bill. */
function isSameBill(bill: StatedBill, { label, listed }: SavedBiller): boolean {
  const [sender] = nameWords(senderOf(bill) ?? '');
  const isDueAlike = listed?.due !== undefined && listed.due === bill.due && sameMoney(listed.amount, bill.amount);
  return isDueAlike && sender === nameWords(label)[0] && bill.numbers.length === 0;
}

/** Answers a bill that was pasted or attached. It may read the bank's list, and starts nothing else. */
export class BillTalk {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  offer(bill: StatedBill, scam: Scam | undefined): void {
    const { conversation, onError } = this.#parts;
    const { question } = conversation;
    if (question)
      conversation.askAgain(
        question,
        t`That is a bill, so I have not taken it as your answer. Answer or stop this first, then give it to me again.`,
      );
    else this.#offer(bill, scam).catch(onError);
  }

  async #offer(bill: StatedBill, scam: Scam | undefined): Promise<void> {
    const { store, site, conversation, readBills } = this.#parts;
    const today = localDate(new Date());
    const sender = senderOf(bill);
    let found = await this.#match(bill);
    const isKnown =
      found.saved.length === 1 &&
      sameMoney(found.saved[0]?.listed?.amount, bill.amount) &&
      found.saved[0]?.listed?.due === bill.due;
    if (!isKnown && isWorthReading(store, site(), today)) {
      conversation.say(undefined, { text: t`That looks like a bill. First I will check it against the bank’s list.` });
      if (!(await readBills({ type: 'BILLS_DUE', payee: sender }))) return;
      found = await this.#match(bill);
    }
    conversation.say(undefined, offerFor({ ...found, bill, sender, scam, today }));
  }

  async #match(bill: StatedBill): Promise<{ saved: SavedBiller[]; otherNumber: boolean }> {
    const all = await this.#saved();
    const { labels, otherNumber } = matchBill(
      bill,
      all.map(({ label }) => label),
    );
    const saved = all.filter((each) => (labels.length > 0 ? labels.includes(each.label) : isSameBill(bill, each)));
    // Of several connections, the one that owes just this sum.
    const owing = saved.filter(({ listed }) => listed !== undefined && sameMoney(listed.amount, bill.amount));
    return { saved: owing.length === 1 ? owing : saved, otherNumber };
  }

  /** Those in the bank's list of bills, and then those that its form has offered. */
  async #saved(): Promise<SavedBiller[]> {
    const { store, books, sites, site } = this.#parts;
    const open = site();
    const { bills } = await new Bills({ store, books, sites: sites(), open }, open.mode).list();
    const listed = (listedBills(store, open)?.bills ?? []).map(({ biller, amount, due, gone }): SavedBiller => {
      const status = bills.find(({ name }) => name === biller)?.status ?? (gone ? 'paid' : 'due');
      return { label: biller, listed: { amount, due, status } };
    });
    const others = seenPayees(store, open, 'BILL_PAY').filter(
      (label) => !listed.some((each) => sameName(leadingName(each.label), label)),
    );
    return [...listed, ...others.map((label) => ({ label }))];
  }
}
