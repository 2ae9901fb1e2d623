// Each bank account's balance in the days to come. Sums are in minor units of the books' main currency.
import type { Currency } from '../money.ts';

export const FORECAST_DAYS = 60;
/** With a balance older than this, today's is only an estimate, and the screen says so. */
export const FRESH_DAYS = 7;

export interface ExpectedPayment {
  date: string;
  name: string;
  kind: 'income' | 'bill' | 'saving' | 'card' | 'transfer' | 'yearly' | 'payment';
  /** Negative for money out. */
  amountMinor: number;
  /** Whether the amount was worked out from past payments. */
  estimated: boolean;
  /** Set when a schedule will pay it, or FinPilot has paid it since the balance was known. */
  byFinPilot?: 'scheduled' | 'paid';
}

export interface AccountForecast {
  accountId: number;
  name: string;
  /** The last that is known. */
  balance: { minor: number; asOf: string };
  /** At the end of today, and of each day after it. */
  days: number[];
  /** From the day after the last known balance, each with the balance at the end of its day. */
  payments: (ExpectedPayment & { balanceMinor: number })[];
  /** What goes out and comes in besides, in 30 days. It is spread evenly. */
  everyday: { outMinor: number; inMinor: number };
  lowest: { date: string; minor: number };
  /** The first day that ends below zero, with its largest payment, and an account that could spare the shortfall. */
  short: { date: string; cause: string | null; spare: string | null } | null;
}

export interface Forecast {
  today: string;
  currency: Currency;
  /** Those that run short first. */
  accounts: AccountForecast[];
  /** Bank accounts that have no forecast. */
  leftOut: { name: string; why: 'no-balance' | 'old-balance' | 'short-history'; asOf: string | null }[];
  /** Schedules whose amount nothing in the books gives. They are not counted. */
  unpriced: string[];
}
