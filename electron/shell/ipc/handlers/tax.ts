import type { Mode } from '../../../../shared/banks/sites.ts';
import type { TaxYear } from '../../../../shared/plan/tax.ts';
import { YOU, type Proposed } from '../../../../shared/plan/tax-sheets.ts';
import { proposedBy } from '../../../books/deductions/proposals.ts';
import { Taxpayers } from '../../../planning/tax/taxpayers.ts';
import type { Handlers } from '../serve.ts';
import type { Vault } from '../../data/vault.ts';

export function taxHandlers(vault: Vault): Handlers<'tax'> {
  function proposed(mode: Mode, fy: TaxYear): Promise<Proposed> {
    const plan = vault.planner.current?.state;
    const names = new Taxpayers(vault, mode).all(fy).flatMap(({ name }) => (name === YOU ? [] : name));
    return proposedBy(vault, mode, fy, {
      names,
      plan: plan && { asOf: plan.asOf, debts: plan.inputs.household.debts },
    });
  }

  return {
    'tax:view': async ({ mode, fy }) => {
      const found = await proposed(mode, fy);
      return new Taxpayers(vault, mode).view(fy, found);
    },
    'tax:save': ({ mode, name, fy, figures }) => new Taxpayers(vault, mode).save(name, fy, figures),
    'tax:confirm': async ({ mode, name, fy, ...share }) => {
      const { proposals } = await proposed(mode, fy);
      new Taxpayers(vault, mode).confirm(name, fy, share, proposals);
    },
    'tax:add': ({ mode, name, fy }) => new Taxpayers(vault, mode).add(name, fy),
    'tax:rename': ({ mode, name, to }) => new Taxpayers(vault, mode).rename(name, to),
    'tax:clear': ({ mode, name, fy }) => new Taxpayers(vault, mode).clear(name, fy),
  };
}
