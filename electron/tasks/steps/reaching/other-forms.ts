// Finds a form for a payment that may have no page of its own. A UPI id may go in its own form, in a part of the
// transfer form, or be among the payees. A bill may be paid as a transfer.
import { t } from '../../../../shared/language.ts';
import { upiIdIn } from '../../../../shared/text/upi-ids.ts';
import { formFor } from '../../../bank/find/matching.ts';
import { NoSuchPage } from '../../../bank/find/navigation.ts';
import type { PageMeaning } from '../../../bank/find/vocabulary.ts';
import { titleOf } from '../../../bank/page/chooser.ts';
import type { TaskContext } from '../../runner/context.ts';
import { FilledForm } from '../../runner/filled-form.ts';
import { FormContext, type ReadBeforeForm } from '../../runner/form-context.ts';
import { ControlNotFound, Impossible } from '../../runner/interruptions.ts';
import type { PassEnd } from '../../runner/step-result.ts';
import { payByPhone } from '../../paying/by-phone.ts';
import { closeLookUp } from '../choosing/look-up.ts';
import { menuFor, lists } from '../choosing/menu.ts';
import { reachKnownForm, switchTo } from './reach.ts';

async function formIfAny(context: TaskContext, page: PageMeaning): Promise<FilledForm | undefined> {
  try {
    return await reachKnownForm(context, page);
  } catch (error) {
    if (error instanceof NoSuchPage) return undefined;
    throw error;
  }
}

async function throughTransfers(context: TaskContext, id: string): Promise<FilledForm | undefined> {
  const form = await formIfAny(context, 'transfer');
  if (!form) return undefined;
  if (!(await switchTo(context, 'upi'))) await switchTo(context, 'otherPerson');
  if (formFor('upi', await context.page.look())) return new FilledForm('upi');
  const { control, picks, lookUp } = await menuFor(new FormContext(context, form), 'payee', id);
  if (lookUp) await closeLookUp(context.page);
  const hasBox = control?.element.role === 'textbox' && /\bupi\b/i.test(titleOf(control.element));
  return hasBox || picks.some(({ label }) => upiIdIn(label) === id) ? form : undefined;
}

/** The form to fill in. If the bank has none, the payment is left to the user's phone, which ends the pass. */
export async function reachUpi(
  context: TaskContext,
  groundwork: ReadBeforeForm | undefined,
): Promise<FilledForm | PassEnd> {
  if (context.page.knowledge.currency() !== 'INR') throw new Impossible(t`UPI pays only in rupees.`);
  const id = context.request.payee?.toLowerCase() ?? '';
  const form = (await formIfAny(context, 'upi')) ?? (await throughTransfers(context, id));
  return form ?? payByPhone(context, id, groundwork?.before);
}

/** A bank with no page for bills may have the biller among its payees. Returns the transfer form only if it does. */
export async function billAsTransfer(context: TaskContext): Promise<FilledForm | undefined> {
  const { payee } = context.request;
  if (payee === undefined) return undefined;
  const form = await reachKnownForm(context, 'transfer').catch((error: unknown) => {
    if (!(error instanceof NoSuchPage)) throw error;
  });
  if (!form) return undefined;
  await switchTo(context, 'otherPerson');
  // If the transfer form cannot be read, go on searching for the bill payment page.
  const menu = await menuFor(new FormContext(context, form), 'payee', payee).catch((error: unknown) => {
    if (!(error instanceof ControlNotFound)) throw error;
  });
  if (!menu) return undefined;
  if (menu.lookUp) await closeLookUp(context.page);
  if (!lists(menu.picks, payee)) return undefined;
  context.parts.chat.say(context.record.task, {
    text: t`I found no page for bills, but “${payee}” is among your payees, so I will pay it as a transfer.`,
  });
  return form;
}
