import { ONES, TENS } from '../../../../shared/text/amount-words.ts';
import type { Currency } from '../../../../shared/money.ts';
import { MONTH_WORDS } from '../../../../shared/text/months.ts';
import { phrases } from '../phrases.ts';
import lists from './numbers.json' with { type: 'json' };

function table<Value>(...rows: [words: string, value: Value][]): ReadonlyMap<string, Value> {
  return new Map(rows.flatMap(([words, value]) => words.split(' ').map((word) => [word, value])));
}

export const NUMBER_WORDS = table(
  ...ONES.map((word, value): [string, number] => [word, value]),
  ...TENS.map((word, index): [string, number] => [word, (index + 2) * 10]),
  ['fourty', 40],
  ['ninty', 90],
);

export const SCALES = table(
  ['hundred hundreds', 100],
  ['thousand thousands k grand', 1e3],
  ['lakh lakhs lac lacs lack lacks l', 1e5],
  ['million millions mn', 1e6],
  ['crore crores cr', 1e7],
  ['billion', 1e9],
  ['trillion', 1e12],
);

/** Scales that mean one of themselves with no number before them: "thousand rupees". */
export const LONE_SCALE = phrases('hundred|thousand|lakh|crore');
export const ARTICLE = phrases('a|an');
export const HALF = phrases('half of? a|an?');
export const AND_A_HALF = phrases('and a? half');
export const AND = phrases('and');
export const POINT = phrases('point');
export const MINUS = phrases('minus|negative');

/** `null` is money in no particular currency. */
export const CURRENCIES = table<Currency | null>(
  ['₹ ₨ rs re inr rupee rupees rupaye rupaiya', 'INR'],
  ['$ usd dollar dollars', 'USD'],
  ['€ eur euro euros', 'EUR'],
  ['£ gbp pound pounds', 'GBP'],
  ['buck bucks', null],
);

export const MINOR_UNITS = table<Currency | null>(['paise paisa', 'INR'], ['cent cents', null], ['penny pence', 'GBP']);

/** In ten-thousandths of a gram. */
export const WEIGHTS = table(
  ['g gm gms gr gram grams gramme grammes', 1e4],
  ['mg milligram milligrams', 10],
  ['kg kgs kilo kilos kilogram kilograms', 1e7],
);

export const MONTH = phrases(MONTH_WORDS.join('|'));
export const BEFORE_YEAR = phrases('year|fy|in|for|of|since');
/** Between one of these and a noun, as in "his 2025 bonus", a number may be a year. */
export const OWNER = phrases('my|our|his|her|their|the');

/** A number after these is a name for something. */
export const LABEL = phrases(...lists.label);
/** A number after these may be an amount or the last digits of the thing. */
export const WEAK_LABEL = phrases('account|card|connection|policy|shop|house');
/** These go by their last four digits, so five digits after them are an amount. */
export const SHORT_LABEL = phrases('account|card');

/** A number before these counts something other than money. */
export const COUNTED = phrases(...lists.counted);
export const ALL = phrases('all the|my|of?, all of the|my, the|these|those|both');
export const SEVERAL = phrases('bills|connections|cards|premiums|policies');
export const PURITY = /^(?:14|18|22|24) ?k$|^(?:916|999|999\.9|9999)$/;
/** "24k gold" is a purity; "24k of gold" is an amount. */
export const AFTER_PURITY = phrases('gold|digital|pure');

/** Next to a number, these make it a bound, a guess or part of a sum. */
export const VAGUE_BEFORE = phrases(...lists.vagueBefore);
export const VAGUE_AFTER = phrases(...lists.vagueAfter);
export const OTHER_CURRENCY = phrases(...lists.otherCurrency);
/** Anywhere in a request, these make its amount a share of something. */
export const SHARE = phrases(
  'half|percent|double|twice|split|quarter of? the|my|of|it, partial|partially|part of, twice|thrice $',
);

export const MINIMUM = phrases('minimum|min amount|payment|balance? due|payable?');
export const DUE = phrases(`amount|balance thats|is? due|payable|outstanding|owed, in full, fully,
  due|pending|bill|billed|statement amount, statement balance,
  total|full|entire|whole|outstanding|complete amount|balance|payment|outstanding|due? amount|due?,
  whatever|what|everything|all is|thats? due|pending|owed, whatever|what|everything|all i owe, whats due`);

const SAME = 'amount|sum|plan|pack|thing';
const AS_PAID = 'i|we? paid|sent|gave|did? him|her|them|in?';
export const AS_LAST_MONTH = phrases(
  ...['the same', 'same'].map((same) => `${same} ${SAME}? as|like ${AS_PAID} the? last|previous month|months`),
  `like|as ${AS_PAID} last|previous month, what|whatever i|we paid|sent|gave him|her|them? last month,
  last|previous months amount`,
);
export const AS_LAST_TIME = phrases(
  ...['the same', 'same', 'like', 'as'].flatMap((same) => [
    `${same} ${SAME}? as|like? ${AS_PAID} the? last|previous time`,
    `${same} ${SAME}? as|like? ${AS_PAID} before|earlier|usual|always`,
  ]),
  `what|whatever i|we paid|sent|gave him|her|them? last time, what|whatever i|we usually|always|normally pay|send|give him|her|them?,
  the|my|his|her usual|regular|normal|same|previous|last amount|sum|plan|pack, usual|regular|same|previous amount|plan|pack`,
);
/** An amount only when no noun follows: "the usual", but "the usual bill". */
export const THE_USUAL = phrases('the|my|his|her usual, usual');

export const ORDINALS = table(
  ...'first second third fourth fifth sixth seventh eighth ninth tenth'
    .split(' ')
    .map((word, index): [string, number] => [word, index + 1]),
  ['top former', 1],
  ['last bottom final latter', -1],
);
export const OPTION = phrases('option|choice|number|no|item');
