// Turns one holding's printed transactions into the money that the investor paid and got, which is what XIRR needs.
import { t } from '../../../../shared/language.ts';
import { wordsOf } from '../../../../shared/text/cells.ts';
import type { HoldingFlow } from '../../../../shared/books/holdings-statement.ts';
import { quoted } from '../grid.ts';
import { refuseAbsurd, type Checks } from './checks.ts';
import { paise, roundingIn, sameUnits, sumOf, tidy } from './figures.ts';
import { EVENTS, PAID_OUT, REVERSAL, SWITCH, WAY } from './vocabulary.ts';

export interface PrintedTrade {
  where: string;
  date: string;
  description: string;
  units?: number;
  price?: number;
  /** In rupees, with whichever sign the file gives it. */
  amount?: number;
  /** Brokerage and taxes in the row's own columns, which `amount` does not include. */
  charges?: number;
  /** The units held after it. */
  balance?: number;
}

export interface History {
  flows: HoldingFlow[];
  /** Stated before the first transaction, or implied by its balance. */
  openingUnits: number | undefined;
  /** The last balance that a row states, moved by any rows after it. */
  closingUnits: number | undefined;
}

type TradeEvent = keyof typeof EVENTS | 'switch';

interface Movement extends PrintedTrade {
  event: TradeEvent | undefined;
  reversed: boolean;
  /** Negative when they leave. */
  units: number;
  /** Stamp duty, STT and TDS from the lines beneath it. */
  tax: number;
}

/** The most that an exit load takes from a sale, or that unlisted brokerage and taxes change a trade by. */
const LOAD = 0.05;
const BROKERAGE = { share: 0.03, flat: 50 };
const STAMP_DUTY = 0.00005;
/** The words that decide come first, and a long text has none by `wordsOf`. */
const TELLING_LENGTH = 150;

const tellingWords = (description: string): string => wordsOf(description.slice(0, TELLING_LENGTH));

export function eventOf(description: string): TradeEvent | undefined {
  const words = tellingWords(description);
  const [first] = Object.entries(EVENTS)
    .map(([event, pattern]) => ({ event: event as TradeEvent, index: words.search(pattern) }))
    .filter(({ index }) => index >= 0)
    .sort((a, b) => a.index - b.index);
  return first?.event !== 'tax' && first?.event !== 'fee' && SWITCH.test(words) ? 'switch' : first?.event;
}

/** Where units have no minus, the words give the direction. Undefined if nothing does. */
function signedUnits(trade: PrintedTrade, event: TradeEvent | undefined, signed: boolean): number | undefined {
  const { description, units = 0 } = trade;
  if (units <= 0) return units;
  const words = tellingWords(description);
  const isReversal = REVERSAL.test(words);
  if (signed) return event === 'sell' && !isReversal ? -units : units;
  if (event === undefined) return description === '' ? units : undefined;
  let leaves = event === 'sell' || event === 'fee' || event === 'tax';
  if (event === 'switch' || event === 'transfer') {
    const way = WAY.exec(words);
    if (!way) return undefined;
    leaves = way.groups?.out !== undefined;
  }
  return leaves === isReversal ? units : -units;
}

/** A dividend that is paid out may show the units that earned it, which it does not add to. */
function withoutEarningUnits(trade: PrintedTrade, traded: boolean): PrintedTrade {
  const { description, units = 0, price = 0, amount = units * price, balance } = trade;
  const words = tellingWords(description);
  const isPaidOut = balance === undefined && !words.includes('reinv') && (traded || PAID_OUT.test(words));
  return isPaidOut ? { ...trade, units: 0, amount } : trade;
}

/** What the investor's bank saw. A fund prints its amounts after tax, unless the units and the price show otherwise. */
function cashOf({ units, price, amount, charges = 0, tax, reversed }: Movement): number {
  const gross = price === undefined ? undefined : Math.abs(units) * price;
  const printed = amount === undefined ? (gross ?? 0) : Math.abs(amount);
  const shownBy = price === undefined ? Infinity : 2 * roundingIn(units, price);
  const isNear = (sum: number, other: number): boolean =>
    gross !== undefined && tax > shownBy && Math.abs(sum - gross) < Math.abs(other - gross);
  const isPurchase = units > 0 !== reversed;
  const size = isPurchase
    ? printed + charges + (isNear(printed - tax, printed) ? 0 : tax)
    : printed - charges - (isNear(printed, printed + tax) ? tax : 0);
  return units > 0 ? -size : size;
}

/** A dividend is printed after its TDS, unless its rate times the units shows otherwise. */
function payoutOf({ description, amount = 0, tax, reversed }: Movement, held: number): number {
  const rate = Number(/@\s*(?:rs\.?|inr|₹)?\s*(\d*\.?\d+)/i.exec(description)?.[1]);
  const printed = Math.abs(amount);
  const isGross = Math.abs(rate * held - printed) < Math.abs(rate * held - printed - tax);
  return (printed - (isGross ? tax : 0)) * (reversed ? -1 : 1);
}

function flowOf(movement: Movement, held: number): HoldingFlow {
  const { date, event, units, price, amount = 0, reversed } = movement;
  if (units === 0) {
    if (event === 'tax' || event === 'fee') {
      return { date, kind: 'charge', amountMinor: paise(event === 'tax' ? -amount : -Math.abs(amount)) };
    }
    return { date, kind: event === 'switch' ? 'switch' : 'dividend', amountMinor: paise(payoutOf(movement, held)) };
  }
  const moved = { date, units, ...(price !== undefined && price > 0 && { price }) };
  const amountMinor = paise(cashOf(movement));
  const isFee = (event === 'fee' || event === 'tax') && units < 0 !== reversed;
  if (amountMinor === 0 || isFee || event === 'free' || event === 'dividend') {
    return { ...moved, kind: 'units', amountMinor: paise(0) };
  }
  if (event === 'switch' || event === 'transfer') return { ...moved, kind: 'switch', amountMinor };
  return { ...moved, kind: units > 0 ? 'buy' : 'sell', amountMinor };
}

function checkProduct(movement: Movement, name: string, traded: boolean, checks: Checks): void {
  const { where, units, price, amount, tax, reversed } = movement;
  if (units === 0 || !price || !amount) return;
  const gross = Math.abs(units) * price;
  const unlisted = tax + (traded ? gross * BROKERAGE.share + BROKERAGE.flat : gross * STAMP_DUTY);
  const load = units < 0 !== reversed ? gross * LOAD : 0;
  checks.product(where, name, units, price, amount, { less: unlisted + load, more: unlisted });
}

/** Stamp duty, STT and TDS belong to the nearest transaction of their day, which is nearly always the one above. */
function withTaxes(movements: Movement[]): Movement[] {
  const isTax = ({ event, units }: Movement): boolean => event === 'tax' && units === 0;
  return movements.filter((movement, index) => {
    if (!isTax(movement)) return true;
    const words = tellingWords(movement.description);
    const fits = (other: Movement | undefined): other is Movement => {
      if (other?.date !== movement.date || isTax(other)) return false;
      const isPurchase = other.units > 0 !== other.reversed && other.units !== 0;
      return /\btds\b/.test(words) || /\bstt\b/.test(words) !== isPurchase;
    };
    const owner = [-1, -2, -3, 1, 2].map((step) => movements[index + step]).find(fits);
    // A tax that is given back belongs only to a reversal.
    if (!owner || ((movement.amount ?? 0) < 0 && !owner.reversed)) return true;
    owner.tax = tidy(owner.tax + Math.abs(movement.amount ?? 0));
    return false;
  });
}

interface Options {
  name: string;
  /** On an exchange, where an amount may include brokerage. */
  traded: boolean;
  /** The file writes units that leave with a minus or brackets. */
  signed: boolean;
  openingUnits?: number;
  checks: Checks;
}

/** `trades` are oldest first. */
export function historyOf(trades: PrintedTrade[], options: Options): History {
  const { name, traded, signed, checks } = options;
  let { openingUnits } = options;
  let held = openingUnits;
  let isStated = false;
  const movements: Movement[] = [];

  for (const printed of trades) {
    refuseAbsurd(printed.where, printed, printed.amount, printed.balance, printed.charges);
    const event = eventOf(printed.description);
    const trade = event === 'dividend' ? withoutEarningUnits(printed, traded) : printed;
    const { where, description, amount = 0, balance } = trade;
    if (event === 'opening' || event === 'closing') {
      const stated = balance ?? trade.units ?? 0;
      if (held !== undefined) checks.units(where, name, held, stated);
      else openingUnits = tidy(stated - sumOf(movements.map(({ units }) => units)));
      [held, isStated] = [stated, true];
      continue;
    }
    let units = signedUnits(trade, event, signed);
    const isCash = event === 'tax' || event === 'fee' || event === 'dividend' || event === 'switch';
    if (units === undefined || (units === 0 && amount !== 0 && !isCash)) {
      const what = quoted(description || name);
      const fault =
        units === undefined ? t`${what} is not known as a purchase or a sale` : t`${what} has an amount and no units`;
      checks.gap(where, t`${fault}, so the row was left out.`);
      continue;
    }
    if (balance !== undefined) {
      // A reversed payment out may keep its brackets. The balance shows which way the units went.
      if (held !== undefined && !sameUnits(held + units, balance) && sameUnits(held - units, balance)) units = -units;
      if (held !== undefined) checks.units(where, name, tidy(held + units), balance);
      else openingUnits = tidy(balance - units - sumOf(movements.map((earlier) => earlier.units)));
      [held, isStated] = [balance, true];
    } else if (held !== undefined) held = tidy(held + units);
    // A notice, such as a change of address, has neither.
    if (units === 0 && amount === 0) continue;
    const against = (event === 'buy' && units < 0) || (event === 'sell' && units > 0);
    const saysSo = REVERSAL.test(tellingWords(description));
    const reversed = event === 'buy' || event === 'sell' ? against : saysSo;
    movements.push({ ...trade, event, units, reversed, tax: 0 });
  }

  let running = openingUnits ?? 0;
  const flows = withTaxes(movements).map((movement) => {
    checkProduct(movement, name, traded, checks);
    const flow = flowOf(movement, running);
    running += movement.units;
    if (flow.kind === 'units' && (movement.event === 'buy' || movement.event === 'sell')) {
      checks.warn(movement.where, t`this trade in ${name} has no price, so its units count with no cost.`);
    }
    return flow;
  });
  return { flows, openingUnits, closingUnits: isStated ? held : undefined };
}
