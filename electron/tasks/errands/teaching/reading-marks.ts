// Has the user point at the balances or the list that FinPilot cannot tell by itself, and say what it cannot work out.
import { t } from '../../../../shared/language.ts';
import { formatMoney } from '../../../../shared/money.ts';
import type { ColumnMeaning } from '../../../../shared/books/statements.ts';
import { phrase } from '../../../../shared/text.ts';
import type { PageState, PageTable } from '../../../bank/page/page-state.ts';
import { MAX_ACCOUNTS } from '../../../bank/read/accounts.ts';
import { figuresPointedAt, readPointedFigures, type FigureMark } from '../../../bank/read/taught/pointed-figures.ts';
import {
  doubtfulColumns,
  doubtfulWays,
  listMarkOf,
  readList,
  tablePointedAt,
  type ListMark,
} from '../../../bank/read/taught/pointed-list.ts';
import type { TaskContext } from '../../runner/context.ts';
import { Cancelled, DeadEnd } from '../../runner/interruptions.ts';

const WAIT_MS = 10 * 60_000;
const MAX_MISSES = 3;

/** Returns the value that goes with the label that the user chose. */
export async function askWhich<T>(
  { parts, page, record }: TaskContext,
  text: string,
  options: [string, T][],
): Promise<T | undefined> {
  record.waitForUser(text);
  const answer = await parts.chat.askForForm(
    record.task,
    { text, choices: options.map(([label]) => ({ label })) },
    page.signal,
  );
  record.move('EXECUTING');
  return options.find(([label]) => label === answer)?.[1];
}

async function askToPointAtText({ parts, page, record }: TaskContext, request: string): Promise<PageState> {
  const text = phrase(request, t`Your click only points, and sends nothing.`);
  using turn = new DisposableStack();
  const state = await page.awaitPointingAtText(WAIT_MS, () => {
    record.waitForUser(text);
    turn.use(parts.chat.handOver(record.task, text));
  });
  if (!state) throw new Cancelled(t`You did not show me.`, { offerAgain: true });
  record.move('EXECUTING');
  return state;
}

async function pointAtFigure(context: TaskContext, request: string): Promise<{ mark: FigureMark; read: string }> {
  let lead: string | undefined;
  for (let misses = 0; misses < MAX_MISSES; misses++) {
    const state = await askToPointAtText(context, phrase(lead, request));
    const currency = context.page.knowledge.currency(state);
    const figures = figuresPointedAt(state, currency);
    const figure =
      figures.length > 1
        ? await askWhich(
            context,
            t`Which of these is the balance?`,
            figures.map((each) => [formatMoney(each.sum), each]),
          )
        : figures[0];
    const accounts = figure?.mark && readPointedFigures([figure.mark], state, currency)?.accounts;
    if (figure?.mark && accounts) return { mark: figure.mark, read: formatMoney(figure.sum) };
    lead = figure
      ? t`Nothing around ${formatMoney(figure.sum)} would tell it from the other figures next time.`
      : t`I cannot read a balance there. It must be a whole sum, outside any list of transactions.`;
  }
  throw new DeadEnd(lead);
}

export async function pointAtBalances(context: TaskContext): Promise<FigureMark[]> {
  const marks: FigureMark[] = [];
  for (let request = t`Click the balance in the bank view.`; marks.length < MAX_ACCOUNTS;) {
    const { mark, read } = await pointAtFigure(context, request);
    const more: [string, string][] = [
      [t`That is all`, 'all'],
      [t`There is another account on this page`, 'more'],
    ];
    const text = t`You pointed at ${read}. Is that all?`;
    const first = await askWhich(context, text, [...more, [t`That is money that I owe`, 'owed']]);
    const answer = first === 'owed' ? await askWhich(context, t`I will count it as owed. Is that all?`, more) : first;
    const own = first === 'owed' ? { ...mark, owed: true } : mark;
    if (!marks.some((old) => JSON.stringify(old) === JSON.stringify(own))) marks.push(own);
    if (answer !== 'more') break;
    request = t`Click the next account’s balance.`;
  }
  return marks;
}

/** The mark for a list, with whatever the user must say of its columns. */
export async function describeList(context: TaskContext, table: PageTable, state: PageState): Promise<ListMark> {
  const currency = context.page.knowledge.currency(state);
  const columns: (ColumnMeaning | null)[] = table.headings.map(() => null);
  const mark: ListMark = { ...listMarkOf(table, state), columns };
  for (const at of doubtfulColumns(table)) {
    const meanings: [string, ColumnMeaning][] = [
      [t`Money out`, 'debit'],
      [t`Money in`, 'credit'],
      [t`The amount, in or out`, 'amount'],
      [t`The balance afterwards`, 'balance'],
      [t`Something else`, 'ignore'],
    ];
    const open = meanings.filter(([, meaning]) => meaning === 'ignore' || !columns.includes(meaning));
    columns[at] =
      (await askWhich(context, t`What does the column “${table.headings[at] ?? ''}” hold?`, open)) ?? 'ignore';
  }
  const isUndirected = readList(mark, state, currency)?.entries.some(({ row }) => !row.direction);
  const ways = isUndirected ? doubtfulWays(table) : undefined;
  if (ways) {
    const [one, other] = ways.words;
    mark.ways = await askWhich<ListMark['ways']>(context, t`Which of these means that money went out?`, [
      [one, [one, other]],
      [other, [other, one]],
      [t`None of these`, undefined],
    ]);
    if (mark.ways) columns[ways.column] = 'direction';
  }
  if (!readList(mark, state, currency))
    throw new DeadEnd(t`I cannot read that list: I need a date and an amount in each row. Import a statement instead.`);
  return mark;
}

export async function pointAtList(context: TaskContext): Promise<ListMark> {
  let lead: string | undefined;
  for (let misses = 0; misses < MAX_MISSES; misses++) {
    const state = await askToPointAtText(context, phrase(lead, t`Click any one transaction in the bank view.`));
    const table = tablePointedAt(state);
    if (table) return describeList(context, table, state);
    lead = t`That is not in a list whose dates I can read.`;
  }
  throw new DeadEnd(lead);
}
