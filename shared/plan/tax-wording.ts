// What the screen, the chat and the export say about the tax.
import { t } from '../language.ts';
import { rupees } from '../money.ts';
import type { ClaimKind, TaxComparison } from './tax.ts';

export function estimatedTax(): string {
  return t`The gross salary is worked back from the take-home pay. Give the yearly figures for a true comparison.`;
}

export function cheaperRegime({ better, savingMinor }: TaxComparison): string {
  if (savingMinor === 0) return t`Both regimes cost the same, and the new one is the default.`;
  return better === 'new'
    ? t`The new regime costs ${rupees(savingMinor)} less for the year.`
    : t`The old regime costs ${rupees(savingMinor)} less for the year.`;
}

export function claimTitle(kind: ClaimKind): string {
  return {
    ppf: t`PPF deposits`,
    elss: t`Tax-saving fund (ELSS)`,
    life: t`Life premium`,
    tuition: t`School or college tuition`,
    'home-principal': t`Home-loan principal`,
    'home-interest': t`Home-loan interest`,
    'education-interest': t`Education-loan interest`,
    nps: t`Your own NPS`,
    health: t`Health premium`,
    rent: t`Rent paid`,
    'savings-interest': t`Savings account interest`,
    'deposit-interest': t`Deposit interest`,
  }[kind];
}
