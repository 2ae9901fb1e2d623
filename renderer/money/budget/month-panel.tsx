import { ChevronLeft, ChevronRight, Plus, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BudgetLine, BudgetView } from '../../../shared/books/budget.ts';
import { t } from '../../../shared/language.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { Button } from '../../components/button.tsx';
import { Select } from '../../components/forms/select.tsx';
import { formatWhole } from '../../wording/amounts.ts';
import { formatMonth } from '../../wording/calendar.ts';
import { useMoneyView } from '../money-view.ts';
import { coverText } from '../month-cover.ts';
import type { OpenBooks } from '../open-books.ts';
import { Tile } from '../tile.tsx';
import { BudgetLines } from './budget-lines.tsx';
import { OneOffs } from './proposal.tsx';
import { standingText } from './wording.ts';

interface Props {
  books: OpenBooks;
  view: BudgetView;
  /** With no line, to add one. */
  onEdit: (line?: BudgetLine) => void;
  onPropose: () => void;
}

export function MonthPanel({ books, view, onEdit, onPropose }: Props): ReactNode {
  const { budget, months, proposal, yearly } = view;
  const { month, running, backdated, plannedMinor, spentMinor, leftMinor, unplannedMinor, yearlyBillsMinor } = budget;
  const sum = (amount: number): string => formatWhole(amount, budget.currency);
  const show = (to: string | undefined): void => {
    if (to !== undefined) useMoneyView.setState({ budgetMonth: to });
  };
  const [earlier, later] = [months.findLast((each) => each < month), months.find((each) => each > month)];
  const latest = books.months.at(-1)?.month;
  const isBeyond = budget.knownUntil === null && latest !== undefined && latest < month;
  const notes = [
    coverText(month, budget),
    backdated && t`This is before your budget began, so it is compared with your first limits.`,
    running && budget.knownUntil !== null && t`The mark on a bar is where spending should be by then.`,
  ].filter(Boolean);
  const outside = [
    unplannedMinor !== 0 && t`${sum(unplannedMinor)} with no limit`,
    yearlyBillsMinor !== 0 && t`${sum(yearlyBillsMinor)} of yearly bills`,
  ].filter((part) => part !== false);

  return (
    <section className="panel titled" aria-label={t`Budget for the month`}>
      <header className="budget-head">
        <div className="row month-stepper">
          <Button
            compact
            look="quiet"
            icon={ChevronLeft}
            aria-label={t`Earlier month`}
            aria-disabled={!earlier}
            onClick={() => show(earlier)}
          />
          <Select
            aria-label={t`Month`}
            options={months.toReversed()}
            nameOf={formatMonth}
            value={month}
            prompt={formatMonth(month)}
            onPick={show}
          />
          <Button
            compact
            look="quiet"
            icon={ChevronRight}
            aria-label={t`Later month`}
            aria-disabled={!later}
            onClick={() => show(later)}
          />
        </div>
        <div className="row">
          {proposal && <Button compact look="quiet" icon={Sparkles} onClick={onPropose}>{t`Propose again`}</Button>}
          <Button compact icon={Plus} onClick={() => onEdit()}>{t`Add a limit`}</Button>
        </div>
      </header>
      <div role="status">
        <h2>
          <bdi>{standingText(budget)}</bdi>
        </h2>
        {notes.length > 0 && (
          <p className="soft small">
            <bdi>{notes.join(' ')}</bdi>{' '}
            {isBeyond && (
              <button type="button" className="link plain-link" onClick={() => show(latest)}>
                {t`Look at ${formatMonth(latest)}`}
              </button>
            )}
          </p>
        )}
      </div>
      <dl className="tiles sunken">
        <Tile name={t`Planned`} figure={sum(plannedMinor)} note={t`Needs and wants`} />
        <Tile
          name={t`Spent against it`}
          figure={sum(spentMinor)}
          note={outside.length > 0 ? t`Plus ${listed(outside)}` : undefined}
        />
        <Tile name={leftMinor < 0 ? t`Over` : t`Left`} figure={sum(Math.abs(leftMinor))} />
        {running && <Tile name={t`To set aside`} figure={sum(yearly.monthlyMinor)} note={t`For yearly bills`} />}
      </dl>
      <BudgetLines budget={budget} mode={books.mode} onEdit={onEdit} />
      {running && <Headroom view={view} />}
      {running && proposal && <OneOffs books={books} proposal={proposal} />}
    </section>
  );
}

/** Whether the plan fits in a usual month's income. */
function Headroom({ view: { budget, proposal, yearly } }: { view: BudgetView }): ReactNode {
  if (!proposal || proposal.incomeMinor <= 0) return null;
  const sum = (amount: number): string => formatWhole(amount, budget.currency);
  const promised = budget.lines.reduce((total, { limitMinor }) => total + (limitMinor ?? 0), yearly.monthlyMinor);
  const free = proposal.incomeMinor - promised;
  return (
    <p className="budget-headroom">
      {t`Limits, savings and yearly bills come to ${sum(promised)} a month.`}{' '}
      <strong>
        {free < 0
          ? t`That is ${sum(-free)} more than your usual income of ${sum(proposal.incomeMinor)}.`
          : t`That leaves ${sum(free)} of your usual income of ${sum(proposal.incomeMinor)}.`}
      </strong>
    </p>
  );
}
