import { ChevronRight, GraduationCap, Hand, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Choice, Message } from '../../../shared/app/conversation.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { ReceiptCard } from '../../components/payments/receipt-card.tsx';
import { SettleControls } from '../../components/payments/settle-controls.tsx';
import { singleClick } from '../../components/single-click.ts';
import { ConnectCard, SetUpCard } from '../../connect/cards.tsx';
import { goToBank } from '../../state/panes.ts';
import { useAction } from '../../state/use-action.ts';
import { TaughtMessage } from '../../taught/taught-message.tsx';
import { WatchingCard } from '../../taught/watching.tsx';
import { Advice } from './advice-card.tsx';
import { Answer } from './answer-card.tsx';
import { focusComposer } from '../composer.tsx';
import { DraftCard } from './draft-card.tsx';
import { PlanningCardView } from './planning-card.tsx';
import { Sources } from './sources.tsx';
import { Suggestions } from '../suggestions.tsx';
import { TableCard } from './table-card.tsx';
import { UpiQr } from './upi-qr.tsx';
import { BillChecklist } from './bill-checklist.tsx';

export function MessageCard({
  message: { id, taskId, card, tone },
  live,
}: {
  message: Message;
  live: boolean;
}): ReactNode {
  switch (card?.kind) {
    case undefined:
      return null;
    case 'question':
      if (card.handsOver) return live && <WatchingCard messageId={id} choices={card.choices} />;
      if (card.choices.length === 0) return null;
      return live ? <Choices messageId={id} choices={card.choices} /> : <PastChoices choices={card.choices} />;
    case 'handover':
      return live && <Handover teachable={card.teachable === true} />;
    case 'receipt':
      return <ReceiptCard receipt={card.receipt} taskId={card.taskId ?? taskId} />;
    case 'draft':
      return <DraftCard text={card.text} />;
    case 'table':
      if (card.checklist) return <BillChecklist messageId={id} checklist={card.checklist} live={live} />;
      return (
        <>
          <TableCard table={card.table} />
          {live && card.suggestions && <Suggestions suggestions={card.suggestions} />}
        </>
      );
    case 'rows':
    case 'answer':
      return <Answer card={card} live={live} />;
    case 'plan':
      return <Plan steps={card.steps} />;
    case 'advice':
      return <Advice card={card} live={live} />;
    case 'taught':
      return <TaughtMessage card={card} live={live} />;
    case 'planning':
      return <PlanningCardView card={card} live={live} />;
    case 'suggestions':
      return live && <Suggestions suggestions={card.suggestions} />;
    case 'sources':
      return <Sources messageId={id} {...card} />;
    case 'connect':
      return live && <ConnectCard card={card} />;
    case 'set-up':
      return <SetUpCard card={card} live={live} />;
    case 'unconfirmed':
      return live && taskId && <SettleControls taskId={taskId} />;
    case 'upi-qr':
      return live && taskId && <UpiQr link={card.link} lines={card.lines} taskId={taskId} />;
    case 'retry':
      return live && taskId && <Retry taskId={taskId} failed={tone === 'error'} />;
  }
}

function Choices({ messageId, choices }: { messageId: number; choices: Choice[] }): ReactNode {
  const { busy, problem, run } = useAction();

  function choose(index: number): void {
    void run('chat:choose', { messageId, index });
    focusComposer(); // these buttons are about to go
  }

  return (
    <>
      <div className="panel choices" role="group" aria-label={t`Choices`}>
        {choices.map(({ label, detail }, index) => (
          <button
            key={index}
            type="button"
            disabled={busy}
            onClick={singleClick(() => {
              choose(index);
            })}
          >
            <span>
              <bdi className="choice-label">{label}</bdi> {detail && <bdi className="soft small">{detail}</bdi>}
            </span>
            <ChevronRight />
          </button>
        ))}
      </div>
      <Problem text={problem} />
    </>
  );
}

function PastChoices({ choices }: { choices: Choice[] }): ReactNode {
  return (
    <ul className="past-choices" aria-label={t`Choices that were offered`}>
      {choices.map(({ label }, index) => (
        <li key={index}>
          <bdi>{label}</bdi>
        </li>
      ))}
    </ul>
  );
}

function Plan({ steps }: { steps: string[] }): ReactNode {
  return (
    <ol className="panel errand-plan" aria-label={t`Plan`}>
      {steps.map((step, index) => (
        <li key={index}>
          <bdi>{step}</bdi>
        </li>
      ))}
    </ol>
  );
}

function ShowYou({ taskId }: { taskId?: string }): ReactNode {
  const { busy, problem, run } = useAction();
  return (
    <>
      <Button compact icon={GraduationCap} busy={busy} onClick={singleClick(() => void run('task:teach', { taskId }))}>
        {t`Let me show you`}
      </Button>
      <Problem text={problem} />
    </>
  );
}

function Handover({ teachable }: { teachable: boolean }): ReactNode {
  return (
    <div className="panel handover">
      <span className="emblem" data-tone="warning">
        <Hand />
      </span>
      <div>
        <strong>{t`Your turn in the bank view`}</strong>
        <p className="soft small">{t`Do this on the bank’s page, not in the chat. FinPilot goes on when you are done.`}</p>
        <div className="row">
          <Button compact aria-keyshortcuts="F6" onClick={goToBank}>{t`Go to the bank (F6)`}</Button>
          {teachable && <ShowYou />}
        </div>
      </div>
    </div>
  );
}

function Retry({ taskId, failed }: { taskId: string; failed: boolean }): ReactNode {
  const { busy, problem, run } = useAction();
  return (
    <>
      <div className="row">
        <Button compact icon={RotateCcw} busy={busy} onClick={singleClick(() => void run('task:retry', { taskId }))}>
          {t`Start again`}
        </Button>
        {failed && <ShowYou taskId={taskId} />}
      </div>
      <Problem text={problem} />
    </>
  );
}
