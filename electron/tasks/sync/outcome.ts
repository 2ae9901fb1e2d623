import { t } from '../../../shared/language.ts';
import { formatMoney, money } from '../../../shared/money.ts';
import { countText, phrase } from '../../../shared/text.ts';
import { MAX_TABLE_ROWS } from '../../bank/page/page-state.ts';
import type { Visits } from '../../bank/read/history/every-history.ts';
import { MAX_PAGES } from '../../bank/read/history/pager.ts';
import type { Saying } from '../chat.ts';
import { daysText, dayText, quotedList } from '../wording.ts';
import type { SyncedAccount } from './accounts.ts';
import type { SkippedRow } from './sifting.ts';
import type { Cut } from './stretches.ts';

const MAX_LISTED = 50;

function addedText(added: number): string {
  if (added === 0) return t`The bank shows nothing that your books lack.`;
  return added === 1
    ? t`I added one transaction. You can undo that on the Money screen.`
    : t`I added ${countText(added)} transactions. You can undo that on the Money screen.`;
}

function balanceText({ label, statement: { account, closing, rows }, leftOut }: SyncedAccount): string | false {
  if (account.kind !== 'card' || !closing || rows.length + leftOut.length > 0) return false;
  return closing.balanceMinor < 0
    ? t`I noted that ${formatMoney(money(-1 * closing.balanceMinor, account.currency))} is owed on ${label}, but could not read its transactions.`
    : t`I noted the balance of ${label}, but could not read its transactions.`;
}

export function syncSummary(
  saved: (SyncedAccount & { added: number; known: number })[],
  { unread, ownerless, passedOver }: Pick<Visits<unknown>, 'unread' | 'ownerless' | 'passedOver'>,
  billsDue: number | undefined,
): Saying {
  const cutBy = (why: Cut['why']): string[] => saved.filter(({ cut }) => cut?.why === why).map(({ label }) => label);
  const [limited, short, refused] = [cutBy('limit'), cutBy('short'), cutBy('refused')];
  const added = saved.reduce((sum, each) => sum + each.added, 0);
  const isWhole = limited.length + short.length + refused.length + unread.length === 0;
  const listed = saved.filter((reading) => !balanceText(reading));
  const lacksNothing = isWhole && listed.length > 0 && saved.every(({ leftOut }) => leftOut.length === 0);
  const text = phrase(
    added > 0 || lacksNothing ? addedText(added) : t`I added nothing.`,
    limited.length > 0 &&
      t`I read at most ${MAX_PAGES} pages of an account and ${MAX_TABLE_ROWS} rows of a page, and ${quotedList(limited)} has more. Import a statement for the rest.`,
    short.length > 0 &&
      t`The bank offered only a short list for ${quotedList(short)}. Import a statement for the rest.`,
    refused.length > 0 && t`I could not get a whole year of ${quotedList(refused)}. Import a statement for the rest.`,
    ownerless && t`The bank’s list does not say which of your accounts they are of.`,
    unread.length > 0 && t`I could not read ${quotedList(unread)}.`,
    passedOver.length > 0 && t`I left out loans and deposits (${quotedList(passedOver)}).`,
    ...saved.map(balanceText),
    billsDue !== undefined && billsDue > 0 && t`I also noted the bills that are due (${billsDue}).`,
  );
  const columns = [t`Account`, t`Days read`, t`Added`, t`Already there`].map((title, at) => ({
    title,
    numeric: at > 1,
  }));
  const rows = listed.map(({ label, statement: { period }, ...counts }) => [
    label,
    period ? daysText(period) : '',
    countText(counts.added),
    countText(counts.known),
  ]);
  const card: Saying['card'] = rows.length > 0 ? { kind: 'table', table: { columns, rows } } : undefined;
  return { text, tone: isWhole ? undefined : 'warning', card };
}

export function leftOutNotice(leftOut: SkippedRow[]): Saying | undefined {
  if (leftOut.length === 0) return undefined;
  const reasons = {
    pending: t`pending; a later sync will add it`,
    reversed: t`failed or reversed`,
    'no-date': t`no date`,
    'no-direction': t`not marked as money in or out`,
    currency: t`in another currency`,
  };
  const columns = [t`Date`, t`Description`, t`Amount`].map((title, at) => ({ title, numeric: at === 2 }));
  const rows = leftOut
    .slice(-MAX_LISTED)
    .map(({ row, why }) => [
      dayText(row.date),
      t`${row.description} (left out: ${reasons[why]})`,
      formatMoney(row.amount),
    ]);
  return {
    text: phrase(
      t`I left some of the bank’s rows out of your books (${countText(leftOut.length)}).`,
      leftOut.length > MAX_LISTED && t`These are the last ${MAX_LISTED}.`,
    ),
    tone: 'warning',
    card: { kind: 'table', table: { columns, rows } },
  };
}
