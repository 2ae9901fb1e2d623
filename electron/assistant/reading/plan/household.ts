import { findAll, follows, has, type TokenSpan, type Tokens, without } from '../phrases.ts';
import * as words from '../vocabulary/plan.ts';
import { type FigureInText, figuresIn, periodIn } from './figures.ts';

export type FigureField = keyof typeof words.FIELDS;

/** A figure and what it is of. "No life cover" has no figure. */
export interface Stated {
  field: FigureField;
  figure: FigureInText | undefined;
  /** 1 or -1 where the figure is a rise or a fall, and not the new value. */
  move: number | undefined;
  /** The first figure of "from 30k to 40k". */
  was?: FigureInText;
  /** The words that go with it. */
  said: Tokens;
}

export function labelsIn(tokens: Tokens): (TokenSpan & { field: FigureField })[] {
  const all = Object.entries(words.FIELDS).flatMap(([field, list]) =>
    findAll(tokens, list).map((span) => ({ ...span, field: field as FigureField })),
  );
  const inside = (inner: TokenSpan, outer: TokenSpan): boolean =>
    outer.from <= inner.from && inner.to <= outer.to && outer.to - outer.from > inner.to - inner.from;
  return all.filter((label) => !all.some((other) => inside(label, other))).sort((a, b) => a.from - b.from);
}

/** Whether the field is named only by something in it, as the essentials are by the rent. */
export function isPart({ field, said }: Stated): boolean {
  const names = labelsIn(said).filter((label) => label.field === field);
  return names.length > 0 && names.every(({ from, to }) => has(said.slice(from, to), words.PART_OF_A_FIGURE));
}

/** Cuts at each comma, "and" or "but". */
export function partsOf(tokens: Tokens): Tokens[] {
  const free = without(tokens, figuresIn(tokens));
  const cuts = free.flatMap(({ word }, at) => (/^(?:[,;]|and|but|aur|और|plus)$/.test(word) ? [at] : []));
  return [-1, ...cuts].map((cut, index) => tokens.slice(cut + 1, cuts[index]));
}

export function directionIn(tokens: Tokens): number | undefined {
  return has(tokens, words.DOWN) ? -1 : has(tokens, words.UP) ? 1 : undefined;
}

/** Pairs each figure with the name beside it. Those with no name come back as `bare`, and a lone "none" as undefined. */
export function readStated(tokens: Tokens): { stated: Stated[]; bare: Omit<Stated, 'field'>[] } {
  const stated: Stated[] = [];
  const bare: Omit<Stated, 'field'>[] = [];
  for (const said of partsOf(tokens)) {
    const labels = labelsIn(said).filter(({ field }, at, all) => field !== all[at - 1]?.field);
    const all = figuresIn(said);
    const earlier = all.slice(0, -1).filter(({ from }) => said[from - 1]?.word === 'from');
    const figures = all.filter((figure) => !earlier.includes(figure));
    const isNone = figures.length === 0 && has(said, words.NONE) && !has(said, words.SKIP);
    if (isNone && labels.length === 0) bare.push({ figure: undefined, move: undefined, said });
    if (isNone) stated.push(...labels.map(({ field }) => ({ field, figure: undefined, move: undefined, said })));
    for (const [at, found] of figures.entries()) {
      const figure = { ...found, per: found.per ?? (figures.length === 1 ? periodIn(said) : undefined) };
      const isMove = follows(said, figure.from, words.BY) || !follows(said, figure.from, words.TO);
      const move = isMove ? directionIn(said) : undefined;
      const label = figures.length === 1 ? labels[0] : labels[at];
      if (label) stated.push({ field: label.field, figure, move, was: earlier[at], said });
      else bare.push({ figure, move, said });
    }
  }
  return { stated, bare };
}
