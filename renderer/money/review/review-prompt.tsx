import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { formatCount, formatWhole } from '../../wording/amounts.ts';
import { useMoneyView } from '../money-view.ts';
import type { OpenBooks } from '../open-books.ts';
import './review.css';

export function ReviewPrompt({ books: { review, currency } }: { books: OpenBooks }): ReactNode {
  if (review.groups === 0) return null;
  const open = <Button compact onClick={() => useMoneyView.setState({ reviewing: true })}>{t`Review`}</Button>;
  return (
    <div className="review-prompt">
      <Notice tone="neutral" action={open}>
        {review.sumMinor > 0
          ? t`FinPilot is unsure of the category of ${formatCount(review.transactions, 'transaction')}, worth ${formatWhole(review.sumMinor, currency)}.`
          : t`FinPilot is unsure of the category of ${formatCount(review.transactions, 'transaction')}.`}
      </Notice>
    </div>
  );
}
