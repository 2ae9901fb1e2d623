import { mobileDigits } from '../../../../shared/tasks/identifiers.ts';
import { profileFieldSchema, type ProfileField, type Request } from '../../../../shared/tasks/requests.ts';
import { findAll, matchAt, skip, startsAt, typed, without, type TokenSpan, type Tokens } from '../phrases.ts';
import { isPause, tokensAsTyped } from '../tokens.ts';
import { findNames, isProperName, payeeIn, personName } from './names.ts';
import { digitsAt, unquoted, withoutExclusions } from './qualifiers.ts';
import * as banking from '../vocabulary/banking.ts';

const MAX_WORDS_TO_OLD = 5;

export function fieldAt(tokens: Tokens, at: number): { field: ProfileField; to: number } | undefined {
  for (const field of profileFieldSchema.options) {
    const to = matchAt(tokens, at, banking.PROFILE_FIELDS[field]);
    if (to !== undefined) return { field, to };
  }
  return undefined;
}

/** Drops closing politeness and punctuation. */
function trimEnd(tokens: Tokens): Tokens {
  const rest = without(tokens, findAll(tokens, banking.AFTER_VALUE));
  return tokens.slice(0, rest.findLastIndex((token) => token.kind !== 'gap' && !isPause(token)) + 1);
}

/** Runs of digits with the spaces, dashes and brackets that people put in long numbers. */
export function digitRuns(tokens: Tokens): string[] {
  const text = typed(tokens.map((token) => (/\d|^[+()-]$/.test(token.text) ? token : { ...token, text: '|' })));
  return text
    .split('|')
    .map((run) => run.trim().replace(/^[^\d+(]+/, ''))
    .filter((run) => /\d/.test(run));
}

/** A phone number, an email address or a postal address, passed on as typed when it is malformed. */
export function readProfileValue(field: ProfileField, words: Tokens): string | undefined {
  if (field === 'address') return unquoted(typed(trimEnd(words))) || undefined;
  const tokens = withoutExclusions(words);
  if (field === 'phone') {
    const [only, ...others] = digitRuns(tokens);
    return only === undefined || others.length > 0 ? undefined : (mobileDigits(only) ?? only);
  }
  if (tokens.filter((token) => token.kind === 'handle').length > 1) return undefined;
  // The whole unspaced run counts: a valid tail cut from a malformed address would be someone else's address.
  const runs = typed(trimEnd(tokens)).split(' ');
  const value = runs.find((run) => /.@/.test(run)) ?? runs.join(' ');
  return unquoted(value.replace(/^<|[>,;]$/g, '')) || undefined;
}

/** Hindi puts its verb after the address. */
const BEFORE_ADDRESS =
  /(?:address|addr|pata|पता|एड्रेस)(?:.*? from .+? to | (?:[^\d,:]*? )??(?:to|is|as|with) |[^\d:]*?: ?|(?: (?:change|update|badal|बदल|अपडेट|चेंज)\S*(?: (?:kar|ke|karke|कर|के|करके))?)? )|moved to /iu;
const AFTER_ADDRESS = / (?:(?:update|change|अपडेट) )?(?:kar|कर|hai|है|ho gaya|हो गया)[\p{L}\p{M} ]*[.।]?$/iu;

function addressIn(text: string): string | undefined {
  const lead = BEFORE_ADDRESS.exec(text);
  const rest = lead ? text.slice(lead.index + lead[0].length).replace(AFTER_ADDRESS, '') : '';
  return /\p{Nd}/u.test(rest) ? readProfileValue('address', tokensAsTyped(rest)) : undefined;
}

/** Of an old number and a new one, the new. It comes last, unless the words call the last one old. */
function newPhoneIn(tokens: Tokens): string | undefined {
  const old = findAll(tokens, banking.OLD_VALUE).map(({ from }) => {
    const digits = tokens.findIndex(({ text }, at) => at > from && /\d/.test(text));
    const end = tokens.findIndex(({ text }, at) => at > digits && !/\d|^[+()-]$/.test(text));
    return { from, to: digits < 0 || digits - from > MAX_WORDS_TO_OLD ? from : end < 0 ? tokens.length : end };
  });
  return readProfileValue('phone', without(tokens, old));
}

/** "Change my phone to X and my email to Y". A detail that is not named is known by the shape of its value. */
export function readProfileChanges(text: string, tokens: Tokens): Request[] {
  const named = findAll(tokens, banking.ANY_FIELD).flatMap(({ from }) => fieldAt(tokens, from)?.field ?? []);
  if (named[0] === 'address' || (named.length === 0 && addressIn(text)))
    return [{ type: 'PROFILE_UPDATE', field: 'address', value: addressIn(text) }];
  const hasEmail = /\S@/.test(text);
  const phone = newPhoneIn(tokens.filter(({ kind }) => kind !== 'handle'));
  const fields = new Set([
    ...named,
    ...(hasEmail ? (['email'] as const) : []),
    ...(phone && named.length === 0 ? (['phone'] as const) : []),
  ]);
  const values = {
    phone,
    email: hasEmail ? readProfileValue('email', tokensAsTyped(text)) : undefined,
    address: addressIn(text),
  };
  return fields.size === 0
    ? [{ type: 'PROFILE_UPDATE' }]
    : [...fields].map((field) => ({ type: 'PROFILE_UPDATE', field, value: values[field] }));
}

function takeIfsc(tokens: Tokens): (TokenSpan & { value: string }) | undefined {
  const [label] = findAll(tokens, banking.IFSC);
  const labelled = label && skip(tokens, label.to);
  const shaped = tokens.findIndex((token) => token.kind === 'code' && /^[a-z]{4}\w{5,9}$/.test(token.word));
  const isValue = labelled !== undefined && /\d|^[A-Z]{4,}$/.test(tokens[labelled]?.text ?? '');
  const token = tokens[isValue ? labelled : shaped];
  const from = isValue ? labelled : shaped;
  return token && { from, to: from + 1, value: token.text.toUpperCase() };
}

/** The name, account number and IFSC of a new payee, in any order. */
export function readPayeeDetails(words: Tokens): Pick<Request, 'payee' | 'accountNumber' | 'ifsc'> {
  const ifsc = takeIfsc(words);
  const labels = [banking.IFSC, banking.ADD, banking.PAYEE, banking.NAME].flatMap((list) => findAll(words, list));
  const tokens = without(words, ifsc ? [ifsc, ...labels] : labels);
  const lettered = tokens.flatMap(({ word }, from) =>
    /^[a-z]+\d{6,}$/.test(word) ? (digitsAt(tokens, from) ?? []) : [],
  );
  const named = findAll(tokens, banking.ACCOUNT_NUMBER).flatMap(({ to }) => digitsAt(tokens, to) ?? []);
  const labelled = named.length > 0 ? named : lettered;
  const runs = digitRuns(tokens.slice(labelled[0]?.from ?? 0));
  const coded = labelled.find(({ value }) => /^\p{L}/u.test(value))?.value;
  const number = labelled.length === 1 || runs.length === 1 ? (coded ?? runs[0]) : undefined;
  const names = findNames(without(tokens, labelled)).filter(
    ({ from, to }) =>
      !startsAt(tokens, to - 1, banking.BANK) &&
      !startsAt(tokens, from, banking.OWN_ACCOUNT) &&
      payeeIn(tokens, { from, to }) !== undefined,
  );
  // "My sister: Kavya Iyer" goes by her name.
  const name = names.find(({ from, to }) => tokens.slice(from, to).some(isProperName)) ?? names[0];
  return {
    payee: name && personName(tokens.slice(name.from, name.to)),
    accountNumber: number?.replace(/[ -]/g, ''),
    ifsc: ifsc?.value,
  };
}
