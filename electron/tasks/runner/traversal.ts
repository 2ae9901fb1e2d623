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
import { reachForm } from '../steps/reaching/reach.ts';
import { recordsBefore } from '../steps/proposing/records-before.ts';
import { report } from '../steps/reporting/report.ts';
import { TaughtForm } from '../steps/filling/taught-form.ts';
import { sync } from '../sync/sync.ts';
import { nextNode, type WorkflowNode } from '../workflow.ts';
import { ENDED, type PassEnd, type StepResult } from './step-result.ts';

const MAX_SHOWN = 8;

/** Runs one node, and notes in `progress` what it has read or opened. */
async function perform(
  context: TaskContext,
  node: WorkflowNode,
  progress: PassProgress,
  lastTry: boolean,
): Promise<StepResult> {
  const { groundwork, form } = progress;
  if (node.do === 'set-up') return setUpPart(context, node.part, lastTry);
  if (node.do === 'errand') return runErrand(context, progress);
  if (node.do === 'records-before') {
    const found = await recordsBefore(context, lastTry);
    if (found === 'done-already') return ENDED;
    progress.groundwork = found;
  } else if (node.do === 'reach') {
    if (form) return undefined; // the user's steps have led to it
    const filled = await reachForm(context, node.page, node.page === 'billPay' ? billAsTransfer : undefined);
    progress.form = new FormContext(context, filled, groundwork);
  } else if (node.do === 'reach-upi') {
    const filled = await reachUpi(context, groundwork);
    if (!(filled instanceof FilledForm)) return filled;
    progress.form = new FormContext(context, filled, groundwork);
  } else if (node.do === 'report') await report(context, node);
  else if (node.do === 'answer') await answerFromBank(context, node);
  else if (node.do === 'search-history') await searchHistory(context);
  else if (node.do === 'pay-all') await payAll(context);
  else if (node.do === 'plan-month') await surveyForPlan(context);
  else if (node.do === 'sync') await sync(context);
  else if (node.do === 'finish-set-up') finishSetUp(context);
  else if (form) return fillForm(form, node);
  else throw new Error(`The step “${node.do}” needs a form.`);
  return undefined;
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
): Promise<PassEnd> {
  const { nodes } = context.workflow;
  let taught: TaughtForm | undefined;
  let shown = 0;
  for (let id = Object.keys(nodes)[0]; id !== undefined;) {
    const node = nodes[id];
    if (!node) throw new Error(`The workflow has no node “${id}”.`);
    progress.node = id;
    try {
      taught ??= taughtFrom(context, node, progress);
      const result = (await taught?.fill()) ?? (await perform(context, node, progress, isLastTry(id)));
      if (result && result.kind !== 'go-to') return result;
      id = result?.node ?? nextNode(node, context.request);
    } catch (error) {
      if (!(error instanceof ControlNotFound) || !progress.form || context.record.attempt?.status === 'open')
        throw error;
      if (++shown > MAX_SHOWN) throw new DeadEnd(t`I still cannot work this page.`);
      await findControl(progress.form, error);
    }
  }
  return ENDED;
}
