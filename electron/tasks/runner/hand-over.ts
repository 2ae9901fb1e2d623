import { unlessAborted } from '../../../shared/abort.ts';
import { t } from '../../../shared/language.ts';
import { phrase } from '../../../shared/text.ts';
import { captionOf, type PageElement } from '../../bank/page/page-state.ts';
import { until } from '../../bank/page/waiting.ts';
import type { Attempt } from '../../payment/attempt.ts';
import { settle } from '../../payment/outcome.ts';
import type { TaskContext } from './context.ts';
import { Cancelled } from './interruptions.ts';
import { settleDone, figuresPaid, leaveUnconfirmed, leaveAcknowledged } from '../paying/settlement.ts';
import { quotedList } from '../wording.ts';
import { ENDED, type Ended } from './step-result.ts';

const SECRET_WAIT_MS = 10 * 60_000;

/** Signs in with a saved sign-in if there is one, and otherwise gives the view to the user until they have. */
export async function userSignsIn({ parts, page, record }: TaskContext): Promise<void> {
  const { bank, signIn, chat } = parts;
  await bank.clear(page);
  const saved = await signIn.withSaved(page);
  if (saved === 'not-needed') return;
  if (saved === 'signed-in') {
    record.log('step', 'Signed in', { method: 'saved sign-in' });
    return;
  }
  record.waitForUser('Handed over for the sign-in');
  const refused = saved === 'refused' && t`The bank did not accept the saved sign-in, and I will not try it again.`;
  using _turn = chat.handOver(
    record.task,
    phrase(
      refused,
      t`Please sign in to the bank yourself, in the bank view. I am not looking, and will go on once you are in.`,
    ),
  );
  if (!(await signIn.byUser(page))) throw new Cancelled(t`You did not sign in.`, { offerAgain: true });
  record.move(record.sent ? 'COMMITTING' : 'EXECUTING');
}

/** Some forms want a PIN or password among their fields. The user types it; only whether they have finished is looked at. */
export async function userEntersSecrets({ parts, page, record }: TaskContext, fields: PageElement[]): Promise<void> {
  const wanted = fields.filter((field) => field.secret !== null && !field.disabled && !field.checked);
  if (wanted.length === 0) return;
  const text = t`The form wants your ${quotedList(wanted.map(captionOf))}. Type it in the bank view yourself, then press Tab, not Enter. I am not looking.`;
  record.waitForUser(text);
  using _turn = parts.chat.handOver(record.task, text);
  const done = async (): Promise<boolean> =>
    !(await page.read('glance')).elements.some(
      ({ id, checked }) => !checked && wanted.some((field) => field.id === id),
    );
  if (!(await until(done, { timeoutMs: SECRET_WAIT_MS, everyMs: 150, signal: page.signal })))
    throw new Cancelled(t`You did not enter it.`, { offerAgain: true });
  record.move('EXECUTING');
}

/** A notice that FinPilot cannot close with the wire shut is the user's to deal with. */
export async function userClosesNotice({ parts, page, record }: TaskContext): Promise<void> {
  const text = t`The bank is showing a notice, and I cannot close it without sending something. Please close it yourself in the bank view, and I will go on.`;
  record.waitForUser(text);
  using _turn = parts.chat.handOver(record.task, text);
  const turn = parts.payments.handOver();
  const closed = async (): Promise<boolean> => (await page.read('glance')).covered !== true;
  const done = await until(closed, { timeoutMs: SECRET_WAIT_MS, everyMs: 150, signal: page.signal }).finally(() =>
    turn.back(),
  );
  if (!done) throw new Cancelled(t`You did not close the notice.`, { offerAgain: true });
  record.move('EXECUTING');
}

/** A reload ends the sign-in at some banks, so it is the user's choice. */
export async function askToReload({ parts, page, record }: TaskContext): Promise<void> {
  const text = t`I have no safe way off the page that the bank is showing. Shall I reload it? Some banks then ask you to sign in again.`;
  const choices = [{ label: t`Reload the page` }, { label: t`No` }];
  record.waitForUser(text);
  const answer = await parts.chat.askForForm(record.task, { text, choices }, page.signal);
  if (answer !== choices[0]?.label) throw new Cancelled(t`I left the bank’s page as it is.`, { offerAgain: true });
  record.move('EXECUTING');
  await parts.bank.goHome(page);
}

/** Reads the bank's records for a payment that the user may have sent, and ends the task unless nothing moved. */
export async function settleUsersAttempt(
  { parts, page, record }: TaskContext,
  open: Attempt,
): Promise<Ended | undefined> {
  const { chat, checks } = parts;
  const settlement = settle(open, await checks.read(record, open, page.signal), { nothingLeft: open.local });
  const { attempt } = settlement;
  if (settlement.kind === 'not-paid') {
    record.journal(attempt, 'Nothing moved while you had the form');
    return undefined;
  }
  if (settlement.kind === 'paid') {
    const { shown } = settlement;
    const lead = t`You did this yourself in the bank, so I have not done it again.`;
    settleDone(record, chat, attempt, {
      evidence: shown?.in ?? 'history',
      figures: figuresPaid(open.figures, shown),
      lead,
    });
  } else if (attempt.acknowledged) leaveAcknowledged(record, chat, attempt, undefined);
  else leaveUnconfirmed(record, chat, attempt, t`Something was sent to the bank while you had the form.`);
  return ENDED;
}

/**
 * Gives the user the bank until they hand it back. If a form was filled they may send it themselves, so that is
 * journalled like any attempt, and the bank's records are read before the task goes on.
 */
export async function takeTurn(context: TaskContext, handedBack: Promise<unknown>): Promise<Ended | undefined> {
  const { parts, page, record } = context;
  const { payments, chat } = parts;
  const filled = payments.draft;
  record.together(() => {
    if (filled) record.journal({ ...filled, at: Date.now() }, 'You took over a filled form');
    else record.log('step', 'You took over');
    record.move('NEEDS_USER');
    chat.say(record.task, {
      text: t`The bank is yours. Press “Hand back” when you want me to go on; I will check what has been done first.`,
    });
  });
  const turn = payments.handOver();
  let sent = true;
  await unlessAborted(handedBack, page.signal).finally(() => (sent = turn.back()));
  record.move('EXECUTING');
  if (!filled) return undefined;

  const open = { ...filled, at: Date.now(), local: !sent };
  record.journal(open, 'You handed back');
  return settleUsersAttempt(context, open);
}
