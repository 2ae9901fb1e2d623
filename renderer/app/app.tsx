import type { ReactNode } from 'react';
import { Busy, Failed } from '../components/placard.tsx';
import { useAppStore } from '../state/app-store.ts';
import { UnlockScreen } from '../unlock/unlock-screen.tsx';
import { Workspace } from './workspace.tsx';

export function App(): ReactNode {
  const { app, problem } = useAppStore();
  if (problem !== null) {
    return (
      <Whole>
        <Failed
          title="FinPilot could not start"
          text={problem}
          onRetry={() => {
            location.reload();
          }}
        />
      </Whole>
    );
  }
  if (app && app.store.kind !== 'open' && app.store.kind !== 'opening') return <UnlockScreen status={app.store} />;
  if (app?.store.kind !== 'open' || !app.models || !app.sites || !app.assistant) {
    return (
      <Whole>
        <Busy text="Opening your data…" />
      </Whole>
    );
  }
  return <Workspace {...app} store={app.store} models={app.models} sites={app.sites} assistant={app.assistant} />;
}

function Whole({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="whole">
      <h1 className="unseen">FinPilot</h1>
      {children}
    </main>
  );
}
