import { ensureBuilt } from '../bundling/bundles.ts';
import { virtualDisplayRequirement } from '../machine/display.ts';
import { ensureKeychainTools, keychainRequirements } from './keychain-tools.ts';
import { ensureRuntime } from '../machine/runtime.ts';

/** Does the slow steps once, outside any test's time limit. A step that fails fails the run. */
export async function setup(): Promise<void> {
  await ensureRuntime([virtualDisplayRequirement, ...keychainRequirements]);
  await ensureKeychainTools();
  await ensureBuilt();
}
