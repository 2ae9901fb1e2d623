import { speakIn, spokenLocale, type Language } from '../../shared/language.ts';

/** Await it before the render that should be in the language. */
export async function showIn(language: Language): Promise<void> {
  await speakIn(language);
  document.documentElement.lang = spokenLocale();
}

/** For `lang`. A message or a receipt stays in the language in which it was written, whatever the setting is now. */
export function localeOf(text: string): string {
  return /\p{Script=Devanagari}/u.test(text) ? 'hi-IN' : 'en-IN';
}
