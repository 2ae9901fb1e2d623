// A model's reading of a money question. It names the kind of answer and quotes the user's words. It sees no figure from
// the books, and does no sum.
import { z } from 'zod';
import { groupingSchema, measureSchema, querySchema, type Query } from '../../../shared/books/questions.ts';
import { readQuestion } from '../reading/questions/question.ts';
import { given } from '../reading/values/requests.ts';
import { wordsTracedTo } from './tracing.ts';

export const QUESTION_INSTRUCTIONS = `For SPENDING, also fill "question", and leave it null otherwise. "asks" is the kind of answer: "usual" is what something comes to in a month, "paid" whether it was paid, "why" why a period stood out, "savings" income less spending. "measure" is what is added up, or null for spending. "subjects" (shops, categories), "except", "people" (whose spending), "accounts" and "against" (a second period to compare with) are words copied exactly from the customer.`;

const quotes = z.array(z.string());

export const modelQuestionSchema = z.object({
  // Only the user's own words, as FinPilot reads them, may change a budget.
  asks: querySchema.shape.asks.exclude(['set-budget']),
  measure: measureSchema.nullable(),
  subjects: quotes,
  except: quotes,
  people: quotes,
  accounts: quotes,
  against: z.string().nullable(),
  by: groupingSchema.nullable(),
});

interface Read {
  payee: string | null;
  when: string | null;
  question?: z.infer<typeof modelQuestionSchema> | null | undefined;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? [];

/** Dates, sums and anything else that FinPilot read for itself stand. Words that neither reader used are kept in `aside`. */
export function queryFrom({ payee, when, question }: Read, text: string, today: string): Query {
  const own = readQuestion(text, { today });
  const traced = (all: (string | null)[] = []): string[] => all.flatMap((words) => wordsTracedTo(words, [text]) ?? []);
  const some = (all: string[]): string[] | undefined => (all.length > 0 ? [...new Set(all)] : undefined);
  const [subjects, except, people, accounts] = [
    [payee, ...(question?.subjects ?? [])],
    question?.except,
    question?.people,
    question?.accounts,
  ].map(traced);
  const [time, other] = [when, question?.against ?? null].map((words) => wordsTracedTo(words, [text]));
  const periodOf = (words: string | undefined): Query['period'] =>
    words ? readQuestion(words, { today }).period : undefined;
  const period = own.period ?? periodOf(time);
  const used = new Set(wordsOf([subjects, except, people, accounts, time, other, 'and'].flat().join(' ')));
  return given({
    ...own,
    asks: question?.asks ?? (subjects?.length ? 'total' : 'breakdown'),
    measure: question?.measure ?? own.measure,
    subject: some(subjects ?? [])?.join(' and '),
    except: some(except ?? [])?.join(' and ') ?? own.except,
    people: own.people ?? some(people ?? []),
    accounts: own.accounts ?? some(accounts ?? []),
    period,
    against: own.against ?? periodOf(other),
    undated: own.undated ?? (period ? undefined : time),
    by: question?.by ?? own.by,
    aside: some(wordsOf(own.subject ?? '').filter((word) => !used.has(word))),
  });
}
