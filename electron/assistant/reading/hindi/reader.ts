import { billerNamed } from '../../../../shared/billers.ts';
import { has, matchAt, type Phrases, startsAt, type Token } from '../phrases.ts';
import { respell } from '../spelling.ts';
import { MONTH } from '../vocabulary/numbers.ts';
import { ACTIONS, isEnglishNumeral, roleInEnglish } from './english-words.ts';
import { GLOSSARY } from './glossary.ts';
import * as grammar from './grammar.ts';
import { COUNTS } from './number-words.ts';
import { asUnclear, isScale, isUnit, numeralAt, resemblesNumber } from './numerals.ts';
import { properNameAt } from './proper-names.ts';
import { is, type Role, type Sense, type Term } from './terms.ts';
import { IS, type Verb, verbAt, WAS } from './verbs.ts';
import { fold, hindi, isDevanagari, type Word, wordsOf } from './words.ts';

const TRADES = hindi('kaam|काम wali|wale|वाली|वाले bai|बाई?, kaamwali|कामवाली');
const TWO = hindi('do|दो');
const TWO_OR_SOME = hindi('do|दो|टू|kuch|kuchh|कुछ');
const BOTH = hindi('dono|donon');
const KO = hindi('ko|को');
const KA = hindi('ka|ki|ke|का|की|के');
const NAMES_A_PERSON = hindi('ko|ne|ji|को|ने|जी');
const NUMBER = hindi('number|no|नंबर');
const ENDS_STRETCH = hindi('aur|phir|fir|and|और|फिर');
const MAX_STRETCH = 12;

/** Gives each word of one message its job. The longest reading wins, and the earliest listed of equals. */
class Reader {
  readonly #words: Word[];
  /** The same words as the English rules see them. */
  readonly #plain: Token[];
  readonly #isPolite: boolean;
  readonly #hasKo: boolean;
  readonly #isShouted: boolean;
  readonly #terms: Term[] = [];
  readonly #message: string;

  constructor(message: string) {
    const words = wordsOf(message);
    this.#message = message;
    this.#words = words;
    this.#plain = words.map((word) => ({ ...word, word: respell(word.text.toLowerCase().replace(/['’]/g, '')) }));
    this.#isPolite = words.some((_, at) => startsAt(words, at, grammar.PLEASE));
    this.#hasKo = words.some((_, at) => startsAt(words, at, KO));
    this.#isShouted = !/(?<!\p{L})\p{Ll}/u.test(message);
  }

  read(): Term[] {
    for (let at = 0; at < this.#words.length;) {
      const sense = this.#senseAt(at);
      const words = this.#words.slice(at, sense.to);
      const [start, end] = [words[0]?.start ?? 0, words.at(-1)?.end ?? 0];
      const { role, word, verb } = sense;
      // Neither word of "do lakh" shows it alone.
      const countsInHindi = role === 'amount' && COUNTS.has(words[0]?.word ?? '') && isScale(word.split(' ')[1]);
      const isHindi = countsInHindi || (!sense.borrowed && words.some((each, n) => this.#isHindi(each, at + n)));
      const { kind = 'word', before = '' } = words[0] ?? {};
      const text = this.#message.slice(start, end);
      this.#terms.push({ kind, before, text, word, role, start, end, isHindi, ...(verb && { verb }) });
      at = sense.to;
    }
    return this.#terms;
  }

  /** A capital inside a sentence, or a place after "to", makes a name of a word that Hindi has too. */
  #isHindi({ kind, text }: Word, at: number): boolean {
    if (isDevanagari(text) || /^(?:buy|sell) sona$/i.test(`${this.#words[at - 1]?.text ?? ''} ${text}`)) return true;
    // "Doo" and "vee" only fold into Hindi.
    if (/^.(?:ee|oo)$/i.test(text) || isEnglishNumeral({ kind, word: this.#plain[at]?.word ?? '' })) return false;
    if (grammar.ALSO_ENGLISH.has(text.toLowerCase()) || this.#isProper(at)) return false;
    return !/^(?:from|for|payee|named)$/i.test(this.#words[at - 1]?.text ?? '');
  }

  #isProper(at: number): boolean {
    return !this.#isShouted && this.#words[at - 1]?.kind === 'word' && /^\p{Lu}/u.test(this.#words[at]?.text ?? '');
  }

  #senseAt(at: number): Sense {
    const [word, next] = [this.#words[at], this.#words[at + 1]];
    const text = word?.text ?? '';
    const name: Sense = { role: 'name', word: text, to: at + 1, borrowed: true };
    if (/^["'“”‘’]$/.test(text)) return { ...name, role: 'filler' };
    if (word?.kind === 'mark') return /[,.;!?।|:]/.test(text) ? { ...name, role: 'pause' } : name;
    if (/^[A-Z]$/.test(text) && text !== 'I' && /\p{Ll}/u.test(this.#message)) {
      return next?.text === '.' ? { ...name, word: `${text}.`, to: at + 2 } : name;
    }
    const isNamed = startsAt(this.#words, at + 1, NAMES_A_PERSON) || startsAt(this.#words, at + 1, grammar.SURNAME);
    const isAlone = this.#words.length === 1 && !/^(?:सोना|दिया|अभी|सारा)$/.test(text);
    if (grammar.GIVEN_NAME.test(text) && (isNamed || isAlone || (/^Das/.test(text) && this.#isProper(at)))) return name;
    const trade = matchAt(this.#words, at, TRADES);
    if (trade !== undefined) return { ...name, to: trade };

    const senses = [this.#properName(at), this.#numeral(at), ...this.#hindiSenses(at), this.#englishSense(at)];
    const longest = senses.reduce((best, sense) => (sense && sense.to > (best?.to ?? 0) ? sense : best), undefined);
    return longest ?? (word?.kind === 'word' ? name : { ...name, role: 'figure' });
  }

  #properName(at: number): Sense | undefined {
    const name = properNameAt(this.#words, at);
    if (!name) return undefined;
    const borrowed = !this.#words.slice(at, name.to).some(({ text }) => isDevanagari(text));
    if (borrowed && startsAt(this.#plain, at, ACTIONS)) return undefined;
    return { role: billerNamed(name.english) ? 'biller' : 'noun', word: name.english, to: name.to, borrowed };
  }

  #verb(at: number): Sense | undefined {
    const words = this.#words;
    const found = verbAt(words, at, this.#isPolite);
    return found && { role: 'verb', word: '', to: found.to, verb: { act: found.act, mood: found.mood } };
  }

  /** Whether another verb stands between here and the nearest punctuation or "aur", in that direction. */
  #hasVerb(at: number, step: 1 | -1): boolean {
    for (let next = at + step; Math.abs(next - at) < MAX_STRETCH; next += step) {
      if ((this.#words[next]?.kind ?? 'mark') === 'mark' || startsAt(this.#words, next, ENDS_STRETCH)) return false;
      const counts = startsAt(this.#words, next, TWO) && this.#counts(next);
      if (!counts && this.#verb(next)) return true;
    }
    return false;
  }

  /** Whether the "do" at `at` is followed by something that it counts. */
  #counts(at: number): boolean {
    const words = this.#words;
    if (words[at + 1]?.kind !== 'word') return false;
    const { parts = [] } = numeralAt(words, at, (next) => next > at + 1) ?? {};
    const counted = [NUMBER, ...grammar.AFTER_A_TIME.map(([, list]) => list)];
    return parts.length > 1 || counted.some((list) => startsAt(words, at + 1, list));
  }

  /** "Do" is "give" unless it counts something, or ends a number that another verb governs: "paanch sau do bhejo". */
  #gives(at: number, parts: readonly string[]): boolean {
    if (!startsAt(this.#words, at, TWO) || this.#counts(at)) return false;
    return !isScale(parts.at(-1)) || !(this.#hasVerb(at, 1) || startsAt(this.#words, at + 1, KA));
  }

  #numeral(at: number): Sense | undefined {
    const words = this.#words;
    const numeral = numeralAt(words, at, (next, parts) => this.#gives(next, parts));
    if (!numeral) return undefined;
    const { parts, bare, to } = numeral;
    const word = parts.join(' ');
    for (const [unit, list] of parts.some(isUnit) ? [] : grammar.AFTER_A_TIME) {
      const end = matchAt(words, to, list);
      if (end === undefined) continue;
      if (unit === 'times') return word === '1' ? undefined : { role: 'vague', word: '', to: end };
      return unit.includes(' ')
        ? { role: 'later', word: unit, to: end }
        : { role: 'period', word: `${word} ${unit}`, to: end };
    }
    const month = this.#gloss(to)?.word ?? this.#plain[to]?.word ?? '';
    if (Number(word) <= 31 && MONTH.has(month)) return { role: 'period', word: `${word} ${month}`, to: to + 1 };
    if (/^[1-9]$/.test(word) && startsAt(words, to, NUMBER) && !bare)
      return { role: 'ordinal', word: `option ${word}`, to: to + 1 };
    const isOneWord = to === at + 1 && words[at]?.kind === 'word';
    // "Abdul Sattar ko" is a person. Alone, "ek" is "a" and "saath" is "together".
    if (isOneWord && Number(word) > 31 && startsAt(words, to, NAMES_A_PERSON)) return undefined;
    if (isOneWord && (word === '1' || words[at]?.word === fold('saath'))) return { role: 'filler', word: '', to };
    if (numeral.unclear || this.#isInDoubt(at, to, parts)) return { role: 'amount', word: asUnclear(word), to };
    return { role: bare ? 'figure' : 'amount', word, to };
  }

  /** Whether a neighbouring word may belong to the number. */
  #isInDoubt(from: number, to: number, parts: string[]): boolean {
    const words = this.#words;
    const [previous, before, after] = [this.#terms.at(-1), words[from - 1], words[to]];
    // "Bhej do sau" is "send 100" or "send 200", and the count before a lone "hazaar" may be misspelt.
    const mayBeCount = is(previous, 'name') || is(previous, 'figure') || startsAt(words, from - 1, TWO_OR_SOME);
    if (isScale(parts[0]) && mayBeCount) return true;
    if (previous?.role === 'name' && before && resemblesNumber(before) && !this.#isProper(from - 1)) return true;
    const last = parts.at(-1);
    if (isScale(last) && startsAt(words, to, TWO)) return !this.#hasKo || this.#hasVerb(from, -1);
    if (after?.kind !== 'word' || isUnit(last) || !this.#isUnknown(to)) return false;
    const isName = [1, 2, 3].some((ahead) => startsAt(words, to + ahead, KO)) || this.#isProper(to);
    return resemblesNumber(after) ? !this.#isProper(to) : !isName && (isScale(last) || Number(last) < 100);
  }

  #isUnknown(at: number): boolean {
    if (grammar.POSTPOSITIONS.some(([, list]) => startsAt(this.#words, at, list))) return false;
    return ![this.#properName(at), ...this.#hindiSenses(at), this.#englishSense(at)].some(Boolean);
  }

  #gloss(at: number): Sense | undefined {
    let best: Sense | undefined;
    for (const [word, list] of GLOSSARY) {
      const to = matchAt(this.#words, at, list) ?? 0;
      if (to <= (best?.to ?? 0)) continue;
      const token: Token = { kind: 'word', text: word, word, before: '' };
      best = { role: roleInEnglish([token], 0)?.role ?? 'noun', word, to };
    }
    return best;
  }

  #hindiSenses(at: number): (Sense | undefined)[] {
    const words = this.#words;
    const sense = (list: Phrases, role: Role, word: string, verb?: Verb): Sense | undefined => {
      const to = matchAt(words, at, list);
      return to === undefined ? undefined : { role, word, to, ...(verb && { verb }) };
    };
    const last = this.#terms.at(-1);
    const previous = last?.verb?.mood === 'noun' ? 'noun' : (last?.role ?? 'pause');
    const beforeDoing = this.#verb(at + 1)?.verb?.act === 'do';
    const isPay = beforeDoing && previous !== 'figure' && words[at]?.word === fold('pe');
    const takesPostposition = !isPay && !['pause', 'join', 'please', 'reply', 'verb'].includes(previous);
    // "Or" is also how "aur" is typed, as a verb before it or a "dono" or a second payee after it shows.
    const isOr =
      words[at]?.word === 'or' &&
      previous !== 'verb' &&
      !has(words.slice(at, at + 4), /^(?:figure|amount)$/.test(previous) ? KO : BOTH);
    const isI = !takesPostposition && /^(?:main?|me|मैं)$/.test(words[at]?.word ?? '');
    return [
      isPay ? { role: 'action', word: 'pay', to: at + 1 } : undefined,
      isOr ? { role: 'or', word: 'or', to: at + 1 } : undefined,
      isI ? { role: 'filler', word: '', to: at + 1 } : undefined,
      ...(takesPostposition ? grammar.POSTPOSITIONS : []).map(([word, list]) => sense(list, 'postposition', word)),
      ...grammar.PARTICLE_ENTRIES.map(([role, word, list]) => sense(list, role, word)),
      withAuxiliary(words, sense(grammar.HAPPENED, 'verb', '', { act: 'happen', mood: 'past' })),
      withAuxiliary(words, sense(grammar.COMES, 'verb', '', { act: 'be', mood: 'statement' })),
      this.#verb(at),
      sense(grammar.FIND_OUT, 'verb', '', { act: 'show', mood: 'order' }),
      sense(grammar.WANTED, 'verb', '', { act: 'want', mood: 'wish' }),
      sense(IS, 'verb', '', { act: 'be', mood: 'statement' }),
      words[at + 1]?.kind === 'word' && words[at]?.word === 'the'
        ? undefined
        : sense(WAS, 'verb', '', { act: 'be', mood: 'past' }),
      sense(grammar.DEPOSIT, 'action', 'deposit'),
      this.#gloss(at),
    ];
  }

  #englishSense(at: number): Sense | undefined {
    return this.#words[at]?.kind === 'word' ? roleInEnglish(this.#plain, at) : undefined;
  }
}

function withAuxiliary(words: Word[], verb: Sense | undefined): Sense | undefined {
  return verb && { ...verb, to: matchAt(words, verb.to, IS) ?? matchAt(words, verb.to, WAS) ?? verb.to };
}

export function termsOf(message: string): Term[] {
  return new Reader(message).read();
}
