import { getDomain } from 'tldts';
import { isRegulatedBank, knownBankAt } from './known-banks.ts';
import type { Site } from './sites.ts';

/**
 * The part of a host's name that one owner registered: "hdfc.bank.in" for now.hdfc.bank.in. Each customer of a hosting
 * service is an owner too. Undefined for an IP address, and for a name such as bank.in that nobody owns.
 */
export function registeredDomain(hostname: string): string | undefined {
  return getDomain(hostname, { allowPrivateDomains: true }) ?? undefined;
}

/** Whether the bank view may go to the origin without asking. */
export function belongsToSite({ url, mode, allowedOrigins }: Site, origin: string): boolean {
  const own = new URL(url);
  if (origin === own.origin || allowedOrigins.includes(origin)) return true;
  const other = URL.parse(origin);
  const domain = other?.protocol === 'https:' ? registeredDomain(other.hostname) : undefined;
  if (mode !== 'real' || domain === undefined) return false;
  // A bank's other old domains may have changed hands. Its name under bank.in cannot have gone to a stranger.
  const movedTo = knownBankAt(own.hostname)?.domains.filter(isRegulatedBank) ?? [];
  return domain === registeredDomain(own.hostname) || movedTo.includes(domain);
}
