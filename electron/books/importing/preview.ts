import type { ImportPart } from '../../../shared/books/books.ts';
import { t } from '../../../shared/language.ts';
import { minor } from '../../../shared/money.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { accountFor, knownRows, nameFor } from './account-match.ts';
import { isVague } from '../categories/categorise.ts';
import { RuleBook } from '../categories/corrections/rules.ts';
import type { Holding } from '../ledger/book.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';
import { spanOf, type CategorisedStatement } from './categorised.ts';
import { gapsIn } from './editing.ts';
import { eachInSlices } from '../slices.ts';

const SAMPLE_ROWS = 8;

/** What saving a statement would do. A real account is preferred to a practice one. */
export async function previewOf(
  statement: CategorisedStatement,
  snapshots: Record<Mode, BookSnapshot>,
): Promise<ImportPart> {
  const { account, rows } = statement;
  const inUse = (holding: Holding | undefined): Holding | undefined => (holding?.imports.length ? holding : undefined);
  const real = await accountFor(snapshots.real.book, statement);
  const holding = inUse(real ?? (await accountFor(snapshots.practice.book, statement)));
  const mode = holding && !real ? 'practice' : 'real';
  const rules = new RuleBook(snapshots[mode].rules);
  const sums = { in: 0, out: 0 };
  await eachInSlices(rows, ({ amountMinor }) => (sums[amountMinor > 0 ? 'in' : 'out'] += Math.abs(amountMinor)));
  if (!Number.isSafeInteger(sums.in + sums.out)) throw new Error(t`Its amounts add up to more than any account holds.`);
  return {
    account,
    name: real && !holding ? real.account.name : nameFor(account),
    matches: holding ? { mode, accountId: holding.account.id } : null,
    span: (await spanOf(statement)) ?? null,
    rows: rows.length,
    known: await knownRows(snapshots[mode].book, holding, statement),
    inMinor: minor(sums.in),
    outMinor: minor(sums.out),
    sample: rows.slice(0, SAMPLE_ROWS).map((row) => {
      const rule =
        rules.find(row, [row.merchant]) ?? (isVague(row.category) ? rules.find(row, [row.merchant], true) : undefined);
      const { id, name } = snapshots[mode].categoryOf(rule?.category ?? row.category);
      return { ...row, category: id, categoryName: name };
    }),
    gaps: gapsIn(statement),
  };
}
