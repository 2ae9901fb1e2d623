import { isRegulatedBank, KNOWN_BANKS, knownBankAt } from '../../../shared/banks/known-banks.ts';
import { t } from '../../../shared/language.ts';

const LOOK_ALIKES = Object.entries({ rn: 'm', vv: 'w', '0': 'o', '1': 'i', l: 'i', '5': 's', '3': 'e' });

/** Equal for two names that a hurried eye would take for each other. */
function outline(name: string): string {
  return LOOK_ALIKES.reduce((text, [fake, real]) => text.replaceAll(fake, real), name);
}

/** What is suspicious about this address in particular. An empty list does not make it safe. */
export function addressWarnings(origin: string): string[] {
  const hostname = URL.parse(origin)?.hostname ?? '';
  if (isRegulatedBank(hostname) || knownBankAt(hostname)) return [];
  const labels = hostname.split('.');
  if (labels.some((label) => label.startsWith('xn--'))) {
    return [t`This address has letters from outside a–z (shown as “xn--”), a common disguise.`];
  }
  const parts = labels.flatMap((label) => [label, ...label.split('-')]).map(outline);
  const imitated = KNOWN_BANKS.find(({ domains }) =>
    domains.some((domain) => {
      const [name = ''] = domain.split('.');
      return name.length > 2 && parts.includes(outline(name));
    }),
  );
  const disguised = labels.find((label) => /[a-z][01]+[a-z]/.test(label));
  return [
    ...(imitated ? [t`This resembles ${imitated.name}’s address, but is not one that FinPilot knows for it.`] : []),
    ...(disguised ? [t`“${disguised}” has a digit among its letters, where 0 can pass for “o” and 1 for “l”.`] : []),
  ];
}
