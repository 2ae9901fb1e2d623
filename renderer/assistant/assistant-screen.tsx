import type { ReactNode } from 'react';
import type { AssistantState, BankViewState, SitesState } from '../../shared/app/app-state.ts';
import { t } from '../../shared/language.ts';
import type { Site } from '../../shared/banks/sites.ts';
import { Busy } from '../components/placard.tsx';
import { ConnectBank } from '../connect/connect-bank.tsx';
import type { Panes } from '../state/panes.ts';
import { lessonIn } from '../taught/watching.tsx';
import { useViewStore } from '../state/view-store.ts';
import { ActivityLog } from './activity-log.tsx';
import { BankBar } from './bank/bank-bar.tsx';
import { BankFolded } from './bank/bank-folded.tsx';
import { BankSlot } from './bank/bank-slot.tsx';
import { Composer } from './composer.tsx';
import { Conversation } from './conversation.tsx';
import { Queue, UnconfirmedNotice } from './open-tasks.tsx';
import { Welcome } from './welcome.tsx';
import './conversation.css';
import './bank/bank.css';

interface Props {
  assistant: AssistantState;
  bank: BankViewState | null;
  site: Site | undefined;
  sites: SitesState | null;
  panes: Panes;
  /** The data is not open yet. A message that is sent meanwhile waits for it. */
  opening: boolean;
}

export function AssistantScreen({ assistant, bank, site, sites, panes, opening }: Props): ReactNode {
  const { messages, openMessageId } = assistant;
  const open = messages.find(({ id }) => id === openMessageId);
  const connecting = useViewStore((view) => view.connecting);
  return (
    <div className="assistant" data-panes={panes}>
      <div className="panel chat">
        <UnconfirmedNotice tasks={assistant.unconfirmed} />
        {opening ? (
          <Busy text={t`Opening your data… Anything that you send now will start when it is open.`} />
        ) : (
          <Conversation assistant={assistant} />
        )}
        {site && sites && !messages.some(({ role, card }) => role === 'user' || card?.kind === 'planning') && (
          <Welcome site={site} sites={sites} />
        )}
        <Queue tasks={assistant.queued} />
        <Composer awaiting={lessonIn(assistant) ? 'handover' : open?.card?.kind} opening={opening} />
      </div>
      {connecting !== null && sites ? (
        <ConnectBank key={connecting} sites={sites} named={connecting} />
      ) : (
        <section className="panel bank" aria-label={t`Bank view`} data-has-keyboard={bank?.hasKeyboard}>
          {panes === 'folded' ? (
            <BankFolded site={site} />
          ) : (
            <>
              <BankBar assistant={assistant} bank={bank} site={site} panes={panes} />
              <BankSlot bank={bank} />
            </>
          )}
          <ActivityLog records={assistant.activity} />
        </section>
      )}
    </div>
  );
}
