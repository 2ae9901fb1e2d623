import { CalendarCheck, Check, Lock } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { tabStop } from '../components/tab-stop.ts';
import type { PlanTab } from './plan-view.ts';
import { tabTitles, type Tab } from './tabs.ts';

export function Stepper({ tabs, chosen }: { tabs: Tab[]; chosen: PlanTab }): ReactNode {
  return (
    <Tabs.List className="plan-stepper" aria-label={t`Steps of the plan`}>
      {tabs.map(({ tab, status, because }, index) => (
        <Tabs.Trigger
          key={tab}
          value={tab}
          tabIndex={tabStop(tab === chosen)}
          data-tab={tab}
          data-status={status}
          aria-description={
            status === 'blocked' ? t`Blocked. ${because ?? ''}` : status === 'cleared' ? t`Done` : undefined
          }
          title={status === 'blocked' ? (because ?? undefined) : tabTitles()[tab]}
        >
          <span className="plan-step-mark figures" aria-hidden>
            {status === 'cleared' && <Check />}
            {status === 'blocked' && <Lock />}
            {status === 'open' && (tab === 'month' ? <CalendarCheck /> : index + 1)}
          </span>
          <span className="plan-step-title">{tabTitles()[tab]}</span>
        </Tabs.Trigger>
      ))}
    </Tabs.List>
  );
}
