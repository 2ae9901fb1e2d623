import { z } from 'zod';
import { LANGUAGES, type Language } from '../language.ts';

/** Whisper hears 16,000 samples a second, and a little under 30 seconds at a time. */
export const SAMPLE_RATE = 16_000;
export const MAX_RECORDING_SECONDS = 25;

export const offeredModelSchema = z.enum(['base', 'small', 'turbo']);
export type OfferedModel = z.infer<typeof offeredModelSchema>;

/** `own` is the one that was taken from a folder. */
export const speechModelSchema = z.enum([...offeredModelSchema.options, 'own']);
export type SpeechModel = z.infer<typeof speechModelSchema>;

export const SPEECH_MODEL_NAMES: Record<SpeechModel, string> = {
  base: 'Whisper base',
  small: 'Whisper small',
  turbo: 'Whisper large-v3-turbo',
  own: 'Your own model',
};

export const voiceSettingsSchema = z.object({
  readAloud: z.boolean(),
  /** What the user speaks. `app` follows the language of the replies. */
  language: z.enum(['app', ...LANGUAGES]),
  model: speechModelSchema,
});
export type VoiceSettings = z.infer<typeof voiceSettingsSchema>;

export const DEFAULT_VOICE: VoiceSettings = { readAloud: false, language: 'app', model: 'small' };

/** Chosen and never detected: from a few seconds of speech Whisper takes Hindi for Urdu, and an accent for a language. */
export function dictationLanguage({ language, voice }: { language: Language; voice: VoiceSettings }): Language {
  return voice.language === 'app' ? language : voice.language;
}

/** One channel at {@link SAMPLE_RATE}, from -1 to 1. */
export const recordingSchema = z
  .instanceof(Float32Array)
  .refine(
    ({ length }) => length <= MAX_RECORDING_SECONDS * SAMPLE_RATE,
    `A recording can be at most ${MAX_RECORDING_SECONDS} seconds long.`,
  );

export interface Installation {
  model: SpeechModel;
  /** Bytes downloaded so far; null while the files are being prepared. */
  received: number | null;
}

export interface VoiceState {
  installed: SpeechModel[];
  installing: Installation | null;
  downloadBytes: Record<OfferedModel, number>;
  /** The host that a download comes from. */
  hub: string;
  /** Whether the page can ask for on-device Web Speech recognition without crashing. */
  mayAskRuntime: boolean;
}

export function formatMegabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6).toLocaleString('en-IN')} MB`;
}
