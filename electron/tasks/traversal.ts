import { t } from '../../shared/language.ts';
import { formOffer } from './commit/offer.ts';
import { mentions } from '../../shared/text/names.ts';
import { commit } from './commit/commit.ts';
import { runErrand } from './errand/loop.ts';
import { BankRefused, Impossible, StartOver, Stuck } from './interruptions.ts';
import { surveyForPlan } from './plan/survey.ts';
import { questionFor } from './planning.ts';
import { enterAmount } from './steps/amount.ts';
import { payAll } from './steps/bills-to-pay.ts';
import { choose } from './steps/choose.ts';
import { fillExtras } from './steps/extras.ts';
import { enter } from './steps/fill.ts';
import { findControl } from './steps/find-control.ts';
import { goOnward } from './steps/onward.ts';
import { reachForm, switchTo } from './steps/reach.ts';
import { report } from './steps/report.ts';
import { witness } from './steps/witness.ts';
import { sync } from './sync/sync.ts';
import type { Walk } from './walk.ts';
import { bankSays } from './wording.ts';
import { nextNode, type Node } from './workflow.ts';

const MAX_SHOWN = 8;

/** Returns whether the task is over early. */
async function perform(walk: Walk, node: Node, lastTry: boolean): Promise<boolean> {
  if (node.do === 'witness') return witness(walk, lastTry);
  if (node.do === 'reach') await reachForm(walk, node.page);
  else if (node.do === 'switch') await switchTo(walk, node.to, node.required);
  else if (node.do === 'choose') await choose(walk, node);
  else if (node.do === 'enter') await enter(walk, node);
  else if (node.do === 'complete') await fillExtras(walk);
  else if (node.do === 'amount') await enterAmount(walk);
  else if (node.do === 'report') await report(walk, node);
  else if (node.do === 'pay-all') await payAll(walk);
  else if (node.do === 'plan-month') await surveyForPlan(walk);
  else if (node.do === 'sync') await sync(walk);
  else if (node.do === 'errand') await runErrand(walk);
  else await commit(walk);
  return false;
}

/** The complaint may be about one of this bank's own fields. If so, the form is filled again with that asked for. */
function reopenExtras(walk: Walk, message: string): void {
  const { lessons, request, record } = walk;
  const blamed = Object.keys({ ...walk.answers, ...request.extras }).filter((label) => mentions(message, label));
  const missing =
    /\b(required|mandatory|(enter|select|choose|provide|fill)|cannot be (empty|blank))\b/i.test(message) &&
    !lessons.needsAllFields;
  if (blamed.length === 0 && !missing) return;
  lessons.needsAllFields ||= missing;
  lessons.distrustsAnswers ||= blamed.length > 0;
  record.amend({
    extras: Object.fromEntries(Object.entries(request.extras ?? {}).filter(([label]) => !blamed.includes(label))),
  });
  walk.parts.chat.say(record.task, { text: bankSays(message), tone: 'warning' });
  throw new StartOver('the bank wants more of its form filled in');
}

/** Shows the bank's own words, asks for a new value, and returns the node to resume from. */
async function correct(walk: Walk, { message, slot }: BankRefused, visited: string[]): Promise<string> {
  const said = bankSays(message);
  const resume = visited.find((id) => {
    const node = walk.workflow.nodes[id];
    return node?.do === 'amount' ? slot === 'amount' : node?.do === 'enter' && node.slot === slot;
  });
  if (resume === undefined) reopenExtras(walk, message);
  if (slot === undefined || (resume === undefined && !walk.form.entries.has('connection'))) throw new Impossible(said);
  walk.lessons.lastRefusal = message;
  walk.lessons.leftFilled = undefined;
  walk.record.log('step', said);
  const { amount, ...others } = walk.request;
  await walk.ask(questionFor(slot, walk.request, said));

  const now = walk.request;
  const onlyThatChanged =
    JSON.stringify({ ...others, [slot]: 0, amount: 0 }) === JSON.stringify({ ...now, [slot]: 0, amount: 0 });
  const sameUnit = (amount?.kind === 'grams') === (now.amount?.kind === 'grams');
  const formStands = formOffer(walk, await walk.page.look()) !== undefined;
  if (resume === undefined || !onlyThatChanged || !sameUnit || !formStands)
    throw new StartOver('the form needs filling in afresh');
  return resume;
}

/** Follows the workflow's graph from its start. `position` names the node in hand, for whoever catches its failure. */
export async function traverse(walk: Walk, position: { node: string }, retries: number): Promise<void> {
  const { nodes } = walk.workflow;
  const visited: string[] = [];
  let shown = 0;
  for (let id = Object.keys(nodes)[0]; id !== undefined;) {
    const node = nodes[id];
    if (!node) throw new Error(`The workflow has no node “${id}”.`);
    position.node = id;
    visited.push(id);
    try {
      if (node.do === 'complete' && node.again !== undefined) {
        id = (await goOnward(walk)) ? node.again : nextNode(node, walk.request);
        continue;
      }
      if (await perform(walk, node, (walk.lessons.failures.get(id) ?? 0) >= retries)) return;
      id = nextNode(node, walk.request);
    } catch (error) {
      if (error instanceof BankRefused) id = await correct(walk, error, visited);
      else if (!(error instanceof Stuck) || walk.record.attempt?.status === 'open') throw error;
      else if (++shown > MAX_SHOWN) throw new Impossible(t`I still cannot work this page.`);
      else await findControl(walk, error);
    }
  }
}
