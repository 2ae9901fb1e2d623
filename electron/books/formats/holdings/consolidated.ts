// The consolidated account statement of mutual funds that CAMS and KFintech send, in its detailed and summary forms.
import type { HoldingsReading } from '../../../../shared/books/holdings-files.ts';
import { StatementError } from '../../../../shared/books/statements.ts';
import { t } from '../../../../shared/language.ts';
import { plainText } from '../../../../shared/text.ts';
import { readDate } from '../../../../shared/text/dates.ts';
import type { StatedHolding } from '../../../../shared/books/holdings-statement.ts';
import { wordsOf, type PdfLine, type Word } from '../pdf/lines.ts';
import { Checks, refuseAbsurd } from './checks.ts';
import { numberIn, paise, sumOf } from './figures.ts';
import { historyOf, type PrintedTrade } from './flows.ts';
import { readingOf } from './reading.ts';

/** Either registrar's statement has the funds of both. */
const ISSUER = 'CAMS and KFintech';
const DATE = String.raw`\d{1,2}[- ]*[a-z]{3}[- ]*\d{4}`;
const SUM = String.raw`\s*:?\s*(?:INR|Rs\.?|₹)?\s*(\(?-?[\d,]*\.?\d+\)?)`;
const pattern = (source: string): RegExp => new RegExp(source, 'i');

const PERIOD = pattern(`(${DATE}) to (${DATE})`);
const AS_ON = pattern(`as on:? (${DATE})`);
const LEADING_DATE = pattern(`^(${DATE})`);
const ANY_DATE = pattern(DATE);
const FOLIO = /^folio (?:no|number)\W*(\w+(?: ?\/ ?\w+)?)/i;
const OPENING = pattern(`opening unit balance${SUM}`);
const CLOSING = pattern(`closing unit balance${SUM}`);
const NAV = pattern(`\\bNAV (?:as )?on (${DATE})${SUM}`);
const VALUE = pattern(`(?:valuation|market value) (?:as )?on (${DATE})${SUM}`);
const COST = pattern(`total cost value${SUM}`);
const TOTAL = /^(?:grand |portfolio )?total\W*?((?: [\d,]+\.\d+){1,2})$/i;
const FIGURE = /^\(?-?[\d,]*\.\d+\)?$/;
const ISIN = /INF[\dA-Z]{8}\d/;
const SCHEME_CODE = /^(?!ARN-)(?=[\d ]*[A-Z])[\dA-Z]+(?: [\dA-Z]+)? ?- ?(?=\S)/;
const SCHEME_MARK = /ISIN ?:|Registrar ?:|\(Advisor ?:/i;
const REGISTRAR = /Registrar ?:(?: ?(?:CAMS|KFINTECH|KFIN|KARVY|FTAMIL)\b)?|\b(?:CAMS|KFINTECH|KARVY|FTAMIL)$/gi;
const PERSON = /^\p{Lu}[\p{L}.'&-]*(?: [\p{Lu}&][\p{L}.'&-]*){0,7}$/u;
const COLUMN_WORD = /^(?:date|transaction|amount|units?|price|nav|balance|\(inr\))$/i;
const FURNITURE = pattern(
  `^(?:page \\d+ of \\d+|consolidated account (?:statement|summary)|${DATE} to ${DATE}|\\w+CASWS.*)$`,
);
const DEPOSITORY = /NSDL Consolidated Account|About NSDL|Central Depository Services \(India\)/i;
/** A bank's own consolidated statement may name the depository of a demat account. */
const OF_A_BANK = /\b(?:withdrawals?|narration|savings a(?:ccount|\/c))\b/i;
/** How far beneath a row its wrapped text may stand, in units of its type's size. */
const WRAP_REACH = 1.7;

const COLUMNS = { amount: /^amount/i, units: /^units$/i, price: /^(?:price|nav)/i, balance: /^balance$/i };
type Column = keyof typeof COLUMNS;
/** Where each column of figures ends. */
type Edges = Partial<Record<Column, number>>;

interface TextLine extends PdfLine {
  text: string;
  where: string;
  edges: Edges;
}

function dateIn(text: string | undefined): string | undefined {
  return readDate(text?.replace(/[- ]+/g, '-'))?.dayFirst;
}

/** The pages as one run of lines, without what each page repeats. Each line knows the columns that it stands under. */
function bodyOf(pages: PdfLine[][]): TextLine[] {
  let edges: Edges = {};
  return pages.flat().flatMap((line) => {
    const phrases = line.phrases.filter(({ text }) => !FURNITURE.test(text));
    const words = phrases.flatMap(wordsOf);
    if (words.every(({ text }) => COLUMN_WORD.test(text))) {
      for (const [column, heading] of Object.entries(COLUMNS)) {
        const word = words.find(({ text }) => heading.test(text));
        if (word) edges = { ...edges, [column]: word.right };
      }
      return [];
    }
    const text = plainText(phrases.map((phrase) => phrase.text).join(' '));
    return [{ ...line, phrases, text, where: `page ${line.page}, line ${line.number}`, edges }];
  });
}

/** The name stands under the email address, in the left column of the first page. */
function investorIn(lines: TextLine[]): string {
  const at = lines.findIndex(({ text }) => /^email ?id ?:/i.test(text));
  const left = lines[at]?.phrases[0]?.left ?? NaN;
  const name = lines.slice(at + 1, at + 5).find(({ phrases, size }) => Math.abs((phrases[0]?.left ?? 0) - left) < size);
  return plainText(name?.phrases[0]?.text ?? '');
}

/** Without its code, its adviser, its former names and how it is held. */
function schemeName(printed: string): string {
  return printed
    .replace(SCHEME_CODE, '')
    .replace(/[- ]*ISIN ?:? ?(?:INF[\dA-Z]{0,9}(?: [\dA-Z]{1,8}\b)?)?|[- ]*INF[\dA-Z]{8}\d/g, '')
    .replace(/\((?:advisor|formerly|erstwhile|non[- ]*demat|demat|physical)[^)]*\)?/gi, '')
    .replace(/\s+/g, ' ')
    .replace(/^[- ]+|[- ]+$/g, '');
}

/** From the lines above an opening balance. The registrar is printed beside the name, and so in the middle of its wraps. */
function schemeIn(lines: TextLine[]): { name: string; isin?: string; above: TextLine[] } | undefined {
  const marked = lines.findIndex(({ text }) => SCHEME_MARK.test(text));
  const coded = lines.findIndex(({ text }, index) => index >= marked - 2 && SCHEME_CODE.test(text));
  const start = coded >= 0 && (marked < 0 || coded <= marked + 1) ? coded : marked;
  if (start < 0) return undefined;
  const end = lines.findIndex(({ text }, index) => index > start && /^(?:nominee|kyc ?:)/i.test(text));
  const printed = lines
    .slice(start, end < 0 ? undefined : end)
    .map(({ text }) => text.replace(REGISTRAR, '').trim())
    .join(' ');
  const isin = ISIN.exec(printed.replaceAll(' ', ''))?.[0];
  return { name: schemeName(printed), isin, above: lines.slice(0, start) };
}

function columnOf(word: Word, edges: Edges): Column | undefined {
  const distance = ([, edge]: [string, number]): number => Math.abs(edge - word.right);
  return Object.entries(edges).sort((a, b) => distance(a) - distance(b))[0]?.[0] as Column | undefined;
}

/** The figures at a line's end. Where some columns are empty, their places say which they are. */
function figuresOf({ phrases, edges, size }: TextLine): { figures: Partial<Record<Column, number>>; rest: string } {
  const words = phrases.flatMap(wordsOf);
  const figures: Word[] = [];
  const isInColumn = (word: Word): boolean => word.right > (edges.amount ?? 0) - 4 * size;
  for (let word = words.at(-1); word && FIGURE.test(word.text) && isInColumn(word); word = words.at(-1)) {
    if (figures.unshift(...words.splice(-1)) === 4) break;
  }
  const inOrder = Object.keys(COLUMNS);
  const named = figures.map((word, index) => [
    (figures.length < 4 ? columnOf(word, edges) : undefined) ?? inOrder[index],
    numberIn(word.text),
  ]);
  return {
    figures: Object.fromEntries(named) as Partial<Record<Column, number>>,
    rest: plainText(words.map(({ text }) => text).join(' ')),
  };
}

function tradesIn(lines: TextLine[], checks: Checks): PrintedTrade[] {
  const trades: PrintedTrade[] = [];
  let above: TextLine | undefined;
  for (const line of lines) {
    const { figures, rest } = figuresOf(line);
    const [printedDate = ''] = LEADING_DATE.exec(rest) ?? [];
    const date = dateIn(printedDate);
    const last = trades.at(-1);
    const wraps = last && above?.page === line.page && line.y - above.y <= WRAP_REACH * line.size;
    const hasFigures = Object.keys(figures).length > 0;
    above = line;
    if (date) trades.push({ where: line.where, date, description: rest.slice(printedDate.length).trim(), ...figures });
    else if (wraps && !printedDate && Object.keys(figures).every((column) => !(column in last))) {
      Object.assign(last, figures, { description: `${last.description} ${rest}`.trim() });
    } else {
      if (hasFigures) checks.gap(line.where, t`this line has figures and no date, so it was left out.`);
      above = undefined;
    }
  }
  return trades;
}

interface Valuation {
  units: number;
  price?: number;
  value?: number;
  cost?: number;
  valuedOn?: string;
}

function valued(where: string, name: string, figures: Valuation, checks: Checks): Partial<StatedHolding> {
  const { units, price, value, cost, valuedOn } = figures;
  refuseAbsurd(where, figures, value, cost);
  if (price !== undefined && value !== undefined) checks.product(where, name, units, price, value);
  else if (units !== 0) checks.gap(where, t`the NAV or the value of ${name} could not be read.`);
  return {
    units,
    valuedOn,
    price: price !== undefined && price > 0 ? price : undefined,
    valueMinor: value === undefined ? undefined : paise(value),
    costMinor: cost === undefined ? undefined : paise(cost),
  };
}

/** `lines` run from a scheme's opening balance to the next scheme's. */
function accountOf(name: string, opening: TextLine, lines: TextLine[], checks: Checks): Partial<StatedHolding> {
  const find = (label: RegExp): string[] => lines.map(({ text }) => label.exec(text)).find(Boolean) ?? [];
  const end = lines.findIndex(({ text }) => CLOSING.test(text) || NAV.test(text) || FOLIO.test(text));
  const openingUnits = numberIn(OPENING.exec(opening.text)?.[1]) ?? 0;
  const trades = tradesIn(end < 0 ? lines : lines.slice(0, end), checks);
  const { flows, closingUnits } = historyOf(trades, { name, traded: false, signed: true, openingUnits, checks });
  const counted = closingUnits ?? openingUnits + sumOf(flows.map(({ units }) => units));
  const closing = lines.find(({ text }) => CLOSING.test(text));
  if (!closing) {
    checks.gap(opening.where, t`${name} has no closing balance. A page may be missing.`);
    return { flows, units: counted };
  }
  const units = numberIn(find(CLOSING)[1]) ?? 0;
  checks.units(closing.where, name, counted, units);
  const [nav, value] = [find(NAV), find(VALUE)];
  const figures = {
    units,
    price: numberIn(nav[2]),
    value: numberIn(value[2]),
    cost: numberIn(find(COST)[1]),
    valuedOn: dateIn(nav[1] ?? value[1]),
  };
  return { flows, ...valued(closing.where, name, figures, checks) };
}

function detailedHoldings(lines: TextLine[], checks: Checks): StatedHolding[] {
  const openings = [...lines.entries()].filter(([, { text }]) => OPENING.test(text));
  let folio: string | undefined;
  let holder: string | undefined;
  return openings.flatMap(([at, opening], index) => {
    const before = lines.slice(openings[index - 1]?.[0] ?? 0, at);
    const closings = before.filter(({ text }) => CLOSING.test(text));
    const stray = closings[index === 0 ? 0 : 1];
    if (stray) checks.gap(stray.where, t`this closing balance has no opening balance, so its scheme was left out.`);
    const start = before.findLastIndex(({ text }) => FOLIO.test(text) || CLOSING.test(text));
    const scheme = schemeIn(before.slice(start + 1));
    const printedFolio = FOLIO.exec(before[start]?.text ?? '')?.[1];
    if (printedFolio) {
      folio = printedFolio.replaceAll(' ', '');
      holder = scheme?.above.find(({ text }) => PERSON.test(text))?.text;
    }
    if (!scheme?.name) {
      checks.gap(opening.where, t`the name of this scheme could not be read, so it was left out.`);
      return [];
    }
    const { name, isin } = scheme;
    const account = accountOf(name, opening, lines.slice(at + 1, openings[index + 1]?.[0]), checks);
    return [{ kind: 'fund', name, isin, folio, holder, flows: [], ...account }];
  });
}

/** A row is: folio, ISIN, scheme, cost, units, the NAV's date, NAV, value, registrar. Older ones have no ISIN or cost. */
function summaryHoldings(lines: TextLine[], checks: Checks): StatedHolding[] {
  return lines.flatMap((line, index) => {
    const { text, where } = line;
    const [, folio, rest = ''] = /^(\d{4,}(?: ?\/ ?\d+)?) ?(.*)$/.exec(text) ?? [];
    const words = rest.replace(ANY_DATE, '').replace(ISIN, '').split(' ').filter(Boolean);
    const end = words.findLastIndex((word) => FIGURE.test(word)) + 1;
    const start = Math.max(end - 4, words.slice(0, end).findLastIndex((word) => !FIGURE.test(word)) + 1);
    const [value, price, units, cost] = words
      .slice(start, end)
      .reverse()
      .map((word) => numberIn(word));
    if (folio === undefined || units === undefined) {
      if (ISIN.test(text) || (folio && end > 0)) checks.gap(where, t`this row could not be read, so it was left out.`);
      return [];
    }
    const printed = words.slice(0, start);
    for (let [above, next] = [line, index + 1]; ; next++) {
      const below = lines[next];
      if (below?.page !== above.page || below.y - above.y > WRAP_REACH * below.size) break;
      if (/^\d{4,}|^(?:grand |sub ?)?total\b/i.test(below.text)) break;
      printed.push(below.text);
      above = below;
    }
    const name = schemeName(printed.join(' '));
    const figures = { units, price, value, cost, valuedOn: dateIn(ANY_DATE.exec(rest)?.[0]) };
    const isin = ISIN.exec(rest)?.[0];
    return [
      {
        kind: 'fund',
        name,
        isin,
        folio: folio.replaceAll(' ', ''),
        flows: [],
        ...valued(where, name, figures, checks),
      },
    ];
  });
}

/** The total is of cost and value, or of value alone. It shows a scheme that was missed altogether. */
function checkTotal(line: TextLine | undefined, holdings: StatedHolding[], checks: Checks): void {
  const stated = numberIn(
    TOTAL.exec(line?.text ?? '')?.[1]
      ?.split(' ')
      .at(-1),
  );
  if (!line || stated === undefined) return;
  refuseAbsurd(line.where, {}, stated);
  const added = sumOf(holdings.map(({ valueMinor }) => valueMinor)) / 100;
  checks.total(line.where, added, stated, holdings.length * 0.01);
}

function checkPages(pages: PdfLine[][], checks: Checks): void {
  const numbered = pages[0]?.flatMap(({ phrases }) => phrases).map(({ text }) => /page \d+ of (\d+)/i.exec(text));
  const stated = Number(numbered?.find(Boolean)?.[1] ?? 0);
  if (stated > pages.length)
    checks.gap('page 1', t`the statement has ${stated} pages, and this file only ${pages.length}.`);
}

/** Undefined for any other PDF. */
export function readConsolidated(pages: PdfLine[][]): HoldingsReading | undefined {
  const opening = pages
    .slice(0, 3)
    .flatMap((page) => page.map(({ phrases }) => phrases.map(({ text }) => text).join(' ')))
    .join('\n');
  if (DEPOSITORY.test(opening) && /consolidated account/i.test(opening) && !OF_A_BANK.test(opening)) {
    throw new StatementError(
      t`This is a depository’s statement, from NSDL or CDSL, which FinPilot cannot read. Import the consolidated statement from CAMS or KFintech for funds, and your broker’s CSV or Excel file for shares.`,
    );
  }
  if (!/folio (?:no|number)/i.test(opening)) return undefined;
  const isDetailed = OPENING.test(opening);
  const isSummary = /consolidated account summary/i.test(opening) && /\b(?:cams|kfin|karvy)/i.test(opening);
  if (!isDetailed && !isSummary) return undefined;

  const checks = new Checks();
  const lines = bodyOf(pages);
  const holdings = isDetailed ? detailedHoldings(lines, checks) : summaryHoldings(lines, checks);
  const totals = isDetailed
    ? lines.slice(
        0,
        lines.findIndex(({ text }) => OPENING.test(text)),
      )
    : lines;
  checkTotal(
    totals.findLast(({ text }) => TOTAL.test(text)),
    holdings,
    checks,
  );
  checkPages(pages, checks);
  const [, from, to] = PERIOD.exec(opening) ?? [];
  return readingOf(checks, {
    issuer: ISSUER,
    holder: investorIn(lines),
    date: dateIn(isDetailed ? to : AS_ON.exec(opening)?.[1]),
    flowsFrom: isDetailed ? dateIn(from) : undefined,
    listsAll: true,
    holdings,
  });
}
