// What one transaction is, for the tax.
import type { Account, Transaction } from '../../../shared/books/books.ts';
import { t } from '../../../shared/language.ts';
import type { ClaimKind } from '../../../shared/plan/tax.ts';
import { TAX_ON_INTEREST } from '../categories/deposits-and-loans.ts';
import { destinationOf } from '../worth/destinations.ts';
import { mentions } from './words.ts';

/**
 * Which deduction a row counts for, or `why` it does not. Rows with one `payee` are grouped, whatever their merchants.
 */
export type DeductionReading = { kind: ClaimKind; payee?: string; doubt?: string } | { why: string };

function ofInsurance(text: string): DeductionReading {
  if (mentions(text, 'life')) return { kind: 'life' };
  if (mentions(text, 'health')) return { kind: 'health' };
  if (mentions(text, 'otherCover'))
    return { why: t`This looks like a motor or other general policy, which gives no deduction.` };
  return {
    kind: 'health',
    doubt: t`The statement does not say what this policy covers. Confirm it only if it is health cover: a motor policy does not count.`,
  };
}

function ofEducation(text: string): DeductionReading {
  return mentions(text, 'notTuition') || (mentions(text, 'tutor') && !mentions(text, 'school'))
    ? { why: t`Day care, coaching, hobby classes, books and transport do not count as tuition.` }
    : { kind: 'tuition' };
}

function ofSaving(row: Transaction, text: string): DeductionReading | undefined {
  if (mentions(text, 'elss')) return { kind: 'elss' };
  const [kind] = destinationOf(row).kinds;
  if (kind === 'ppf' || kind === 'nps') return { kind, payee: kind.toUpperCase() };
  return kind === 'fund'
    ? { why: t`Only a tax-saving (ELSS) fund counts, and the statement does not name one. A fund statement would.` }
    : undefined;
}

export function readingOf(row: Transaction, account: Pick<Account, 'kind' | 'name'>): DeductionReading | undefined {
  const text = `${row.merchant} ${row.description} ${row.note ?? ''}`;
  const merchant = row.originalMerchant ?? row.merchant;
  // Interest that is paid out is counted where it arrives. Tax taken from it is still income.
  if (account.kind === 'deposit')
    return row.category === 'deposit-interest' && merchant !== TAX_ON_INTEREST
      ? { kind: 'deposit-interest', payee: account.name }
      : undefined;
  if (account.kind === 'ppf' || account.kind === 'loan') return undefined;
  switch (row.category) {
    case 'insurance':
      return ofInsurance(text);
    case 'education':
      return ofEducation(text);
    case 'investments':
      return ofSaving(row, text);
    case 'rent':
      return mentions(text, 'notRent') ? undefined : { kind: 'rent' };
    case 'interest':
      if (account.kind !== 'bank' || mentions(text, 'notBankInterest')) return undefined;
      return { kind: mentions(text, 'deposit') ? 'deposit-interest' : 'savings-interest', payee: account.name };
    default:
      return undefined;
  }
}

/** What the user must check before they confirm it. */
export function caveatOn(kind: ClaimKind): string {
  switch (kind) {
    case 'ppf':
      return t`It counts for your own, your spouse’s or your child’s account.`;
    case 'elss':
      return t`It counts if the units are in your name. They are locked for three years.`;
    case 'life':
      return t`It counts for a policy on you, your spouse or your child, usually up to a tenth of the sum assured.`;
    case 'tuition':
      return t`Only the tuition fee counts, for full-time study in India by up to two children. Leave out transport, development fees and donations.`;
    case 'home-principal':
      return t`It counts for an owner of a finished home. Joint owners each claim the share that they paid.`;
    case 'home-interest':
      return t`This is for a finished home that you own and live in. Joint owners each claim the share that they paid.`;
    case 'education-interest':
      return t`It counts for the borrower, in the first eight years of repayment.`;
    case 'nps':
      return t`Only your own Tier I account counts. What comes off your pay is counted apart from this.`;
    case 'health':
      return t`It counts for you, your spouse and children, or apart from that for your parents. Spread a premium for several years over them.`;
    case 'rent':
      return t`It counts only for the home you live in, and only against HRA. Give your HRA and basic pay too.`;
    case 'savings-interest':
      return t`This is income, so confirming it can raise the tax. The old regime deducts a part.`;
    case 'deposit-interest':
      return t`This is income, so confirming it can raise the tax. The bank’s certificate also has what accrued unpaid, and tax taken off.`;
  }
}
