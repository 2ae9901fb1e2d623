// A figure's key has its kind and its value, so that ₹15, 15% and 15 months are three different figures.
import { monthName, rounded } from '../../../shared/plan/wording.ts';
import { capitalised } from '../../../shared/text.ts';
import { readScaledAmount } from '../../../shared/text/figures.ts';
import { SHORT_MONTHS } from '../../../shared/text/months.ts';
import type { fieldsOf } from './fields.ts';

const NUMBER = String.raw`\d+(?:,\d+)*(?:\.\d+)?`;
const UNIT = String.raw` ?(?:lakhs?|crores?|thousand|cr|[lk])\b`;
const FIGURE = new RegExp(
  [
    String.raw`(?<label>\b[RG][1-6]\b)`,
    String.raw`(?<date>\b(?:${SHORT_MONTHS.map(capitalised).join('|')})[a-z]* \d{4}\b)`,
    String.raw`(?<money>(?:₹|\b(?:Rs\.?|INR) ?)${NUMBER}(?:${UNIT})?|${NUMBER}(?:${UNIT}| rupees))`,
    String.raw`(?<percent>${NUMBER})(?: ?%| per ?cent)`,
    String.raw`(?<years>${NUMBER})[ -]years?(?: (?:and )?(?<andMonths>\d+) months?)?`,
    String.raw`(?<months>${NUMBER})[ -]months?`,
    String.raw`(?<count>${NUMBER}|\p{N})`,
  ].join('|'),
  'giu',
);

export function figuresIn(text: string): { written: string; key: string }[] {
  return [...text.matchAll(FIGURE)].flatMap(({ 0: written, groups = {} }) => {
    const { label, date, money, percent, years, andMonths = 0, months } = groups;
    if (label) return [];
    if (date) return { written, key: date };
    if (money) return { written, key: `money ${String(readScaledAmount(money) ?? money)}` };
    if (percent) return { written, key: `percent ${Number(percent)}` };
    if (years) return { written, key: `months ${12 * Number(years) + Number(andMonths)}` };
    return { written, key: months ? `months ${Number(months)}` : `count ${written}` };
  });
}

/** The kind of a field is in its name. Any that is not money may be quoted as a bare count, as points are. */
export function figuresOf({ numbers, months }: ReturnType<typeof fieldsOf>): string[] {
  const keys = months.filter((month) => Number(month.slice(5)) <= 12).map(monthName);
  for (const [field, value] of numbers) {
    if (field.endsWith('Minor')) keys.push(`money ${value}`, `money ${rounded(value)}`);
    else keys.push(`count ${value}`);
    if (field.endsWith('Percent')) keys.push(`percent ${value}`);
    else if (field === 'months' || field.endsWith('Months')) keys.push(`months ${value}`);
  }
  return keys;
}
