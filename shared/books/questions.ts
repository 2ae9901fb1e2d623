// A question about the household's money, as the chat reads it. Names in it are the user's words, not yet looked up.
import { z } from 'zod';
import { categorySchema } from './categories.ts';
import { currencySchema, minorSchema } from '../money.ts';

/** Both days are included. `name` is how a sentence would say it: "in November 2026", "last week". */
export const periodSchema = z.object({ from: z.iso.date(), to: z.iso.date(), name: z.string() });
export type Period = z.infer<typeof periodSchema>;

/** These are answered by adding up transactions. */
export const ASKS_OF_ROWS = [
  ...['total', 'breakdown', 'average', 'usual', 'count', 'largest', 'smallest', 'last', 'first', 'list'],
  ...['compare', 'why', 'trend', 'share', 'paid'],
] as const;
const OTHER_ASKS = [
  ...['subscriptions', 'upcoming', 'savings', 'balance', 'owed', 'net-worth', 'returns', 'runway', 'afford'],
  ...['budget', 'set-budget'],
] as const;

export const measureSchema = z.enum([
  /** Needs and wants, less refunds. */
  'spent',
  /** Spending in shops and on services, without EMIs, rent, tax and the like. */
  'bought',
  /** All that went to someone, be it spending or not. */
  'sent',
  'received',
  /** Every transaction, in or out. */
  'any',
  'income',
  'invested',
  'refunds',
  /** The question does not say whether it was paid or earned. */
  'interest',
  'interest-paid',
  'interest-earned',
  /** Between the household's own accounts. */
  'moved',
  'lent',
  'borrowed',
]);
export type Measure = z.infer<typeof measureSchema>;

export const groupingSchema = z.enum([
  ...(['day', 'week', 'month', 'quarter', 'year', 'weekday'] as const),
  ...(['category', 'merchant', 'person', 'account', 'tag'] as const),
]);
export type Grouping = z.infer<typeof groupingSchema>;

const words = z.array(z.string());

export const querySchema = z.object({
  asks: z.enum([...ASKS_OF_ROWS, ...OTHER_ASKS]),
  /** Absent, it follows from the subject: spending, unless that is a salary or a SIP. */
  measure: measureSchema.optional(),
  /** Categories, merchants and tags, joined by "and". */
  subject: z.string().optional(),
  except: z.string().optional(),
  /** Whose accounts: names, or words such as "wife". */
  people: words.optional(),
  accounts: words.optional(),
  /** For money that moved between own accounts: whose or which it went to. */
  to: z.string().optional(),
  period: periodSchema.optional(),
  against: periodSchema.optional(),
  /** It asks for all that the books have: "so far", "ever". */
  ever: z.literal(true).optional(),
  /** A time that has no date by itself: "since Diwali". */
  undated: z.string().optional(),
  /** Monday is 0. */
  weekdays: z.array(z.number().int().min(0).max(6)).optional(),
  by: groupingSchema.optional(),
  /** The smallest group comes first. */
  least: z.literal(true).optional(),
  limit: z.number().int().positive().optional(),
  /** 2 for the second largest. */
  rank: z.number().int().positive().optional(),
  /** What an average is taken over. Absent, it is a month. */
  per: z.enum(['day', 'week', 'month', 'quarter', 'year', 'transaction']).optional(),
  /** What a share is of. Absent, it is the measure's whole. */
  of: z.literal('income').optional(),
  /** The bounds of a transaction's amount. Both are included. */
  minMinor: minorSchema.optional(),
  maxMinor: minorSchema.optional(),
  /** The bounds are of each day's, week's or month's total instead. */
  ofGroups: z.literal(true).optional(),
  /** A price to afford, or a budget's limit. A limit of 0 removes it. */
  amountMinor: minorSchema.optional(),
  /** The limit is to go up or down by the amount. */
  shift: z.enum(['up', 'down']).optional(),
  /** Words that a model took for no part of the question. */
  aside: words.optional(),
});
export type Query = z.infer<typeof querySchema>;

export function isOfRows(asks: Query['asks']): asks is (typeof ASKS_OF_ROWS)[number] {
  return ASKS_OF_ROWS.some((each) => each === asks);
}

/** One thing that a word can stand for in the books. */
export const termSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('category'), id: categorySchema }),
  z.object({ kind: z.literal('merchant'), name: z.string() }),
  z.object({ kind: z.literal('tag'), name: z.string() }),
  /** A part of a category, or a group of them, by its id in the list of topics. */
  z.object({ kind: z.literal('topic'), id: z.string() }),
  /** Transactions whose narration or note has these words. */
  z.object({ kind: z.literal('mention'), words: z.string() }),
  z.object({ kind: z.literal('owner'), name: z.string() }),
  z.object({ kind: z.literal('account'), id: z.number().int() }),
  z.object({ kind: z.literal('days'), from: z.iso.date(), to: z.iso.date() }),
]);
export type Term = z.infer<typeof termSchema>;

const roleSchema = z.enum(['subject', 'person', 'account', 'time']);
export type Role = z.infer<typeof roleSchema>;

/** What the user said that their words mean. With no terms, the words say nothing and are passed over. */
export const learnedWordsSchema = z.object({
  id: z.number().int(),
  role: roleSchema,
  words: z.string(),
  terms: z.array(termSchema),
});
export type LearnedWords = z.infer<typeof learnedWordsSchema>;

/** Words that a question waits on, and what each of its buttons would make them mean. */
export const unknownWordsSchema = z.object({
  role: roleSchema,
  words: z.string(),
  options: z.array(z.object({ label: z.string(), terms: z.array(termSchema) })),
});
export type UnknownWords = z.infer<typeof unknownWordsSchema>;

/** Amounts over time. `tick` stands under a column, and `label` names it in full. */
export const chartSchema = z.object({
  title: z.string(),
  currency: currencySchema,
  points: z.array(z.object({ label: z.string(), tick: z.string(), minor: z.number().int() })),
});
export type QueryChart = z.infer<typeof chartSchema>;
