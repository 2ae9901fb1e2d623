// "Let me show you": at a dead end, in the middle of a task, or as a task of its own.
import { t } from '../../../../shared/language.ts';
import { phrase } from '../../../../shared/text.ts';
import { TaskContext } from '../../runner/context.ts';
import { questionFor } from '../../runner/missing-values.ts';
import type { PassProgress } from '../../runner/progress.ts';
import { ENDED, startOver, type Ended, type PassEnd } from '../../runner/step-result.ts';
import { showSetUpPart } from '../../set-up/set-up.ts';
import { recordsBefore } from '../../steps/proposing/records-before.ts';
import { nothingDone } from '../../wording.ts';
import { learnReading } from './readings.ts';
import { learnChange } from './teach.ts';

/** Teaches what the task is stuck at, and then starts it again. */
export async function learnFromHere(context: TaskContext, progress: PassProgress): Promise<PassEnd> {
  // A task that is only a lesson starts that lesson on its next pass anyway.
  const ended = context.request.teach ? undefined : await learn(context, progress);
  return ended ?? startOver('you have shown me how', { byUser: true });
}

/** A task that only learns. It needs none of a payment's values, and payments need not be turned on. */
export async function learnOnly(context: TaskContext, progress: PassProgress): Promise<Ended> {
  const { workflow, record, parts, page } = context;
  while (workflow.needs?.includes('field') && context.request.field === undefined)
    await context.ask(questionFor('field', context.request));
  record.move('EXECUTING');
  await page.look();
  // The user may really pay during the lesson, and that can be checked only against the records from before it.
  if (Object.values(workflow.nodes).some((node) => node.do === 'records-before')) {
    const groundwork = await recordsBefore(context, true);
    if (groundwork === 'done-already') return ENDED;
    progress.groundwork = groundwork;
  }
  if (await learn(context, progress)) return ENDED;
  // Do not say that nothing was done if something was sent to the bank: only the user's word says that it was not the
  // payment.
  const outcome = phrase(
    t`I have learned it, and you can now just ask.`,
    !record.attempt?.unchecked && nothingDone(workflow.change),
  );
  record.together(() => {
    record.move('COMPLETED', { outcome });
    parts.chat.say(record.task, { text: outcome });
  });
  return ENDED;
}

async function learn(context: TaskContext, progress: PassProgress): Promise<Ended | undefined> {
  const { workflow } = context;
  if (workflow.type === 'SET_UP') return showSetUpPart(context);
  if (workflow.change || workflow.type === 'ERRAND') return learnChange(context, progress);
  await learnReading(context);
  return undefined;
}
