import { LockKeyhole } from 'lucide-react';
import { Switch } from 'radix-ui';
import { useId, type ReactNode } from 'react';
import type { DesktopSettings, LoginItemState } from '../../shared/app/desktop.ts';
import { t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { Problem } from '../components/notice.tsx';
import { Select } from '../components/forms/select.tsx';
import { invoke, type Result } from '../state/bridge.ts';
import { useAction } from '../state/use-action.ts';
import { useLoaded } from '../state/use-loaded.ts';
import { FailedNotificationsNotice } from './desktop-notices.tsx';

const LOCK_MINUTES = [1, 5, 15, 30, 60, 240, 0];

const readLoginItem = (): Promise<Result<LoginItemState>> => invoke('desktop:login-item', undefined);

interface Props {
  settings: DesktopSettings;
  protectedBy: 'keychain' | 'passphrase' | 'nothing';
}

export function Background({ settings, protectedBy }: Props): ReactNode {
  const id = useId();
  const { problem, run } = useAction();
  const { result, reload } = useLoaded(readLoginItem);
  if (protectedBy === 'nothing')
    return <p className="nothing-yet">{t`This practice run ends when you close the window.`}</p>;

  const login = result?.ok ? result.value : undefined;
  const save = (change: Partial<DesktopSettings>): void =>
    void run('settings:save', { desktop: { ...settings, ...change } });

  return (
    <>
      <FailedNotificationsNotice />
      <Choice
        label={t`Keep running when the window is closed`}
        hint={t`Quit from the tray or the menu.`}
        on={settings.closeToTray}
        onChange={(closeToTray) => save({ closeToTray })}
      />
      <Choice
        label={t`Start when I log in`}
        hint={login?.obstacle ?? t`It starts in the tray, with no window.`}
        on={login?.on ?? false}
        disabled={Boolean(login?.obstacle)}
        onChange={(on) => void run('desktop:start-at-login', { on }).then(reload)}
      />
      <Choice
        label={t`Show amounts in notifications and the tray`}
        hint={t`Others may see these, even on a locked screen.`}
        on={settings.showAmounts}
        onChange={(showAmounts) => save({ showAmounts })}
      />
      {protectedBy === 'passphrase' && (
        <div className="field">
          <label htmlFor={id}>{t`Lock when not in use`}</label>
          <div className="row">
            <Select
              id={id}
              options={[...new Set([...LOCK_MINUTES, settings.lockAfterMinutes])].map(String)}
              value={String(settings.lockAfterMinutes)}
              nameOf={(minutes) => waitInWords(Number(minutes))}
              onPick={(minutes) => save({ lockAfterMinutes: Number(minutes) })}
            />
            <Button icon={LockKeyhole} onClick={() => void run('desktop:lock', undefined)}>
              {t`Lock now`}
            </Button>
          </div>
          <p className="soft small">{t`Locking closes your records and the bank’s page. It waits for a task to end.`}</p>
        </div>
      )}
      <Problem text={problem} />
    </>
  );
}

function waitInWords(minutes: number): string {
  if (minutes === 0) return t`Never`;
  if (minutes === 1) return t`After 1 minute`;
  if (minutes === 60) return t`After 1 hour`;
  return minutes % 60 === 0 ? t`After ${minutes / 60} hours` : t`After ${minutes} minutes`;
}

interface ChoiceProps {
  label: string;
  hint: string;
  on: boolean;
  disabled?: boolean;
  onChange: (on: boolean) => void;
}

function Choice({ label, hint, on, disabled, onChange }: ChoiceProps): ReactNode {
  const id = useId();
  return (
    <div className="switch-choice">
      <Switch.Root
        id={id}
        className="switch"
        aria-describedby={`${id}-hint`}
        checked={on}
        disabled={disabled}
        onCheckedChange={onChange}
      >
        <Switch.Thumb />
      </Switch.Root>
      <label htmlFor={id}>{label}</label>
      <p id={`${id}-hint`} className="soft small">
        {hint}
      </p>
    </div>
  );
}
