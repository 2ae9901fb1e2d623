import type { Conditions, Rule } from '../../../../shared/books/learning.ts';

interface Row {
  description: string;
  amountMinor: number;
}

export function directionOf({ amountMinor }: Pick<Row, 'amountMinor'>): 'in' | 'out' {
  return amountMinor > 0 ? 'in' : 'out';
}

export function meets(row: Row, { direction, leastMinor = 0, mostMinor = Infinity, words }: Conditions): boolean {
  const size = Math.abs(row.amountMinor);
  if ((direction && direction !== directionOf(row)) || size < leastMinor || size > mostMinor) return false;
  if (words === undefined) return true;
  const narration = row.description.toLowerCase();
  return words
    .toLowerCase()
    .split(/\s+/)
    .every((word) => narration.includes(word));
}

export function haveSameConditions(a: Conditions, b: Conditions): boolean {
  return (
    a.direction === b.direction &&
    a.leastMinor === b.leastMinor &&
    a.mostMinor === b.mostMinor &&
    a.words?.toLowerCase() === b.words?.toLowerCase() &&
    Boolean(a.unsureOnly) === Boolean(b.unsureOnly)
  );
}

/** Words say more than amounts do, and amounts more than a direction. */
function narrowness({ words, leastMinor, mostMinor, direction }: Conditions): number {
  return (words ? 4 : 0) + ((leastMinor ?? mostMinor) === undefined ? 0 : 2) + (direction ? 1 : 0);
}

export class RuleBook {
  /** The newest first. */
  readonly #byMerchant: Map<string, Rule[]>;

  constructor(rules: readonly Rule[]) {
    this.#byMerchant = Map.groupBy(
      rules.toSorted((a, b) => b.id - a.id),
      ({ merchant }) => merchant,
    );
  }

  /** Of the rules that take a row, the narrowest wins, then the one under the earlier of its `names`, then the newest. */
  find(row: Row, names: readonly string[], unsureOnly = false): Rule | undefined {
    let best: Rule | undefined;
    for (const name of names)
      for (const rule of this.#byMerchant.get(name) ?? []) {
        if (Boolean(rule.unsureOnly) !== unsureOnly || !meets(row, rule)) continue;
        if (!best || narrowness(rule) > narrowness(best)) best = rule;
      }
    return best;
  }
}
