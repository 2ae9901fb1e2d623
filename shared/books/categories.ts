import { z } from 'zod';

/**
 * `transfer` is neither income nor spending: money between the user's own accounts, within a deposit or a loan, or
 * owed by or to a person.
 */
export type Bucket = 'income' | 'needs' | 'wants' | 'savings' | 'transfer';

export const CATEGORIES = {
  salary: { name: 'Salary', bucket: 'income' },
  interest: { name: 'Interest and dividends', bucket: 'income' },
  'other-income': { name: 'Other income', bucket: 'income' },
  rent: { name: 'Rent and home', bucket: 'needs' },
  groceries: { name: 'Groceries', bucket: 'needs' },
  utilities: { name: 'Utilities', bucket: 'needs' },
  phone: { name: 'Phone and internet', bucket: 'needs' },
  transport: { name: 'Transport and fuel', bucket: 'needs' },
  health: { name: 'Health', bucket: 'needs' },
  education: { name: 'Education', bucket: 'needs' },
  insurance: { name: 'Insurance', bucket: 'needs' },
  loans: { name: 'Loan EMIs', bucket: 'needs' },
  tax: { name: 'Tax', bucket: 'needs' },
  fees: { name: 'Bank fees', bucket: 'needs' },
  dining: { name: 'Eating out', bucket: 'wants' },
  shopping: { name: 'Shopping', bucket: 'wants' },
  entertainment: { name: 'Entertainment', bucket: 'wants' },
  subscriptions: { name: 'Subscriptions', bucket: 'wants' },
  travel: { name: 'Travel', bucket: 'wants' },
  personal: { name: 'Personal care', bucket: 'wants' },
  gifts: { name: 'Gifts and donations', bucket: 'wants' },
  people: { name: 'Sent to people', bucket: 'wants' },
  cash: { name: 'Cash', bucket: 'wants' },
  /** A card's bill, where the charges on it are not in the books. */
  'card-spending': { name: 'Card, not itemised', bucket: 'wants' },
  other: { name: 'Other', bucket: 'wants' },
  investments: { name: 'Savings and investments', bucket: 'savings' },
  'card-bill': { name: 'Card bill', bucket: 'transfer' },
  /** Charged to a loan. The EMIs that pay it are the spending. */
  'loan-interest': { name: 'Loan interest and charges', bucket: 'transfer' },
  /** Added to a PPF account or a deposit, where it cannot be spent. */
  'deposit-interest': { name: 'Interest kept in deposits', bucket: 'transfer' },
  /** These three each hold both the payment and its repayment. */
  lent: { name: 'Lent', bucket: 'transfer' },
  borrowed: { name: 'Borrowed', bucket: 'transfer' },
  reimbursable: { name: 'To be reimbursed', bucket: 'transfer' },
  transfer: { name: 'Own accounts', bucket: 'transfer' },
} as const satisfies Record<string, { name: string; bucket: Bucket }>;

export type BuiltInCategory = keyof typeof CATEGORIES;
export const BUILT_IN_CATEGORIES = Object.keys(CATEGORIES) as BuiltInCategory[];
export const builtInCategorySchema = z.enum(BUILT_IN_CATEGORIES);

/** One that the user made, by the id of its record. Only the books know its name and bucket. */
export const ownCategorySchema = z.templateLiteral(['own-', z.number().int()]);
export type OwnCategory = z.infer<typeof ownCategorySchema>;

export const categorySchema = z.union([builtInCategorySchema, ownCategorySchema]);
export type Category = z.infer<typeof categorySchema>;

export function isBuiltIn(category: Category): category is BuiltInCategory {
  return Object.hasOwn(CATEGORIES, category);
}

/** Money that is owed to or by a person, whom its rows name. */
export function isOwed(category: Category | undefined): boolean {
  return category === 'lent' || category === 'borrowed' || category === 'reimbursable';
}

/** Needs and wants. Savings are not spent. */
export function isSpending(bucket: Bucket): boolean {
  return bucket === 'needs' || bucket === 'wants';
}

/** The name that the books give to an EMI as it arrives in a loan's account. */
export const LOAN_REPAYMENT = 'Loan repayment';
