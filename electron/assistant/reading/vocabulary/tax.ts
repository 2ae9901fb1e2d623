// The words of a question about income tax. Sections such as 80C have been joined into one word by then.
import { phrases, phrasesByKey, type Phrases } from '../phrases.ts';
import lists from './tax.json' with { type: 'json' };

const TAXES = 'tax|taxes|incometax|टैक्स|आयकर';
const [OLD, NEW] = ['old|purana|purani|purane|पुराना|पुरानी|पुराने', 'new|naya|nayi|naye|nai|नया|नई|नयी|नए'];
const OR = 'or|vs|versus|v|/|ya|या';

export const TAX = phrases(TAXES);
export const INCOME_TAX = phrases(`income ${TAXES}`);
export const REGIME = phrases(
  `regime|regimes|regim|regieme|रिजीम, ${TAXES} व्यवस्था, ${OLD}|${NEW} ${TAXES} scheme|system|slab|slabs|व्यवस्था`,
);
export const CHOICE = phrases(`${OLD} ${OR} .? the? ${NEW}, ${NEW} ${OR} .? the? ${OLD}`);
/** After "old or new", these show that it describes nothing else, as it would a car. */
export const AFTER_CHOICE = phrases(
  `for|which|is|if|on|at|better|best|cheaper|please|this|me|mein|kaun|kaunsa|konsa|sahi|ठीक|कौन|${TAXES}`,
);
/** Asks what is owed. */
export const OWING = phrases(
  `how much ... ${TAXES}, what|whats ... ${TAXES}, ${TAXES} liability|payable|outgo|burden|due|calculation|estimate|zero|nil|free|on|for,
  calculate|compute|estimate|compare|work|check|show|tell ... ${TAXES}, owe|owes ... ${TAXES}, any|no|zero|nil income? ${TAXES},
  have|has|need|needs to pay income? ${TAXES}, do|does|will|would|must ... pay income? ${TAXES},
  kitna|kitni|कितना ... ${TAXES}, ${TAXES} ... kitna|कितना|lagega|banega|banta|लगेगा|बनेगा`,
);
/** Asks what is owed, so plainly that it needs no income beside it. */
export const PLAINLY_OWING = phrases(
  `${TAXES} liability|payable|outgo, ${TAXES} on my|his|her|a? bonus, ${TAXES} ... owe|owes, owe|owes ... ${TAXES}, calculate|compute|estimate ... ${TAXES}, work out ... ${TAXES},
  ${TAXES} do|does|will|would|should|must|shall ... pay|be, will|would|do|does|should|must ... pay in|as income? ${TAXES},
  will|would ... ${TAXES} be, what|whats ... income ${TAXES}, what|whats is? ... ${TAXES} $, what|whats is? ... income? ${TAXES} this|for,
  how much is ... ${TAXES}, kitna|कितना ${TAXES} lagega|banega|banta|dena|लगेगा|बनेगा|देना, ${TAXES} kitna|कितना lagega|banega|banta|hoga|लगेगा|बनेगा|होगा`,
);
export const SAVING = phrases(
  `save|saving|reduce|lower|cut|minimise|minimize more? on? my|our|his|her? income? ${TAXES}, ${TAXES} planning, pay|owe less income? ${TAXES},
  ${TAXES} kaise|कैसे? bachau|bachaun|bachaye|bachana|बचाऊँ|बचाएँ, unused room`,
);
/** What has been paid is in the books. */
export const PAID = phrases(
  `did ... pay|spend, have|has|had ... paid|spent, ${TAXES} i|we? paid|payment|payments|deducted|refund|refunds|went,
  paid|spent|spend|spending|went in|on|as|to|towards|for? income|advance? ${TAXES}, was|were|been ... deducted|paid|cut,
  ${TAXES} ... bhara|diya|kata|gaya|भरा|दिया|कटा, refund|refunds|tds|transactions|challan`,
);
export const OTHER_TAX = phrases(
  ...lists.otherTax,
  `property|house|road|sales|service|water|municipal|toll|federal|state|wealth|gift|advance ${TAXES},
  ${TAXES} saver|notice|statement|certificate, ${TAXES} saving fd|fund|funds|deposit`,
);
export const ORDER = phrases(...lists.order);
export const GOING_ON = phrases(...lists.goingOn);
export const LAST_YEAR = phrases('last|previous financial|tax|fiscal? year|fy, pichhle|pichle|पिछले saal|साल');
export const NEXT_YEAR = phrases('next financial|tax|fiscal? year|fy');

export const SELF = phrases(...lists.self);
export const SELF_TOO = phrases(
  'and|aur|और i|me|mine|myself|main|मैं, i|me|mine|myself and|&, my|mera|meri ... and my, my and',
);
export const EVERYONE = phrases(...lists.everyone);
export const EACH = phrases('each|both|apiece|dono|दोनों');
export const TOGETHER = phrases('together|combined|jointly|total|between');
export const PRONOUN = phrases(...lists.pronoun);
export const OWNING = phrases('my|our|mera|meri|mere|मेरा|मेरी|मेरे');

export const DESCRIBING = phrases(...lists.describing);
/** An "I" or a "me" that is no earner. */
export const ASKING = phrases('me|mujhe|मुझे, i want|need|wonder|would|was|have to|if|like|wondering|a');
export const AND = phrases('and|&|aur|और');

export const RELATIONS = phrasesByKey(lists.relations);
export type Relation = keyof typeof RELATIONS;

/** After a name that is not known, these show that it is one. */
export const AFTER_A_NAME = phrases('earns|makes|gets|draws|receives|takes|owes, ki|की salary|pension|income|सैलरी|पेंशन');
export const BEFORE_A_NAME = phrases('for|about|does|should|will|would');
export const OF_A_PERSON = phrases('is # , has|with a? salary|pension|ctc');
export const NOT_A_NAME = phrases(...lists.notAName);

/** They say that a figure is an income, unless something else says what it is. */
export const EARNING = phrases(...lists.earning);
export const IS_PAID = phrases('salary|income|pension|ctc|package is|of');
export const FREELANCER = phrases(
  'freelancer|consultant|shopkeeper|businessman, self -? employed, i|she|he freelance|freelances',
);
const COVER = 'insurance|premium|premiums|cover|policy';
const PARENTS = 'parents|parent|father|fathers|mother|mothers|dad|mom';
/** The longest phrase wins. */
export const ITEMS = {
  salary: phrases('salary|salaries|gross|package|tankhwah|सैलरी|वेतन|तनख्वाह'),
  ctc: phrases('ctc'),
  pension: phrases('pension|पेंशन'),
  takeHome: phrases(
    'take|takes|taking -? home, takehome|inhand, in -? hand, after tax, net pay|salary, salary after tax, salary in hand',
  ),
  bonus: phrases('bonus|variable|बोनस'),
  basic: phrases('basic salary|pay?'),
  freelance: phrases(
    'freelance|freelancing|freelancer|consulting|consultant|business|profit|profits, other|side income, self -? employed',
  ),
  depositInterest: phrases(
    'interest|byaj|ब्याज, fd|fds|deposit|deposits interest?, interest income? from|on ... fd|fds|deposit|deposits',
  ),
  savingsInterest: phrases('savings|saving account|bank? interest, interest from|on my|his|her? savings, sec80tta'),
  dividends: phrases('dividend|dividends'),
  longGains: phrases('ltcg, long -? term capital|equity? gain|gains'),
  shortGains: phrases('stcg, short -? term capital|equity? gain|gains'),
  rentReceived: phrases(
    'rental income?, rent received|income, get|gets|receive|receives|earn|earns a? rent, from rent',
  ),
  rent: phrases('rent|kiraya|किराया'),
  hra: phrases('hra'),
  hraExempt: phrases('hra exemption|exempt|deduction|claim, claim|claims|claiming hra'),
  savings: phrases(
    'sec80c deduction|deductions?, ppf|elss|epf|pf|vpf|lic|nsc|tuition|sukanya, life|term insurance|premium, school fee|fees, home? principal, home loan principal',
  ),
  nps: phrases('nps|sec80ccd|sec80ccd1b'),
  employerNps: phrases(
    'sec80ccd2, employer|employers|corporate nps, employer|company puts|contributes|adds, nps from|by my? employer',
  ),
  health: phrases(`sec80d|mediclaim, health|medical ${COVER} premium?`),
  parentsHealth: phrases(
    `${PARENTS} '? sec80d|mediclaim, ${PARENTS} '? health|medical ${COVER}, sec80d|mediclaim for my|our? ${PARENTS}, health|medical ${COVER} premium? for my|our? ${PARENTS}`,
  ),
  homeLoan: phrases(
    'sec24b, home|housing|house -? loan interest?, interest on|of a|my|our|the|his|her? home|housing -? loan',
  ),
  educationLoan: phrases('sec80e, education|student loan interest?, interest on a|an|my|the? education|student loan'),
  professionalTax: phrases('professional|profession tax'),
  deductions: phrases('deduction|deductions|exemptions|छूट'),
  standard: phrases('standard deduction'),
  /** Known, and of no use to the sum. */
  unusable: phrases(
    'emi|emis|sip|sips|donation|donations|sec80g|lta|expenses|gains|mutual, home|housing|car|personal loan emi, car|personal loan interest?, capital gain|gains',
  ),
} satisfies Record<string, Phrases>;
export type Item = keyof typeof ITEMS;

export const IN_FULL = phrases('full|fully|max|maxed|maximum|maxing|exhausted|poora|pura');
export const NO_DEDUCTIONS = phrases('no|without|zero any|other? deduction|deductions|investments|exemptions');
export const MONTHLY = phrases('monthly|mahina|mahine|महीना|महीने|मासिक, a|per|each|every month');
export const YEARLY = phrases('yearly|annually|annual|salana|सालाना, a|per|each|every year|annum');
export const PAUSE = phrases(...lists.pause);
export const SENIOR = phrases('senior citizen?');
export const SUPER_SENIOR = phrases('super senior');
export const CITIES = phrases(...lists.cities);
export const FILLER = phrases(...lists.filler);
