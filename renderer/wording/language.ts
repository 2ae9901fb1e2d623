import { speakIn, spokenLocale, type Language } from '../../shared/language.ts';

/** Call it before the render that should be in the language. */
export function showIn(language: Language): void {
  speakIn(language);
  document.documentElement.lang = spokenLocale();
}

/** For `lang`. A message or a receipt stays in the language in which it was written, whatever the setting is now. */
export function localeOf(text: string): string {
  return /\p{Script=Devanagari}/u.test(text) ? 'hi-IN' : 'en-IN';
}
