// Brings a list in the plan up to date with the books, and keeps what the user has typed, renamed, added or removed.
import { isDeepStrictEqual } from 'node:util';
import type { FilledItem } from '../../../shared/plan/filled.ts';
import { BLANK_EARNER, MAX_EARNERS, MAX_LISTED, type Earner } from '../../../shared/plan/inputs.ts';
import { sum } from '../../../shared/sums.ts';
import { sameName } from '../../../shared/text/names.ts';
import { isNear } from './rows.ts';

/** A test of whether an item in the plan is the same as one in the books. */
export type Sign<Item> = (own: Item, found: Item) => boolean;

interface Found<Item> {
  key: string;
  given: Item;
}

interface Rules<Item, Each> {
  /** The surest first. */
  signs: Sign<Item>[];
  most: number;
  /** `before` is what the books gave last time, if they gave it. Undefined takes the item out. */
  merge: (own: Item, before: FilledItem<Item> | undefined, found: Each) => Item | undefined;
  /** Whether an item that the books no longer show stays, as it is returned. By default it goes. */
  keep?: (own: Item, before: FilledItem<Item>) => Item | undefined;
  /** With this, new items that add up to what the user typed in a lump are taken to be that lump. */
  amountOf?: (item: Item) => number;
}

export interface Refilled<Item> {
  items: Item[];
  filled: FilledItem<Item>[];
  /** Those that the books do not show. */
  own: Item[];
  /** How many there was no room for. */
  leftOut: number;
}

const SAME_SUM = 0.1;
/** Pay that the user typed may be this far from the bank's and still be the same person's. */
const LIKE_PAY = 0.35;

function paired<A, B>(some: A[], others: B[], signs: ((a: A, b: B) => boolean)[]): Map<A, B> {
  const pairs = new Map<A, B>();
  const free = new Set(others);
  for (const sign of signs) {
    for (const one of some.filter((each) => !pairs.has(each))) {
      const twin = free.values().find((other) => sign(one, other));
      if (twin !== undefined && free.delete(twin)) pairs.set(one, twin);
    }
  }
  return pairs;
}

/** Each field follows the books unless the user has changed it. `before` stands for what they started from. */
export function mergeFields<Item extends object>(own: Item, before: Partial<Item>, found: Item): Item {
  const merged = { ...own };
  for (const field of Object.keys(found) as (keyof Item)[]) {
    const isUntouched = own[field] === before[field] || own[field] === undefined;
    // A figure that the user emptied is asked for again, and one that the books cannot tell is left as it is.
    if (isUntouched && (found[field] !== null || own[field] === undefined)) merged[field] = found[field];
  }
  return merged;
}

export function refillList<Item extends { name: string }, Each extends Found<Item>>(
  current: Item[],
  before: FilledItem<Item>[],
  found: Each[],
  { signs, most, merge, keep, amountOf }: Rules<Item, Each>,
): Refilled<Item> {
  const alike = signs.map(
    (sign) =>
      (own: Item, { given }: Found<Item>) =>
        sign(own, given),
  );
  const wasNamed = (own: Item, { name }: FilledItem<Item>): boolean => own.name === name;
  const earlier = paired(current, before, [
    (own, was) => wasNamed(own, was) && alike.some((sign) => sign({ ...own, name: was.given.name }, was)),
    wasNamed,
    ...alike,
  ]);
  const later = paired(before, found, [
    (was, now) => was.key === now.key && alike[0]?.(was.given, now) === true,
    ...alike.slice(0, 1).map((sign) => (was: FilledItem<Item>, now: Each) => sign(was.given, now)),
    (was, now) => was.key === now.key,
    ...alike.map((sign) => (was: FilledItem<Item>, now: Each) => sign(was.given, now)),
  ]);
  const known = new Set(later.values());
  const fresh = found.filter((each) => !known.has(each));
  const twinOf = (own: Item): Each | undefined => {
    const was = earlier.get(own);
    return was && later.get(was);
  };
  const joined = paired(
    current.filter((own) => !twinOf(own)),
    fresh,
    alike,
  );

  const names = new Map<Each, string>();
  const own: Item[] = [];
  const items = current.flatMap((item) => {
    const [was, twin] = [earlier.get(item), twinOf(item) ?? joined.get(item)];
    const next = twin ? merge(item, was, twin) : was ? keep?.(item, was) : item;
    if (twin && next) names.set(twin, next.name);
    else if (next) own.push(next);
    return next ? [next] : [];
  });

  const taken = new Set(joined.values());
  const added = fresh.filter((each) => !taken.has(each));
  const isLumped = amountOf && isNear(sum(own.map(amountOf)), sum(added.map(({ given }) => amountOf(given))), SAME_SUM);
  const wanted = isLumped ? [] : added;
  const room = Math.max(0, most - items.length);
  const leftOut = wanted.slice(room);
  return {
    items: [...items, ...wanted.slice(0, room).map(({ given }) => given)],
    filled: found
      .filter((each) => !leftOut.includes(each))
      .map((each) => ({ key: each.key, name: names.get(each) ?? each.given.name, given: each.given })),
    own,
    leftOut: leftOut.length,
  };
}

const byName = <Item extends { name: string }>(items: Item[]): Found<Item>[] =>
  items.map((given) => ({ key: given.name, given }));

/**
 * A list whose items each have a name and an amount. With `mayBeLump`, new items that add up to what the user typed are
 * taken to be that.
 */
export function refillNamed<Item extends { name: string }>(
  current: Item[],
  before: FilledItem<Item>[] = [],
  found: Item[],
  amountOf: (item: Item) => number,
  { mayBeLump = false } = {},
): Refilled<Item> {
  const named: Sign<Item> = (a, b) => a.name === b.name || sameName(a.name, b.name);
  const equal: Sign<Item> = (a, b) => amountOf(a) === amountOf(b);
  return refillList(current, before, byName(found), {
    signs: [(a, b) => named(a, b) && equal(a, b), (a, b) => a.name === b.name, named, equal],
    most: MAX_LISTED,
    merge: (own, was, { given }) => mergeFields(own, was?.given ?? {}, given),
    amountOf: mayBeLump ? amountOf : undefined,
  });
}

export function refillEarners(current: Earner[], before: FilledItem<Earner>[] = [], found: Earner[]): Refilled<Earner> {
  const payOf = (earner: Earner): number | null =>
    earner.takeHomeMinor ?? (earner.grossSalaryMinor === null ? null : earner.grossSalaryMinor / 12);
  const paidAlike =
    (share: number): Sign<Earner> =>
    (a, b) =>
      a.retired === b.retired && isNear(payOf(a) ?? 0, payOf(b) ?? 0, share);
  return refillList(current, before, byName(found), {
    signs: [
      (a, b) => a.name === b.name,
      (a, b) => sameName(a.name, b.name),
      paidAlike(SAME_SUM),
      paidAlike(LIKE_PAY),
      (a, b) => a.retired === b.retired && a.takeHomeMinor === null,
    ],
    most: MAX_EARNERS,
    merge(own, was, { given }) {
      const merged = mergeFields(own, was?.given ?? BLANK_EARNER, given);
      // Beside a gross salary a bonus is before tax, which the bank does not show.
      return own.grossSalaryMinor !== null && own.bonusMinor > 0 ? { ...merged, bonusMinor: own.bonusMinor } : merged;
    },
    // Someone between jobs keeps what was typed of them.
    keep: (own, { given }) => (isDeepStrictEqual(own, given) ? undefined : { ...own, takeHomeMinor: 0, bonusMinor: 0 }),
  });
}
