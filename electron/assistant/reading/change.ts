import { kindsOf } from '../../../shared/banks/billers.ts';
import { MAX_MESSAGE_LENGTH } from '../../../shared/app/conversation.ts';
import { PAYMENT_TYPES, type Request } from '../../../shared/tasks/requests.ts';
import { consistsOf, findAll, has, matchAt, skip, startsAt, without, type Tokens } from './phrases.ts';
import { tokenize, tokensAsTyped } from './tokens.ts';
import { readAmount } from './values/amounts.ts';
import { billerName } from './values/biller-names.ts';
import { readBill, readCard } from './values/bills.ts';
import { fieldAt, readPayeeDetails, readProfileValue } from './values/details.ts';
import { accountName, findNames, personName } from './values/names.ts';
import { takeLabelledNote, takePurpose, takeSource, withoutExclusions } from './values/qualifiers.ts';
import { given, hasAmountDue, isGold, speaksOfOtherTask } from './values/requests.ts';
import { isConditional, isForLater, withoutFiller } from './values/stance.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

type Change = Partial<Request>;

/** "From 500 to 700" keeps only the new value. */
function withoutOldValue(tokens: Tokens): Tokens {
  const { figures } = readAmount(tokens, true);
  const [old, next, ...others] = figures;
  if (!old || !next || others.length > 0 || matchAt(tokens, old.to, banking.TO) !== next.from) return tokens;
  return has(tokens.slice(0, old.from), banking.CHANGING) ? without(tokens, [old]) : tokens;
}

function profileChange(tokens: Tokens, { field }: Request): Change | undefined {
  if (!field) return undefined;
  const start = skip(tokens, 0, grammar.CORRECTION_LEAD, grammar.COURTESY);
  const named = fieldAt(tokens, skip(tokens, start, banking.CHANGE, banking.PROFILE_FILLER));
  if (named && named.field !== field) return undefined;
  const afterLead = named
    ? matchAt(tokens, named.to, banking.BEFORE_VALUE)
    : matchAt(tokens, start, banking.VALUE_LEAD);
  const rest = tokens.slice(afterLead ?? start);
  if (has(rest, banking.MONEY_VERB) || has(rest, grammar.QUESTION)) return undefined;
  const value = readProfileValue(field, rest);
  const fits = { phone: /\d{5}/, email: /@/, address: afterLead === undefined ? /\d.*[ ,]/ : /\S/ }[field];
  return value !== undefined && fits.test(value) ? { value } : undefined;
}

function payeeDetailsChange(tokens: Tokens): Change | undefined {
  if (has(tokens, banking.MONEY_VERB) || has(tokens, banking.ADD) || has(tokens, grammar.QUESTION)) return undefined;
  const wanted = withoutExclusions(tokens);
  const rest = without(wanted, [...findAll(wanted, banking.REPLACING), ...findAll(wanted, banking.CHANGING)]);
  const { payee, accountNumber, ifsc } = readPayeeDetails(rest);
  const isNumber = has(tokens, banking.ACCOUNT) || (accountNumber?.length ?? 0) >= 9;
  return {
    payee: has(tokens, banking.NAME) ? payee : undefined,
    accountNumber: isNumber ? accountNumber : undefined,
    ifsc,
  };
}

/** The new payee or connection, or nothing when the words name a different sort of payment. */
function partyChange(tokens: Tokens, message: Tokens, current: Request): Change | undefined {
  const [span, ...others] = findNames(tokens);
  if (!span)
    return has(tokens, banking.CONNECTION_NUMBER) && current.type === 'BILL_PAY'
      ? { connection: readBill(tokens).connection }
      : {};
  const name = tokens.slice(span.from, span.to);
  if (isGold(current)) return consistsOf(name, banking.GOLD) && others.length === 0 ? {} : undefined;
  if (current.type === 'CARD_PAY') return has(tokens, banking.CARD) ? { payee: readCard(tokens) } : undefined;
  if (has(tokens, banking.CARD) || has(tokens, banking.GOLD)) return undefined;
  if (current.type === 'BILL_PAY') {
    const { payee, connection, match } = readBill(tokens);
    const isBiller = match !== 'unknown' || has(tokens, banking.BILL) || has(message, banking.BILLER);
    if (!isBiller || (payee ?? connection) === undefined) return undefined;
    const isSameKind = match === 'kind' && kindsOf(current.payee ?? '').some((kind) => kind === payee);
    return { payee: isSameKind ? undefined : payee, connection };
  }
  if (others.length > 0 || billerName(name, false).match !== 'unknown' || has(tokens, banking.BILL)) return undefined;
  if (startsAt(name, 0, banking.OWN_ACCOUNT)) return has(tokens, banking.TO) ? { payee: accountName(name) } : undefined;
  // "No, hang on" names nobody: a person needs a capital, a verb, "to" or "instead".
  const isExplicit = [banking.MONEY_VERB, banking.TO, banking.INSTEAD].some((list) => has(message, list));
  return isExplicit || /^\p{Lu}/u.test(name[0]?.text ?? '') ? { payee: personName(name) } : undefined;
}

function paymentChange(words: Tokens, current: Request): Change | undefined {
  const note = current.type === 'TRANSFER' ? takeLabelledNote(words) : { rest: words };
  const replaces = has(words, banking.REPLACING) || has(words, grammar.EXCLUSION) || has(words, banking.CHANGING);
  const source = takeSource(withoutOldValue(withoutExclusions(note.rest)));
  const { amount, figures, rest: afterAmount } = readAmount(source.rest, isGold(current));
  const purpose = current.type === 'TRANSFER' ? takePurpose(afterAmount) : { rest: afterAmount };
  const spoken = [banking.REPLACING, banking.CHANGING, banking.BILLER].flatMap((list) => findAll(purpose.rest, list));
  const rest = withoutFiller(without(purpose.rest, spoken));
  const blocks = [grammar.NEGATION, grammar.QUESTION, grammar.PAST, banking.SHOW_VERB, banking.BALANCE, grammar.STOP];
  if (
    blocks.some((list) => has(rest, list)) ||
    has(afterAmount, banking.RELATIVE) ||
    speaksOfOtherTask(words, current)
  ) {
    return undefined;
  }
  if (isForLater(note.rest) || isConditional(note.rest) || (figures.length > 0 && !amount)) return undefined;
  if (amount?.kind === 'minimum' ? current.type !== 'CARD_PAY' : amount?.kind === 'due' && !hasAmountDue(current)) {
    return undefined;
  }
  const namesParty = findNames(rest).length > 0;
  // With no word of correction, only a remark that cannot stand alone is an edit: "from savings", "only 700".
  if (
    !replaces &&
    (namesParty || (has(words, banking.MONEY_VERB) && amount?.kind === 'exact' && !has(words, banking.ONLY)))
  ) {
    return undefined;
  }

  const party = partyChange(rest, words, current);
  return party && { ...party, amount, source: source.value, note: note.value ?? purpose.value };
}

function changeTo(tokens: Tokens, current: Request): Change | undefined {
  switch (current.type) {
    case 'PROFILE_UPDATE':
      return profileChange(tokens, current);
    case 'PAYEE_ADD':
      return payeeDetailsChange(tokens);
    case 'ROLLOVER':
      return undefined;
    default:
      return PAYMENT_TYPES.includes(current.type) ? paymentChange(tokens, current) : undefined;
  }
}

/** Reads an edit to the running task. Anything else, such as a new request, gives undefined. */
export function readChange(text: string, current: Request): Change | undefined {
  if (text.length > MAX_MESSAGE_LENGTH) return undefined;
  const change = given(changeTo((current.field === 'address' ? tokensAsTyped : tokenize)(text), current) ?? {});
  if (Object.keys(change).length === 0) return undefined;
  // A consumer number belongs to its biller, so it must not survive a change of biller.
  const leavesBiller = change.payee !== undefined && change.payee !== current.payee && current.connection !== undefined;
  return leavesBiller ? { connection: undefined, ...change } : change;
}
