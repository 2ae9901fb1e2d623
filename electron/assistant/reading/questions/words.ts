// A question's words in English, and what is left of them as each part of the query is read.
import { isKnownSubject } from '../../../books/categories/subjects/subject-names.ts';
import { isEnglishWord } from '../classifier/common-words.ts';
import { isInHindi } from '../hindi/glossing.ts';
import general from '../hindi/glossary.json' with { type: 'json' };
import { COUNTS, SCALES } from '../hindi/number-words.ts';
import { properNameAt } from '../hindi/proper-names.ts';
import { fold, isDevanagari } from '../hindi/spelling.ts';
import { consistsOf, findAll, GAP, has, matchAt, phrases, startsAt, without } from '../phrases.ts';
import type { Phrases, TokenSpan, Token, Tokens } from '../phrases.ts';
import { isOneEdit, respell } from '../spelling.ts';
import { tokensAsTyped } from '../tokens.ts';
import { MONTH } from '../vocabulary/numbers.ts';
import { FILLER, MISSPELT, OFTEN_MISSPELT, WHOLE_SUBJECTS } from '../vocabulary/questions.ts';
import own from './hindi.json' with { type: 'json' };

interface Gloss {
  english: string;
  isPostposition: boolean;
  list: Phrases;
}

const folding = (list: string): Phrases => phrases(list.replace(/[\p{L}\p{M}]+/gu, fold));
const entriesOf = (table: object, isPostposition: boolean): Gloss[] =>
  Object.entries(table).map(([english, list]: [string, string]) => ({
    english,
    isPostposition,
    list: folding(list),
  }));
/**
 * The glossary for payments drops the Hindi words that it does not know, and a question may lose none. So its entries
 * are used here one by one, after those that only questions need.
 */
const GLOSSES = [
  ...entriesOf(own.postpositions, true),
  ...entriesOf(own.words, false),
  ...entriesOf(general.words, false),
];
const LEAST_RESPELT = 8;
const COUNTED = /^(?:days|week|month|year)$/;
const OF_A_TIME = /^(?:last|this|next|\d.*|thousand|lakh|crore|hundred|₹|rupees|credit|debit|savings)$/;
const HINDI_ONLY = /\b(?:kitn[aei]|kharch[ae]?|pichh?l[aei]|mahine|aur|sabse|kyun?|kab)\b/i;

const AFTER_SUBJECT = folding('pe|par|ko|mein|पर|पे|को|में, ke|k|के liye|lie|upar|लिए|ऊपर');
const PARTICLE = folding('wala|wale|wali|ji|hi|bhi|वाला|वाले|वाली|जी|ही|भी');
/** Before a postposition these still name no thing. */
const NO_THING =
  /^(?:all|full|each|this|him|i|we|me|total|about|money|amount|order|payment|transactions|time|which|what|where|who|how much|is|was|did|went)$/;

function nameToken(text: string): Token {
  return { ...wordToken(`name:${text}`, text), named: true };
}

function wordToken(word: string, text = word): Token {
  return { kind: /^\d/.test(word) ? 'number' : 'word', word, text, before: ' ' };
}

function glossAt(folded: Tokens, at: number): (Gloss & { to: number }) | undefined {
  const found = GLOSSES.flatMap((gloss) => {
    const to = matchAt(folded, at, gloss.list);
    return to === undefined ? [] : [{ ...gloss, to }];
  });
  return found.sort((a, b) => b.to - a.to)[0];
}

/** Puts a postposition before its noun, its sum or its time. */
function placeBefore(english: Token[], word: string): void {
  let at = Math.max(0, english.length - 1);
  while (at > 0 && OF_A_TIME.test(english[at - 1]?.word ?? '')) at--;
  if (/^(?:19|20)\d\d$/.test(english[at]?.word ?? '') && MONTH.has(english[at - 1]?.word ?? '')) at--;
  if (word === 'except') while (english[at - 1]?.word === 'and' && at > 1) at -= 2;
  const isSum = english.slice(at).some(({ kind }) => kind === 'number') && !COUNTED.test(english.at(-1)?.word ?? '');
  const words = word === 'than' ? ['more', 'than'] : word === 'under' && !isSum ? ['less', 'than'] : [word];
  const isSince = word === 'from' && english.slice(at).some((token) => MONTH.has(token.word));
  english.splice(at, 0, ...(isSince ? ['since'] : words).map((each) => wordToken(each)));
  if (word === 'except') english.push({ ...GAP, kind: 'mark', text: ',', word: ',' });
}

/** The "daal" of "daal pe" is lentils and not "put": what stands before a postposition is never filler. */
function isLostSubject(folded: Tokens, at: number, { english, to }: Gloss & { to: number }): boolean {
  if (to > at + 1 || !startsAt(folded, to, AFTER_SUBJECT) || startsAt(folded, at, PARTICLE)) return false;
  return english === '' || (!NO_THING.test(english) && consistsOf(tokensAsTyped(english), FILLER));
}

function inEnglish(tokens: Tokens): Tokens {
  const folded = tokens.map((token) => (token.kind === 'word' ? { ...token, word: fold(token.text) } : token));
  const english: Token[] = [];
  for (let at = 0; at < tokens.length;) {
    const [token = GAP, word, next] = [tokens[at], folded[at]?.word ?? '', folded[at + 1]?.word ?? ''];
    const name = isDevanagari(token.text) ? properNameAt(folded, at) : undefined;
    const isCounting = SCALES.has(next) || COUNTED.test(glossAt(folded, at + 1)?.english ?? '');
    const count = isCounting ? COUNTS.get(word) : undefined;
    const scale = english.at(-1)?.kind === 'number' ? SCALES.get(word) : undefined;
    const gloss = token.named ? undefined : glossAt(folded, at);
    if (name) english.push(wordToken(name.english.toLowerCase(), name.english));
    else if (count !== undefined || scale) english.push(wordToken(String(count ?? scale)));
    else if (gloss?.isPostposition) placeBefore(english, gloss.english);
    else if (gloss && WHOLE_SUBJECTS.includes(gloss.english)) english.push(nameToken(gloss.english));
    else if (gloss && isLostSubject(folded, at, gloss)) english.push(nameToken(token.text));
    else if (gloss)
      english.push(...(gloss.english.match(/\S+/g) ?? []).map((each) => wordToken(each.toLowerCase(), each)));
    else english.push(token);
    at = name?.to ?? (count === undefined && !scale ? gloss?.to : undefined) ?? at + 1;
  }
  return english;
}

function respelt(word: string): string {
  const [meant, other] = OFTEN_MISSPELT.filter((each) => isOneEdit(word, each));
  const isSlip = meant !== undefined && other === undefined && !meant.startsWith(word) && !word.startsWith(meant);
  return MISSPELT.get(word) ?? (isSlip && !isEnglishWord(word) && !isKnownSubject(word) ? meant : word);
}

/** "Oct-Dec" is a range, where "month-wise" is two words. */
function unhyphenated(_: string, first: string, second: string): string {
  return [first, second].every((word) => MONTH.has(word.toLowerCase())) ? `${first} till ` : `${first} `;
}

function plain(token: Token): Token {
  const said = token.text.replace(/['’]s$/i, '');
  const meant = said.length >= LEAST_RESPELT ? respell(said.toLowerCase()) : said;
  const text = meant !== said.toLowerCase() && isKnownSubject(meant) && !isKnownSubject(said) ? meant : said;
  const word = text === token.text && !/^expense$/i.test(text) ? token.word : text.toLowerCase();
  return { ...token, text, word: respelt(word), named: undefined };
}

/** Makes one word of each name, so that the "First" of "First Cry" asks for nothing. */
function withNames(tokens: Tokens, names: readonly string[]): Tokens {
  const keyOf = (words: Tokens): string => words.map(({ text }) => text.toLowerCase()).join(' ');
  const keys = names.map((name) => tokensAsTyped(name).map(plain)).sort((a, b) => b.length - a.length);
  const joined: Token[] = [];
  for (let at = 0; at < tokens.length;) {
    const name = keys.find((key) => key.length > 0 && keyOf(key) === keyOf(tokens.slice(at, at + key.length)));
    const words = tokens.slice(at, at + (name?.length ?? 1));
    const text = words.map((token) => token.text).join(' ');
    joined.push(...(name ? [nameToken(text)] : words));
    at += words.length;
  }
  return joined;
}

export class Words {
  /** Before anything was taken. */
  readonly all: Tokens;
  #left: Tokens;

  /** `names` are kept whole, and never read as words of the question. */
  constructor(text: string, names: readonly string[] = []) {
    const latin = text
      .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - '०'.charCodeAt(0)))
      .replace(/\bv\/s\b/gi, 'vs')
      .replace(/(?<!\p{L})(\p{L}+)(?:[-–]| [-–] )(?=(\p{L}+))/gu, unhyphenated)
      .replace(
        /\b(?:take|took|taken) out\b(?=.*\b(?:cash|atm)\b)|(?<=\b(?:cash|atm)\b.*)\b(?:take|took|taken) out\b/gi,
        'withdrew',
      );
    const typed = tokensAsTyped(latin.replace(/[?.!।\s]+$/u, ''));
    const tokens = withNames(typed.map(plain), names);
    this.all = this.#left = isInHindi(typed) || HINDI_ONLY.test(text) ? inEnglish(tokens) : tokens;
  }

  /** What has been taken is a gap, so every index is still that of `all`. */
  get left(): Tokens {
    return this.#left;
  }

  has(list: Phrases): boolean {
    return has(this.#left, list);
  }

  /** Whether the question had such words, taken since or not. */
  had(list: Phrases): boolean {
    return has(this.all, list);
  }

  /** Takes every such phrase, and says whether there was one. */
  take(list: Phrases): boolean {
    const spans = findAll(this.#left, list);
    this.drop(...spans);
    return spans.length > 0;
  }

  /** Takes the phrases of the first entry that has any. */
  takeFirst<Key>(table: readonly (readonly [Key, Phrases])[]): Key | undefined {
    return table.find(([, list]) => this.take(list))?.[0];
  }

  /** Whether the name comes after this word, with at most a "my" between them. */
  isAfter(word: string, name: string): boolean {
    return this.all.some(
      (token, at) => token.word === word && this.all.slice(at + 1, at + 3).some(({ text }) => text === name),
    );
  }

  drop(...spans: TokenSpan[]): void {
    this.#left = without(this.#left, spans);
  }

  text({ from, to }: TokenSpan): string {
    return this.all
      .slice(from, to)
      .map(({ text }) => text)
      .join(' ');
  }
}
