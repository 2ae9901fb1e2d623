import { kindNamed } from '../../../../shared/billers.ts';
import { matchAt, type Phrases, phrases, startsAt, type Token } from '../phrases.ts';
import * as banking from '../vocabulary/banking.ts';
import * as english from '../vocabulary/grammar.ts';
import { CURRENCIES, MINOR_UNITS, MONTH, NUMBER_WORDS, SCALES, WEIGHTS } from '../vocabulary/numbers.ts';
import type { Role, Sense } from './terms.ts';

export const ACTIONS =
  phrases(`pay|payment|transfer|send|recharge|topup|clear|settle|deposit|buy|purchase|invest|sell|redeem,
  add|register|save|update|change|edit|check|show|download|block|unblock|order|book|open|close|cancel|stop,
  approve|confirm|continue|repeat|gpay|neft|imps|rtgs|upi|top up`);
const NOUNS = [
  ...[banking.BILL, banking.GOLD, banking.OTHER_GOLD, banking.MONEY, banking.RENT, banking.OWN_ACCOUNT, banking.OWING],
  ...[banking.PAYEE, banking.ANY_FIELD, banking.PLACE, banking.CONSUMER, banking.UNSUPPORTED],
  phrases(`credit|debit|ifsc|code|id|name|bank|list|new|registered|profile|digital|transaction|transactions|statement,
    mini|passbook|history|recent|latest|plan|planning|subscriptions|minimum|total|full|option|details|financial|price`),
];
const SMALL_WORDS = [english.PREPOSITION, english.DETERMINER, english.FRAMING, english.PRONOUN];
const ENGLISH_PARTICLES: [Role, Phrases][] = [
  ['later', english.LATER],
  ['later', english.FREQUENCY],
  ['dont', english.DO_NOT],
  ['if', phrases('if|unless|whenever|maybe')],
  ['complaint', phrases('fail|failed|declined|stuck|refund|status')],
  ['fraud', phrases('fraud|scam|hacked')],
  ['join', phrases('and|then|but')],
  ['reply', phrases('yes|ok|okay|hi|hello|hey|thanks|help, thank you, good morning|evening')],
  ['again', phrases('again')],
  ['all', phrases('all')],
  ['not', phrases('no|not')],
  ['correction', phrases('sorry|actually|instead|wait')],
  ['vague', phrases('about|around|approx')],
  ['ordinal', phrases('second|third|last')],
  ['period', MONTH],
  ['my', phrases('my|our')],
  ['filler', english.FILLER],
];

export function isEnglishNumeral({ kind, word }: Pick<Token, 'kind' | 'word'>): boolean {
  const lists = [NUMBER_WORDS, SCALES, CURRENCIES, MINOR_UNITS, WEIGHTS];
  return kind !== 'word' || lists.some((list) => list.has(word.replace('.', '')));
}

/** The job that an English word does inside a Hindi clause. */
export function roleInEnglish(tokens: Token[], at: number): Sense | undefined {
  const sense = (role: Role, to = at + 1): Sense => {
    const words = tokens.slice(at, to).map(({ word }) => word);
    return { role, word: words.join(' '), to, borrowed: true };
  };
  for (const [role, list] of [...ENGLISH_PARTICLES, ['action', ACTIONS] as const]) {
    const to = matchAt(tokens, at, list);
    if (to !== undefined) return sense(role, to);
  }
  if (kindNamed(tokens[at]?.word ?? '') || NOUNS.some((list) => startsAt(tokens, at, list))) return sense('noun');
  return SMALL_WORDS.some((list) => startsAt(tokens, at, list)) ? sense('english') : undefined;
}
