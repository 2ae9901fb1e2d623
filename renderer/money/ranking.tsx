import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SpendingShare, Spending } from '../../shared/books/books.ts';
import { t } from '../../shared/language.ts';
import { countText } from '../../shared/text.ts';
import { ChartPanel, paint, type ChartColour } from '../components/charts/chart-panel.tsx';
import { FigureTable } from '../components/charts/figure-table.tsx';
import { formatExact, formatShare } from '../wording/amounts.ts';

interface Rank extends SpendingShare {
  name: string;
  /** Says in a word what the colour does. */
  tag?: string;
  colour: ChartColour;
  pressed?: boolean;
  onPress: () => void;
}

interface Props {
  title: string;
  note: string;
  heading: string;
  spending: Spending;
  /** Largest first. */
  ranks: Rank[];
  children?: ReactNode;
}

/** Bars that are buttons, so that the keyboard and a screen reader can drill down as the mouse does. */
export function Ranking({
  title,
  note,
  heading,
  spending: { currency, totalMinor },
  ranks,
  children,
}: Props): ReactNode {
  const largest = Math.max(1, ranks[0]?.spentMinor ?? 0);
  const table = (
    <FigureTable
      label={title}
      columns={[
        { title: heading },
        ...[t`Transactions`, t`Spent`, t`Share`].map((title) => ({ title, numeric: true })),
      ]}
      rows={ranks.map(({ name, count, spentMinor, pressed, onPress }) => [
        <button type="button" className="link" aria-pressed={pressed} onClick={onPress}>
          <bdi>{name}</bdi>
        </button>,
        countText(count),
        formatExact(spentMinor, currency),
        formatShare(spentMinor, totalMinor),
      ])}
    />
  );
  return (
    <ChartPanel title={title} note={note} table={table}>
      {ranks.length === 0 && <p className="soft">{t`Nothing was spent in this period.`}</p>}
      <ul className="ranking">
        {ranks.map(({ name, tag, colour, spentMinor, pressed, onPress }) => (
          <li key={name}>
            <button type="button" aria-pressed={pressed} onClick={onPress}>
              <span className="clipped">
                <bdi>{name}</bdi> <span className="soft rank-tag">{tag}</span>
              </span>
              <span className="figures">
                {formatExact(spentMinor, currency)}{' '}
                <span className="soft share">{formatShare(spentMinor, totalMinor)}</span>
              </span>
              <ChevronRight />
              <span
                className="rank-bar"
                style={{ width: `${(100 * Math.max(0, spentMinor)) / largest}%`, background: paint(colour) }}
              />
            </button>
          </li>
        ))}
      </ul>
      {children}
    </ChartPanel>
  );
}
