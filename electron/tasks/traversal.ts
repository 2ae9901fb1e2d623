import { t } from '../../shared/language.ts';
import { TaskContext } from './context.ts';
import { runErrand } from './errand/loop.ts';
import { FormContext, type Groundwork } from './form-context.ts';
import { Stuck, DeadEnd } from './interruptions.ts';
import { surveyForPlan } from './plan/survey.ts';
import { enterAmount } from './steps/amount.ts';
import { billAsTransfer } from './steps/bill-as-transfer.ts';
import { payAll } from './steps/bills-to-pay.ts';
import { choose } from './steps/choose.ts';
import { commit } from './steps/commit.ts';
import { fillExtras } from './steps/extras.ts';
import { enter } from './steps/fill.ts';
import { findControl } from './steps/find-control.ts';
import { goOnward } from './steps/onward.ts';
import { reachForm, switchTo } from './steps/reach.ts';
import { recordsBefore } from './steps/records-before.ts';
import { report } from './steps/report.ts';
import { sync } from './sync/sync.ts';
import { nextNode, type Node } from './workflow.ts';

const MAX_SHOWN = 8;

/** What the steps so far have found. */
interface Progress {
  groundwork?: Groundwork;
  form?: FormContext;
  /** The node to go to, where that is not the usual next one. */
  goTo?: string;
  finished?: true;
}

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

async function fillForm(context: FormContext, node: Node): Promise<Progress> {
  if (node.do === 'complete' && node.again !== undefined) return (await goOnward(context)) ? { goTo: node.again } : {};
  if (node.do === 'switch') await switchTo(context, node.to, node.required);
  else if (node.do === 'choose') await choose(context, node);
  else if (node.do === 'enter') await enter(context, node);
  else if (node.do === 'complete') await fillExtras(context);
  else if (node.do === 'amount') {
    await enterAmount(context);
    await fillWhatFollows(context);
  } else await commit(context);
  return {};
}

async function perform(
  context: TaskContext,
  node: Node,
  { groundwork, form }: Progress,
  lastTry: boolean,
): Promise<Progress> {
  if (node.do === 'records-before') {
    const found = await recordsBefore(context, lastTry);
    return found === 'done-already' ? { finished: true } : { groundwork: found };
  }
  if (node.do === 'reach') {
    const filled = await reachForm(context, node.page, node.page === 'billPay' ? billAsTransfer : undefined);
    return { form: new FormContext(context, filled, groundwork) };
  }
  if (node.do === 'report') await report(context, node);
  else if (node.do === 'pay-all') await payAll(context);
  else if (node.do === 'plan-month') await surveyForPlan(context);
  else if (node.do === 'sync') await sync(context);
  else if (node.do === 'errand') await runErrand(context, groundwork?.before);
  else if (form) return fillForm(form, node);
  else throw new Error(`The step “${node.do}” needs a form.`);
  return {};
}

/**
 * Follows the workflow's graph from its start, and returns its form if it has one. `entering` is told of each node, and
 * answers whether this is the last try at it.
 */
export async function traverse(
  context: TaskContext,
  entering: (node: string) => boolean,
): Promise<FormContext | undefined> {
  const { nodes } = context.workflow;
  let progress: Progress = {};
  let shown = 0;
  for (let id = Object.keys(nodes)[0]; id !== undefined && !progress.finished;) {
    const node = nodes[id];
    if (!node) throw new Error(`The workflow has no node “${id}”.`);
    try {
      const { goTo, ...found } = await perform(context, node, progress, entering(id));
      progress = { ...progress, ...found };
      id = goTo ?? nextNode(node, context.request);
    } catch (error) {
      if (!(error instanceof Stuck) || !progress.form || context.record.attempt?.status === 'open') throw error;
      if (++shown > MAX_SHOWN) throw new DeadEnd(t`I still cannot work this page.`);
      await findControl(progress.form, error);
    }
  }
  return progress.form;
}
