import { Bank } from '../core/bank.ts';
import { openDataFile } from './data-file.ts';
import { readFlags } from './flags.ts';
import { listen } from './listen.ts';

async function main(): Promise<void> {
  const flags = readFlags(process.argv.slice(2));
  const bank = new Bank(flags.data === undefined ? {} : openDataFile(flags.data));
  const { url } = await listen(bank, flags);
  console.log(`Practice bank (${flags.skin}) at ${url}`);
}

main().catch((error: unknown) => {
  console.error(`The practice bank cannot start: ${error instanceof Error ? error.message : String(error)}`);
  process.exit(2);
});
