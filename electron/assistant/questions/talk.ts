// Questions about the household's money in the chat: which messages are theirs, and what is said back.
import type { AnswerCard, Suggestion } from '../../../shared/app/conversation.ts';
import { localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import type { Query, Term, UnknownWords } from '../../../shared/books/questions.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { phrase } from '../../../shared/text.ts';
import { keyOf } from '../../books/categories/subjects/subject-names.ts';
import { Subjects } from '../../books/categories/subjects/subjects.ts';
import type { Saying } from '../../tasks/chat.ts';
import type { Conversation } from '../conversation.ts';
import { readOrdinal } from '../reading/answer.ts';
import { isFollowUp, namesToKeep, onlyRefers, withQuestion, wordsToForget } from '../reading/questions/claims.ts';
import { readQuestion, type QuestionContext } from '../reading/questions/question.ts';
import type { Understanding } from '../reading/understanding.ts';
import { periodIn } from '../reading/values/periods.ts';
import { answer } from './answer.ts';
import { askBack } from './ask-back.ts';
import type { Finding, Records } from './inquiry.ts';
import { namesOfOwners, ownersOf, Resolver, type Unknown } from './resolve.ts';
import { listText } from './wording.ts';

/** How long a question waits for the sync that it offered. */
const SYNC_WAIT_MS = 30 * 60_000;
const MAX_LEARNED = 500;
const MAX_LEARNED_LENGTH = 120;

interface Parts extends Pick<Records, 'books' | 'store' | 'planner'> {
  conversation: Pick<Conversation, 'messages' | 'say'>;
  /** That of the open bank, and so of the conversation. */
  bankMode: Mode;
  /** Runs work after the answers that are already on their way. */
  inTurn: (work: () => Promise<void>) => unknown;
  onError: (error: unknown) => void;
}

/** Follow-ups need no state here: the last query, and any words that it asked about, are on the last answer's card. */
export class QuestionTalk {
  readonly #parts: Parts;
  /** A question that empty books could not answer. `filled` is set once something has been saved to them. */
  #waiting: { request: Request; at: number; filled: boolean } | undefined;

  /** The merchants and tags that the books had at the last question. */
  #names: string[] = [];

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Deals with a message that leans on the last answer, and gives the question that it comes to. */
  take(text: string, understood: Understanding): Request | undefined {
    const card = this.#lastCard;
    const forgotten = wordsToForget(text);
    const { store, books } = this.#parts;
    if (
      forgotten !== undefined &&
      store.learnedWords.all(books.mode).some(({ words }) => keyOf(words) === keyOf(forgotten))
    ) {
      this.#reply((records) => this.#forget(records, forgotten, card?.query));
      return { type: 'SPENDING' };
    }
    const isForBooks = understood.kind === 'requests' && understood.requests.every(({ type }) => type === 'SPENDING');
    if (!card && isForBooks && onlyRefers(text, localDate(new Date()))) {
      this.#reply(() =>
        Promise.resolve({ text: t`Which transactions do you mean? Name them, as in “groceries last month”.` }),
      );
      return { type: 'SPENDING' };
    }
    return (card && this.#follow(text, understood, card)) ?? this.#takeNamed(text, understood);
  }

  /** "What is Sneha's salary?" is a question for the books only where Sneha has an account in them. */
  #takeNamed(text: string, understood: Understanding): Request | undefined {
    const { store, books, inTurn } = this.#parts;
    const owners = namesOfOwners(
      store.accounts
        .all(books.mode)
        .map(({ owner }) => owner)
        .filter(Boolean),
    );
    const isTalkOfPlan =
      this.#parts.conversation.messages.findLast(({ role }) => role === 'assistant')?.card?.kind === 'planning';
    const learned = store.learnedWords
      .all(books.mode)
      .filter(({ role, terms }) => role === 'subject' && terms.length > 0);
    const own = [
      ...store.edits.categories.all(books.mode).map(({ name }) => name),
      ...learned.map(({ words }) => words),
    ];
    const names = namesToKeep(text, [...own, ...this.#names]);
    if (understood.kind !== 'reply' || isTalkOfPlan || namesToKeep(text, owners).length + names.length === 0)
      return undefined;
    const read = withQuestion(understood, text, localDate(new Date()), { owners, names });
    const requests = read.kind === 'requests' ? read.requests : [];
    for (const request of requests) inTurn(() => this.answer(request));
    return requests.at(-1);
  }

  #follow(text: string, understood: Understanding, card: AnswerCard): Request | undefined {
    const { query, waiting } = card;
    const chosen = waiting && optionMeant(text, waiting);
    const today = localDate(new Date());
    if (waiting && (chosen ?? isFollowUp(text, understood, { today, after: query }, true))) {
      this.#reply((records) => this.#settle(records, query, waiting, chosen?.terms ?? text));
      return { type: 'SPENDING', query };
    }
    const isOwn = card.suggestions.some(({ says, followsUp }) => followsUp && text === says);
    if (!isOwn && !isFollowUp(text, understood, { today, after: query }, false)) return undefined;
    this.#reply((records) => this.#answer(records, read(text, records, { after: query })));
    return { type: 'SPENDING', query: readQuestion(text, { today, after: query }) };
  }

  /** `more` has buttons to add, if the answer is of a kind that a bank's pages could also give. */
  async answer(request: Request, more: Suggestion[] = []): Promise<void> {
    await this.#say(async (records) => {
      const { question, query = { asks: 'breakdown' }, source } = request;
      const accounts = query.accounts ?? (source === undefined ? undefined : [source]);
      const asked =
        question === undefined
          ? await withAside({ ...query, accounts }, records)
          : read(question, records, { hint: query.asks });
      this.#waiting = records.snapshot.rows.length === 0 ? { request, at: Date.now(), filled: false } : undefined;
      return this.#answer(records, asked, /^(?:balance|owed|upcoming|list)$/.test(asked.asks) ? more : []);
    });
  }

  booksSaved(): void {
    if (this.#waiting) this.#waiting.filled = true;
  }

  /** Answers the question that was waiting for a sync. Call it when no task is running, since a sync saves one account at a time. */
  resume(): void {
    const waiting = this.#waiting;
    if (!waiting?.filled) return;
    this.#waiting = undefined;
    if (Date.now() - waiting.at < SYNC_WAIT_MS) this.#parts.inTurn(() => this.answer(waiting.request));
  }

  get #lastCard(): AnswerCard | undefined {
    const { card } = this.#parts.conversation.messages.findLast(({ role }) => role === 'assistant') ?? {};
    return card?.kind === 'answer' ? card : undefined;
  }

  #reply(work: (records: Records) => Promise<Saying>): void {
    this.#parts.inTurn(() => this.#say(work));
  }

  async #say(work: (records: Records) => Promise<Saying>): Promise<void> {
    const unread = (error: unknown): Saying => {
      this.#parts.onError(error);
      return { text: t`I could not read your books, so I have no answer.`, tone: 'error' };
    };
    this.#parts.conversation.say(undefined, await this.#records().then(work).catch(unread));
  }

  /**
   * The books to answer from. If the shown ones are empty, the open bank's are used, since receipts may hold the
   * answer.
   */
  async #records(preferReal = false): Promise<Records> {
    const { books, store, planner, bankMode } = this.#parts;
    const isFilled = books.mode === 'real' ? books.hasReal : (await books.overview(books.mode)).accounts.length > 0;
    const mode = preferReal && books.hasReal ? 'real' : isFilled ? books.mode : bankMode;
    const [snapshot, overview] = [await books.snapshot(mode), await books.overview(mode)];
    const subjects = await Subjects.of(snapshot);
    this.#names = [...subjects.tags, ...subjects.merchants];
    return { books, store, planner, mode, snapshot, overview, subjects, today: localDate(new Date()) };
  }

  async #answer(shown: Records, query: Query, more: Suggestion[] = []): Promise<Saying> {
    const { bankMode } = this.#parts;
    // Practice figures cannot say what someone with books of their own can afford.
    const records = query.asks === 'afford' && shown.mode === 'practice' ? await this.#records(true) : shown;
    const { mode, subjects } = records;
    const resolver = new Resolver(records);
    const inquiry = await resolver.inquiry(query);
    if ('role' in inquiry) return this.#askBack(records, query, inquiry);
    const { text, gap, rows, table, chart, suggestions = [] }: Finding = await answer(inquiry);
    const taught = resolver.recalled.filter(({ role }) => role !== 'account' || inquiry.query.accounts);
    const changes = taught
      .slice(0, 2)
      .map(({ words }) => ({ label: t`Change what “${words}” means`, says: `Forget what “${words}” means` }));
    const passed = [
      ...taught.filter(({ terms }) => terms.length === 0).map(({ words }) => words),
      ...(query.aside ?? []),
    ];
    const meant = taught.filter(({ role, terms }) => role === 'subject' && terms.length > 0);
    const fetching =
      mode === 'practice' || bankMode === 'real'
        ? { label: t`Sync my transactions`, says: 'Sync my transactions', onYes: true as const }
        : { label: t`Connect my bank`, says: 'Connect my bank' };
    return {
      text: phrase(
        text,
        ...meant.map(
          ({ words, terms }) =>
            t`“${words}” is ${listText(terms.map((term) => subjects.nameOf(term)))}, as you told me.`,
        ),
        passed.length > 0 && t`I passed over “${passed.join(', ')}”.`,
        gap,
        gap === '' && t`Sync your transactions, or drop a statement on the Money screen.`,
        mode === 'practice' && t`This is from the practice books, and is not your own money.`,
        mode === 'real' && bankMode !== mode && t`This is from your real books, not the practice bank’s.`,
      ),
      card: {
        kind: 'answer',
        query,
        filter: rows,
        table,
        chart,
        suggestions: [...(gap === undefined ? [] : [fetching]), ...suggestions, ...changes, ...more],
      },
    };
  }

  async #askBack(records: Records, query: Query, unknown: Unknown, lead?: string): Promise<Saying> {
    const { text, waiting } = await askBack(records, unknown);
    const suggestions = waiting.options.map(({ label }) => ({ label, says: label }));
    return { text: phrase(lead, text), card: { kind: 'answer', query, waiting, suggestions } };
  }

  /** Remembers what the words mean, from a button or from what was typed, and answers the question that had them. */
  async #settle(records: Records, query: Query, waiting: UnknownWords, said: Term[] | string): Promise<Saying> {
    const { store, mode } = records;
    const { role, words } = waiting;
    const terms = typeof said === 'string' ? await termsIn(said, role, records) : said;
    if (!terms) return this.#askBack(records, query, { role, words }, t`I could not find that in your books.`);
    if (words.length > MAX_LEARNED_LENGTH)
      return { text: t`That is too long to remember. Please ask again in fewer words.` };
    store.transaction(() => {
      const all = store.learnedWords.all(mode);
      const stale = all.filter(
        (each, at) => (each.role === role && keyOf(each.words) === keyOf(words)) || at <= all.length - MAX_LEARNED,
      );
      for (const { id } of stale) store.learnedWords.remove(mode, id);
      store.learnedWords.add(mode, { role, words, terms });
    });
    return this.#answer(records, query);
  }

  async #forget(records: Records, said: string, query: Query | undefined): Promise<Saying> {
    const { store, mode } = records;
    for (const { id, words } of store.learnedWords.all(mode))
      if (keyOf(words) === keyOf(said)) store.learnedWords.remove(mode, id);
    const unknown = query && (await new Resolver(records).inquiry(query));
    const done = t`I have forgotten what “${said}” means.`;
    return query && unknown && 'role' in unknown ? this.#askBack(records, query, unknown, done) : { text: done };
  }
}

function read(text: string, records: Records, context: Pick<QuestionContext, 'hint' | 'after'>): Query {
  const { today, subjects, snapshot, overview, store, mode } = records;
  const categories = [...snapshot.categories.values()].filter(({ id }) => id.startsWith('own-'));
  const learned = store.learnedWords.all(mode).filter(({ role }) => role === 'subject');
  const own = [...categories.map(({ name }) => name), ...subjects.tags, ...learned.map(({ words }) => words)];
  return readQuestion(text, {
    ...context,
    today,
    owners: namesOfOwners(ownersOf(records)),
    accounts: namesToKeep(
      text,
      overview.accounts.map(({ name }) => name),
    ),
    names: namesToKeep(text, [...own, ...subjects.merchants.filter((name) => name.includes(' '))]),
  });
}

/** A word that a model passed over still counts if the books know it. */
async function withAside({ aside, ...query }: Query, records: Records): Promise<Query> {
  const owners = namesOfOwners(ownersOf(records)).map(keyOf);
  const asked: Query = query;
  for (const word of aside ?? []) {
    if (owners.includes(keyOf(word))) asked.people = [...(asked.people ?? []), word];
    else if (!Array.isArray(await new Resolver(records).subjects(word))) asked.aside = [...(asked.aside ?? []), word];
    else asked.subject = asked.subject === undefined ? word : `${asked.subject} and ${word}`;
  }
  return asked;
}

function optionMeant(text: string, { options }: UnknownWords): UnknownWords['options'][number] | undefined {
  return options.find(({ label }) => keyOf(label) === keyOf(text)) ?? options[readOrdinal(text, options.length) ?? -1];
}

async function termsIn(text: string, role: UnknownWords['role'], records: Records): Promise<Term[] | undefined> {
  if (role === 'time') {
    const period = periodIn(text, records.today);
    return period && [{ kind: 'days', from: period.from, to: period.to }];
  }
  const { subject, people, accounts } = read(text, records, {});
  const said = role === 'subject' ? { subject } : role === 'person' ? { people } : { accounts };
  const found = await new Resolver(records).inquiry({ asks: 'total', ...said });
  if ('role' in found || Object.values(said)[0] === undefined) return undefined;
  if (role === 'subject') return found.named.flatMap(({ terms }) => terms);
  return role === 'person'
    ? found.people.map((name) => ({ kind: 'owner', name }))
    : found.accounts.map(({ id }) => ({ kind: 'account', id }));
}
