import { ArrowRight } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import type { CategoryInfo, Filter, Spending } from '../../../shared/books/books.ts';
import type { Category } from '../../../shared/books/categories.ts';
import { t } from '../../../shared/language.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { Button } from '../../components/button.tsx';
import type { ChartColour } from '../../components/charts/chart-panel.tsx';
import { Busy, FailedInline } from '../../components/placard.tsx';
import { invoke } from '../../state/bridge.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { bucketSeries } from '../buckets.ts';
import { categoryOf } from '../category-names.ts';
import { showRows } from '../money-view.ts';
import type { OpenBooks } from '../open-books.ts';
import type { PeriodChoice } from '../periods.ts';
import { Ranking } from '../ranking.tsx';

const MERCHANTS_SHOWN = 10;

function bucketOf({ bucket }: CategoryInfo): { name: string; colour: ChartColour } {
  return bucketSeries()[bucket === 'transfer' ? 'savings' : bucket];
}

interface Spent {
  all: Spending;
  /** The chosen category, or the largest. */
  open?: { category: Category; filter: Filter; spending: Spending };
}

/** Categories beside the merchants of one of them, from which the rows are a press away. */
export function SpendingByCategory({ books, period }: { books: OpenBooks; period: PeriodChoice }): ReactNode {
  const { mode, revision } = books;
  const { from, to } = period;
  const [chosen, setChosen] = useState<Category | null>(null);
  const load = useCallback(async () => {
    const all = await invoke('money:spending', { mode, from, to });
    if (!all.ok) return all;
    const { categories } = all.value;
    const category = (categories.find((share) => share.category === chosen) ?? categories[0])?.category;
    if (!category) return { ok: true as const, value: { all: all.value } };
    const filter = { mode, from, to, categories: [category] };
    const one = await invoke('money:spending', filter);
    return one.ok ? { ...one, value: { all: all.value, open: { category, filter, spending: one.value } } } : one;
  }, [mode, from, to, chosen]);
  const { result, reload } = useLoaded<Spent>(load, revision);

  if (!result) return <Busy text={t`Adding up your spending…`} />;
  if (!result.ok) return <FailedInline title={t`Spending could not be read.`} text={result.message} onRetry={reload} />;
  const infoOf = (category: Category): CategoryInfo => categoryOf(books.categories, category);
  const { all, open } = result.value;
  const leftOut = all.leftOut.length > 0 ? `; ${t`leaves out ${listed(all.leftOut)}`}` : '';
  return (
    <div className="rankings">
      <Ranking
        title={t`Spending by category`}
        note={period.name + leftOut}
        heading={t`Category`}
        spending={all}
        ranks={all.categories.map(({ category, ...share }) => ({
          ...share,
          name: infoOf(category).name,
          tag: bucketOf(infoOf(category)).name,
          colour: bucketOf(infoOf(category)).colour,
          pressed: category === open?.category,
          onPress: () => setChosen(category),
        }))}
      />
      {open && (
        <Ranking
          title={infoOf(open.category).name}
          note={open.spending.merchants.length > MERCHANTS_SHOWN ? t`Top ${MERCHANTS_SHOWN} merchants` : t`By merchant`}
          heading={t`Merchant`}
          spending={open.spending}
          ranks={open.spending.merchants.slice(0, MERCHANTS_SHOWN).map(({ merchant, ...share }) => ({
            ...share,
            name: nameText(merchant),
            colour: bucketOf(infoOf(open.category)).colour,
            onPress: () => showRows({ ...open.filter, merchants: [merchant] }),
          }))}
        >
          <Button compact icon={ArrowRight} onClick={() => showRows(open.filter)}>{t`Show these transactions`}</Button>
        </Ranking>
      )}
    </div>
  );
}
