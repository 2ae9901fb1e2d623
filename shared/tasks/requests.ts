import { z } from 'zod';
import { currencySchema, minorSchema } from '../money.ts';
import { periodSchema, querySchema } from '../books/questions.ts';
import { scamSchema } from '../privacy/scams.ts';

export const requestTypeSchema = z.enum([
  'BILL_PAY',
  'CARD_PAY',
  'GOLD_BUY',
  'GOLD_SELL',
  'TRANSFER',
  'PAYEE_ADD',
  'PROFILE_UPDATE',
  'ROLLOVER',
  'BALANCE',
  'TRANSACTIONS',
  'BILLS_DUE',
  'PAYEES',
  'GOLD_HELD',
  'GOLD_RATE',
  /** Reads the bank's history into the household's books. */
  'SYNC',
  /** A question about the household's money, answered from the records. It is never a task. */
  'SPENDING',
  'PLAN',
  /** Anything else at the bank, which has no workflow and which a model plans. */
  'ERRAND',
  /** The guided pass at a new bank. It is started by a button, and no sentence is read as one. */
  'SET_UP',
]);
export type RequestType = z.infer<typeof requestTypeSchema>;

/** Those that may move money. */
export const PAYMENT_TYPES: RequestType[] = [
  'BILL_PAY',
  'CARD_PAY',
  'TRANSFER',
  'GOLD_BUY',
  'GOLD_SELL',
  'ROLLOVER',
  'ERRAND',
];

export const amountSchema = z.discriminatedUnion('kind', [
  /** `currency` is set only when the user named one; otherwise the site's applies. */
  z.object({ kind: z.literal('exact'), minor: minorSchema, currency: currencySchema.optional() }),
  z.object({ kind: z.literal('grams'), tenThousandths: z.number().int() }),
  /** The figure that the bank shows as due; for a card, the total. */
  z.object({ kind: z.literal('due') }),
  z.object({ kind: z.literal('minimum') }),
  /** What this payee was paid before. */
  z.object({ kind: z.literal('as-before'), when: z.enum(['last-month', 'last-time']) }),
]);
export type Amount = z.infer<typeof amountSchema>;

export const profileFieldSchema = z.enum(['phone', 'email', 'address']);
export type ProfileField = z.infer<typeof profileFieldSchema>;

/** A `upi://` link's values. Its name and its note are a stranger's words, which are only shown. */
const upiLinkSchema = z.object({
  id: z.string(),
  name: z.string().optional(),
  note: z.string().optional(),
  minor: minorSchema.optional(),
  /** By these a shop knows which sale was paid. */
  merchantCode: z.string().optional(),
  order: z.string().optional(),
});
export type UpiLink = z.infer<typeof upiLinkSchema>;

/** What to look for among the transactions. */
const soughtSchema = z.object({
  /** Whether money came in; whether a payment went; every row that matches; what is pending or failed; or the debit to draft a complaint about. */
  asks: z.enum(['arrived', 'went', 'listed', 'pending', 'not-received', 'dispute']),
  /** Who paid or was paid, in the user's words. */
  party: z.string().optional(),
  income: z
    .enum(['salary', 'pension', 'refund', 'interest', 'dividend', 'cashback', 'rent', 'bonus', 'subsidy'])
    .optional(),
  minor: minorSchema.optional(),
  reference: z.string().optional(),
  period: periodSchema.optional(),
});
export type Sought = z.infer<typeof soughtSchema>;

/** A payment that was ticked in a list. */
export const pickedSchema = z.object({
  type: requestTypeSchema,
  payee: z.string().optional(),
  connection: z.string().optional(),
  source: z.string().optional(),
  amount: amountSchema.optional(),
});

/** What the user asked for, in their terms. A value that they did not give is absent, and is asked for. */
export const requestSchema = z.object({
  type: requestTypeSchema,
  /** A biller, payee, card or destination account: a name ("Adani Power"), a kind ("electricity") or "savings". */
  payee: z.string().optional(),
  /** Which of a biller's connections: a nickname or a consumer number. */
  connection: z.string().optional(),
  /** The account to pay from, or to read. */
  source: z.string().optional(),
  amount: amountSchema.optional(),
  note: z.string().optional(),
  /** For a profile change: which detail, and its new value. */
  field: profileFieldSchema.optional(),
  value: z.string().optional(),
  /** For a new payee. */
  accountNumber: z.string().optional(),
  ifsc: z.string().optional(),
  /** For a transfer to an account that the bank does not list: the user chose to add it first. */
  addFirst: z.literal(true).optional(),
  /** For a new payee: the transfer that is to follow. */
  thenPay: z.object({ amount: amountSchema, source: z.string(), note: z.string() }).partial().optional(),
  /** The link that the payee's UPI id came from. */
  upiLink: upiLinkSchema.optional(),
  /** For an errand: what to do, in the user's words, less the amount. */
  goal: z.string().optional(),
  /** The name of the taught errand that the goal was taken to mean. */
  taught: z.string().optional(),
  /** For paying or listing every bill that is due: by when. */
  dueBy: z.enum(['today', 'week', 'month', 'any']).optional(),
  /** In place of that horizon: the last day on which they fall due. */
  dueByDay: z.object({ day: z.number().int(), month: z.number().int().optional() }).optional(),
  /** For paying every bill: the billers or kinds to leave out, and the sum that each bill must be under. */
  except: z.array(z.string()).optional(),
  underMinor: minorSchema.optional(),
  /** Also the only billers or kinds to pay, and the sum that must stay in the account. */
  only: z.array(z.string()).optional(),
  keepMinor: minorSchema.optional(),
  /** In place of all those: the payments that the user ticked. */
  picked: z.array(pickedSchema).optional(),
  /** For the plan: pay this one of today's moves, and not the month. The debt is named by its key. */
  move: z.object({ debt: z.string(), amountMinor: z.number().int() }).optional(),
  query: querySchema.optional(),
  /** The words that the query was read from. They are read again with the names that the books have. */
  question: z.string().optional(),
  sought: soughtSchema.optional(),
  /** The user wants to show how this is done, and not to have it done. */
  teach: z.literal(true).optional(),
  /** The user was warned that this looks like a scam, and went on. */
  scam: scamSchema.optional(),
  /** Answers for the fields that only this bank's form has, by their labels. */
  extras: z.record(z.string(), z.string()).optional(),
});
export type Request = z.infer<typeof requestSchema>;

/** One value of a request that can be asked for or changed. */
export type Slot = Exclude<
  keyof Request,
  | 'type'
  | 'goal'
  | 'taught'
  | 'extras'
  | 'dueBy'
  | 'dueByDay'
  | 'except'
  | 'underMinor'
  | 'only'
  | 'keepMinor'
  | 'picked'
  | 'move'
  | 'query'
  | 'question'
  | 'teach'
  | 'scam'
  | 'addFirst'
  | 'thenPay'
  | 'upiLink'
  | 'sought'
>;
