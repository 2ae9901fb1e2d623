// How much care a payment calls for, where nothing is wrong with it.
import type { Review } from '../../../shared/tasks/approval.ts';
import type { Money } from '../../../shared/money.ts';
import { leadingName, nameWords, numbersIn, sameNumber } from '../../../shared/text/names.ts';
import type { Attempt } from '../../payment/attempt.ts';

/** Who is paid: one of the user's own accounts, someone who has been paid before, or someone who is not known to have been. */
export type PayeeStanding = 'own' | 'regular' | 'new';

const LARGE_MINOR = { rupees: 10_000_00, otherwise: 500_00 };
const VERY_LARGE_TIMES = 5;

function largeIn({ currency }: Money): number {
  return LARGE_MINOR[currency === 'INR' ? 'rupees' : 'otherwise'];
}

export function isLarge(sum: Money): boolean {
  return sum.minor >= largeIn(sum);
}

/** By the bank's list of accounts. The name must agree, and so must the number where both show one. */
export function isToOwnAccount({ figures: { payee, accountNumber = '' }, before }: Attempt): boolean {
  const theirs = numbersIn(`${payee ?? ''} ${accountNumber}`);
  const nameOf = (label: string): string => nameWords(leadingName(label)).join(' ');
  return (before?.names ?? []).some((own) => {
    const ours = numbersIn(own);
    const numbersDiffer =
      ours.length > 0 && theirs.length > 0 && !ours.some((one) => theirs.some((other) => sameNumber(one, other)));
    return payee !== undefined && nameOf(own) === nameOf(payee) && !numbersDiffer;
  });
}

/** `usual` is the workflow's own level, which holds where no payee is chosen. */
export function riskOf(
  usual: Review['risk'],
  total: Money | undefined,
  standing: PayeeStanding | undefined,
): Review['risk'] {
  if (standing === 'own') return 'low';
  if (!total) return usual;
  const isVeryLarge = total.minor >= VERY_LARGE_TIMES * largeIn(total);
  if (standing === 'regular') return isVeryLarge ? 'medium' : 'low';
  if (standing === 'new') return isLarge(total) ? 'high' : 'medium';
  return isVeryLarge ? 'high' : usual;
}
