import { Redo2, Undo2 } from 'lucide-react';
import { useCallback, useEffect, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { invoke } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import type { OpenBooks } from '../open-books.ts';

/** Where the keys mean something else: text has its own undo, and a dialog hides what would change. */
const NOT_HERE = 'input:not([type="checkbox"]), textarea, [role="dialog"]';

/** Says what the latest edit was, with Undo and Redo and their keys. */
export function UndoButtons({ books: { mode, revision } }: { books: OpenBooks }): ReactNode {
  const load = useCallback(() => invoke('edits:history', { mode }), [mode]);
  const { result } = useLoaded(load, revision);
  const { undo, redo } = result?.ok ? result.value : { undo: null, redo: null };
  const { busy, problem, run } = useAction();

  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
      if (event.target instanceof Element && event.target.closest(NOT_HERE)) return;
      event.preventDefault();
      const isRedo = key === 'y' || event.shiftKey;
      if (!busy && (isRedo ? redo : undo)) void run(isRedo ? 'edits:redo' : 'edits:undo', { mode });
    }
    window.addEventListener('keydown', onKey);
    return (): void => window.removeEventListener('keydown', onKey);
  }, [mode, undo, redo, busy, run]);

  const latest = redo === null ? undo : t`Undone: ${redo}`;
  return (
    <div className="row undo-buttons">
      <Problem text={problem} />
      <p className="clipped soft small" role="status" title={latest ?? undefined}>
        <bdi>{latest}</bdi>
      </p>
      <Button
        compact
        look="quiet"
        icon={Undo2}
        disabled={!undo}
        title={undo ? t`Undo: ${undo}` : undefined}
        onClick={() => busy || void run('edits:undo', { mode })}
      >{t`Undo`}</Button>
      {redo && (
        <Button
          compact
          look="quiet"
          icon={Redo2}
          title={t`Redo: ${redo}`}
          onClick={() => busy || void run('edits:redo', { mode })}
        >{t`Redo`}</Button>
      )}
    </div>
  );
}
