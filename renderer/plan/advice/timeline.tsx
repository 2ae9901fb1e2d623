import { CalendarClock, CircleCheck, Flag, Repeat, ShieldCheck, Sunset, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { HEADINGS, milestoneWarning } from '../../../shared/plan/advice.ts';
import type { Milestone } from '../../../shared/plan/parts.ts';
import { monthName } from '../../../shared/plan/wording.ts';
import { Badge } from '../../components/badge.tsx';
import { Section } from '../../components/section.tsx';
import { LongList } from './long-list.tsx';

const ICONS = {
  debt: CircleCheck,
  buffer: ShieldCheck,
  goal: Flag,
  sips: Repeat,
  bill: CalendarClock,
  retirement: Sunset,
};

export function Timeline({ milestones }: { milestones: Milestone[] }): ReactNode {
  if (milestones.length === 0) return null;
  return (
    <Section title={HEADINGS.timeline()}>
      <LongList className="milestones" first={10}>
        {milestones.map((milestone, at) => {
          const { kind, months, month, title, text, late } = milestone;
          const warning = milestoneWarning(milestone);
          const Icon = ICONS[kind];
          return (
            <li key={at}>
              <time dateTime={month} className={milestones[at - 1]?.months === months ? 'unseen' : undefined}>
                {months === 0 ? t`Today` : monthName(month)}
              </time>
              <span className="milestone-mark" data-tone={late ? 'warning' : 'good'}>
                <Icon />
              </span>
              <div>
                <p>
                  <strong>
                    <bdi>{title}</bdi>
                  </strong>{' '}
                  {warning && <Badge tone="warning" icon={TriangleAlert} label={warning} />}
                </p>
                {text !== '' && <p className="soft small">{text}</p>}
              </div>
            </li>
          );
        })}
      </LongList>
    </Section>
  );
}
