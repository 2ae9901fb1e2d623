import { kindNamed, kindsOf } from '../../../../shared/banks/billers.ts';
import { knownBankCalled } from '../../../../shared/banks/known-banks.ts';
import type { Request } from '../../../../shared/tasks/requests.ts';
import { isBilled } from '../classifier/common-words.ts';
import { findAll, follows, has, startsAt, without, type TokenSpan, type Token, type Tokens } from '../phrases.ts';
import { COUNTED, MONTH } from '../vocabulary/numbers.ts';
import { findCounts } from './amounts.ts';
import { billerName, type BillerName } from './biller-names.ts';
import { findNames, isPossessive, isProperName, nameText, payeeIn } from './names.ts';
import { afterDeterminers, takeLongNumber } from './qualifiers.ts';
import * as banking from '../vocabulary/banking.ts';
import * as grammar from '../vocabulary/grammar.ts';
import { tokenize } from '../tokens.ts';

export interface NamedBill extends Pick<Request, 'payee' | 'connection'> {
  match?: BillerName['match'];
}

const MAX_DESCRIBING_WORDS = 3;

interface Candidate extends BillerName, TokenSpan {}

/** "Ammas phone" and "amma phone" have lost their apostrophe. */
function isRelative(token: Token | undefined): boolean {
  return has(tokenize(token?.text.replace(/s$/i, '') ?? ''), banking.RELATION);
}

/** Splits "shop" from "shop electricity", and "Dad" from "Dad's Airtel". "Home loan" stays whole. */
function ownerLength(name: Tokens): number {
  const [first, ...rest] = name;
  if (has(rest, banking.BUSINESS)) return 0;
  if (isRelative(first) && kindNamed(nameText(rest))) return 1;
  if (isPossessive(first)) return billerName([...name.slice(0, 1)], false).match === 'unknown' ? 1 : 0;
  const kinds = kindsOf(nameText(rest));
  return startsAt(name, 0, banking.PLACE) && !kinds.includes('loan') && !kinds.includes('insurance') ? 1 : 0;
}

function beforeDeterminers(tokens: Tokens, at: number): number {
  let from = at;
  while (follows(tokens, from, grammar.DETERMINER)) from--;
  return from;
}

/** Whether words that are no known biller are plainly given as one: "the society bill", "my tuition", "Acme". */
function isGivenAsBiller(tokens: Tokens, { from, to }: TokenSpan): boolean {
  const isBill = [banking.BILL, banking.PAYMENT, banking.RECHARGE].some(
    (list) => startsAt(tokens, to, list) || startsAt(tokens, to - 1, list),
  );
  if (startsAt(tokens, to, banking.AMOUNT)) return false;
  if (isBill && to - from <= MAX_DESCRIBING_WORDS) return true;
  let start = beforeDeterminers(tokens, from);
  while (tokens[start - 1]?.kind === 'gap') start--;
  const leads = [banking.MONEY_VERB, banking.TO, banking.FOR, banking.OF, banking.FROM, banking.BILL];
  const isPlaced = start === 0 || leads.some((list) => follows(tokens, start, list));
  const isOwn = follows(tokens, from, banking.MY) && to - from <= MAX_DESCRIBING_WORDS;
  return (
    isPlaced &&
    (isOwn ||
      tokens.slice(from, to).some((token) => isProperName(token) || isBilled(token.text)) ||
      has(tokens.slice(from, to), banking.RENT))
  );
}

/** Drops the everyday words around a biller or a kind of bill: "that wretched Airtel thing". */
function trimmed(tokens: Tokens, { from, to }: TokenSpan): TokenSpan {
  const isLoose = (at: number): boolean => {
    const token = tokens[at];
    const tells = [banking.BUSINESS, banking.PLACE, banking.BILL, banking.COMPANY].some((list) =>
      startsAt(tokens, at, list),
    );
    return (
      !!token &&
      !tells &&
      !isProperName(token) &&
      !isPossessive(token) &&
      !isRelative(token) &&
      billerName([token], false).match === 'unknown'
    );
  };
  const places = Array.from({ length: to - from }, (_, at) => from + at);
  const [first, last] = [places.find((at) => !isLoose(at)), places.findLast((at) => !isLoose(at))];
  if (first === undefined || last === undefined || billerName(tokens.slice(from, to), false).match === 'kind')
    return { from, to };
  const { match } = billerName(tokens.slice(first, last + 1), false);
  if (match === 'unknown') return { from, to };
  // "Car insurance" says more than "insurance" does.
  const saysWhich = match !== 'known' && first > from && /insurance|loan/.test(tokens[first]?.word ?? '');
  return { from: saysWhich ? first - 1 : first, to: last + 1 };
}

function choose(tokens: Tokens, candidates: Candidate[]): BillerName | undefined {
  const distinct = (...matches: BillerName['match'][]): Candidate[] => [
    ...new Map(candidates.filter(({ match }) => matches.includes(match)).map((name) => [name.text, name])).values(),
  ];
  const kinds = distinct('kind');
  const recognised = distinct('known', 'likely');
  const [name, ...rivals] = recognised.length > 0 ? recognised : distinct('unknown');
  if (rivals.length > 0 || kinds.length > 1) return undefined;
  const [kind] = kinds;
  if (!name || !kind) return name ?? kind;
  if (
    name.match === 'unknown' &&
    ![banking.TO, banking.OF, banking.FROM].some((list) => follows(tokens, name.from, list))
  )
    return undefined;
  if (name.match !== 'known' || kindsOf(name.text).length === 1) return name;
  // "My broadband bill to Airtel" names one of Airtel's several services.
  const service = tokens.slice(kind.from, kind.to).map((token) => ({ ...token, before: ' ' }));
  return billerName([...tokens.slice(name.from, name.to), ...service], true);
}

/** The biller and the connection in a request whose amount and source have been taken out. */
export function readBill(words: Tokens): NamedBill {
  const number = takeLongNumber(words);
  const tokens = without(number.rest, [
    ...findAll(number.rest, MONTH),
    ...findAll(number.rest, COUNTED),
    ...findCounts(number.rest),
  ]);
  const isBill = has(words, banking.BILL) || has(words, banking.RECHARGE) || number.value !== undefined;
  const connections: string[] = [];
  const candidates: Candidate[] = [];

  for (const span of findNames(tokens).map((name) => trimmed(tokens, name))) {
    let { from, to } = span;
    const owner = ownerLength(tokens.slice(from, to));
    if (owner > 0) connections.push(nameText(tokens.slice(from, (from += owner))));
    if (to - from > 1 && startsAt(tokens, to - 1, banking.PLACE))
      connections.push(nameText(tokens.slice(--to, to + 1)));
    if (from === to) continue;
    const name = billerName(tokens.slice(from, to), isBill);
    const isPlace = startsAt(tokens, from, banking.PLACE) || payeeIn(tokens, { from, to }) !== undefined;
    const afterFor = isPlace && follows(tokens, beforeDeterminers(tokens, from), banking.FOR) && candidates.length > 0;
    if (name.match === 'unknown' && (afterFor || startsAt(tokens, to, banking.CONNECTION))) connections.push(name.text);
    else if (name.match !== 'unknown' || isGivenAsBiller(words, span)) candidates.push({ ...name, from, to });
  }

  const chosen = choose(tokens, candidates);
  const connection = number.value ?? (connections.length === 1 ? connections[0] : undefined);
  return { payee: chosen?.text, match: chosen?.match, connection };
}

/** Which card: the words before "card", or its last digits. Absent for "my credit card". */
export function readCard(words: Tokens): string | undefined {
  const number = takeLongNumber(words);
  const generic = findAll(words, banking.CARD).filter(({ to }) => /card|^cc$|^bill$/.test(words[to - 1]?.word ?? ''));
  const tokens = without(number.rest, [...generic, ...findAll(words, MONTH)]);
  const names = findNames(tokens).filter(
    ({ from, to }) =>
      has(words.slice(from, to), banking.CARD) ||
      startsAt(words, to, banking.CARD) ||
      generic.some((card) => startsAt(words, card.to, banking.OF) && afterDeterminers(words, card.to + 1) === from),
  );
  const isIssuer = (token: Token): boolean =>
    isProperName(token) || has([token], banking.CARD) || knownBankCalled(token.text) !== undefined;
  const issuers = names.map(({ from, to }) => tokens.slice(from, to)).filter((name) => name.some(isIssuer));
  const [only, ...others] = issuers.map((name) => nameText(name.slice(name.findIndex(isIssuer))));
  return number.value ?? (others.length === 0 && kindNamed(only ?? '') !== 'loan' ? only : undefined);
}
