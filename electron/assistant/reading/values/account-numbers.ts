import { findAll, follows, has, skip, startsAt, without, type TokenSpan, type Tokens } from '../phrases.ts';
import { readAmount } from './amounts.ts';
import { findNames } from './names.ts';
import { digitsAt, takePurpose, takeSource } from './qualifiers.ts';
import * as banking from '../vocabulary/banking.ts';
import * as grammar from '../vocabulary/grammar.ts';

/** The accounts that a payment gives by number, and the tokens with those words taken out. */
export interface AccountNumbers {
  source?: string | undefined;
  destination?: string | undefined;
  ifsc?: string | undefined;
  /** More than one number is given for where the money goes. */
  inDoubt?: boolean;
  rest: Tokens;
}

interface Numbered extends TokenSpan {
  value: string;
  isSource: boolean;
  /** It could be the amount, unless the request has another. */
  doubtful: boolean;
}

const MAX_ACCOUNT_NAME_WORDS = 4;
const MAX_MENTIONS = 4;
export const MIN_ACCOUNT_DIGITS = 9;
const IFSC = /^[a-z]{4}0[a-z\d]{6}$/;

/** Digits with no currency or scale beside them. */
function numberAt(tokens: Tokens, at: number): ReturnType<typeof digitsAt> {
  const digits = digitsAt(tokens, at);
  if (!digits || !/^\d{4,}$/.test(digits.value)) return undefined;
  return readAmount(tokens.slice(digits.from, digits.to + 2), false).figures.some(
    ({ from, marked }) => from === 0 && marked,
  )
    ? undefined
    : digits;
}

/** "1234 5678 9012" is one number, as a passbook prints it. */
function withGroups(tokens: Tokens, digits: TokenSpan & { value: string }): TokenSpan & { value: string } {
  let { to, value } = digits;
  while (tokens[to - 1]?.text.length === 4 && /^\d{1,4}$/.test(tokens[to]?.text ?? ''))
    value += tokens[to++]?.text ?? '';
  return value.length >= MIN_ACCOUNT_DIGITS ? { ...digits, to, value } : digits;
}

/** "To account 12456", "from my savings account 12345", "Acme Water account 98765". */
function labelled(tokens: Tokens): Numbered[] {
  return findAll(tokens, banking.ACCOUNT_LABEL).flatMap((label) => {
    const first = numberAt(tokens, label.to);
    const digits = first && withGroups(tokens, first);
    if (!digits || follows(tokens, label.from, banking.CONSUMER)) return [];
    let lead = label.from - 1;
    const isNamePart = (at: number): boolean =>
      tokens[at]?.kind === 'word' && !startsAt(tokens, at, grammar.PREPOSITION);
    while (label.from - lead <= MAX_ACCOUNT_NAME_WORDS && isNamePart(lead)) lead--;
    const isSource = startsAt(tokens, lead, banking.FROM);
    const isCertain =
      label.to - label.from > 1 ||
      digits.value.length > 8 ||
      (lead === label.from - 1 && startsAt(tokens, lead, grammar.PREPOSITION));
    return [{ ...digits, from: isSource ? lead : label.from, isSource, doubtful: !isCertain }];
  });
}

/** "From 12345 to 12456". Beside a name, "to 1500" is the end of a range. */
function bare(tokens: Tokens): Numbered[] {
  const leads = [...findAll(tokens, banking.FROM), ...findAll(tokens, banking.TO)];
  const found = leads.flatMap(({ from, to }) => {
    const digits = numberAt(tokens, to);
    if (!digits || /^\d{1,3}000$/.test(digits.value) || follows(tokens, from, banking.UP)) return [];
    const isSource = startsAt(tokens, from, banking.FROM);
    return [{ ...digits, from: isSource ? from : to, isSource, doubtful: digits.value.endsWith('00') }];
  });
  if (found.length === 0) return [];
  const { rest } = readAmount(takePurpose(takeSource(without(tokens, found)).rest).rest, false);
  return findNames(rest).length > 0 ? found.filter(({ isSource }) => isSource) : found;
}

function takeIfsc(tokens: Tokens): Pick<AccountNumbers, 'ifsc' | 'rest'> {
  const [at, ...others] = tokens.flatMap(({ kind, word }, index) => (kind === 'code' && IFSC.test(word) ? index : []));
  if (at === undefined || others.length > 0) return { rest: tokens };
  const label = findAll(tokens, banking.IFSC).find(({ to }) => skip(tokens, to) === at);
  return { ifsc: tokens[at]?.text.toUpperCase(), rest: without(tokens, [{ from: label?.from ?? at, to: at + 1 }]) };
}

/** Two numbers for the same side of a payment give neither. */
export function takeAccountNumbers(words: Tokens): AccountNumbers {
  const upiLabels = findAll(words, banking.UPI_LABEL).filter(({ from }) => follows(words, from, banking.TO));
  const { ifsc, rest: tokens } = takeIfsc(without(words, upiLabels));
  const withLabel = labelled(tokens);
  const all = [...withLabel, ...(has(tokens, banking.RECHARGE) ? [] : bare(without(tokens, withLabel)))];
  if (all.length === 0 || all.length > MAX_MENTIONS) return { ifsc, rest: tokens };
  const { figures, amount } = readAmount(without(tokens, all), false);
  const numbers = figures.length > 0 || amount ? all : all.filter(({ doubtful }) => !doubtful);
  const only = (source: boolean): string | undefined => {
    const [number, another] = new Set(numbers.filter(({ isSource }) => isSource === source).map(({ value }) => value));
    return another === undefined ? number : undefined;
  };
  const inDoubt = new Set(numbers.filter(({ isSource }) => !isSource).map(({ value }) => value)).size > 1;
  return { source: only(true), destination: only(false), inDoubt, ifsc, rest: without(tokens, numbers) };
}
