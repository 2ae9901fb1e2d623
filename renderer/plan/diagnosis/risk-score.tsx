import type { ReactNode } from 'react';
import type { Diagnosis } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { Section } from '../../components/section.tsx';
import { Meter } from './meter.tsx';

const PROFILES = {
  conservative: { name: 'Conservative', means: 'A fall would hurt, so the plan leans to safety.' },
  moderate: { name: 'Moderate', means: 'You can bear some ups and downs in return for growth.' },
  aggressive: { name: 'Aggressive', means: 'You have the room to wait out a fall, so the plan leans to growth.' },
};

export function RiskScore({ risk: { score, profile, factors } }: { risk: Diagnosis['risk'] }): ReactNode {
  return (
    <Section title="How much risk you can carry">
      <div className="diagnosis-risk">
        <div className="diagnosis-score" role="status">
          <p>
            <span className="amount">{score}</span> <span className="soft">out of {NORMS.topScore}</span>
          </p>
          <Meter value={score} outOf={NORMS.topScore} />
          <strong>{PROFILES[profile].name}</strong>
          <p className="soft small">{PROFILES[profile].means}</p>
        </div>
        <ul className="diagnosis-factors" aria-label="What makes up the score">
          {factors.map(({ name, points, outOf, why }) => (
            <li key={name}>
              <strong>{name}</strong>
              <span className="soft">{why}</span>
              <Meter value={points} outOf={outOf} />
              <span className="figures">
                {points} <span className="soft">of {outOf}</span>
              </span>
            </li>
          ))}
        </ul>
      </div>
    </Section>
  );
}
