import { join } from 'node:path';
import { withLock } from '../lock.ts';
import { cacheFolder } from '../paths.ts';
import { isOnPath, isRoot, run } from '../programs.ts';
import { report, SetupError } from '../progress.ts';

/** Something that a Linux system has to provide. */
export interface Requirement {
  name: string;
  /** Debian and Ubuntu packages that provide it. `a | b` is a choice, for a package that was renamed. */
  packages: readonly string[];
  isMet: () => boolean | Promise<boolean>;
}

export function programRequirement(program: string, ...packages: string[]): Requirement {
  return { name: program, packages, isMet: () => isOnPath(program) };
}

/** Installs what is missing when run as root; otherwise fails with the one line to run. */
export async function ensureSystemPackages(requirements: readonly Requirement[]): Promise<void> {
  if (process.platform !== 'linux') return;
  const missing = await unmet([...new Set(requirements)]);
  if (missing.length === 0) return;
  if (!isOnPath('apt-get')) {
    throw new SetupError(
      `This system lacks ${names(missing)}. Install your distribution's equivalents of these Debian packages:\n\n` +
        `  ${packagesFor(missing).join(', ')}\n`,
    );
  }
  if (!isRoot()) {
    throw new SetupError(
      `This system lacks ${names(missing)}. Run this, then try again:\n\n` +
        `  sudo apt-get update && sudo apt-get satisfy -y '${packagesFor(missing).join(', ')}'\n`,
    );
  }
  await withLock(
    join(cacheFolder(), 'system-packages'),
    () => install(missing),
    () => {
      report('Waiting for another process that is installing system packages…');
    },
  );
}

async function install(requirements: readonly Requirement[]): Promise<void> {
  const missing = await unmet(requirements);
  if (missing.length === 0) return;
  const env = { DEBIAN_FRONTEND: 'noninteractive' };
  const packages = packagesFor(missing).join(', ');

  report(`This system lacks ${names(missing)}. Updating the package lists…`);
  // One unreachable third-party source fails the update, yet the lists that matter may be fine. The install decides.
  await run('apt-get', ['update'], { env }).catch(() => {
    report('Some package lists could not be updated.');
  });
  report(`Installing ${packages}…`);
  await run('apt-get', ['satisfy', '-y', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=300', packages], {
    env,
  });

  const left = await unmet(missing);
  if (left.length > 0) throw new SetupError(`Installed ${packages}, but this system still lacks ${names(left)}.`);
}

async function unmet(requirements: readonly Requirement[]): Promise<Requirement[]> {
  const met = await Promise.all(requirements.map(async (requirement) => requirement.isMet()));
  return requirements.filter((_, index) => !met[index]);
}

function names(requirements: readonly Requirement[]): string {
  return new Intl.ListFormat('en-IN').format(requirements.map(({ name }) => name));
}

function packagesFor(requirements: readonly Requirement[]): string[] {
  return [...new Set(requirements.flatMap(({ packages }) => packages))];
}
