import { t } from '../../../../shared/language.ts';
import { rupees } from '../../../../shared/money.ts';
import type { Changes, Inputs } from '../../../../shared/plan/inputs.ts';
import { sum } from '../../../../shared/sums.ts';
import type { FigureInText } from '../../reading/plan/figures.ts';
import { type FigureField, isPart, type Stated } from '../../reading/plan/household.ts';
import { has } from '../../reading/phrases.ts';
import * as words from '../../reading/vocabulary/plan.ts';
import { Unusable } from './reply.ts';

interface Field {
  part: 'household' | 'temperament' | 'assumptions';
  kind: 'monthly' | 'lump' | 'count' | 'percent';
  label: () => string;
}

export const FIELDS: Record<FigureField, Field> = {
  age: { part: 'household', kind: 'count', label: () => t`Age` },
  incomeMinor: { part: 'household', kind: 'monthly', label: () => t`Income` },
  essentialsMinor: { part: 'household', kind: 'monthly', label: () => t`Essentials` },
  lifestyleMinor: { part: 'household', kind: 'monthly', label: () => t`Lifestyle` },
  emergencyFundMinor: { part: 'household', kind: 'lump', label: () => t`Emergency fund` },
  savingsMinor: { part: 'household', kind: 'lump', label: () => t`Other savings` },
  investmentsMinor: { part: 'household', kind: 'lump', label: () => t`Investments` },
  retirementFundsMinor: { part: 'household', kind: 'lump', label: () => t`EPF, PPF and NPS` },
  lifeCoverMinor: { part: 'household', kind: 'lump', label: () => t`Life cover` },
  healthCoverMinor: { part: 'household', kind: 'lump', label: () => t`Health cover` },
  stability: { part: 'temperament', kind: 'count', label: () => t`Income stability` },
  dependants: { part: 'temperament', kind: 'count', label: () => t`Dependants` },
  retirementAge: { part: 'assumptions', kind: 'count', label: () => t`Retirement age` },
  inflationPercent: { part: 'assumptions', kind: 'percent', label: () => t`Inflation` },
  returnPercent: { part: 'assumptions', kind: 'percent', label: () => t`Assumed return` },
};

/** Under ₹100, "40" is far likelier to be short for 40k than to be meant. */
const LEAST_AMOUNT_MINOR = 100_00;

export function isFigureField(asked: string): asked is FigureField {
  return Object.hasOwn(FIELDS, asked);
}

export function valueOf(inputs: Inputs, field: FigureField): number | null {
  return (inputs[FIELDS[field].part] as Partial<Record<FigureField, number | null>>)[field] ?? null;
}

export function written(field: FigureField, value: number): string {
  const { kind } = FIELDS[field];
  if (kind === 'count') return String(value);
  if (kind === 'percent') return `${value}%`;
  return kind === 'monthly' ? t`${rupees(value)} a month` : rupees(value);
}

export function numberIn({ hundredths }: FigureInText): number {
  if (hundredths === undefined)
    throw new Unusable(t`I could not read that as one figure in rupees, such as 45,000 or 1.2L.`);
  return hundredths / 100;
}

export function amountIn(figure: FigureInText): number {
  const minor = Math.round(100 * numberIn(figure));
  if (figure.unit !== 'none') throw new Unusable(t`I need an amount in rupees there.`);
  if (minor > 0 && minor < LEAST_AMOUNT_MINOR)
    throw new Unusable(t`${rupees(minor)} seems too little. Give it in full, or with k or L.`);
  return minor;
}

export function monthlyIn(figure: FigureInText): number {
  return figure.per === 'year' ? 100 * Math.round(amountIn(figure) / 1200) : amountIn(figure);
}

/** The plan holds only totals, so it can follow a part by its change in rupees and in no other way. */
function totalAfterPart({ field, figure, move, was }: Stated, now: number): number {
  const { kind, label } = FIELDS[field];
  const size = kind === 'monthly' ? monthlyIn : amountIn;
  if (figure && was) return now + size(figure) - size({ ...was, per: figure.per });
  if (figure && move !== undefined && figure.unit !== 'percent') return now + move * size(figure);
  throw new Unusable(
    t`That is only a part of ${label()}, for which I have ${written(field, now)}. Tell me the new total or the change, as in “essentials are 45k” or “rent is up by 5k”.`,
  );
}

/** The field's value once this has been said of it. */
export function valueStated(stated: Stated, inputs: Inputs): number {
  const { field, figure, move, said } = stated;
  const { kind } = FIELDS[field];
  if (kind === 'lump' && figure?.per) throw new Unusable(t`I need the whole sum there, not what you pay in.`);
  const now = valueOf(inputs, field);
  if (now && isPart(stated)) return totalAfterPart(stated, now);
  if (!figure) return 0;
  const isMoney = kind === 'monthly' || kind === 'lump';
  const isPackage = has(said, words.BEFORE_TAX) || (figure.per === 'year' && !has(said, words.TAKE_HOME));
  if (field === 'incomeMinor' && isPackage)
    throw new Unusable(
      t`A yearly or before-tax figure is not what reaches your account. I need your monthly take-home pay.`,
    );
  const size = (): number => (!isMoney ? numberIn(figure) : kind === 'monthly' ? monthlyIn(figure) : amountIn(figure));
  if (move === undefined) return size();
  if (now === null) throw new Unusable(t`I have no earlier figure to change. Give me the new one.`);
  return (
    now + move * (isMoney && figure.unit === 'percent' ? 100 * Math.round((now * numberIn(figure)) / 1e4) : size())
  );
}

/** The changes that these statements come to, and how to say them back. Parts of one figure are added up. */
export function changesFrom(statements: Stated[], inputs: Inputs): { changes: Changes; noted: string } {
  const values = new Map<FigureField, number>();
  const onlyParts: FigureField[] = [];
  for (const [field, all] of Map.groupBy(statements, (stated) => stated.field)) {
    const [whole, rival] = all.filter((stated) => !isPart(stated));
    if (rival) throw new Unusable(t`That gives two figures for ${FIELDS[field].label()}. Give me one total.`);
    const now = valueOf(inputs, field) ?? 0;
    const moves = (whole ? [whole] : all).map((stated) => valueStated(stated, inputs) - now);
    values.set(field, now + sum(moves));
    if (!whole && now === 0) onlyParts.push(field);
  }
  const part = (name: Field['part']): Record<string, number> =>
    Object.fromEntries([...values].filter(([field]) => FIELDS[field].part === name));
  const noted = [...values].map(([field, value]) => t`${FIELDS[field].label()}: ${written(field, value)}.`);
  for (const field of onlyParts)
    noted.push(t`I took that as the whole of ${FIELDS[field].label()}. If there is more, tell me the total.`);
  return {
    changes: { household: part('household'), temperament: part('temperament'), assumptions: part('assumptions') },
    noted: noted.join(' '),
  };
}
