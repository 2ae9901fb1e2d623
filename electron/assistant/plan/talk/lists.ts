// What the user says of debts and goals, as the plan's new list of them.
import { t } from '../../../../shared/language.ts';
import { rupees } from '../../../../shared/money.ts';
import { GOALS } from '../../../../shared/plan/goals.ts';
import type { DraftDebt, Goal } from '../../../../shared/plan/inputs.ts';
import type { FinancialState } from '../../../../shared/plan/state.ts';
import { duration } from '../../../../shared/plan/wording.ts';
import { phrase } from '../../../../shared/text.ts';
import { type DebtPiece, readDebts, type SaidDebt } from '../../reading/plan/debts.ts';
import { type FigureInText, firstOf, wordsOf } from '../../reading/plan/figures.ts';
import { readGoals, type SaidGoal } from '../../reading/plan/goals.ts';
import { has, type Tokens, typed } from '../../reading/phrases.ts';
import { DEBT, DEBT_KINDS } from '../../reading/vocabulary/plan.ts';
import { amountIn, monthlyIn, numberIn } from './fields.ts';
import { Unusable } from './reply.ts';

/** Those without which a debt cannot be planned for. */
const PIECES: DebtPiece[] = ['balanceMinor', 'aprPercent', 'minimumMinor'];
const CUSTOM_MONTHS = 36;

export interface Edited<Item> {
  list: Item[];
  noted: string;
}

export function lackingIn(debt: DraftDebt): DebtPiece[] {
  return PIECES.filter((piece) => debt[piece] === null);
}

function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

function pieceValue(piece: DebtPiece, figure: FigureInText): number {
  if (piece === 'aprPercent') return numberIn(figure) * (figure.per === 'month' ? 12 : 1);
  return piece === 'balanceMinor' ? amountIn(figure) : monthlyIn(figure);
}

function filled(debt: DraftDebt, { pieces, bare }: SaidDebt): DraftDebt {
  const free = lackingIn(debt).filter((piece) => !pieces[piece]);
  if (bare.length > free.length)
    throw new Unusable(t`I cannot tell which figure is the balance, the APR or the minimum.`);
  const figures = { ...Object.fromEntries(bare.map((figure, at) => [String(free[at]), figure])), ...pieces };
  if (pieces.purchasesMinor && debt.kind !== 'card') throw new Unusable(t`Only a card has new purchases.`);
  const values = [...PIECES, 'purchasesMinor' as const].flatMap((piece) =>
    figures[piece] ? [[piece, pieceValue(piece, figures[piece])] as const] : [],
  );
  return { ...debt, ...Object.fromEntries(values) };
}

function debtsCalled({ named }: SaidDebt, debts: DraftDebt[]): DraftDebt[] {
  const exact = debts.filter(({ name }) => named && sameName(name, named.name));
  if (exact.length > 0 || (named && !named.isGeneric)) return exact;
  return debts.filter(({ kind }) => (!named ? true : named.kind === 'other' ? kind !== 'card' : kind === named.kind));
}

export function debtNamed(tokens: Tokens, debts: DraftDebt[]): DraftDebt | undefined {
  const [only, another] = readDebts(tokens).flatMap((said) => debtsCalled(said, debts));
  return another ? undefined : only;
}

/** The one debt that a question names, by its kind or by a word that no other debt's name has. */
export function debtMentioned(tokens: Tokens, debts: DraftDebt[]): DraftDebt | undefined {
  const kind = firstOf(tokens, DEBT_KINDS);
  const text = typed(tokens).toLowerCase();
  const telling = ({ name }: DraftDebt): Tokens =>
    wordsOf(name).filter((token) => token.kind === 'word' && !has([token], DEBT));
  const tests: ((debt: DraftDebt) => boolean)[] = [
    ({ name }) => sameName(name, text),
    (debt) => telling(debt).some(({ word }) => tokens.some((token) => token.word === word)),
    (debt) => (kind === 'other' ? debt.kind !== 'card' : debt.kind === kind),
    // A statement shows a loan's lender, and often not its kind.
    (debt) => kind !== undefined && kind !== 'card' && debt.kind === 'other',
  ];
  const owed = debts.filter(({ balanceMinor }) => balanceMinor);
  return tests.map((test) => owed.filter(test)).find(({ length }) => length === 1)?.[0];
}

export function debtInWords({ name, balanceMinor, aprPercent, minimumMinor, purchasesMinor }: DraftDebt): string {
  if (balanceMinor === null || aprPercent === null || minimumMinor === null) return '';
  return phrase(
    t`${name}: ${rupees(balanceMinor)} at ${aprPercent}%, minimum ${rupees(minimumMinor)}.`,
    purchasesMinor !== undefined && t`New purchases: ${rupees(purchasesMinor)} a month.`,
  );
}

/** `adding` makes a new debt of each. Otherwise the words are of the debt that lacks a figure, or of the one they name. */
export function withDebts(tokens: Tokens, debts: DraftDebt[], adding: boolean): Edited<DraftDebt> | undefined {
  const list = [...debts];
  const noted: string[] = [];
  for (const said of readDebts(tokens)) {
    const hasFigures = said.bare.length + Object.keys(said.pieces).length > 0;
    if (!hasFigures && !(adding && said.named)) return undefined;
    // "I spend 30k a month on it" is of a card that is listed already.
    const isOfUse = said.pieces.purchasesMinor && !said.pieces.balanceMinor && said.bare.length === 0;
    const cards = debtsCalled(said, list).filter(({ kind }) => kind === 'card');
    const called = isOfUse ? (said.named ? cards : cards.slice(-1)) : adding ? [] : debtsCalled(said, list);
    const asked = adding ? undefined : list.find((debt) => lackingIn(debt).length > 0);
    // "Home loan, 48L" says what kind of loan the one that was asked about is.
    const unsorted = asked?.kind === 'other' && called.length === 0 && said.named?.kind !== 'card' ? asked : undefined;
    const meant =
      unsorted ?? called.find((debt) => lackingIn(debt).length > 0) ?? (called.length === 1 ? called[0] : undefined);
    if (!meant && (!said.named || called.length > 1))
      throw new Unusable(t`Which debt is that? Say its name with the figures.`);
    const { kind = 'other', name: wanted = '' } = said.named ?? {};
    let name = wanted;
    for (let count = 2; list.some((debt) => sameName(debt.name, name)); count++) name = `${wanted} ${count}`;
    const debt = filled(meant ?? { kind, name, balanceMinor: null, aprPercent: null, minimumMinor: null }, said);
    list[meant ? list.indexOf(meant) : list.length] = unsorted ? { ...debt, kind } : debt;
    noted.push(debtInWords(debt));
  }
  return { list, noted: noted.join(' ').trim() };
}

function monthsTo({ when }: SaidGoal, { asOf, inputs }: FinancialState): number | undefined {
  if (!when || 'months' in when) return when?.months;
  if ('age' in when) return 12 * (when.age - (inputs.household.age ?? when.age));
  return 12 * (when.year - Number(asOf.slice(0, 4))) || 12 - Number(asOf.slice(5, 7));
}

function goalCalled({ kind, name }: SaidGoal, goals: Goal[]): Goal | undefined {
  return goals.find((goal) => sameName(goal.name, name)) ?? goals.find((goal) => goal.kind === kind);
}

export function goalNamed(tokens: Tokens, goals: Goal[]): Goal | undefined {
  const mentions = ({ name }: Goal): boolean => tokens.some(({ word }) => sameName(word, name.split(' ').at(-1) ?? ''));
  return readGoals(tokens).flatMap((said) => goalCalled(said, goals) ?? [])[0] ?? goals.find(mentions);
}

function goalInWords({ name, months, targetMinor, priority }: Goal): string {
  return phrase(
    targetMinor === null
      ? t`${name}: in ${duration(months)}.`
      : t`${name}: ${rupees(targetMinor)} in ${duration(months)}.`,
    priority && { high: t`High priority.`, normal: t`Normal priority.`, low: t`Low priority.` }[priority],
  );
}

/** A goal that is in the plan already is changed. Figures with no name are of `about`. `vague` if the last has none. */
export function withGoals(
  tokens: Tokens,
  state: FinancialState,
  { about, anyName }: { about?: Goal; anyName?: boolean },
): (Edited<Goal> & { vague: boolean }) | undefined {
  const list = [...state.inputs.goals];
  const noted: string[] = [];
  let vague = false;
  for (const said of readGoals(tokens)) {
    const { kind, when, target, priority } = said;
    const hasFigures = when !== undefined || target !== undefined;
    const ranked =
      priority && !hasFigures && !kind
        ? said.name === ''
          ? (about ?? list.at(-1))
          : goalNamed(tokens, list)
        : undefined;
    const meant = ranked ?? (about && !kind && hasFigures ? about : goalCalled(said, list));
    if (priority && !hasFigures && !meant)
      throw new Unusable(t`I cannot tell which you mean. Your plan has: ${namesOf(list)}.`);
    if (!meant && !kind && (said.name === '' || !(hasFigures || anyName))) return undefined;
    if (said.stray) throw new Unusable(t`Give a goal one time and one total cost.`);
    const { name, months } =
      meant ?? (kind ? { ...GOALS[kind], name: GOALS[kind].name() } : { name: said.name, months: CUSTOM_MONTHS });
    const goal: Goal = {
      ...meant,
      ...(priority && { priority }),
      kind: meant?.kind ?? kind ?? 'custom',
      name,
      months: monthsTo(said, state) ?? months,
      targetMinor: target ? amountIn(target) : (meant?.targetMinor ?? null),
    };
    vague = !meant && (!when || (!target && (!kind || GOALS[kind].funding === 'pot')));
    list[meant ? list.indexOf(meant) : list.length] = goal;
    noted.push(goalInWords(goal));
  }
  return { list, noted: noted.join(' '), vague };
}

export function namesOf(items: { name: string }[]): string {
  return items.map(({ name }) => name).join(', ') || t`None`;
}
