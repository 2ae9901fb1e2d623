// Whom and what a question names. Every word that the rest of the reader has left is here, to be looked up or asked about.
import { knownBankCalled } from '../../../../shared/banks/known-banks.ts';
import type { Query } from '../../../../shared/books/questions.ts';
import { findAll, follows, startsAt, without, type TokenSpan, type Token, type Tokens } from '../phrases.ts';
import { isPause } from '../tokens.ts';
import { billerName } from '../values/biller-names.ts';
import * as vocabulary from '../vocabulary/questions.ts';
import type { Words } from './words.ts';

const MAX_BANK_WORDS = 4;
/** A bank's name before these is that of something else that it sells. */
const OF_A_PRODUCT = /^(?:life|ergo|lombard|prudential|mutual|mf|securities|home|car|personal|loan|emi|emis)$/;

type Parties = Pick<Query, 'subject' | 'except' | 'people' | 'accounts' | 'to'>;
type Known = Partial<Record<'owners' | 'accounts', readonly string[]>> & { after?: Query | undefined };
type Named = TokenSpan & { name: string };

function bankAt(words: Words, from: number): TokenSpan | undefined {
  for (let to = Math.min(words.left.length, from + MAX_BANK_WORDS); to > from; to--) {
    const name = words.left.slice(from, to);
    const text = words.text({ from, to });
    // "Yes", "Union" and "Bob" are banks only with the word.
    const isPlain = /bank|^[a-z]{3,5}$|kotak|canara/i.test(text) && !/^(?:yes|bob|union|bank|my|the)$/i.test(text);
    if (name.every(({ kind }) => kind === 'word') && isPlain && knownBankCalled(text))
      return OF_A_PRODUCT.test(words.left[to]?.word ?? '') ? undefined : { from, to };
  }
  return undefined;
}

function namedAmong({ left }: Words, names: readonly string[] = []): TokenSpan[] {
  const isAmong = (text: string): boolean => names.some((name) => name.toLowerCase() === text.toLowerCase());
  return left.flatMap(({ named, text }, at) => (named && isAmong(text) ? [{ from: at, to: at + 1 }] : []));
}

function takeAccounts(words: Words, names: Known['accounts']): Named[] {
  const found = namedAmong(words, names).map((span) => ({ ...span, name: words.text(span) }));
  words.drop(...found);
  for (let from = 0; from < words.left.length; from++) {
    const bank = bankAt(words, from);
    const [noun] = findAll(words.left, vocabulary.ACCOUNT_NOUN).filter((span) => span.from === (bank?.to ?? from));
    let to = noun?.to ?? bank?.to;
    if (to === undefined || words.all[from - 1]?.word === 'debit') continue;
    const number = words.left[to]?.word === 'ending' ? to + 1 : to;
    if (/^\d{4}$/.test(words.left[number]?.word ?? '')) to = number + 1;
    const name = words.text({ from, to }).replace(/\bending /i, '');
    words.drop({ from, to });
    if (!/^(?:accounts?|acct|acc|ac|a\/c)$/i.test(name)) found.push({ from, to, name });
  }
  return found;
}

function takePeople(words: Words, owners: Known['owners'], isWhose: (span: TokenSpan) => boolean): Named[] {
  const others = [...namedAmong(words, owners), ...findAll(words.left, vocabulary.RELATION)].filter(isWhose);
  // "Me and my wife" names two people, where "show me and…" names nobody.
  const speaker = findAll(words.all, vocabulary.SPEAKER).filter(
    (span) => others.length > 0 || !/\b(?:and|or|vs|versus|than)\b/i.test(words.text(span)),
  );
  const people = others.map((span) => ({ ...span, name: words.text(span) }));
  words.drop(...others);
  if (speaker[0]) words.take(vocabulary.SPEAKER_WORD);
  return [...(speaker[0] ? [{ ...speaker[0], name: 'me' }] : []), ...people];
}

/** A biller goes by its proper name, and "light" is electricity only as a bill. */
function nameOf(group: Tokens): string {
  const said = group.map(({ text }) => text).join(' ');
  const isBill = group.length > 1 && /^bills?$/.test(group.at(-1)?.word ?? '');
  const { text, match } = billerName(isBill ? group.slice(0, -1) : group, false);
  return match === 'known' || (match === 'kind' && isBill && text === 'electricity') ? text : said;
}

/** The words that are left, in groups that "and" joins. */
function subjectIn(left: Tokens, all: Tokens): string | undefined {
  const groups: Token[][] = [[]];
  for (const [at, token] of left.entries()) {
    if (startsAt(all, at, vocabulary.JOINING) || all[at]?.text === ',') groups.push([]);
    else if (token.kind !== 'gap' && token.kind !== 'mark') groups.at(-1)?.push(token);
  }
  const named = groups.filter(({ length }) => length > 0).map(nameOf);
  return named.length > 0 ? [...new Set(named)].join(' and ') : undefined;
}

/** What follows "without", up to a pause or to the next part of the question. */
export function takeExcept(words: Words): string | undefined {
  const parts = findAll(words.left, vocabulary.EXCEPT).flatMap(({ from, to: start }) => {
    const ends = (at: number): boolean =>
      at >= words.left.length ||
      (isPause(words.all[at]) && !words.all.slice(at + 1, at + 4).some(({ word }) => word === 'and')) ||
      startsAt(words.all, at, vocabulary.QUESTION) ||
      (at > start &&
        (startsAt(words.all, at, vocabulary.SPENDING) || /^(?:on|at|in|from)$/.test(words.all[at]?.word ?? '')));
    let to = start;
    while (!ends(to)) to++;
    const filler = findAll(words.left, vocabulary.FILLER);
    // A word that the question has used elsewhere may be what is left out: "without investments".
    const tokens = words.all.slice(start, to).map((token, at) => {
      const isKept = words.left[start + at]?.kind !== 'gap' || startsAt(words.all, start + at, vocabulary.INVESTING);
      const isFiller = filler.some((span) => span.from <= start + at && start + at < span.to);
      return isKept && !isFiller ? token : { ...token, kind: 'gap' as const };
    });
    const subject = subjectIn(tokens, words.all.slice(start, to));
    if (subject !== undefined) words.drop({ from, to });
    return subject ?? [];
  });
  return parts.length > 0 ? parts.join(' and ') : undefined;
}

/** In "spent on a present" the present is the subject. "Her PPF" is the PPF once it is known who she is. */
function takeFiller(words: Words, isOfSomeone: boolean, isFirst: boolean): void {
  const things = findAll(words.left, vocabulary.ALSO_A_THING).filter(({ from }) =>
    follows(words.all, from, vocabulary.SPENT_ON),
  );
  // With no question before it, nothing says who "him" is.
  if (isFirst) things.push(...findAll(words.left, vocabulary.ON_HIM).map(({ to }) => ({ from: to - 1, to })));
  const filler = findAll(words.left, vocabulary.FILLER);
  const isOnly = subjectIn(without(words.left, filler), words.all) === undefined;
  const isThing = ({ from, to }: TokenSpan): boolean => things.some((thing) => from < thing.to && thing.from < to);
  words.drop(...filler.filter((span) => !(isOnly && isThing(span))));
  if (!isOfSomeone) return;
  const owning = findAll(words.left, vocabulary.POSSESSIVE);
  words.drop(
    ...owning.filter(
      ({ from, to }) =>
        words.left[to]?.kind === 'word' || (to < words.all.length && !follows(words.all, from, vocabulary.SPENT_ON)),
    ),
  );
}

/** `moves` is whether the question is of money that was sent, so that "to Sneha" is where it went. */
export function takeParties(words: Words, known: Known, moves: boolean): Omit<Parties, 'except'> {
  // What was spent "on my wife" is not what she spent.
  const isWhose = ({ from, to }: TokenSpan): boolean =>
    !follows(words.all, from, vocabulary.FOR_SOMEONE) ||
    startsAt(words.all, to, vocabulary.ACCOUNT_NOUN) ||
    (words.all[from - 1]?.word === 'for' && !words.had(vocabulary.SPENDING) && !words.had(vocabulary.PURCHASE));
  const people = takePeople(words, known.owners, isWhose);
  const accounts = takeAccounts(words, known.accounts);
  const isGoal = ({ from }: TokenSpan): boolean =>
    moves && (follows(words.all, from, vocabulary.TO_SOMEONE) || follows(words.all, from, vocabulary.SENT_TO));
  const goal = [...people, ...accounts].find(isGoal);
  takeFiller(words, people.length > 0, known.after === undefined);
  const names = (all: Named[]): string[] | undefined => {
    const kept = all.filter((each) => each !== goal).map(({ name }) => name);
    return kept.length > 0 ? [...new Set(kept)] : undefined;
  };
  return {
    subject: subjectIn(words.left, words.all),
    people: names(people),
    accounts: names(accounts),
    to: goal?.name,
  };
}
