import { t } from '../../../shared/language.ts';
import { formatMoney, money } from '../../../shared/money.ts';
import type { Sought } from '../../../shared/tasks/requests.ts';

function incomeText(income: NonNullable<Sought['income']>): string {
  return {
    salary: t`salary`,
    pension: t`pension`,
    refund: t`refund`,
    interest: t`interest`,
    dividend: t`dividend`,
    cashback: t`cashback`,
    rent: t`rent`,
    bonus: t`bonus`,
    subsidy: t`subsidy`,
  }[income];
}

/** "Priya, ₹4,000". */
export function soughtText({ party, income, minor, reference }: Sought): string {
  const sum = minor === undefined ? undefined : formatMoney(money(minor));
  return reference ?? [income && incomeText(income), party, sum].filter(Boolean).join(', ');
}
