import { Books } from '../../../electron/books/books.ts';
import { RuleEditor } from '../../../electron/books/categories/corrections/rule-editor.ts';
import { RowEditor } from '../../../electron/books/edits/row-editor.ts';
import { openMemoryDatabase } from '../../../electron/store/database-file.ts';
import { Store } from '../../../electron/store/store.ts';

export const BANK = { kind: 'bank', currency: 'INR', bank: 'HDFC Bank', number: '50100012341234' };
export const OTHER = { kind: 'bank', currency: 'INR', bank: 'SBI', number: '00000031234569876' };
export const CARD = { kind: 'card', currency: 'INR', bank: 'HDFC Bank', number: '4375 XXXX XXXX 1234' };
export const REAL = { mode: 'real' };
export const signal = new AbortController().signal;

export const day = (index) => new Date(Date.UTC(2026, 3, index)).toISOString().slice(0, 10);
export const row = (index, description, rupees, balance?) => ({
  date: day(index),
  description,
  amountMinor: rupees * 100,
  ...(balance !== undefined && { balanceMinor: balance * 100 }),
});

export function open() {
  const database = openMemoryDatabase();
  const store = new Store(database);
  const books = new Books(store);
  const add = (account, rows, rest = {}) => books.add('real', 'file.csv', { account, rows, ...rest }, signal);
  const all = async (from = books) => (await from.transactions(REAL, 0, 5000)).rows.toReversed();
  const stored = () => database.prepare('SELECT count(*) FROM transactions').pluck().get();
  const rules = new RuleEditor(store, books);
  /** As the tick in a transaction's dialog does. */
  const always = async (transactionId, category) =>
    rules.save({ mode: 'real', rule: await rules.propose('real', transactionId, category), transactionId });
  const correct = (id, category) => new RowEditor(store, books).change('real', [id], { category });
  return { correct, database, store, books, rules, always, add, all, stored };
}
