// Lets the readers of values take a Hindi sentence's words for the English ones. It says nothing of what is meant.
import { isEnglishWord, isHindiWord, isRole, showsHindi } from '../classifier/common-words.ts';
import { GAP, matchAt, phrases, type Phrases, type Token, type Tokens } from '../phrases.ts';
import { COUNTS, SCALES } from './number-words.ts';
import { asUnclear, numeralAt, resemblesNumber, type Numeral } from './numerals.ts';
import { properNameAt } from './proper-names.ts';
import { fold, isDevanagari } from './spelling.ts';
import glossary from './glossary.json' with { type: 'json' };

/** A word or a phrase of the sentence, as the English tokens that stand for it. */
interface Part {
  role: 'word' | 'number' | 'postposition' | 'joining' | 'other';
  tokens: Tokens;
}

const folded = (list: string): Phrases => phrases(list.replace(/[\p{L}\p{M}]+/gu, fold));
const entriesOf = (table: object, role: Part['role']): { role: Part['role']; english: string; list: Phrases }[] =>
  Object.entries(table).map(([english, list]: [string, string]) => ({ role, english, list: folded(list) }));
const ENTRIES = [
  ...entriesOf(glossary.postpositions, 'postposition'),
  ...entriesOf(glossary.words, 'word'),
  ...entriesOf({ '': glossary.joining }, 'joining'),
];

const TO = folded(glossary.postpositions.to);
const DATE = folded('tareekh|tarik|tarikh|तारीख');
const THEN = folded('to|toh|tab|tabhi|तो|तब|तभी');
const VERB =
  /^(?:pay|send|put|give|buy|sell|transfer|recharge|change|update|add|open|order|break|remove|show|download|block|unblock|renew|cancel|stop|close)$/;
/** A noun phrase does not reach back past these. */
const BOUNDARY =
  /^(?:and|or|then|if|please|now|today|tomorrow|me|him|to|from|for|what|yes|only|all|again|did|dont|because|about)$/;
const LABEL = /^(?:account|card|consumer|number|no|last|this|every|next|ending)$/;

export function isInHindi(tokens: Tokens): boolean {
  const [first, second, third] = tokens.filter(({ kind }) => kind !== 'mark');
  // "Bees" and "500 do" are Hindi by their shape, though they are English words too.
  const isCount = second
    ? first?.kind === 'number' && second.word === 'do' && !third
    : COUNTS.has(fold(first?.text ?? ''));
  const isScale = ({ word }: Token, at: number): boolean =>
    /^(?:sau|haza+r|karod)$/.test(word) || (word === 'lakh' && COUNTS.has(fold(tokens[at - 1]?.text ?? '')));
  // One such word with a capital may be a name.
  const telling = tokens.filter(({ text }) => showsHindi(text));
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

  parts(): Part[] {
    const parts: Part[] = [];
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

  /** Sona, Diya and Das are people where they are paid. */
  #isName(at: number): boolean {
    const [token, next] = [this.#tokens[at], this.#tokens[at + 1]];
    const isPaid = matchAt(this.#folded, at + 1, TO) !== undefined;
    const gloss = this.#entryAt(at)?.english;
    const isAlsoName = gloss === 'gold' || gloss === 'did' || COUNTS.has(this.#folded[at]?.word ?? '');
    if (!isAlsoName) return token?.named === true && isPaid && gloss === undefined;
    const isFullName =
      next?.kind === 'word' && !isHindiWord(next.text) && matchAt(this.#folded, at + 2, TO) !== undefined;
    const isAlone = this.#tokens.length === 1 && gloss === 'did';
    return (
      (isPaid && gloss !== 'gold') ||
      (isPaid && !/[eे]$/.test(token?.text ?? '')) ||
      (isFullName && gloss !== undefined) ||
      isAlone
    );
  }

  /** "Do" is two, and is also "give". Straight after a verb and before a scale it may be either. */
  #numeralAt(at: number): Numeral | undefined {
    const words = this.#folded;
    const isDo = (place: number): boolean => /^(?:do|दो)$/.test(words[place]?.word ?? '');
    const isVerb = (place: number): boolean => VERB.test(this.#entryAt(place)?.english ?? words[place]?.word ?? '');
    const counts = (place: number): boolean =>
      numeralAt(words, place, () => false)?.parts.length !== 1 ||
      /^(?:days|week|month|year|number|time)$/.test(this.#entryAt(place + 1)?.english ?? words[place + 1]?.word ?? '');
    const hasVerbAfter = (place: number): boolean => words.some((_, later) => later > place && isVerb(later));
    const isOther = (place: number, parts: readonly string[]): boolean =>
      this.#isName(place) ||
      (isDo(place) && !counts(place) && (parts.length === 0 || /\d$/.test(parts.at(-1) ?? '') || !hasVerbAfter(place)));
    const numeral = numeralAt(words, at, isOther);
    if (!numeral) return undefined;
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

  #partAt(at: number): [Part, number] {
    const [tokens, token = GAP] = [this.#tokens, this.#tokens[at]];
    const as = (role: Part['role'], english: string, to: number): [Part, number] => [
      { role, tokens: standingFor(english, tokens.slice(at, to)) },
      to,
    ];
    if (this.#isName(at)) return [{ role: 'word', tokens: [{ ...token, named: true }] }, at + 1];
    const name = properNameAt(this.#folded, at);
    if (name && tokens.slice(at, name.to).some(({ text }) => isDevanagari(text))) {
      const [part, to] = as('word', '_', name.to);
      return [
        {
          ...part,
          tokens: part.tokens.map((each) => ({
            ...each,
            word: name.english.toLowerCase(),
            text: name.english,
            glossed: undefined,
          })),
        },
        to,
      ];
    }
    const numeral = this.#numeralAt(at);
    const afterDate = numeral && matchAt(this.#folded, numeral.to, DATE);
    if (numeral && afterDate) return as('number', `${numeral.parts.join('')}th`, afterDate);
    if (numeral?.bare) return [{ role: 'number', tokens: [token] }, at + 1];
    if (numeral) {
      const english = numeral.parts.join(' ').replace(/^0\.5$/, 'half');
      const [part, to] = as('number', numeral.unclear && english !== 'half' ? asUnclear(english) : english, numeral.to);
      return [{ ...part, tokens: part.tokens.map((each) => ({ ...each, text: each.word, before: ' ' })) }, to];
    }
    const entry = this.#entryAt(at);
    // The "do" of "kar do" and "bhej do" only helps the verb, unless a scale follows it.
    const helps = (place: number): boolean =>
      /^(?:do|दो)$/.test(this.#folded[place]?.word ?? '') && !SCALES.has(this.#folded[place + 1]?.word ?? '');
    if (entry?.english === 'do')
      return [{ role: 'other', tokens: [GAP] }, SCALES.has(this.#folded[entry.to]?.word ?? '') ? at + 1 : entry.to];
    if (entry) return as(entry.role, entry.english, entry.to + Number(VERB.test(entry.english) && helps(entry.to)));
    // "Salary aaye to…" has no word for "if".
    const endsCondition =
      matchAt(this.#folded, at, THEN) && at > 1 && /(?:e|ho|hai|[ेएो]|है)$/.test(this.#folded[at - 1]?.word ?? '');
    if (
      (endsCondition &&
        !isEnglishWord(tokens[at - 1]?.text ?? '') &&
        tokens[at - 1]?.named !== true &&
        !tokens[at + 1]?.named) ||
      (endsCondition && showsHindi(tokens[at - 1]?.text ?? ''))
    )
      return as('word', 'if', at + 1);
    if (token.kind !== 'word') return [{ role: token.kind === 'mark' ? 'other' : 'number', tokens: [token] }, at + 1];

    // Any other Hindi word is no value, unless a postposition makes a noun of it.
    const next = this.#entryAt(at + 1);
    const isNoun = next !== undefined && next.role !== 'word' && next.english !== 'not';
    const isForeign =
      isHindiWord(token.text) && (!isEnglishWord(token.text) || showsHindi(token.text) || token.word === 'do');
    if (!isForeign || token.named) return [{ role: 'word', tokens: [token] }, at + 1];
    const isTrade = next?.role === 'joining' && /^(?:val|वाल)/.test(this.#folded[at + 1]?.word ?? '');
    return isNoun || isRole(token.text)
      ? [{ role: 'word', tokens: [{ ...token, ...(isTrade && { named: true }) }] }, at + 1]
      : [{ role: 'other', tokens: [{ ...token, kind: 'gap', word: '' }] }, at + 1];
  }
}

const wordOf = (part: Part | undefined): string => part?.tokens.at(-1)?.word ?? '';

/** "4321 wale card" and "12345 consumer number" put the number first, and "Rahul ke bhai" is not Rahul. */
function withJoinsRead(parts: Part[]): Part[] {
  const read: Part[] = [];
  for (const [at, part] of parts.entries()) {
    const [previous, next] = [read.at(-1), parts[at + 1]];
    const [owner] = previous?.role === 'word' ? previous.tokens.slice(-1) : [];
    const isNumber = previous?.role === 'number' && /^\d{4,}$/.test(wordOf(previous));
    const isLabel =
      wordOf(part) === 'number' &&
      previous?.role === 'word' &&
      read.at(-2)?.role === 'number' &&
      next?.role !== 'number';
    if (isLabel || (wordOf(part) === 'number' && previous?.role === 'number' && wordOf(previous).length === 1)) {
      read.splice(isLabel ? -2 : -1, 2, ...(isLabel ? [previous, part, ...read.slice(-2, -1)] : [part, previous]));
    } else if (part.role !== 'joining') read.push(part);
    else if (
      isNumber &&
      wordOf(next) === 'card' &&
      !wordOf(previous).endsWith('00') &&
      /^(?:[wv]|व)/.test(part.tokens[0]?.text ?? '')
    )
      parts.splice(at + 2, 0, { role: 'word', tokens: standingFor('ending', []) }, ...read.splice(-1));
    else if (isNumber && /^20[1-3]\d$/.test(wordOf(previous)))
      read.splice(-1, 0, { role: 'word', tokens: standingFor('year', []) });
    else if (
      owner &&
      !owner.glossed &&
      /^(?:k|क)/i.test(part.tokens[0]?.text ?? '') &&
      next?.role === 'word' &&
      !/^(?:bill|account|card|recharge|payment|number|balance)$/.test(wordOf(next))
    )
      read.splice(-1, 1, { role: 'word', tokens: [{ ...owner, owns: true }] }, part);
    else read.push(part);
  }
  // A joining word stays in the space before the next, so that a note or a name comes back as it was typed.
  return read.flatMap((part, at) => {
    const [joining] = read[at - 1]?.role === 'joining' ? (read[at - 1]?.tokens ?? []) : [];
    const [first, ...rest] = part.tokens;
    if (part.role === 'joining') return [];
    return joining && first
      ? [{ ...part, tokens: [{ ...first, before: joining.before + joining.text + first.before }, ...rest] }]
      : [part];
  });
}

/** Puts each postposition before its noun, and the last verb first. */
function inEnglishOrder(parts: Part[]): Tokens {
  const ordered: Part[] = [];
  for (const [at, part] of parts.entries()) {
    const isNoun = (place: number): boolean =>
      ordered[place]?.role === 'word' && !VERB.test(wordOf(ordered[place])) && !BOUNDARY.test(wordOf(ordered[place]));
    // In "bijli ka bill savings se", the bill is a phrase of its own.
    const startsPhrase = (place: number): boolean =>
      place < ordered.length &&
      (wordOf(ordered[place - 1]) === 'bill' || /^(?:last|this)$/.test(wordOf(ordered[place])));
    let from = ordered.length;
    if (ordered[from - 1]?.role === 'number')
      for (from--; isNoun(from - 1) && LABEL.test(wordOf(ordered[from - 1]));) from--;
    else
      while (
        (isNoun(from - 1) && !startsPhrase(from)) ||
        (ordered[from - 1]?.role === 'number' && /^(?:days|week|month|year)$/.test(wordOf(ordered[from])))
      )
        from--;
    // "500 nahi, 700" rules a value out. With nothing in its place, "nahi" refuses.
    const isValue = ({ role, tokens }: Part): boolean =>
      role === 'number' || (role === 'word' && !VERB.test(tokens[0]?.word ?? ''));
    const refuses = wordOf(part) === 'not' && !parts.slice(at + 1).some(isValue);
    if (
      wordOf(part) === 'not' &&
      ordered[from - 1]?.role === 'other' &&
      from === ordered.length &&
      ordered[from - 1]?.tokens[0] === GAP
    )
      from = ordered.findLastIndex(({ role }) => role === 'postposition');
    if (part.role !== 'postposition') ordered.push(part);
    else if (wordOf(part) === 'not' && (refuses || from === ordered.length))
      ordered.push({ role: 'other', tokens: standingFor(at === 0 && !refuses ? 'no' : 'dont', part.tokens) });
    else ordered.splice(from, Infinity, part, ...ordered.slice(from), { role: 'other', tokens: [GAP] });
  }
  const verb = ordered.findLast((part) => part.role === 'word' && VERB.test(wordOf(part)));
  const rest = ordered.map((part): Tokens => (part === verb ? [GAP] : part.tokens));
  return verb && verb !== ordered[0] ? [...verb.tokens, GAP, ...rest.flat()] : ordered.flatMap(({ tokens }) => tokens);
}

export function glossed(tokens: Tokens): Tokens {
  return inEnglishOrder(withJoinsRead(new Glosser(tokens).parts()));
}
