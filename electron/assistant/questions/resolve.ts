// Finds each name of a query in the books. It gives either all of them, or the first that it does not know.
import { isDepositOrLoan, type Account, type Transaction } from '../../../shared/books/books.ts';
import { isSpending } from '../../../shared/books/categories.ts';
import { addDays } from '../../../shared/dates.ts';
import { knownBankCalled } from '../../../shared/banks/known-banks.ts';
import {
  isOfRows,
  type LearnedWords,
  type Measure,
  type Query,
  type Role,
  type Term,
} from '../../../shared/books/questions.ts';
import { isDescriptive, isKnownSubject, keyOf } from '../../books/categories/subjects/subject-names.ts';
import { UNSORTED, type RowTest } from '../../books/categories/subjects/subjects.ts';
import { eachInSlices } from '../../books/slices.ts';
import { isCommonWord, isEnglishWord } from '../reading/classifier/common-words.ts';
import { yearBefore } from '../reading/questions/times.ts';
import { isOneEdit, isSlip } from '../reading/spelling.ts';
import { Coverage } from '../records/coverage.ts';
import type { Inquiry, Records, Subject } from './inquiry.ts';
import { hasReceiptFor, isOfPayments } from './paid.ts';
import { listText } from './wording.ts';

/** Words that the books give no meaning to. `near` has what parts of them stand for. */
export interface Unknown {
  role: Role;
  words: string;
  near?: Term[];
}

const MAX_PHRASE_WORDS = 6;
const LEAST_MISSPELT = 5;
/** Narrations are full of shorter codes. */
const LEAST_MENTIONED = 4;
const SPOUSE = /^(?:wife|husband|spouse|partner|wifey|hubby|missus|better half)$/i;
const OPEN_ENDED = /^(since|after|before|until|till|during)\b ?(?:the )?/i;
const ACCOUNT_WORDS = /\b(?:credit|cards?|cc|accounts?|acct?|ac|bank|savings|\d{4})\b|a\/c/gi;
/** A festival's dates hold for one year. */
const OCCASION_DAYS = 366;

export function ownersOf({ overview }: Pick<Records, 'overview'>): string[] {
  return [...new Set(overview.accounts.map(({ owner }) => owner).filter(Boolean))];
}

/** An owner may be called by any one of their names. */
export function namesOfOwners(owners: string[]): string[] {
  return [...new Set(owners.flatMap((owner) => [owner, owner.split(' ')[0] ?? owner]))];
}

export class Resolver {
  /** The words that stood for what the user once said they mean. */
  readonly recalled: LearnedWords[] = [];
  readonly #records: Records;
  readonly #learned: LearnedWords[];
  /** Of the question that is being looked up. */
  #query: Query = { asks: 'total' };

  constructor(records: Records) {
    this.#records = records;
    this.#learned = records.store.learnedWords.all(records.mode);
  }

  async inquiry(asked: Query): Promise<Inquiry | Unknown> {
    const { overview, snapshot } = this.#records;
    const query = this.#dated(asked);
    if ('role' in query) return query;
    this.#query = query;
    const people = this.#people(query.people ?? []);
    if ('role' in people) return people;
    const chosen = this.#accounts(query.accounts ?? []);
    if ('role' in chosen) return chosen;
    const to = query.to === undefined ? undefined : this.#destination(query.to);
    if (to && 'role' in to) return to;
    // A price's "car" and a balance's "PPF" are not looked for among the transactions.
    const hasSubjects = isOfRows(query.asks) || /budget|upcoming|subscriptions|savings/.test(query.asks);
    const named = await this.subjects(hasSubjects ? query.subject : undefined);
    if ('role' in named) return named;
    const except = await this.subjects(hasSubjects ? query.except : undefined);
    if ('role' in except) return except;

    const isTheirs = ({ owner }: Account): boolean => people.length === 0 || people.includes(owner);
    const accounts = (chosen.length > 0 ? chosen : overview.accounts.filter(({ inPlan }) => inPlan)).filter(isTheirs);
    const currency = chosen[0]?.currency ?? overview.currency;
    const ids = new Set(accounts.map(({ id }) => id));
    const rows: Transaction[] = [];
    await eachInSlices(snapshot.rows, (row) => {
      if (ids.has(row.accountId) || (chosen.length > 0 && ids.has(row.appId ?? NaN))) rows.push(row);
    });
    return {
      ...this.#records,
      query,
      named,
      except,
      people,
      accounts,
      to,
      currency,
      rows,
      coverage: new Coverage(accounts),
    };
  }

  async subjects(said: string | undefined): Promise<Subject[] | Unknown> {
    const groups = said?.split(/ and |, /i).filter(Boolean) ?? [];
    const found: Subject[] = [];
    for (let at = 0; at < groups.length; at++) {
      const pair = groups.slice(at, at + 2).join(' and ');
      const isOneName = at + 1 < groups.length && (await this.#lookUp(pair)) !== undefined;
      const subject = await this.#subject(isOneName ? pair : (groups[at] ?? ''));
      if (isOneName) at++;
      if (subject && 'role' in subject) return subject;
      if (subject && !found.some(({ name }) => name === subject.name)) found.push(subject);
    }
    return found;
  }

  #recall(role: Role, words: string): Term[] | undefined {
    const learned = this.#learned.find((each) => each.role === role && keyOf(each.words) === keyOf(words));
    if (learned && !this.recalled.includes(learned)) this.recalled.push(learned);
    return learned?.terms;
  }

  async #lookUp(phrase: string): Promise<Term[] | undefined> {
    const isOwner = namesOfOwners(ownersOf(this.#records)).some((name) => keyOf(name) === keyOf(phrase));
    const told = this.#recall('subject', phrase);
    const terms = told ?? (isOwner ? undefined : await this.#records.subjects.lookUp(phrase));
    // An everyday word that is only a part of a merchant's name, such as "fixed" or "Pune", does not name it.
    const isPart = terms?.every((term) => term.kind === 'merchant' && keyOf(term.name) !== keyOf(phrase));
    return !told && isPart && !isKnownSubject(phrase) && phrase.split(' ').every(isCommonWord) ? undefined : terms;
  }

  /** A word that is one letter from a single known name. An ordinary word is never taken for a slip. */
  async #misspelt(word: string): Promise<Term[] | undefined> {
    if (word.length < LEAST_MISSPELT || isEnglishWord(word)) return undefined;
    const { subjects } = this.#records;
    const typed = word.toLowerCase();
    const near = subjects.spellings.filter((name) =>
      (isCommonWord(word) ? isSlip : isOneEdit)(typed, name.toLowerCase()),
    );
    const meanings = await Promise.all(near.map((name) => subjects.lookUp(name)));
    return new Set(meanings.map((terms) => JSON.stringify(terms))).size === 1 ? meanings[0] : undefined;
  }

  /** The phrase's longest known runs, each of which narrows the others: "groceries at DMart". */
  async #subject(phrase: string): Promise<Subject | Unknown | undefined> {
    const words = phrase.split(' ');
    const parts: { words: string; terms: Term[] }[] = [];
    let isKnown = true;
    for (let from = 0; from < words.length;) {
      let to = Math.min(words.length, from + MAX_PHRASE_WORDS);
      let terms: Term[] | undefined;
      while (to > from && !(terms = await this.#lookUp(words.slice(from, to).join(' ')))) to--;
      const said = words.slice(from, Math.max(to, from + 1)).join(' ');
      from = Math.max(to, from + 1);
      if (words.length > 1 && isDescriptive(said)) continue;
      terms ??= await this.#misspelt(said);
      if (terms?.length) parts.push({ words: said, terms });
      isKnown &&= terms !== undefined;
    }
    const { snapshot } = this.#records;
    // FinPilot's own receipts may know a name that the books do not.
    if (!isKnown && (snapshot.rows.length === 0 || (isOfPayments(this.#query) && hasReceiptFor(this.#records, phrase))))
      return { name: phrase, terms: [], test: () => false, measure: 'spent' };
    if (!isKnown && parts.length === 0 && !words.every(isEnglishWord) && phrase.length >= LEAST_MENTIONED) {
      const mentioned = await this.#subjectOf([[{ kind: 'mention', words: phrase }]]);
      if (mentioned.isFound) return mentioned;
    }
    const unknown: Unknown = { role: 'subject', words: phrase, near: parts.flatMap(({ terms }) => terms) };
    if (!isKnown || (parts.length === 0 && words.every(isDescriptive) && !this.#recall('subject', phrase)))
      return unknown;
    if (parts.length === 0) return undefined;

    const sets = parts.map(({ terms }) => terms);
    const narrowed = await this.#subjectOf(sets);
    if (narrowed.isFound) return narrowed;
    // No rows match. For a merchant the answer is then zero, but a category's rows may just be filed elsewhere.
    const merchants = sets.filter((terms) => terms.every(({ kind }) => kind === 'merchant')).flat();
    if (sets.flat().some(({ kind }) => kind === 'tag') || (sets.length === 1 && this.#isSettled(phrase, sets.flat())))
      return narrowed;
    if (merchants.length === 0) return unknown;
    // "Airtel internet" is Airtel, where "Amazon groceries" is not all of Amazon.
    const named = await this.#subjectOf([merchants]);
    const kinds = sets.flat().flatMap((term) => this.#records.subjects.categoriesOf(term));
    const fits = ({ category }: Transaction): boolean => [...kinds, ...UNSORTED].includes(category);
    return kinds.length === 0 || snapshot.rows.every((row) => !named.test(row) || fits(row)) ? named : unknown;
  }

  #isSettled(phrase: string, terms: Term[]): boolean {
    const isCertain = terms.every((term) => this.#records.subjects.isCertain(term));
    // A loan's interest is in the loan's own records, whether or not its EMIs are in the books.
    const isOfLoan =
      this.#query.measure === 'interest-paid' &&
      terms.some((term) => this.#records.subjects.categoriesOf(term).includes('loans'));
    return (
      isCertain || isOfLoan || this.#recall('subject', phrase) !== undefined || this.#records.snapshot.rows.length === 0
    );
  }

  async #subjectOf(sets: Term[][]): Promise<Subject & { isFound: boolean }> {
    const { subjects, snapshot } = this.#records;
    const tests = sets.map((terms) => terms.map((term) => subjects.testOf(term)));
    const test: RowTest = (row) => tests.every((any) => any.some((each) => each(row)));
    const sums = new Map<Measure, number>();
    await eachInSlices(snapshot.rows, (row) => {
      if (!test(row)) return;
      const { bucket, amountMinor } = row;
      const other =
        row.category === 'reimbursable' && sets.flat().every(({ kind }) => kind === 'merchant') ? 'spent' : 'sent';
      const measure = isSpending(bucket)
        ? 'spent'
        : bucket === 'savings'
          ? 'invested'
          : bucket === 'income'
            ? 'income'
            : other;
      sums.set(measure, (sums.get(measure) ?? 0) + Math.abs(amountMinor));
    });
    const [measure = 'spent'] = [...sums].sort((a, b) => b[1] - a[1])[0] ?? [];
    const names = sets.map((terms) => listText(terms.map((term) => subjects.nameOf(term))));
    return { name: [...new Set(names)].join(' · '), terms: sets.flat(), test, measure, isFound: sums.size > 0 };
  }

  #owner(said: string): string | undefined {
    const owners = ownersOf(this.#records);
    const named = owners.filter((owner) => namesOfOwners([owner]).some((name) => keyOf(name) === keyOf(said)));
    const told = (words: string): string | undefined =>
      this.#recall('person', words)?.flatMap((term) =>
        term.kind === 'owner' && owners.includes(term.name) ? term.name : [],
      )[0];
    const known = named.length === 1 ? named[0] : told(said);
    if (known !== undefined) return known;
    if (said === 'me' && owners.length === 1) return owners[0];
    // In a couple, knowing "me" gives the spouse, and the reverse. Knowing "wife" does not give "husband", since either
    // of them may be asking.
    const spouses = this.#learned.filter(({ role, words }) => role === 'person' && SPOUSE.test(words));
    const other =
      said === 'me'
        ? spouses.length === 1
          ? told(spouses[0]?.words ?? '')
          : undefined
        : SPOUSE.test(said) && spouses.length === 0
          ? told('me')
          : undefined;
    return owners.length === 2 && other !== undefined ? owners.find((owner) => owner !== other) : undefined;
  }

  #people(said: string[]): string[] | Unknown {
    const others = said.filter((words) => words !== 'me');
    const unknown = others.find((words) => this.#owner(words) === undefined);
    if (unknown !== undefined) return { role: 'person', words: unknown };
    const found = others.flatMap((words) => this.#owner(words) ?? []);
    const owners = ownersOf(this.#records);
    if (others.length === said.length || (owners.length === 0 && others.length === 0)) return found;
    const me =
      owners.length === 2 && found.length === 1 ? owners.find((owner) => owner !== found[0]) : this.#owner('me');
    return me === undefined ? { role: 'person', words: 'me' } : [...new Set([me, ...found])];
  }

  #accountsCalled(said: string): Account[] {
    const { overview, snapshot } = this.#records;
    const told = this.#recall('account', said)?.flatMap((term) => (term.kind === 'account' ? term.id : []));
    if (told) return overview.accounts.filter(({ id }) => told.includes(id));
    const exact = overview.accounts.filter(({ name }) => keyOf(name) === keyOf(said));
    const isCard = /\b(?:cards?|cc)\b/i.test(said);
    const isBank = /\b(?:accounts?|savings)\b/i.test(said) || /^banks?$/i.test(said);
    const [number] = /\d{4}/.exec(said) ?? [];
    const rest = said.replace(ACCOUNT_WORDS, ' ').trim().replace(/\s+/g, ' ');
    if (exact.length > 0 && rest !== '') return exact;
    const bank = knownBankCalled(rest) ?? knownBankCalled(said.replace(/ (?:credit )?(?:cards?|accounts?).*/i, ''));
    const spellings = (bank ? [bank.name, bank.title, ...bank.aliases] : [rest]).map(keyOf);
    const detailOf = (id: number): { bank?: string | undefined; number?: string | undefined } =>
      snapshot.book.find(({ account }) => account.id === id)?.account ?? {};
    const ofKind = overview.accounts.filter(
      (account) =>
        (isCard ? account.kind === 'card' : !isBank || account.kind === 'bank') &&
        !isDepositOrLoan(account) &&
        (number === undefined || `${account.name} ${detailOf(account.id).number ?? ''}`.includes(number)),
    );
    const named = ofKind.filter(({ id, name }) =>
      spellings.some((spelling) => keyOf(`${name} ${detailOf(id).bank ?? ''}`).includes(spelling)),
    );
    // "My ICICI card" is the only card, unless that is known to be another bank's.
    const [only, another] = ofKind;
    return named.length === 0 && isCard && only && !another && !detailOf(only.id).bank ? [only] : named;
  }

  #accounts(said: string[]): Account[] | Unknown {
    if (this.#records.overview.accounts.length === 0) return [];
    const unknown = said.find((words) => this.#accountsCalled(words).length === 0);
    if (unknown !== undefined) return { role: 'account', words: unknown };
    return [...new Set(said.flatMap((words) => this.#accountsCalled(words)))];
  }

  #destination(said: string): Account[] | Unknown {
    const isPerson = said === 'me' || SPOUSE.test(said) || this.#owner(said) !== undefined;
    const people = isPerson ? this.#people([said]) : this.#accounts([said]);
    if ('role' in people) return people;
    return this.#records.overview.accounts.filter((account) =>
      people.some((each) => each === account || each === account.owner),
    );
  }

  #dated({ undated, ...query }: Query): Query | Unknown {
    if (undated === undefined) return query;
    const { today } = this.#records;
    const words = undated.replace(OPEN_ENDED, '');
    const [days] = this.#recall('time', words) ?? [];
    if (
      days?.kind !== 'days' ||
      (addDays(days.from, OCCASION_DAYS) < today && !/\d{4}/.test(words) && !this.#isLatest(words))
    )
      return { role: 'time', words };
    const lead = OPEN_ENDED.exec(undated)?.[1]?.toLowerCase();
    const sides: Record<string, { from?: string; to?: string }> = {
      since: { to: today },
      after: { from: addDays(days.to, 1), to: today },
      before: { from: '1970-01-01', to: addDays(days.from, -1) },
      until: { from: '1970-01-01' },
      till: { from: '1970-01-01' },
    };
    const period = { from: days.from, to: days.to, ...sides[lead ?? ''], name: undated };
    if (!query.period) return { ...query, period };
    // "Diwali this year against last" compares two Diwalis, and "Diwali against March" does not.
    if (query.against) return { ...query, period, against: yearBefore(period) };
    if (query.asks === 'compare') return { ...query, period, against: query.period };
    const { from, to } = query.period;
    const inside = [period, yearBefore(period)].find((each) => from <= each.from && each.to <= to);
    return inside
      ? { ...query, period: inside }
      : this.#dated({ ...query, period: undefined, undated: `${undated} ${from.slice(0, 4)}` });
  }

  /** Whether it is the last thing that the user taught, and so is meant however old its days are. */
  #isLatest(words: string): boolean {
    return keyOf(this.#learned.at(-1)?.words ?? '') === keyOf(words);
  }
}
