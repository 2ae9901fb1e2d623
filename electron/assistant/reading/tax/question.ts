// Tells a question about income tax that is owed from one about tax that was paid, which the books answer.
import { partsOf } from '../../../../shared/dates.ts';
import { taxYearOn } from '../../../../shared/plan/tax.ts';
import { COUNTS } from '../hindi/number-words.ts';
import { fold } from '../hindi/spelling.ts';
import { findAll, has, startsAt, without, type Tokens } from '../phrases.ts';
import { figuresIn, wordsOf } from '../plan/figures.ts';
import { PROFESSIONAL } from '../vocabulary/plan.ts';
import * as words from '../vocabulary/tax.ts';
import { keyOf, withoutPossessive } from './people.ts';
import { hasIncome, isIncome, isPay, readStated, type StatedTaxFigures } from './stated.ts';

const SECTION =
  /\b(?:(?:section|sec\.?|u\/s) ?)?(80 ?(?:ccd ?\(?(?:1b|2)\)?|ccd|tta|[cdeg])|24 ?\(?b\)?)(?![\p{L}\d])|\b(?:section|sec\.?|u\/s) ?24\b/giu;
/** The "das" of "das lakh". */
const HINDI_COUNT = /(?<!\p{L})\p{L}+(?= lakh\b)/giu;
const YEAR = /(?:\b(fy|ay|assessment year) ?(?:20)?|\b20)(\d\d) ?[-–/] ?(?:20)?(\d\d)\b/i;

export interface TaxQuestion {
  /** Never empty. */
  people: StatedTaxFigures[];
  /** Such as "2026-27". It may be a year whose rules are not known. */
  fy: string;
  /** It asks how to pay less. */
  saving: boolean;
}

export interface TaxQuestionContext {
  names: readonly string[];
  today: string;
  /** The last question, while its answer is the last word. */
  last?: TaxQuestion;
  /** That answer asked for a figure. */
  waiting?: boolean;
}

/** "80C" is no amount, so it becomes a word. A word holds no digits here, hence the detour. */
function tokensOf(text: string): Tokens {
  const sections: string[] = [];
  const marked = text
    .replace(YEAR, ' ')
    .replace(HINDI_COUNT, (word) => String(COUNTS.get(fold(word)) ?? word))
    .replace(SECTION, (_, section?: string) => {
      sections.push(`sec${(section ?? '24b').toLowerCase().replace(/\W/g, '')}`);
      return ' § ';
    });
  return wordsOf(marked).map((token) =>
    token.text === '§' ? { ...token, kind: 'word', word: sections.shift() ?? '' } : token,
  );
}

function yearIn(text: string, tokens: Tokens, today: string): string | undefined {
  const named = (start: number): string => `${start}-${String(start + 1).slice(2)}`;
  const [, kind = '', first] = YEAR.exec(text) ?? [];
  if (first) return named(2000 + Number(first) - Number(/^a/i.test(kind)));
  const [year, month] = partsOf(today);
  const running = month >= 4 ? year : year - 1;
  if (has(tokens, words.LAST_YEAR)) return named(running - 1);
  return has(tokens, words.NEXT_YEAR) ? named(running + 1) : undefined;
}

const KNOWN = [
  words.FILLER,
  words.CHOICE,
  words.AFTER_CHOICE,
  words.GOING_ON,
  words.SELF,
  words.EVERYONE,
  words.PRONOUN,
  words.EARNING,
  words.MONTHLY,
  words.YEARLY,
  words.IN_FULL,
  words.SENIOR,
  words.CITIES,
  words.LAST_YEAR,
  words.NO_DEDUCTIONS,
  ...Object.values(words.ITEMS),
  ...Object.values(words.RELATIONS),
];

/** Whether it holds only people, figures and what they are. */
function saysNoMore(tokens: Tokens, people: StatedTaxFigures[]): boolean {
  const names = people.flatMap(({ who }) => (who.kind === 'name' ? who.name.toLowerCase().split(' ') : []));
  return without(tokens, [...figuresIn(tokens), ...KNOWN.flatMap((list) => findAll(tokens, list))]).every(
    ({ kind, text }) => kind !== 'word' || names.includes(withoutPossessive(text).toLowerCase()),
  );
}

function asksOfTax(tokens: Tokens, people: StatedTaxFigures[]): boolean {
  if (has(tokens, PROFESSIONAL) || startsAt(tokens, 0, words.ORDER)) return false;
  if (has(tokens, words.REGIME)) return true;
  const earns = people.some(hasIncome);
  const isChoice = findAll(tokens, words.CHOICE).some(
    ({ to }) => tokens[to]?.kind !== 'word' || startsAt(tokens, to, words.AFTER_CHOICE),
  );
  const speaksOfPay =
    has(without(tokens, findAll(tokens, words.INCOME_TAX)), words.EARNING) ||
    [words.ITEMS.salary, words.ITEMS.pension, words.ITEMS.ctc, words.ITEMS.takeHome, words.ITEMS.savings].some((list) =>
      has(tokens, list),
    );
  if (isChoice && (has(tokens, words.TAX) || speaksOfPay || saysNoMore(tokens, people))) return true;
  if (!has(tokens, words.TAX) || has(tokens, words.OTHER_TAX) || has(tokens, words.PAID)) return false;
  const isPersonal = people.some(({ who }) => who.kind !== 'anyone');
  return (
    has(tokens, words.SAVING) ||
    (earns &&
      (speaksOfPay || has(tokens, words.OWING)) &&
      (has(tokens, words.OWING) || tokens.at(-2)?.word === 'tax' || tokens.at(-1)?.word === 'tax')) ||
    (has(
      tokens.filter(({ text }) => text !== '?'),
      words.PLAINLY_OWING,
    ) &&
      (isPersonal || speaksOfPay))
  );
}

function followsUp(
  tokens: Tokens,
  people: StatedTaxFigures[],
  { waiting }: TaxQuestionContext,
  hasYear: boolean,
): boolean {
  if (startsAt(tokens, 0, words.ORDER) || has(tokens, words.PAID)) return false;
  const adds = people.some(
    ({ amounts, age, city, noDeductions, unread }) =>
      amounts.length + unread.length > 0 || Boolean(age ?? city ?? noDeductions),
  );
  // A bare figure may answer something else, such as a question of the plan's.
  const saysWhat =
    people.some(({ age, city, noDeductions }) => Boolean(age ?? city ?? noDeductions)) ||
    [words.EARNING, ...Object.values(words.ITEMS)].some((list) => has(tokens, list));
  const turns = people.some(({ who }) => who.kind !== 'anyone');
  return (
    saysNoMore(tokens, people) &&
    (waiting
      ? adds || turns
      : (adds && saysWhat) || (startsAt(tokens, 0, words.GOING_ON) && (adds || turns || hasYear)))
  );
}

/** What is said now, over what was said of that person before. */
function merged(now: StatedTaxFigures, last: TaxQuestion): StatedTaxFigures {
  const before = last.people.find(({ who }) => keyOf(who) === keyOf(now.who));
  if (!before) return now;
  const replaced = (item: StatedTaxFigures['amounts'][number]['item']): boolean =>
    now.amounts.some((amount) => amount.item === item || (isPay(amount.item) && isPay(item)));
  const kept = before.isJoint
    ? []
    : before.amounts.filter(({ item }) => !replaced(item) && (!now.noDeductions || isIncome(item)));
  return { ...before, isJoint: undefined, ...now, amounts: [...kept, ...now.amounts] };
}

/** Undefined if the message is not about what someone owes. `afresh` is whether it stands without the last question. */
export function readTaxQuestion(
  text: string,
  context: TaxQuestionContext,
): (TaxQuestion & { afresh: boolean }) | undefined {
  const { names, today, last } = context;
  const tokens = tokensOf(text);
  const year = yearIn(text, tokens, today);
  const saving = has(tokens, words.SAVING);
  const alone = readStated(tokens, names);
  const isQuestion = asksOfTax(tokens, alone);
  if (!isQuestion && !(last && followsUp(tokens, alone, context, year !== undefined))) return undefined;

  const leansOnLast =
    !isQuestion ||
    startsAt(tokens, 0, words.GOING_ON) ||
    (!alone.some(hasIncome) && (alone.length === 0 || has(tokens, words.PRONOUN)));
  if (!last || !leansOnLast) {
    const people: StatedTaxFigures[] =
      alone.length > 0 ? alone : [{ who: { kind: 'everyone' }, amounts: [], unread: [] }];
    return { people, fy: year ?? taxYearOn(today), saving, afresh: true };
  }
  const subject = last.people.find((each) => context.waiting && !hasIncome(each)) ?? last.people.at(-1);
  const now = readStated(tokens, names, subject?.who).map((each) => merged(each, last));
  // An answer about one of several people leaves the others in the question.
  const others = last.people.filter(({ who }) => !now.some((each) => keyOf(each.who) === keyOf(who)));
  const isAnswer = now.length === 0 || (others.length < last.people.length && context.waiting);
  return { people: isAnswer ? [...others, ...now] : now, fy: year ?? last.fy, saving, afresh: false };
}

/** A quick test that spares other messages the whole reading. */
export function mayBeOfTax(text: string): boolean {
  const tokens = wordsOf(text);
  return [words.TAX, words.REGIME, words.CHOICE].some((list) => has(tokens, list));
}
