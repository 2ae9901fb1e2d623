// The nodes of a workflow that work on its form.
import { FormContext } from '../../runner/form-context.ts';
import type { WorkflowNode } from '../../workflow.ts';
import { enterAmount } from './amount.ts';
import { choose } from '../choosing/choose.ts';
import { commit } from '../proposing/commit.ts';
import { fillExtras } from './extras.ts';
import { enter } from './fill.ts';
import { payAdded } from '../choosing/new-payee.ts';
import { goOnward } from './onward.ts';
import { switchTo } from '../reaching/reach.ts';

/** A form may show more fields once it has its amount. That is still filling, and the dialog comes after it. */
async function fillWhatFollows(context: FormContext): Promise<void> {
  const { workflow, form, page } = context;
  for (const node of Object.values(workflow.nodes)) {
    if (node.do !== 'choose' && (node.do !== 'enter' || context.request[node.slot] === undefined)) continue;
    const meaning = node.do === 'enter' ? node.field : node.slot;
    const field = form.entries.has(meaning) ? undefined : context.control(await page.look(), meaning)?.element;
    const offersNothing = field?.role === 'select' && field.options.every(({ value }) => value === '');
    if (field && !field.disabled && !offersNothing) await fillForm(context, node);
  }
  await fillExtras(context);
}

/** Returns the node to go to, where that is not the usual next one. */
export async function fillForm(context: FormContext, node: WorkflowNode): Promise<string | undefined> {
  if (node.do === 'complete' && node.again !== undefined) return (await goOnward(context)) ? node.again : undefined;
  if (node.do === 'switch') await switchTo(context, node.to, node.required);
  else if (node.do === 'choose') await choose(context, node);
  else if (node.do === 'enter') await enter(context, node);
  else if (node.do === 'complete') await fillExtras(context);
  else if (node.do === 'pay-added') payAdded(context);
  else if (node.do === 'amount') {
    await enterAmount(context);
    await fillWhatFollows(context);
  } else await commit(context);
  return undefined;
}
