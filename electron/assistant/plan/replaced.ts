// A change to the plan's figures can be undone for as long as nothing else has changed them.
import { isDeepStrictEqual } from 'node:util';
import type { FinancialState } from '../../../shared/plan/state.ts';
import type { Replaced } from '../../store/tables/plan-months.ts';

export function replacedBetween(
  { asOf, agesAsOf, inputs, origins, filled }: Replaced['before'],
  after: FinancialState,
): Replaced {
  return { before: { asOf, agesAsOf, inputs, origins, filled }, after: after.inputs };
}

/** As they would be stored, where a missing value and an undefined one are the same. */
export function alike(a: object, b: object): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}

export function stillStands({ after }: Replaced, { inputs }: FinancialState): boolean {
  return alike(after, inputs);
}
