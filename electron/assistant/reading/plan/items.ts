// The parts of a message that are of one SIP, one yearly bill or one earner, and not of a total.
import { consistsOf, findAll, has, type Tokens, without } from '../phrases.ts';
import * as plan from '../vocabulary/plan.ts';
import * as words from '../vocabulary/scenarios.ts';
import { figuresIn, nameFrom } from './figures.ts';
import { partsOf } from './household.ts';
import { monthsNamed } from './scenarios.ts';

/** One part for each figure. A part with none, such as "due in April", goes with the one before. */
export function itemsIn(tokens: Tokens): Tokens[] {
  const items: Tokens[] = [];
  for (const part of partsOf(tokens)) {
    const last = items.at(-1);
    const sums = (some: Tokens): number => figuresIn(some).filter(({ unit }) => unit === 'none').length;
    if (last && (sums(part) === 0 || sums(last) === 0)) items.splice(-1, 1, [...last, ...part]);
    else items.push(part);
  }
  return items;
}

/** Empty where the words only say that it is a SIP or a bill. */
export function itemName(said: Tokens): string {
  const known = [words.NOT_AN_ITEM, plan.POLITE, plan.REMOVING, plan.UP, plan.DOWN].flatMap((list) =>
    findAll(said, list),
  );
  const sips = findAll(said, words.SIP).filter(({ from, to }) => !has(said.slice(from, to), words.FIXED_INCOME));
  return nameFrom(without(said, [...figuresIn(said), ...monthsNamed(said), ...known, ...sips]));
}

/** "My SIPs are 40k", and "I invest 10k a month". */
export function isOfSip(said: Tokens): boolean {
  if (figuresIn(said).length === 0 || has(said, words.WORTH)) return false;
  return has(said, words.SIP) || (has(said, words.PAID_IN) && has(said, words.MONTHLY));
}

export function isOfPay(said: Tokens): boolean {
  return figuresIn(said).length > 0 && (has(said, words.EARNS) || has(said, plan.FIELDS.incomeMinor));
}

/** Whether it does nothing but tell of a SIP, or of what someone else earns. */
export function tellsOfItem(said: Tokens): boolean {
  const rest = without(said, figuresIn(said));
  const common = [plan.STATING, plan.SETTING, plan.MINE, plan.POLITE, plan.UP, plan.DOWN, words.MONTHLY];
  if (isOfSip(said)) return itemName(said).split(' ').length <= 3 && !has(said, words.ORDERING_A_SIP);
  const isNamed = rest[0]?.kind === 'word' && /^(?:earns|s)$/.test(rest[1]?.word ?? '');
  return (
    isOfPay(said) &&
    (isNamed || has(said, words.SPOUSE)) &&
    consistsOf(rest.slice(Number(isNamed)), words.SPOUSE, words.EARNS, plan.FIELDS.incomeMinor, ...common)
  );
}
