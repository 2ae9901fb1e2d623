import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Language } from '../../../shared/language.ts';
import { SAMPLE_RATE } from '../../../shared/app/voice.ts';

export const MODEL_FILES = { encoder: 'encoder.onnx', decoder: 'decoder.onnx', tokens: 'tokens.txt' };

interface Stream {
  acceptWaveform(sound: { samples: Float32Array; sampleRate: number }): void;
}

/** What is used of sherpa-onnx-node, which has no types of its own. */
interface Recognizer {
  setConfig(config: object): void;
  createStream(): Stream;
  decode(stream: Stream): void;
  getResult(stream: Stream): { text: string; tokens: string[] };
}

/**
 * Every recording is filled up with silence to the longest that the library takes. That is how Whisper was trained, and
 * the library stops after six tokens for each second, which is far fewer than Hindi takes.
 */
const WINDOW_SECONDS = 29;
const MOST_TOKENS = 6 * WINDOW_SECONDS - 1;
const MOST_THREADS = 4;

/** A loaded model. Native code can take its process down, so the app uses this in the engine's process alone. */
export class Whisper {
  readonly folder: string;
  readonly #recognizer: Recognizer;

  constructor(folder: string) {
    const library = createRequire(import.meta.url)('sherpa-onnx-node') as {
      OfflineRecognizer: new (config: object) => Recognizer;
    };
    this.folder = folder;
    this.#recognizer = new library.OfflineRecognizer(this.#config('en'));
  }

  /** Null if it was cut short: the speech was too long, or Whisper stuck and repeated itself. */
  transcribe(speech: Float32Array, language: Language): string | null {
    const samples = new Float32Array(WINDOW_SECONDS * SAMPLE_RATE);
    samples.set(speech);
    this.#recognizer.setConfig(this.#config(language));
    const stream = this.#recognizer.createStream();
    stream.acceptWaveform({ samples, sampleRate: SAMPLE_RATE });
    this.#recognizer.decode(stream);
    const { text, tokens } = this.#recognizer.getResult(stream);
    return tokens.length < MOST_TOKENS ? text : null;
  }

  #config(language: Language): object {
    const path = (file: keyof typeof MODEL_FILES): string => join(this.folder, MODEL_FILES[file]);
    return {
      modelConfig: {
        whisper: {
          encoder: path('encoder'),
          decoder: path('decoder'),
          language,
          task: 'transcribe',
          tailPaddings: 1000,
        },
        tokens: path('tokens'),
        numThreads: Math.min(MOST_THREADS, availableParallelism()),
      },
    };
  }
}
