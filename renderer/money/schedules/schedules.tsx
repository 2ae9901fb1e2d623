import { CalendarClock, Plus } from 'lucide-react';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { ScheduleRow } from '../../../shared/tasks/schedules.ts';
import type { Mode, Site } from '../../../shared/banks/sites.ts';
import { Button } from '../../components/button.tsx';
import { Busy, FailedInline, Placard } from '../../components/placard.tsx';
import { Section } from '../../components/section.tsx';
import { useAppStore } from '../../state/app-store.ts';
import { invoke } from '../../state/bridge.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { DeleteDialog, ScheduleDialog } from './schedule-dialogs.tsx';
import { ScheduleEntry } from './schedule-entry.tsx';
import './schedules.css';

type Opened = { kind: 'add' } | { kind: 'edit' | 'delete'; row: ScheduleRow };

export function Schedules({ mode, site }: { mode: Mode; site: Site }): ReactNode {
  const revision = useAppStore((state) => state.app?.schedules?.revision);
  const load = useCallback(() => invoke('schedules:list', { mode }), [mode]);
  const { result, reload } = useLoaded(load, String(revision));
  const [opened, setOpened] = useState<Opened | null>(null);
  const adding = useRef<HTMLButtonElement>(null);
  const rows = result?.ok ? result.value : null;
  const close = (): void => setOpened(null);

  return (
    <Section
      title={t`Schedules and reminders`}
      note={t`FinPilot prepares each payment when you are here. You still approve it.`}
    >
      {!result && <Busy text={t`Reading your schedules…`} />}
      {result?.ok === false && (
        <FailedInline title={t`Schedules could not be read.`} text={result.message} onRetry={reload} />
      )}
      {rows?.length === 0 && (
        <Placard
          icon={CalendarClock}
          title={t`Nothing is scheduled`}
          text={
            site.mode === mode
              ? t`Add one here, or tell the assistant: “Pay the electricity bill on the 5th of every month”.`
              : t`Real and practice schedules are listed apart.`
          }
        />
      )}
      <ul className="entries">
        {rows?.map((row) => (
          <ScheduleEntry key={row.id} row={row} onOpen={(kind) => setOpened({ kind, row })} />
        ))}
      </ul>
      <div className="row schedules-add" data-alone={rows?.length === 0}>
        {site.mode === mode ? (
          <Button ref={adding} icon={Plus} onClick={() => setOpened({ kind: 'add' })}>{t`Add a schedule`}</Button>
        ) : (
          <p className="soft small">
            {mode === 'real'
              ? t`To add one, open a real bank in Settings.`
              : t`To add one, open a practice bank in Settings.`}
          </p>
        )}
      </div>
      {opened?.kind === 'add' && <ScheduleDialog site={site} onClose={close} />}
      {opened?.kind === 'edit' && <ScheduleDialog site={site} row={opened.row} onClose={close} />}
      {opened?.kind === 'delete' && (
        <DeleteDialog row={opened.row} onClose={close} onGone={() => setTimeout(() => adding.current?.focus(), 50)} />
      )}
    </Section>
  );
}
