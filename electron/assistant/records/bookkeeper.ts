import { isBankOrCard } from '../../../shared/books/books.ts';
import type { Books } from '../../books/books.ts';
import { historyRowOf, type Bookkeeper, type BookRow } from '../../tasks/sync/bookkeeper.ts';

export function bookkeeperOf(books: Books): Bookkeeper {
  return {
    covered: async (mode, accountId) =>
      (await books.overview(mode)).accounts.find(({ id }) => id === accountId)?.covered ?? [],
    rowsSince: async (mode, from) => {
      const { accounts } = await books.overview(mode);
      const pages = accounts.filter(isBankOrCard).map(async ({ id, name }) => {
        const { rows } = await books.transactions({ mode, accountId: id, from }, 0, Infinity);
        return rows.map((row): BookRow => ({ ...historyRowOf(row, row.currency), account: name }));
      });
      return (await Promise.all(pages)).flat();
    },
    read: (file, signal) => books.read(file, signal),
    add: async ({ mode, source, statement, ...hints }) => {
      // Saving takes a moment, and a sync that has begun to save goes on to its end.
      const { importIds, added, known } = await books.add(mode, source, statement, new AbortController().signal, hints);
      const { imports } = await books.overview(mode);
      return { accountId: imports.find(({ id }) => importIds.includes(id))?.accountId, added, known };
    },
  };
}
