import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { TaxAmountKey, TaxInput, TaxRoom } from '../../../shared/plan/tax.ts';
import { phrase } from '../../../shared/text.ts';
import { assessBoth, type Assessments } from './assessment.ts';
import { employerNpsLimit, homeLoanClaim, type DeductionClaim } from './deductions.ts';
import { above } from './paise.ts';
import { under } from './rules.ts';

interface Allowance {
  id: TaxRoom['id'];
  label: string;
  claim: Pick<DeductionClaim, 'limit' | 'allowed'>;
  /** The input that fills it. */
  key: TaxAmountKey;
  caution: string;
}

function allowances(input: TaxInput, both: Assessments): Allowance[] {
  const { claims } = both.old.income;
  const { year } = both.old.law;
  const { sections } = year;
  const limit = employerNpsLimit(input, both.new.law);
  const oldLimit = employerNpsLimit(input, both.old.law);
  const employerNps: Allowance = {
    id: 'employer-NPS',
    label: under(t`Employer NPS`, sections.employerNps),
    claim: { limit, allowed: both.new.income.claims.employerNps.allowed },
    key: 'employerNpsMinor',
    caution: phrase(
      t`Your employer would have to pay that part of your salary into NPS, where it is locked until retirement.`,
      oldLimit < limit && t`The old regime allows only ${rupees(oldLimit)}.`,
    ),
  };
  return [
    {
      id: '80C',
      label: under(t`Savings and life insurance`, sections.savings),
      claim: claims.savings,
      key: 'paid80cMinor',
      caution: t`Most of these savings are locked in for years.`,
    },
    {
      id: 'NPS',
      label: under(t`Your own NPS`, sections.ownNps),
      claim: claims.ownNps,
      key: 'ownNpsMinor',
      caution: t`NPS is locked until retirement.`,
    },
    // Without basic pay its limit is unknown, and an amount given as already allowed says nothing of what was paid.
    ...(limit > 0 && !input.employerNpsAllowedMinor ? [employerNps] : []),
    {
      id: '80D',
      label: under(t`Health insurance`, sections.health),
      claim: claims.health,
      key: 'healthPremiumMinor',
      caution: t`A premium costs more than the tax it saves, so buy only cover that you need.`,
    },
    {
      id: '80D-parents',
      label: under(t`Parents’ health insurance`, sections.health),
      claim: claims.parentsHealth,
      key: 'parentsHealthPremiumMinor',
      caution: t`It counts only if you pay for their cover.`,
    },
    {
      id: 'home-loan',
      label: under(t`Home-loan interest`, sections.homeLoan),
      claim: homeLoanClaim(input, year),
      key: 'homeLoanInterestMinor',
      caution: t`Interest costs more than the tax it saves, so this is no reason to borrow.`,
    },
  ];
}

function lowerTax(both: Assessments): number {
  return Math.min(both.new.tax.total, both.old.tax.total);
}

function noteOn({ caution }: Allowance, saves: number, now: Assessments, filled: Assessments): string {
  const oldWins = ({ old, new: fresh }: Assessments): boolean => old.tax.total < fresh.tax.total;
  if (saves > 0)
    return oldWins(filled) && !oldWins(now) ? t`It would make the old regime cheaper. ${caution}` : caution;
  if (lowerTax(now) === 0) return t`You owe no tax, so there is nothing to save.`;
  return !oldWins(filled) && filled.old.tax.total < now.old.tax.total
    ? t`Filling this alone saves nothing: the new regime, which does not allow it, would still cost no more.`
    : t`Filling this would not lower your tax.`;
}

function gainsRoom({ equityLtcgMinor = 0 }: TaxInput, { new: { law } }: Assessments): TaxRoom {
  const limitMinor = law.year.gains.longTermExempt;
  const usedMinor = Math.min(equityLtcgMinor, limitMinor);
  return {
    id: 'capital-gains',
    label: under(t`Untaxed long-term equity gains`, law.year.sections.longTermGains),
    limitMinor,
    usedMinor,
    unusedMinor: limitMinor - usedMinor,
    savesMinor: 0,
    note:
      usedMinor === limitMinor
        ? t`Fully used.`
        : t`Using it does not lower this year’s tax, and it does not carry forward. The gains still count as income for surcharge and the old regime’s rebate.`,
  };
}

/** Each allowance's unused part, priced by working out both regimes again with it filled. */
export function roomOf(input: TaxInput, both: Assessments): TaxRoom[] {
  const deductions = allowances(input, both).map((allowance): TaxRoom => {
    const { id, label, claim, key } = allowance;
    const unusedMinor = claim.limit - claim.allowed;
    const room = { id, label, limitMinor: claim.limit, usedMinor: claim.allowed, unusedMinor };
    if (unusedMinor === 0) return { ...room, savesMinor: 0, note: t`Fully used.` };
    const filled = assessBoth({ ...input, [key]: claim.limit });
    const savesMinor = above(lowerTax(both), lowerTax(filled));
    return { ...room, savesMinor, note: noteOn(allowance, savesMinor, both, filled) };
  });
  return [...deductions, gainsRoom(input, both)];
}
