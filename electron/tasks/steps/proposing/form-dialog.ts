import { t } from '../../../../shared/language.ts';
import { formatMoney } from '../../../../shared/money.ts';
import type { MonthItem } from '../../../../shared/plan/month.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { fieldNames } from '../../../bank/find/titles.ts';
import { captionOf } from '../../../bank/page/page-state.ts';
import { departures, payable, type Figures } from '../../../payment/figures.ts';
import { FormContext } from '../../runner/form-context.ts';
import { figureText, figureLines } from '../../paying/lines.ts';
import type { DialogContent } from '../../paying/dialog.ts';
import type { FormReading } from '../../paying/pay.ts';
import { isToOwnAccount } from '../../paying/risk.ts';
import { pastPayments, warningsFor } from '../../paying/warnings.ts';
import { earlierAttempts } from '../../queue/task-record.ts';
import { withFullStop } from '../../wording.ts';
import { listedBill, seenToWarning, contextLines } from '../bills/listed-bill.ts';

/** How the page's figures depart from what the user asked for, by figure. */
function differences(context: FormContext, figures: Figures): Partial<Record<keyof Figures, string>> {
  const asked = context.form.figures;
  const wanted = { ...asked, total: asked.amount };
  const differs: Partial<Record<keyof Figures, string>> = Object.fromEntries(
    departures(asked, figures).map((key) => [key, t`You asked for ${figureText(wanted[key]) ?? ''}`]),
  );
  // What the user named, and the form had no field for.
  const { connection, source } = context.request;
  const bill = [figures.nickname, figures.consumer].filter(Boolean).join(' ');
  if (connection && bill && matchChoice(connection, [{ label: bill }]).kind !== 'one')
    differs[figures.consumer ? 'consumer' : 'nickname'] = t`You asked for “${connection}”`;
  if (
    source &&
    figures.source &&
    ![source, context.ownNumber(source) ?? source].some(
      (said) => matchChoice(said, [{ label: figures.source ?? '' }]).kind === 'one',
    )
  )
    differs.source = t`You asked for “${source}”`;
  return differs;
}

function notShown(context: FormContext, { figures, step }: FormReading): string[] {
  const { form, change } = context;
  const later = Array.from(form.entries).filter(([, { deferred }]) => deferred && step === 'fill');
  const unsent = later.map(
    ([meaning]) =>
      t`the ${fieldNames()[meaning]} (I will type it only once you approve, because this page sends it at once)`,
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

/**
 * The dialog's sentence already states the sum. Amount and total are listed only if there is a fee or tax, or one
 * differs from the request.
 */
function withoutTheSum(figures: Figures, differs: Partial<Record<keyof Figures, string>>): Figures {
  const hasParts = figures.amount?.minor !== payable(figures)?.minor || figures.tax !== undefined;
  return {
    ...figures,
    amount: hasParts || differs.amount ? figures.amount : undefined,
    total: hasParts ? figures.total : undefined,
  };
}

/** What the approval dialog shows. `planned` is the plan's item, if this payment is for one. */
export function formDialog(
  context: FormContext,
  reading: FormReading,
  planned: MonthItem | undefined = context.parts.store.planMonths.paymentBy(context.record.id)?.item,
): DialogContent {
  const { parts, change, request, record } = context;
  const { figures, button, step } = reading;
  const total = payable(figures);
  const asked = context.form.amount;
  const differs = differences(context, figures);
  const earlier = earlierAttempts(parts.store, record.task);
  const attempt = context.attemptAt(figures, context.before);
  const bill = listedBill(context);
  // A biller that bills the user through their bank is not treated as a new payee. A plan's payment is in addition to
  // the bill.
  const warnings = [
    planned ? undefined : seenToWarning(context, bill),
    ...warningsFor(attempt, earlier, new Date(), planned),
  ]
    .filter((warning) => warning !== undefined)
    .filter(({ first }) => !(first && bill));
  const isRegular = bill !== undefined || pastPayments(attempt, earlier).some(({ source }) => source !== 'unconfirmed');
  const standing = isToOwnAccount(attempt) ? 'own' : isRegular ? 'regular' : 'new';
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
  if (step === 'submit' && button && context.page.knowledge.isGuess(`${context.form.page}.submit`))
    warnings.push({ text: t`The model picked “${captionOf(button)}” as this form’s button.`, grave: false });
  return {
    sentence: withFullStop(change.sentence(figures, request).replace(/[,.]$/, '')),
    risk: change.risk,
    lines: [...figureLines(withoutTheSum(figures, differs), change, request, differs), ...reading.lines],
    context: contextLines(context, figures, bill),
    standing: change.proof === 'debit' && change.counterparty === undefined ? standing : undefined,
    notShown: notShown(context, reading),
    warnings,
    askIfCoached: change.askIfCoached?.(request) ?? false,
  };
}
