import { useCallback, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { FailedInline } from '../../components/placard.tsx';
import { invoke } from '../../state/bridge.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { formatCount } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';
import { UndoableImports } from '../import/undoable-imports.tsx';
import type { OpenBooks } from '../open-books.ts';

export function HoldingsImports({ books: { mode, revision } }: { books: OpenBooks }): ReactNode {
  const load = useCallback(() => invoke('worth:imports', { mode }), [mode]);
  const { result, reload } = useLoaded(load, revision);
  if (result?.ok === false)
    return <FailedInline title={t`The statements could not be listed.`} text={result.message} onRetry={reload} />;
  if (!result || result.value.length === 0) return null;
  return (
    <UndoableImports
      title={t`Statements of funds and brokers`}
      imports={result.value.map((past) => ({
        ...past,
        summary: t`${formatCount(past.holdings, 'holding')} as of ${formatDate(past.date)}`,
      }))}
      firstShown={4}
      warning={(source) =>
        t`Anything that came only from ${source} will leave your net worth. You can import it again.`
      }
      undo={(id, run) => run('worth:undo-import', { mode, id })}
    />
  );
}
