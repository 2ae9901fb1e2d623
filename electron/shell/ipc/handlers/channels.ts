import type { Handlers } from '../serve.ts';
import type { Vault } from '../../data/vault.ts';

export function channelHandlers(vault: Vault): Handlers<'channels'> {
  return {
    'channels:configure': ({ via, ...change }) => vault.channels.configure(via, change),
    'channels:renew-token': () => vault.channels.renewToken(),
    'channels:save-account': (account) => vault.channels.saveAccount(account),
    'channels:forget-account': () => vault.channels.forgetAccount(),
    'channels:pair': () => vault.channels.pair(),
    'channels:unpair': () => vault.channels.unpair(),
  };
}
