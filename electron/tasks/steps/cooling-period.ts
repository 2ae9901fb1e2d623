// Many banks make a new payee wait before the first transfer. This tells the user how long, and offers what to do next.
import type { Suggestion } from '../../../shared/app/conversation.ts';
import { DAY_MS, localDate } from '../../../shared/dates.ts';
import { spokenLocale, t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import { phrase } from '../../../shared/text.ts';
import type { Cooling } from '../../bank/read/cooling.ts';
import { taskTitle } from '../catalogue.ts';
import type { TaskContext } from '../runner/context.ts';
import { TaskEnded } from '../runner/interruptions.ts';
import { nothingDone } from '../wording.ts';

const MINUTE_MS = 60_000;

function whenText(at: Date): string {
  const day = localDate(at) === localDate(new Date()) ? {} : ({ day: 'numeric', month: 'short' } as const);
  return at.toLocaleString(spokenLocale(), { ...day, hour: 'numeric', minute: '2-digit' });
}

/** Neither button pays: each leads to a task with its own approval. */
export function offerLater({ parts, record }: TaskContext, request: Request, { minutes }: Cooling): void {
  const at = new Date(
    Math.ceil((Date.now() + (minutes === undefined ? DAY_MS : minutes * MINUTE_MS)) / MINUTE_MS) * MINUTE_MS,
  );
  const [message, when] = [taskTitle(request), whenText(at)];
  const text =
    minutes === undefined
      ? t`“${message}” is not paid. The bank does not say when a new payee can be paid; it is often within a day.`
      : t`“${message}” is not paid. Going by the bank’s words, it can be paid from ${when}.`;
  const timing = { kind: 'once', date: localDate(at), time: at.toTimeString().slice(0, 5) } as const;
  const [later, now] = [t`Schedule it for ${when}`, t`Try it now`];
  const suggestions: Suggestion[] = [
    { label: later, says: later, onYes: true, means: { message, schedule: { request, timing, remindOnly: false } } },
    { label: now, says: now, means: { message, requests: [request] } },
  ];
  // Whoever asked from outside has no buttons, and is shown only what is said of their task.
  if (record.task.outside) parts.chat.say(record.task, { text });
  else parts.chat.say(undefined, { text, card: { kind: 'suggestions', suggestions } });
}

/** Ends a transfer in which nothing has moved. `why` is a sentence. */
export function endForNow(context: TaskContext, why: string, cooling: Cooling): never {
  const { parts, record, change } = context;
  const outcome = phrase(why, nothingDone(change));
  record.together(() => {
    record.move('FAILED', { outcome });
    parts.chat.say(record.task, { text: outcome, tone: 'warning' });
  });
  offerLater(context, context.request, cooling);
  throw new TaskEnded();
}
