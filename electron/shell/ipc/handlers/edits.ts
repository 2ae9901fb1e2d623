import { CashEntries } from '../../../books/edits/cash-entries.ts';
import { cashLeftOn } from '../../../books/edits/cash.ts';
import { owedWithSuggestions } from '../../../books/edits/owed.ts';
import { OwnCategories } from '../../../books/edits/own-categories.ts';
import { RowEditor } from '../../../books/edits/row-editor.ts';
import { transactionList } from '../../../books/queries/transaction-list.ts';
import type { Handlers } from '../serve.ts';
import type { Services } from '../../data/services.ts';

export function editHandlers({ store, books }: Pick<Services, 'store' | 'books'>): Handlers<'edits'> {
  const categories = (): OwnCategories => new OwnCategories(store, books);
  const cash = (): CashEntries => new CashEntries(store, books);
  return {
    'edits:add-category': ({ mode, ...form }) => categories().add(mode, form),
    'edits:change-category': ({ mode, category, ...form }) => categories().change(mode, category, form),
    'edits:remove-category': ({ mode, category, moveTo }) => categories().remove(mode, category, moveTo),
    'edits:change-rows': ({ mode, ids, changes }) => new RowEditor(store, books).change(mode, ids, changes),
    'edits:amounts': async (page) => {
      const { rows } = await transactionList(await books.snapshot(page.filter.mode), page);
      return rows.map(({ id, amountMinor, currency }) => ({ id, amountMinor, currency }));
    },
    'edits:save-cash': ({ mode, id, entry }) => cash().save(mode, entry, id),
    'edits:remove-cash': ({ mode, id }) => cash().remove(mode, id),
    'edits:cash-left': async ({ mode, date, except }) => cashLeftOn((await books.snapshot(mode)).rows, date, except),
    'edits:owed': async ({ mode }) => owedWithSuggestions(await books.snapshot(mode)),
    'edits:history': ({ mode }) => books.history(mode),
    'edits:undo': ({ mode }) => books.stepHistory(mode, 'undo'),
    'edits:redo': ({ mode }) => books.stepHistory(mode, 'redo'),
  };
}
