// The household's monthly income, and who earns it.
import type { Transaction } from '../../../shared/books/books.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { BLANK_EARNER, type HouseholdDraft, type Earner } from '../../../shared/plan/inputs.ts';
import { listed, monthName } from '../../../shared/plan/wording.ts';
import { lowerMedian, sum, sumAmounts, wholeRupees } from '../../../shared/sums.ts';
import { phrase } from '../../../shared/text.ts';
import { mentions, nameWords } from '../../../shared/text/names.ts';
import type { HouseholdAccount, HouseholdRecords } from '../../books/queries/household.ts';
import { payIn, type Pay } from './pay.ts';
import { inMonths, monthOf, namedApart, netByMonth, says } from './rows.ts';
import type { WholeMonths } from './whole-months.ts';

/** How far a month's income may stray from the average, for a stability of 5, 4, 3 and 2. */
const STRAYS = [0.05, 0.15, 0.3, 0.5];
const MONTHS_TO_JUDGE = 3;
/** A single receipt larger than this many usual months' income is a windfall, not earnings. */
const WINDFALL_MONTHS = 5;
/** Other income under this share of a month's pay is ignored. */
const SLIGHT = 0.05;

export interface Income {
  monthlyMinor: number;
  status: HouseholdDraft['status'];
  /** Undefined if there are too few months to tell. */
  stability: number | undefined;
  earners: Earner[];
  origin: string;
  earnersOrigin: string;
}

function personsName(holder: string): string {
  return nameWords(holder)
    .map((word) => word.replace(/^\p{L}/u, (letter) => letter.toUpperCase()))
    .join(' ');
}

const ownerOf = ({ owner, holder }: HouseholdAccount): string => owner || personsName(holder);

/** The one of the household whom the narration names, or else whose account it is. Empty if neither is known. */
function recipientOf(row: Transaction, accounts: HouseholdAccount[]): string {
  const account = accounts.find(({ id }) => id === row.accountId);
  const named = [...(account ? [account] : []), ...accounts].find(
    ({ holder }) => holder !== '' && mentions(row.description, holder),
  );
  if (named && named !== account && account?.holder === '') return account.owner || ownerOf(named);
  const whose = named ?? account;
  return whose ? ownerOf(whose) : '';
}

/** Two salaries that go to one name are taken for two people who share an account, and are called by their employers. */
function earnersOf(pays: Pay[], accounts: HouseholdAccount[]): Earner[] {
  const named = pays.map((pay) => ({ pay, person: recipientOf(pay.last, accounts) }));
  const groups = Map.groupBy(named, ({ pay, person }, at) => (pay.isPension ? person || `#${pay.last.accountId}` : at));
  return [...groups.values()].flatMap((group): Earner[] => {
    const [first] = group;
    if (!first) return [];
    const isShared = named.some((other) => other.person === first.person && !group.includes(other));
    return [
      {
        ...BLANK_EARNER,
        name: first.person === '' || isShared ? first.pay.last.merchant : first.person,
        retired: first.pay.isPension,
        takeHomeMinor: sum(group.map(({ pay }) => pay.monthlyMinor)),
        bonusMinor: sum(group.map(({ pay }) => pay.bonusMinor)),
      },
    ];
  });
}

/** Fees, rent and the like. Beside a salary, only what keeps coming is counted. */
function earningsAmong(rows: Transaction[], months: string[], payMinor: number): Transaction[] {
  const plain = rows.filter((row) => !says(row, 'windfall'));
  const byPayer = Map.groupBy(plain, ({ merchant }) => merchant);
  const monthsPaid = ({ merchant }: Transaction): number => new Set(byPayer.get(merchant)?.map(monthOf)).size;
  const sums = netByMonth(plain, months).filter((sum) => sum > SLIGHT * payMinor);
  const isLiving = payMinor === 0 || (sums.length >= months.length / 2 && months.length >= MONTHS_TO_JUDGE);
  const isWindfall = (row: Transaction): boolean =>
    sums.length >= MONTHS_TO_JUDGE && monthsPaid(row) === 1 && row.amountMinor > WINDFALL_MONTHS * lowerMedian(sums);
  const often = Math.max(2, Math.min(MONTHS_TO_JUDGE, months.length));
  return plain.filter((row) =>
    isLiving
      ? !isWindfall(row)
      : monthsPaid(row) >= often && sumAmounts(byPayer.get(row.merchant) ?? []) > SLIGHT * payMinor,
  );
}

function stabilityOf(incomes: number[]): number | undefined {
  const mean = sum(incomes) / incomes.length;
  if (incomes.length < MONTHS_TO_JUDGE || mean <= 0) return undefined;
  const stray = Math.max(...incomes.map((income) => Math.abs(income - mean))) / mean;
  return 1 + STRAYS.filter((most) => stray <= most).length;
}

function told({ last: { merchant }, monthlyMinor, uneven, change, unconfirmedMinor }: Pay): string {
  const now = rupees(monthlyMinor);
  if (uneven) return t`${merchant} pays ${now} a month on average.`;
  return phrase(
    change
      ? t`${merchant} has paid ${now} a month since ${monthName(monthOf(change))}, and paid ${rupees(change.fromMinor)} before.`
      : t`${merchant} pays ${now} a month.`,
    unconfirmedMinor !== undefined && t`Its latest ${rupees(unconfirmedMinor)} will count once it is paid again.`,
  );
}

export function incomeIn(records: HouseholdRecords, { months, source }: WholeMonths): Income {
  const { running, stopped } = payIn(records, months);
  const payMinor = sum(running.map(({ monthlyMinor }) => monthlyMinor));
  const paid = new Set([...running, ...stopped].flatMap(({ rows }) => rows));
  const rest = inMonths(records.rows, months).filter((row) => row.bucket === 'income' && !paid.has(row));
  // The plan works out what savings earn, so their interest would be counted twice.
  const interest = rest.filter(({ category }) => category === 'interest');
  const others = rest.filter(({ category }) => category !== 'interest');
  const earnings = earningsAmong(others, months, payMinor);
  const monthly = (rows: Transaction[]): number => Math.max(0, wholeRupees(sumAmounts(rows) / months.length));
  const earnedMinor = monthly(earnings);
  const windfallsMinor = sumAmounts(others) - sumAmounts(earnings);

  const earners = earnersOf(running, records.accounts);
  // Someone with no salary, whose own account takes the household's other earnings, is an earner too.
  const salaried = new Set(running.map(({ last }) => recipientOf(last, records.accounts)));
  if (running.length > 0 && !salaried.has(''))
    for (const [name, rows] of Map.groupBy(earnings, (row) => recipientOf(row, records.accounts)))
      if (name !== '' && !salaried.has(name) && monthly(rows) > SLIGHT * payMinor)
        earners.push({ ...BLANK_EARNER, name, takeHomeMinor: monthly(rows) });

  const incomes = netByMonth(earnings, months).map(
    (minor, at) => minor + sum(running.map((pay) => pay.uneven?.at(at - months.length) ?? pay.monthlyMinor)),
  );
  const bonusMinor = sum(running.map((pay) => pay.bonusMinor));
  const ended = stopped.filter(({ last }) => monthOf(last) >= (months[0] ?? '')).map(({ last }) => last.merchant);
  const isRetired = earners.length > 0 && earners.every(({ retired }) => retired) && payMinor >= earnedMinor;
  return {
    monthlyMinor: payMinor + earnedMinor,
    status: isRetired ? 'retired' : 'working',
    stability: stabilityOf(incomes),
    earners: namedApart(earners),
    origin: phrase(
      ...running.map(told),
      running.length === 0 && source,
      running.length > 0 && earnedMinor > 0 && t`Other income averages ${rupees(earnedMinor)} a month.`,
      ended.length > 0 && t`Pay from ${listed(ended)} has stopped, and is not counted.`,
      bonusMinor > 0 && t`Bonuses of ${rupees(bonusMinor)} are kept apart.`,
      windfallsMinor > 0 && t`Refunds and other receipts of ${rupees(wholeRupees(windfallsMinor))} are not counted on.`,
      monthly(interest) > 0 &&
        t`Interest and dividends of ${rupees(monthly(interest))} a month are left out, since the plan works out what your savings earn.`,
    ),
    earnersOrigin: t`Pay and bonuses as they reach the bank. Statements do not show a gross salary, EPF or an age.`,
  };
}
