import type { CategoryInfo } from './books.ts';
import { isBuiltIn, type BuiltInCategory } from './categories.ts';
import { t } from '../language.ts';

/** One of the user's own keeps the name that they gave it. */
export function categoryInfoText({ id, name }: Pick<CategoryInfo, 'id' | 'name'>): string {
  return isBuiltIn(id) ? categoryText(id) : name;
}

/** A category's name in the user's language. */
function categoryText(category: BuiltInCategory): string {
  const names: Record<BuiltInCategory, string> = {
    salary: t`Salary`,
    interest: t`Interest and dividends`,
    'other-income': t`Other income`,
    rent: t`Rent and home`,
    groceries: t`Groceries`,
    utilities: t`Utilities`,
    phone: t`Phone and internet`,
    transport: t`Transport and fuel`,
    health: t`Health`,
    education: t`Education`,
    insurance: t`Insurance`,
    loans: t`Loan EMIs`,
    tax: t`Tax`,
    fees: t`Bank fees`,
    dining: t`Eating out`,
    shopping: t`Shopping`,
    entertainment: t`Entertainment`,
    subscriptions: t`Subscriptions`,
    travel: t`Travel`,
    personal: t`Personal care`,
    gifts: t`Gifts and donations`,
    people: t`Sent to people`,
    cash: t`Cash`,
    'card-spending': t`Card, not itemised`,
    other: t`Other`,
    investments: t`Savings and investments`,
    'card-bill': t`Card bill`,
    'loan-interest': t`Loan interest and charges`,
    'deposit-interest': t`Interest kept in deposits`,
    lent: t`Lent`,
    borrowed: t`Borrowed`,
    reimbursable: t`To be reimbursed`,
    transfer: t`Own accounts`,
  };
  return names[category];
}
