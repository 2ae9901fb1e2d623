// Returns and inflation are yearly rates that compound to exactly that in a year. Payments fall at the end of a month.

/** Far above any real sum, and low enough that many can be added exactly. */
const CEILING_MINOR = 2e14;

export function capped(minor: number): number {
  return Math.min(CEILING_MINOR, minor);
}

/** An estimate has no paise. */
export function toRupee(minor: number, round = Math.round): number {
  return capped(round(minor / 100) * 100) + 0;
}

export function factor(yearlyPercent: number, months: number): number {
  return (1 + yearlyPercent / 100) ** (months / 12);
}

/** The level monthly payment that takes `startMinor` to `targetMinor`. */
export function monthlyNeeded(targetMinor: number, startMinor: number, yearlyPercent: number, months: number): number {
  const whole = factor(yearlyPercent, months);
  const annuity = yearlyPercent === 0 ? months : (whole - 1) / (factor(yearlyPercent, 1) - 1);
  return Math.max(0, (targetMinor - startMinor * whole) / annuity);
}

/** What `startMinor` comes to, with one payment a month. */
export function accumulate(startMinor: number, payments: number[], yearlyPercent: number): number {
  const monthly = factor(yearlyPercent, 1);
  return payments.reduce((value, payment) => value * monthly + payment, startMinor);
}

/** What ₹1 a month comes to, if it is raised by inflation at the start of each year after the first. */
export function risingRupee(months: number, returnPercent: number, inflationPercent: number): number {
  const payments = Array.from({ length: months }, (_, month) => factor(inflationPercent, month - (month % 12)));
  return accumulate(0, payments, returnPercent);
}
