import type { AssistantState } from '../../../shared/app/app-state.ts';
import type { Message } from '../../../shared/app/conversation.ts';

/** Whether a message's card still has something to offer. The conversation keeps old cards, but not their buttons. */
export function isLive(message: Message, { messages, openMessageId, unconfirmed, current }: AssistantState): boolean {
  const { id, taskId, card } = message;
  if (card?.kind === 'question' || card?.kind === 'handover') return id === openMessageId;
  // A list of bills is out of date once anything has been paid.
  if (card?.kind === 'table' && card.checklist)
    return (
      current === null &&
      !messages.some((later) => later.id > id && (later.card?.kind === 'receipt' || later.card?.kind === 'unconfirmed'))
    );
  // A task's own offer lasts while it is the last word.
  if (taskId !== undefined && (card?.kind === 'suggestions' || card?.kind === 'table') && messages.at(-1)?.id === id)
    return card.suggestions !== undefined;
  if (card?.kind === 'advice') {
    // Even beside an open question. Advice to an outside caller is that caller's to answer.
    const heard = messages.findLast(({ role }) => role === 'user');
    return heard !== undefined && heard.id < id && heard.via === undefined;
  }
  if (card?.kind === 'set-up') return messages.at(-1)?.id === id;
  if (card?.kind === 'suggestions' || card?.kind === 'connect' || card?.kind === 'answer') {
    // News of a task may come in between; anything else has moved the conversation on.
    return openMessageId === null && messages.findLast((other) => other.taskId === undefined)?.id === id;
  }
  if (card?.kind === 'planning') {
    // Its question outlasts a task that is done in the middle of the talk.
    const last = messages.findLast((other) => other.role === 'assistant' && other.taskId === undefined);
    return openMessageId === null && last?.id === id;
  }
  if (card?.kind === 'taught') return messages.findLast((other) => other.card?.kind === 'taught')?.id === id;
  if (taskId === undefined) return false;
  if (card?.kind === 'retry') return messages.findLast((other) => other.taskId === taskId)?.id === id;
  if (card?.kind === 'upi-qr') return unconfirmed.some((task) => task.id === taskId);
  if (card?.kind !== 'unconfirmed') return false;
  // Each check that cannot tell may add a card; one set of buttons is enough.
  const newest = messages.findLast((other) => other.taskId === taskId && other.card?.kind === 'unconfirmed');
  return newest?.id === id && unconfirmed.some((task) => task.id === taskId);
}
