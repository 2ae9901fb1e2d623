// The figures that a message about tax gives, each with what it is and whose.
import { capitalised } from '../../../../shared/text.ts';
import { findAll, follows, has, startsAt, typed, without, type TokenSpan, type Tokens } from '../phrases.ts';
import { figuresIn, type FigureInText } from '../plan/figures.ts';
import * as words from '../vocabulary/tax.ts';
import { isOther, keyOf, longest, mentionsIn, type Mention, type Who } from './people.ts';

/** With no period given, a pay or a rent below these is taken to be a month's. */
const MONTHLY_BELOW: Partial<Record<words.Item, number>> = {
  salary: 2_00_000_00,
  pension: 1_20_000_00,
  takeHome: 3_00_000_00,
  basic: 1_00_000_00,
  rent: 60_000_00,
};
const PAYS: words.Item[] = ['salary', 'ctc', 'pension', 'takeHome'];
const INCOMES: words.Item[] = [
  ...PAYS,
  'freelance',
  'depositInterest',
  'rentReceived',
  'dividends',
  'longGains',
  'shortGains',
];
const CAPPED: words.Item[] = ['savings', 'nps', 'health', 'homeLoan'];
/** "50k month" is read with "month" as its unit. */
const PERIODS: Partial<Record<FigureInText['unit'], FigureInText['per']>> = { months: 'month', years: 'year' };
const [YOUNGEST, OLDEST] = [16, 110];
/** A smaller figure has lost its "lakh" or its "k". */
const LEAST_MINOR = 200_00;

export interface StatedTaxAmount {
  item: words.Item;
  /** For a year. Infinity for "80C in full". */
  minor: number;
  /** It was given by the month, or seemed to be. */
  monthly?: 'said' | 'assumed';
}

export interface StatedTaxFigures {
  who: Who;
  amounts: StatedTaxAmount[];
  age?: number;
  city?: string;
  noDeductions?: boolean;
  /** Figures, as typed, that could not be read or placed. */
  unread: string[];
  /** An income was given for several people together. */
  isJoint?: boolean;
}

type Label = TokenSpan & { key: words.Item };

export function isIncome(item: words.Item): boolean {
  return INCOMES.includes(item);
}

export function hasIncome({ amounts }: StatedTaxFigures): boolean {
  return amounts.some(({ item }) => isIncome(item));
}

export function isPay(item: words.Item): boolean {
  return PAYS.includes(item);
}

function within<Some extends TokenSpan>(spans: Iterable<Some>, from: number, to: number): Some[] {
  return [...spans].filter((span) => span.from >= from && span.from < to);
}

function clausesOf(tokens: Tokens, figures: TokenSpan[]): TokenSpan[] {
  const pauses = without(tokens, figures).flatMap(({ text }, at, rest) =>
    text === ',' || text === '?' || startsAt(rest, at, words.PAUSE) ? [at] : [],
  );
  return [...pauses, tokens.length].map((to, at) => ({ from: (pauses[at - 1] ?? -1) + 1, to }));
}

/** In "earn 12 and 18 lakh", both are in lakh. */
function withScales(tokens: Tokens, figures: FigureInText[]): FigureInText[] {
  return figures.map((figure, at) => {
    const next = figures[at + 1];
    const digits = Number(tokens[next?.from ?? -1]?.text);
    const isListed = next?.from === figure.to + 1 && tokens[figure.to]?.word === 'and';
    if (!isListed || !follows(tokens, figure.from, words.EARNING) || !(digits > 0)) return figure;
    return next.hundredths && figure.hundredths && figure.hundredths < LEAST_MINOR
      ? { ...figure, per: next.per, hundredths: Math.round((figure.hundredths * next.hundredths) / (100 * digits)) }
      : figure;
  });
}

function isAge(tokens: Tokens, { from, hundredths = 0, unit, per }: FigureInText): boolean {
  const years = hundredths / 100;
  const isEarned = [words.EARNING, words.ITEMS.salary, words.IS_PAID].some((list) => follows(tokens, from, list));
  const isPlain = unit === 'years' || (unit === 'none' && !per && !isEarned);
  return isPlain && Number.isInteger(years) && years >= YOUNGEST && years <= OLDEST;
}

/** Whether one label says more exactly what another does: "salary… in hand", "deductions under 80C". */
function narrows(label: Label, wider: Label): boolean {
  if (wider.key === 'salary') return isPay(label.key) && label.key !== 'salary';
  return wider.key === 'deductions' && label.key !== 'deductions' && !isIncome(label.key);
}

/** Gives each figure of a clause the label before it, or else the one after it. */
function labelled(figures: FigureInText[], labels: Label[], earning: TokenSpan[]): (words.Item | undefined)[] {
  const unused = new Set(labels);
  return figures.map((figure, at) => {
    const [start, end] = [figures[at - 1]?.to ?? 0, figures[at + 1]?.from ?? Infinity];
    const before = within(unused, start, figure.from).reverse();
    const isEarned = within(earning, start, figure.from).length > 0;
    // In "earns 18L 80C 1.5L", the label is the next figure's.
    const isNexts =
      (isEarned || at === 0) && end < Infinity && !labels.some(({ from }) => from > (figures.at(-1)?.from ?? 0));
    const after = isNexts || (before.length > 0 && end < Infinity) ? [] : within(unused, figure.to, end);
    const [first, ...others] = [...before, ...after];
    if (!first) return isEarned ? 'salary' : undefined;
    const label = others.find((other) => narrows(other, first)) ?? first;
    for (const used of [first, label]) unused.delete(used);
    return label.key;
  });
}

function amountOf(item: words.Item, minor: number, per: FigureInText['per']): StatedTaxAmount {
  if (per === 'month') return { item, minor: 12 * minor, monthly: 'said' };
  const seemsMonthly = !per && minor > 0 && minor < (MONTHLY_BELOW[item] ?? 0);
  return seemsMonthly ? { item, minor: 12 * minor, monthly: 'assumed' } : { item, minor };
}

class Reading {
  readonly #tokens: Tokens;
  readonly #figures: FigureInText[];
  readonly #labels: Label[];
  /** Without the labels, figures and periods, so that "my parents' mediclaim" and "each month" name nobody. */
  readonly #plain: Tokens;
  readonly #mentions: Mention[];
  readonly #last: Who | undefined;
  readonly #people = new Map<string, StatedTaxFigures>();

  constructor(tokens: Tokens, names: readonly string[], last: Who | undefined) {
    this.#tokens = tokens;
    this.#last = last;
    // The "zero" of "is my tax zero" is no income.
    const figures = figuresIn(tokens).filter(({ from }) => tokens[from]?.word !== 'zero');
    this.#figures = withScales(tokens, figures);
    this.#labels = longest(tokens, words.ITEMS).filter(({ from, to }) => within(this.#figures, from, to).length === 0);
    this.#plain = without(tokens, [
      ...this.#labels,
      ...this.#figures,
      ...findAll(tokens, words.MONTHLY),
      ...findAll(tokens, words.YEARLY),
    ]);
    const all = mentionsIn(tokens, names, last).filter(({ to }) => this.#plain[to - 1]?.kind !== 'gap');
    // Beside the people that it stands for, "we" adds nobody.
    const hasOther = all.some(({ who }) => isOther(who));
    this.#mentions = hasOther ? all.filter(({ who }) => who.kind !== 'everyone') : all;
    for (const { who } of this.#mentions) this.#of(who);
    for (const clause of clausesOf(tokens, this.#figures)) this.#read(clause);
  }

  /** "Can you tell me my father's tax" is not about the one who asks. */
  get people(): StatedTaxFigures[] {
    const stated = [...this.#people.values()];
    const isAskerMeant = has(this.#tokens, words.SELF_TOO) || has(this.#plain, words.EACH);
    const hasOther = stated.some(({ who }) => isOther(who));
    const meant = stated.filter(
      ({ who, amounts }) => amounts.length > 0 || isOther(who) || (who.kind === 'self' && isAskerMeant && hasOther),
    );
    if (meant.length > 0) return meant;
    const everyone = stated.filter(({ who }) => who.kind === 'everyone');
    return everyone.length > 0 ? everyone : stated.slice(-1);
  }

  #of(who: Who): StatedTaxFigures {
    const stated = this.#people.get(keyOf(who)) ?? { who, amounts: [], unread: [] };
    this.#people.set(keyOf(who), stated);
    return stated;
  }

  /** The two of "Asha and I", if they are the last to be named before that place. */
  #pairBefore(at: number): StatedTaxFigures[] {
    const [first, second] = this.#mentions.filter(({ to }) => to <= at).slice(-2);
    if (!first || second?.from !== first.to + 1 || !startsAt(this.#tokens, first.to, words.AND)) return [];
    return [this.#of(first.who), this.#of(second.who)];
  }

  /** Whoever was named last before it. An "I" that only asks gives way to someone named later: "tell me the tax on 9L for Asha". */
  #ownerAt(at: number): StatedTaxFigures {
    const earlier = this.#mentions.findLast(({ from }) => from <= at);
    const later = this.#mentions.find(({ from, who }) => from > at && isOther(who));
    const onlyAsks = earlier?.who.kind === 'self' && startsAt(this.#tokens, earlier.from, words.ASKING);
    const isFor =
      later &&
      follows(this.#tokens, later.from, words.BEFORE_A_NAME) &&
      (!earlier || !this.#figures.some(({ from }) => from > later.to));
    const owner = isFor && (onlyAsks || !earlier) ? later : earlier;
    // An income that comes before "and my wife's" is the speaker's own.
    const unnamed: Who = this.#mentions.length > 0 ? { kind: 'self' } : { kind: 'anyone' };
    const only = new Set(this.#mentions.map(({ who }) => keyOf(who))).size === 1 && this.#figures.length === 1;
    return this.#of(owner?.who ?? (only ? this.#mentions[0]?.who : undefined) ?? this.#last ?? unnamed);
  }

  #read({ from, to }: TokenSpan): void {
    const said = this.#tokens.slice(from, to);
    const figures = within(this.#figures, from, to);
    const labels = within(this.#labels, from, to);
    const sums = figures.filter((figure) => !isAge(this.#tokens, figure));
    const items = labelled(sums, labels, within(findAll(this.#plain, words.EARNING), from, to));
    const period = has(said, words.MONTHLY) ? 'month' : has(said, words.YEARLY) ? 'year' : undefined;
    for (const figure of figures) {
      const at = sums.indexOf(figure);
      if (at < 0) this.#ownerAt(figure.from).age = (figure.hundredths ?? 0) / 100;
      else this.#place(figure, items[at], sums.length === 1 ? period : undefined);
    }

    const owner = (): StatedTaxFigures => this.#ownerAt(to - 1);
    if (sums.length === 0 && has(said, words.IN_FULL))
      for (const { key } of labels) if (CAPPED.includes(key)) owner().amounts.push({ item: key, minor: Infinity });
    if (has(said, words.NO_DEDUCTIONS)) owner().noDeductions = true;
    if (has(said, words.SENIOR) && !labels.some(({ key }) => key === 'parentsHealth'))
      owner().age ??= has(said, words.SUPER_SENIOR) ? 80 : 60;
    const [city] = findAll(said, words.CITIES);
    if (city) owner().city = capitalised(typed(said.slice(city.from, city.to)));
  }

  #place(figure: FigureInText, label: words.Item | undefined, period: FigureInText['per']): void {
    if (label === 'standard') return;
    const tokens = this.#tokens;
    const pair = isIncome(label ?? 'salary') ? this.#pairBefore(figure.from) : [];
    const sums = this.#figures.filter((each) => !isAge(tokens, each));
    const isEach = has(this.#plain, words.EACH) && !has(tokens, words.TOGETHER);
    const isShared = pair.length > 0 && sums.length === 1;
    const owners = isShared ? pair : [pair.find((each) => !hasIncome(each)) ?? this.#ownerAt(figure.from)];
    for (const owner of owners) {
      const guessed = label ?? (hasIncome(owner) ? undefined : 'salary');
      const item = guessed === 'salary' && this.#isFreelancer ? 'freelance' : guessed;
      const { hundredths: minor, unit, per = PERIODS[unit] } = figure;
      const isSecondPay = item !== undefined && isPay(item) && owner.amounts.some((amount) => amount.item === item);
      const isSum = unit !== 'percent' && minor !== undefined && (minor === 0 || minor >= LEAST_MINOR);
      if (item && item !== 'unusable' && isSum && !isSecondPay)
        owner.amounts.push(amountOf(item, minor, per ?? period));
      else owner.unread.push(this.#asTyped(figure));
      if (item && isIncome(item) && (isShared || owner.who.kind === 'everyone') && !isEach) owner.isJoint = true;
    }
  }

  /** They say what they do, and the word is no figure's label. */
  get #isFreelancer(): boolean {
    return has(this.#tokens, words.FREELANCER) && !this.#labels.some(({ key }) => isPay(key));
  }

  /** With the sign or the currency that is written against it. */
  #asTyped({ from, to }: FigureInText): string {
    const isSigned = this.#tokens[from - 1]?.kind === 'mark' && this.#tokens[from]?.before === '';
    return typed(this.#tokens.slice(from - Number(isSigned), to));
  }
}

/** `names` are the people who are known. `last` is whom the talk was about, and so whom "she" or a bare figure means. */
export function readStated(tokens: Tokens, names: readonly string[], last?: Who): StatedTaxFigures[] {
  return new Reading(tokens, names, last).people;
}
