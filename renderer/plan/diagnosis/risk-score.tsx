import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { Diagnosis } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { profileName } from '../../../shared/plan/wording.ts';
import { Section } from '../../components/section.tsx';
import { localeOf } from '../../wording/language.ts';
import { Meter } from './meter.tsx';

function profileMeanings(): Record<Diagnosis['risk']['profile'], string> {
  return {
    conservative: t`A fall would hurt, so the plan leans to safety.`,
    moderate: t`You can bear some ups and downs in return for growth.`,
    aggressive: t`You have the room to wait out a fall, so the plan leans to growth.`,
  };
}

export function RiskScore({ risk: { score, profile, factors } }: { risk: Diagnosis['risk'] }): ReactNode {
  const named = profileName(profile);
  return (
    <Section title={t`How much risk you can carry`}>
      <div className="diagnosis-risk">
        <div className="diagnosis-score" role="status">
          <p>
            <span className="amount">{score}</span> <span className="soft">{t`out of ${NORMS.topScore}`}</span>
          </p>
          <Meter value={score} outOf={NORMS.topScore} />
          <strong lang={localeOf(named)}>{named.charAt(0).toUpperCase() + named.slice(1)}</strong>
          <p className="soft small">{profileMeanings()[profile]}</p>
        </div>
        <ul className="diagnosis-factors" aria-label={t`What makes up the score`}>
          {factors.map(({ name, points, outOf, why }) => (
            <li key={name} lang={localeOf(name)}>
              <strong>{name}</strong>
              <span className="soft">{why}</span>
              <Meter value={points} outOf={outOf} />
              <span className="figures">
                {points} <span className="soft">{t`of ${outOf}`}</span>
              </span>
            </li>
          ))}
        </ul>
      </div>
    </Section>
  );
}
