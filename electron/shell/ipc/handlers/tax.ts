import type { Mode } from '../../../../shared/banks/sites.ts';
import type { TaxYear } from '../../../../shared/plan/tax.ts';
import { YOU, type Proposed } from '../../../../shared/plan/tax-sheets.ts';
import { proposedBy } from '../../../books/deductions/proposals.ts';
import { Taxpayers } from '../../../planning/tax/taxpayers.ts';
import type { Handlers } from '../serve.ts';
import type { Services } from '../../data/services.ts';

export function taxHandlers({ store, books, planner }: Pick<Services, 'store' | 'books' | 'planner'>): Handlers<'tax'> {
  const taxpayers = (mode: Mode): Taxpayers => new Taxpayers({ store, planner }, mode);

  function proposed(mode: Mode, fy: TaxYear): Promise<Proposed> {
    const plan = planner.current?.state;
    const names = taxpayers(mode)
      .all(fy)
      .flatMap(({ name }) => (name === YOU ? [] : name));
    return proposedBy({ store, books }, mode, fy, {
      names,
      plan: plan && { asOf: plan.asOf, debts: plan.inputs.household.debts },
    });
  }

  return {
    'tax:view': async ({ mode, fy }) => {
      const found = await proposed(mode, fy);
      return taxpayers(mode).view(fy, found);
    },
    'tax:save': ({ mode, name, fy, figures }) => taxpayers(mode).save(name, fy, figures),
    'tax:confirm': async ({ mode, name, fy, ...share }) => {
      const { proposals } = await proposed(mode, fy);
      taxpayers(mode).confirm(name, fy, share, proposals);
    },
    'tax:add': ({ mode, name, fy }) => taxpayers(mode).add(name, fy),
    'tax:rename': ({ mode, name, to }) => taxpayers(mode).rename(name, to),
    'tax:clear': ({ mode, name, fy }) => taxpayers(mode).clear(name, fy),
  };
}
