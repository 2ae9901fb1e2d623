export interface Token {
  /** `code` mixes digits with letters or separators (an IFSC, a date); `handle` has an @; `gap` is already read. */
  kind: 'word' | 'number' | 'code' | 'handle' | 'mark' | 'gap';
  /** As typed. */
  text: string;
  /** Lower case, without apostrophes, and with a misspelt key word put right. */
  word: string;
  /** What was typed between the previous token and this one. */
  before: string;
  /** Its place in the text. */
  start?: number;
  end?: number;
  /** It is written as a name, or is a name that the user has paid. */
  named?: true | undefined;
  /** `word` is the English for a Hindi word. */
  glossed?: true | undefined;
  /** Hindi marks it as the owner of what follows. */
  owns?: true;
}

export const GAP: Token = { kind: 'gap', text: '', word: '', before: ' ' };

export type Tokens = readonly Token[];

/** Token indices; `to` is exclusive. */
export interface TokenSpan {
  from: number;
  to: number;
}

interface Step {
  words: ReadonlySet<string>;
  optional: boolean;
}

/** Phrases by their first word, so that matching costs the same however large the vocabulary grows. */
export type Phrases = ReadonlyMap<string, readonly Step[][]>;

const MAX_GAP = 6;
const MAX_LOOK_BACK = 4;

/**
 * Compiles a comma-separated list of phrases. In a phrase `a|b` is either word, `a?` is optional, `#` is anything that
 * starts with a digit, `...` is up to six tokens of any kind and `$` is the end. The first step cannot be optional.
 */
export function phrases(...lists: string[]): Phrases {
  const index = new Map<string, Step[][]>();
  for (const phrase of lists.flatMap((list) => list.split(','))) {
    const [first, ...rest] = phrase
      .trim()
      .split(/\s+/)
      .map((step) => ({ words: new Set(step.replace(/\?$/, '').split('|')), optional: step.endsWith('?') }));
    for (const word of first?.words ?? []) index.set(word, [...(index.get(word) ?? []), rest]);
  }
  return index;
}

export function phrasesByKey<Key extends string>(lists: Record<Key, string>): Record<Key, Phrases> {
  const rows = Object.entries<string>(lists).map(([key, list]) => [key, phrases(list)]);
  return Object.fromEntries(rows) as Record<Key, Phrases>;
}

function keyOf(token: Token): string {
  return /^\.?\d/.test(token.word) ? '#' : token.word.replace(/^[#$]$/, '');
}

function endOfSteps(tokens: Tokens, at: number, [step, ...rest]: readonly Step[]): number {
  if (!step) return at;
  if (step.words.has('$')) return at >= tokens.length ? at : -1;
  if (step.words.has('...')) {
    for (let next = at; next <= Math.min(at + MAX_GAP, tokens.length); next++) {
      const end = endOfSteps(tokens, next, rest);
      if (end >= 0) return end;
    }
    return -1;
  }
  const token = tokens[at];
  const end = token && step.words.has(keyOf(token)) ? endOfSteps(tokens, at + 1, rest) : -1;
  return end < 0 && step.optional ? endOfSteps(tokens, at, rest) : end;
}

/** Where the longest phrase that starts at `at` ends. */
export function matchAt(tokens: Tokens, at: number, list: Phrases): number | undefined {
  const token = tokens[at];
  const candidates = token && list.get(keyOf(token));
  if (!candidates) return undefined;
  const end = Math.max(...candidates.map((steps) => endOfSteps(tokens, at + 1, steps)));
  return end < 0 ? undefined : end;
}

export function startsAt(tokens: Tokens, at: number, list: Phrases): boolean {
  return matchAt(tokens, at, list) !== undefined;
}

/** Whether a short phrase ends just before `at`. */
export function follows(tokens: Tokens, at: number, list: Phrases): boolean {
  const lead = tokens.slice(Math.max(0, at - MAX_LOOK_BACK), Math.max(0, at));
  return lead.some((_, from) => matchAt(lead, from, list) === lead.length);
}

export function findAll(tokens: Tokens, list: Phrases): TokenSpan[] {
  const spans: TokenSpan[] = [];
  for (let from = 0; from < tokens.length;) {
    const to = matchAt(tokens, from, list);
    if (to !== undefined) spans.push({ from, to });
    from = to ?? from + 1;
  }
  return spans;
}

export function has(tokens: Tokens, list: Phrases): boolean {
  return tokens.some((_, at) => startsAt(tokens, at, list));
}

/** The first index from `at` that is neither punctuation, a gap nor part of one of these phrases. */
export function skip(tokens: Tokens, at: number, ...lists: Phrases[]): number {
  let next = at;
  for (let token = tokens[next]; token; token = tokens[next]) {
    const end = Math.max(next, ...lists.map((list) => matchAt(tokens, next, list) ?? next));
    if (end === next && token.kind !== 'mark' && token.kind !== 'gap') break;
    next = Math.max(end, next + 1);
  }
  return next;
}

export function consistsOf(tokens: Tokens, ...lists: Phrases[]): boolean {
  return skip(tokens, 0, ...lists) >= tokens.length;
}

/** Turns what has been read into gaps, so that it is not read twice and every index stays valid. */
export function without(tokens: Tokens, spans: readonly TokenSpan[]): Tokens {
  const rest = [...tokens];
  for (const { from, to } of spans) rest.fill(GAP, from, to);
  return rest;
}

/** The user's own spelling of these tokens. */
export function typed(tokens: Tokens): string {
  return tokens.map((token, at) => (at > 0 ? token.before : '') + token.text).join('');
}
