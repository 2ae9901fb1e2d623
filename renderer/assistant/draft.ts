import { MAX_MESSAGE_LENGTH } from '../../shared/app/conversation.ts';
import { t } from '../../shared/language.ts';
import { countText } from '../../shared/text.ts';

/** Why a draft cannot be sent as it is; null if it can. */
export function lengthRefusal(draft: string): string | null {
  const over = draft.trim().length - MAX_MESSAGE_LENGTH;
  if (over <= 0) return null;
  const limit = countText(MAX_MESSAGE_LENGTH);
  return t`That is too long to send. The limit is ${limit} characters; shorten it by ${countText(over)}.`;
}

/** Puts back text that could not be sent, without losing what has been typed since. */
export function restoredDraft(unsent: string, typedSince: string): string {
  return typedSince === '' ? unsent : `${unsent}\n${typedSince}`;
}
