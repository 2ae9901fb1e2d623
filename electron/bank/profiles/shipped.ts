import type { ShippedTrust } from '../../payment/state.ts';
import type { PageState } from '../page/page-state.ts';
import { practiceBank } from './practice-bank.ts';
import type { ShippedProfile } from './site-profile.ts';

const SHIPPED = [practiceBank];

export function shippedProfile(page: PageState): ShippedProfile | undefined {
  const url = URL.parse(page.url);
  return url ? SHIPPED.find((profile) => profile.recognises(url, page.application)) : undefined;
}

/** What the kernel may take on trust of this page. */
export function shippedTrust(page: PageState): ShippedTrust | undefined {
  const profile = shippedProfile(page);
  return (
    profile && {
      reads: profile.reads.map(({ method, path }) => `${method} ${new URL(path, page.url).href}`),
      reviewSubmit: profile.reviewSubmit,
      showsReceipt: profile.isReceipt(page),
    }
  );
}
