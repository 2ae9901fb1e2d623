import type { ReactNode } from 'react';
import type { PastImport } from '../../../shared/books/books.ts';
import { t } from '../../../shared/language.ts';
import { formatCount } from '../../wording/amounts.ts';
import { formatDates } from '../../wording/calendar.ts';
import type { OpenBooks } from '../open-books.ts';
import { UndoableImports } from './undoable-imports.tsx';

export function PastImports({ books: { imports, accounts } }: { books: OpenBooks }): ReactNode {
  const summaryOf = (past: PastImport): ReactNode => (
    <>
      <bdi>{accounts.find(({ id }) => id === past.accountId)?.name}</bdi> · {formatDates(past.from, past.to)} ·{' '}
      {past.balanceOnly ? t`Balance only` : t`${formatCount(past.added, 'transaction')} added`}
    </>
  );
  return (
    <UndoableImports
      title={t`Imports`}
      imports={imports.toSorted((a, b) => b.id - a.id).map((past) => ({ ...past, summary: summaryOf(past) }))}
      firstShown={6}
      whenEmpty={t`Each file and each sync is listed here, and can be undone.`}
      warning={(source) =>
        t`Transactions that came only from ${source} will leave your books. If you import it again, your edits come back too.`
      }
      undo={(importId, run) => run('money:undo', { importId })}
    />
  );
}
