import { has, startsAt } from '../phrases.ts';
import * as banking from '../vocabulary/banking.ts';
import { type Clause, freeTextAt } from './clauses.ts';
import { is, type Term } from './terms.ts';
import { isDevanagari } from './words.ts';

/** The English for a Hindi word that matters in an English clause, and cannot be a name there. */
function translated(terms: Term[], at: number, term: Term): string | undefined {
  if (is(term, 'biller')) return term.word;
  // The English rules know "nahi" as a refusal wherever it stands.
  if (is(term, 'dont')) return 'nahi';
  if (is(term, 'postposition', 'of')) {
    return [banking.BILL, banking.GOLD].some((list) => startsAt(terms, at + 1, list)) ? '' : undefined;
  }
  if (terms[at - 1]?.text.toLowerCase() === 'to') return undefined;
  if (is(term, 'noun', 'gold')) return has(terms, banking.BUY_ONLY) || has(terms, banking.SELL) ? term.word : undefined;
  const matters = is(term, 'later') || is(term, 'share') || (is(term, 'noun') && isDevanagari(term.text));
  return matters ? term.word : undefined;
}

/** An English clause keeps its words, but for Hindi amounts, times and banking words. A note or an address keeps all. */
export function withHindiWords({ terms }: Clause, message: string): string {
  const free = freeTextAt(terms) ?? terms.length;
  const purpose = terms.findIndex((term) => is(term, 'english', 'for'));
  const parts = terms.map((term, at) => {
    const gap = message.slice(terms[at - 1]?.end ?? term.start, term.start);
    if (at >= free) return gap + term.text;
    if (is(term, 'figure')) return gap + term.word;
    if (!term.isHindi) return gap + term.text;
    // One number word after "to" is a name: "send 500 to Sattar".
    const isName = /^\d+$/.test(term.word) && /^(?:to|for)$/i.test(terms[at - 1]?.text ?? '');
    if (is(term, 'amount') && !isName) return `${gap || ' '}${term.word}`;
    const isPurpose = purpose >= 0 && at > purpose;
    return gap + ((isPurpose ? undefined : translated(terms, at, term)) ?? term.text);
  });
  return parts.join('');
}
