// Quicken's QIF. It fixes neither the order of a date nor the decimal mark, so those are settled as a table's are.
import { createHash } from 'node:crypto';
import { namesNoCurrency } from '../table/values/currency.ts';
import { t } from '../../../../shared/language.ts';
import { minor } from '../../../../shared/money.ts';
import {
  StatementError,
  type AccountKind,
  type FileReading,
  type Statement,
} from '../../../../shared/books/statements.ts';
import { sumAmounts } from '../../../../shared/sums.ts';
import { plainText } from '../../../../shared/text.ts';
import { readColumnDate } from '../../../../shared/text/dates.ts';
import { readFigure } from '../../../../shared/text/figures.ts';
import { badValue, cutShort, narrationOf, statementsOf, type AccountBlock } from '../blocks.ts';
import { at, type GridRow } from '../grid.ts';
import { checkRowCount } from '../limits.ts';
import { readGrid } from '../table/read-grid.ts';
import type { ChoicesFor } from '../table/layout/tables.ts';

interface QifRecord {
  where: string;
  /** By its letter. Of those that repeat, as a split's do, the first. */
  fields: Partial<Record<string, string>>;
}

/** What follows a line such as "!Type:Bank". */
interface Section {
  type: string;
  where: string;
  /** The name of the account that was last selected. */
  name: string | undefined;
  records: QifRecord[];
}

const KINDS = new Map<string, AccountKind>([
  ['bank', 'bank'],
  ['cash', 'bank'],
  ['ccard', 'card'],
  ['oth a', 'deposit'],
  ['oth l', 'loan'],
]);
const LISTS = /^(?:account|cat|class|tag|memorized|prices|security|budget|template|invitem)$/;
const OPENING = /^opening balance$/i;

export function isQif(text: string): boolean {
  return /^\s*!(?:type:|account\b|option:|clear:)/i.test(text);
}

/** npm's QIF readers take "1,25,000.00" for 1 or 125, and know one account to a file, so the lines are read here. */
function sectionsOf(text: string, warnings: string[]): Section[] {
  const sections: Section[] = [];
  let record: QifRecord | undefined;
  let [number, count] = [0, 0];
  for (const [, content = ''] of text.matchAll(/([^\r\n]*)(?:\r{0,2}\n|\r|$)/g)) {
    number++;
    const line = content.trim();
    if (line === '' || /^!(?:option|clear):/i.test(line)) continue;
    const [code, where, section] = [line.charAt(0), `line ${number}`, sections.at(-1)];
    if (code === '!') {
      const name = section?.type === 'account' ? section.records.at(-1)?.fields.N : section?.name;
      sections.push({ type: line.replace(/^!(?:type:)? */i, '').toLowerCase(), where, name, records: [] });
    }
    if (code === '!' || code === '^') {
      record = undefined;
      continue;
    }
    if (!record) {
      record = { where, fields: {} };
      section?.records.push(record);
      checkRowCount(++count);
    }
    if ('DT'.includes(code) && code in record.fields && !LISTS.test(section?.type ?? '')) {
      throw new StatementError(at(where, t`two transactions run together, with no “^” between them.`));
    }
    record.fields[code] ??= plainText(line.slice(1));
  }
  // Some exporters leave out the last "^". Without it, an amount that ends the file may be only a part of one.
  if (record && (!record.fields.T || /[\r\n]T.*$/.test(text.slice(-100)))) throw cutShort('QIF');
  if (record)
    warnings.push(at(record.where, t`the last transaction has no “^” after it, so the file may be cut short.`));
  return sections;
}

/** The narration stays out of the table, where a shop called Total would be taken for a sum. */
function gridRowOf({ where, fields }: QifRecord, index: number): GridRow {
  // Quicken writes 5 January 2004 as "1/ 5' 4".
  const date = (fields.D ?? '').replace(
    /^(\d+)([-/.]) ?(\d+)(?:' ?|\2)(\d+)$/,
    (_, a: string, gap: string, b: string, year: string) => [a, b, year.padStart(2, '0')].join(gap),
  );
  if (!readColumnDate(date)) throw badValue(where, t`date`, fields.D);
  const amount = fields.T ?? fields.U ?? '';
  const figure = readFigure(amount);
  if (!figure) throw badValue(where, t`amount`, amount);
  const size = amount.replace(/[-+−()]/g, '');
  const isOut = figure.sign === -1 || figure.mark === -1;
  return { where, cells: [date, 'Transaction', isOut ? size : '', isOut ? '' : size, `R${index}`] };
}

/** Every QIF has the same headings, so an answer is remembered only for files that are written alike. */
function styleOf(sections: Section[]): string {
  const { fields = {} } = sections[0]?.records[0] ?? {};
  const marks = fields.D?.replace(/\d{4}/, 'y').replace(/[\d ]/g, '');
  const style = [sections[0]?.type, sections[0]?.name, marks, Object.keys(fields)];
  return `qif-${createHash('sha256').update(JSON.stringify(style)).digest('hex').slice(0, 16)}`;
}

/** `read` has each record's date and amount. */
function blockOf(
  section: Section,
  read: Map<QifRecord, Statement['rows'][number]>,
  { account }: Statement,
): AccountBlock {
  const [first] = section.records;
  const opening = first && OPENING.test(first.fields.P ?? '') ? first : undefined;
  const rows = section.records.flatMap((record) => {
    const found = read.get(record);
    if (!found || record === opening) return [];
    const { P: payee, M: memo, L: category = '', N: number = '' } = record.fields;
    const description = narrationOf(payee, memo) || category.replace(/^\[(.*)\]$/, 'Transfer: $1') || number;
    const row = { date: found.date, description, amountMinor: found.amountMinor };
    return { where: record.where, row: /[1-9]/.test(number) ? { ...row, reference: number } : row };
  });
  // Quicken names the account in its opening balance, as a transfer to itself.
  const name = section.name ?? /^\[(.+)\]$/.exec(opening?.fields.L ?? '')?.[1];
  const all = section.records.flatMap((record) => read.get(record) ?? []);
  const asOf = all.reduce((last, { date }) => (date > last ? date : last), '');
  const sum = sumAmounts(all);
  return {
    account: { kind: KINDS.get(section.type) ?? 'bank', currency: account.currency, ...(name && { number: name }) },
    accountKey: name ?? '',
    closing:
      opening && asOf && Number.isSafeInteger(sum)
        ? { where: opening.where, balanceMinor: minor(sum), asOf }
        : undefined,
    rows,
  };
}

export function readQif(text: string, choicesFor: ChoicesFor): FileReading {
  const warnings: string[] = [];
  const filled = sectionsOf(text, warnings).filter(({ type, records }) => records.length > 0 && !LISTS.test(type));
  const { investments = [], sections = [] } = Object.groupBy(filled, ({ type }) =>
    /^(?:invst|port|mutual|401)/.test(type) ? 'investments' : 'sections',
  );
  if (sections.length === 0) {
    throw new StatementError(
      investments.length > 0
        ? t`This is an investment statement. FinPilot reads bank and card statements only.`
        : t`This QIF file holds no transactions.`,
    );
  }
  const records = sections.flatMap((section) => section.records);
  const heading = { where: sections[0]?.where ?? '', cells: ['Date', 'Description', 'Debit', 'Credit', 'Reference'] };
  const layout = styleOf(sections);
  const table = readGrid({ rows: [heading, ...records.map(gridRowOf)] }, () => choicesFor(layout));
  if (table?.kind === 'choice') return { ...table, layout };
  const statement = table?.kind === 'read' ? table.statements[0] : undefined;
  if (table?.kind !== 'read' || !statement) throw new StatementError(t`This QIF file holds no transactions.`);

  const read = new Map(statement.rows.map((row) => [records[Number(row.reference?.slice(1))] as QifRecord, row]));
  for (const { where } of investments) warnings.push(at(where, t`this is an investment account, so it was left out.`));
  for (const warning of table.warnings) warnings.push(warning);
  const isSettled =
    choicesFor(layout)?.currency === 'INR' || warnings.some((warning) => warning.includes(namesNoCurrency()));
  if (!isSettled && statement.account.currency === 'INR') {
    warnings.push(at(heading.where, t`a QIF file names no currency, so its amounts are shown as rupees.`));
  }
  const blocks = sections.map((section) => blockOf(section, read, statement));
  return { kind: 'read', statements: statementsOf(blocks, warnings), warnings };
}
