import { History, Landmark, MessageSquareText, Route, Settings, Wallet, type LucideIcon } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import type { Screen } from '../../shared/app/ipc.ts';
import { t } from '../../shared/language.ts';
import { Logo } from '../components/logo.tsx';
import { showBank, type Panes } from '../state/panes.ts';
import { showScreen } from '../state/view-store.ts';

export const SCREENS: Record<Screen, { title: () => string; icon: LucideIcon }> = {
  assistant: { title: () => t`Assistant`, icon: MessageSquareText },
  money: { title: () => t`Money`, icon: Wallet },
  plan: { title: () => t`Plan`, icon: Route },
  history: { title: () => t`History`, icon: History },
  settings: { title: () => t`Settings`, icon: Settings },
};

interface Props {
  screen: Screen;
  panes: Panes;
  unconfirmed: number;
  /** The conversation is waiting for the user. */
  asks: boolean;
  /** The bank's pane has a question or a failure to show. */
  bankCalls: boolean;
}

export function Rail({ screen, panes, unconfirmed, asks, bankCalls }: Props): ReactNode {
  const atBank = screen === 'assistant' && panes === 'bank';
  const flags: Partial<Record<Screen, PlaceProps['flag']>> = {
    assistant: asks && atBank && { mark: '!', why: t`FinPilot is waiting for you` },
    history: unconfirmed > 0 && { mark: unconfirmed, why: t`${unconfirmed} unconfirmed` },
  };
  return (
    <nav className="scrolls rail" aria-label={t`Screens`}>
      <Logo size={32} />
      {(Object.keys(SCREENS) as Screen[]).map((target) => (
        <Fragment key={target}>
          <Place
            title={SCREENS[target].title()}
            icon={SCREENS[target].icon}
            current={target === screen && !atBank}
            flag={flags[target] ?? false}
            onGo={() => {
              showScreen(target);
            }}
          />
          {target === 'assistant' && (panes === 'chat' || panes === 'bank') && (
            <Place
              title={t`Bank`}
              icon={Landmark}
              current={atBank}
              flag={bankCalls && { mark: '!', why: t`The bank view needs you` }}
              onGo={showBank}
            />
          )}
        </Fragment>
      ))}
    </nav>
  );
}

interface PlaceProps {
  title: string;
  icon: LucideIcon;
  current: boolean;
  flag: { mark: ReactNode; why: string } | false;
  onGo: () => void;
}

function Place({ title, icon: Icon, current, flag, onGo }: PlaceProps): ReactNode {
  return (
    <button
      type="button"
      aria-current={current ? 'page' : undefined}
      title={flag ? flag.why : undefined}
      onClick={onGo}
    >
      <span className="rail-icon">
        <Icon />
        {flag && (
          <span className="rail-count" aria-hidden>
            {flag.mark}
          </span>
        )}
      </span>
      {title}
    </button>
  );
}
