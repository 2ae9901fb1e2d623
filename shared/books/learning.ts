// Rules and the review queue, and the channels by which the window asks for them.
import { z } from 'zod';
import { t } from '../language.ts';
import { categorySchema, type Category } from './categories.ts';
import type { Currency, Minor } from '../money.ts';
import { modeSchema } from '../banks/mode.ts';

export const MAX_RULES = 10_000;
const MAX_RULE_WORDS_LENGTH = 100;

/** What a guess rests on. */
export type GuessReason = 'taught' | 'notes' | 'words' | 'pay' | 'terms' | 'snacks' | 'errands' | 'fares' | 'share';

const sizeSchema = z
  .number()
  .int()
  .min(0, { error: () => t`An amount cannot be less than nothing.` });

/** A rule takes the merchant's transactions that meet all of its conditions. */
const ruleShape = z.object({
  merchant: z.string().min(1).max(2000),
  category: categorySchema,
  direction: z.enum(['in', 'out']).optional(),
  /** Both ends are included, and the sign does not count. */
  leastMinor: sizeSchema.optional(),
  mostMinor: sizeSchema.optional(),
  /** Each must be somewhere in the narration, in any case. */
  words: z
    .string()
    .trim()
    .min(1)
    .max(MAX_RULE_WORDS_LENGTH, { error: () => t`A rule’s words can have ${MAX_RULE_WORDS_LENGTH} letters.` })
    .optional(),
  /** It leaves alone what a narration or a paired transfer explains. */
  unsureOnly: z.boolean().optional(),
});

export const ruleDraftSchema = ruleShape.refine(({ leastMinor = 0, mostMinor = Infinity }) => leastMinor <= mostMinor, {
  error: () => t`The smallest amount is more than the largest.`,
});
export type RuleDraft = z.infer<typeof ruleDraftSchema>;
export type Conditions = Omit<RuleDraft, 'merchant' | 'category'>;

export const ruleSchema = ruleShape.extend({ id: z.number().int() });
export type Rule = z.infer<typeof ruleSchema>;

export interface ShownRow {
  id: number;
  date: string;
  description: string;
  amountMinor: Minor;
  currency: Currency;
}

/** What saving a rule would do to the transactions that are in the books. */
export interface RulePreview {
  /** By the category that they have now, largest first. Sums take no account of direction. */
  changes: { from: Category; count: number; sumMinor: Minor; currency: Currency }[];
  /** How many it takes that have its category already. */
  already: number;
  /** How many meet its conditions, and keep the user's own choice or a narrower rule's. */
  overruled: number;
  /** How many of the merchant's transactions its conditions leave out. */
  leftOut: number;
  /** How many the rule being changed takes now, and would let go. */
  released: number;
}

/** A merchant's unsure transactions in one direction and of about one size. */
export interface ReviewGroup {
  key: string;
  merchant: string;
  direction: 'in' | 'out';
  count: number;
  sumMinor: Minor;
  currency: Currency;
  from: string;
  to: string;
  /** Where most of them count now. */
  category: Category;
  guess?: GuessReason;
  /** Likeliest first. */
  likely: Category[];
  /** The latest few. */
  rows: ShownRow[];
}

export interface ReviewSummary {
  groups: number;
  transactions: number;
  /** In the books' main currency. */
  sumMinor: Minor;
}

export interface ReviewQueue extends ReviewSummary {
  /** The largest that is not skipped. */
  next: ReviewGroup | null;
  skipped: number;
}

export const MAX_SKIPPED = 5000;

const inMode = z.object({ mode: modeSchema });
const groupKeySchema = z.string().max(300);
const ruleChangeSchema = inMode.extend({
  rule: ruleDraftSchema,
  /** The rule that it takes the place of. */
  ruleId: z.number().int().optional(),
  /** The transaction that it was made from, which gets its category in any case. */
  transactionId: z.number().int().optional(),
});
export type RuleChange = z.infer<typeof ruleChangeSchema>;

export const learningPayloads = {
  'rules:propose': inMode.extend({ transactionId: z.number().int(), category: categorySchema }),
  'rules:preview': ruleChangeSchema,
  'rules:save': ruleChangeSchema,
  'rules:forget': inMode.extend({ ruleId: z.number().int() }),
  'review:queue': inMode.extend({ skipped: z.array(groupKeySchema).max(MAX_SKIPPED) }),
  'review:decide': inMode.extend({ key: groupKeySchema, category: categorySchema }),
};

export interface LearningAnswers {
  'rules:propose': RuleDraft;
  'rules:preview': RulePreview;
  'review:queue': ReviewQueue;
  /** The id of the rule that it made. */
  'review:decide': number;
}
