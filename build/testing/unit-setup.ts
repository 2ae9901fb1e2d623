import { ensureBankBuilt } from '../bundling/bundles.ts';

export async function setup(): Promise<void> {
  await ensureBankBuilt();
}
