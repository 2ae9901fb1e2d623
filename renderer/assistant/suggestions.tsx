import type { ReactNode } from 'react';
import type { Suggestion } from '../../shared/app/conversation.ts';
import { Button } from '../components/button.tsx';
import { Problem } from '../components/notice.tsx';
import { singleClick } from '../components/single-click.ts';
import { useAction } from '../state/use-action.ts';
import { showScreen } from '../state/view-store.ts';
import { focusComposer } from './composer.tsx';

export function Suggestions({ suggestions, children }: { suggestions: Suggestion[]; children?: ReactNode }): ReactNode {
  const { busy, problem, run } = useAction();

  function say(text: string): void {
    void run('chat:send', { text });
    focusComposer(); // these buttons are about to go
  }

  return (
    <>
      <div className="row suggestions">
        {suggestions.map(({ label, says, opens }) => (
          <Button
            key={says}
            compact
            disabled={busy}
            onClick={singleClick(() => (opens ? showScreen(opens) : say(says)))}
          >
            {label}
          </Button>
        ))}
        {children}
      </div>
      <Problem text={problem} />
    </>
  );
}
