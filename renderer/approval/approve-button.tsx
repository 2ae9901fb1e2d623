import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import { APPROVE_DELAY_MS } from '../../shared/tasks/approve-delay.ts';
import { t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { PressGuard } from './press-guard.ts';

function activates({ key }: KeyboardEvent): boolean {
  return key === 'Enter' || key === ' ';
}

export function ApproveButton({ disabled, onApprove }: { disabled: boolean; onApprove: () => void }): ReactNode {
  const [guard] = useState(() => new PressGuard());
  const [ready, setReady] = useState(false);

  // The delay runs from the first frame that shows the prompt, and again whenever the window comes back into sight.
  useEffect(() => {
    let frame = 0;
    let timer = 0;
    function cancel(): void {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      guard.disable();
    }
    function wait(): void {
      if (document.hidden) return;
      frame = requestAnimationFrame(() => {
        timer = window.setTimeout(() => {
          guard.enable(performance.now());
          setReady(true);
        }, APPROVE_DELAY_MS);
      });
    }
    function restart(): void {
      cancel();
      setReady(false);
      wait();
    }
    wait();
    document.addEventListener('visibilitychange', restart);
    return (): void => {
      cancel();
      document.removeEventListener('visibilitychange', restart);
    };
  }, [guard]);

  return (
    <Button
      look="primary"
      disabled={disabled || !ready}
      onPointerDown={(event) => {
        guard.pointerDown(event.timeStamp);
      }}
      onKeyDown={(event) => {
        if (activates(event) && !guard.keyDown(event.key, event.timeStamp, event.repeat)) event.preventDefault();
      }}
      onKeyUp={(event) => {
        if (activates(event) && !guard.keyUp(event.key)) event.preventDefault();
      }}
      onClick={(event) => {
        if (guard.click(event.timeStamp, event.detail > 0)) onApprove();
      }}
    >
      {t`Approve`}
    </Button>
  );
}
