/** Gold is counted in whole units, as money is in paise. */
export const UNITS_PER_GRAM = 10_000;

const DECIMAL = /^(\d+|\d{1,3}(?:,\d{2,3})*,\d{3})(?:\.(\d+))?$/;
const indianGrouping = new Intl.NumberFormat('en-IN');

function parseFixed(text: string, places: number): number | undefined {
  const [, whole, fraction = ''] = DECIMAL.exec(text.trim()) ?? [];
  if (whole === undefined || fraction.length > places) return undefined;
  const scaled = Number(whole.replaceAll(',', '') + fraction.padEnd(places, '0'));
  return Number.isSafeInteger(scaled) && scaled > 0 ? scaled : undefined;
}

function formatFixed(scaled: number, places: number, formatWhole: (whole: number) => string): string {
  const digits = String(Math.abs(scaled)).padStart(places + 1, '0');
  return `${scaled < 0 ? '-' : ''}${formatWhole(Number(digits.slice(0, -places)))}.${digits.slice(-places)}`;
}

/** Paise, or undefined unless the text is a positive amount of rupees. */
export function parseRupees(text: string): number | undefined {
  return parseFixed(text, 2);
}

/** Gold units, or undefined unless the text is a positive weight in grams. */
export function parseGrams(text: string): number | undefined {
  return parseFixed(text, 4);
}

/** 123456.00, for requests and files. */
export function decimalRupees(minor: number): string {
  return formatFixed(minor, 2, String);
}

/** 1,23,456.00, for people. */
export function groupedRupees(minor: number): string {
  return formatFixed(minor, 2, (whole) => indianGrouping.format(whole));
}

export function rupees(minor: number): string {
  return `₹${groupedRupees(minor)}`;
}

export function grams(units: number): string {
  return formatFixed(units, 4, String);
}
