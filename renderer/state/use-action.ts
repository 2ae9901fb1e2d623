import { useCallback, useState } from 'react';
import type { Channel, Payload, IpcReply } from '../../shared/app/ipc.ts';
import { invoke } from './bridge.ts';

export interface Action {
  busy: boolean;
  /** Why the last run failed. */
  problem: string | null;
  run: <C extends Channel>(channel: C, payload: Payload<C>) => Promise<IpcReply<C>>;
}

/** Something that the user asks of the main process, with the busy and failed states to show beside its control. */
export function useAction(): Action {
  const [status, setStatus] = useState<Omit<Action, 'run'>>({ busy: false, problem: null });
  const run = useCallback<Action['run']>(async (channel, payload) => {
    setStatus({ busy: true, problem: null });
    const reply = await invoke(channel, payload);
    setStatus({ busy: false, problem: reply.ok ? null : reply.message });
    return reply;
  }, []);
  return { ...status, run };
}
