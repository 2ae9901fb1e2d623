// Look-ups that end in a sentence: one transaction, the saved payees, or gold.
import { t } from '../../../shared/language.ts';
import { formatGrams, formatMoney, GRAM_PLACES, money } from '../../../shared/money.ts';
import { countText, phrase } from '../../../shared/text.ts';
import { afterName, leadingName, sameName, sameParty, withoutBalance } from '../../../shared/text/names.ts';
import { NoSuchPage } from '../../bank/find/navigation.ts';
import { accountsIfListed } from '../../bank/read/accounts.ts';
import { readGold } from '../../bank/read/gold.ts';
import { takeSnapshot } from '../../bank/read/records.ts';
import { isPrompt } from '../../bank/find/choices.ts';
import type { Saying } from '../chat.ts';
import type { TaskContext } from '../runner/context.ts';
import { reachForm } from '../steps/reach.ts';
import { practiceNote } from '../steps/report.ts';
import { quotedList } from '../wording.ts';
import type { Step } from '../workflow.ts';
import { answerFromHistory } from './history.ts';

const MAX_PAYEES = 100;
const DRAW_MS = 2000;

const isSame = (a: string, b: string): boolean => sameName(a, b) && sameParty(a, b);

async function payees(context: TaskContext): Promise<Saying> {
  const { page, request } = context;
  const own = (await accountsIfListed(page))?.accounts ?? [];
  const { payees: listed = [] } = await takeSnapshot(page, 'payee', request);
  context.did('Read the payees');
  // A bank may list a payee both in its form and beside it, and the user's own accounts among them.
  const all = listed
    .filter((label) => !isPrompt(label) && !own.some(({ name }) => isSame(name, label)))
    .map(withoutBalance)
    .filter((label, at, labels) => labels.findIndex((other) => isSame(other, label)) === at);
  const add = { label: t`Add a payee`, says: 'Add a payee' };
  if (all.length === 0) return { text: t`I found no saved payees.`, card: { kind: 'suggestions', suggestions: [add] } };
  const { payee: said } = request;
  const named = said === undefined ? [] : all.filter((label) => sameName(label, said));
  const rows = (named.length > 0 ? named : all)
    .slice(0, MAX_PAYEES)
    .map((label) => [leadingName(label), afterName(label)]);
  const columns = [t`Payee`, t`Account`].map((title) => ({ title, numeric: false }));
  const text =
    named.length > 0
      ? t`Yes, the bank lists ${quotedList(named.map(leadingName))}.`
      : phrase(
          said && t`The bank lists nothing under “${said}”.`,
          !said &&
            (all.length === 1 ? t`You have one saved payee.` : t`You have ${countText(all.length)} saved payees.`),
          all.length > MAX_PAYEES && t`These are the first ${MAX_PAYEES}.`,
        );
  const suggestions = [{ label: t`Send money`, says: 'Send money' }, add];
  return { text, card: { kind: 'table', table: { columns, rows }, suggestions } };
}

async function gold(context: TaskContext): Promise<Saying> {
  const { page, request } = context;
  await reachForm(context, 'gold');
  const shown = await page.waitFor((now) => readGold(now, page.knowledge.currency()), DRAW_MS);
  if (!shown) throw new NoSuchPage(t`the bank’s gold page shows no holding or rate that I can read`);
  const { held, buy, sell, rate, beforeTax } = shown;
  const rates = phrase(
    buy &&
      (beforeTax
        ? t`The rate to buy is ${formatMoney(buy)} a gram, before GST.`
        : t`The rate to buy is ${formatMoney(buy)} a gram.`),
    sell && t`The bank pays ${formatMoney(sell)} a gram if you sell.`,
    !buy && !sell && (rate ? t`The bank’s rate is ${formatMoney(rate)} a gram.` : t`I could not read the bank’s rate.`),
  );
  const worth = held && sell && money(Math.floor((held * sell.minor) / 10 ** GRAM_PLACES), sell.currency);
  const holding =
    held === undefined
      ? request.type === 'GOLD_HELD' && t`I could not read how much gold you hold.`
      : held === 0
        ? t`You hold no gold at this bank.`
        : phrase(
            t`You hold ${formatGrams(held)} of gold.`,
            !!worth && t`Sold now, it would fetch ${formatMoney(worth)}.`,
          );
  const suggestions = [
    { label: t`Buy gold`, says: 'Buy gold' },
    ...(held ? [{ label: t`Sell gold`, says: 'Sell gold' }] : []),
  ];
  return {
    text: request.type === 'GOLD_HELD' ? phrase(holding, rates) : phrase(rates, holding),
    card: { kind: 'suggestions', suggestions },
  };
}

export async function answer(context: TaskContext, { from }: Step & { do: 'answer' }): Promise<void> {
  const { record, parts } = context;
  const found = await { history: answerFromHistory, payees, gold }[from](context);
  const text = phrase(found.text, practiceNote(context));
  record.together(() => {
    record.move('COMPLETED', { outcome: text });
    parts.chat.say(record.task, { ...found, text });
  });
}
