// Looks at the bank before a month's plan is queued. It fills in no amount and sends nothing.
import { kindNamed, kindsOf } from '../../../shared/banks/billers.ts';
import { t } from '../../../shared/language.ts';
import type { MonthItem, Way } from '../../../shared/plan/month.ts';
import { leadingName, nameWords, numbersIn, sameParty, withoutBalance } from '../../../shared/text/names.ts';
import { matchChoice, type Match } from '../../bank/find/choices.ts';
import { NoSuchPage } from '../../bank/find/navigation.ts';
import type { PageMeaning } from '../../bank/find/vocabulary.ts';
import type { ListedAccount } from '../../bank/read/listings.ts';
import { takeSnapshot } from '../../bank/read/records/records.ts';
import type { TaskContext } from '../runner/context.ts';
import { FormContext } from '../runner/form-context.ts';
import { Impossible } from '../runner/interruptions.ts';
import { sit } from '../sitting/sitting.ts';
import { readBalances } from '../steps/reporting/balances.ts';
import { menuFor } from '../steps/choosing/menu.ts';
import { reachKnownForm, switchTo } from '../steps/reaching/reach.ts';

const MAX_NEAR = 3;
const NOT_CASH = /\b(card|loan|fixed|recurring|term|fd|rd|ppf|nps|gold|demat)\b/i;
const EVERYDAY = /\b(salary|current|checking)\b/i;
const SAVINGS = /\bsavings?\b/i;

type Debt = NonNullable<MonthItem['debt']>;
interface Listed {
  label: string;
}

/** Undefined if the bank has no such form. */
async function openForm(context: TaskContext, meaning: PageMeaning): Promise<FormContext | undefined> {
  await context.parts.bank.clear(context.page);
  try {
    return new FormContext(context, await reachKnownForm(context, meaning));
  } catch (error) {
    if (error instanceof NoSuchPage) return undefined;
    throw error;
  }
}

async function payeesFor(context: FormContext, said: string): Promise<Listed[]> {
  const { picks, categories } = await menuFor(context, 'payee', said);
  return categories ? [] : picks.map(({ label }) => ({ label: withoutBalance(label) }));
}

/** A statement's name for a card is seldom the bank's, but its number is. A form may list the card without that. */
async function findCard(context: FormContext, said: string, cards: Listed[]): Promise<Match<Listed>> {
  const [number] = numbersIn(said);
  const own = number === undefined ? undefined : matchChoice(number, cards);
  const name = own?.kind === 'one' ? leadingName(own.choice.label) : undefined;
  const listed = await payeesFor(context, name ?? said);
  const unnumbered = listed.filter(({ label }) => numbersIn(label).length === 0);
  const sure = [
    matchChoice(said, listed),
    number === undefined ? undefined : matchChoice(number, listed),
    name === undefined ? undefined : matchChoice(name, unnumbered),
  ].find((found) => found?.kind === 'one');
  return sure ?? { kind: 'unsure', choices: listed.filter(({ label }) => kindsOf(label).includes('card')) };
}

async function findLoan(context: FormContext, said: string): Promise<Match<Listed>> {
  const found = matchChoice(said, await payeesFor(context, said));
  if (found.kind !== 'one' || kindNamed(said) === undefined) return found;
  // "Mortgage" finds any loan, and the one at this bank may well be another.
  const named = nameWords(said).join() === nameWords(leadingName(found.choice.label)).join();
  return named ? found : { kind: 'unsure', choices: [found.choice] };
}

async function wayToDebt(context: TaskContext, debt: Debt, cards: Listed[]): Promise<Way> {
  const forms =
    debt.kind === 'card'
      ? ([['cardPay', 'CARD_PAY']] as const)
      : ([
          ['billPay', 'BILL_PAY'],
          ['transfer', 'TRANSFER'],
        ] as const);
  const said = debt.payee ?? debt.name;
  const near: string[] = [];
  for (const [form, type] of forms) {
    const opened = await openForm(context, form);
    if (!opened) continue;
    if (form === 'transfer') await switchTo(context, 'otherPerson');
    const found = await (debt.kind === 'card' ? findCard(opened, said, cards) : findLoan(opened, said));
    if (found.kind === 'one') return { type, payee: found.choice.label };
    if (found.kind === 'unsure') near.push(...found.choices.map(({ label }) => `“${label}”`));
  }
  return { lacks: 'payee', near: near.slice(0, MAX_NEAR) };
}

async function wayToSavings(context: TaskContext, others: ListedAccount[]): Promise<Way> {
  const [savings, rival] = others.filter(({ name }) => SAVINGS.test(name));
  const opened = savings && !rival ? await openForm(context, 'transfer') : undefined;
  if (!savings || !opened) return { lacks: 'savings', near: [] };
  await switchTo(context, 'ownAccount');
  const [listed, twin] = (await payeesFor(opened, savings.name)).filter(({ label }) => sameParty(label, savings.name));
  return listed && !twin ? { type: 'TRANSFER', payee: listed.label } : { lacks: 'savings', near: [] };
}

async function wayTo(
  context: TaskContext,
  { kind, debt }: MonthItem,
  others: ListedAccount[],
  cards: Listed[],
): Promise<Way> {
  if (debt) return wayToDebt(context, debt, cards);
  if (kind === 'savings') return wayToSavings(context, others);
  return (await openForm(context, 'gold')) ? { type: 'GOLD_BUY' } : { lacks: 'gold', near: [] };
}

export async function surveyForPlan(context: TaskContext): Promise<void> {
  const { parts, page, record, request } = context;
  const items = await parts.planKeeper.outstanding(request);
  const { accounts: listed } = await readBalances(context);
  const accounts = listed.filter(
    ({ name, kind, balance }) => balance.currency === 'INR' && kind === 'cash' && !NOT_CASH.test(name),
  );
  const payer = accounts.find(({ name }) => EVERYDAY.test(name)) ?? accounts[0];
  if (!payer) throw new Impossible(t`The plan is in rupees, and I found no account in rupees at this bank.`);

  const others = accounts.filter((account) => account !== payer);
  const cards = listed.filter(({ kind }) => kind === 'card').map(({ name }) => ({ label: name }));
  const ways: Record<string, Way> = {};
  for (const item of items) ways[item.key] = await wayTo(context, item, others, cards);
  const source = others.length > 0 ? payer.name : undefined;
  await parts.planKeeper.conclude(
    { payer, source, ways, move: request.move },
    {
      say(sayings) {
        for (const saying of sayings) parts.chat.say(record.task, saying);
      },
      async sit(payments) {
        await parts.bank.clear(page);
        const before = payments.length > 1 ? await takeSnapshot(page, 'debit', { type: 'PLAN', source }) : undefined;
        return sit(context, payments, { before, bills: [] });
      },
      queue(outcome, payments) {
        record.move('COMPLETED', { outcome });
        parts.further(record.task, payments);
      },
    },
    page.signal,
  );
}
