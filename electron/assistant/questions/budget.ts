// Checking the budget, and setting one category's limit.
import type { CategoryInfo } from '../../../shared/books/books.ts';
import { MAX_BUDGET_MINOR, type BudgetLine, type MonthBudget } from '../../../shared/books/budget.ts';
import { tableOf, type Suggestion } from '../../../shared/app/conversation.ts';
import { categoryInfoText } from '../../../shared/books/category-words.ts';
import { monthAfter } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { plainDecimal } from '../../../shared/money.ts';
import { phrase } from '../../../shared/text.ts';
import { Budget } from '../../books/budget/budget.ts';
import { daysText } from '../../tasks/wording.ts';
import { monthDays, monthsOf } from './days.ts';
import type { Finding, Inquiry } from './inquiry.ts';
import { noWholeMonth } from './savings.ts';
import { dateText, listText, moneyButton, sumText } from './wording.ts';

const MAX_LINES = 12;

/** The categories that were named. `isExact` is false for a merchant, a group or a part of one, which has no limit of its own. */
function categoriesNamed({ named, subjects, snapshot, rows }: Inquiry): {
  categories: CategoryInfo[];
  isExact: boolean;
} {
  const terms = named.flatMap((subject) => subject.terms);
  const ids = named.flatMap((subject) => {
    const own = subject.terms.flatMap((term) => subjects.categoriesOf(term));
    return own.length > 0 ? own : rows.filter(subject.test).map(({ category }) => category);
  });
  const categories = [...new Set(ids)]
    .map((id) => snapshot.categoryOf(id))
    .filter(({ bucket }) => bucket !== 'income' && bucket !== 'transfer');
  return { categories, isExact: terms.every(({ kind }) => kind === 'category') };
}

function setButton(inquiry: Inquiry, category: CategoryInfo, minor: number, month?: string): Suggestion {
  const when =
    month === undefined
      ? ''
      : ` for ${new Date(month).toLocaleString('en', { month: 'long', year: 'numeric', timeZone: 'UTC' })}`;
  return minor === 0
    ? {
        label: t`Remove the limit for ${categoryInfoText(category)}`,
        says: `Remove the budget for ${category.name}${when}`,
      }
    : {
        label: t`Set ${categoryInfoText(category)} to ${sumText(inquiry, minor)}`,
        says: `Set the budget for ${category.name} to ₹${plainDecimal(minor, 2).replace(/\.00$/, '')}${when}`,
      };
}

function lineText(inquiry: Inquiry, line: BudgetLine): string {
  const [name, spent] = [categoryInfoText(line), sumText(inquiry, line.spentMinor)];
  if (line.leftMinor === null) return t`${name} has no limit, and has had ${spent}.`;
  const limit = sumText(inquiry, line.spentMinor + line.leftMinor);
  return phrase(
    line.leftMinor < 0
      ? t`${name}: ${spent} of ${limit}, so ${sumText(inquiry, -line.leftMinor)} over.`
      : t`${name}: ${spent} of ${limit}, so ${sumText(inquiry, line.leftMinor)} is left.`,
    line.pace === 'ahead' && t`At this pace it will go over.`,
    line.yearlyBillsMinor > 0 && t`Yearly bills of ${sumText(inquiry, line.yearlyBillsMinor)} are counted apart.`,
  );
}

function coverText({ month, knownUntil, whole }: MonthBudget): string | false {
  if (whole) return false;
  return knownUntil
    ? t`Your statements end on ${dateText(knownUntil)}.`
    : t`Your books have no transactions yet for ${daysText(monthDays(month))}.`;
}

export async function checkBudget(inquiry: Inquiry): Promise<Finding> {
  const { store, books, mode, query, today } = inquiry;
  const budget = new Budget(store, books);
  const asked = query.period ? monthsOf(query.period) : [today.slice(0, 7)];
  const month = asked.findLast((each) => each <= today) ?? asked[0] ?? '';
  const state = await budget.month(mode, month);
  const { categories } = categoriesNamed(inquiry);
  const limited = state.lines.filter(({ limitMinor }) => limitMinor !== null);
  const lead = phrase(
    asked.length > 1 && t`A budget goes month by month.`,
    t`Budget for ${daysText(monthDays(month))}.`,
  );
  const earlier =
    state.knownUntil === null && !query.period
      ? [{ label: t`Last month`, says: 'And last month', followsUp: true as const }]
      : [];
  if (categories.length > 0) {
    const proposed = (await budget.proposal(mode))?.limits ?? [];
    const lines = categories.map((category) => ({ category, line: state.lines.find(({ id }) => id === category.id) }));
    const offers = lines.flatMap(({ category, line }) => {
      const limit = proposed.find((each) => each.category === category.id)?.limitMinor;
      return (line?.limitMinor ?? null) === null && limit ? setButton(inquiry, category, limit) : [];
    });
    const told = lines.map(({ category, line }) =>
      line ? lineText(inquiry, line) : t`${categoryInfoText(category)} has no limit.`,
    );
    return { text: phrase(lead, ...told, coverText(state)), suggestions: [...offers, ...earlier] };
  }
  if (limited.length === 0)
    return {
      text: t`You have no budget for ${daysText(monthDays(month))}. I can propose one from your last twelve months, or you can say “Set a budget of 15,000 for groceries”.`,
      suggestions: [proposeButton()],
    };
  const asMoney = (minor: number): string => sumText(inquiry, minor);
  const named = (pace: BudgetLine['pace']): string[] =>
    limited.filter((line) => line.pace === pace).map(categoryInfoText);
  const [over, ahead] = [named('over'), named('ahead')];
  const lines = limited.toSorted((a, b) => (a.leftMinor ?? 0) - (b.leftMinor ?? 0)).slice(0, MAX_LINES);
  return {
    text: phrase(
      lead,
      state.leftMinor < 0
        ? t`${t`Spending`}: ${asMoney(state.spentMinor)} of ${asMoney(state.plannedMinor)}, so ${asMoney(-state.leftMinor)} over.`
        : t`${t`Spending`}: ${asMoney(state.spentMinor)} of ${asMoney(state.plannedMinor)}, so ${asMoney(state.leftMinor)} is left.`,
      over.length > 0 ? t`Over the limit: ${listText(over)}.` : t`No category is over its limit.`,
      ahead.length > 0 && t`On course to go over: ${listText(ahead)}.`,
      state.unplannedMinor > 0 && t`Another ${asMoney(state.unplannedMinor)} went on categories with no limit.`,
      state.yearlyBillsMinor > 0 && t`Yearly bills of ${asMoney(state.yearlyBillsMinor)} are counted apart.`,
      coverText(state),
    ),
    table: tableOf(
      [t`Category`, t`Limit`, t`Spending`, t`Left`],
      lines.map((line) => [
        categoryInfoText(line),
        asMoney(line.spentMinor + (line.leftMinor ?? 0)),
        asMoney(line.spentMinor),
        asMoney(line.leftMinor ?? 0),
      ]),
      1,
    ),
    suggestions: [...earlier, moneyButton()],
  };
}

function proposeButton(): Suggestion {
  return { label: t`Propose a budget`, says: 'Make a budget' };
}

/** Shows what the Budget screen would propose. Setting all of it is left to that screen. */
async function proposal(inquiry: Inquiry): Promise<Finding> {
  const { store, books, mode, snapshot, query } = inquiry;
  const proposed = await new Budget(store, books).proposal(mode);
  if (!proposed?.months[0]) return noWholeMonth();
  const limits = proposed.limits.toSorted((a, b) => b.limitMinor - a.limitMinor);
  return {
    text: phrase(
      query.amountMinor !== undefined && t`A limit belongs to one category, so I have changed nothing.`,
      t`These limits follow from ${daysText(monthDays(proposed.months[0], proposed.months.at(-1)))}. Set them all in one press under Money, Budget, or one here, as in “Set a budget of 15,000 for groceries”.`,
    ),
    table: tableOf(
      [t`Category`, t`Limit`],
      limits.map(({ category, limitMinor }) => [
        categoryInfoText(snapshot.categoryOf(category)),
        sumText(inquiry, limitMinor),
      ]),
    ),
    suggestions: [moneyButton()],
  };
}

export async function setBudget(inquiry: Inquiry): Promise<Finding> {
  const { store, books, mode, query, today, named } = inquiry;
  const { amountMinor, shift, period, per } = query;
  if (named.length === 0) return proposal(inquiry);
  const { categories, isExact } = categoriesNamed(inquiry);
  const [category, another] = categories;
  if (!category) return { text: t`Only spending and saving can have a limit, so I have changed nothing.` };
  if (amountMinor === undefined)
    return { text: t`What shall the monthly limit for ${listText(categories.map(categoryInfoText))} be?` };
  const months = period ? monthsOf(period) : [];
  if (months.length > 1 || (per && per !== 'month'))
    return { text: t`A limit is for a month, so I have changed nothing. Tell me the monthly sum.` };
  const budget = new Budget(store, books);
  // A month's name alone means the next one of that name, since nobody plans a month that is over.
  const isOver = months[0] !== undefined && months[0] < today.slice(0, 7) && period?.name.startsWith('in ');
  const month = isOver ? monthAfter(months[0] ?? '', 12) : (months[0] ?? today.slice(0, 7));
  if (another || !isExact)
    return {
      text: t`A limit belongs to one whole category, so I have changed nothing yet. Which shall it be?`,
      suggestions: categories.slice(0, 4).map((each) => setButton(inquiry, each, amountMinor, period && month)),
    };
  const before = (await budget.month(mode, month)).lines.find(({ id }) => id === category.id)?.limitMinor ?? null;
  const [name, when] = [categoryInfoText(category), daysText(monthDays(month))];
  if (shift && before === null)
    return { text: phrase(t`${name} has no limit.`, t`What shall the monthly limit for ${name} be?`) };
  const limit = shift ? (before ?? 0) + (shift === 'up' ? amountMinor : 0 - amountMinor) : amountMinor;
  if (limit < 0 || limit > MAX_BUDGET_MINOR)
    return { text: t`A limit cannot be ${sumText(inquiry, limit)}, so I have changed nothing.` };
  const once = period !== undefined && !period.name.startsWith('since');
  await budget.setLimit(mode, { category: category.id, limitMinor: limit === 0 ? null : limit, month, once });
  const usual = (await budget.proposal(mode))?.limits.find((each) => each.category === category.id)?.limitMinor;
  const sum = sumText(inquiry, limit);
  return {
    text: phrase(
      limit === 0
        ? t`${name} has no limit now.`
        : once
          ? t`The limit for ${name} is ${sum} for ${when} alone.`
          : t`The limit for ${name} is now ${sum} a month, from ${when}.`,
      before !== null && t`It was ${sumText(inquiry, before)}.`,
      limit > 0 && usual !== undefined && t`A usual month has about ${sumText(inquiry, usual)}.`,
    ),
    suggestions: [{ ...setButton(inquiry, category, before ?? 0, once ? month : undefined), label: t`Undo that` }],
  };
}
