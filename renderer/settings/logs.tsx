import { Switch } from 'radix-ui';
import type { ReactNode } from 'react';
import type { StoreStatus } from '../../shared/app/app-state.ts';
import { t } from '../../shared/language.ts';
import { Problem } from '../components/notice.tsx';
import { useAction } from '../state/use-action.ts';

interface Props {
  store: Extract<StoreStatus, { kind: 'open' }>;
  debugLog: boolean;
}

export function Logs({ store, debugLog }: Props): ReactNode {
  const { problem, run } = useAction();
  if (store.protectedBy === 'nothing') return <p className="nothing-yet">{t`This practice run writes no logs.`}</p>;
  return (
    <>
      <label className="row">
        <Switch.Root
          className="switch"
          checked={debugLog}
          onCheckedChange={(on) => void run('models:save', { debugLog: on })}
        >
          <Switch.Thumb />
        </Switch.Root>
        {t`Write a debug log`}
      </label>
      <p className="soft small">
        {t`It adds a line for every step, and the size of each message and request. All logs are under “logs” in the data folder.`}
      </p>
      <Problem text={problem} />
    </>
  );
}
