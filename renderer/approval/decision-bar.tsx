import { Clock } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { DialogAnswer } from '../../shared/tasks/approval.ts';
import { t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { Problem } from '../components/notice.tsx';
import { formatCountdown } from '../wording/time.ts';
import { ApproveButton } from './approve-button.tsx';

const LAST_MINUTE_MS = 60_000;

interface Props {
  /** Null while there is no prompt to approve. */
  expiresAt: number | null;
  busy: boolean;
  nothingTicked: boolean;
  /** What a sitting comes to, which must stay in view. */
  summary: ReactNode;
  problem: string | null;
  onAnswer: (answer: DialogAnswer) => void;
}

export function DecisionBar({ expiresAt, busy, nothingTicked, summary, problem, onAnswer }: Props): ReactNode {
  const now = useNow();
  const left = expiresAt === null ? null : expiresAt - now;
  return (
    <footer className="decision">
      {summary}
      <Problem text={problem} />
      <div className="decision-row">
        {left !== null && <Countdown left={left} />}
        <Button
          autoFocus
          onClick={() => {
            onAnswer('reject');
          }}
        >
          {t`Reject`}
        </Button>
        {left === null ? (
          // Holds Approve's place, so that it never appears under a pointer that was aimed at Reject.
          <span className="decision-gap" />
        ) : (
          <ApproveButton
            disabled={busy || nothingTicked || left <= 0}
            onApprove={() => {
              onAnswer('approve');
            }}
          />
        )}
      </div>
    </footer>
  );
}

function Countdown({ left }: { left: number }): ReactNode {
  const closing = left <= LAST_MINUTE_MS;
  return (
    <div className="countdown" data-tone={closing ? 'warning' : 'neutral'}>
      <Clock />
      <span role="timer" className="figures">
        {left > 0 ? t`Expires in ${formatCountdown(left)}` : t`Expired`}
      </span>
      {/* A timer is not announced, so this speaks once in its place. */}
      <span role="status" className="unseen">
        {closing && t`Less than a minute is left to decide.`}
      </span>
    </div>
  );
}

function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => {
      setNow(Date.now());
    }, 250);
    return (): void => {
      clearInterval(timer);
    };
  }, []);
  return now;
}
