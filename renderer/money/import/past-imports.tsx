import { Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { PastImport } from '../../../shared/books/books.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Section } from '../../components/section.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { useAction } from '../../state/use-action.ts';
import { formatCount } from '../../wording/amounts.ts';
import { formatDates } from '../../wording/calendar.ts';
import { formatMoment } from '../../wording/time.ts';
import type { OpenBooks } from '../open-books.ts';

const FIRST_SHOWN = 6;

export function PastImports({ books: { imports, accounts } }: { books: OpenBooks }): ReactNode {
  const [undoing, setUndoing] = useState<PastImport | null>(null);
  const [all, setAll] = useState(false);
  const more = imports.length > FIRST_SHOWN && (
    <Button compact look="quiet" onClick={() => setAll(!all)}>
      {all ? t`Show fewer` : t`Show all ${imports.length}`}
    </Button>
  );
  return (
    <Section title={t`Imports`} tools={more}>
      {imports.length === 0 && <p className="soft">{t`Each file and each sync is listed here, and can be undone.`}</p>}
      <ul className="entries">
        {imports
          .toSorted((a, b) => b.id - a.id)
          .slice(0, all ? undefined : FIRST_SHOWN)
          .map((past) => (
            <li key={past.id}>
              <div className="entry-text">
                <bdi className="entry-name">{past.source}</bdi>
                <p className="soft small">
                  <bdi>{accounts.find(({ id }) => id === past.accountId)?.name}</bdi> ·{' '}
                  {formatDates(past.from, past.to)} ·{' '}
                  {past.balanceOnly ? t`Balance only` : t`${formatCount(past.added, 'transaction')} added`}
                </p>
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
      {undoing && <ConfirmUndo past={undoing} onClose={() => setUndoing(null)} />}
    </Section>
  );
}

function ConfirmUndo({ past, onClose }: { past: PastImport; onClose: () => void }): ReactNode {
  const action = useAction();
  return (
    <FormDialog
      title={t`Undo this import?`}
      description={
        <Sentence
          words={(source) =>
            t`What came from ${source} leaves your books, with any categories that you corrected in it. You can import it again.`
          }
        >
          <bdi>{past.source}</bdi>
        </Sentence>
      }
      confirm={t`Undo the import`}
      look="danger"
      action={action}
      onConfirm={async () => {
        if ((await action.run('money:undo', { importId: past.id })).ok) onClose();
      }}
      onClose={onClose}
    />
  );
}
