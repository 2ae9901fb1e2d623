import { CalendarClock, CircleCheck, Flag, Repeat, ShieldCheck, Sunset, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { HEADINGS } from '../../../shared/plan/advice.ts';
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
      <LongList className="timeline" first={10}>
        {milestones.map(({ kind, months, month, title, text, late }, at) => {
          const Icon = ICONS[kind];
          return (
            <li key={at}>
              <time dateTime={month} className={milestones[at - 1]?.months === months ? 'unseen' : undefined}>
                {months === 0 ? t`Today` : monthName(month)}
              </time>
              <span className="timeline-mark" data-tone={late ? 'warning' : 'good'}>
                <Icon />
              </span>
              <div>
                <p>
                  <strong>
                    <bdi>{title}</bdi>
                  </strong>{' '}
                  {late && <Badge tone="warning" icon={TriangleAlert} label={t`Late`} />}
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
