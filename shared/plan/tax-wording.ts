// What the screen and the export both say about the tax.
import { rupees } from '../money.ts';
import type { TaxComparison } from '../tax.ts';

export const ESTIMATED_TAX =
  'Your monthly income, times twelve, stands in for your gross salary. ' +
  'Gross salary is usually more than take-home pay, so your tax may be higher.';

export function cheaperRegime({ better, savingMinor }: TaxComparison): string {
  return savingMinor === 0
    ? 'Both regimes cost the same, and the new one is the default.'
    : `The ${better} regime costs ${rupees(savingMinor)} less for the year.`;
}
