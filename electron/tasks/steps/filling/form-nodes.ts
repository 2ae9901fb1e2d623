// The nodes of a workflow that work on its form.
import { FormContext } from '../../runner/form-context.ts';
import type { PassEnd, StepResult } from '../../runner/step-result.ts';
import type { WorkflowNode } from '../../workflow.ts';
import { enterAmount } from './amount.ts';
import { choose } from '../choosing/choose.ts';
import { commit } from '../proposing/commit.ts';
import { fillExtras } from './extras.ts';
import { enter } from './fill.ts';
import { payAdded } from '../choosing/new-payee.ts';
import { goOnward } from './onward.ts';
import { switchTo } from '../reaching/reach.ts';

/** Puts one of the request's values into the form. */
export async function fillValue(
  context: FormContext,
  node: WorkflowNode & { do: 'choose' | 'enter' },
): Promise<PassEnd | undefined> {
  if (node.do === 'choose') return choose(context, node);
  await enter(context, node);
  return undefined;
}

/** A form may show more fields once it has its amount. That is still filling, and the dialog comes after it. */
async function fillWhatFollows(context: FormContext): Promise<PassEnd | undefined> {
  const { workflow, form, page } = context;
  for (const node of Object.values(workflow.nodes)) {
    if (node.do !== 'choose' && (node.do !== 'enter' || context.request[node.slot] === undefined)) continue;
    const meaning = node.do === 'enter' ? node.field : node.slot;
    const field = form.entries.has(meaning) ? undefined : context.control(await page.look(), meaning)?.element;
    const offersNothing = field?.role === 'select' && field.options.every(({ value }) => value === '');
    if (!field || field.disabled || offersNothing) continue;
    const end = await fillValue(context, node);
    if (end) return end;
  }
  await fillExtras(context);
  return undefined;
}

export async function fillForm(context: FormContext, node: WorkflowNode): Promise<StepResult> {
  if (node.do === 'choose' || node.do === 'enter') return fillValue(context, node);
  if (node.do === 'amount') return (await enterAmount(context)) ?? fillWhatFollows(context);
  if (node.do === 'complete' && node.again !== undefined) return goOnward(context, node.again);
  if (node.do === 'complete') await fillExtras(context);
  else if (node.do === 'switch') await switchTo(context, node.to, node.required);
  else if (node.do === 'pay-added') payAdded(context);
  else return commit(context);
  return undefined;
}
