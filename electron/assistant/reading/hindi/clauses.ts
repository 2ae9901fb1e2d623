import { startsAt } from '../phrases.ts';
import * as banking from '../vocabulary/banking.ts';
import { isAmount } from './noun-phrases.ts';
import { includes, is, type Term } from './terms.ts';
import type { Verb } from './verbs.ts';

export interface Clause {
  /** Without the verb, unless the clause is in English. */
  terms: Term[];
  verb?: Verb | undefined;
  /** Where among the terms the verb stood. */
  verbAt: number;
  inEnglish: boolean;
}

function endsClause({ verb }: Term): boolean {
  return verb !== undefined && verb.mood !== 'noun';
}

function isSeparator(term: Term | undefined): boolean {
  return is(term, 'pause') || is(term, 'join');
}

function isEnglishWord(term: Term, at: number, piece: Term[]): boolean {
  if (term.verb && at === piece.length - 1 && isAmount(piece[at - 1])) return false;
  return !term.isHindi && (is(term, 'english') || is(term, 'my') || /^(?:to|is|do|the|me)$/i.test(term.text));
}

/** Whether a stretch between separators is built as English is. It may still hold a Hindi word or two. */
function isEnglish(piece: Term[]): boolean {
  const lead = piece.find(({ role }) => !['filler', 'reply', 'not', 'correction', 'pause', 'join'].includes(role));
  const opens = lead !== undefined && !lead.isHindi && (is(lead, 'action') || is(lead, 'dont') || is(lead, 'english'));
  const isBuiltAsHindi = piece.some((term, at) => {
    if (!term.isHindi) return false;
    if (is(term, 'postposition', 'to')) return true;
    // In "send 500 to Kara" one word is a name, however well it conjugates.
    return endsClause(term) && (term.text.includes(' ') || piece[at - 1]?.text.toLowerCase() !== 'to');
  });
  if (isBuiltAsHindi) return false;
  const hindiWords = piece.filter(({ isHindi }) => isHindi).length;
  return opens
    ? !/^(?:recharge|payment|transfer)$/.test(lead.word) || hindiWords < 2
    : piece.filter(isEnglishWord).length > hindiWords;
}

/** A long English sentence does not turn Hindi for one word. */
function isMostlyEnglish(terms: Term[]): boolean {
  return terms.filter(isEnglishWord).length > 2 * terms.filter(({ isHindi }) => isHindi).length;
}

/** Each piece starts with the separators before it. */
function piecesOf(terms: Term[]): Term[][] {
  const pieces: Term[][] = [];
  terms.forEach((term, at) => {
    const starts = at === 0 || (isSeparator(term) && !isSeparator(terms[at - 1]));
    if (starts) pieces.push([term]);
    else pieces.at(-1)?.push(term);
  });
  return pieces;
}

/** "Jo bill baaki hain" describes; the clause goes on. */
function withoutRelatives(piece: Term[]): Term[] {
  let isOpen = false;
  return piece.filter((term) => {
    const closes = isOpen && endsClause(term) && term.verb?.mood !== 'order';
    isOpen = is(term, 'relative') || (isOpen && !closes);
    return !closes && !is(term, 'relative');
  });
}

/** In "bhejna mushkil hai" and "bharna bhool gaya", the infinitive is what the next verb speaks of, and no order. */
function withInfinitivesAsNouns(piece: Term[]): Term[] {
  return piece.map((term, at) => {
    if (term.verb?.mood !== 'wish' || !/(?:n[ai]|ना|नी)$/i.test(term.text)) return term;
    const next = piece.slice(at + 1).find(endsClause)?.verb;
    const isSpokenOf = is(piece[at + 1], 'name') && next !== undefined && next.mood !== 'order' && next.mood !== 'wish';
    return isSpokenOf ? { ...term, verb: { ...term.verb, mood: 'noun' } } : term;
  });
}

const AFTER_VERB = ['na', 'dont', 'not', 'filler', 'please', 'to'];

/** Cuts a piece after each verb but its last. A "mat" or "kya" straight after a verb is that verb's. */
function cutAtVerbs(piece: Term[]): Term[][] {
  const parts: Term[][] = [];
  const last = piece.findLastIndex(endsClause);
  let from = 0;
  for (let at = 0; at < last; at++) {
    const term = piece[at];
    if (!term || !endsClause(term)) continue;
    const isTag = (next: Term | undefined): boolean =>
      AFTER_VERB.includes(next?.role ?? '') || is(next, 'ask', 'whether');
    const end = at + 1;
    while (isTag(piece[at + 1])) at++;
    // The "hai" of "bhejna nahi hai" is no second verb.
    if (piece[at + 1]?.verb?.act === 'be') continue;
    parts.push(piece.slice(from, at + 1));
    // A "mat" that touches the next verb as well refuses both.
    from = piece[at + 1]?.verb || is(piece[at + 1], 'action') ? end : at + 1;
  }
  return [...parts, piece.slice(from)];
}

function clauseOf(terms: Term[]): Clause {
  const verbAt = terms.findIndex(endsClause);
  const rest = terms.filter((term) => !endsClause(term));
  const [verb, auxiliary] = terms.filter(endsClause).map((term) => term.verb);
  const mood = auxiliary?.mood === 'past' ? 'past' : verb?.mood;
  return {
    terms: rest,
    verb: verb && mood && { ...verb, mood },
    verbAt: verbAt < 0 ? rest.length : verbAt,
    inEnglish: false,
  };
}

/** Whether words with no verb belong to the clause before them, given how the next one is joined on. */
function looksBack(waiting: Term[], next: Term[]): boolean {
  const separators = next.slice(
    0,
    next.findIndex((term) => !isSeparator(term)),
  );
  const isBreak = separators.some((term) => is(term, 'join', 'then') || /^[.।?!]$/.test(term.text));
  return isBreak || (includes(separators, 'join') && !is(waiting[0], 'join'));
}

/** An English note or address may hold any words, so nothing after its label is read as Hindi. */
export function freeTextAt(piece: Term[]): number | undefined {
  const tokens = piece.map((term) => ({ ...term, word: term.text.toLowerCase() }));
  const isAddress = (at: number): boolean =>
    startsAt(tokens, at, banking.PROFILE_FIELDS.address) && !startsAt(tokens, at - 1, banking.PROFILE_FIELDS.email);
  const label = tokens.findIndex(
    (_, at) => startsAt(tokens, at, banking.NOTE) || (isAddress(at) && startsAt(tokens, at + 1, banking.BEFORE_VALUE)),
  );
  return label < 0 ? undefined : label + 1;
}

/** The message's clauses, and where its untouchable end starts, if it has one. */
export function clausesOf(terms: Term[]): { clauses: Clause[]; freeFrom?: number | undefined } {
  if (isMostlyEnglish(terms)) return { clauses: [{ terms, verbAt: 0, inEnglish: true }] };
  const groups: { terms: Term[]; inEnglish: boolean }[] = [];
  let waiting: Term[] = [];
  let freeFrom: number | undefined;
  for (const piece of piecesOf(terms)) {
    const previous = groups.at(-1);
    const hasVerb = piece.some(endsClause);
    const isAfterthought = previous?.inEnglish === false && !hasVerb && !includes(piece, 'action');
    const label = freeTextAt(piece);
    if (isEnglish(piece.slice(0, label)) && !isAfterthought) {
      const all = [...waiting, ...piece];
      waiting = [];
      if (previous?.inEnglish) previous.terms.push(...all);
      else groups.push({ terms: all, inEnglish: true });
      if (label === undefined) continue;
      freeFrom = piece.at(-1)?.end;
      break;
    }
    const parts = cutAtVerbs(withInfinitivesAsNouns(withoutRelatives(piece)));
    if (!parts.flat().some(endsClause)) {
      waiting.push(...parts.flat());
      continue;
    }
    if (previous && waiting.length > 0 && looksBack(waiting, piece)) previous.terms.push(...waiting.splice(0));
    for (const part of parts) groups.push({ terms: [...waiting.splice(0), ...part], inEnglish: false });
  }
  const last = groups.at(-1);
  const asksMore = last && !last.inEnglish && includes(waiting, 'action') && is(waiting[0], 'join');
  if (last && !asksMore) last.terms.push(...waiting);
  else if (waiting.length > 0) groups.push({ terms: waiting, inEnglish: false });
  const clauses = groups.map((group) => (group.inEnglish ? { ...group, verbAt: 0 } : clauseOf(group.terms)));
  return { clauses, freeFrom };
}
