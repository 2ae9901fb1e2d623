import { t } from '../../../shared/language.ts';
import { fieldNames } from '../../bank/find/titles.ts';
import { NoSuchPage } from '../../bank/find/navigation.ts';
import { PageTrouble } from '../../bank/page/trouble.ts';
import { sameValue } from '../figures.ts';
import { Cancelled } from '../interruptions.ts';
import { findingFrom, settleDone } from '../proof/settlement.ts';
import { takeSnapshot } from '../proof/snapshots.ts';
import type { Walk } from '../walk.ts';
import { visitBills } from './bills-to-pay.ts';

const SUBJECTS = {
  debit: 'history and balance',
  credit: 'history and balance',
  detail: 'profile',
  payee: 'list of payees',
  page: 'page',
};

/** Returns whether the task turned out to be done already, by the user's own hand. */
export async function witness(walk: Walk, lastTry: boolean): Promise<boolean> {
  const { parts, page, record, lessons, change, request } = walk;
  if (lessons.needsBills) {
    walk.bills = await visitBills(walk).catch((error: unknown) => {
      if (error instanceof NoSuchPage) return [];
      throw error;
    });
  }
  try {
    walk.before = await takeSnapshot(page, change.proof, request);
  } catch (error) {
    // The payment itself may still work. The dialog says what could not be checked.
    if (!(error instanceof NoSuchPage || (lastTry && error instanceof PageTrouble))) throw error;
    walk.did(`Could not read the ${SUBJECTS[change.proof]}: ${error.message}`);
    if (error instanceof PageTrouble) await parts.bank.clear(page, 'reload');
    return false;
  }
  walk.did(`Noted the ${SUBJECTS[change.proof]} to compare with afterwards`);

  const filled = lessons.leftFilled;
  const verdict = filled && parts.reconciler.judge(record, filled, walk.before);
  if (filled && verdict?.kind === 'happened') {
    record.together(() => {
      record.journal(filled, 'The bank shows it done, though FinPilot sent nothing');
      settleDone(record, parts.chat, findingFrom(verdict, filled.figures), {
        lead: t`This was done in the bank meanwhile, so I have not done it again.`,
      });
    });
    return true;
  }
  if (request.field && walk.before.value !== undefined && sameValue(walk.before.value, request.value ?? '')) {
    throw new Cancelled(t`The bank already has that ${fieldNames()[request.field]}.`);
  }
  return false;
}
