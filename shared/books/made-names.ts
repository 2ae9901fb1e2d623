// Names that the books make where a statement names nobody. They are stored and matched in English, since rules,
// filters and the plan go by them, and are translated only as they are shown.
import { t } from '../language.ts';

const MADE_NAMES = new Map<string, () => string>([
  ['Unnamed', () => t`Unnamed`],
  ['Salary', () => t`Salary`],
  ['Cash', () => t`Cash`],
  ['Own account', () => t`Own account`],
  ['Wallet', () => t`Wallet`],
  ['Tax deducted at source', () => t`Tax deducted at source`],
  ['Cashback', () => t`Cashback`],
  ['Fixed deposit', () => t`Fixed deposit`],
  ['Recurring deposit', () => t`Recurring deposit`],
  ['Interest', () => t`Interest`],
  ['Cash deposit', () => t`Cash deposit`],
  ['Cash withdrawal', () => t`Cash withdrawal`],
  ['Bank fees', () => t`Bank fees`],
  ['Credit card', () => t`Credit card`],
  ['Loan repayment', () => t`Loan repayment`],
  ['Repayment returned', () => t`Repayment returned`],
  ['Loan interest', () => t`Loan interest`],
  ['Loan charges', () => t`Loan charges`],
  ['Loan adjustment', () => t`Loan adjustment`],
  ['Instalment due', () => t`Instalment due`],
  ['Loan paid out', () => t`Loan paid out`],
  ['Tax on interest', () => t`Tax on interest`],
  ['Interest added', () => t`Interest added`],
  ['Interest paid out', () => t`Interest paid out`],
  ['Paid in', () => t`Paid in`],
  ['Taken out', () => t`Taken out`],
  ['Between a bank and an investment', () => t`Between a bank and an investment`],
  ['To be paid back to you', () => t`To be paid back to you`],
  ['To be paid back by you', () => t`To be paid back by you`],
  ['Paid into mutual funds', () => t`Paid into mutual funds`],
  ['Paid into recurring deposits', () => t`Paid into recurring deposits`],
  ['Paid into fixed deposits', () => t`Paid into fixed deposits`],
  ['Paid into gold', () => t`Paid into gold`],
  ['Paid into shares and funds', () => t`Paid into shares and funds`],
]);

/** These are followed by a name or a number. */
const OPENINGS: [string, (rest: string) => string][] = [
  ['Account XX', (digits) => t`Account XX${digits}`],
  ['Owed by ', (person) => t`Owed by ${person}`],
  ['Owed to ', (person) => t`Owed to ${person}`],
  ['Paid into ', (place) => t`Paid into ${place}`],
];

/** A merchant or an item of net worth, in the user's language if the books named it. Any other name is left alone. */
export function nameText(name: string): string {
  const made = MADE_NAMES.get(name);
  if (made) return made();
  const [opening, word] = OPENINGS.find(([words]) => name.startsWith(words)) ?? [];
  return opening && word ? word(name.slice(opening.length)) : name;
}
