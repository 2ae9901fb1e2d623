import { Undo2 } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { Section } from '../../components/section.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { useAction, type Action } from '../../state/use-action.ts';
import { formatMoment } from '../../wording/time.ts';

interface Import {
  id: number;
  source: string;
  at: string;
  /** The line under its name. */
  summary: ReactNode;
}

interface Undoing {
  /** Says what undoing the import from this source takes away. */
  warning: ComponentProps<typeof Sentence>['words'];
  undo: (id: number, run: Action['run']) => Promise<{ ok: boolean }>;
}

interface Props extends Undoing {
  title: string;
  imports: Import[];
  /** How many are listed until the user asks for all. */
  firstShown: number;
  whenEmpty?: string;
}

/** Past imports of statements or of holdings, each with a button that undoes it. */
export function UndoableImports({ title, imports, firstShown, whenEmpty, warning, undo }: Props): ReactNode {
  const [undoing, setUndoing] = useState<Import | null>(null);
  const [all, setAll] = useState(false);
  const more = imports.length > firstShown && (
    <Button compact look="quiet" onClick={() => setAll(!all)}>
      {all ? t`Show fewer` : t`Show all ${imports.length}`}
    </Button>
  );
  return (
    <Section title={title} tools={more}>
      {imports.length === 0 && <p className="soft">{whenEmpty}</p>}
      <ul className="entries">
        {imports.slice(0, all ? undefined : firstShown).map((past) => (
          <li key={past.id}>
            <div className="entry-text">
              <bdi className="entry-name">{past.source}</bdi>
              <p className="soft small">{past.summary}</p>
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
      {undoing && <ConfirmUndo past={undoing} warning={warning} undo={undo} onClose={() => setUndoing(null)} />}
    </Section>
  );
}

function ConfirmUndo({ past, warning, undo, onClose }: Undoing & { past: Import; onClose: () => void }): ReactNode {
  const action = useAction();
  return (
    <FormDialog
      title={t`Undo this import?`}
      description={
        <Sentence words={warning}>
          <bdi>{past.source}</bdi>
        </Sentence>
      }
      confirm={t`Undo the import`}
      look="danger"
      action={action}
      onConfirm={async () => {
        if ((await undo(past.id, action.run)).ok) onClose();
      }}
      onClose={onClose}
    />
  );
}
