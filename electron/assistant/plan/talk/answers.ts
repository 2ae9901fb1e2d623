// Reads a message as the answer to the open question. Undefined is "that is no answer to it".
import { t } from '../../../../shared/language.ts';
import type { FinancialState } from '../../../../shared/plan/state.ts';
import { phrase } from '../../../../shared/text.ts';
import type { Planner } from '../../../planning/planner.ts';
import { figuresIn, firstOf, nameFrom } from '../../reading/plan/figures.ts';
import { labelsIn, readStated, type Stated } from '../../reading/plan/household.ts';
import { itemsIn } from '../../reading/plan/items.ts';
import { consistsOf, findAll, has, type Phrases, type Tokens, without } from '../../reading/phrases.ts';
import * as words from '../../reading/vocabulary/plan.ts';
import { editing } from './edits.ts';
import { changesFrom, isFigureField } from './fields.ts';
import { isNeeded, onward, openStep } from './interview.ts';
import { lackingIn, withDebts, withGoals } from './lists.ts';
import { withSips, withYearlyBills } from './outgoings.ts';
import { catalogue, question } from './questions.ts';
import { type Asked, ledBy, type PlanReply, Unusable } from './reply.ts';
import { changesTold, sorted } from './told.ts';

const MAX_NAME_WORDS = 4;

interface Turn {
  tokens: Tokens;
  asks: Asked[];
  planner: Planner;
  state: FinancialState;
  /** The words mean nothing else to FinPilot, so they may be a name, or a figure of whatever was asked. */
  free: boolean;
}

export function isOnly(tokens: Tokens, list: Phrases, ...others: Phrases[]): boolean {
  return has(tokens, list) && consistsOf(tokens, list, words.POLITE, ...others);
}

function afterAnswer({ planner, asks }: Turn, given: Asked[], noted: string): PlanReply {
  const left = asks.filter((asked) => !given.includes(asked) && asked !== 'name');
  const inputs = planner.current?.state.inputs;
  return ledBy(noted, inputs && left.length > 0 ? question(left, inputs) : onward(planner, asks[0], true));
}

function figures(turn: Turn): PlanReply | undefined {
  const { tokens, asks, planner, state, free } = turn;
  const parts = sorted(tokens, state.inputs.household);
  const { stated, bare } = readStated(parts.totals);
  const open = asks.filter(isFigureField).filter((field) => !stated.some((each) => each.field === field));
  const [lone] = bare;
  const forAll = bare.length === 1 && stated.length === 0 && lone && (!lone.figure || has(tokens, words.EACH));
  const unnamed = (forAll ? open.map(() => lone) : bare).filter(
    ({ figure, said }) => figure ?? isOnly(said, words.NONE, words.HAVING),
  );
  if (unnamed.length > 0 && !free) return undefined;
  if (unnamed.length > open.length) throw new Unusable(t`That is more figures than I asked for. Say what each one is.`);
  const all: Stated[] = [...stated, ...open.flatMap((field, at) => (unnamed[at] ? [{ ...unnamed[at], field }] : []))];
  if (all.length + parts.sips.length + parts.pays.length === 0) return undefined;
  const { changes, noted } = changesTold(parts, all, state.inputs);
  planner.change(changes);
  const hasIncome = parts.pays.length > 0 && typeof changes.household?.incomeMinor === 'number';
  return afterAnswer(turn, [...all.map(({ field }) => field), ...(hasIncome ? ['incomeMinor' as const] : [])], noted);
}

/** SIPs or yearly bills, all in one message. */
function outgoings(turn: Turn): PlanReply | undefined {
  const { tokens, asks, planner, state } = turn;
  const { household } = state.inputs;
  if (figuresIn(tokens).length === 0)
    return has(tokens, words.NONE) || has(tokens, words.DONE) ? afterAnswer(turn, asks, '') : undefined;
  if (asks[0] === 'sips') {
    const { list, noted } = withSips(itemsIn(tokens), household.sips);
    planner.change({ household: { sips: list } });
    return afterAnswer(turn, asks, noted);
  }
  const { list, noted } = withYearlyBills(itemsIn(tokens), household);
  planner.change({ household: { yearly: list } });
  return afterAnswer(turn, asks, noted);
}

function statusIn(tokens: Tokens): 'working' | 'retired' | undefined {
  if (has(tokens, words.NOT_RETIRED)) return 'working';
  if (has(tokens, words.WORKING) && !has(tokens, words.NEGATION)) return 'working';
  return has(tokens, words.RETIRED) ? 'retired' : undefined;
}

function person(turn: Turn): PlanReply | undefined {
  const { tokens, asks, planner, state, free } = turn;
  const status = statusIn(tokens);
  const lists = [words.NAMING, words.INTRODUCING, words.WORKING, words.RETIRED, words.NOT_RETIRED];
  const rest = without(tokens, [
    ...figuresIn(tokens),
    ...labelsIn(tokens),
    ...lists.flatMap((list) => findAll(tokens, list)),
  ]);
  const name = nameFrom(rest).replace(/^and ?| and$/gi, '');
  const isName =
    asks.includes('name') &&
    free &&
    name !== '' &&
    name.split(' ').length <= MAX_NAME_WORDS &&
    !has(tokens, words.NOT_NAMING);
  const { stated, bare } = readStated(tokens);
  const ages =
    asks.includes('age') && free
      ? bare.flatMap((each) => (each.figure ? [{ ...each, field: 'age' as const }] : []))
      : [];
  const all = [...stated, ...ages];
  if (!isName && !status && all.length === 0) return undefined;
  const { changes, noted } = changesFrom(all, state.inputs);
  planner.change({
    ...changes,
    household: { ...changes.household, ...(isName && { name }), ...(status && { status }) },
  });
  const lead = phrase(isName && t`Hello, ${name}.`, noted);
  if (status) return ledBy(lead, onward(planner, 'status', true));
  return afterAnswer(
    turn,
    all.map(({ field }) => field),
    lead,
  );
}

function debts(turn: Turn): PlanReply | undefined {
  const { tokens, asks, planner, state } = turn;
  const { debts: owed } = state.inputs.household;
  const unfinished = owed.find((debt) => lackingIn(debt).length > 0);
  const saysNo = figuresIn(tokens).length === 0 && (has(tokens, words.NONE) || has(tokens, words.DONE));
  if (saysNo && !unfinished) return afterAnswer(turn, asks, '');
  if (unfinished && isOnly(tokens, words.REMOVING, words.ABOUT_THAT)) {
    const changes = { household: { debts: owed.filter((debt) => debt !== unfinished) } };
    return editing(planner, changes, t`I have taken out ${unfinished.name}.`, 'debts');
  }
  if (!unfinished && isOnly(tokens, words.NEXT)) return { text: t`Which debt is that? Say its name with the figures.` };
  const edited = withDebts(tokens, owed, !unfinished);
  return edited && editing(planner, { household: { debts: edited.list } }, edited.noted, 'debts');
}

function goals(turn: Turn): PlanReply | undefined {
  const { tokens, asks, planner, state } = turn;
  const group = words.GOAL_GROUPS.find(([, list]) => isOnly(tokens, list, words.GOAL))?.[0];
  if (group) return catalogue(group);
  if (isOnly(tokens, words.DONE, words.NONE, words.GOAL)) return skipped({ ...turn, asks: ['goals'] });
  if (isOnly(tokens, words.NONE, words.GOAL)) return skipped(turn);
  const about = asks[0] === 'goal' ? state.inputs.goals.at(-1) : undefined;
  const edited = withGoals(tokens, state, { about });
  return edited && editing(planner, { goals: edited.list }, edited.noted, edited.vague ? 'goal' : 'goals');
}

function skipped({ asks, planner, state }: Turn): PlanReply {
  const [first] = asks;
  if (first === 'goal') return onward(planner, 'goals');
  if (!asks.some((asked) => isNeeded(asked, state.inputs))) return onward(planner, first, true);
  if (first === 'name') return question(['age'], state.inputs);
  if (first === 'debt')
    throw new Unusable(t`I need that to plan for this debt. A rough figure will do, or say “remove it”.`);
  throw new Unusable(
    first === 'goals' ? t`A plan needs at least one goal.` : t`I cannot plan without that. A rough figure will do.`,
  );
}

function temperament(turn: Turn): PlanReply | undefined {
  const { tokens, asks, planner } = turn;
  const reaction = asks[0] === 'reaction' ? firstOf(tokens, words.REACTIONS) : undefined;
  const stability = asks[0] === 'stability' ? firstOf(tokens, words.STABILITY) : undefined;
  if (!reaction && !stability) return asks[0] === 'stability' ? figures(turn) : undefined;
  planner.change({ temperament: reaction ? { reaction } : { stability } });
  return afterAnswer(turn, asks, '');
}

/** After the diagnosis only the word "proceed" goes on: not "ok", not "next", and not "proceed?". */
function stepOn({ tokens, asks, planner }: Turn): PlanReply | undefined {
  const step = planner.current && openStep(planner.current);
  const proceeds = isOnly(tokens, words.PROCEED, words.ONWARD) && tokens.at(-1)?.text !== '?';
  const goesOn = proceeds || isOnly(tokens, words.NEXT, words.ONWARD);
  if (asks[0] === 'proceed' && !proceeds) {
    if (!goesOn && !has(tokens, words.PROCEED) && !isOnly(tokens, words.NONE, words.SKIP)) return undefined;
    return {
      text: t`I stop here. Nothing further is worked out until you say “proceed”.`,
      suggestions: [{ label: t`Proceed`, says: 'Proceed' }],
    };
  }
  if (!goesOn) return undefined;
  if (asks[0] === 'proceed' ? step === 'diagnosis' : step === 'design' || step === 'implementation')
    planner.clear(step ?? 'summary');
  return onward(planner);
}

export function answer(turn: Turn): PlanReply | undefined {
  const [first] = turn.asks;
  if (first === undefined || first === 'start' || first === 'goal-date') return undefined;
  if (first === 'proceed' || first === 'next') return stepOn(turn);
  if (isOnly(turn.tokens, words.SKIP, words.HAVING)) return skipped(turn);
  if (first === 'name' || first === 'age' || first === 'status') return person(turn);
  if (first === 'debts' || first === 'debt') return debts(turn);
  if (first === 'sips' || first === 'yearly') return outgoings(turn);
  if (first === 'goals' || first === 'goal') return goals(turn);
  return first === 'stability' || first === 'reaction' ? temperament(turn) : figures(turn);
}
