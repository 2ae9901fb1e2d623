import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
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
          title={t`FinPilot could not start`}
          text={problem}
          onRetry={() => {
            location.reload();
          }}
        />
      </Whole>
    );
  }
  if (app && app.store.kind !== 'open' && app.store.kind !== 'opening') return <UnlockScreen status={app.store} />;
  if (!app || (app.store.kind === 'opening' && !app.store.takesCommands)) {
    return (
      <Whole>
        <Busy text={t`Opening your data…`} />
      </Whole>
    );
  }
  return <Workspace {...app} />;
}

function Whole({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="whole">
      <h1 className="unseen">FinPilot</h1>
      {children}
    </main>
  );
}
