// Whom a message about tax speaks of.
import { capitalised } from '../../../../shared/text.ts';
import { consistsOf, matchAt, startsAt, typed, type Phrases, type TokenSpan, type Tokens } from '../phrases.ts';
import { wordsOf } from '../plan/figures.ts';
import * as words from '../vocabulary/tax.ts';

export type Who =
  /** `anyone` is an income that is nobody's in particular. */
  | { kind: 'self' | 'everyone' | 'anyone' }
  | { kind: 'relation'; relation: words.Relation }
  | { kind: 'name'; name: string };

export type Mention = TokenSpan & { who: Who };

export function keyOf(who: Who): string {
  return JSON.stringify(who).toLowerCase();
}

export function isOther(who: Who): boolean {
  return who.kind === 'name' || who.kind === 'relation';
}

/** Whether a name is itself that relation, as "Papa" is. */
export function isCalled(name: string, relation: words.Relation): boolean {
  return consistsOf(wordsOf(name), words.RELATIONS[relation], words.OWNING);
}

/** The longest phrase at each place, of any of the lists. */
export function longest<Key extends string>(tokens: Tokens, lists: Record<Key, Phrases>): (TokenSpan & { key: Key })[] {
  const found: (TokenSpan & { key: Key })[] = [];
  for (let from = 0; from < tokens.length; from++) {
    const [best] = (Object.keys(lists) as Key[])
      .map((key) => ({ key, from, to: matchAt(tokens, from, lists[key]) ?? from }))
      .sort((a, b) => b.to - a.to);
    if (!best || best.to === from) continue;
    found.push(best);
    from = best.to - 1;
  }
  return found;
}

export function withoutPossessive(word: string): string {
  return word.replace(/['’]s$/i, '');
}

/** A name that is not known shows itself by what stands around it: "Priya earns", "Priya's", "regime for Priya". */
function isStranger(tokens: Tokens, at: number): boolean {
  const text = tokens[at]?.text ?? '';
  if ([words.NOT_A_NAME, words.FILLER, words.CITIES].some((list) => startsAt(tokens, at, list))) return false;
  const isCapitalised = /^\p{Lu}\p{Ll}/u.test(text);
  return (
    startsAt(tokens, at + 1, words.AFTER_A_NAME) ||
    (withoutPossessive(text) !== text && !/^(?:that|it|here|there|let|year|how|who)s$/.test(tokens[at]?.word ?? '')) ||
    (isCapitalised && (startsAt(tokens, at - 1, words.BEFORE_A_NAME) || startsAt(tokens, at + 1, words.OF_A_PERSON)))
  );
}

function nameAt(tokens: Tokens, at: number, names: readonly string[]): Mention | undefined {
  if (tokens[at]?.kind !== 'word') return undefined;
  const lengthOf = (name: string): number => {
    const parts = wordsOf(name);
    const differs = parts.findIndex(
      ({ text }, offset) => withoutPossessive(tokens[at + offset]?.text ?? '').toLowerCase() !== text.toLowerCase(),
    );
    return differs < 0 ? parts.length : differs;
  };
  const to = at + Math.max(Number(isStranger(tokens, at)), ...names.map(lengthOf));
  const name = capitalised(withoutPossessive(typed(tokens.slice(at, to))));
  return to > at ? { from: at, to, who: { kind: 'name', name } } : undefined;
}

/** `names` are the people who are known, and `last` is whom the talk was about. */
export function mentionsIn(tokens: Tokens, names: readonly string[], last: Who | undefined): Mention[] {
  const relations = longest(tokens, words.RELATIONS);
  const mentions: Mention[] = [];

  function mentionAt(at: number): Mention | undefined {
    const one = (who: Who): Mention => ({ from: at, to: at + 1, who });
    const next = relations.find(({ from }) => from >= at);
    const opensRelation =
      startsAt(tokens, at, words.OWNING) && consistsOf(tokens.slice(at + 1, next?.from), words.DESCRIBING);
    const isAfterPause = tokens.slice(at, next?.from).some(({ text }) => /^[,.?;]$/.test(text));
    if (next && (next.from === at || (opensRelation && !isAfterPause)))
      return { from: at, to: next.to, who: { kind: 'relation', relation: next.key } };
    if (startsAt(tokens, at, words.SELF)) return one({ kind: 'self' });
    if (startsAt(tokens, at, words.EVERYONE)) return one({ kind: 'everyone' });
    if (!startsAt(tokens, at, words.PRONOUN)) return nameAt(tokens, at, names);
    const earlier = [...(last ? [last] : []), ...mentions.map(({ who }) => who)].findLast(isOther);
    return one(earlier ?? { kind: 'relation', relation: next?.key ?? 'other' });
  }

  for (let at = 0; at < tokens.length; at++) {
    const mention = mentionAt(at);
    if (!mention) continue;
    const previous = mentions.at(-1);
    // "My wife Asha" is one person, and so is "Asha's father".
    const kinds = [previous?.who.kind, mention.who.kind];
    const isSame = previous?.to === at && kinds.includes('name') && kinds.includes('relation');
    if (isSame) mentions.pop();
    const isOfAnother = isSame && mention.who.kind === 'relation';
    mentions.push(isOfAnother ? { ...mention, who: { kind: 'relation', relation: 'other' } } : mention);
    at = mention.to - 1;
  }
  return mentions;
}
