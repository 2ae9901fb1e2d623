// Today's moves, in words.
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { Mix, Move, Today } from '../../../shared/plan/parts.ts';
import { NORMS, tierOf } from '../../../shared/plan/rules.ts';
import { monthName } from '../../../shared/plan/wording.ts';
import { phrase } from '../../../shared/text.ts';
import { headStartFor } from '../arithmetic/bills.ts';
import { shortfallOf } from '../arithmetic/cash.ts';
import { loansOf } from '../arithmetic/loans.ts';
import { enoughFor, type BareMove } from '../council/moves.ts';
import type { Foresight } from '../foresight.ts';
import { byCategory } from '../specialists/investing.ts';
import { offersFor } from './offers.ts';

type Words = Pick<Move, 'name' | 'title' | 'text' | 'byCategory'>;

function toBuffer(move: BareMove, { position, people, household }: Foresight): Words {
  const { moves, fundMinor, bufferTargetMinor, cash } = position;
  const [amount, isLast] = [rupees(move.amountMinor), moves.findLast(({ to }) => to === 'buffer') === move];
  const inDeficit = shortfallOf(cash) > 0 && !people.every(({ retired }) => retired);
  const isFull = isLast && fundMinor >= bufferTargetMinor;
  const isFirst = moves[0] === move && !isFull;
  return {
    name: t`Emergency fund`,
    title:
      household.emergencyFundMinor === 0 && moves.find(({ to }) => to === 'buffer') === move
        ? t`Keep ${amount} of your savings as your emergency fund`
        : t`Add ${amount} of your savings to your emergency fund`,
    text: phrase(
      isFirst &&
        inDeficit &&
        t`While more goes out than comes in, this is your last cash. Do not put it towards a debt.`,
      isFirst && !inDeficit && t`Cash for a bad month comes before any debt, or the next surprise is borrowed again.`,
      isFull && t`That fills it: it then holds ${rupees(fundMinor)}.`,
      isLast && !isFull && t`It then holds ${rupees(fundMinor)} of the ${rupees(bufferTargetMinor)} that it should.`,
      isLast &&
        fundMinor <= bufferTargetMinor &&
        position.loans.length < loansOf(household.debts).length &&
        t`It needs less than the diagnosis says, since a cleared debt has no minimum.`,
      isLast && t`Keep it in a separate account or a deposit that you can reach within a day.`,
    ),
  };
}

function toDebt({ debt: at = 0, amountMinor }: BareMove, { household, position }: Foresight): Words {
  const { name = '', kind, aprPercent = 0, minimumMinor = 0 } = household.debts[at] ?? {};
  const left = position.loans.find(({ debt }) => debt === at);
  return {
    name,
    title: left
      ? t`Pay ${rupees(amountMinor)} off ${name}`
      : t`Clear ${name} with ${rupees(amountMinor)} of your savings`,
    text: phrase(
      tierOf(aprPercent) === 'costly'
        ? t`It costs ${aprPercent}% a year, far more than savings earn.`
        : t`It costs ${aprPercent}% a year, more than the money is assumed to earn.`,
      left
        ? t`That leaves ${rupees(left.balanceMinor)} to pay.`
        : minimumMinor > 0 && t`That frees its ${rupees(minimumMinor)} a month.`,
      kind !== 'card' && t`Ask the lender about any charge for paying early.`,
      kind === 'card' &&
        !left &&
        t`Pay the last interest on its next statement too, and from then on every bill in full.`,
    ),
  };
}

function toGoal({ goal: at = 0, amountMinor }: BareMove, { goals, position }: Foresight): Words {
  const goal = goals[at];
  if (!goal) throw new RangeError('A move is to a goal that the plan does not have.');
  const by = monthName(goal.by);
  return {
    name: goal.name,
    title: t`Set aside ${rupees(amountMinor)} of your savings for ${goal.name}`,
    text: phrase(
      goal.inDeposits
        ? t`It is needed by ${by}, so keep it in deposits.`
        : t`It is needed by ${by}, so it can be invested in the plan’s mix, in steps over ${NORMS.phasingMonths} months.`,
      (position.pots[at] ?? 0) >= enoughFor(goal) &&
        t`At an assumed ${goal.returnPercent}% a year, it needs nothing more.`,
    ),
  };
}

function toInvesting({ amountMinor }: BareMove, mix: Mix): Words {
  const parts = byCategory(amountMinor, mix);
  return {
    name: t`Long-term investments`,
    title: t`Put the other ${rupees(amountMinor)} of your savings to long-term use`,
    text: phrase(
      t`By category: ${rupees(parts.equityMinor)} in equity, ${rupees(parts.debtMinor)} in fixed income and ${rupees(parts.goldMinor)} in gold.`,
      t`Deposits that you already have count as fixed income. Go into equity in steps over ${NORMS.phasingMonths} months.`,
    ),
    byCategory: parts,
  };
}

/** The month in which the bills are furthest ahead of what is kept and set aside for them. */
function billShortOf({ position }: Foresight): Today['billShort'] {
  const months = position.bills;
  const worst = months.find(({ lackingMinor }) => lackingMinor === headStartFor(months));
  const shortMinor = headStartFor(months) - position.keptMinor;
  if (!worst || shortMinor <= 0) return undefined;
  const early = months.filter(({ month, lackingMinor }) => month <= worst.month && lackingMinor > position.keptMinor);
  const bills = early.flatMap(({ month, due }) => due.map(({ name }) => ({ name, month })));
  return { bills, shortMinor };
}

export function todayOf(foresight: Foresight, mix: Mix): Today {
  const { moves, keptMinor, fundMinor, bufferTargetMinor } = foresight.position;
  const worded = (move: BareMove): Words =>
    move.to === 'invest'
      ? toInvesting(move, mix)
      : { buffer: toBuffer, debt: toDebt, goal: toGoal }[move.to](move, foresight);
  return {
    moves: moves.map((move) => ({ ...move, ...worded(move) })),
    keptMinor,
    billShort: billShortOf(foresight),
    offers: offersFor(foresight),
    emergencyFundMinor: fundMinor,
    bufferTargetMinor,
  };
}
