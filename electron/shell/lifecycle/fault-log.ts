import { inspect } from 'node:util';
import { openLog } from '../../store/log.ts';
import type { ConversationLog } from '../../store/logs/conversation-log.ts';
import { redact } from '../../store/redact.ts';

/**
 * Returns the function that reports a fault. An error's message may quote a payee, which no pattern can pick out, so
 * the files in the data folder get only its kind and where it happened. Standard error gets the rest, redacted.
 */
export function openFaultLog(
  folder: string,
  keepsFiles: () => boolean,
  conversationLog: () => ConversationLog | undefined,
): (error: unknown) => void {
  const log = openLog(folder);
  return (error) => {
    console.error(redact(inspect(error)));
    const fault = outline(error);
    if (keepsFiles()) log.error({ fault }, 'fault');
    conversationLog()?.fault(fault);
  };
}

function outline(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { kind: typeof error };
  const { name, message, stack = '', cause } = error;
  const frames = stack.replace(message, '').split('\n');
  return {
    kind: name,
    at: frames.filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line)).map((line) => line.trim()),
    ...(cause !== undefined && depth < 3 && { from: outline(cause, depth + 1) }),
  };
}
