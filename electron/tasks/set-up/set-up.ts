// The guided pass at a new bank. It reads and opens pages, and fills in no form. A sync and a lesson are tasks of their
// own, so the pass queues one of those, and behind it another task like itself to go on.
import { t } from '../../../shared/language.ts';
import type { Request, RequestType } from '../../../shared/tasks/requests.ts';
import type { SetUpCheck, SetUpPart } from '../../../shared/banks/set-up.ts';
import { phrase } from '../../../shared/text.ts';
import { NoSuchPage } from '../../bank/find/navigation.ts';
import { signInLink } from '../../bank/find/page-kinds.ts';
import { ActionRefused, BankDown, PageTrouble, SignedOut } from '../../bank/page/trouble.ts';
import type { TaskContext } from '../runner/context.ts';
import { Cancelled, DeadEnd, Impossible } from '../runner/interruptions.ts';
import { ENDED, type Ended } from '../runner/step-result.ts';
import { recipeFor } from '../errands/recipes/recipe.ts';
import { reachForm } from '../steps/reaching/reach.ts';
import { readListing } from '../steps/reporting/report.ts';
import { withFullStop } from '../wording.ts';
import { SetUpPass } from './note.ts';

/** The request that each part makes possible, and that is taught in its place. */
const SERVES = {
  accounts: 'BALANCE',
  history: 'SYNC',
  billPay: 'BILL_PAY',
  transfer: 'TRANSFER',
} satisfies Record<SetUpPart, RequestType>;

/** How far back in the conversation a sync's own summary is looked for. */
const RECENT_MESSAGES = 20;
const SKIPPED: SetUpCheck = { result: 'skipped' };

function passOf({ parts, record }: TaskContext): SetUpPass {
  return new SetUpPass(parts.store, parts.bank.site(), record.id);
}

/** `answers` has each button's label under the English word that may be typed for it. */
async function ask<Answer extends string>(
  { parts, record, page }: TaskContext,
  text: string,
  answers: Record<Answer, string>,
): Promise<Answer | undefined> {
  const choices = (Object.keys(answers) as Answer[]).map((value) => ({
    value,
    label: answers[value],
    teaches: value === 'show',
  }));
  record.waitForUser(text);
  const label = await parts.chat.askForForm(record.task, { text, choices }, page.signal);
  record.together(() => {
    record.log('answer', `You chose “${label}”`);
    record.move('EXECUTING');
  });
  return choices.find((choice) => choice.label === label)?.value;
}

/** Ends this task, and queues the request with the rest of the pass behind it. */
function goOnAfter({ parts, record }: TaskContext, pass: SetUpPass, request: Request): Ended {
  const [firstId, taskId] = parts.further(record.task, [{ request }, { request: { type: 'SET_UP' } }]);
  if (firstId === undefined || taskId === undefined)
    throw new Impossible(t`Too many tasks are waiting for the set-up to go on.`);
  const title = parts.store.tasks.get(firstId)?.title ?? '';
  record.together(() => {
    pass.change({ taskId, syncId: request.teach ? undefined : firstId });
    record.move('COMPLETED', { outcome: t`The set-up goes on after “${title}”.` });
  });
  return ENDED;
}

/** "Let me show you", for the part in hand. It is checked again afterwards. */
export function showSetUpPart(context: TaskContext): Ended {
  const pass = passOf(context);
  return goOnAfter(context, pass, { type: SERVES[pass.note.left[0] ?? 'accounts'], teach: true });
}

async function checkAccounts(context: TaskContext): Promise<SetUpCheck> {
  const { parts, record } = context;
  const { text: found, table, names = [] } = await readListing(context, 'accounts');
  parts.chat.say(record.task, { text: found, card: table && { kind: 'table', table } });
  const text = t`Step 2 of 4: the accounts. Are those all of them, with the balances that the bank shows?`;
  const answer = await ask(context, text, { yes: t`Yes, that is right`, no: t`No`, skip: t`Skip` });
  if (answer === 'no') throw new DeadEnd(t`What I read was not what the bank shows.`);
  // The list stays on show in Settings, so it has only the ends of the accounts' numbers.
  const detail = names.join(', ').replace(/\d+(?=\d{4})/g, '••');
  return answer === 'yes' ? { result: 'works', detail } : SKIPPED;
}

async function checkHistory(context: TaskContext, pass: SetUpPass): Promise<SetUpCheck | Ended> {
  const { store } = context.parts;
  const { syncId } = pass.note;
  const sync = syncId === undefined ? undefined : store.tasks.get(syncId);
  if (sync?.state === 'COMPLETED') {
    const summary = store.messages.latest(sync.mode, RECENT_MESSAGES).findLast(({ taskId }) => taskId === sync.id);
    return { result: summary?.tone ? 'partly' : 'works', detail: sync.outcome };
  }
  if (sync) return sync.state === 'FAILED' ? { result: 'fails', detail: sync.outcome } : SKIPPED;
  const text = t`Step 3 of 4: the history. Shall I fetch up to a year of transactions into the books? They stay on this computer.`;
  if ((await ask(context, text, { yes: t`Fetch the history`, skip: t`Skip` })) !== 'yes') return SKIPPED;
  return goOnAfter(context, pass, { type: 'SYNC' });
}

async function checkForm(context: TaskContext, pass: SetUpPass, part: 'billPay' | 'transfer'): Promise<SetUpCheck> {
  const { store, bank } = context.parts;
  if (pass.note.mayLook === undefined) {
    const text = t`Step 4 of 4: the pages for bills and transfers. Shall I look for them? I only open them, and pay nothing.`;
    pass.change({ mayLook: (await ask(context, text, { yes: t`Look for them`, skip: t`Skip` })) === 'yes' });
  }
  if (!pass.note.mayLook) return SKIPPED;
  if (recipeFor(store, bank.site(), { type: SERVES[part] })?.by === 'user') return { result: 'taught' };
  await reachForm(context, part);
  return { result: 'works' };
}

function checkPart(context: TaskContext, pass: SetUpPass, part: SetUpPart): Promise<SetUpCheck | Ended> {
  if (part === 'accounts') return checkAccounts(context);
  return part === 'history' ? checkHistory(context, pass) : checkForm(context, pass, part);
}

/** Why a part does not work, if that is what the error means. The rest are the task's to recover from, or to end on. */
function whyNot(error: unknown, { page }: TaskContext, lastTry: boolean): string | undefined {
  if (page.signal.aborted) return undefined;
  if (error instanceof NoSuchPage) return withFullStop(error.message);
  if (error instanceof DeadEnd || error instanceof ActionRefused || error instanceof Cancelled) return error.message;
  const isStuck = error instanceof PageTrouble && !(error instanceof BankDown) && lastTry;
  return isStuck ? t`I could not go on: ${error.message}.` : undefined;
}

/** Takes one part, unless this pass has dealt with it. One that does not work never ends the pass. */
export async function setUpPart(context: TaskContext, part: SetUpPart, lastTry: boolean): Promise<Ended | undefined> {
  const pass = passOf(context);
  while (pass.note.left[0] === part) {
    // On a bank's public page there is nothing to search for.
    if (signInLink(await context.page.look())) throw new SignedOut();
    try {
      const checked = await checkPart(context, pass, part);
      if ('kind' in checked) return checked;
      pass.settle(checked);
    } catch (error) {
      const detail = whyNot(error, context, lastTry);
      if (detail === undefined) throw error;
      const text = phrase(detail, t`Show me once, and I will do it myself from then on.`);
      const answer = await ask(context, text, { show: t`Let me show you`, again: t`Try again`, skip: t`Skip` });
      if (answer === 'show') return showSetUpPart(context);
      if (answer === 'skip') pass.settle({ result: 'fails', detail });
    }
  }
  return undefined;
}

export function finishSetUp(context: TaskContext): void {
  const { parts, record } = context;
  const { name, id: siteId, mode, paymentsOn } = parts.bank.site();
  const { on, checks } = passOf(context).note;
  const outcome = phrase(
    t`The set-up of ${name} is done. This list is kept in Settings.`,
    mode === 'real' && !paymentsOn && t`Payments stay off until you turn them on there.`,
  );
  record.together(() => {
    record.move('COMPLETED', { outcome });
    parts.chat.say(record.task, { text: outcome, card: { kind: 'set-up', siteId, report: { on, checks } } });
  });
}
