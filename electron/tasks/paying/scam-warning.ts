// Warns in the approval dialog of a scam that came up earlier in the chat. Victims often ask for the payment a little
// later, without the story.
import { t } from '../../../shared/language.ts';
import type { Scam } from '../../../shared/privacy/scams.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { Task } from '../../../shared/tasks/tasks.ts';
import type { Store } from '../../store/store.ts';
import type { Warning } from './warnings.ts';

const LATELY_MS = 60 * 60_000;
const MESSAGES_SEARCHED = 200;

/** Why such a story cannot be true, in a sentence or two. The chat and the approval dialog both say it. */
export function giveaway(scam: Scam): string {
  return {
    kyc: t`Fraudsters say that your KYC has lapsed or your account will be blocked. No bank asks for money, a code or an app to put that right.`,
    'safe-account': t`Fraudsters say that your money is in danger and must be moved. There is no “safe account”, and no bank or RBI officer asks for a transfer.`,
    'parcel-or-police': t`Fraudsters pose as customs, couriers or the police. No officer takes money over a call, and there is no such thing as a “digital arrest”.`,
    'prize-fee': t`Fraudsters promise a prize, a loan or a payout, and ask for a fee first. The money never comes, and the fees never end.`,
    'new-number': t`Fraudsters pose as a relative, a friend or a boss, on a new number and in a hurry. They can copy a photo, and even a voice.`,
    disconnection: t`Fraudsters say that your supply will be cut within hours. A real company gives notice on its bill, and takes no payment through someone’s own number.`,
    refund: t`Fraudsters offer a refund, or say that they have paid you by mistake. You never need to pay, scan a code or enter a PIN to receive money.`,
    'job-or-investment': t`Fraudsters offer easy work or sure profits, and ask you to pay in first. The earnings that they show are made up, and cannot be taken out.`,
    other: t`Fraudsters call or write with a story that cannot wait, so that you pay or share a code before you can check.`,
  }[scam];
}

/** The latest scam that the conversation warned of in the last hour, whichever way its story came in. */
export function scamLately(store: Store, mode: Mode): Scam | undefined {
  return store.messages
    .latest(mode, MESSAGES_SEARCHED)
    .flatMap(({ at, card }) => (card?.kind === 'advice' && Date.now() - Date.parse(at) < LATELY_MS && card.scam) || [])
    .at(-1);
}

/**
 * A scam in an earlier message adds a warning only if a fraudster could gain by this request (`isWanted`). Blocking a
 * card gets none.
 */
export function scamWarning(store: Store, { request, mode }: Task, isWanted: boolean): Warning | undefined {
  const scam = request.scam ?? (isWanted ? scamLately(store, mode) : undefined);
  if (!scam) return undefined;
  const lead = request.scam
    ? t`What you told me about this looks like a scam.`
    : t`What you told me a short while ago looks like a scam.`;
  return { text: `${lead} ${giveaway(scam)}`, grave: true, askIfCoached: true };
}
