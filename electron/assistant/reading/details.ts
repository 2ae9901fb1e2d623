import { mobileDigits } from '../../../shared/identifiers.ts';
import { profileFieldSchema, type ProfileField, type Request } from '../../../shared/requests.ts';
import { findNames, personName } from './names.ts';
import { findAll, follows, has, matchAt, skip, startsAt, typed, without, type Span, type Tokens } from './phrases.ts';
import { digitsAt, unquoted, withoutExclusions } from './qualifiers.ts';
import { isPause } from './tokens.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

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
    .map((run) => run.trim().replace(/^- ?/, ''))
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
  const value = runs.find((run) => /.@./.test(run)) ?? runs.join(' ');
  return unquoted(value.replace(/^<|[>,;]$/g, '')) || undefined;
}

/** Where the new value starts: after "to", which in "from OLD to NEW" is not the next word. */
function valueStart(tokens: Tokens, afterField: number, field: ProfileField): number | undefined {
  const at = skip(tokens, afterField, banking.PROFILE_FILLER, grammar.FILLER);
  const afterLead = matchAt(tokens, at, banking.BEFORE_VALUE);
  if (afterLead !== undefined) return afterLead;
  const leads = findAll(tokens, banking.NEW_VALUE).filter(
    ({ from }) => from >= at && !follows(tokens, from, banking.BEFORE_LANDMARK),
  );
  if (startsAt(tokens, at, banking.FROM)) return leads.length === 1 ? leads[0]?.to : undefined;
  const next = tokens[at];
  if (field !== 'address') return leads.at(-1)?.to ?? (next?.kind === 'word' ? undefined : afterField);
  return tokens[afterField]?.text === ':' || /\d/.test(next?.text ?? '') ? afterField : undefined;
}

export interface ProfileChange {
  verb: Span;
  /** Where the first value starts. An address may contain any word, so nothing after this is read as grammar. */
  valueFrom: number;
  requests: Request[];
}

/** "Change my phone to X and my email to Y". */
export function readProfileChange(tokens: Tokens): ProfileChange | undefined {
  // "My number has changed to…" has no verb of its own.
  const stated = has(tokens, banking.CHANGED) ? findAll(tokens, banking.MY) : [];
  for (const verb of [...findAll(tokens, banking.CHANGE), ...stated]) {
    const at = skip(tokens.slice(0, verb.to + 8), verb.to, banking.PROFILE_FILLER, grammar.FILLER);
    const first = fieldAt(tokens, at);
    if (!first) {
      if (!has(tokens.slice(verb.to, at + 2), banking.PROFILE)) continue;
      return { verb, valueFrom: tokens.length, requests: [{ type: 'PROFILE_UPDATE' }] };
    }
    // "Change my phone plan" and "change the number of guests" are about something else.
    const after = skip(tokens, first.to, banking.PROFILE_FILLER, grammar.FILLER);
    const continues = [banking.BEFORE_VALUE, banking.FROM, grammar.CONNECTOR, grammar.REASON, grammar.LATER];
    const isPaused = tokens[first.to]?.kind === 'mark';
    if (tokens[after]?.kind === 'word' && !isPaused && !continues.some((list) => startsAt(tokens, after, list))) {
      return undefined;
    }
    const fields = [{ ...first, from: at }, ...furtherFields(tokens, first.to)];
    const requests = fields.map(({ field, to }, index): Request => {
      const part = tokens.slice(to, fields[index + 1]?.from);
      const start = valueStart(part, 0, field);
      const value = start === undefined ? undefined : readProfileValue(field, part.slice(start));
      return { type: 'PROFILE_UPDATE', field, value };
    });
    // "New" is no verb, so "my new phone" asks for nothing until a value comes with it.
    if (startsAt(tokens, verb.from, banking.NEW) && requests[0]?.value === undefined) return undefined;
    const isAddress = fields.some(({ field }) => field === 'address');
    return { verb, valueFrom: isAddress ? first.to : tokens.length, requests };
  }
  return undefined;
}

function furtherFields(tokens: Tokens, start: number): (Span & { field: ProfileField })[] {
  const found: (Span & { field: ProfileField })[] = [];
  for (let from = start; from < tokens.length; from++) {
    if (!isPause(tokens[from]) && !startsAt(tokens, from, grammar.CONNECTOR)) continue;
    const at = skip(tokens, from, grammar.CONNECTOR, banking.PROFILE_FILLER);
    const next = fieldAt(tokens, at);
    if (next && !startsAt(tokens, at, banking.BARE_NUMBER)) found.push({ ...next, from });
    from = Math.max(from, at - 1);
  }
  return found;
}

function takeIfsc(tokens: Tokens): (Span & { value: string }) | undefined {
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
  const labelled = findAll(tokens, banking.ACCOUNT_NUMBER).flatMap(({ to }) => digitsAt(tokens, to) ?? []);
  const runs = digitRuns(tokens.slice(labelled[0]?.from ?? 0));
  const coded = labelled.find(({ value }) => /^\p{L}/u.test(value))?.value;
  const number = labelled.length === 1 || runs.length === 1 ? (coded ?? runs[0]) : undefined;
  const [name] = findNames(without(tokens, labelled)).filter(
    ({ from, to }) => !startsAt(tokens, to - 1, banking.BANK) && !startsAt(tokens, from, banking.OWN_ACCOUNT),
  );
  return {
    payee: name && personName(tokens.slice(name.from, name.to)),
    accountNumber: number?.replace(/[ -]/g, ''),
    ifsc: ifsc?.value,
  };
}

export function readNewPayee(tokens: Tokens): { verb: Span; request: Request } | undefined {
  const [verb] = findAll(tokens, banking.ADD);
  if (!verb || has(tokens.slice(0, verb.from), banking.MONEY_VERB)) return undefined;
  const rest = tokens.slice(verb.from);
  if (!has(rest, banking.PAYEE) && !has(rest, banking.IFSC) && !takeIfsc(rest)) return undefined;
  return { verb, request: { type: 'PAYEE_ADD', ...readPayeeDetails(rest) } };
}
