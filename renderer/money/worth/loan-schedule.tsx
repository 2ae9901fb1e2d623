import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { Currency } from '../../../shared/money.ts';
import type { Instalment } from '../../../shared/books/worth.ts';
import { Button } from '../../components/button.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { Section } from '../../components/section.tsx';
import { formatExact } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';

export function LoanSchedule({ schedule, currency }: { schedule: Instalment[]; currency: Currency }): ReactNode {
  const [monthly, setMonthly] = useState(schedule.length <= 24);
  const periods = Map.groupBy(schedule, ({ date }) => (monthly ? formatDate(date) : date.slice(0, 4)));
  const rows = [...periods].map(([period, instalments]) => {
    const interest = instalments.reduce((sum, { interestMinor }) => sum + interestMinor, 0);
    const principal = instalments.reduce((sum, { principalMinor }) => sum + principalMinor, 0);
    const figures = [interest + principal, interest, principal, instalments.at(-1)?.owedMinor ?? 0];
    return [<time>{period}</time>, ...figures.map((sum) => formatExact(sum, currency))];
  });
  const toggle = (
    <Button compact look="quiet" onClick={() => setMonthly(!monthly)}>
      {monthly ? t`By year` : t`By month`}
    </Button>
  );
  return (
    <Section
      title={t`Schedule`}
      note={
        schedule.length === 1
          ? t`1 EMI to come, if the rate stays as it is.`
          : t`${schedule.length} EMIs to come, if the rate stays as it is.`
      }
      tools={toggle}
    >
      <FigureTable
        label={t`The loan’s schedule`}
        columns={[
          { title: monthly ? t`Date` : t`Year` },
          ...[t`Paid`, t`Interest`, t`Principal`, t`Owed after`].map((title) => ({ title, numeric: true })),
        ]}
        rows={rows}
      />
    </Section>
  );
}
