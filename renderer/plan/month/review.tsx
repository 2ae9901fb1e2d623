import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { MonthReview, Standing } from '../../../shared/plan/review.ts';
import {
  againstPlan,
  datesMoved,
  newAmounts,
  newFigures,
  whole,
  type Shift,
} from '../../../shared/plan/review-wording.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { Notice } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { Tile } from '../../money/tile.tsx';
import { formatMonth } from '../../wording/calendar.ts';
import { phrase } from '../../../shared/text.ts';

const columnsOf = (...titles: string[]): { title: string; numeric: boolean }[] =>
  titles.map((title, at) => ({ title, numeric: at > 0 }));

export function Review({ review }: { review: MonthReview }): ReactNode {
  const { month, accounts, without, beforePlan, income, spending, yearly, debts, change } = review;
  const [used, lacking] = [listed(accounts.map(({ name }) => name)), listed(without)];
  const against = (figure: MonthReview['income']): string => `${againstPlan(figure)} (${whole(figure.plannedMinor)})`;
  return (
    <>
      <Section
        title={t`${formatMonth(month)} against the plan`}
        note={phrase(
          t`From ${used}.`,
          beforePlan && t`The plan was made after this month, and is taken as it first stood.`,
        )}
      >
        {lacking && <Notice tone="warning">{t`It lacks the whole month of ${lacking}.`}</Notice>}
        <dl className="tiles sunken">
          <Tile name={t`Income`} figure={whole(income.actualMinor)} note={against(income)} />
          <Tile name={t`Spending`} figure={whole(spending.actualMinor)} note={against(spending)} />
          {yearly.plannedMinor > 0 && (
            <Tile
              name={t`Yearly bills`}
              figure={whole(yearly.actualMinor)}
              note={t`${whole(yearly.plannedMinor)} is set aside each month`}
            />
          )}
        </dl>
        <p className="soft small">{t`Spending leaves out investing, repayments and the interest on your debts.`}</p>
        {debts.length > 0 && <Debts debts={debts} />}
      </Section>
      {change?.after && <Changes before={change.before} after={change.after} />}
    </>
  );
}

function Debts({ debts }: Pick<MonthReview, 'debts'>): ReactNode {
  const rows = debts.map(({ name, paidMinor, purchasesMinor, interestMinor, fellMinor, estimated }) => {
    if (estimated && paidMinor === 0) return [<bdi key="name">{name}</bdi>, t`None seen`, '–', '–', t`Not known`];
    const about = (minor: number): string =>
      minor === 0 ? '–' : `${estimated ? 'about ' : ''}${minor < 0 ? '−' : ''}${whole(minor)}`;
    const result = (
      <strong key="result">{`${fellMinor < 0 ? t`Grew` : t`Fell`} ${estimated ? 'about ' : ''}${whole(fellMinor)}`}</strong>
    );
    return [<bdi key="name">{name}</bdi>, whole(paidMinor), about(purchasesMinor), about(interestMinor), result];
  });
  return (
    <>
      <FigureTable
        label={t`Debts in the month`}
        columns={columnsOf(t`Debt`, t`Paid`, t`New purchases`, t`Interest and fees`, t`Net of charges`)}
        rows={rows}
      />
      {debts.some(({ estimated, paidMinor }) => estimated && paidMinor > 0) && (
        <p className="soft small">{t`“About” is a debt with no statement of its own, whose charges are the plan’s figures.`}</p>
      )}
    </>
  );
}

function Changes({ before, after }: { before: Standing; after: Standing }): ReactNode {
  const tables: [string, Shift[]][] = [
    [t`Each month`, newAmounts(before, after)],
    [t`Dates that moved`, datesMoved(before, after)],
    [t`Figures`, newFigures(before, after)],
  ];
  const [, [, dates] = ['', []]] = tables;
  return (
    <Section
      title={t`What changed in the plan`}
      note={phrase(t`It was ruled again with the month’s figures.`, dates.length === 0 && t`No date moved.`)}
    >
      {after.moves.length > 0 && (
        <Notice tone="neutral">{t`It gave you this to do once, from savings: ${after.moves.join('; ')}.`}</Notice>
      )}
      {tables.map(
        ([title, shifts]) =>
          shifts.length > 0 && (
            <div key={title} className="month-shifts">
              <FigureTable
                label={title}
                columns={columnsOf(title, t`Before`, t`After`)}
                rows={shifts.map(({ name, before: was, after: is }) => [
                  <bdi key="name">{name}</bdi>,
                  was,
                  was === is ? t`The same` : <strong key="after">{is}</strong>,
                ])}
              />
            </div>
          ),
      )}
    </Section>
  );
}
