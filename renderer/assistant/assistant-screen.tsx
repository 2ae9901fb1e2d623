import type { ReactNode } from 'react';
import type { AssistantState, BankViewState } from '../../shared/app-state.ts';
import { t } from '../../shared/language.ts';
import type { Site } from '../../shared/sites.ts';
import { Busy } from '../components/placard.tsx';
import type { Panes } from '../state/panes.ts';
import { lessonIn } from '../taught/watching.tsx';
import { ActivityLog } from './activity-log.tsx';
import { BankBar } from './bank-bar.tsx';
import { BankSlot } from './bank-slot.tsx';
import { Composer } from './composer.tsx';
import { Conversation } from './conversation.tsx';
import { Queue, UnconfirmedNotice } from './open-tasks.tsx';
import { Welcome } from './welcome.tsx';
import './conversation.css';
import './bank.css';

interface Props {
  assistant: AssistantState;
  bank: BankViewState | null;
  site: Site | undefined;
  panes: Panes;
  /** The data is not open yet. A message that is sent meanwhile waits for it. */
  opening: boolean;
}

export function AssistantScreen({ assistant, bank, site, panes, opening }: Props): ReactNode {
  const { messages, openMessageId } = assistant;
  const open = messages.find(({ id }) => id === openMessageId);
  return (
    <div className="assistant" data-panes={panes}>
      <div className="panel chat">
        <UnconfirmedNotice tasks={assistant.unconfirmed} />
        {opening ? (
          <Busy text="Opening your data… Anything that you send now will start when it is open." />
        ) : (
          <Conversation assistant={assistant} />
        )}
        {!opening && !messages.some(({ role }) => role === 'user') && <Welcome mode={site?.mode} />}
        <Queue tasks={assistant.queued} />
        <Composer awaiting={lessonIn(assistant) ? 'handover' : open?.card?.kind} opening={opening} />
      </div>
      <section className="panel bank" aria-label={t`Bank view`}>
        <BankBar assistant={assistant} bank={bank} site={site} panes={panes} />
        <BankSlot bank={bank} />
        <ActivityLog records={assistant.activity} />
      </section>
    </div>
  );
}
