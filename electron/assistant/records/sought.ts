// A transaction from the real books, for someone who asks while only the practice bank is open.
import { isDepositOrLoan } from '../../../shared/books/books.ts';
import { localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import type { Sought } from '../../../shared/tasks/requests.ts';
import { phrase } from '../../../shared/text.ts';
import type { Books } from '../../books/books.ts';
import { answerFromRows } from '../../tasks/answers/from-rows.ts';
import { firstDayFor } from '../../tasks/answers/matching.ts';
import type { Saying } from '../../tasks/chat.ts';
import { historyRowOf } from '../../tasks/sync/bookkeeper.ts';
import { daysText } from '../../tasks/wording.ts';
import { Coverage } from './coverage.ts';

export async function soughtInBooks(sought: Sought, books: Books): Promise<Saying> {
  if (sought.asks === 'pending') {
    const text = t`A statement does not show what is pending or has failed. Open your own bank, and ask me again.`;
    return { text, card: { kind: 'connect' } };
  }
  const today = localDate(new Date());
  const overview = await books.overview('real');
  const span = new Coverage(overview.accounts).span ?? { from: today, to: today };
  const from = sought.reference === undefined ? firstDayFor(sought, span.to) : span.from;
  // An EMI that reaches a loan is not money that came in.
  const accounts = overview.accounts.filter((account) => !isDepositOrLoan(account));
  const pages = accounts.map(async ({ id, name, kind }) => {
    const { rows } = await books.transactions({ mode: 'real', accountId: id, from }, 0, Infinity);
    return rows
      .filter(({ accountId }) => accountId === id)
      .map((row) => ({ ...historyRowOf(row, row.currency), account: name, onCard: kind === 'card' }));
  });
  const rows = (await Promise.all(pages)).flat().sort((a, b) => (b.date ?? '').localeCompare(a.date ?? ''));
  const found = answerFromRows(sought, { rows, from, to: sought.period?.to ?? span.to, today });
  const end = daysText({ from: span.to, to: span.to });
  return { ...found, text: phrase(found.text, t`This is from your real books, which end on ${end}.`) };
}
