import { Search, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { filterSchema, type Filter } from '../../../shared/books/books.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Select } from '../../components/forms/select.tsx';
import { formatDate, formatDates } from '../../wording/calendar.ts';
import { categoryOf } from '../category-names.ts';
import { CategoryPicker } from '../category-picker.tsx';
import type { OpenBooks } from '../open-books.ts';
import { periodsOf } from '../periods.ts';

/** No tag has a comma. */
const ANY_TAG = ',';
const IN_PLAN = 'plan';
const MERCHANTS_NAMED = 3;
const CATEGORIES_NAMED = 2;

function datesOf({ from, to }: Filter): string {
  if (from && to) return formatDates(from, to);
  if (from) return t`Since ${formatDate(from)}`;
  return to ? t`Until ${formatDate(to)}` : '';
}

interface Props {
  books: OpenBooks;
  filter: Filter;
  /** Every tag in the books. */
  tags: string[];
  onChange: (next: Filter) => void;
}

/** A filter from the chat may be none of a list's options, and then shows as its prompt. */
export function TransactionFilters({ books, filter, tags, onChange }: Props): ReactNode {
  const { accounts, months } = books;
  const periods = periodsOf(months);
  const { categories = [], merchants = [] } = filter;
  const categoryNames =
    categories.length > CATEGORIES_NAMED
      ? t`${categories.length} categories`
      : categories.map((category) => categoryOf(books.categories, category).name).join(', ');
  const others = merchants.length - MERCHANTS_NAMED;
  const named = merchants.slice(0, MERCHANTS_NAMED).join(', ');
  const merchantNames = others > 0 ? t`${named} and ${others} more` : named;
  const everyAccount = accounts.every(({ inPlan }) => inPlan) ? t`All accounts` : t`Accounts in my plan`;

  return (
    <div className="row transaction-filters" role="search">
      <div className="input">
        <Search className="soft" />
        <input
          type="search"
          aria-label={t`Search transactions`}
          placeholder={t`Merchant, note, tag or amount`}
          maxLength={filterSchema.shape.text.unwrap().maxLength ?? undefined}
          spellCheck={false}
          value={filter.text ?? ''}
          onChange={(event) => onChange({ ...filter, text: event.target.value || undefined })}
        />
      </div>
      <Select
        aria-label={t`Account`}
        options={[IN_PLAN, ...accounts.map(({ id }) => String(id))]}
        nameOf={(option) => accounts.find(({ id }) => String(id) === option)?.name ?? everyAccount}
        value={String(filter.accountId ?? IN_PLAN)}
        prompt={t`A removed account`}
        onPick={(option) => onChange({ ...filter, accountId: option === IN_PLAN ? undefined : Number(option) })}
      />
      <CategoryPicker
        aria-label={t`Category`}
        books={books}
        value={categories.length === 1 ? categories[0] : undefined}
        prompt={categories.length > 1 ? categoryNames : t`All categories`}
        onPick={(category) => onChange({ ...filter, categories: [category] })}
        onClear={() => onChange({ ...filter, categories: undefined })}
      />
      <Select
        aria-label={t`Period`}
        options={periods.map(({ name }) => name)}
        value={periods.find(({ from, to }) => from === filter.from && to === filter.to)?.name ?? ''}
        prompt={datesOf(filter)}
        onPick={(picked) => {
          const period = periods.find(({ name }) => name === picked);
          onChange({ ...filter, from: period?.from, to: period?.to });
        }}
      />
      {(tags.length > 0 || filter.tag !== undefined) && (
        <Select
          aria-label={t`Tag`}
          options={[ANY_TAG, ...tags]}
          nameOf={(tag) => (tag === ANY_TAG ? t`All tags` : `#${tag}`)}
          value={filter.tag ?? ANY_TAG}
          prompt={`#${filter.tag ?? ''}`}
          onPick={(tag) => onChange({ ...filter, tag: tag === ANY_TAG ? undefined : tag })}
        />
      )}
      {filter.person !== undefined && (
        <Button compact title={t`Show every transaction`} onClick={() => onChange({ ...filter, person: undefined })}>
          <span className="unseen">{t`Remove the filter`} </span>
          <bdi className="clipped">{t`Owed: ${filter.person || t`nobody named`}`}</bdi>
          <X />
        </Button>
      )}
      {merchants.length > 0 && (
        <Button compact title={t`Show every merchant`} onClick={() => onChange({ ...filter, merchants: undefined })}>
          <span className="unseen">{t`Remove the filter`} </span>
          <bdi className="clipped">{merchantNames}</bdi>
          <X />
        </Button>
      )}
    </div>
  );
}
