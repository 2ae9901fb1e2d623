import { t } from '../../../../shared/language.ts';
import { formatMoney, GRAM_PLACES, money, plainDecimal, type Money } from '../../../../shared/money.ts';
import type { Amount } from '../../../../shared/tasks/requests.ts';
import { mentions } from '../../../../shared/text/names.ts';
import { addDays, localDate, monthAfter } from '../../../../shared/dates.ts';
import { valueHeld } from '../../../bank/find/boxes.ts';
import type { PageState } from '../../../bank/page/page-state.ts';
import { readFacts, type Facts } from '../../../bank/read/text/facts.ts';
import { sumOf } from '../../../bank/read/text/figures-in-text.ts';
import { readBills } from '../../../bank/read/listings.ts';
import type { SlotQuestion } from '../../chat.ts';
import { FormContext } from '../../runner/form-context.ts';
import { Impossible } from '../../runner/interruptions.ts';
import { amountProblem, overLimit } from '../../paying/limits.ts';
import { questionFor } from '../../runner/missing-values.ts';
import { startOver, type StartOver } from '../../runner/step-result.ts';
import { dayText, withNickname } from '../../wording.ts';
import { pastPayments, type Past } from '../../paying/warnings.ts';
import { earlierAttempts } from '../../queue/task-record.ts';
import { listedBill, listedDues } from '../bills/listed-bill.ts';
import { fill } from './fill.ts';
import { fixedSum } from './onward.ts';
import { payOnly } from './presets.ts';
import { switchTo } from '../reaching/reach.ts';

const MAX_OFFERED = 4;
/** Far enough for a yearly premium. */
const LOOKED_BACK_DAYS = 400;

type When = (Amount & { kind: 'as-before' })['when'];

/** Of payments that are listed newest first, those that the words could mean. */
function paymentsMeant(past: Past[], when: When, now: Date): Past[] {
  const month = monthAfter(localDate(now), -1);
  return past.filter(({ date }) => (when === 'last-month' ? date?.startsWith(month) : date === past[0]?.date));
}

function distinct(past: Past[]): Past[] {
  return past.filter(({ amount }, at) => past.findIndex((other) => other.amount.minor === amount.minor) === at);
}

/**
 * The earlier payment that the user means, if the journal, the history and the books give one figure. Otherwise, the
 * figures to offer.
 */
async function paidBefore(
  context: FormContext,
  when: When,
): Promise<Money | { problem: string; choices: SlotQuestion['choices'] }> {
  const earlier = earlierAttempts(context.parts.store, context.record.task);
  const since = addDays(localDate(new Date()), -LOOKED_BACK_DAYS);
  const booked = await context.parts.bookkeeper.rowsSince(context.record.task.mode, since);
  const records = { at: Date.now(), rows: [...(context.before?.rows ?? []), ...booked] };
  const past = pastPayments(context.attemptAt(context.form.figures, records), earlier)
    .filter(({ source }) => source !== 'unconfirmed')
    .toSorted((a, b) => (b.date ?? '').localeCompare(a.date ?? ''));
  const meant = distinct(paymentsMeant(past, when, new Date()));
  if (meant[0] && meant.length === 1) return meant[0].amount;
  const none = when === 'last-month' ? t`I found no such payment last month.` : t`I found no earlier payment.`;
  return {
    problem: meant.length > 1 ? t`There was more than one such payment.` : none,
    choices: (meant.length > 1 ? meant : distinct(past)).slice(0, MAX_OFFERED).map(({ amount, date }) => ({
      label: formatMoney(amount),
      detail: date && dayText(date),
      change: { amount: { kind: 'exact', ...amount } },
    })),
  };
}

/**
 * What the page says is owed on the chosen bill: beside the form, or in a list of all bills. Undefined if that list
 * must be read first.
 */
export function amountsDueOn(context: FormContext, state: PageState): Facts | undefined {
  const currency = context.page.knowledge.currency(state);
  const facts = readFacts(state, currency);
  const { payee = '', consumer = '' } = context.form.figures;
  const [bill, twin] =
    readBills(state, currency)?.filter(
      ({ biller }) => mentions(biller, payee) && (biller.includes(consumer) || !/\d{4}/.test(biller)),
    ) ?? [];
  if (facts.due) return facts;
  if (bill && !twin) return { ...facts, due: bill.amount, minimum: bill.minimum };
  if (facts.minimum && context.request.amount?.kind === 'minimum') return facts;
  const listed = listedDues(context);
  return listed && { ...facts, ...listed };
}

/** Asks for the amount. The bank's figures are offered as buttons, and none is chosen for the user. */
function howMuch(context: FormContext, { due, minimum }: Facts, problem: string | undefined): SlotQuestion {
  const question = questionFor('amount', context.request, problem);
  const offer = (label: string, sum: Money | undefined, amount: Amount): SlotQuestion['choices'] =>
    sum && sum.minor > 0 ? [{ label, detail: formatMoney(sum), change: { amount } }] : [];
  const { amount: asked } = context.request;
  const currency = context.page.knowledge.currency();
  // Offer the same figure in this bank's currency as a button.
  const local =
    asked?.kind === 'exact' && (asked.currency ?? currency) !== currency
      ? offer(t`That figure`, money(asked.minor, currency), { ...asked, currency })
      : [];
  const offers = [
    local,
    offer(minimum ? t`Total due` : t`Amount due`, due, { kind: 'due' }),
    offer(t`Minimum due`, minimum, { kind: 'minimum' }),
  ].flatMap((choice) => choice ?? []);
  const { payee: biller, nickname } = context.form.figures;
  const payee = biller && withNickname(biller, nickname);
  const date = listedBill(context)?.due;
  const isOne = !problem && !minimum && offers.length === 1 && due !== undefined && payee !== undefined;
  const bill =
    isOne &&
    (date
      ? t`${payee} has ${formatMoney(due)} due on ${dayText(date)}. Shall I pay that?`
      : t`${payee} has ${formatMoney(due)} due. Shall I pay that?`);
  return {
    ...question,
    ...(bill && { text: bill, offers: true }),
    choices: offers.length > 0 ? [...offers, { label: t`Another amount`, change: { amount: undefined } }] : [],
  };
}

/** The sum to enter, or a sentence that says why there is none. */
function sumFor(
  context: FormContext,
  amount: Exclude<Amount, { kind: 'grams' | 'as-before' }>,
  facts: Facts,
): Money | string {
  const currency = context.page.knowledge.currency();
  if (amount.kind === 'exact') {
    const foreign = amount.currency !== undefined && amount.currency !== currency;
    return foreign
      ? t`This bank’s amounts are in ${currency}, and I do not convert.`
      : (amountProblem(context, amount) ?? money(amount.minor, currency));
  }
  const sum = amount.kind === 'due' ? facts.due : facts.minimum;
  if (!sum) {
    return amount.kind === 'due'
      ? t`The bank’s page does not show the amount due.`
      : t`The bank’s page does not show the minimum due.`;
  }
  return sum.minor === 0 ? t`The bank shows nothing due.` : (overLimit(context, sum) ?? sum);
}

async function enterWeight(context: FormContext, grams: number): Promise<string | undefined> {
  const switched = await switchTo(context, 'byWeight');
  const state = await context.page.look();
  if (!switched && !context.control(state, 'grams')) return t`This bank takes gold orders by amount, not by weight.`;
  const { rate } = readFacts(state, context.page.knowledge.currency());
  const problem =
    rate && overLimit(context, money(Math.round((rate.minor * grams) / 10 ** GRAM_PLACES), rate.currency));
  if (problem) return t`At today’s rate, ${problem}`;
  context.form.grams = grams;
  await fill(context, 'grams', plainDecimal(grams, GRAM_PLACES));
  return undefined;
}

async function enterSum(context: FormContext, sum: Money, fixed: boolean): Promise<void> {
  if (context.form.page === 'gold') await switchTo(context, 'byMoney');
  if (context.form.page === 'gold' && !context.control(await context.page.look(), 'amount')) {
    throw new Impossible(t`This bank takes gold orders by weight. Ask again in grams.`);
  }
  await payOnly(context, sum);
  context.form.amount = sum;
  const { amount } = context.request;
  if (amount?.kind === 'exact' && amount.currency !== sum.currency)
    context.record.amend({ amount: { ...amount, currency: sum.currency } });
  if (!fixed) await fill(context, 'amount', plainDecimal(sum.minor, 2));
}

async function takeEarlierSum(context: FormContext, when: 'last-month' | 'last-time'): Promise<void> {
  const found = await paidBefore(context, when);
  if ('problem' in found) {
    await context.ask({ ...questionFor('amount', context.request, found.problem), choices: found.choices ?? [] });
    return;
  }
  context.record.amend({ amount: { kind: 'exact', ...found } });
  context.parts.chat.say(context.record.task, {
    text: t`That payment was ${formatMoney(found)}, so I will use the same.`,
  });
}

/** Enters the amount, asking for it if need be. It goes in last, because from then on the page could pay. */
export async function enterAmount(context: FormContext): Promise<StartOver | undefined> {
  for (let offered = false; ;) {
    const state = await context.page.look();
    const field = context.control(state, 'amount')?.element;
    const [symbol] = /(?![₹$€£])\p{Sc}/u.exec(`${field?.label ?? ''} ${field?.attributes.placeholder ?? ''}`) ?? [];
    if (symbol) throw new Impossible(t`This form takes its amount in ${symbol}, a currency that I do not handle.`);
    const fixed = field?.disabled
      ? sumOf(valueHeld(field, state), context.page.knowledge.currency())
      : context.form.page === 'gold'
        ? undefined
        : fixedSum(context, state);
    const facts = fixed ? { due: fixed } : amountsDueOn(context, state);
    if (!facts)
      return startOver('the form does not show what is due, so I will read the bank’s list of bills', {
        readsBills: true,
      });
    context.form.due = facts.due;
    const { amount } = context.request;
    if (amount?.kind === 'as-before') {
      await takeEarlierSum(context, amount.when);
      continue;
    }
    let problem: string | undefined;
    if (amount?.kind === 'grams') {
      problem = amountProblem(context, amount) ?? (await enterWeight(context, amount.tenThousandths));
      if (!problem) return undefined;
    } else if (amount) {
      const sum = sumFor(context, amount, facts);
      if (typeof sum === 'string') problem = sum;
      else if (fixed && fixed.minor !== sum.minor)
        problem = t`This bank takes only the whole bill, ${formatMoney(fixed)}.`;
      else {
        await enterSum(context, sum, fixed !== undefined);
        return undefined;
      }
    }
    // After "Another amount", the same buttons again would be no help.
    await context.ask(howMuch(context, offered && !amount ? {} : facts, problem));
    offered = true;
  }
}
