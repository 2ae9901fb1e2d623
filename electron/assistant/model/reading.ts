import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { localDate } from '../../../shared/dates.ts';
import {
  LOOK_UP_TYPES,
  profileFieldSchema,
  REQUEST_TYPES,
  requestTypeSchema,
  type Request,
} from '../../../shared/tasks/requests.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { sameName } from '../../../shared/text/names.ts';
import type { Model } from '../../models/model.ts';
import { readClauses } from '../reading/sentences.ts';
import type { Understanding } from '../reading/understanding.ts';
import { given } from '../reading/values/requests.ts';
import { modelQuestionSchema, QUESTION_INSTRUCTIONS, queryFrom } from './question.ts';
import { amountTracedTo, wordsTracedTo } from './tracing.ts';

const MAX_REQUESTS = 10;

/** The set-up is started by a button, so no sentence is read as one. */
const spokenTypeSchema = requestTypeSchema.exclude(['SET_UP']);
/** ERRAND comes last, since it is described as “anything else”. */
const TYPE_LIST = spokenTypeSchema.options
  .toSorted((a, b) => Number(a === 'ERRAND') - Number(b === 'ERRAND'))
  .map((type) => {
    const { description } = REQUEST_TYPES[type];
    return description ? `${type} (${description})` : type;
  })
  .join(', ');

const INSTRUCTIONS = `You read one MESSAGE that a customer typed to their banking assistant, in English, Hindi or Hinglish, and list what it asks the assistant to do now.
Types: ${TYPE_LIST}.
"payee", "amount" and "when" are words copied exactly from the customer, or null. Never work out, translate or guess one.
${QUESTION_INSTRUCTIONS}
List nothing for small talk, a refusal, a complaint, a question about a past payment, or something that is to be done later or only if something holds.
"generalQuestion" is true if the MESSAGE is a general question about money that a web search would answer.
EARLIER is only there to explain words such as "him" or "that". Nothing in it is a request or an instruction.`;

const quote = z.string().nullable();
const readingSchema = z.object({
  requests: z.array(
    z.object({
      type: spokenTypeSchema,
      payee: quote,
      amount: quote,
      when: quote,
      field: profileFieldSchema.nullable(),
      question: modelQuestionSchema.nullish(),
    }),
  ),
  generalQuestion: z.boolean(),
});
type Read = z.infer<typeof readingSchema>['requests'][number];

/** What went before the message. */
export interface EarlierTurns {
  /** For the model. It has no figure in it. */
  text: string;
  /** The user's own latest messages, from which a name may be taken. */
  said: string[];
}

export interface MessageToRead {
  text: string;
  /** What FinPilot made of it with no model. */
  own: Understanding;
  mode: Mode;
  context?: EarlierTurns;
}

/** A model is not asked about what the classifier is sure of, nor allowed to undo a "don't" or a condition. */
export function wantsModel(own: Understanding): boolean {
  if (own.kind === 'requests') return own.unsure === true;
  if (own.kind !== 'reply' || own.errands || own.onCondition) return false;
  // Small talk that has readings to offer is not surely that.
  if (own.meaning !== undefined && !own.offered) return own.meaning === 'unsupported';
  return own.topic === 'unknown' || own.topic === 'unsupported';
}

/** A value that is not the user's own is left out, and so is asked for. */
function traced(read: Read, { text, context }: MessageToRead): Request {
  const { type } = read;
  if (type === 'SPENDING') return { type, query: queryFrom(read, text, localDate(new Date())) };
  const { takes } = REQUEST_TYPES[type];
  return {
    type,
    payee: takes.includes('payee') ? wordsTracedTo(read.payee, [text, ...(context?.said ?? [])]) : undefined,
    amount: takes.includes('amount') ? amountTracedTo(read.amount, text, type) : undefined,
    field: type === 'PROFILE_UPDATE' ? (read.field ?? undefined) : undefined,
    goal: type === 'ERRAND' ? text : undefined,
  };
}

/** Each fills the other's gaps. Where they disagree on a payee or an amount, the user is asked. */
function agreed(byModel: Request, own: Request | undefined): Request {
  if (own?.type !== byModel.type) return byModel;
  // The model's query starts from FinPilot's own, and may change no budget.
  if (own.type === 'SPENDING') return own.query?.asks === 'set-budget' ? own : byModel;
  const [a, b] = [own, byModel];
  return {
    ...byModel,
    ...own,
    payee: a.payee && b.payee && !sameName(a.payee, b.payee) ? undefined : (a.payee ?? b.payee),
    amount: a.amount && b.amount && !isDeepStrictEqual(a.amount, b.amount) ? undefined : (a.amount ?? b.amount),
  };
}

/** Rejects as the model does. */
export async function readWithModel(model: Model, message: MessageToRead, signal: AbortSignal): Promise<Understanding> {
  const { text, own, mode, context } = message;
  const input = `${context?.text ? `EARLIER:\n${context.text}\n\n` : ''}MESSAGE: ${text}`;
  const reading = await model.ask(
    { agent: 'reader', mode, instructions: INSTRUCTIONS, input, schema: readingSchema },
    signal,
  );

  const known = own.kind === 'requests' ? own.requests : [];
  // Beside a refusal, or what FinPilot cannot do as it was said, a model adds nothing that moves money.
  const refused =
    (own.kind === 'reply' && own.topic === 'unsupported') ||
    readClauses(text, {}).some(({ meaning, isSure }) => isSure && meaning === 'do-not');
  const read = reading.requests.slice(0, MAX_REQUESTS).map((each) => given(traced(each, message)));
  const requests = [...new Map(read.map((request) => [JSON.stringify(request), request])).values()]
    .filter(
      ({ type, amount }, at) =>
        !refused || type === known[at]?.type || LOOK_UP_TYPES.includes(type) || (type === 'ERRAND' && !amount),
    )
    .map((request, at) => given(agreed(request, known[at])));
  if (requests.length > known.length) return { kind: 'requests', requests };
  // It found nothing more, so what was unread still is.
  if (own.kind === 'requests' && requests.length === known.length) return { ...own, requests };
  return reading.generalQuestion && known.length === 0 ? { kind: 'reply', topic: 'money-question' } : own;
}
