import { scaleLinear } from 'd3-scale';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { DebtCase } from '../../../shared/plan/parts.ts';
import { DEEPEST_APR_PERCENT } from '../../../shared/plan/rules.ts';
import { paint } from '../../components/charts/chart-panel.tsx';
import './debt-bars.css';

type Debt = DebtCase['debts'][number];

/** Fixed, so that a shade means the same rate in every plan. */
const depthOf = scaleLinear([0, DEEPEST_APR_PERCENT], [5, 100]).clamp(true);

function shadeOf(aprPercent: number): string {
  return `color-mix(in oklab, ${paint('orange')} ${depthOf(aprPercent)}%, var(--surface))`;
}

interface Props {
  debts: Debt[];
  /** What is said under a debt's bar, and what it opens on. Paper has neither. */
  more?: (debt: Debt) => { caption: string; details: ReactNode };
}

export function DebtBars({ debts, more }: Props): ReactNode {
  const largestMinor = Math.max(1, ...debts.map(({ balanceMinor }) => balanceMinor));
  const ramp = `linear-gradient(to right in oklab, ${shadeOf(0)}, ${shadeOf(DEEPEST_APR_PERCENT)})`;

  function drawn(debt: Debt): ReactNode {
    const { name, aprPercent, balanceMinor } = debt;
    const told = more?.(debt);
    const bar = (
      <span className="debt-row">
        <span>
          <strong>
            <bdi>{name}</bdi>
          </strong>{' '}
          <span className="figures debt-rate">{t`${aprPercent}% APR`}</span>
        </span>
        <strong className="figures">{rupees(balanceMinor)}</strong>
        <span
          className="debt-bar"
          style={{ width: `${(100 * balanceMinor) / largestMinor}%`, background: shadeOf(aprPercent) }}
        />
        {told && <span className="soft small">{told.caption}</span>}
      </span>
    );
    if (!told) return bar;
    return (
      <details className="debt">
        <summary>
          {bar}
          <ChevronRight />
        </summary>
        <div>{told.details}</div>
      </details>
    );
  }

  return (
    <div>
      <ol>
        {debts.map((debt) => (
          <li key={debt.debt}>{drawn(debt)}</li>
        ))}
      </ol>
      <p className="soft small debt-key">
        {t`${0}% APR`}
        <span className="debt-ramp" style={{ background: ramp }} />
        {t`${DEEPEST_APR_PERCENT}% or more`}
      </p>
    </div>
  );
}
