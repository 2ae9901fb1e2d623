import { isBankOrCard, isDepositOrLoan, type Account, type Days } from '../../../shared/books/books.ts';
import { addDays, daysBetween } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { daysText } from '../../tasks/wording.ts';

const MAX_NAMED = 3;
/** A file that states no period runs from its first row to its last, so a month may seem to lack this many days. */
const QUIET_DAYS = 3;
const SHORTEST_MONTH = 28;

/** Which days the books know of, for some of their accounts. */
export class Coverage {
  readonly #accounts: Account[];

  constructor(accounts: Account[]) {
    // A card known only by its balance leaves no gap: its bills count as spending where they were paid.
    const known = accounts.filter(({ covered }) => covered.length > 0);
    // A deposit's or a loan's statement says nothing of what was spent, and counts only when it is all there is.
    this.#accounts = known.every(isDepositOrLoan) ? known : known.filter((account) => !isDepositOrLoan(account));
  }

  /** From the first day that is known to the last. */
  get span(): Days | undefined {
    const days = this.#accounts.flatMap(({ covered }) => covered.flatMap(({ from, to }) => [from, to])).sort();
    const [from, to] = [days[0], days.at(-1)];
    return from === undefined || to === undefined ? undefined : { from, to };
  }

  hasAnyOf(days: Days): boolean {
    return this.#accounts.some(({ covered }) => within(covered, days).length > 0);
  }

  /** A sentence for what is missing, if anything is. */
  shortfall(days: Days): string | undefined {
    const short = this.#accounts.filter(isBankOrCard).flatMap(({ name, covered }) => {
      const known = within(covered, days);
      const slack = daysBetween(days.from, days.to) >= SHORTEST_MONTH - 1 ? QUIET_DAYS : 0;
      const [{ from, to } = { from: days.to, to: '' }] = known;
      if (from <= addDays(days.from, slack) && to >= addDays(days.to, -slack)) return [];
      return known.length === 0 ? t`${name} has none of it` : t`${name} has only ${known.map(daysText).join(', ')}`;
    });
    const { span } = this;
    const [had] = span ? within([span], days) : [];
    if (short.length > 0 && had && (had.from > days.from || had.to < days.to) && this.shortfall(had) === undefined)
      return t`Your books do not cover all of ${daysText(days)}: they have only ${daysText(had)}.`;
    const named = short.slice(0, MAX_NAMED).join('; ') + (short.length > MAX_NAMED ? '; …' : '');
    return short.length > 0 ? t`Your books do not cover all of ${daysText(days)}: ${named}.` : undefined;
  }
}

function within(stretches: Days[], days: Days): Days[] {
  return stretches
    .map(({ from, to }) => ({ from: from > days.from ? from : days.from, to: to < days.to ? to : days.to }))
    .filter(({ from, to }) => from <= to);
}
