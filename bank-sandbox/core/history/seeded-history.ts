import { addDays, dayOfMonth, monthOfYear } from '../calendar.ts';
import { CONNECTIONS, LANDLADY, PRIYA, RAHUL_VERMA, SALARY, SAVINGS, type Account } from '../customer.ts';
import { billNarration, narration, ownAccountNarration, payeeNarration } from './narration.ts';
import { seededRandom } from '../random.ts';

/** A line of one account's history. Money leaving the account is negative. */
export interface SeededTransaction {
  account: string;
  date: string;
  description: string;
  ref: string;
  changeMinor: number;
  status: 'Completed' | 'Pending' | 'Reversed';
}

type Line = [account: Account, description: string, changeMinor: number];
type Draw = (low: number, high: number) => number;

const HISTORY_DAYS = 365;
/** Billers and payees are left alone this long, so that a first practice payment never looks like a repeat. */
const QUIET_DAYS = 3;
const METERED = new Set(['Electricity', 'Gas', 'Water', 'Credit card']);

const MERCHANTS: [name: string, handle: string, lowRupees: number, highRupees: number][] = [
  ['SWIGGY', 'swiggy@icici', 180, 780],
  ['ZOMATO', 'zomato@hdfcbank', 200, 850],
  ['BIGBASKET', 'bigbasket@axisbank', 600, 2400],
  ['DMART', 'dmart@hdfcbank', 700, 2800],
  ['UBER INDIA', 'uber@axisbank', 120, 560],
  ['INDIAN OIL', 'iocl@sbi', 800, 2200],
  ['APOLLO PHARMACY', 'apollo@ybl', 140, 950],
  ['AMAZON', 'amazon@apl', 300, 2600],
  ['BOOKMYSHOW', 'bookmyshow@icici', 400, 1100],
  ['CHAAYOS', 'chaayos@paytm', 120, 420],
];

function standingLines(date: string, draw: Draw): Line[] {
  const quarterEnd = monthOfYear(date) % 3 === 0;
  switch (dayOfMonth(date)) {
    case 1:
      return [[SALARY, 'NEFT CR/KESTREL SOFTWARE PVT LTD/SALARY', 1_48_500_00]];
    case 5:
      return [[SALARY, 'ACH DR/INDIAN CLEARING CORP/MUTUAL FUND SIP', -15_000_00]];
    case 10:
      return [[SAVINGS, 'SI/PPF DEPOSIT/XX2210', -4_000_00]];
    case 14:
      return [[SALARY, 'ATM WDL/ANDHERI WEST MUMBAI', -draw(2, 8) * 500_00]];
    case 18:
      return [[SALARY, 'UPI AUTOPAY/NETFLIX/netflix@hdfcbank', -649_00]];
    case 28:
      return quarterEnd ? [[SAVINGS, 'INT CR/SAVINGS INTEREST', draw(240_00, 310_00)]] : [];
    default:
      return [];
  }
}

function transferLines(date: string, draw: Draw): Line[] {
  switch (dayOfMonth(date)) {
    case 2:
      return [
        [SALARY, ownAccountNarration('TO', SAVINGS), -5_000_00],
        [SAVINGS, ownAccountNarration('FROM', SALARY), 5_000_00],
      ];
    case 3:
      return [[SALARY, payeeNarration(LANDLADY, 'Rent'), -32_000_00]];
    case 12:
      return [[SALARY, payeeNarration(PRIYA, 'Family'), -draw(4, 10) * 500_00]];
    case 20:
      return monthOfYear(date) % 3 === 0
        ? [[SALARY, payeeNarration(RAHUL_VERMA, 'Dinner'), -draw(5, 30) * 100_00]]
        : [];
    default:
      return [];
  }
}

function billLines(date: string, openedOn: string, draw: Draw): Line[] {
  return CONNECTIONS.filter(
    (bill) => Math.min(28, dayOfMonth(addDays(openedOn, bill.dueInDays - 1))) === dayOfMonth(date),
  ).map((bill) => {
    const metered = Math.round((bill.billedMinor * draw(75, 120)) / 100_00) * 100;
    return [SALARY, billNarration(bill), -(METERED.has(bill.category) ? metered : bill.billedMinor)];
  });
}

function shoppingLines(draw: Draw): Line[] {
  return MERCHANTS.filter(() => draw(1, 13) === 1).map(([name, handle, low, high]) => [
    SALARY,
    narration('UPI', name, handle),
    -draw(low, high) * 100,
  ]);
}

/** The year before the bank was made, oldest first. The same day always gives the same year. */
export function seededHistory(openedOn: string): SeededTransaction[] {
  const random = seededRandom(4821);
  const draw: Draw = (low, high) => low + Math.floor(random() * (high - low + 1));
  const entries: SeededTransaction[] = [];
  for (let daysAgo = HISTORY_DAYS; daysAgo > 0; daysAgo--) {
    const date = addDays(openedOn, -daysAgo);
    const payments = daysAgo > QUIET_DAYS ? [...transferLines(date, draw), ...billLines(date, openedOn, draw)] : [];
    for (const [account, description, changeMinor] of [
      ...standingLines(date, draw),
      ...payments,
      ...shoppingLines(draw),
    ]) {
      const ref = `GB${String(3_100_000_000 + entries.length * 104_729 + draw(0, 99_999))}`;
      entries.push({ account: account.name, date, description, ref, changeMinor, status: 'Completed' });
    }
  }
  return entries;
}
