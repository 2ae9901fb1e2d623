import { t } from '../../../shared/language.ts';
import { formatMoney, GRAM_PLACES, money, plainDecimal, type Money } from '../../../shared/money.ts';
import type { Amount } from '../../../shared/requests.ts';
import { readFacts, type Facts } from '../../bank/read/facts.ts';
import { sumOf } from '../../bank/read/figures-in-text.ts';
import { readBills } from '../../bank/read/listings.ts';
import { mentions } from '../../../shared/text/names.ts';
import type { PageState } from '../../bank/page/page-state.ts';
import type { Question } from '../chat.ts';
import { Impossible } from '../interruptions.ts';
import { amountProblem, overLimit } from '../limits.ts';
import { questionFor } from '../planning.ts';
import type { Walk } from '../walk.ts';
import { fill } from './fill.ts';
import { listedDues } from './listed-dues.ts';
import { fixedSum } from './onward.ts';
import { paidBefore } from './paid-before.ts';
import { switchTo } from './reach.ts';

/** What the page says is owed on the chosen bill: beside the form, or in a list of all bills. */
function owed(walk: Walk, state: PageState): Facts {
  const currency = walk.page.knowledge.currency(state);
  const facts = readFacts(state, currency);
  const { payee = '', consumer = '' } = walk.form.figures;
  const [bill, twin] =
    readBills(state, currency)?.filter(
      ({ biller }) => mentions(biller, payee) && (biller.includes(consumer) || !/\d{4}/.test(biller)),
    ) ?? [];
  if (facts.due) return facts;
  if (bill && !twin) return { ...facts, due: bill.amount, minimum: bill.minimum };
  return facts.minimum && walk.request.amount?.kind === 'minimum' ? facts : { ...facts, ...listedDues(walk) };
}

/** Offers the bank's own figures, and assumes none of them. */
function howMuch(walk: Walk, { due, minimum }: Facts, problem: string | undefined): Question {
  const question = questionFor('amount', walk.request, problem);
  const offer = (label: string, sum: Money | undefined, amount: Amount): Question['choices'] =>
    sum && sum.minor > 0 ? [{ label, detail: formatMoney(sum), change: { amount } }] : [];
  const { amount: asked } = walk.request;
  const currency = walk.page.knowledge.currency();
  // The same figure in this bank's own currency is one press away.
  const local =
    asked?.kind === 'exact' && (asked.currency ?? currency) !== currency
      ? offer(t`That figure`, money(asked.minor, currency), { ...asked, currency })
      : [];
  const offers = [
    local,
    offer(minimum ? t`Total due` : t`Amount due`, due, { kind: 'due' }),
    offer(t`Minimum due`, minimum, { kind: 'minimum' }),
  ].flatMap((choice) => choice ?? []);
  return {
    ...question,
    choices: offers.length > 0 ? [...offers, { label: t`Another amount`, change: { amount: undefined } }] : [],
  };
}

/** The sum to enter, or a sentence that says why there is none. */
function sumFor(walk: Walk, amount: Exclude<Amount, { kind: 'grams' | 'as-before' }>, facts: Facts): Money | string {
  const currency = walk.page.knowledge.currency();
  if (amount.kind === 'exact') {
    const foreign = amount.currency !== undefined && amount.currency !== currency;
    return foreign
      ? t`This bank’s amounts are in ${currency}, and I do not convert.`
      : (amountProblem(walk, amount) ?? money(amount.minor, currency));
  }
  const sum = amount.kind === 'due' ? facts.due : facts.minimum;
  if (!sum) {
    return amount.kind === 'due'
      ? t`The bank’s page does not show the amount due.`
      : t`The bank’s page does not show the minimum due.`;
  }
  return sum.minor === 0 ? t`The bank shows nothing due.` : (overLimit(walk, sum) ?? sum);
}

async function enterWeight(walk: Walk, grams: number): Promise<string | undefined> {
  const switched = await switchTo(walk, 'byWeight');
  const state = await walk.page.look();
  if (!switched && !walk.control(state, 'grams')) return t`This bank takes gold orders by amount, not by weight.`;
  const { rate } = readFacts(state, walk.page.knowledge.currency());
  const problem = rate && overLimit(walk, money(Math.round((rate.minor * grams) / 10 ** GRAM_PLACES), rate.currency));
  if (problem) return t`At today’s rate, ${problem}`;
  walk.form.grams = grams;
  await fill(walk, 'grams', plainDecimal(grams, GRAM_PLACES));
  return undefined;
}

async function enterSum(walk: Walk, sum: Money, fixed: boolean): Promise<void> {
  if (walk.form.page === 'gold') await switchTo(walk, 'byMoney');
  if (walk.form.page === 'gold' && !walk.control(await walk.page.look(), 'amount')) {
    throw new Impossible(t`This bank takes gold orders by weight. Ask again in grams.`);
  }
  walk.form.amount = sum;
  const { amount } = walk.request;
  if (amount?.kind === 'exact' && amount.currency !== sum.currency)
    walk.record.amend({ amount: { ...amount, currency: sum.currency } });
  if (!fixed) await fill(walk, 'amount', plainDecimal(sum.minor, 2));
}

async function takeEarlierSum(walk: Walk, when: 'last-month' | 'last-time'): Promise<void> {
  const found = paidBefore(walk, when);
  if ('problem' in found) {
    await walk.ask({ ...questionFor('amount', walk.request, found.problem), choices: found.choices ?? [] });
    return;
  }
  walk.record.amend({ amount: { kind: 'exact', ...found } });
  walk.parts.chat.say(walk.record.task, { text: t`That payment was ${formatMoney(found)}, so I will use the same.` });
}

/** The amount goes in last: from then on the page could pay. */
export async function enterAmount(walk: Walk): Promise<void> {
  for (let offered = false; ;) {
    const state = await walk.page.look();
    const field = walk.control(state, 'amount')?.element;
    const fixed = field?.disabled
      ? sumOf(field.value, walk.page.knowledge.currency())
      : walk.form.page === 'gold'
        ? undefined
        : fixedSum(walk, state);
    const facts = fixed ? { due: fixed } : owed(walk, state);
    const { amount } = walk.request;
    if (amount?.kind === 'as-before') {
      await takeEarlierSum(walk, amount.when);
      continue;
    }
    let problem: string | undefined;
    if (amount?.kind === 'grams') {
      problem = amountProblem(walk, amount) ?? (await enterWeight(walk, amount.tenThousandths));
      if (!problem) return;
    } else if (amount) {
      const sum = sumFor(walk, amount, facts);
      if (typeof sum === 'string') problem = sum;
      else if (fixed && fixed.minor !== sum.minor)
        problem = t`This bank takes only the whole bill, ${formatMoney(fixed)}.`;
      else return enterSum(walk, sum, fixed !== undefined);
    }
    // After "Another amount", the same buttons again would be no help.
    await walk.ask(howMuch(walk, offered && !amount ? {} : facts, problem));
    offered = true;
  }
}
