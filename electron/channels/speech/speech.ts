import { t, type Language } from '../../../shared/language.ts';
import type { SpeechModel, VoiceState } from '../../../shared/app/voice.ts';
import { CATALOGUE, downloadBytes, HUGGING_FACE } from './catalogue.ts';
import { Engine } from './engine.ts';
import { ModelShelf, type ShelfOptions } from './model-shelf.ts';
import { spokenPart } from './silence.ts';
import { wordsIn } from './transcript.ts';

interface SpeechOptions extends Pick<ShelfOptions, 'folder' | 'spawn' | 'onChange'> {
  /** A stand-in for Hugging Face. */
  mirror: string | undefined;
  electronVersion: string;
}

/** Asking for on-device recognition killed the page in Electron 41, and in early releases of the next three. */
const FIRST_SAFE_ELECTRON = 45;

/** Turns a recording into text, on this computer. It keeps neither, and has no way to the assistant. */
export class Speech implements AsyncDisposable {
  readonly shelf: ModelShelf;
  readonly #engine: Engine;
  readonly #fixed: Omit<VoiceState, 'installed' | 'installing'>;
  #listening = new AbortController();

  constructor({ mirror, electronVersion, ...options }: SpeechOptions) {
    const hub = mirror && URL.canParse(mirror) ? mirror.replace(/\/+$/, '') : HUGGING_FACE;
    const { base, small, turbo } = CATALOGUE;
    this.shelf = new ModelShelf({ ...options, hub, catalogue: CATALOGUE });
    this.#engine = new Engine(options.spawn);
    this.#fixed = {
      downloadBytes: { base: downloadBytes(base), small: downloadBytes(small), turbo: downloadBytes(turbo) },
      hub: new URL(hub).host,
      mayAskRuntime: Number.parseInt(electronVersion) >= FIRST_SAFE_ELECTRON,
    };
  }

  get state(): VoiceState {
    return { ...this.#fixed, installed: this.shelf.installed, installing: this.shelf.installing };
  }

  /** Null if it was cancelled, as it is by the next recording. */
  async transcribe(recording: Float32Array, model: SpeechModel, language: Language): Promise<string | null> {
    this.cancel();
    const { signal } = this.#listening;
    const samples = spokenPart(recording);
    if (!samples) throw new Error(t`I heard nothing. Check that the microphone is not muted, then try again.`);
    const folder = this.shelf.folderOf(model);
    if (folder === undefined) throw new Error(t`The speech model is not on this computer. Set it up in Settings.`);

    let written: string | null;
    try {
      // A copy, because a view would carry the whole recording across.
      written = await this.#engine.run({ kind: 'transcribe', folder, samples: samples.slice(), language }, signal);
    } catch (error) {
      if (signal.aborted) return null;
      throw new Error(t`Speech recognition failed. ${(error as Error).message}`, { cause: error });
    }
    // Half of a sentence may lack its "don't", which comes last in Hindi.
    if (written === null) throw new Error(t`I could not get all of that down. Try again, in a shorter sentence.`);
    const words = wordsIn(written);
    if (words === '') throw new Error(t`I could not make out any words. Try again, closer to the microphone.`);
    return words;
  }

  cancel(): void {
    this.#listening.abort();
    this.#listening = new AbortController();
  }

  /** Lets go of the loaded model, which has been replaced or removed. */
  unload(): Promise<void> {
    this.cancel();
    return this.#engine.stop();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all([this.unload(), this.shelf[Symbol.asyncDispose]()]);
  }
}
