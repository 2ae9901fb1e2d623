import { ruleDraftSchema, type Conditions, type RuleDraft } from '../../../shared/books/learning.ts';
import { t } from '../../../shared/language.ts';
import { plainDecimal } from '../../../shared/money.ts';
import { readAmount } from '../../../shared/text/figures.ts';

/** A rule's conditions as they are typed. */
export interface RuleForm {
  direction: 'in' | 'out' | 'both';
  least: string;
  most: string;
  words: string;
  unsureOnly: boolean;
}

export type RuleProblems = Partial<Record<'least' | 'most' | 'words', string>>;

const FIELDS: Record<string, keyof RuleProblems> = { leastMinor: 'least', words: 'words' };

export function formOf({ direction, leastMinor, mostMinor, words = '', unsureOnly = false }: Conditions): RuleForm {
  const typed = (size?: number): string => (size === undefined ? '' : plainDecimal(size, 2).replace(/\.00$/, ''));
  return { direction: direction ?? 'both', least: typed(leastMinor), most: typed(mostMinor), words, unsureOnly };
}

export function readForm(
  form: RuleForm,
  { merchant, category }: Pick<RuleDraft, 'merchant' | 'category'>,
): { rule?: RuleDraft; problems: RuleProblems } {
  const problems: RuleProblems = {};
  function size(field: 'least' | 'most'): number | undefined {
    const text = form[field].trim();
    const value = text === '' ? undefined : readAmount(text);
    if (text !== '' && value === undefined) problems[field] = t`Type an amount, such as 2,500.`;
    return value;
  }
  const { data, error } = ruleDraftSchema.safeParse({
    merchant,
    category,
    direction: form.direction === 'both' ? undefined : form.direction,
    leastMinor: size('least'),
    mostMinor: size('most'),
    words: form.words.trim() || undefined,
    unsureOnly: form.unsureOnly || undefined,
  });
  for (const { path, message } of error?.issues ?? []) problems[FIELDS[String(path[0])] ?? 'most'] ??= message;
  return Object.keys(problems).length > 0 ? { problems } : { rule: data, problems };
}
