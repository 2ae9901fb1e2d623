// The deductions, and the interest, that the books show for a financial year. None counts until it is confirmed.
import { isBankOrCard, type Account, type Days, type Transaction } from '../../../shared/books/books.ts';
import { daysBetween, localDate } from '../../../shared/dates.ts';
import { spokenLocale, t } from '../../../shared/language.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { daysOfTaxYear, type ClaimKind, type TaxYear } from '../../../shared/plan/tax.ts';
import type { LeftOut, ProposedClaim, Proposed } from '../../../shared/plan/tax-sheets.ts';
import { sumAmounts, sumBy } from '../../../shared/sums.ts';
import { mentions as namesParty } from '../../../shared/text/names.ts';
import type { Store } from '../../store/store.ts';
import type { Books } from '../books.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';
import { eachInSlices } from '../slices.ts';
import { Worth } from '../worth/net-worth.ts';
import { loanYears, type PlanDebts } from './loans.ts';
import { caveatOn, readingOf } from './rows.ts';
import { mentions } from './words.ts';

/** A statement with no stated period begins and ends at its rows, so a few days may seem to be missing. */
const SPARE_DAYS = 7;
/** Between a payment's leaving the bank and its arrival in a PPF account or a fund. */
const TRANSIT_DAYS = 7;

type Row = ProposedClaim['rows'][number];
type Source = Pick<Account, 'name' | 'owner'> & Partial<Pick<Account, 'covered'>>;

function partOfYear({ covered }: Source, year: Days): string[] {
  const within = (covered ?? [])
    .map(({ from, to }) => ({ from: from > year.from ? from : year.from, to: to < year.to ? to : year.to }))
    .filter(({ from, to }) => from <= to);
  const days = sumBy(within, ({ from, to }) => daysBetween(from, to) + 1);
  if (days === 0 || days > daysBetween(year.from, year.to) - SPARE_DAYS) return [];
  const format = new Intl.DateTimeFormat(spokenLocale(), { dateStyle: 'medium', timeZone: 'UTC' });
  const stretches = within.map(({ from, to }) => format.formatRange(new Date(from), new Date(to))).join(', ');
  return [t`The books cover only ${stretches}, so the year’s total may be higher.`];
}

/** What was paid, less any payment that came back. Other money from the payee, such as a claim, changes nothing. */
function paidIn(rows: Transaction[]): Transaction[] {
  const paid: Transaction[] = [];
  for (const row of rows) {
    const undone = row.amountMinor > 0 ? paid.findLastIndex((each) => each.amountMinor + row.amountMinor === 0) : -1;
    if (row.amountMinor < 0) paid.push(row);
    else if (undone >= 0) paid.splice(undone, 1);
  }
  return paid;
}

/** The rows of an investment's own statement that match no bank row. Amounts may differ by a fund's stamp duty. */
function beyond(own: Row[], atBanks: Row[]): Row[] {
  const unmatched = [...atBanks];
  return own.filter(({ date, amountMinor }) => {
    const at = unmatched.findIndex(
      (row) =>
        Math.abs(row.amountMinor - amountMinor) <= amountMinor / 1000 &&
        Math.abs(daysBetween(row.date, date)) <= TRANSIT_DAYS,
    );
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}

function byPayee(rows: { row: Transaction; why: string }[]): LeftOut[] {
  return [...Map.groupBy(rows, ({ row, why }) => `${row.merchant}\n${why}`).values()].flatMap((group) => {
    const totalMinor = -sumAmounts(paidIn(group.map(({ row }) => row)));
    return group[0] && totalMinor > 0 ? { payee: group[0].row.merchant, totalMinor, why: group[0].why } : [];
  });
}

/** The account's owner. If none is set, the one person in `names` whom its holder or its salary credits name. */
function ownerOf({ id, owner }: Account, { book, rows }: BookSnapshot, names: string[]): string {
  if (owner !== '') return owner;
  const holder = book.find(({ account }) => account.id === id)?.account.holder;
  const texts = holder
    ? [holder]
    : rows.flatMap((row) => (row.accountId === id && row.category === 'salary' ? row.description : []));
  const named = names.filter((name) => texts.some((text) => namesParty(text, name)));
  return named.length === 1 ? (named[0] ?? '') : '';
}

/** `names` are the people on the Tax page. */
export async function proposedBy(
  { store, books }: { store: Store; books: Books },
  mode: Mode,
  fy: TaxYear,
  { names, plan }: { names: string[]; plan?: PlanDebts },
): Promise<Proposed> {
  const today = localDate(new Date());
  const year = daysOfTaxYear(fy);
  const sofar = { from: year.from, to: year.to < today ? year.to : today };
  const inYear = ({ date }: { date: string }): boolean => date >= year.from && date <= year.to;
  const [snapshot, overview] = await Promise.all([books.snapshot(mode), books.overview(mode)]);
  const accounts = new Map(
    overview.accounts.map((account) => [account.id, { ...account, owner: ownerOf(account, snapshot, names) }]),
  );
  const rows = snapshot.rows
    .filter((row) => inYear(row) && row.currency === 'INR' && accounts.get(row.accountId)?.inPlan !== false)
    .reverse();

  const proposals: ProposedClaim[] = [];
  const propose = (kind: ClaimKind, id: string, payee: string, source: Source, found: Row[], doubt?: string): void => {
    if (sumAmounts(found) <= 0) return;
    proposals.push({
      key: `${kind}:${id}`,
      kind,
      payee,
      account: source.name,
      owner: source.owner,
      totalMinor: sumAmounts(found),
      rows: found,
      caveats: [...(doubt ? [doubt] : []), caveatOn(kind), ...partOfYear(source, year)],
    });
  };
  const accountOf = (id: number): Source => accounts.get(id) ?? { name: t`Cash`, owner: '' };
  const evidence = (some: Transaction[], sign: number): Row[] =>
    some.map(({ date, description, amountMinor }) => ({ date, text: description, amountMinor: sign * amountMinor }));
  const foundFor = (wanted: ClaimKind): Row[] => proposals.flatMap(({ kind, rows }) => (kind === wanted ? rows : []));

  const refused: { row: Transaction; why: string }[] = [];
  const groups = new Map<string, { kind: ClaimKind; payee: string; doubt?: string; id: string; rows: Transaction[] }>();
  await eachInSlices(rows, (row) => {
    const account = accounts.get(row.accountId);
    const reading = readingOf(row, account ?? { kind: 'bank', name: t`Cash` });
    if (!reading) return;
    if ('why' in reading) return void refused.push({ row, why: reading.why });
    if (row.cash && reading.kind === 'health')
      return void refused.push({ row, why: t`A health premium that is paid in cash does not count.` });
    const id = `${row.accountId}:${reading.payee ? '' : (row.originalMerchant ?? row.merchant)}`;
    const group = groups.get(`${reading.kind}:${id}`) ?? { payee: row.merchant, ...reading, id, rows: [] };
    groups.set(`${reading.kind}:${id}`, group);
    group.rows.push(row);
  });
  for (const { kind, payee, doubt, id, rows: own } of groups.values()) {
    const found = kind.endsWith('-interest') ? evidence(own, 1) : evidence(paidIn(own), -1);
    if (own[0]) propose(kind, id, payee, accountOf(own[0].accountId), found, doubt);
  }

  for (const account of [...accounts.values()].filter(({ kind }) => kind === 'ppf')) {
    const own = rows.filter(
      (row) => row.accountId === account.id && row.category === 'transfer' && row.amountMinor > 0,
    );
    propose('ppf', `${account.id}:`, account.name, account, beyond(evidence(own, 1), foundFor('ppf')));
  }

  const worth = new Worth(store, books);
  const atBanks = foundFor('elss');
  for (const { key, kind, name, owner } of (await worth.on(mode, sofar.to)).items) {
    if (kind !== 'fund' || !mentions(name, 'elss')) continue;
    const bought = (await worth.detail(mode, key)).flows.filter((flow) => inYear(flow) && flow.amountMinor < 0);
    const own = bought.reverse().map(({ date, amountMinor }) => ({ date, text: name, amountMinor: 0 - amountMinor }));
    propose('elss', key, name, { name: t`Net worth`, owner }, beyond(own, atBanks));
  }

  const { loans, unplaced } = await loanYears(worth, mode, sofar, rows, plan);
  for (const { id, name, purpose, source, interest, principal, caveat } of loans) {
    const from = 'owner' in source ? { name: t`Net worth`, ...source } : accountOf(source.accountId);
    propose(`${purpose}-interest`, id, name, from, interest, caveat);
    if (purpose === 'home') propose('home-principal', id, name, from, principal, caveat);
  }
  const why = t`If this is a home or education loan, add it with its rate and EMI under Money, Net worth, to see its interest here.`;
  for (const row of unplaced) {
    const account = accounts.get(row.accountId);
    if (account && isBankOrCard(account) && !mentions(`${row.merchant} ${row.description}`, 'otherLoan'))
      refused.push({ row, why });
  }

  return { proposals, leftOut: byPayee(refused).sort((a, b) => b.totalMinor - a.totalMinor) };
}
