import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { Parts, Summary } from '../../../shared/plan/parts.ts';
import { planNotice } from '../../../shared/plan/rules.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { phrase } from '../../../shared/text.ts';

type Whole = Omit<Parts, 'summary'>;

function month({ budget, ruling }: Whole): string {
  if (budget.poolMinor === 0) return ruling.call;
  const { bufferMinor, debtMinor, investMinor } = ruling.allocation;
  const uses = [
    bufferMinor > 0 && t`${rupees(bufferMinor)} builds your buffer`,
    debtMinor > 0 && t`${rupees(debtMinor)} goes to debt`,
    investMinor > 0 && t`${rupees(investMinor)} is saved or invested`,
  ].filter((use) => use !== false);
  return t`You have ${rupees(budget.poolMinor)} a month to work with. For now, ${listed(uses)}.`;
}

/** The plan in one paragraph. The summariser alone sees everything. */
export function summarise(whole: Whole): Summary {
  const { today, outlook, projections, advice } = whole;
  const cleared = today.moves.filter(({ debt }) =>
    outlook.cleared.some((each) => each.debt === debt && each.months === 0),
  );
  const retired = projections.retirement.months === 0;
  const narrative = phrase(
    cleared.length > 0 && t`Your savings can clear ${listed(cleared.map(({ name }) => name))} today.`,
    outlook.bufferMonths === 0 &&
      today.moves.some(({ to }) => to === 'buffer') &&
      t`Your emergency fund can be full today, from savings.`,
    retired ? projections.retirement.text : month(whole),
    (outlook.bufferMonths !== 0 || whole.debt.debts.length > 0) && outlook.text,
    ...advice.shortfalls.slice(0, 3).map(({ title }) => t`${title}.`),
    advice.shortfalls.length === 0 &&
      !retired &&
      t`On these assumptions, retirement and each goal with a target are within reach.`,
  );
  return { narrative, notice: planNotice() };
}
