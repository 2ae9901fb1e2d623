import { History, MessageSquareText, Settings, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Screen } from '../../shared/ipc.ts';
import { Logo } from '../components/logo.tsx';
import { showScreen } from '../state/view-store.ts';

export const SCREENS: Record<Screen, { title: string; icon: LucideIcon }> = {
  assistant: { title: 'Assistant', icon: MessageSquareText },
  history: { title: 'History', icon: History },
  settings: { title: 'Settings', icon: Settings },
};

export function Rail({ screen, unconfirmed }: { screen: Screen; unconfirmed: number }): ReactNode {
  return (
    <nav className="rail" aria-label="Screens">
      <Logo size={32} />
      {(Object.keys(SCREENS) as Screen[]).map((target) => {
        const { title, icon: Icon } = SCREENS[target];
        const flagged = target === 'history' && unconfirmed > 0;
        return (
          <button
            key={target}
            type="button"
            aria-current={target === screen ? 'page' : undefined}
            title={flagged ? `${String(unconfirmed)} unconfirmed` : undefined}
            onClick={() => {
              showScreen(target);
            }}
          >
            <span className="rail-icon">
              <Icon />
              {flagged && (
                <span className="rail-count" aria-hidden>
                  {unconfirmed}
                </span>
              )}
            </span>
            {title}
          </button>
        );
      })}
    </nav>
  );
}
