import { z } from 'zod';
import { searchSuggestionsSchema } from '../models/search-suggestions.ts';
import { filterSchema } from '../books/books.ts';
import { stepSchema } from '../plan/state.ts';
import { suppositionSchema } from '../plan/supposition.ts';
import { chartSchema, querySchema, unknownWordsSchema } from '../books/questions.ts';
import { pickedSchema, requestSchema } from '../tasks/requests.ts';
import { scamSchema } from '../privacy/scams.ts';
import { scheduleSchema } from '../tasks/schedules.ts';
import { setUpReportSchema } from '../banks/set-up.ts';
import { modeSchema } from '../banks/mode.ts';
import { lineSchema, receiptSchema, viaSchema } from '../tasks/tasks.ts';
import { moneySchema } from '../money.ts';
import { TAX_YEARS } from '../plan/tax.ts';

export const MAX_MESSAGE_LENGTH = 4000;

export const choiceSchema = z.object({ label: z.string(), detail: z.string().optional() });
export type Choice = z.infer<typeof choiceSchema>;

export const tableSchema = z.object({
  columns: z.array(z.object({ title: z.string(), numeric: z.boolean() })),
  rows: z.array(z.array(z.string())),
});
export type MessageTable = z.infer<typeof tableSchema>;

export const sourceSchema = z.object({ title: z.string(), url: z.string() });
export type WebSource = z.infer<typeof sourceSchema>;

/** A button that says something on the user's behalf. */
export const suggestionSchema = z.object({
  label: z.string(),
  says: z.string(),
  /**
   * The button answers an earlier message: what one clause of it means, or what to do about it. With neither field, it
   * says that none of the offers fits.
   */
  means: z
    .object({
      message: z.string(),
      chosen: z.object({ clause: z.string(), meaning: z.string() }).optional(),
      requests: z.array(requestSchema).optional(),
      schedule: scheduleSchema.pick({ request: true, timing: true, remindOnly: true }).optional(),
    })
    .optional(),
  /** A typed "yes" presses it. */
  onYes: z.literal(true).optional(),
  /** It goes on from the answer that it stands under, as "By month" does. */
  followsUp: z.literal(true).optional(),
  /** It shows this screen, and says nothing. */
  opens: z.enum(['money', 'history', 'settings']).optional(),
});
export type Suggestion = z.infer<typeof suggestionSchema>;

/**
 * A reply about the financial plan. While it is the latest reply, the user's next message may answer what it `asks`.
 */
const planningCardSchema = z.object({
  kind: z.literal('planning'),
  planId: z.number().int().optional(),
  asks: z.array(z.string()),
  /** Where the Plan screen shows this in full. */
  step: z.union([stepSchema, z.literal('month')]).optional(),
  /** An answer about tax: the messages that it answers, whether it waits for a figure, and its place on the Tax page. */
  tax: z
    .object({
      said: z.array(z.object({ text: z.string(), asked: z.boolean() })),
      waiting: z.boolean(),
      name: z.string().optional(),
      fy: z.enum(TAX_YEARS).optional(),
    })
    .optional(),
  table: tableSchema.optional(),
  points: z
    .array(
      z.object({
        /** Of the group that begins with this one. */
        heading: z.string().optional(),
        title: z.string(),
        figure: z.string().optional(),
        text: z.string().optional(),
      }),
    )
    .optional(),
  /** A what-if, to which the next message may add, and what it does to the plan. */
  supposed: suppositionSchema.optional(),
  details: z.array(z.string()).optional(),
  effects: z
    .array(
      z.object({ name: z.string(), now: z.string(), then: z.string(), change: z.enum(['better', 'worse', 'same']) }),
    )
    .optional(),
  note: z.string().optional(),
  suggestions: z.array(suggestionSchema),
});
export type PlanningCard = z.infer<typeof planningCardSchema>;

/**
 * An answer from the books. While it is the latest reply, the next message may change its `query`, or explain the words
 * that it is `waiting` on.
 */
const answerCardSchema = z.object({
  kind: z.literal('answer'),
  query: querySchema,
  waiting: unknownWordsSchema.optional(),
  /** Finds the transactions behind it. */
  filter: filterSchema.optional(),
  table: tableSchema.optional(),
  chart: chartSchema.optional(),
  suggestions: z.array(suggestionSchema),
});
export type AnswerCard = z.infer<typeof answerCardSchema>;

/** What to do about a scam or an emergency. For a while after one with a `scam`, approval dialogs warn of it too. */
const adviceCardSchema = z.object({
  kind: z.literal('advice'),
  scam: scamSchema.optional(),
  steps: z.array(z.string()),
  facts: z.object({ title: z.string(), lines: z.array(lineSchema) }).optional(),
  suggestions: z.array(suggestionSchema),
});
export type AdviceCard = z.infer<typeof adviceCardSchema>;

/** A list of bills to tick and pay. A bill with no `request` cannot be paid from the list. */
const checklistSchema = z.object({
  siteId: z.string(),
  balance: moneySchema.optional(),
  bills: z.array(
    z.object({
      name: z.string(),
      due: z.string().optional(),
      amount: moneySchema,
      /** Why it is not ticked. */
      note: z.string().optional(),
      request: pickedSchema.optional(),
    }),
  ),
});
export type Checklist = z.infer<typeof checklistSchema>;

export const cardSchema = z.discriminatedUnion('kind', [
  /** Its buttons work while it is the open question. A typed message answers it too. With `handsOver` the user is teaching. */
  z.object({ kind: z.literal('question'), choices: z.array(choiceSchema), handsOver: z.literal(true).optional() }),
  /** The user's turn in the bank view, for a password, an OTP or to show a control. Never answered in the chat. */
  z.object({ kind: z.literal('handover'), teachable: z.boolean().optional() }),
  /** `taskId` is set where the message is not the task's own. */
  z.object({ kind: z.literal('receipt'), receipt: receiptSchema, taskId: z.string().optional() }),
  /** A letter for the user to copy and send. */
  z.object({ kind: z.literal('draft'), text: z.string() }),
  z.object({
    kind: z.literal('table'),
    table: tableSchema,
    suggestions: z.array(suggestionSchema).optional(),
    /** The same rows, as the desktop shows them. */
    checklist: checklistSchema.optional(),
  }),
  answerCardSchema,
  /** An answer from the books, as earlier versions stored it. */
  z.object({ kind: z.literal('rows'), filter: filterSchema, table: tableSchema.optional() }),
  /** What an errand is expected to take. */
  z.object({ kind: z.literal('plan'), steps: z.array(z.string()) }),
  /** The steps that the user has just taught, and which recipe keeps them. */
  z.object({ kind: z.literal('taught'), siteId: z.string(), id: z.string(), steps: z.array(z.string()) }),
  planningCardSchema,
  adviceCardSchema,
  /** `unfinished` is a request that lacks only its time, which the next message may give. */
  z.object({
    kind: z.literal('suggestions'),
    suggestions: z.array(suggestionSchema),
    unfinished: z.string().optional(),
  }),
  /** What an answer from the web rests on, and what was searched for. */
  z.object({
    kind: z.literal('sources'),
    sources: z.array(sourceSchema),
    queries: z.array(z.string()),
    searchSuggestions: searchSuggestionsSchema.optional(),
  }),
  /** Leads to the list of banks, searched for `bank`; or with `siteId`, to the set-up of one that is added. */
  z.object({ kind: z.literal('connect'), bank: z.string().optional(), siteId: z.string().optional() }),
  /** What a bank's set-up found to work there. */
  z.object({ kind: z.literal('set-up'), siteId: z.string(), report: setUpReportSchema }),
  /** While its task is unconfirmed: check again, or settle it by hand. */
  z.object({ kind: z.literal('unconfirmed') }),
  /** A UPI payment for the user's phone to scan, while its task is unconfirmed. */
  z.object({ kind: z.literal('upi-qr'), link: z.string(), lines: z.array(lineSchema) }),
  /** Offers to run its task's request again, as a new task with a new approval. */
  z.object({ kind: z.literal('retry') }),
]);
export type Card = z.infer<typeof cardSchema>;

export const messageSchema = z.object({
  id: z.number().int(),
  at: z.iso.datetime(),
  mode: modeSchema,
  role: z.enum(['user', 'assistant']),
  /** Set on a message that was not typed at the desktop. */
  via: viaSchema.optional(),
  taskId: z.string().optional(),
  text: z.string(),
  tone: z.enum(['warning', 'error']).optional(),
  card: cardSchema.optional(),
});
export type Message = z.infer<typeof messageSchema>;

/** The columns from `figuresFrom` on hold figures. By default only the last does. */
export function tableOf(titles: string[], rows: string[][], figuresFrom = titles.length - 1): MessageTable {
  return { columns: titles.map((title, at) => ({ title, numeric: at >= figuresFrom })), rows };
}
