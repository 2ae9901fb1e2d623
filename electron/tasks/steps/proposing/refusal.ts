import { t } from '../../../../shared/language.ts';
import type { Slot } from '../../../../shared/tasks/requests.ts';
import { mentions } from '../../../../shared/text/names.ts';
import { coolingIn } from '../../../bank/read/responses/cooling.ts';
import { slotAtFault } from '../../../bank/read/responses/sentences.ts';
import type { Attempt } from '../../../payment/attempt.ts';
import { FormContext } from '../../runner/form-context.ts';
import { Impossible } from '../../runner/interruptions.ts';
import { questionFor } from '../../runner/missing-values.ts';
import { startOver, type PassEnd } from '../../runner/step-result.ts';
import { bankSays } from '../../wording.ts';
import { endForNow } from '../choosing/new-payee.ts';

const WANTS_MORE = /\b(required|mandatory|(enter|select|choose|provide|fill)|cannot be (empty|blank))\b/i;

/** Whether the workflow has a step that puts this value into the form. */
function fills({ workflow, form }: FormContext, slot: Slot): boolean {
  const nodes = Object.values(workflow.nodes);
  return (
    nodes.some((node) => (node.do === 'amount' ? slot === 'amount' : node.do === 'enter' && node.slot === slot)) ||
    (slot === 'connection' && form.entries.has(slot)) ||
    (slot === 'payee' && form.page === 'upi')
  );
}

/**
 * The bank has refused, and the kernel has found that nothing moved. Shows the bank's words, and starts over with another
 * value or with more of the form filled in. `filled` is the attempt, if one was made.
 */
export async function answerRefusal(
  context: FormContext,
  message: string,
  filled: Attempt | undefined,
): Promise<PassEnd> {
  const { approach, request, record, form } = context;
  const said = bankSays(message);
  const sent = filled && !filled.local ? filled : undefined;
  const next = {
    filledBefore: sent,
    askingAgain: sent && t`The bank refused the first try, and its records show no such payment.`,
  };
  const cooling = request.type === 'TRANSFER' ? coolingIn(message) : undefined;
  if (cooling) return endForNow(context, said, cooling);
  const slot = slotAtFault(message);
  if (slot !== undefined && fills(context, slot)) {
    record.log('step', said);
    await context.ask(questionFor(slot, request, said));
    return startOver('the form needs filling in afresh', next);
  }

  // The complaint may be about one of this bank's own fields.
  const blamed = Object.keys({ ...form.answers, ...request.extras }).filter((label) => mentions(message, label));
  const missing = WANTS_MORE.test(message) && !approach.fillsEveryField;
  if (blamed.length === 0 && !missing) throw new Impossible(said);
  record.amend({
    extras: Object.fromEntries(Object.entries(request.extras ?? {}).filter(([label]) => !blamed.includes(label))),
  });
  context.parts.chat.say(record.task, { text: said, tone: 'warning' });
  return startOver('the bank wants more of its form filled in', {
    ...next,
    fillsEveryField: approach.fillsEveryField || missing,
    reusesAnswers: approach.reusesAnswers && blamed.length === 0,
  });
}
