// Which account a statement belongs to.
import { t } from '../../../shared/language.ts';
import { KNOWN_BANKS } from '../../../shared/banks/known-banks.ts';
import type { AccountKind, StatementAccount } from '../../../shared/books/statements.ts';
import type { Book, Holding } from '../ledger/book.ts';
import { EMPTY_LEDGER, recognise } from '../ledger/ledger.ts';
import { atBanks } from '../ledger/upi-apps.ts';
import { eachInSlices } from '../slices.ts';
import type { CategorisedStatement } from './categorised.ts';

/** A new account's name with its bank's, and where no bank is known. The user may change it. */
const NAMES: Record<AccountKind, [withBank: (bank: string) => string, alone: () => string]> = {
  bank: [(bank) => t`${bank} account|bank`, () => t`Bank account`],
  card: [(bank) => t`${bank} card|bank`, () => t`Credit card`],
  'upi-app': [(bank) => bank, () => t`UPI app`],
  ppf: [(bank) => `${bank} PPF`, () => t`PPF account`],
  deposit: [(bank) => t`${bank} deposit|bank`, () => t`Deposit|account`],
  loan: [(bank) => t`${bank} loan|bank`, () => t`Loan`],
};

/** By its number, masked or not. Where a number is missing or fits several, by the rows, the balance and the bank. */
export async function accountFor(book: Book, statement: CategorisedStatement): Promise<Holding | undefined> {
  const { account, rows } = statement;
  const fits: { holding: Holding; score: number }[] = [];
  for (const holding of book) {
    if (!sameSort(holding.account, account)) continue;
    const names = [holding.account, ...holding.imports.map((head) => head.account)];
    const numbers = names.map(({ number }) => sharedDigits(number, account.number));
    const digits = Math.max(...numbers);
    if (numbers.includes(-1) && digits < 8) continue;
    const banks = names.map(({ bank }) => (bank && account.bank ? bankKey(bank) === bankKey(account.bank) : undefined));
    const otherBank = banks.includes(false) && !banks.includes(true);
    if (otherBank && account.kind === 'upi-app') continue;

    const known = (await recognise(holding.ledger, statement, rows)).size;
    const overlaps = known >= 3 || (known > 0 && known === rows.length);
    const signs = [digits >= 8, digits >= 2 && !otherBank, overlaps, !otherBank && follows(holding, statement)];
    const score = [...signs, banks.includes(true)].reduce((sum, sign) => sum * 2 + Number(sign), 0);
    if (score > 0) fits.push({ holding, score });
  }
  const [best, second] = fits.sort((a, b) => b.score - a.score);
  return best?.score === second?.score ? undefined : best?.holding;
}

/** How many of its rows the books have: in that account or, for a UPI app's rows, in any bank account or card. */
export async function knownRows(
  book: Book,
  holding: Holding | undefined,
  statement: CategorisedStatement,
): Promise<number> {
  const { account, rows } = statement;
  const known = await recognise(holding?.ledger ?? EMPTY_LEDGER, statement, rows);
  if (account.kind !== 'upi-app') return known.size;
  let count = known.size;
  await eachInSlices((await atBanks(book, account.currency, rows)).keys(), (row) => known.entryOf(row) ?? (count += 1));
  return count;
}

export function sameSort(a: StatementAccount, b: StatementAccount): boolean {
  return a.kind === b.kind && a.currency === b.currency;
}

export function nameFor({ kind, bank, number }: StatementAccount): string {
  const lastDigits = /\d{2,4}$/.exec(masked(number))?.[0];
  const [withBank, alone] = NAMES[kind];
  const name = bank ? withBank(bank.slice(0, 60).trim()).trim() : alone();
  return lastDigits ? `${name} ${lastDigits}` : name;
}

/** How many digits two numbers are seen to share, or -1 if they cannot be one number. */
function sharedDigits(first: string | undefined, second: string | undefined): number {
  const [a, b] = [ends(masked(first)), ends(masked(second))];
  if (!(a.tail.endsWith(b.tail) || b.tail.endsWith(a.tail))) return -1;
  if (!(a.head.startsWith(b.head) || b.head.startsWith(a.head))) return -1;
  return Math.min(a.tail.length, b.tail.length);
}

function masked(number = ''): string {
  return number.replace(/[x*•#…]|\.{2,}/gi, '*').replace(/[^\d*]/g, '');
}

/** A short number with no mask is the end of a longer one. Banks pad a whole one with zeros, or do not. */
function ends(number: string): { head: string; tail: string } {
  const parts = (number.length > 6 ? number.replace(/^0+/, '') : number).split('*');
  return { head: number.length > 6 ? (parts[0] ?? '') : '', tail: parts.at(-1) ?? '' };
}

function bankKey(bank: string): string {
  const words = (text: string): string => ` ${text.toLowerCase().replace(/[^a-z\d]+/g, ' ')} `;
  const [known] = KNOWN_BANKS.flatMap(({ name, aliases, domains }) =>
    [name, ...aliases, ...domains]
      .filter((alias) => words(bank).includes(words(alias)))
      .map((alias) => ({ name, alias })),
  ).sort((a, b) => b.alias.length - a.alias.length);
  return (
    known?.name ??
    words(bank)
      .replace(/ (?:the|bank|ltd|limited)(?= )/g, '')
      .trim()
  );
}

/** Whether it opens with a balance on which one of the account's imports closed. */
function follows({ imports }: Holding, { rows: [first] }: CategorisedStatement): boolean {
  if (first?.balanceMinor === undefined) return false;
  const opening = first.balanceMinor - first.amountMinor;
  return (
    opening !== 0 && imports.some(({ closing }) => closing?.balanceMinor === opening && closing.asOf <= first.date)
  );
}
