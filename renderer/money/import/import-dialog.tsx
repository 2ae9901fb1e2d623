import { FileText } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import type { ImportState } from '../../../shared/books/books.ts';
import { t } from '../../../shared/language.ts';
import { ColumnMapping } from './questions/column-mapping.tsx';
import { HoldingsPreview } from './preview/holdings-preview.tsx';
import { HoldingsImported, Imported, NotImported, Progress } from './outcome.tsx';
import { Preview } from './preview/preview.tsx';
import { Password, Question } from './questions/questions.tsx';
import { dismiss } from './step.tsx';
import './import.css';

function stepFor(importing: ImportState): ReactNode {
  switch (importing.kind) {
    case 'reading':
    case 'saving':
      return <Progress saving={importing.kind === 'saving'} fraction={importing.progress} />;
    case 'preview':
      return <Preview parts={importing.parts} warnings={importing.warnings} />;
    case 'holdings-preview':
      return <HoldingsPreview read={importing.read} />;
    case 'holdings-done':
      return <HoldingsImported {...importing} />;
    case 'failed':
      return <NotImported message={importing.message} />;
    case 'done':
      return <Imported {...importing} />;
    case 'asking': {
      const { doubt } = importing;
      if (doubt.kind === 'password') return <Password wrong={doubt.wrong} />;
      return doubt.kind === 'columns' ? (
        <ColumnMapping doubt={doubt} />
      ) : (
        <Question key={doubt.question} doubt={doubt} />
      );
    }
  }
}

/** One dialog for a file's whole way in. The main process decides which step it shows. */
export function ImportDialog({ importing }: { importing: ImportState }): ReactNode {
  const { fileName, waiting } = importing;
  const [opener] = useState(document.activeElement);
  const wide =
    importing.kind === 'preview' ||
    importing.kind === 'holdings-preview' ||
    (importing.kind === 'asking' && importing.doubt.kind === 'columns');
  const hasPages = importing.kind === 'preview' && importing.parts.some(({ mismatch }) => mismatch);
  return (
    <Dialog.Root open onOpenChange={dismiss}>
      <Dialog.Portal>
        <div className="scrim">
          <Dialog.Content
            className="panel dialog import"
            data-wide={wide || undefined}
            data-pages={hasPages || undefined}
            onEscapeKeyDown={(event) => {
              // Escape closes a row's editor, and must not take every other edit with it.
              if (event.repeat || document.querySelector('.row-editor')) event.preventDefault();
            }}
            onInteractOutside={(event) => event.preventDefault()}
            onOpenAutoFocus={(event) => event.preventDefault()}
            onCloseAutoFocus={() => {
              if (opener instanceof HTMLElement) opener.focus();
            }}
          >
            <Dialog.Description className="soft small import-file">
              <FileText />
              <bdi className="clipped">{fileName}</bdi>
              {waiting > 0 && <span>{waiting === 1 ? t`1 more file waiting` : t`${waiting} more files waiting`}</span>}
            </Dialog.Description>
            {stepFor(importing)}
          </Dialog.Content>
        </div>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
