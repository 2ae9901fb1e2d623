// A fund's or a broker's file on its way into the books.
import { z } from 'zod';
import type { Minor } from '../money.ts';
import { modeSchema } from '../banks/mode.ts';
import type { Mode } from '../banks/sites.ts';
import type { HoldingsNews, HoldingsStatement, StatedHolding } from './holdings-statement.ts';

/** Some brokers' files give values and no date for them. */
export type HoldingsFile = Omit<HoldingsStatement, 'source' | 'date'> & { date?: string };

export interface HoldingsReading {
  kind: 'holdings';
  file: HoldingsFile;
  /** How many of the file's figures agreed with the rest. */
  checked: number;
  /** Those that did not, and rows that could not be read. With any, it is imported only if the user says so. */
  gaps: string[];
  warnings: string[];
}

/** What the user says of a file in its preview. */
export const holdingsChoicesSchema = z.object({
  mode: modeSchema,
  /** When empty, each holding is its holder's. */
  owner: z.string().trim().max(80),
  /** These two count only where the file does not say. */
  issuer: z.string().trim().max(80),
  date: z.iso.date().optional(),
  /** What an earlier file from there had, and this one lacks, has been sold. */
  listsAll: z.boolean(),
});
export type HoldingsChoices = z.infer<typeof holdingsChoicesSchema>;

export const holdingsConfirmationSchema = holdingsChoicesSchema.extend({ anyway: z.boolean() });
export type HoldingsConfirmation = z.infer<typeof holdingsConfirmationSchema>;

export interface PreviewedHolding extends Pick<StatedHolding, 'name' | 'folio' | 'valueMinor'> {
  /** Of a list of trades, what they add up to. */
  units: number;
  transactions: number;
}

export interface HoldingsPreview
  extends Omit<HoldingsReading, 'kind' | 'file'>, Pick<HoldingsFile, 'issuer' | 'date' | 'listsAll'> {
  holders: string[];
  /** Largest first. */
  holdings: PreviewedHolding[];
  /** Null when it lists trades and no values. */
  valueMinor: Minor | null;
  /** Null unless every holding has its cost. */
  costMinor: Minor | null;
  /** The days of its transactions, and the money that went in and came out. Switches are neither. */
  trades: { from: string; to: string; inMinor: Minor; outMinor: Minor } | null;
}

/** What importing would change in one set of books. */
export interface HoldingsEffect extends HoldingsNews {
  /** The holdings that would count as sold because the file lacks them. */
  sold: string[];
  /** The brokers to choose from. */
  issuers: string[];
}

/** `id` is for undoing it. */
export type HoldingsSaved = HoldingsNews & { mode: Mode; id: number };
