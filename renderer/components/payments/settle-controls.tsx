import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { useAction } from '../../state/use-action.ts';
import { Button } from '../button.tsx';
import { Problem } from '../notice.tsx';
import { singleClick } from '../single-click.ts';

type Claim = 'happened' | 'didNot';

function wordsFor(claim: Claim): { label: string; question: string; advice: string } {
  return {
    happened: {
      label: t`It went through`,
      question: t`Record that it went through?`,
      advice: t`Say so only if you have seen it in the bank’s own history.`,
    },
    didNot: {
      label: t`It did not`,
      question: t`Record that it did not go through?`,
      advice: t`Banks can post late. If this one does and you pay again, you will have paid twice.`,
    },
  }[claim];
}

/** The ways out of an unconfirmed task: ask the bank again, or take the user's word. */
export function SettleControls({ taskId }: { taskId: string }): ReactNode {
  const [claim, setClaim] = useState<Claim | null>(null);
  const [withdrawn, setWithdrawn] = useState<Claim | null>(null);
  const { busy, problem, run } = useAction();

  if (claim) {
    return (
      <div key="confirm" className="stack" role="group" aria-label={wordsFor(claim).question}>
        <p className="small">
          <strong>{wordsFor(claim).question}</strong> {t`It will be recorded on your word, not the bank’s.`}{' '}
          {wordsFor(claim).advice}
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
            {t`Go back`}
          </Button>
          <Button
            compact
            look="primary"
            busy={busy}
            onClick={singleClick(() => void run('task:settle', { taskId, happened: claim === 'happened' }))}
          >
            {t`Yes, record it`}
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
          {t`Check again`}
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
            {wordsFor(option).label}
          </Button>
        ))}
      </div>
      <Problem text={problem} />
    </div>
  );
}
