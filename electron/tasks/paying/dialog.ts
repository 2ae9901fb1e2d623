// What every approval dialog shows, whichever workflow, errand or channel the payment came from.
import { amountInWords } from '../../../shared/text/amount-words.ts';
import type { Review } from '../../../shared/tasks/approval.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney } from '../../../shared/money.ts';
import type { Line, Via } from '../../../shared/tasks/tasks.ts';
import type { PageState } from '../../bank/page/page-state.ts';
import { payable, type Figures } from '../../payment/figures.ts';
import type { AskingAgain } from '../../payment/proposal.ts';
import { TaskContext } from '../runner/context.ts';
import { type PayeeStanding, riskOf } from './risk.ts';
import { scamWarning } from './scam-warning.ts';
import type { Warning } from './warnings.ts';

/** The part of a dialog that depends on the kind of form. Its figures are the page's, never the request's. */
export type DialogContent = Pick<Review, 'sentence' | 'risk' | 'lines' | 'notShown' | 'askIfCoached'> & {
  warnings: Warning[];
  context?: Line[];
  standing?: PayeeStanding | undefined;
};

export function askedThrough(via: Via): string {
  return via === 'api'
    ? t`This was asked for through the local API, by a program on this computer. If that was not you, reject it.`
    : t`This was asked for through WhatsApp. If that was not you, reject it.`;
}

function whyAgain(again: AskingAgain, doubt = ''): string {
  return {
    'other-figures': t`The bank’s review shows more than you approved, or other figures. I have not confirmed it.`,
    doubt: t`The bank already has the form, and now says: “${doubt}” If it has been paid, approving pays it a second time.`,
    refilled: t`I had to fill the form in again, and your earlier approval no longer fits. Nothing was sent.`,
    'unlike-its-line': t`This is not just as the list that you approved showed it, so I am asking again. Nothing was sent.`,
    expired: t`Your approval ran out before the bank’s last step.`,
  }[again];
}

export function reviewOf(
  { parts, record, approach }: TaskContext,
  { figures, state, doubt }: { figures: Figures; state: PageState; doubt?: string | undefined },
  { warnings: ofForm, risk, standing, ...content }: DialogContent,
  again: AskingAgain | undefined,
): Review {
  const site = parts.bank.site();
  const total = payable(figures);
  const via = record.task.outside?.via;
  // No fraudster gains by a bill that is paid to a biller whom the user has paid before.
  const isRoutine = standing === 'own' || (standing === 'regular' && record.task.request.type !== 'TRANSFER');
  const scam = scamWarning(parts.store, record.task, (total !== undefined && !isRoutine) || content.askIfCoached);
  const warnings = scam ? [scam, ...ofForm] : ofForm;
  const notices = [again ? whyAgain(again, doubt) : approach.askingAgain, via && askedThrough(via)];
  return {
    ...content,
    askIfCoached: content.askIfCoached || warnings.some(({ askIfCoached }) => askIfCoached),
    mode: site.mode,
    siteName: site.name,
    origin: URL.parse(state.url)?.origin ?? site.url,
    risk: again === 'doubt' || warnings.some(({ grave }) => grave) ? 'high' : riskOf(risk, total, standing),
    total: total && { figures: formatMoney(total), words: amountInWords(total) },
    warnings: [...notices.filter((text) => text !== undefined), ...warnings.map(({ text }) => text)],
  };
}

/** What a dialog tells of a payment besides its figures. `lines` are the form's other values. */
export function remarksOf({ warnings }: Review, lines: Line[]): string[] {
  return [...warnings, ...lines.map(({ label, value }) => `${label}: ${value}`)];
}
