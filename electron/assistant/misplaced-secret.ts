import { isOnlyDigits, mayHoldCode } from '../../shared/privacy/stated-secrets.ts';
import { fold } from '../../shared/text/spans.ts';
import { isClearlyAnEdit } from './form-answers.ts';
import type { Understanding } from './reading/understanding.ts';

/** Stored in place of a whole message. */
export const WITHHELD = '••••••';

/**
 * Whether a message that came while the bank waits for a secret may be that secret, which has no name beside it to be
 * known by. A stop, a request and a change to the task are not. `text` has had its named secrets masked.
 */
export function isMisplacedSecret(text: string, { kind }: Understanding): boolean {
  if (kind === 'stop') return false;
  const { plain } = fold(text);
  if (isOnlyDigits(plain)) return true;
  if (/^\S+$/.test(plain)) return kind !== 'requests' || /[^\p{L}\p{M}.?!।]/u.test(plain);
  return kind !== 'requests' && !isClearlyAnEdit(text) && mayHoldCode(plain);
}

/** "Don't send 5000" must be acted on, even where its words are not kept. */
export function isUrgent(understood: Understanding): boolean {
  return understood.kind === 'reply' && understood.topic === 'negated';
}
