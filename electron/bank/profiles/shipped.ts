import type { PageState } from '../page/page-state.ts';
import { practiceBank } from './practice-bank.ts';
import type { ShippedProfile } from './site-profile.ts';

const SHIPPED = [practiceBank];

export function shippedProfile(page: PageState): ShippedProfile | undefined {
  const url = URL.parse(page.url);
  return url ? SHIPPED.find((profile) => profile.recognises(url, page.application)) : undefined;
}

/** In the form that the wire lock compares. */
export function knownReads(page: PageState): Set<string> {
  const reads = shippedProfile(page)?.reads ?? [];
  return new Set(reads.map(({ method, path }) => `${method} ${new URL(path, page.url).href}`));
}
