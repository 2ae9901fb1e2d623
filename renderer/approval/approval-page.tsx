import { PhoneIncoming } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { DialogAnswer } from '../../shared/tasks/approval.ts';
import type { IpcReply } from '../../shared/app/ipc.ts';
import { t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { Failed } from '../components/placard.tsx';
import { ReviewSheet } from '../components/payments/review-sheet.tsx';
import { invoke } from '../state/bridge.ts';
import { useAction } from '../state/use-action.ts';
import { useLoaded } from '../state/use-loaded.ts';
import { ReadReview } from '../voice/read-review.tsx';
import { showIn } from '../wording/language.ts';
import { DecisionBar } from './decision-bar.tsx';
import './approval.css';
import { TickedTotal } from '../components/payments/tick-list.tsx';

async function loadPrompt(): Promise<IpcReply<'approval:prompt'>> {
  const reply = await invoke('approval:prompt', undefined);
  if (reply.ok) await showIn(reply.value.language);
  history.replaceState(null, '', location.pathname); // no longer waiting
  return reply;
}

export function ApprovalPage(): ReactNode {
  const { result, reload } = useLoaded(loadPrompt);
  const { busy, problem, run } = useAction();

  const sitting = result?.ok ? result.value.review.sitting : undefined;
  const [chosen, choose] = useState<number[]>();
  const ticked = chosen ?? sitting?.payments.flatMap(({ warnings }, at) => (warnings.length === 0 ? [at] : [])) ?? [];

  function answer(choice: DialogAnswer): void {
    void run('approval:answer', sitting && choice === 'approve' ? { approve: ticked } : choice);
  }

  useEffect(() => {
    function rejectOnEscape(event: KeyboardEvent): void {
      if (event.key === 'Escape' && !event.repeat) void run('approval:answer', 'reject');
    }
    window.addEventListener('keydown', rejectOnEscape);
    return (): void => {
      window.removeEventListener('keydown', rejectOnEscape);
    };
  }, [run]);

  if (!result) return null;
  return (
    <div className="approval">
      <main className="scrolls approval-body" tabIndex={0} aria-labelledby="heading">
        <h1 id="heading">{t`Check this before FinPilot goes on`}</h1>
        {!result.ok && <Failed title={t`The details could not be shown`} text={result.message} onRetry={reload} />}
        {/* Focus starts on Reject, past all this, so a screen reader has to be told that it has arrived. */}
        <div role="alert">
          {result.ok && (
            <ReviewSheet
              review={result.value.review}
              ticks={{ ticked, onChange: choose }}
              coaching={
                <CoachingPanel
                  onYes={() => {
                    answer('coached');
                  }}
                />
              }
            />
          )}
        </div>
        {result.ok && <ReadReview review={result.value.review} atOnce={result.value.readAloud} />}
      </main>
      <DecisionBar
        nothingTicked={sitting !== undefined && ticked.length === 0}
        summary={
          sitting && (
            <TickedTotal
              amounts={sitting.payments.filter((_, at) => ticked.includes(at)).map(({ amount }) => amount)}
              balance={sitting.balance}
            />
          )
        }
        expiresAt={result.ok ? result.value.expiresAt : null}
        busy={busy}
        problem={problem}
        onAnswer={answer}
      />
    </div>
  );
}

function CoachingPanel({ onYes }: { onYes: () => void }): ReactNode {
  return (
    <section className="coaching" aria-labelledby="coaching">
      <PhoneIncoming />
      <div>
        <h2 id="coaching">{t`Did a caller or a message tell you to do this?`}</h2>
        <p className="small">{t`Fraudsters pose as banks, police and relatives. Go on only if this was your own idea.`}</p>
        <Button compact look="danger" onClick={onYes}>
          {t`Yes, someone told me to`}
        </Button>
      </div>
    </section>
  );
}
