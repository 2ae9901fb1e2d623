// The rows of a PPF, deposit or loan account. The saving and the EMI are counted where the money left the bank, so no
// row here is income, spending or saving.
import { LOAN_REPAYMENT, type Category } from '../../../shared/books/categories.ts';
import type { AccountKind } from '../../../shared/books/statements.ts';
import type { Merchant } from './narration/merchants.ts';
import { wordsOf } from './narration/phrases.ts';

export const TAX_ON_INTEREST = 'Tax on interest';

const INTEREST = / (?:INTEREST|INT|INTT|INTPD) /;
const TAX = / (?:TDS|TAX|WTAX) /;
const CHARGE = / (?:CHARGES?|CHRGS?|CHGS?|FEES?|PENAL|PENALTY|[ICS]?GST|PREMIUM|INSURANCE) /;
const REVERSAL = / (?:REV|REVERSAL|REVERSED|RVSL|RET|RTN|RETURN|RETURNED|BOUNCED?|REFUND|WAIVER|WAIVED|SUBSIDY) /;
const CLOSING = / (?:PRIN|PRINCIPAL|MATURITY|MATURED|CLOSURE|CLOSED|REDEMPTION|RENEWAL) /;
/** Some lenders debit each instalment when it falls due, and credit it when it is paid. */
const DUE = / (?:EMI|INSTALL?MENT|DUE) /;

const RETURNED = 'Repayment returned';

function ofLoan(text: string, isCredit: boolean): Merchant {
  // A payment may say that it is for the interest.
  if (isCredit && !REVERSAL.test(text)) return { name: LOAN_REPAYMENT, category: 'transfer' };
  if (INTEREST.test(text)) return { name: 'Loan interest', category: 'loan-interest' };
  if (CHARGE.test(text)) return { name: 'Loan charges', category: 'loan-interest' };
  if (isCredit) return { name: 'Loan adjustment', category: 'transfer' };
  if (REVERSAL.test(text)) return { name: RETURNED, category: 'transfer' };
  return { name: DUE.test(text) && !text.includes(' DISB') ? 'Instalment due' : 'Loan paid out', category: 'transfer' };
}

function ofDeposit(text: string, isCredit: boolean): Merchant {
  if (!isCredit && TAX.test(text)) return { name: TAX_ON_INTEREST, category: 'deposit-interest' };
  if (INTEREST.test(text) && !CLOSING.test(text))
    return { name: isCredit ? 'Interest added' : 'Interest paid out', category: 'deposit-interest' };
  return { name: isCredit ? 'Paid in' : 'Taken out', category: 'transfer' };
}

export function depositOrLoanEntry(description: string, isCredit: boolean, kind: AccountKind): Merchant {
  return (kind === 'loan' ? ofLoan : ofDeposit)(` ${wordsOf(description).join(' ')} `, isCredit);
}

/** The category of the bank's row that is the other end of this one. */
export function categoryAtBank(
  { merchant, category, amountMinor }: { merchant: string; category: Category; amountMinor: number },
  kind: AccountKind,
): Category {
  if (kind === 'loan') return amountMinor > 0 || merchant === RETURNED ? 'loans' : 'transfer';
  return category === 'deposit-interest' ? 'interest' : 'investments';
}
