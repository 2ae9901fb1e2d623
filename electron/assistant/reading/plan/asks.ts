import type { SampleId } from '../../../../shared/plan/samples.ts';
import type { Step } from '../../../../shared/plan/state.ts';
import { type Supposition, suppositionSchema } from '../../../../shared/plan/supposition.ts';
import { consistsOf, findAll, has, type Phrases, skip, startsAt, type Tokens, without } from '../phrases.ts';
import * as words from '../vocabulary/plan.ts';
import { CARD_PURCHASES, EARNS, MONTHLY, OWN_PLAN, PRIORITY, YEARLY_BILL } from '../vocabulary/scenarios.ts';
import { figuresIn, firstOf } from './figures.ts';
import { labelsIn, partsOf, readStated } from './household.ts';
import { tellsOfItem } from './items.ts';
import { kindOfQuestion, OF_THE_PLAN, type QuestionKind, wonders } from './kinds.ts';

type Plain =
  | 'resume'
  | 'new'
  | 'samples'
  | 'carry-out'
  /** Speaks of carrying the plan out, and is no plain order to. */
  | 'preview'
  | 'progress'
  | 'why'
  | 'tax'
  | 'method'
  | (typeof OF_THE_PLAN)[number]
  /** Turns from the practice books to the real ones. */
  | 'own'
  | 'yearly'
  | 'tip'
  | 'professional'
  | 'figures'
  | 'goal'
  | 'debt'
  | 'remove-goal'
  | 'remove-debt';

export type PlanAsk =
  | { kind: Plain }
  | { kind: 'what-if'; of: Supposition['kind'] }
  | { kind: 'start'; from: SampleId | 'blank' | 'statements' }
  | { kind: 'show'; step: Step | undefined };

function opensWith(tokens: Tokens, list: Phrases): boolean {
  return startsAt(tokens, 0, list) || startsAt(tokens, skip(tokens, 0, words.POLITE), list);
}

function carryingOut(tokens: Tokens): PlanAsk | undefined {
  if (!has(tokens, words.PLAN)) return undefined;
  const acts = has(tokens, words.CARRYING_OUT);
  // "Do my plan" may ask for one to be made, and "is" opens a question unless it is Hindi's "this".
  const isLoose = opensWith(tokens, words.QUESTION) && tokens[1]?.word !== 'mahine';
  const onlyDo = findAll(tokens, words.CARRYING_OUT).every(({ from }) => tokens[from]?.word === 'do');
  const monthly = has(tokens, words.MONTHS_PLAN);
  if (!monthly && (!acts || onlyDo)) return undefined;
  const asks = isLoose && !startsAt(tokens, 0, words.POLITE);
  const rest = without(tokens, findAll(tokens, words.PLAN));
  const between = findAll(tokens, words.CARRYING_OUT).flatMap(({ from, to }) => tokens.slice(from + 1, to - 1));
  const isOrder =
    acts &&
    !asks &&
    consistsOf(rest, words.CARRYING_OUT, words.THIS_MONTH, words.POLITE) &&
    consistsOf(between, words.THIS_MONTH, words.CARRYING_OUT, words.INTO) &&
    (tokens.at(-1)?.text !== '?' || tokens[1]?.word === 'you');
  return { kind: isOrder ? 'carry-out' : 'preview' };
}

function isSupposed(kind: QuestionKind): kind is Supposition['kind'] {
  return suppositionSchema.shape.kind.safeParse(kind).success;
}

function classified(tokens: Tokens): PlanAsk | undefined {
  const kind = kindOfQuestion(tokens);
  return kind && (isSupposed(kind) ? { kind: 'what-if', of: kind } : { kind });
}

function question(tokens: Tokens): PlanAsk | undefined {
  if (has(tokens, words.PROFESSIONAL)) return { kind: 'professional' };
  const asked = wonders(tokens) ? classified(tokens) : undefined;
  const weighs = asked?.kind === 'sips' || (asked?.kind === 'what-if' && asked.of === 'prepay');
  const tests: [Plain, boolean][] = [
    ['tip', !weighs && has(without(tokens, findAll(tokens, words.NO_TIP)), words.TIP)],
    ['progress', !asked && has(tokens, words.PROGRESS)],
    ['why', has(tokens, words.HOW_DECIDED)],
    ['tax', has(tokens, words.REGIME)],
    ['method', has(tokens, words.METHOD)],
  ];
  const kind = tests.find(([, holds]) => holds)?.[0];
  return kind ? { kind } : asked;
}

function start(tokens: Tokens): PlanAsk | undefined {
  if (has(tokens, OWN_PLAN) && consistsOf(tokens, OWN_PLAN, words.POLITE)) return { kind: 'own' };
  const sample = firstOf(tokens, words.SAMPLE_WORDS);
  const names = words.SAMPLE_WORDS.map(([, list]) => list);
  if (
    has(tokens, words.SAMPLE) &&
    consistsOf(tokens, words.SAMPLE, words.TRYING, words.SHOWING, words.POLITE, ...names)
  )
    return sample ? { kind: 'start', from: sample } : { kind: 'samples' };
  if (!has(tokens, words.PLAN) || opensWith(tokens, words.REMOVING)) return undefined;
  if (has(tokens, words.BLANK)) return { kind: 'start', from: 'blank' };
  if (has(tokens, words.STATEMENTS) && has(tokens, words.FILLING)) return { kind: 'start', from: 'statements' };
  return has(tokens, words.AFRESH) ? { kind: 'new' } : undefined;
}

function showing(tokens: Tokens): PlanAsk | undefined {
  if (has(tokens, words.CONTINUING)) return { kind: 'resume' };
  const [step, name = words.PLAN] = words.STEP_NAMES.find(([, list]) => has(tokens, list)) ?? [];
  return has(tokens, name) && consistsOf(tokens, name, words.SHOWING, words.POLITE)
    ? { kind: 'show', step }
    : undefined;
}

function edit(tokens: Tokens): PlanAsk | undefined {
  if (opensWith(tokens, words.QUESTION) && !startsAt(tokens, 0, words.POLITE)) return undefined;
  const hasFigure = figuresIn(tokens).length > 0;
  const [aboutGoal, aboutDebt] = [has(tokens, words.GOAL), has(tokens, words.DEBT)];
  if (aboutDebt && has(tokens, words.OF_THE_BANK)) return undefined;
  if (opensWith(tokens, words.REMOVING)) {
    if (aboutGoal) return { kind: 'remove-goal' };
    if (aboutDebt && (has(tokens, words.PLAN) || has(tokens, words.OWED))) return { kind: 'remove-debt' };
    if (has(tokens, words.PLAN) && firstOf(tokens, words.GOAL_WORDS)) return { kind: 'remove-goal' };
  }
  const [adds, sets, owns] = [words.ADDING, words.SETTING, words.MINE].map((list) => opensWith(tokens, list));
  if (aboutGoal && (adds || ((sets || owns || opensWith(tokens, words.MOVING)) && hasFigure))) return { kind: 'goal' };
  const isRanked = firstOf(tokens, PRIORITY) && (aboutGoal || firstOf(tokens, words.GOAL_WORDS));
  if (isRanked && (aboutGoal || tokens.some(({ word }) => word.startsWith('priorit')))) return { kind: 'goal' };
  if (hasFigure && has(tokens, YEARLY_BILL) && (adds || sets || owns)) return { kind: 'yearly' };
  if (aboutDebt && owns && hasFigure && has(tokens, CARD_PURCHASES) && has(tokens, MONTHLY)) return { kind: 'debt' };
  if (opensWith(tokens, words.SAVING_FOR) && hasFigure) return { kind: 'goal' };
  const hasRate = figuresIn(tokens).some(({ unit }) => unit === 'percent');
  if (aboutDebt && (opensWith(tokens, words.ADDING_DEBT) || ((adds || sets || owns) && hasRate)))
    return { kind: 'debt' };
  if (aboutDebt) return sets && hasFigure && has(tokens, words.DEBT_FIGURE) ? { kind: 'debt' } : undefined;
  const { items = [], others = [] } = Object.groupBy(partsOf(tokens), (part) =>
    tellsOfItem(part) ? 'items' : 'others',
  );
  const isTold = sets || owns || has(tokens, words.IS);
  const isOrder = opensWith(tokens, words.INVEST);
  if (items.length > 0 && !isOrder && (isTold || adds || has(tokens, EARNS)))
    return others.every(statesTotals) ? { kind: 'figures' } : undefined;
  return isTold && statesTotals(tokens) ? { kind: 'figures' } : undefined;
}

/** Whether it gives figures of the household by name, and says no more. */
function statesTotals(tokens: Tokens): boolean {
  const { stated, bare } = readStated(tokens);
  const named = [...labelsIn(tokens), ...figuresIn(tokens)];
  const saysNoMore = consistsOf(
    without(tokens, named),
    words.STATING,
    words.SETTING,
    words.MINE,
    words.POLITE,
    words.UP,
    words.DOWN,
  );
  return figuresIn(tokens).length > 0 && stated.length > 0 && bare.length === 0 && saysNoMore;
}

/** What a message asks of the plan, where it says so by itself and needs no question before it. */
export function readPlanAsk(tokens: Tokens): PlanAsk | undefined {
  if (has(tokens, words.OTHER_PLAN)) return undefined;
  const asked = question(tokens) ?? carryingOut(tokens);
  if (asked || has(tokens, words.DO_NOT)) return asked;
  return start(tokens) ?? showing(tokens) ?? edit(tokens) ?? classified(tokens);
}

/** These may hold a payment's words, as in "add a loan of 2L, I pay 5000 a month", and never ask for one. */
export function outranksPayment({ kind }: PlanAsk, tokens: Tokens): boolean {
  const afterQuestion = tokens.map((token) => (token.word === '?' ? { ...token, word: '.' } : token));
  const asksToPay = has(afterQuestion, words.THEN_PAYING) && !(kind === 'debt' && has(tokens, words.MINIMUM_ITSELF));
  if (asksToPay) return false;
  if (kind === 'what-if' || OF_THE_PLAN.some((each) => each === kind)) return wonders(tokens);
  return ['carry-out', 'method', 'figures', 'goal', 'debt', 'yearly', 'remove-debt', 'remove-goal'].includes(kind);
}
