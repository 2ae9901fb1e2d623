import { Undo2 } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import type { PastHoldingsImport } from '../../../shared/books/holdings-statement.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { FailedInline } from '../../components/placard.tsx';
import { Section } from '../../components/section.tsx';
import { Sentence } from '../../components/sentence.tsx';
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
    return <FailedInline title={t`The statements could not be listed.`} text={result.message} onRetry={reload} />;
  if (!result || result.value.length === 0) return null;
  const imports = result.value;
  const more = imports.length > FIRST_SHOWN && (
    <Button compact look="quiet" onClick={() => setAll(!all)}>
      {all ? t`Show fewer` : t`Show all ${imports.length}`}
    </Button>
  );
  return (
    <Section title={t`Statements of funds and brokers`} tools={more}>
      <ul className="entries">
        {imports.slice(0, all ? undefined : FIRST_SHOWN).map((past) => (
          <li key={past.id}>
            <div className="entry-text">
              <bdi className="entry-name">{past.source}</bdi>
              <p className="soft small">{t`${formatCount(past.holdings, 'holding')} as of ${formatDate(past.date)}`}</p>
            </div>
            <time className="soft small">{formatMoment(past.at)}</time>
            <Button
              compact
              icon={Undo2}
              aria-label={t`Undo ${past.source}`}
              onClick={() => setUndoing(past)}
            >{t`Undo`}</Button>
          </li>
        ))}
      </ul>
      {undoing && (
        <FormDialog
          title={t`Undo this import?`}
          description={
            <Sentence words={(source) => t`What only ${source} brought leaves your books. You can import it again.`}>
              <bdi>{undoing.source}</bdi>
            </Sentence>
          }
          confirm={t`Undo the import`}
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
