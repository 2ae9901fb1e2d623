// What a sentence can mean, and how sure the classifier must be of it. `examples/README.md` defines each meaning.
import { LOOK_UP_TYPES, TYPE_OF_EXAMPLES } from '../../../shared/tasks/requests.ts';
import { classifierOf, type Guess } from './classifier/classifier.ts';
import { has } from './phrases.ts';
import { tokenize } from './tokens.ts';
import { NEGATION } from './vocabulary/grammar.ts';

/** The meanings that a workflow names in `examples`. `values/workflow-request.ts` reads their values. */
export type WorkflowMeaning = keyof typeof TYPE_OF_EXAMPLES;
const OF_WORKFLOWS = Object.keys(TYPE_OF_EXAMPLES) as WorkflowMeaning[];
const isLookUp = (meaning: WorkflowMeaning): boolean => LOOK_UP_TYPES.includes(TYPE_OF_EXAMPLES[meaning]);

const PAYING = ['pay-bill', 'pay-card', 'pay-all-bills', 'transfer'] as const;
const CHANGING = [
  ...PAYING,
  'buy-gold',
  'sell-gold',
  'add-payee',
  'change-detail',
  'rollover',
  'errand',
  ...OF_WORKFLOWS.filter((meaning) => !isLookUp(meaning)),
] as const;
const LOOKING = [
  ...['balance', 'transactions', 'bills-due', 'afford-bills', 'money-arrived', 'whether-paid', 'spending'],
  ...['spending-compare', 'subscriptions', 'sync', 'plan'],
  ...['pending-payments', 'list-payees'],
  ...OF_WORKFLOWS.filter(isLookUp),
] as const;
/** These lean on what was said before. */
const FOLLOWING = ['again', 'same-for', 'value', 'other-one', 'carry-on', 'stop', 'yes'] as const;
const MARKING = ['mark-paid', 'mark-autopay', 'unmark'] as const;
/** FinPilot does or answers these without a task. */
const OF_THE_APP = [
  ...['remind', 'list-schedules', 'change-schedule', 'payment-status', 'receipt', 'raise-complaint', 'request-money'],
  ...['speak-hindi', 'speak-english', 'larger-text', 'smaller-text', 'lock', 'connect-bank', 'help', 'how-to-pay'],
  ...['how-to-schedule', 'how-to-import', 'how-to-back-up', 'how-to-teach', 'is-it-safe'],
] as const;
const URGENT = ['lost-card', 'wrong-person', 'defrauded'] as const;
const ASKING_NOTHING = [
  ...['do-not', 'complaint', 'money-question', 'unsupported', 'money-in', 'past-payment', 'off-topic', 'background'],
  ...['not-received', 'thanks', 'greeting'],
] as const;

export const MEANINGS = [
  ...CHANGING,
  ...LOOKING,
  ...FOLLOWING,
  ...MARKING,
  ...OF_THE_APP,
  ...URGENT,
  ...ASKING_NOTHING,
];
export type Meaning = (typeof MEANINGS)[number];

/** Doubt within one of these is no doubt about what to do: the values settle it, or the answers are alike. */
const FAMILIES: readonly (readonly Meaning[])[] = [
  PAYING,
  ['spending', 'spending-compare'],
  ['transactions', 'money-arrived', 'pending-payments'],
  ['gold-held', 'gold-rate'],
  ['value', 'same-for'],
  ['background', 'off-topic', 'past-payment'],
  ['complaint', 'not-received', 'money-question'],
];

const SURE_TO_CHANGE = 0.55;
const SURE_OTHERWISE = 0.35;
const WORTH_OFFERING = 0.05;
const MAX_OFFERED = 3;

function isAmong<Group extends Meaning>(group: readonly Group[]): (meaning: Meaning) => meaning is Group {
  return (meaning): meaning is Group => group.some((each) => each === meaning);
}

export const isOfWorkflow = isAmong(OF_WORKFLOWS);
export const pays = isAmong(PAYING);
export const changes = isAmong(CHANGING);
export const looks = isAmong(LOOKING);
export const followsOn = isAmong(FOLLOWING);
export const marks = isAmong(MARKING);
export const isOfTheApp = isAmong(OF_THE_APP);
export const isUrgent = isAmong(URGENT);

/** Whether it gives FinPilot something to do by itself. */
export function asksSomething(meaning: Meaning): boolean {
  return [changes, looks, marks, isOfTheApp, isUrgent].some((isIn) => isIn(meaning));
}

export interface Judgement {
  meaning: Meaning;
  chance: number;
  isSure: boolean;
  /** The likeliest things that it may be asking for. */
  readings: Meaning[];
}

const classify = classifierOf<Meaning>('meanings');

export function judge(sentence: string): Judgement {
  const guesses = classify(sentence);
  const familyOf = (label: Meaning): readonly Meaning[] => FAMILIES.find((family) => family.includes(label)) ?? [label];
  const withFamily = ({ label }: Guess<Meaning>): Guess<Meaning> => ({
    label,
    chance: guesses.reduce((sum, other) => sum + (familyOf(label).includes(other.label) ? other.chance : 0), 0),
  });
  const [{ label: meaning, chance } = { label: 'background' as const, chance: 0 }] = guesses
    .slice(0, 5)
    .map(withFamily)
    .sort((a, b) => b.chance - a.chance);
  const offered = guesses.filter((guess) => guess.chance >= WORTH_OFFERING && asksSomething(guess.label));
  const isSure = chance >= (changes(meaning) || marks(meaning) ? SURE_TO_CHANGE : SURE_OTHERWISE);
  return { meaning, chance, isSure, readings: offered.slice(0, MAX_OFFERED).map(({ label }) => label) };
}

/** "Yes", "haan", "that one". */
export function agrees(text: string): boolean {
  const { meaning, chance } = judge(text);
  return meaning === 'yes' && chance >= SURE_TO_CHANGE && !has(tokenize(text), NEGATION);
}
