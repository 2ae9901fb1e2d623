// A scam's story outlasts the message that told it: the payment is often asked for a little later, in plain words.
import { t } from '../../../shared/language.ts';
import { giveaway, type Scam } from '../../../shared/scams.ts';
import type { Mode } from '../../../shared/sites.ts';
import type { Task } from '../../../shared/tasks.ts';
import type { Store } from '../../store/store.ts';
import type { Warning } from './warnings.ts';

const LATELY_MS = 60 * 60_000;
const MESSAGES_SEARCHED = 200;

/** The latest scam that the conversation warned of in the last hour, whichever way its story came in. */
export function scamLately(store: Store, mode: Mode): Scam | undefined {
  return store.messages
    .latest(mode, MESSAGES_SEARCHED)
    .flatMap(({ at, card }) => (card?.kind === 'advice' && Date.now() - Date.parse(at) < LATELY_MS && card.scam) || [])
    .at(-1);
}

/** An earlier message counts only against what a fraudster could gain by (`isWanted`), and not against blocking a card. */
export function scamWarning(store: Store, { request, mode }: Task, isWanted: boolean): Warning | undefined {
  const scam = request.scam ?? (isWanted ? scamLately(store, mode) : undefined);
  if (!scam) return undefined;
  const lead = request.scam
    ? t`What you told me about this looks like a scam.`
    : t`What you told me a short while ago looks like a scam.`;
  return { text: `${lead} ${giveaway(scam)}`, grave: true, askIfCoached: true };
}
