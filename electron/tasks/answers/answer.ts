// The steps that read something from the bank and end the task with a reply.
import { t } from '../../../shared/language.ts';
import { profileFieldSchema } from '../../../shared/tasks/requests.ts';
import { phrase } from '../../../shared/text.ts';
import { sameName, sameParty, withoutBalance } from '../../../shared/text/names.ts';
import { isPrompt } from '../../bank/find/choices.ts';
import { NoSuchPage } from '../../bank/find/navigation.ts';
import { accountsIfListed, withHoldings } from '../../bank/read/accounts.ts';
import { readGold } from '../../bank/read/gold.ts';
import { takeSnapshot } from '../../bank/read/records/records.ts';
import type { Saying } from '../chat.ts';
import type { TaskContext } from '../runner/context.ts';
import { readBalances } from '../steps/reporting/balances.ts';
import { visitBills } from '../steps/bills/bills-to-pay.ts';
import { reachForm } from '../steps/reaching/reach.ts';
import { practiceNote } from '../steps/reporting/report.ts';
import type { AnswerStep, BankFacts } from '../workflow.ts';
import { answerFromHistory } from './history.ts';

const DRAW_MS = 2000;

const isSame = (a: string, b: string): boolean => sameName(a, b) && sameParty(a, b);

const READERS: { [From in keyof BankFacts]: (context: TaskContext) => Promise<BankFacts[From]> } = {
  async accounts(context) {
    return (await withHoldings(context.page, await readBalances(context, { cards: true }))).accounts;
  },

  async bills(context) {
    return (await visitBills(context)).filter(({ paid }) => !paid);
  },

  async payees(context) {
    const own = (await accountsIfListed(context.page))?.accounts ?? [];
    const { payees = [] } = await takeSnapshot(context.page, 'payee', context.request);
    context.did('Read the payees');
    // A bank may list a payee both in its form and beside it, and the user's own accounts among them.
    return payees
      .filter((label) => !isPrompt(label) && !own.some(({ name }) => isSame(name, label)))
      .map(withoutBalance)
      .filter((label, at, labels) => labels.findIndex((other) => isSame(other, label)) === at);
  },

  async gold(context) {
    const { page } = context;
    await reachForm(context, 'gold');
    const shown = await page.waitFor((now) => readGold(now, page.knowledge.currency()), DRAW_MS);
    if (!shown) throw new NoSuchPage(t`the bank’s gold page shows no holding or rate that I can read`);
    return shown;
  },

  async profile(context) {
    const details: BankFacts['profile'] = {};
    for (const field of profileFieldSchema.options) {
      const { value } = await takeSnapshot(context.page, 'detail', { ...context.request, field });
      if (value !== undefined) details[field] = value;
    }
    context.did('Read the contact details');
    return details;
  },
};

function endWith(context: TaskContext, reply: Saying): void {
  const { record, parts } = context;
  const text = phrase(reply.text, practiceNote(context));
  record.together(() => {
    record.move('COMPLETED', { outcome: text });
    parts.chat.say(record.task, { ...reply, text });
  });
}

export async function answerFromBank<From extends keyof BankFacts>(
  context: TaskContext,
  step: AnswerStep<From>,
): Promise<void> {
  endWith(context, step.say(await READERS[step.from](context), context.request));
}

export async function searchHistory(context: TaskContext): Promise<void> {
  endWith(context, await answerFromHistory(context));
}
