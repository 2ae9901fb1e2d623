import { ensureBuilt } from './bundles.ts';
import { virtualDisplayRequirement } from './display.ts';
import { ensureKeychainTools, keychainRequirements } from './keychain-tools.ts';
import { ensureRuntime } from './runtime.ts';

/** Does the slow steps once, outside any test's time limit. A step that fails fails the run. */
export async function setup(): Promise<void> {
  await ensureRuntime([virtualDisplayRequirement, ...keychainRequirements]);
  await ensureKeychainTools();
  await ensureBuilt();
}
