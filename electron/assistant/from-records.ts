// Which requests the books answer in place of a bank, and those answers that are not a query's.
import type { Suggestion } from '../../shared/app/conversation.ts';
import { t } from '../../shared/language.ts';
import { isOfRows, type Query } from '../../shared/books/questions.ts';
import type { Request } from '../../shared/tasks/requests.ts';
import { PRACTICE_SITE_ID, type Site } from '../../shared/banks/sites.ts';
import type { Books } from '../books/books.ts';
import type { Conversation } from './conversation.ts';
import type { QuestionTalk } from './questions/talk.ts';
import { readQuestion } from './reading/questions/question.ts';
import { soughtInBooks } from './records/sought.ts';
import { localDate } from '../../shared/dates.ts';

interface Parts {
  books: Books;
  conversation: Pick<Conversation, 'say'>;
  questions: QuestionTalk;
}

export function needsNoBank({ type }: Request): boolean {
  return type === 'PLAN' || type === 'SPENDING';
}

/** Someone whose own books are open does not mean the built-in practice bank by "my balance". */
export function isForRealBooks({ type, teach }: Request, books: Books, bank: Site): boolean {
  const isLookUp = (type === 'BALANCE' || type === 'TRANSACTIONS' || type === 'BILLS_DUE') && !teach;
  return isLookUp && bank.id === PRACTICE_SITE_ID && books.mode === 'real' && books.hasReal;
}

function atPracticeBank({ type }: Request): Suggestion {
  if (type === 'BALANCE')
    return { label: t`Show the practice bank’s balance`, says: 'Show the balance at the practice bank' };
  return type === 'BILLS_DUE'
    ? { label: t`Show the practice bank’s bills`, says: 'Show the bills due at the practice bank' }
    : { label: t`Show the practice bank’s transactions`, says: 'Show recent transactions at the practice bank' };
}

/**
 * Answers a question for the books, or a request that `isForRealBooks`. `words` are the message's, if they asked for
 * nothing else.
 */
export async function fromRecords(request: Request, words: string | undefined, parts: Parts): Promise<void> {
  const { type, sought, payee, source } = request;
  if (type === 'SPENDING') return parts.questions.answer(request);
  const asks: Query['asks'] = type === 'BALANCE' ? 'balance' : type === 'BILLS_DUE' ? 'upcoming' : 'list';
  const read = words === undefined ? undefined : readQuestion(words, { today: localDate(new Date()) });
  const isOneSought =
    !read ||
    (isOfRows(read.asks) &&
      /^(?:total|breakdown|paid)$/.test(read.asks) &&
      !/\b(?:much|total|kitn[aei])\b/i.test(words ?? ''));
  // A salary is looked for in the last weeks. A bonus or a refund may have come at any time.
  const isRare =
    /^(?:bonus|refund|interest|dividend|cashback)$/.test(sought?.income ?? '') && !sought?.minor && words !== undefined;
  if (sought && sought.asks !== 'listed' && (sought.asks !== 'arrived' || (isOneSought && !isRare))) {
    parts.conversation.say(undefined, await soughtInBooks(sought, parts.books));
    return;
  }
  const query = {
    asks: sought?.asks === 'arrived' ? 'total' : asks,
    subject: payee ?? sought?.party,
    period: sought?.period,
  } as const;
  return parts.questions.answer({ type: 'SPENDING', query, source, question: words }, [atPracticeBank(request)]);
}
