import { t } from '../../../shared/language.ts';
import { NoSuchPage } from '../../bank/find/navigation.ts';
import type { TaskContext } from '../runner/context.ts';
import type { FilledForm } from '../runner/filled-form.ts';
import { FormContext } from '../runner/form-context.ts';
import { ControlNotFound } from '../runner/interruptions.ts';
import { closeLookUp } from './look-up.ts';
import { lists, menuFor } from './menu.ts';
import { reachKnownForm, switchTo } from './reach.ts';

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
