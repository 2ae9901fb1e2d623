// How the stored sheets and a plan's earners are kept as one. The sheet is the truth, and `earner.tax` is its copy.
import { isDeepStrictEqual } from 'node:util';
import { BLANK_EARNER, type Earner } from '../../../shared/plan/inputs.ts';
import { isDesigned, type FinancialState } from '../../../shared/plan/state.ts';
import { taxYearOn, type TaxFigures, type TaxYear } from '../../../shared/plan/tax.ts';
import { isSameName, nameAmong, payerNames, YOU, type TaxSheet } from '../../../shared/plan/tax-sheets.ts';
import type { Store } from '../../store/store.ts';

function isBlank({ confirmed = [], ...figures }: TaxFigures): boolean {
  return confirmed.length === 0 && Object.keys(figures).every((key) => key === 'fy');
}

/** The name that each of the plan's earners has on the sheets. Someone who is alone may have been saved as "You". */
export function namesOnSheets({ inputs: { household }, sample }: FinancialState, sheets: TaxSheet[]): string[] {
  const names = payerNames(household);
  const saved = [...new Set(sheets.map(({ name }) => name))];
  return names.map(
    (name) =>
      saved.find((each) => isSameName(each, name)) ??
      saved.find((each) => nameAmong(each, names) === name) ??
      (names.length === 1 && !sample && saved.includes(YOU) ? YOU : name),
  );
}

export function sheetOf(sheets: TaxSheet[], name: string, fy: TaxYear | undefined): TaxSheet | undefined {
  return sheets.find((sheet) => isSameName(sheet.name, name) && sheet.figures.fy === fy);
}

/** Without the figures that were cleared. */
export function tidy(figures: TaxFigures): TaxFigures {
  return Object.fromEntries(Object.entries<unknown>(figures).filter(([, value]) => value !== undefined)) as TaxFigures;
}

/** A plan's 80C has the EPF in it, its age may be stale, and what it confirmed may since have gone to someone else. */
function asSheet({ paid80cMinor, ...figures }: TaxFigures): TaxFigures {
  const whole = paid80cMinor === undefined ? {} : { ownEpfMinor: 0, other80cMinor: paid80cMinor };
  return tidy({ ...figures, ...whole, age: undefined, confirmed: undefined });
}

/**
 * Stores the figures that only the plan has, as one of an earlier release does. `before` is the plan as it was: an
 * earner who has been renamed since takes their sheets along.
 */
export function keepTaxOf(store: Store, state: FinancialState, before?: FinancialState): void {
  const { mode, inputs } = state;
  const sheets = store.taxSheets.all(mode);
  const names = namesOnSheets(state, sheets);
  const earlier = before ? namesOnSheets(before, sheets) : [];
  for (const [at, { tax }] of inputs.household.earners.entries()) {
    const name = names[at] ?? '';
    if (!tax || sheetOf(sheets, name, tax.fy)) continue;
    const former = earlier.find(
      (each, place) => !names.includes(each) && isDeepStrictEqual(before?.inputs.household.earners[place]?.tax, tax),
    );
    if (former === undefined) store.taxSheets.add(mode, { name, figures: asSheet(tax) });
    for (const sheet of sheets)
      if (sheet.name === former && !sheetOf(sheets, name, sheet.figures.fy))
        store.taxSheets.save(mode, { ...sheet, name });
  }
}

/**
 * The plan's earners with this year's sheets, or undefined if it has them already. Until someone has a sheet for this
 * year, they keep to the year that the plan had.
 */
export function earnersWithTax(store: Store, state: FinancialState, today: string): Earner[] | undefined {
  const { earners } = state.inputs.household;
  const sheets = store.taxSheets.all(state.mode);
  const names = namesOnSheets(state, sheets);
  const figuresOf = (at: number): TaxFigures | null =>
    [taxYearOn(today), earners[at]?.tax?.fy]
      .map((fy) => sheetOf(sheets, names[at] ?? '', fy)?.figures)
      .find((figures) => figures && !isBlank(figures)) ?? null;
  if (earners.length === 0) {
    // Listed no sooner than it is needed, since the household may still come to list its own earners.
    const tax = isDesigned(state) ? figuresOf(0) : null;
    return tax ? [{ ...BLANK_EARNER, name: state.inputs.household.name || YOU, tax }] : undefined;
  }
  const taxed = earners.map((earner, at) => ({ ...earner, tax: figuresOf(at) }));
  return isDeepStrictEqual(taxed, earners) ? undefined : taxed;
}
