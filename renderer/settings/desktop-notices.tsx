import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { Notice } from '../components/notice.tsx';
import { Remedies } from '../connect/practice-only.tsx';
import { useAppStore } from '../state/app-store.ts';

export function RuntimeEndingNotice(): ReactNode {
  const ending = useAppStore(({ app }) => app?.desktop.runtimeEnding);
  if (!ending) return null;
  return (
    <Notice tone="neutral">
      <div className="stack">
        <p>
          <strong>{t`Update FinPilot by ${ending.lastDay}`}</strong>
          <br />
          {ending.why}
        </p>
        <Remedies steps={ending.steps} />
      </div>
    </Notice>
  );
}

export function FailedNotificationsNotice(): ReactNode {
  const failing = useAppStore(({ app }) => app?.desktop.notificationsFail);
  if (!failing) return null;
  return (
    <Notice tone="warning">
      <strong>{t`This computer did not show FinPilot’s last notification.`}</strong>{' '}
      {t`Reminders still appear in the conversation and mark the tray icon. Allow FinPilot in your system’s notification settings. On a Mac, the app must also be signed.`}
    </Notice>
  );
}
