import { TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Recurring } from '../../shared/books/books.ts';
import { Badge } from '../components/badge.tsx';
import { Section } from '../components/section.tsx';
import { formatExact, formatSigned } from '../wording/amounts.ts';
import { formatDate } from '../wording/calendar.ts';
import { showRows } from './money-view.ts';
import type { OpenBooks } from './open-books.ts';

const KINDS: Record<Recurring['kind'], string> = {
  salary: 'Salary',
  rent: 'Rent',
  emi: 'EMI',
  sip: 'SIP',
  subscription: 'Subscription',
  bill: 'Bill',
};

export function RecurringPayments({ books: { recurring, currency, mode } }: { books: OpenBooks }): ReactNode {
  return (
    <Section title="Recurring payments" note="Found in your transactions. The next dates are estimates.">
      {recurring.length === 0 ? (
        <p className="soft">Salary, rent, EMIs, SIPs and subscriptions appear here once they have repeated.</p>
      ) : (
        <ul className="entries">
          {recurring
            .toSorted((a, b) => a.next.localeCompare(b.next))
            .map(({ kind, merchant, every, amountMinor, next, rise }, index) => (
              <li key={index}>
                <div className="entry-text">
                  <button
                    type="button"
                    className="link entry-name"
                    onClick={() => showRows({ mode, merchants: [merchant] })}
                  >
                    <bdi>{merchant}</bdi>
                  </button>
                  <p className="soft small">
                    {KINDS[kind]} · Every {every} · Next on {formatDate(next)}
                  </p>
                </div>
                {rise && (
                  <Badge
                    tone={kind === 'salary' ? 'good' : 'warning'}
                    icon={TrendingUp}
                    label={`Up from ${formatExact(rise.fromMinor, currency)} on ${formatDate(rise.on)}`}
                  />
                )}
                <span className="figures entry-amount" data-in={kind === 'salary'}>
                  {(kind === 'salary' ? formatSigned : formatExact)(amountMinor, currency)}
                </span>
              </li>
            ))}
        </ul>
      )}
    </Section>
  );
}
