import type { ProfileField } from '../../../../shared/requests.ts';
import { has, phrases, startsAt } from '../phrases.ts';
import * as banking from '../vocabulary/banking.ts';
import type { Clause } from './clauses.ts';
import { asParty, inOrder, isContent, phrasesOf } from './noun-phrases.ts';
import { includes, is, type Term } from './terms.ts';
import { wordsOf } from './words.ts';

const CHANGE = ['update', 'change', 'edit'];
const ADD = ['add', 'register', 'save'];
const NOT_A_DETAIL = phrases('account|card|consumer|bill|plan|pin|password|payee|beneficiary|ifsc|nominee|limit');

function isAddressLabel(terms: Term[], at: number): boolean {
  return is(terms[at], 'noun', 'address') && !startsAt(terms, at - 1, banking.PROFILE_FIELDS.email);
}

function asOneTerm(terms: Term[], from: number, to: number, message: string): Term[] {
  const [first, last] = [terms[from], terms[to - 1]];
  if (!first || !last || to <= from) return terms;
  const text = message.slice(first.start, last.end);
  const whole: Term = {
    kind: 'code',
    role: 'name',
    text,
    word: text,
    before: ' ',
    start: first.start,
    end: last.end,
    isHindi: false,
  };
  return [...terms.slice(0, from), whole, ...terms.slice(to)];
}

function leadsToAddress(terms: Term[], at: number): boolean {
  const term = terms[at];
  const isChanging = term?.verb !== undefined && ['change', 'do', 'be', 'happen'].includes(term.verb.act);
  return (
    isChanging ||
    is(term, 'action', ...CHANGE) ||
    (is(term, 'noun', 'new', 'address') && !/^New$/.test(term?.text ?? '')) ||
    is(term, 'postposition', 'to') ||
    ['pause', 'my', 'it', 'please', 'filler', 'to', 'na', 'dont', 'not', 'ask'].includes(term?.role ?? '')
  );
}

/** Makes one term of the address in "mera pata … kar do", whose words may be any at all. */
export function withAddressWhole(terms: Term[], message: string): Term[] {
  const label = terms.findIndex((_, at) => isAddressLabel(terms, at));
  if (label < 0) return terms;
  let from = label + 1;
  while (leadsToAddress(terms, from)) from++;
  if (is(terms[from], 'join') || is(terms[from], 'later')) return terms;
  const closes = (term: Term, at: number): boolean =>
    at >= from &&
    term.verb !== undefined &&
    (term.verb.act === 'be'
      ? term.text.length > 1
      : /^(?:do|change)$/.test(term.verb.act) && term.verb.mood !== 'noun' && term.isHindi);
  const end = terms.findIndex(closes);
  let to = end < 0 ? terms.length : end;
  const trails = (term: Term | undefined): boolean =>
    is(term, 'action', ...CHANGE) ||
    ['pause', 'dont', 'not', 'na', 'please', 'later', 'postposition'].includes(term?.role ?? '');
  while (to > from && trails(terms[to - 1])) to--;
  const value = terms.slice(from, to);
  const isAnotherClause = value.some((term) => term.isHindi && term.verb?.mood === 'order' && term.text.includes(' '));
  return isAnotherClause ? terms : asOneTerm(terms, from, to, message);
}

function fieldsIn(terms: Term[]): { field: ProfileField; at: number }[] {
  const fields = terms.flatMap((term, at) => {
    const field = (['email', 'phone', 'address'] as const).find(
      (each) => is(term, 'noun') && startsAt(terms, at, banking.PROFILE_FIELDS[each]),
    );
    const continues = field === 'address' ? !isAddressLabel(terms, at) : false;
    return field && !continues ? [{ field, at }] : [];
  });
  return fields.filter(({ field }, index) => fields.findIndex((other) => other.field === field) === index);
}

function valueOf(field: ProfileField, terms: Term[]): string {
  // In "A se B kar do" and "A ki jagah B", A is the old one.
  const current = terms.filter((_, at) => !is(terms[at + 1], 'postposition', 'from', 'instead'));
  if (field === 'address') return current.find((term) => is(term, 'name') && term.kind === 'code')?.text ?? '';
  const fits = (term: Term): boolean => (field === 'email' ? term.kind === 'handle' : is(term, 'figure'));
  return current
    .filter(fits)
    .map(({ word }) => word)
    .join(' ');
}

function isSomeoneElses(terms: Term[], at: number): boolean {
  const lead = terms.slice(0, at).filter((term) => !is(term, 'noun', 'new', 'registered'));
  return is(lead.at(-1), 'postposition', 'of') && (is(lead.at(-2), 'name') || is(lead.at(-2), 'biller'));
}

/** "Mera number 98765 43210 kar do" and "mera naya email … hai". */
export function profileChangeIn({ terms, verb }: Clause): string | undefined {
  const fields = fieldsIn(terms);
  const changes = verb?.act === 'change' || includes(terms, 'action', ...CHANGE);
  const others = terms.filter((_, at) => !is(terms[at + 1], 'postposition', 'in', 'of'));
  if (has(others, NOT_A_DETAIL) || terms.some((term) => is(term, 'action') && !CHANGE.includes(term.word)))
    return undefined;
  if (fields.length === 0) return changes && has(terms, banking.PROFILE) ? 'update my profile' : undefined;
  if (fields.some(({ at }) => isSomeoneElses(terms, at))) return undefined;
  const values = fields.map(({ field }) => ({ field, value: valueOf(field, terms) }));
  const isWhole = values.every(({ field, value }) =>
    field === 'phone' ? value.replace(/\D/g, '').length >= 8 : value !== '',
  );
  const states =
    isWhole && !terms.some((term) => is(term, 'amount')) && (verb?.act === 'do' || includes(terms, 'noun', 'new'));
  if (!changes && !states) return undefined;
  // An address runs to the end of the sentence, so it goes last.
  values.sort((a, b) => Number(a.field === 'address') - Number(b.field === 'address'));
  return `change ${values.map(({ field, value }) => `my ${field}${value && ` to ${value}`}`).join(' and ')}`;
}

export function newPayeeIn({ terms, verb }: Clause): string | undefined {
  const adds = verb?.act === 'add' || includes(terms, 'action', ...ADD);
  const isNamed = has(terms, banking.PAYEE) || terms.some(({ word }) => /^ifsc$|^[a-z]{4}0\w{6}$/i.test(word));
  const isAccount =
    has(terms, banking.ACCOUNT) &&
    includes(terms, 'name') &&
    !has(terms, banking.CASH) &&
    !includes(terms, 'amount') &&
    !includes(terms, 'postposition', 'in', 'to');
  if (
    !(isNamed ? adds || verb?.act === 'make' || (verb?.act === 'put' && has(terms, banking.PAYEE)) : adds && isAccount)
  )
    return undefined;
  const person = phrasesOf(terms).find(({ preposition }) => preposition === 'to')?.terms ?? [];
  const rest = terms.filter((term) => !person.includes(term) && !is(term, 'my') && !is(term, 'noun', 'new', 'list'));
  const words = rest.map((term) => (isContent(term) ? inOrder([term]) : ','));
  return `add payee ${[asParty(person), ...words]
    .join(' ')
    .replace(/(?: ?,)+/g, ',')
    .replace(/^[, ]+|[, ]+$/g, '')}`;
}

/** "Number badal do, naya number … hai" is one request, and so is a new payee followed by their details. */
export function withDetailsJoined(clauses: Clause[]): Clause[] {
  const edits = ({ verb, terms, inEnglish }: Clause): boolean =>
    !inEnglish &&
    (verb?.act === 'change' ||
      verb?.act === 'add' ||
      verb?.act === 'make' ||
      includes(terms, 'action', ...CHANGE, ...ADD));
  const givesDetail = ({ verb, terms }: Clause): boolean =>
    (verb?.act === 'be' || verb?.act === 'do' || verb?.act === 'happen' || verb?.mood === 'past') &&
    !includes(terms, 'ask') &&
    !includes(terms, 'postposition', 'to') &&
    !has(terms, banking.BILL) &&
    terms.every((term) => !is(term, 'action') || CHANGE.includes(term.word));
  const joined: Clause[] = [];
  for (const clause of clauses) {
    const previous = joined.at(-1);
    const isSameThing =
      previous &&
      ((edits(previous) && givesDetail(clause)) ||
        (givesDetail(previous) && edits(clause) && fieldsIn(clause.terms).length <= 1));
    if (!previous || !isSameThing) {
      joined.push(clause);
      continue;
    }
    const [main, other] = edits(previous) && previous.verb?.mood !== 'past' ? [previous, clause] : [clause, previous];
    const mood = main.verb?.mood === 'chain' ? other.verb?.mood : main.verb?.mood;
    const verb = main.verb && mood && { ...main.verb, mood };
    joined[joined.length - 1] = {
      terms: [...previous.terms, ...clause.terms],
      verb,
      verbAt: previous.verbAt,
      inEnglish: false,
    };
  }
  return joined;
}

const NOTE = /^(?:note|remarks?|memo|नोट|रिमार्क)$/i;
const WRITE = /^(?:likh|daal|लिख|डाल)/i;

/** Splits off "… bhej do, note mein likho happy birthday". The note keeps every word. */
export function takeNote(terms: Term[], message: string): { terms: Term[]; note?: string } {
  const label = terms.findIndex(({ text }, at) => NOTE.test(text) && !is(terms[at - 1], 'postposition', 'of'));
  if (label < 0 || !terms.slice(0, label).some((term) => term.verb && term.isHindi)) return { terms };
  const isLead = (term: Term): boolean => is(term, 'postposition', 'in') || is(term, 'pause') || WRITE.test(term.text);
  const words = terms.slice(label + 1);
  const [first, last] = [words.find((term) => !isLead(term)), words.findLast((term) => !isLead(term))];
  const note = first && last ? message.slice(first.start, last.end) : '';
  return wordsOf(note).length > 0 ? { terms: terms.slice(0, label), note } : { terms };
}
