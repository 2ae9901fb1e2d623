// What the screen, the chat and the export say about the tax.
import { t } from '../language.ts';
import { rupees } from '../money.ts';
import type { TaxComparison } from '../tax.ts';

export function estimatedTax(): string {
  return t`The gross salary is worked back from the take-home pay, as one person’s. Give the yearly figures for a true comparison.`;
}

export function cheaperRegime({ better, savingMinor }: TaxComparison): string {
  if (savingMinor === 0) return t`Both regimes cost the same, and the new one is the default.`;
  return better === 'new'
    ? t`The new regime costs ${rupees(savingMinor)} less for the year.`
    : t`The old regime costs ${rupees(savingMinor)} less for the year.`;
}
