import { useId, type ReactNode } from 'react';
import type { Category } from '../../../shared/books/categories.ts';
import { t } from '../../../shared/language.ts';
import { Problem } from '../../components/notice.tsx';
import { CategoryPicker } from '../category-picker.tsx';
import type { OpenBooks } from '../open-books.ts';

interface Props {
  books: OpenBooks;
  value: Category | undefined;
  /** Whether to say that one is needed. */
  missing: boolean;
  onPick: (category: Category) => void;
}

/** One of the categories that can be budgeted: needs, wants and savings. */
export function CategoryChoice({ missing, ...picker }: Props): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{t`Category`}</label>
      <CategoryPicker
        id={id}
        aria-invalid={missing}
        only={({ bucket }) => bucket !== 'income' && bucket !== 'transfer'}
        {...picker}
      />
      <Problem text={missing ? t`Choose a category.` : null} />
    </div>
  );
}
