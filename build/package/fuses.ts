import { FuseState, FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { SetupError } from '../progress.ts';

/** Switches that are written into the executable, where no flag or variable can undo them. */
export const FUSES = {
  runAsNode: false,
  enableNodeOptionsEnvironmentVariable: false,
  enableNodeCliInspectArguments: false,
  onlyLoadAppFromAsar: true,
  // Electron checks it on macOS and Windows only.
  enableEmbeddedAsarIntegrityValidation: true,
  enableCookieEncryption: true,
  grantFileProtocolExtraPrivileges: false,
};

const PLACES: Record<keyof typeof FUSES, FuseV1Options> = {
  runAsNode: FuseV1Options.RunAsNode,
  enableNodeOptionsEnvironmentVariable: FuseV1Options.EnableNodeOptionsEnvironmentVariable,
  enableNodeCliInspectArguments: FuseV1Options.EnableNodeCliInspectArguments,
  onlyLoadAppFromAsar: FuseV1Options.OnlyLoadAppFromAsar,
  enableEmbeddedAsarIntegrityValidation: FuseV1Options.EnableEmbeddedAsarIntegrityValidation,
  enableCookieEncryption: FuseV1Options.EnableCookieEncryption,
  grantFileProtocolExtraPrivileges: FuseV1Options.GrantFileProtocolExtraPrivileges,
};

/** Reads the fuses back from an executable or a macOS bundle, and fails unless each is as it should be. */
export async function verifyFuses(app: string): Promise<void> {
  const wire = await getCurrentFuseWire(app);
  const names = Object.keys(FUSES) as (keyof typeof FUSES)[];
  const wrong = names.filter((name) => wire[PLACES[name]] !== (FUSES[name] ? FuseState.ENABLE : FuseState.DISABLE));
  if (wrong.length > 0)
    throw new SetupError(`These fuses are not set as they should be in ${app}: ${wrong.join(', ')}.`);
}
