import { ensureKeytar, keytarRequirement } from '../machine/keytar.ts';
import { run } from '../programs.ts';
import { ensureSystemPackages, programRequirement, type Requirement } from '../machine/system-packages.ts';

export const keychainRequirements: readonly Requirement[] = [
  programRequirement('gnome-keyring-daemon', 'gnome-keyring'),
  programRequirement('dbus-daemon', 'dbus'),
  programRequirement('dbus-send', 'dbus'),
  programRequirement('dunst', 'dunst'),
  {
    // Electron loads it only when it first shows a notification, so ldd does not list it.
    name: 'libnotify',
    packages: ['libnotify4'],
    isMet: async () => (await run('/sbin/ldconfig', ['--print-cache'])).includes('libnotify.so'),
  },
  keytarRequirement,
];

/** Makes sure of what the tests of the keychain and of notifications run against. */
export async function ensureKeychainTools(): Promise<void> {
  await ensureSystemPackages(keychainRequirements);
  await ensureKeytar();
}
