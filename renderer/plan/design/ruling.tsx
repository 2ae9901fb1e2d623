import { Scale, Signpost } from 'lucide-react';
import type { ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import type { Budget, Parts } from '../../../shared/plan/parts.ts';
import { GUARDRAILS } from '../../../shared/plan/rules.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { Badge } from '../../components/badge.tsx';
import { ChartPanel, paint } from '../../components/chart-panel.tsx';
import { FigureTable } from '../../components/figure-table.tsx';
import { Notice } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { ShareBar } from '../../components/share-bar.tsx';
import { Proceedings } from './proceedings.tsx';
import { SHARES } from './shares.ts';

function Amounts({ parts: { ruling, budget } }: { parts: Parts }): ReactNode {
  const shares = SHARES.map(({ part, ...look }) => ({
    ...look,
    amount: rupees(ruling.allocation[`${part}Minor`]),
    percent: ruling.shares?.[`${part}Percent`] ?? 0,
    reason: ruling.reasons[part],
  }));
  const table = (
    <FigureTable
      label="The ruling"
      columns={[
        { title: 'Part' },
        { title: 'Each month', numeric: true },
        { title: 'Share', numeric: true },
        { title: 'Why' },
      ]}
      rows={shares.map(({ name, amount, percent, reason }) => [name, amount, `${percent}%`, reason])}
    />
  );
  const note = ruling.shares
    ? `Where your surplus of ${rupees(budget.poolMinor)} goes each month`
    : 'There is no surplus to share out';
  return (
    <ChartPanel title="The ruling" note={note} table={table}>
      <div className="stack">
        <dl className="ruling-amounts">
          {shares.map(({ name, colour, amount, reason }) => (
            <div key={name}>
              <dt>
                <span className="swatch" style={{ background: paint(colour) }} />
                {name}
              </dt>
              <dd className="amount">{amount}</dd>
              <dd className="soft small">{reason}</dd>
            </div>
          ))}
        </dl>
        {ruling.shares && <ShareBar parts={shares} />}
      </div>
    </ChartPanel>
  );
}

function Shortfall({ budget: { shortfallMinor, cuts } }: { budget: Budget }): ReactNode {
  return (
    <Section
      title="The ruling"
      note="There is no surplus to share out, so the plan starts with where to find the difference"
    >
      <dl className="ruling-amounts">
        <div className="ruling-shortfall" data-tone="warning">
          <dt>Short each month</dt>
          <dd className="amount">{rupees(shortfallMinor)}</dd>
        </div>
        {cuts.map(({ name, amountMinor, text }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd className="design-figure">{rupees(amountMinor)}</dd>
            <dd className="soft small">{text}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

export function Ruling({ state: { parts, guardrails } }: { state: DesignedState }): ReactNode {
  const { budget, ruling, outlook } = parts;
  const failed = guardrails.filter(({ pass }) => !pass);
  return (
    <>
      {failed.length > 0 && (
        <Notice tone="error">
          <strong>This plan failed a check. Do not act on it.</strong>
          {failed.map(({ id, detail }) => (
            <p key={id}>
              {id} ({GUARDRAILS[id]}): {detail}
            </p>
          ))}
        </Notice>
      )}
      {budget.shortfallMinor > 0 ? <Shortfall budget={budget} /> : <Amounts parts={parts} />}
      <div className="panel">
        <div className="ruling-grounds">
          <div>
            <div className="row">
              <h2>The call that had to be made</h2>
              {ruling.ruleGap && <Badge tone="warning" icon={Signpost} label="Rule gap" />}
              {ruling.judgement !== null && <Badge tone="info" icon={Scale} label="Judgement" />}
            </div>
            <p>{ruling.call}</p>
            {ruling.judgement !== null && ruling.judgement !== ruling.call && (
              <p className="soft small">{ruling.judgement}</p>
            )}
          </div>
          <div>
            <h2>What happens next</h2>
            <p>{outlook.text}</p>
          </div>
        </div>
        <Proceedings ruling={ruling} guardrails={guardrails} />
      </div>
    </>
  );
}
