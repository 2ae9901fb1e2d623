import { entriesOf } from '../../../../shared/text/word-lists.ts';
import { phrases } from '../phrases.ts';
import lists from './grammar.json' with { type: 'json' };

/** Shorthand and misspellings that no rule would find. */
export const RESPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries(lists.respellings).flatMap(([word, spellings]) =>
    spellings.split(' ').map((spelling) => [spelling, word]),
  ),
);

/** Words whose typos are put right. */
export const KEY_WORDS = entriesOf(lists.keyWords);
/** Real words that are one slip from a key word. */
export const NOT_TYPOS = new Set(entriesOf(lists.notTypos));
/** A full stop after one of these does not end a sentence. */
export const ABBREVIATION = /^(?:rs|re|inr|no|mr|mrs|ms|dr|smt|shri|pvt|ac|acc|amt|min|[a-z])$/;

export const FILLER = phrases(...lists.filler);

export const COURTESY = phrases('please|thanks|ok|okay|yes, thank you, no problem|worries|rush|hurry');
export const MODAL_YOU = phrases('can|could|would|will you');

/** What comes before the verb of a request. */
export const LEAD_IN = phrases(...lists.leadIn);

export const DETERMINER = phrases('my|our|the|a|an|this|that|own');
export const DEFINITE = phrases('my|our|the|this|her|his');
export const PREPOSITION = phrases(...lists.preposition);
export const CONNECTOR = phrases('and|then|also|but|so|plus|next');
export const SEQUENCE = phrases('and|then|plus');
export const ALTERNATIVE = phrases('or|either');
export const PRONOUN = phrases('it|that|this|him|her|them');

/** Before a verb, these show that it is being talked about rather than asked for. */
export const FRAMING = phrases(...lists.framing);

/** Never part of a name. */
export const FUNCTION_WORD = phrases(...lists.functionWord);

export const DO_NOT = phrases('dont|never, do not, no need to');
export const NEGATION = phrases(...lists.negation);
/** These hold a negative word and refuse nothing. */
export const NOT_A_NEGATION = phrases(`dont|never forget to, do not forget to, if you dont mind, without fail|delay,
  no problem|worries|rush|hurry`);
/** What follows is not wanted: "Airtel, not Jio". */
export const EXCLUSION = phrases('not, instead of, rather than, other than, except for?');
export const CORRECTION = phrases('no|nope|sorry|actually|wait|oops|rather|instead|correction, i mean|meant');
export const CORRECTION_LEAD = phrases('no|nope|sorry|actually|wait|oops|correction, wrong number|email|address?');
export const CONDITION = phrases(...lists.condition);
export const ASKING_WHEN = phrases('when is|are|was|do|does|did|will|should|must');
export const REPORTED = phrases(...lists.reported);
export const SUBJECT = phrases(...lists.subject);
export const THANKS_FOR = phrases('thanks for, thank you for');
/** May stand between a "not" and the verb that it refuses. */
export const BEFORE_REFUSED = phrases(...lists.beforeRefused);
export const DOER = phrases('i|we|he|she|they');
export const HEDGE = phrases(...lists.hedge);
export const HOW_OR_WHETHER = phrases('how|why|did|should|shall');
export const QUESTION = phrases(...lists.question);

const PAST_VERBS = 'paid|sent|transferred|transfered|bought|sold|recharged|debited|deducted|charged';
export const PAST_VERB = phrases(PAST_VERBS, 'received|got|came|spent');
export const PAST = phrases(`did|didnt|have|havent|had i|we|you ... pay|send|transfer|buy|sell|recharge|${PAST_VERBS},
  i|we|ive|you have|had? just|already|never? ${PAST_VERBS}, was|were|been|got|already ... ${PAST_VERBS},
  is|are my|the|it ... ${PAST_VERBS}, did|has|was ... payment|transfer|recharge, go|went|gone through,
  thanks for ... paying|payment|transfer|sending|buying|recharge, thank you for ... paying|payment|transfer|sending|buying|recharge`);

/** A remark that explains a request and holds none of its values. */
export const REASON = phrases(`because|since|coz|bcoz|cause, as i|it|he|she|they|its, so that|i|it|he|she|they,
  to avoid|prevent|cover|keep, before it|its|they|the`);
export const REMARK = phrases(...lists.remark);

const DAYS = 'monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekend|payday';
export const LATER = phrases(`tomorrow|later|tonight|recurring|repeating|autopay|automatically|automatic|sip|regularly,
  schedule|scheduled|someday|sometime|eventually|${DAYS}, auto pay|debit, standing instruction|order, afterwards $,
  every|each|per other|#? day|week|month|months|year|quarter|morning|${DAYS}, every #, once|twice a day|week|month|year,
  every|each|alternate weekday|weekdays|workday|working|business|fortnight|evening|night|alternate|second|few|days|weeks,
  every|each one|two|three|four|five|six|twelve|other, on weekdays|weekends|mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays,
  day|days|week|weeks before|after ... due, next|coming week|month|year, in|after #|a|an|one|two|three|few few? minutes|hour|hours|day|days|week|weeks|month|months,
  at # am|pm|oclock, at noon|midnight, this|the evening|afternoon, end of the|this? month|week|day, month end,
  on the|its? due date, on the? first|second|third|fifth|tenth|fifteenth|last of|day, on the first|fifth|tenth $`);
/** Repeating, unless it only describes the bill: "my monthly bill". */
export const FREQUENCY = phrases('daily|weekly|monthly|quarterly|yearly|annually|fortnightly');
export const BEFORE_DATE = phrases('on|at|after|from|starting|in the?');
/** A date after these is a deadline or a description, and paying now meets it. */
export const DEADLINE = phrases(`due|expires|expiring|ends|dated|generated is|on|by|in? the|this?, by|before the|this?,
  date is`);

/** So is a date before these: "tomorrow is the last date". */
export const IS_DEADLINE = phrases('due, is the|its? due|last|deadline, last date|day');

export const STOP = phrases(...lists.stop);
export const REPEATING = phrases(
  'autopay|sip|schedule|scheduled|recurring|repeating|automatic|automatically|regularly, auto pay|debit, standing instruction|order',
);
/** With a capital, and where a payee stands, these are people. */
export const ALSO_NAMES = new Set(['bill', 'will', 'sunday', 'monday', 'friday']);
