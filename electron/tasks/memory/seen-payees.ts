// The payees and billers that a bank's forms have offered. They only ever lead to a warning or an offer.
import { z } from 'zod';
import type { RequestType } from '../../../shared/tasks/requests.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { beforeBalance } from '../../../shared/text/names.ts';
import type { Store } from '../../store/store.ts';

const NOTE = 'payees-seen';
const MAX_KEPT = 500;

const seenSchema = z.record(z.string(), z.array(z.string()));

function allSeen(store: Store, site: Site): z.infer<typeof seenSchema> {
  return seenSchema.safeParse(store.siteNotes.get(site.id, NOTE)).data ?? {};
}

export function seenPayees(store: Store, site: Site, type: RequestType): string[] {
  return allSeen(store, site)[type] ?? [];
}

/** Adds to those seen before, since a form may show only some. */
export function notePayees(store: Store, site: Site, type: RequestType, labels: string[]): void {
  const before = seenPayees(store, site, type);
  const names = [...new Set([...before, ...labels.map(beforeBalance)])];
  if (names.length === before.length) return;
  const value = { ...allSeen(store, site), [type]: names.slice(-MAX_KEPT) };
  store.siteNotes.set({ mode: site.mode, siteId: site.id, key: NOTE, value });
}
