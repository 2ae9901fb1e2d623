import { ensureBankBuilt } from './bundles.ts';

export async function setup(): Promise<void> {
  await ensureBankBuilt();
}
