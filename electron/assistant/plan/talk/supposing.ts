// What a message supposes, in the household's own terms. A figure that it does not give is left out.
import { t } from '../../../../shared/language.ts';
import { peopleOf } from '../../../../shared/plan/earners.ts';
import { GOALS } from '../../../../shared/plan/goals.ts';
import type { Inputs } from '../../../../shared/plan/inputs.ts';
import type { Supposition } from '../../../../shared/plan/supposition.ts';
import { wholeRupees } from '../../../../shared/sums.ts';
import { consistsOf, findAll, GAP, has, type Tokens, typed, without } from '../../reading/phrases.ts';
import { type FigureInText, figuresIn, firstOf, wordsOf } from '../../reading/plan/figures.ts';
import { directionIn, labelsIn, readStated, type Stated } from '../../reading/plan/household.ts';
import { costIn, readFigures, type SaidFigures, sumAmong, thingIn } from '../../reading/plan/scenarios.ts';
import { given } from '../../reading/values/requests.ts';
import * as plan from '../../reading/vocabulary/plan.ts';
import * as words from '../../reading/vocabulary/scenarios.ts';
import { amountIn, monthlyIn, numberIn } from './fields.ts';
import { debtMentioned } from './lists.ts';
import { isCalled, namedPlace, ownPlace, spousePlace } from './people.ts';
import { Unusable } from './reply.ts';

type Said = Partial<Supposition>;

const OLDEST = 110_00;

interface Turn {
  tokens: Tokens;
  figures: SaidFigures;
  inputs: Inputs;
  /** What was supposed until now. */
  before: Supposition;
}

function alone({ sum, rival }: ReturnType<typeof sumAmong>): FigureInText | undefined {
  if (!rival) return sum;
  numberIn(rival);
  throw new Unusable(t`That has more than one amount, and I cannot tell which to try. Ask about one at a time.`);
}

function oneOf(sums: FigureInText[]): FigureInText | undefined {
  return alone(sumAmong(sums));
}

/** `loose` is what a time with no word beside it stands for. */
function timesOf({ times }: SaidFigures, loose: 'inMonths' | 'months'): Said {
  const said: Said = {};
  for (const { months, starts } of times.toSorted(
    (a, b) => Number(a.starts === undefined) - Number(b.starts === undefined),
  )) {
    const key = starts === undefined ? loose : starts ? 'inMonths' : 'months';
    if (months < 0) throw new Unusable(t`That date has passed. Give me one that is still to come.`);
    // "2 years 6 months" is one time, whose second half has no word of its own.
    if (said[key] === undefined || (starts === undefined && months < 12)) said[key] = (said[key] ?? 0) + months;
  }
  return said;
}

/** A flat or a car that the plan already saves for goes by that goal's name, so that it is not counted twice. */
function nameOfPurchase(tokens: Tokens, { goals }: Inputs): string | undefined {
  const name = thingIn(tokens);
  const kind = has(tokens, words.ANOTHER) ? undefined : firstOf(wordsOf(name ?? ''), plan.GOAL_WORDS);
  const [goal, rival] = goals.filter(
    (each) => kind !== undefined && each.kind === kind && GOALS[kind].group === 'home',
  );
  return goal && !rival ? goal.name : name;
}

/** A price, or a cost each month. The figure says which, whatever the question looked like. */
function readCost({ tokens, figures, inputs, before }: Turn): Supposition {
  const { percents, down, borrowed, rest } = figures;
  const cost = costIn(tokens, figures);
  const sum = alone(cost);
  if (cost.isMonthly && down)
    throw new Unusable(
      t`With a down payment, give me the price and the loan’s rate and term, and I will work out the EMI.`,
    );
  if (cost.isMonthly || (before.kind === 'expense' && !borrowed && !down)) {
    const earlier = before.kind === 'expense' ? before : {};
    return given({
      ...earlier,
      kind: 'expense',
      ...(sum && { amountMinor: monthlyIn(sum) }),
      ...(has(tokens, words.EMI) && { onLoan: true }),
      ...timesOf(figures, 'months'),
    });
  }
  const hasTerms = [down, borrowed, percents[0]].some(Boolean) || has(rest, words.ON_LOAN);
  const onLoan = has(rest, words.IN_CASH) && !down ? false : hasTerms || before.onLoan;
  const downMinor = down?.unit === 'none' ? amountIn(down) : has(rest, words.NOTHING_DOWN) ? 0 : undefined;
  const loanMinor = borrowed && amountIn(borrowed);
  const amountMinor = sum ? amountIn(sum) : (before.amountMinor ?? (loanMinor && loanMinor + (downMinor ?? 0)));
  const paidDown = downMinor ?? (loanMinor && amountMinor && amountMinor - loanMinor);
  const downPercent = down?.unit === 'percent' ? numberIn(down) : undefined;
  return given({
    ...before,
    kind: 'purchase',
    name: before.name ?? nameOfPurchase(tokens, inputs),
    amountMinor,
    onLoan,
    ...((paidDown ?? downPercent) !== undefined && { downMinor: paidDown, downPercent }),
    ...(percents[0] && { aprPercent: numberIn(percents[0]) }),
    ...timesOf(figures, onLoan ? 'months' : 'inMonths'),
  });
}

function earnerMeant({ tokens, inputs: { household }, before }: Turn): number | undefined {
  const named = namedPlace(tokens, household);
  if (named !== undefined) return named;
  const isOther = has(tokens, words.SPOUSE) || (has(tokens, words.THIRD_PERSON) && !has(tokens, words.MYSELF));
  if (!isOther) return has(tokens, words.MYSELF) ? ownPlace(household) : before.earner;
  const spouse = spousePlace(household);
  if (spouse !== undefined) return spouse;
  throw new Unusable(
    household.earners.length > 2
      ? t`Which earner is that? Ask again with their name.`
      : t`Your plan has only one earner. Tell me the other’s pay first, as in “my wife earns 80k”.`,
  );
}

function timeOff(turn: Turn): Said {
  const { tokens, figures, before } = turn;
  const count = before.months === undefined ? oneOf(figures.sums) : undefined;
  if (count && figures.times.length === 0 && figures.rest.every(({ kind }) => kind !== 'word'))
    throw new Unusable(t`Is that months or years? Say “6 months” or “2 years”.`);
  return {
    earner: earnerMeant(turn),
    ...(has(tokens, words.JOB_LOSS) && { jobLost: true }),
    ...timesOf(figures, 'months'),
  };
}

function prepayment({ tokens, figures, inputs }: Turn): Said {
  const { debts } = inputs.household;
  const sum = oneOf([
    ...figures.sums,
    ...(figures.borrowed ? [figures.borrowed] : []),
    ...(figures.down ? [figures.down] : []),
  ]);
  const debt = debtMentioned(tokens, debts);
  const isMonthly = sum?.per !== undefined || has(tokens, words.MONTHLY) || has(tokens, words.PAID_MONTHLY);
  if (sum?.per === 'year')
    throw new Unusable(t`I can try a prepayment once, or every month. Give me the amount for one of those.`);
  return given({
    amountMinor: sum && amountIn(sum),
    debt: debt && debts.indexOf(debt),
    monthly: has(tokens, words.ONCE) ? false : isMonthly || undefined,
  });
}

function retiring(turn: Turn): Said {
  const { tokens, figures, inputs } = turn;
  const isOfAll = has(tokens, words.TOGETHER) && namedPlace(tokens, inputs.household) === undefined;
  const earner = isOfAll ? undefined : earnerMeant(turn);
  const person = peopleOf(inputs).find(({ retired }, at) => (earner === undefined ? !retired : at === earner));
  const age = figures.sums.find(({ hundredths }) => (hundredths ?? 0) <= OLDEST);
  const [time] = figures.times;
  if (age || !time || !person) return { earner, ...(age && { age: numberIn(age) }) };
  const years = Math.round(time.months / 12);
  // "At 50 years" is an age, where "in 10 years" is not.
  if (time.starts === undefined && years > person.age) return { earner, age: years };
  const move = has(tokens, words.EARLIER) ? -1 : has(tokens, words.LATER) ? 1 : undefined;
  return { earner, age: move ? person.retirementAge + move * years : person.age + years };
}

function fieldOf({ said }: Pick<Stated, 'said'>): Stated['field'] | undefined {
  const label = labelsIn(said)[0]?.field;
  const isOfSpending = has(said, words.SPENDING) || has(said, words.SAVING);
  if (has(said, words.MARKETS)) return 'returnPercent';
  if (label && !(isOfSpending && (label === 'savingsMinor' || label === 'investmentsMinor'))) return label;
  return isOfSpending ? 'lifestyleMinor' : has(said, words.PAY) ? 'incomeMinor' : undefined;
}

function directionOf(said: Tokens): number | undefined {
  const direction = has(said, words.LESS) ? -1 : (directionIn(said) ?? (has(said, words.MORE) ? 1 : undefined));
  // To save more is to spend less.
  return direction && has(said, words.SAVING) && !has(said, words.SPENDING) ? -direction : direction;
}

function changed(turn: Turn): Said {
  const { tokens, inputs, before } = turn;
  const { household, assumptions } = inputs;
  const { stated, bare } = readStated(tokens);
  const withFigures = [...stated, ...bare].filter(({ figure }) => figure && !/^(?:months|years)$/.test(figure.unit));
  const parts: Omit<Stated, 'field'>[] =
    withFigures.length > 0 ? withFigures : [{ said: tokens, figure: undefined, move: undefined }];
  const result: Said = {};
  for (const { said, figure, was } of parts) {
    const of = fieldOf({ said }) ?? fieldOf({ said: tokens }) ?? before.of;
    if (of !== 'incomeMinor' && of !== 'lifestyleMinor' && of !== 'returnPercent')
      throw new Unusable(
        t`I can try a change in income, lifestyle spending or the yearly return, such as “what if my income drops 20%?”`,
      );
    const isNewValue = figure && (was !== undefined || said[figure.from - 1]?.word === 'to' || has(said, words.ONLY));
    const direction = isNewValue ? undefined : (directionOf(said) ?? (of === before.of ? before.direction : undefined));
    const earner =
      of === 'incomeMinor' && !has(said, words.TOGETHER) ? incomeEarner({ ...turn, tokens: said }) : undefined;
    Object.assign(result, { of, direction, earner });
    if (of === 'returnPercent') {
      if (figure && direction && !has(said, plan.FIELDS.returnPercent))
        throw new Unusable(
          t`I cannot try one fall in the markets. The plan’s range of outcomes allows for such falls, and I can try a lower yearly return.`,
        );
      if (figure) result[of] = direction ? assumptions.returnPercent + direction * numberIn(figure) : numberIn(figure);
      continue;
    }
    const whole = household[of] ?? 0;
    const now = (earner === undefined ? undefined : peopleOf(inputs)[earner]?.takeHomeMinor) ?? whole;
    const factor = has(said, words.HALVED) ? 0.5 : has(said, words.DOUBLED) ? 2 : undefined;
    if (figure?.unit === 'percent' && !direction)
      throw new Unusable(t`Is that a rise or a fall? Say “20% more” or “20% less”.`);
    if (figure?.per === 'year' && of === 'incomeMinor' && !has(said, plan.TAKE_HOME))
      throw new Unusable(
        t`A yearly or before-tax figure is not what reaches your account. I need your monthly take-home pay.`,
      );
    const size = figure && (figure.unit === 'percent' ? (now * numberIn(figure)) / 100 : monthlyIn(figure));
    const then = size === undefined ? factor && now * factor : direction ? now + direction * size : size;
    if (then !== undefined) result[of] = whole + wholeRupees(then - now);
  }
  return result;
}

/** In a household of two, "my salary" is one of them. */
function incomeEarner(turn: Turn): number | undefined {
  const { household } = turn.inputs;
  const earner = earnerMeant(turn) ?? (has(turn.tokens, plan.MINE) ? ownPlace(household) : undefined);
  return household.earners.length > 1 ? earner : undefined;
}

/** The number in a name such as "Card 7003" is no amount. */
function withoutCardNumbers(tokens: Tokens, { household }: Inputs): Tokens {
  const names = household.debts.map(({ name }) => name.toLowerCase());
  const isInName = (at: number): boolean =>
    tokens[at]?.kind === 'number' &&
    at > 0 &&
    names.some((name) => name.includes(typed(tokens.slice(at - 1, at + 1)).toLowerCase()));
  return tokens.map((token, at) => (isInName(at) ? GAP : token));
}

/** `before` is the kind alone for a new question. */
export function supposed(tokens: Tokens, before: Supposition, inputs: Inputs, today: string): Supposition {
  const figures = readFigures(withoutCardNumbers(tokens, inputs), today);
  const turn = { tokens, figures, inputs, before };
  const { kind } = before;
  // Rent is among the essentials, whose rise is a new cost.
  const isDearer = kind === 'change' && fieldOf({ said: tokens }) === 'essentialsMinor' && directionOf(tokens) === 1;
  if (isDearer && figures.sums.length > 0) return readCost({ ...turn, before: { kind: 'expense' } });
  if (kind === 'purchase' || kind === 'expense') return readCost(turn);
  if (kind === 'lump-sum') {
    const sum = oneOf(figures.sums);
    if (sum?.per) throw new Unusable(t`For more each month, ask “what if my income goes up by 10k?”`);
    return { ...before, ...(sum && { amountMinor: amountIn(sum) }) };
  }
  return given({ ...before, ...{ break: timeOff, prepay: prepayment, retire: retiring, change: changed }[kind](turn) });
}

/** Whether a message only adds to the last what-if, or changes it: "8 lakh", "with a loan", "and my wife?" */
export function goesOn(tokens: Tokens, { kind }: Supposition, { household }: Inputs, today: string): boolean {
  const { rest, times } = readFigures(tokens, today);
  const ofPeople = [words.SPOUSE, words.THIRD_PERSON, words.MYSELF, words.TOGETHER];
  const ofCosts = [words.IN_CASH, words.ON_LOAN, words.MONTHLY];
  const lists = {
    purchase: ofCosts,
    expense: ofCosts,
    'lump-sum': [],
    break: ofPeople,
    prepay: [words.ONCE, words.MONTHLY, plan.DEBT, ...plan.DEBT_KINDS.map(([, list]) => list)],
    retire: [...ofPeople, words.EARLIER, words.LATER],
    change: [plan.UP, plan.DOWN, words.LESS, words.MORE, words.HALVED, words.DOUBLED],
  }[kind];
  const { debts, earners } = household;
  const debtWords = kind === 'prepay' ? debts.flatMap(({ name }) => name.toLowerCase().split(/[^\p{L}\p{M}]+/u)) : [];
  const isName = (word: string): boolean =>
    debtWords.includes(word) || (/^(?:break|retire)$/.test(kind) && earners.some(({ name }) => isCalled(word, name)));
  const names = rest.flatMap(({ kind: sort, word }, from) =>
    sort === 'word' && isName(word) ? [{ from, to: from + 1 }] : [],
  );
  const own = [...names, ...lists.flatMap((list) => findAll(rest, list))];
  return (
    own.length + times.length + figuresIn(tokens).length > 0 &&
    consistsOf(without(rest, own), words.GOING_ON, words.AFTER_START, words.AFTER_LENGTH)
  );
}
