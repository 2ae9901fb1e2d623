import { Check, CircleAlert, Pencil, Plus, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BudgetLine, MonthBudget, Pace } from '../../../shared/books/budget.ts';
import { categoryInfoText } from '../../../shared/books/category-words.ts';
import { lastDayOf } from '../../../shared/dates.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { t } from '../../../shared/language.ts';
import { Badge, type BadgeLook } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { formatWhole } from '../../wording/amounts.ts';
import { bucketSeries } from '../buckets.ts';
import { showRows } from '../money-view.ts';

function paceBadges(): Partial<Record<Pace, BadgeLook>> {
  return {
    over: { tone: 'error', icon: CircleAlert, label: t`Over` },
    ahead: { tone: 'warning', icon: TrendingUp, label: t`Ahead of pace` },
    reached: { tone: 'good', icon: Check, label: t`Reached` },
  };
}

interface Props {
  budget: MonthBudget;
  mode: Mode;
  onEdit: (line: BudgetLine) => void;
}

export function BudgetLines({ budget, ...rest }: Props): ReactNode {
  return (['needs', 'wants', 'savings'] as const).map((bucket) => {
    const lines = budget.lines.filter((line) => line.bucket === bucket);
    const { name } = bucketSeries()[bucket];
    return (
      lines.length > 0 && (
        <div key={bucket}>
          <h3 className="budget-group">{name}</h3>
          <ul className="budget-lines" aria-label={name}>
            {lines.map((line) => (
              <Line key={line.id} line={line} budget={budget} {...rest} />
            ))}
          </ul>
        </div>
      )
    );
  });
}

function Line({ line, budget, mode, onEdit }: Props & { line: BudgetLine }): ReactNode {
  const name = categoryInfoText(line);
  const { id, bucket, limitMinor, carriedMinor, spentMinor, leftMinor, yearlyBillsMinor, toComeMinor, pace } = line;
  const { month, currency } = budget;
  const sum = (amount: number): string => formatWhole(amount, currency);
  const badge = pace && paceBadges()[pace];
  const notes = [
    line.once && t`This month only`,
    line.rollover && carriedMinor === 0 && t`Rolls over`,
    carriedMinor > 0 && t`${sum(carriedMinor)} carried in`,
    carriedMinor < 0 && t`${sum(-carriedMinor)} overspent earlier`,
    toComeMinor > 0 && budget.knownUntil !== null && t`${sum(toComeMinor)} still due`,
    yearlyBillsMinor > 0 && t`${sum(yearlyBillsMinor)} more in yearly bills`,
  ].filter(Boolean);
  const isSaving = bucket === 'savings';
  const [none, set, setFor, edit, editFor] = isSaving
    ? [
        t`No target`,
        t`Set the target`,
        t`Set the target for ${name}`,
        t`Edit the target`,
        t`Edit the target for ${name}`,
      ]
    : [t`No limit`, t`Set the limit`, t`Set the limit for ${name}`, t`Edit the limit`, t`Edit the limit for ${name}`];
  const leftText = (left: number): string => {
    const size = sum(Math.abs(left));
    if (isSaving) return left < 0 ? t`${size} more` : t`${size} to go`;
    return left < 0 ? t`${size} over` : t`${size} left`;
  };

  return (
    <li>
      <div className="budget-name">
        <button
          type="button"
          className="link entry-name"
          onClick={() => showRows({ mode, categories: [id], from: `${month}-01`, to: lastDayOf(month) })}
        >
          <bdi>{name}</bdi>
        </button>
        {notes.length > 0 && <p className="soft small">{notes.join(' · ')}</p>}
      </div>
      {limitMinor === null ? <span /> : <Meter line={line} marked={budget.running && budget.knownUntil !== null} />}
      <span className="figures budget-spent">
        {sum(spentMinor)}{' '}
        {limitMinor !== null && <span className="soft">{t`of ${sum(limitMinor + carriedMinor)}`}</span>}
      </span>
      <span className="figures budget-left">
        {badge && <Badge {...badge} {...(pace === 'over' && { label: t`${sum(-(leftMinor ?? 0))} over` })} />}
        {leftMinor === null && <span className="soft">{none}</span>}
        {leftMinor !== null && !badge && leftText(leftMinor)}
      </span>
      <Button
        compact
        look="quiet"
        icon={limitMinor === null ? Plus : Pencil}
        title={limitMinor === null ? set : edit}
        aria-label={limitMinor === null ? setFor : editFor}
        onClick={() => onEdit(line)}
      />
    </li>
  );
}

/** The figures beside it say the same. The mark is where spending would be if it just met the limit. */
function Meter({ line, marked }: { line: BudgetLine; marked: boolean }): ReactNode {
  const { limitMinor, carriedMinor, spentMinor, expectedMinor, pace } = line;
  const whole = Math.max(1, (limitMinor ?? 0) + carriedMinor);
  // A category that is all bills is always at its mark.
  const isApart = Math.abs((expectedMinor ?? 0) - spentMinor) > whole / 50;
  const share = (amount: number): string => `${Math.max(0, Math.min(100, (100 * amount) / whole))}%`;
  return (
    <span className="meter" data-pace={pace} aria-hidden>
      <span className="meter-fill" style={{ width: share(spentMinor) }} />
      {marked && isApart && <span className="meter-mark" style={{ left: share(expectedMinor ?? 0) }} />}
    </span>
  );
}
