import { amountInWords } from '../../../shared/amount-words.ts';
import type { Review } from '../../../shared/approval.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney } from '../../../shared/money.ts';
import type { Via } from '../../../shared/tasks.ts';
import { matchChoice } from '../../bank/find/choices.ts';
import { fieldNames } from '../../bank/find/titles.ts';
import { captionOf } from '../../bank/page/page-state.ts';
import { departures, payable, type Figures } from '../figures.ts';
import { figureText, linesOf } from '../lines.ts';
import { earlierAttempts } from '../task-record.ts';
import type { Walk } from '../walk.ts';
import { withFullStop } from '../wording.ts';
import type { Offer } from './offer.ts';
import { warningsFor, type Warning } from './warnings.ts';

export const HIGH_RISK_MINOR = 50_000_00;

/** How the page's figures depart from what the user asked for, by figure. */
function differences(walk: Walk, figures: Figures): Partial<Record<keyof Figures, string>> {
  const asked = walk.form.figures;
  const wanted = { ...asked, total: asked.amount };
  const differs: Partial<Record<keyof Figures, string>> = Object.fromEntries(
    departures(asked, figures).map((key) => [key, t`You asked for ${figureText(wanted[key]) ?? ''}`]),
  );
  // What the user named, and the form had no field for.
  const { connection, source } = walk.request;
  const bill = [figures.nickname, figures.consumer].filter(Boolean).join(' ');
  if (connection && bill && matchChoice(connection, [{ label: bill }]).kind !== 'one')
    differs[figures.consumer ? 'consumer' : 'nickname'] = t`You asked for “${connection}”`;
  if (source && figures.source && matchChoice(source, [{ label: figures.source }]).kind !== 'one')
    differs.source = t`You asked for “${source}”`;
  return differs;
}

function notShown(walk: Walk, { figures, on }: Offer): string[] {
  const { form, change } = walk;
  const later = Array.from(form.entries).filter(([, { deferred }]) => deferred && on === 'form');
  const unsent = later.map(
    ([meaning]) =>
      t`the ${fieldNames()[meaning]}, which I will type only once you approve, because this page sends it at once`,
  );
  if (change.proof === 'detail') return [...unsent, ...(figures.oldValue ? [] : [t`the old value`])];
  if (change.proof === 'payee') return unsent;
  const missing = [
    form.page === 'billPay' && !figures.consumer && !figures.accountNumber && t`the consumer number`,
    !figures.source && t`which account is used`,
    payable(figures) ? !figures.total && !figures.fee && t`whether there is a fee` : t`what it will come to`,
  ];
  return [...unsent, ...missing.filter((item) => item !== false)];
}

function askedThrough(via: Via): string {
  return via === 'api'
    ? t`This was asked for through the local API, by a program on this computer. If that was not you, reject it.`
    : t`This was asked for through WhatsApp. If that was not you, reject it.`;
}

/** What the dialog shows. Its figures are the page's, never the request's. */
export function reviewOf(walk: Walk, offer: Offer): Review {
  const { parts, change, request, record, lessons } = walk;
  const { figures } = offer;
  const site = parts.bank.site();
  const total = payable(figures);
  const asked = walk.form.amount;
  const differs = differences(walk, figures);
  const earlier = earlierAttempts(parts.store, record.task);
  const planned = parts.store.planMonths.paymentBy(record.id)?.item;
  const warnings: Warning[] = warningsFor(walk.attemptAt(figures, 'finpilot'), earlier, new Date(), planned);
  if (differs.total && total && asked) {
    warnings.unshift({
      text: t`The total is ${formatMoney(total)}, not the ${formatMoney(asked)} that you asked for.`,
      grave: true,
    });
  } else if (Object.keys(differs).length > 0) {
    warnings.unshift({ text: t`The bank’s page differs from what you asked for, where marked below.`, grave: true });
  }
  if (request.source && !figures.source)
    warnings.push({ text: t`This page has no choice of account, so it may not use “${request.source}”.`, grave: true });
  if (offer.on === 'form' && walk.page.knowledge.isGuess(`${walk.form.page}.submit`))
    warnings.push({ text: t`The model picked “${captionOf(offer.button)}” as this form’s button.`, grave: false });
  const via = record.task.outside?.via;
  if (via) warnings.unshift({ text: askedThrough(via), grave: false });
  if (lessons.askingAgain) warnings.unshift({ text: lessons.askingAgain, grave: false });

  const grave = warnings.some((warning) => warning.grave) || (total?.minor ?? 0) >= HIGH_RISK_MINOR;
  return {
    sentence: withFullStop(change.sentence(figures, request).replace(/[,.]$/, '')),
    mode: site.mode,
    siteName: site.name,
    origin: URL.parse(offer.state.url)?.origin ?? site.url,
    risk: grave ? 'high' : change.risk,
    total: total && { figures: formatMoney(total), words: amountInWords(total) },
    lines: [
      ...linesOf(figures, change, request, differs),
      ...walk.form.extras.map(({ label, value }) => ({ label, value })),
    ],
    notShown: notShown(walk, offer),
    warnings: warnings.map(({ text }) => text),
    askIfCoached: change.askIfCoached?.(request) ?? false,
  };
}
