import { t, type Language } from '../../shared/language.ts';

/** A system lists its voices a moment after it is first asked, and says nothing if it has none. */
const VOICES_PATIENCE_MS = 3000;

type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default'>;

/** Only a voice on this computer, since a hosted one would be sent the amounts and the names. An Indian one first. */
export function bestVoice<V extends Voice>(voices: readonly V[], language: Language): V | undefined {
  const fitting = voices.filter(({ lang, localService }) => localService && lang.split(/[-_]/)[0] === language);
  return fitting.find(({ lang }) => /[-_]IN$/i.test(lang)) ?? fitting.find((voice) => voice.default) ?? fitting[0];
}

/** A Hindi sentence has English names in it, and an English one may quote a name in Hindi. */
export function languageOf(text: string): Language {
  const words = (script: RegExp): number => text.match(script)?.length ?? 0;
  return 2 * words(/\p{Script=Devanagari}+/gu) > words(/\p{Script=Latin}+/gu) ? 'hi' : 'en';
}

/** Voices stumble on "₹1,25,000", which some read as three numbers, and spell out the dots that hide an account. */
export function forTheEar(text: string, language: Language): string {
  const [rupees, paise] = language === 'hi' ? ['रुपये', 'पैसे'] : ['rupees', 'paise'];
  return text
    .replace(
      /₹(\d+(?:,\d+)*)(?:\.(\d\d)(?!\d))?(?!,?\d|\.\d| (?:lakh|crore|लाख|करोड़))/g,
      (_, whole: string, part?: string) =>
        [whole.replaceAll(',', ''), rupees, ...(Number(part) > 0 ? [Number(part), paise] : [])].join(' '),
    )
    .replace(/•+ ?(\d+)/g, (_, digits: string) => digits.split('').join(' '));
}

async function systemVoices(): Promise<SpeechSynthesisVoice[]> {
  if (speechSynthesis.getVoices().length === 0) {
    await new Promise((resolve) => {
      speechSynthesis.addEventListener('voiceschanged', resolve, { once: true });
      setTimeout(resolve, VOICES_PATIENCE_MS);
    });
  }
  return speechSynthesis.getVoices();
}

/** Counts the times that reading was stopped, so that what was still waiting for a voice stays unsaid. */
let stops = 0;
let used = false;

/** Reads after anything that is being read already. Settles when it is over, with why it could not be done or null. */
export async function readAloud(text: string): Promise<string | null> {
  used = true;
  const before = stops;
  const language = languageOf(text);
  const voice = bestVoice(await systemVoices(), language);
  if (stops !== before) return null;
  if (!voice) {
    return language === 'hi'
      ? t`This computer has no Hindi voice, so this cannot be read aloud. Add one in its speech settings.`
      : t`This computer has no English voice, so this cannot be read aloud. Add one in its speech settings.`;
  }
  const utterance = Object.assign(new SpeechSynthesisUtterance(forTheEar(text, language)), { voice, lang: voice.lang });
  return new Promise((resolve) => {
    utterance.onend = (): void => resolve(null);
    utterance.onerror = (): void =>
      resolve(stops === before ? t`The computer’s voice could not read this aloud.` : null);
    speechSynthesis.speak(utterance);
  });
}

export function stopReading(): void {
  stops++;
  // On Linux the first touch of speech synthesis starts a system service.
  if (used) speechSynthesis.cancel();
}
