import { Banknote, HandCoins, Pencil, Shapes } from 'lucide-react';
import type { ReactNode } from 'react';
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
          <Button compact look="primary" icon={Pencil} onClick={() => onOpen('selected')}>
            Change selected
          </Button>
          <Button compact onClick={clear}>
            Clear
          </Button>
          <p className="small figures" role="status">
            <strong>{countText(rows.size)} selected</strong> · {sums.join(', ')}
          </p>
        </>
      ) : (
        <>
          <Button compact icon={Banknote} onClick={() => onOpen('cash')}>
            Add cash
          </Button>
          <Button compact icon={HandCoins} onClick={() => onOpen('owed')}>
            Who owes what
          </Button>
          <Button compact icon={Shapes} onClick={() => onOpen('categories')}>
            Categories
          </Button>
        </>
      )}
      <Problem text={problem} />
      <UndoButtons books={books} />
    </div>
  );
}
