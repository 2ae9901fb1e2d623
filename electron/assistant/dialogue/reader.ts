// Reads a message with all that is known of this user: their banks, taught errands, payees and earlier choices.
import type { Site } from '../../../shared/banks/sites.ts';
import type { Store } from '../../store/store.ts';
import { recipesAt } from '../../tasks/errands/recipes/recipe.ts';
import { learnedProfile } from '../../tasks/memory/site-memory.ts';
import { rememberWords, usersWords } from '../../tasks/memory/users-words.ts';
import { MEANINGS, type Meaning } from '../reading/meanings.ts';
import { withWholeQuestion } from '../reading/questions/claims.ts';
import { understandAt } from '../reading/taught.ts';
import { understand } from '../reading/understand.ts';
import type { Understanding } from '../reading/understanding.ts';
import { takeBanks, type NamedBank } from '../reading/values/bank-mentions.ts';
import type { Payees } from './payees.ts';

/** Nobody types a longer clause twice. */
const MAX_REMEMBERED_LENGTH = 200;

export interface Chosen {
  clause: string;
  meaning: string;
}

interface Parts {
  store: Store;
  site: () => Site;
  sites: () => Site[];
  payees: Payees;
}

/** The same for the same words with another amount. It keeps no figure, and so no account number. */
export function patternOf(clause: string): string {
  const words = clause.toLowerCase().replace(/(?:₹|\brs\.?)? ?\p{Nd}(?:[\p{Nd},.]*\p{Nd})?(?:k\b)?/gu, ' # ');
  return (words.match(/[\p{L}\p{M}#]+/gu) ?? []).join(' ');
}

export class Reader {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** At the bank that the message is for, with no model. `chosen` says what one clause is to be taken for. */
  understand(text: string, chosen?: Chosen): Understanding {
    const { store, site } = this.#parts;
    const sites = this.banksIn(text)[0]?.sites ?? [site()];
    return understandAt(text, {
      recipes: sites.flatMap((each) => recipesAt(store, each)),
      untaught: (words) => this.untaught(words, chosen),
      withoutBank: (words) => this.withoutBank(words),
    });
  }

  /** Leaves taught errands aside. A bank's name says where, and is no part of what. */
  untaught(text: string, chosen?: Chosen): Understanding {
    const { site, payees } = this.#parts;
    const known = { names: payees.names, chosen: this.#choices(text, chosen) };
    const rest = this.withoutBank(text);
    const withoutBank = rest === text ? undefined : understand(rest, undefined, known);
    const plain = withoutBank?.kind === 'requests' ? withoutBank : understand(text, undefined, known);
    // In a question for the books, a bank's name says which account to count.
    const isOfAccount = plain === withoutBank && !this.banksIn(text).some(({ sites }) => sites[0]?.mode === 'practice');
    const read = isOfAccount ? withWholeQuestion(plain, text) : plain;
    return payees.resolved(read, this.banksIn(text)[0]?.sites[0] ?? site());
  }

  remember({ clause, meaning }: Chosen): void {
    const { store, site } = this.#parts;
    const words = patternOf(this.withoutBank(clause));
    if (/\p{L}/u.test(words) && words.length <= MAX_REMEMBERED_LENGTH)
      rememberWords(store, site(), 'readings', { words, meaning });
  }

  /** A 401(k) is spoken of only at a site where its page has been found. */
  isOnOffer(meaning: Meaning): boolean {
    const { store, site } = this.#parts;
    return meaning !== 'rollover' || Boolean(learnedProfile(store, site()).routes.rollover);
  }

  banksIn(text: string): NamedBank[] {
    return takeBanks(text, this.#parts.sites()).banks;
  }

  withoutBank(text: string): string {
    return takeBanks(text, this.#parts.sites()).rest;
  }

  /** A choice holds at every bank of the same mode. The open bank's comes last, and so wins. */
  #choices(message: string, chosen: Chosen | undefined): (clause: string) => Meaning | undefined {
    const { store, site, sites } = this.#parts;
    const here = site();
    const all = [...sites().filter(({ id, mode }) => mode === here.mode && id !== here.id), here];
    const meanings = new Map(
      all.flatMap((each) => usersWords(store, each).readings).map(({ words, meaning }) => [words, meaning]),
    );
    // One word is often an item of a list, as in "all but Jio, Airtel", and has its chosen meaning only by itself.
    const whole = patternOf(this.withoutBank(message));
    for (const words of meanings.keys()) if (!words.includes(' ') && words !== whole) meanings.delete(words);
    if (chosen) meanings.set(patternOf(this.withoutBank(chosen.clause)), chosen.meaning);
    return (clause) => {
      const meaning = meanings.size > 0 ? meanings.get(patternOf(this.withoutBank(clause))) : undefined;
      return MEANINGS.find((each) => each === meaning);
    };
  }
}
