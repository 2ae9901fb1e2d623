// The words of funds' and brokers' files. Each pattern is matched against lower-case words without punctuation.

const MONEY = '(?: in)?(?: rs| inr)?';
const AVERAGE = '(?:avg|average|avrg)';
const GAIN = '(?:p l|pnl|p and l|profit loss|gain loss|gains?|profit)';

/** What a column holds. The first pattern that matches the whole heading decides. */
export const HEADINGS = {
  isin: '(?:scheme )?isin(?: code| no| number)?',
  folio: 'folio(?: no| number| num| id)?|account (?:no|number)|client (?:id|code)|pran',
  holder: '(?:investor|holder|client|member|subscriber)(?: name)?|owner',
  name:
    '(?:name of (?:the )?)?(?:scheme|stock|scrip|script|security|instrument|company|share|asset|holding|particulars of scheme)s?' +
    '(?: name| description)?|scrip contract|(?:fund|scheme|stock) (?:fund|scheme|etf) name',
  // Beside a scheme's column, this is the fund house.
  fund: '(?:name of (?:the )?)?(?:mutual )?fund(?: name)?|name',
  symbol:
    'symbol scrip|scrip symbol|(?:trading ?|stock |nse |scrip )?(?:symbol|ticker)(?: name)?|(?:stock|scrip|nse) code',
  assetClass: '(?:instrument|asset|security|holding) (?:type|class)',
  valuedOn: '(?:nav|price|valuation|value|holding|report|closing) date|as (?:on|of)(?: date)?',
  soldOn: '(?:sell|sale|exit|redemption) date|date sold',
  boughtOn: '(?:buy|purchase|entry|acquisition|investment) date|date (?:of purchase|acquired)',
  date: '(?:trade|transaction|txn|trxn|trans|order|execution|allotment)? ?date(?: and time| time)?|date of (?:transaction|trade)|executed (?:at|on)',
  time: '(?:order execution|trade|order) time|time|timestamp',
  side: '(?:trade|transaction|txn|trxn|trans) (?:type|description|nature)|buy sell|b s|side|action|transaction',
  // These are the side only if they hold a side's words.
  maybeSide: 'type|order|order type|description|particulars|narration|remarks',
  status: '(?:order |trade |transaction )?status',
  segment: 'segment|exchange segment',
  currency: 'currency|ccy',
  tradeId: 'trade (?:id|no|num|number)',
  balance: 'balance units|units? balance|(?:cumulative|running) (?:units|quantity)',
  allUnits: '(?:total|net|closing) (?:qty|quantity|units?(?: balance)?|shares)(?: u)?',
  moreUnits: '(?:qty|quantity) pledged(?: margin| loan)?|(?:pledged?|t1) (?:qty|quantity)',
  uncostedUnits: '(?:qty|quantity) discrepant|discrepant (?:qty|quantity)',
  units:
    '(?:no of |number of |available |free |holding |current |traded |filled |executed |balance )?(?:qty|quantity|units?|shares)' +
    '(?: available| held| lot| credits debits| allotted)?',
  averagePrice: `(?:(?:buy )?${AVERAGE}(?: buy| buying| cost| trade| trading| traded| purchase)?(?: price| cost| nav| rate)?|(?:buy|buying|purchase|cost) (?:price|nav|rate))${MONEY}`,
  lastPrice: `(?:ltp|cmp|(?:last|latest|last traded|current|current market|market|mkt|closing|close|previous closing|prev close|prev closing) (?:price|nav|rate)|prev(?:ious)? close|nav as on .*)${MONEY}`,
  price: `(?:(?:trade|transaction|traded|execution|unit) )?(?:price|nav|rate)(?: per (?:unit|share)| unit)?${MONEY}`,
  cost: `(?:(?:total |amount )?invest(?:ed|ments?)(?: value| amount| amt)?|(?:total )?cost(?: value| basis| of investment)?|(?:buy|purchase) (?:value|amount|cost)|value at cost)${MONEY}`,
  value: `(?:(?:total )?(?:cur|curr|current|present|market|mkt|closing|latest|holding)(?: market| portfolio)? (?:val|value|valuation)|valuation|value at market price|scheme wise value .*)${MONEY}`,
  netAmount: `net (?:amount|amt|value|total)${MONEY}`,
  amount: `(?:(?:trade|transaction|txn|gross|total|order) )?(?:amount|amt|value|total|consideration)(?: credits debits)?${MONEY}`,
  gain: `(?:unreali[sz]ed |overall |total )?${GAIN}${MONEY}|returns`,
  allCharges: `total (?:charges|fees)${MONEY}`,
  charge: `(?:brokerage|commission|fees?|(?:transaction |other |exchange |sebi )?charges|stamp ?duty|stt|gst|tds)${MONEY}`,
  // The next two mark tables that are not of what a person holds.
  shareOfFund: '(?:to|of) (?:nav|aum|net assets?)',
  dividendRate: 'dividend per share|ex (?:dividend )?date',
};
export type HoldingsColumn = keyof typeof HEADINGS;

/** A bill also has a name, a quantity and a price. It has none of these. */
export const OF_INVESTMENTS =
  /\b(?:nav|isin|folio|symbol|tradingsymbol|ticker|scrip|scheme|fund|stock|security|instrument|ltp|cmp|invested|shares|buy sell|(?:market|current) value|exchange)\b/;

/** What a transaction's words say that it is. The pattern that matches nearest to the start decides. */
export const EVENTS = {
  opening: /\bopening (?:unit )?balance\b/,
  closing: /\bclosing (?:unit )?balance\b/,
  tax: /\b(?:stamp|stt|tds|transaction charges?)\b/,
  fee: /\b(?:billing|charges?|fees?|trail commission|persistency)\b/,
  dividend: /\b(?:idcw|div|dividends?|reinvest\w*|payout)\b/,
  free: /\b(?:bonus|split|segregat\w*|additional units|demerger)\b/,
  transfer: /\b(?:transfer|transmission|gift\w*|consolidat\w*|merger|rebalanc\w*|scheme preference)\b/,
  sell: /^s$|\b(?:sell|sold|sale|redeem\w*|redemption|withdraw\w*|swp|extinguish\w*)\b/,
  buy: /^[bp]$|\b(?:buy|bought|purchase\w*|sip|isip|invest\w*|contributions?|subscription|allot\w*|ipo|nfo|lumpsum|arrears?)\b/,
};

/** These decide wherever they stand, since the other scheme's name follows them. */
export const SWITCH = /\b(?:switch\w*|s ?t ?p|systematic transfer|lateral shift|sweep)\b/;
/** The first of these words says which way a switch or a transfer went. */
export const WAY = /\b(?:(?:switch)?(?<out>out|to)|(?:switch)?in|from)\b/;
export const PAID_OUT = /\b(?:payout|paid)\b/;
export const REVERSAL = /\b(?:revers\w*|reject\w*|dishono\w*|insufficient|payment not received|cancell\w*)\b/;

export const NOT_CARRIED_OUT = /\b(?:fail\w*|cancel\w*|reject\w*|pending|open|expired|in progress|unsuccessful)\b/;
export const DERIVATIVE_SEGMENT =
  /\b(?:fo|f o|fno|nfo|bfo|cds|mcx|futures?|options?|derivatives?|currency|commodity)\b/;
export const DERIVATIVE_NAME = /\d(?:[a-z]{3})? ?(?:fut|ce|pe)$/;

export const PENSION = /\b(?:nps|pension fund|tier (?:i|ii|1|2))\b/;
export const GOLD_BOND = /^sgb|\bsovereign gold\b|\bgold ?bonds?\b/;
export const TRADED_FUND = /etf\b|bees\b/;
export const FUND = /\b(?:fund|mf|growth|idcw|direct plan|elss|fof)\b/;

export const HOLDER_LABEL = /^(?:(?:client|investor|subscriber|holder|account holder|customer) )?name$/;
export const ACCOUNT_LABEL = /^(?:(?:unique )?client (?:id|code)|ucc|pran)$/;
export const TOTAL = /^(?:grand |sub ?|portfolio )?totals?(?: value| holdings| portfolio| investments?| amount)?$/;

export const ISSUERS = [
  'Zerodha',
  'Groww',
  'Kuvera',
  'Upstox',
  'Angel One',
  'ICICI Direct',
  'HDFC Securities',
  'Kotak Securities',
  'Dhan',
  'Paytm Money',
  'INDmoney',
  'ET Money',
  'Sharekhan',
  '5paisa',
  'Fyers',
  'Value Research',
];
