import { t } from '../../../../shared/language.ts';
import { NoSuchPage } from '../../../bank/find/navigation.ts';
import { fieldNames } from '../../../bank/find/titles.ts';
import type { PageState } from '../../../bank/page/page-state.ts';
import { PageTrouble, ActionRefused } from '../../../bank/page/trouble.ts';
import { readBills, type BillDue } from '../../../bank/read/listings.ts';
import { takeSnapshot } from '../../../bank/read/records/records.ts';
import type { Snapshot } from '../../../payment/attempt.ts';
import { sameValue } from '../../../payment/figures.ts';
import { settle } from '../../../payment/outcome.ts';
import type { TaskContext } from '../../runner/context.ts';
import type { ReadBeforeForm } from '../../runner/form-context.ts';
import { Cancelled } from '../../runner/interruptions.ts';
import { settleDone, figuresPaid } from '../../paying/settlement.ts';
import { visitBills } from '../bills/bills-to-pay.ts';

const SUBJECTS = {
  debit: 'history and balance',
  credit: 'history and balance',
  detail: 'profile',
  payee: 'list of payees',
  page: 'page',
};

async function readSnapshot(
  context: TaskContext,
  lastTry: boolean,
  onHome: (state: PageState) => void,
): Promise<Snapshot | undefined> {
  const { parts, page, change, request } = context;
  try {
    const snapshot = await takeSnapshot(page, change.proof, request, onHome);
    context.did(`Noted the ${SUBJECTS[change.proof]} to compare with afterwards`);
    return snapshot;
  } catch (error) {
    // The payment itself may still work. The dialog says what could not be checked.
    if (!(error instanceof NoSuchPage || error instanceof ActionRefused || (lastTry && error instanceof PageTrouble)))
      throw error;
    context.did(`Could not read the ${SUBJECTS[change.proof]}: ${error.message}`);
    if (error instanceof PageTrouble) await parts.bank.clear(page, { broken: true });
    return undefined;
  }
}

/** Reads what the bank shows before the form is touched. That may show an earlier try of this task as done. */
export async function recordsBefore(context: TaskContext, lastTry: boolean): Promise<ReadBeforeForm | 'done-already'> {
  const { parts, record, approach, request } = context;
  const noList = (error: unknown): BillDue[] => {
    if (error instanceof NoSuchPage) return [];
    throw error;
  };
  let bills = approach.readsBills ? await visitBills(context).catch(noList) : [];
  const before = await readSnapshot(context, lastTry, (home) => {
    if (bills.length === 0) bills = readBills(home, context.page.knowledge.currency()) ?? [];
  });
  if (!before) return { before, bills };
  parts.checks.reconsider(before, record);

  const earlier = approach.filledBefore;
  const settlement = earlier && settle(earlier, parts.checks.compare(record, earlier, before));
  if (settlement?.kind === 'paid' && settlement.shown) {
    const { attempt, shown } = settlement;
    const lead = t`This was done in the bank meanwhile, so I have not done it again.`;
    settleDone(record, parts.chat, attempt, { evidence: shown.in, figures: figuresPaid(attempt.figures, shown), lead });
    return 'done-already';
  }
  if (request.field && before.value !== undefined && sameValue(before.value, request.value ?? ''))
    throw new Cancelled(t`The bank already has that ${fieldNames()[request.field]}.`);
  return { before, bills };
}
