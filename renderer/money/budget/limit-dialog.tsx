import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { BudgetLine, BudgetView } from '../../../shared/books/budget.ts';
import type { Category } from '../../../shared/books/categories.ts';
import { categoryInfoText } from '../../../shared/books/category-words.ts';
import { t } from '../../../shared/language.ts';
import { plainDecimal } from '../../../shared/money.ts';
import { Button } from '../../components/button.tsx';
import { FormDialog } from '../../components/forms/form-dialog.tsx';
import { useAction } from '../../state/use-action.ts';
import { formatWhole } from '../../wording/amounts.ts';
import { formatMonth } from '../../wording/calendar.ts';
import type { OpenBooks } from '../open-books.ts';
import { AmountField, readSum } from './amount-field.tsx';
import { CategoryChoice } from './category-choice.tsx';

interface Props {
  books: OpenBooks;
  view: BudgetView;
  /** Without one, the category is asked for. */
  line: BudgetLine | undefined;
  onClose: () => void;
}

export function LimitDialog({ books, view: { budget, proposal }, line, onClose }: Props): ReactNode {
  const { month, running, currency } = budget;
  const [category, setCategory] = useState<Category | undefined>(line?.id);
  const limitMinor = line?.limitMinor ?? null;
  const [text, setText] = useState(limitMinor === null ? '' : plainDecimal(limitMinor, 2));
  const [rollover, setRollover] = useState(line?.rollover ?? false);
  const [once, setOnce] = useState(line?.once ?? false);
  const [tried, setTried] = useState(false);
  const action = useAction();
  const typed = readSum(text, 0);
  const proposed = proposal?.limits.find((each) => each.category === category);
  const isSaving = books.categories.find(({ id }) => id === category)?.bucket === 'savings';

  async function send(limit: number | null): Promise<void> {
    if (!category) return;
    const change = { category, limitMinor: limit, rollover, month, once };
    if ((await action.run('budget:limit', { mode: books.mode, change })).ok) onClose();
  }

  async function save(): Promise<void> {
    setTried(true);
    if (typed.ok) await send(typed.value);
  }

  return (
    <FormDialog
      title={
        line
          ? isSaving
            ? t`The target for ${categoryInfoText(line)}`
            : t`The limit for ${categoryInfoText(line)}`
          : t`Add a limit`
      }
      description={
        running && !once
          ? t`From ${formatMonth(month)} on. Earlier months keep theirs.`
          : t`For ${formatMonth(month)} only. Other months keep theirs.`
      }
      confirm={t`Save`}
      action={action}
      onConfirm={save}
      onClose={onClose}
    >
      {!line && <CategoryChoice books={books} value={category} missing={tried && !category} onPick={setCategory} />}
      <AmountField
        label={isSaving ? t`Monthly target` : t`Monthly limit`}
        currency={currency}
        value={text}
        hint={
          proposed && t`Your past months suggest ${formatWhole(proposed.limitMinor, currency)}, yearly bills apart.`
        }
        problem={tried && !typed.ok ? typed.message : null}
        onText={setText}
      />
      <label className="tick">
        <input type="checkbox" checked={rollover} onChange={(event) => setRollover(event.target.checked)} />
        {t`Roll over what is left, or overspent`}
      </label>
      {running && (
        <label className="tick">
          <input type="checkbox" checked={once} onChange={(event) => setOnce(event.target.checked)} />
          {t`Only for ${formatMonth(month)}`}
        </label>
      )}
      {limitMinor !== null && (
        <div>
          <Button compact icon={Trash2} onClick={() => void send(null)}>
            {isSaving ? t`Remove the target` : t`Remove the limit`}
          </Button>
        </div>
      )}
    </FormDialog>
  );
}
