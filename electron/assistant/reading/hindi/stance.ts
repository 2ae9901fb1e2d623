import type { Clause } from './clauses.ts';
import { isAmount, isContent, phrasesOf } from './noun-phrases.ts';
import { includes, is, type Term } from './terms.ts';

const IDLE = new Set(['filler', 'please', 'pause', 'reply']);

/** "Salary aaye to…", "rate gire to…", "salary aane par…". After a postposition or an order, "to" only stresses. */
export function isConditional({ terms, verb, verbAt }: Clause): boolean {
  const asks = verb?.mood === 'order' || verb?.mood === 'wish';
  return terms.some((term, at) => {
    const before = terms[at - 1];
    if (is(term, 'postposition', 'on'))
      return before?.verb !== undefined || (is(before, 'name') && /(?:ne|ने)$/.test(before?.text ?? ''));
    if (!is(term, 'to')) return is(term, 'if');
    if (at >= verbAt) return !asks;
    // English has a "to" as well: "to Rahul 500 bhej do".
    return (
      at > 0 && (is(before, 'name') || is(before, 'pause') || is(before, 'not')) && terms.slice(0, at).some(isContent)
    );
  });
}

function isDay(term: Term | undefined): boolean {
  return (
    isAmount(term) && /^\d{1,2}(?:st|nd|rd|th)?$/.test(term?.word ?? '') && Number.parseInt(term?.word ?? '') <= 31
  );
}

/** A deadline ("kal tak") is met by paying now, and "March ka bill" only says which. */
export function isForLater(terms: Term[]): boolean {
  return terms.some((term, at) => {
    const after = terms[at + 1];
    if (is(after, 'postposition', 'by')) return false;
    const describes = is(after, 'postposition', 'of', 'one');
    if (is(term, 'later')) return !(describes && term.word === 'on the 5th');
    if (is(term, 'period'))
      return (
        !describes &&
        !is(after, 'postposition', 'for') &&
        !/^(?:today|this|last)/.test(term.word) &&
        (is(after, 'postposition') || /^\d+ (?!days|months|years)/.test(term.word))
      );
    return (
      is(after, 'postposition', 'to') &&
      (isDay(term) || (is(term, 'figure') && /^\d{1,2}(?:[/:-]\d|st|nd|rd|th)/.test(term.word)))
    );
  });
}

/** The clause without its times, and without the postpositions that went with them. */
export function withoutTimes(terms: Term[]): Term[] {
  const isTime = (term: Term | undefined): boolean => is(term, 'later') || is(term, 'period');
  const isYear = (at: number): boolean => isTime(terms[at - 1]) && /^20[1-3]\d$/.test(terms[at]?.word ?? '');
  const isBoth = (at: number): boolean => isTime(terms[at]) || isYear(at);
  return terms.filter((term, at) => !isBoth(at) && !(is(term, 'postposition') && isBoth(at - 1)));
}

/** Where the thing that "nahi" rules out begins, when the words after it put another of its kind in its place. */
function ruledOutFrom(before: Term[], after: Term[]): [number, number] | undefined {
  const end = before.findLastIndex((term) => !IDLE.has(term.role)) + 1;
  const rest = after.filter((term) => !IDLE.has(term.role) && !is(term, 'correction'));
  const last = before[end - 1];
  if (isAmount(rest[0])) {
    const at = before.findLastIndex(isAmount);
    return at < 0 ? undefined : [at, at + 1];
  }
  if (!last || !isContent(rest[0])) return undefined;
  if (!is(last, 'postposition') || is(last, 'postposition', 'of', 'one')) {
    const from =
      before.slice(0, end - 1).findLastIndex((term) => !isContent(term) && !is(term, 'postposition', 'of')) + 1;
    return isAmount(last) ? undefined : [from, end];
  }
  const phrase = phrasesOf(before.slice(0, end)).at(-1);
  return phrase && phrasesOf(rest)[0]?.preposition === last.word ? [end - 1 - phrase.terms.length, end] : undefined;
}

export interface Polarity {
  terms: Term[];
  isNegated: boolean;
  /** It puts one value in the place of another: "nahi, 700", "Airtel nahi Jio". */
  corrects: boolean;
}

/** "Mat" always refuses. "Na" does before the verb, and coaxes after it. "Nahi" may instead correct. */
export function polarityOf({ terms, verb, verbAt }: Clause): Polarity {
  const isIdle = (term: Term): boolean =>
    IDLE.has(term.role) || is(term, 'action') || is(term, 'not') || is(term, 'join');
  const opens = (at: number): boolean => terms.slice(0, at).every((term) => isIdle(term) && !is(term, 'action'));
  const beforeVerb = (at: number): boolean =>
    at < verbAt && terms.slice(at + 1, verbAt).every((term) => isIdle(term) && !is(term, 'pause'));
  const dropped = new Set<Term>();
  let isNegated = includes(terms, 'dont');
  let corrects = includes(terms, 'postposition', 'instead');
  terms.forEach((term, at) => {
    if (is(term, 'na')) isNegated ||= beforeVerb(at) || (at < verbAt && opens(at));
    const isCorrection = is(term, 'correction');
    if (!is(term, 'not') && !isCorrection) return;
    const mayCorrect =
      isCorrection || verb === undefined || (!beforeVerb(at) && (verb.mood === 'order' || is(terms[at + 1], 'pause')));
    const span = mayCorrect && !opens(at) ? ruledOutFrom(terms.slice(0, at), terms.slice(at + 1)) : undefined;
    for (const each of span ? terms.slice(...span) : []) dropped.add(each);
    if (span || (mayCorrect && opens(at))) corrects = true;
    else isNegated ||= !isCorrection;
  });
  return { terms: terms.filter((term) => !dropped.has(term)), isNegated, corrects };
}
