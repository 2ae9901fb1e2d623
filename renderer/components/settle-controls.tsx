import { useState, type ReactNode } from 'react';
import { useAction } from '../state/use-action.ts';
import { Button } from './button.tsx';
import { Problem } from './notice.tsx';
import { singleClick } from './single-click.ts';

const CLAIMS = {
  happened: {
    label: 'It went through',
    question: 'Record that it went through?',
    advice: 'Say so only if you have seen it in the bank’s own history.',
  },
  didNot: {
    label: 'It did not',
    question: 'Record that it did not go through?',
    advice: 'Banks can post late. If this one does and you pay again, you will have paid twice.',
  },
};
type Claim = keyof typeof CLAIMS;

/** The ways out of an unconfirmed task: ask the bank again, or take the user's word. */
export function SettleControls({ taskId }: { taskId: string }): ReactNode {
  const [claim, setClaim] = useState<Claim | null>(null);
  const [withdrawn, setWithdrawn] = useState<Claim | null>(null);
  const { busy, problem, run } = useAction();

  if (claim) {
    return (
      <div key="confirm" className="stack" role="group" aria-label={CLAIMS[claim].question}>
        <p className="small">
          <strong>{CLAIMS[claim].question}</strong> It will be recorded on your word, not the bank’s.{' '}
          {CLAIMS[claim].advice}
        </p>
        <div className="row">
          <Button
            compact
            autoFocus
            onClick={() => {
              setWithdrawn(claim);
              setClaim(null);
            }}
          >
            Go back
          </Button>
          <Button
            compact
            look="primary"
            busy={busy}
            onClick={singleClick(() => void run('task:settle', { taskId, happened: claim === 'happened' }))}
          >
            Yes, record it
          </Button>
        </div>
        <Problem text={problem} />
      </div>
    );
  }

  return (
    <div key="offer" className="stack">
      <div className="row">
        <Button compact look="primary" busy={busy} onClick={() => void run('task:check', { taskId })}>
          Check again
        </Button>
        {(['happened', 'didNot'] as const).map((option) => (
          <Button
            key={option}
            compact
            autoFocus={withdrawn === option}
            onClick={() => {
              setClaim(option);
            }}
          >
            {CLAIMS[option].label}
          </Button>
        ))}
      </div>
      <Problem text={problem} />
    </div>
  );
}
