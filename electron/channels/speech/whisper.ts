import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import type { Language } from '../../../shared/language.ts';
import { SAMPLE_RATE } from '../../../shared/voice.ts';

interface NativeContext {
  transcribeData(pcm: ArrayBuffer, options: object): { promise: Promise<{ result: string }> };
  release(): Promise<void>;
}

interface Binding {
  WhisperContext: new (options: { filePath: string; useGpu: boolean; useFlashAttn: boolean }) => NativeContext;
}

/**
 * Whisper writes as if it were carrying on from this, which teaches it the subject and the script. It has no figure and
 * no payee, since a model that cannot make out the speech may copy from it.
 */
const PROMPTS: Record<Language, string> = {
  en: 'Net banking in India: pay a bill, transfer rupees, lakh, crore, buy gold, check my balance.',
  hi: 'नेट बैंकिंग: बिल भरो, रुपये भेजो, सोना खरीदो, बैलेंस बताओ।',
};

/** whisper.cpp ignores anything under a second. */
const SHORTEST_SAMPLES = 1.5 * SAMPLE_RATE;
const MOST_THREADS = 8;

export function toPcm(samples: Float32Array): Int16Array<ArrayBuffer> {
  const pcm = new Int16Array(Math.max(samples.length, SHORTEST_SAMPLES));
  pcm.set(samples.map((sample) => Math.round(Math.max(-1, Math.min(1, sample)) * 32_767)));
  return pcm;
}

/** A loaded model. Native code can take its process down, so the app uses this in the engine's process alone. */
export class Whisper implements AsyncDisposable {
  readonly file: string;
  readonly #context: NativeContext;

  constructor(file: string) {
    const binding = `@fugood/node-whisper-${process.platform}-${process.arch}`;
    const { WhisperContext } = createRequire(import.meta.url)(binding) as Binding;
    this.file = file;
    this.#context = new WhisperContext({ filePath: file, useGpu: false, useFlashAttn: true });
  }

  async transcribe(samples: Float32Array, language: Language): Promise<string> {
    const { result } = await this.#context.transcribeData(toPcm(samples).buffer, {
      language,
      prompt: PROMPTS[language],
      // When unsure it would try again with random choices, which is no way to arrive at an amount.
      temperature: 0,
      temperatureInc: 0,
      maxThreads: Math.min(MOST_THREADS, availableParallelism()),
    }).promise;
    return result;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#context.release();
  }
}
