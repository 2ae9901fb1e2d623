// The words of a talk about the financial plan. They are matched as typed, so Hindi's stand beside the English.
import type { GoalGroup, GoalKind } from '../../../../shared/plan/goals.ts';
import type { DebtKind } from '../../../../shared/plan/inputs.ts';
import type { SampleId } from '../../../../shared/plan/samples.ts';
import type { Step } from '../../../../shared/plan/state.ts';
import { entriesOf } from '../../../../shared/text/word-lists.ts';
import { phrases, phrasesByKey, type Phrases } from '../phrases.ts';
import lists from './plan.json' with { type: 'json' };

const PLANS = 'plan|yojana|योजना|प्लान';
const LOANS = 'loan|loans|debt|debts|mortgage|card|cards|emi';
const FUNDS = entriesOf(lists.funds).join('|');

export const PLAN = phrases(PLANS);
export const OTHER_PLAN = phrases(`plan 401|403|457, 401 k, data|mobile|phone|recharge|prepaid|postpaid|broadband plan,
  jio|airtel|vi|bsnl|netflix|insurance|health|meal|travel|workout|flight|dental|cell|pto|trip|dinner plan`);
export const POLITE = phrases(...lists.polite);
export const MINE = phrases(...lists.mine);
export const QUESTION = phrases(...lists.question);
export const NEGATION = phrases('dont|not|never|no|without|mat|nahi|nahin|मत|नहीं');
export const NONE = phrases(...lists.none);
export const SKIP = phrases(...lists.skip);
export const DONE = phrases(
  'done|enough|finished|continue|bas|बस, बस इतना ही?, thats|is all|it, no|nothing more|other|others|else, move|go|carry on',
);
export const PROCEED = phrases('proceed, go ahead, aage badho|badhiye|chalo, आगे बढ़ो|बढ़ें|बढ़िए');
export const NEXT = phrases('next|continue|yes|ok|okay|sure|haan|हाँ|अगला, go|carry|move on');
export const ONWARD = phrases(`with|to|the|my|it|step|design|${PLANS}`);
export const WHY = phrases('why|kyun|kyon|क्यों|explain, how come|so');
export const ABOUT_THAT = phrases('that|this|so|is|it|though');

export const FIELDS = phrasesByKey(lists.fields);
/** Those names of a figure that are of only one thing in it. */
export const PART_OF_A_FIGURE = phrases(...lists.partOfAFigure);
export const TAKE_HOME = phrases('take|in -? home|hand, after tax, net|pension');
export const BEFORE_TAX = phrases('ctc|gross|package, before tax');
export const RETIRED = phrases('retired|pensioner|रिटायर्ड|रिटायर|सेवानिवृत्त');
export const WORKING = phrases(
  'working|work|employed|salaried|freelancer|freelance|naukri|kaam|नौकरी|काम|कामकाजी, self -? employed',
);
export const NOT_RETIRED = phrases('not yet? retired, retire|retired|रिटायर|रिटायर्ड nahi|nahin|नहीं');
export const NAMING = phrases('name|naam|नाम is?, call me');
export const INTRODUCING = phrases(...lists.introducing);
export const SETTING = phrases(...lists.setting);
export const UP = phrases(...lists.up);
export const DOWN = phrases(...lists.down);
export const BY = phrases('by, raise|hike|cut of');
export const TO = phrases('to|is|was|were|becomes');
export const EACH = phrases('each|both|all');
export const STABILITY: [number, Phrases][] = [
  [1, phrases('very uneven|unstable|irregular|unpredictable')],
  [2, phrases('uneven|unstable|irregular|unpredictable|varies|variable, not very? steady|stable')],
  [5, phrases('very steady|stable|secure|regular')],
  [4, phrases('steady|stable|secure|regular|fixed')],
  [3, phrases('middling|average|moderate|mixed|medium, in between')],
];
export const REACTIONS: ['sell' | 'wait' | 'buy', Phrases][] = [
  [
    'wait',
    phrases(
      'wait|hold|stay|nothing|sit|intezaar|इंतज़ार|इंतजार, नहीं बेचूँगा|बेचूँगी|बेचेंगे, not|dont|never|wouldnt|wont sell|panic',
    ),
  ],
  ['sell', phrases('sell|exit|withdraw|panic|bech|बेच|बेचूँगा|बेचूँगी|बेचेंगे, get|pull out')],
  ['buy', phrases('buy|add|invest|खरीद|खरीदें|खरीदूँगा|खरीदूँगी|खरीदेंगे')],
];

export const DEBT = phrases(`${LOANS}|karz|karza|कर्ज़|लोन`);
export const DEBT_KINDS: [DebtKind, Phrases][] = [
  ['card', phrases('card|cards|cc|कार्ड, credit card|cards, क्रेडिट कार्ड')],
  ['home', phrases('home|house|housing loan, mortgage, होम लोन')],
  ['education', phrases('education|educational|student|study loan, एजुकेशन|शिक्षा लोन')],
  ['vehicle', phrases('car|vehicle|auto|bike|scooter loan, कार|गाड़ी|बाइक लोन')],
  ['personal', phrases('personal loan, पर्सनल लोन')],
  ['other', phrases('loan|overdraft|लोन')],
];
export const MINIMUM = phrases(...lists.minimum);
export const BALANCE = phrases('balance|owe|owed|outstanding|left|remaining|baaki|बाकी|बकाया');
export const RATE = phrases('apr|interest|rate|at|@|byaj|ब्याज');
export const NOT_A_NAME = phrases(...lists.notAName);

export const GOAL = phrases('goal|goals|lakshya|लक्ष्य');
/** The more particular first. */
export const GOAL_WORDS: [GoalKind, Phrases][] = [
  ['emergency-fund', phrases('emergency|buffer, rainy day')],
  ['health-cover', phrases('health cover|insurance, mediclaim')],
  ['life-cover', phrases('life|term cover|insurance')],
  ['medical-reserve', phrases('medical')],
  ['clear-cards', phrases('card|cards')],
  ['debt-free', phrases('debt -? free, all my? debt|debts')],
  ['clear-loans', phrases('clear|repay|close|off ... loan|loans')],
  ['renovation', phrases('renovation|renovate|renovating|interiors')],
  ['home-deposit', phrases('home|house|flat|apartment|ghar|घर, down payment')],
  ['two-wheeler', phrases('bike|scooter|motorcycle|wheeler')],
  ['car', phrases('car|gaadi|गाड़ी|कार')],
  ['wedding', phrases('wedding|marriage|married|marry|shaadi|shadi|शादी')],
  [
    'child-education',
    phrases('child|childs|childrens|kid|kids|son|sons|daughter|daughters ... education|college|school|studies'),
  ],
  ['baby', phrases('baby')],
  ['parents-care', phrases('parents')],
  ['independence', phrases('independence|fire, financial freedom, financially independent|free')],
  ['retirement', phrases('retire|retirement|रिटायरमेंट')],
  ['wealth', phrases('wealth')],
  ['legacy', phrases('legacy|inheritance')],
  ['study', phrases('study|studies|mba|masters|degree|education')],
  ['business', phrases('business|startup')],
  ['career-break', phrases('sabbatical, career break')],
  ['travel', phrases('trip|travel|holiday|vacation|यात्रा')],
];
export const GOAL_GROUPS: [GoalGroup, Phrases][] = [
  ['safety', phrases('safety')],
  ['debt', phrases('debt')],
  ['home', phrases('home and vehicle')],
  ['family', phrases('family')],
  ['growth', phrases('growth')],
  ['life', phrases('work and life')],
];
export const ADDING = phrases('add|new|another|create|include|set, i|we also? have|took|got');
export const REMOVING = phrases('remove|delete|drop|scrap|forget|cancel|hatao, get rid of, take out|off');
export const SAVING_FOR = phrases('save|saving up? ... for');

export const STEP_NAMES: [Step, Phrases][] = [
  ['goals', GOAL],
  ['diagnosis', phrases('diagnosis, risk profile|score')],
  ['summary', phrases('summary')],
  ['implementation', phrases('implementation, action items|plan|list, actions')],
  ['design', phrases('design|ruling|split|allocation, asset mix')],
  ['household', phrases('household|figures|debts')],
];
export const SHOWING = phrases(...lists.showing, PLANS);
export const CONTINUING = phrases(
  `continue|resume|finish|complete ... ${PLANS}|planning, back to my|the ${PLANS}|planning, carry|go on with my|the plan`,
);
export const AFRESH = phrases(
  `new|fresh|another|naya|nayi|नया|नई|नयी financial? ${PLANS}, restart|reset|redo my|the|our financial? plan, plan ... over|again|afresh $`,
);
export const BLANK = phrases('blank|scratch|empty|manually|myself|khali|खाली');
export const STATEMENTS = phrases('statement|statements|books|स्टेटमेंट');
export const FILLING = phrases('from|using|use|with|fill|se|से');
export const SAMPLE = phrases('sample|samples|example|demo|नमूना');
export const TRYING = phrases(...lists.trying);
export const SAMPLE_WORDS: [SampleId, Phrases][] = [
  ['freelancer', phrases('freelancer|freelance|kabir')],
  ['wedding', phrases('wedding|couple|meera')],
  ['two-debts', phrases('card|ananya, two debts, costly card')],
];
export const CARRYING_OUT = phrases(...lists.carryingOut);
export const THIS_MONTH = phrases(
  `this|the|my|our|months|month|monthly|for|financial|mera|meri|is|mahine|ka|ki|इस|महीने|का|की|मेरा|मेरी|${PLANS}`,
);
export const MONTHS_PLAN = phrases(`months|monthly ${PLANS}, plan for this month, mahine|महीने ka|ki|का|की ${PLANS}`);
export const PROGRESS = phrases(`doing|progress|track|tracking|sticking|keeping|following|behind ... ${PLANS}|goals,
  ahead of ... ${PLANS}, plan|goals|goal progress|status,
  plan ... going|coming, planned against|vs|versus done|actual, am|are i|we on track`);
export const HOW_DECIDED =
  phrases(`how|why did|do you ... decide|split|choose|arrive|allocate, negotiation ledger, guardrails,
  why|explain ... ruling|split|allocation, why|explain ... my|this|the plan, your reasoning, which|what rules ... use|used|apply|applied,
  why ... much|little|nothing ... debt|investing|buffer`);
export const REGIME = phrases(
  `regime|regimes, old ... new tax, new ... old tax, save|reduce|lower on? my? income? tax|taxes`,
);
export const METHOD = phrases(
  `avalanche ... snowball, snowball ... avalanche, avalanche|snowball method, which|what ... ${LOANS} ... first`,
);
export const TIP =
  phrases(`which|what|best|top|good|recommend|suggest|pick|name ... ${FUNDS} ... buy|invest|pick|choose|best|good|recommend,
  best|top|good|recommend|suggest|hot ... ${FUNDS}, stock|share|fund|trading|crypto tip|tips|pick|picks|recommendation|recommendations,
  should i buy|sell|invest|hold ... ${FUNDS}|bitcoin, which mutual|index fund|funds, multibagger`);
export const NO_TIP = phrases('emergency fund, share my|the|a|this|it, chicken|beef|vegetable stock, in stock');
export const PROFESSIONAL =
  phrases(`file|filing ... itr, file|filing my|our income? tax? return|returns, itr form|filing, tax notice, legal advice,
  settle|settling|negotiate ... loan|loans|debt|debts ... less|bank|lender, debt|loan|card|time settlement, declare|file for? bankruptcy|insolvency,
  should i settle|default|sue, write|draft|make my|a will, evade|hide ... tax|income`);
export const INTO = phrases('into');
export const DO_NOT = phrases('dont|never|mat|मत, do not');
export const OWED = phrases('loan|loans|debt|debts|mortgage');
export const ADDING_DEBT = phrases(
  'add|include ... debt|loan|mortgage, new|another debt, add|include ... card ... plan',
);
export const DEBT_FIGURE = phrases('balance|minimum|emi|apr|outstanding');
export const IS = phrases('is|are|hai|है');
export const STATING = phrases(...lists.stating);
export const HAVING = phrases(...lists.having);
export const NOT_NAMING = phrases(...lists.notNaming);
export const MINIMUM_ITSELF = phrases('minimum|min|emi');
export const PAYING = phrases('pay|paying');
export const RENT = phrases('rent|kiraya|landlord');
export const GOLD = phrases('gold');
export const CLEARING_DEBT = phrases(
  `clear credit cards, clear|repay|off ... ${LOANS} ... in|within|by, clear personal and education loans`,
);
export const PROCEED_ITSELF = phrases('proceed');
export const MOVING = phrases('move|push|postpone|delay|bring');
export const OF_THE_BANK = phrases('bill|autopay|mandate|application, loan|card|emi payment');
export const THEN_PAYING = phrases('and|then|.|;|! please? pay|send|transfer|recharge');
export const INVEST = phrases('invest|put');
