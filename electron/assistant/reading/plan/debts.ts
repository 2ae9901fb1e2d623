import type { DebtKind } from '../../../../shared/plan/inputs.ts';
import { findAll, has, type Phrases, type TokenSpan, type Tokens, without } from '../phrases.ts';
import * as words from '../vocabulary/plan.ts';
import { CARD_PURCHASES } from '../vocabulary/scenarios.ts';
import { type FigureInText, figuresIn, nameFrom } from './figures.ts';

export type DebtPiece = 'balanceMinor' | 'aprPercent' | 'minimumMinor' | 'purchasesMinor';

export interface SaidDebt {
  /** Absent where only figures were given. */
  named?: { kind: DebtKind; name: string; isGeneric: boolean };
  pieces: Partial<Record<DebtPiece, FigureInText>>;
  /** Figures that nothing says the meaning of. */
  bare: FigureInText[];
}

const MAX_NAME_WORDS = 2;

function kindsIn(tokens: Tokens): (TokenSpan & { kind: DebtKind })[] {
  const found: (TokenSpan & { kind: DebtKind })[] = [];
  for (const [kind, list] of words.DEBT_KINDS)
    found.push(...findAll(without(tokens, found), list).map((span) => ({ ...span, kind })));
  return found.sort((a, b) => a.from - b.from);
}

function pieceOf(figure: FigureInText, before: Tokens, after: Tokens): DebtPiece | undefined {
  if (figure.unit === 'percent') return 'aprPercent';
  const near = (list: Phrases): boolean => has(before, list) || has(after, list);
  if (has(before, words.RATE) && (figure.hundredths ?? 0) < 100_00) return 'aprPercent';
  if (near(CARD_PURCHASES)) return 'purchasesMinor';
  if (figure.per === 'month' || near(words.MINIMUM)) return 'minimumMinor';
  return near(words.BALANCE) ? 'balanceMinor' : undefined;
}

function piecesIn(tokens: Tokens): Pick<SaidDebt, 'pieces' | 'bare'> {
  const said: Pick<SaidDebt, 'pieces' | 'bare'> = { pieces: {}, bare: [] };
  const figures = figuresIn(tokens);
  let read = 0;
  for (const [at, figure] of figures.entries()) {
    // A word between two figures belongs to the second, unless a comma follows it: "9000 minimum, 41%".
    const gap = tokens.slice(figure.to, figures[at + 1]?.from);
    const comma = gap.findIndex(({ word }) => word === ',' || word === 'and');
    const after = figures[at + 1] ? gap.slice(0, Math.max(0, comma)) : gap;
    const piece = pieceOf(figure, tokens.slice(read, figure.from), after);
    read = figure.to + after.length;
    if (figure.unit === 'months' || figure.unit === 'years') continue;
    if (piece && !said.pieces[piece]) said.pieces[piece] = figure;
    else said.bare.push(figure);
  }
  return said;
}

/** "Credit card 1.8L at 41%, minimum 9000", any part of that, or several such. */
export function readDebts(tokens: Tokens): SaidDebt[] {
  const kinds = kindsIn(tokens);
  if (kinds.length === 0) return [piecesIn(tokens)];
  const known = [words.NOT_A_NAME, words.MINIMUM, words.BALANCE, words.RATE, CARD_PURCHASES].flatMap((list) =>
    findAll(tokens, list),
  );
  const free = without(tokens, [...known, ...figuresIn(tokens), ...kinds]);
  const names = kinds.map((span) => {
    let { from } = span;
    while (span.from - from < MAX_NAME_WORDS && free[from - 1]?.kind === 'word') from--;
    return { ...span, from, isGeneric: from === span.from };
  });
  const starts = names.map(({ from }, at) => {
    if (at === 0) return 0;
    const cut = tokens.slice(0, from).findLastIndex(({ word }) => /^(?:[,;.]|and|plus)$/.test(word));
    return cut >= (names[at - 1]?.to ?? 0) ? cut : from;
  });
  return names.map(({ from, to, kind, isGeneric }, at) => ({
    named: { kind, isGeneric, name: isGeneric && kind === 'card' ? 'Credit card' : nameFrom(tokens.slice(from, to)) },
    ...piecesIn(tokens.slice(starts[at], starts[at + 1])),
  }));
}
