// What the user's own words have turned out to mean at one bank. It is forgotten with all else that was learned there.
import { z } from 'zod';
import { t } from '../../../shared/language.ts';
import { requestSchema } from '../../../shared/tasks/requests.ts';
import type { LearnedItem, Site } from '../../../shared/banks/sites.ts';
import { phrase } from '../../../shared/text.ts';
import type { Store } from '../../store/store.ts';

const NOTE = 'users-words';
/** Of each kind. The oldest goes first. */
export const MAX_REMEMBERED = 200;

const partySchema = requestSchema.pick({ type: true, payee: true, connection: true });
export type NamedPayee = z.infer<typeof partySchema>;

const wordsSchema = z.object({
  /** What the user picked when asked what a clause meant. */
  readings: z.array(z.object({ words: z.string(), meaning: z.string() })),
  /** Who was paid as "the maid". */
  nicknames: z.array(z.object({ words: z.string(), party: partySchema })),
});
type Words = z.infer<typeof wordsSchema>;

export function usersWords(store: Store, site: Site): Words {
  return wordsSchema.safeParse(store.siteNotes.get(site.id, NOTE)).data ?? { readings: [], nicknames: [] };
}

export function rememberWords<Kind extends keyof Words>(
  store: Store,
  site: Site,
  kind: Kind,
  entry: Words[Kind][number],
): void {
  const all = usersWords(store, site);
  const kept: { words: string }[] = all[kind];
  const list = [...kept.filter(({ words }) => words !== entry.words), entry].slice(-MAX_REMEMBERED);
  store.siteNotes.set({ mode: site.mode, siteId: site.id, key: NOTE, value: { ...all, [kind]: list } });
}

export function wordLessons(store: Store, site: Site): LearnedItem[] {
  const { readings, nicknames } = usersWords(store, site);
  return [
    ...nicknames.map(({ words, party }) => ({
      subject: `“${words}”`,
      detail: t`Is paid to ${phrase(party.payee, party.connection)}`,
    })),
    ...readings.map(({ words, meaning }) => ({
      subject: `“${words}”`,
      detail: t`Means “${meaning.replaceAll('-', ' ')}”, as you chose`,
    })),
  ];
}

export function forgetWords(store: Store, site: Site): void {
  store.siteNotes.set({ mode: site.mode, siteId: site.id, key: NOTE, value: undefined });
}
