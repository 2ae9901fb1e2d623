import { parseArgs } from 'node:util';
import { ensureBuilt } from '../../build/bundles.ts';
import { scoreErrands } from './errands.ts';
import { startLlama, weightsFor } from './llama.ts';

const { values } = parseArgs({
  options: {
    /** A name on Hugging Face, or a GGUF file. */
    model: { type: 'string', default: 'HuggingFaceTB/SmolLM3-3B' },
    skins: { type: 'string' },
    verbose: { type: 'boolean', default: false },
  },
});

await ensureBuilt();
using llama = await startLlama(await weightsFor(values.model));
console.log(`Model: ${values.model}`);
if (!(await scoreErrands(llama.url, values.skins?.split(','), values.verbose))) process.exitCode = 1;
