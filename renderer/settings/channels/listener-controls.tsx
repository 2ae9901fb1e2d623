import { CircleCheck } from 'lucide-react';
import { Switch } from 'radix-ui';
import type { ReactNode } from 'react';
import { portSchema, type ListenerState } from '../../../shared/app/channels.ts';
import { t } from '../../../shared/language.ts';
import type { Via } from '../../../shared/tasks/tasks.ts';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Notice, Problem } from '../../components/notice.tsx';
import { useAction } from '../../state/use-action.ts';
import type { SettingNotation } from '../forms/typed-values.ts';
import { ValuesForm } from '../forms/values-form.tsx';

const PORT: SettingNotation<number> = {
  show: String,
  read(text) {
    const port = portSchema.safeParse(/^\s*\d{1,5}\s*$/.test(text) ? Number(text) : 0);
    return port.success ? { value: port.data } : { problem: t`Enter a number from 1024 to 65535.` };
  },
};

interface Props {
  via: Via;
  state: ListenerState;
}

export function ListenerSwitch({ via, state, label }: Props & { label: string }): ReactNode {
  const { busy, problem, run } = useAction();
  const turn = (on: boolean): void => void run('channels:configure', { via, on });
  const again = (
    <Button compact busy={busy} onClick={() => turn(true)}>
      {t`Try again`}
    </Button>
  );
  return (
    <>
      <div className="row channel-line">
        <label className="row">
          <Switch.Root className="switch" checked={state.on} onCheckedChange={turn}>
            <Switch.Thumb />
          </Switch.Root>
          {label}
        </label>
        <span role="status">
          {state.listening && <Badge tone="good" icon={CircleCheck} label={t`Listening on 127.0.0.1:${state.port}`} />}
        </span>
      </div>
      {state.problem !== null && (
        <div role="alert">
          <Notice tone="error" action={state.listening ? undefined : again}>
            {state.problem}
          </Notice>
        </div>
      )}
      <Problem text={problem} />
    </>
  );
}

export function PortForm({ via, state, label }: Props & { label: string }): ReactNode {
  return (
    <ValuesForm
      fields={[{ key: 'port', label, notation: PORT }]}
      values={{ port: state.port }}
      saveLabel={t`Save port`}
      onSave={({ port }, run) => run('channels:configure', { via, port })}
    />
  );
}
