// What the readers of funds' and brokers' files hand over.
import { z } from 'zod';
import { t } from '../language.ts';
import { sumBy } from '../sums.ts';
import { date, label, price, signed, units, WORTH_LIMITS } from './worth-fields.ts';

const holdingFlowSchema = z.object({
  date,
  /**
   * `switch` moves money between two schemes and through no bank. `units` changes the units for no money: a bonus, a
   * split, a reinvested dividend, or a fee that is taken in units. `charge` is stamp duty, STT or TDS on its own line.
   */
  kind: z.enum(['buy', 'sell', 'dividend', 'switch', 'units', 'charge']),
  /** As the investor sees it: negative when paid in (a purchase, a switch in, a charge), and 0 for `units`. */
  amountMinor: signed,
  /** Negative when units leave. */
  units: units.optional(),
  price: price.optional(),
});
export type HoldingFlow = z.infer<typeof holdingFlowSchema>;

const statedHoldingSchema = z.object({
  name: label.min(1),
  /** An exchange-traded fund or a bond in a demat account is a `share`. */
  kind: z.enum(['fund', 'share', 'nps', 'gold']),
  isin: label.optional(),
  /** The folio, or a broker's client id, or a PRAN. */
  folio: label.optional(),
  /** Where it is not the statement's holder. */
  holder: label.optional(),
  /** Held on the statement's date. A list of trades leaves it out, and the flows' units are added up instead. */
  units: units.optional(),
  price: price.optional(),
  valueMinor: signed.optional(),
  /** The date of the price or the value, if not the statement's. */
  valuedOn: date.optional(),
  /** What the units that are held cost. */
  costMinor: signed.optional(),
  flows: z.array(holdingFlowSchema),
});
export type StatedHolding = z.infer<typeof statedHoldingSchema>;

export const holdingsStatementSchema = z.object({
  /** The file's name. */
  source: z.string().max(2000),
  /** Who made it, such as "CAMS" or "Zerodha". Empty if the file does not say. */
  issuer: label,
  date,
  /** As printed. Empty if the file does not say. */
  holder: label,
  /** The first day of the period for which it lists every flow. Without it, that is the day of its first flow. */
  flowsFrom: date.optional(),
  /** It lists all that the holder has with the issuer, so what an earlier one had and it lacks has been sold. */
  listsAll: z.boolean(),
  holdings: z
    .array(statedHoldingSchema)
    .min(1, { error: () => t`This statement has no holdings.` })
    .max(WORTH_LIMITS.holdings, { error: () => t`A statement may have 2,000 holdings.` })
    .refine((all) => sumBy(all, ({ flows }) => flows.length) <= WORTH_LIMITS.flows, {
      error: () => t`A statement may have 1,00,000 purchases and sales.`,
    }),
});
export type HoldingsStatement = z.infer<typeof holdingsStatementSchema>;

/** What a holdings statement adds to the books. */
export interface HoldingsNews {
  newHoldings: number;
  knownHoldings: number;
  newFlows: number;
  knownFlows: number;
}

export interface PastHoldingsImport {
  id: number;
  at: string;
  source: string;
  date: string;
  holdings: number;
}
