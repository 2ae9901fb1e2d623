import { z } from 'zod';
import { requestSchema } from './requests.ts';
import { modeSchema } from '../banks/mode.ts';

export const MAX_SCHEDULES = 100;

export const scheduledTypeSchema = z.enum([
  'BILL_PAY',
  'CARD_PAY',
  'TRANSFER',
  'GOLD_BUY',
  'GOLD_SELL',
  'PLAN',
  'ERRAND',
]);
export type ScheduledType = z.infer<typeof scheduledTypeSchema>;

const date = z.iso.date();
const count = z.int().min(1).max(366);
/** On the wall clock, as HH:MM. Without it the whole day will do. */
const time = z.iso.time({ precision: -1 }).optional();

/** The last day on which a schedule that repeats may fall. */
const until = date.optional();

/** Dates and times have no zone: "the 5th" is the 5th wherever the computer is. */
export const timingSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('once'), date, time }),
  z.object({ kind: z.literal('days'), count, from: date, time, until }),
  /** `day` is kept apart from `from`, so that the 31st is still the 31st after February. */
  z.object({
    kind: z.literal('months'),
    count,
    from: date,
    day: z.int().min(1).max(31),
    /** Monday is 0. The date is the first such weekday from `day` on, or for the 31st the month's last. */
    weekday: z.int().min(0).max(6).optional(),
    time,
    until,
  }),
  /** `due` is the bill's due date as last known. With `count` the bill is expected again every so many months. */
  z.object({
    kind: z.literal('before-due'),
    days: z.int().min(0).max(31),
    due: date.optional(),
    count: count.optional(),
    time,
    until,
  }),
]);
export type Timing = z.infer<typeof timingSchema>;

/** One date of a schedule, from when it comes until it is settled. */
const occurrenceSchema = z.object({
  date,
  /** Only a date in the state `due` starts a payment by itself, and no date ever returns to that state. */
  stage: z.enum(['due', 'missed', 'reminder', 'task']),
  /** How many dates it stands for. */
  dates: z.int().min(1),
  taskId: z.string().optional(),
  notifiedOn: date.optional(),
  toldOn: date.optional(),
});
export type Occurrence = z.infer<typeof occurrenceSchema>;

const outcomeSchema = z.enum(['done', 'paid-otherwise', 'marked-paid', 'dismissed', 'skipped', 'unpaid']);
export type OccurrenceOutcome = z.infer<typeof outcomeSchema>;

export const scheduleSchema = z.object({
  id: z.int(),
  mode: modeSchema,
  siteId: z.string(),
  request: requestSchema,
  remindOnly: z.boolean(),
  timing: timingSchema,
  paused: z.boolean(),
  /** No date before this one comes due. */
  notBefore: date,
  /** The dates that have come or were skipped. A list and not a high-water mark, which a wrong clock would ruin. */
  spent: z.array(date),
  open: occurrenceSchema.optional(),
  last: z.object({ date, outcome: outcomeSchema }).optional(),
  /** Its latest tasks, and the day of the last payment made outside it. Neither settles a later date. */
  taskIds: z.array(z.string()),
  paidOtherwiseOn: date.optional(),
  /** It pays one part of a sum, so a payment of the other part does not settle it. */
  part: z.literal(true).optional(),
  /** When it last had the bank's list of bills read, for a due date. */
  lookedOn: date.optional(),
});
export type Schedule = z.infer<typeof scheduleSchema>;

/** What the user decides of a schedule. */
export type Terms = Pick<Schedule, 'request' | 'remindOnly' | 'timing' | 'part'>;

export const scheduleActionSchema = z.enum(['pause', 'resume', 'delete', 'skip', 'prepare', 'paid', 'dismiss']);
export type ScheduleAction = z.infer<typeof scheduleActionSchema>;

const words = z.string().max(200);

/** The Schedules tab's form. The amount and the timing are in words, as they are in the chat. */
export const scheduleFormSchema = z.object({
  type: scheduledTypeSchema,
  payee: words,
  /** A taught errand, as it would be asked for. */
  goal: words.optional(),
  amount: words,
  when: words,
  remindOnly: z.boolean(),
});
export type ScheduleForm = z.infer<typeof scheduleFormSchema>;

export interface ScheduleRow extends Pick<Schedule, 'id' | 'paused' | 'open' | 'last'> {
  title: string;
  when: string;
  /** Null once that bank is no longer in the list. */
  bank: string | null;
  next: string | null;
  /** `next` goes by the last bill, since the bank has not given the next due date. */
  estimated: boolean;
  /** It follows a due date, and the bank has shown none yet. */
  awaitsBill: boolean;
  warnings: string[];
  form: ScheduleForm;
}
