import type { Handlers } from '../serve.ts';
import type { Services } from '../../data/services.ts';

export function channelHandlers({ channels }: Pick<Services, 'channels'>): Handlers<'channels'> {
  return {
    'channels:configure': ({ via, ...change }) => channels.configure(via, change),
    'channels:renew-token': () => channels.renewToken(),
    'channels:save-account': (account) => channels.saveAccount(account),
    'channels:forget-account': () => channels.forgetAccount(),
    'channels:pair': () => channels.pair(),
    'channels:unpair': () => channels.unpair(),
  };
}
