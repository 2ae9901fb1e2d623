import type { Account, Filter, Overview, Transaction } from '../../../shared/books/books.ts';
import type { MessageTable, Suggestion } from '../../../shared/app/conversation.ts';
import type { Currency } from '../../../shared/money.ts';
import type { QueryChart, Measure, Query, Term } from '../../../shared/books/questions.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { Books } from '../../books/books.ts';
import type { RowTest, Subjects } from '../../books/categories/subjects/subjects.ts';
import type { BookSnapshot } from '../../books/ledger/book-snapshot.ts';
import type { Planner } from '../../planning/planner.ts';
import type { Store } from '../../store/store.ts';
import type { Coverage } from '../records/coverage.ts';

/** One mode's books, as a question finds them. */
export interface Records {
  books: Books;
  store: Store;
  planner: Pick<Planner, 'mode' | 'current' | 'designed' | 'whatIf'>;
  mode: Mode;
  snapshot: BookSnapshot;
  overview: Overview;
  subjects: Subjects;
  today: string;
}

/** One of the things that a question names. */
export interface Subject {
  name: string;
  terms: Term[];
  test: RowTest;
  /** What its transactions mostly are. */
  measure: Measure;
}

/** A question whose every word has been found in the books. */
export interface Inquiry extends Records {
  query: Query;
  named: Subject[];
  except: Subject[];
  /** The owners who were named. */
  people: string[];
  accounts: Account[];
  /** Where money was moved to. */
  to: Account[] | undefined;
  currency: Currency;
  coverage: Coverage;
  /** Of those accounts, newest first. */
  rows: readonly Transaction[];
}

export interface Finding {
  text: string;
  /** What the books lack for a whole answer. */
  gap?: string | undefined;
  rows?: Filter | undefined;
  table?: MessageTable | undefined;
  chart?: QueryChart | undefined;
  suggestions?: Suggestion[] | undefined;
}
