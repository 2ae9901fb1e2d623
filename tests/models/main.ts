import { parseArgs } from 'node:util';
import { ensureBuilt } from '../../build/bundling/bundles.ts';
import { offeredModelSchema } from '../../shared/app/voice.ts';
import { scoreErrands } from './errands.ts';
import { startLlama, weightsFor } from './llama.ts';
import { scoreSpeech } from './speech.ts';

const { values } = parseArgs({
  options: {
    /** A name on Hugging Face, or a GGUF file. */
    model: { type: 'string', default: 'HuggingFaceTB/SmolLM3-3B' },
    skins: { type: 'string' },
    only: { type: 'string' },
    whisper: { type: 'string', default: 'base' },
    verbose: { type: 'boolean', default: false },
  },
});

const whisper = offeredModelSchema.safeParse(values.whisper).data;
if (!whisper || ![undefined, 'speech', 'errands'].includes(values.only)) {
  console.error(`--only takes speech or errands, and --whisper takes ${offeredModelSchema.options.join(', ')}.`);
  process.exit(2);
}

await ensureBuilt();
if (values.only !== 'errands') await scoreSpeech(whisper);
if (values.only !== 'speech') {
  using llama = await startLlama(await weightsFor(values.model));
  console.log(`Model: ${values.model}`);
  if (!(await scoreErrands(llama.url, values.skins?.split(','), values.verbose))) process.exitCode = 1;
}
