import { kindNamed } from '../../../../shared/billers.ts';
import { phrase } from '../../../../shared/text.ts';
import { has, phrases, startsAt } from '../phrases.ts';
import * as banking from '../vocabulary/banking.ts';
import type { Clause } from './clauses.ts';
import { CATEGORIES } from './glossary.ts';
import { asParty, inOrder, isAmount, isParty, phrasesOf } from './noun-phrases.ts';
import { includes, is, type Term } from './terms.ts';
import { wordsOf } from './words.ts';

const BALANCE = phrases('balance');
const RECORDS = phrases('transaction|transactions|statement|passbook|history');
const PLAN = phrases('plan|planning|budget');
const SAVING = phrases('savings|saving|save|invest');
const SPENDING = phrases('spending|spend|spent');
const SUBSCRIPTIONS = phrases('subscription|subscriptions');
/** Questions about these are not about the balance or a bill, whatever words they share. */
const OTHER_MATTER = phrases('price|interest|limit|tax|score|points|gold|silver|shares|pin|password');

function periodIn(terms: Term[]): string | undefined {
  const at = terms.findIndex((term) => is(term, 'period') || is(term, 'later', 'tomorrow'));
  const word = terms[at]?.word;
  // "Kal" is the day on either side of today.
  if (word === 'tomorrow') return 'yesterday';
  if (word === undefined || word.startsWith('this') || word.startsWith('last') || word === 'today') return word;
  return /^\d+ (?:days|weeks|months|years)$/.test(word) ? `in the last ${word}` : `in ${word}`;
}

function accountIn(terms: Term[]): string {
  const named = terms.filter(
    (term, at) => startsAt(terms, at, banking.OWN_ACCOUNT) || (is(term, 'noun') && /^\p{Lu}/u.test(term.word)),
  );
  return phrase(...named.map(({ word }) => word), has(terms, banking.CARD) && 'credit card');
}

/** What or whom the money went to. */
function subjectIn(terms: Term[]): string | undefined {
  const phrase = phrasesOf(terms).find(
    ({ preposition, terms: words }) => preposition !== 'from' && words.some(isParty),
  );
  const words = phrase?.terms.filter(isParty) ?? [];
  const [only, another] = words;
  const category = only && !another && CATEGORIES.find(([, list]) => startsAt(wordsOf(only.text), 0, list))?.[0];
  return category || asParty(words) || undefined;
}

function billsIn(terms: Term[]): string {
  const billers = terms.filter(
    (term) => is(term, 'biller') || (is(term, 'noun') && kindNamed(term.word) !== undefined),
  );
  const when = terms.find((term) => is(term, 'period', 'today', 'this week', 'this month'))?.word;
  if (billers.length === 0) return phrase('which bills are due', when);
  const isList = terms.some((term, at) => is(term, 'join') && at > 0);
  return `how much is due on my ${billers.map(({ word }) => word).join(isList ? ' and ' : ' ')} bill`;
}

function spendingIn(terms: Term[]): string {
  const period = periodIn(terms);
  const subject = subjectIn(terms);
  const periods = terms.filter((term) => is(term, 'period'));
  if (periods.length === 2)
    return phrase('compare my spending', subject && `on ${subject}`, periods.map(({ word }) => word).join(' with '));
  if (includes(terms, 'ask', 'where', 'which')) return phrase('what did I spend the most on', period);
  return phrase('how much did I spend', subject && `on ${subject}`, period);
}

/** "Kya maine Airtel ka bill bhara?", "Rahul ko kitna bheja?", "bill bhar diya". */
export function pastPaymentIn(terms: Term[], asks: boolean): string {
  const subject = subjectIn(terms);
  const object = subject === undefined ? 'it' : has(terms, banking.BILL) ? `the ${subject} bill` : subject;
  const period = periodIn(terms);
  if (includes(terms, 'postposition', 'agent') || includes(terms, 'subject', 'he') || includes(terms, 'me'))
    return 'it was already sent';
  if (includes(terms, 'ask', 'how much')) return spendingIn(terms);
  if (includes(terms, 'ask', 'when')) return `when did I last pay ${object}`;
  if (asks) return phrase('did I pay', object, period);
  if (includes(terms, 'not')) return 'it was never paid';
  return includes(terms, 'elsewhere') ? `I paid ${object} elsewhere` : 'it was already sent';
}

function isAboutPlan({ terms, verb }: Clause, asks: boolean): boolean {
  if (has(terms, PLAN))
    return !terms.some((term) => is(term, 'biller') || is(term, 'action', 'recharge') || is(term, 'noun', 'mobile'));
  const seeksAdvice =
    includes(terms, 'ask', 'how', 'where') || (asks && verb?.mood === 'statement' && verb.act !== 'be');
  const isSaving = verb?.act === 'save' || (has(terms, SAVING) && !has(terms, banking.ACCOUNT) && !has(terms, BALANCE));
  const isPlacing = verb?.act === 'put' && includes(terms, 'ask', 'where');
  return (
    (isSaving || isPlacing) &&
    (seeksAdvice || verb?.act === 'save') &&
    !has(terms, banking.GOLD) &&
    !includes(terms, 'postposition', 'from')
  );
}

/** Requests that only look. `asks` says that the clause is a question, or an order to show something. */
export function enquiriesIn(clause: Clause, asks: boolean): string[] {
  const { terms, verb } = clause;
  const isTerse = verb === undefined && !includes(terms, 'name') && !terms.some(isAmount);
  if (isAboutPlan(clause, asks) && (asks || isTerse || verb?.mood === 'order' || verb?.mood === 'wish'))
    return ['make me a financial plan'];
  if (!asks && !isTerse) return [];
  if (has(terms, SUBSCRIPTIONS)) return ['what subscriptions do I have'];
  const hasMoney = has(terms, banking.CASH) || has(terms, banking.AMOUNT);
  const goes = hasMoney && includes(terms, 'ask', 'where');
  if (has(terms, SPENDING) || goes) return [spendingIn(terms)];
  if (has(terms, OTHER_MATTER)) return [];

  const account = accountIn(terms);
  const howMuch = includes(terms, 'ask', 'how much');
  const isOwed = has(terms, banking.OWING);
  const namesBiller = terms.some(
    (term) => is(term, 'biller') || (is(term, 'noun') && kindNamed(term.word) !== undefined),
  );
  const isPaying =
    verb?.act === 'pay' || verb?.act === 'give' || includes(terms, 'action', 'pay', 'payment', 'deposit');
  const inAccount = has(terms, banking.ACCOUNT) || has(terms, banking.OWN_ACCOUNT) || includes(terms, 'noun', 'bank');
  const isHeld =
    (verb === undefined || verb.act === 'be' || verb.act === 'show') && !includes(terms, 'name') && !namesBiller;
  const balance =
    has(terms, BALANCE) ||
    (isHeld &&
      !has(terms, RECORDS) &&
      !has(terms, banking.BILL) &&
      (howMuch ? hasMoney || inAccount || (includes(terms, 'my') && !isOwed) : hasMoney && inAccount));
  const bills = has(terms, banking.BILL_ONLY)
    ? asks || isOwed || !namesBiller
    : !balance &&
      asks &&
      ((isOwed && (namesBiller || !includes(terms, 'name'))) || (namesBiller && (howMuch || isPaying)));
  return [
    balance && phrase('show my', account, 'balance'),
    has(terms, RECORDS) && phrase('show my', account, 'transactions', periodIn(terms)),
    bills && billsIn(terms),
  ].filter((found) => found !== false);
}

/** What a clause says, for the English rules to give it a topic. It is no command, whatever words it holds. */
export function asRemark(terms: Term[]): string {
  const topics = terms.filter((term) => is(term, 'noun') || is(term, 'name'));
  return phrase(
    'it is about',
    inOrder(
      topics.filter((_, at) => startsAt(topics, at, banking.UNSUPPORTED) || startsAt(topics, at, OTHER_MATTER)),
    ) || 'something',
  );
}
