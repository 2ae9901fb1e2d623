import type { RemoteEvent, RemoteTask } from '../../../shared/app/channels.ts';
import { t } from '../../../shared/language.ts';
import { findPrivate } from '../../../shared/privacy/private-data.ts';
import { replaceSpans } from '../../../shared/text/spans.ts';
import { messageText, referenceLine } from '../message-text.ts';

const MAX_LENGTH = 4096;
const IN_STATUS = 5;

/** Every reply goes through this. Meta can read it, and forbids full account, card and identity numbers. */
export function forWhatsApp(text: string, reference?: string): string {
  const hidden = replaceSpans(text, findPrivate(text), ({ kind, start, end }) =>
    kind === 'secret' || kind === 'email' || kind === 'upi' ? '••••' : `••${text.slice(start, end).slice(-4)}`,
  );
  const ending = reference ? `\n${reference}` : '';
  const room = MAX_LENGTH - ending.length;
  return (hidden.length > room ? `${hidden.slice(0, room - 1).toWellFormed()}…` : hidden) + ending;
}

function approveThere(title: string): string {
  return t`${title}: approve on your desktop. Nothing can be approved from here. To cancel, send “stop”.`;
}

/** What is worth a message to a phone: not each step. */
export function newsOf(event: RemoteEvent): string | undefined {
  if (event.type === 'state' && event.state === 'AWAITING_APPROVAL') return forWhatsApp(approveThere(event.title));
  if (event.type !== 'message') return undefined;
  const { body, reference } = messageText(event.message);
  if (body === '') return undefined;
  return forWhatsApp(event.answerAt === 'desktop' ? t`On your desktop: ${body}` : body, reference);
}

function standing({ title, state, outcome, question, messages }: RemoteTask): string {
  const asking = messages.find(({ id }) => id === question?.id && !question.desktopOnly);
  if (state === 'AWAITING_APPROVAL') return approveThere(title);
  if (asking) return `${title}: ${messageText(asking).body}`;
  if (state === 'NEEDS_USER') return t`${title}: waiting for you on your desktop.`;
  if (state === 'PENDING') return t`${title}: waiting its turn.`;
  return outcome === undefined ? t`${title}: under way.` : `${title}: ${outcome}`;
}

export function statusOf(tasks: RemoteTask[]): string {
  if (tasks.length === 0) return t`Nothing has been started from here in the last day.`;
  const share = Math.floor(MAX_LENGTH / IN_STATUS) - 200;
  return tasks
    .slice(-IN_STATUS)
    .map((task) => {
      const reference = task.receipt?.reference;
      const text = forWhatsApp(standing(task)).slice(0, share).toWellFormed();
      return reference === undefined ? text : `${text}\n${referenceLine(reference)}`;
    })
    .join('\n\n');
}
