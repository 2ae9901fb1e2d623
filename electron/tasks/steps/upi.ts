// Finds where a bank takes a UPI id: a form of its own, a part of its transfer form, or its list of payees.
import { t } from '../../../shared/language.ts';
import { upiIdIn } from '../../../shared/text/upi-ids.ts';
import { formFor } from '../../bank/find/matching.ts';
import { NoSuchPage } from '../../bank/find/navigation.ts';
import type { PageMeaning } from '../../bank/find/vocabulary.ts';
import { titleOf } from '../../bank/page/chooser.ts';
import type { TaskContext } from '../runner/context.ts';
import { FilledForm } from '../runner/filled-form.ts';
import { FormContext, type ReadBeforeForm } from '../runner/form-context.ts';
import { Impossible } from '../runner/interruptions.ts';
import { payByPhone } from '../paying/by-phone.ts';
import { closeLookUp } from './look-up.ts';
import { menuFor } from './menu.ts';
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

/** The form to fill in. Undefined if there is none, and the payment has been left to the user's phone. */
export async function reachUpi(
  context: TaskContext,
  groundwork: ReadBeforeForm | undefined,
): Promise<FilledForm | undefined> {
  if (context.page.knowledge.currency() !== 'INR') throw new Impossible(t`UPI pays only in rupees.`);
  const id = context.request.payee?.toLowerCase() ?? '';
  const form = (await formIfAny(context, 'upi')) ?? (await throughTransfers(context, id));
  if (!form) await payByPhone(context, id, groundwork?.before);
  return form;
}
