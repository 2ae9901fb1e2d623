import { CircleAlert, CircleCheck, Plus, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Transaction } from '../../../shared/books/books.ts';
import { isOwed } from '../../../shared/books/categories.ts';
import { MAX_PARTS } from '../../../shared/books/edits.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Field } from '../../components/forms/field.tsx';
import { formatExact } from '../../wording/amounts.ts';
import type { OpenBooks } from '../open-books.ts';
import { CategoryField, NoteField, PersonField, type TagsAndPeople } from './fields.tsx';
import { leftToShare, type PartDraft } from './split-drafts.ts';
import { readSize, sizeText, unitOf } from './typed-values.ts';

interface Props {
  transaction: Transaction;
  books: OpenBooks;
  known: TagsAndPeople;
  drafts: PartDraft[];
  /** Whether the user has tried to save, after which what is missing is pointed out. */
  tried: boolean;
  onChange: (drafts: PartDraft[]) => void;
}

/** The first part takes what the others leave, until the user types its amount. */
export function SplitEditor({ transaction, books, known, drafts, tried, onChange }: Props): ReactNode {
  const [firstFollows, setFirstFollows] = useState(true);
  const left = leftToShare(drafts, transaction);
  const gap = formatExact(Math.abs(left), transaction.currency);

  function balanced([first, ...others]: PartDraft[]): PartDraft[] {
    if (!first) return [];
    const rest = leftToShare(others, transaction);
    return [firstFollows && rest > 0 ? { ...first, amount: sizeText(rest) } : first, ...others];
  }

  function change(index: number, changes: Partial<PartDraft>): void {
    const changed = drafts.map((draft, at) => (at === index ? { ...draft, ...changes } : draft));
    const isAmount = changes.amount !== undefined;
    if (isAmount && index === 0) setFirstFollows(false);
    onChange(isAmount && index > 0 ? balanced(changed) : changed);
  }

  function add(): void {
    const key = Math.max(...drafts.map((draft) => draft.key)) + 1;
    onChange([...drafts, { key, amount: left > 0 ? sizeText(left) : '', category: undefined, note: '', person: '' }]);
  }

  return (
    <div className="stack split">
      {drafts.map((draft, index) => (
        <div key={draft.key} className="split-part" role="group" aria-label={t`Part ${index + 1}`}>
          <Field
            label={t`Amount`}
            before={unitOf(transaction.currency)}
            inputMode="decimal"
            autoFocus={index > 0 && !draft.category}
            value={draft.amount}
            problem={tried && readSize(draft.amount) === undefined ? t`Type an amount.` : null}
            onText={(amount) => change(index, { amount })}
          />
          <CategoryField
            books={books}
            value={draft.category}
            problem={tried && !draft.category ? t`Choose a category.` : undefined}
            onPick={(category) => change(index, { category })}
          />
          {isOwed(draft.category) ? (
            <PersonField
              category={draft.category}
              known={known}
              value={draft.person}
              placeholder={draft.category === 'reimbursable' ? '' : transaction.merchant}
              onText={(person) => change(index, { person })}
            />
          ) : (
            <NoteField value={draft.note} onText={(note) => change(index, { note })} />
          )}
          <Button
            look="quiet"
            icon={X}
            aria-label={t`Remove part ${index + 1}`}
            onClick={() => onChange(balanced(drafts.toSpliced(index, 1)))}
          />
        </div>
      ))}
      <div className="row split-sum">
        <Button compact icon={Plus} disabled={drafts.length >= MAX_PARTS} onClick={add}>{t`Add a part`}</Button>
        <p className="row small" role="status" data-off={left !== 0}>
          {left === 0 ? <CircleCheck /> : <CircleAlert />}
          {left === 0
            ? t`The parts add up.`
            : left > 0
              ? t`${gap} is in no part yet.`
              : t`The parts are ${gap} too much.`}
        </p>
      </div>
    </div>
  );
}
