import type { TaxInput } from '../../../shared/plan/tax.ts';
import { above, share, type PerMille } from './paise.ts';
import type { YearRules } from './rules.ts';

const OTHER_NAMES = new Map([
  ['bombay', 'mumbai'],
  ['मुंबई', 'mumbai'],
  ['new delhi', 'delhi'],
  ['दिल्ली', 'delhi'],
  ['नई दिल्ली', 'delhi'],
  ['calcutta', 'kolkata'],
  ['कोलकाता', 'kolkata'],
  ['madras', 'chennai'],
  ['चेन्नई', 'chennai'],
  ['bangalore', 'bengaluru'],
  ['बेंगलुरु', 'bengaluru'],
  ['हैदराबाद', 'hyderabad'],
  ['poona', 'pune'],
  ['पुणे', 'pune'],
  ['amdavad', 'ahmedabad'],
  ['अहमदाबाद', 'ahmedabad'],
]);

/** Any part of "Andheri, Mumbai 400053" may name the city, but only in full: Navi Mumbai is not Mumbai. */
function isListed(place: string, cities: readonly string[]): boolean {
  return place.split(',').some((part) => {
    const name = part
      .toLowerCase()
      .replace(/[^\p{L}\p{M}]+/gu, ' ')
      .trim();
    return cities.includes(OTHER_NAMES.get(name) ?? name);
  });
}

export interface Hra {
  exempt: number;
  received: number;
  rentOverShare: number;
  shareOfPay: number;
  cityRate: PerMille;
}

export function hraOf(input: TaxInput, { hra }: YearRules): Hra {
  const { hraReceivedMinor: received = 0, rentPaidMinor: rent = 0, basicPlusDaMinor: pay = 0, city } = input;
  const cityRate = received > 0 && city && isListed(city, hra.cities) ? hra.inCities : hra.elsewhere;
  const rentOverShare = above(rent, share(pay, hra.rentOver));
  const shareOfPay = share(pay, cityRate);
  const exempt = Math.min(received, rentOverShare, shareOfPay, input.grossSalaryMinor ?? 0);
  return { exempt, received, rentOverShare, shareOfPay, cityRate };
}
