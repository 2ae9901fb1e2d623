import { t } from '../../../shared/language.ts';
import { answerFromBank, searchHistory } from '../answers/answer.ts';
import { TaskContext } from './context.ts';
import { runErrand } from '../errands/model/loop.ts';
import { FilledForm } from './filled-form.ts';
import { FormContext } from './form-context.ts';
import { ControlNotFound, DeadEnd } from './interruptions.ts';
import { surveyForPlan } from '../plan/survey.ts';
import type { PassProgress } from './progress.ts';
import { recipeFor } from '../errands/recipes/recipe.ts';
import { Replay } from '../errands/recipes/replay.ts';
import { finishSetUp, setUpPart } from '../set-up/set-up.ts';
import { billAsTransfer, reachUpi } from '../steps/reaching/other-forms.ts';
import { payAll } from '../steps/bills/checklist.ts';
import { findControl } from '../steps/reaching/find-control.ts';
import { fillForm } from '../steps/filling/form-nodes.ts';
import { payAdded } from '../steps/choosing/new-payee.ts';
import { reachForm } from '../steps/reaching/reach.ts';
import { recordsBefore } from '../steps/proposing/records-before.ts';
import { report } from '../steps/reporting/report.ts';
import { TaughtForm } from '../steps/filling/taught-form.ts';
import { sync } from '../sync/sync.ts';
import { nextNode, type WorkflowNode } from '../workflow.ts';

const MAX_SHOWN = 8;

/** What a node has found. `goTo` is the node to go to, where that is not the usual next one. */
type Found = Pick<PassProgress, 'groundwork' | 'form'> & { goTo?: string; finished?: true };

async function perform(
  context: TaskContext,
  node: WorkflowNode,
  progress: PassProgress,
  lastTry: boolean,
): Promise<Found> {
  const { groundwork, form } = progress;
  if (node.do === 'records-before') {
    const found = await recordsBefore(context, lastTry);
    return found === 'done-already' ? { finished: true } : { groundwork: found };
  }
  if (node.do === 'reach') {
    if (form) return {}; // the user's steps have led to it
    const filled = await reachForm(context, node.page, node.page === 'billPay' ? billAsTransfer : undefined);
    return { form: new FormContext(context, filled, groundwork) };
  }
  if (node.do === 'reach-upi') {
    const filled = await reachUpi(context, groundwork);
    return filled ? { form: new FormContext(context, filled, groundwork) } : { finished: true };
  }
  if (node.do === 'report') await report(context, node);
  else if (node.do === 'answer') await answerFromBank(context, node);
  else if (node.do === 'search-history') await searchHistory(context);
  else if (node.do === 'pay-all') await payAll(context);
  else if (node.do === 'plan-month') await surveyForPlan(context);
  else if (node.do === 'sync') await sync(context);
  else if (node.do === 'set-up') await setUpPart(context, node.part, lastTry);
  else if (node.do === 'finish-set-up') finishSetUp(context);
  else if (node.do === 'errand') await runErrand(context, progress);
  else if (form) return { goTo: await fillForm(form, node) };
  else throw new Error(`The step “${node.do}” needs a form.`);
  return {};
}

/** The steps that the user showed for this workflow, if they take over at this node. */
function taughtFrom(context: TaskContext, node: WorkflowNode, progress: PassProgress): TaughtForm | undefined {
  const { store, bank } = context.parts;
  const recipe =
    progress.replay || !context.workflow.change ? undefined : recipeFor(store, bank.site(), context.request);
  if (recipe?.serves?.node !== progress.node || recipe.serves.page !== (progress.form?.form.pagesPassed ?? 0))
    return undefined;
  if (node.do === 'reach') progress.form = new FormContext(context, new FilledForm(node.page), progress.groundwork);
  progress.replay = new Replay(recipe);
  progress.steps = progress.replay.taken;
  return progress.form && new TaughtForm(progress.form, progress.replay);
}

/** Follows the workflow's graph from its start, and keeps `progress` up to date. */
export async function traverse(
  context: TaskContext,
  progress: PassProgress,
  isLastTry: (node: string) => boolean,
): Promise<void> {
  const { nodes } = context.workflow;
  let taught: TaughtForm | undefined;
  let shown = 0;
  for (let id = Object.keys(nodes)[0]; id !== undefined;) {
    const node = nodes[id];
    if (!node) throw new Error(`The workflow has no node “${id}”.`);
    progress.node = id;
    try {
      taught ??= taughtFrom(context, node, progress);
      if (await taught?.fill()) {
        if (progress.form) payAdded(progress.form);
        return;
      }
      const { goTo, finished, ...found } = await perform(context, node, progress, isLastTry(id));
      Object.assign(progress, found);
      id = finished ? undefined : (goTo ?? nextNode(node, context.request));
    } catch (error) {
      if (!(error instanceof ControlNotFound) || !progress.form || context.record.attempt?.status === 'open')
        throw error;
      if (++shown > MAX_SHOWN) throw new DeadEnd(t`I still cannot work this page.`);
      await findControl(progress.form, error);
    }
  }
}
