import { useCallback, useState, type ReactNode } from 'react';
import type { Account, ImportPart, ReadPart } from '../../../../shared/books/books.ts';
import type { Mode } from '../../../../shared/banks/sites.ts';
import { t } from '../../../../shared/language.ts';
import { useAction } from '../../../state/use-action.ts';
import { BooksSwitch } from '../../../components/books-switch.tsx';
import { useBooks } from '../../open-books.ts';
import { ConfirmStep } from './confirm-step.tsx';
import { MismatchedPart, type RowCorrections } from '../mismatch/mismatched-part.tsx';
import { DestinationFields, PartTotals, SampleRows, type ImportDestination } from './part-preview.tsx';
import { Warnings } from './warnings.tsx';

function likelyDestination({ name, matches }: ImportPart, mode: Mode): ImportDestination {
  return { name, accountId: matches?.mode === mode ? matches.accountId : null };
}

function canHold({ kind, currency }: Account, { account }: ImportPart): boolean {
  return kind === account.kind && currency === account.currency;
}

export function Preview({ parts, warnings }: { parts: ReadPart[]; warnings: string[] }): ReactNode {
  const [mode, setMode] = useState<Mode>('real');
  const [changed, setChanged] = useState<Partial<Record<number, ImportDestination>>>({});
  const [reviews, setReviews] = useState<Partial<Record<number, RowCorrections>>>({});
  const onReview = useCallback(
    (index: number, review: RowCorrections) => setReviews((all) => ({ ...all, [index]: review })),
    [],
  );
  const { books, problem: unread } = useBooks(mode);
  const { busy, problem, run } = useAction();
  const destinationOf = (part: ImportPart, index: number): ImportDestination =>
    changed[index] ?? likelyDestination(part, mode);
  const hasGap = (part: ImportPart, index: number): boolean => !(reviews[index]?.addsUp ?? part.gaps.length === 0);
  const hasMismatch = parts.some(({ mismatch }) => mismatch);
  const held = parts.some(hasGap);

  async function confirm(anyway: boolean): Promise<void> {
    const chosen = parts.map((part, index) => ({
      ...destinationOf(part, index),
      edits: reviews[index]?.edits,
      anyway: anyway && hasGap(part, index),
    }));
    if (chosen.every(({ name }) => name.trim() !== '')) await run('import:confirm', { mode, parts: chosen });
  }

  function partPreview(part: ReadPart, index: number): ReactNode {
    const destination = destinationOf(part, index);
    const { accountId } = destination;
    const fields = (
      <DestinationFields
        part={part}
        accounts={books?.accounts.filter((account) => canHold(account, part)) ?? []}
        destination={destination}
        onChange={(next) => setChanged({ ...changed, [index]: next })}
      />
    );
    return (
      <div key={index} className="stack import-part" role="group" aria-label={part.name}>
        {hasMismatch && parts.length > 1 && (
          <h3>
            <bdi>{part.name}</bdi>
          </h3>
        )}
        {part.mismatch ? (
          <MismatchedPart index={index} read={part} mismatch={part.mismatch} accountId={accountId} onReview={onReview}>
            {fields}
          </MismatchedPart>
        ) : (
          <>
            {fields}
            <PartTotals part={part} accountId={accountId} listed={part.sample.length} />
            <SampleRows part={part} />
          </>
        )}
      </div>
    );
  }

  return (
    <ConfirmStep held={held} busy={busy} confirm={confirm} problem={problem ?? unread}>
      <div className="row import-books">
        <BooksSwitch
          mode={mode}
          onPick={(to) => {
            setMode(to);
            setChanged({});
          }}
        />
        <p className="soft small">
          {mode === 'real'
            ? t`This goes in your real books. Nothing is saved yet.`
            : t`This goes in your practice books. Nothing is saved yet.`}
        </p>
      </div>
      {!hasMismatch && <Warnings warnings={warnings} />}
      {/* What needs the user comes first. */}
      {[...parts.entries()]
        .sort(([, a], [, b]) => Number(!a.mismatch) - Number(!b.mismatch))
        .map(([index, part]) => partPreview(part, index))}
      {hasMismatch && <Warnings warnings={warnings} answered={!held && parts.length === 1} />}
    </ConfirmStep>
  );
}
