// Questions that the bank's own pages answer.
import { phrases } from '../phrases.ts';

const ACCOUNTS = 'account|accounts|savings|saving|checking|checkings|chequing|bank';
const MONEY = 'money|cash|funds|dollars|rupees';

export const BALANCE = phrases(
  `balance|balances, how much ... i|we have|got $, how much ... i|we have|got in|left|available|saved|on|now|today|at|with,
  how much|many ${MONEY} ... i|we have|got, how much|many ... in|on ... ${ACCOUNTS}, how much ... ${ACCOUNTS} have|has|hold|holds,
  how much ${MONEY} ... left|available|there|remains|remaining|saved, how much ... i|we|ive ... saved,
  how much is|are? left|remaining|available $, how much ... left|remaining|available in|on|of my|our|the? ... card|visa|mastercard|amex|${ACCOUNTS}`,
  `what ${MONEY} do i|we have, how much ${MONEY} can i|we access|withdraw|use, how much ${MONEY} is on my|our ... card,
  any ${MONEY} left|in, i|we have any? ${MONEY} $, i|we have ... in my|our|the ... ${ACCOUNTS}, i|we have ... in ${ACCOUNTS},
  left|remaining|total|available|sitting|lying in|of ... ${ACCOUNTS}, available funds|money|cash, ${MONEY} available|left,
  amount|total|${MONEY} ... in my|our|the ... ${ACCOUNTS}, whats|what is? in ... ${ACCOUNTS},
  value|worth|status|state|sum of|on my|our|the|all ... ${ACCOUNTS}, ${ACCOUNTS} total|amount|worth|value|funds`,
  `whats|what|hows|how|check|show|see|view is|are|me? my|our ... savings|checking|checkings account|accounts? $,
  check|hows|how is|are|on? my|our bank? account|accounts $, ${ACCOUNTS} look|looks|looking|doing|stand|stands`,
  `enough|sufficient ${MONEY}, enough ... in ... ${ACCOUNTS}, i|we have enough to|for ... buy|pay|cover|afford|rent,
  can i|we afford, able to afford, ${ACCOUNTS} has|have|holds how much, ${MONEY} in ${ACCOUNTS} $, my|our money|cash|financial situation|position,
  how are my|our finances, how much is on my|our card|visa|mastercard|amex $, ${ACCOUNTS} ... cover, low|short on|of ${MONEY}, am|are i|we broke|overdrawn, how rich|broke am i`,
);
export const MY_ACCOUNT = phrases('my|our ... account|accounts|savings|checking|checkings account|accounts?');
export const HOLDING = phrases(
  'bank|low|high|big|healthy|totals|empty|hold|holds|holding|got|stand|stands|contain|contains|currently|presently|moment|amounts',
);
export const NOT_ABOUT_FUNDS =
  phrases(`number|no|id|why|where|who|when|whens|which|new|another|open|not|isnt|cant|up|pay|payment|due,
  latest|recent|going|came|went, how do|can|to, what is? wrong`);
export const ENOUGH = phrases('enough|sufficient|afford|cover');

const ROWS = 'purchases|debits|credits|withdrawals|deposits';
export const TRANSACTIONS = phrases(
  `transaction|transactions|passbook|${ROWS}, mini|bank|account|card statement|statements, my statement, statement $,
  account|payment|payments|purchase|transfer|card|bank|banking|checking|savings history|activity,
  activity|history|charges on|in|of|for|to|from my|our|the ... card|visa|mastercard|amex|${ACCOUNTS},
  recent|latest|last|past #|few|five|ten|three|two? ... payments|activity|charges|transfers|purchase|charge|entries|debit|deposit|withdrawal,
  payments|transfers|charges ... i|we|ive have? made, show|list|see|view|look|review ... charges|transfers|payments,
  what|which|any new|pending|recent? charges are|were? on, any new|pending|recent charges, did|has my|the purchase,
  last thing i|we, everything|things i|we paid for, last use|used my|our ... card, where have|did i|we shop|shopped,
  latest|happening|happened|going on? on|in|with my|our ... ${ACCOUNTS}|card, money ... came|went out|in|into ... ${ACCOUNTS},
  last|latest|recent payment, is|was|were there ... charge|charges|debit from|at|on|for`,
  `what|thing|things|items|everything ... i|we|ive ... bought|purchased, what|thing|things have|had? i|we|ive have? recently|just? charged, what did i|we ... buy|purchase|charge,
  what has|was|got been? charged|debited|credited|deducted, whats been charged|debited|credited|deducted,
  where|what ... i|we use|used my|our|the ... card|visa|mastercard|amex, what ... went|gone|came through|out|into|in ... ${ACCOUNTS},
  what|which payments ... gone|went|made|cleared, came|come|coming in ... out,
  salary|refund|money|payment|paycheck ... credited|arrived, did|has my|the salary|refund|paycheck come|arrive,
  who sent|paid me`,
);
export const NOT_TRANSACTIONS = phrases(`fee|fees|limit|limits|points|miles|spell|mean|meaning|interest|apr|score,
  transaction|transactions charges, stop|stopping|block|blocked|freeze|frozen, charged|charge extra|more, upcoming|due|pending payments, payments ... due|coming, credits do|does`);

/** Owed by nature, with no "my" to say so. */
export const PAYABLE = phrases('rent|utilities|tuition|emi|emis|premium');
export const OWED_IN_GENERAL =
  phrases(`whats|anything|everything is? due|pending|overdue, what all? is due|pending|overdue,
  much|what|whom|who ... i|we still|currently? owe, amount|amounts|total that? i|we owe, do i|we owe,
  much|what|when|whens|date|day ... i|we have|need|got|supposed to pay, when|date|day should|must|do i|we pay,
  when|whens ... need|needs|has|have to be|get paid, much ... owed|billed, much is due, payment date|deadline, when ... needs paying, when ... i|we need|have to ... payment, date|day ... i|we ... make ... payment, pay by date,
  when|whens is|are? ... due, what|which day|date ... due, due date|dates, amount|total due|owed|payable`);
export const OWED = phrases(`what|whats|anything|much ... due|owe|pending, my|any|pending dues,
  when|whens ... pay|payment|due|paid, what|which day|date ... pay|payment|due|paid, much ... pay, how long|soon ... pay,
  days|time|long ... left|until|till|before|have ... pay|payment|due, do i|we have|need? to? pay my|our|the, last date|day,
  next ... payment|emi|premium|instalment|installment`);
export const COMING_UP = phrases(`coming up, left|remaining to pay, latest ... pay, much ... this|next month,
  whats|what is? my|our|the ... this|next month, late|behind on`);
export const NOT_ABOUT_DUES = phrases('price|rate|usage|used|data');
export const HOW_LARGE =
  phrases(`how much is|are|was|will|does|for, is|are how much, whats|what is|will? my|our ... payment|rent|emi,
  cost|amount|total|balance of|on|for my|our|the, my|our ... balance`);
/** What one may want to know of a bill, with no question word. */
export const BILL_FACT = phrases(
  'last|due date, bill amount|total|balance|date|details, amount|total|cost|balance of|on|for',
);
export const NO_BILLER = phrases('cost|costing|date|day|days|time|next|exact|final|charged|come|came|going|invoice');
export const AND_ANOTHER = phrases(
  'and|plus|also ... balance|balances|transactions|statement, balance|balances|transactions|statement and|plus',
);
/** Words of an enquiry that name nothing. */
export const ASKED_FOR =
  phrases(`transaction|transactions|passbook|statement|mini|history|activity|balances|${ROWS}|charges,
  enough|afford|sitting|lying|value|bought|purchased|thing|credited|come`);
