import type { Account, Overview } from '../../../shared/books.ts';
import { addDays } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { daysText } from '../../tasks/wording.ts';

const MAX_NAMED = 3;

/** Both are included. */
export interface Days {
  from: string;
  to: string;
}

/** The days that an account's imports cover, as stretches with a gap between each and the next, oldest first. */
export function coveredDays(imports: Overview['imports'], accountId: number): Days[] {
  const stretches: Days[] = [];
  const own = imports.filter((each) => each.accountId === accountId && !each.balanceOnly);
  for (const { from, to } of own.toSorted((a, b) => a.from.localeCompare(b.from))) {
    const last = stretches.at(-1);
    if (!last || addDays(last.to, 1) < from) stretches.push({ from, to });
    else if (to > last.to) last.to = to;
  }
  return stretches;
}

/** Which days the books know of, for some of their accounts. */
export class Coverage {
  readonly #accounts: { name: string; stretches: Days[] }[];

  constructor({ imports }: Overview, accounts: Account[]) {
    // A card known only by its balance leaves no gap: its bills count as spending where they were paid.
    this.#accounts = accounts
      .map(({ id, name }) => ({ name, stretches: coveredDays(imports, id) }))
      .filter(({ stretches }) => stretches.length > 0);
  }

  /** From the first day that is known to the last. */
  get span(): Days | undefined {
    const days = this.#accounts.flatMap(({ stretches }) => stretches.flatMap(({ from, to }) => [from, to])).sort();
    const [from, to] = [days[0], days.at(-1)];
    return from === undefined || to === undefined ? undefined : { from, to };
  }

  hasAnyOf(days: Days): boolean {
    return this.#accounts.some(({ stretches }) => within(stretches, days).length > 0);
  }

  /** A sentence for what is missing, if anything is. */
  shortfall(days: Days): string | undefined {
    const short = this.#accounts.flatMap(({ name, stretches }) => {
      const known = within(stretches, days);
      if (known[0]?.from === days.from && known[0].to === days.to) return [];
      return known.length === 0 ? t`${name} has none of it` : t`${name} has only ${known.map(daysText).join(', ')}`;
    });
    const named = short.slice(0, MAX_NAMED).join('; ') + (short.length > MAX_NAMED ? '; …' : '');
    return short.length > 0 ? t`Your books do not cover all of ${daysText(days)}: ${named}.` : undefined;
  }
}

function within(stretches: Days[], days: Days): Days[] {
  return stretches
    .map(({ from, to }) => ({ from: from > days.from ? from : days.from, to: to < days.to ? to : days.to }))
    .filter(({ from, to }) => from <= to);
}

export function monthSoFar(day: string): Days {
  return { from: `${day.slice(0, 7)}-01`, to: day };
}
