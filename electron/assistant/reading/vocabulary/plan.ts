// The words of a talk about the financial plan. They are matched as typed, so Hindi's stand beside the English.
import type { GoalGroup, GoalKind } from '../../../../shared/plan/goals.ts';
import type { DebtKind } from '../../../../shared/plan/inputs.ts';
import type { SampleId } from '../../../../shared/plan/samples.ts';
import type { Step } from '../../../../shared/plan/state.ts';
import { type Phrases, phrases } from '../phrases.ts';

const PLANS = 'plan|yojana|योजना|प्लान';
const LOANS = 'loan|loans|debt|debts|mortgage|card|cards|emi';
const FUNDS = 'fund|funds|stock|stocks|share|shares|etf|etfs|sip|elss|crypto|coin|ipo|insurer|broker|scheme|ulip';

export const PLAN = phrases(PLANS);
export const OTHER_PLAN = phrases(`plan 401|403|457, 401 k, data|mobile|phone|recharge|prepaid|postpaid|broadband plan,
  jio|airtel|vi|bsnl|netflix|insurance|health|meal|travel|workout|flight|dental|cell|pto|trip|dinner plan`);
export const POLITE =
  phrases(`please|pls|plz|kindly|now|ok|okay|so|and|also|actually|just|then|hey|hi|well|oh|lets|ji|ab|जी|अब|कृपया,
  finpilot|thanks|yes|haan, can|could|would|will you, i want|need|wish to, id like to, i would like to, let us, go ahead and`);
export const MINE = phrases('i|im|ive|my|our|we|me|mera|meri|mere|hamara|hamari|मेरा|मेरी|मेरे');
export const QUESTION =
  phrases(`what|whats|how|hows|why|when|where|which|who|is|are|am|does|did|should|can|could|would|will,
  do i|we|you, show|tell|check|list`);
export const NEGATION = phrases('dont|not|never|no|without|mat|nahi|nahin|मत|नहीं');
export const NONE = phrases(
  'none|no|nope|nothing|nil|zero|dont|not|nobody|nahi|nahin|नहीं, kuch|koi|कुछ|कोई nahi|nahin|नहीं, debt - free',
);
export const SKIP =
  phrases(`skip|pass|later|dunno|idk|unsure|next|chhodo|छोड़ो|छोड़ें|छोड़िए, not sure|now, no idea, dont|not know|remember,
  rather not, pata nahi, पता नहीं, leave it`);
export const DONE = phrases(
  'done|enough|finished|continue|bas|बस, बस इतना ही?, thats|is all|it, no|nothing more|other|others|else, move|go|carry on',
);
export const PROCEED = phrases('proceed, go ahead, aage badho|badhiye|chalo, आगे बढ़ो|बढ़ें|बढ़िए');
export const NEXT = phrases('next|continue|yes|ok|okay|sure|haan|हाँ|अगला, go|carry|move on');
export const ONWARD = phrases(`with|to|the|my|it|step|design|${PLANS}`);
export const WHY = phrases('why|kyun|kyon|क्यों|explain, how come|so');
export const ABOUT_THAT = phrases('that|this|so|is|it|though');

export const FIELDS = {
  incomeMinor: phrases(
    'income|salary|earn|earning|earnings|pension|ctc|package|aamdani|kamai|tankhwah|आय|सैलरी|आमदनी|कमाई|वेतन|तनख्वाह|पेंशन, take|in -? home|hand, i|we make',
  ),
  essentialsMinor: phrases(
    'essentials|essential|needs|necessities|basics|rent|kiraya|किराया|groceries|utilities|bills|fees|राशन, living costs|expenses, ज़रूरी|जरूरी|zaroori|zaruri खर्च|खर्चे|kharch|kharcha?',
  ),
  lifestyleMinor: phrases(
    'lifestyle|wants|discretionary|fun|leisure|shopping|entertainment|जीवनशैली|शौक|shauk, eating out',
  ),
  emergencyFundMinor: phrases('emergency|emergencies|buffer fund|savings?, rainy day fund?, आपात|इमरजेंसी निधि|बचत|फंड?'),
  savingsMinor: phrases('savings|saved|cash|deposits|fd|fds|bachat|बचत'),
  investmentsMinor: phrases('investments|investment|invested|portfolio|stocks|shares|nivesh|निवेश, mutual fund|funds'),
  retirementFundsMinor: phrases('epf|pf|ppf|nps, retirement fund|funds|savings, provident fund'),
  lifeCoverMinor: phrases('life|term life? cover|insurance|policy|plan?, जीवन बीमा'),
  healthCoverMinor: phrases('health|medical|mediclaim cover|insurance|policy?, स्वास्थ्य बीमा'),
  age: phrases('age|aged|umar|umr|उम्र|turned'),
  dependants: phrases('dependants|dependents|dependant|dependent|kids|children|kid|child|आश्रित|बच्चे'),
  stability: phrases('stability, income stability'),
  retirementAge: phrases('retirement age, retire at'),
  inflationPercent: phrases('inflation'),
  returnPercent: phrases('return|returns'),
};
/** Those names of a figure that are of only one thing in it. */
export const PART_OF_A_FIGURE =
  phrases(`rent|kiraya|किराया|groceries|राशन|utilities|bills|fees|shopping|entertainment, eating out,
  cash|deposits|fd|fds|stocks|shares|ppf|epf|pf|nps, provident fund, mutual fund|funds`);
export const TAKE_HOME = phrases('take|in -? home|hand, after tax, net|pension');
export const BEFORE_TAX = phrases('ctc|gross|package, before tax');
export const RETIRED = phrases('retired|pensioner|रिटायर्ड|रिटायर|सेवानिवृत्त');
export const WORKING = phrases(
  'working|work|employed|salaried|freelancer|freelance|naukri|kaam|नौकरी|काम|कामकाजी, self -? employed',
);
export const NOT_RETIRED = phrases('not yet? retired, retire|retired|रिटायर|रिटायर्ड nahi|nahin|नहीं');
export const NAMING = phrases('name|naam|नाम is?, call me');
export const INTRODUCING =
  phrases(`i|im|am|a|an|my|is|its|this|we|are|years|year|yrs|old|age|aged|still|hello|hi|me|mera|meri,
  main|hoon|hu|hai|saal|umar|मेरा|मेरी|मैं|हूँ|हूं|है|साल|की|का|और`);
export const SETTING = phrases('change|set|update|make|correct|raise|increase|reduce|lower|cut|assume|bump');
export const UP = phrases(
  'up|rises|rise|rose|raise|raised|hike|increase|increases|increased|grows|grew|more|higher|doubles',
);
export const DOWN = phrases(
  'down|drop|drops|dropped|fall|falls|fell|cut|reduce|reduced|lower|less|decrease|decreases|decreased|halves|halve|halved',
);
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
export const MINIMUM = phrases('minimum|min|emi|instalment|installment|pay|paying|payment|kist|किस्त|न्यूनतम|ईएमआई');
export const BALANCE = phrases('balance|owe|owed|outstanding|left|remaining|baaki|बाकी|बकाया');
export const RATE = phrases('apr|interest|rate|at|@|byaj|ब्याज');
export const NOT_A_NAME =
  phrases(`i|ive|im|we|have|has|got|took|taken|a|an|the|my|our|one|another|new|other|also|and|plus|on|of|for,
  in|by|at|with|to|is|it|its|as|from|within|about|around|worth|costing|want|need|save|saving|up|buy|get|goal|goals|debt,
  owe|add|set|create|include|change|update|make|move|push|remove|delete|drop|yes|please|plan|target|like|would|id|next|year|called|there,
  mera|meri|mein|ka|ki|hai|मेरा|मेरी|में|का|की|के|लिए|है|पर|एक`);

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
export const SHOWING =
  phrases(`show|see|view|open|list|display|review|revisit|edit|change|read|give|tell|what|whats|are|is|go|take,
  pull|bring|up|let|look|at|back|return|to|me|my|our|the|of|step|again|financial|plans|${PLANS}|mera|mere|meri|dikhao|batao|दिखाओ|मेरा|मेरे|मेरी`);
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
export const TRYING = phrases(
  'try|use|load|start|with|a|an|one|household|households|family|another|first|second|third',
);
export const SAMPLE_WORDS: [SampleId, Phrases][] = [
  ['freelancer', phrases('freelancer|freelance|kabir')],
  ['wedding', phrases('wedding|couple|meera')],
  ['two-debts', phrases('card|ananya, two debts, costly card')],
];
export const CARRYING_OUT =
  phrases(`do|run|execute|implement|apply|action|follow|chalao|चलाओ, carry|carrying out, act on, lagu|poora|pura karo,
  carry ... out, put ... into action|effect, लागू|पूरा करो|करें`);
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
export const STATING =
  phrases(`is|are|am|was|be|to|by|of|at|in|on|from|a|an|the|has|have|had|got|gone|went|been|about|around|roughly,
  only|pay|spend|spending|expenses|costs|monthly|annual|yearly|new|total|expected|rate|plan|after|before|tax|net|gross,
  changed|should|instead|worth|hai|है|ho|gayi|gaya|but`);
export const HAVING = phrases(
  'i|im|we|do|have|has|any|at|all|of|them|these|those|that|this|it|one|for|yet|really|me|just|else',
);
export const NOT_NAMING = phrases('what|why|how|yes|no|ok|okay|help|thanks|stop|balance|bills|continue|same|again');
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
