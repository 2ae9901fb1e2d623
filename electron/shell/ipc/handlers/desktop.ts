import type { Handlers } from '../serve.ts';
import type { Locking } from '../../data/locking.ts';
import type { LoginItem } from '../../lifecycle/login-item.ts';

export function desktopHandlers(loginItem: LoginItem, locking: Locking): Handlers<'desktop'> {
  return {
    'desktop:login-item': () => loginItem.state,
    'desktop:start-at-login': ({ on }) => loginItem.set(on),
    'desktop:lock': () => locking.lock(),
    'desktop:hand-in': (unfinished) => locking.handIn(unfinished),
    'desktop:hand-back': () => locking.handBack(),
  };
}
