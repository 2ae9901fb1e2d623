import type { Language } from '../../shared/language.ts';

interface Recognition {
  lang: string;
  continuous: boolean;
  processLocally: boolean;
  onresult: ((event: { results: Iterable<ArrayLike<{ transcript: string }>> }) => void) | null;
  onerror: (() => void) | null;
  onend: (() => void) | null;
  start(track: MediaStreamTrack): void;
  stop(): void;
  abort(): void;
}

interface RecognitionClass {
  new (): Recognition;
  available?(wanted: { langs: string[]; processLocally: true }): Promise<string>;
}

export interface RuntimeListener {
  /** Empty if it failed or heard nothing, and Whisper should try. */
  finish(): Promise<string>;
  abort(): void;
}

const PATIENCE_MS = { toAnswer: 500, toFinish: 5000 };

function within<T>(ms: number, answer: Promise<T>, otherwise: T): Promise<T> {
  return Promise.race([answer, new Promise<T>((resolve) => setTimeout(resolve, ms, otherwise))]);
}

/**
 * Web Speech recognition, if this runtime can do it on this computer. The class exists where it cannot, so only a plain
 * "available" counts. Without `processLocally` the sound would go to a hosted service.
 */
export async function runtimeRecognition(
  language: Language,
): Promise<((track: MediaStreamTrack) => RuntimeListener) | undefined> {
  const { SpeechRecognition } = globalThis as { SpeechRecognition?: RecognitionClass };
  if (!SpeechRecognition?.available) return undefined;
  const lang = `${language}-IN`;
  const answer = SpeechRecognition.available({ langs: [lang], processLocally: true }).catch(() => 'unavailable');
  if ((await within(PATIENCE_MS.toAnswer, answer, 'unavailable')) !== 'available') return undefined;

  return (track) => {
    const recognition = Object.assign(new SpeechRecognition(), { lang, continuous: true, processLocally: true });
    const ended = Promise.withResolvers<string>();
    let heard = '';
    let asked = false;
    recognition.onresult = ({ results }): void => {
      heard = Array.from(results, (result) => result[0]?.transcript.trim()).join(' ');
    };
    recognition.onerror = (): void => ended.resolve('');
    // If it ends by itself it has heard only a part, which may be half of an amount.
    recognition.onend = (): void => ended.resolve(asked ? heard.trim() : '');
    try {
      recognition.start(track);
    } catch {
      ended.resolve('');
    }
    return {
      finish: () => {
        asked = true;
        recognition.stop();
        return within(PATIENCE_MS.toFinish, ended.promise, '');
      },
      abort: () => recognition.abort(),
    };
  };
}
