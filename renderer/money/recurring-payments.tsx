import { TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameText } from '../../shared/books/made-names.ts';
import type { Recurring } from '../../shared/books/books.ts';
import { t } from '../../shared/language.ts';
import { Badge } from '../components/badge.tsx';
import { Section } from '../components/section.tsx';
import { formatExact, formatSigned } from '../wording/amounts.ts';
import { formatDate } from '../wording/calendar.ts';
import { showRows } from './money-view.ts';
import type { OpenBooks } from './open-books.ts';

function kindNames(): Record<Recurring['kind'], string> {
  return {
    salary: t`Salary`,
    rent: t`Rent`,
    emi: 'EMI',
    sip: 'SIP',
    subscription: t`Subscription`,
    bill: t`Bill`,
  };
}

function everyText(every: Recurring['every']): string {
  return {
    week: t`Every week`,
    month: t`Every month`,
    quarter: t`Every quarter`,
    'half-year': t`Every half-year`,
    year: t`Every year`,
  }[every];
}

export function RecurringPayments({ books: { recurring, currency, mode } }: { books: OpenBooks }): ReactNode {
  return (
    <Section title={t`Recurring payments`} note={t`Found in your transactions. The next dates are estimates.`}>
      {recurring.length === 0 ? (
        <p className="soft">{t`Salary, rent, EMIs, SIPs and subscriptions appear here once they have repeated.`}</p>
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
                    <bdi>{nameText(merchant)}</bdi>
                  </button>
                  <p className="soft small">
                    {kindNames()[kind]} · {everyText(every)} · {t`Next on ${formatDate(next)}`}
                  </p>
                </div>
                {rise && (
                  <Badge
                    tone={kind === 'salary' ? 'good' : 'warning'}
                    icon={TrendingUp}
                    label={t`Up from ${formatExact(rise.fromMinor, currency)} on ${formatDate(rise.on)}`}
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
