import type * as Forms from '../../../assistant/schedules/form.ts';
import type { Handlers } from '../serve.ts';
import type { Vault } from '../../data/vault.ts';

/** The language rules are behind it, and the window does not wait for them to be read. */
const forms = (): Promise<typeof Forms> => import('../../../assistant/schedules/form.ts');

export function scheduleHandlers(vault: Vault): Handlers<'schedules'> {
  return {
    'schedules:list': async ({ mode }) => (await forms()).rowsOf(vault.schedules, mode),
    'schedules:add': async ({ siteId, form }) => {
      const { newTermsFrom } = await forms();
      const site = vault.banks.sites.get(siteId);
      const { split, ...terms } = newTermsFrom(form, vault.schedules.recipesAt(site));
      await (split ? vault.schedules.addInParts(site, terms, split) : vault.schedules.add(site, terms));
    },
    'schedules:change': async ({ scheduleId, form }) => {
      const { termsFrom } = await forms();
      const { schedules } = vault;
      const old = schedules.get(scheduleId);
      await schedules.change(scheduleId, termsFrom(form, old, schedules.recipesAt(schedules.siteOf(old))));
    },
    'schedules:act': async ({ scheduleId, action }) => {
      if (action === 'prepare') await vault.scheduler.prepare(scheduleId);
      else if (action === 'skip') vault.schedules.skip(scheduleId);
      else vault.schedules.act(scheduleId, action);
    },
  };
}
