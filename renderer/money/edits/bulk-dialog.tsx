import { useState, type ReactNode } from 'react';
import { isOwed, type Category } from '../../../shared/books/categories.ts';
import { MAX_NAME_LENGTH, type RowChanges } from '../../../shared/books/edits.ts';
import { t } from '../../../shared/language.ts';
import { Field } from '../../components/forms/field.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { useAction } from '../../state/use-action.ts';
import { formatCount } from '../../wording/amounts.ts';
import type { OpenBooks } from '../open-books.ts';
import { CategoryField, NoteField, PersonField, TagsField, type TagsAndPeople } from './fields.tsx';
import { readTags } from './typed-values.ts';

interface Props {
  ids: number[];
  books: OpenBooks;
  known: TagsAndPeople;
  onChanged: () => void;
  onClose: () => void;
}

export function BulkDialog({ ids, books, known, onChanged, onClose }: Props): ReactNode {
  const [category, setCategory] = useState<Category>();
  const [person, setPerson] = useState('');
  const [name, setName] = useState('');
  const [note, setNote] = useState('');
  const [added, setAdded] = useState('');
  const [removed, setRemoved] = useState('');
  const [isEmpty, setEmpty] = useState(false);
  const action = useAction();

  async function save(): Promise<void> {
    const [add, remove] = [readTags(added), readTags(removed)];
    if (add.problem ?? remove.problem) return;
    const changes: RowChanges = {
      ...(category && { category }),
      ...(isOwed(category) && person.trim() && { person }),
      ...(name.trim() && { name }),
      ...(note.trim() && { note }),
      ...(add.tags.length + remove.tags.length > 0 && { addTags: add.tags, removeTags: remove.tags }),
    };
    const hasNone = Object.keys(changes).length === 0;
    setEmpty(hasNone);
    if (hasNone || !(await action.run('edits:change-rows', { mode: books.mode, ids, changes })).ok) return;
    onChanged();
    onClose();
  }

  return (
    <FormDialog
      title={t`Change ${formatCount(ids.length, 'transaction')}`}
      description={t`What you leave empty stays as it is.`}
      confirm={t`Change`}
      action={isEmpty ? { busy: false, problem: t`Fill in what you want to change.` } : action}
      onConfirm={save}
      onClose={onClose}
    >
      <CategoryField books={books} value={category} prompt={t`Leave as it is`} onPick={setCategory} />
      {isOwed(category) && <PersonField category={category} known={known} value={person} onText={setPerson} />}
      <TagsField label={t`Add tags`} known={known} value={added} onText={setAdded} />
      {known.tags.length > 0 && <TagsField label={t`Remove tags`} known={known} value={removed} onText={setRemoved} />}
      <Field label={t`Name`} value={name} maxLength={MAX_NAME_LENGTH} onText={setName} />
      <NoteField value={note} placeholder={t`Takes the place of their notes`} onText={setNote} />
    </FormDialog>
  );
}
