// The words of questions about the household's money. A word in none of these lists is taken for a subject.
import type { Grouping, Query } from '../../../../shared/books/questions.ts';
import { entriesOf } from '../../../../shared/text/word-lists.ts';
import { phrases, type Phrases } from '../phrases.ts';
import lists from './questions.json' with { type: 'json' };

const SPEND = 'spend|spent|spending|spends|spendings';
const EXPENSE = 'expense|expenses|expenditure|expenditures|outgo|outgoings|outflow|outflows';
const ROW = entriesOf(lists.row).join('|');
const ROWS = 'transactions|payments|purchases|orders|debits|entries|swipes|buys';
const WE = 'i|we';
const OUR = 'my|our|the';

// Spellings

export const MISSPELT: ReadonlyMap<string, string> = new Map(
  Object.entries(lists.misspelt).flatMap(([word, others]) => others.split(' ').map((other) => [other, word])),
);

/** Long enough that a word one letter away is a slip. */
export const OFTEN_MISSPELT = entriesOf(lists.oftenMisspelt);

/** Subjects that hold a word of the question itself. */
export const WHOLE_SUBJECTS = entriesOf(lists.wholeSubjects);

/** These change nothing in what is asked. */
export const FILLER = phrases(
  ...lists.filler,
  ROWS,
  `household|family ${SPEND}|${EXPENSE}|income|budget|savings|total, all|across|both of? ${OUR}? accounts,
  ${OUR} books|records|statements|data`,
);

/** Filler elsewhere, these are what money went on when they follow "on" or "for". */
export const ALSO_A_THING = phrases(...lists.alsoAThing);
export const ON_HIM = phrases('on|for him');
export const SPENT_ON = phrases(`on|for ${OUR}|a|an|that|this?`);
/** Why the figure is wanted. */
export const PURPOSE =
  phrases(`for ${OUR}|a|an? tax|investment|hra|80c|80d|office|insurance|reimbursement declaration|declarations|filing|return|returns|proof|proofs|purpose|purposes|claim|form,
  for ${OUR}? itr|80c|80d|hra|accountant|auditor|ca|reference|records|spreadsheet filing?,
  to file|claim|submit|declare|fill ${OUR}|a|an? itr|tax|taxes|hra|80c|80d|deduction|reimbursement return|returns|proof|proofs|form?`);
export const NEEDING = phrases(`need|want, ${WE} just? need|want`);
export const POSSESSIVE = phrases('her|his|their');
export const WISE = phrases('wise');

// Times

export const CURRENCY = phrases('₹|rs|inr|rupees|rupee|$|dollars');
export const WEEKENDS = phrases('weekends, on|over|during|at a? weekend');
export const WEEKDAYS = phrases('weekdays, working days');
export const EVER = phrases(
  `ever|overall|altogether|lifetime, so far, till|until|to date|now, up to now, in all|total, all time|along, since the? beginning|start`,
);
export const YEAR_BEFORE =
  phrases(`same month|months|time|period|quarter|days|dates of|in? the? last|previous year, year on|over year, yoy,
  a|the year earlier|before, this time last year`);
export const SAME_DAYS = phrases('same month|months|time|period|quarter|days|dates of|in?');
export const MONTH_OF = phrases('month of');
export const RANGE_JOINT = phrases('till');
export const THE_ONE_BEFORE =
  phrases(`the previous|prior|last one, the one|month|week|year|quarter before that|it?, before that,
  with|to|than|vs last|previous|before $`);
export const YARDSTICK = phrases('than|with|to|vs|versus|against, than|with|to in');
export const UP_TO = phrases('until|till|upto|through, up to, as of|on|at');
export const HALVES = phrases('first|1st|second|2nd half|week of?, last week of');
export const END_OF = phrases('end|close');
export const COMING = phrases('next|coming|upcoming');
const OCCASIONS = entriesOf(lists.occasions).join('|');
export const OCCASION = phrases(
  `${OCCASIONS} season|holidays|vacation|break|time|month|week|period?, festive|festival|holiday season, academic|school year, last|past few|several days|weeks|months|years`,
);
export const OPEN_ENDED = phrases('since|until|till|during|before|after');

// Sums and counts

export const OVER = phrases('over|above|exceeding|>, more|greater|bigger|larger|higher than');
export const AT_LEAST = phrases('at least');
export const UNDER = phrases('under|below|<, less|smaller|lower than');
export const BETWEEN = phrases('between');
export const RANKED = phrases('top|biggest|largest|highest|smallest|lowest|last|latest|first|bottom');

// People, accounts and what is left out

export const SPENDING = phrases(...lists.spending, SPEND, EXPENSE);
export const INVESTING = phrases('invest|invested|investing|invests|investment|investments');
export const PURCHASE = phrases('purchase|purchases|bought|buy|buys');
export const EXCEPT = phrases(...lists.except);
export const JOINING = phrases(...lists.joining);
export const QUESTION = phrases(...lists.question);
export const RELATION = phrases('wife|husband|spouse|partner|wifey|hubby|missus, better half');
export const SPEAKER = phrases(
  `myself|personally, my own, just|only me|mine|my, me|i alone|only, by me, me|mine|i and|or|vs|versus|than, and|or|vs|versus|than me|mine|i`,
);
export const SPEAKER_WORD = phrases('myself|personally|own|me|mine|i|my');
export const FOR_SOMEONE = phrases(`on|for ${OUR}?`);
export const TO_SOMEONE = phrases(`to|into ${OUR}?`);
export const ACCOUNT_NOUN = phrases(
  'card|cards, savings|salary|current|joint|bank|checking account|accounts, account|accounts, credit card|cards',
);
export const SENT_TO = phrases(`send|sent|give|gave|pay|paid ${OUR}?`);

// The budget, balances, debts, what is coming and what is saved

export const PAYING = phrases('pay|paid|paying|pays|repay|repaid|cleared|clear|settled|recharged');
export const SENDING = phrases(...lists.sending);
export const RECEIVING = phrases(
  'receive|received|receiving|credited|credits|inflow|inflows|incoming, come|came|comes|coming in',
);
export const EARNING = phrases(`income|earn|earned|earns|earning|earnings, take home pay?, bring|brings|brought in|home,
  do|did|does|have ${WE}|she|he make|made, make|made|makes more|less`);
export const INTEREST = phrases('interest, finance charge|charges');
export const OF_A_DEBT = phrases('card|cards|loan|loans|emi|emis|mortgage|debt');
export const LENT = phrases('lend|lent|loaned|lending');
export const BORROWED = phrases('borrow|borrowed|borrowing');
export const WITHDRAWN = phrases('withdraw|withdrew|withdrawn|withdrawing');
export const PRESENT =
  phrases(`do|does ${WE}|she|he, are|am ${WE} spending|paying|earning|investing|putting|sending, what|whats is|are? my|our, what|whats is? ... salary|salaries|emi|rent|income|premium $,
  much is|are ${OUR}, much does, what does, much is $`);
export const PAST = phrases(...lists.past);
export const COUNT = phrases(`how many times?, how often|frequently, number|count|no of times?, count`);
export const WHEN = phrases('when, what|which date, how long ago|since');
export const LIST = phrases('list|itemise|itemize');
export const BREAKDOWN = phrases(...lists.breakdown);
export const BY_TOTAL = phrases('much|total|amount|sum');
export const SHARE = phrases('percent|percentage|%|share|portion|proportion|fraction|part|chunk|ratio, per cent');
export const OF_INCOME = phrases(
  `of|to ${OUR}? total|monthly|combined|household? income|salary|salaries|earnings|pay, of what ${WE} earn|make, of ${OUR}? take home pay?`,
);
export const WHETHER = phrases('did|have|has|is|was|were|are');
export const BUDGET = phrases('budget|budgeted|budgeting');
export const LIMIT = phrases('limit|limits|cap|capped|restrict');
export const SETTING = phrases(...lists.setting);
export const RAISING = phrases('increase|raise|bump|up');
export const LOWERING = phrases('decrease|reduce|lower|cut');
export const REMOVING = phrases('remove|delete|clear|drop|cancel');
export const BY_SUM = phrases('by #, by ₹|rs');
export const OF_A_BUDGET = phrases(...lists.ofABudget);
export const LEFT_TO_SPEND = phrases(
  `left|remaining to spend, can ${WE} still spend, more can ${WE} spend, am|are ${WE} on track this|for month|this`,
);
export const NET_WORTH = phrases(
  `net worth|value|assets, networth|wealth|assets, ${WE} worth, how rich|wealthy, do ${WE} own`,
);
export const RETURNS = phrases(...lists.returns);
export const YEARLY_RATE = phrases('xirr|cagr');
export const FUNDS = phrases('fund|funds|mfs|investment|equity|gold');
export const OF_RETURNS = phrases('rate|annual|annualised|annualized|loss|percent|percentage|%');
export const WITH_DEBTS = phrases('liabilities|debts|minus|less');
export const OWING = phrases(...lists.owing);
export const DEBT_LEFT =
  phrases(`loan|loans|card|cards|mortgage ... left|remaining|balance|balances|pending|principal|due,
  left|remaining|balance|pending|principal|due ... loan|loans|card|cards|mortgage`);
export const CARD_BILL_NOW =
  /^(?:what|whats|how much)(?: is)?(?: my| our| the)?(?: current| latest)? name:(?:credit )?card bill(?: is| amount| now)?$/i;
export const OF_OWING = phrases(...lists.ofOwing);
export const PAID_BACK = phrases('pay|paid|give|gave|given ... back, return|returned|repay|repaid');
export const RETURNING = phrases('return|returned|loan');
export const OWED_TO_US = phrases('owe|owes me|us, owed to me|us, am|are i|we owed');
export const BALANCE =
  phrases(`balance|balances, do|does|did ... have ... in|with|left, much|cash|money do ${WE} have, much money|cash ${WE} have, much ${WE} have,
  much|money|what is|sitting|lying|there|left in, value|worth of, is|are ... worth, portfolio|corpus|holdings, has|have|holds the? most|more|least|less money|cash`);
export const OF_A_BALANCE = phrases(...lists.ofABalance);
export const SAVING =
  phrases(`save|saved|saving|saves|savings rate|ratio?, surplus|deficit|leftover|cashflow, cash flow, left over, put|set aside|away,
  within|beyond ${OUR} means`);
export const SAVINGS_RATE = phrases('saving|savings rate|ratio|percentage|percent|%');
export const SAVINGS_HELD = phrases(`in ${OUR}? savings, ${OUR}|total savings $, savings do ${WE} have`);
export const OF_SAVING = phrases('left|enough|rate|able|living|live|net|positive|negative|after');
export const UPCOMING = phrases('upcoming|due|next|coming|expected|expect|pending');
export const FUTURE = phrases(
  'upcoming|expected|expect, coming up|month|week, next, is|are ... due, due ... when, when ... due, bills|payments due',
);
export const OF_UPCOMING = phrases(...lists.ofUpcoming);
export const RECURRING = phrases(
  'recurring|repeating|mandates|autopays|commitments, regular|fixed|standing monthly? payments|expenses|costs|bills|outgoings|charges|instructions, auto debits',
);
export const WHICH_RECURRING = phrases(
  `what|which|list|show|any|many|my|our|active ... subscriptions|sips|emis|memberships, subscribed, subscriptions|sips $`,
);
export const OF_RECURRING = phrases(
  'subscriptions|subscription|subscribed|active|running|ongoing|signed|list|monthly|services',
);
export const FOLLOWING = phrases(...lists.following);
export const PUTTING = phrases('put|invested|invest|deposited|went|gone|get|got');
export const WENT_OUT = phrases('went|go|goes|going out, outgoing');
export const MEASURING = phrases('average|usually|usual|highest|lowest|biggest|last|trend|compare|why|up');
export const KEEP_UNDER = phrases('keep|limit|cap|restrict ... under|below|within|to|at #|₹|rs');
export const A_MONTH = phrases('a|per|every|each month, monthly');

// What is added up, and what is wanted of it

export const WHERE_PAY_GOES = phrases(`${OUR} salary|income|pay go|goes|going|gone|went`);
export const GIVE = phrases(`did|do|does ${WE}|she|he give`);
export const GETTING = phrases('get|got|gets|gotten|came|come|getting');
export const MAKING = phrases('much ... make|makes|made');
export const REFUNDS = phrases('refund|refunds|refunded|reversal|reversals');
export const CHARGED = phrases('charge|charged|charges|charging|levied');
export const OWN_ACCOUNTS = phrases(`between ${OUR}? own? accounts, own accounts|account, self transfer|transfers`);
export const AVERAGE = phrases('average');
export const USUALLY = phrases('usually|usual|typically|typical|normally|normal|generally|regularly');
export const TIMES = phrases('times|visit|visits|visited|rides|trips|instalments|installments');
export const LARGEST = phrases(...lists.largest);
export const SMALLEST = phrases('smallest|lowest|least|cheapest|minimum|min|lightest, least expensive');
export const SINGLE = phrases(`single|individual|${ROW}|${ROWS}|bill|thing|things|item|items, one off|time`);
export const MOSTLY = phrases('most|mostly');
export const LAST_TIME = phrases('last|latest|previous time?');
export const FIRST_TIME = phrases('first|earliest time?, start|started|begin|began');
export const LISTING = phrases(
  `list|itemise|itemize, show|see|display ... ${ROWS}|credits|refunds, what did ${WE} buy|order, which|what|any ${ROWS}`,
);
export const ON_WHAT = phrases('where, on what, what ... on $, report');
export const WHY = phrases(`why|reason|reasons|explain, how come, what made|caused|drove|pushed|changed|happened`);
export const HIGH_OR_LOW = phrases(...lists.highOrLow);
export const NORM = phrases(
  'than|to|with|vs|against|from the|our|my|a? usual|normal|average|typical|other month|months?, unusually|unusual, too much',
);
export const COMPARING = phrases(...lists.comparing);
export const MORE_OR_LESS = phrases(...lists.moreOrLess);
export const TREND = phrases(...lists.trend);
export const CHART = phrases('chart|graph|plot');
export const MUCH_OF = phrases('much of');
export const PER: [NonNullable<Query['per']>, Phrases][] = [
  ['transaction', phrases(`per|each ${ROW}|bill|time|fill|refill, order|transaction|ticket|bill|basket value|size`)],
  ['day', phrases('per|a|/ day, daily')],
  ['week', phrases('per|a|every|/ week, weekly')],
  ['quarter', phrases('per|a|every quarter, quarterly')],
  ['year', phrases('per|a|every|/ year|annum, yearly|annually')],
  ['month', phrases('per|a|every|/ month, monthly|pm, in a typical|normal|usual|average month')],
];
export const AVERAGE_ROW = phrases(`average ... ${ROW.replace(/\|(?:expense|spend)\b/g, '')}`);
export const ONE_ROW = phrases('ride|visit|meal|trip|swipe|debit|charge|single|individual, one off|time');
export const ANNUAL = phrases('annual');
const by = (one: string, many: string): Phrases =>
  phrases(`by|each ${one}|${many}, ${one} wise, ${one} by|on|to ${one}, ${one.replace(/\w+/g, '$&wise')}`);
const GROUPS: [Grouping, string, string][] = [
  ['weekday', 'weekday', 'weekdays'],
  ['month', 'month', 'months'],
  ['week', 'week', 'weeks'],
  ['day', 'day', 'days'],
  ['quarter', 'quarter', 'quarters'],
  ['year', 'year', 'years'],
  ['category', 'category|head|area|type', 'categories|heads|areas|types'],
  [
    'merchant',
    'merchant|shop|store|vendor|payee|place|app|brand|source|company',
    'merchants|shops|stores|vendors|payees|places|apps|brands|sources|companies',
  ],
  ['person', 'person|owner|member', 'owners|members'],
  ['account', 'account|bank|card', 'accounts|banks|cards'],
  ['tag', 'tag', 'tags'],
];
export const BY: [Grouping, Phrases][] = [
  ['weekday', phrases('day|days of the? week')],
  [
    'person',
    phrases(
      'each|either|which|who of us separately?, both of us separately, per person|head, each separately|individually? $, individually',
    ),
  ],
  ['day', phrases('date wise, datewise')],
  ['category', phrases('per category')],
  ['account', phrases('per account')],
  ['month', phrases('monthly breakdown|breakup|trend|split|chart|graph|figures|numbers')],
  ...GROUPS.map(([grouping, one, many]): [Grouping, Phrases] => [grouping, by(one, many)]),
];
/** These name a grouping only after "which", or beside a word such as "top". */
export const GROUP_NOUNS: [Grouping, Phrases][] = GROUPS.map(([grouping, one, many]) => [
  grouping,
  phrases(`${one}|${many}`),
]);
export const WHICH = phrases('which|what');
export const PLURAL_GROUP = phrases('categories|merchants|shops|vendors|payees|sources');
export const WHO = phrases('who');
export const WHOM = phrases(`whom, who do|did|have|are|am ${WE}`);
export const PAID_US = phrases(
  'paid|pays|sent|sends|gave|transferred|reimburse|reimbursed me|us, did|does ... pay|send|give me|us, to me|us, got|get reimbursed',
);
export const GOT_FROM = phrases('get|got|gotten|came|come ... from');
export const OF_A_DEPOSIT = phrases('savings|fd|fds|deposit|deposits|ppf');
export const WITH_INTEREST = phrases('gst|savings, the bank|banks');
export const WHICH_RESTAURANT = phrases('which|what|top|favourite|favorite restaurant|restaurants|subscription|sip');
export const MOST_RECENT = phrases('most recent|recently');
export const MOST_EXPENSIVE = phrases('most expensive|costly, most ... ever, most ... single|one');
export const SHARE_OF = phrases(
  'percent|percentage|%|portion|proportion|fraction, per cent, what share|part|chunk, share of, much of my|our spending|expenses',
);
export const UNITS: [NonNullable<Query['per']>, Phrases][] = (['day', 'week', 'month', 'year'] as const).map((unit) => [
  unit,
  phrases(unit),
]);
export const EACH_MONTH = phrases('every month, monthly');
export const SPENDING_NOUN = phrases('spending');
export const EXPENSES = phrases('expenses|spending|spends|costs|expenditures');
export const EACH_OF_THE_MONTHS = phrases('each month');
export const RANKS: [number, Phrases][] = [
  [2, phrases('second|2nd')],
  [3, phrases('third|3rd')],
];
export const PAYMENTS_TO = phrases('payment|payments to');
export const COUNTED_UNITS: [Grouping, Phrases][] = (['day', 'week', 'month'] as const).map((unit) => [
  unit,
  phrases(`${unit}s`),
]);
export const IN_ONE: [Grouping, Phrases][] = (['day', 'week', 'month'] as const).map((unit) => [
  unit,
  phrases(`in|on a|one|any single|one? ${unit}, single ${unit}`),
]);

// The question as a whole

export const INCLUDING = phrases('including|incl|include|counting');
export const AFFORD = phrases('afford|affordable');
export const CAN_BUY = phrases(`can|could|should ${WE} buy|get|spend|take|go`);
export const RUNWAY = phrases(
  `runway, emergency fund|funds|buffer, how long ... last|survive|manage|cover, how many months ... last|survive|cover|manage|saved|have`,
);
export const THIRD_PERSON = phrases('she|he|her|his|hers|him');
export const OF_FOLLOWING = phrases('but|same|instead|separately');
export const TO_THE_CARD = phrases(
  `pay|paid|paying|repaid|cleared off|to|towards|toward|for? ${OUR}? credit? card|cards`,
);
export const CARD = phrases('credit card|cards, card|cards');
export const EMI = phrases('emi|emis|rent');
export const A_FIGURE = phrases('#');
export const COMPARE_VERB = phrases(
  'compare|compared|comparing|comparison|difference|increase|increased|change|changed',
);
export const COMPARING_TWO = phrases('vs|versus');
export const FOR_THE_HOUSEHOLD = phrases(
  'as a family|couple|household, total household|family, the two of us, both of us',
);
export const ADDING = phrases('plus|add|include|including|adding');
export const ASKING_AGAIN = phrases('afford|budget|spend|spent');
export const ONLY_ME = phrases('me|mine|i|myself|my|for|own|share|part|accounts');
export const DEBITS = phrases('payments|debits|payment|debit');
export const LEFT_AFTER = phrases(
  `left|remains|remaining over|with? after all? ${OUR}? ${EXPENSE}|spending|everything, left at the end of the|each|every month`,
);
export const ANYONE = phrases('people|anyone|anybody|someone|friends|others');
export const WHICH_CARD = phrases('which|each|by card|cards');
export const ANY_ROW = phrases(`transaction|payment|purchase|order|${ROWS}`);
export const SPENDING_BESIDE = phrases(
  `${SPEND}|${EXPENSE} vs|versus|and|plus investing|investment|investments, investing|investment|investments vs|versus|and|plus ${SPEND}|${EXPENSE}`,
);

export const TAKE_HOME = phrases('take home, in hand salary|pay');
export const IN_ANY_MONTH = phrases('any month|months, month|months when|where, month|months in which');
export const OUTRUNNING = phrases('exceed|exceeds|exceeded|crossed|outran');
/** After these comes how something seems, and no subject. */
export const SEEMING = phrases('feels|felt|seems|seemed|looks|looked|sounds');
export const STATING = phrases(
  `${WE}|im|ive|weve|its|is|are|was|were|has|have|feel|feels|seems|looks|says|thinks|trying|planning`,
);

// Follow-ups

export const IN_SUM = phrases('in all|total, altogether');
export const REFERRING = phrases('which one|ones, of|was|were|is those|them|these, much was|is that|it');
export const ALL_OF_US = phrases('both|together|combined|everyone, all accounts, the household');

// Whether a message is a question at all

export const DONE = phrases('paid|sent|spent|transferred|recharged|bought|made|given|debited');
/** Any of these may make an order of words that are otherwise about the past. */
export const URGING = phrases(...lists.urging);
export const TOGETHER = phrases('total|together|combined|altogether|sum');
export const OURS = phrases(`${WE}|my|our|me|us|im|ive|weve|mine|ours`);
/** Someone who asks for advice or a definition, or of prices in the world, is not asking about their books. */
export const NOT_OF_THE_BOOKS = phrases(
  ...lists.notOfTheBooks,
  `how do ${WE} get|save|pay|make|invest|start|check|find|reduce|cut|increase|set|change, how can ${WE},
  will|would ${WE} be`,
);
export const BILLS = phrases('bill|bills|dues|due');
export const DEBTS = phrases('debt|debts|liabilities, owe ... total|overall|altogether');
export const HOLDINGS = phrases(...lists.holdings);
export const OWE = phrases('owe|owes|owed|back|returned|repaid|return');
export const DUE = phrases('due');
export const NOT = phrases('not|no|isnt|didnt|hasnt|wasnt|cant');
/** Of what may or will happen, where the books know only what has. */
export const SUPPOSING = phrases(
  `can|could|will|would|may ${WE}|it|my|the|a|people|this, ${WE} can|could|will|might, able|allowed|possible, how long`,
);
export const HOW_MUCH = phrases('how much|many');
export const HIGH = phrases('high|higher|expensive|low|lower, so much');
export const ASKING = phrases(
  ...lists.asking,
  `did|do|does|are|am|have|has|is|was|were|can|could ${WE}|my|our|it|that|she|he`,
);
export const TELLING = phrases(
  `${WE} paid|sent|got|received|spent|bought|earn|have|had|made|transferred|gave|owe|saved|save|want|need, my ... is|was, sent|paid|gave|owes me|us`,
);
export const OF_MONEY = phrases(
  `money|salary|salaries|emi|emis|sip|sips|bill|bills|bonus|premium|premiums|fees|charges|rent|cash|tax|insurance|groceries|subscriptions|expensive|costliest|cheapest|priciest|${ROWS}|purchase|transaction|payment|order|ordered|paid|pay`,
);
export const POINTING = phrases('that|those|them, it cost|was|is|come|go, was|is|did|does|of|break|split it');
export const WHOLE_QUESTION = phrases(
  `did|do|does|are|am|have|has|can|were ${WE}|she|he, much did|does|has|have|is|was|went, what|whats|how is|are|was|were? my|our`,
);
export const ORDERING = phrases('pay|send|transfer|buy|sell|recharge|sync|give|open|download|renew');
export const A_SUM = phrases('#, k|lakh|lakhs|l|crore|cr|thousand|month|monthly|per|emi');
export const OF_ITS_OWN = phrases(`${SPEND}|${EXPENSE}|${ROWS}|money`);
export const BEFORE_NAME = phrases('on|for|at|in|from|excluding|without|except');
export const OF_ANY_QUESTION = [
  FILLER,
  ACCOUNT_NOUN,
  INTEREST,
  SPENDING,
  EARNING,
  INVESTING,
  REFUNDS,
  BUDGET,
  SAVING,
  phrases('bank|own|cash|withdrawal|deposit|fixed|loan|fees'),
];
export const AUXILIARY = phrases('does|did|has|is|are|was|were|any|anything');
