// The coordinator's arithmetic, with no words: the rules in their order.
import type { Method, Ruling, Split } from '../../../shared/plan/parts.ts';
import { tierOf, type Tier } from '../../../shared/plan/rules.ts';
import { inOrder, roomIn, type Loan } from '../arithmetic/loans.ts';
import { percentOf, sum } from '../arithmetic/shares.ts';

export interface Claims {
  poolMinor: number;
  firstGapMinor: number;
  fullGapMinor: number;
  asks: Split;
  loans: Loan[];
  method: Method;
}

export type AppliedRule = Omit<Ruling['rules'][number], 'arithmetic'>;

export interface Allocation extends Pick<Ruling, 'allocation' | 'payments' | 'scaling'> {
  rules: AppliedRule[];
}

export function inTier(loans: Loan[], tier: Tier): Loan[] {
  return loans.filter(({ aprPercent }) => tierOf(aprPercent) === tier);
}

export function allocate({ poolMinor, firstGapMinor, fullGapMinor, asks, loans, method }: Claims): Allocation {
  const ordered = inOrder(loans, method);
  const [costly, judged] = [inTier(ordered, 'costly'), inTier(ordered, 'judgement')];
  const rules: AppliedRule[] = [];
  let leftMinor = poolMinor;
  const take = (id: AppliedRule['id'], wantedMinor: number, takenMinor = Math.min(leftMinor, wantedMinor)): number => {
    if (poolMinor > 0)
      rules.push({ id, beforeMinor: leftMinor, wantedMinor, takenMinor, leftMinor: leftMinor - takenMinor });
    leftMinor -= takenMinor;
    return takenMinor;
  };

  const firstMinor = firstGapMinor > 0 ? take('R1', firstGapMinor) : 0;
  const costlyMinor = costly.length > 0 ? take('R2', sum(costly.map(roomIn))) : 0;

  // Of what Debt still asks, only debt between the two thresholds has a claim. R3 hands the rest to investing.
  const stillAskedMinor = Math.max(0, asks.debtMinor - costlyMinor);
  const room = { bufferMinor: fullGapMinor - firstMinor, debtMinor: sum(judged.map(roomIn)) };
  const judgedMinor = Math.min(stillAskedMinor, room.debtMinor);
  const hasCheap = loans.length > costly.length + judged.length;
  const handedOverMinor = hasCheap ? stillAskedMinor - judgedMinor : 0;
  if (hasCheap) take('R3', handedOverMinor, 0);

  const remaining = {
    bufferMinor: Math.max(0, asks.bufferMinor - firstMinor),
    debtMinor: judgedMinor,
    investMinor: asks.investMinor + handedOverMinor,
  };
  const given = scale(remaining, leftMinor, room);
  const rivals = Object.values(remaining).filter((minor) => minor > 0);
  if (leftMinor > 0 && rivals.length > 1) take('R4', sum(rivals), leftMinor);

  return {
    allocation: { ...given, bufferMinor: firstMinor + given.bufferMinor, debtMinor: costlyMinor + given.debtMinor },
    payments: [...spread(costlyMinor, costly), ...spread(given.debtMinor, judged)],
    scaling: { asks: remaining, given },
    rules,
  };
}

/**
 * The buffer and debt get whole rupees, and no more than they have room for; investing, which has no limit, gets the
 * rest. A last instalment that fits is paid whole, since a share of it each month would never finish the job.
 */
function scale(asks: Split, leftMinor: number, room: Omit<Split, 'investMinor'>): Split {
  const askedMinor = asks.bufferMinor + asks.debtMinor + asks.investMinor;
  const share = (part: keyof typeof room, freeMinor: number): number => {
    const last = asks[part] === room[part] && room[part] <= freeMinor;
    if (last || asks[part] === 0) return asks[part];
    return Math.min(room[part], freeMinor, percentOf(leftMinor, (100 * asks[part]) / askedMinor));
  };
  const bufferMinor = share('bufferMinor', leftMinor);
  const debtMinor = share('debtMinor', leftMinor - bufferMinor);
  return { bufferMinor, debtMinor, investMinor: leftMinor - bufferMinor - debtMinor };
}

function spread(minor: number, loans: Loan[]): Ruling['payments'] {
  let leftMinor = minor;
  return loans.flatMap((loan) => {
    const amountMinor = Math.min(leftMinor, roomIn(loan));
    leftMinor -= amountMinor;
    return amountMinor > 0 ? [{ debt: loan.debt, name: loan.name, amountMinor }] : [];
  });
}
