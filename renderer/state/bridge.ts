import type { Bridge, Channel, Payload, IpcReply } from '../../shared/app/ipc.ts';
import { t } from '../../shared/language.ts';

declare global {
  interface Window {
    finpilot: Bridge;
  }
}

export type Result<T> = { ok: true; value: T } | { ok: false; message: string };

/** Never rejects: a broken channel is one more failure with a message for people. */
export async function invoke<C extends Channel>(channel: C, payload: Payload<C>): Promise<IpcReply<C>> {
  try {
    return await window.finpilot.invoke(channel, payload);
  } catch {
    return { ok: false, message: t`FinPilot did not answer. Try again, or restart it if this keeps happening.` };
  }
}
