import { ArrowDown, ArrowUp, TrendingDown, TrendingUp, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Category } from '../../../shared/books/categories.ts';
import { categoryInfoText } from '../../../shared/books/category-words.ts';
import { lastDayOf } from '../../../shared/dates.ts';
import type { WhatChanged } from '../../../shared/books/trends.ts';
import { t } from '../../../shared/language.ts';
import { Section } from '../../components/section.tsx';
import { Select } from '../../components/forms/select.tsx';
import { formatMonth } from '../../wording/calendar.ts';
import { showRows } from '../money-view.ts';
import { coverText } from '../month-cover.ts';
import type { OpenBooks } from '../open-books.ts';
import { changeText, driftText, headline } from './sentences.ts';

interface Props {
  books: OpenBooks;
  changed: WhatChanged;
  months: string[];
  onPick: (month: string) => void;
}

export function WhatChangedPanel({ books: { mode, currency }, changed, months, onPick }: Props): ReactNode {
  const { totals, usual, changes, drifts } = changed;
  const { month } = totals;
  const item = (
    { category, name }: { category: Category; name: string },
    Icon: LucideIcon,
    from: string,
    text: string,
  ): ReactNode => (
    <li key={`${category} ${from}`}>
      <Icon />
      <p>
        <button
          type="button"
          className="link plain-link entry-name"
          onClick={() => showRows({ mode, categories: [category], from: `${from}-01`, to: lastDayOf(month) })}
        >
          <bdi>{categoryInfoText({ id: category, name })}</bdi>
        </button>{' '}
        <bdi>{text}</bdi>
      </p>
    </li>
  );
  const basis = usual
    ? usual.months === 1
      ? t`“Usual” is the middle of the 1 whole month before it.`
      : t`“Usual” is the middle of the ${usual.months} whole months before it.`
    : t`There is no whole month before it to compare with.`;

  return (
    <Section
      title={t`What changed`}
      note={<bdi>{[coverText(month, totals), basis].filter(Boolean).join(' ')}</bdi>}
      tools={
        <Select
          aria-label={t`Month`}
          options={months.toReversed()}
          nameOf={formatMonth}
          value={month}
          onPick={onPick}
        />
      }
    >
      <p className="trend-headline" role="status">
        {headline(changed, currency)}
      </p>
      {changes.length + drifts.length > 0 && (
        <ul className="changes">
          {changes.map((change) =>
            item(
              change,
              change.sumMinor > change.usualMinor ? ArrowUp : ArrowDown,
              month,
              changeText(change, currency),
            ),
          )}
          {drifts.map((drift) =>
            item(
              drift,
              drift.nowMinor > drift.beforeMinor ? TrendingUp : TrendingDown,
              drift.since,
              driftText(drift, currency),
            ),
          )}
        </ul>
      )}
      {usual && changes.length + drifts.length === 0 && <p className="soft">{t`No category stands out.`}</p>}
    </Section>
  );
}
