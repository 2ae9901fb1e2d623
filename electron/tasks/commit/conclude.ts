import { t } from '../../../shared/language.ts';
import type { Facts } from '../../bank/read/facts.ts';
import type { PageState } from '../../bank/page/page-state.ts';
import { shippedProfile } from '../../bank/profiles/shipped.ts';
import { overlay, payable, type Figures } from '../figures.ts';
import { Unclear } from '../interruptions.ts';
import { findingFrom, settleDone, settleNotDone } from '../proof/settlement.ts';
import type { Walk } from '../walk.ts';

/** Success needs evidence: a reference, a row in the history, or the changed value read again. */
export async function conclude(
  walk: Walk,
  offer: { figures: Figures; state: PageState },
  { facts, pending }: { facts: Facts; pending: boolean },
  mustReload: boolean,
): Promise<void> {
  const { parts, record, page, change } = walk;
  const { reference } = facts;
  const movesMoney = change.proof === 'debit' || change.proof === 'credit';
  const states = (facts.amount ?? facts.total) !== undefined;
  const figures = overlay(states ? { ...offer.figures, total: undefined } : offer.figures, facts);
  if (reference !== undefined) record.rejournal({ reference }, `The bank gave reference ${reference}`);
  if (pending) throw new Unclear(t`The bank has taken it, but shows it as pending.`);

  const finding = { evidence: 'receipt', reference, figures } as const;
  // A receipt may only repeat what was typed. Unless a shipped profile knows the site, its history has the last word.
  if (
    reference !== undefined &&
    movesMoney &&
    states &&
    payable(figures) &&
    shippedProfile(offer.state) &&
    !mustReload
  ) {
    settleDone(record, parts.chat, finding);
    page.gate.watch();
    return;
  }
  const look = await parts.reconciler.look(record, page, mustReload ? 'reload' : 'gently');
  if (look.kind === 'happened')
    settleDone(record, parts.chat, {
      ...findingFrom(look, figures),
      ...(reference !== undefined && movesMoney && { evidence: 'receipt' }),
    });
  else if (look.kind === 'not-happened') settleNotDone(record, parts.chat, look.why);
  else if (look.kind === 'pending') throw new Unclear(t`The bank has taken it, but shows it as pending.`);
  else if (reference === undefined || (change.proof === 'detail' && look.kind === 'unknown'))
    throw new Unclear(t`The bank’s page says that it is done, but I see no proof of that yet.`);
  else settleDone(record, parts.chat, finding, { unchecked: movesMoney });
}
