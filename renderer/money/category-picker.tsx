import { ChevronDown } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import type { CategoryInfo } from '../../shared/books/books.ts';
import type { Bucket, Category } from '../../shared/books/categories.ts';
import { t } from '../../shared/language.ts';
import { CategoryDialog } from './transactions/category-dialog.tsx';
import type { OpenBooks } from './open-books.ts';

function bucketNames(): Record<Bucket, string> {
  return {
    needs: t`Needs`,
    wants: t`Wants`,
    savings: t`Savings`,
    income: t`Income`,
    transfer: t`Neither spending nor income`,
  };
}

const NEW = 'new';

interface Props extends Omit<ComponentProps<'select'>, 'onChange' | 'value'> {
  books: Pick<OpenBooks, 'mode' | 'categories'>;
  value: Category | undefined;
  /** Shown while there is no value. */
  prompt?: string;
  /** Which categories to offer. */
  only?: (category: CategoryInfo) => boolean;
  onPick: (category: Category) => void;
  /** Makes the prompt a choice too, as in a filter, and leaves out "New category". */
  onClear?: () => void;
}

/** The built-in categories and the user's own, by kind, with a way to make a new one. */
export function CategoryPicker(props: Props): ReactNode {
  const { books, value, prompt = t`Choose a category`, only = () => true, onPick, onClear, ...select } = props;
  const [adding, setAdding] = useState(false);
  const offered = books.categories.filter(only).sort((a, b) => a.name.localeCompare(b.name));
  const picked = offered.find(({ id }) => id === value);

  function pick(option: string): void {
    const category = offered.find(({ id }) => id === option);
    if (category) onPick(category.id);
    else if (option === NEW) setAdding(true);
    else onClear?.();
  }

  return (
    <div className="select">
      <select value={picked?.id ?? ''} onChange={(event) => pick(event.target.value)} {...select}>
        {(!picked || onClear) && (
          <option value="" disabled={!onClear}>
            {prompt}
          </option>
        )}
        {Object.entries(bucketNames()).map(([bucket, label]) => {
          const own = offered.filter((category) => category.bucket === bucket);
          return (
            own.length > 0 && (
              <optgroup key={bucket} label={label}>
                {own.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </optgroup>
            )
          );
        })}
        {!onClear && <option value={NEW}>{t`New category…`}</option>}
      </select>
      <ChevronDown />
      {adding && <CategoryDialog mode={books.mode} onAdded={onPick} onClose={() => setAdding(false)} />}
    </div>
  );
}
