import { t } from '../../../shared/language.ts';
import { formatMoney, money, type Money } from '../../../shared/money.ts';
import type { Amount } from '../../../shared/tasks/requests.ts';
import { payable } from '../../payment/figures.ts';
import type { TaskContext } from '../runner/context.ts';
import { otherAttempts } from '../queue/task-record.ts';

/** What FinPilot has sent today, counting what it cannot yet be sure of. */
function sentToday({ parts, record }: TaskContext, currency: Money['currency']): number {
  return otherAttempts(parts.store, record.task, new Date().setHours(0, 0, 0, 0))
    .filter(({ status, proof }) => status !== 'not-happened' && proof === 'debit')
    .map(({ figures }) => payable(figures))
    .reduce((sum, total) => sum + (total?.currency === currency ? total.minor : 0), 0);
}

/** A sentence that says which of the user's own limits the sum breaks, if any. */
export function overLimit(context: TaskContext, sum: Money): string | undefined {
  const { limits } = context.parts.store.settings.get();
  const { limit, proof } = context.change;
  if (!limit) return undefined;
  const show = (value: number): string => formatMoney(money(value, sum.currency));
  if (sum.minor >= limits[limit]) {
    const purpose = {
      billMinor: t`for a bill`,
      cardMinor: t`for a card payment`,
      transferMinor: t`for a transfer or an errand`,
      goldMinor: t`for gold`,
    }[limit];
    return t`${formatMoney(sum)} is not under your limit of ${show(limits[limit])} ${purpose}, which you can change in Settings.`;
  }
  const sent = proof === 'debit' ? sentToday(context, sum.currency) : 0;
  if (proof !== 'debit' || sent + sum.minor <= limits.dailyMinor) return undefined;
  const left = show(Math.max(0, limits.dailyMinor - sent));
  return t`${formatMoney(sum)} would go over your daily limit of ${show(limits.dailyMinor)}, of which ${left} is left today. You can change it in Settings.`;
}

/** What is wrong with an amount that the user gave, as far as can be told before the bank is asked. */
export function amountProblem(context: TaskContext, amount: Amount): string | undefined {
  const isGold = context.change.limit === 'goldMinor';
  if (amount.kind === 'grams' && !isGold) return t`Only gold is counted in grams.`;
  if (amount.kind !== 'exact' && context.request.type === 'ERRAND') return t`For an errand I need the figure itself.`;
  if (amount.kind !== 'exact' && amount.kind !== 'grams') return undefined;
  if ((amount.kind === 'exact' ? amount.minor : amount.tenThousandths) <= 0)
    return t`The amount must be more than zero.`;
  return amount.kind === 'exact'
    ? overLimit(context, money(amount.minor, amount.currency ?? context.page.knowledge.currency()))
    : undefined;
}
