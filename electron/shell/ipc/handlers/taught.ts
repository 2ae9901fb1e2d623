import type { Handlers } from '../serve.ts';
import type { Vault } from '../../data/vault.ts';

export function taughtHandlers(vault: Vault): Handlers<'taught'> {
  return {
    'taught:list': ({ siteId }) => vault.banks.recipes.list(siteId),
    'taught:edit': ({ siteId, id, edit }) => vault.banks.recipes.edit(siteId, id, edit),
    'taught:forget': ({ siteId, id }) => vault.banks.recipes.forget(siteId, id),
    'taught:start': async ({ siteId, id, teach }) => {
      const { command, request } = vault.banks.recipes.start(siteId, id, teach);
      await vault.banks.open(siteId);
      vault.banks.assistant.shortcuts.start(command, request);
    },
  };
}
