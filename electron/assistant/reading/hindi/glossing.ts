// Lets the readers of values take a Hindi sentence's words for the English ones. It says nothing of what is meant.
import { isEnglishWord, isHindiWord, isRole, showsHindi } from '../classifier/common-words.ts';
import { GAP, matchAt, phrases, startsAt, type Phrases, type Token, type Tokens } from '../phrases.ts';
import { MINOR_UNITS, NUMBER_WORDS } from '../vocabulary/numbers.ts';
import { COUNTS, SCALES } from './number-words.ts';
import { asUnclear, numeralAt, resemblesNumber, type HindiNumeral } from './numerals.ts';
import { properNameAt } from './proper-names.ts';
import { fold, isDevanagari } from './spelling.ts';
import { inEnglishOrder, VERB, type SentencePart } from './word-order.ts';
import glossary from './glossary.json' with { type: 'json' };

const folded = (list: string): Phrases => phrases(list.replace(/[\p{L}\p{M}]+/gu, fold));
const entriesOf = (
  table: object,
  role: SentencePart['role'],
): { role: SentencePart['role']; english: string; list: Phrases }[] =>
  Object.entries(table).map(([english, list]: [string, string]) => ({ role, english, list: folded(list) }));
const ENTRIES = [
  ...entriesOf(glossary.postpositions, 'postposition'),
  ...entriesOf(glossary.words, 'word'),
  ...entriesOf({ '': glossary.joining }, 'joining'),
];

const VERBS = ENTRIES.filter(({ english }) => VERB.test(english)).map(({ list }) => list);
const TO = folded(glossary.postpositions.to);
const DATE = folded('tareekh|tarik|tarikh|तारीख');
const THEN = folded('to|toh|tab|tabhi|तो|तब|तभी');
const DO = /^(?:do|दो)$/;

export function isInHindi(tokens: Tokens): boolean {
  const [first, second, third] = tokens.filter(({ kind }) => kind !== 'mark');
  // "Bees" and "500 do" are Hindi by their shape, though they are English words too.
  const isCount = second
    ? first?.kind === 'number' && second.word === 'do' && !third
    : COUNTS.has(fold(first?.text ?? ''));
  const isScale = ({ word }: Token, at: number): boolean =>
    /^(?:sau|haza+r|karod)$/.test(word) || (word === 'lakh' && COUNTS.has(fold(tokens[at - 1]?.text ?? '')));
  const isVerb = ({ text }: Token): boolean =>
    isHindiWord(text) &&
    !isEnglishWord(text) &&
    VERBS.some((list) => startsAt([{ ...GAP, word: fold(text) }], 0, list));
  const isPaise = (at: number): boolean =>
    MINOR_UNITS.has(tokens[at]?.word ?? '') && NUMBER_WORDS.has(tokens[at - 1]?.word ?? '');
  // One such word with a capital may be a name.
  const telling = tokens.filter((token, at) => (showsHindi(token.text) && !isPaise(at)) || isVerb(token));
  const isTold = telling.length > 1 || telling.some(({ text }) => tokens.length === 1 || !/^\p{Lu}\p{Ll}/u.test(text));
  return isCount || isTold || tokens.some((token, at) => isDevanagari(token.text) || isScale(token, at));
}

/** The first of the English tokens keeps what was typed, for a note or a name that must be given back. */
function standingFor(english: string, typed: Tokens): Tokens {
  const text = typed.map((token, at) => (at > 0 ? token.before : '') + token.text).join('');
  return english.split(' ').map((word, at) => ({
    kind: /^[\d.,]+$/.test(word) ? 'number' : /\d/.test(word) ? 'code' : 'word',
    word,
    text: at === 0 ? text : '',
    before: at === 0 ? (typed[0]?.before ?? '') : '',
    glossed: true,
    start: typed[0]?.start ?? 0,
    end: typed.at(-1)?.end ?? 0,
  }));
}

class Glosser {
  readonly #tokens: Tokens;
  /** The same, each with its folded spelling for a word. */
  readonly #folded: Tokens;

  constructor(tokens: Tokens) {
    this.#tokens = tokens;
    this.#folded = tokens.map((token) => (token.kind === 'word' ? { ...token, word: fold(token.text) } : token));
  }

  parts(): SentencePart[] {
    const parts: SentencePart[] = [];
    for (let at = 0; at < this.#tokens.length;) {
      const [part, to] = this.#partAt(at);
      parts.push(part);
      at = to;
    }
    return parts;
  }

  #entryAt(at: number): ((typeof ENTRIES)[number] & { to: number }) | undefined {
    const found = ENTRIES.flatMap((entry) => {
      const to = matchAt(this.#folded, at, entry.list);
      return to === undefined ? [] : [{ ...entry, to }];
    });
    return found.sort((a, b) => b.to - a.to)[0];
  }

  #wordAt(at: number): string {
    return this.#folded[at]?.word ?? '';
  }

  #isVerb(at: number): boolean {
    return VERB.test(this.#entryAt(at)?.english ?? this.#wordAt(at));
  }

  /** Whoever stands before "ko" is paid, be they called Sona, Diya or Das. "Sone ko" is gold. */
  #isName(at: number): boolean {
    const [token, next] = [this.#tokens[at], this.#tokens[at + 1]];
    const isPaid = (place: number): boolean => matchAt(this.#folded, place + 1, TO) !== undefined;
    const gloss = this.#entryAt(at)?.english;
    const isAlsoName = (gloss === 'gold' && !/(?:e|े)$/.test(token?.text ?? '')) || gloss === 'did';
    if (token?.kind !== 'word' || matchAt(this.#folded, at, DATE)) return false;
    if (!isAlsoName) return gloss === undefined && isPaid(at);
    return (
      isPaid(at) ||
      (next?.kind === 'word' && !isHindiWord(next.text) && isPaid(at + 1)) ||
      (gloss === 'did' && this.#tokens.length === 1)
    );
  }

  /** "Do" is two, and is also "give". Straight after a verb and before a scale it may be either. */
  #numeralAt(at: number): HindiNumeral | undefined {
    const words = this.#folded;
    const isDo = (place: number): boolean => DO.test(this.#wordAt(place));
    const isVerb = (place: number): boolean => this.#isVerb(place);
    const counts = (place: number): boolean =>
      numeralAt(words, place, () => false)?.parts.length !== 1 ||
      /^(?:days|week|month|year|number|time)$/.test(this.#entryAt(place + 1)?.english ?? words[place + 1]?.word ?? '');
    const hasVerbAfter = (place: number): boolean => words.some((_, later) => later > place && isVerb(later));
    const isOther = (place: number, parts: readonly string[]): boolean =>
      this.#isName(place) ||
      (isDo(place) && !counts(place) && (parts.length === 0 || /\d$/.test(parts.at(-1) ?? '') || !hasVerbAfter(place)));
    const numeral = numeralAt(words, at, isOther);
    // Alone in a sentence, "saath" is "with".
    if (!numeral || (numeral.to === at + 1 && words.length > 1 && /^(?:sath|साथ)$/.test(this.#wordAt(at))))
      return undefined;
    const afterVerb =
      isDo(at) &&
      at > 0 &&
      (words[at - 1]?.word === 'kar' || (isVerb(at - 1) && !isEnglishWord(this.#tokens[at - 1]?.text ?? '')));
    const endsOpen =
      isDo(numeral.to) && !/\d$/.test(numeral.parts.at(-1) ?? '') && at === 0 && numeral.to === words.length - 1;
    const isOdd = [at - 1, numeral.to].some((place) => !numeral.bare && this.#mayBeNumber(place));
    return { ...numeral, unclear: numeral.unclear || afterVerb || endsOpen || isOdd };
  }

  /** A misspelt number beside an amount would change it. */
  #mayBeNumber(at: number): boolean {
    const [token, word] = [this.#tokens[at], this.#folded[at]];
    const isKnown = !token || token.named === true || isHindiWord(token.text) || isEnglishWord(token.text);
    return !isKnown && word?.kind === 'word' && resemblesNumber(word);
  }

  #standing(role: SentencePart['role'], english: string, from: number, to: number): [SentencePart, number] {
    return [{ role, tokens: standingFor(english, this.#tokens.slice(from, to)) }, to];
  }

  /** A known biller or bank, written in Devanagari. */
  #properNameAt(at: number): [SentencePart, number] | undefined {
    const name = properNameAt(this.#folded, at);
    const typed = this.#tokens.slice(at, name?.to ?? at);
    if (!name || !typed.some(({ text }) => isDevanagari(text))) return undefined;
    const token = {
      ...GAP,
      kind: 'word',
      text: name.english,
      word: name.english.toLowerCase(),
      start: typed[0]?.start,
      end: typed.at(-1)?.end,
    } as const;
    return [{ role: 'word', tokens: [token] }, name.to];
  }

  #numberAt(at: number): [SentencePart, number] | undefined {
    const numeral = this.#numeralAt(at);
    if (!numeral) return undefined;
    const afterDate = matchAt(this.#folded, numeral.to, DATE);
    if (afterDate) return this.#standing('number', `${numeral.parts.join('')}th`, at, afterDate);
    if (numeral.bare) return [{ role: 'number', tokens: this.#tokens.slice(at, at + 1) }, at + 1];
    const said = numeral.parts.join(' ');
    const english = said === '0.5' ? 'half' : numeral.unclear ? asUnclear(said) : said;
    const [{ tokens }, to] = this.#standing('number', english, at, numeral.to);
    return [{ role: 'number', tokens: tokens.map((each) => ({ ...each, text: each.word, before: ' ' })) }, to];
  }

  #glossAt(at: number): [SentencePart, number] | undefined {
    const entry = this.#entryAt(at);
    if (!entry) return undefined;
    const { role, english, to } = entry;
    // The "do" of "kar do" and "bhej do" only helps the verb, unless a scale follows it.
    const isScale = (place: number): boolean => SCALES.has(this.#wordAt(place));
    if (english === 'do' || (english === 'give' && this.#isVerb(at - 1)))
      return [{ role: 'other', tokens: [GAP] }, isScale(to) ? at + 1 : to];
    const isHelped = VERB.test(english) && DO.test(this.#wordAt(to)) && !isScale(to + 1);
    // "200 aur" is 200 more.
    const isMore =
      english === 'and' &&
      this.#tokens[at - 1]?.kind === 'number' &&
      (this.#isVerb(to) || this.#entryAt(to)?.english === 'do');
    return this.#standing(role, isMore ? 'extra' : english, at, to + Number(isHelped));
  }

  /** "Salary aaye to…" has no word for "if". The "to" of "send paise to Priya" is English. */
  #endsCondition(at: number): boolean {
    const [before, after] = [this.#tokens[at - 1], this.#tokens[at + 1]];
    if (at < 2 || !before || !matchAt(this.#folded, at, THEN) || !/(?:e|ho|hai|े|ए|ो|है)$/.test(this.#wordAt(at - 1)))
      return false;
    return (
      !this.#isVerb(0) && !before.named && (showsHindi(before.text) || (!isEnglishWord(before.text) && !after?.named))
    );
  }

  /** Any other Hindi word is no value, unless it stands for a person, or a postposition makes a noun of it. */
  #otherAt(at: number, token: Token): SentencePart {
    // "500 do" gives, where nothing else is the verb.
    if (DO.test(token.word) && !this.#tokens.some((_, place) => this.#isVerb(place)))
      return { role: 'word', tokens: standingFor('give', [token]) };
    if (token.kind !== 'word') return { role: token.kind === 'mark' ? 'other' : 'number', tokens: [token] };
    const next = this.#entryAt(at + 1);
    const isNoun = next !== undefined && next.role !== 'word' && next.english !== 'not';
    const isHindi =
      /^(?:do|saa?th)$/.test(token.word) ||
      (isHindiWord(token.text) && (!isEnglishWord(token.text) || showsHindi(token.text)));
    // "Doodh wala" is someone.
    const isTrade = isHindi && next?.role === 'joining' && /^(?:val|वाल)/.test(this.#wordAt(at + 1));
    if (isHindi && !token.named && !isNoun && !isRole(token.text))
      return { role: 'other', tokens: [{ ...token, kind: 'gap', word: '' }] };
    return { role: 'word', tokens: [isTrade ? { ...token, named: true } : token] };
  }

  #partAt(at: number): [SentencePart, number] {
    const token = this.#tokens[at] ?? GAP;
    const proper = this.#properNameAt(at);
    if (!proper && this.#isName(at)) return [{ role: 'word', tokens: [{ ...token, named: true }] }, at + 1];
    const found = proper ?? this.#numberAt(at) ?? this.#glossAt(at);
    return (
      found ?? (this.#endsCondition(at) ? this.#standing('word', 'if', at, at + 1) : [this.#otherAt(at, token), at + 1])
    );
  }
}

export function glossed(tokens: Tokens): Tokens {
  return inEnglishOrder(new Glosser(tokens).parts());
}
