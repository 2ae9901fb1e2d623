// Looks at the bank before a month's plan is queued. It fills in no amount and sends nothing.
import { kindNamed } from '../../../shared/billers.ts';
import { t } from '../../../shared/language.ts';
import type { MonthItem, Way } from '../../../shared/plan/month.ts';
import { matchChoice, type Match } from '../../browser/meaning/choices.ts';
import type { Account } from '../../browser/meaning/listings.ts';
import { leadingName, nameWords, numbersIn, sameParty } from '../../browser/meaning/names.ts';
import { PAGE_NAMES, type PageMeaning } from '../../browser/meaning/vocabulary.ts';
import { NoSuchPage } from '../../browser/navigation.ts';
import { Impossible } from '../interruptions.ts';
import { visitAccounts } from '../proof/snapshots.ts';
import { menuFor } from '../steps/menu.ts';
import { reachKnownForm, switchTo } from '../steps/reach.ts';
import type { Walk } from '../walk.ts';
import { withoutBalance } from '../wording.ts';

const MAX_NEAR = 3;
const NOT_CASH = /\b(card|loan|fixed|recurring|term|fd|rd|ppf|nps|gold|demat)\b/i;
const EVERYDAY = /\b(salary|current|checking)\b/i;
const SAVINGS = /\bsavings?\b/i;

type Debt = NonNullable<MonthItem['debt']>;
interface Listed {
  label: string;
}

/** Answers with whether the bank has that form. */
async function opens(walk: Walk, meaning: PageMeaning): Promise<boolean> {
  await walk.parts.bank.clear(walk.page, 'gently');
  try {
    await reachKnownForm(walk, meaning);
    return true;
  } catch (error) {
    if (error instanceof NoSuchPage) return false;
    throw error;
  }
}

async function payeesFor(walk: Walk, said: string): Promise<Listed[]> {
  const { picks, categories } = await menuFor(walk, 'payee', said);
  return categories ? [] : picks.map(({ label }) => ({ label: withoutBalance(label) }));
}

function matchDebt({ kind, name, payee: said = name }: Debt, listed: Listed[]): Match<Listed> {
  const found = matchChoice(said, listed);
  // A statement's name for a card is seldom the bank's, but its number is.
  const [number] = numbersIn(said);
  if (found.kind !== 'one') {
    const numbered = number === undefined ? found : matchChoice(number, listed);
    return kind === 'card' && numbered.kind === 'one' ? numbered : found;
  }
  // "Mortgage" finds any loan, and the one at this bank may well be another.
  const byKindAlone =
    kind !== 'card' &&
    kindNamed(said) !== undefined &&
    nameWords(said).join() !== nameWords(leadingName(found.choice.label)).join();
  return byKindAlone ? { kind: 'unsure', choices: [found.choice] } : found;
}

async function wayToDebt(walk: Walk, debt: Debt): Promise<Way> {
  const forms =
    debt.kind === 'card'
      ? ([['cardPay', 'CARD_PAY']] as const)
      : ([
          ['billPay', 'BILL_PAY'],
          ['transfer', 'TRANSFER'],
        ] as const);
  const near: string[] = [];
  for (const [form, type] of forms) {
    if (!(await opens(walk, form))) continue;
    if (form === 'transfer') await switchTo(walk, 'otherPerson');
    const found = matchDebt(debt, await payeesFor(walk, debt.payee ?? debt.name));
    if (found.kind === 'one') return { type, payee: found.choice.label };
    if (found.kind === 'unsure') near.push(...found.choices.map(({ label }) => `“${label}”`));
  }
  return { lacks: 'payee', near: near.slice(0, MAX_NEAR) };
}

async function wayToSavings(walk: Walk, others: Account[]): Promise<Way> {
  const [savings, rival] = others.filter(({ name }) => SAVINGS.test(name));
  if (!savings || rival || !(await opens(walk, 'transfer'))) return { lacks: 'savings', near: [] };
  await switchTo(walk, 'ownAccount');
  const [listed, twin] = (await payeesFor(walk, savings.name)).filter(({ label }) => sameParty(label, savings.name));
  return listed && !twin ? { type: 'TRANSFER', payee: listed.label } : { lacks: 'savings', near: [] };
}

async function wayTo(walk: Walk, { kind, debt }: MonthItem, others: Account[]): Promise<Way> {
  if (debt) return wayToDebt(walk, debt);
  if (kind === 'savings') return wayToSavings(walk, others);
  return (await opens(walk, 'gold')) ? { type: 'GOLD_BUY' } : { lacks: 'gold', near: [] };
}

export async function surveyForPlan(walk: Walk): Promise<void> {
  const { parts, page, record } = walk;
  const items = await parts.planKeeper.outstanding();
  const { accounts: listed, method } = await visitAccounts(page);
  walk.did(`Read ${PAGE_NAMES.accounts}`, method);
  const accounts = listed.filter(({ name, balance }) => balance.currency === 'INR' && !NOT_CASH.test(name));
  const payer = accounts.find(({ name }) => EVERYDAY.test(name)) ?? accounts[0];
  if (!payer) throw new Impossible(t`The plan is in rupees, and I found no account in rupees at this bank.`);

  const others = accounts.filter((account) => account !== payer);
  const ways: Record<string, Way> = {};
  for (const item of items) ways[item.key] = await wayTo(walk, item, others);
  await parts.planKeeper.conclude(
    { payer, source: others.length > 0 ? payer.name : undefined, ways },
    (sayings, requests) => {
      record.together(() => {
        record.move('COMPLETED', { outcome: sayings[0]?.text ?? '' });
        for (const saying of sayings) parts.chat.say(record.task, saying);
      });
      return parts.further(record.task, requests);
    },
    page.signal,
  );
}
