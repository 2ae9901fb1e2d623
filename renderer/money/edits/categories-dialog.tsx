import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ownCategorySchema, type Category } from '../../../shared/books/categories.ts';
import { categoryFormSchema } from '../../../shared/books/edits.ts';
import type { z } from 'zod';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { useAction } from '../../state/use-action.ts';
import { CategoryDialog } from '../transactions/category-dialog.tsx';
import type { OpenBooks } from '../open-books.ts';
import { CategoryField } from './fields.tsx';
import { ListDialog } from './list-dialog.tsx';

const ownSchema = categoryFormSchema.extend({ id: ownCategorySchema });
type Own = z.infer<typeof ownSchema>;

function kindNames(): Record<Own['bucket'], string> {
  return { needs: t`A need`, wants: t`A want`, savings: t`A saving` };
}

interface Props {
  books: OpenBooks;
  onClose: () => void;
}

export function CategoriesDialog({ books, onClose }: Props): ReactNode {
  const [editing, setEditing] = useState<Own | 'new' | null>(null);
  const [removing, setRemoving] = useState<Own | null>(null);
  const own = books.categories
    .flatMap((category) => ownSchema.safeParse(category).data ?? [])
    .sort((a, b) => a.name.localeCompare(b.name));
  const add = <Button look="primary" icon={Plus} onClick={() => setEditing('new')}>{t`New category`}</Button>;
  return (
    <ListDialog
      title={t`Your categories`}
      description={t`They are offered beside the built-in ones, and each is a need, a want or a saving.`}
      tools={add}
      onClose={onClose}
    >
      {own.length === 0 && (
        <p className="list-empty soft">{t`None yet. Add one for whatever you want to follow, such as Children, Parents or Pets.`}</p>
      )}
      <ul className="entries">
        {own.map((category) => (
          <li key={category.id}>
            <div className="entry-text">
              <bdi className="entry-name">{category.name}</bdi>
              <p className="soft small">{kindNames()[category.bucket]}</p>
            </div>
            <Button
              compact
              aria-label={t`Change ${category.name}`}
              onClick={() => setEditing(category)}
            >{t`Change`}</Button>
            <Button
              compact
              aria-label={t`Remove ${category.name}`}
              onClick={() => setRemoving(category)}
            >{t`Remove`}</Button>
          </li>
        ))}
      </ul>
      {editing && (
        <CategoryDialog
          mode={books.mode}
          category={editing === 'new' ? undefined : editing}
          onClose={() => setEditing(null)}
        />
      )}
      {removing && <RemoveDialog books={books} category={removing} onClose={() => setRemoving(null)} />}
    </ListDialog>
  );
}

function RemoveDialog({ books, category, onClose }: Props & { category: Own }): ReactNode {
  const [moveTo, setMoveTo] = useState<Category>(category.bucket === 'savings' ? 'investments' : 'other');
  const action = useAction();

  async function remove(): Promise<void> {
    if ((await action.run('edits:remove-category', { mode: books.mode, category: category.id, moveTo })).ok) onClose();
  }

  return (
    <FormDialog
      title={t`Remove ${category.name}?`}
      description={t`No transaction is lost. Its transactions and rules go to the category that you choose.`}
      confirm={t`Remove`}
      look="danger"
      action={action}
      onConfirm={remove}
      onClose={onClose}
    >
      <CategoryField
        label={t`Move them to`}
        books={books}
        value={moveTo}
        only={({ id }) => id !== category.id}
        onPick={setMoveTo}
      />
    </FormDialog>
  );
}
