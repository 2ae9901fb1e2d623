import { spokenLanguage, type Language } from '../../shared/language.ts';

const clock = new Intl.DateTimeFormat('en-IN', { timeStyle: 'medium' });
const moments = perLanguage({ dateStyle: 'medium', timeStyle: 'short' });
const days = perLanguage({ dateStyle: 'medium' });

function perLanguage(style: Intl.DateTimeFormatOptions): Record<Language, Intl.DateTimeFormat> {
  return { en: new Intl.DateTimeFormat('en-IN', style), hi: new Intl.DateTimeFormat('hi-IN', style) };
}

/** "4:05:09 pm". */
export function formatClock(at: string): string {
  return clock.format(new Date(at));
}

/** "3 Apr 2026, 4:05 pm". */
export function formatMoment(at: string): string {
  return moments[spokenLanguage()].format(new Date(at));
}

/** "3 Apr 2026". */
export function formatDay(at: string): string {
  return days[spokenLanguage()].format(new Date(at));
}

/** "9:05". It rounds up, so that it reads 0:00 only once the time has run out. */
export function formatCountdown(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${String(Math.floor(seconds / 60))}:${String(seconds % 60).padStart(2, '0')}`;
}
