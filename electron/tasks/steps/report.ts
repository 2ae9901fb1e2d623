import type { MessageTable } from '../../../shared/conversation.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney, money } from '../../../shared/money.ts';
import { phrase } from '../../../shared/text.ts';
import { matchChoice } from '../../bank/find/choices.ts';
import { PAGE_NAMES } from '../../bank/find/titles.ts';
import { UNNAMED_ACCOUNT } from '../../bank/read/listings.ts';
import { byWayOfHome, visitAccounts, visitHistory } from '../../bank/read/records.ts';
import type { HistoryRow } from '../../payment/attempt.ts';
import type { TaskContext } from '../context.ts';
import { dayText } from '../wording.ts';
import type { Step } from '../workflow.ts';
import { visitBills } from './bills-to-pay.ts';

const RECENT = 10;

interface Report {
  text: string;
  table?: MessageTable;
}

function tableOf(titles: string[], rows: string[][]): MessageTable {
  return { columns: titles.map((title, index) => ({ title, numeric: index === titles.length - 1 })), rows };
}

/** The entries that the words name; all of them, with a word of explanation, if they name none. */
function narrowed<T extends { label: string }>(said: string | undefined, all: T[]): { shown: T[]; miss?: string } {
  const found = said === undefined ? undefined : matchChoice(said, all);
  if (found?.kind === 'none') return { shown: all, miss: t`The bank lists nothing under “${said ?? ''}”.` };
  return { shown: found ? (found.kind === 'one' ? [found.choice] : found.choices) : all };
}

async function balances(context: TaskContext): Promise<Report> {
  const { page, request } = context;
  const { accounts: found, method } = await visitAccounts(page, true);
  context.did(`Read ${PAGE_NAMES.accounts}`, method);
  const accounts = found.map((account) => ({ ...account, label: account.name }));
  const { shown, miss } = narrowed(request.source, accounts);
  const [only] = shown;
  if (only && shown.length === 1)
    return {
      text: phrase(
        miss,
        only.name === UNNAMED_ACCOUNT
          ? t`Your balance is ${formatMoney(only.balance)}.`
          : t`The balance of ${only.name} is ${formatMoney(only.balance)}.`,
      ),
    };
  const rows = shown.map(({ name, balance }) => [name, formatMoney(balance)]);
  return {
    text: phrase(miss, t`These are your balances, as the bank shows them now.`),
    table: tableOf([t`Account`, t`Balance`], rows),
  };
}

async function billsDue(context: TaskContext): Promise<Report> {
  const bills = (await visitBills(context))
    .filter(({ paid }) => !paid)
    .map((bill) => ({ ...bill, label: bill.biller }));
  const { shown, miss } = narrowed(context.request.payee, bills);
  const [first] = shown;
  if (!first) return { text: t`The bank shows no bills due.` };
  const total = formatMoney(
    money(
      shown.reduce((sum, { amount }) => sum + amount.minor, 0),
      first.amount.currency,
    ),
  );
  const rows = shown.map(({ biller, autopay, due, amount }) => [
    autopay ? t`${biller} (autopay)` : biller,
    dayText(due),
    formatMoney(amount),
  ]);
  const text =
    shown.length === 1 ? t`One bill is due, for ${total}.` : t`${shown.length} bills are due, ${total} in all.`;
  return { text: phrase(miss, text), table: tableOf([t`Bill`, t`Due`, t`Amount`], rows) };
}

function historyCells({ date, description, amount, direction, status }: HistoryRow): string[] {
  const sign = direction === 'debit' ? '−' : direction === 'credit' ? '+' : '';
  const described = { done: description, pending: t`${description} (pending)`, reversed: t`${description} (reversed)` };
  return [dayText(date), described[status], sign + formatMoney(amount)];
}

async function recent(context: TaskContext): Promise<Report> {
  const { page, request } = context;
  const { rows, account, method } = await byWayOfHome(page, () => visitHistory(page, request.source, true));
  context.did(`Read ${PAGE_NAMES.history}`, method);
  const oldestFirst = (rows[0]?.date ?? '') < (rows.at(-1)?.date ?? '');
  const latest = (oldestFirst ? rows.toReversed() : rows).slice(0, RECENT);
  if (latest.length === 0)
    return { text: account ? t`The bank shows no transactions in ${account}.` : t`The bank shows no transactions.` };
  return {
    text: account ? t`These are the latest transactions in ${account}.` : t`These are the latest transactions.`,
    table: tableOf([t`Date`, t`Description`, t`Amount`], latest.map(historyCells)),
  };
}

export async function report(context: TaskContext, { listing }: Step & { do: 'report' }): Promise<void> {
  const { text, table } = await { accounts: balances, bills: billsDue, history: recent }[listing](context);
  const { record } = context;
  record.together(() => {
    record.move('COMPLETED', { outcome: text });
    context.parts.chat.say(record.task, { text, card: table && { kind: 'table', table } });
  });
}
