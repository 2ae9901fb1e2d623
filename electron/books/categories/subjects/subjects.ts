// What the words of a question stand for in one set of books. Nothing here widens: "petrol" is fuel, not all transport.
import { kindsOf } from '../../../../shared/banks/billers.ts';
import type { Transaction } from '../../../../shared/books/books.ts';
import { isBuiltIn, isSpending, type Category } from '../../../../shared/books/categories.ts';
import { categoryInfoText } from '../../../../shared/books/category-words.ts';
import { spokenLanguage, t } from '../../../../shared/language.ts';
import type { Term } from '../../../../shared/books/questions.ts';
import type { BookSnapshot } from '../../ledger/book-snapshot.ts';
import { perSnapshot } from '../../queries/activity.ts';
import { eachInSlices } from '../../slices.ts';
import { merchantNamed } from '../narration/merchants.ts';
import { listOf, wordsOf } from '../narration/phrases.ts';
import { HINTS, isDescriptive, keyOf, KNOWN, KNOWN_WORDS, TOPICS } from './subject-names.ts';

export type RowTest = (row: Transaction) => boolean;

export const UNSORTED: Category[] = ['other', 'people'];
const CERTAIN: Category[] = ['fees', 'cash', 'interest', 'card-bill', 'other', 'lent', 'borrowed', 'reimbursable'];
const LEAST_REPEATS = 3;
/** A shorter start of a name is too often another word. */
const LEAST_PREFIX = 5;

export function marksTest(marks: string): RowTest {
  const words = listOf(marks).map((mark) => mark.replace(/[^\p{L}\p{M}\d]+/gu, '[^\\p{L}\\d]*'));
  const pattern = new RegExp(`(?<![\\p{L}\\d])(?:${words.join('|')})(?!\\p{L})`, 'iu');
  return ({ merchant, description, note = '' }) => pattern.test(`${merchant} / ${description} / ${note}`);
}

export class Subjects {
  readonly merchants: readonly string[];
  readonly tags: readonly string[];
  readonly #snapshot: BookSnapshot;
  /** How many payments each merchant has had of each sum that was saved. */
  readonly #repeats: ReadonlyMap<string, number>;

  private constructor(snapshot: BookSnapshot, merchants: string[], tags: string[], repeats: Map<string, number>) {
    this.#snapshot = snapshot;
    this.merchants = merchants;
    this.tags = tags;
    this.#repeats = repeats;
  }

  static readonly of = perSnapshot(async (snapshot): Promise<Subjects> => {
    const [merchants, tags, repeats] = [new Set<string>(), new Set<string>(), new Map<string, number>()];
    await eachInSlices(snapshot.rows, (row) => {
      merchants.add(row.merchant);
      if (row.person) merchants.add(row.person);
      for (const tag of row.tags ?? []) tags.add(tag);
      if (row.bucket === 'savings') repeats.set(repeatKey(row), (repeats.get(repeatKey(row)) ?? 0) + 1);
    });
    return new Subjects(snapshot, [...merchants], [...tags], repeats);
  });

  /** Every word that names a category or a topic, for a guess at one that is misspelt. */
  get spellings(): string[] {
    const categories = [...this.#snapshot.categories.values()].flatMap(({ id, name }) => [id, name]);
    return [...categories, ...KNOWN_WORDS.filter((word) => KNOWN.has(keyOf(word))), ...this.tags, ...this.merchants];
  }

  /** What the whole phrase names. The user's own categories and tags come first. */
  async lookUp(phrase: string): Promise<Term[] | undefined> {
    const key = keyOf(phrase);
    if (key === '') return undefined;
    const own = this.#snapshot.categories.values().find(({ id, name }) => !isBuiltIn(id) && keyOf(name) === key);
    const tag = this.tags.find((each) => keyOf(each) === key);
    if (own) return [{ kind: 'category', id: own.id }];
    if (tag !== undefined) return [{ kind: 'tag', name: tag }];
    const known = KNOWN.get(key);
    return known ? [known] : (await this.#merchantsCalled(phrase))?.map((name) => ({ kind: 'merchant', name }));
  }

  testOf(term: Term): RowTest {
    switch (term.kind) {
      case 'category':
        return ({ category }) => category === term.id || (term.id === 'card-bill' && category === 'card-spending');
      case 'merchant':
        return ({ merchant, originalMerchant, person }) => [merchant, originalMerchant, person].includes(term.name);
      case 'tag':
        return ({ tags }) => tags?.includes(term.name) === true;
      case 'mention':
        return marksTest(term.words);
      case 'topic':
        return this.#topicTest(term.id);
      default:
        return () => false;
    }
  }

  nameOf(term: Term): string {
    switch (term.kind) {
      case 'category': {
        const category = this.#snapshot.categories.get(term.id);
        return category ? categoryInfoText(category) : '';
      }
      case 'topic': {
        const topic = TOPICS.get(term.id);
        if (!topic) return { needs: t`Needs`, wants: t`Wants` }[term.id] ?? t`Spending`;
        return spokenLanguage() === 'hi' ? topic.hindi : topic.name;
      }
      case 'mention':
        return t`what mentions “${term.words}”`;
      case 'account':
        return this.#snapshot.book.find(({ account }) => account.id === term.id)?.account.name ?? '';
      case 'days':
        return `${term.from} – ${term.to}`;
      default:
        return term.name;
    }
  }

  /** The categories that a term is, or is a part of. */
  categoriesOf(term: Term): Category[] {
    if (term.kind === 'category') return [term.id];
    return term.kind === 'topic' ? ((TOPICS.get(term.id)?.categories ?? []) as Category[]) : [];
  }

  /** Whether books that have nothing for it show that there was none. Daycare may only be filed as something else. */
  isCertain(term: Term): boolean {
    return term.kind === 'category'
      ? !isBuiltIn(term.id) || CERTAIN.includes(term.id)
      : term.kind === 'topic' && TOPICS.get(term.id)?.certain === true;
  }

  /** Whether it is only a part of its categories. */
  isNarrow(term: Term): boolean {
    const topic = term.kind === 'topic' ? TOPICS.get(term.id) : undefined;
    return (topic?.marks ?? topic?.unless) !== undefined;
  }

  /** Where something like "the kid" or "my parents" is likely to be found. Only the user can say that it is. */
  hintFor(phrase: string): { categories: Category[]; test: RowTest } | undefined {
    const [hint] = [phrase, ...phrase.split(' ')].flatMap((words) => HINTS.get(keyOf(words)) ?? []);
    return (
      hint && { categories: hint.categories as Category[], test: hint.marks ? marksTest(hint.marks) : () => false }
    );
  }

  #topicTest(id: string): RowTest {
    const topic = TOPICS.get(id);
    if (!topic) return ({ bucket }) => bucket === id || (id === 'spending' && isSpending(bucket));
    const { categories, marks, unless, repeats, unsorted } = topic;
    const [isMarked, isOther] = [marks, unless].map((list) => (list === undefined ? undefined : marksTest(list)));
    const isBiller = ({ merchant }: Transaction): boolean => kindsOf(merchant)[0] === id;
    const mayBeIn = ({ category }: Transaction): boolean =>
      categories.length === 0 ||
      categories.includes(category) ||
      (isMarked !== undefined && ((unsorted === true && UNSORTED.includes(category)) || !isBuiltIn(category)));
    return (row) =>
      mayBeIn(row) &&
      (!isMarked || isMarked(row) || (row.category === 'utilities' && isBiller(row))) &&
      isOther?.(row) !== true &&
      (!repeats || (this.#repeats.get(repeatKey(row)) ?? 0) >= LEAST_REPEATS);
  }

  async #merchantsCalled(phrase: string): Promise<string[] | undefined> {
    const words = wordsOf(phrase);
    const known = merchantNamed(words) ?? merchantNamed([...words, 'S']);
    const sought = ` ${(known ? wordsOf(known.name) : words).join(' ')} `;
    const [key, found, begun] = [keyOf(phrase), [] as string[], [] as string[]];
    await eachInSlices(this.merchants, (merchant) => {
      const own = wordsOf(merchant);
      const text = ` ${own.join(' ')} `;
      // A brand takes in its own lines, such as Amazon Prime, and no person who shares its name.
      const isIt = known
        ? text === sought || (text.startsWith(sought) && merchantNamed(own) !== undefined)
        : text.includes(sought) && !isDescriptive(phrase);
      if (isIt || keyOf(merchant) === key) found.push(merchant);
      // Some banks cut a name short: "Shree Ga".
      else if (
        own.length > 1 &&
        text.length > LEAST_PREFIX + 2 &&
        sought.startsWith(text.trimEnd()) &&
        own.length === words.length
      )
        begun.push(merchant);
    });
    const all = [...found, ...begun];
    return all.length > 0 ? all : known && [known.name];
  }
}

function repeatKey({ merchant, amountMinor }: Transaction): string {
  return `${String(amountMinor)} ${merchant}`;
}
