import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useReducer, useState, type ReactNode } from 'react';
import type { AssistantState } from '../../../shared/app/app-state.ts';
import { t } from '../../../shared/language.ts';
import type { MonthsView } from '../../../shared/plan/month.ts';
import type { MonthReview } from '../../../shared/plan/review.ts';
import { againstPlan } from '../../../shared/plan/review-wording.ts';
import { isDesigned, type FinancialState } from '../../../shared/plan/state.ts';
import { listed } from '../../../shared/plan/wording.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { Button } from '../../components/button.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { Busy, FailedInline } from '../../components/placard.tsx';
import { Select } from '../../components/forms/select.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { tasksRevision } from '../../history/revision.ts';
import { useAppStore } from '../../state/app-store.ts';
import { invoke, type Result } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { formatMonth } from '../../wording/calendar.ts';
import { showTab } from '../plan-view.ts';
import { MonthItems, MonthMoves, Totals } from './month-items.tsx';
import { OpenFiguresPanel } from './open-figures.tsx';
import { Review } from './review.tsx';
import './month.css';

interface Props {
  state: FinancialState;
  assistant: AssistantState;
  site: Site;
}

const load = (): Promise<Result<MonthsView>> => invoke('plan:months', undefined);

/** This month's plan, or any earlier month with its review. */
export function ThisMonth({ state, assistant, site }: Props): ReactNode {
  const [presses, refresh] = useReducer((count: number) => count + 1, 0);
  const [picked, pick] = useState<string | null>(null);
  const records = useAppStore(({ app }) => [app?.plan?.revision, app?.money?.revision].join());
  const { result, reload } = useLoaded(load, [records, presses, tasksRevision(assistant)].join());
  if (!result) return <Busy text={t`Adding up this month…`} />;
  if (!result.ok)
    return <FailedInline title={t`This month could not be read.`} text={result.message} onRetry={reload} />;

  const { months, open, waiting } = result.value;
  const month = months.find((each) => each.month === picked) ?? months[0];
  if (!month) return null;
  const past = month !== months[0];
  const lastReview = months.slice(1, 3).find(({ review }) => review)?.review;
  const live = !past && isDesigned(state) ? state : undefined;
  return (
    <div className="plan-month">
      <MonthPicker months={months.map((each) => each.month)} month={month.month} onPick={pick} />
      {waiting && (!past || waiting.month === month.month) && <Waiting {...waiting} onReviewed={refresh} />}
      {!past && lastReview && <LastReview review={lastReview} onOpen={pick} />}
      {open && (!past || open.month === month.month) && <OpenFiguresPanel open={open} onSettled={refresh} />}
      {month.review && <Review review={month.review} />}
      {!past && !live && !open && (
        <Notice
          tone="warning"
          action={<Button compact onClick={() => showTab('household')}>{t`Go to Household`}</Button>}
        >{t`The plan lacks a figure, so it has no amounts for this month.`}</Notice>
      )}
      {(past || live) && (
        <div key={month.month} className="plan-month">
          <Totals month={month} state={live} site={site} stale={!!open?.balances.length} />
          <MonthMoves month={month} state={live} />
          <MonthItems month={month} past={past} onTicked={refresh} />
        </div>
      )}
    </div>
  );
}

/** `months` are the newest first. */
function MonthPicker({
  months,
  month,
  onPick,
}: {
  months: string[];
  month: string;
  onPick: (month: string) => void;
}): ReactNode {
  if (months.length < 2) return null;
  const at = months.indexOf(month);
  const [earlier, later] = [months[at + 1], months[at - 1]];
  return (
    <nav className="row month-picker" aria-label={t`Months of the plan`}>
      <Button
        compact
        icon={ChevronLeft}
        aria-label={t`Earlier month`}
        aria-disabled={!earlier}
        onClick={() => onPick(earlier ?? month)}
      />
      <Select aria-label={t`Month`} options={months} value={month} nameOf={formatMonth} onPick={onPick} />
      <Button
        compact
        icon={ChevronRight}
        aria-label={t`Later month`}
        aria-disabled={!later}
        onClick={() => onPick(later ?? month)}
      />
    </nav>
  );
}

function LastReview({ review, onOpen }: { review: MonthReview; onOpen: (month: string) => void }): ReactNode {
  const { month, income, spending } = review;
  return (
    <Notice tone="neutral" action={<Button compact onClick={() => onOpen(month)}>{t`See the review`}</Button>}>
      {t`In ${formatMonth(month)} spending was ${againstPlan(spending)}, and income ${againstPlan(income)}.`}
    </Notice>
  );
}

function Waiting({
  month,
  accounts,
  onReviewed,
}: NonNullable<MonthsView['waiting']> & { onReviewed: () => void }): ReactNode {
  const { busy, problem, run } = useAction();

  async function review(): Promise<void> {
    if ((await run('plan:review', { month })).ok) onReviewed();
  }

  return (
    <Notice
      tone="neutral"
      action={<Button compact busy={busy} onClick={() => void review()}>{t`Review it without`}</Button>}
    >
      <Sentence words={(names) => t`${formatMonth(month)} will be reviewed once the whole month is in for ${names}.`}>
        <bdi>{listed(accounts)}</bdi>
      </Sentence>
      <Problem text={problem} />
    </Notice>
  );
}
