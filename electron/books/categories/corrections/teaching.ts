// What the user's corrections suggest about like rows. It is only ever a guess, and never crosses direction.
import { CATEGORIES, isBuiltIn, type Category } from '../../../../shared/books/categories.ts';
import { isVague, UNNAMED } from '../categorise.ts';
import { isLikeAmount, type CategoryGuess, type Judged } from '../guesses.ts';
import { isBusiness, isPersonsName } from '../narration/names.ts';
import { wordsOf } from '../narration/phrases.ts';
import { directionOf } from './rules.ts';

interface Example {
  judged: Judged;
  category: Category;
}

/** Of each merchant, and of each likeness between merchants, only the latest are kept. */
const MAX_EXAMPLES = 30;
/** How many merchants must have been corrected alike before others follow. */
const MERCHANTS_NEEDED = { note: 1, trade: 2, fares: 3 };

const unaided = ({ guess, category }: Judged): Category => guess?.category ?? category;
const merchantKey = (row: Judged): string => `${directionOf(row)} ${row.merchant}`;
const apart = (a: Judged, b: Judged): number => Math.abs(a.amountMinor - b.amountMinor);
const isNear = (a: Judged, b: Judged): boolean => apart(a, b) <= Math.abs(b.amountMinor) / 10;

/** It takes the money out of both income and spending. */
function isTransfer(category: Category): boolean {
  return isBuiltIn(category) && CATEGORIES[category].bucket === 'transfer';
}

/** What a row may share with another merchant's: the payer's note, the trade that ends a shop's name, or being a fare. */
function likenessesOf(row: Judged): [key: string, needed: number][] {
  const { note, rail, party } = row.reading;
  const found: [keyof typeof MERCHANTS_NEEDED, string][] = [];
  if (note && (rail === 'upi' || rail === 'imps')) found.push(['note', note]);
  const trade = party === 'person' ? undefined : wordsOf(row.merchant).slice(1).at(-1);
  if (trade && trade.length > 3 && !isPersonsName(trade) && !isBusiness([trade])) found.push(['trade', trade]);
  if (row.guess?.reason === 'fares') found.push(['fares', '']);
  return found.map(([kind, text]) => [`${directionOf(row)} ${kind} ${text}`, MERCHANTS_NEEDED[kind]]);
}

function agreed(examples: Example[]): Category | undefined {
  const [first] = examples;
  return examples.every(({ category }) => category === first?.category) ? first?.category : undefined;
}

function keep(examples: Map<string, Example[]>, key: string, example: Example): void {
  examples.set(key, [...(examples.get(key) ?? []).slice(1 - MAX_EXAMPLES), example]);
}

export class Corrected {
  readonly #byMerchant = new Map<string, Example[]>();
  readonly #byLikeness = new Map<string, Example[]>();

  /** Oldest first. */
  learn(judged: Judged, category: Category): void {
    const example = { judged, category };
    if (judged.merchant !== UNNAMED) keep(this.#byMerchant, merchantKey(judged), example);
    if (!isVague(judged.category) || isTransfer(category)) return;
    for (const [key] of likenessesOf(judged)) keep(this.#byLikeness, key, example);
  }

  guessFor(row: Judged): CategoryGuess | undefined {
    if (this.#byMerchant.size === 0) return undefined;
    // Pay and transfers move only when the user moves them.
    if (unaided(row) === 'salary' || isTransfer(row.category)) return undefined;
    const own = (this.#byMerchant.get(merchantKey(row)) ?? []).filter(({ judged }) => unaided(judged) === unaided(row));
    const category = isVague(row.category) ? (nearest(row, own) ?? this.#fromOthers(row)) : repeated(row, own);
    return category && category !== row.category ? { category, reason: 'taught' } : undefined;
  }

  #fromOthers(row: Judged): Category | undefined {
    if (this.#byLikeness.size === 0) return undefined;
    for (const [key, needed] of likenessesOf(row)) {
      const examples = (this.#byLikeness.get(key) ?? []).filter(({ judged }) => judged.merchant !== row.merchant);
      const category = new Set(examples.map(({ judged }) => judged.merchant)).size >= needed && agreed(examples);
      if (category) return category;
    }
    return undefined;
  }
}

/** A row of no known kind follows the one correction that is most like it. */
function nearest(row: Judged, examples: Example[]): Category | undefined {
  const { note, rail } = row.reading;
  const like = examples.filter(({ judged, category }) => {
    if (judged.reading.note !== note) return false;
    // A wire's "note" may be only the receiver's name, and a firm sends pay and claims under the same one.
    if (isTransfer(category) || (row.amountMinor > 0 && rail !== 'upi')) return isNear(row, judged);
    return note !== '' || isLikeAmount(row.amountMinor, judged.amountMinor);
  });
  return like.reverse().sort((a, b) => apart(row, a.judged) - apart(row, b.judged))[0]?.category;
}

/** One gift from a known shop says nothing of the next order. It takes two of about this amount, and none against. */
function repeated(row: Judged, examples: Example[]): Category | undefined {
  const like = examples.filter(({ judged }) => judged.reading.note === row.reading.note && isNear(row, judged));
  const category = like.length > 1 ? agreed(like) : undefined;
  return category && !isTransfer(category) ? category : undefined;
}
