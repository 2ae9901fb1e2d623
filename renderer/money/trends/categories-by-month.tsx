import { Fragment, useEffect, useRef, useState, type ReactNode } from 'react';
import type { Category } from '../../../shared/books/categories.ts';
import { categoryInfoText } from '../../../shared/books/category-words.ts';
import { lastDayOf } from '../../../shared/dates.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { CategoryTrend, MonthTotals, Trends } from '../../../shared/books/trends.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { ColumnChart } from '../../components/charts/column-chart.tsx';
import { Section } from '../../components/section.tsx';
import { formatShort, formatWhole } from '../../wording/amounts.ts';
import { bucketSeries } from '../buckets.ts';
import { showRows } from '../money-view.ts';
import { partMonthNote, tickOf, titleOf } from './month-labels.ts';
import '../../components/charts/figure-table.css';

/** A sum stands out when it is this many times its category's average, and this share of the average month's spending. */
const HIGH = { times: 1.5, ofMonth: 0.02 };
/** From a lakh up a sum is written as 1.37L, so that a year fits across the smallest window. */
const SHORTENED_MINOR = 1_00_000_00;

function groups(): { name: string; buckets: string[] }[] {
  return [
    { name: t`Spending`, buckets: ['needs', 'wants'] },
    { name: t`Income`, buckets: ['income'] },
    { name: t`Savings`, buckets: ['savings'] },
  ];
}

export function CategoriesByMonth({
  trends: { months, categories, currency },
  mode,
}: {
  trends: Trends;
  mode: Mode;
}): ReactNode {
  const [open, setOpen] = useState<Category | null>(null);
  const scroller = useRef<HTMLDivElement>(null);
  // The latest months matter most, where they do not all fit.
  useEffect(() => {
    scroller.current?.scrollTo({ left: scroller.current.scrollWidth });
  }, [months.length]);

  const figure = (amount: number | null): ReactNode => {
    if (!amount) return '–';
    const whole = formatWhole(amount, currency);
    const text = Math.abs(amount) < SHORTENED_MINOR ? whole : formatShort(amount, currency);
    return <span title={whole}>{text.replace(/^(−?)\D+/, '$1')}</span>;
  };
  const averageMonth = months.reduce((total, { spentMinor }) => total + spentMinor, 0) / months.length;
  const isHigh = (sum: number, { averageMinor, bucket }: CategoryTrend): boolean =>
    bucket !== 'savings' &&
    averageMinor !== null &&
    sum > HIGH.times * averageMinor &&
    sum - averageMinor > HIGH.ofMonth * averageMonth;
  const whole = months.filter((month) => month.whole).length;
  const shown = categories.find(({ id }) => id === open);

  return (
    <Section
      title={t`Categories by month`}
      note={t`In ${currency === 'INR' ? t`rupees` : currency}. A shaded sum in bold is well above its average. Press a category for its chart.`}
    >
      {shown && <CategoryChart category={shown} months={months} currency={currency} mode={mode} />}
      <div
        ref={scroller}
        className="scrolls figure-table by-month"
        role="group"
        aria-label={t`Categories by month`}
        tabIndex={0}
      >
        <table>
          <thead>
            <tr>
              <th scope="col">{t`Category`}</th>
              {months.map((month, index) => (
                <th key={month.month} scope="col" data-numeric title={titleOf(month)} abbr={titleOf(month)}>
                  {(index === 0 || month.month.endsWith('-01')) && (
                    <span className="by-month-year">{month.month.slice(0, 4)}</span>
                  )}
                  {tickOf(month)}
                </th>
              ))}
              <th scope="col" data-numeric>{t`Average`}</th>
            </tr>
          </thead>
          <tbody>
            {groups().map(({ name, buckets }) => {
              const own = categories.filter(({ bucket }) => buckets.includes(bucket));
              const sums = months.map((_, at) => own.reduce((total, { sums }) => total + (sums[at] ?? 0), 0));
              const ofWhole = sums.reduce((total, sum, at) => total + (months[at]?.whole ? sum : 0), 0);
              if (own.length === 0) return null;
              return (
                <Fragment key={name}>
                  <tr className="by-month-total">
                    <th scope="row">{name}</th>
                    {[...sums, whole > 0 ? ofWhole / whole : null].map((sum, at) => (
                      <td key={at} data-numeric>
                        {figure(sum)}
                      </td>
                    ))}
                  </tr>
                  {own.map((category) => (
                    <tr key={category.id}>
                      <th scope="row">
                        <button
                          type="button"
                          className="link clipped"
                          title={categoryInfoText(category)}
                          aria-pressed={category === shown}
                          onClick={() => setOpen(category === shown ? null : category.id)}
                        >
                          <bdi>{categoryInfoText(category)}</bdi>
                        </button>
                      </th>
                      {category.sums.map((sum, at) => (
                        <td key={at} data-numeric data-high={isHigh(sum, category)}>
                          {figure(sum)}
                        </td>
                      ))}
                      <td data-numeric>{figure(category.averageMinor)}</td>
                    </tr>
                  ))}
                </Fragment>
              );
            })}
          </tbody>
        </table>
      </div>
      {whole < months.length && <p className="soft small">{partMonthNote()}</p>}
    </Section>
  );
}

interface ChartProps extends Pick<Trends, 'months' | 'currency'> {
  category: CategoryTrend;
  mode: Mode;
}

function CategoryChart({ category, months, currency, mode }: ChartProps): ReactNode {
  const { id, bucket, sums } = category;
  const name = categoryInfoText(category);
  const chart = useRef<HTMLDivElement>(null);
  useEffect(() => {
    chart.current?.scrollIntoView({ block: 'nearest' });
  }, [id]);
  const { colour } = bucketSeries()[bucket === 'transfer' ? 'needs' : bucket];
  const minorOf = (month: MonthTotals): number => sums[months.indexOf(month)] ?? 0;
  const [first = '', last = ''] = [months[0]?.month, months.at(-1)?.month];
  return (
    <div ref={chart} className="category-chart">
      <div className="row">
        <h3>
          <bdi>{name}</bdi>
        </h3>
        <Button
          compact
          onClick={() => showRows({ mode, categories: [id], from: `${first}-01`, to: lastDayOf(last) })}
        >{t`Show its transactions`}</Button>
      </div>
      <ColumnChart
        label={t`${name} by month. The arrow keys read each month.`}
        rows={months}
        stacks={[[{ name, colour, minorOf }]]}
        currency={currency}
        tickOf={tickOf}
        titleOf={titleOf}
      />
    </div>
  );
}
