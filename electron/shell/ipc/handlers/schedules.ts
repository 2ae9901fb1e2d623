import { newTermsFrom, rowsOf, termsFrom } from '../../../assistant/schedules/form.ts';
import type { Handlers } from '../serve.ts';
import type { Services } from '../../data/services.ts';

export function scheduleHandlers({ scheduler, banks }: Pick<Services, 'scheduler' | 'banks'>): Handlers<'schedules'> {
  const { schedules } = scheduler;
  return {
    'schedules:list': ({ mode }) => rowsOf(schedules, mode),
    'schedules:add': async ({ siteId, form }) => {
      const site = banks.sites.get(siteId);
      const { split, ...terms } = newTermsFrom(form, schedules.recipesAt(site));
      await (split ? schedules.addInParts(site, terms, split) : schedules.add(site, terms));
    },
    'schedules:change': async ({ scheduleId, form }) => {
      const old = schedules.get(scheduleId);
      await schedules.change(scheduleId, termsFrom(form, old, schedules.recipesAt(schedules.siteOf(old))));
    },
    'schedules:act': async ({ scheduleId, action }) => {
      if (action === 'prepare') await scheduler.prepare(scheduleId);
      else if (action === 'skip') schedules.skip(scheduleId);
      else schedules.act(scheduleId, action);
    },
  };
}
