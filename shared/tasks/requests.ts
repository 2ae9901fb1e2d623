import { z } from 'zod';
import { currencySchema, minorSchema } from '../money.ts';
import { periodSchema, querySchema } from '../books/questions.ts';
import { scamSchema } from '../privacy/scams.ts';
import generated from './request-types.generated.json' with { type: 'json' };

/** What the reader, a model, the command line and the screens know of a type of request. */
export interface RequestTypeFacts {
  /** `pays` may move money, `changes` alters something else at the bank, and `looks` only reads. */
  effect: string;
  /** What a language model is told that the type is for. */
  description?: string | undefined;
  /** The values that a sentence may give. */
  takes: string[];
  /** The values that `finpilot understand` reports as missing if they are not given. */
  required: string[];
}

const TYPES = {
  // `npm run fit` writes these from the files in electron/tasks/workflows/.
  ...generated.types,
  // Answered from the books and never a task, so it has no workflow.
  SPENDING: {
    effect: 'looks',
    description: 'a question about their own spending, income, savings, debts, budget or net worth',
    takes: [],
    required: [],
  },
};
export type RequestType = keyof typeof TYPES;
export const REQUEST_TYPES: Record<RequestType, RequestTypeFacts> = TYPES;
export const requestTypeSchema = z.enum(Object.keys(TYPES) as RequestType[]);

/** The type that each file of example sentences asks for, where a workflow names one in `examples`. */
export const TYPE_OF_EXAMPLES = generated.examples as Record<keyof typeof generated.examples, RequestType>;

export function typesThat(effect: 'pays' | 'changes' | 'looks'): RequestType[] {
  return requestTypeSchema.options.filter((type) => REQUEST_TYPES[type].effect === effect);
}

/** Those that may move money. */
export const PAYMENT_TYPES = typesThat('pays');
/** Those that change nothing at the bank. */
export const LOOK_UP_TYPES = typesThat('looks');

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

/** A payment that was ticked in a list, or named with others in one message. */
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
  /** In place of all those: the payments that the user ticked or named. */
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
