import { useState, type ReactNode } from 'react';
import type { Account, ImportPart } from '../../../shared/books.ts';
import type { Mode } from '../../../shared/sites.ts';
import { Notice } from '../../components/notice.tsx';
import { useAction } from '../../state/use-action.ts';
import { formatCount } from '../../wording/amounts.ts';
import { BooksSwitch } from '../../components/books-switch.tsx';
import { useBooks } from '../open-books.ts';
import { PartPreview, type Destination } from './part-preview.tsx';
import { Step } from './step.tsx';

function likelyDestination({ name, matches }: ImportPart, mode: Mode): Destination {
  return { name, accountId: matches?.mode === mode ? matches.accountId : null };
}

function canHold({ kind, currency }: Account, { account }: ImportPart): boolean {
  return kind === account.kind && currency === account.currency;
}

export function Preview({ parts, warnings }: { parts: ImportPart[]; warnings: string[] }): ReactNode {
  const [mode, setMode] = useState<Mode>('real');
  const [changed, setChanged] = useState<Partial<Record<number, Destination>>>({});
  const { books, problem: unread } = useBooks(mode);
  const { busy, problem, run } = useAction();
  const destinationOf = (part: ImportPart, index: number): Destination =>
    changed[index] ?? likelyDestination(part, mode);

  async function onSubmit(): Promise<void> {
    const destinations = parts.map(destinationOf);
    if (destinations.every(({ name }) => name.trim() !== ''))
      await run('import:confirm', { mode, parts: destinations });
  }

  return (
    <Step title="Check before importing" next={{ label: 'Import', busy, onSubmit }} problem={problem ?? unread}>
      <div className="row">
        <BooksSwitch
          mode={mode}
          onPick={(to) => {
            setMode(to);
            setChanged({});
          }}
        />
        <p className="soft small">This goes in your {mode} books. Nothing is saved yet.</p>
      </div>
      {warnings.length > 0 && (
        <Notice tone="warning">
          <strong>{formatCount(warnings.length, 'warning')}</strong>
          <ul className="scrolls warnings" aria-label="Warnings" tabIndex={0}>
            {warnings.map((warning, index) => (
              <li key={index}>
                <bdi>{warning}</bdi>
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {parts.map((part, index) => (
        <PartPreview
          key={index}
          part={part}
          accounts={books?.accounts.filter((account) => canHold(account, part)) ?? []}
          destination={destinationOf(part, index)}
          onChange={(destination) => setChanged({ ...changed, [index]: destination })}
        />
      ))}
    </Step>
  );
}
