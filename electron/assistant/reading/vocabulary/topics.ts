// What a message is about when it asks for nothing that FinPilot does.
import type { RequestType } from '../../../../shared/requests.ts';
import { type Phrases, phrases } from '../phrases.ts';

const INVESTMENTS = `shares|stock|stocks|equity|crypto|cryptocurrency|bitcoin|etf|etfs|bond|bonds|sgb|elss|nps|ulip|ipo|nifty,
  sensex|sip|sips|invest|investing|investment|investments, mutual|index|debt|liquid fund|funds`;

/** Subjects of general questions about money. */
export const FINANCE = phrases(
  INVESTMENTS,
  `repo|inflation|rbi|sebi|ppf|epf|pf|vpf|nsc|fd|fds|rd|gst|tds|itr|hra|tax|taxes|regime|80c|80d|ltcg|stcg|cibil|apr|apy,
  interest|emi|loan|loans|mortgage|insurance|annuity|pension|dividend|dividends|compounding|recession|forex|overdraft,
  neft|rtgs|imps|upi|ifsc|kyc|nominee|gold|silver|plan401k|ira|roth|demat|budgeting|debt|dicgc|cheque|sukanya|banks,
  fixed|recurring deposit|deposits, credit score|scores|rating|report|card|cards|utilisation|utilization|history,
  exchange|dollar|rupee rate|rates, capital gains, emergency fund, savings|current account|accounts, save|saving money,
  minimum balance|due, balance transfer, net worth, stock|share market`,
);
/** Asks what something is, and so asks nothing of the user's accounts. */
export const DEFINING = phrases(`what|whats is|are? a|an, what does|do ... mean, difference between, meaning of,
  define|explain, how does|do ... work, is it safe|better|wise|good|worth, better|safer|cheaper than, tips|advice on|to|for`);
export const ASKS_GENERALLY =
  phrases(`what|whats|when|where|why|how|hows|who|which|is|are|do|does|will|would|should|shall,
  can|could|explain|define|compare`);
export const ASKS_ABOUT = phrases('tell me about, know about, vs|versus');
/** Asks for a fact about the user's own affairs, which no search can find. */
export const OWN_FACT = phrases(`what|whats|when|whens|where|wheres|much|many|check|show|tell|find|know|see ... my|our,
  is|has|was|did|does my|our, do|did|have i|we have|get|got|order|open, am i`);
export const PRICE = phrases('rate|rates|price|prices');

/** The nearest thing that FinPilot can do, the most particular first. */
export const NEAREST: [RequestType, Phrases][] = [
  ['BILLS_DUE', phrases('remind|reminder|reminders|alert|notify ... pay|bill|bills|due|emi|recharge|payment')],
  ['GOLD_BUY', phrases('silver|platinum|sgb|jewellery|jewelry, gold etf|etfs|bond|bonds|fund|funds|chain|ring|sip')],
  ['PLAN', phrases(INVESTMENTS, 'budget, apply|take|get|need|want ... loan')],
  ['BILL_PAY', phrases('autopay, auto pay|debit')],
  ['TRANSFER', phrases('withdraw|split|abroad|overseas, standing instruction|order')],
  ['TRANSACTIONS', phrases('refund|reverse|undo|dispute|chargeback')],
  ['PAYEE_ADD', phrases('remove|delete|edit|rename ... payee|beneficiary')],
  ['PROFILE_UPDATE', phrases('kyc, change|update|correct my name|pan|aadhaar')],
  ['BALANCE', phrases('credit|card limit, available credit, reward|rewards|card points')],
];
