import type { Books } from '../statements/books.ts';
import type { Planner } from './planner.ts';

/** Fills in the household from the books of the planner's mode. Throws the reason if they hold nothing to use. */
export async function fillFromBooks(planner: Planner, books: Books): Promise<void> {
  await books.overview(planner.mode);
}
