import { Banknote, HandCoins, Pencil, Shapes } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { countText } from '../../../shared/text.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { formatSigned } from '../../wording/amounts.ts';
import { UndoButtons } from '../edits/undo-buttons.tsx';
import type { Selection } from '../edits/use-selection.ts';
import type { OpenBooks } from '../open-books.ts';

export type Tool = 'cash' | 'owed' | 'categories' | 'selected';

interface Props {
  books: OpenBooks;
  selection: Selection;
  onOpen: (tool: Tool) => void;
}

/** What can be done to the books, or, while rows are ticked, to those. */
export function TransactionTools({ books, selection, onOpen }: Props): ReactNode {
  const { rows, problem, clear } = selection;
  const sums = [...Map.groupBy(rows.values(), ({ currency }) => currency)].map(([currency, own]) =>
    formatSigned(
      own.reduce((sum, { amountMinor }) => sum + amountMinor, 0),
      currency,
    ),
  );
  return (
    <div className="row transaction-tools">
      {rows.size > 0 ? (
        <>
          <Button compact look="primary" icon={Pencil} onClick={() => onOpen('selected')}>{t`Change selected`}</Button>
          <Button compact onClick={clear}>{t`Clear`}</Button>
          <p className="small figures" role="status">
            <strong>{t`${countText(rows.size)} selected`}</strong> · {sums.join(', ')}
          </p>
        </>
      ) : (
        <>
          <Button compact icon={Banknote} onClick={() => onOpen('cash')}>{t`Add cash`}</Button>
          <Button compact icon={HandCoins} onClick={() => onOpen('owed')}>{t`Who owes what`}</Button>
          <Button compact icon={Shapes} onClick={() => onOpen('categories')}>{t`Categories`}</Button>
        </>
      )}
      <Problem text={problem} />
      <UndoButtons books={books} />
    </div>
  );
}
