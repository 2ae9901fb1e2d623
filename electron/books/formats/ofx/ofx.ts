import { t } from '../../../../shared/language.ts';
import { placeText } from '../../../../shared/books/places.ts';
import { type Currency, type Minor, minor } from '../../../../shared/money.ts';
import {
  type AccountKind,
  type FileReading,
  StatementError,
  type StatementRow,
} from '../../../../shared/books/statements.ts';
import { sumBy } from '../../../../shared/sums.ts';
import { leadingDate } from '../../../../shared/text/dates.ts';
import { readAmount } from '../../../../shared/text/figures.ts';
import { badValue, cutShort, keptCurrency, narrationOf, signedAmount, statementsOf } from '../blocks.ts';
import type { AccountBlock, BlockRow } from '../blocks.ts';
import { at } from '../grid.ts';
import { type Aggregate, parseOfx, within } from './tree.ts';

const OUTGOING = new Set(['DEBIT', 'CHECK', 'FEE', 'SRVCHG', 'DIRECTDEBIT']);
const OWED_MORE = new Set(['ADVANCE', 'FEE', 'INT']);

export function isOfx(text: string): boolean {
  const head = text.slice(0, 4096).trimStart();
  return /^OFXHEADER\s*:/i.test(head) || /(?:^|>|\n)[ \t]*<(?:\w+:)?OFX[\s>]/i.test(head);
}

/** Each account in an OFX or QFX file, other than investments. */
export function readOfx(text: string): FileReading {
  const file = parseOfx(text);
  const investments = within(file, 'INVSTMTRS');
  const accounts = within(file, 'STMTRS', 'CCSTMTRS', 'LOANSTMTRS');
  // Some exporters write the transactions with no statement around them.
  const isBare = accounts.length + investments.length === 0 && within(file, 'STMTTRN').length > 0;
  const parts = isBare ? [file] : accounts;
  if (parts.length === 0) throw new StatementError(whyEmpty(file, investments.length > 0));
  const mustEnd = [...within(file, 'OFX'), ...(isBare ? within(file, 'BANKTRANLIST', 'STMTTRN') : accounts)];
  if (mustEnd.some(({ closed }) => !closed)) throw cutShort('OFX');

  const warnings = investments.map(
    ({ line }) => t`The investment account at line ${line} was left out: only bank and card accounts are read.`,
  );
  const blocks = withoutOverlaps(parts.map((part) => blockOf(part, warnings)));
  return { kind: 'read', statements: statementsOf(blocks, warnings), warnings };
}

/** Two blocks of one account may overlap. A transaction has the same id in both. */
function withoutOverlaps(blocks: AccountBlock[]): AccountBlock[] {
  if (blocks.length === 1) return blocks;
  const seen = new Set<string>();
  return blocks.map((block) => {
    const keyOf = ({ row }: BlockRow): string => JSON.stringify([block.accountKey, block.account, row]);
    const rows = block.rows.filter((each) => !block.accountKey || !each.row.reference || !seen.has(keyOf(each)));
    for (const row of rows) seen.add(keyOf(row));
    return { ...block, rows };
  });
}

function whyEmpty(file: Aggregate, investments: boolean): string {
  if (investments) return t`This is an investment statement. FinPilot reads bank and card statements only.`;
  const failure = within(file, 'STATUS').find(({ values }) => values.get('SEVERITY')?.toUpperCase() === 'ERROR');
  if (!failure) return t`This OFX file holds no bank or card statement.`;
  const said = failure.values.get('MESSAGE') ?? t`code ${failure.values.get('CODE') ?? t`unknown`}`;
  return t`This OFX file holds the bank’s error (“${said.slice(0, 200)}”) in place of a statement. Download it again.`;
}

function kindOf(part: Aggregate, type = ''): AccountKind {
  if (part.name === 'LOANSTMTRS' || /^(?:LOAN|MORTGAGE)/i.test(type)) return 'loan';
  if (part.name === 'CCSTMTRS' || within(part, 'CCACCTFROM').length > 0 || /^CREDIT/i.test(type)) return 'card';
  return type.toUpperCase() === 'CD' ? 'deposit' : 'bank';
}

function blockOf(part: Aggregate, warnings: string[]): AccountBlock {
  const account = within(part, 'BANKACCTFROM', 'CCACCTFROM', 'LOANACCTFROM')[0]?.values;
  const list = within(part, 'BANKTRANLIST', 'LOANTRANLIST')[0]?.values;
  const transactions = within(part, 'STMTTRN', 'LOANSTMTTRN');
  const currency = currencyOf(part, transactions, warnings);
  const rows = rowsOf(transactions, currency, warnings);
  const [from, to] = [leadingDate(list?.get('DTSTART')), leadingDate(list?.get('DTEND'))];
  const lastDay = rows.reduce((last, { row }) => (row.date > last ? row.date : last), '') || undefined;
  const [number, type] = [account?.get('ACCTID') ?? account?.get('LOANACCTID'), account?.get('ACCTTYPE')];
  for (const { line } of within(part, 'STMTTRNP')) {
    warnings.push(t`The pending transaction at line ${line} was left out until the bank posts it.`);
  }
  return {
    account: { kind: kindOf(part, type), currency, ...(number && { number }) },
    // A credit union gives a member's savings and current accounts one number.
    accountKey: number && [account?.get('BANKID'), type, number].join(' '),
    period: from && to ? { from, to } : undefined,
    closing: closingOf(part, to ?? lastDay, warnings),
    rows,
  };
}

function currencyOf(part: Aggregate, transactions: Aggregate[], warnings: string[]): Currency {
  const code =
    part.values.get('CURDEF') ??
    part.children[0]?.values.get('CURDEF') ??
    (transactions[0] && ownCurrency(transactions[0]));
  if (code === undefined) {
    warnings.push(t`The account at line ${part.line} names no currency, so it was read as rupees.`);
    return 'INR';
  }
  return keptCurrency(code, `line ${String(part.line)}`);
}

function ownCurrency(transaction: Aggregate): string | undefined {
  return within(transaction, 'CURRENCY')[0]?.values.get('CURSYM')?.toUpperCase();
}

function typeOf({ values }: Aggregate): string {
  return (values.get('TRNTYPE') ?? values.get('LOANTRNTYPE') ?? '').toUpperCase();
}

function rowsOf(transactions: Aggregate[], currency: Currency, warnings: string[]): BlockRow[] {
  const read = transactions.map((transaction) => ({ transaction, row: rowOf(transaction) }));
  // The standard puts the direction in the sign. Some banks sign nothing, and leave it to the type.
  const unsigned = read.every(({ row }) => row.amountMinor >= 0);
  // A loan's payment lowers what is owed, so it is money in. Some lenders sign it as the borrower's bank would.
  const payments = read.filter(
    ({ transaction }) => transaction.name === 'LOANSTMTTRN' && typeOf(transaction) === 'PAYMENT',
  );
  const reversed = sumBy(payments, ({ row }) => row.amountMinor) < 0;
  return read.map(({ transaction, row }) => {
    const where = `line ${String(transaction.line)}`;
    const own = ownCurrency(transaction);
    if (own !== undefined && own !== currency) row = converted(row, transaction, currency, warnings);
    if (transaction.values.has('CORRECTFITID')) {
      warnings.push(t`The transaction at ${placeText(where)} corrects an earlier one, which is not removed.`);
    }
    const type = typeOf(transaction);
    const isOut = unsigned && row.amountMinor > 0 && (transaction.name === 'STMTTRN' ? OUTGOING : OWED_MORE).has(type);
    if (isOut) warnings.push(t`The ${type} at ${placeText(where)} has no minus sign, and was read as money going out.`);
    return { where, row: isOut || reversed ? { ...row, amountMinor: minor(0 - row.amountMinor) } : row };
  });
}

/** By the standard, an amount with a CURRENCY beside it is in that currency, and CURRATE turns it into the account's. */
function converted(row: StatementRow, transaction: Aggregate, currency: Currency, warnings: string[]): StatementRow {
  const where = `line ${String(transaction.line)}`;
  const rate = Number(within(transaction, 'CURRENCY')[0]?.values.get('CURRATE')?.replace(',', '.'));
  const finding = t`the amount is in ${ownCurrency(transaction)?.slice(0, 20) ?? ''}`;
  const size = rate > 0 ? Math.round(Math.abs(row.amountMinor) * rate) : undefined;
  const amountMinor = signedAmount(size, row.amountMinor < 0);
  if (amountMinor === undefined) {
    throw new StatementError(at(where, t`${finding}, with no rate to turn it into the account’s ${currency}.`));
  }
  warnings.push(at(where, t`${finding}, and was turned into ${currency} at the file’s rate of ${String(rate)}.`));
  return { ...row, amountMinor };
}

function rowOf(transaction: Aggregate): StatementRow {
  const { values } = transaction;
  const where = `line ${String(transaction.line)}`;
  const posted = values.get('DTPOSTED') ?? values.get('DTUSER');
  const date = leadingDate(posted);
  if (date === undefined) throw badValue(where, t`date`, posted);
  const amountMinor = amountOf(values.get('TRNAMT'));
  if (amountMinor === undefined) throw badValue(where, t`amount`, values.get('TRNAMT'));
  const reference = values.get('FITID') ?? values.get('CHECKNUM') ?? values.get('REFNUM');
  // NAME is cut at 32 characters, so MEMO often repeats it in full.
  const name = values.get('EXTDNAME') ?? values.get('NAME') ?? within(transaction, 'PAYEE')[0]?.values.get('NAME');
  const description = narrationOf(name, values.get('MEMO')) || typeOf(transaction);
  return { date, description, amountMinor, ...(reference && { reference }) };
}

function closingOf(part: Aggregate, lastDay: string | undefined, warnings: string[]): AccountBlock['closing'] {
  const [ledger] = within(part, 'LEDGERBAL', 'PRINBAL');
  const amount = ledger?.values.get('BALAMT');
  if (!ledger || amount === undefined) return undefined;
  const where = `line ${String(ledger.line)}`;
  // A loan's principal is owed, with or without a minus.
  const balanceMinor = amountOf(ledger.name === 'PRINBAL' ? amount.replace(/^[+-]?/, '-') : amount);
  const asOf = leadingDate(ledger.values.get('DTASOF')) ?? lastDay;
  if (balanceMinor !== undefined && asOf !== undefined) return { where, balanceMinor, asOf };
  warnings.push(t`The balance at ${placeText(where)} could not be read, and was left out.`);
  return undefined;
}

/** The standard allows a point or a comma before the decimals. It allows no grouping, but some banks group. */
function amountOf(text = ''): Minor | undefined {
  const digits = text.replace(/^[+\-−]|\s/g, '');
  // "1,500" is one and a half by the standard, and fifteen hundred to a bank that groups.
  if (/^[1-9]\d{0,2},\d{3}$/.test(digits)) return undefined;
  return signedAmount(readAmount(digits, /^[\d.]*,\d*$/.test(digits) ? ',' : '.'), /^[-−]/.test(text));
}
