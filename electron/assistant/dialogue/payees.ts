// Whom the user has paid, and what they call them: "the rent", "the maid", "amma's phone".
import { kindNamed } from '../../../shared/banks/billers.ts';
import { requestSchema, type Request } from '../../../shared/tasks/requests.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { leadingName, nameWords, sameName } from '../../../shared/text/names.ts';
import { isUpiId } from '../../../shared/text/upi-ids.ts';
import type { Books } from '../../books/books.ts';
import type { Store } from '../../store/store.ts';
import { rememberWords, usersWords, type NamedPayee } from '../../tasks/memory/users-words.ts';
import { toOwnAccount } from '../../tasks/workflows/transfer.ts';
import { tokenize } from '../reading/tokens.ts';
import type { Understanding } from '../reading/understanding.ts';
import { isProperName } from '../reading/values/names.ts';
import { given } from '../reading/values/requests.ts';

const RENT = 'rent';
const ROWS_READ = 200;
/** The books name a payee only if this many of the latest payments under those words, or all there are, agree. */
const ROWS_AGREEING = 2;
const PERSON = /^[\p{L}\p{M}.]+(?: [\p{L}\p{M}.]+){0,2}$/u;

interface Parts {
  store: Store;
  books: Books;
  site: () => Site;
  /** Runs work after the answers that are already on their way. */
  inTurn: (work: () => Promise<void>) => unknown;
}

/** The words that stand for a payee without naming one. A person's name is never one: it must not come to mean another. */
function nicknameIn(request: Request): string | undefined {
  const { type, payee, connection, note, accountNumber } = request;
  if (type === 'BILL_PAY') {
    const kind = kindNamed(payee ?? '');
    return kind && connection && !/\d/.test(connection) ? `${connection.toLowerCase()} ${kind}` : undefined;
  }
  if (type !== 'TRANSFER' || accountNumber !== undefined || isUpiId(payee) || toOwnAccount(request)) return undefined;
  if (payee === undefined) return note === RENT ? RENT : undefined;
  return /\d/.test(payee) || tokenize(payee).some(isProperName) ? undefined : nameWords(payee).join(' ') || undefined;
}

/** Rent goes to a person, whom the bank's list of billers does not have. */
function withRentAsTransfer(request: Request): Request {
  const { type, payee, amount, source } = request;
  if (type !== 'BILL_PAY' || payee !== RENT) return request;
  return given({ type: 'TRANSFER', amount: amount?.kind === 'due' ? undefined : amount, source, note: RENT });
}

export class Payees implements Disposable {
  readonly #parts: Parts;
  readonly #listening: Disposable;
  #paid: string[] | undefined;
  #booked: { revision?: number; names: string[] } = { names: [] };

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#listening = parts.store.audit.appended.listen(({ kind, detail, taskId }) => {
      // Not at once: a change is announced from inside the transaction that makes it.
      if (kind === 'state' && detail.to === 'COMPLETED' && taskId !== undefined)
        parts.inTurn(() => Promise.resolve().then(() => this.#learnFrom(taskId)));
    });
  }

  /** The books are read in the background, so their names count from the next message on. */
  get names(): string[] {
    const { store, books, site, inTurn } = this.#parts;
    const { mode } = site();
    this.#paid ??= store.tasks
      .search(mode, { states: ['COMPLETED'], types: ['TRANSFER', 'PAYEE_ADD'] })
      .tasks.flatMap(({ request }) => (request.payee && !toOwnAccount(request) ? leadingName(request.payee) : []));
    if (this.#booked.revision !== books.revision) {
      this.#booked.revision = books.revision;
      inTurn(async () => {
        const { rows } = await books.transactions({ mode, categories: ['people', 'lent', 'borrowed'] }, 0, ROWS_READ);
        this.#booked.names = rows.map(({ merchant }) => merchant);
      });
    }
    return [...new Set([...this.#paid, ...this.#booked.names])].filter((name) => PERSON.test(name));
  }

  resolved(read: Understanding, site: Site): Understanding {
    if (read.kind === 'requests') return { ...read, requests: read.requests.map((each) => this.asBefore(each, site)) };
    if (read.kind !== 'reply' || !read.schedule) return read;
    return { ...read, schedule: { ...read.schedule, request: this.asBefore(read.schedule.request, site) } };
  }

  /** With the payee who was paid under these words before, if there is one. */
  asBefore(asked: Request, site = this.#parts.site()): Request {
    const request = withRentAsTransfer(asked);
    const words = nicknameIn(request);
    const known = words && usersWords(this.#parts.store, site).nicknames.find((each) => each.words === words);
    return known ? given({ ...request, connection: undefined, ...known.party }) : request;
  }

  /** With the payees that the books show for any nickname that is left. Undefined if none is left. */
  fromBooks(requests: Request[]): Promise<Request[]> | undefined {
    if (!requests.some((request) => request.type === 'TRANSFER' && nicknameIn(request))) return undefined;
    // Books that cannot be read leave the payee to be asked for.
    return Promise.all(requests.map((each) => this.#withBookedPayee(each).catch(() => each)));
  }

  [Symbol.dispose](): void {
    this.#listening[Symbol.dispose]();
  }

  async #withBookedPayee(request: Request): Promise<Request> {
    const { books, site } = this.#parts;
    const words = request.type === 'TRANSFER' ? nicknameIn(request) : undefined;
    if (words === undefined) return request;
    const { rows } = await books.transactions({ mode: site().mode, text: words.slice(0, 200) }, 0, ROWS_READ);
    const mention = (text: string): boolean => ` ${nameWords(text).join(' ')} `.includes(` ${words} `);
    const latest = rows.filter((row) => row.amountMinor < 0 && mention(row.description)).slice(0, ROWS_AGREEING);
    const [payee, another] = new Set(latest.map(({ merchant }) => merchant));
    return payee === undefined || another !== undefined || mention(payee) ? request : { ...request, payee };
  }

  /** Only from a payment that went through, so that a wrong pick which was rejected teaches nothing. */
  #learnFrom(taskId: string): void {
    const { store, site } = this.#parts;
    const task = store.tasks.get(taskId);
    if (task?.siteId !== site().id || !task.receipt) return;
    this.#paid = undefined;
    const { type, payee, connection, note } = task.request;
    const first = store.audit.forTask(taskId).find(({ kind }) => kind === 'request');
    const asked = requestSchema.safeParse(first?.detail.request).data;
    if (asked?.type !== type || payee === undefined) return;
    const party: NamedPayee = given({ type, payee, connection });
    const words = nicknameIn(asked) ?? (type === 'TRANSFER' && note?.toLowerCase() === RENT ? RENT : undefined);
    if (words !== undefined && !(type === 'TRANSFER' && sameName(words, payee)))
      rememberWords(store, site(), 'nicknames', { words, party });
  }
}
