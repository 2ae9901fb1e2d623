import { useState, type ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import type { Category } from '../../../shared/books/categories.ts';
import type { ReviewGroup } from '../../../shared/books/learning.ts';
import { t } from '../../../shared/language.ts';
import { countText } from '../../../shared/text.ts';
import { Button } from '../../components/button.tsx';
import { Form } from '../../components/forms/form.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { singleClick } from '../../components/single-click.ts';
import { formatCount, formatExact, formatSigned } from '../../wording/amounts.ts';
import { formatDate, formatDates } from '../../wording/calendar.ts';
import { categoryOf } from '../category-names.ts';
import { CategoryPicker } from '../category-picker.tsx';
import type { OpenBooks } from '../open-books.ts';
import { guessReasons } from './guess-wording.ts';

/** Money that is owed has one category for both its ways, which would read backwards on its return. */
function repaymentNames(): Record<ReviewGroup['direction'], Partial<Record<Category, string>>> {
  return {
    in: { lent: t`Lent, and paid back`, reimbursable: t`A reimbursement` },
    out: { borrowed: t`Borrowed, and paid back` },
  };
}

interface Props {
  group: ReviewGroup;
  books: OpenBooks;
  onDecide: (category: Category) => Promise<void>;
}

export function GroupCard({ group, books, onDecide }: Props): ReactNode {
  const { merchant, direction, count, sumMinor, currency, from, to, category, guess, likely, rows } = group;
  // Arrow keys change a closed list at once, so a choice from it waits for Enter.
  const [other, setOther] = useState<Category>();
  const nameOf = (id: Category): string => categoryOf(books.categories, id).name;

  return (
    <div className="stack review-group">
      <div aria-live="polite" aria-atomic>
        <h3>
          <bdi className="clipped">{nameText(merchant)}</bdi>
          <span className="figures">{formatExact(sumMinor, currency)}</span>
        </h3>
        <p className="soft">
          {direction === 'in' ? t`${formatCount(count, 'payment')} received` : t`${formatCount(count, 'payment')} made`}
          , {formatDates(from, to)}
        </p>
      </div>
      <div className="review-rows">
        <ul aria-label={t`Latest transactions`}>
          {rows.map((row) => (
            <li key={row.id}>
              <span className="soft figures">{formatDate(row.date)}</span>
              <bdi className="review-narration">{row.description}</bdi>
              <span className="figures" data-in={row.amountMinor > 0}>
                {formatSigned(row.amountMinor, row.currency)}
              </span>
            </li>
          ))}
        </ul>
        {count > rows.length && <p className="soft">{t`and ${countText(count - rows.length)} earlier`}</p>}
      </div>
      <p>
        <Sentence words={(name) => t`Counted as ${name} for now.`}>
          <bdi className="entry-name">{nameOf(category)}</bdi>
        </Sentence>{' '}
        {guess && <span className="soft">{t`A guess: ${guessReasons()[guess]}.`}</span>}
      </p>
      <p className="soft small review-reach">
        {count === 1
          ? t`Your answer holds for this one, and for later ones like it.`
          : t`Your answer holds for all ${countText(count)}, and for later ones like them.`}
      </p>
      <div className="review-choices" role="group" aria-label={t`Likely categories`}>
        {likely.map((id, at) => (
          <Button key={id} aria-keyshortcuts={String(at + 1)} onClick={singleClick(() => void onDecide(id))}>
            <kbd aria-hidden>{at + 1}</kbd>
            <bdi className="clipped">
              {at === 0 ? t`Keep ${nameOf(id)}` : (repaymentNames()[direction][id] ?? nameOf(id))}
            </bdi>
          </Button>
        ))}
      </div>
      <Form className="row review-other" onSubmit={() => (other ? onDecide(other) : Promise.resolve())}>
        <kbd aria-hidden>O</kbd>
        <CategoryPicker
          aria-label={t`Another category`}
          aria-keyshortcuts="O"
          prompt={t`Another category`}
          books={books}
          value={other}
          onPick={setOther}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || !other) return;
            event.preventDefault();
            void onDecide(other);
          }}
        />
        <Button compact type="submit" disabled={!other}>{t`Use it`}</Button>
      </Form>
    </div>
  );
}
