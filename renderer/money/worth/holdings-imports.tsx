import { Undo2 } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { PastHoldingsImport } from '../../../shared/books/worth.ts';
import { Button } from '../../components/button.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';
import { FailedInline } from '../../components/placard.tsx';
import { Section } from '../../components/section.tsx';
import { invoke } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { formatCount } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';
import { formatMoment } from '../../wording/time.ts';
import type { OpenBooks } from '../open-books.ts';

const FIRST_SHOWN = 4;

export function HoldingsImports({ books: { mode, revision } }: { books: OpenBooks }): ReactNode {
  const load = useCallback(() => invoke('worth:imports', { mode }), [mode]);
  const { result, reload } = useLoaded(load, revision);
  const [undoing, setUndoing] = useState<PastHoldingsImport | null>(null);
  const [all, setAll] = useState(false);
  const action = useAction();
  if (result?.ok === false)
    return <FailedInline title="The statements could not be listed." text={result.message} onRetry={reload} />;
  if (!result || result.value.length === 0) return null;
  const imports = result.value;
  const more = imports.length > FIRST_SHOWN && (
    <Button compact look="quiet" onClick={() => setAll(!all)}>
      {all ? 'Show fewer' : `Show all ${imports.length}`}
    </Button>
  );
  return (
    <Section title="Statements of funds and brokers" tools={more}>
      <ul className="entries">
        {imports.slice(0, all ? undefined : FIRST_SHOWN).map((past) => (
          <li key={past.id}>
            <div className="entry-text">
              <bdi className="entry-name">{past.source}</bdi>
              <p className="soft small">
                {formatCount(past.holdings, 'holding')} as of {formatDate(past.date)}
              </p>
            </div>
            <time className="soft small">{formatMoment(past.at)}</time>
            <Button compact icon={Undo2} aria-label={`Undo ${past.source}`} onClick={() => setUndoing(past)}>
              Undo
            </Button>
          </li>
        ))}
      </ul>
      {undoing && (
        <FormDialog
          title="Undo this import?"
          description={
            <>
              What only <bdi>{undoing.source}</bdi> brought leaves your books. You can import it again.
            </>
          }
          confirm="Undo the import"
          look="danger"
          action={action}
          onConfirm={async () => {
            if ((await action.run('worth:undo-import', { mode, id: undoing.id })).ok) setUndoing(null);
          }}
          onClose={() => setUndoing(null)}
        />
      )}
    </Section>
  );
}
