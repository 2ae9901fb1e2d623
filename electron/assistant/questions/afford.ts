// Whether something is affordable: by the plan where these books have one, and otherwise by an estimate from the books.
import { tableOf, type Suggestion } from '../../../shared/app/conversation.ts';
import { addDays } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { tierOf } from '../../../shared/plan/rules.ts';
import { isDesigned } from '../../../shared/plan/state.ts';
import { phrase } from '../../../shared/text.ts';
import { isDebt } from '../../../shared/books/worth.ts';
import { Worth } from '../../books/worth/net-worth.ts';
import { daysText } from '../../tasks/wording.ts';
import { ownPlanButton } from '../plan/talk/reply.ts';
import { whatIf } from '../plan/talk/what-if.ts';
import type { Finding, Inquiry } from './inquiry.ts';
import { BUFFER_MONTHS, meansOf, noWholeMonth, unknownText } from './savings.ts';
import { Tally } from './tally.ts';
import { listText, roundText } from './wording.ts';

/** A card that was charged interest in the last so many days of its statements is taken to carry a debt. */
const REVOLVING_DAYS = 62;

/** The names of the cards that revolve, and of the loans at a costly rate. */
async function costlyDebts(inquiry: Inquiry): Promise<string[]> {
  const { store, books, mode, today, accounts, rows, query } = inquiry;
  const interest = await Tally.of({ ...inquiry, named: [], query: { ...query, measure: 'interest-paid' } });
  const cards = accounts.filter(({ id, kind, balance }) => {
    const to = rows.find(({ accountId }) => accountId === id)?.date;
    if (kind !== 'card' || to === undefined || (balance && balance.minor >= 0)) return false;
    return interest.in({ from: addDays(to, -REVOLVING_DAYS), to }).some(({ row }) => row.accountId === id);
  });
  const { items } = await new Worth(store, books).on(mode, today);
  const loans = items.filter(
    ({ kind, valueMinor, ratePercent = 0 }) => isDebt(kind) && valueMinor !== 0 && tierOf(ratePercent) === 'costly',
  );
  return [...new Set([...cards, ...loans].map(({ name }) => name))];
}

/** `PlanTalk` normally answers these. This handles one that came with another request, or that a model read. */
function byPlan({ query: { amountMinor, per }, planner, today }: Inquiry): Finding {
  const {
    text,
    details = [],
    effects = [],
    note,
  } = whatIf({ kind: per ? 'expense' : 'purchase', amountMinor }, planner, today);
  const rows = effects.map(({ name, now, then }) => [name, now, then]);
  return { text: phrase(text, ...details, note), table: tableOf([t`The plan`, t`As it is`, t`In that case`], rows, 1) };
}

function planButton({ planner, mode }: Inquiry): Suggestion {
  if (planner.mode !== mode && mode === 'real') return ownPlanButton();
  return planner.current && !planner.current.state.sample
    ? { label: t`Continue my plan`, says: 'Continue my plan' }
    : { label: t`Make my plan`, says: 'Make me a financial plan' };
}

export async function afford(inquiry: Inquiry): Promise<Finding> {
  const { query, planner, mode } = inquiry;
  const { amountMinor: price, per } = query;
  if (planner.mode === mode && planner.current && isDesigned(planner.current.state)) return byPlan(inquiry);
  const offer = t`A plan would show what it does to each of your goals.`;
  const suggestions = [planButton(inquiry)];
  const means = await meansOf(inquiry);
  if (!means) return { ...noWholeMonth(), text: phrase(noWholeMonth().text, offer), suggestions };
  const costly = await costlyDebts(inquiry);
  const round = (minor: number): string => roundText(inquiry, minor);
  const [left, buffer] = [means.income - means.spent, BUFFER_MONTHS * means.spent];
  const [free, spare] = [left - Math.max(0, means.invested), means.ready + means.deposits - buffer];
  const verdict = (): string => {
    if (price === undefined)
      return t`Tell me the price, as in “12 lakh” or “25,000 a month”. This is what you have to go on.`;
    if (costly.length > 0)
      return t`Not yet: you are paying costly interest on ${listText(costly)}. Clear that before you take on ${round(price)}.`;
    if (per === 'month') {
      if (price <= free)
        return t`Yes: ${round(price)} a month fits in the ${round(free)} that an average month leaves after spending and investing.`;
      return price <= left
        ? t`Only by investing less: ${round(price)} a month is more than the ${round(Math.max(0, free))} that an average month leaves after spending and investing.`
        : t`No: ${round(price)} a month is more than the ${round(Math.max(0, left))} that an average month leaves after spending.`;
    }
    if (price <= spare)
      return t`Yes: after ${round(price)} you would still have ${BUFFER_MONTHS} months of spending put by, and ${round(spare - price)} more.`;
    const short = price - spare;
    return phrase(
      t`Not from savings today: paying ${round(price)} and keeping ${BUFFER_MONTHS} months of spending put by takes ${round(short)} more than you have.`,
      free > 0 &&
        t`At ${round(free)} a month, which is what is left after spending and investing, that is ${Math.ceil(short / free)} months away.`,
      left > 0 && left > free && t`With investing paused it is ${Math.ceil(short / left)} months.`,
    );
  };
  const rows: [string, number][] = [
    [t`In bank accounts, less card dues`, means.ready],
    [t`In deposits`, means.deposits],
    [t`${BUFFER_MONTHS} months of spending`, buffer],
    [t`Income in an average month`, means.income],
    [t`Spending in an average month`, means.spent],
    [t`Invested in an average month`, means.invested],
  ];
  return {
    text: phrase(
      verdict(),
      t`The averages are of ${daysText(means.days)}. I have not counted a new loan, running costs or selling investments.`,
      unknownText(means),
      offer,
    ),
    table: tableOf(
      [t`What`, t`Amount`],
      rows.filter(([, minor]) => minor !== 0).map(([name, minor]) => [name, round(minor)]),
    ),
    suggestions,
  };
}
