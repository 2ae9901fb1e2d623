import { HoldingsImports } from '../../../books/worth/holdings-imports.ts';
import { Worth } from '../../../books/worth/net-worth.ts';
import { WorthEdits } from '../../../books/worth/worth-edits.ts';
import type { Handlers } from '../serve.ts';
import type { Services } from '../../data/services.ts';

export function worthHandlers({ store, books }: Pick<Services, 'store' | 'books'>): Handlers<'worth'> {
  const worth = (): Worth => new Worth(store, books);
  const edits = (): WorthEdits => new WorthEdits(store, books);
  const imports = (): HoldingsImports => new HoldingsImports(store, books);
  return {
    'worth:screen': ({ mode, owner }) => worth().screen(mode, owner),
    'worth:detail': ({ mode, key }) => worth().detail(mode, key),
    'worth:save': ({ mode, asset, id }) => edits().save(mode, asset, id),
    'worth:remove': ({ mode, id }) => edits().remove(mode, id),
    'worth:set-value': ({ mode, key, value, replaces }) => edits().setValue(mode, key, value, replaces),
    'worth:forget-value': ({ mode, key, date }) => edits().forgetValue(mode, key, date),
    'worth:change': ({ mode, key, changes }) => edits().change(mode, key, changes),
    'worth:settle-duplicate': ({ mode, key, sameAs }) => edits().settleDuplicate(mode, key, sameAs),
    'worth:imports': ({ mode }) => imports().all(mode),
    'worth:undo-import': ({ mode, id }) => imports().undo(mode, id),
  };
}
