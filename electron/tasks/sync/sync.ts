import { t } from '../../../shared/language.ts';
import { NoSuchPage } from '../../bank/find/navigation.ts';
import { startFromAccounts } from '../../bank/read/accounts.ts';
import { everyHistory } from '../../bank/read/history/every-history.ts';
import type { TaskContext } from '../runner/context.ts';
import { visitBills } from '../steps/bills/bills-to-pay.ts';
import { taughtRecipe } from '../errands/teaching/reading-replay.ts';
import { balanceOf, syncAccount, type SyncedAccount } from './accounts.ts';
import { file } from './filed-accounts.ts';
import { leftOutNotice, syncSummary } from './outcome.ts';
import { downloadAll } from './taught-download.ts';

/** Everything is read before anything is saved, so that a task that starts again, or is stopped, has added nothing. */
export async function sync(context: TaskContext): Promise<void> {
  const { parts, page, record, request } = context;
  const taught = taughtRecipe(parts, 'SYNC');
  const visits = await (taught
    ? downloadAll(context, taught)
    : everyHistory(page, request.source, (visit) => syncAccount(context, visit)));
  if (taught && visits.results.length === 0)
    throw new NoSuchPage(t`the steps that you showed gave no statement that I could use`);
  const cards = visits.accounts.filter(
    ({ name, kind, candidates }) => kind === 'card' && !candidates && visits.unread.includes(name),
  );
  const readings = [...visits.results, ...cards.map((card) => balanceOf(context, card))];
  const unread = visits.unread.filter((label) => !cards.some(({ name }) => name === label));
  if (readings.length === 0) throw new NoSuchPage(t`I could not read the transaction history on this site`);
  // A card's page has a list of dues too, which is not the list of bills.
  await startFromAccounts(page);
  const bills = await visitBills(context).catch((error: unknown) => {
    if (!(error instanceof NoSuchPage)) throw error;
  });
  page.signal.throwIfAborted();

  const saved: (SyncedAccount & { added: number; known: number })[] = [];
  for (const reading of readings) saved.push({ ...reading, ...(await file(context, reading)) });
  const summary = syncSummary(saved, { ...visits, unread }, bills?.filter(({ paid }) => !paid).length);
  const notice = leftOutNotice(readings.flatMap(({ leftOut }) => leftOut));
  record.together(() => {
    record.move('COMPLETED', { outcome: summary.text });
    if (notice) parts.chat.say(record.task, notice);
    parts.chat.say(record.task, summary);
  });
}
