import { problemWith } from '../../../shared/tasks/identifiers.ts';
import { t } from '../../../shared/language.ts';
import type { Currency } from '../../../shared/money.ts';
import { profileFieldSchema, type Request, type Slot } from '../../../shared/tasks/requests.ts';
import { capitalised, phrase } from '../../../shared/text.ts';
import { isUpiId } from '../../../shared/text/upi-ids.ts';
import { fieldNames } from '../../bank/find/titles.ts';
import { unknownCurrency } from '../../bank/read/text/currency.ts';
import type { SlotQuestion } from '../chat.ts';
import type { TaskContext } from './context.ts';
import { Impossible } from './interruptions.ts';
import { amountProblem } from '../paying/limits.ts';
import { recipeFor } from '../errands/recipes/recipe.ts';

function howMuch({ type }: Request, instead: boolean): string {
  if (type === 'GOLD_BUY') return t`How much gold shall I buy, in rupees or in grams?`;
  if (type === 'GOLD_SELL') return t`How much gold shall I sell, in rupees or in grams?`;
  if (type === 'ERRAND') return t`For what amount?`;
  if (type === 'TRANSFER') return instead ? t`How much shall I send instead?` : t`How much shall I send?`;
  return instead ? t`How much shall I pay instead?` : t`How much shall I pay?`;
}

/** How to ask for a value that the user types. `problem` says what was wrong with the last one. */
export function questionFor(slot: Slot, request: Request, problem?: string): SlotQuestion {
  const texts: Record<Slot, string> = {
    amount: howMuch(request, Boolean(problem)),
    payee:
      request.type === 'TRANSFER' && isUpiId(request.payee)
        ? t`What is the payee’s UPI id?`
        : t`What is the payee’s name?`,
    connection: t`What is the consumer number?`,
    source: t`Which account shall I use?`,
    note: t`What shall the note say?`,
    field: t`Which detail shall I change?`,
    value: t`What is the new ${fieldNames()[request.field ?? 'phone']}?`,
    accountNumber: t`What is the payee’s account number?`,
    ifsc: t`What is the IFSC of the payee’s branch?`,
  };
  const fields = profileFieldSchema.options.map((field) => ({
    label: capitalised(fieldNames()[field]),
    change: { field },
  }));
  return {
    slot,
    text: phrase(problem, texts[slot]),
    tone: problem ? 'warning' : undefined,
    choices: slot === 'field' ? fields : [],
  };
}

function problemIn(slot: Slot, request: Request, currency: Currency): string | undefined {
  if (slot === 'value' && request.field && request.value !== undefined)
    return problemWith(request.field === 'phone' && currency === 'INR' ? 'indianMobile' : request.field, request.value);
  if (slot === 'payee') return problemWith('name', request.payee ?? '');
  return slot === 'accountNumber' || slot === 'ifsc' ? problemWith(slot, request[slot] ?? '') : undefined;
}

/** A form that the user has shown whole may have no box for an account number, and its bank judges the branch code. */
function needsAt({ workflow, parts, request }: TaskContext): Slot[] {
  const { needs = [] } = workflow;
  if (workflow.type !== 'PAYEE_ADD') return needs;
  const steps = recipeFor(parts.store, parts.bank.site(), request)?.steps ?? [];
  if (!steps.some(({ sends }) => sends)) return request.ifsc === undefined ? needs : [...needs, 'ifsc'];
  return needs.filter((slot) => slot !== 'accountNumber' || steps.some((step) => step.slot === slot));
}

function nextQuestion(context: TaskContext): SlotQuestion | undefined {
  const { request, workflow } = context;
  for (const slot of needsAt(context)) {
    if (request[slot] === undefined) return questionFor(slot, request);
    const problem = problemIn(slot, request, context.page.knowledge.currency());
    if (problem) return questionFor(slot, request, problem);
  }
  const problem = workflow.change && request.amount && amountProblem(context, request.amount);
  return problem ? questionFor('amount', request, problem) : undefined;
}

/** A bare figure is in the site's currency. It is shown in rupees until that is known to be another. */
export function inCurrency(request: Request, currency: Currency = 'INR'): Request {
  const { amount } = request;
  return amount?.kind === 'exact' && !amount.currency && currency !== 'INR'
    ? { ...request, amount: { ...amount, currency } }
    : request;
}

/** Asks until every value that is needed is there, and every one that is there is sound. */
export async function settleValues(context: TaskContext): Promise<void> {
  for (let question = nextQuestion(context); question; question = nextQuestion(context)) await context.ask(question);
}

/** Settles all that can be settled without the bank. */
export async function prepareTask(context: TaskContext): Promise<void> {
  const site = context.parts.bank.site();
  if (context.workflow.change && !site.paymentsOn) {
    throw new Impossible(t`${site.name} is read-only. You can turn payments on for it in Settings.`);
  }
  const state = await context.page.look();
  const mark = unknownCurrency(state);
  if (mark) throw new Impossible(t`This bank’s amounts are in ${mark}, a currency that I do not handle.`);
  context.record.amend(inCurrency(context.request, context.page.knowledge.currency(state)));
  await settleValues(context);
}

/** An errand announces itself by its plan, a look-up by its answer, and a payment of a sitting by its receipt. */
export function announce({ parts, record, workflow }: TaskContext): void {
  if (workflow.change && workflow.type !== 'ERRAND' && !parts.payments.hasLine(record.id))
    parts.chat.say(record.task, { text: t`On it: ${record.task.title}. I will ask you before anything is final.` });
}
