import { UNITS_PER_GRAM } from '../amounts.ts';
import { Refusal } from '../refusal.ts';
import { Tickets } from '../access/tickets.ts';

const GST_PERCENT = 3;
const QUOTE_SECONDS = 300;
const OPENING_RATES = { buyMinor: 12_450_00, sellMinor: 12_100_00 };
/** Where the rates stand against the opening ones, in turn. */
const DRIFT_MINOR = [0, 42_00, 15_00, -31_00, 27_00, -12_00];

export type GoldRates = typeof OPENING_RATES;

export interface Quote extends GoldRates {
  seconds: number;
  expiresAt: number;
}

export interface GoldPrice {
  units: number;
  rateMinor: number;
  gstMinor: number;
  /** What is paid or received, with GST. */
  amountMinor: number;
}

// Fractions of a paisa or of a unit go to the bank, so that no round trip makes money.
export function priceByRupees(buying: boolean, rates: GoldRates, amountMinor: number): GoldPrice {
  if (!buying) {
    const units = Math.ceil((amountMinor * UNITS_PER_GRAM) / rates.sellMinor);
    return { units, rateMinor: rates.sellMinor, gstMinor: 0, amountMinor };
  }
  const goldMinor = Math.round((amountMinor * 100) / (100 + GST_PERCENT));
  const units = Math.floor((goldMinor * UNITS_PER_GRAM) / rates.buyMinor);
  return { units, rateMinor: rates.buyMinor, gstMinor: amountMinor - goldMinor, amountMinor };
}

export function priceByWeight(buying: boolean, rates: GoldRates, units: number): GoldPrice {
  if (!buying) {
    const amountMinor = Math.floor((units * rates.sellMinor) / UNITS_PER_GRAM);
    return { units, rateMinor: rates.sellMinor, gstMinor: 0, amountMinor };
  }
  const goldMinor = Math.ceil((units * rates.buyMinor) / UNITS_PER_GRAM);
  const gstMinor = Math.round((goldMinor * GST_PERCENT) / 100);
  return { units, rateMinor: rates.buyMinor, gstMinor, amountMinor: goldMinor + gstMinor };
}

/** Rates move only when the latest quote lapses: a fresh bank is predictable, and a new quote reads differently. */
export class GoldMarket {
  readonly #quotes = new Tickets<Quote>();
  readonly #now: () => number;
  #moves = 0;
  #movesAt = Infinity;

  constructor(now: () => number) {
    this.#now = now;
  }

  rates(): GoldRates {
    if (this.#now() >= this.#movesAt) {
      this.#moves++;
      this.#movesAt = Infinity;
    }
    const drift = DRIFT_MINOR[this.#moves % DRIFT_MINOR.length] ?? 0;
    return { buyMinor: OPENING_RATES.buyMinor + drift, sellMinor: OPENING_RATES.sellMinor + drift };
  }

  quote(seconds = QUOTE_SECONDS): Quote & { id: string } {
    const quote = { ...this.rates(), seconds, expiresAt: this.#now() + seconds * 1000 };
    this.#movesAt = quote.expiresAt;
    return { ...quote, id: this.#quotes.issue(quote) };
  }

  honour(id: string): Quote {
    const quote = this.#quotes.find(id);
    if (!quote || this.#now() >= quote.expiresAt) throw new Refusal('This gold quote has expired. Get a new quote.');
    return quote;
  }
}
