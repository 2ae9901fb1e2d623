// The words around the figures of a what-if, and of SIPs, yearly bills and a second earner. They are matched as typed.
import type { PRIORITIES } from '../../../../shared/plan/inputs.ts';
import { entriesOf } from '../../../../shared/text/word-lists.ts';
import { type Phrases, phrases } from '../phrases.ts';
import lists from './scenarios.json' with { type: 'json' };

const YEAR = 'year|saal|साल';
const MONTH = 'month|mahine|महीने';
const LOAN = 'loan|mortgage|लोन';

/** These make a message a question or a supposition, and so no order. */
export const WONDERING = phrases(...lists.wondering);
export const ASKING_YOU = phrases('can|could|would|will you, kya|क्या aap|tum|आप|तुम');

export const OPENING_A_QUESTION = phrases('is|are|am|does|can|could|will|would|should, do i|we');

const DEBTS = entriesOf(lists.debts).join('|');
const RETIRING =
  'retire|retires|retired|retiring|retirement|fire|vrs|pension|corpus|old|budhape|रिटायर|रिटायरमेंट|बुढ़ापे|working, nest egg';
const MONEY = entriesOf(lists.money).join('|');
/** A question of each kind has one of these words, or else a figure of the sort that it is about. */
export const SUBJECTS = {
  purchase: phrases(
    'afford|affordable|aukat, buy|buying|kharid|खरीद ... car|house|flat|home|bike, बाइक|कार|गाड़ी|घर खरीद',
  ),
  expense: phrases('afford|affordable, another|more|new|aur|और emi|instalment|kist|किस्त|ईएमआई'),
  'lump-sum': phrases(`bonus|windfall|inherited|inheritance|gratuity|arrears|payout|बोनस, lump sum, ${MONEY}`),
  break:
    phrases(`job|work|working|salary|income|pay|sabbatical|break|leave|quit|resign|resigned|laid|layoff|fired|sacked|unemployed,
    redundant|naukri|chhutti|नौकरी|छुट्टी|वेतन|काम, year|years|month|months|time off, gap year, let me go`),
  prepay: phrases(`prepay|prepaying|prepayment|foreclose|repay|card, part payment, ${DEBTS}`),
  retire: phrases(`${RETIRING}, work|earning|jobs|kaam`),
  change: phrases('income|salary|pay|earn|raise|hike|return|returns|spend|lifestyle|market|markets|inflation|आय|सैलरी'),
  retirement: phrases(RETIRING, MONEY),
  today: phrases(`plan|priorities|moves|surplus|salary, ${MONEY}`),
  'debt-free': phrases(DEBTS, 'card|cards ... paid|cleared|clear|gone|zero, clear ... card|cards'),
  draw: phrases(`draw|drawing|withdraw|withdrawal|swp|safely|nikal|nikalna|निकाल|निकालना, ${RETIRING}, % rule`),
  sips: phrases('sip|sips|एसआईपी|invest|investing|investments|निवेश'),
};
/** These kinds also need a word that looks ahead, which "how much debt do we have?" lacks. */
export const AHEAD = {
  'debt-free': phrases('when|long|soon|date|year|years|months|ever|kab|mahine|saal|कब'),
  today: phrases(
    'should|advise|do|priorities|moves|move|next|first|urgent|important|start|begin|plan|chahiye|karu|karun|karna|karein|चाहिए|करूँ|करूं',
  ),
};
/** What is in an account and how long savings would last with no income are for the books or the bank. */
export const OF_THE_RECORDS =
  phrases(`checking|bills, in|from ... account, emi|instalment due|fall|falls, is|was my|our rent|emi,
  how long ... savings|money ... last|survive, how many months ... last|survive|cover`);
export const OF_RETIRING = phrases(RETIRING);
/** "What should I do first?" is of the plan only if it is of nothing else. */
export const OF_NOTHING_ELSE = phrases(...lists.ofNothingElse);

export const FROM_NOW: [number, Phrases][] = [
  [24, phrases('year after next, in a couple of years')],
  [12, phrases(`next|agle|अगले ${YEAR}`)],
  [1, phrases(`next|agle|अगले ${MONTH}`)],
  [
    0,
    phrases(
      `now|today|tomorrow|immediately|abhi|aaj|अभी|आज, this ${YEAR}|${MONTH}, right away, is|इस saal|mahine|साल|महीने`,
    ),
  ],
];
export const LENGTHS: [number, Phrases][] = [
  [6, phrases('half a year')],
  [18, phrases('a year and a half, dedh|डेढ़ saal|साल')],
  [24, phrases('a couple of years')],
  [12, phrases('a full|whole? year|years, gap year, year off, saal|साल bhar|भर')],
  [1, phrases('a month')],
];
export const BEFORE_START = phrases('in|after|within about|another|around?, in the next');
export const AFTER_START = phrases('later|baad|बाद|me|mein|में|hence, from now, ke|के baad|बाद');
export const BEFORE_LENGTH = phrases('for|over about|around?, tenure|term of?');
export const AFTER_LENGTH = phrases(`${LOAN}|tenure|term|emi|emis|tak|तक, of|ka|का ${LOAN}, ke|के liye|लिए`);
export const BEFORE_YEAR = phrases('in|by|before|until|till|from|around|early|late|mid|of');
export const AFTER_YEAR = phrases('me|mein|tak|में|तक');
export const BEFORE_MAY = phrases('in|by|next|this|from|every|each');
export const EARLIER = phrases('earlier|early|sooner|pehle|jaldi|पहले|जल्दी');
export const LATER = phrases('later|late|longer|more|der|देर');

export const MONTHLY = phrases(`monthly|mahina|मासिक, a|per|each|every|har|हर ${MONTH}`);
/** What is paid each month by its nature. */
const RECURRING = 'emi|emis|instalment|installment|kist|किस्त|ईएमआई|rent|kiraya|किराया';
export const EMI = phrases(`emi|emis|instalment|installment|kist|किस्त|ईएमआई|${LOAN}`);
export const PAID_MONTHLY = phrases(RECURRING);
export const BEFORE_MONTHLY = phrases(`${RECURRING} of|is|by?, ${RECURRING} goes|rises|increases? up? by`);
export const AFTER_MONTHLY = phrases(
  `${RECURRING}, ki|ka|की|का|in|of|as nayi? ${RECURRING}, more|extra in|of? ${RECURRING}`,
);
export const ONCE = phrases('once|lumpsum|ekmusht|एकमुश्त, lump sum, one -? time|off, ek|एक baar|बार');
export const ON_LOAN = phrases(`${LOAN}|finance|financed|financing|borrow|borrowing|emi|emis|downpayment|down`);
export const IN_CASH = phrases(`cash|outright|nakad|नकद, without|no|bina|बिना a|any|the? ${LOAN}|emi`);
export const BEFORE_DOWN = phrases('downpayment|dp|deposit of|is?, down -? payment of|is?, put|putting down');
export const AFTER_DOWN = phrases(
  'as|in? down|downpayment|dp|upfront|डाउन, down|downpayment|dp|upfront|डाउन, up front',
);
export const NOTHING_DOWN = phrases('no|zero|nothing|without down|downpayment, without a down|downpayment');
export const BEFORE_BORROWED = phrases(`${LOAN} of, borrow|borrowing|finance|financing`);
export const AFTER_BORROWED = phrases(`${LOAN}, home|car|personal|bike|education|housing|on|as|ka|का ${LOAN}`);
/** A figure beside these is what someone earns or has, and no price. */
export const BEFORE_MEANS = phrases('earn|earning|make|salary|income|savings|saved of|is?');
export const AFTER_MEANS = phrases('salary|income|saved|savings, in savings');
export const ROOMS = phrases('bhk|bedroom|wheeler|seater|cc|inch|sq|sqft');

export const BUYING = phrases(
  'afford|buy|buying|get|getting|purchase|on|for to? buy? a|an|the|my|our? new|second|bigger?',
);
export const BEFORE_THING = phrases(...lists.beforeThing);
export const ANOTHER = phrases('another|second|doosri|dusri|दूसरी');
export const BEFORE_PRICE = phrases('for|worth|costing|costs');
export const NOT_A_THING = phrases(...lists.notAThing);

export const SPOUSE = phrases(...lists.spouse);
export const THIRD_PERSON = phrases('she|he|her|his');
export const MYSELF = phrases('i|im|me|myself|mine|main|मैं, my|meri|मेरी own? job|salary|income|pay|naukri|नौकरी');
export const TOGETHER = phrases(...lists.together);
export const JOB_LOSS = phrases(...lists.jobLoss);
export const PAY = phrases('raise|hike|increment|promotion|pays|pay|job');
export const MARKETS = phrases('market|markets|investments|portfolio|equity|रिटर्न');
export const SAVING = phrases('save|saved|saving|invest|bachau|bachaun');
export const SPENDING = phrases('spend|spending|spent|expenses|kharcha|kharch|खर्च');
export const LESS = phrases('kam|ghat|trim|घट|कम|loses|lose');
export const MORE = phrases('badh|badha|zyada|extra|बढ़|ज़्यादा|increment');
export const HALVED = phrases('halves|halve|halved|half|aadhi|aadha|आधी|आधा');
export const DOUBLED = phrases('doubles|double|doubled|dugni|दोगुनी');
export const ONLY = phrases('only|just|sirf|सिर्फ़');

/** All that a message may hold besides figures and the words above, if it only goes on from the last what-if. */
export const GOING_ON = phrases(...lists.goingOn);
export const AS_A_GOAL = phrases(
  'add|make|save|set it|this|that as|to? a|my|the? goal|goals|plan $, add it|this|that $, goal|लक्ष्य bana|banao|बनाओ|बना',
);
export const OWN_PLAN = phrases('use|open|make|show my real plan|books');

export const SIP = phrases('sip|sips|एसआईपी|rd|rds, recurring deposit|deposits, systematic investment plan?');
export const PAID_IN = phrases('invest|investing|investments|ppf|nps|निवेश, mutual fund|funds');
/** With these, a SIP's figure is what it has grown to. */
export const WORTH = phrases('worth|value|corpus|holdings|balance');
export const ADDED = phrases('add|new|another|started');
/** These ask a bank for something, and tell the plan nothing. */
export const ORDERING_A_SIP = phrases(...lists.orderingASip);
export const FIXED_INCOME = phrases(...lists.fixedIncome);
export const YEARLY_BILL = phrases('yearly|annual bill|bills|expense|expenses|cost|costs');
export const YEARLY = phrases('yearly|annually|annual, a|per|each|every year');
export const SCHOOL = phrases('school|tuition|स्कूल');
export const EARNS = phrases(...lists.earns);
export const NOT_AN_ITEM = phrases(...lists.notAnItem);
export const PRIORITY: [(typeof PRIORITIES)[number], Phrases][] = [
  ['low', phrases('low|lower|lowest|last priority, not|least|less important|urgent, can wait, priority ... low')],
  ['normal', phrases('normal|medium priority, priority ... normal|medium')],
  [
    'high',
    phrases(
      'high|higher|highest|top|first priority, most important, matters most, comes first, priority ... high, prioritise|prioritize',
    ),
  ],
];
export const CARD_PURCHASES = phrases('spend|spends|spending|purchases|charge|swipe|shopping|kharch|kharcha|खर्च');
