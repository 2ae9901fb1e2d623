import { CalendarClock, EyeOff, Landmark } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { IDLE_ASSISTANT, type AppState } from '../../shared/app/app-state.ts';
import { t } from '../../shared/language.ts';
import { AssistantScreen } from '../assistant/assistant-screen.tsx';
import { Button } from '../components/button.tsx';
import { ErrorBoundary } from '../components/error-boundary.tsx';
import { Busy } from '../components/placard.tsx';
import { HistoryScreen } from '../history/history-screen.tsx';
import { DropInvitation } from '../money/import/dropping/drop-invitation.tsx';
import { SettingsScreen } from '../settings/settings-screen.tsx';
import { usePanes } from '../state/panes.ts';
import { connectBank, showScreen, useViewStore } from '../state/view-store.ts';
import { Rail, SCREENS } from './rail.tsx';
import { TaskStatus } from './task-status.tsx';
import './app.css';

// Their charts are a large library, which the app's start need not wait for.
const MoneyScreen = lazy(async () => ({ default: (await import('../money/money-screen.tsx')).MoneyScreen }));
const PlanScreen = lazy(async () => ({ default: (await import('../plan/plan-screen.tsx')).PlanScreen }));

/** It is drawn while the data is still opening too, so that the message box is the same one before and after. */
export function Workspace(app: AppState): ReactNode {
  const { store, settings, models, sites, bank, money, plan } = app;
  const { runtimeEnding } = app.desktop;
  const opening = app.assistant === null;
  const assistant = app.assistant ?? IDLE_ASSISTANT;
  const screen = useViewStore((view) => view.screen);
  const panes = usePanes(assistant, app);
  const site = sites?.all.find(({ id }) => id === sites.currentId);
  // Until the first message, the welcome makes this offer.
  const offersBank =
    screen === 'assistant' &&
    sites?.all.length === 1 &&
    !assistant.current &&
    assistant.messages.some(({ role }) => role === 'user');
  return (
    <div className="workspace">
      <Rail
        screen={screen}
        panes={panes}
        unconfirmed={assistant.unconfirmed.length}
        asks={assistant.openMessageId !== null}
        bankCalls={bank?.status === 'failed' || Boolean(bank?.blockedOrigin)}
      />
      <header className="top-bar">
        <h1>{SCREENS[screen].title()}</h1>
        {store.kind === 'open' && store.protectedBy === 'nothing' && (
          <p className="keeps-nothing">
            <EyeOff />
            <span>{t`Practice run: nothing is kept`}</span>
          </p>
        )}
        {offersBank && <Button compact icon={Landmark} onClick={() => connectBank()}>{t`Use my own bank`}</Button>}
        {runtimeEnding && screen !== 'settings' && !assistant.current && (
          <Button compact icon={CalendarClock} onClick={() => showScreen('settings')}>
            {t`Update FinPilot by ${runtimeEnding.lastDay}`}
          </Button>
        )}
        {!opening && <TaskStatus assistant={assistant} />}
      </header>
      <main className="screen">
        {/* Inside the frame, so that Stop outlives a screen that fails. */}
        <ErrorBoundary key={screen}>
          {screen === 'assistant' && (
            <AssistantScreen
              assistant={assistant}
              bank={bank}
              site={site}
              sites={sites}
              panes={panes}
              opening={opening}
            />
          )}
          {screen !== 'assistant' && opening && <Busy text={t`Opening your data…`} />}
          {screen === 'money' && money && site && (
            <Suspense fallback={<Busy text={t`Opening your books…`} />}>
              <MoneyScreen money={money} assistant={assistant} site={site} />
            </Suspense>
          )}
          {screen === 'plan' && money && plan && site && (
            <Suspense fallback={<Busy text={t`Opening your plan…`} />}>
              <PlanScreen mode={money.mode} revision={plan.revision} assistant={assistant} site={site} />
            </Suspense>
          )}
          {screen === 'history' && site && <HistoryScreen key={site.mode} assistant={assistant} mode={site.mode} />}
          {screen === 'settings' && store.kind === 'open' && models && sites && (
            <SettingsScreen store={store} settings={settings} models={models} sites={sites} />
          )}
        </ErrorBoundary>
      </main>
      <DropInvitation />
      {assistant.current?.state === 'AWAITING_APPROVAL' && <div className="approval-scrim" />}
    </div>
  );
}
