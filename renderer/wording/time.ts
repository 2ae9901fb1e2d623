import { spokenLanguage, type Language } from '../../shared/language.ts';

const clock = perLanguage({ timeStyle: 'medium' });
const moments = perLanguage({ dateStyle: 'medium', timeStyle: 'short' });
const days = perLanguage({ dateStyle: 'medium' });

/** A format is made when it is first used, since loading its data would hold up a window that shows no dates. */
function perLanguage(style: Intl.DateTimeFormatOptions): (language: Language) => Intl.DateTimeFormat {
  const formats: Partial<Record<Language, Intl.DateTimeFormat>> = {};
  return (language) => (formats[language] ??= new Intl.DateTimeFormat(`${language}-IN`, style));
}

/** "4:05:09 pm". */
export function formatClock(at: string): string {
  return clock(spokenLanguage()).format(new Date(at));
}

/** "3 Apr 2026, 4:05 pm". */
export function formatMoment(at: string): string {
  return moments(spokenLanguage()).format(new Date(at));
}

/** "3 Apr 2026". */
export function formatDay(at: string): string {
  return days(spokenLanguage()).format(new Date(at));
}

/** "9:05". It rounds up, so that it reads 0:00 only once the time has run out. */
export function formatCountdown(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${String(Math.floor(seconds / 60))}:${String(seconds % 60).padStart(2, '0')}`;
}
