import { findAll, follows, has, type Span, startsAt, type Tokens } from './phrases.ts';
import * as banking from './vocabulary/banking.ts';

function isNoun(tokens: Tokens, at: number): boolean {
  if (startsAt(tokens, at, banking.NOT_A_PAYMENT)) return true;
  if (follows(tokens, at, banking.BEFORE_NOUN) && !tokens.some(({ kind }) => kind === 'number')) return true;
  const isDescribed = startsAt(tokens, at, banking.PAYMENT) && follows(tokens, at, banking.DESCRIBES_PAYMENT);
  return isDescribed && !has(tokens.slice(Math.max(0, at - 4), at), banking.MAKE);
}

/** The first word that is about moving money and is used as a verb. */
export function verbOf(tokens: Tokens): Span | undefined {
  const verbs = findAll(tokens, banking.MONEY_VERB).filter(({ from }) => !isNoun(tokens, from));
  return verbs[0] ?? (has(tokens, banking.GOLD) ? findAll(tokens, banking.BUY).at(-1) : undefined);
}
