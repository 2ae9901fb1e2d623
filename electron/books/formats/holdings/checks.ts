// A file's own figures prove it. Each check that fails is a gap, which holds the import back.
import { t } from '../../../../shared/language.ts';
import { rupees } from '../../../../shared/money.ts';
import { MAX_FIGURE_MINOR, StatementError } from '../../../../shared/books/statements.ts';
import { at } from '../grid.ts';
import { paise, roundingIn, sameUnits, unitsText } from './figures.ts';

const MAX_PRICE = 1e10;
/** Some files round their sums to the rupee. */
const RUPEE = 1;

const inRupees = (amount: number): string => rupees(paise(amount));

export function refuseAbsurd(
  where: string,
  figures: { units?: number; price?: number },
  ...sums: (number | undefined)[]
): void {
  const { units = 0, price = 0 } = figures;
  const fits = [units, units * price, ...sums].every((sum = 0) => Math.abs(sum) * 100 < MAX_FIGURE_MINOR);
  if (!fits || Math.abs(price) > MAX_PRICE) throw new StatementError(at(where, t`a figure here is absurdly large.`));
}

export class Checks {
  readonly gaps: string[] = [];
  readonly warnings: string[] = [];
  /** How many of the file's figures agreed with the rest. */
  passed = 0;

  gap(where: string, sentence: string): void {
    this.gaps.push(at(where, sentence));
  }

  warn(where: string, sentence: string): void {
    this.warnings.push(at(where, sentence));
  }

  expect(holds: boolean, where: string, otherwise: () => string): void {
    if (holds) this.passed++;
    else this.gap(where, otherwise());
  }

  /** `slack` is how much less or more the sum may be, for charges that the file does not list. */
  product(where: string, name: string, units: number, price: number, sum: number, slack = { less: 0, more: 0 }): void {
    const [made, stated] = [Math.abs(units) * price, Math.abs(sum)];
    const within = roundingIn(units, price) + RUPEE;
    this.expect(
      stated >= made - within - slack.less && stated <= made + within + slack.more,
      where,
      () =>
        t`${unitsText(Math.abs(units))} units of ${name} at ₹${unitsText(price)} make ${inRupees(made)}, but the file says ${inRupees(stated)}.`,
    );
  }

  units(where: string, name: string, counted: number, stated: number): void {
    this.expect(
      sameUnits(counted, stated),
      where,
      () => t`the transactions of ${name} come to ${unitsText(counted)} units, but the file says ${unitsText(stated)}.`,
    );
  }

  /** `rounding` is how far the parts may be off between them. */
  total(where: string, added: number, stated: number, rounding: number): void {
    this.expect(
      Math.abs(added - stated) <= rounding + RUPEE,
      where,
      () => t`the holdings’ values add up to ${inRupees(added)}, but the file’s total is ${inRupees(stated)}.`,
    );
  }
}
