// How a plan writes its figures. The guardrails read them back in the same forms.

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "18 months", "5 years", "2 years 3 months". */
export function duration(months: number): string {
  if (months < 24) return counted(months, 'month');
  const years = counted(Math.floor(months / 12), 'year');
  return months % 12 === 0 ? years : `${years} ${counted(months % 12, 'month')}`;
}

const MONTH = new Intl.DateTimeFormat('en-IN', { month: 'long', year: 'numeric', timeZone: 'UTC' });

/** "2027-06" as "June 2027". */
export function monthName(month: string): string {
  return MONTH.format(new Date(month));
}

const LIST = new Intl.ListFormat('en-IN');

export function listed(items: string[]): string {
  return LIST.format(items);
}
