import type { TaxInput } from '../../../shared/tax.ts';
import type { Result } from '../../state/bridge.ts';
import { changePlan } from '../current-plan.ts';

/** Adds to what the user has given. The stand-in for a salary is not saved as if it were theirs. */
export function changeTax({ fy, age }: TaxInput, changes: Partial<TaxInput>): Promise<Result<unknown>> {
  return changePlan(({ tax }) => ({ tax: { fy, ...tax, age, ...changes } }));
}
