// ISO 20022's statement (camt.053), and its report (052) and notification (054), which have the same entries.
import { t } from '../../../../shared/language.ts';
import type { Currency, Minor } from '../../../../shared/money.ts';
import { StatementError, type AccountKind, type FileReading } from '../../../../shared/books/statements.ts';
import { plainText } from '../../../../shared/text.ts';
import { leadingDate } from '../../../../shared/text/dates.ts';
import { readAmount } from '../../../../shared/text/figures.ts';
import { badValue, cutShort, keptCurrency, narrationOf, signedAmount, statementsOf } from '../blocks.ts';
import type { AccountBlock, BlockBalance, BlockRow } from '../blocks.ts';
import { at } from '../grid.ts';
import { allAt, elementsNamed, textAt, type XmlElement } from './elements.ts';

const MESSAGES = ['BkToCstmrStmt', 'BkToCstmrAcctRpt', 'BkToCstmrDbtCdtNtfctn'];
const MESSAGE = new RegExp(String.raw`<(?:\w+:)?(?:${MESSAGES.join('|')})(?:V01)?[\s>]`);
const BLOCKS = ['Stmt', 'Rpt', 'Ntfctn'];
const KINDS: Partial<Record<string, AccountKind>> = { CARD: 'card', LOAN: 'loan', MOMA: 'deposit', ONDP: 'deposit' };

export function isCamt(text: string): boolean {
  return /^\s*</.test(text) && MESSAGE.test(text.slice(0, 65_536));
}

export function readCamt(text: string): FileReading {
  const messages = elementsNamed(text, [...MESSAGES, ...MESSAGES.map((name) => `${name}V01`)]);
  if (messages.some(({ closed }) => !closed)) throw cutShort('CAMT');
  const parts = messages.flatMap(({ children }) => children.filter(({ name }) => BLOCKS.includes(name)));
  if (parts.length === 0) throw new StatementError(t`This CAMT file holds no statement.`);
  const warnings: string[] = [];
  const blocks = parts.map((part) => blockOf(part, warnings));
  return { kind: 'read', statements: statementsOf(blocks, warnings), warnings };
}

function placeOf({ line }: XmlElement): string {
  return `line ${line}`;
}

function blockOf(part: XmlElement, warnings: string[]): AccountBlock {
  const entries = allAt(part, 'Ntry');
  const code = textAt(part, 'Acct/Ccy') ?? [...allAt(part, 'Bal/Amt'), ...allAt(part, 'Ntry/Amt')][0]?.currency;
  if (code === undefined) throw badValue(placeOf(part), t`account’s currency`, code);
  const currency = keptCurrency(code, placeOf(part));
  const number = textAt(part, 'Acct/Id/IBAN', 'Acct/Id/Othr/Id', 'Acct/Id/BBAN', 'Acct/Id/PrtryAcct/Id');
  const [bank, holder] = [textAt(part, 'Acct/Svcr/FinInstnId/Nm'), textAt(part, 'Acct/Ownr/Nm')];
  const kind = KINDS[textAt(part, 'Acct/Tp/Cd') ?? ''] ?? 'bank';
  const [from, to] = ['FrToDt/FrDtTm', 'FrToDt/ToDtTm'].map((path) => leadingDate(textAt(part, path)));
  return {
    account: { kind, currency, ...(bank && { bank }), ...(number && { number }), ...(holder && { holder }) },
    period: from && to ? { from, to } : undefined,
    ...balancesOf(part, currency),
    rows: entries.flatMap((entry) => rowOf(entry, currency, warnings) ?? []),
  };
}

/** Booked balances only. A page of a longer statement opens or closes with an interim one. */
function balancesOf(part: XmlElement, currency: Currency): Pick<AccountBlock, 'opening' | 'closing'> {
  const types = Map.groupBy(allAt(part, 'Bal'), (balance) => textAt(balance, 'Tp/CdOrPrtry/Cd', 'Tp/Cd'));
  const [closed, interim = []] = [types.get('CLBD')?.at(-1), types.get('ITBD')];
  const opened = (types.get('OPBD') ?? types.get('PRCD'))?.[0];
  const opening = opened ?? (closed || interim.length > 1 ? interim[0] : undefined);
  const read = (balance: XmlElement | undefined): BlockBalance | undefined =>
    balance && {
      where: placeOf(balance),
      balanceMinor: amountOf(balance, currency),
      asOf: dateOf(balance, 'Dt/Dt', 'Dt/DtTm'),
    };
  return { opening: read(opening), closing: read(closed ?? interim.at(-1)) };
}

function dateOf(element: XmlElement, ...paths: string[]): string {
  const text = textAt(element, ...paths);
  const date = leadingDate(text);
  if (date === undefined) throw badValue(placeOf(element), t`date`, text);
  return date;
}

/** The mark gives the way that the money went, in a reversal too. */
function amountOf(element: XmlElement, currency: Currency): Minor {
  const where = placeOf(element);
  const own = allAt(element, 'Amt')[0]?.currency?.toUpperCase() ?? currency;
  if (own !== currency) {
    throw new StatementError(at(where, t`the amount is in ${own.slice(0, 20)}, but the account is in ${currency}.`));
  }
  const [text, mark] = [textAt(element, 'Amt'), textAt(element, 'CdtDbtInd')];
  if (mark !== 'DBIT' && mark !== 'CRDT') throw badValue(where, t`mark of debit or credit`, mark);
  const amount = signedAmount(readAmount(text ?? ''), mark === 'DBIT');
  if (amount === undefined) throw badValue(where, t`amount`, text);
  return amount;
}

/** A batch is one row, as the bank booked it. */
function rowOf(entry: XmlElement, currency: Currency, warnings: string[]): BlockRow | undefined {
  const where = placeOf(entry);
  if (['PDNG', 'INFO', 'FUTR'].includes(textAt(entry, 'Sts/Cd', 'Sts') ?? '')) {
    warnings.push(at(where, t`the transaction is not booked yet, so it was left out.`));
    return undefined;
  }
  const amountMinor = amountOf(entry, currency);
  const date = dateOf(entry, 'BookgDt/Dt', 'BookgDt/DtTm', 'ValDt/Dt', 'ValDt/DtTm');
  const reference = textAt(entry, 'AcctSvcrRef', 'NtryDtls/TxDtls/Refs/AcctSvcrRef', 'NtryRef');
  const description = descriptionOf(entry, amountMinor < 0);
  return { where, row: { date, description, amountMinor, ...(reference && { reference }) } };
}

function descriptionOf(entry: XmlElement, isOut: boolean): string {
  const note = textAt(entry, 'AddtlNtryInf');
  const [details, ...more] = [...allAt(entry, 'NtryDtls/TxDtls'), ...allAt(entry, 'TxDtls')];
  if (more.length > 0) return note ?? `Batch of ${more.length + 1} payments`;
  const code = textAt(entry, 'BkTxCd/Prtry/Cd', 'BkTxCd/Domn/Fmly/SubFmlyCd') ?? '';
  if (!details) return note ?? code;
  // A reversal keeps the parties of the payment that it undoes.
  const role = isOut === /^(?:true|1)$/.test(textAt(entry, 'RvslInd') ?? '') ? 'Dbtr' : 'Cdtr';
  const names = [role, `Ultmt${role}`].flatMap((party) => [`RltdPties/${party}/Nm`, `RltdPties/${party}/Pty/Nm`]);
  const remittance = allAt(details, 'RmtInf/Ustrd').map(({ text }) => text);
  const purpose =
    plainText(remittance.join(' ')) ||
    (textAt(details, 'AddtlTxInf') ?? note ?? textAt(details, 'RmtInf/Strd/CdtrRefInf/Ref'));
  return narrationOf(textAt(details, ...names), purpose) || code;
}
