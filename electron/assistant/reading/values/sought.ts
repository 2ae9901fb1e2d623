// Which transaction a question is about: whose, how much, when, and by what reference.
import { billerNamed } from '../../../../shared/banks/billers.ts';
import type { Sought } from '../../../../shared/tasks/requests.ts';
import { merchantNamed } from '../../../books/categories/narration/merchants.ts';
import { wordsOf } from '../../../books/categories/narration/phrases.ts';
import { findAll, has, phrases, without, type Phrases, type Token, type Tokens } from '../phrases.ts';
import * as banking from '../vocabulary/banking.ts';
import { readAmount } from './amounts.ts';
import { billerName } from './biller-names.ts';
import { findNames, isPossessive, isProperName, nameText, payeeIn } from './names.ts';
import { findPeriods, soFar } from './periods.ts';
import { given } from './requests.ts';

const MAX_NAME = 80;
const MAX_PLAIN_WORD = 4;
const REFERENCE = /^(?=(?:\D*\d){4})(?:[a-z]{2,}[a-z\d-]{4,38}|[a-z\d]{9,40})$/i;
/** "Rs4000" and "INR25000" have the shape of a reference. */
const SUM = /^(?:rs|inr|usd)\d/i;

const INCOMES: [NonNullable<Sought['income']>, Phrases][] = [
  ['refund', phrases('refund|refunds|refunded|reversal|रिफंड|रिफ़ंड')],
  ['cashback', phrases('cashback|कैशबैक, cash back')],
  ['pension', phrases('pension|पेंशन')],
  ['interest', phrases('interest|byaj|byaaj|ब्याज')],
  ['dividend', phrases('dividend|dividends|डिविडेंड')],
  ['bonus', phrases('bonus|बोनस')],
  ['subsidy', phrases('subsidy|सब्सिडी')],
  ['rent', phrases('rent|kiraya|किराया')],
  [
    'salary',
    phrases(`salary|salry|sal|selery|paycheck|paychek|paycheque|payroll|wages|payday|tankhwah|tankha|pagar|vetan,
      सैलरी|तनख्वाह|तनख़्वाह|पगार|वेतन, my pay, i get|got paid`),
  ],
];
/** What a payment may be known by in place of its payee. */
const PURPOSES: [string, Phrases][] = [
  ['rent', phrases('rent|kiraya|किराया')],
  ['SIP', phrases('sip')],
  ['gold', banking.GOLD],
];
const SALARY_ACCOUNT = phrases('salary account|acct|ac');
/** Words of the question itself, some of which are written like names. */
const NO_NAME =
  phrases(`utr|rrn|txn|txns|ref|reference|neft|imps|rtgs|upi|pdf|png|sms|otp|status|sts|receipt|reciept|rcpt,
  rasid|raseed|complaint|draft|payee|payees|payes|beneficiary|beneficiaries|whatsapp|email|pls|chk|thru|rbi|atm|fd|pf|sip`);

function isReference({ text }: Token): boolean {
  return REFERENCE.test(text) && !SUM.test(text);
}

/** The person or firm that the words name. */
export function personIn(words: Tokens): string | undefined {
  const tokens = without(words, findAll(words, NO_NAME));
  const names = findNames(tokens).flatMap(({ from, to }) => {
    const run = tokens.slice(from, to);
    // In "has Priya's money come" and "has the money to Priya gone", the words after the name are no surname.
    const proper = run.slice(0, run.findIndex(isPossessive) + 1 || undefined).filter(isProperName);
    if (proper.length > 0) return [{ name: nameText(proper), isProper: true }];
    const role = has(run, banking.OWN_ACCOUNT) ? undefined : payeeIn(tokens, { from, to });
    return role === undefined ? [] : [{ name: role, isProper: false }];
  });
  return (names.find(({ isProper }) => isProper) ?? names[0])?.name.slice(0, MAX_NAME);
}

/** A known biller, or a kind of bill. The longest name wins: "Adani Power", and not "power". */
function billerNamedIn(words: Tokens): string | undefined {
  const tokens = without(words, findAll(words, NO_NAME));
  for (let length = 3; length > 0; length--) {
    for (const { from, to } of findNames(tokens)) {
      for (let at = from; at + length <= to; at++) {
        const { text, match } = billerName(tokens.slice(at, at + length), false);
        if (match === 'kind' || (match === 'known' && billerNamed(text)?.name === text)) return text;
      }
    }
  }
  return undefined;
}

export function readSought(words: Tokens, asks: Sought['asks'], today: string): Sought {
  // Hindi has one word for yesterday and tomorrow.
  const tokens = words.map((token) =>
    token.glossed && token.word === 'tomorrow' ? { ...token, word: 'yesterday' } : token,
  );
  const periods = findPeriods(tokens, today);
  const period = periods[0] && soFar(periods[0].stretch, today);
  if (asks === 'pending') return given({ asks, period });

  const references = tokens.flatMap((token, from) => (isReference(token) ? [{ from, to: from + 1 }] : []));
  const undated = without(tokens, [...periods.map(({ span }) => span), ...references]);
  const { amount, rest: unsummed } = readAmount(undated, false);
  const rest = without(unsummed, findAll(unsummed, SALARY_ACCOUNT));
  // A Hindi word that the glossary has no English for is matched as it was typed.
  const worded = rest.map((token) => (token.word === '' ? { ...token, word: token.text } : token));
  const [income, said] = (asks === 'arrived' && INCOMES.find(([, list]) => has(worded, list))) || [];
  const named = said ? without(rest, findAll(worded, said)) : rest;
  const person = personIn(named);
  const biller = billerNamedIn(named);
  // A name says more than a kind of bill does.
  const payee = biller && billerNamed(biller) ? biller : (person ?? biller);
  const purpose = PURPOSES.find(([, list]) => has(named, list))?.[0];
  return given({
    asks,
    party: asks === 'arrived' ? person : (payee ?? purpose),
    income,
    minor: amount?.kind === 'exact' ? amount.minor : undefined,
    reference: references[0] && tokens[references[0].from]?.text,
    period,
  });
}

/** "My Swiggy transactions in December". Undefined if the words ask only for the latest ones. */
export function readListed(tokens: Tokens, today: string): Sought | undefined {
  const { party, period, reference } = readSought(tokens, 'listed', today);
  // Short words such as "more" and "zara" are shops only when they are written as names.
  const merchant = tokens.find(
    (token) => (token.text.length > MAX_PLAIN_WORD || isProperName(token)) && merchantNamed(wordsOf(token.text)),
  )?.text;
  // Any other word that is left may only describe the list, as "ten" and "latest" do.
  const isNamed = /^\p{Lu}\p{Ll}/u.test(party ?? '') && !has(tokens, banking.CARD);
  const sought = given<Sought>({ asks: 'listed', party: isNamed ? party : merchant, period, reference });
  return Object.keys(sought).length > 1 ? sought : undefined;
}
