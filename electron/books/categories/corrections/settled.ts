// Lays what the user has said over what the statements say, and notes what each row's category rests on.
import type { Transaction } from '../../../../shared/books/books.ts';
import type { Category } from '../../../../shared/books/categories.ts';
import type { Rule } from '../../../../shared/books/learning.ts';
import { eachInSlices } from '../../slices.ts';
import { isVague } from '../categorise.ts';
import type { Judged } from '../guesses.ts';
import type { Judgements } from '../judge.ts';
import { Corrected } from './teaching.ts';
import { RuleBook } from './rules.ts';

export interface SettledRow {
  row: Transaction;
  judged: Judged;
  /** `pairing` is another account's row, as in a transfer. `owed` is a loan or a claim that was found. */
  by: 'user' | 'rule' | 'pairing' | 'owed' | 'statement';
  rule?: Rule;
}

/** By its own narration a row is of no known kind, or it has only a guess. Later imports do not make it sure. */
export function isUnexplained({ reading, guess }: Judged): boolean {
  return isVague(reading.category) || guess !== undefined;
}

/** The step before transfers are paired. `decided` has the rows that the user set, and gains those that a rule takes. */
export async function applyRules(
  rows: readonly Transaction[],
  decided: Set<Transaction>,
  rules: readonly Rule[],
  judgements: Judgements,
): Promise<SettledRow[]> {
  const ruleBook = new RuleBook(rules);
  const settled: SettledRow[] = [];
  await eachInSlices(rows, (row) => {
    const judged = judgements.get(row.id);
    if (!judged) return;
    row.merchant = judged.merchant;
    if (decided.has(row)) return settled.push({ row, judged, by: 'user' });
    const rule = ruleBook.find(row, judged.names);
    row.category = rule?.category ?? judged.category;
    if (rule) decided.add(row);
    return settled.push({ row, judged, by: rule ? 'rule' : 'statement', rule });
  });
  return settled;
}

/** The step after: what is still open takes the review's rules, then what corrections teach, then a guess. */
export async function applyGuesses(
  settled: SettledRow[],
  rules: readonly Rule[],
  isSplit: (row: Transaction) => boolean,
): Promise<void> {
  const ruleBook = new RuleBook(rules);
  const corrected = new Corrected();
  await eachInSlices(
    settled,
    ({ row, judged, by }) => by === 'user' && !isSplit(row) && corrected.learn(judged, row.category),
  );
  await eachInSlices(settled, (each) => {
    const { row, judged } = each;
    if (each.by !== 'statement') return;
    if (row.category !== judged.category) {
      each.by = 'pairing';
      return;
    }
    each.rule = isUnexplained(judged) ? ruleBook.find(row, judged.names, true) : undefined;
    if (each.rule) {
      each.by = 'rule';
      row.category = each.rule.category;
      return;
    }
    const guess = corrected.guessFor(judged) ?? judged.guess;
    if (!guess) return;
    row.category = guess.category;
    row.guess = guess.reason;
  });
}

/**
 * Runs the search for loans and claims, and notes the rows that it takes. It comes before guesses and rules, but must
 * leave the rows that the user set, or picked out by a rule's words.
 */
export async function notingOwed(
  settled: SettledRow[],
  search: (left: Set<Transaction>) => Promise<void>,
): Promise<void> {
  const before: Category[] = [];
  const left = new Set<Transaction>();
  await eachInSlices(settled, ({ row, by, rule }) => {
    before.push(row.category);
    if (by === 'user' || rule?.words !== undefined) left.add(row);
  });
  await search(left);
  await eachInSlices(settled.entries(), ([at, each]) => {
    if (each.row.category === before[at]) return;
    each.by = 'owed';
    each.rule = undefined;
    each.row.guess = undefined;
  });
}
