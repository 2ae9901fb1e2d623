import type { Handlers } from '../serve.ts';
import type { Services } from '../../data/services.ts';

export function taughtHandlers({ banks }: Pick<Services, 'banks'>): Handlers<'taught'> {
  return {
    'taught:list': ({ siteId }) => banks.recipes.list(siteId),
    'taught:edit': ({ siteId, id, edit }) => banks.recipes.edit(siteId, id, edit),
    'taught:forget': ({ siteId, id }) => banks.recipes.forget(siteId, id),
    'taught:start': async ({ siteId, id, teach }) => {
      const { command, request } = banks.recipes.start(siteId, id, teach);
      await banks.open(siteId);
      banks.assistant.shortcuts.start(command, request);
    },
  };
}
