import { MAX_MESSAGE_LENGTH } from '../../../shared/app/conversation.ts';
import { problemWith } from '../../../shared/tasks/identifiers.ts';
import { t } from '../../../shared/language.ts';
import type { Request, Slot } from '../../../shared/tasks/requests.ts';
import { consistsOf, findAll, has, matchAt, phrases, skip, startsAt, typed, without, type Tokens } from './phrases.ts';
import { tokenize, tokensAsTyped } from './tokens.ts';
import { readAmount } from './values/amounts.ts';
import { readBill } from './values/bills.ts';
import { digitRuns, fieldAt, readPayeeDetails, readProfileValue } from './values/details.ts';
import { accountName, findNames, nameText, personName } from './values/names.ts';
import { takeSource, unquoted, withoutExclusions } from './values/qualifiers.ts';
import { given, hasAmountDue, isGold, speaksOfOtherTask } from './values/requests.ts';
import { isConditional, isForLater } from './values/stance.ts';
import { NUMBER_WORDS, OPTION, ORDINALS } from './vocabulary/numbers.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

export type TypedAnswer = { value: Partial<Request> } | { problem: string };

const MAX_NOTE_LENGTH = 100;

function amountForms(current: Request): string {
  if (isGold(current)) return t`Give rupees or grams, such as 500 or 2 grams.`;
  if (current.type === 'CARD_PAY') return t`Say “total”, “minimum” or a figure such as 2,500.`;
  return hasAmountDue(current)
    ? t`Give one figure, such as 500 or 1,250.50, or say “the amount due”.`
    : t`Give one figure, such as 500 or 1,250.50.`;
}

/** Drops the "it is" of "it is 98765 43210", and no more: an address may start with any word. */
function afterLeadIn(tokens: Tokens): Tokens {
  const start = skip(tokens, 0, grammar.COURTESY, grammar.CORRECTION_LEAD);
  const field = fieldAt(tokens, skip(tokens, start, banking.CHANGE, banking.PROFILE_FILLER));
  const afterField = field && matchAt(tokens, field.to, banking.BEFORE_VALUE);
  return tokens.slice(afterField ?? matchAt(tokens, start, banking.VALUE_LEAD) ?? 0);
}

const SUFFICES = phrases(`should|will|would|might be|do|suffice, enough|sufficient|plenty, i think|guess|believe,
  let us say, lets say, is fine|enough, for now`);

function amountAnswer(words: Tokens, current: Request): TypedAnswer {
  const { value: source, rest: tokens } = takeSource(withoutExclusions(words));
  const unreadable = { problem: t`I could not read that as one amount. ${amountForms(current)}` };
  if (
    hasAmountDue(current) &&
    has(tokens, banking.EVERYTHING) &&
    consistsOf(tokens, banking.EVERYTHING, banking.ANSWER_FILLER, grammar.FILLER)
  ) {
    return { value: { amount: { kind: 'due' } } };
  }
  const { amount, rest } = readAmount(tokens, isGold(current));
  // Any other word may be another payee or another request, whose amount this is.
  const own = new Set(tokenize(current.payee ?? '').flatMap(({ word }) => [word, ...word.split(' ')]));
  const others = rest.filter(({ word }) => !own.has(word));
  const fillers = [banking.ANSWER_FILLER, grammar.FILLER, grammar.LEAD_IN, grammar.CORRECTION, banking.OBJECT];
  const isOtherCard = has(others, banking.CARD) && current.type !== 'CARD_PAY';
  if (!amount || isOtherCard || speaksOfOtherTask(others, current) || !consistsOf(others, SUFFICES, ...fillers))
    return unreadable;
  if (amount.kind === 'minimum' && current.type !== 'CARD_PAY') {
    return { problem: t`Only a card has a minimum. ${amountForms(current)}` };
  }
  return amount.kind === 'due' && !hasAmountDue(current) ? unreadable : { value: given({ amount, source }) };
}

/** The one name or number in a short answer such as "the shop one". */
function onlyName(words: Tokens): Tokens | undefined {
  const wanted = withoutExclusions(words);
  if (has(wanted, grammar.NEGATION) || has(wanted, grammar.QUESTION)) return undefined;
  const tokens = without(wanted, findAll(wanted, banking.CHOOSING));
  const [name, ...others] = findNames(tokens);
  if (name) return others.length === 0 ? tokens.slice(name.from, name.to) : undefined;
  const numbers = tokens.filter(({ text }) => /^\d[\d -]{2,}$/.test(text));
  return numbers.length === 1 ? numbers : undefined;
}

function payeeAnswer(tokens: Tokens, current: Request): TypedAnswer {
  if (current.type === 'PAYEE_ADD') {
    const hasDetails = digitRuns(tokens).length > 0;
    const name = unquoted(typed(tokens.slice(skip(tokens, 0, banking.NAME_LEAD, grammar.COURTESY))));
    const details = hasDetails ? readPayeeDetails(tokens) : { payee: name };
    const problem = problemWith('name', details.payee ?? '');
    return problem ? { problem } : { value: given(details) };
  }
  const sends = hasAmountDue(current) && (has(tokens, banking.SEND) || has(tokens, banking.TRANSFER));
  if (has(tokens, banking.ACTION) && (sends || speaksOfOtherTask(tokens, current))) {
    return { problem: t`That sounds like a new request. Give just the name, or say “stop” first.` };
  }
  const number = /^(?:to )?(?:account (?:number |no\.? )?)?(\d[\d -]{2,})$/i.exec(typed(tokens))?.[1];
  if (number !== undefined) return { value: { payee: number.replace(/[ -]/g, '') } };
  const { amount, rest } = readAmount(tokens, false);
  const name = onlyName(rest);
  const exact = name && amount?.kind === 'exact' ? amount : undefined;
  if (current.type === 'BILL_PAY') {
    const wanted = withoutExclusions(rest);
    const { payee, connection, match } = readBill(without(wanted, findAll(wanted, banking.CHOOSING)));
    const isClear = name !== undefined || (match === 'known' && !has(wanted, grammar.NEGATION));
    if (payee !== undefined && isClear) return { value: given({ payee, connection, amount: exact }) };
  }
  const chosen = name ?? onlyName(tokens);
  if (!chosen) return { problem: t`I could not tell who that is. Give one name, as it appears at your bank.` };
  const payee = startsAt(chosen, 0, banking.OWN_ACCOUNT) ? accountName(chosen) : personName(chosen);
  return { value: given({ payee, amount: exact }) };
}

function checked(kind: Parameters<typeof problemWith>[0], slot: Slot, value = ''): TypedAnswer {
  const problem = problemWith(kind, value);
  return problem ? { problem } : { value: { [slot]: value } };
}

function fieldAnswer(tokens: Tokens): TypedAnswer {
  const named = findAll(tokens, banking.ANY_FIELD).flatMap(({ from }) => fieldAt(tokens, from)?.field ?? []);
  const [field, ...others] = new Set(named);
  return field && others.length === 0
    ? { value: { field } }
    : { problem: t`Say one of “phone”, “email” or “address”.` };
}

function noteAnswer(tokens: Tokens): TypedAnswer {
  const note = consistsOf(tokens, banking.NOTHING, grammar.COURTESY) ? '' : unquoted(typed(tokens));
  if (note.length <= MAX_NOTE_LENGTH) return { value: { note } };
  return { problem: t`A note can have at most ${MAX_NOTE_LENGTH} characters.` };
}

const READERS: Record<Slot, (tokens: Tokens, current: Request) => TypedAnswer> = {
  amount: amountAnswer,
  payee: payeeAnswer,
  field: (tokens) => fieldAnswer(withoutExclusions(tokens)),
  note: noteAnswer,
  source(tokens) {
    const name = onlyName(tokens);
    if (name) return { value: { source: accountName(name) } };
    return { problem: t`I could not tell which account. Give its name, such as “savings”, or its last digits.` };
  },
  connection(tokens) {
    const name = onlyName(tokens);
    if (name) return { value: { connection: nameText(name) } };
    return { problem: t`I could not tell which connection. Give its nickname or its consumer number.` };
  },
  value(tokens, { field }) {
    if (!field) return { problem: t`First say what to change: “phone”, “email” or “address”.` };
    return checked(field, 'value', readProfileValue(field, afterLeadIn(tokens)));
  },
  accountNumber: (tokens) =>
    checked(
      'accountNumber',
      'accountNumber',
      tokens.length === 1 ? typed(tokens) : readPayeeDetails(tokens).accountNumber,
    ),
  ifsc: (tokens) => checked('ifsc', 'ifsc', readPayeeDetails(tokens).ifsc),
};

/** Reads a typed answer to the question about `slot`. The value may fill other slots too, as "Priya 500" does. */
export function readAnswer(slot: Slot, text: string, current: Request): TypedAnswer {
  if (text.length > MAX_MESSAGE_LENGTH) return { problem: t`That is too long for an answer. Give just the value.` };
  const isName = slot === 'payee' && current.type === 'PAYEE_ADD';
  const tokens = (
    isName || slot === 'note' || (slot === 'value' && current.field === 'address') ? tokensAsTyped : tokenize
  )(text);
  if ((slot === 'amount' || slot === 'payee') && (isForLater(tokens) || isConditional(tokens))) {
    return { problem: t`I can only do this now, and once. Give just the value, or say “stop”.` };
  }
  return READERS[slot](tokens, current);
}

/** The zero-based index of the choice in "the second one", "last" or "option 2". A bare number may be an amount. */
export function readOrdinal(text: string, count: number): number | undefined {
  if (text.length > MAX_MESSAGE_LENGTH) return undefined;
  const tokens = tokenize(text);
  const places = tokens.flatMap(({ word }, from) => {
    const isNumbered = startsAt(tokens, from - 1, OPTION) || tokens[from - 1]?.text === '#';
    const numbered = isNumbered ? (NUMBER_WORDS.get(word) ?? Number(/^\d+$/.exec(word)?.[0])) : NaN;
    const place = ORDINALS.get(word) ?? Number(/^(\d+)(?:st|nd|rd|th)$/.exec(word)?.[1] ?? numbered);
    return Number.isNaN(place) ? [] : [{ from, to: from + 1, place }];
  });
  const [only, ...others] = places;
  if (!only || others.length > 0) return undefined;
  if (!consistsOf(without(tokens, places), OPTION, banking.ANSWER_FILLER, banking.OBJECT, grammar.FILLER))
    return undefined;
  const index = only.place === -1 ? count - 1 : only.place - 1;
  return index >= 0 && index < count ? index : undefined;
}

const ALL_OF_THEM = phrases('all|both|each|every|everything');
const BESIDE_ALL = phrases('them|these|those|bills|two|three|four|five|2|3|4|5');

/** "Both", "all three of them". */
export function meansAll(text: string): boolean {
  const tokens = tokenize(text.slice(0, MAX_MESSAGE_LENGTH));
  return has(tokens, ALL_OF_THEM) && consistsOf(tokens, ALL_OF_THEM, BESIDE_ALL, banking.ANSWER_FILLER, grammar.FILLER);
}
