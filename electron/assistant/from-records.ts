import type { Account } from '../../shared/books.ts';
import type { Card } from '../../shared/conversation.ts';
import { localDate } from '../../shared/dates.ts';
import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/requests.ts';
import type { Mode } from '../../shared/sites.ts';
import { phrase } from '../../shared/text.ts';
import { matchChoice } from '../bank/find/choices.ts';
import type { Books } from '../statements/books.ts';
import { filterFor } from '../statements/categories/subjects.ts';
import type { Store } from '../store/store.ts';
import type { Saying } from '../tasks/chat.ts';
import { quotedList } from '../tasks/wording.ts';
import { Coverage } from './records/coverage.ts';
import type { Finding, Inquiry } from './records/inquiry.ts';
import { paid } from './records/paid.ts';
import { compared, spent } from './records/spent.ts';
import { subscriptions } from './records/subscriptions.ts';

const MAX_SUBJECT = 200;
const FINDERS = { total: spent, breakdown: spent, compare: compared, subscriptions, paid };

interface Records {
  books: Books;
  store: Store;
  /** That of the open bank. */
  bankMode: Mode;
}

export function needsNoBank({ type }: Request): boolean {
  return type === 'PLAN' || type === 'SPENDING';
}

function accountNamed(said: string, accounts: Account[]): Account | undefined {
  const choices = accounts.map((account) => ({
    account,
    label: `${account.name} ${account.kind === 'card' ? 'credit card' : ''}`,
  }));
  const found = matchChoice(said, choices);
  return found.kind === 'one' ? found.choice.account : undefined;
}

/** Empty books give way to those of the open bank, whose receipts may still hold the answer. */
async function modeMeant({ books, bankMode }: Records): Promise<Mode> {
  return (await books.overview(books.mode)).accounts.length > 0 ? books.mode : bankMode;
}

function cardOf({ rows, table }: Finding): Card | undefined {
  if (rows) return { kind: 'rows', filter: rows, table };
  return table && { kind: 'table', table };
}

function offerOfSync(bankCanHelp: boolean): Saying {
  if (!bankCanHelp) return { text: t`Drop a statement on the Money screen, or open your bank and ask me to sync.` };
  const suggestions = [{ label: t`Sync my transactions`, says: 'Sync my transactions' }];
  return {
    text: t`I can fetch your transactions from the bank, or you can drop a statement on the Money screen.`,
    card: { kind: 'suggestions', suggestions },
  };
}

/** Answers a question about spending. Every figure comes from a query. */
export async function fromRecords(
  { query = { asks: 'breakdown' }, source }: Request,
  records: Records,
): Promise<Saying[]> {
  const { books, store, bankMode } = records;
  const mode = await modeMeant(records);
  const overview = await books.overview(mode);
  const { accounts } = overview;
  const account = source === undefined ? undefined : accountNamed(source, accounts);
  if (source !== undefined && !account && accounts.length > 0) {
    const names = quotedList(accounts.map(({ name }) => name));
    return [{ text: t`I cannot tell which account “${source}” is. Your books have ${names}.` }];
  }
  const counted = account ? [account] : accounts.filter(({ inPlan }) => inPlan);
  if (counted.length === 0 && accounts.length > 0)
    return [{ text: t`None of your accounts is in your plan. Name one, or include one on the Money screen.` }];

  const said = query.subject?.slice(0, MAX_SUBJECT);
  const { name = said, ...narrowing } = (said && filterFor(said, await books.merchants(mode))) || {
    name: said,
    text: said,
  };
  const inquiry: Inquiry = {
    query,
    books,
    store,
    overview,
    coverage: new Coverage(overview, counted),
    filter: { mode, accountId: account?.id, ...narrowing },
    subject: name,
    today: localDate(new Date()),
  };
  const finding = await FINDERS[query.asks](inquiry);
  const text = phrase(
    finding.text,
    account && query.asks !== 'subscriptions' && t`That is for ${account.name} alone.`,
    finding.gap,
    mode === 'practice' && t`This is from the practice books.`,
    mode === 'real' && bankMode !== mode && t`This is from your real books, not the practice bank’s.`,
  );
  const answer = { text, card: cardOf(finding) };
  return finding.gap === undefined ? [answer] : [answer, offerOfSync(mode === 'practice' || bankMode === 'real')];
}
