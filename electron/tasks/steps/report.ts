import type { Table } from '../../../shared/conversation.ts';
import { formatMoney, money } from '../../../shared/money.ts';
import { matchChoice } from '../../browser/meaning/choices.ts';
import { readBills, UNNAMED_ACCOUNT, type HistoryRow } from '../../browser/meaning/listings.ts';
import { PAGE_NAMES } from '../../browser/meaning/vocabulary.ts';
import { reach } from '../../browser/navigation.ts';
import { byWayOfHome, visitAccounts, visitHistory } from '../proof/snapshots.ts';
import type { Walk } from '../walk.ts';
import { dayText, phrase } from '../wording.ts';
import type { Step } from '../workflow.ts';

const RECENT = 10;

interface Report {
  text: string;
  table?: Table;
}

function tableOf(titles: string[], rows: string[][]): Table {
  return { columns: titles.map((title, index) => ({ title, numeric: index === titles.length - 1 })), rows };
}

/** The entries that the words name; all of them, with a word of explanation, if they name none. */
function narrowed<T extends { label: string }>(said: string | undefined, all: T[]): { shown: T[]; miss?: string } {
  const found = said === undefined ? undefined : matchChoice(said, all);
  if (found?.kind === 'none') return { shown: all, miss: `The bank lists nothing under “${said ?? ''}”.` };
  return { shown: found ? (found.kind === 'one' ? [found.choice] : found.choices) : all };
}

async function balances(walk: Walk): Promise<Report> {
  const { page, request } = walk;
  const { accounts: found, method } = await visitAccounts(page);
  walk.did(`Read ${PAGE_NAMES.accounts}`, method);
  const accounts = found.map((account) => ({ ...account, label: account.name }));
  const { shown, miss } = narrowed(request.source, accounts);
  const [only] = shown;
  if (only && shown.length === 1)
    return {
      text: phrase(
        miss,
        `${only.name === UNNAMED_ACCOUNT ? 'Your balance' : `The balance of ${only.name}`} is ${formatMoney(only.balance)}.`,
      ),
    };
  const rows = shown.map(({ name, balance }) => [name, formatMoney(balance)]);
  return {
    text: phrase(miss, 'These are your balances, as the bank shows them now.'),
    table: tableOf(['Account', 'Balance'], rows),
  };
}

async function billsDue(walk: Walk): Promise<Report> {
  const { page, request } = walk;
  const { found, method } = await reach(page, {
    meaning: 'bills',
    recognise: (state) => readBills(state, page.knowledge.currency(state)),
  });
  walk.did(`Read ${PAGE_NAMES.bills}`, method);
  const { shown, miss } = narrowed(
    request.payee,
    found.filter(({ amount }) => amount.minor > 0).map((bill) => ({ ...bill, label: bill.biller })),
  );
  const [first] = shown;
  if (!first) return { text: 'The bank shows no bills due.' };
  const total = formatMoney(
    money(
      shown.reduce((sum, { amount }) => sum + amount.minor, 0),
      first.amount.currency,
    ),
  );
  const rows = shown
    .toSorted((a, b) => (a.due ?? '9').localeCompare(b.due ?? '9'))
    .map(({ biller, autopay, due, amount }) => [
      autopay ? `${biller} (autopay)` : biller,
      dayText(due),
      formatMoney(amount),
    ]);
  const text =
    shown.length === 1 ? `One bill is due, for ${total}.` : `${String(shown.length)} bills are due, ${total} in all.`;
  return { text: phrase(miss, text), table: tableOf(['Bill', 'Due', 'Amount'], rows) };
}

function historyCells({ date, description, amount, direction, status }: HistoryRow): string[] {
  const sign = direction === 'debit' ? '−' : direction === 'credit' ? '+' : '';
  return [dayText(date), status === 'done' ? description : `${description} (${status})`, sign + formatMoney(amount)];
}

async function recent(walk: Walk): Promise<Report> {
  const { page, request } = walk;
  const { rows, account, method } = await byWayOfHome(page, () => visitHistory(page, request.source));
  walk.did(`Read ${PAGE_NAMES.history}`, method);
  const oldestFirst = (rows[0]?.date ?? '') < (rows.at(-1)?.date ?? '');
  const latest = (oldestFirst ? rows.toReversed() : rows).slice(0, RECENT);
  const where = account && `in ${account}`;
  if (latest.length === 0) return { text: `${phrase('The bank shows no transactions', where)}.` };
  return {
    text: `${phrase('These are the latest transactions', where)}.`,
    table: tableOf(['Date', 'Description', 'Amount'], latest.map(historyCells)),
  };
}

export async function report(walk: Walk, { listing }: Step & { do: 'report' }): Promise<void> {
  const { text, table } = await { accounts: balances, bills: billsDue, history: recent }[listing](walk);
  const { record } = walk;
  record.together(() => {
    record.move('COMPLETED', { outcome: text });
    walk.parts.chat.say(record.task, { text, card: table && { kind: 'table', table } });
  });
}
