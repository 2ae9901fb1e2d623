import { ArrowLeftRight, CalendarClock, Coins, CreditCard, Wallet, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Mode } from '../../shared/sites.ts';
import { Problem } from '../components/notice.tsx';
import { singleClick } from '../components/single-click.ts';
import { useAction } from '../state/use-action.ts';
import { focusComposer } from './composer.tsx';

const EXAMPLES = [
  { icon: Zap, text: 'Pay my Adani Power bill of 500 rupees' },
  { icon: Coins, text: 'Buy gold worth 1000 rupees' },
  { icon: CalendarClock, text: 'What bills are due?' },
  { icon: Wallet, text: 'What is my balance?' },
  { icon: ArrowLeftRight, text: 'Transfer 2000 to Priya Sharma' },
  { icon: CreditCard, text: 'Pay my credit card' },
];

export function Welcome({ mode }: { mode: Mode | undefined }): ReactNode {
  const { busy, problem, run } = useAction();
  return (
    <div className="scrolls stack welcome">
      <h2>What would you like to do?</h2>
      <p className="soft">
        FinPilot does the clicking while you watch, and asks you before anything that cannot be undone.
        {mode === 'practice' && ' This is a practice bank, so no real money moves.'}
      </p>
      <ul aria-label="Examples">
        {EXAMPLES.map(({ icon: Icon, text }) => (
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
