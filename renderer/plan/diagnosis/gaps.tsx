import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { Diagnosis } from '../../../shared/plan/parts.ts';
import { monthsText, roughly } from '../../../shared/plan/wording.ts';
import { Badge, type BadgeLook } from '../../components/badge.tsx';
import { Section } from '../../components/section.tsx';
import { localeOf } from '../../wording/language.ts';
import { Meter } from './meter.tsx';

const good = (label: string): BadgeLook => ({ tone: 'good', icon: CircleCheck, label });
const lacking = (label: string): BadgeLook => ({ tone: 'warning', icon: TriangleAlert, label });
const urgent = (label: string): BadgeLook => ({ tone: 'error', icon: CircleAlert, label });

function liquidityBadges(): Record<Diagnosis['liquidity']['risk'], BadgeLook> {
  return { low: good(t`Low risk`), medium: lacking(t`Medium risk`), high: urgent(t`High risk`) };
}

/** `named` is for a household of several earners. */
export function Gaps({ diagnosis, named }: { diagnosis: Diagnosis; named: boolean }): ReactNode {
  const { liquidity, emergencyFund, lifeCover, healthCover, costlyDebt } = diagnosis;
  return (
    <div className="diagnosis-findings">
      <Gap title={t`Emergency fund`} gap={emergencyFund} written={rupees} />
      <Finding
        title={t`Liquidity`}
        verdict={liquidityBadges()[liquidity.risk]}
        figure={monthsText(liquidity.months)}
        text={liquidity.text}
      />
      {lifeCover.map((gap, at) => (
        <Gap
          key={at}
          title={named && gap.name ? t`Life cover: ${gap.name}` : t`Life cover`}
          gap={gap}
          written={roughly}
        />
      ))}
      <Finding
        title={t`Health cover`}
        verdict={healthCover.haveMinor > 0 ? good(t`In place`) : lacking(t`None`)}
        figure={rupees(healthCover.haveMinor)}
        text={healthCover.text}
      />
      <Finding
        title={t`Costly debt`}
        verdict={
          costlyDebt.balanceMinor > 0 ? urgent(t`${rupees(costlyDebt.monthlyInterestMinor)} a month`) : good(t`None`)
        }
        figure={rupees(costlyDebt.balanceMinor)}
        text={costlyDebt.text}
      />
    </div>
  );
}

interface GapProps {
  title: string;
  gap: Omit<Diagnosis['emergencyFund'], 'expensesMinor' | 'months'>;
  /** How its target is written: in full, or as an estimate. */
  written: (minor: number) => string;
}

function Gap({ title, gap, written }: GapProps): ReactNode {
  const { haveMinor, targetMinor, gapMinor, text } = gap;
  if (targetMinor === 0) {
    const verdict: BadgeLook = { tone: 'neutral', icon: Info, label: t`No target` };
    return <Finding title={title} verdict={verdict} figure={rupees(haveMinor)} text={text} />;
  }
  const verdict = gapMinor > 0 ? lacking(t`${written(gapMinor)} short`) : good(t`Enough`);
  return (
    <Finding title={title} verdict={verdict} figure={rupees(haveMinor)} outOf={written(targetMinor)} text={text}>
      <Meter value={haveMinor} outOf={targetMinor} />
    </Finding>
  );
}

interface FindingProps {
  title: string;
  verdict: BadgeLook;
  figure: string;
  outOf?: string;
  text: string;
  children?: ReactNode;
}

function Finding({ title, verdict, figure, outOf, text, children }: FindingProps): ReactNode {
  return (
    <Section title={title} tools={<Badge {...verdict} />}>
      <p className="figures">
        <strong className="diagnosis-figure">{figure}</strong> {outOf && <span className="soft">{t`of ${outOf}`}</span>}
      </p>
      {children}
      <p className="soft small" lang={localeOf(text)}>
        <bdi>{text}</bdi>
      </p>
    </Section>
  );
}
