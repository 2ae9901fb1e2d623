import { kindNamed } from '../../../shared/billers.ts';
import { mobileDigits } from '../../../shared/identifiers.ts';
import type { Request } from '../../../shared/requests.ts';
import { takeAccountNumbers, type AccountNumbers } from './account-numbers.ts';
import { type AmountReading, findAsBefore, readAmount } from './amounts.ts';
import { billerName } from './biller-names.ts';
import { readBill, readCard } from './bills.ts';
import { accountName, endOfName, findNames, isPossessive, personName } from './names.ts';
import { findAll, follows, has, matchAt, type Span, startsAt, type Tokens, without } from './phrases.ts';
import * as qualifiers from './qualifiers.ts';
import { isPause, tokenize } from './tokens.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';
import { VAGUE_BEFORE } from './vocabulary/numbers.ts';

/** The span of each remark that only explains: "because I owe her", ", last month it was 900". */
export function remarksIn(words: Tokens, verb: Span): Span[] {
  const tokens = without(words, findAsBefore(words));
  const remarks: Span[] = [];
  for (let from = verb.to; from < tokens.length; from++) {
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

/** The names that stand where a recipient would: after "to", or straight after the verb. */
function recipientsIn(tokens: Tokens, verb: Span): Span[] {
  const nameAt = (at: number): Span[] => {
    let start = at;
    while (tokens[start]?.kind === 'gap' || startsAt(tokens, start, banking.BEFORE_RECIPIENT)) start++;
    const from = qualifiers.afterDeterminers(tokens, start);
    const to = endOfName(tokens, from);
    return to > from ? [{ from, to }] : [];
  };
  const afterTo = findAll(tokens, banking.TO).flatMap(({ from, to }) => (from >= verb.to - 1 ? nameAt(to) : []));
  if (afterTo.length > 0) return afterTo;
  const ownAccount = findAll(tokens, banking.IN)
    .flatMap(({ to }) => nameAt(to))
    .filter(({ from, to }) => startsAt(tokens, from, banking.OWN_ACCOUNT) || startsAt(tokens, to, banking.ACCOUNT));
  const direct = nameAt(verb.to);
  return direct.length > 0 ? direct : ownAccount;
}

/** "Priya or Rahul", "Priya, sorry, Rahul": a second name puts the first in doubt. */
function hasRival(tokens: Tokens, recipient: Span): boolean {
  const after = tokens.slice(recipient.to);
  const [doubt] = [...findAll(after, grammar.ALTERNATIVE), ...findAll(after, grammar.CORRECTION)];
  return doubt !== undefined && findNames(after.slice(doubt.to)).length > 0;
}

function readTransfer(words: Tokens, verb: Span): Pick<Request, 'payee' | 'note'> {
  const purpose = qualifiers.takePurpose(words);
  const number = qualifiers.takeLongNumber(purpose.rest);
  const tokens = number.rest;
  const [recipient, ...others] = recipientsIn(tokens, verb);
  const rent = findAll(tokens, banking.RENT)[0] && 'rent';
  const note = purpose.value ?? rent;
  if (!recipient) return { payee: number.value, note };
  if (others.length > 0 || hasRival(tokens, recipient)) return { note };
  const said = tokens.slice(recipient.from, recipient.to);
  // "Amit's HDFC account" is Amit's.
  const owner =
    isPossessive(said[0]) && !has(said.slice(1), banking.RELATION) && startsAt(tokens, recipient.to, banking.ACCOUNT);
  const name = owner
    ? said.slice(0, 1)
    : without(said, findAll(said, banking.RENT)).filter(({ kind }) => kind !== 'gap');
  if (name.length === 0) return { note };
  return { payee: startsAt(name, 0, banking.OWN_ACCOUNT) ? accountName(name) : personName(name), note };
}

/** Whether the money goes to a person or an account, whatever bill it may be for: "pay Rahul for electricity". */
function goesToPerson(words: Tokens, verb: Span, paysWhatIsOwed: boolean): boolean {
  if (has(words, banking.CONSUMER)) return false;
  const tokens = qualifiers.takeLongNumber(words).rest;
  const [recipient] = recipientsIn(tokens, verb);
  if (!recipient || has(qualifiers.takePurpose(tokens).rest, banking.BILL)) return false;
  // "My car payment".
  if (follows(tokens, recipient.from, banking.MY) && startsAt(tokens, recipient.to, banking.PAYMENT)) return false;
  const name = tokens.slice(recipient.from, recipient.to);
  if (startsAt(name, 0, banking.OWN_ACCOUNT) && !has(name, banking.CARD)) return true;
  if (startsAt(tokens, verb.from, banking.PAY) && has(name.slice(1), banking.BUSINESS)) return false;
  // "Pay my Netflix" is a bill; "pay my landlord" and "pay my milkman 500" are not.
  const isOwed = paysWhatIsOwed && follows(tokens, recipient.from, grammar.DEFINITE) && !has(name, banking.RELATION);
  return !isOwed && !has(name, banking.CARD) && !has(name, banking.GOLD) && billerName(name, false).match === 'unknown';
}

/** "Send" and "move" are everyday verbs, so they need a sign that money is meant. */
function isAboutMoney(tokens: Tokens, verb: Span, { figures, rest }: AmountReading, source?: string): boolean {
  const unexplained = qualifiers.takePurpose(rest).rest;
  if (figures.some((figure) => figure.marked)) return true;
  if (has(unexplained, banking.OTHER_TOPIC)) return false;
  if (has(rest, banking.MONEY) || has(rest, banking.OWN_ACCOUNT)) return true;
  const hedges = findAll(unexplained, VAGUE_BEFORE);
  const names = findNames(without(unexplained, hedges)).filter(({ from }) => from >= verb.to);
  const recipients = recipientsIn(rest, verb);
  // Anything else that is named is the thing being sent: "send 20 photos to Priya".
  const object = names.find(({ from }) => from < (recipients[0]?.from ?? tokens.length));
  if (object && !startsAt(rest, object.from, banking.RENT)) return false;
  if (startsAt(tokens, verb.from, banking.SEND)) {
    // "Move my class to 7", "send a cab for 4".
    const isDetail = figures.some(({ from }) => follows(tokens, from, banking.BEFORE_DETAIL));
    if (isDetail && startsAt(tokens, verb.to, grammar.DETERMINER) && !has(rest, banking.RELATION)) return false;
    return figures.length > 0 || findAsBefore(tokens).length > 0 || has(rest, banking.RENT);
  }
  return (
    figures.length > 0 ||
    (source === undefined && names.length <= 1 && !follows(rest, names[0]?.from ?? 0, grammar.DETERMINER)) ||
    has(rest, banking.RELATION)
  );
}

function readGold(tokens: Tokens, verb: Span): Request['type'] | undefined {
  if (!has(tokens, banking.GOLD) || has(tokens, banking.OTHER_GOLD)) return undefined;
  if (has(tokens, banking.SELL)) return has(tokens.slice(verb.from), banking.BUY_ONLY) ? undefined : 'GOLD_SELL';
  return startsAt(tokens, verb.from, banking.BUY) ? 'GOLD_BUY' : undefined;
}

function readParties(clause: Tokens, verb: Span, numbers: AccountNumbers): Request | undefined {
  const wanted = numbers.rest;
  if (has(wanted, banking.OTHER_TENDER)) return undefined;
  const gold = readGold(wanted, verb);
  const { value: source, rest: tokens } = gold === 'GOLD_SELL' ? { rest: wanted } : qualifiers.takeSource(wanted);
  const reading = readAmount(without(tokens, remarksIn(tokens, verb)), gold !== undefined);
  // A figure in a remark is never the amount, but it does cast doubt on another.
  const amount = readAmount(tokens, gold !== undefined).figures.length > 1 ? undefined : reading.amount;
  if (gold) return { type: gold, amount, source };

  const { rest } = reading;
  const pays = startsAt(clause, verb.from, banking.PAY);
  const recharges = startsAt(clause, verb.from, banking.RECHARGE);
  const sends = startsAt(clause, verb.from, banking.SEND) || startsAt(clause, verb.from, banking.TRANSFER);
  if (!pays && !recharges && !sends) return undefined;
  if (sends && has(qualifiers.takePurpose(rest).rest, banking.NOT_MONEY)) return undefined;
  const hasMoney =
    reading.figures.length > 0 ||
    amount !== undefined ||
    has(rest, banking.CASH) ||
    has(clause.slice(verb.to), banking.PAYMENT);
  if (
    startsAt(clause, verb.from, banking.PLACE_VERB) &&
    !reading.figures.some(({ marked }) => marked) &&
    !has(rest, banking.CASH) &&
    !(hasMoney && has(rest, banking.OWN_ACCOUNT))
  )
    return undefined;

  if (recharges || (numbers.ifsc === undefined && !goesToPerson(rest, verb, pays && !hasMoney))) {
    const isCard = has(rest, banking.CARD) || (amount?.kind === 'minimum' && findNames(rest).length === 0);
    if (isCard && !recharges && (pays || hasMoney) && !has(rest, banking.OTHER_CARD)) {
      return { type: 'CARD_PAY', payee: readCard(rest), amount, source };
    }
    const { payee, connection, match } = readBill(rest);
    const paysOutright = pays && (hasMoney || !startsAt(clause, verb.from, banking.LOOSE_PAY));
    const isBill = has(clause, banking.BILL) || (match !== undefined && (paysOutright || match !== 'unknown'));
    const isTopUp = recharges && (match !== 'unknown' || hasMoney);
    if ((isBill && (pays || recharges || hasMoney)) || isTopUp) {
      const kind = recharges && mobileDigits(connection ?? '') ? 'mobile' : undefined;
      return { type: 'BILL_PAY', payee: payee ?? kind, connection, amount, source };
    }
    if (recharges) return undefined;
  }

  const isNumbered = (numbers.destination ?? numbers.ifsc) !== undefined;
  if (sends && !isNumbered && !isAboutMoney(clause, verb, reading, source)) return undefined;
  // "Clear" and "settle" mean paying only when there is a bill or an amount.
  if (pays && matchAt(clause, verb.from, banking.LOOSE_PAY) !== undefined && reading.figures.length === 0) {
    return undefined;
  }
  const transfer = has(rest, banking.BETWEEN) ? {} : readTransfer(rest, verb);
  const isNobody = transfer.payee === undefined || kindNamed(transfer.payee) !== undefined;
  if (pays && !isNumbered && isNobody && !has(rest, banking.PRONOUN_PERSON)) {
    // "Can I pay by card in France?" names something, and it is nothing that could be paid.
    if (!hasMoney && !transfer.payee && !has(rest, banking.RENT) && findNames(rest).length > 0) return undefined;
    return { type: 'BILL_PAY', payee: has(rest, banking.RENT) ? 'rent' : undefined, amount, source };
  }
  const sum = amount?.kind === 'exact' || amount?.kind === 'as-before' ? amount : undefined;
  return { type: 'TRANSFER', payee: transfer.payee, amount: sum, source, note: transfer.note };
}

function withDestination(request: Request, { destination, ifsc }: AccountNumbers): Request {
  const { type, payee, connection } = request;
  if (type === 'BILL_PAY') return { ...request, connection: destination ?? connection };
  if (type === 'CARD_PAY') return { ...request, payee: destination ?? payee };
  if (type !== 'TRANSFER') return request;
  const isOwn = payee !== undefined && startsAt(tokenize(payee), 0, banking.OWN_ACCOUNT);
  // With no name and no IFSC, the number is all there is to look for in the bank's list.
  if (ifsc === undefined && (payee === undefined || isOwn)) return { ...request, payee: destination ?? payee };
  return { ...request, accountNumber: destination, ifsc };
}

/** Reads a request to move money. Whether the user is really asking for it is the caller's concern. */
export function readPayment(clause: Tokens, verb: Span): Request | undefined {
  const note = qualifiers.takeLabelledNote(without(clause, findAll(clause.slice(0, verb.from), grammar.LEAD_IN)));
  const numbers = takeAccountNumbers(qualifiers.withoutExclusions(note.rest));
  const request = readParties(clause, verb, numbers);
  if (!request) return undefined;
  const noted = request.type === 'TRANSFER' ? { note: note.value ?? request.note } : {};
  return withDestination({ ...request, ...noted, source: numbers.source ?? request.source }, numbers);
}
