// The values of one payment, from words that are known to ask for it.
import { mobileDigits } from '../../../../shared/tasks/identifiers.ts';
import type { Request } from '../../../../shared/tasks/requests.ts';
import { isUpiId } from '../../../../shared/text/upi-ids.ts';
import type { Meaning } from '../meanings.ts';
import {
  findAll,
  follows,
  has,
  startsAt,
  without,
  phrases,
  skip,
  type Phrases,
  type TokenSpan,
  type Tokens,
} from '../phrases.ts';
import { isPause, tokenize } from '../tokens.ts';
import { MIN_ACCOUNT_DIGITS, takeAccountNumbers, type AccountNumbers } from './account-numbers.ts';
import { findAsBefore, readAmount } from './amounts.ts';
import { billerName } from './biller-names.ts';
import { readBill, readCard } from './bills.ts';
import { findNames, isPossessive, payeeIn } from './names.ts';
import * as qualifiers from './qualifiers.ts';
import { isGold } from './requests.ts';
import * as banking from '../vocabulary/banking.ts';
import * as grammar from '../vocabulary/grammar.ts';

const SHOULD_BE = phrases('should be, make it|that');

interface Recipient extends TokenSpan {
  payee: string;
}

/** The span of each remark that only explains: "because I owe her", ", last month it was 900". */
export function remarksIn(words: Tokens): TokenSpan[] {
  const tokens = without(words, findAsBefore(words));
  const remarks: TokenSpan[] = [];
  for (let from = findAll(tokens, banking.MONEY_VERB)[0]?.to ?? 1; from < tokens.length; from++) {
    const isReason = startsAt(tokens, from, grammar.REASON);
    if (!isReason && !isPause(tokens[from])) continue;
    let to = from + 1;
    while (to < tokens.length && !isPause(tokens[to])) to++;
    const remark = tokens.slice(from, to);
    if (isReason || (has(remark, grammar.REMARK) && !has(remark, grammar.CORRECTION))) remarks.push({ from, to });
    from = to - 1;
  }
  return remarks;
}

/** Those who are named after "to", or else straight after the verb, or else anywhere. */
function recipientsIn(words: Tokens): Recipient[] {
  const tokens = without(words, findAll(words, banking.RENT));
  const named = findNames(tokens).flatMap((span) => {
    // "Amit's HDFC account" is Amit's.
    const isOwner =
      isPossessive(tokens[span.from]) &&
      startsAt(tokens, span.to, banking.ACCOUNT) &&
      !has(tokens.slice(span.from + 1, span.to), banking.RELATION);
    const payee = payeeIn(tokens, isOwner ? { ...span, to: span.from + 1 } : span);
    return payee === undefined ? [] : [{ ...span, payee }];
  });
  const after = (leads: Phrases): Recipient[] =>
    named.filter(({ from }) => {
      let at = from;
      while (
        follows(tokens, at, grammar.DETERMINER) ||
        follows(tokens, at, banking.BEFORE_RECIPIENT) ||
        tokens[at - 1]?.kind === 'gap'
      )
        at--;
      return follows(tokens, at, leads);
    });
  const others = named.filter((name) => !after(banking.FROM).includes(name));
  // "Priya or Rahul" and "Priya, sorry, Rahul" are each in doubt.
  const [first, last] = [others[0], others.at(-1)];
  const between = tokens.slice(first?.to, last?.from);
  if (first !== last && (has(between, grammar.ALTERNATIVE) || has(between, grammar.CORRECTION))) return others;
  // Where "to" leads to something that is no payee, another word is no payee either, unless it is written as a name.
  const leadsElsewhere =
    has(tokens, banking.PRONOUN_PERSON) || findNames(tokens).some(({ from }) => follows(tokens, from, banking.TO));
  const sure = (list: Recipient[]): Recipient[] =>
    list.filter(
      ({ from }) => !leadsElsewhere || tokens[from]?.named === true || follows(tokens, from, banking.MONEY_VERB),
    );
  return (
    [after(banking.TO), sure(after(banking.MONEY_VERB)), after(banking.IN), sure(others)].find(
      (list) => list.length > 0,
    ) ?? []
  );
}

function readTransfer(words: Tokens): Pick<Request, 'payee' | 'note'> {
  const purpose = qualifiers.takePurpose(words);
  const number = qualifiers.takeLongNumber(purpose.rest);
  const note = purpose.value ?? (has(number.rest, banking.RENT) ? 'rent' : undefined);
  const [recipient, ...others] = new Set(recipientsIn(number.rest).map(({ payee }) => payee));
  return { payee: others.length > 0 ? undefined : (recipient ?? number.value), note };
}

/** Whether the money goes to a person or an account, whatever bill it may be for: "pay Rahul for electricity". */
function goesToPerson(words: Tokens, meaning: Meaning): boolean {
  const tokens = qualifiers.takePurpose(qualifiers.takeLongNumber(words).rest).rest;
  const [recipient] = recipientsIn(tokens);
  if (has(words, banking.CONSUMER)) return false;
  if (!recipient)
    return (
      meaning === 'transfer' &&
      !has(tokens, banking.CARD) &&
      !/known|kind/.test(readBill(tokens).match?.replace('unknown', '') ?? '')
    );
  const name = tokens.slice(recipient.from, recipient.to);
  if (startsAt(name, 0, banking.OWN_ACCOUNT))
    return !has(name, banking.CARD) && !startsAt(tokens, recipient.to, banking.BILL);
  const isBiller =
    billerName(name, false).match !== 'unknown' ||
    has(name, banking.CARD) ||
    startsAt(tokens, recipient.to, banking.CARD);
  if (isBiller || (has(name.slice(1), banking.BUSINESS) && has(tokens, banking.PAY))) return false;
  if (has(tokens, banking.BILL) || has(tokens, banking.RECHARGE))
    return meaning === 'transfer' && has(tokens, banking.TO) && !has(tokens, banking.PAY);
  // "Pay my Netflix" is a bill; "pay Rahul" and "pay my landlord" are not.
  return (
    meaning === 'transfer' ||
    has(name, banking.RELATION) ||
    (!follows(tokens, recipient.from, grammar.DEFINITE) &&
      !/known|kind/.test(readBill(tokens).match?.replace('unknown', '') ?? ''))
  );
}

/** "Send 3,000 to Rahul. Sorry, it should be 3,500." */
function withoutCorrected(tokens: Tokens): Tokens {
  const [old, next, another] = readAmount(tokens, false).figures;
  if (!old || !next || another) return tokens;
  const correction = [grammar.CORRECTION, SHOULD_BE]
    .flatMap((list) => findAll(tokens, list))
    .filter(({ from }) => from >= old.to && from < next.from);
  const isJustBefore = correction.some(({ to }) => skip(tokens, to) === next.from);
  return isJustBefore
    ? without(tokens, [old, { from: Math.min(...correction.map(({ from }) => from)), to: next.from }])
    : tokens;
}

function readParties(meaning: Meaning, numbers: AccountNumbers): Request {
  const gold = meaning === 'buy-gold' ? 'GOLD_BUY' : meaning === 'sell-gold' ? 'GOLD_SELL' : undefined;
  const { value: source, rest: tokens } =
    gold === 'GOLD_SELL' ? { rest: numbers.rest } : qualifiers.takeSource(numbers.rest);
  const reading = readAmount(without(tokens, remarksIn(tokens)), gold !== undefined);
  // A figure in a remark is never the amount, but it does cast doubt on another.
  const amount = readAmount(tokens, gold !== undefined).figures.length > 1 ? undefined : reading.amount;
  if (gold) return { type: gold, amount, source };

  const { rest } = reading;
  if (numbers.ifsc !== undefined || goesToPerson(rest, meaning)) {
    const transfer = has(rest, banking.BETWEEN) ? {} : readTransfer(rest);
    const sum = amount?.kind === 'exact' || amount?.kind === 'as-before' ? amount : undefined;
    return { type: 'TRANSFER', payee: transfer.payee, amount: sum, source, note: transfer.note };
  }
  const { payee, connection, match } = readBill(rest);
  const isCard = has(rest, banking.CARD)
    ? !has(rest, banking.OTHER_CARD)
    : meaning === 'pay-card' && match !== 'known' && match !== 'kind';
  if (isCard && !has(rest, banking.RECHARGE)) return { type: 'CARD_PAY', payee: readCard(rest), amount, source };
  const kind = has(rest, banking.RECHARGE) && mobileDigits(connection ?? '') ? 'mobile' : undefined;
  return {
    type: 'BILL_PAY',
    payee:
      has(rest, banking.RENT) && /^(?:(?:house|home|flat|room|apartment) )?(?:rent)?$/i.test(payee ?? '')
        ? 'rent'
        : (payee ?? kind),
    connection,
    amount,
    source,
  };
}

function withDestination(request: Request, { destination, inDoubt, ifsc }: AccountNumbers): Request {
  const { type, payee, connection } = request;
  if (type === 'BILL_PAY') return { ...request, connection: destination ?? connection };
  if (type === 'CARD_PAY') return { ...request, payee: destination ?? payee };
  if (type !== 'TRANSFER') return request;
  // The name alone would be paid at the account that the bank has saved, which may be neither.
  if (inDoubt) return { ...request, payee: undefined };
  const isOwn = payee !== undefined && startsAt(tokenize(payee), 0, banking.OWN_ACCOUNT);
  // With no name and no IFSC, the number is all there is to look for in the bank's list.
  if (ifsc === undefined && (payee === undefined || isOwn)) return { ...request, payee: destination ?? payee };
  return { ...request, accountNumber: destination, ifsc };
}

/** A note runs to the end of its sentence, but not over an account that follows it: "note dinner, account 123456789012". */
function withNoteLast(tokens: Tokens): Tokens {
  const [label] = findAll(tokens, banking.NOTE);
  const end = tokens.findIndex(
    (token, at) =>
      label !== undefined && at > label.to && isPause(token) && startsAt(tokens, at + 1, banking.ACCOUNT_LABEL),
  );
  if (!label || end < 0) return tokens;
  const { destination = '' } = takeAccountNumbers(tokens.slice(end));
  return destination.length < MIN_ACCOUNT_DIGITS
    ? tokens
    : [...tokens.slice(0, label.from), ...tokens.slice(end), ...tokens.slice(label.from, end)];
}

/** The one UPI id that the money is to go to. */
function upiIdAmong(tokens: Tokens): string | undefined {
  const ids = tokens.filter(({ text }, at) => isUpiId(text) && !follows(tokens, at, banking.FROM));
  const [id, another] = new Set(ids.map(({ word }) => word));
  return another === undefined ? id : undefined;
}

/** An id says where the money goes, whatever name stands beside it. */
function toUpiId({ amount, source, note }: Request, payee: string, { destination }: AccountNumbers): Request {
  const sum = amount?.kind === 'exact' || amount?.kind === 'as-before' ? amount : undefined;
  return { type: 'TRANSFER', payee, amount: sum, source, note, accountNumber: destination };
}

/** The payee settles whether it is a bill, a card or a transfer. Where there is none, the meaning does. */
export function readPayment(clause: Tokens, meaning: Meaning): Request {
  const note = qualifiers.takeLabelledNote(withNoteLast(without(clause, findAll(clause, grammar.LEAD_IN))));
  const numbers = takeAccountNumbers(withoutCorrected(qualifiers.withoutExclusions(note.rest)));
  const request = readParties(meaning, numbers);
  const id =
    numbers.ifsc === undefined && !isGold(request) ? upiIdAmong(qualifiers.takeSource(numbers.rest).rest) : undefined;
  if (id !== undefined)
    return toUpiId(
      { ...request, note: note.value ?? request.note, source: numbers.source ?? request.source },
      id,
      numbers,
    );
  // "Pay 800 on 9876501234" names a person and their number.
  const number =
    request.type === 'TRANSFER' && request.payee !== undefined
      ? qualifiers.takeLongNumber(readAmount(qualifiers.takeSource(numbers.rest).rest, false).rest).value
      : undefined;
  const destination = numbers.destination ?? (number === request.payee ? undefined : number);
  const noted = request.type === 'TRANSFER' ? { note: note.value ?? request.note } : {};
  return withDestination(
    { ...request, ...noted, source: numbers.source ?? request.source },
    { ...numbers, destination },
  );
}
