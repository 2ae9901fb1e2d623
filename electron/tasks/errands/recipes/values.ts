// What goes into a step today: the request's value, the one that the user said is always right, or their answer.
import { localDate } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { withoutBalance, leadingName, afterName } from '../../../../shared/text/names.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { fieldNames } from '../../../bank/find/titles.ts';
import type { Pick } from '../../../bank/page/chooser.ts';
import { PageTrouble } from '../../../bank/page/trouble.ts';
import type { HistoryDates } from '../../../bank/read/history/period.ts';
import { TaskContext } from '../../runner/context.ts';
import { formAsks } from '../../wording.ts';
import { itemsFor } from './finding.ts';
import { namesMonth } from './months.ts';
import type { Recipe, RecipeStep } from './recipe.ts';
import type { FoundStep } from './replay.ts';

const MAX_CHOICES = 24;
/** The key of this answer in a request's `extras`. */
const PERIOD = 'Period';

export function wordsIn(text: string): string[] {
  const words =
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}]+|\d+(?:[.,]\d+)*/gu) ?? [];
  return words.map((word) => word.replace(/(?<=\p{L}{3})s$/u, ''));
}

/**
 * The one option that the words name: by the count that it begins with, as "2 years" names "2 years at 7%", or else by
 * most of its name. Words that every option has, such as "leaves", need not be said. A name said in one piece comes first.
 */
export function optionSaid<T extends { label: string }>(options: T[], said: string[]): T | undefined {
  // An account may be listed by its number, with its name after that.
  const nameOf = (label: string): string =>
    /^[\dx*•\s-]{6,}$/i.test(leadingName(label)) ? leadingName(afterName(label)) : leadingName(label);
  const names = options.map(({ label }) => wordsIn(nameOf(label)));
  const isCommon = (word: string): boolean => names.every((name) => name.includes(word));
  const isSaid = (words: string[]): boolean => ` ${said.join(' ')} `.includes(` ${words.join(' ')} `);
  const named = options.flatMap((option, at) => {
    const name = names[at] ?? [];
    const unsaid = name.findIndex((word) => !said.includes(word) && !isCommon(word));
    const start = name.slice(0, unsaid < 0 ? undefined : unsaid);
    const own = start.filter((word) => !isCommon(word) && /\d|\p{L}{3}/u.test(word));
    // A tile's label runs on into its small print, so it is enough that the user said its first words together.
    const opensIt = start.length >= 2 && (/^\d/.test(name[0] ?? '') || isSaid(start));
    const isEnough = unsaid < 0 || opensIt || (!/^\d/.test(name[0] ?? '') && start.length * 2 > name.length);
    const fullness = Number(unsaid < 0) + Number(isSaid(start));
    return own.length > 0 && isEnough ? [{ option, score: own.length + fullness * said.length }] : [];
  });
  const [best, rival] = named.sort((a, b) => b.score - a.score);
  return best && best.score !== rival?.score ? best.option : undefined;
}

/** The words of the request that the recipe's own goal did not have, with the units that they count. */
export function newWords({ request, record }: TaskContext, recipe: Recipe): string[] {
  // A payment's figures are its amount and its account numbers, never an option.
  if (request.goal === undefined) return wordsIn(record.task.command).filter((word) => !/\d/.test(word));
  const [said, taught] = [wordsIn(request.goal), wordsIn(recipe.goal)];
  return said.filter((word, at) => !taught.includes(word) || /^\d/.test(word) || /^\d/.test(said[at - 1] ?? ''));
}

/** Whether the words count something that the options count, as "for 18 months" does beside "6 months". */
function countsLike(options: Pick[], said: string[]): boolean {
  const units = (words: string[]): string[] => words.filter((_, at) => /^\d+$/.test(words[at - 1] ?? ''));
  return options.some(({ label }) => units(wordsIn(leadingName(label))).some((unit) => units(said).includes(unit)));
}

async function periodFor(context: TaskContext): Promise<HistoryDates> {
  const choices = [
    { label: t`Last month`, value: 'last month' },
    { label: t`This month`, value: 'this month' },
    { label: t`The last 3 months`, value: 'the last 3 months' },
  ];
  for (let text = t`For which dates?`; ; text = t`I could not read that as dates. Try “March” or “1 to 15 March”.`) {
    const { goal = '', extras } = context.request;
    const period = context.parts.periodIn(extras?.[PERIOD] ?? goal);
    if (period) return period;
    await context.askForForm(PERIOD, { text, choices, open: true });
  }
}

/** The words that stand where the value stood when it was taught. */
function wordsBetween(goal: string, [before, after]: [string, string]): string | undefined {
  const words = goal.split(/\s+/);
  const plain = words.map((word) => wordsIn(word).join(' '));
  const to = after === '' ? words.length : plain.indexOf(after);
  const from = plain.slice(0, Math.max(0, to)).lastIndexOf(before);
  if (after !== '' && /^\d/.test(words[to - 1] ?? '')) return words[to - 1];
  return from >= 0 && to > from + 1
    ? words
        .slice(from + 1, to)
        .join(' ')
        .replace(/,$/, '')
    : undefined;
}

async function knownValue(
  context: TaskContext,
  recipe: Recipe,
  step: RecipeStep,
  picks: Pick[],
): Promise<string | undefined> {
  const { slot, text, between } = step;
  const { goal = '' } = context.request;
  if (slot === 'today') return localDate(new Date());
  if (slot === 'from' || slot === 'to') return (await periodFor(context))[slot];
  if (slot === 'month') {
    const { from, to } = await periodFor(context);
    const [pick, another] =
      from.slice(0, 7) === to.slice(0, 7) ? picks.filter(({ label }) => namesMonth(label, from)) : [];
    return another ? undefined : pick?.label;
  }
  if (picks.length === 0) return between ? wordsBetween(goal, between) : text;

  const said = slot === 'said' && goal !== '' ? wordsIn(goal) : newWords(context, recipe);
  const named = optionSaid(picks, said);
  if (named !== undefined || text === undefined || countsLike(picks, said)) return named?.label;
  const usual = matchChoice(
    text,
    picks.map((pick) => ({ ...pick, label: withoutBalance(pick.label), pick })),
  );
  return usual.kind === 'one' ? usual.choice.pick.label : undefined;
}

/** Gives the label of one of the picks, or where there are none the text to type. It asks if it does not know. */
export function answerFor(
  context: TaskContext,
  recipe: Recipe,
  step: RecipeStep,
  title: string,
): (picks: Pick[]) => Promise<string> {
  return async (picks) => {
    const given = context.request.extras?.[title];
    if (given !== undefined && (picks.length === 0 || picks.some(({ label }) => label === given))) return given;
    const known = await knownValue(context, recipe, step, picks);
    const choices = picks.slice(0, MAX_CHOICES).map(({ label }) => ({ label }));
    return (
      known ?? context.askForForm(title, { text: formAsks(title, picks.length > 0), choices, open: picks.length === 0 })
    );
  };
}

/** The item of a list that the request means. It asks if that is not plain. */
export async function itemFor(context: TaskContext, recipe: Recipe, { step, state }: FoundStep): Promise<Pick> {
  const items = itemsFor(step, state);
  const { slot } = step;
  const isParty = slot === 'payee' || slot === 'source' || slot === 'connection';
  const said = isParty ? context.request[slot] : undefined;
  const match = said === undefined ? undefined : matchChoice(said, items);
  if (match?.kind === 'one') return match.choice;
  const offered = match?.kind === 'unsure' ? match.choices : items;
  const title = isParty ? fieldNames()[slot] : (items[0]?.control.section ?? '');
  const label = await answerFor(
    context,
    recipe,
    isParty ? { ...step, slot: undefined, text: undefined } : step,
    title,
  )(offered);
  const item = offered.find((each) => each.label === label);
  if (!item) throw new PageTrouble(t`“${label}” is no longer on the page`);
  return item;
}
