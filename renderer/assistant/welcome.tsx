import {
  ArrowLeftRight,
  Bell,
  CalendarClock,
  Coins,
  CreditCard,
  Route,
  Wallet,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import type { Mode } from '../../shared/sites.ts';
import { Problem } from '../components/notice.tsx';
import { singleClick } from '../components/single-click.ts';
import { useAction } from '../state/use-action.ts';
import { focusComposer } from './composer.tsx';

/** Each is sent as it is shown, so each must be understood in every language. */
function examples(): { icon: LucideIcon; text: string }[] {
  return [
    { icon: Zap, text: t`Pay my Adani Power bill of 500 rupees` },
    { icon: Coins, text: t`Buy gold worth 1000 rupees` },
    { icon: CalendarClock, text: t`What bills are due?` },
    { icon: Wallet, text: t`What is my balance?` },
    { icon: ArrowLeftRight, text: t`Transfer 2000 to Priya Sharma` },
    { icon: CreditCard, text: t`Pay my credit card` },
    { icon: Bell, text: t`Remind me to pay Airtel on the 5th` },
    { icon: Route, text: t`Make a plan for my money` },
  ];
}

export function Welcome({ mode }: { mode: Mode | undefined }): ReactNode {
  const { busy, problem, run } = useAction();
  return (
    <div className="scrolls stack welcome">
      <h2>{t`What would you like to do?`}</h2>
      <p className="soft">
        {t`FinPilot does the clicking while you watch, and asks you before anything that cannot be undone.`}
        {mode === 'practice' && ` ${t`This is a practice bank, so no real money moves.`}`}
      </p>
      <ul aria-label={t`Examples`}>
        {examples().map(({ icon: Icon, text }) => (
          <li key={text}>
            <button
              type="button"
              disabled={busy}
              onClick={singleClick(() => {
                void run('chat:send', { text });
                focusComposer();
              })}
            >
              <Icon />
              {text}
            </button>
          </li>
        ))}
      </ul>
      <Problem text={problem} />
    </div>
  );
}
