// One sitting of the council, with no words: what each specialist asks of a month's pool, and the rules in their order.
import type { Ruling, Split } from '../../../shared/plan/parts.ts';
import { tierOf, type Tier } from '../../../shared/plan/rules.ts';
import { sum } from '../../../shared/sums.ts';
import { inTier, isContested, roomIn, type PlannedLoan } from '../arithmetic/loans.ts';
import { percentOf, roundedShare } from '../arithmetic/shares.ts';

export interface Claims {
  poolMinor: number;
  /** What the buffer lacks of one month's essentials, and of its whole target. */
  firstGapMinor: number;
  fullGapMinor: number;
  /** In the order in which they are to be paid off. */
  loans: PlannedLoan[];
  horizonMonths: number;
  /** A goal that was within two years on the plan's date is still to come. */
  goalIsNear: boolean;
  sipsMinor: number;
}

export type AppliedRule = Omit<Ruling['rules'][number], 'arithmetic'>;

export interface Allocation extends Pick<Ruling, 'allocation' | 'payments' | 'scaling'> {
  rules: AppliedRule[];
}

/** The share of the pool that is asked for a buffer past its first month, and for debt by the dearest one's tier. */
const BUFFER_PERCENT = 40;
const DEBT_PERCENT: Record<Tier, number> = { costly: 100, judgement: 60, cheap: 30 };

const roomInAll = (loans: PlannedLoan[]): number => sum(loans.map(roomIn));

/** The longer money can stay, the more is asked for, and never less than already goes to SIPs. */
function investingAsk({ poolMinor, horizonMonths, goalIsNear, sipsMinor }: Claims): number {
  const percent = goalIsNear ? 100 : horizonMonths >= 120 ? 70 : horizonMonths >= 60 ? 55 : 40;
  return Math.max(percentOf(poolMinor, percent), Math.min(poolMinor, sipsMinor));
}

export function asksOf(claims: Claims): Split {
  const { poolMinor, firstGapMinor, fullGapMinor } = claims;
  const loans = claims.loans.filter(isContested);
  const percent = Math.max(0, ...loans.map(({ aprPercent }) => DEBT_PERCENT[tierOf(aprPercent)]));
  return {
    bufferMinor: Math.min(poolMinor, fullGapMinor, firstGapMinor + percentOf(poolMinor, BUFFER_PERCENT)),
    debtMinor: Math.min(roomInAll(loans), percentOf(poolMinor, percent)),
    investMinor: investingAsk(claims),
  };
}

export function allocate(claims: Claims): Allocation {
  const { poolMinor, firstGapMinor, fullGapMinor, loans } = claims;
  const [costly, judged, cheap] = [inTier(loans, 'costly'), inTier(loans, 'judgement'), inTier(loans, 'cheap')];
  const rules: AppliedRule[] = [];
  let leftMinor = poolMinor;
  const take = (id: AppliedRule['id'], wantedMinor: number, takenMinor = Math.min(leftMinor, wantedMinor)): number => {
    if (poolMinor > 0)
      rules.push({ id, beforeMinor: leftMinor, wantedMinor, takenMinor, leftMinor: leftMinor - takenMinor });
    leftMinor -= takenMinor;
    return takenMinor;
  };

  const firstMinor = firstGapMinor > 0 ? take('R1', firstGapMinor) : 0;
  const costlyMinor = costly.length > 0 ? take('R2', roomInAll(costly)) : 0;
  // Where only cheap debt is left to ask for, R3 hands that ask to investing.
  const cheapAskMinor = Math.min(roomInAll(cheap.filter(isContested)), percentOf(poolMinor, DEBT_PERCENT.cheap));
  const handedOverMinor = judged.length > 0 || leftMinor === 0 ? 0 : cheapAskMinor;
  if (cheap.length > 0) take('R3', handedOverMinor, 0);

  const room = { bufferMinor: fullGapMinor - firstMinor, debtMinor: roomInAll(judged) };
  const weights = {
    bufferMinor: room.bufferMinor > 0 ? percentOf(poolMinor, BUFFER_PERCENT) : 0,
    debtMinor: room.debtMinor > 0 ? percentOf(poolMinor, DEBT_PERCENT.judgement) : 0,
    investMinor: investingAsk(claims) + handedOverMinor,
  };
  const given = scale(weights, leftMinor, room);
  const rivals = Object.values(weights).filter((minor) => minor > 0);
  if (leftMinor > 0 && rivals.length > 1) take('R4', sum(rivals), leftMinor);

  return {
    allocation: { ...given, bufferMinor: firstMinor + given.bufferMinor, debtMinor: costlyMinor + given.debtMinor },
    payments: [...spread(costlyMinor, costly), ...spread(given.debtMinor, judged)],
    scaling: { asks: weights, given },
    rules,
  };
}

/** A part that has room for less than its share gets just that, and the others share what it leaves. */
function scale(asks: Split, leftMinor: number, room: Omit<Split, 'investMinor'>): Split {
  const share = (part: keyof typeof room, other: keyof typeof room): number => {
    if (asks[part] === 0) return 0;
    const ofAll = (leftMinor * asks[part]) / (asks[part] + asks[other] + asks.investMinor);
    const ofTheRest = ((leftMinor - room[other]) * asks[part]) / (asks[part] + asks.investMinor);
    return Math.min(room[part], roundedShare(Math.max(ofAll, ofTheRest), leftMinor));
  };
  const [bufferMinor, debtMinor] = [share('bufferMinor', 'debtMinor'), share('debtMinor', 'bufferMinor')];
  return { bufferMinor, debtMinor, investMinor: leftMinor - bufferMinor - debtMinor };
}

function spread(totalMinor: number, loans: PlannedLoan[]): Ruling['payments'] {
  let leftMinor = totalMinor;
  return loans.flatMap((loan) => {
    const amountMinor = Math.min(leftMinor, roomIn(loan));
    leftMinor -= amountMinor;
    return amountMinor > 0 ? { debt: loan.debt, name: loan.name, amountMinor } : [];
  });
}
